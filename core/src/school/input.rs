//! A valid start of a game.

use std::fmt;

use super::{BLACK, JUDGE_MAX_SIZE, MAX_COLOURS, MAX_SIZE};
use crate::limits::{BoardLimits, Limit, check_judge_size};
use crate::text::{self, Format, Source};
use crate::{Field, InputError, JudgeLimit, ParseError, Parsed};

/// A board full of blocks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    size: usize,
    colours: usize,
    cells: Vec<i8>,
}

const SIZE: Limit = Limit::new(Field::Size, 1, MAX_SIZE as i64);
const COLOURS: Limit = Limit::new(Field::Colours, 1, MAX_COLOURS as i64);

fn board_limits(size: usize, colours: usize) -> BoardLimits {
    BoardLimits { size, cells: BLACK..=colours as i8, shark: None }
}

impl Input {
    /// A game on `cells`, given row by row from the top: [`BLACK`], [`RAINBOW`](super::RAINBOW),
    /// or a colour from 1 to `colours`.
    ///
    /// # Errors
    /// Unless `size` is from 1 to [`MAX_SIZE`], `colours` is from 1 to [`MAX_COLOURS`], and there
    /// are `size`² such cells.
    pub fn new(size: usize, colours: usize, cells: Vec<i8>) -> Result<Input, InputError> {
        SIZE.check(size)?;
        COLOURS.check(colours)?;
        board_limits(size, colours).check(&cells)?;
        Ok(Input { size, colours, cells })
    }

    /// The fast reader alone, for the parser's fuzz target.
    #[doc(hidden)]
    pub fn parse_tidy(bytes: &[u8]) -> Option<Input> {
        text::parse_tidy(&Text, bytes)
    }

    /// M, the number of colours. The board need not use them all.
    pub fn colours(&self) -> usize {
        self.colours
    }
}

struct Text;

impl Format for Text {
    type Input = Input;

    fn read<S: Source>(&self, source: &mut S) -> Result<Input, S::Error> {
        let [size, colours] = source.header([SIZE, COLOURS])?.map(|number| number as usize);
        Ok(Input { size, colours, cells: source.board(&board_limits(size, colours), 0)? })
    }
}

impl crate::Input for Input {
    fn parse(bytes: &[u8]) -> Result<Parsed<Input>, ParseError> {
        text::parse(&Text, bytes)
    }

    fn size(&self) -> usize {
        self.size
    }

    fn cells(&self) -> &[i8] {
        &self.cells
    }

    fn check_judge_limits(&self) -> Result<(), JudgeLimit> {
        check_judge_size(self.size, JUDGE_MAX_SIZE)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::board(self.size, self.colours, &self.cells))
    }
}
