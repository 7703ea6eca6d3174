//! The one comparison of engines, and the cases that it is fed.
//!
//! A [`Trial`] is a few games for one engine. [`Lockstep`] plays it on each side beside the
//! reference, and gives the first [`Difference`].

pub mod campaign;
mod census;
mod difference;
mod foreign;
mod lockstep;
mod mix;
mod parser;
mod sides;
mod trial;

pub use census::Census;
pub use difference::{Difference, Kind, Moment, catch};
pub use foreign::{Find, Games, compare_engine};
pub use lockstep::Lockstep;
pub use mix::Mutator;
pub use parser::check_parser;
pub use trial::Trial;
