//! Games, their phases and faults, cases, and the comparison of engines. It knows no file, process or terminal.
//!
//! This crate serves the `sharkfuzz` workspace, and changes without notice. Each module uses only
//! those above it in this list.

pub mod lang;

pub mod game;

pub mod games;

mod problem;

mod model;
mod stages;
mod tally;
mod variation;

pub mod cases;
pub mod replay;

pub mod oracle;
pub mod sharpen;

mod counterexample;

pub use cases::shrink::{shrink, shrink_within};
pub use cases::{Hunt, Limits, case, fresh_seed, seeded, sharp, stable_hash};
pub use counterexample::Counterexample;
pub use game::{Dice, Game, Halt, Reference, Sign};
pub use games::{blizzard::Blizzard, school::School};
pub use lang::Lang;
pub use model::{Mistake, Model, NoModel, Outcome, Playing};
pub use oracle::campaign;
pub use problem::{Case, Problem, Solver};
pub use shark_reference::Board;
pub use stages::Player;
pub use tally::Tally;
pub use variation::Variation;
