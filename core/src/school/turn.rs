//! The portable quarter turn: mirror the board on its diagonal, and take the columns in reverse.
//!
//! To mirror a square, swap two opposite quadrants, then do the same inside all four, down to
//! single cells. One masked xor swaps the cells of two columns for all quadrants of a level:
//!
//! ```text
//! a b c d        k l c d        p l h d        d h l p
//! e f g h        o p g h        o k g c        c g k o
//! i j k l   ->   i j a b   ->   n j f b   ->   b f j n
//! m n o p        m n e f        m i e a        a e i m
//! ```

use super::MAX_SIZE;
use super::board::Board;
use super::word::Word;

/// For each column its three planes, padded to four words so that they make a vector.
type Square<W> = [[W; 4]; MAX_SIZE];

pub fn turn<W: Word, const WIDTH: usize>(board: &mut Board<W>) {
    let mut square = [[W::ZERO; 4]; MAX_SIZE];
    for (x, words) in square[..WIDTH].iter_mut().enumerate() {
        for (word, plane) in words.iter_mut().zip(&board.planes) {
            *word = plane[x];
        }
    }
    swap_quadrants::<W, 32, WIDTH>(&mut square);
    swap_quadrants::<W, 16, WIDTH>(&mut square);
    swap_quadrants::<W, 8, WIDTH>(&mut square);
    swap_quadrants::<W, 4, WIDTH>(&mut square);
    swap_quadrants::<W, 2, WIDTH>(&mut square);
    swap_quadrants::<W, 1, WIDTH>(&mut square);
    for (x, words) in square[..board.size].iter().rev().enumerate() {
        for (&word, plane) in words.iter().zip(&mut board.planes) {
            plane[x] = word;
        }
    }
}

/// Does the level whose quadrants have `HALF` columns, as far as the first `WIDTH` columns need it.
/// Not inlined, because it vectorizes only on its own.
#[inline(never)]
fn swap_quadrants<W: Word, const HALF: usize, const WIDTH: usize>(square: &mut Square<W>) {
    if HALF >= WIDTH {
        return;
    }
    let lower_halves = W::truncate(u64::MAX / ((1 << HALF) + 1));
    for columns in square.chunks_exact_mut(2 * HALF).take(WIDTH.div_ceil(2 * HALF)) {
        let (lefts, rights) = columns.as_flattened_mut().split_at_mut(4 * HALF);
        for (left, right) in lefts.iter_mut().zip(rights) {
            let difference = (*left >> HALF ^ *right) & lower_halves;
            *left = *left ^ difference << HALF;
            *right = *right ^ difference;
        }
    }
}
