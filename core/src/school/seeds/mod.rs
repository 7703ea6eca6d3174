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
//!
//! A rainbow is open to all colours, so each colour has a layer of seeds. Without rainbows one
//! layer serves all: a neighbour counts if it has the same code.

use super::MAX_COLOURS;
use super::board::{BLACK_CODE, Board, EMPTY_CODE, with_code};
use super::plane::Plane;
use super::simd::{Bits, Simd};
use super::word::Word;

/// The sizes that have seeds, largest first.
pub const TIERS: [u64; 4] = [5, 4, 3, 2];

/// The tier whose seeds are the links.
const LINKS: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Seeds<W: Word> {
    /// The seeds of each of the [`TIERS`].
    layers: [[Plane<W>; 4]; MAX_COLOURS],
    /// With one layer: the cells whose neighbour on each side has their colour.
    alike: [Plane<W>; 4],
    /// The seeds of each layer that are yet to be taken.
    waiting: [Plane<W>; MAX_COLOURS],
}

/// The cells that are set in at least one, two, three and all four of the words.
#[inline(always)]
fn at_least<V: Bits>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let (one_of_ab, both_ab, one_of_cd, both_cd) = (a | b, a & b, c | d, c & d);
    let (one_of_each, a_pair) = (one_of_ab & one_of_cd, both_ab | both_cd);
    [one_of_ab | one_of_cd, one_of_each | a_pair, one_of_each & a_pair, both_ab & both_cd]
}

impl<W: Word> Seeds<W> {
    /// Finds the seeds of all tiers, given each colour's `open` cells. Gives the highest tier that
    /// has any, or the last.
    #[inline(always)]
    pub fn sow<S: Simd<Word = W>, const LAYERS: usize>(
        &mut self,
        simd: S,
        board: &Board<W>,
        open: &[Plane<W>; MAX_COLOURS],
    ) -> usize {
        for x in simd.cover(board.size) {
            for (layer, open) in open[..LAYERS].iter().enumerate() {
                let (cells, neighbours) = match LAYERS {
                    1 => self.find_alike(simd, board, x),
                    _ => (open.load(simd, x), open.neighbours(simd, x)),
                };
                for (tier, count) in self.layers[layer].iter_mut().rev().zip(at_least(neighbours)) {
                    tier.store(simd, x, cells & count);
                }
            }
        }

        // The two highest tiers lack the seeds that depend on the links beside them.
        let mut any = [simd.zero(); 3];
        for x in simd.cover(board.size) {
            for layer in 0..LAYERS {
                let [one_link, two_links, ..] =
                    at_least(self.beside::<S, LAYERS>(simd, layer, LINKS, x));
                let [five, four, links, _] = &mut self.layers[layer];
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

    /// The coloured cells of the columns from `x` on, and those with a like neighbour on each side.
    #[inline(always)]
    fn find_alike<S: Simd<Word = W>>(
        &mut self,
        simd: S,
        board: &Board<W>,
        x: usize,
    ) -> (S::Vector, [S::Vector; 4]) {
        let planes = board.load(simd, x);
        let coloured = !with_code(planes, EMPTY_CODE) & !with_code(planes, BLACK_CODE);
        let mut alike = [coloured; 4];
        for (plane, here) in board.planes.iter().zip(planes) {
            for (alike, neighbour) in alike.iter_mut().zip(plane.neighbours(simd, x)) {
                *alike = *alike & !(here ^ neighbour);
            }
        }
        for (plane, alike) in self.alike.iter_mut().zip(alike) {
            plane.store(simd, x, alike);
        }
        (coloured, alike)
    }

    /// For each side, the cells whose neighbour there is a seed of `tier` for their colour.
    #[inline(always)]
    fn beside<S: Simd<Word = W>, const LAYERS: usize>(
        &self,
        simd: S,
        layer: usize,
        tier: usize,
        x: usize,
    ) -> [S::Vector; 4] {
        let mut sides = self.layers[layer][tier].neighbours(simd, x);
        if LAYERS == 1 {
            for (side, alike) in sides.iter_mut().zip(&self.alike) {
                *side = *side & alike.load(simd, x);
            }
        }
        sides
    }

    /// The seeds of `tier`, but for those above or to the right of another. That leaves little more
    /// than one in each group.
    #[inline(always)]
    pub fn pick<S: Simd<Word = W>, const LAYERS: usize>(
        &mut self,
        simd: S,
        size: usize,
        tier: usize,
    ) -> Picked<'_, W, LAYERS> {
        let mut columns = [0; LAYERS];
        for x in simd.cover(size) {
            for (layer, columns) in columns.iter_mut().enumerate() {
                let [below, left, ..] = self.beside::<S, LAYERS>(simd, layer, tier, x);
                let seeds = self.layers[layer][tier].load(simd, x) & !(below | left);
                self.waiting[layer].store(simd, x, seeds);
                *columns += u64::from(simd.occupied(seeds)) << x;
            }
        }
        let layers = columns.iter().rfold(0, |layers, &mask| 2 * layers + u32::from(mask != 0));
        Picked { layers, columns, cells: &mut self.waiting }
    }
}

/// Gives the layer, the column and the row of each seed. One loop over them all is one mispredicted
/// branch, where three nested loops would be many.
pub struct Picked<'a, W, const LAYERS: usize> {
    /// A bit for each layer that has seeds, and for each column that has.
    layers: u32,
    columns: [u64; LAYERS],
    cells: &'a mut [Plane<W>; MAX_COLOURS],
}

impl<W: Word, const LAYERS: usize> Iterator for Picked<'_, W, LAYERS> {
    type Item = (usize, usize, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.layers == 0 {
            return None;
        }
        let layer = if LAYERS == 1 { 0 } else { self.layers.trailing_zeros() as usize };
        let columns = self.columns[layer];
        let x = columns.trailing_zeros() as usize % W::BITS;
        let cells = self.cells[layer].get(x);

        // Subtracting 1 and masking clears the lowest bit. Subtracting 0 clears none.
        let other_cells = cells & (cells - 1);
        let other_columns = columns & (columns - u64::from(other_cells == 0));
        self.cells[layer].set(x, other_cells);
        self.columns[layer] = other_columns;
        self.layers &= self.layers - u32::from(other_columns == 0);
        Some((layer, x, cells.trailing_zeros() as usize % W::BITS))
    }
}

#[cfg(test)]
mod tests;
