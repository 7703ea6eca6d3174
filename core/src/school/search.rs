//! The best group: fills from the seeds of each size, largest first, until a group has that size.

use super::board::{Board, Plane, RAINBOW_CODE, with_code};
use super::fill::{Rank, Window, flood};
use super::seeds::{SIZES, Seeds};
use super::simd::{Simd, Word};
use super::{MAX_COLOURS, Rules};

pub enum Group<'a, W: Word> {
    Small(Window),
    Large(&'a Plane<W>),
}

/// The planes that a search works in.
#[derive(Clone, Debug, Default)]
pub struct Search<W: Word> {
    rainbows: Plane<W>,
    /// For each colour, its blocks and the rainbows.
    open: [Plane<W>; MAX_COLOURS],
    seeds: Seeds<W>,
    /// The best group that no window holds.
    flooded: Plane<W>,
}

impl<W: Word> Search<W> {
    /// The size and the cells of the best group.
    #[inline(always)]
    pub fn best_group<S: Simd<W>>(
        &mut self,
        simd: S,
        board: &Board<W>,
        rules: Rules,
    ) -> Option<(u32, Group<'_, W>)> {
        let mut any_rainbow = simd.zero();
        for x in simd.cover(board.size) {
            let planes = board.load(simd, x);
            let rainbows = with_code(planes, RAINBOW_CODE);
            for (open, colour) in self.open.iter_mut().zip(1..) {
                open.store(simd, x, with_code(planes, colour) | rainbows);
            }
            self.rainbows.store(simd, x, rainbows);
            any_rainbow = any_rainbow | rainbows;
        }
        match simd.occupied(any_rainbow) {
            0 => self.best_in::<S, 1>(simd, board, rules),
            _ => self.best_in::<S, MAX_COLOURS>(simd, board, rules),
        }
    }

    #[inline(always)]
    fn best_in<S: Simd<W>, const LAYERS: usize>(
        &mut self,
        simd: S,
        board: &Board<W>,
        rules: Rules,
    ) -> Option<(u32, Group<'_, W>)> {
        let (mut best, mut best_flood) = (Rank::default(), Rank::default());
        let mut small = Window::default();
        let first = self.seeds.find::<S, LAYERS>(simd, board, &self.open);
        for (rung, &size) in (first..).zip(&SIZES[first..]) {
            for (layer, x, y) in self.seeds.pick::<S, LAYERS>(simd, board.size, rung) {
                let colour = if LAYERS == 1 { board.code_at(x, y) - 1 } else { layer };
                let open = &mut self.open[colour];
                if let Some((rank, window)) = Window::fill(rules, open, &self.rainbows, x, y) {
                    (best, small) = if rank > best { (rank, window) } else { (best, small) };
                } else if let (rank, group) = flood(rules, open, &self.rainbows, x, y)
                    && rank > best
                {
                    (best, best_flood, self.flooded) = (rank, rank, group);
                }
            }
            if best.size() >= size {
                let large = (best == best_flood).then_some(Group::Large(&self.flooded));
                return Some((best.size(), large.unwrap_or(Group::Small(small))));
            }
        }
        None
    }
}
