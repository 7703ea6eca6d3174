//! The board as three bit planes, whose bits spell the code of each cell. Empty is 0, so holes need
//! no care when blocks move.
//!
//! ```text
//! column, floor first    2  empty  rainbow  black  5
//! code                   2    0       6       7    5
//! plane 0                0    0       0       1    1
//! plane 1                1    0       1       1    0
//! plane 2                0    0       1       1    1
//! ```

use super::plane::Plane;
use super::simd::{Bits, Simd};
use super::{BLACK, EMPTY, RAINBOW};

/// The cell that each code stands for.
const CELLS: [i8; 8] = [EMPTY, 1, 2, 3, 4, 5, RAINBOW, BLACK];
pub const EMPTY_CODE: usize = 0;
pub const RAINBOW_CODE: usize = 6;
pub const BLACK_CODE: usize = 7;

/// Columns side by side. The first may lie in the left margin of a [`Plane`].
#[derive(Clone, Copy)]
pub struct Columns {
    pub first: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub size: usize,
    pub planes: [Plane; 3],
}

impl Board {
    #[inline(always)]
    pub fn new(size: usize, cells: &[i8]) -> Board {
        let mut planes = [Plane::default(); 3];
        for y in 0..size {
            let row = &cells[y * size..][..size];
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, &cell) in plane.columns_mut(0).iter_mut().zip(row) {
                    // In three bits, black is 7 already.
                    let code = if cell == RAINBOW { RAINBOW_CODE as u64 } else { cell as u64 };
                    *column = 2 * *column + (code >> bit & 1);
                }
            }
        }
        Board { size, planes }
    }

    pub fn cells(&self) -> Vec<i8> {
        let mut cells = Vec::with_capacity(self.size * self.size);
        for y in (0..self.size).rev() {
            cells.extend((0..self.size).map(|x| CELLS[self.code_at(x, y)]));
        }
        cells
    }

    #[inline(always)]
    pub fn code_at(&self, x: usize, y: usize) -> usize {
        let [a, b, c] = &self.planes;
        ((a.get(x) >> y & 1) + 2 * (b.get(x) >> y & 1) + 4 * (c.get(x) >> y & 1)) as usize
    }

    /// The three planes of the columns from `x` on.
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, x: usize) -> [S::Vector; 3] {
        let [a, b, c] = &self.planes;
        [a.load(simd, x), b.load(simd, x), c.load(simd, x)]
    }

    /// Empties the `cells` of the columns from `x` on.
    #[inline(always)]
    pub fn remove<S: Simd>(&mut self, simd: S, x: usize, cells: S::Vector) {
        for plane in &mut self.planes {
            plane.store(simd, x, plane.load(simd, x) & !cells);
        }
    }
}

/// The cells that hold `code`.
#[inline(always)]
pub fn with_code<V: Bits>(mut planes: [V; 3], code: usize) -> V {
    for (bit, plane) in planes.iter_mut().enumerate() {
        if code >> bit & 1 == 0 {
            *plane = !*plane;
        }
    }
    planes[0] & planes[1] & planes[2]
}
