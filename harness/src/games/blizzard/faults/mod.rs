//! The Blizzard fault catalogue, in the order of the phases.

mod explode;
mod regroup;
mod stops;
mod strike;

use super::Blizzard;
use crate::fault::Fault;

pub const SECTIONS: &[&[Fault<Blizzard>]] =
    &[strike::FAULTS, explode::FAULTS, regroup::FAULTS, stops::FAULTS];
