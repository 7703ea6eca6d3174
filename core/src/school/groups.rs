//! The best group: fills from the seeds of each tier, until a group reaches the tier.

use std::hint::select_unpredictable;

use super::bands::{Bands, Layout};
use super::board::Board;
use super::flood::Floods;
use super::plane::Plane;
use super::rank::Rank;
use super::seeds::{Seeds, TIERS};
use super::simd::Simd;
use super::window::Window;

pub enum Group<'a> {
    Small(Window),
    Large(&'a Plane),
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    bands: Bands,
    seeds: Seeds,
    floods: Floods,
    /// The best group, if no window holds it.
    flooded: Plane,
}

impl Search {
    /// The size and the cells of the best group.
    #[inline(always)]
    pub fn best_group<S: Simd, const BANDS: usize>(
        &mut self,
        simd: S,
        board: &Board,
    ) -> Option<(u64, Group<'_>)> {
        let Search { bands, seeds, floods, flooded } = self;
        let (mut best_rank, mut best) = (Rank::default(), Window::default());
        let mut has_flooded = false;
        bands.stack::<S, BANDS>(simd, board);
        let highest = seeds.sow::<S, BANDS>(simd, board.size, &bands.open);
        for (tier, &size) in (highest..).zip(&TIERS[highest..]) {
            for (column, bit) in seeds.pick::<S, BANDS>(simd, board.size, tier) {
                let seed = Layout::<BANDS>::cell(column, bit);
                if let Some(window) = Window::fill(bands.open_around(simd, column, bit), seed) {
                    if u64::from(window.size()) >= best_rank.size() {
                        let rank = window.rank(bands.rainbows_around::<S, BANDS>(simd, seed));
                        best = select_unpredictable(rank > best_rank, window, best);
                        best_rank = best_rank.max(rank);
                    }
                    continue;
                }
                if !has_flooded {
                    floods.open(simd, board);
                    has_flooded = true;
                }
                let (rank, group) = floods.take_group(seed);
                if rank > best_rank {
                    (best_rank, best, *flooded) = (rank, Window::default(), group);
                }
            }
            if best_rank.size() >= size {
                let group =
                    if best.is_empty() { Group::Large(flooded) } else { Group::Small(best) };
                return Some((best_rank.size(), group));
            }
        }
        None
    }
}
