//! Builds with a [probed](crate::probes) copy of the core.
//!
//! Cargo gives all crates the same flags, so xtask stands between it and rustc. There it swaps the
//! core's source for the copy, and keeps the fuzzer's instrumentation from every other crate.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

/// Names the folder of the copy, and tells xtask that cargo has called it in rustc's place.
const COPY_VARIABLE: &str = "SHARKFUZZ_CORE_COPY";

/// As cargo-fuzz has them. Tracing comparisons is left out: it is slow, and we have no magic numbers.
const COVERAGE: [&str; 4] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Sanitizer {
    None,
    Address,
}

/// What is built.
#[derive(Clone, Copy)]
pub enum Build {
    /// The fuzz targets.
    Fuzzers(Sanitizer),
    /// The core's tests, and the campaign.
    Tests,
}

impl Build {
    fn folder(self) -> PathBuf {
        crate::root().join("target").join("fuzz").join(match self {
            Build::Fuzzers(Sanitizer::None) => "build-none",
            Build::Fuzzers(Sanitizer::Address) => "build-address",
            Build::Tests => "build-tests",
        })
    }

    /// Where the copy of `core/src` goes.
    pub fn copy(self) -> PathBuf {
        self.folder().join("core")
    }

    /// A program that it builds.
    pub fn program(self, sh: &Shell, name: &str) -> Result<PathBuf> {
        Ok(self.folder().join(host(sh)?).join("campaign").join(format!("{name}{EXE_SUFFIX}")))
    }

    /// The command that builds it, once the tools that it needs are seen to be there.
    pub fn command(self, sh: &Shell) -> Result<Cmd<'_>> {
        let mut flags = vec!["--cfg=fuzzing"];
        let command = match self {
            Build::Tests => {
                flags.clear();
                cmd!(sh, "cargo test --no-run --package shark-core --package campaign")
            }
            Build::Fuzzers(Sanitizer::None) => cmd!(sh, "cargo build --package shark-fuzz"),
            Build::Fuzzers(Sanitizer::Address) => {
                cmd!(sh, "rustup run nightly rustc --version").ignore_stderr().read().context(
                    "AddressSanitizer needs nightly Rust; run `rustup toolchain install nightly`",
                )?;
                flags.extend(["-Zsanitizer=address", "-Cdebug-assertions"]);
                cmd!(sh, "rustup run nightly cargo build --package shark-fuzz")
            }
        };
        if let Build::Fuzzers(_) = self {
            flags.extend(COVERAGE);
            flags.extend(cfg!(target_env = "msvc").then_some("-Clink-arg=/include:main"));
            if !cfg!(windows) {
                let compiler = sh.var("CXX").unwrap_or_else(|_| "c++".to_owned());
                let words: Vec<&str> = compiler.split_whitespace().collect();
                cmd!(sh, "env {words...} --version").ignore_stderr().read().context(
                    "libFuzzer needs a C++ compiler; install g++ or clang++, or set CXX to one",
                )?;
            }
        }
        Ok(command
            .args(["--profile", "campaign", "--target", &host(sh)?, "--target-dir"])
            .arg(self.folder())
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .env("RUSTC_WRAPPER", env::current_exe()?)
            .env(COPY_VARIABLE, self.copy())
            .quiet())
    }
}

fn host(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "rustc --print host-tuple").read()?)
}

/// Runs rustc and tells whether it succeeded, if cargo has called xtask for that.
pub fn wrap_rustc() -> Option<Result<bool>> {
    let copy = PathBuf::from(env::var_os(COPY_VARIABLE)?);
    let mut arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let core = Path::new("core/src");
    if let Some(source) = arguments.iter_mut().find(|word| Path::new(word) == core.join("lib.rs")) {
        *source = copy.join("lib.rs").into();
        let remap = format!("--remap-path-prefix={}={}", copy.display(), core.display());
        arguments.extend([remap.into(), "--cap-lints=allow".into()]);
    } else {
        arguments.retain(|word| !COVERAGE.iter().any(|flag| word == flag));
    }
    let (rustc, arguments) = arguments.split_first()?;
    let status = Command::new(rustc).args(arguments).status().context("could not run rustc");
    Some(status.map(|status| status.success()))
}
