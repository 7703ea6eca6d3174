//! One bit for each cell: a word for each column, with bit 0 on the floor.

use super::MAX_SIZE;
use super::simd::Simd;

/// Empty columns on each side: as many as keep the others aligned.
pub const MARGIN: usize = 8;

/// Columns up to [`MARGIN`] outside the board can be read, and stay empty. Those on the left have
/// the numbers that wrapping subtraction gives.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Plane<const WORDS: usize = { MAX_SIZE + 2 * MARGIN }>([u64; WORDS]);

impl<const WORDS: usize> Default for Plane<WORDS> {
    #[inline(always)]
    fn default() -> Self {
        Plane([0; WORDS])
    }
}

impl<const WORDS: usize> Plane<WORDS> {
    /// The columns from `x` on.
    #[inline(always)]
    pub fn columns(&self, x: usize) -> &[u64] {
        &self.0[x.wrapping_add(MARGIN)..]
    }

    #[inline(always)]
    pub fn columns_mut(&mut self, x: usize) -> &mut [u64] {
        &mut self.0[x.wrapping_add(MARGIN)..]
    }

    #[inline(always)]
    pub fn get(&self, x: usize) -> u64 {
        self.0[x.wrapping_add(MARGIN)]
    }

    #[inline(always)]
    pub fn set(&mut self, x: usize, cells: u64) {
        self.0[x + MARGIN] = cells;
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, x: usize) -> S::Vector {
        simd.load(self.columns(x))
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, simd: S, x: usize, cells: S::Vector) {
        simd.store(self.columns_mut(x), cells);
    }

    /// The cells whose neighbour below, to the left, above and to the right is set.
    #[inline(always)]
    pub fn neighbours<S: Simd>(&self, simd: S, x: usize) -> [S::Vector; 4] {
        let here = self.load(simd, x);
        [here << 1, self.load(simd, x.wrapping_sub(1)), here >> 1, self.load(simd, x + 1)]
    }
}
