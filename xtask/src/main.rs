//! `cargo xtask`: builds programs, runs them and sums up. It plays no game and links neither the
//! core nor the harness, so it is quick to build. The tasks that play games are in `xtask/campaign`, and
//! those that check programs in `xtask/grading`.

mod bench;
mod build;
mod canaries;
mod ci;
mod fuzz;
mod mutants;
mod probes;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Result, bail};
use clap::Parser;
use shark_workers::ROOT_VARIABLE;
use xshell::{Shell, cmd};

use crate::build::{Build, Sanitizer};

/// Exit codes: 0 clean, 1 something was found, 2 the task could not run.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Fuzz the core against the reference, and the parser
    Fuzz(fuzz::Args),
    /// Compare the core with the reference on seeded random cases
    Diff(PassedOn),
    /// Play a saved find, or any input, on both, and show the first difference
    Replay(PassedOn),
    /// Compare them on every tiny input
    Exhaust(PassedOn),
    /// Count the small changes to the core that the tests, `fuzz` or `diff` catch
    Mutants(mutants::Args),
    /// Check that `fuzz` finds each of the subtle bugs in fuzz/canaries
    Canaries(canaries::Args),
    /// Measure how soon each known fault is caught, and how far it shrinks
    Faults(PassedOn),
    /// Run `sharkfuzz check` on the right and wrong solutions in tests/solutions
    Solutions(PassedOn),
    /// Measure how often `sharkfuzz check` finds the place of a random slip in tests/styles
    Watching(PassedOn),
    /// Count the wrong mutants of right programs that `sharkfuzz check` passes
    Misses(PassedOn),
    /// Time the core against the reference, and every command
    Bench(bench::Args),
    /// Derive the sharp sets anew
    Sharp(PassedOn),
    /// Write docs/faults.md from the catalogue
    Catalogue(PassedOn),
    /// Compare the public items of the stable crates with their listing
    Api(PassedOn),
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
    let users_folder = sh.current_dir();
    sh.change_dir(root(&sh)?);
    match task {
        Task::Fuzz(args) => fuzz::run(&args, &sh),
        Task::Mutants(args) => mutants::run(&args, &sh),
        Task::Canaries(args) => canaries::run(&args, &sh),
        Task::Bench(args) => bench::run(args, &sh),
        Task::Ci(args) => ci::run(&args, &sh),
        Task::Solutions(_) | Task::Watching(_) | Task::Misses(_) | Task::Api(_) => {
            pass_on(&sh, Build::Grading, "grading", sh.current_dir())
        }
        Task::Replay(PassedOn { arguments }) => {
            let words = arguments.join(" ".as_ref()).to_string_lossy().replace('=', " ");
            let sanitizer = if words.contains("--sanitizer address") {
                Sanitizer::Address
            } else {
                Sanitizer::None
            };
            pass_on(&sh, Build::Campaign(sanitizer), "campaign", users_folder)
        }
        Task::Diff(_)
        | Task::Exhaust(_)
        | Task::Faults(_)
        | Task::Sharp(_)
        | Task::Catalogue(_) => {
            pass_on(&sh, Build::Campaign(Sanitizer::None), "campaign", sh.current_dir())
        }
    }
}

/// Builds a program, and runs it in a folder with our own arguments.
fn pass_on(sh: &Shell, build: Build, name: &str, folder: PathBuf) -> Result<bool> {
    let mut task = Command::new(build.run(sh)?.program(name)?);
    task.args(std::env::args_os().skip(1)).current_dir(folder).env(ROOT_VARIABLE, sh.current_dir());
    let status = task.status()?;
    match status.code() {
        Some(code @ (0 | 1)) => Ok(code == 0),
        Some(2) => std::process::exit(2),
        _ => bail!("the task ended with {status}; `fuzz` and `diff` survive a crash of the core"),
    }
}

/// The root of the workspace that the shell is in. It is not the one that xtask was compiled in if
/// the checkout has been copied or moved.
fn root(sh: &Shell) -> Result<PathBuf> {
    let manifest = cmd!(sh, "cargo locate-project --workspace --message-format plain").read()?;
    Ok(PathBuf::from(manifest).with_file_name(""))
}
