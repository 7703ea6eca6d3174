//! Skipping a test for want of a toolchain. The tests of the command include this file too.

use std::io::{self, Write};
use std::thread;

/// Whether every tool is installed. If one is not, this says so, or fails where all are required.
pub fn installed(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else { return true };
    let required =
        std::env::var_os("SHARKFUZZ_REQUIRE_TOOLCHAINS").is_some_and(|value| value == "1");
    assert!(!required, "{missing} is required but not installed");
    let test = thread::current().name().unwrap_or_default().to_owned();
    // Unlike `eprintln!`, this is not captured.
    let _ = writeln!(io::stderr(), "skipped {test}: {missing} is not installed");
    false
}
