//! From one cell to its group, in two ways: a [`Window`] for small groups, which are nearly all,
//! and a [`flood`] for any.

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use wide::{i16x8, i32x8, u8x16, u16x8, u32x8, u64x2, u64x4};

use super::Rules;
use super::board::Plane;
use super::simd::Word;

/// The order of groups, as one number: the greatest wins, and the default is below every group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    /// The anchor's `row` counts from the top of a column of 64. Rainbows alone are no group.
    #[inline(always)]
    fn new(rules: Rules, size: u32, rainbows: u32, row: usize, column: usize) -> Rank {
        let keys = u64::from(size << 16 | rainbows) << 32 | (row << 16 | column) as u64;
        let reversed = match rules {
            Rules::School => 0,
            // The rainbows and the column.
            Rules::Bomb => 0x0000_ffff_0000_ffff,
        };
        Rank(if size == rainbows { 0 } else { keys ^ reversed })
    }

    #[inline(always)]
    pub fn size(self) -> u32 {
        (self.0 >> 48) as u32
    }
}

/// A group within the 8 by 8 cells around its seed. Those make one word, a byte for each column,
/// and four shifts grow the group by a step in all directions:
///
/// ```text
/// + + + + + + + +        + + + + + + + +
/// + . . . . . . +        + . . . . . . +
/// + o . . o . . +        + o . . 3 . . +
/// + . . . o o . +        + . . . 2 3 . +
/// + . o S o . . +   ->   + . 1 S 1 . . +
/// + . . o . . . +        + . . 1 . . . +
/// + . . . . o . +        + . . . . o . +
/// + + + + + + + +        + + + + + + + +
/// ```
///
/// A group that touches the border may go on outside, and is left to the flood. So it does not
/// matter that a shift there spills into the next column.
#[derive(Clone, Copy, Default)]
pub struct Window {
    cells: u64,
    /// The seed's column and row.
    x: usize,
    y: usize,
}

/// How many columns lie left of the seed, and how many rows below it.
const BEFORE: usize = 3;
const SEED: u64 = 1 << (8 * BEFORE + BEFORE);
const TOP_ROW: u64 = 0x8080_8080_8080_8080;
const BORDER: u64 = 0xff81_8181_8181_81ff;

impl Window {
    /// How many columns lie inside the border.
    pub const WIDTH: usize = 6;

    /// The group of the `open` cell at row `y` of column `x`, unless it touches the border.
    #[inline(always)]
    pub fn fill<W: Word>(
        rules: Rules,
        open: &Plane<W>,
        rainbows: &Plane<W>,
        x: usize,
        y: usize,
    ) -> Option<(Rank, Window)> {
        // The open cells are the first word of this vector, and the rainbows ride along.
        let both: u64x2 = cast(u8x16::narrow_i16x8(cut(open, x, y), cut(rainbows, x, y)));
        let grow = |seen: u64x2| (seen | seen << 1 | seen >> 1 | seen << 8 | seen >> 8) & both;
        // A step too many costs less than a mispredicted branch.
        let mut grown = grow(grow(grow(grow(u64x2::splat(SEED.to_le())))));
        while grow(grown).to_array()[0] != grown.to_array()[0] {
            grown = grow(grown);
        }
        let (cells, rainbows) = (grown.to_array()[0].to_le(), both.to_array()[1].to_le());
        if cells & BORDER != 0 {
            return None;
        }

        // All columns laid over each other tell how far down the anchor is.
        let coloured = cells & !rainbows;
        let rows = [32, 16, 8].iter().fold(coloured, |rows, by| rows | rows << by);
        let depth = match rules {
            Rules::School => rows.leading_zeros(),
            Rules::Bomb => (rows >> 56).trailing_zeros() ^ 7,
        };
        let column = (coloured.wrapping_shl(depth) & TOP_ROW).trailing_zeros() as usize / 8;
        let (row, column) = (64 - 8 + BEFORE + depth as usize - y, x + column - BEFORE);
        let (size, rainbows) = (cells.count_ones(), (cells & rainbows).count_ones());
        Some((Rank::new(rules, size, rainbows, row, column), Window { cells, x, y }))
    }

