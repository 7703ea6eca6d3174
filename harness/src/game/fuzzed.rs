//! The inputs that a game's fast engine faces.

use std::ops::RangeInclusive;

use super::{Dice, Game};

/// The input of a game that has a fast engine.
pub trait Fuzzed: shark_core::Input {
    /// The game.
    type Game: Game<Input = Self>;

    /// Every N that the engine takes, small ones first. The weights give each class a like share
    /// of a campaign's time, which `cargo xtask diff` prints.
    const CLASSES: &'static [Class];

    /// An input of any kind, within the judge's limits or past them. It never runs the engine.
    fn build(dice: &mut Dice, size: usize) -> Self;

    /// Whether the judge could give it, worked out without the core.
    fn suits_the_judge(&self) -> bool;
}

/// Cases of about one cost.
pub struct Class {
    /// Their N.
    pub sizes: RangeInclusive<usize>,
    /// For how many rounds the reference follows them. After that the engines check each other.
    pub followed: usize,
    /// How often they come.
    pub weight: usize,
}

/// The reference follows a game to its end.
pub const ALL_ROUNDS: usize = usize::MAX;
