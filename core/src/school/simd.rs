//! Vectors of columns. Each kernel is written once, on [`Simd`], and reads as if it handled one
//! column at a time. The portable vectors are those of the `wide` crate: SSE2, NEON or plain words.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{Pod, bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::{CmpEq, i16x8, i32x4, i64x2, u8x16, u64x2};

use super::MAX_SIZE;

/// What a vector does to each of its lanes. Arithmetic wraps.
pub trait Bits:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Bits for u64x2 {}

/// A back end's vectors.
pub trait Simd: Copy {
    type Vector: Bits;
    /// A bit for each byte of a vector.
    type Mask: Pod;

    const BYTES: usize = size_of::<Self::Vector>();
    const LANES: usize = Self::BYTES / 8;

    fn load(self, words: &[u64]) -> Self::Vector;

    fn store(self, words: &mut [u64], vector: Self::Vector);

    /// A bit for each lane that is not 0.
    fn occupied(self, vector: Self::Vector) -> u32;

    /// Loads 16 bytes. If there is room for 16 more, it takes those from 16 words on.
    fn load_apart(self, words: &[u64]) -> Self::Vector;

    /// Takes bytes from `a` and `b` by turns, in each 16 bytes on its own.
    fn zip_bytes(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// The low byte of each of eight words, once shifted down. The first gives the lowest byte.
    fn cut_bytes(self, words: &[u64], shift: u32) -> u64;

    /// The top bit of each byte.
    fn top_bits(self, vector: Self::Vector) -> Self::Mask;

    #[inline(always)]
    fn splat(self, word: u64) -> Self::Vector {
        self.load(&[word; 4])
    }

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.splat(0)
    }

    /// Where the vectors start that cover `count` columns.
    #[inline(always)]
    fn cover(self, count: usize) -> impl Iterator<Item = usize> {
        // The limit spares the bounds checks.
        (0..count.min(MAX_SIZE).div_ceil(Self::LANES)).map(|index| index * Self::LANES)
    }
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    type Vector = u64x2;
    type Mask = u16;

    #[inline(always)]
    fn load(self, words: &[u64]) -> u64x2 {
        pod_read_unaligned(cast_slice(&words[..Self::LANES]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u64], vector: u64x2) {
        cast_slice_mut(&mut words[..Self::LANES]).copy_from_slice(bytes_of(&vector));
    }

    #[inline(always)]
    fn occupied(self, vector: u64x2) -> u32 {
        cast::<_, i64x2>(vector).cmp_eq(i64x2::ZERO).move_mask() as u32 ^ 0b11
    }

    #[inline(always)]
    fn load_apart(self, words: &[u64]) -> u64x2 {
        self.load(words)
    }

    #[inline(always)]
    fn zip_bytes(self, a: u64x2, b: u64x2) -> [u64x2; 2] {
        let (a, b): (u8x16, u8x16) = (cast(a), cast(b));
        [cast(u8x16::unpack_low(a, b)), cast(u8x16::unpack_high(a, b))]
    }

    #[inline(always)]
    fn cut_bytes(self, words: &[u64], shift: u32) -> u64 {
        let mut halves = [i32x4::ZERO; 2];
        for (half, words) in halves.iter_mut().zip(words[..8].chunks_exact(4)) {
            let [a, b, c, d]: [u64; 4] =
                cast([self.load(words) >> shift, self.load(&words[2..]) >> shift]);
            *half = i32x4::new([a as i32, b as i32, c as i32, d as i32]) & i32x4::splat(0xff);
        }
        let bytes = i16x8::from_i32x8_saturate(cast(halves));
        u64::from_le(cast::<_, [u64; 2]>(u8x16::narrow_i16x8(bytes, bytes))[0])
    }

    #[inline(always)]
    fn top_bits(self, vector: u64x2) -> u16 {
        cast::<_, u8x16>(vector).move_mask() as u16
    }
}
