//! The second half of `cargo xtask bench`: each command and library entry as users call it, at a small,
//! a usual and ten times the usual size.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use shark_harness::{Dice, Problem};
use wait4::Wait4;
use xshell::{Shell, cmd};

use crate::grade::subjects::{Truth, listed};

/// Nothing else draws its inputs from this.
const SEED: u64 = 77;
/// A command is repeated until it has taken this long, and its quickest run counts.
const LEAST_SECONDS: f64 = 0.5;

#[derive(clap::Args)]
pub struct Args {
    filter: Regex,
    #[arg(long)]
    against: Option<String>,
}

/// A label, and the command line for each size. A word that begins with `@` is a file of inputs.
const ROWS: &[(&str, &[&str])] = &[
    (
        "solve: 1, 100, 1000 inputs of N=49",
        &["solve blizzard @1", "solve blizzard @100", "solve blizzard @500 @500"],
    ),
    (
        "validate: the same",
        &["validate blizzard @1", "validate blizzard @100", "validate blizzard @500 @500"],
    ),
    ("gen: N=5, 49", &["gen blizzard --seed 77 --size 5", "gen blizzard --seed 77 --size 49"]),
    ("pack", &["pack blizzard out"]),
    (
        "trace: N=5, 49, 149",
        &["trace blizzard small.in", "trace blizzard @1", "trace blizzard large.in"],
    ),
    (
        "trace --json: the same",
        &[
            "trace blizzard small.in --json",
            "trace blizzard @1 --json",
            "trace blizzard large.in --json",
        ],
    ),
    (
        "trace --html: N=5, 49",
        &["trace blizzard small.in --html out.html", "trace blizzard @1 --html out.html"],
    ),
    (
        "check --cases, Python: 3, 300, 3000 inputs",
        &[
            "check school right.py --cases 3.txt",
            "check school right.py --cases 300.txt",
            "check school right.py --cases 3000.txt",
        ],
    ),
    (
        "check, right: C, C++, Rust",
        &["check school right.c", "check school right.cpp", "check school right.rs"],
    ),
    (
        "check, right: Python, Java, JavaScript",
        &["check school right.py", "check school right.java", "check school right.js"],
    ),
    (
        "check, wrong: C, C++, Rust",
        &["check school wrong.c", "check school wrong.cpp", "check school wrong.rs"],
    ),
    (
        "check, wrong: Python, Java, JavaScript",
        &["check school wrong.py", "check school wrong.java", "check school wrong.js"],
    ),
    ("check, a hang: C, Python", &["check school hang.c", "check school hang.py"]),
    (
        "check, a folder: 2, 4, 40 Python files",
        &["check school folder-2", "check school folder-4", "check school folder-40"],
    ),
    (
        "compare_engine: 100, 1000, 10000 games",
        &["compare_engine 100", "compare_engine 1000", "compare_engine 10000"],
    ),
    (
        "counterexample: 100, 1000, 10000 cases",
        &["counterexample 100", "counterexample 1000", "counterexample 10000"],
    ),
];

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let rows: Vec<_> = ROWS.iter().filter(|(label, _)| args.filter.is_match(label)).collect();
    if rows.is_empty() {
        return Ok(false);
    }
    let now = release(sh, crate::target(sh))?;
    let earlier = args.against.as_deref().map(|commit| release_of(sh, commit)).transpose()?;
    let scratch = sh.create_temp_dir()?;
    write_inputs(scratch.path())?;
    write_programs(scratch.path())?;

    println!(
        "\nSeconds and peak MB of the largest process, and how many times as fast as `earlier`:"
    );
    for (label, lines) in rows {
        let mut row = format!("{label:44}");
        for line in *lines {
            let (seconds, megabytes) = measure(&now, line, scratch.path())?;
            let before = earlier
                .as_ref()
                .map(|earlier| measure(earlier, line, scratch.path()))
                .transpose()?;
            let ratio =
                before.map_or(String::new(), |(before, _)| format!("({:.2}x)", before / seconds));
            row += &format!("{seconds:9.3} s {megabytes:4} MB {ratio:9}");
        }
        println!("{}", row.trim_end());
    }
    Ok(true)
}

