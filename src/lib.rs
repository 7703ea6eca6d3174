//! Differential testing for Shark Middle School and Wizard Shark and Blizzard.
//!
//! The `sharkfuzz` command checks a solution in any language. This library checks one that is a
//! Rust function. For the engines alone, see [`shark_core`].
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
mod check;
#[cfg(feature = "cli")]
mod cli;
mod fault;
mod game;
mod games;
mod generate;
mod hunt;
mod lang;
mod problem;
#[cfg(feature = "cli")]
mod program;
#[cfg(feature = "cli")]
mod report;
#[cfg(feature = "cli")]
mod trace;

pub use problem::{Counterexample, Problem};

/// What this workspace's binary, tasks, fuzz targets and tests share. It is no public interface,
/// and changes without notice.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::main;
    pub use crate::fault::{Halt, Model, NoModel, catalogue};
    pub use crate::game::{Game, Reference};
    pub use crate::games::{blizzard::Blizzard, school::School};
    pub use crate::generate::{Dice, Limits, case, fresh_seed, seeded, stable_hash};
    pub use crate::hunt::lockstep::{Difference, Kind, Lockstep, Side};
    pub use crate::hunt::shrink::shrink;
    pub use crate::hunt::tally::Tally;
    pub use crate::hunt::{campaign, sharp, sharpen, targets};
    pub use crate::lang::Lang;
}
