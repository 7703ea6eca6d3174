//! The differential-testing harness.

pub mod lang;
#[cfg(feature = "cli")]
pub mod program;
