//! A column as a word. Boards up to N = 32 use `u32`, of which a vector holds twice as many.

use std::fmt::Debug;

use bytemuck::Pod;

use super::simd::Bits;

pub trait Word: Pod + Default + Debug + Into<u64> {
    const BYTES: usize = size_of::<Self>();
    const BITS: usize = 8 * Self::BYTES;

    /// As many as fill 16 bytes.
    type Portable: Bits + Pod;

    /// Keeps the low bits.
    fn truncate(bits: u64) -> Self;
}

impl Word for u32 {
    type Portable = wide::u32x4;

    #[inline(always)]
    fn truncate(bits: u64) -> u32 {
        bits as u32
    }
}

impl Word for u64 {
    type Portable = wide::u64x2;

    #[inline(always)]
    fn truncate(bits: u64) -> u64 {
        bits
    }
}