/// The folder of the workspace's release build.
fn release(sh: &Shell, target: PathBuf) -> Result<PathBuf> {
    cmd!(sh, "cargo build --quiet --release --locked --package sharkfuzz --bin sharkfuzz --example library_speed --target-dir {target}").run()?;
    Ok(target.join("release"))
}

fn release_of(sh: &Shell, commit: &str) -> Result<PathBuf> {
    let folder = crate::target(sh).join("earlier").join(commit);
    if !folder.exists() {
        let files = cmd!(sh, "git archive {commit}").quiet().output();
        let files = files.with_context(|| format!("{commit} is no commit of this repository"))?;
        sh.create_dir(&folder)?;
        cmd!(sh, "tar -xf - -C {folder}").stdin(files.stdout).quiet().run()?;
    }
    sh.copy_file("examples/library_speed.rs", folder.join("examples"))?;
    let _inside = sh.push_dir(&folder);
    release(sh, folder.join("target"))
}

fn write_inputs(folder: &Path) -> Result<()> {
    let game = |index, size| {
        Problem::Blizzard.generate(&mut Dice::seeded(SEED, index), 0, Some(size)).to_string()
    };
    for count in [1, 100, 500] {
        fs::write(
            folder.join(format!("@{count}")),
            (0..count).map(|index| game(index, 49)).collect::<String>(),
        )?;
    }
    fs::write(folder.join("small.in"), game(0, 5))?;
    // No generator goes past the judge's sizes.
    let marble = |cell: usize| if cell == 149 * 149 / 2 { 0 } else { 1 + cell * cell % 101 % 3 };
    let rows = (0..149).map(|row| {
        (0..149).map(|column| format!("{} ", marble(row * 149 + column))).collect::<String>() + "\n"
    });
    let spells = (0..100).map(|spell| format!("{} {}\n", 1 + spell % 4, 1 + spell % 74));
    fs::write(
        folder.join("large.in"),
        format!("149 100\n{}", rows.chain(spells).collect::<String>()),
    )?;
    for count in [3, 300, 3000] {
        let cases = (0..count).map(|index| Problem::School.seeded_small(SEED, index).to_string());
        fs::write(folder.join(format!("{count}.txt")), cases.collect::<String>())?;
    }
    Ok(())
}

/// The right `school` solution in each language, its first wrong edit, and its first that hangs.
fn write_programs(folder: &Path) -> Result<()> {
    for subject in listed()?.iter().rev().filter(|it| it.program.game == Problem::School) {
        let hangs =
            ["hang", "no-exit", "requeued"].iter().any(|name| subject.label().contains(name));
        let name = match subject.truth {
            Truth::Right => "right",
            _ if hangs => "hang",
            _ => "wrong",
        };
        let name = subject.program.name().replace("right", name);
        // Most people include the whole library.
        let library = if name.ends_with(".cpp") { "#include <bits/stdc++.h>\n" } else { "" };
        fs::write(folder.join(name), format!("{library}{}", subject.program.text))?;
    }
    for count in [2, 4, 40] {
        let group = folder.join(format!("folder-{count}"));
        fs::create_dir(&group)?;
        for number in 0..count {
            fs::copy(
                folder.join(["right.py", "wrong.py"][number % 2]),
                group.join(format!("{number}.py")),
            )?;
        }
    }
    Ok(())
}

fn measure(release: &Path, line: &str, folder: &Path) -> Result<(f64, u64)> {
    let words: Vec<&str> = line.split(' ').collect();
    let is_library = ["compare_engine", "counterexample"].contains(&words[0]);
    let mut command =
        Command::new(release.join(if is_library { "examples/library_speed" } else { "sharkfuzz" }));
    command.args(&words).args((words[0] == "check").then_some("--seed=77"));
    command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let (mut quickest, mut peak, begun) = (f64::INFINITY, 0, Instant::now());
    while begun.elapsed().as_secs_f64() < LEAST_SECONDS {
        let _ = fs::remove_dir_all(folder.join("out"));
        let started = Instant::now();
        let used = command.spawn()?.wait4()?;
        (quickest, peak) =
            (quickest.min(started.elapsed().as_secs_f64()), peak.max(used.rusage.maxrss));
        let finds = ["wrong", "hang", "folder"].iter().any(|word| line.contains(word));
        ensure!(used.status.code() == Some(finds.into()), "`{line}` ended with {}", used.status);
    }
    Ok((quickest, peak >> 20))
}
