//! Tells a wrong choice from a wrong removal. Both show in the same board.

use shark_harness::game::{Contrast, STAGES};
use shark_harness::lang::Lang;

use super::judge::{Aligned, Execution};
use super::score::Score;

/// A wrong choice often looks like a wrong removal, as when it hands on a wrong cell. The reverse is rare.
const CHOICE_SHARE: f64 = 0.25;
/// The recorded games are full of ties, so that a wrong search soon changes a winner.
const MANY_CHOICES: usize = 20;

/// One wrong board of the step that chooses.
struct Taken {
    /// Whether it ends the game, or takes blocks that are no part of the winner.
    is_other: bool,
    scores_rightly: bool,
}

impl Aligned<'_> {
    /// Whether the program takes the wrong blocks, and does not just fail to remove the right ones.
    pub fn is_choice(&self, wrong: &[&Execution], score: Option<&Score>) -> bool {
        let taken: Vec<Taken> = wrong.iter().filter_map(|it| self.taken(it, score)).collect();
        let finds_winner = wrong.len() >= MANY_CHOICES && !taken.iter().any(|it| it.is_other);
        let telling = taken.iter().filter(|it| it.is_other || !it.scores_rightly).count();
        !finds_winner && telling as f64 > CHOICE_SHARE * wrong.len() as f64
    }

    fn taken(&self, execution: &Execution, score: Option<&Score>) -> Option<Taken> {
        let Contrast { right, theirs, .. } = self.contrast(execution)?;
        let is_other =
            right.first().zip(theirs).map_or(execution.after.is_none(), |(winner, theirs)| {
                let shared = theirs.cells.iter().filter(|cell| winner.cells.contains(cell));
                shared.count() < winner.cells.len().min(theirs.cells.len())
            });
        let points = self.ruled(execution.pass, execution.before, 1).points as i64;
        Some(Taken {
            is_other,
            scores_rightly: score.and_then(|it| it.gain(execution.pass)) == Some(points),
        })
    }

    /// `None` for a step that chooses nothing.
    pub fn contrast(
        &self,
        execution @ &Execution { pass, before, after, .. }: &Execution,
    ) -> Option<Contrast> {
        // A game that ends after a whole round ends in place of the next choice.
        let board = self.ruled(pass, before, if before.stage == 0 { 0 } else { STAGES }).board;
        let (before, after) =
            (self.boards.cells(board), after.map(|it| self.boards.cells(it.board)));
        let chooses = execution.stages() == (0..1);
        chooses.then(|| self.game(pass).case.contrast(Lang::En, &before, after.as_deref()))?
    }
}
