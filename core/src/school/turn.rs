//! The quarter turn, by gathering the top bit of each byte of a vector.
//!
//! Put the same byte of 16 or 32 columns into one vector. Its top bits are then a row of the board,
//! which is a column of the turned board. A shift brings up another row:
//!
//! ```text
//! column        0      1      2
//! bytes       101..  011..  110..      top bits: 1 0 1
//! shifted     01...  11...  10...      top bits: 0 1 1
//! ```
//!
//! Four perfect shuffles sort the bytes of 16 columns that way, as two do for four:
//!
//! ```text
//! a A b B | c C d D   ->   a c A C | b d B D   ->   a b c d | A B C D
//! ```

use bytemuck::{Pod, cast_slice_mut};

use super::board::Board;
use super::plane::Plane;
use super::simd::Simd;

/// Writes `board`, turned counter-clockwise, over the planes of `turned`. The board is no larger
/// than `largest`, a constant that spares the work on higher bytes.
#[inline(always)]
pub fn turn<S: Simd>(simd: S, board: &Board, turned: &mut Board, largest: usize) {
    let size = board.size.min(largest);
    for piece in 0..size.div_ceil(S::BYTES) {
        for (plane, turned) in board.planes.iter().zip(&mut turned.planes) {
            let bytes = sort_bytes(simd, plane, S::BYTES * piece);
            for (byte, &rows) in bytes[..largest.div_ceil(8)].iter().enumerate() {
                if 8 * byte >= size {
                    break;
                }
                // Rows above the board are empty, and may land in the margin.
                let columns = &mut turned.columns_mut(size.wrapping_sub(8 * (byte + 1)))[..8];
                for (bit, column) in columns.iter_mut().rev().enumerate() {
                    if bit == 4 && 8 * byte + bit >= size {
                        break;
                    }
                    set_piece(column, piece, simd.top_bits(rows << (7 - bit) as u32));
                }
            }
        }
    }
}

/// For each byte of a word, from the floor up, that byte of the columns from
/// `first` on.
#[inline(always)]
fn sort_bytes<S: Simd>(simd: S, plane: &Plane, first: usize) -> [S::Vector; 8] {
    let mut vectors = [simd.zero(); 8];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = simd.load_apart(plane.columns(first + 2 * index));
    }
    let mut vectors = shuffle(simd, shuffle(simd, shuffle(simd, shuffle(simd, vectors))));
    if cfg!(target_endian = "big") {
        vectors.reverse();
    }
    vectors
}

#[inline(always)]
fn shuffle<S: Simd>(simd: S, old: [S::Vector; 8]) -> [S::Vector; 8] {
    let mut new = old;
    for index in 0..4 {
        [new[2 * index], new[2 * index + 1]] = simd.zip_bytes(old[index], old[index + 4]);
    }
    new
}

/// Sets one of the equal pieces of a column, counted from the floor.
#[inline(always)]
fn set_piece<P: Pod>(column: &mut u64, index: usize, cells: P) {
    let pieces = cast_slice_mut(std::slice::from_mut(column));
    pieces[if cfg!(target_endian = "little") { index } else { pieces.len() - 1 - index }] = cells;
}
