//! Shark Middle School (problem 21609).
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

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bands;
mod board;
mod engine;
mod flood;
mod gravity;
mod groups;
mod input;
mod plane;
mod rank;
mod seeds;
mod simd;
mod storeys;
mod turn;
mod window;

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

/// The final score. For many games, reuse an [`Engine`].
pub fn solve(input: &Input) -> u64 {
    crate::Engine::solve(&mut Engine::default(), input)
}
