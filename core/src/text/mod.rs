//! The judge's text format, in and out.
//!
//! A game describes its numbers once, against [`Source`]. Two sources read them: [`tidy`] is fast
//! and takes only text laid out as the judge does it, and [`tolerant`] takes whatever people
//! paste, or says what is wrong with it.

use std::fmt;

use crate::limits::{BoardLimits, Limit};
use crate::{ParseError, Parsed};

mod decode;
mod tidy;
mod tolerant;
mod words;

/// Hands out the numbers of a text in order, each within its limits.
pub trait Source {
    type Error;

    /// Reads N and M.
    fn header(&mut self, limits: [Limit; 2]) -> Result<[i64; 2], Self::Error>;

    /// Reads the cells, after which `pairs` pairs will be read.
    fn board(&mut self, limits: &BoardLimits, pairs: usize) -> Result<Vec<i8>, Self::Error>;

    /// Reads two numbers below the board.
    fn pair(&mut self, limits: [Limit; 2]) -> Result<[i64; 2], Self::Error>;
}

/// An input that knows the order of its numbers.
pub trait Format: Sized {
    fn read<S: Source>(source: &mut S) -> Result<Self, S::Error>;
}

pub fn parse<T: Format>(bytes: &[u8]) -> Result<Parsed<T>, ParseError> {
    match tidy::parse(bytes) {
        Some(input) => Ok(Parsed { input, title_lines: Vec::new() }),
        None => tolerant::parse(bytes),
    }
}

/// Writes the header and the board, whose cells have one digit each.
pub fn write_board(f: &mut fmt::Formatter<'_>, size: usize, m: usize, cells: &[i8]) -> fmt::Result {
    writeln!(f, "{size} {m}")?;
    let mut text = String::with_capacity(3 * cells.len());
    for row in cells.chunks(size) {
        for &cell in row {
            if cell < 0 {
                text.push('-');
            }
            text.push(char::from(b'0' + cell.unsigned_abs()));
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    f.write_str(&text)
}
