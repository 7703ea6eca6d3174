//! The plausible rules of each step, as parameters. Each struct's `RIGHT` is right in both variants.

mod regroup;
mod strike;
#[cfg(test)]
mod tests;
mod wave;

pub use regroup::{Capacity, LayOut, Old, Regroup};
pub use strike::{CloseUp, Strike, spiral};
pub use wave::{Clear, Scan, Skip, Wave};

use super::play::Swap;

/// The runs of a line that a mistake touches. People treat the first and the last apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Which {
    All,
    First,
    Last,
    AllButLast,
}

impl Which {
    const ALL: [Which; 4] = [Which::All, Which::First, Which::Last, Which::AllButLast];

    fn holds(self, is_first: bool, is_last: bool) -> bool {
        match self {
            Which::All => true,
            Which::First => is_first,
            Which::Last => is_last,
            Which::AllButLast => !is_last,
        }
    }
}

/// Every plausible way to play, with one step changed.
pub fn variations() -> Vec<Vec<Swap>> {
    let mut all: Vec<Swap> = Vec::new();
    let tables = (0..256).map(|n| [n / 64, n / 16 % 4, n / 4 % 4, n % 4].map(|digit| digit + 1));
    all.extend(tables.map(Swap::Directions));
    all.extend(Strike::plausible().into_iter().map(Swap::Strike));
    all.extend(CloseUp::plausible().into_iter().map(Swap::CloseUp));
    all.extend(Scan::plausible().into_iter().map(Swap::Scan));
    all.extend([Wave::Innermost, Wave::Outermost, Wave::ByColour].map(Swap::Wave));
    all.extend((1..=4).map(Swap::WaveLimit));
    all.extend(Clear::plausible().into_iter().map(Swap::Clear));
    all.extend(Regroup::plausible().into_iter().map(Swap::Regroup));
    all.extend(Capacity::plausible().into_iter().map(Swap::Capacity));
    all.extend(LayOut::plausible().into_iter().map(Swap::LayOut));
    all.into_iter().map(|swap| vec![swap]).collect()
}
