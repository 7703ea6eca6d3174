//! Vectors of 32 bytes. Only a holder of the [`Avx2`] token can make one, so each [`Vector`] is
//! proof of AVX2 as well.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::simd::{Bits, Simd};
use super::word::Word;
use crate::avx2::Avx2;

#[derive(Clone, Copy)]
pub struct Vectors<W>(Avx2, PhantomData<W>);

impl<W> Vectors<W> {
    pub fn new(avx2: Avx2) -> Vectors<W> {
        Vectors(avx2, PhantomData)
    }
}

#[derive(Clone, Copy)]
pub struct Vector<W>(__m256i, PhantomData<W>);

/// An operator by its instruction for lanes of `u32` and of `u64`, and the second operand of those.
macro_rules! operator {
    ($trait:ident::$method:ident($other:ident: $type:ty), $narrow:ident, $wide:ident, $operand:expr) => {
        impl<W: Word> $trait<$type> for Vector<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: `self` proves that the processor has AVX2.
                let lanes = unsafe {
                    if W::BITS == 32 { $narrow(self.0, $operand) } else { $wide(self.0, $operand) }
                };
                Vector(lanes, PhantomData)
            }
        }
    };
}

operator!(BitAnd::bitand(other: Self), _mm256_and_si256, _mm256_and_si256, other.0);
operator!(BitOr::bitor(other: Self), _mm256_or_si256, _mm256_or_si256, other.0);
operator!(BitXor::bitxor(other: Self), _mm256_xor_si256, _mm256_xor_si256, other.0);
operator!(Add::add(other: Self), _mm256_add_epi32, _mm256_add_epi64, other.0);
operator!(Sub::sub(other: Self), _mm256_sub_epi32, _mm256_sub_epi64, other.0);
operator!(Shl::shl(bits: u32), _mm256_sll_epi32, _mm256_sll_epi64, _mm_cvtsi32_si128(bits as i32));
operator!(Shr::shr(bits: u32), _mm256_srl_epi32, _mm256_srl_epi64, _mm_cvtsi32_si128(bits as i32));

impl<W: Word> Not for Vector<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Vector(bytemuck::cast([u64::MAX; 4]), PhantomData)
    }
}

impl<W: Word> Bits for Vector<W> {}

impl<W: Word> Simd for Vectors<W> {
    type Word = W;
    type Vector = Vector<W>;

    #[inline(always)]
    fn load(self, words: &[W]) -> Vector<W> {
        Vector(self.0.load(words), PhantomData)
    }

    #[inline(always)]
    fn store(self, words: &mut [W], vector: Vector<W>) {
        // SAFETY: the token proves that the processor has AVX2. The slice is 32 bytes of integers.
        unsafe { _mm256_storeu_si256(words[..Self::LANES].as_mut_ptr().cast(), vector.0) }
    }

    #[inline(always)]
    fn occupied(self, Vector(lanes, _): Vector<W>) -> u32 {
        let zero = self.zero().0;
        // SAFETY: the token proves that the processor has AVX2.
        let empty = unsafe {
            match W::BITS {
                32 => _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(lanes, zero))),
                _ => _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(lanes, zero))),
            }
        };
        empty as u32 ^ ((1 << Self::LANES) - 1)
    }

    #[inline(always)]
    fn load_apart(self, words: &[W]) -> Vector<W> {
        let (low, high) = (words.as_ptr(), words[16..][..Self::LANES / 2].as_ptr());
        // SAFETY: the token proves that the processor has AVX2. 16 bytes of `words` follow each.
        Vector(unsafe { _mm256_loadu2_m128i(high.cast(), low.cast()) }, PhantomData)
    }

    #[inline(always)]
    fn zip_bytes(self, Vector(a, _): Vector<W>, Vector(b, _): Vector<W>) -> [Vector<W>; 2] {
        // SAFETY: the token proves that the processor has AVX2.
        let (low, high) = unsafe { (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)) };
        [Vector(low, PhantomData), Vector(high, PhantomData)]
    }

    #[inline(always)]
    fn top_bits(self, vector: Vector<W>) -> u32 {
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
        for simd in Vec::from_iter(Avx2::detect().map(Vectors::<u32>::new)) {
            assert_eq!(simd.occupied(simd.load_apart(&[1; 20])), 0xff);
            assert!(catch_unwind(|| simd.load_apart(&[1; 19])).is_err());
        }
    }
}
