//! The fill for a group of any size. It takes whole stretches of a column at once, and then visits
//! the columns that they touch:
//!
//! ```text
//! . o .        . 1 .        . 1 .
//! o o o        o 1 o        2 1 3
//! . S .   ->   . 1 .   ->   . 1 .
//! o o .        o 1 .        2 1 .
//! ```
//!
//! What it takes is no longer open, so the other seeds of the group find nothing.

use std::hint::select_unpredictable;

use super::MAX_COLOURS;
use super::bands::Cell;
use super::board::{Board, RAINBOW_CODE, with_code};
use super::plane::Plane;
use super::rank::Rank;
use super::simd::Simd;

#[derive(Clone, Debug, Default)]
pub struct Floods {
    /// For each colour, its blocks and the rainbows.
    open: [Plane; MAX_COLOURS],
    rainbows: Plane,
}

impl Floods {
    /// Opens all cells of `board`. Most moves need no flood, and are spared this.
    #[inline(always)]
    pub fn open<S: Simd>(&mut self, simd: S, board: &Board) {
        for x in simd.cover(board.size) {
            let planes = board.load(simd, x);
            let rainbows = with_code(planes, RAINBOW_CODE);
            for (open, colour) in self.open.iter_mut().zip(1..) {
                open.store(simd, x, with_code(planes, colour) | rainbows);
            }
            self.rainbows.store(simd, x, rainbows);
        }
    }

    /// Takes the group of the seed out of the open cells.
    #[inline(always)]
    pub fn take_group(&mut self, Cell { colour, mut x, y }: Cell) -> (Rank, Plane) {
        let (open, rainbows) = (&mut self.open[colour], &self.rainbows);
        let mut group: Plane = Plane::default();
        let (mut size, mut rainbow_count, mut anchor) = (0, 0, usize::MAX);
        let (mut starts, mut to_visit) = (open.get(x) & 1 << y, 1_u64 << x);
        loop {
            let cells = stretches(open.get(x), starts);
            open.set(x, open.get(x) ^ cells);
            group.set(x, group.get(x) + cells);

            size += cells.count_ones();
            rainbow_count += (cells & rainbows.get(x)).count_ones();
            anchor = anchor.min(64 * (cells & !rainbows.get(x)).leading_zeros() as usize + x);

            let here = to_visit & to_visit.wrapping_neg();
            let left = select_unpredictable(cells & open.get(x.wrapping_sub(1)) == 0, 0, here >> 1);
            let right = select_unpredictable(cells & open.get(x + 1) == 0, 0, here << 1);
            to_visit = (to_visit - here + left) | right;
            if to_visit == 0 {
                return (Rank::new(size, rainbow_count, anchor / 64, anchor % 64), group);
            }
            x = to_visit.trailing_zeros() as usize;
            starts = (group.get(x.wrapping_sub(1)) | group.get(x + 1)) & open.get(x);
        }
    }
}

/// The stretches of `open` that hold a bit of `starts`.
#[inline(always)]
fn stretches(open: u64, starts: u64) -> u64 {
    // A carry runs up any distance. Down, two steps are nearly always enough.
    let mut cells = open & !open.wrapping_add(starts) | two_steps_down(open, starts);
    while cells | cells >> 1 & open != cells {
        cells = two_steps_down(open, cells);
    }
    cells
}

/// Both steps start from `cells`, so that neither waits for the other.
#[inline(always)]
fn two_steps_down(open: u64, cells: u64) -> u64 {
    cells | cells >> 1 & open | cells >> 2 & (open & open >> 1)
}

#[cfg(test)]
mod tests {
    /// A fill that falls short is mended by the next step, so no game can tell.
    #[test]
    fn two_steps_go_down_two_open_cells() {
        assert_eq!(super::two_steps_down(0b1111_1011, 0b1100_1000), 0b1111_1000);
    }
}
