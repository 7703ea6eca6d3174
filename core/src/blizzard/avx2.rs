//! Regrouping with AVX2 and BMI2, 128 marbles at a time.
//!
//! Comparing the line with itself, shifted, marks where runs end and counts how long each is so
//! far. `pext` keeps the marked places, and a second pass interleaves lengths and colours:
//!
//! ```text
//! marbles     1 3 3 3 2 2 1        pext    1 3 2 1        . 1 . 3 . 2 . 1
//! lengths     1 1 2 3 1 2 1        pext    1 3 2 1        1 . 3 . 2 . 1 .
//! ends        x . . x . x x                               1 1 3 3 2 2 1 1
//! ```
//!
//! A run takes half a byte, and the runs of a word start anywhere. So a word that starts in the
//! middle of a byte hands its first run to the word before, and all can be stored at whole bytes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::line::{LEAD, LOW_BITS, Line, word_at};
use crate::cpu::{Avx2, load};

/// The bytes of a vector.
const BLOCK: usize = 32;

/// The runs of each word of a line, in blocks of four words.
#[derive(Clone, Debug, Default)]
pub struct Runs {
    lengths: Vec<[u64; 4]>,
    colours: Vec<[u64; 4]>,
    /// The place of the word's first run in the regrouped line. A run has two bits of length and
    /// becomes two marbles, so this is also the number of bits in the lengths before it.
    starts: Vec<[u64; 4]>,
}

impl Runs {
    /// Makes room for a line of `capacity` marbles, and for a block after it.
    pub fn reserve(&mut self, capacity: usize) {
        for blocks in [&mut self.lengths, &mut self.colours, &mut self.starts] {
            blocks.resize(capacity.div_ceil(4 * BLOCK) + 1, [0; 4]);
        }
    }

    /// Replaces `line` with its runs, until it has `capacity` marbles or more. Gives how many.
    pub fn regroup(&mut self, avx2: Avx2, line: &mut Line, capacity: usize) -> usize {
        // SAFETY: the token proves that the processor has these features.
        unsafe {
            let blocks = self.extract(avx2, line, capacity);
            self.write(avx2, blocks, &mut line.bytes[LEAD..])
        }
    }

    /// Takes the runs of as many blocks as fill `capacity`, and gives the number of blocks.
    #[target_feature(enable = "avx2,bmi2,popcnt")]
    fn extract(&mut self, avx2: Avx2, line: &Line, capacity: usize) -> usize {
        let count = line.len.div_ceil(4 * BLOCK);
        let (lengths, colours) = (&mut self.lengths[..count], &mut self.colours[..count]);
        let starts = &mut self.starts[..count];
        let source = &line.bytes[LEAD - 1..];
        let (mut block, mut len, mut empty_words) = (0, 0, _mm256_setzero_si256());
        while block < count && len < capacity as u64 {
            let bytes = &source[BLOCK * block..BLOCK * (block + 1) + 2];
            let [so_far, ends] = mark_runs(avx2, bytes);
            empty_words =
                _mm256_or_si256(empty_words, _mm256_cmpeq_epi64(ends, _mm256_setzero_si256()));
            let [so_far, ends]: [[u64; 4]; 2] = cast([so_far, ends]);
            for word in 0..4 {
                lengths[block][word] = _pext_u64(so_far[word], ends[word]);
                colours[block][word] = _pext_u64(word_at(bytes, 1 + 8 * word), ends[word]);
                starts[block][word] = len;
                len += u64::from(ends[word].count_ones());
            }
            block += 1;
        }
        self.starts[block][0] = len;
        if _mm256_movemask_epi8(empty_words) != 0 {
            self.bridge_empty_words(4 * block);
        }
        block
    }

    /// Copies the next word into each that has no runs, so that a run can be handed back over it.
    fn bridge_empty_words(&mut self, words: usize) {
        let (lengths, colours) = (self.lengths.as_flattened_mut(), self.colours.as_flattened_mut());
        for word in (0..words).rev() {
            if lengths[word] == 0 {
                (lengths[word], colours[word]) = (lengths[word + 1], colours[word + 1]);
            }
        }
    }

