//! Small boards fall with two or three columns in each word. A black block between them keeps them
//! apart, so [gravity](super::gravity) just sees fewer, taller columns:
//!
//! ```text
//!                                 g h i
//!                                 # # #
//!                                 d e f
//!                                 # # #
//! columns a b c d e f g h i  ->   a b c
//! ```

use super::board::{Board, Columns};
use super::gravity::{MAX_VECTORS, fall};
use super::simd::Simd;

/// How many columns of a board fit into a word.
pub const fn storeys_for(size: usize) -> usize {
    (64 + 1) / (size + 1)
}

/// The largest board whose columns fit `storeys` times into a word.
pub const fn largest_board(storeys: usize) -> usize {
    (64 + 1) / storeys - 1
}

/// Some columns of a board, stacked up to `STOREYS` high in a few vectors.
pub struct Storeys<S: Simd, const STOREYS: usize> {
    simd: S,
    columns: Columns,
    vectors: usize,
    planes: [[S::Vector; 3]; MAX_VECTORS],
}

impl<S: Simd, const STOREYS: usize> Storeys<S, STOREYS> {
    /// From one floor to the next.
    const HEIGHT: u32 = largest_board(STOREYS) as u32 + 1;

    /// The columns of a board, as many at a time as fall together.
    #[inline(always)]
    pub fn batches(size: usize) -> impl Iterator<Item = Columns> {
        let count = STOREYS * S::LANES * if STOREYS == 1 { MAX_VECTORS } else { 2 };
        (0..size.div_ceil(count)).map(move |index| Columns { first: index * count, count })
    }

    #[inline(always)]
    pub fn load(simd: S, board: &Board, columns: Columns) -> Self {
        let vectors = columns.count.div_ceil(STOREYS * S::LANES);
        let mut planes = [[simd.zero(); 3]; MAX_VECTORS];
        for (index, offset) in simd.cover(columns.count).enumerate() {
            let floor = (index / vectors) as u32 * Self::HEIGHT;
            let black_below = simd.splat(1 << floor >> 1);
            let storey = board.load(simd, columns.first.wrapping_add(offset));
            for (word, cells) in planes[index % vectors].iter_mut().zip(storey) {
                *word = *word | black_below | cells << floor;
            }
        }
        Storeys { simd, columns, vectors, planes }
    }

    /// Lets the blocks [`fall`], and writes the columns to their places on `board`.
    #[inline(always)]
    pub fn fall_onto(self, board: &mut Board, usual_steps: u32) {
        let Storeys { simd, columns, vectors, mut planes } = self;
        fall(simd, &mut planes[..vectors], usual_steps);
        let rows = simd.splat(u64::MAX >> (64 - largest_board(STOREYS)));
        for (index, offset) in simd.cover(columns.count).enumerate() {
            let floor = (index / vectors) as u32 * Self::HEIGHT;
            for (plane, word) in board.planes.iter_mut().zip(planes[index % vectors]) {
                plane.store(simd, columns.first.wrapping_add(offset), word >> floor & rows);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::school::simd::Portable;

    /// A storey too few costs only time, so no game can tell.
    #[test]
    fn a_word_takes_as_many_storeys_as_fit() {
        assert_eq!([20, 21, 31, 32, 64].map(storeys_for), [3, 2, 2, 1, 1]);
        assert_eq!([3, 2, 1].map(largest_board), [20, 31, 64]);
    }

    /// Nor can one tell how many columns fall together.
    #[test]
    fn a_batch_is_two_vectors_of_storeys_or_three_plain_ones() {
        assert_eq!(Storeys::<Portable, 3>::batches(20).count(), 2);
        assert_eq!(Storeys::<Portable, 1>::batches(64).count(), 11);
    }
}
