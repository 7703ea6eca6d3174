//! `cargo xtask api`: compares the public items of the stable crates with the listing in the repository.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const LISTING: &str = "tests/public-items.txt";
const STABLE: [&str; 3] = ["sharkfuzz", "shark-core", "shark-reference"];

#[derive(clap::Args)]
pub struct Args {
    /// Write the listing anew
    #[arg(long)]
    update: bool,
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let mut now = Vec::new();
    for package in STABLE {
        now.extend(items(sh, package)?);
    }
    // rustdoc only names what one crate exports of another.
    let exported: Vec<String> = now
        .iter()
        .filter_map(|item| item.strip_prefix("pub use sharkfuzz::"))
        .map(str::to_owned)
        .collect();
    let is_exported = |item: &String| {
        let path = item.split([' ', '(', '<']).find(|word| word.starts_with("shark_harness::"));
        path.is_some_and(|it| it.split("::").any(|word| exported.iter().any(|name| name == word)))
    };
    now.extend(items(sh, "shark-harness")?.into_iter().filter(is_exported));
    let now: BTreeSet<&str> = now.iter().map(String::as_str).collect();

    if args.update {
        sh.write_file(LISTING, now.iter().map(|item| format!("{item}\n")).collect::<String>())?;
    }
    let listing = sh.read_file(LISTING)?;
    let listed: BTreeSet<&str> = listing.lines().collect();
    listed.difference(&now).for_each(|item| println!("- {item}"));
    now.difference(&listed).for_each(|item| println!("+ {item}"));
    if listed != now {
        println!("Give each `-` its step in CHANGELOG.md, and run `cargo xtask api --update`.");
    }
    Ok(listed == now)
}

fn items(sh: &Shell, package: &str) -> Result<Vec<String>> {
    let json = "-Zunstable-options --output-format json".split(' ');
    cmd!(sh, "cargo rustdoc --quiet --locked --lib --package {package} -- {json...}")
        // This lets stable Rust take the flag, for that one crate.
        .env("RUSTC_BOOTSTRAP", package.replace('-', "_"))
        .quiet()
        .run()?;
    let file = crate::target(sh).join(format!("doc/{}.json", package.replace('-', "_")));
    let api = public_api::Builder::from_rustdoc_json(file).omit_blanket_impls(true).build();
    let api = api.context("this Rust writes another format of rustdoc's JSON than CI's")?;
    Ok(api.items().map(ToString::to_string).collect())
}
