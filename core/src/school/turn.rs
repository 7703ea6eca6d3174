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

use super::board::Board;
use super::plane::Plane;
use super::simd::Simd;
use super::word::Word;

/// Turns the board counter-clockwise.
#[inline(always)]
pub fn turn<S: Simd>(simd: S, board: &mut Board<S::Word>) {
    let size = board.size;
    for plane in &mut board.planes {
        let mut chunks = [[simd.zero(); 8]; 4];
        let chunks = &mut chunks[..S::Word::BITS / S::BYTES];
        for (index, chunk) in chunks.iter_mut().enumerate() {
            *chunk = sort_bytes(simd, plane, S::BYTES * index, size);
        }
        'rows: for byte in 0..S::Word::BYTES {
            for bit in 0..8 {
                // Rows below the floor are empty, so a check in every fourth row will do.
                if bit % 4 == 0 && 8 * byte + bit >= size {
                    break 'rows;
                }
                let mut row = 0;
                for chunk in chunks.iter().rev() {
                    row = (row << S::BYTES) + u64::from(simd.top_bits(chunk[byte] << bit as u32));
                }
                plane.set(8 * byte + bit, row);
            }
        }
    }
}

/// For each byte of a word, from the top row of the board down, that byte of the columns from
/// `first` on.
#[inline(always)]
fn sort_bytes<S: Simd>(
    simd: S,
    plane: &Plane<S::Word>,
    first: usize,
    size: usize,
) -> [S::Vector; 8] {
    let (count, mut vectors) = (S::Word::BYTES, [simd.zero(); 8]);
    for (index, vector) in vectors[..count].iter_mut().enumerate() {
        let columns = simd.load_apart(plane.columns(first + 16 / count * index));
        *vector = columns << (S::Word::BITS - size) as u32;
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
