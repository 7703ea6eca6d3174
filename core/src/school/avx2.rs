//! The two kernels that need `movemask`, which gathers the top bit of each lane into a word.
//!
//! To turn the board, put the same byte of 32 columns into one vector. Its top bits are then a row
//! of the board, which is a column of the turned board. Doubling each byte brings up the next row:
//!
//! ```text
//! column        0      1      2
//! bytes       101..  011..  110..      movemask: 1 0 1
//! doubled     01...  11...  10...      movemask: 0 1 1
//! ```
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::board::Board;
use super::word::Word;
use crate::avx2::Avx2;

/// A bit for each column that is not empty, of 32 or of 64.
#[inline(always)]
pub fn occupied_columns<W: Word>(avx2: Avx2, columns: &[W]) -> u64 {
    let mut occupied = 0;
    for first in (0..8 * size_of::<W>()).step_by(32) {
        // SAFETY: the token proves that the processor has AVX2.
        let empty = unsafe {
            let mut lanes = [_mm256_setzero_si256(); 4];
            for (index, lanes) in lanes.iter_mut().enumerate() {
                let [low, high] = load_eight(avx2, &columns[first + 8 * index..]);
                *lanes = _mm256_cmpeq_epi32(*lanes, _mm256_or_si256(low, high));
            }
            _mm256_movemask_epi8(narrow(avx2, lanes))
        };
        occupied += u64::from(!empty as u32) << first;
    }
    occupied
}

#[inline(always)]
pub fn turn<W: Word, const WIDTH: usize>(avx2: Avx2, board: &mut Board<W>) {
    for plane in &mut board.planes {
        // Lifted, so that the top row is at the top of a byte.
        let mut lifted = [W::ZERO; 64];
        for x in 0..WIDTH {
            lifted[x] = plane[x] << (WIDTH - board.size);
        }
        for byte in 0..WIDTH / 8 {
            let y = WIDTH - 8 * (byte + 1);
            let (mut left, mut right) =
                (load_bytes(avx2, &lifted, y), load_bytes(avx2, &lifted[32..], y));
            for row in 0..8 {
                // SAFETY: the token proves that the processor has AVX2.
                let (low, high) = unsafe {
                    let tops = (_mm256_movemask_epi8(left), _mm256_movemask_epi8(right));
                    (left, right) = (_mm256_add_epi8(left, left), _mm256_add_epi8(right, right));
                    tops
                };
                plane[8 * byte + row] = W::truncate(u64::from(low as u32) + ((high as u64) << 32));
            }
        }
    }
}

/// The low and the high 32 bits of each of the first eight columns.
#[inline(always)]
fn load_eight<W: Word>(avx2: Avx2, columns: &[W]) -> [__m256i; 2] {
    let first = avx2.load(columns);
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        if size_of::<W>() == 4 {
            return [first, _mm256_setzero_si256()];
        }
        let lows_first = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
        let first = _mm256_permutevar8x32_epi32(first, lows_first);
        let second = _mm256_permutevar8x32_epi32(avx2.load(&columns[4..]), lows_first);
        [
            _mm256_permute2x128_si256(first, second, 0x20),
            _mm256_permute2x128_si256(first, second, 0x31),
        ]
    }
}

/// The byte from bit `y` up of each of the first 32 columns.
#[inline(always)]
fn load_bytes<W: Word>(avx2: Avx2, columns: &[W], y: usize) -> __m256i {
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        let mut lanes = [_mm256_setzero_si256(); 4];
        for (index, lanes) in lanes.iter_mut().enumerate() {
            let half = load_eight(avx2, &columns[8 * index..])[y / 32];
            let on_top = _mm256_sll_epi32(half, _mm_cvtsi32_si128(24 - y as i32 % 32));
            *lanes = _mm256_srai_epi32(on_top, 24);
        }
        narrow(avx2, lanes)
    }
}

/// Makes a byte of each lane, all of which are from -128 to 127.
#[inline(always)]
fn narrow(_: Avx2, [a, b, c, d]: [__m256i; 4]) -> __m256i {
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        let bytes = _mm256_packs_epi16(_mm256_packs_epi32(a, b), _mm256_packs_epi32(c, d));
        // Packing works in each half of a vector, which leaves groups of four out of order.
        _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
    }
}
