//! Tests of the `sharkfuzz` binary, as a user runs it.

#[cfg(unix)]
mod check;
mod common;
#[cfg(unix)]
mod docs;
mod inputs;
mod others;
#[cfg(unix)]
mod places;
mod posts;
#[cfg(unix)]
mod practice;
#[cfg(unix)]
mod safety;
#[cfg(unix)]
#[path = "../../src/program/tests/toolchains.rs"]
mod toolchains;
mod trace;
#[cfg(unix)]
mod verdicts;
