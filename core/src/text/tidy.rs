//! The fast reader, for ASCII text with a line for the header, each row and each spell, and one
//! space between numbers. It gives up on all else, and leaves the explaining to the tolerant one.

use super::{Format, Source};
use crate::MAX_INPUT_BYTES;
use crate::limits::{BoardLimits, Limit};

pub fn parse<F: Format>(format: &F, bytes: &[u8]) -> Option<F::Input> {
    let mut reader = Reader { rest: bytes };
    let input = format.read(&mut reader).ok()?;
    (bytes.len() <= MAX_INPUT_BYTES && reader.rest.trim_ascii().is_empty()).then_some(input)
}

struct Untidy;

struct Reader<'a> {
    rest: &'a [u8],
}

impl Reader<'_> {
    fn skip(&mut self, byte: u8) -> Result<(), Untidy> {
        self.rest = self.rest.strip_prefix(&[byte]).ok_or(Untidy)?;
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Untidy> {
        self.skip(b' ').ok();
        self.skip(b'\r').ok();
        if self.rest.is_empty() { Ok(()) } else { self.skip(b'\n') }
    }

    /// A sixth digit, or one after a leading zero, stays behind, where the caller trips over it.
    fn number(&mut self, limit: Limit) -> Result<i64, Untidy> {
        let [first @ b'0'..=b'9', rest @ ..] = self.rest else { return Err(Untidy) };
        let mut value = i64::from(first - b'0');
        self.rest = rest;
        while let ([digit @ b'0'..=b'9', rest @ ..], 1..10_000) = (self.rest, value) {
            value = value * 10 + i64::from(digit - b'0');
            self.rest = rest;
        }
        limit.allows(value).then_some(value).ok_or(Untidy)
    }

    /// Reads a row of digits. Any other byte turns into a cell that is out of range.
    fn unsigned_row(&mut self, row: &mut [i8]) -> Result<(), Untidy> {
        let (text, rest) = self.rest.split_at_checked(2 * row.len() - 1).ok_or(Untidy)?;
        let (pairs, last) = text.as_chunks::<2>();
        for (cell, &pair) in row.iter_mut().zip(pairs) {
            let digit = u16::from_le_bytes(pair).wrapping_sub(u16::from_le_bytes(*b"0 "));
            *cell = digit.min(10) as i8;
        }
        row[pairs.len()] = last[0].wrapping_sub(b'0').min(10) as i8;
        self.rest = rest;
        Ok(())
    }

    /// The same for a row that may hold -1.
    fn signed_row(&mut self, row: &mut [i8]) -> Result<(), Untidy> {
        for (column, cell) in row.iter_mut().enumerate() {
            if column > 0 {
                self.skip(b' ')?;
            }
            (*cell, self.rest) = match self.rest {
                [b'-', b'1', rest @ ..] => (-1, rest),
                [digit, rest @ ..] => (digit.wrapping_sub(b'0').min(10) as i8, rest),
                [] => return Err(Untidy),
            };
        }
        Ok(())
    }
}

impl Source for Reader<'_> {
    type Error = Untidy;

    fn header(&mut self, limits: [Limit; 2]) -> Result<[i64; 2], Untidy> {
        self.pair(limits)
    }

    fn board(&mut self, limits: &BoardLimits, _pairs: usize) -> Result<Vec<i8>, Untidy> {
        let mut cells = vec![0; limits.size * limits.size];
        for row in cells.chunks_exact_mut(limits.size) {
            if limits.cells.start().is_negative() {
                self.signed_row(row)
            } else {
                self.unsigned_row(row)
            }?;
            self.end_line()?;
        }
        limits.allows(&cells).then_some(cells).ok_or(Untidy)
    }

    #[inline]
    fn pair(&mut self, limits: [Limit; 2]) -> Result<[i64; 2], Untidy> {
        let first = self.number(limits[0])?;
        self.skip(b' ')?;
        let second = self.number(limits[1])?;
        self.end_line()?;
        Ok([first, second])
    }
}
