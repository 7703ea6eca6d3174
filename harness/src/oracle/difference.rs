//! How a side parts from the right game.

use std::cell::RefCell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::game::Halt;

/// Where a side first goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Who differs, or who panicked.
    pub side: String,
    /// From whom: the reference, or another side once the reference has stopped following.
    pub against: String,
    /// How many games the side had played before.
    pub earlier_games: usize,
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
    /// One game is over, and the other is not.
    Length { side_goes_on: bool },
    /// The core, which checks the judge's limits with parts of its engine, is wrong about them.
    Limits { is_within: bool },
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
        let Difference { side, against, earlier_games, moment, kind } = self;
        if *earlier_games > 0 {
            write!(f, "game {}, ", earlier_games + 1)?;
        }
        match moment {
            Moment::Round(round) => write!(f, "round {round}: {side} ")?,
            Moment::Solved => write!(f, "after `solve`: {side} ")?,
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
            Kind::Length { side_goes_on: false } => write!(f, "stops, but {against} plays on"),
            Kind::Length { side_goes_on: true } => write!(f, "plays on, but {against} stops"),
            Kind::Limits { is_within: true } => write!(f, "refuses an input of the judge's"),
            Kind::Limits { is_within: false } => {
                write!(f, "takes this for an input of the judge's")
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