    /// Writes the runs of the first `blocks` as marbles, and gives how many those are.
    #[target_feature(enable = "avx2")]
    fn write(&self, avx2: Avx2, blocks: usize, target: &mut [u8]) -> usize {
        let lengths = &self.lengths.as_flattened()[..4 * blocks + 1];
        let colours = &self.colours.as_flattened()[..4 * blocks + 1];
        let starts = &self.starts.as_flattened()[..4 * blocks + 1];
        let len = starts[4 * blocks] as usize;
        let mut first = 0;
        while let Some(starts) = starts.get(first..first + 5) {
            let (lengths, colours) = (&lengths[first..first + 5], &colours[first..first + 5]);
            let words =
                interleave(avx2, align(avx2, lengths, starts), align(avx2, colours, starts));
            for (marbles, &start) in words.into_iter().zip(starts) {
                let byte = (start as usize + 2) / 4;
                target[byte..byte + 16].copy_from_slice(&marbles);
            }
            first += 4;
        }
        len
    }
}

/// The lengths so far and the run ends of a block, given with one more byte on each side.
#[inline(always)]
fn mark_runs(avx2: Avx2, bytes: &[u8]) -> [__m256i; 2] {
    let (before, here, after) = (load(bytes), load(&bytes[1..]), load(&bytes[2..]));
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        // Each word overlaps its neighbour one byte on, which supplies the bits shifted in.
        let next = _mm256_or_si256(_mm256_srli_epi64(here, 2), _mm256_slli_epi64(after, 6));
        let back_1 = _mm256_or_si256(_mm256_slli_epi64(here, 2), _mm256_srli_epi64(before, 6));
        let back_2 = _mm256_or_si256(_mm256_slli_epi64(here, 4), _mm256_srli_epi64(before, 4));

        let ends =
            _mm256_and_si256(differ(avx2, here, next), differ(avx2, here, _mm256_setzero_si256()));
        let first = differ(avx2, here, back_1);
        let first_or_second = _mm256_or_si256(first, differ(avx2, here, back_2));
        let three = _mm256_set1_epi8(-1);
        let lengths = _mm256_sub_epi64(_mm256_sub_epi64(three, first), first_or_second);
        [lengths, _mm256_or_si256(ends, _mm256_slli_epi64(ends, 1))]
    }
}

/// Sets the low bit of each place where the marbles differ.
#[inline(always)]
fn differ(_: Avx2, these: __m256i, those: __m256i) -> __m256i {
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        let xor = _mm256_xor_si256(these, those);
        let either_bit = _mm256_or_si256(xor, _mm256_srli_epi64(xor, 1));
        _mm256_and_si256(either_bit, _mm256_set1_epi64x(LOW_BITS as i64))
    }
}

/// Makes the first four of five words start at a whole byte, by passing odd runs back.
#[inline(always)]
fn align(_: Avx2, words: &[u64], starts: &[u64]) -> __m256i {
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        let passed = _mm256_and_si256(load(starts), _mm256_set1_epi64x(2));
        let bits = _mm256_sub_epi64(load(&starts[1..]), load(starts));
        let received = _mm256_sllv_epi64(load(&words[1..]), _mm256_sub_epi64(bits, passed));
        _mm256_or_si256(_mm256_srlv_epi64(load(words), passed), received)
    }
}

/// For each of four words, marbles that are by turns a length and a colour.
#[inline(always)]
fn interleave(avx2: Avx2, lengths: __m256i, colours: __m256i) -> [[u8; 16]; 4] {
    let (even, odd) = swap_bits::<2>(avx2, lengths, colours, 0x33);
    let (first, second) = swap_bits::<4>(avx2, even, odd, 0x0f);
    // SAFETY: the token proves that the processor has AVX2.
    let [a, c, b, d]: [[u8; 16]; 4] =
        cast(unsafe { [_mm256_unpacklo_epi8(first, second), _mm256_unpackhi_epi8(first, second)] });
    [a, b, c, d]
}

/// In each byte, swaps the bits of `right` under `mask` with those `SHIFT` higher in `left`.
#[inline(always)]
fn swap_bits<const SHIFT: i32>(
    _: Avx2,
    left: __m256i,
    right: __m256i,
    mask: i8,
) -> (__m256i, __m256i) {
    // SAFETY: the token proves that the processor has AVX2.
    unsafe {
        let xor = _mm256_xor_si256(_mm256_srli_epi64(left, SHIFT), right);
        let change = _mm256_and_si256(xor, _mm256_set1_epi8(mask));
        (_mm256_xor_si256(left, _mm256_slli_epi64(change, SHIFT)), _mm256_xor_si256(right, change))
    }
}
