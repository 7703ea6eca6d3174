//! Gravity in whole columns at once. Black blocks cut a column into shelves.
//!
//! A block falls as far as there are holes below it on its shelf, and pays that distance one binary
//! digit at a time: blocks above an odd number of holes fall 1, then only every second hole counts
//! and blocks above an odd number of those fall 2, then 4, and so on.
//!
//! ```text
//! floor first     . a . b . c # . d
//! holes           x . x . x . . x .
//! fall by 1       a . . b c . # d .        a, c and d are above an odd number
//! holes           . . x . . . . . .        every second hole of each shelf
//! fall by 2       a b c . . . # d .
//! ```

use super::board::{BLACK_CODE, Board, EMPTY_CODE, Plane, with_code};
use super::simd::{Simd, Word};

/// Lets the blocks in `count` columns from `first` on fall as far as they can. Only after
/// `usual_steps` does it check whether more are needed, since that branch is hard to predict.
#[inline(always)]
pub fn fall<W: Word, S: Simd<W>>(
    simd: S,
    board: &mut Board<W>,
    holes: &mut Plane<W>,
    (first, count): (usize, usize),
    usual_steps: u32,
) {
    // Written out, so that each step shifts by constants.
    macro_rules! steps {
        ($($digit:literal)*) => {$(
            let is_settled = step(simd, board, holes, (first, count), $digit);
            if $digit + 1 >= usual_steps && is_settled || 2 << $digit == W::BITS {
                return;
            }
        )*};
    }
    steps!(0 1 2 3 4 5);
}

/// Pays one binary digit of each block's fall. Tells whether all have landed.
#[inline(always)]
fn step<W: Word, S: Simd<W>>(
    simd: S,
    board: &mut Board<W>,
    holes: &mut Plane<W>,
    (first, count): (usize, usize),
    digit: u32,
) -> bool {
    let mut unsupported = simd.zero();
    for offset in simd.cover(count) {
        let x = first.wrapping_add(offset);
        let mut planes = board.load(simd, x);
        let shelves = !with_code(planes, BLACK_CODE);
        let counted =
            if digit == 0 { with_code(planes, EMPTY_CODE) } else { holes.load(simd, offset) };
        let falling = odd_on_shelves::<W, S>(counted, shelves, digit);
        holes.store(simd, offset, counted & !falling);
        for cells in &mut planes {
            *cells = *cells & !falling | (*cells & falling) >> (1 << digit);
        }
        board.store(simd, x, planes);
        let empty = with_code(planes, EMPTY_CODE);
        unsupported = unsupported | empty << 1 & !empty & shelves;
    }
    simd.occupied(unsupported) == 0
}

/// The cells with an odd number of `holes` from the foot of their shelf up to them.
#[inline(always)]
fn odd_on_shelves<W: Word, S: Simd<W>>(
    holes: S::Vector,
    shelves: S::Vector,
    digit: u32,
) -> S::Vector {
    // Holes lie as far apart as the digit is worth, so a subtraction does the first doublings.
    let mut odd_from_floor = (holes << (1 << digit)) - holes;
    for doubling in digit..W::BITS.ilog2() {
        odd_from_floor = odd_from_floor ^ odd_from_floor << (1 << doubling);
    }
    // A shelf that starts on an odd count has its parities the wrong way round. Adding a bit at its
    // foot carries through all of it.
    let inverted = !(shelves + ((odd_from_floor & !shelves) << 1));
    (odd_from_floor ^ inverted) & shelves
}
