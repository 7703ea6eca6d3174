//! Cases from choices. Seeds, fuzzer bytes and proptest all drive the same families.

mod dice;
pub mod sharp;
pub mod shrink;

use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};

use arbitrary::{Arbitrary, Unstructured};
pub use dice::Dice;
use shark_core::Input;

use crate::game::Game;

/// One way to build judge-valid cases.
pub struct Family<G: Game> {
    /// Its name, for `gen --family`.
    pub name: &'static str,
    /// The sizes that suit it.
    pub sizes: Sizes,
    /// Builds a case of any valid N.
    pub build: fn(&mut Dice, usize) -> G::Input,
}

/// How a family's sizes are spread.
#[derive(Clone, Copy)]
pub enum Sizes {
    /// Every N equally often.
    Even,
    /// Mostly small, where boundaries are close together and cases are cheap.
    Small,
    /// The largest N half of the time, for families that chase a maximum.
    Large,
}

/// A column of limits in the rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Limits {
    /// What the judge gives.
    Judge,
    /// What we solve, of which most cases are still the judge's.
    Solver,
}

impl<G: Game> Family<G> {
    /// A judge-valid case of a size that suits the family.
    pub fn case(&self, dice: &mut Dice) -> G::Input {
        let size = self.size(dice);
        (self.build)(dice, size)
    }

    fn size(&self, dice: &mut Dice) -> usize {
        let sizes: Vec<usize> = G::judge_sizes().collect();
        let smallest = |count: usize| &sizes[..count];
        let choices = match (self.sizes, dice.below(8)) {
            (Sizes::Even, _) | (_, 7) => &sizes[..],
            (Sizes::Large, 3..) => &sizes[sizes.len() - 1..],
            (Sizes::Small, ..4) => smallest(6 / G::SIZE_STEP),
            _ => smallest(12 / G::SIZE_STEP),
        };
        dice.pick(choices)
    }
}

/// A case from any family.
pub fn case<G: Game>(dice: &mut Dice, limits: Limits) -> G::Input {
    case_up_to::<G>(dice, limits, G::MAX_SIZE)
}

fn case_up_to<G: Game>(dice: &mut Dice, limits: Limits, largest: usize) -> G::Input {
    let family = &G::FAMILIES[dice.below(G::FAMILIES.len())];
    let wide = limits == Limits::Solver && dice.one_in(4);
    let size = if wide && dice.one_in(32) {
        let judges = *G::JUDGE_SIZES.end();
        let top = if dice.one_in(8) { G::MAX_SIZE } else { G::MAX_SIZE.min(2 * judges + 1) };
        top - dice.within(0..=(top - judges) / G::SIZE_STEP) * G::SIZE_STEP
    } else {
        family.size(dice)
    };
    let input = (family.build)(dice, size.min(largest));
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

/// A case that a fuzzer's bytes stand for.
pub struct Steered<G: Game>(pub G::Input);

impl<'a, G: Game> Arbitrary<'a> for Steered<G> {
    /// Bytes that read as an input are that input, so saved finds serve as seeds for ever.
    /// Any other bytes are choices for the generators.
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let bytes = bytes.bytes(bytes.len())?;
        if let Ok(parsed) = G::Input::parse(bytes) {
            return Ok(Steered(parsed.input));
        }
        // Large boards reach more code, so a corpus fills with them and the fuzzer crawls. The
        // hash lets a board be twice as wide a quarter as often, whatever the fuzzer has learnt.
        let mut luck = Dice::seeded(stable_hash(bytes), 0);
        let doublings = (0..6).take_while(|_| luck.one_in(4)).count();
        let mut bytes = Unstructured::new(bytes);
        let mut dice = Dice::steered(u32::arbitrary(&mut bytes)?.into(), bytes.take_rest());
        Ok(Steered(case_up_to::<G>(&mut dice, Limits::Solver, (8 << doublings) + 1)))
    }
}

/// FNV-1a. Unlike the standard hasher, it is the same in every release of Rust.
pub fn stable_hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Changes `start` again and again, keeps each change that is no less fit, and stops at `goal`.
/// `effort` is in units of [`Game::work`], so large cases get fewer tries.
pub fn climb<G: Game>(
    dice: &mut Dice,
    start: G::Input,
    (effort, goal): (usize, usize),
    change: impl Fn(&mut Dice, &G::Input) -> G::Input,
    fitness: impl Fn(&mut G::Engine, &G::Input) -> usize,
) -> G::Input {
    if !dice.may_search() {
        return start;
    }
    let mut engine = G::Engine::default();
    // An input that makes the core panic is the best find of all.
    let mut fitness = |input: &G::Input| {
        catch_unwind(AssertUnwindSafe(|| fitness(&mut engine, input))).unwrap_or(usize::MAX)
    };
    let tries = (effort / G::work(&start)).min(60);
    let mut best = (fitness(&start), start);
    for _ in 0..tries {
        if best.0 >= goal {
            break;
        }
        let changed = change(dice, &best.1);
        let fit = fitness(&changed);
        if fit >= best.0 {
            best = (fit, changed);
        }
    }
    best.1
}
