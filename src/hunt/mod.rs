//! Finding, shrinking and naming a failure, written once for both games.

pub mod campaign;
#[cfg(feature = "cli")]
pub mod diagnose;
pub mod lockstep;
pub mod sharp;
pub mod sharpen;
pub mod shrink;
pub mod tally;
pub mod targets;
