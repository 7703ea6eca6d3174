//! Finds the variables that hold the score, and judges their start, each round's points, and the printing.

use std::collections::{BTreeMap, BTreeSet};

use shark_harness::Model;
use shark_harness::game::{Part, Phase, STAGES, Within};

use super::boards::Stages;
use super::facets::Facet;
use super::finding::{Finding, Moment};
use super::judge::{Aligned, Execution, Verdict};
use super::lines::{NEAR, Suspicion, code};
use super::log::Time;
use super::patterns::pattern_of_points;
use super::rounds::{GameId, PassId, ever_ran};
use crate::locate::outline::{Feature, SiteId};
use crate::locate::recording::End;
use crate::locate::{Evidence, Location};

/// A variable is taken for the score only if so many rounds and answers bear that out.
const LEAST_MATCHES: usize = 4;
/// Counts by colour lie in the first places of a list.
const COUNTS: usize = 4;

/// A number, or an item of a list, as each pass starts and ends, and as the program last shows it.
#[derive(Clone)]
pub struct Score {
    facets: Vec<Facet>,
    values: Vec<[Option<i64>; 3]>,
}

impl Score {
    pub fn gain(&self, pass: PassId) -> Option<i64> {
        Some(self.values[pass.0][1]? - self.values[pass.0][0]?)
    }

    fn variable(&self) -> String {
        let mut paths: Vec<&str> = self.facets.iter().map(|facet| &*facet.path).collect();
        paths.dedup();
        paths.join(", ")
    }

    /// The score of counts for the colours 1, 2 and 3.
    fn of_counts(counts: [&Score; 3]) -> Score {
        let weighed = |pass: usize, at: usize| {
            counts.iter().zip(1..).map(|(it, colour)| Some(colour * it.values[pass][at]?)).sum()
        };
        let values =
            (0..counts[0].values.len()).map(|pass| [0, 1, 2].map(|at| weighed(pass, at))).collect();
        Score { facets: counts.iter().map(|it| it.facets[0].clone()).collect(), values }
    }
}

