//! `cargo xtask mutants`: changes the core in small ways, and counts how many its tests notice.

use std::num::NonZero;
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{Shard, tools};

#[derive(clap::Args)]
pub struct Args {
    /// Take every Nth mutant, from the Ith
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Mutants tested at once, each in its own copy of the workspace
    #[arg(long, value_name = "N", default_value = "1")]
    jobs: NonZero<usize>,
}

const VERSION: &str = "27.1.0";

/// The share of viable mutants that the tests must catch.
const REQUIRED_PERCENT: u64 = 98;

/// The exit codes of cargo-mutants after a whole run: all caught, some missed, some timed out.
const FINISHED: [i32; 3] = [0, 2, 3];

/// Only the quick tests of the one test program. They catch most mutants in a fraction of the time.
const QUICK: [&str; 4] = ["--cargo-arg=--test=core", "--", "--", "--skip=large"];

/// How the mutants of one pass ended.
struct Pass {
    failed: u64,
    timed_out: u64,
    survivors: Vec<String>,
}

pub fn run(args: Args, sh: &Shell) -> Result<bool> {
    let program = tools::ensure(sh, "cargo-mutants", VERSION)?;
    let jobs = args.jobs.to_string();
    let mutants = || cmd!(sh, "{program} mutants --package shark-core --jobs {jobs}");

    eprintln!("First pass: the quick tests.");
    let shard = format!("--shard={}/{}", args.shard.number - 1, args.shard.count);
    let mut total = pass(sh, mutants().args([&shard, "--sharding=round-robin"]).args(QUICK))?;
    // Counted here, since a filter lets a few other mutants into the second pass.
    let viable = total.failed + total.timed_out + total.survivors.len() as u64;
    if !total.survivors.is_empty() {
        eprintln!("Second pass: all tests, on the survivors.");
        let names = total.survivors.iter().map(|name| format!("--re=^{}$", literal(name)));
        let second = pass(sh, mutants().args(names).arg("--cargo-arg=--tests"))?;
        total.timed_out += second.timed_out;
        total.survivors = second.survivors;
    }

    let caught = viable - total.survivors.len() as u64;
    println!(
        "{caught} of {viable} viable mutants caught ({:.1}%), {} of them by a time-out.\n\
         {REQUIRED_PERCENT}% are required, and docs/mutants.md must explain each survivor.",
        100.0 * caught as f64 / viable.max(1) as f64,
        total.timed_out,
    );
    Ok(100 * caught >= REQUIRED_PERCENT * viable)
}

fn pass(sh: &Shell, command: Cmd) -> Result<Pass> {
    // A backtrace takes longer to print than a test takes to fail.
    let status = Command::from(command.env("RUST_BACKTRACE", "0")).status()?;
    ensure!(
        status.code().is_some_and(|code| FINISHED.contains(&code)),
        "cargo-mutants did not finish ({status}); `cargo test --package shark-core` must pass first"
    );
    let list = |name| -> Result<Vec<String>> {
        Ok(sh.read_file(format!("mutants.out/{name}.txt"))?.lines().map(String::from).collect())
    };
    Ok(Pass {
        failed: list("caught")?.len() as u64,
        timed_out: list("timeout")?.len() as u64,
        survivors: list("missed")?,
    })
}

/// A regular expression that matches only `text`.
fn literal(text: &str) -> String {
    let escaped =
        |c: char| if r"\.+*?()|[]{}^$".contains(c) { format!(r"\{c}") } else { c.to_string() };
    text.chars().map(escaped).collect()
}
