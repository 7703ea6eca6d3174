//! Names a wrong step, by playing each known fault and each variation on the program's own boards.

use std::collections::HashMap;

use itertools::Itertools;
use shark_harness::game::{Quirk, STAGES, Staged, Within};
use shark_harness::{Case, Model, Player};

use super::judge::{Aligned, Execution, Held};
use super::rounds::{GameId, PassId};

/// A name that is inferred from fewer wrong boards may fit them by chance.
const LEAST_WRONG: usize = 2;
/// There are thousands of variations, so a quirk needs so many boards in all, and a wrong one of its own.
const LEAST_FOR_A_QUIRK: usize = 40;

/// The first of the models that fit, if all are forms of one fault.
pub fn sole_name(fitting: Vec<Model>) -> Option<Model> {
    fitting.first().filter(|_| fitting.iter().map(Model::names).all_equal()).cloned()
}

impl Aligned<'_> {
    /// What a way to play makes of a board of a pass, up to a stage or to the end of the game.
    pub fn played(&self, player: &dyn Player, pass: PassId, held: Held, end: usize) -> Staged {
        let first_cells = self.boards.cells(self.held_at_start(pass).unwrap_or(held).board);
        let within = Within { round: self.rounds[pass].round, first_cells: &first_cells };
        let mut all =
            Staged { cells: self.boards.cells(held.board).to_vec(), points: 0, is_over: false };
        for stage in held.stage..end {
            let one = player.stage(stage, within, &all.cells);
            all = Staged { points: all.points + one.points, ..one };
            if all.is_over {
                break;
            }
        }
        all
    }

    /// Whether it gives the program's board, or ends the game where that did.
    fn repeats(&self, player: &dyn Player, execution: &Execution) -> bool {
        let Execution { pass, before, after, .. } = *execution;
        let Staged { mut cells, is_over, .. } =
            self.played(player, pass, before, after.map_or(STAGES, |after| after.stage));
        if is_over {
            return after.is_none_or(|after| after.board == before.board);
        }
        let Some(after) = after else {
            let next = Within { round: self.rounds[pass].round + 1, first_cells: &cells };
            return before.stage > 0 && player.stage(0, next, &cells).is_over;
        };
        if self.boundaries[after.boundary].reading.is_clipped() {
            cells.truncate(self.game(pass).layout.capacity());
        }
        self.boards.id(self.rounds[pass].game, cells) == after.board
    }

    /// Whether it does so in every one. It is quickest if the wrong ones come first.
    pub fn fits(
        &self,
        executions: &[&Execution],
        player_of: impl Fn(&Case) -> Box<dyn Player>,
    ) -> bool {
        let mut players: HashMap<GameId, Box<dyn Player>> = HashMap::new();
        executions.iter().all(|execution| {
            let game = self.rounds[execution.pass].game;
            let player = players.entry(game).or_insert_with(|| player_of(&self.games[game.0].case));
            // An end that loses nothing may be a shortcut.
            execution.after.is_none() && !execution.is_wrong()
                || self.repeats(player.as_ref(), execution)
        })
    }

    /// The one fault, or else the one pair, that gives every board of a step. `answers` is the model
    /// that the program's answers fit.
    pub fn name(&self, executions: &[&Execution], answers: Option<&Model>) -> Option<Model> {
        let fits = |model: &Model| self.fits(executions, |case| model.player(case));
        let known =
            answers.into_iter().flat_map(|model| model.parts().into_iter().chain([model.clone()]));
        if let Some(model) = known.into_iter().find(fits) {
            return Some(model);
        }
        let wrong: Vec<&Execution> =
            executions.iter().copied().filter(|it| it.is_wrong()).collect();
        let mut singles = Model::singles(self.games[0].case.problem());
        // A fault of another step leaves this one right.
        singles.retain(|model| wrong.iter().any(|it| self.fits(&[it], |case| model.player(case))));
        let pairs = singles.iter().array_combinations().filter_map(|[one, other]| one.with(other));
        let mut fitting: Vec<Model> = singles.iter().filter(|it| fits(it)).cloned().collect();
        if fitting.is_empty() {
            fitting = pairs.filter(fits).collect();
        }
        sole_name(fitting).filter(|_| wrong.len() >= LEAST_WRONG)
    }

    /// What all the simplest variations that give every board of a step have in common.
    pub fn quirks(&self, executions: &[&Execution]) -> Vec<Quirk> {
        let case = &self.games[0].case;
        let wrong = executions.iter().filter(|it| it.is_wrong()).count();
        if wrong < LEAST_WRONG || executions.len() < LEAST_FOR_A_QUIRK {
            return Vec::new();
        }
        let mut variations = case.problem().variations();
        variations.retain(|variation| self.fits(executions, |case| variation.player(case)));
        let all = variations.iter().map(|variation| variation.player(case).quirks());
        let simplest = all.filter(|it| (1..=wrong).contains(&it.len())).min_set_by_key(Vec::len);
        let is_common = |quirk: &&Quirk| simplest.iter().all(|it| it.contains(quirk));
        simplest.iter().take(1).flatten().filter(is_common).dedup().cloned().collect()
    }

    /// The stage that the program plays a step without, if that gives every board.
    pub fn omitted_stage(&self, executions: &[&Execution]) -> Option<usize> {
        let is_omitted = |omitted: usize, execution: &&Execution| {
            let Execution { pass, before, after: Some(after), .. } = **execution else {
                return !execution.is_wrong();
            };
            let held = Held {
                board: self.ruled(pass, before, omitted).board,
                stage: omitted + 1,
                ..before
            };
            execution.stages().contains(&omitted)
                && self.ruled(pass, held, after.stage).board == after.board
        };
        executions[0].stages().find(|&stage| executions.iter().all(|it| is_omitted(stage, it)))
    }
}
