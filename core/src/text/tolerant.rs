//! The reader for text as people paste and save it, and the source of every parse error.

use super::words::{Position, Words, is_separator};
use super::{Format, Source, decode};
use crate::limits::{BoardLimits, Limit};
use crate::{Expected, Found, MAX_INPUT_BYTES, ParseError, Parsed};

/// More lines of text than this are no title, but some other file.
const MAX_TITLE_LINES: usize = 16;

pub fn parse<F: Format>(format: &F, bytes: &[u8]) -> Result<Parsed<F::Input>, ParseError> {
    let too_long = bytes.len() > MAX_INPUT_BYTES;
    let text = decode(&bytes[..bytes.len().min(MAX_INPUT_BYTES)]);
    // The cut may have split the last word, which must not be blamed for it.
    let whole_words = |c: char| too_long && !is_separator(c) && !c.is_control();
    let mut words = Words::new(text.trim_end_matches(whole_words));

    let mut title_lines = Vec::new();
    while title_lines.len() < MAX_TITLE_LINES && words.at_title() {
        words.skip_line();
        title_lines.push(words.position.line);
    }

    let mut reader = Reader { words, too_long, header_is_line: false, pairs_are_lines: false };
    let input = format.read(&mut reader).and_then(|input| match reader.words.next() {
        Some(word) => Err(error(word.start, word.found(), Expected::EndOfInput)),
        None if too_long => Err(error(reader.words.position, Found::TooLong, Expected::EndOfInput)),
        None => Ok(input),
    });
    match input {
        Ok(input) => Ok(Parsed { input, title_lines }),
        Err(error) => Err(ParseError { title_lines, ..error }),
    }
}

fn error(Position { line, column }: Position, found: Found, expected: Expected) -> ParseError {
    ParseError { line, column, found, expected, title_lines: Vec::new() }
}

struct Reader<'a> {
    words: Words<'a>,
    too_long: bool,
    header_is_line: bool,
    pairs_are_lines: bool,
}

impl Reader<'_> {
    /// Reads a number, which must be on the line of the one before if `same_line` is set.
    fn number(&mut self, limit: Limit, same_line: bool) -> Result<i64, ParseError> {
        let before = self.words.position;
        let (position, found) = match self.words.next() {
            None if self.too_long => (self.words.position, Found::TooLong),
            None => (before, Found::EndOfInput),
            Some(word) if same_line && word.start.line != before.line => (before, Found::EndOfLine),
            Some(word) => match word.number() {
                Some(value) if limit.allows(value) => return Ok(value),
                _ => (word.start, word.found()),
            },
        };
        Err(error(position, found, limit.expected()))
    }

    fn end_line(&self, numbers: usize) -> Result<(), ParseError> {
        match self.words.clone().next() {
            Some(word) if word.start.line == self.words.position.line => {
                Err(error(word.start, word.found(), Expected::EndOfLine { numbers }))
            }
            _ => Ok(()),
        }
    }

    fn two_numbers(&mut self, limits: [Limit; 2], same_line: bool) -> Result<[i64; 2], ParseError> {
        Ok([self.number(limits[0], false)?, self.number(limits[1], same_line)?])
    }

    /// How many words each of the coming lines has.
    fn line_lengths(&self) -> impl Iterator<Item = usize> {
        let mut words = self.words.clone();
        std::iter::from_fn(move || words.skip_line())
    }
}

impl Source for Reader<'_> {
    type Error = ParseError;

    fn header(&mut self, limits: [Limit; 2]) -> Result<[i64; 2], ParseError> {
        self.header_is_line = self.words.next_line().take(3).count() == 2;
        self.two_numbers(limits, false)
    }

    /// Line ends mean nothing in text that is wrapped anywhere. Where they plainly mark the rows,
    /// they are enforced, or a long row and a short one would shift the cells between them unseen.
    fn board(&mut self, limits: &BoardLimits, pairs: usize) -> Result<Vec<i8>, ParseError> {
        let size = limits.size;
        self.pairs_are_lines = self.header_is_line && self.line_lengths().count() == size + pairs;
        let whole_rows = self.line_lengths().take(size).filter(|&length| length == size).count();
        let rows_are_lines = self.pairs_are_lines || (self.header_is_line && 2 * whole_rows > size);

        let mut cells = Vec::with_capacity(size * size);
        for _ in 0..size {
            for column in 0..size {
                let limit = limits.cell(cells.len());
                cells.push(self.number(limit, rows_are_lines && column > 0)? as i8);
            }
            if rows_are_lines {
                self.end_line(size)?;
            }
        }
        Ok(cells)
    }

    fn pair(&mut self, limits: [Limit; 2]) -> Result<[i64; 2], ParseError> {
        let pair = self.two_numbers(limits, self.pairs_are_lines)?;
        if self.pairs_are_lines {
            self.end_line(2)?;
        }
        Ok(pair)
    }
}
