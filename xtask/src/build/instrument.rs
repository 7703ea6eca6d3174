//! Adds the fuzzer's flags to the core alone.
//!
//! Stable cargo gives all crates the same flags, and coverage of the generators and the reference
//! would only slow and mislead the fuzzer. So cargo calls xtask in rustc's place for the workspace's
//! crates, as it calls clippy. The source, the user's `RUSTFLAGS` and a wrapper such as sccache stay.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::{Context, Result};

/// Holds `coverage`, `address` or both, and tells xtask that cargo has called it for that.
pub const VARIABLE: &str = "SHARKFUZZ_INSTRUMENT";

/// Those of cargo-fuzz, less its tracing of comparisons, which is slow. A fuzzer's bytes are only
/// choices here, so it could not put a compared value to use.
pub const COVERAGE: [&str; 5] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    // Keeps the halves of `a && b` apart.
    "-Cllvm-args=-simplifycfg-branch-fold-threshold=0",
];

/// Runs rustc and tells whether it succeeded, if cargo has called xtask for that.
pub fn wrap_rustc() -> Option<Result<bool>> {
    let kinds = env::var(VARIABLE).ok()?;
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let has = |option: &str, value: &str| arguments.windows(2).any(|pair| pair == [option, value]);
    let mut rustc = Command::new(arguments.first()?);
    rustc.args(&arguments[1..]);
    if kinds.contains("coverage") && has("--crate-name", "shark_core") {
        rustc.args(COVERAGE);
    }
    if kinds.contains("coverage") && has("--crate-type", "bin") {
        // libFuzzer looks the mutator up by name on macOS, and has `main` in a library on Windows.
        rustc.args(cfg!(target_os = "macos").then_some("-Clink-arg=-Wl,-export_dynamic"));
        rustc.args(cfg!(target_env = "msvc").then_some("-Clink-arg=/include:main"));
    }
    if kinds.contains("address") {
        // Stable Rust ships the sanitizer, and this variable lets it take the flag.
        rustc.args(["-Zsanitizer=address", "-Cdebug-assertions"]).env("RUSTC_BOOTSTRAP", "1");
    }
    Some(rustc.status().context("could not run rustc").map(|status| status.success()))
}
