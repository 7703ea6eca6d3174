//! `cargo xtask ci`: every check that a commit must pass.

use std::env;
use std::process::Command;

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Args {
    /// Leave out `cargo test`, for a script that has run it
    #[arg(long)]
    no_tests: bool,
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let xtask = env::current_exe()?;
    // `cargo test` has built these, which spares the optimized builds.
    let debug = sh
        .current_dir()
        .join(sh.var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
        .join("debug");
    let built = |name: &str| debug.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    let (campaign, grading) = (built("campaign"), built("grading"));

    let lints = [
        (0, cmd!(sh, "cargo fmt --all --check")),
        (0, cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings")),
        (
            0,
            cmd!(
                sh,
                "cargo clippy --locked --package sharkfuzz --no-default-features -- -D warnings"
            ),
        ),
        (
            0,
            cmd!(sh, "cargo doc --locked --workspace --no-deps").env("RUSTDOCFLAGS", "-D warnings"),
        ),
    ];
    let hunts = [
        (0, cmd!(sh, "{campaign} faults --quick")),
        (0, cmd!(sh, "{grading} solutions --quick")),
        (0, cmd!(sh, "{xtask} fuzz --time 10")),
        // If the fuzzer cannot find a planted bug, its silence means nothing.
        (1, cmd!(sh, "{xtask} fuzz blizzard --plant empty-line-crash")),
    ];
    let tests = cmd!(sh, "cargo test --locked").args(args.no_tests.then_some("--no-run"));
    for (expected, step) in lints.into_iter().chain([(0, tests)]).chain(hunts) {
        println!("\n$ {step}");
        let shown = step.to_string();
        let status = Command::from(step).status()?;
        if status.code() != Some(expected) {
            println!("\nFAILED: `{shown}` ended with {status}, where {expected} was expected");
            return Ok(false);
        }
    }
    println!("\nAll checks passed.");
    Ok(true)
}
