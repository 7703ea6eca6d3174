//! A valid start of a game.

use std::fmt;

use super::line::Line;
use super::{JUDGE_MAX_SIZE, JUDGE_MAX_SPELLS, MAX_SIZE, MAX_SPELLS, spiral};
use crate::limits::{BoardLimits, Limit, check_judge_size, row_and_column};
use crate::text::{self, Format, Source};
use crate::{Field, InputError, JudgeLimit, ParseError, Parsed};

/// Where a spell goes, numbered as in the judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards the first row.
    Up = 1,
    /// Towards the last row.
    Down = 2,
    /// Towards the first column.
    Left = 3,
    /// Towards the last column.
    Right = 4,
}

impl Direction {
    /// The directions in the order of their numbers.
    pub const ALL: [Direction; 4] =
        [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
}

/// A strike from the shark in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spell {
    /// Where it goes.
    pub direction: Direction,
    /// How many cells it hits. It stops at the edge.
    pub distance: u32,
}

/// A board and its spells. Unlike the judge's, the marbles may have gaps and runs of any length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    size: usize,
    cells: Vec<i8>,
    spells: Vec<Spell>,
}

const SIZE: Limit = Limit::new(Field::OddSize, 3, MAX_SIZE as i64);
const SPELL_COUNT: Limit = Limit::new(Field::SpellCount, 1, MAX_SPELLS as i64);

fn board_limits(size: usize) -> BoardLimits {
    BoardLimits { size, cells: 0..=3, shark: Some(size * size / 2) }
}

fn distance_limit(spell: usize) -> Limit {
    Limit::new(Field::Distance { spell }, 1, u32::MAX.into())
}

impl Input {
    /// A game on `cells`, given row by row from the top: 0 for empty, or a marble 1 to 3.
    ///
    /// # Errors
    /// Unless `size` is odd and from 3 to [`MAX_SIZE`], there are `size`² such cells with 0 in the
    /// centre, and there are 1 to [`MAX_SPELLS`] spells, each with a distance of 1 or more.
    pub fn new(size: usize, cells: Vec<i8>, spells: Vec<Spell>) -> Result<Input, InputError> {
        SIZE.check(size)?;
        SPELL_COUNT.check(spells.len())?;
        board_limits(size).check(&cells)?;
        for (spell, number) in spells.iter().zip(1..) {
            distance_limit(number).check(spell.distance)?;
        }
        Ok(Input { size, cells, spells })
    }

    /// The spells, in the order that they are cast.
    pub fn spells(&self) -> &[Spell] {
        &self.spells
    }

    fn check_judge_line(&self) -> Result<(), JudgeLimit> {
        let (spiral, mut line) = (spiral(self.size), Line::default());
        line.gather(&self.cells, &spiral);
        let Some(place) = line.flaws().next() else { return Ok(()) };
        if line.marble(place) == 0 {
            let (row, column) = row_and_column(self.size, spiral[place]);
            return Err(JudgeLimit::Gap { row, column });
        }
        let (row, column) = row_and_column(self.size, spiral[place - 3]);
        Err(JudgeLimit::LongRun { row, column })
    }
}

/// How a text numbers the directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    /// The least number.
    pub first: u8,
    /// The directions in the order of their numbers.
    pub directions: [Direction; 4],
}

impl Numbering {
    /// Wizard Shark and Blizzard's.
    pub const BLIZZARD: Numbering = Numbering { first: 1, directions: Direction::ALL };

    /// The number of a direction.
    pub fn of(self, direction: Direction) -> u8 {
        self.first + self.directions.iter().take_while(|&&other| other != direction).count() as u8
    }

    /// Reads an input whose directions are numbered in this way.
    ///
    /// # Errors
    /// As [`crate::Input::parse`].
    pub fn parse(self, bytes: &[u8]) -> Result<Parsed<Input>, ParseError> {
        text::parse(&self, bytes)
    }

    /// The fast reader alone, for the parser's fuzz target.
    #[doc(hidden)]
    pub fn parse_tidy(self, bytes: &[u8]) -> Option<Input> {
        text::parse_tidy(&self, bytes)
    }

    /// The text of an input, with its directions numbered in this way.
    pub fn write(self, Input { size, cells, spells }: &Input) -> String {
        let mut text = text::board(*size, spells.len(), cells);
        for spell in spells {
            text += &format!("{} {}\n", self.of(spell.direction), spell.distance);
        }
        text
    }
}

impl Format for Numbering {
    type Input = Input;

    fn read<S: Source>(&self, source: &mut S) -> Result<Input, S::Error> {
        let [size, count] = source.header([SIZE, SPELL_COUNT])?.map(|number| number as usize);
        let cells = source.board(&board_limits(size), count)?;
        let (first, mut spells) = (self.first.into(), Vec::with_capacity(count));
        for spell in 1..=count {
            let direction = Limit::new(Field::Direction { spell }, first, first + 3);
            let [direction, distance] = source.pair([direction, distance_limit(spell)])?;
            let direction = self.directions[(direction - first) as usize];
            spells.push(Spell { direction, distance: distance as u32 });
        }
        Ok(Input { size, cells, spells })
    }
}

impl crate::Input for Input {
    fn parse(bytes: &[u8]) -> Result<Parsed<Input>, ParseError> {
        Numbering::BLIZZARD.parse(bytes)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn cells(&self) -> &[i8] {
        &self.cells
    }

    fn check_judge_limits(&self) -> Result<(), JudgeLimit> {
        check_judge_size(self.size, JUDGE_MAX_SIZE)?;
        if self.spells.len() > JUDGE_MAX_SPELLS {
            return Err(JudgeLimit::SpellCount { count: self.spells.len(), max: JUDGE_MAX_SPELLS });
        }
        self.check_judge_line()?;
        let max = self.size as u32 / 2;
        match self.spells.iter().zip(1..).find(|(spell, _)| spell.distance > max) {
            Some((&Spell { distance, .. }, spell)) => {
                Err(JudgeLimit::Distance { spell, distance, max })
            }
            None => Ok(()),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Numbering::BLIZZARD.write(self))
    }
}
