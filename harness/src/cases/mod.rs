//! Cases from choices. Seeds, fuzzer bytes and proptest all drive the same families.

mod hunt;
pub mod sharp;
pub mod shrink;

use std::hash::{BuildHasher, RandomState};

pub use hunt::Hunt;

use crate::game::{Dice, Game};
use crate::problem::{Case, Problem, with_game};

/// A column of limits in the rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    /// What the judge gives.
    Judge,
    /// What we solve, of which most cases are still the judge's.
    Solver,
}

impl Problem {
    /// The names of its generators. The first is plain uniform input.
    pub fn families(self) -> Vec<&'static str> {
        with_game!(self, |_: G| G::FAMILIES.iter().map(|family| family.name).collect())
    }

    /// A case of one of the [`families`](Self::families). It is judge-valid if its size is, which
    /// by default is one that suits the family.
    pub fn generate(self, dice: &mut Dice, family: usize, size: Option<usize>) -> Case {
        with_game!(self, |variant: G| {
            let family = &G::FAMILIES[family];
            let size =
                size.unwrap_or_else(|| family.sizes.pick(dice, &variant.sizes, G::SIZE_STEP));
            Case::new(self, variant.fit((family.build)(dice, size)))
        })
    }

    /// Judge-valid case number `index` of a seed.
    pub fn seeded(self, seed: u64, index: u64) -> Case {
        let mut dice = Dice::seeded(seed, index);
        let family = dice.below(self.families().len());
        self.generate(&mut dice, family, None)
    }

    /// The same on a small board, where boundaries lie close together and a case costs little.
    pub fn seeded_small(self, seed: u64, index: u64) -> Case {
        self.small(&mut Dice::seeded(seed, index), 7)
    }

    /// How many inputs `cargo xtask exhaust` checks.
    pub fn tiny_count(self) -> u64 {
        with_game!(self, |_: G| G::tiny_count())
    }

    /// One of those inputs.
    pub fn tiny(self, index: u64) -> Case {
        with_game!(self, |_: G| Case::new(self, G::tiny(index)))
    }

    /// A judge-valid case of any family, with N from 3 up to `largest`.
    pub fn small(self, dice: &mut Dice, largest: usize) -> Case {
        let family = dice.below(self.families().len());
        let mut sizes = self.judge_sizes();
        sizes.retain(|size| (3..=largest).contains(size));
        let size = dice.pick(&sizes);
        self.generate(dice, family, Some(size))
    }
}

/// A case from any family.
pub fn case<G: Game>(dice: &mut Dice, limits: Limits) -> G::Input {
    let family = &G::FAMILIES[dice.below(G::FAMILIES.len())];
    let wide = limits == Limits::Solver && dice.one_in(4);
    let size = if wide && dice.one_in(32) {
        let judges = *G::JUDGE_SIZES.end();
        let top = if dice.one_in(8) { G::MAX_SIZE } else { G::MAX_SIZE.min(2 * judges + 1) };
        top - dice.within(0..=(top - judges) / G::SIZE_STEP) * G::SIZE_STEP
    } else {
        family.sizes.pick(dice, &G::JUDGE_SIZES, G::SIZE_STEP)
    };
    let input = (family.build)(dice, size);
    if wide { G::widen(dice, input) } else { input }
}

/// Case number `index` of a seed.
pub fn seeded<G: Game>(seed: u64, index: u64, limits: Limits) -> G::Input {
    case::<G>(&mut Dice::seeded(seed, index), limits)
}

/// A seed that differs from run to run, and is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// FNV-1a. Unlike the standard hasher, it is the same in every release of Rust.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
