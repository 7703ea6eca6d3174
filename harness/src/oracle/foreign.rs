//! The comparison and the shrinker, for anybody's engine.

use std::fmt;

use shark_core::{Engine, Input as _};

use super::{Lockstep, Trial};
use crate::game::Fuzzed;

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
    /// first, with an empty line after each.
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

/// Plays `games` on an engine beside the reference, on each back end that it offers. Boards and
/// scores are compared after loading, round by round, and after `solve`. On some large boards the
/// reference plays only the first rounds, and the engine's ways to play then check each other.
///
/// # Errors
/// The first difference or panic, shrunk. A hang is left to the caller's time limit.
pub fn compare_engine<E>(Games { source, judge_only }: Games) -> Result<(), Find>
where
    E: Engine<Input: Fuzzed> + 'static,
{
    let lockstep = Lockstep::<<E::Input as Fuzzed>::Game>::of::<E>("the engine");
    let check = |mut trial: Trial<<E::Input as Fuzzed>::Game>| {
        trial.games.retain(|game| !judge_only || game.check_judge_limits().is_ok());
        let Some(difference) = lockstep.compare(&trial) else { return Ok(()) };
        let (trial, difference) = lockstep.shrink(trial, difference);
        Err(Find { input: trial.to_string(), difference: difference.to_string() })
    };
    match source {
        Source::Seeded { seed, cases } => {
            (0..cases).try_for_each(|k| check(Trial::seeded(seed, k)))
        }
        Source::Bytes(bytes) => check(Trial::from_bytes(bytes)),
    }
}
