//! `cargo xtask`: builds programs, runs them and sums up. It plays no game and depends on no crate
//! of the workspace, so it is quick to build. The tasks that play games are in `xtask/campaign`, and
//! those that check programs in `xtask/grading`.

mod bench;
mod build;
mod canaries;
mod ci;
mod fuzz;
mod mutants;
mod probes;
mod shard;
mod table;

use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail};
use clap::Parser;
use xshell::{Shell, cmd};

/// Exit codes: 0 clean, 1 something was found, 2 the task could not run.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Fuzz the core against the reference, and the parser
    Fuzz(fuzz::Args),
    /// Compare the core with the reference on seeded random cases
    Diff(PassedOn),
    /// Compare them on every tiny input
    Exhaust(PassedOn),
    /// Count the small changes to the engines that the tests, `fuzz` or `diff` catch
    Mutants(mutants::Args),
    /// Check that `fuzz` finds each of the subtle bugs in fuzz/canaries
    Canaries(canaries::Args),
    /// Measure how soon each known fault is caught, and how far it shrinks
    Faults(PassedOn),
    /// Run `sharkfuzz check` on the right and wrong solutions in tests/solutions, and time it
    Solutions(PassedOn),
    /// Measure how often `sharkfuzz check` finds the place of a random slip in tests/styles
    Watching(PassedOn),
    /// Count the wrong mutants of right programs that `sharkfuzz check` passes
    Misses(PassedOn),
    /// Time the core against the reference
    Bench(bench::Args),
    /// Derive the sharp sets anew
    Sharp(PassedOn),
    /// Write docs/faults.md from the catalogue
    Catalogue(PassedOn),
    /// Run every check that a commit must pass
    Ci(ci::Args),
}

/// The arguments of a task of `xtask/campaign` or `xtask/grading`, which reads them itself.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct PassedOn {
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    let clean = build::wrap_rustc().unwrap_or_else(|| run(Task::parse()));
    let clean = clean.inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(clean.map_or(2, |clean| u8::from(!clean)))
}

fn run(task: Task) -> Result<bool> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Fuzz(args) => fuzz::run(&args, &sh),
        Task::Mutants(args) => mutants::run(&args, &sh),
        Task::Canaries(args) => canaries::run(&args, &sh),
        Task::Bench(args) => bench::run(args, &sh),
        Task::Ci(args) => ci::run(&args, &sh),
        Task::Solutions(_) | Task::Watching(_) | Task::Misses(_) => pass_on(&sh, "grading"),
        Task::Diff(_)
        | Task::Exhaust(_)
        | Task::Faults(_)
        | Task::Sharp(_)
        | Task::Catalogue(_) => pass_on(&sh, "campaign"),
    }
}

fn pass_on(sh: &Shell, name: &str) -> Result<bool> {
    let package = ["--profile", "campaign", "--package", name];
    cmd!(sh, "cargo build {package...}")
        .quiet()
        .run()
        .with_context(|| format!("xtask/{name} did not build"))?;
    let run = cmd!(sh, "cargo run --quiet {package...} --").args(std::env::args_os().skip(1));
    let status = Command::from(run).status()?;
    match status.code() {
        Some(code @ (0 | 1)) => Ok(code == 0),
        Some(2) => std::process::exit(2),
        _ => bail!("the task ended with {status}; `cargo xtask fuzz` survives a crash"),
    }
}

/// The root of the workspace.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
