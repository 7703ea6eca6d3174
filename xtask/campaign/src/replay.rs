//! `cargo xtask replay`: plays one input on both sides.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Error, Result, anyhow};
use shark_fuzz::{Checker, Input, Target};
use shark_harness::oracle::Trial;
use shark_workers::Aim;

use crate::finds::{self, Setting};

/// Play a saved find, or any input, on the core and the reference, and show the first difference
#[derive(clap::Args)]
pub struct Args {
    /// A game, or `parser`
    #[arg(value_name = "GAME", value_parser = Target::named)]
    target: Target,
    /// An input in the judge's format, or a find
    file: PathBuf,
    /// Put an engine with this fault in the core's place
    #[arg(long, value_name = "FAULT")]
    plant: Option<String>,
    /// Build with this sanitizer
    #[arg(long, value_parser = ["none", "address"], default_value = "none")]
    sanitizer: String,
    /// Shrink it if it fails, and save it as a find
    #[arg(long)]
    shrink: bool,
    /// The file holds a fuzzer's own bytes, such as an artifact of `cargo fuzz run`
    #[arg(long)]
    bytes: bool,
    /// The event that the fuzzer was hunting
    #[arg(long, value_name = "EVENT", requires = "bytes")]
    event: Option<String>,
    /// Remove the file once its find is saved
    #[arg(long, hide = true, requires = "shrink")]
    remove: bool,
}

pub fn run(args: &Args) -> Result<bool> {
    let (target, file) = (args.target, args.file.display());
    let bytes = fs::read(&args.file).with_context(|| format!("could not read {file}"))?;
    let aim = Aim { plant: args.plant.clone(), event: args.event.clone() };
    let checker = Checker::new(target, &aim).map_err(Error::msg)?;
    let input = match target {
        _ if args.bytes => checker.read(&bytes),
        Target::Parser => Input::Text(bytes),
        Target::Game(problem) => finds::calls(Trial::parse(problem, &bytes).map_err(|why| {
            anyhow!("{file}: {why}\n       For a fuzzer's own bytes, add --bytes.")
        })?),
    };
    let setting = Setting { target, plant: aim.plant, is_sanitized: args.sanitizer == "address" };
    let Some(failure) = setting.fails(&input)? else {
        // The caller that asks for the removal knows better, and reports the find itself.
        if !args.remove {
            println!("No difference.");
        }
        return Ok(true);
    };
    if args.shrink {
        finds::report(&setting, input, failure)?;
    } else {
        println!("{}", failure.what);
    }
    if args.remove {
        fs::remove_file(&args.file)?;
    }
    Ok(false)
}
