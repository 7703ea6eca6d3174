//! Judges the score's start, each round's points, and the printing.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use shark_harness::Model;
use shark_harness::game::{Part, Phase, STAGES, Staged};

use super::finding::{Finding, Moment};
use super::judge::{Aligned, Execution, Verdict};
use super::lines::{NEAR, Suspicion, code};
use super::naming::sole_name;
use super::patterns::pattern_of_points;
use super::rounds::{GameId, PassId, ever_ran};
use super::score::{LEAST_MATCHES, Score, stretches};
use crate::locate::outline::{Feature, SiteId};
use crate::locate::recording::End;
use crate::locate::{Code, Evidence, Location};

/// What a pass adds to the program's score, and what the rules give for it.
#[derive(Clone, Copy)]
struct Gain {
    pass: PassId,
    theirs: i64,
    right: u64,
}

/// The passes of a program whose score goes wrong.
struct Gains {
    wrong: Vec<Gain>,
    right: Vec<Gain>,
    shown: Gain,
    /// Whether each wrong gain is that of some other group.
    miscounts: bool,
    /// Whether it never scores rightly.
    is_always_wrong: bool,
}

impl Aligned<'_> {
    pub fn wrong_score(&self, executions: &[Execution], score: &Score) -> Vec<Finding> {
        let in_rounds = self.ran_in_rounds();
        let writers = self.outline.ids().filter(|&site| score.is_written_by(&self.outline[site]));
        let (scorers, starters): (Vec<SiteId>, Vec<SiteId>) =
            writers.partition(|site| in_rounds.contains(site));
        let starters = if starters.is_empty() { &scorers } else { &starters };

        let mut findings: Vec<Finding> =
            self.wrong_first_score(score, starters).into_iter().collect();
        let gains = self.gains_of(executions, score);
        findings.extend(gains.map(|it| self.wrong_points(executions, &it, &scorers)));
        findings.extend(self.wrong_print(score, findings.is_empty()));
        findings.iter_mut().for_each(|it| it.location.variable = Some(score.variable()));
        findings
    }

    fn wrong_first_score(&self, score: &Score, starters: &[SiteId]) -> Option<Finding> {
        let start = |pass: PassId| Some((pass, score.around(pass)[0].filter(|&it| it != 0)?));
        let (pass, first) =
            self.rounds.firsts().filter(|&it| !self.game(it).passes).find_map(start)?;
        let code = code(self.outline, &self.suspicion_from(starters));
        let location = Location {
            round: Some(0),
            phase: Some(Phase::Start),
            ..self.location(pass, code, Evidence::FirstScore(first))
        };
        Some(Finding::new(location, Moment(1, 0)))
    }

    /// `None` unless most of the passes with wrong points are in games that fail.
    fn gains_of(&self, executions: &[Execution], score: &Score) -> Option<Gains> {
        let gain = |(pass, right)| Some(Gain { pass, theirs: score.gain(pass)?, right });
        let all = self.points(executions).into_iter().filter_map(gain);
        let (wrong, right): (Vec<Gain>, Vec<Gain>) =
            all.partition(|it| it.theirs != it.right as i64);
        let failing = || wrong.iter().filter(|it| !self.game(it.pass).passes);
        let shown = *failing().next().filter(|_| 2 * failing().count() > wrong.len())?;
        let game = self.games[0].case.problem();
        Some(Gains {
            shown,
            miscounts: wrong.iter().all(|it| game.is_points_of_a_choice(it.theirs)),
            is_always_wrong: right.iter().all(|it| it.right == 0)
                && wrong.iter().filter(|it| it.right > 0).count() >= LEAST_MATCHES,
            wrong,
            right,
        })
    }

    fn wrong_points(&self, executions: &[Execution], gains: &Gains, scorers: &[SiteId]) -> Finding {
        let &Gains { shown, ref wrong, ref right, miscounts, is_always_wrong } = gains;
        let due_in = self.scoring_stage(wrong);
        let stage = due_in.or_else(|| self.first_scoring_stage()).unwrap_or(0);
        let are_boards_seen = self.points_seen(executions, shown.pass) == shown.right;
        // The last pass's last step is not judged, so the other passes show its statements.
        let is_scoring = |it: &&Execution| {
            it.stages().contains(&stage)
                && (!are_boards_seen || wrong.iter().any(|wrong| wrong.pass == it.pass))
        };
        let step: BTreeSet<SiteId> =
            executions.iter().filter(is_scoring).flat_map(|it| it.ran.iter().copied()).collect();

        let model = self.name_of_points(executions, &[&wrong[..], right].concat());
        let phase = match miscounts {
            // A group may be miscounted as it is chosen, or as it is removed.
            true => model.is_some().then_some(Phase::Choose),
            // Points may be lost by an earlier step that is not seen.
            false => due_in
                .filter(|_| are_boards_seen)
                .map(|it| self.games[0].case.problem().stages()[it]),
        };
        let scored = right.iter().filter(|it| it.right > 0).map(|it| (it.pass, false));
        let evidence =
            Evidence::Points { theirs: shown.theirs, right: shown.right, are_boards_seen };
        let location = Location {
            phase,
            model,
            pattern: pattern_of_points(wrong.iter().map(|it| (it.theirs, it.right as i64))),
            occasion: self.occasion(wrong.iter().map(|it| (it.pass, true)).chain(scored)),
            ..self.location(shown.pass, self.code_of_points(gains, scorers, &step), evidence)
        };
        Finding {
            moments: wrong.iter().map(|it| self.moment(it.pass, stage)).collect(),
            // Points that are only sometimes wrong come of a slip in the step, which may also spoil boards.
            ran: if miscounts || !is_always_wrong { step } else { BTreeSet::new() },
            ..Finding::new(location, self.moment(shown.pass, stage).1)
        }
    }

    /// Those of the steps of a pass whose whole boards are seen to be right.
    fn points_seen(&self, executions: &[Execution], pass: PassId) -> u64 {
        let is_seen = |it: &&Execution| {
            let is_clipped =
                it.after.is_some_and(|it| self.boundaries[it.boundary].reading.is_clipped());
            it.pass == pass && it.verdict == Verdict::Right && !is_clipped
        };
        executions.iter().filter(is_seen).map(|it| self.points_of(it)).sum()
    }

    /// `step` has the statements of the step in which the points are due.
    fn code_of_points(&self, gains: &Gains, scorers: &[SiteId], step: &BTreeSet<SiteId>) -> Code {
        let [wrong, right] = [&gains.wrong, &gains.right]
            .map(|all| all.iter().map(|it| self.ran_in(it.pass)).collect_vec());
        let of_step = || self.suspicion_of(step).with(scorers.iter().copied(), NEAR);
        let suspicion = if gains.miscounts {
            let first = scorers.iter().copied().take(1).collect();
            Suspicion { parts: vec![Part::Members], first, ..of_step() }
        } else if scorers.is_empty() {
            self.suspicion_from(&self.printers()).with(step.iter().copied(), NEAR)
        } else if !self.ran_in(gains.shown.pass).iter().any(|it| scorers.contains(it)) {
            of_step()
        } else {
            // Of two statements that score, the one that seldom runs in a right round is the likelier.
            let in_right = |site: &SiteId| right.iter().filter(|it| it.contains(site)).count();
            let is_missed = |site: &SiteId| !wrong.iter().all(|it| it.contains(site));
            let scorers = scorers.iter().copied().sorted_by_key(|it| (is_missed(it), in_right(it)));
            self.suspicion_from(&scorers.collect_vec())
                .with(step.iter().copied().filter(|_| !gains.is_always_wrong), NEAR)
        };
        let [wrong, right] = [&wrong, &right].map(|all| all.iter().collect());
        code(self.outline, &Suspicion { wrong, right, ..suspicion })
    }

    /// A variable that goes wrong may be only a part of the score, so another number counts only if it never does.
    fn wrong_print(&self, score: &Score, is_score_right: bool) -> Option<Finding> {
        let printed = |pass: PassId| {
            let ([_, end], game) = (score.around(pass), self.game(pass));
            let held =
                end.or(score.last(pass)).filter(|_| !self.rounds[pass].goes_on && !game.passes)?;
            let Some(End::Printed(answer)) = game.end else { return None };
            // A program that ends in mid-round may still score in it.
            let is_final = end.is_some() || answer.is_none();
            (answer != Some(held.into()) && is_final && self.is_whole(pass))
                .then_some((pass, held, answer))
        };
        let (pass, held, _) = self
            .rounds
            .ids()
            .find_map(printed)
            .filter(|(.., answer)| is_score_right || answer.is_none())?;
        let code = code(self.outline, &self.suspicion_of_print());
        let location = Location {
            phase: Some(Phase::End),
            ..self.location(pass, code, Evidence::Printed(held))
        };
        Some(Finding::new(location, self.moment(pass, STAGES).1))
    }

    /// For a counterexample whose boards are all right, in a program whose score is not seen.
    pub fn wrong_answer(&self, executions: &[Execution]) -> Option<Finding> {
        let game = self.games.first().filter(|it| it.is_counterexample && !it.passes)?;
        let own = || executions.iter().filter(|it| self.game(it.pass).is_counterexample);
        let has_pass = self.rounds.passes.iter().any(|pass| pass.game == GameId(0));
        if !has_pass || !game.is_answered() || own().any(Execution::is_wrong) {
            return None;
        }
        let printers = self.printers();
        // If the answer is always the same, the steps that should score do not.
        let suspicion = if self.games.iter().all(|other| other.end == game.end) {
            let scoring = executions.iter().filter(|it| self.points_of(it) > 0);
            let ran: BTreeSet<SiteId> = scoring.flat_map(|it| it.ran.iter().copied()).collect();
            let board = self.boundaries[0].reading.facet.name();
            let removes = |site: &SiteId| self.outline[*site].writes(board);
            let first = ran
                .iter()
                .copied()
                .rfind(removes)
                .into_iter()
                .chain(printers.first().copied())
                .collect();
            Suspicion { first, ..self.suspicion_from(&printers).with(ran.into_iter(), NEAR) }
        } else {
            self.suspicion_from(&printers)
        };
        let location = Location::new(code(self.outline, &suspicion), Evidence::Answer);
        Some(Finding::new(location, Moment(usize::MAX, 0)))
    }

    /// A print that is missing belongs at the end of the function that plays the rounds.
    fn suspicion_of_print(&self) -> Suspicion<'static> {
        let (outline, the_loop) = (self.outline, self.rounds.the_loop);
        let ran = ever_ran(self.games);
        let is_called =
            |site: SiteId| ran.iter().any(|&it| outline[it].function == outline[site].function);
        if outline.ids().any(|it| outline[it].has(Feature::Output) && is_called(it)) {
            return self.suspicion_from(&self.printers());
        }
        let rest = || {
            outline
                .ids()
                .filter(|&it| it >= the_loop && outline[it].function == outline[the_loop].function)
        };
        let first = rest().last().into_iter().collect();
        Suspicion { first, ..Suspicion::default().with(rest(), 1.0) }
    }

    /// The statements that print and are not known never to run.
    fn printers(&self) -> Vec<SiteId> {
        let ran = ever_ran(self.games);
        let all: Vec<SiteId> =
            self.outline.ids().filter(|&site| self.outline[site].has(Feature::Output)).collect();
        let run: Vec<SiteId> = all.iter().copied().filter(|site| ran.contains(site)).collect();
        [run, all, vec![self.rounds.the_loop]]
            .into_iter()
            .find(|sites| !sites.is_empty())
            .unwrap_or_default()
    }

    /// The last stage that scores in all of some passes.
    fn scoring_stage(&self, gains: &[Gain]) -> Option<usize> {
        (0..STAGES).rfind(|&stage| gains.iter().all(|it| self.scores(stage, it.pass)))
    }

    fn first_scoring_stage(&self) -> Option<usize> {
        (0..STAGES).find(|&stage| self.rounds.ids().any(|pass| self.scores(stage, pass)))
    }

    fn scores(&self, stage: usize, pass: PassId) -> bool {
        self.held_at_start(pass).is_some_and(|held| {
            self.ruled(pass, held, stage + 1).points > self.ruled(pass, held, stage).points
        })
    }

    /// The one fault that gives the program's points in each pass, and the right boards.
    fn name_of_points(&self, executions: &[Execution], gains: &[Gain]) -> Option<Model> {
        let passes: HashMap<PassId, &[Execution]> =
            executions.chunk_by(|a, b| a.pass == b.pass).map(|all| (all[0].pass, all)).collect();
        let gives = |model: &Model, &Gain { pass, theirs, .. }: &Gain| {
            let player = model.player(&self.game(pass).case);
            let points = |(held, end)| {
                let Staged { cells, points, is_over } =
                    self.played(player.as_ref(), pass, held, end);
                let right = self.boards.cells(self.ruled(pass, held, end).board);
                (is_over || *cells == *right).then_some(points as i64)
            };
            stretches(passes[&pass]).into_iter().map(points).sum::<Option<i64>>() == Some(theirs)
        };
        let mut fitting = Model::singles(self.games[0].case.problem());
        fitting.retain(|model| gains.iter().all(|gain| gives(model, gain)));
        sole_name(fitting)
    }
}
