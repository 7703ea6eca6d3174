//! A game drawn phase by phase.
//!
//! Each game's `draw.rs` turns its records of rounds into [`Frame`]s. The terminal, plain and JSON
//! forms and the page render those frames, and hold no rule of either game.

mod grid;
pub mod machine;
pub mod terminal;
#[cfg(test)]
mod tests;

use shark_harness::lang::Lang;
use shark_harness::replay::{Phase, Replay};
use shark_harness::{Case, Model};

/// The right and the faulty rule side by side at the first phase where they part, if that is a wanted one.
pub fn parting(
    lang: Lang,
    input: &Case,
    model: &Model,
    is_wanted: impl Fn(Phase) -> bool,
) -> Option<String> {
    let replay = Replay::new(lang, input, Some(model), None);
    let pair = replay.parting(model).filter(|[right, _]| is_wanted(right.phase))?;
    Some(terminal::side_by_side(lang, &replay.layout, &pair))
}
