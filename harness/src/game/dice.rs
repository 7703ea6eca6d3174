//! The one source of choices for every generator, whoever drives it.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;
use rand::RngCore;
use rand_pcg::Pcg64Mcg;

/// Choices that come from a tape of bytes while it lasts, and from a seeded generator after it.
///
/// The generator is named and ranges are cut here, so a seed means the same on every platform
/// and with every release of `rand`.
pub struct Dice<'a> {
    tape: Unstructured<'a>,
    rng: Pcg64Mcg,
    may_search: bool,
}

impl<'a> Dice<'a> {
    /// The choices for case number `index` of a seed.
    pub fn seeded(seed: u64, index: u64) -> Self {
        // Nearby states give related streams, so spread the two numbers over all the bits.
        let state = (u128::from(seed) << 64 | u128::from(index) << 1 | 1)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
        let mut spread = Pcg64Mcg::new(state);
        let state = u128::from(spread.next_u64()) << 64 | u128::from(spread.next_u64());
        Dice { tape: Unstructured::new(&[]), rng: Pcg64Mcg::new(state), may_search: true }
    }

    /// Choices that a fuzzer steers. These never run the core: the fuzzer does its own searching,
    /// and the bytes that made the core hang must still turn into a case.
    pub fn steered(seed: u64, tape: &'a [u8]) -> Self {
        Dice { tape: Unstructured::new(tape), may_search: false, ..Dice::seeded(seed, 0) }
    }

    /// Seeded choices that never run the core, for a caller that wants many cases quickly.
    pub fn unsearching(seed: u64, index: u64) -> Self {
        Dice { may_search: false, ..Dice::seeded(seed, index) }
    }

    /// Whether a generator may run the core to improve its case.
    pub fn may_search(&self) -> bool {
        self.may_search
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        // An empty tape would give 0 for ever, and so only the simplest cases.
        if self.tape.is_empty() {
            return (self.rng.next_u64() % bound as u64) as usize;
        }
        self.tape.int_in_range(0..=bound as u64 - 1).unwrap_or_default() as usize
    }

    /// A number in a range.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// True once in `times`. A zero on the tape is false, so the simplest tape avoids rarities.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == times - 1
    }

    /// One of the options.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// An index, in proportion to the weights. If all are zero, any index.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let total: usize = weights.iter().sum();
        if total == 0 {
            return self.below(weights.len());
        }
        let mut left = self.below(total);
        let mut index = 0;
        while left >= weights[index] {
            left -= weights[index];
            index += 1;
        }
        index
    }

    /// Swarm weights: some features switched off, and the rest skewed.
    pub fn swarm<const FEATURES: usize>(&mut self) -> [usize; FEATURES] {
        std::array::from_fn(|_| self.pick(&[2, 0, 1, 2, 3, 8]))
    }

    /// The items in a random order.
    pub fn shuffled<T, const ITEMS: usize>(&mut self, mut items: [T; ITEMS]) -> [T; ITEMS] {
        for first in 0..ITEMS {
            items.swap(first, self.within(first..=ITEMS - 1));
        }
        items
    }
}
