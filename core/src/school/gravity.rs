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

use super::board::{BLACK_CODE, Board, EMPTY_CODE};
use super::word::Word;

/// Lets every block fall as far as it can. After `usual_steps` it checks whether more are needed.
#[inline(always)]
pub fn fall<W: Word, const WIDTH: usize>(board: &mut Board<W>, usual_steps: u32) {
    let steps = WIDTH.next_power_of_two().ilog2();
    let (mut shelves, mut holes) = ([W::ZERO; WIDTH], [W::ZERO; WIDTH]);
    for x in 0..WIDTH {
        shelves[x] = !board.with_code(x, BLACK_CODE);
        holes[x] = board.with_code(x, EMPTY_CODE);
    }
    for step in 0..steps {
        if step >= usual_steps && is_settled(board, &shelves) {
            return;
        }
        let mut falling = [W::ZERO; WIDTH];
        for x in 0..WIDTH {
            let mut odd_from_floor = holes[x];
            for doubling in 0..steps {
                odd_from_floor = odd_from_floor ^ odd_from_floor << (1 << doubling);
            }
            // A shelf that starts on an odd count has its parities the wrong way round. Adding a
            // bit at its foot carries through all of it.
            let inverted = !shelves[x].wrapping_add((odd_from_floor & !shelves[x]) << 1);
            let odd = (odd_from_floor ^ inverted) & shelves[x];
            holes[x] = holes[x] & !odd;
            falling[x] = odd;
        }
        for plane in &mut board.planes {
            for x in 0..WIDTH {
                let odd = falling[x];
                plane[x] = plane[x] & !odd | (plane[x] & odd) >> (1 << step);
            }
        }
    }
}

#[inline(always)]
fn is_settled<W: Word, const WIDTH: usize>(board: &Board<W>, shelves: &[W; WIDTH]) -> bool {
    let mut unsupported = W::ZERO;
    for (x, &shelves) in shelves.iter().enumerate() {
        let holes = board.with_code(x, EMPTY_CODE);
        unsupported = unsupported | holes << 1 & !holes & shelves;
    }
    unsupported == W::ZERO
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A wrong "no" costs only time, so no game can tell.
    #[test]
    fn a_board_is_settled_unless_a_loose_block_is_above_a_hole() {
        let is_settled_without = |holes: [u32; 2]| {
            let mut board = Board::<u32>::new(3, &[1, 1, 1, -1, -1, 1, 1, 1, 1]);
            for plane in &mut board.planes {
                (plane[0], plane[1]) = (plane[0] & !holes[0], plane[1] & !holes[1]);
            }
            is_settled(&board, &[0, 1, 2].map(|x| !board.with_code(x, BLACK_CODE)))
        };
        assert!(is_settled_without([0b000, 0b100]));
        assert!(is_settled_without([0b001, 0b101]));
        assert!(!is_settled_without([0b010, 0b010]));
    }
}
