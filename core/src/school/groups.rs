//! The best group: flood fills from the seeds of each tier, until a group reaches the tier.
//!
//! A fill takes whole stretches of a column at once, and then visits the columns that they touch:
//!
//! ```text
//! . o .        . 1 .        . 1 .
//! o o o        o 1 o        2 1 3
//! . S .   ->   . 1 .   ->   . 1 .
//! o o .        o 1 .        2 1 .
//! ```
//!
//! What it takes is no longer open, so no group is filled twice.

use std::hint::select_unpredictable;

use super::MAX_COLOURS;
use super::board::{Board, Plane};
use super::seeds::{Seeds, TIERS};
use super::word::Word;
use crate::cpu::Cpu;

/// The greatest rank wins. From the top, 16 bits each: size, rainbows, anchor row, anchor column.
type Rank = u64;

const SIZE_SHIFT: u32 = 48;

#[derive(Clone, Debug)]
pub struct Search<W> {
    seeds: Seeds<W>,
    /// One holds the best group so far, while the other is filled.
    groups: [Plane<W>; 2],
}

impl<W: Word> Search<W> {
    pub const EMPTY: Search<W> = Search { seeds: Seeds::EMPTY, groups: [Plane::EMPTY; 2] };

    /// The size and the cells of the best group.
    #[inline(always)]
    pub fn best_group<const WIDTH: usize>(
        &mut self,
        board: &Board<W>,
        cpu: Cpu,
    ) -> Option<(u64, &Plane<W>)> {
        let has_rainbows = self.seeds.open_cells::<WIDTH>(board);
        if !has_rainbows {
            self.seeds.sow_all_colours::<WIDTH>(board);
            self.best_in_layers::<WIDTH, 1>(board, cpu)
        } else {
            self.seeds.sow_each_colour::<WIDTH>();
            self.best_in_layers::<WIDTH, MAX_COLOURS>(board, cpu)
        }
    }

    #[inline(always)]
    fn best_in_layers<const WIDTH: usize, const LAYERS: usize>(
        &mut self,
        board: &Board<W>,
        cpu: Cpu,
    ) -> Option<(u64, &Plane<W>)> {
        let Seeds { rainbows, open, layers } = &mut self.seeds;
        let (mut best_rank, mut spare) = (0, 0);
        for (tier, size) in TIERS.into_iter().enumerate() {
            // One loop over the seeds of all layers is one mispredicted branch, and not five.
            let (mut columns, mut seeded_layers) = ([0; LAYERS], 0);
            for layer in (0..LAYERS).rev() {
                columns[layer] = layers[layer][tier].occupied_columns::<WIDTH>(cpu);
                seeded_layers = 2 * seeded_layers + u32::from(columns[layer] != 0);
            }
            while seeded_layers != 0 {
                let layer = seeded_layers.trailing_zeros() as usize;
                let (seeds, seed_columns) = (&mut layers[layer][tier], &mut columns[layer]);
                let x = seed_columns.trailing_zeros() as usize;
                let y = seeds[x].into().trailing_zeros() as usize;
                let (open, rainbows) = match LAYERS {
                    1 => (&mut open[board.code_at(x, y) - 1], None),
                    _ => (&mut open[layer], Some(&*rainbows)),
                };
                let group = &mut self.groups[spare];
                group.clear::<WIDTH>();
                let rank = Flood { open, rainbows, seeds, seed_columns, group }.fill(x);
                seeded_layers &= seeded_layers - u32::from(columns[layer] == 0);
                spare ^= usize::from(rank > best_rank);
                best_rank = best_rank.max(rank);
            }
            if best_rank >> SIZE_SHIFT >= size {
                return Some((best_rank >> SIZE_SHIFT, &self.groups[spare ^ 1]));
            }
        }
        None
    }
}

/// Moves cells from `open` to `group`, and strikes them off the seeds.
struct Flood<'a, W> {
    open: &'a mut Plane<W>,
    rainbows: Option<&'a Plane<W>>,
    seeds: &'a mut Plane<W>,
    /// A bit for each column that has seeds.
    seed_columns: &'a mut u64,
    group: &'a mut Plane<W>,
}

impl<W: Word> Flood<'_, W> {
    /// Fills from the lowest seed of column `x`. Gives the rank, or 0 if no block has a colour.
    #[inline(always)]
    fn fill(self, mut x: usize) -> Rank {
        /// Rows count as leading zeros, of which an empty column has 64.
        const NO_ANCHOR: u64 = 64 << 16;
        let Flood { open, rainbows, seeds, seed_columns, group } = self;
        let (mut counts, mut anchor) = (0, NO_ANCHOR);
        let seed = W::truncate(lowest_bit(seeds[x].into()));
        seeds[x] = seeds[x] ^ seed;
        // A fill from a higher tier may have taken the seed.
        let mut starts = seed & open[x];
        let mut to_visit = lowest_bit(*seed_columns);
        loop {
            let cells = stretches(open[x], starts);
            open[x] = open[x] ^ cells;
            seeds[x] = seeds[x] & !cells;
            group[x] = group[x] | cells;

            let here = lowest_bit(to_visit);
            let left =
                select_unpredictable(cells & open[x.wrapping_sub(1)] == W::ZERO, 0, here >> 1);
            let right = select_unpredictable(cells & open[x + 1] == W::ZERO, 0, here << 1);
            to_visit = (to_visit - here + left) | right;
            *seed_columns &= !select_unpredictable(seeds[x] == W::ZERO, here, 0);

            let rainbows = match rainbows {
                Some(rainbows) => cells & rainbows[x],
                None => W::ZERO,
            };
            counts += u64::from((cells.into().count_ones() << 16) + rainbows.into().count_ones());
            let row = (cells ^ rainbows).into().leading_zeros();
            anchor = anchor.min((u64::from(row) << 16) + x as u64);

            if to_visit == 0 {
                return if anchor < NO_ANCHOR { (counts << 32) + anchor } else { 0 };
            }
            x = to_visit.trailing_zeros() as usize;
            starts = (group[x.wrapping_sub(1)] | group[x + 1]) & open[x];
        }
    }
}

#[inline(always)]
fn lowest_bit(word: u64) -> u64 {
    word & word.wrapping_neg()
}

/// The stretches of `open` that hold a bit of `starts`.
#[inline(always)]
fn stretches<W: Word>(open: W, starts: W) -> W {
    // A carry runs up any distance. Down, two steps are nearly always enough.
    let mut cells = open & !open.wrapping_add(starts) | two_steps_down(open, starts);
    while cells | cells >> 1 & open != cells {
        cells = two_steps_down(open, cells);
    }
    cells
}

/// Both steps start from `cells`, so that neither waits for the other.
#[inline(always)]
fn two_steps_down<W: Word>(open: W, cells: W) -> W {
    cells | cells >> 1 & open | cells >> 2 & (open & open >> 1)
}

#[cfg(test)]
mod tests {
    /// A fill that falls short is mended by the next step, so no game can tell.
    #[test]
    fn two_steps_go_down_two_open_cells() {
        assert_eq!(super::two_steps_down(0b1111_1011_u32, 0b1100_1000), 0b1111_1000);
    }
}
