//! Wizard Shark and Blizzard (problem 21611).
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

/// The final score. For many games, reuse an [`Engine`].
pub fn solve(input: &Input) -> u64 {
    crate::Engine::solve(&mut Engine::default(), input)
}
