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

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use wide::{i16x8, i32x8, u8x16, u16x8, u32x8, u64x2, u64x4};

use super::board::{Board, Columns};
use super::plane::Plane;
use super::rank::Rank;
use super::simd::Simd;
use super::word::Word;

const SIDE: usize = 8;
/// How many columns lie left of the seed, and how many rows below it.
const BEFORE: usize = 3;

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
    /// The group of the seed at row `y` of column `x`, unless it touches the border.
    #[inline(always)]
    pub fn fill<W: Word>(
        open: &Plane<W>,
        rainbows: Option<&Plane<W>>,
        x: usize,
        y: usize,
    ) -> Option<(Rank, Window)> {
        let rainbows = match rainbows {
            Some(rainbows) => cut(rainbows, x, y),
            None => i16x8::ZERO,
        };
        // The group grows in the low lane. The high lane only carries the rainbows along.
        let open: u64x2 = cast(u8x16::narrow_i16x8(cut(open, x, y), rainbows));
        let mut grown = u64x2::splat(SEED.to_le());
        for _ in 0..USUAL_STEPS {
            grown = grow(grown, open);
        }
        while grow(grown, open).to_array()[0] != grown.to_array()[0] {
            grown = grow(grown, open);
        }
        let (cells, rainbows) = (grown.to_array()[0].to_le(), open.to_array()[1].to_le());
        if cells & BORDER != 0 {
            return None;
        }

        let (column, depth) = anchor(cells & !rainbows);
        let (row, column) = (64 + BEFORE + depth - SIDE - y, x + column - BEFORE);
        let rank = Rank::new(cells.count_ones(), (cells & rainbows).count_ones(), row, column);
        Some((rank, Window { cells, place: 64 * x + y }))
    }

    /// Whether it holds no group, as the default does.
    pub fn is_empty(self) -> bool {
        self.cells == 0
    }

    /// Takes the group off the board, and gives the columns inside the border.
    #[inline(always)]
    pub fn remove<S: Simd>(self, simd: S, board: &mut Board<S::Word>) -> Columns {
        let (x, y) = (self.place / 64 % 64, self.place % 64);
        let inside = Columns { first: x.wrapping_sub(BEFORE - 1), count: SIDE - 2 };
        let bytes = u8x16::new(u128::from(self.cells >> SIDE).to_le_bytes());
        let widened = i32x8::from_u16x8(u16x8::from_u8x16_low(bytes));
        let mut columns = [S::Word::default(); SIDE];
        for (column, cells) in columns.iter_mut().zip(widened.to_array()) {
            *column = S::Word::truncate(cells as u64);
        }
        let (up, down) = shifts::<S::Word>(y);
        for offset in simd.cover(inside.count) {
            let cells = simd.load(&columns[offset..]) << down >> up;
            board.remove(simd, inside.first.wrapping_add(offset), cells);
        }
        inside
    }
}

/// How far up and then down a column moves, to leave the eight rows around row `y`.
#[inline(always)]
fn shifts<W: Word>(y: usize) -> (u32, u32) {
    let up = (W::BITS + BEFORE - SIDE).saturating_sub(y);
    (up as u32, (y + up - BEFORE) as u32)
}

/// The columns of the window around row `y` of column `x`.
#[inline(always)]
fn cut<W: Word>(plane: &Plane<W>, x: usize, y: usize) -> i16x8 {
    let (up, down) = shifts::<W>(y);
    let columns = cast_slice(&plane.columns(x.wrapping_sub(BEFORE))[..SIDE]);
    i16x8::from_i32x8_saturate(if W::BITS == 32 {
        cast(pod_read_unaligned::<u32x8>(columns) << up >> down)
    } else {
        let [left, right]: [u64x4; 2] = pod_read_unaligned(columns);
        let columns: [u64; SIDE] = cast([left << up >> down, right << up >> down]);
        i32x8::new(std::array::from_fn(|x| columns[x] as i32))
    })
}

#[inline(always)]
fn grow(cells: u64x2, open: u64x2) -> u64x2 {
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
    use crate::school::flood::flood;

    /// What a window gives up on is flooded, and a game seldom ranks one fill against the other.
    #[test]
    fn a_window_ranks_a_group_as_the_flood_does_unless_it_touches_the_border() {
        fn check<W: Word>(rng: &mut rand_pcg::Pcg64) {
            let (mut open, mut rainbows) = (Plane::<W>::default(), Plane::default());
            for x in 0..W::BITS {
                // A ring in the corner, whose far side is reached both ways at once.
                let ring = [0b111, 0b101, 0b111, 0].get(x);
                open.set(x, ring.map_or(rng.random(), |&ring| ring + (rng.random::<u64>() << 4)));
                rainbows.set(x, open.get(x) & rng.random::<u64>() & rng.random::<u64>());
            }
            let cells = (0..W::BITS).flat_map(|x| ones(open.get(x)).map(move |y| (x, y)));
            for (x, y) in cells {
                let (rank, group) = flood(&mut open.clone(), &rainbows, x, y);
                let is_inside = |seed: usize, cell: usize| seed <= cell + 2 && cell <= seed + 3;
                let fits = (0..W::BITS).all(|column| {
                    ones(group.get(column)).all(|row| is_inside(x, column) && is_inside(y, row))
                });
                let filled = Window::fill(&open, Some(&rainbows), x, y);
                assert_eq!(filled.map(|(rank, _)| rank), fits.then_some(rank), "{x} {y}");
            }
        }
        let rng = &mut rand_pcg::Pcg64::seed_from_u64(1);
        check::<u32>(rng);
        check::<u64>(rng);
    }
}
