//! The judge's text format, in and out.
//!
//! A game describes its numbers once, against [`Source`]. Two sources read them: [`tidy`] is fast
//! and takes only text laid out as the judge does it, and [`tolerant`] takes whatever people
//! paste, or says what is wrong with it.

use std::borrow::Cow;

use crate::limits::{BoardLimits, Limit};
use crate::{ParseError, Parsed};

mod lines;
mod tidy;
mod tolerant;
mod words;

pub use lines::{is_blank, is_title, numbers_on};
pub use tidy::parse as parse_tidy;

/// UTF-8, or UTF-16 after a byte-order mark. What is neither becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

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

/// The order of an input's numbers.
pub trait Format {
    type Input;

    fn read<S: Source>(&self, source: &mut S) -> Result<Self::Input, S::Error>;
}

pub fn parse<F: Format>(format: &F, bytes: &[u8]) -> Result<Parsed<F::Input>, ParseError> {
    match tidy::parse(format, bytes) {
        Some(input) => Ok(Parsed { input, title_lines: Vec::new() }),
        None => tolerant::parse(format, bytes),
    }
}

/// The header and the board, whose cells have one digit each.
pub fn board(size: usize, m: usize, cells: &[i8]) -> String {
    let mut text = format!("{size} {m}\n");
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
    text
}
