//! The board as three bit planes: a word for each column, with bit 0 on the floor.
//!
//! A cell's three bits spell its code. Empty is 0, so holes need no care when blocks move.
//!
//! ```text
//! column, floor first    2  empty  rainbow  black  5
//! code                   2    0       6       7    5
//! plane 0                0    0       0       1    1
//! plane 1                1    0       1       1    0
//! plane 2                0    0       1       1    1
//! ```
//!
//! Each kernel is a plain loop over `WIDTH` columns, N rounded up. The count is a constant and the
//! body has no branch, so the compiler turns it into the vectors of either back end.

use std::ops::{Index, IndexMut};

use super::word::Word;
use super::{BLACK, EMPTY, MAX_SIZE, RAINBOW};
use crate::cpu::Cpu;

/// The cell that each code stands for.
const CELLS: [i8; 8] = [EMPTY, 1, 2, 3, 4, 5, RAINBOW, BLACK];
pub const EMPTY_CODE: usize = 0;
pub const RAINBOW_CODE: usize = 6;
pub const BLACK_CODE: usize = 7;

/// Empty columns on each side: as many as keep the others aligned.
const MARGIN: usize = 8;

/// One bit for each cell. Columns -1 and N can be indexed, and stay empty.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Plane<W>([W; MAX_SIZE + 2 * MARGIN]);

impl<W: Word> Plane<W> {
    pub const EMPTY: Plane<W> = Plane([W::ZERO; MAX_SIZE + 2 * MARGIN]);

    #[inline(always)]
    pub fn clear<const WIDTH: usize>(&mut self) {
        self.0[MARGIN..][..WIDTH].fill(W::ZERO);
    }

    /// A bit for each column that is not empty.
    #[inline(always)]
    pub fn occupied_columns<const WIDTH: usize>(&self, cpu: Cpu) -> u64 {
        // Not inlined, because it vectorizes only on its own.
        #[inline(never)]
        fn portable<W: Word, const WIDTH: usize>(columns: &[W]) -> u64 {
            let mut occupied = W::ZERO;
            for (x, &cells) in columns[..WIDTH].iter().enumerate() {
                occupied = occupied | W::truncate(u64::from(cells != W::ZERO)) << x;
            }
            occupied.into()
        }
        match cpu {
            Cpu::Portable => portable::<W, WIDTH>(&self.0[MARGIN..]),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(avx2) => super::avx2::occupied_columns(avx2, &self.0[MARGIN..]),
        }
    }

    /// The cells whose neighbour below, above, to the left and to the right is set.
    #[inline(always)]
    pub fn neighbours(&self, x: usize) -> [W; 4] {
        [self[x] << 1, self[x] >> 1, self[x.wrapping_sub(1)], self[x + 1]]
    }
}

impl<W> Index<usize> for Plane<W> {
    type Output = W;

    #[inline(always)]
    fn index(&self, x: usize) -> &W {
        &self.0[x.wrapping_add(MARGIN)]
    }
}

impl<W> IndexMut<usize> for Plane<W> {
    #[inline(always)]
    fn index_mut(&mut self, x: usize) -> &mut W {
        &mut self.0[x.wrapping_add(MARGIN)]
    }
}

#[derive(Clone, Debug)]
pub struct Board<W> {
    pub size: usize,
    pub planes: [Plane<W>; 3],
}

impl<W: Word> Board<W> {
    pub fn new(size: usize, cells: &[i8]) -> Board<W> {
        let mut planes = [Plane::EMPTY; 3];
        for y in 0..size {
            let row = &cells[y * size..][..size];
            for (bit, plane) in planes.iter_mut().enumerate() {
                for (column, &cell) in plane.0[MARGIN..].iter_mut().zip(row) {
                    // In three bits, black is 7 already.
                    let code = if cell == RAINBOW { RAINBOW_CODE as u64 } else { cell as u64 };
                    *column = *column << 1 | W::truncate(code) >> bit & W::truncate(1);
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
        let bit = |plane: usize| (self.planes[plane][x].into() >> y & 1) as usize;
        bit(0) + 2 * bit(1) + 4 * bit(2)
    }

    /// The cells of column `x` that hold `code`.
    #[inline(always)]
    pub fn with_code(&self, x: usize, code: usize) -> W {
        let mut cells = !W::ZERO;
        for (bit, plane) in self.planes.iter().enumerate() {
            cells = cells & if code >> bit & 1 == 1 { plane[x] } else { !plane[x] };
        }
        cells
    }

    #[inline(always)]
    pub fn remove<const WIDTH: usize>(&mut self, cells: &Plane<W>) {
        for plane in &mut self.planes {
            for x in 0..WIDTH {
                plane[x] = plane[x] & !cells[x];
            }
        }
    }
}
