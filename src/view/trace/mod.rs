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
use shark_harness::replay::{Pair, Phase, Replay};
use shark_harness::{Case, Model};

/// The right and the faulty rule side by side at the first phase where they part, if they do. `seen_in` is
/// the phase, known or not, where a program with that fault was seen to go wrong: the fault is only a model
/// of it, and is not drawn in another.
pub fn parting(
    lang: Lang,
    input: &Case,
    model: &Model,
    seen_in: Option<Option<Phase>>,
) -> Option<String> {
    let replay = Replay::new(lang, input, Some(model), None);
    let agrees =
        |[right, _]: &Pair| seen_in.is_none_or(|it| it.map(Phase::key) == Some(right.phase.key()));
    let pair = replay.parting(model).filter(agrees)?;
    Some(terminal::side_by_side(lang, &replay.layout, &pair))
}
