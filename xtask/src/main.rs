//! `cargo xtask`: the project's campaigns and checks. It orchestrates; the harness does the work.

mod bench;
mod catalogue;
mod ci;
mod diff;
mod exhaust;
mod faults;
mod finds;
mod fuzz;
mod mutants;
mod sharp;
mod show;
mod solutions;
mod tools;
mod watching;

use std::num::NonZero;
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

/// Exit codes: 0 clean, 1 something was found, 2 the task could not run.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Fuzz the core against the reference, and the parser
    Fuzz(fuzz::Args),
    /// Compare the core with the reference on seeded random cases
    Diff(diff::Args),
    /// Compare them on every tiny input
    Exhaust(exhaust::Args),
    /// Measure how soon each known fault is caught, and how far it shrinks
    Faults(faults::Args),
    /// Run `sharkfuzz check` on the right and wrong solutions in tests/solutions, and time it
    Solutions(solutions::Args),
    /// Measure how often `sharkfuzz check` finds the place of a random slip in tests/styles
    Watching(watching::Args),
    /// Time the core against the reference
    Bench(bench::Args),
    /// Check that the core's tests catch small changes to its code
    Mutants(mutants::Args),
    /// Derive the sharp sets anew
    Sharp,
    /// Write docs/faults.md from the catalogue
    Catalogue,
    /// Run every check that a commit must pass
    Ci(ci::Args),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(task: Task) -> Result<bool> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Fuzz(args) => fuzz::run(args, &sh),
        Task::Diff(args) => diff::run(&args),
        Task::Exhaust(args) => exhaust::run(&args),
        Task::Faults(args) => Ok(faults::run(&args)),
        Task::Solutions(args) => solutions::run(&args, &sh),
        Task::Watching(args) => watching::run(&args, &sh),
        Task::Bench(args) => bench::run(args, &sh),
        Task::Mutants(args) => mutants::run(args, &sh),
        Task::Sharp => sharp::run(&sh),
        Task::Catalogue => catalogue::run(&sh),
        Task::Ci(args) => ci::run(&args, &sh),
    }
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

/// One of several equal parts of a task, written `I/N` with I from 1.
#[derive(Clone, Copy)]
struct Shard {
    number: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let parts = text
            .split_once('/')
            .and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        let shard =
            parts.map(|(number, count): (NonZero<u64>, u64)| Shard { number: number.get(), count });
        shard
            .filter(|shard| shard.number <= shard.count)
            .ok_or("expected I/N with I from 1 to N, such as 2/4")
    }
}

impl Shard {
    /// This shard's share of the numbers below `end`.
    fn share(self, end: u64) -> impl Iterator<Item = u64> + Send {
        (self.number - 1..end).step_by(self.count as usize)
    }
}
