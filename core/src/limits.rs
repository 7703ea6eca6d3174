//! The values that each number may take, shared by the constructors and the parser.

use std::ops::RangeInclusive;

use crate::{Expected, Field, InputError, JudgeLimit};

/// The values that one number may take.
#[derive(Clone, Copy)]
pub struct Limit {
    field: Field,
    min: i64,
    max: i64,
}

impl Limit {
    pub const fn new(field: Field, min: i64, max: i64) -> Limit {
        Limit { field, min, max }
    }

    pub fn allows(self, value: i64) -> bool {
        (self.min..=self.max).contains(&value) && (self.field != Field::OddSize || value % 2 == 1)
    }

    pub fn check(self, value: impl TryInto<i64>) -> Result<(), InputError> {
        let Limit { field, min, max } = self;
        let value = value.try_into().unwrap_or(i64::MAX);
        self.allows(value).then_some(()).ok_or(InputError::OutOfRange { field, value, min, max })
    }

    pub fn expected(self) -> Expected {
        let Limit { field, min, max } = self;
        Expected::Number { field, min, max }
    }
}

/// The values that the cells of a board may take.
pub struct BoardLimits {
    pub size: usize,
    pub cells: RangeInclusive<i8>,
    /// The index of the cell that must be 0, if there is one.
    pub shark: Option<usize>,
}

impl BoardLimits {
    pub fn cell(&self, index: usize) -> Limit {
        if self.shark == Some(index) {
            return Limit::new(Field::Shark, 0, 0);
        }
        let (row, column) = row_and_column(self.size, index);
        let (&min, &max) = (self.cells.start(), self.cells.end());
        Limit::new(Field::Cell { row, column }, min.into(), max.into())
    }

    /// Judges all cells without a branch for each, so that the loop vectorizes.
    pub fn allows(&self, cells: &[i8]) -> bool {
        let (&min, &max) = (self.cells.start(), self.cells.end());
        let highest = cells.iter().fold(0, |high, cell| high.max(cell.wrapping_sub(min) as u8));
        highest <= max.abs_diff(min) && self.shark.is_none_or(|index| cells[index] == 0)
    }

    pub fn check(&self, cells: &[i8]) -> Result<(), InputError> {
        let expected = self.size * self.size;
        if cells.len() != expected {
            return Err(InputError::CellCount { expected, found: cells.len() });
        }
        if self.allows(cells) {
            return Ok(());
        }
        cells.iter().enumerate().try_for_each(|(index, &cell)| self.cell(index).check(cell))
    }
}

/// Where a cell lies, counted from 1.
pub fn row_and_column(size: usize, index: usize) -> (usize, usize) {
    (index / size + 1, index % size + 1)
}

pub fn check_judge_size(size: usize, max: usize) -> Result<(), JudgeLimit> {
    if size > max { Err(JudgeLimit::Size { size, max }) } else { Ok(()) }
}
