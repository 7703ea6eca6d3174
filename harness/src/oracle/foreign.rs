//! The comparison and the shrinker, for anybody's engine.

use std::fmt;

use shark_core::Engine;

use super::{Call, Lockstep, Trial, Trials};
use crate::game::Fuzzed;
use crate::problem::{Case, Problem};

/// The games that [`compare_engine`] plays.
#[derive(Clone, Copy, Debug)]
pub struct Games<'a> {
    source: Source<'a>,
    judge_only: bool,
}

#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Seeded { seed: u64, cases: u64 },
    Bytes(&'a [u8]),
}

impl<'a> Games<'a> {
    /// The first `cases` of a seed, as `cargo xtask diff` plays them. Most are small.
    pub fn seeded(seed: u64, cases: u64) -> Self {
        Games { source: Source::Seeded { seed, cases }, judge_only: false }
    }

    /// The one case that a fuzzer's bytes stand for. Any bytes will do, and [`Find::input`] stands
    /// for itself.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        Games { source: Source::Bytes(bytes), judge_only: false }
    }

    /// Leaves out the games that the judge could not give.
    #[must_use]
    pub fn judge_only(self) -> Self {
        Games { judge_only: true, ..self }
    }
}

/// Games on which an engine is wrong. `Debug` prints as `Display` does, so `unwrap` reads well.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// The game in the judge's format. If the engine fails only after earlier games, those come
    /// first, with an empty line after each. If it fails only after other calls, such as a clone in
    /// mid-game, each call has a line.
    pub input: String,
    /// The first round and cell that differ, or the panic.
    pub difference: String,
}

impl fmt::Display for Find {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.difference, self.input)
    }
}

impl fmt::Debug for Find {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Find {}

/// Plays `games` on an engine beside the reference, on each back end that it offers. It loads, steps,
/// solves, clones and drops in any order, and compares boards and scores after each call. In a large
/// game the reference checks a sample of the rounds, early and late, from the engine's own board.
///
/// # Errors
/// The first difference or panic, shrunk. A hang is left to the caller's time limit.
pub fn compare_engine<E>(games: Games) -> Result<(), Find>
where
    E: Engine<Input: Fuzzed> + 'static,
{
    compare(&Lockstep::of::<E>("the engine"), Problem::of::<<E::Input as Fuzzed>::Game>(), games)
}

fn compare(lockstep: &Lockstep, problem: Problem, games: Games) -> Result<(), Find> {
    let trials = Trials::of(problem);
    let is_wanted =
        |call: &Call| !games.judge_only || call.game().is_none_or(Case::suits_the_judge);
    let check = |bytes: &[u8]| {
        let mut trial: Trial = trials.read(bytes).trial;
        trial.calls.retain(is_wanted);
        let Some(difference) = lockstep.compare(&trial) else { return Ok(()) };
        let (trial, difference) = lockstep.shrink(trial, difference);
        Err(Find { input: trial.to_string(), difference: difference.to_string() })
    };
    match games.source {
        Source::Seeded { seed, cases } => {
            (0..cases).try_for_each(|k| check(&trials.seeded(seed, k)))
        }
        Source::Bytes(bytes) => check(bytes),
    }
}
