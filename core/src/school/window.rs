//! The fill for small groups, which are nearly all. The 8 by 8 cells around a seed make one word, a
//! byte for each column, and four shifts grow the group by a step in all directions:
//!
//! ```text
//! + + + + + + + +        + + + + + + + +
//! + . . . . . . +        + . . . . . . +
//! + o . . o . . +        + o . . 3 . . +
//! + . . . o o . +        + . . . 2 3 . +
//! + . o S o . . +   ->   + . 1 S 1 . . +
//! + . . o . . . +        + . . 1 . . . +
//! + . . . . o . +        + . . . . o . +
//! + + + + + + + +        + + + + + + + +
//! ```
//!
//! A group that touches the border may go on outside, and is left to the [flood](super::flood). So
//! it does not matter that a shift there spills into the next column.

use super::bands::Cell;
use super::board::{Board, Columns};
use super::rank::Rank;
use super::simd::Simd;

pub const SIDE: usize = 8;
/// How many columns lie left of the seed, and how many rows below it.
pub const BEFORE: usize = 3;

/// A step too many costs less than a mispredicted branch.
const USUAL_STEPS: usize = 4;

const SEED: u64 = 1 << (SIDE * BEFORE + BEFORE);
const TOP_ROW: u64 = 0x8080_8080_8080_8080;
const BORDER: u64 = 0xff81_8181_8181_81ff;

/// A small group.
#[derive(Clone, Copy, Default)]
pub struct Window {
    cells: u64,
    /// The seed's column times 64, plus its row.
    place: usize,
}

impl Window {
    /// The group of the seed among the `open` cells around it, unless it touches the border.
    #[inline(always)]
    pub fn fill(open: u64, seed: Cell) -> Option<Window> {
        let mut cells = SEED;
        for _ in 0..USUAL_STEPS {
            cells = grow(cells, open);
        }
        while grow(cells, open) != cells {
            cells = grow(cells, open);
        }
        (cells & BORDER == 0).then_some(Window { cells, place: 64 * seed.x + seed.y })
    }

    #[inline(always)]
    pub fn size(self) -> u32 {
        self.cells.count_ones()
    }

    /// Given the `rainbows` around the seed.
    #[inline(always)]
    pub fn rank(self, rainbows: u64) -> Rank {
        let (x, y) = self.seed();
        let (column, depth) = anchor(self.cells & !rainbows);
        let (row, column) = (64 + BEFORE + depth - SIDE - y, x + column - BEFORE);
        Rank::new(self.size(), (self.cells & rainbows).count_ones(), row, column)
    }

    #[inline(always)]
    fn seed(self) -> (usize, usize) {
        (self.place / 64 % 64, self.place % 64)
    }

    /// Whether it holds no group, as the default does.
    pub fn is_empty(self) -> bool {
        self.cells == 0
    }

    /// Takes the group off the board, and gives the columns inside the border.
    #[inline(always)]
    pub fn remove<S: Simd>(self, simd: S, board: &mut Board) -> Columns {
        let (x, y) = self.seed();
        let inside = Columns { first: x.wrapping_sub(BEFORE - 1), count: SIDE - 2 };
        let mut columns = [0; SIDE];
        for (column, byte) in columns.iter_mut().zip((self.cells >> SIDE).to_le_bytes()) {
            *column = u64::from(byte);
        }
        let (up, down) = (y.saturating_sub(BEFORE) as u32, BEFORE.saturating_sub(y) as u32);
        for offset in simd.cover(inside.count) {
            let cells = simd.load(&columns[offset..]) << up >> down;
            board.remove(simd, inside.first.wrapping_add(offset), cells);
        }
        inside
    }
}

#[inline(always)]
fn grow(cells: u64, open: u64) -> u64 {
    (cells | cells << 1 | cells >> 1 | cells << 8 | cells >> 8) & open
}

/// The column of the highest, then leftmost cell, and how many rows lie above it.
#[inline(always)]
fn anchor(cells: u64) -> (usize, usize) {
    let mut rows = cells;
    for half in [32, 16, 8] {
        rows |= rows << half;
    }
    let depth = rows.leading_zeros();
    ((cells.wrapping_shl(depth) & TOP_ROW).trailing_zeros() as usize / SIDE, depth as usize)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::bits::ones;
    use crate::school::bands::{Bands, Layout, MAX_COLUMNS, OWN_BITS};
    use crate::school::flood::Floods;
    use crate::school::simd::Portable;

    /// What a window gives up on is flooded, and a game seldom ranks one fill against the other.
    #[test]
    fn a_window_ranks_a_group_as_the_flood_does_unless_it_touches_the_border() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let mut cells = [(); 64 * 64].map(|()| [-1, -1, 0, 1, 1, 2][rng.random_range(0..6)]);
        // A ring in the corner, whose far side is reached both ways at once.
        for (y, row) in [[1, 1, 1, -1], [1, -1, 1, -1], [1, 1, 1, -1], [-1; 4]].iter().enumerate() {
            cells[64 * y..][..4].copy_from_slice(row);
        }
        let (board, mut bands, mut floods) =
            (Board::new(64, &cells), Bands::default(), Floods::default());
        bands.stack::<_, 6>(Portable, &board);
        floods.open(Portable, &board);
        for column in 0..MAX_COLUMNS {
            for bit in ones(bands.open.get(column) & OWN_BITS) {
                let seed = Layout::<6>::cell(column, bit);
                let (rank, group) = floods.clone().take_group(seed);
                let is_inside = |seed: usize, cell: usize| seed <= cell + 2 && cell <= seed + 3;
                let fits = (0..64).all(|x| {
                    ones(group.get(x)).all(|y| is_inside(seed.x, x) && is_inside(seed.y, y))
                });
                let window = Window::fill(bands.open_around(Portable, column, bit), seed);
                let rainbows = bands.rainbows_around::<_, 6>(Portable, seed);
                assert_eq!(
                    window.map(|window| window.rank(rainbows)),
                    fits.then_some(rank),
                    "{seed:?}"
                );
            }
        }
    }
}
