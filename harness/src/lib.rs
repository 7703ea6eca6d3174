//! Games, cases, comparison, diagnosis and replay. It knows no file, process or terminal.
//!
//! This crate serves the `sharkfuzz` workspace, and changes without notice.

pub mod cases;
pub mod diagnose;
pub mod fault;
pub mod game;
pub mod games;
pub mod lang;
pub mod oracle;
pub mod replay;
pub mod sharpen;

pub use cases::shrink::shrink;
pub use cases::{Dice, Limits, case, fresh_seed, seeded, sharp, stable_hash};
pub use fault::{Halt, Model, NoModel, catalogue};
pub use game::{Game, Reference};
pub use games::{blizzard::Blizzard, school::School};
pub use lang::Lang;
pub use oracle::lockstep::{Difference, Kind, Lockstep, Side};
pub use oracle::tally::Tally;
pub use oracle::{campaign, targets};
pub use shark_reference::Board;
