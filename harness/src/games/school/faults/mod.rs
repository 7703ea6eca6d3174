//! The Shark Middle School fault catalogue, in the order of the phases.

mod choose;
mod fall;
mod own;
mod score;
mod search;
mod stops;

pub use own::{BOMB, SCHOOL};

use super::play::Play;
use crate::game::Fault;

pub const SECTIONS: &[&[Fault<Play>]] =
    &[search::FAULTS, choose::FAULTS, score::FAULTS, fall::FAULTS, stops::FAULTS];
