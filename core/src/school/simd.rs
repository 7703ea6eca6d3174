//! Vectors of columns. Each phase is written once, on [`Simd`], and reads as if it handled one
//! column at a time. The portable vectors are those of the `wide` crate: SSE2, NEON or plain words.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::{Pod, bytes_of, cast, cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::{CmpEq, i32x4, i64x2, u8x16, u32x4, u64x2};

/// A column of the board: `u32` up to N = 32, of which a vector holds twice as many, or `u64`.
pub trait Word:
    Pod + Default + Debug + Into<u64> + Shl<usize, Output = Self> + Shr<usize, Output = Self>
{
    const BYTES: usize = size_of::<Self>();
    const BITS: usize = 8 * Self::BYTES;

    /// As many as fill 16 bytes.
    type Portable: Vector + Pod;
    /// As many as the widest board has, and 8 more on each side.
    type Columns: Pod + Debug + AsRef<[Self]> + AsMut<[Self]>;

    /// Keeps the low bits.
    fn truncate(bits: u64) -> Self;
}

impl Word for u32 {
    type Portable = u32x4;
    type Columns = [u32; 32 + 16];

    fn truncate(bits: u64) -> u32 {
        bits as u32
    }
}

impl Word for u64 {
    type Portable = u64x2;
    type Columns = [u64; 64 + 16];

    fn truncate(bits: u64) -> u64 {
        bits
    }
}

/// Words side by side. An operator acts on each of them, and arithmetic wraps.
pub trait Vector:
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

impl Vector for u32x4 {}
impl Vector for u64x2 {}

/// A back end's vectors of `W`.
pub trait Simd<W: Word>: Copy {
    type Vector: Vector;
    /// A bit for each byte of a vector.
    type Mask: Pod;

    const BYTES: usize = size_of::<Self::Vector>();
    const LANES: usize = Self::BYTES / W::BYTES;

    fn load(self, words: &[W]) -> Self::Vector;

    fn store(self, words: &mut [W], vector: Self::Vector);

    /// A bit for each word that is not 0.
    fn occupied(self, vector: Self::Vector) -> u32;

    /// Loads 16 bytes. If there is room for 16 more, it takes those from 16 words on.
    fn load_apart(self, words: &[W]) -> Self::Vector;

    /// Takes bytes from `a` and `b` by turns, in each 16 bytes on its own.
    fn zip_bytes(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];

    /// The top bit of each byte.
    fn top_bits(self, vector: Self::Vector) -> Self::Mask;

    #[inline(always)]
    fn zero(self) -> Self::Vector {
        self.load(&[W::default(); 8])
    }

    /// Where the vectors start that cover `count` columns.
    #[inline(always)]
    fn cover(self, count: usize) -> impl Iterator<Item = usize> {
        // No board is wider than a word is tall. Saying so spares the bounds checks.
        (0..count.min(W::BITS).div_ceil(Self::LANES)).map(|index| index * Self::LANES)
    }
}

#[derive(Clone, Copy)]
pub struct Portable;

impl<W: Word> Simd<W> for Portable {
    type Vector = W::Portable;
    type Mask = u16;

    #[inline(always)]
    fn load(self, words: &[W]) -> W::Portable {
        pod_read_unaligned(cast_slice(&words[..16 / W::BYTES]))
    }

    #[inline(always)]
    fn store(self, words: &mut [W], vector: W::Portable) {
        cast_slice_mut(&mut words[..16 / W::BYTES]).copy_from_slice(bytes_of(&vector));
    }

    #[inline(always)]
    fn occupied(self, vector: W::Portable) -> u32 {
        match W::BITS {
            32 => cast::<_, i32x4>(vector).cmp_eq(i32x4::ZERO).move_mask() as u32 ^ 0b1111,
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
    fn top_bits(self, vector: W::Portable) -> u16 {
        cast::<_, u8x16>(vector).move_mask() as u16
    }
}
