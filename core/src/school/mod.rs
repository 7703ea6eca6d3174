//! Shark Middle School (problem 21609), and Coloured Bomb, which has other [`Rules`].
//!
//! Each move removes the best group of one colour and its rainbows, and scores the square of its
//! size. Then the blocks fall, the board turns counter-clockwise, and they fall again.
//!
//! ```
//! use shark_core::school::{self, BLACK, Input, RAINBOW};
//!
//! let cells = vec![
//!     1, RAINBOW, 2,
//!     1, BLACK,   2,
//!     3, BLACK,   2,
//! ];
//! assert_eq!(school::solve(&Input::new(3, 3, cells)?), 4 * 4 + 2 * 2);
//! # Ok::<(), shark_core::InputError>(())
//! ```
//!
//! # How it works
//!
//! The plain algorithm keeps the board in one flat array, and visits every cell in every phase:
//!
//! ```text
//! loop:
//!     for each coloured cell: flood fill its group, and keep the best
//!     if the best has fewer than two blocks: stop
//!     empty its cells, and add its size squared
//!     let each column fall; turn the board; let each column fall
//! ```
//!
//! The engine keeps those phases (`engine.rs`), and changes how each is done:
//!
//! 1. **A column is three words** (`board.rs`). There are eight kinds of cell, so a cell is three
//!    bits, one in each word. "Which cells are red?" is then three operations for a whole column,
//!    and a cell's neighbours are a shift or the next word away.
//! 2. **Columns go side by side** (`simd.rs`, `avx2.rs`). Up to N = 32 a word has 32 bits, so a
//!    vector holds twice as many columns as it does beyond.
//! 3. **Most groups are never filled** (`seeds.rs`, `search.rs`). Only the largest matters, and
//!    counting neighbours shows where one of five, four, three or two blocks can be.
//! 4. **A fill fits one word** (`fill.rs`). Nearly every group lies within 8 by 8 cells, which a
//!    few shifts grow in all directions at once. The others are flooded a column at a time.
//! 5. **Blocks fall 1, 2, 4, 8 cells at once** (`gravity.rs`), so gravity takes log N steps. After
//!    a small group goes, only its own columns fall.
//! 6. **A turn gathers a row in one instruction** (`turn.rs`), where it would move N cells.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod board;
mod engine;
mod fill;
mod gravity;
mod input;
mod search;
mod seeds;
mod simd;
mod turn;

pub use engine::Engine;
pub use input::Input;

/// The largest N that an [`Input`] holds.
pub const MAX_SIZE: usize = 64;
/// The largest N that the judge gives.
pub const JUDGE_MAX_SIZE: usize = 20;
/// The most colours that a game has.
pub const MAX_COLOURS: usize = 5;

/// A cell whose block was removed. No input has one.
pub const EMPTY: i8 = -2;
/// A block that never falls and joins no group.
pub const BLACK: i8 = -1;
/// A block that joins groups of any colour.
pub const RAINBOW: i8 = 0;

/// Whose rules a game follows. They differ only in which of equally large groups goes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Shark Middle School's: the most rainbows, then the lowest anchor, then the one furthest right.
    /// A group's anchor is its topmost coloured block, and of those the leftmost.
    #[default]
    School,
    /// Coloured Bomb's: the fewest rainbows, then the lowest anchor, then the one furthest left.
    /// A group's anchor is its lowest coloured block, and of those the leftmost.
    Bomb,
}

/// The final score. For many games, reuse an [`Engine`].
pub fn solve(input: &Input) -> u64 {
    crate::Engine::solve(&mut Engine::default(), input)
}
