//! Why an input is refused. Lines, rows, columns and spells count from 1 here, as people do.

use std::fmt;

use crate::MAX_INPUT_BYTES;

/// What a number of the input stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// N in school.
    Size,
    /// N in blizzard, which must be odd.
    OddSize,
    /// M in school.
    Colours,
    /// M in blizzard.
    SpellCount,
    /// A cell of the board.
    Cell {
        /// Its row, from 1.
        row: usize,
        /// Its column, from 1.
        column: usize,
    },
    /// The centre of a blizzard board, which must be 0.
    Shark,
    /// The first number of a spell.
    Direction {
        /// Which spell, from 1.
        spell: usize,
    },
    /// The second number of a spell.
    Distance {
        /// Which spell, from 1.
        spell: usize,
    },
}

/// Why numbers do not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// A number that the rules do not allow.
    #[error("expected {}, found {value}", Expected::Number { field: *field, min: *min, max: *max })]
    OutOfRange {
        /// What it stands for.
        field: Field,
        /// The number.
        value: i64,
        /// The least allowed.
        min: i64,
        /// The greatest allowed.
        max: i64,
    },
    /// A board that does not have N² cells.
    #[error("expected {expected} cells, found {found}")]
    CellCount {
        /// N².
        expected: usize,
        /// How many there are.
        found: usize,
    },
}

/// Why a text is not a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: expected {expected}, found {found}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character in the line, from 1.
    pub column: usize,
    /// What stands there.
    pub found: Found,
    /// What should.
    pub expected: Expected,
    /// The lines that were skipped as titles. If one of them held data, that is the real cause.
    pub title_lines: Vec<usize>,
}

/// What the parser met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A number or other word, safe to print: cut short, with unprintable characters escaped.
    Word(String),
    /// The end of a line that should hold a whole row or spell.
    EndOfLine,
    /// The end of the text.
    EndOfInput,
    /// A zero byte: this is no text, or UTF-16 without a byte-order mark.
    Binary,
    /// Bytes of some other encoding.
    NotUtf8,
    /// More than [`MAX_INPUT_BYTES`].
    TooLong,
}

/// What the parser needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// A whole number in a range.
    Number {
        /// What it stands for.
        field: Field,
        /// The least allowed.
        min: i64,
        /// The greatest allowed.
        max: i64,
    },
    /// The end of a line that already holds a whole row or spell.
    EndOfLine {
        /// How many numbers belong on the line.
        numbers: usize,
    },
    /// Nothing more, since the game is complete.
    EndOfInput,
}

/// A limit that the judge's inputs keep and a valid input breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeLimit {
    /// The board is too large.
    #[error("N is {size}, but the judge gives at most {max}")]
    Size {
        /// N.
        size: usize,
        /// The judge's greatest.
        max: usize,
    },
    /// N or M is too small.
    #[error("{field} is {value}, but the judge gives at least {min}")]
    Below {
        /// Which of the two.
        field: Field,
        /// Its value.
        value: usize,
        /// The judge's least.
        min: usize,
    },
    /// There are too many spells.
    #[error("M is {count}, but the judge gives at most {max} spells")]
    SpellCount {
        /// M.
        count: usize,
        /// The judge's greatest.
        max: usize,
    },
    /// A spell passes the edge of the board.
    #[error("spell {spell} has distance {distance}, but the edge is {max} from the shark")]
    Distance {
        /// Which spell, from 1.
        spell: usize,
        /// Its distance.
        distance: u32,
        /// The distance of the edge.
        max: u32,
    },
    /// An empty cell has a marble after it on the spiral.
    #[error("the marbles have a gap at row {row}, column {column}, but the judge gives none")]
    Gap {
        /// The row of the first empty cell, from 1.
        row: usize,
        /// Its column, from 1.
        column: usize,
    },
    /// Four or more equal marbles follow each other on the spiral.
    #[error(
        "four equal marbles start at row {row}, column {column}, but the judge gives no such run"
    )]
    LongRun {
        /// The row of the run's first marble, from 1.
        row: usize,
        /// Its column, from 1.
        column: usize,
    },
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Field::Size => write!(f, "the size N"),
            Field::OddSize => write!(f, "the odd size N"),
            Field::Colours => write!(f, "the number of colours M"),
            Field::SpellCount => write!(f, "the number of spells M"),
            Field::Cell { row, column } => write!(f, "the cell at row {row}, column {column}"),
            Field::Shark => write!(f, "the shark's cell in the centre"),
            Field::Direction { spell } => write!(f, "the direction of spell {spell}"),
            Field::Distance { spell } => write!(f, "the distance of spell {spell}"),
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Found::Word(word) => write!(f, "`{word}`"),
            Found::EndOfLine => write!(f, "the end of the line"),
            Found::EndOfInput => write!(f, "the end of the input"),
            Found::Binary => write!(
                f,
                "binary data, or UTF-16 without a byte-order mark; save the file as UTF-8"
            ),
            Found::NotUtf8 => write!(f, "bytes that are not UTF-8; save the file as UTF-8"),
            Found::TooLong => write!(f, "an input of more than {MAX_INPUT_BYTES} bytes"),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expected::Number { field, min, max } if min == max => write!(f, "{field} ({min})"),
            Expected::Number { field, min, max } => write!(f, "{field} ({min} to {max})"),
            Expected::EndOfLine { numbers } => {
                write!(f, "the end of the line after {numbers} numbers")
            }
            Expected::EndOfInput => write!(f, "the end of the input"),
        }
    }
}
