//! The cells open to each colour: its blocks and the rainbows. A word for each colour would be part
//! empty, so the five copies of a column are stacked, with gaps, and cut into as few words as hold
//! them. The words of one cut make a *band*:
//!
//! ```text
//! stack, floor first      1111111 2222222 3333333 4444444 5555555
//! band 0               ...1111111 2222222 33333
//! band 1                                  3333333 4444444 5555555...
//! ```
//!
//! Bands overlap, so that each cell has one of its own, which holds the whole
//! [window](super::window) around it. They lie side by side in one wide plane.

use super::board::{Board, RAINBOW_CODE, with_code};
use super::plane::{MARGIN, Plane};
use super::simd::Simd;
use super::window::{BEFORE, SIDE};
use super::{MAX_COLOURS, MAX_SIZE};

/// How many bits of a band are its own, and which.
const OWN: usize = 64 - (SIDE - 1);
pub const OWN_BITS: u64 = ((1 << OWN) - 1) << BEFORE;

pub const MAX_COLUMNS: usize = Layout::<{ bands_for(MAX_SIZE) }>::COLUMNS;
pub type WidePlane = Plane<{ MAX_COLUMNS + 2 * MARGIN }>;

/// How many bands hold a board.
#[inline(always)]
pub const fn bands_for(size: usize) -> usize {
    (MAX_COLOURS * (size + 1) - 1).div_ceil(OWN)
}

/// Where cells lie in so many bands.
pub struct Layout<const BANDS: usize>;

/// A cell that is open to a colour. Colours count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub colour: usize,
    pub x: usize,
    pub y: usize,
}

impl<const BANDS: usize> Layout<BANDS> {
    /// From one colour's floor to the next.
    const HEIGHT: usize = (OWN * BANDS + 1) / MAX_COLOURS;
    /// From one band's first column to the next. No window reaches across the gap.
    pub const WIDTH: usize = (Self::HEIGHT + SIDE / 2).next_power_of_two();
    pub const COLUMNS: usize = BANDS * Self::WIDTH;

    /// Where the vectors start that cover the columns of a band.
    #[inline(always)]
    pub fn cover<S: Simd>(simd: S, size: usize) -> impl Iterator<Item = usize> {
        simd.cover(size.min(Self::HEIGHT))
    }

    /// The cell at one of the [`OWN_BITS`].
    #[inline(always)]
    pub fn cell(column: usize, bit: usize) -> Cell {
        let (band, x) = (column / Self::WIDTH, column % Self::WIDTH);
        let level = OWN * band + bit - BEFORE;
        // The compiler's own division is slower, as it must suit any number.
        let colour = (level * (1_usize << 16).div_ceil(Self::HEIGHT)) >> 16;
        let y = level - colour * Self::HEIGHT;
        Cell { colour, x: x % MAX_SIZE, y: y % MAX_SIZE }
    }

    /// What falls into `band` of the `cells` of `colour`.
    #[inline(always)]
    fn part<S: Simd>(simd: S, cells: S::Vector, colour: usize, band: usize) -> S::Vector {
        match (BEFORE + colour * Self::HEIGHT) as i32 - (OWN * band) as i32 {
            up @ 0..64 => cells << up as u32,
            up @ -63..0 if up > -(Self::HEIGHT as i32) => cells >> -up as u32,
            _ => simd.zero(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Bands {
    pub open: WidePlane,
    /// The rainbows, in the first colour's place.
    rainbows: [Plane; 2],
}

impl Bands {
    #[inline(always)]
    pub fn stack<S: Simd, const BANDS: usize>(&mut self, simd: S, board: &Board) {
        for x in Layout::<BANDS>::cover(simd, board.size) {
            let planes = board.load(simd, x);
            let rainbows = with_code(planes, RAINBOW_CODE);
            for band in 0..BANDS {
                let mut word = simd.zero();
                for colour in 0..MAX_COLOURS {
                    let cells = with_code(planes, colour + 1) | rainbows;
                    word = word | Layout::<BANDS>::part(simd, cells, colour, band);
                }
                self.open.store(simd, band * Layout::<BANDS>::WIDTH + x, word);
            }
            for band in 0..Layout::<BANDS>::HEIGHT.div_ceil(OWN) {
                self.rainbows[band].store(simd, x, Layout::<BANDS>::part(simd, rainbows, 0, band));
            }
        }
    }

    /// The open cells in the window around one of the [`OWN_BITS`].
    #[inline(always)]
    pub fn open_around<S: Simd>(&self, simd: S, column: usize, bit: usize) -> u64 {
        simd.cut_bytes(self.open.columns(column.wrapping_sub(BEFORE)), (bit - BEFORE) as u32 % 64)
    }

    #[inline(always)]
    pub fn rainbows_around<S: Simd, const BANDS: usize>(
        &self,
        simd: S,
        Cell { x, y, .. }: Cell,
    ) -> u64 {
        let band = usize::from(Layout::<BANDS>::HEIGHT > OWN && y >= OWN);
        simd.cut_bytes(self.rainbows[band].columns(x.wrapping_sub(BEFORE)), (y - band * OWN) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::ones;
    use crate::school::RAINBOW;
    use crate::school::simd::Portable;

    /// A rainbow is open to every colour. A spare band or a cell too many costs only time.
    #[test]
    fn the_fewest_bands_own_each_cell_of_each_colour_once() {
        fn check<const BANDS: usize>(size: usize) {
            assert_eq!((bands_for(size), bands_for(size + 1)), (BANDS, (BANDS + 1).min(6)));
            let mut bands = Bands::default();
            bands.stack::<_, BANDS>(Portable, &Board::new(size, &vec![RAINBOW; size * size]));
            let mut counts = vec![0; MAX_COLOURS * size * size];
            for column in 0..MAX_COLUMNS {
                for bit in ones(bands.open.get(column) & OWN_BITS) {
                    let Cell { colour, x, y } = Layout::<BANDS>::cell(column, bit);
                    counts[(colour * size + x) * size + y] += 1;
                }
            }
            assert!(counts.iter().all(|&count| count == 1), "N={size}");
        }
        check::<2>(22);
        check::<3>(33);
        check::<4>(44);
        check::<5>(56);
        check::<6>(64);
    }

    /// Nor can a game tell empty columns, or a shift that leaves nothing.
    #[test]
    fn bands_take_no_more_room_or_work_than_they_need() {
        assert_eq!([Layout::<2>::WIDTH, Layout::<5>::WIDTH, Layout::<6>::WIDTH], [32, 64, 128]);
        assert_eq!(size_of::<WidePlane>() - size_of::<Plane>(), 8 * (6 * 128 - MAX_SIZE));
        let part = Layout::<2>::part(Portable, Portable.splat(u64::MAX), 0, 1);
        assert_eq!(part, Portable.zero());
    }
}
