//! `--shard I/N`.

use std::num::NonZero;
use std::str::FromStr;

/// One of several equal parts of a task, written `I/N` with I from 1.
#[derive(Clone, Copy)]
pub struct Shard {
    number: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let parts = text
            .split_once('/')
            .and_then(|(number, count)| number.parse().ok().zip(count.parse().ok()));
        let shard =
            parts.map(|(number, count): (NonZero<u64>, u64)| Shard { number: number.get(), count });
        shard
            .filter(|shard| shard.number <= shard.count)
            .ok_or("expected I/N with I from 1 to N, such as 2/4")
    }
}

impl Shard {
    /// Of how many it is one.
    pub fn count(self) -> u64 {
        self.count
    }

    /// This shard's share of the numbers below `end`.
    pub fn share(self, end: u64) -> impl Iterator<Item = u64> + Send {
        (self.number - 1..end).step_by(self.count as usize)
    }
}
