//! The Shark Middle School fault catalogue, in the order of the phases.

mod choose;
mod fall;
mod score;
mod search;
mod stops;

use super::School;
use crate::fault::Fault;

pub const SECTIONS: &[&[Fault<School>]] =
    &[search::FAULTS, choose::FAULTS, score::FAULTS, fall::FAULTS, stops::FAULTS];
