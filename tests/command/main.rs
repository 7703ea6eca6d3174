//! Tests of the `sharkfuzz` binary, as a user runs it.

#[cfg(unix)]
mod check;
mod common;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod explanations;
#[cfg(unix)]
mod folders;
mod inputs;
#[cfg(unix)]
mod machine;
mod others;
#[cfg(unix)]
mod places;
mod posts;
#[cfg(unix)]
mod practice;
#[cfg(unix)]
mod repository;
#[cfg(unix)]
mod safety;
#[cfg(unix)]
mod shortcuts;
#[cfg(unix)]
#[path = "../../src/program/tests/toolchains.rs"]
mod toolchains;
mod trace;
#[cfg(unix)]
mod verdicts;
