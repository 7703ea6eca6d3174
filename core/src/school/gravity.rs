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

use super::board::{BLACK_CODE, Board, Columns, EMPTY_CODE, with_code};
use super::plane::Plane;
use super::simd::Simd;
use super::word::Word;

/// Lets every block in `columns` fall as far as it can. After `usual_steps` it checks whether more
/// are needed. `holes` is scratch space.
#[inline(always)]
pub fn fall<S: Simd>(
    simd: S,
    board: &mut Board<S::Word>,
    holes: &mut Plane<S::Word>,
    columns: Columns,
    usual_steps: u32,
) {
    // The compiler does not unroll a loop this large, and constant steps are faster.
    macro_rules! steps {
        ($($step:literal)*) => {$(
            let is_settled = step(simd, board, holes, columns, $step);
            if $step + 1 >= usual_steps && is_settled || 2 << $step == S::Word::BITS {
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
    board: &mut Board<S::Word>,
    holes: &mut Plane<S::Word>,
    columns: Columns,
    digit: u32,
) -> bool {
    let mut unsupported = simd.zero();
    for offset in simd.cover(columns.count) {
        let x = columns.first.wrapping_add(offset);
        let mut planes = board.load(simd, x);
        let shelves = !with_code(planes, BLACK_CODE);
        let counted =
            if digit == 0 { with_code(planes, EMPTY_CODE) } else { holes.load(simd, offset) };
        let falling = odd_on_shelves::<S>(counted, shelves, digit);
        holes.store(simd, offset, counted & !falling);
        for (cells, plane) in planes.iter_mut().zip(&mut board.planes) {
            *cells = *cells & !falling | (*cells & falling) >> (1 << digit);
            plane.store(simd, x, *cells);
        }
        let empty = with_code(planes, EMPTY_CODE);
        unsupported = unsupported | empty << 1 & !empty & shelves;
    }
    simd.occupied(unsupported) == 0
}

/// The cells with an odd number of `holes` from the foot of their shelf up to them.
#[inline(always)]
fn odd_on_shelves<S: Simd>(holes: S::Vector, shelves: S::Vector, digit: u32) -> S::Vector {
    // Holes lie as far apart as the digit is worth, so a subtraction does the first doublings.
    let mut odd_from_floor = (holes << (1 << digit)) - holes;
    for doubling in digit..S::Word::BITS.ilog2() {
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
    use crate::school::simd::Portable;

    /// A wrong "no" costs only time, so no game can tell.
    #[test]
    fn columns_are_settled_unless_a_loose_block_is_above_a_hole() {
        let is_settled_after_a_step = |holes: [u64; 2]| {
            let rows = [[1, 1, 1, 1], [1, -1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]];
            let mut board = Board::<u32>::new(4, rows.as_flattened());
            for plane in &mut board.planes {
                (0..2).for_each(|x| plane.set(x, plane.get(x) & !holes[x]));
            }
            let columns = Columns { first: 0, count: 4 };
            step(Portable::default(), &mut board, &mut Plane::default(), columns, 0)
        };
        assert!(is_settled_after_a_step([0b0001, 0b0011]));
        assert!(is_settled_after_a_step([0b1100, 0b1001]));
        assert!(!is_settled_after_a_step([0b0011, 0b0000]));
    }
}
