//! A column as a word. Boards up to N = 32 use `u32`, of which a vector holds twice as many.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub trait Word:
    Copy
    + Debug
    + Eq
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ZERO: Self;

    /// Keeps the low bits.
    fn truncate(bits: u64) -> Self;

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self::truncate(self.into().wrapping_add(other.into()))
    }
}

impl Word for u32 {
    const ZERO: u32 = 0;

    #[inline(always)]
    fn truncate(bits: u64) -> u32 {
        bits as u32
    }
}

impl Word for u64 {
    const ZERO: u64 = 0;

    #[inline(always)]
    fn truncate(bits: u64) -> u64 {
        bits
    }
}
