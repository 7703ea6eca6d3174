//! Gravity in all columns at once. Black blocks cut a column into shelves.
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

use super::board::{BLACK_CODE, EMPTY_CODE, with_code};
use super::simd::Simd;

/// About as many vectors of columns as the registers hold.
pub const MAX_VECTORS: usize = 3;

/// Lets every block fall as far as it can, given the three planes of each vector of `columns`. After
/// `usual_steps` it checks whether more are needed.
#[inline(always)]
pub fn fall<S: Simd>(simd: S, columns: &mut [[S::Vector; 3]], usual_steps: u32) {
    let mut holes = [simd.zero(); MAX_VECTORS];
    // The compiler does not unroll a loop this large, and constant steps are faster.
    macro_rules! steps {
        ($($digit:literal)*) => {$(
            let is_settled = step(simd, columns, &mut holes, $digit);
            if $digit + 1 >= usual_steps && is_settled {
                return;
            }
        )*};
    }
    steps!(0 1 2 3 4 5);
}

/// Pays one digit in all `columns`, since a single vector would only wait for its own results.
/// Tells whether they are settled.
#[inline(always)]
fn step<S: Simd>(
    simd: S,
    columns: &mut [[S::Vector; 3]],
    holes: &mut [S::Vector],
    digit: u32,
) -> bool {
    let mut unsupported = simd.zero();
    for (planes, holes) in columns.iter_mut().zip(holes) {
        let shelves = !with_code(*planes, BLACK_CODE);
        let counted = if digit == 0 { with_code(*planes, EMPTY_CODE) } else { *holes };
        let falling = odd_on_shelves::<S>(counted, shelves, digit);
        *holes = counted & !falling;
        for cells in &mut *planes {
            *cells = *cells & !falling | (*cells & falling) >> (1 << digit);
        }
        let empty = with_code(*planes, EMPTY_CODE);
        unsupported = unsupported | empty << 1 & !empty & shelves;
    }
    simd.occupied(unsupported) == 0
}

/// The cells with an odd number of `holes` from the foot of their shelf up to them.
#[inline(always)]
fn odd_on_shelves<S: Simd>(holes: S::Vector, shelves: S::Vector, digit: u32) -> S::Vector {
    // Holes lie as far apart as the digit is worth, so a subtraction does the first doublings.
    let mut odd_from_floor = (holes << (1 << digit)) - holes;
    for doubling in digit..u64::BITS.ilog2() {
        odd_from_floor = odd_from_floor ^ odd_from_floor << (1 << doubling);
    }
    // A shelf that starts on an odd count has its parities the wrong way round. Adding a bit at its
    // foot carries through all of it.
    let inverted = !(shelves + ((odd_from_floor & !shelves) << 1));
    (odd_from_floor ^ inverted) & shelves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::board::Board;
    use crate::school::simd::Portable;

    /// A wrong "no" costs only time, so no game can tell.
    #[test]
    fn columns_are_settled_unless_a_loose_block_is_above_a_hole() {
        let is_settled_after_a_step = |holes: [u64; 2]| {
            let rows = [[1, 1, 1, 1], [1, -1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]];
            let board = Board::new(4, rows.as_flattened());
            let columns = board.load(Portable, 0).map(|cells| cells & !Portable.load(&holes));
            step(Portable, &mut [columns], &mut [Portable.zero()], 0)
        };
        assert!(is_settled_after_a_step([0b0001, 0b0011]));
        assert!(is_settled_after_a_step([0b1100, 0b1001]));
        assert!(!is_settled_after_a_step([0b0011, 0b0000]));
    }
}
