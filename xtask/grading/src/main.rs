//! The tasks of `cargo xtask` that look at the product from outside: its verdicts on programs and their
//! mutants, its speed and its public items. xtask runs this in the root of the workspace.

mod api;
mod bench;
mod grade;
mod misses;
mod mutations;
mod programs;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output, Stdio};

use anyhow::{Context, Result};
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Solutions(grade::Args),
    Watching(grade::Args),
    Bench(bench::Args),
    Misses(misses::Args),
    Api(api::Args),
}

fn main() -> ExitCode {
    let clean = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(clean.map_or(2, |clean| u8::from(!clean)))
}

fn run(task: Task) -> Result<bool> {
    let sh = Shell::new()?;
    match task {
        Task::Solutions(args) => grade::run(&args, grade::Source::Listed, &sh),
        Task::Watching(args) => grade::run(&args, grade::Source::Mutants, &sh),
        Task::Bench(args) => bench::run(&args, &sh),
        Task::Api(args) => api::run(&args, &sh),
        Task::Misses(args) => misses::run(&args, &sh),
    }
}

/// Where cargo builds.
fn target(sh: &Shell) -> PathBuf {
    sh.current_dir().join(sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// The `sharkfuzz` that was named, or else a release build of this workspace.
fn binary(sh: &Shell, named: Option<&Path>) -> Result<PathBuf> {
    if let Some(named) = named {
        return Ok(std::path::absolute(named)?);
    }
    cmd!(sh, "cargo build --locked --release --package sharkfuzz").run()?;
    Ok(target(sh).join("release/sharkfuzz"))
}

/// Runs a check in English up to its first failing input, and gives the line that announces that.
/// The rest of such a check, which is long for a hang, is cut short.
fn until_first_find(sh: &Shell, mut check: Command) -> Result<(Option<String>, Output)> {
    let mut check = check.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(check.stderr.take().context("it is piped")?).lines();
    let news = lines.by_ref().map_while(Result::ok).find(|line| line.starts_with("First failing"));
    if news.is_some() {
        let id = check.id().to_string();
        cmd!(sh, "sh -c 'kill -INT $0' {id}").quiet().ignore_status().ignore_stderr().run()?;
    }
    Ok((news, check.wait_with_output()?))
}
