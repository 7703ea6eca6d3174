//! The flat board as bits. A cell has a code of three bits, and each bit of the code lies in a
//! *plane* of its own: a word for each column, with bit 0 on the floor.
//!
//! ```text
//! column, floor first    2  empty  rainbow  black  5
//! code                   2    0       6       7    5
//! plane 0                0    0       0       1    1
//! plane 1                1    0       1       1    0
//! plane 2                0    0       1       1    1
//! ```
//!
//! Empty is 0, so holes need no care when blocks move.

use bytemuck::Zeroable;

use super::simd::{Simd, Vector, Word};
use super::{BLACK, EMPTY, RAINBOW};

/// The cell that each code stands for.
const CELLS: [i8; 8] = [EMPTY, 1, 2, 3, 4, 5, RAINBOW, BLACK];
pub const EMPTY_CODE: usize = 0;
pub const RAINBOW_CODE: usize = 6;
pub const BLACK_CODE: usize = 7;

/// Empty columns on each side of a plane, so that looking past its edge needs no check. Those on
/// the left have the numbers that wrapping subtraction gives.
const MARGIN: usize = 8;

/// One bit for each cell.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Plane<W: Word>(W::Columns);

impl<W: Word> Default for Plane<W> {
    #[inline(always)]
    fn default() -> Plane<W> {
        Plane(Zeroable::zeroed())
    }
}

impl<W: Word> Plane<W> {
    /// The columns from `x` on.
    #[inline(always)]
    pub fn columns(&self, x: usize) -> &[W] {
        &self.0.as_ref()[x.wrapping_add(MARGIN)..]
    }

    #[inline(always)]
    pub fn columns_mut(&mut self, x: usize) -> &mut [W] {
        &mut self.0.as_mut()[x.wrapping_add(MARGIN)..]
    }

    #[inline(always)]
    pub fn get(&self, x: usize) -> u64 {
        self.columns(x)[0].into()
    }

    #[inline(always)]
    pub fn set(&mut self, x: usize, cells: u64) {
        self.columns_mut(x)[0] = W::truncate(cells);
    }

    #[inline(always)]
    pub fn load<S: Simd<W>>(&self, simd: S, x: usize) -> S::Vector {
        simd.load(self.columns(x))
    }

    #[inline(always)]
    pub fn store<S: Simd<W>>(&mut self, simd: S, x: usize, cells: S::Vector) {
        simd.store(self.columns_mut(x), cells);
    }

    /// The cells whose neighbour below, to the left, above and to the right is set.
    #[inline(always)]
    pub fn neighbours<S: Simd<W>>(&self, simd: S, x: usize) -> [S::Vector; 4] {
        let here = self.load(simd, x);
        [here << 1, self.load(simd, x.wrapping_sub(1)), here >> 1, self.load(simd, x + 1)]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Board<W: Word> {
    pub size: usize,
    pub planes: [Plane<W>; 3],
}

impl<W: Word> Board<W> {
    /// The board of `cells`, given row by row from the top.
    #[inline(always)]
    pub fn new(size: usize, cells: &[i8]) -> Board<W> {
        let mut planes = [Plane::<W>::default(); 3];
        for row in cells.chunks_exact(size) {
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, &cell) in plane.columns_mut(0).iter_mut().zip(row) {
                    // In three bits, black is 7 already.
                    let code = if cell == RAINBOW { RAINBOW_CODE as u64 } else { cell as u64 };
                    *column = W::truncate((*column).into() << 1 | code >> bit & 1);
                }
            }
        }
        Board { size, planes }
    }

    pub fn cells(&self) -> Vec<i8> {
        let mut cells = vec![EMPTY; self.size * self.size];
        for x in 0..self.size {
            let [mut a, mut b, mut c] = self.planes.each_ref().map(|plane| plane.get(x));
            let mut index = cells.len() + x;
            while a | b | c != 0 {
                index -= self.size;
                cells[index] = CELLS[(a & 1 | (b & 1) << 1 | (c & 1) << 2) as usize];
                (a, b, c) = (a >> 1, b >> 1, c >> 1);
            }
        }
        cells
    }

    #[inline(always)]
    pub fn code_at(&self, x: usize, y: usize) -> usize {
        let [a, b, c] = &self.planes;
        (a.get(x) >> y & 1 | (b.get(x) >> y & 1) << 1 | (c.get(x) >> y & 1) << 2) as usize
    }

    /// The three planes of the columns from `x` on.
    #[inline(always)]
    pub fn load<S: Simd<W>>(&self, simd: S, x: usize) -> [S::Vector; 3] {
        let [a, b, c] = &self.planes;
        [a.load(simd, x), b.load(simd, x), c.load(simd, x)]
    }

    #[inline(always)]
    pub fn store<S: Simd<W>>(&mut self, simd: S, x: usize, planes: [S::Vector; 3]) {
        for (plane, cells) in self.planes.iter_mut().zip(planes) {
            plane.store(simd, x, cells);
        }
    }

    /// Takes `cells` out of `count` columns from `first` on.
    #[inline(always)]
    pub fn remove<S: Simd<W>>(&mut self, simd: S, (first, count): (usize, usize), cells: &[W]) {
        for offset in simd.cover(count) {
            let (x, kept) = (first.wrapping_add(offset), !simd.load(&cells[offset..]));
            let [a, b, c] = self.load(simd, x);
            self.store(simd, x, [a & kept, b & kept, c & kept]);
        }
    }
}

/// The cells that hold `code`.
#[inline(always)]
pub fn with_code<V: Vector>(mut planes: [V; 3], code: usize) -> V {
    for (bit, plane) in planes.iter_mut().enumerate() {
        if code >> bit & 1 == 0 {
            *plane = !*plane;
        }
    }
    planes[0] & planes[1] & planes[2]
}
