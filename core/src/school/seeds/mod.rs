//! Where large groups can be, told from neighbour counts alone, so that few need a fill.
//!
//! Take the cells open to one colour, and call a cell a *link* if it has two or more open
//! neighbours. Every group of a given size or more holds a seed of that tier:
//!
//! ```text
//! tier   a seed is                        for example
//!  2     a cell with a neighbour          o S
//!  3     a link                           o S o
//!                                                          o
//!  4     a link beside a link, or a       o S L o        o S o
//!        cell with three neighbours
//!                                                          o            o
//!  5     a link between links, a cell     o L S L o      o S L o      o S o
//!        with three neighbours beside                                   o
//!        a link, or one with four
//! ```
//!
//! A seed may also lie in a smaller group, or among rainbows alone. The fill tells.

use super::bands::{Layout, MAX_COLUMNS, OWN_BITS, WidePlane};
use super::simd::{Bits, Simd};

/// The sizes that have seeds, largest first.
pub const TIERS: [u64; 4] = [5, 4, 3, 2];

#[derive(Clone, Debug, Default)]
pub struct Seeds {
    /// The seeds of each of the [`TIERS`].
    tiers: [WidePlane; 4],
    /// The seeds that are yet to be taken.
    waiting: WidePlane,
}

/// The cells that are set in at least one, two, three and all four of the words.
#[inline(always)]
fn at_least<V: Bits>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let (one_of_ab, both_ab, one_of_cd, both_cd) = (a | b, a & b, c | d, c & d);
    let (one_of_each, a_pair) = (one_of_ab & one_of_cd, both_ab | both_cd);
    [one_of_ab | one_of_cd, one_of_each | a_pair, one_of_each & a_pair, both_ab & both_cd]
}

impl Seeds {
    /// Finds the seeds of all tiers, given the [bands](super::bands) of `open` cells. Gives the highest tier that
    /// has any, or the last.
    #[inline(always)]
    pub fn sow<S: Simd, const BANDS: usize>(
        &mut self,
        simd: S,
        size: usize,
        open: &WidePlane,
    ) -> usize {
        for x in Layout::<BANDS>::cover(simd, size) {
            for band in 0..BANDS {
                let x = band * Layout::<BANDS>::WIDTH + x;
                let (cells, counts) = (open.load(simd, x), at_least(open.neighbours(simd, x)));
                for (tier, count) in self.tiers.iter_mut().rev().zip(counts) {
                    tier.store(simd, x, cells & count);
                }
            }
        }

        // The two highest tiers lack the seeds that depend on the links beside them.
        let mut any = [simd.zero(); 3];
        let [five, four, links, _] = &mut self.tiers;
        for x in Layout::<BANDS>::cover(simd, size) {
            for band in 0..BANDS {
                let x = band * Layout::<BANDS>::WIDTH + x;
                let [one_link, two_links, ..] = at_least(links.neighbours(simd, x));
                let (cross, fork, links) =
                    (five.load(simd, x), four.load(simd, x), links.load(simd, x));
                let seeds = [cross | fork & one_link | links & two_links, fork | links & one_link];
                five.store(simd, x, seeds[0]);
                four.store(simd, x, seeds[1]);
                any = [any[0] | seeds[0], any[1] | seeds[1], any[2] | links];
            }
        }
        let mut empty_tiers = 0;
        for seeds in any {
            empty_tiers += usize::from(simd.occupied(seeds) == 0);
        }
        empty_tiers
    }

    /// The seeds of `tier`, but for those above or to the right of another. That leaves little more
    /// than one in each group.
    #[inline(always)]
    pub fn pick<S: Simd, const BANDS: usize>(
        &mut self,
        simd: S,
        size: usize,
        tier: usize,
    ) -> Picked<'_, BANDS> {
        let (seeds, mut columns) = (&self.tiers[tier], [0; MAX_COLUMNS / 64]);
        for x in Layout::<BANDS>::cover(simd, size) {
            for band in 0..BANDS {
                let first = band * Layout::<BANDS>::WIDTH;
                let [below, left, ..] = seeds.neighbours(simd, first + x);
                let seeds = seeds.load(simd, first + x) & !(below | left) & simd.splat(OWN_BITS);
                self.waiting.store(simd, first + x, seeds);
                columns[first / 64] += u64::from(simd.occupied(seeds)) << (first % 64 + x);
            }
        }
        let used = &columns[..Layout::<BANDS>::COLUMNS / 64];
        let words = used.iter().rfold(0, |words, &mask| 2 * words + u32::from(mask != 0));
        Picked { words, columns, cells: &mut self.waiting }
    }
}

/// Gives the column and the bit of each seed. One loop over them all is one mispredicted
/// branch, where three nested loops would be many.
pub struct Picked<'a, const BANDS: usize> {
    /// A bit for each word of `columns` that is not 0, and there for each column that has seeds.
    words: u32,
    columns: [u64; MAX_COLUMNS / 64],
    cells: &'a mut WidePlane,
}

impl<const BANDS: usize> Iterator for Picked<'_, BANDS> {
    type Item = (usize, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.words == 0 {
            return None;
        }
        let is_one_word = Layout::<BANDS>::COLUMNS == 64;
        let word = if is_one_word { 0 } else { self.words.trailing_zeros() as usize };
        let columns = self.columns[word];
        let x = 64 * word + columns.trailing_zeros() as usize % 64;
        let cells = self.cells.get(x);

        // Subtracting 1 and masking clears the lowest bit. Subtracting 0 clears none.
        let other_cells = cells & (cells - 1);
        let other_columns = columns & (columns - u64::from(other_cells == 0));
        self.cells.set(x, other_cells);
        self.columns[word] = other_columns;
        self.words &= self.words - u32::from(other_columns == 0);
        Some((x, cells.trailing_zeros() as usize % 64))
    }
}

#[cfg(test)]
mod tests;
