//! The tasks of `cargo xtask` that play games. xtask builds this with optimization, and runs it in
//! the root of the workspace.

mod catalogue;
mod diff;
mod exhaust;
mod faults;
mod finds;
mod replay;
mod sharp;
mod show;
mod tries;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use shark_fuzz::Target;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Diff(diff::Args),
    Replay(replay::Args),
    Exhaust(exhaust::Args),
    Faults(faults::Args),
    Sharp(sharp::Args),
    Catalogue,
    /// One process of `diff`
    Work(diff::Share),
    /// Checks standard input, for a task that must outlive a crash
    Try {
        #[arg(value_parser = Target::named)]
        target: Target,
    },
}

fn main() -> ExitCode {
    let clean = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(clean.map_or(2, |clean| u8::from(!clean)))
}

fn run(task: Task) -> Result<bool> {
    let sh = Shell::new()?;
    match task {
        Task::Diff(args) => diff::run(&args, &sh),
        Task::Replay(args) => replay::run(&args),
        Task::Exhaust(args) => exhaust::run(&args),
        Task::Faults(args) => Ok(faults::run(&args)),
        Task::Sharp(args) => sharp::run(&args, &sh),
        Task::Catalogue => catalogue::run(&sh),
        Task::Work(share) => Ok(diff::work(&share)),
        Task::Try { target } => tries::try_standard_input(target),
    }
}
