//! The core through its public API. It is one program, because linking is most of a test's time.

mod allocation;
mod api;
mod common;
mod inputs;
mod limits;
mod lockstep;
mod parse;
mod refusals;