impl Aligned<'_> {
    /// Every number that the passes show.
    fn counters(&self) -> Vec<Score> {
        let mut all: BTreeMap<(Facet, usize), Vec<[Option<i64>; 3]>> = BTreeMap::new();
        for pass in self.rounds.ids() {
            let (log, times) = (&self.game(pass).log, &self.rounds[pass].times);
            let start = self.held_at_start(pass).map_or(times.start, |it| it.time);
            let next = self.held_at_start(PassId(pass.0 + 1)).filter(|_| self.rounds[pass].goes_on);
            let moments =
                [start, next.map_or(times.end, |it| it.time), Time(log.snapshots.len() - 1)];
            for (at, time) in
                moments.into_iter().enumerate().filter(|(_, time)| time.0 < log.snapshots.len())
            {
                for (_, facet, shape) in log.facets(time) {
                    let numbers = shape
                        .number()
                        .into_iter()
                        .chain(shape.row().unwrap_or_default().iter().copied().take(COUNTS));
                    for (index, number) in numbers.enumerate() {
                        let values = all
                            .entry((facet.clone(), index))
                            .or_insert_with(|| vec![[None; 3]; self.rounds.passes.len()]);
                        // A map has no count for a colour until that scores.
                        values[pass.0][at] =
                            Some(if number == super::facets::BLANK { 0 } else { number.into() });
                    }
                }
            }
        }
        all.into_iter().map(|((facet, _), values)| Score { facets: vec![facet], values }).collect()
    }

    /// What the rules give for a step, on the program's own board.
    fn points_of(&self, Execution { pass, before, after, .. }: &Execution) -> u64 {
        self.ruled(*pass, *before, after.map_or(before.stage, |after| after.stage)).points
    }

    /// What the rules give for each pass in which the steps that can score are right.
    fn points(&self, executions: &[Execution]) -> BTreeMap<PassId, u64> {
        let points = |it: &Execution| self.points_of(it);
        let scoring: Vec<Stages> =
            executions.iter().filter(|it| points(it) > 0).map(Execution::stages).collect();
        // A wrong board that a later step makes up for may well have cost points.
        let has_harm = executions.iter().any(|it| it.verdict == Verdict::Harmful);
        let is_fit = |it: &Execution| match it.verdict {
            Verdict::Right => true,
            Verdict::Mended => !has_harm,
            _ => it.after.is_some() && !scoring.contains(&it.stages()),
        };
        let ends_well = |pass: PassId| self.rounds[pass].goes_on || self.game(pass).is_answered();
        let of_pass = |all: &[Execution]| match all.iter().any(Execution::is_wrong) {
            true => all.iter().map(points).sum(),
            false => self.ruled(all[0].pass, all[0].before, STAGES).points,
        };
        let passes = executions
            .chunk_by(|a, b| a.pass == b.pass)
            .filter(|all| all.iter().all(is_fit) && ends_well(all[0].pass));
        passes.map(|all| (all[0].pass, of_pass(all))).collect()
    }

    pub fn score(&self, executions: &[Execution]) -> Option<Score> {
        let (points, counters) = (self.points(executions), self.counters());
        let is_count = |it: &&Score| {
            let gains = || self.rounds.ids().filter_map(|pass| it.gain(pass));
            gains().all(|gain| gain >= 0)
                && gains().any(|gain| gain > 0)
                && self.rounds.firsts().all(|pass| it.values[pass.0][0].unwrap_or(0) == 0)
        };
        let counts: Vec<&Score> = counters.iter().filter(is_count).collect();
        let mut sums = Vec::new();
        for (one, two, three) in (0..counts.len().pow(3))
            .map(|n| (n / counts.len().pow(2), n / counts.len() % counts.len(), n % counts.len()))
        {
            sums.extend(
                (one != two && two != three && one != three)
                    .then(|| Score::of_counts([counts[one], counts[two], counts[three]])),
            );
        }
        let matches = |score: &Score| {
            let is_answer = |&pass: &PassId| {
                score.values[pass.0][2].is_some_and(|last| {
                    last != 0 && self.game(pass).end == Some(End::Printed(Some(last.into())))
                })
            };
            let rounds = points
                .iter()
                .filter(|&(&pass, &points)| points > 0 && score.gain(pass) == Some(points as i64));
            rounds.count() + self.rounds.firsts().filter(is_answer).count()
        };
        // A variable that is only set at the end is the answer, but no score.
        let moves = |score: &Score| self.rounds.ids().any(|pass| score.gain(pass).is_some());
        // One that begins as the input says, as a cell of the board does, matches by chance.
        let begins_alike = |score: &Score| {
            let starts = self.rounds.firsts().filter_map(|pass| score.values[pass.0][0]);
            starts.collect::<BTreeSet<_>>().len() <= 1
        };
        sums.into_iter()
            .chain(counters.iter().cloned())
            .filter(|score| moves(score) && begins_alike(score))
            .max_by_key(matches)
            .filter(|best| matches(best) >= LEAST_MATCHES)
    }

    pub fn wrong_score(&self, executions: &[Execution], score: &Score) -> Vec<Finding> {
        let is_writer = |&site: &SiteId| {
            score.facets.iter().map(Facet::name).any(|name| self.outline[site].writes(name))
        };
        let in_rounds: BTreeSet<SiteId> =
            self.rounds.ids().flat_map(|pass| self.ran_in(pass)).collect();
        let (scoring, others): (Vec<SiteId>, Vec<SiteId>) =
            self.outline.ids().filter(is_writer).partition(|site| in_rounds.contains(site));
        let finding = |pass: PassId, stage, phase, suspicion: Suspicion, evidence| {
            let location = Location {
                phase: Some(phase),
                variable: Some(score.variable()),
                ..self.location(pass, code(self.outline, &suspicion), evidence)
            };
            Finding::new(location, Moment(self.rounds[pass].round, stage))
        };
        let failed = |pass: &PassId| !self.game(*pass).passes;
        let mut findings = Vec::new();

        let start = |pass: PassId| Some((pass, score.values[pass.0][0].filter(|&it| it != 0)?));
        if let Some((pass, first)) = self.rounds.firsts().filter(failed).find_map(start) {
            let suspicion = self.suspicion_from(others.first().map_or(&scoring, |_| &others));
            findings.push(finding(pass, 0, Phase::Start, suspicion, Evidence::FirstScore(first)));
            findings[0].location.round = Some(0);
        }

        let points = self.points(executions);
        let gains =
            points.iter().filter_map(|(&pass, &right)| Some((pass, score.gain(pass)?, right)));
        let (wrong, right): (Vec<_>, Vec<_>) =
            gains.partition(|&(_, theirs, right)| theirs != right as i64);
        let is_borne_out = 2 * wrong.iter().filter(|it| failed(&it.0)).count() > wrong.len();
        if let Some(&(pass, theirs, points)) =
            wrong.iter().find(|it| failed(&it.0)).filter(|_| is_borne_out)
        {
            let stage = self.scoring_stage(wrong.iter().map(|it| it.0));
            let [wrong_ran, right_ran] = [&wrong, &right]
                .map(|all| all.iter().map(|it| self.ran_in(it.0)).collect::<Vec<_>>());
            let seen =
                executions.iter().filter(|it| it.pass == pass && it.verdict == Verdict::Right);
            let are_boards_seen = seen.map(|it| self.points_of(it)).sum::<u64>() == points;
            // The last pass's last step is not judged, so the other passes show its statements.
            let is_scoring = |it: &&Execution| {
                it.stages().contains(&stage)
                    && (!are_boards_seen || wrong.iter().any(|wrong| wrong.0 == it.pass))
            };
            let step: BTreeSet<SiteId> = executions
                .iter()
                .filter(is_scoring)
                .flat_map(|it| it.ran.iter().copied())
                .collect();
            let game = self.games[0].case.problem();
            let miscounts = wrong.iter().all(|it| game.is_points_of_a_choice(it.1));
            let is_always_wrong = right.iter().all(|it| it.2 == 0)
                && wrong.iter().filter(|it| it.2 > 0).count() >= LEAST_MATCHES;
            let (phase, suspicion) = match miscounts {
                true => (
                    Phase::Choose,
                    Suspicion {
                        parts: vec![Part::Members],
                        ..self.suspicion_of(&step).with(scoring.iter().copied(), NEAR)
                    },
                ),
                false if scoring.is_empty() => (
                    game.stages()[stage],
                    self.suspicion_from(&self.printers()).with(step.iter().copied(), NEAR),
                ),
                false => (
                    game.stages()[stage],
                    self.suspicion_from(&scoring)
                        .with(step.iter().copied().filter(|_| !is_always_wrong), NEAR),
                ),
            };
            let suspicion = Suspicion {
                wrong: wrong_ran.iter().collect(),
                right: right_ran.iter().collect(),
                ..suspicion
            };
            let evidence = Evidence::Points { theirs, right: points, are_boards_seen };
            let mut found = finding(pass, stage, phase, suspicion, evidence);
            found.location.pattern = pattern_of_points(wrong.iter().map(|it| (it.1, it.2 as i64)));
            let scored = right.iter().filter(|it| it.2 > 0).map(|it| (it.0, false));
            found.location.occasion =
                self.occasion(wrong.iter().map(|it| (it.0, true)).chain(scored));
            found.moments = wrong.iter().map(|it| self.moment(it.0, stage)).collect();
            found.location.model = self.name_of_points(&[wrong, right].concat());
            // Points that are only sometimes wrong come of a slip in the step, which may also spoil boards.
            found.ran = if miscounts || !is_always_wrong { step } else { BTreeSet::new() };
            findings.push(found);
        }

        let printed = |pass: PassId| {
            let held = score.values[pass.0][1]
                .or(score.values[pass.0][0])
                .filter(|_| !self.rounds[pass].goes_on)?;
            let is_other = matches!(self.game(pass).end, Some(End::Printed(answer)) if answer != Some(held.into()));
            // A program that ends in mid-round may still score in it.
            let is_final = score.values[pass.0][1].is_some()
                || self.game(pass).end == Some(End::Printed(None));
            (is_other && is_final && self.is_whole(pass)).then_some((pass, held))
        };
        // A variable that goes wrong may be only a part of the score.
        if let Some((pass, held)) =
            self.rounds.ids().filter(failed).find_map(printed).filter(|&(pass, _)| {
                findings.is_empty() || self.game(pass).end == Some(End::Printed(None))
            })
        {
            findings.push(finding(
                pass,
                STAGES,
                Phase::End,
                self.suspicion_from(&self.printers()),
                Evidence::Printed(held),
            ));
        }
        findings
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

    fn ran_in(&self, pass: PassId) -> BTreeSet<SiteId> {
        self.game(pass).ran(self.rounds[pass].times.clone())
    }

    /// The last stage that scores in all of some passes, or else the first that ever does.
    fn scoring_stage(&self, passes: impl Iterator<Item = PassId>) -> usize {
        let scores = |stage: usize, pass: PassId| {
            self.held_at_start(pass).is_some_and(|held| {
                self.ruled(pass, held, stage + 1).points > self.ruled(pass, held, stage).points
            })
        };
        let passes: Vec<PassId> = passes.collect();
        let always = (0..STAGES).rfind(|&stage| passes.iter().all(|&pass| scores(stage, pass)));
        always
            .or_else(|| {
                (0..STAGES).find(|&stage| self.rounds.ids().any(|pass| scores(stage, pass)))
            })
            .unwrap_or(0)
    }

    /// The one fault that gives the program's points in each pass, over right boards.
    fn name_of_points(&self, gains: &[(PassId, i64, u64)]) -> Option<Model> {
        let gives = |model: &Model, &(pass, theirs, _): &(PassId, i64, u64)| {
            let Some(held) = self.held_at_start(pass) else { return true };
            let (player, first_cells) =
                (model.player(&self.game(pass).case), &self.boards.cells(held.board));
            let (mut cells, mut points) = (first_cells.to_vec(), 0);
            for stage in 0..STAGES {
                let staged = player.stage(
                    stage,
                    Within { round: self.rounds[pass].round, first_cells },
                    &cells,
                );
                if staged.is_over {
                    return theirs == 0;
                }
                (cells, points) = (staged.cells, points + staged.points);
            }
            points as i64 == theirs
                && *cells == *self.boards.cells(self.ruled(pass, held, STAGES).board)
        };
        let mut fitting = Model::singles(self.games[0].case.problem());
        fitting.retain(|model| gains.iter().all(|gain| gives(model, gain)));
        fitting
            .first()
            .filter(|first| fitting.iter().all(|model| model.names() == first.names()))
            .cloned()
    }
}
