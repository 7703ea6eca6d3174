//! How a side parts from the right game.

use std::cell::RefCell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use shark_core::JudgeLimit;

use crate::game::Halt;

/// Where a side first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Who differs, or who panicked.
    pub side: String,
    /// From whom: the reference, or in rounds that it has skipped, another way to play.
    pub against: String,
    /// The call's place in its trial.
    pub call: usize,
    /// The call in words, unless it is the first of some bare games.
    pub label: Option<String>,
    /// When.
    pub moment: Moment,
    /// What differs.
    pub kind: Kind,
}

/// A point in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The end of a round, from 1. Round 0 is the board as it was loaded.
    Round(usize),
    /// The end of the game, solved in one call.
    Solved,
    /// Before any game is loaded.
    Unloaded,
    /// The check of the judge's limits.
    Limits,
}

/// What differs. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Kind {
    /// The board has another number of cells.
    Cells { expected: usize, actual: usize },
    /// The first cell that differs, in reading order.
    Cell { row: usize, column: usize, expected: i8, actual: i8 },
    /// The boards agree, but not the scores.
    Score { expected: u64, actual: u64 },
    /// No round takes points away.
    ScoreFalls { before: u64, after: u64 },
    /// The boards agree, but `line` differs from them at this place.
    Line { place: usize },
    /// One game is over, and the other is not.
    Length { side_goes_on: bool },
    /// The first of the judge's limits that the input breaks.
    Limits { expected: Option<JudgeLimit>, actual: Option<JudgeLimit> },
    /// A planted fault crashes, hangs or leaves an array.
    Halt(Halt),
    /// A panic, with its message and its place.
    Panic(String),
}

impl Kind {
    /// What shrinking must keep: a wrong state, a panic, or one way to halt.
    pub fn nature(&self) -> &'static str {
        match self {
            Kind::Halt(Halt::Crash) => "crashes",
            Kind::Halt(Halt::Hang) => "hangs",
            Kind::Halt(Halt::OutOfBounds) => "reads out of bounds",
            Kind::Panic(_) => "panics",
            _ => "differs",
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Difference { side, against, label, moment, kind, .. } = self;
        if let Some(label) = label {
            write!(f, "{label}, ")?;
        }
        match moment {
            Moment::Round(round) => write!(f, "round {round}: {side} ")?,
            Moment::Solved => write!(f, "after `solve`: {side} ")?,
            Moment::Unloaded => write!(f, "before a load: {side} ")?,
            Moment::Limits => write!(f, "in `check_judge_limits`: {side} ")?,
        }
        match kind {
            Kind::Cells { expected, actual } => write!(f, "has {actual} cells, not {expected}"),
            Kind::Cell { row, column, expected, actual } => {
                write!(f, "has {actual} at row {row}, column {column}, ")?;
                write!(f, "where {against} has {expected}")
            }
            Kind::Score { expected, actual } => {
                write!(f, "has a score of {actual}, {against} {expected}")
            }
            Kind::ScoreFalls { before, after } => {
                write!(f, "lowers its score from {before} to {after}")
            }
            Kind::Line { place } => {
                write!(f, "has a `line` that leaves its board at marble {place}")
            }
            Kind::Length { side_goes_on: false } => write!(f, "stops, but {against} plays on"),
            Kind::Length { side_goes_on: true } => write!(f, "plays on, but {against} stops"),
            Kind::Limits { expected, actual } => {
                let [expected, actual] = [expected, actual].map(|limit| {
                    limit.map_or("the input is the judge's".into(), |it| it.to_string())
                });
                write!(f, "says \"{actual}\", and not \"{expected}\"")
            }
            Kind::Halt(_) => f.write_str(kind.nature()),
            Kind::Panic(message) => write!(f, "panics: {message}"),
        }
    }
}

/// Runs `work`, and turns a panic into its message and place.
///
/// # Errors
/// If it panics. The program's own hook does not hear of that: it would print every try of the
/// shrinker, and libFuzzer's would abort.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| match CAUGHT.take() {
            Some(_) => CAUGHT.set(panic.location().map(|place| format!(" ({place})"))),
            None => usual(panic),
        }));
    });
    let outer = CAUGHT.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let place = CAUGHT.replace(outer).unwrap_or_default();
    result.map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message").to_owned() + &place
    })
}
