//! Builds the fuzz targets with cargo-fuzz, or says what is missing.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::Sanitizer;
use crate::tools;

const CARGO_FUZZ: &str = "0.13.2";

/// Gives the folder that holds the built targets.
pub fn build(sh: &Shell, sanitizer: Sanitizer) -> Result<PathBuf> {
    if !cfg!(windows) {
        let compiler = sh.var("CXX").unwrap_or_else(|_| "c++".to_owned());
        let mut words = compiler.split_whitespace();
        let program = words.next().unwrap_or("c++");
        cmd!(sh, "{program} {words...} --version")
            .quiet()
            .read()
            .context("libFuzzer needs a C++ compiler; install g++ or clang++, or set CXX to one")?;
    }
    let (name, toolchain) = match sanitizer {
        Sanitizer::None => ("none", &[][..]),
        Sanitizer::Address => ("address", &["rustup", "run", "nightly"][..]),
    };
    if sanitizer == Sanitizer::Address {
        cmd!(sh, "rustup run nightly rustc --version").quiet().ignore_stderr().read().context(
            "AddressSanitizer needs nightly Rust; run `rustup toolchain install nightly`",
        )?;
    }
    let cargo_fuzz = tools::ensure(sh, "cargo-fuzz", CARGO_FUZZ)?;
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let folder = crate::root().join("target").join("fuzz").join(format!("build-{name}"));

    eprintln!("Building the fuzz targets.");
    let command = match toolchain {
        [rustup, arguments @ ..] => sh.cmd(rustup).args(arguments).arg(cargo_fuzz),
        [] => sh.cmd(cargo_fuzz),
    };
    command
        .args(["build", "--release", "--debug-assertions", "--codegen-units", "16"])
        // Comparisons guide a fuzzer past magic numbers. We have none, and tracing them is slow.
        .arg("--no-trace-compares")
        .args(["--sanitizer", name, "--target", &host, "--target-dir"])
        .arg(&folder)
        .quiet()
        .run()
        .context("the fuzz targets did not build; the compiler's message is above")?;
    Ok(folder.join(host).join("release"))
}
