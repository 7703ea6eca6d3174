//! Where large groups can be, told from neighbour counts alone, so that few need a fill.
//!
//! Two neighbours are *joined* if one group holds both, and a *link* is joined on two sides or
//! more. Every group of a given size or more holds a *seed* of that size:
//!
//! ```text
//! size   a seed is                        for example
//!  2     a joined cell                    o S
//!  3     a link                           o S o
//!                                                          o
//!  4     a link joined to a link, or      o S L o        o S o
//!        a cell joined on three sides
//!                                                          o            o
//!  5     a link between links, a cell     o L S L o      o S L o      o S o
//!        joined on three sides and to                                   o
//!        a link, or one joined on four
//! ```
//!
//! A seed may also lie in a smaller group, or among rainbows alone. The fill tells.
//!
//! A rainbow joins every colour, so each colour has a layer of seeds. Once the rainbows are gone,
//! one layer serves all: neighbours are joined if their codes are equal.

use super::MAX_COLOURS;
use super::board::{BLACK_CODE, Board, EMPTY_CODE, Plane, with_code};
use super::simd::{Simd, Vector, Word};

/// The sizes that have seeds, largest first.
pub const SIZES: [u32; 4] = [5, 4, 3, 2];
/// Where among them the seeds are the links.
const LINKS: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Seeds<W: Word> {
    /// In each layer, the seeds of each of the [`SIZES`].
    layers: [[Plane<W>; 4]; MAX_COLOURS],
    /// With one layer, the cells that are joined on each side.
    joined: [Plane<W>; 4],
    /// In each layer, the seeds that are yet to be taken.
    waiting: [Plane<W>; MAX_COLOURS],
}

impl<W: Word> Seeds<W> {
    /// Finds all seeds, given each colour's `open` cells. Gives how many of the [`SIZES`] have none,
    /// the last aside.
    #[inline(always)]
    pub fn find<S: Simd<W>, const LAYERS: usize>(
        &mut self,
        simd: S,
        board: &Board<W>,
        open: &[Plane<W>],
    ) -> usize {
        for x in simd.cover(board.size) {
            for (layer, open) in open[..LAYERS].iter().enumerate() {
                let (cells, sides) = match LAYERS {
                    1 => self.join_equals(simd, board, x),
                    _ => (open.load(simd, x), open.neighbours(simd, x)),
                };
                for (seeds, count) in self.layers[layer].iter_mut().rev().zip(at_least(sides)) {
                    seeds.store(simd, x, cells & count);
                }
            }
        }

        // The two largest sizes still lack the seeds that depend on the links beside them.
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
        let mut without_seeds = 0;
        for seeds in any {
            without_seeds += usize::from(simd.occupied(seeds) == 0);
        }
        without_seeds
    }

    /// The coloured cells of the columns from `x` on, and those with an equal one on each side.
    #[inline(always)]
    fn join_equals<S: Simd<W>>(
        &mut self,
        simd: S,
        board: &Board<W>,
        x: usize,
    ) -> (S::Vector, [S::Vector; 4]) {
        let planes = board.load(simd, x);
        let coloured = !with_code(planes, EMPTY_CODE) & !with_code(planes, BLACK_CODE);
        let mut sides = [coloured; 4];
        for (plane, here) in board.planes.iter().zip(planes) {
            for (side, neighbour) in sides.iter_mut().zip(plane.neighbours(simd, x)) {
                *side = *side & !(here ^ neighbour);
            }
        }
        for (joined, side) in self.joined.iter_mut().zip(sides) {
            joined.store(simd, x, side);
        }
        (coloured, sides)
    }

    /// For each side, the cells that are joined there to a seed of `SIZES[rung]`.
    #[inline(always)]
    fn beside<S: Simd<W>, const LAYERS: usize>(
        &self,
        simd: S,
        layer: usize,
        rung: usize,
        x: usize,
    ) -> [S::Vector; 4] {
        let mut sides = self.layers[layer][rung].neighbours(simd, x);
        if LAYERS == 1 {
            for (side, joined) in sides.iter_mut().zip(&self.joined) {
                *side = *side & joined.load(simd, x);
            }
        }
        sides
    }

    /// The layer, column and row of each seed of `SIZES[rung]`, but for those above or to the right
    /// of another. That leaves little more than one in each group.
    #[inline(always)]
    pub fn pick<S: Simd<W>, const LAYERS: usize>(
        &mut self,
        simd: S,
        size: usize,
        rung: usize,
    ) -> impl Iterator<Item = (usize, usize, usize)> {
        let mut columns = [0; LAYERS];
        for x in simd.cover(size) {
            for (layer, columns) in columns.iter_mut().enumerate() {
                let [below, left, ..] = self.beside::<S, LAYERS>(simd, layer, rung, x);
                let seeds = self.layers[layer][rung].load(simd, x) & !(below | left);
                self.waiting[layer].store(simd, x, seeds);
                *columns |= u64::from(simd.occupied(seeds)) << x;
            }
        }
        let mut layer = 0;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while *columns.get(layer)? == 0 {
                    layer += 1;
                }
                let x = columns[layer].trailing_zeros() as usize % W::BITS;
                let cells = self.waiting[layer].get(x);
                // Subtracting 1 and masking clears the lowest bit, and subtracting 0 clears none.
                // That spares a branch for each column, which could not be predicted.
                let others = cells & (cells - 1);
                self.waiting[layer].set(x, others);
                columns[layer] &= columns[layer] - u64::from(others == 0);
                Some((layer, x, cells.trailing_zeros() as usize % W::BITS))
            },
        )
    }
}

/// The cells that are set in at least one, two, three and all four of the words.
#[inline(always)]
fn at_least<V: Vector>([a, b, c, d]: [V; 4]) -> [V; 4] {
    let (one_of_ab, both_ab, one_of_cd, both_cd) = (a | b, a & b, c | d, c & d);
    let (one_of_each, a_pair) = (one_of_ab & one_of_cd, both_ab | both_cd);
    [one_of_ab | one_of_cd, one_of_each | a_pair, one_of_each & a_pair, both_ab & both_cd]
}