    /// The first column inside the border, and the group's cells in the columns from there on.
    #[inline(always)]
    pub fn columns<W: Word>(self) -> (usize, [W; 8]) {
        let bytes = u8x16::new(u128::from(self.cells >> 8).to_le_bytes());
        let bytes = i32x8::from_u16x8(u16x8::from_u8x16_low(bytes)).to_array();
        let (up, down) = (self.y.saturating_sub(BEFORE), BEFORE.saturating_sub(self.y));
        let mut columns = [W::default(); 8];
        for (column, byte) in columns.iter_mut().zip(bytes) {
            *column = W::truncate(byte as u64) << up >> down;
        }
        (self.x.wrapping_sub(BEFORE - 1), columns)
    }
}

/// The eight cells around row `y` in each of the eight columns around `x`.
#[inline(always)]
fn cut<W: Word>(plane: &Plane<W>, x: usize, y: usize) -> i16x8 {
    // Shifting up drops the rows above the window, and shifting down those below it.
    let up = (W::BITS + BEFORE - 8).saturating_sub(y);
    let (up, down) = (up as u32, (y + up - BEFORE) as u32);
    let columns = cast_slice(&plane.columns(x.wrapping_sub(BEFORE))[..8]);
    i16x8::from_i32x8_saturate(if W::BITS == 32 {
        cast(pod_read_unaligned::<u32x8>(columns) << up >> down)
    } else {
        let [left, right]: [u64x4; 2] = pod_read_unaligned(columns);
        let columns: [u64; 8] = cast([left << up >> down, right << up >> down]);
        i32x8::new(std::array::from_fn(|x| columns[x] as i32))
    })
}

/// Takes the group of the cell at row `y` of column `x` out of `open`, so that its other seeds find
/// nothing. It takes whole stretches of a column at once, then visits the columns that they touch:
///
/// ```text
/// . o .        . 1 .        . 1 .
/// o o o        o 1 o        2 1 3
/// . S .   ->   . 1 .   ->   . 1 .
/// o o .        o 1 .        2 1 .
/// ```
#[inline(always)]
pub fn flood<W: Word>(
    rules: Rules,
    open: &mut Plane<W>,
    rainbows: &Plane<W>,
    mut x: usize,
    y: usize,
) -> (Rank, Plane<W>) {
    let mut group = Plane::default();
    let (mut size, mut rainbow_count, mut anchor) = (0, 0, usize::MAX);
    let (mut starts, mut to_visit) = (open.get(x) & 1 << y, 1_u64 << x);
    loop {
        let cells = stretches(open.get(x), starts);
        open.set(x, open.get(x) & !cells);
        group.set(x, group.get(x) | cells);

        size += cells.count_ones();
        rainbow_count += (cells & rainbows.get(x)).count_ones();
        let coloured = cells & !rainbows.get(x);
        let from_edge = match rules {
            Rules::School => coloured.leading_zeros(),
            Rules::Bomb => coloured.trailing_zeros(),
        };
        anchor = anchor.min(64 * from_edge as usize + x);

        let left = u64::from(cells & open.get(x.wrapping_sub(1)) != 0) << x >> 1;
        let right = u64::from(cells & open.get(x + 1) != 0) << x << 1;
        to_visit = to_visit & !(1 << x) | left | right;
        if to_visit == 0 {
            let row = if rules == Rules::Bomb { (anchor / 64) ^ 63 } else { anchor / 64 };
            return (Rank::new(rules, size, rainbow_count, row, anchor % 64), group);
        }
        x = to_visit.trailing_zeros() as usize;
        starts = (group.get(x.wrapping_sub(1)) | group.get(x + 1)) & open.get(x);
    }
}

/// The stretches of `open` that hold a bit of `starts`.
#[inline(always)]
fn stretches(open: u64, starts: u64) -> u64 {
    // A carry runs up any distance. Down takes a step for each cell.
    let mut cells = open & !open.wrapping_add(starts) | starts;
    while cells >> 1 & open & !cells != 0 {
        cells |= cells >> 1 & open;
    }
    cells
}
