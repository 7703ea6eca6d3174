//! The comparison of two sides, the campaign that runs it, and the fuzz entry points.

pub mod campaign;
pub mod lockstep;
pub mod targets;
