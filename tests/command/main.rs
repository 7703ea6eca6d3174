//! Tests of the `sharkfuzz` binary, as a user runs it.

#[cfg(unix)]
mod check;
mod common;
#[cfg(unix)]
mod docs;
mod inputs;
mod others;
