//! The order of groups, as one number.

use std::hint::select_unpredictable;

/// The greatest wins. From the top, 16 bits each: size, rainbows, anchor row, anchor column. The
/// default is below every group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64);

impl Rank {
    /// The anchor's `row` counts from the top of a column of 64. Rainbows alone are no group.
    #[inline(always)]
    pub fn new(size: u32, rainbows: u32, row: usize, column: usize) -> Rank {
        let counts = u64::from((size << 16) + rainbows);
        let rank = (counts << 32) + ((row as u64) << 16) + column as u64;
        Rank(select_unpredictable(size == rainbows, 0, rank))
    }

    #[inline(always)]
    pub fn size(self) -> u64 {
        self.0 >> 48
    }
}
