//! Vectors of columns. Each kernel is written once, on [`Simd`], and reads as if it handled one
//! column at a time. The portable vectors are those of the `wide` crate: SSE2, NEON or plain words.

use std::marker::PhantomData;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::{CmpEq, i32x4, i64x2, u8x16, u32x4, u64x2};

use super::word::Word;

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

impl Bits for u32x4 {}
impl Bits for u64x2 {}

/// A back end's vectors of one kind of word.
pub trait Simd: Copy {
    type Word: Word;
    type Vector: Bits;

    const BYTES: usize = size_of::<Self::Vector>();
    const LANES: usize = Self::BYTES / Self::Word::BYTES;

    fn load(self, words: &[Self::Word]) -> Self::Vector;

    fn store(self, words: &mut [Self::Word], vector: Self::Vector);

    /// A bit for each lane that is not 0.
    fn occupied(self, vector: Self::Vector) -> u32;

    /// Loads 16 bytes. If there is room for 16 more, it takes those from 16 words on.
    fn load_apart(self, words: &[Self::Word]) -> Self::Vector;

    /// Takes bytes from `a` and `b` by turns, in each 16 bytes on its own.
    fn zip_bytes(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// The top bit of each byte.
    fn top_bits(self, vector: Self::Vector) -> u32;

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.load(&[Self::Word::default(); 8])
    }

    /// Where the vectors start that cover `count` columns.
    #[inline(always)]
    fn cover(self, count: usize) -> impl Iterator<Item = usize> {
        // No board is wider than a word is tall. Saying so spares the bounds checks.
        (0..count.min(Self::Word::BITS).div_ceil(Self::LANES)).map(|index| index * Self::LANES)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Portable<W>(PhantomData<W>);

impl<W: Word> Simd for Portable<W> {
    type Word = W;
    type Vector = W::Portable;

    #[inline(always)]
    fn load(self, words: &[W]) -> W::Portable {
        pod_read_unaligned(cast_slice(&words[..Self::LANES]))
    }

    #[inline(always)]
    fn store(self, words: &mut [W], vector: W::Portable) {
        cast_slice_mut(&mut words[..Self::LANES]).copy_from_slice(bytes_of(&vector));
    }

    #[inline(always)]
    fn occupied(self, vector: W::Portable) -> u32 {
        match Self::LANES {
            4 => cast::<_, i32x4>(vector).cmp_eq(i32x4::ZERO).move_mask() as u32 ^ 0b1111,
            _ => cast::<_, i64x2>(vector).cmp_eq(i64x2::ZERO).move_mask() as u32 ^ 0b11,
        }
    }

    #[inline(always)]
    fn load_apart(self, words: &[W]) -> W::Portable {
        self.load(words)
    }

    #[inline(always)]
    fn zip_bytes(self, a: W::Portable, b: W::Portable) -> [W::Portable; 2] {
        let (a, b): (u8x16, u8x16) = (cast(a), cast(b));
        [cast(u8x16::unpack_low(a, b)), cast(u8x16::unpack_high(a, b))]
    }

    #[inline(always)]
    fn top_bits(self, vector: W::Portable) -> u32 {
        cast::<_, u8x16>(vector).move_mask() as u32
    }
}
