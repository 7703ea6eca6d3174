//! The one comparison of engines, the parser's check, and the cases that they are fed.
//!
//! A [`Trial`] is a sequence of [`Call`]s to an engine. [`Lockstep`] makes them on each side, beside
//! a plain model that says what each must give, and reports the first [`Difference`].

mod call;
pub mod campaign;
mod difference;
mod draw;
mod foreign;
mod lockstep;
mod mutator;
pub mod parser;
mod script;
mod shrink;
mod sides;
mod table;

pub use call::{ALL_ROUNDS, Call, Handling, Trial};
pub use difference::{Difference, Kind, Moment, catch};
pub use draw::{Drawn, Trials};
pub use foreign::{Find, Games, compare_engine};
pub use lockstep::{CallCount, Lockstep};
pub use mutator::Mutator;
