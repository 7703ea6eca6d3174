//! The quarter turn, by gathering the top bit of each byte of a vector.
//!
//! Put the same byte of 16 or 32 columns into one vector. Its top bits are then a row of the board,
//! which is a column of the turned board. A shift brings up the next row:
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

use super::board::{Board, Plane};
use super::simd::{Simd, Word};

/// Turns the board counter-clockwise.
#[inline(always)]
pub fn turn<W: Word, S: Simd<W>>(simd: S, board: &mut Board<W>) {
    let size = board.size.min(W::BITS);
    for plane in &mut board.planes {
        let mut pieces = [[simd.zero(); 8]; 4];
        let pieces = &mut pieces[..size.div_ceil(S::BYTES)];
        for (piece, bytes) in pieces.iter_mut().enumerate() {
            *bytes = sort_bytes(simd, plane, S::BYTES * piece, size);
        }
        for (piece, bytes) in pieces.iter().enumerate() {
            'rows: for (byte, &rows) in bytes[..W::BYTES].iter().enumerate() {
                for (bit, column) in plane.columns_mut(8 * byte)[..8].iter_mut().enumerate() {
                    // Rows below the floor are empty, so a check in every fourth will do.
                    if bit % 4 == 0 && 8 * byte + bit >= size {
                        break 'rows;
                    }
                    set_piece(column, piece, simd.top_bits(rows << bit as u32));
                }
            }
        }
    }
}

/// For each byte of a word, from the top row of the board down, that byte of the columns from
/// `first` on.
#[inline(always)]
fn sort_bytes<W: Word, S: Simd<W>>(
    simd: S,
    plane: &Plane<W>,
    first: usize,
    size: usize,
) -> [S::Vector; 8] {
    let (count, mut vectors) = (W::BYTES, [simd.zero(); 8]);
    for (index, vector) in vectors[..count].iter_mut().enumerate() {
        let columns = simd.load_apart(plane.columns(first + 16 / count * index));
        *vector = columns << (W::BITS - size) as u32;
    }
    for _ in 0..4 {
        let old = vectors;
        for index in 0..count / 2 {
            [vectors[2 * index], vectors[2 * index + 1]] =
                simd.zip_bytes(old[index], old[index + count / 2]);
        }
    }
    if cfg!(target_endian = "little") {
        vectors[..count].reverse();
    }
    vectors
}

/// Sets one of the equal pieces of a column, counted from the floor.
#[inline(always)]
fn set_piece<W: Word, P: Pod>(column: &mut W, index: usize, cells: P) {
    let pieces = cast_slice_mut(std::slice::from_mut(column));
    pieces[if cfg!(target_endian = "little") { index } else { pieces.len() - 1 - index }] = cells;
}
