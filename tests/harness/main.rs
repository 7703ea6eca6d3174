//! Tests of the engines and the harness, in process. One binary, so that they link once and run
//! side by side.

#[macro_use]
mod common;

mod differential;
mod edge_cases;
mod faults;
mod generators;
mod lockstep;
mod properties;
mod regressions;
mod sharp_set;
mod translations;
