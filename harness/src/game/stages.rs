//! A round as four stages, each of which can be played alone on a board that some program held.

use super::frame::{Group, Phase};
use super::{Game, Round, Rules, Swap, WrongBoard};
use crate::lang::{Lang, Text};

/// How many stages a round has.
pub const STAGES: usize = 4;

/// What is known of a game's stages, beside how to [play](super::Play::stage) them.
pub struct Stages<G: Game> {
    /// The phase that each ends with.
    pub phases: [Phase; STAGES],
    /// The input with so many rounds at most, if the input decides that.
    pub shortened: fn(&G::Input, usize) -> G::Input,
    /// What a swap does otherwise than the rules.
    pub quirks: fn(&Swap<G>) -> Vec<Quirk>,
    /// If the first stage is a choice: explains the one that turned a board into another, or that
    /// ended the game on it. `None` if the choice was right, and something after it was not.
    pub contrast: Option<ContrastFn<G>>,
    /// Whether some other choice could score so much.
    pub is_points_of_a_choice: fn(i64) -> bool,
    /// With the game's events, these say in which rounds a mistake shows.
    pub occasions: &'static [Occasion<Round<G>>],
    /// Clauses that hold of a wrong board, beside those that every game has.
    pub clauses: fn(&WrongBoard) -> Vec<Text>,
    /// If programs work out tables from N: judges the rows of one, given N.
    pub table: Option<TableFn>,
}

/// What a variable that depends on N alone is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    /// It has no form that can be judged.
    Unknown,
    /// It has the form of a table of the spiral, and other contents.
    NoSpiral,
    /// It follows the spiral.
    Spiral,
}

type TableFn = fn(usize, &[Vec<i32>]) -> Table;

/// A clause, and whether it holds of a round.
pub type Occasion<Round> = (Text, fn(&Round) -> bool);

type ContrastFn<G> = fn(Rules<G>, Lang, usize, &[i32], Option<&[i32]>) -> Option<Contrast>;

/// The round that a stage is played in.
#[derive(Clone, Copy)]
pub struct Within<'a> {
    /// From 1.
    pub round: usize,
    /// The cells that it began with.
    pub first_cells: &'a [i32],
}

/// What a stage gives. Cells are those of a frame, less the empty ones at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Staged {
    /// The cells after it.
    pub cells: Vec<i32>,
    /// What it scores.
    pub points: u64,
    /// Whether the game is over in place of this round.
    pub is_over: bool,
}

impl Staged {
    /// Of a game that goes on.
    pub fn new(mut cells: Vec<i32>, empty: i32, points: u64) -> Staged {
        cells.truncate(cells.iter().rposition(|&cell| cell != empty).map_or(0, |last| last + 1));
        Staged { cells, points, is_over: false }
    }
}

/// One way in which a step differs from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quirk {
    /// What it is about.
    pub part: Part,
    /// One sentence.
    pub sentence: Text,
}

/// The parts of a step, which people write in different places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// Which blocks a group has.
    Members,
    /// Which blocks later searches may enter again.
    Marks,
    /// A group's anchor.
    Anchor,
    /// How groups are compared.
    Order,
    /// Which way each direction's number points.
    Directions,
    /// Anything else.
    Other,
}

/// A wrong choice beside the right one.
pub struct Contrast {
    /// The two groups, and what decides between them.
    pub sentence: String,
    /// Clauses that hold of it and that other wrong choices may share, the most telling first.
    pub patterns: Vec<Text>,
    /// The groups of the board, the rightful winner first.
    pub right: Vec<Group>,
    /// The program's, if it took one.
    pub theirs: Option<Group>,
}
