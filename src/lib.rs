//! Differential testing for Shark Middle School and Wizard Shark and Blizzard.
//!
//! The `sharkfuzz` command checks a solution in any language. This library checks one that is a
//! Rust function, and [`compare_engine`] checks a whole engine round by round. For our own engines
//! alone, see [`shark_core`].
//!
//! ```
//! use sharkfuzz::Problem;
//!
//! // A solution that believes that nothing ever scores.
//! let found = Problem::School.counterexample(1, 100, |_input| 0).unwrap();
//! assert!(found.input.starts_with("2 1\n"));
//! assert_eq!((found.expected, found.actual), (4, 0));
//! ```

#[cfg(feature = "cli")]
mod chance;
#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod encoding;
#[cfg(feature = "cli")]
mod identify;
#[cfg(feature = "cli")]
mod locate;
#[cfg(feature = "cli")]
mod posted;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod view;

#[cfg(feature = "cli")]
pub use cli::main;
pub use shark_harness::oracle::{Find, Games, compare_engine};
pub use shark_harness::{Counterexample, Problem};
