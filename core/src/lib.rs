//! Bit-parallel engines for Shark Middle School ([`school`]) and Wizard Shark and Blizzard
//! ([`blizzard`]).
//!
//! Each game has an [`Input`], which cannot hold an invalid board, and an [`Engine`], which plays
//! it whole or round by round.
//!
//! ```
//! use shark_core::{Engine as _, Input as _, school};
//!
//! let input = school::Input::parse(b"2 1\n1 0\n-1 1\n")?.input;
//! assert_eq!(school::solve(&input), 9);
//!
//! let mut engine = school::Engine::default();
//! engine.load(&input);
//! while engine.step() {
//!     println!("{} {:?}", engine.score(), engine.board());
//! }
//! assert_eq!(engine.board(), [school::EMPTY, school::EMPTY, school::EMPTY, school::BLACK]);
//! # Ok::<(), shark_core::ParseError>(())
//! ```

use std::fmt::{Debug, Display};
use std::hash::Hash;

pub mod blizzard;
mod cpu;
mod error;
mod limits;
pub mod school;
mod text;

pub use cpu::{Backend, UnknownBackend};
pub use error::{Expected, Field, Found, InputError, JudgeLimit, ParseError};
pub use text::{decode, is_blank, is_title, numbers_on};

/// The longest text that [`Input::parse`] accepts. Read one byte more than this, and it can tell
/// an endless input from a long one.
pub const MAX_INPUT_BYTES: usize = 4 << 20;

/// A valid start of a game. It displays in the judge's format, with a final newline.
pub trait Input: Clone + Debug + Eq + Hash + Display + Send + Sync + 'static {
    /// Reads the judge's format, also as people paste and save it: any line ends, UTF-16, commas,
    /// brackets, a title above the numbers.
    ///
    /// ```
    /// use shark_core::{Input as _, school::Input};
    ///
    /// let parsed = Input::parse(b"Sample Input 1\r\n2 1\r\n[[1, 0],\r\n [-1, 1]]")?;
    /// assert_eq!(parsed.input.to_string(), "2 1\n1 0\n-1 1\n");
    /// assert_eq!(parsed.title_lines, [1]);
    ///
    /// let error = Input::parse(b"2 1\n1 0\n-1 l\n").unwrap_err();
    /// assert_eq!((error.line, error.column), (3, 4));
    /// # Ok::<(), shark_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// The first thing in the text that does not fit, with its position.
    fn parse(bytes: &[u8]) -> Result<Parsed<Self>, ParseError>;

    /// N, the length of the board's side.
    fn size(&self) -> usize;

    /// The board, row by row from the top.
    fn cells(&self) -> &[i8];

    /// Checks that the judge could give this input. The engines solve more than the judge gives.
    ///
    /// # Errors
    /// The first limit that the input breaks.
    fn check_judge_limits(&self) -> Result<(), JudgeLimit>;
}

/// What [`Input::parse`] read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<T> {
    /// The game.
    pub input: T,
    /// The lines above the numbers that were skipped as titles, counted from 1.
    pub title_lines: Vec<usize>,
}

/// Plays one game after another. The default engine runs on [`Backend::best`], and its game is
/// over until one is loaded.
pub trait Engine: Clone + Default + Send {
    /// The game that it plays.
    type Input: Input;

    /// An engine that runs on `backend`, or `None` if this processor lacks it.
    fn with_backend(backend: Backend) -> Option<Self>;

    /// Starts a game. It allocates only to make room for a larger game than any before.
    fn load(&mut self, input: &Self::Input);

    /// Plays one round without allocating, or returns `false` if the game is over.
    fn step(&mut self) -> bool;

    /// The score so far.
    fn score(&self) -> u64;

    /// The board as it lies now, row by row from the top.
    fn board(&self) -> Vec<i8>;

    /// Loads a game and gives its score. It ends as stepping does, but may take shortcuts.
    fn solve(&mut self, input: &Self::Input) -> u64;
}

/// The positions of the set bits, lowest first.
#[inline(always)]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
