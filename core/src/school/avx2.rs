//! Vectors of 32 bytes. Only a holder of the [`Avx2`] token can make one, so each [`Words`] is
//! proof of AVX2 as well.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::simd::{Simd, Vector, Word};
use crate::cpu::{Avx2, load};

#[derive(Clone, Copy)]
pub struct Words<W>(__m256i, PhantomData<W>);

/// An operator by its instruction for `u32` and for `u64`, and the second operand of those.
macro_rules! operator {
    ($trait:ident::$method:ident($other:ident: $type:ty), $u32:ident, $u64:ident, $operand:expr) => {
        impl<W: Word> $trait<$type> for Words<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                // SAFETY: `self` proves that the processor has AVX2.
                let words = unsafe {
                    if W::BITS == 32 { $u32(self.0, $operand) } else { $u64(self.0, $operand) }
                };
                Words(words, PhantomData)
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

impl<W: Word> Not for Words<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Words(cast([u64::MAX; 4]), PhantomData)
    }
}

impl<W: Word> Vector for Words<W> {}

impl<W: Word> Simd<W> for Avx2 {
    type Vector = Words<W>;
    type Mask = u32;

    #[inline(always)]
    fn load(self, words: &[W]) -> Words<W> {
        Words(load(words), PhantomData)
    }

    #[inline(always)]
    fn store(self, words: &mut [W], vector: Words<W>) {
        cast_slice_mut(&mut words[..32 / W::BYTES]).copy_from_slice(bytes_of(&vector.0));
    }

    #[inline(always)]
    fn occupied(self, Words(words, _): Words<W>) -> u32 {
        let zero = cast([0_u64; 4]);
        // SAFETY: the token proves that the processor has AVX2.
        unsafe {
            match W::BITS {
                32 => _mm256_movemask_ps(cast(_mm256_cmpeq_epi32(words, zero))) as u32 ^ 0xff,
                _ => _mm256_movemask_pd(cast(_mm256_cmpeq_epi64(words, zero))) as u32 ^ 0xf,
            }
        }
    }

    #[inline(always)]
    fn load_apart(self, words: &[W]) -> Words<W> {
        let half = |first: usize| pod_read_unaligned(cast_slice(&words[first..][..16 / W::BYTES]));
        // SAFETY: the token proves that the processor has AVX2.
        Words(unsafe { _mm256_set_m128i(half(16), half(0)) }, PhantomData)
    }

    #[inline(always)]
    fn zip_bytes(self, Words(a, _): Words<W>, Words(b, _): Words<W>) -> [Words<W>; 2] {
        // SAFETY: the token proves that the processor has AVX2.
        let (low, high) = unsafe { (_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)) };
        [Words(low, PhantomData), Words(high, PhantomData)]
    }

    #[inline(always)]
    fn top_bits(self, vector: Words<W>) -> u32 {
        // SAFETY: the token proves that the processor has AVX2.
        unsafe { _mm256_movemask_epi8(vector.0) as u32 }
    }
}
