//! What sets the rounds in which a mistake shows apart from the others.

use shark_harness::lang::Text;

use super::judge::{Aligned, Execution, Verdict};
use super::rounds::{Pass, PassId};
use crate::chance::is_beyond_chance;
use crate::locate::Occasion;

impl Aligned<'_> {
    /// A right round counts only if the step has work in it, and follows right steps.
    pub fn occasion_of_step(&self, executions: &[&Execution]) -> Option<Occasion> {
        let tells = |it: &&&Execution| {
            let has_work = it.after.is_some_and(|after| after.board != it.before.board);
            it.is_wrong()
                || it.verdict == Verdict::Right && has_work && self.follows_right_steps(it)
        };
        self.occasion(executions.iter().filter(tells).map(|it| (it.pass, it.is_wrong())))
    }

    /// The rarest thing that holds in every wrong pass. Each comes with whether it is one.
    pub fn occasion(&self, passes: impl Iterator<Item = (PassId, bool)>) -> Option<Occasion> {
        let (mut wrong, mut right): (Vec<Vec<Text>>, Vec<Vec<Text>>) = Default::default();
        for (pass, is_wrong) in passes {
            let Some(start) = self.held_at_start(pass) else { continue };
            let Pass { game, round, .. } = self.rounds[pass];
            let clauses = self.boards.occasions(game, round, start.board);
            if is_wrong { wrong.push(clauses) } else { right.push(clauses) }
        }
        let shared = wrong.first()?.iter().filter(|it| wrong.iter().all(|own| own.contains(it)));
        let in_right =
            |&clause: &Text| (clause, right.iter().filter(|it| it.contains(&clause)).count());
        let (clause, right_with_it) = shared.map(in_right).min_by_key(|&(_, count)| count)?;
        is_beyond_chance(wrong.len(), right_with_it, right.len()).then_some(Occasion {
            clause,
            times: wrong.len(),
            out_of: wrong.len() + right_with_it,
            others: right.len() - right_with_it,
        })
    }
}
