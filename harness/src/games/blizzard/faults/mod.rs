//! The Blizzard fault catalogue, in the order of the phases.

mod explode;
mod own;
mod regroup;
mod stops;
mod strike;

pub use own::{BLIZZARD, MAZE};

use super::play::Play;
use crate::game::Fault;

pub const SECTIONS: &[&[Fault<Play>]] =
    &[strike::FAULTS, explode::FAULTS, regroup::FAULTS, stops::FAULTS];
