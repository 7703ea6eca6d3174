//! Wizard Shark and Blizzard (problem 21611), and Maze Tower Defence, which has other [`Rules`].
//!
//! Marbles 1 to 3 lie on a [`spiral()`] around the shark. Each [`Spell`] destroys those on a ray.
//! The rest close up, runs of four or more explode wave after wave, and then each run is rewritten
//! as its length and its colour.
//!
//! ```
//! use shark_core::blizzard::{self, Direction, Input, Spell};
//!
//! // Along the spiral: 2 2 1 2 2. The strike takes the 1, and four marbles of colour 2 meet.
//! let cells = vec![
//!     0, 0, 0,
//!     2, 0, 2,
//!     2, 1, 2,
//! ];
//! let input = Input::new(3, cells, vec![Spell { direction: Direction::Down, distance: 1 }])?;
//! assert_eq!(blizzard::solve(&input), 8);
//! # Ok::<(), shark_core::InputError>(())
//! ```
//!
//! # How it works
//!
//! The plain algorithm keeps the board in one flat array, with a table of its cells in spiral order:
//!
//! ```text
//! for each spell:
//!     empty the cells on its ray
//!     line = the marbles, read through the table
//!     while the line has runs of four or more: score them, and remove them
//!     line = the length and the colour of each run
//!     write the line back through the table, as far as it fits
//! ```
//!
//! The engine keeps those phases (`engine.rs`), and changes how each is done:
//!
//! 1. **The table is used once**, to load the line (`spiral.rs`). A formula tells which places a ray
//!    hits, so no round needs the board.
//! 2. **A marble is two bits** (`line.rs`), so one xor compares 28 of them with a colour.
//! 3. **Only struck places are judged** (`strike.rs`, `holes.rs`). Regrouping leaves no run of four,
//!    so an explosion can start nowhere else. Marbles that go leave holes, and nothing closes up.
//! 4. **Regrouping takes many marbles a step**, since it is all that still visits the whole line:
//!    six through a table (`regroup.rs`), or 128 with AVX2 and BMI2 (`avx2.rs`).
//! 5. **`solve` regroups only what later spells can reach** (`prefix.rs`), and starts again with
//!    whole lines if that proves too little.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod engine;
mod holes;
mod input;
mod line;
mod prefix;
mod regroup;
mod spiral;
mod strike;

pub use engine::Engine;
pub use input::{Direction, Input, Numbering, Spell};
pub use spiral::spiral;

/// The largest N that an [`Input`] holds.
pub const MAX_SIZE: usize = 499;
/// The most spells that an [`Input`] holds.
pub const MAX_SPELLS: usize = 1000;
/// The largest N that the judge gives.
pub const JUDGE_MAX_SIZE: usize = 49;
/// The most spells that the judge gives.
pub const JUDGE_MAX_SPELLS: usize = 100;

/// Whose rules a game follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Wizard Shark and Blizzard's: only explosions score.
    #[default]
    Blizzard,
    /// Maze Tower Defence's: each marble that a strike destroys scores its number too. Its text has
    /// another [`Numbering`].
    Maze,
}

/// The final score. For many games, reuse an [`Engine`].
pub fn solve(input: &Input) -> u64 {
    crate::Engine::solve(&mut Engine::default(), input)
}
