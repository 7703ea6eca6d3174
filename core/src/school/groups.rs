//! The best group: fills from the seeds of each tier, until a group reaches the tier.

use std::hint::select_unpredictable;

use super::MAX_COLOURS;
use super::board::{Board, RAINBOW_CODE, with_code};
use super::flood::flood;
use super::plane::Plane;
use super::rank::Rank;
use super::seeds::{Seeds, TIERS};
use super::simd::Simd;
use super::window::Window;
use super::word::Word;

pub enum Group<'a, W> {
    Small(Window),
    Large(&'a Plane<W>),
}

#[derive(Clone, Debug, Default)]
pub struct Search<W: Word> {
    rainbows: Plane<W>,
    /// For each colour, its blocks and the rainbows.
    open: [Plane<W>; MAX_COLOURS],
    seeds: Seeds<W>,
    /// The best group, if no window holds it.
    flooded: Plane<W>,
}

impl<W: Word> Search<W> {
    /// The size and the cells of the best group.
    #[inline(always)]
    pub fn best_group<S: Simd<Word = W>>(
        &mut self,
        simd: S,
        board: &Board<W>,
    ) -> Option<(u64, Group<'_, W>)> {
        if self.find_open_cells(simd, board) {
            self.best_in_layers::<S, MAX_COLOURS>(simd, board)
        } else {
            self.best_in_layers::<S, 1>(simd, board)
        }
    }

    /// Tells whether any is a rainbow.
    #[inline(always)]
    fn find_open_cells<S: Simd<Word = W>>(&mut self, simd: S, board: &Board<W>) -> bool {
        let mut any = simd.zero();
        for x in simd.cover(board.size) {
            let planes = board.load(simd, x);
            let rainbows = with_code(planes, RAINBOW_CODE);
            for (open, colour) in self.open.iter_mut().zip(1..) {
                open.store(simd, x, with_code(planes, colour) | rainbows);
            }
            self.rainbows.store(simd, x, rainbows);
            any = any | rainbows;
        }
        simd.occupied(any) != 0
    }

    #[inline(always)]
    fn best_in_layers<S: Simd<Word = W>, const LAYERS: usize>(
        &mut self,
        simd: S,
        board: &Board<W>,
    ) -> Option<(u64, Group<'_, W>)> {
        let (mut best_rank, mut best) = (Rank::default(), Window::default());
        let highest = self.seeds.sow::<S, LAYERS>(simd, board, &self.open);
        for (tier, &size) in (highest..).zip(&TIERS[highest..]) {
            for (layer, x, y) in self.seeds.pick::<S, LAYERS>(simd, board.size, tier) {
                let (open, rainbows) = match LAYERS {
                    1 => (&mut self.open[board.code_at(x, y) - 1], None),
                    _ => (&mut self.open[layer], Some(&self.rainbows)),
                };
                if let Some((rank, window)) = Window::fill(open, rainbows, x, y) {
                    best = select_unpredictable(rank > best_rank, window, best);
                    best_rank = best_rank.max(rank);
                } else if let (rank, group) = flood(open, &self.rainbows, x, y)
                    && rank > best_rank
                {
                    (best_rank, best, self.flooded) = (rank, Window::default(), group);
                }
            }
            if best_rank.size() >= size {
                let group =
                    if best.is_empty() { Group::Large(&self.flooded) } else { Group::Small(best) };
                return Some((best_rank.size(), group));
            }
        }
        None
    }
}
