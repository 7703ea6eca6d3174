//! The tasks of `cargo xtask` that play games. xtask builds this with optimization, and runs it in
//! the root of the workspace.

mod catalogue;
mod diff;
mod exhaust;
mod faults;
#[path = "../../src/shard.rs"]
mod shard;
mod sharp;
mod show;
#[path = "../../src/table.rs"]
mod table;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use shark_fuzz::chores;
use shark_harness::{Blizzard, School};
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Diff(diff::Args),
    Exhaust(exhaust::Args),
    Faults(faults::Args),
    Sharp,
    Catalogue,
}

fn main() -> ExitCode {
    chores::serve::<Blizzard>();
    chores::serve::<School>();
    let clean = run(Task::parse()).inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(clean.map_or(2, |clean| u8::from(!clean)))
}

fn run(task: Task) -> Result<bool> {
    let sh = Shell::new()?;
    match task {
        Task::Diff(args) => diff::run(&args),
        Task::Exhaust(args) => exhaust::run(&args),
        Task::Faults(args) => Ok(faults::run(&args)),
        Task::Sharp => sharp::run(&sh),
        Task::Catalogue => catalogue::run(&sh),
    }
}
