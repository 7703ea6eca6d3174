//! Vectors of 32 bytes. Only a holder of the [`Avx2`] token can make one, so each [`Vector`] is
//! proof of AVX2 as well.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::cast;

use super::simd::{Bits, Simd};
use crate::avx2::Avx2;

#[derive(Clone, Copy)]
pub struct Vector(__m256i);

/// An operator by its instruction, and the second operand of that.
macro_rules! operator {
    ($trait:ident::$method:ident($other:ident: $type:ty), $instruction:ident, $operand:expr) => {
        impl $trait<$type> for Vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: `self` proves that the processor has AVX2.
                Vector(unsafe { $instruction(self.0, $operand) })
            }
        }
    };
}

operator!(BitAnd::bitand(other: Self), _mm256_and_si256, other.0);
operator!(BitOr::bitor(other: Self), _mm256_or_si256, other.0);
operator!(BitXor::bitxor(other: Self), _mm256_xor_si256, other.0);
operator!(Add::add(other: Self), _mm256_add_epi64, other.0);
operator!(Sub::sub(other: Self), _mm256_sub_epi64, other.0);
operator!(Shl::shl(bits: u32), _mm256_sll_epi64, _mm_cvtsi32_si128(bits as i32));
operator!(Shr::shr(bits: u32), _mm256_srl_epi64, _mm_cvtsi32_si128(bits as i32));

impl Not for Vector {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Vector(cast([u64::MAX; 4]))
    }
}

impl Bits for Vector {}

impl Simd for Avx2 {
    type Vector = Vector;
    type Mask = u32;

    #[inline(always)]
    fn load(self, words: &[u64]) -> Vector {
        Vector(Avx2::load(self, words))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64], vector: Vector) {
        // SAFETY: the token proves that the processor has AVX2. The slice is 32 bytes of integers.
        unsafe { _mm256_storeu_si256(words[..Self::LANES].as_mut_ptr().cast(), vector.0) }
    }

    #[inline(always)]
    fn occupied(self, Vector(lanes): Vector) -> u32 {
        let zero = self.zero().0;
        // SAFETY: the token proves that the processor has AVX2.
        let empty =
            unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(lanes, zero))) };
        empty as u32 ^ 0b1111
    }

    #[inline(always)]
    fn load_apart(self, words: &[u64]) -> Vector {
        let (low, high) = (words.as_ptr(), words[16..18].as_ptr());
        // SAFETY: the token proves that the processor has AVX2. 16 bytes of `words` follow each.
        Vector(unsafe { _mm256_loadu2_m128i(high.cast(), low.cast()) })
    }

    #[inline(always)]
    fn zip_bytes(self, Vector(a): Vector, Vector(b): Vector) -> [Vector; 2] {
        // SAFETY: the token proves that the processor has AVX2.
        let (low, high) = unsafe { (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)) };
        [Vector(low), Vector(high)]
    }

    #[inline(always)]
    fn cut_bytes(self, words: &[u64], shift: u32) -> u64 {
        let (left, right) =
            (Simd::load(self, words) >> shift, Simd::load(self, &words[4..]) >> shift);
        // SAFETY: the token proves that the processor has AVX2.
        unsafe {
            // The low halves of words 0 4 1 5 | 2 6 3 7.
            let mixed = _mm256_blend_epi32::<0xaa>(left.0, (right << 32).0);
            // Each side puts its bytes in their places. An index of 0xff picks a zero.
            let order =
                _mm256_setr_epi64x(0xffff_0c04_ffff_0800_u64 as i64, 0, 0x0c04_ffff_0800_ffff, 0);
            let halves = _mm256_shuffle_epi8(mixed, order);
            let high = _mm256_extracti128_si256::<1>(halves);
            _mm_cvtsi128_si64(_mm_or_si128(_mm256_castsi256_si128(halves), high)) as u64
        }
    }

    #[inline(always)]
    fn top_bits(self, vector: Vector) -> u32 {
        // SAFETY: the token proves that the processor has AVX2.
        unsafe { _mm256_movemask_epi8(vector.0) as u32 }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn loading_apart_needs_both_halves() {
        for simd in Vec::from_iter(Avx2::detect()) {
            assert_eq!(simd.occupied(simd.load_apart(&[1; 18])), 0b1111);
            assert!(catch_unwind(|| simd.load_apart(&[1; 17])).is_err());
        }
    }
}
