//! The inputs that a game's fast engine and its parser face.

use std::ops::RangeInclusive;

use shark_core::blizzard::Spell;
use shark_core::{Field, InputError, JudgeLimit};

use super::{Dice, Game, Rules};

/// The input of a game. Making one never runs the engine or the parser, which are on trial.
pub trait Fuzzed: shark_core::Input {
    /// The game.
    type Game: Game<Input = Self>;

    /// Every N that the engine takes, small ones first. The weights give each class a like share
    /// of a campaign's time, which `cargo xtask diff --verbose` prints.
    const CLASSES: &'static [Class];

    /// An input of any kind, within the judge's limits or past them.
    fn build(dice: &mut Dice, size: usize) -> Self;

    /// The same board with more rounds, if the input decides how many there are.
    fn lengthened(self, _: &mut Dice) -> Self {
        self
    }

    /// A spell to cast on a board of this size, if the game has spells.
    fn any_spell(_: &mut Dice, _size: usize) -> Option<Spell> {
        None
    }

    /// No game on it has more rounds than this.
    fn most_rounds(&self) -> usize;

    /// What [`shark_core::Input::check_judge_limits`] must say.
    ///
    /// # Errors
    /// The first limit that the input breaks.
    fn check_limits_plainly(&self) -> Result<(), JudgeLimit>;

    /// What follows the numbers `before` in its text, or `None` at its end. Those are valid.
    fn next_number(rules: Rules<Self::Game>, before: &[i64]) -> Option<Number>;

    /// What the core's fast reader makes of a text, if it takes it.
    fn parse_fast(rules: Rules<Self::Game>, bytes: &[u8]) -> Option<Self>;

    /// How many pairs of numbers follow the board, given M.
    fn pairs(m: usize) -> usize;

    /// What its constructor makes of the numbers of a text, if they fit the types that it takes.
    fn from_numbers(rules: Rules<Self::Game>, numbers: &[i64]) -> Option<Result<Self, InputError>>;
}

/// One number of a text.
#[derive(Clone, Copy)]
pub struct Number {
    /// What it stands for.
    pub field: Field,
    /// The least that it may be.
    pub min: i64,
    /// The greatest.
    pub max: i64,
}

impl Number {
    /// Whether it may be this.
    pub fn allows(self, value: i64) -> bool {
        self.min <= value && value <= self.max && !(self.field == Field::OddSize && value % 2 == 0)
    }

    /// Cell number `index`, from 0 in reading order.
    pub fn cell(size: usize, index: usize, [min, max]: [i64; 2]) -> Number {
        Number { field: Field::Cell { row: index / size + 1, column: index % size + 1 }, min, max }
    }
}

/// Cases of about one cost.
pub struct Class {
    /// Their N.
    pub sizes: RangeInclusive<usize>,
    /// How their games go.
    pub course: Course,
    /// How often they come.
    pub weight: usize,
}

/// How far a game is played, and which of its rounds the reference checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// To its end, with every round checked.
    Whole,
    /// For a few rounds, all checked.
    Opening,
    /// To its end, with so many rounds checked.
    Sampled(usize),
    /// The same, for a game that is [lengthened](Fuzzed::lengthened).
    Long(usize),
}
