//! Finds the variables that hold the score.

use std::collections::BTreeMap;

use itertools::Itertools;
use shark_harness::game::STAGES;

use super::boards::Stages;
use super::facets::{BLANK, Facet};
use super::judge::{Aligned, Execution, Held, Verdict};
use super::log::Time;
use super::rounds::PassId;
use crate::locate::outline::Site;
use crate::locate::recording::End;

/// A variable is taken for the score only if so many rounds and answers bear that out, and most of either.
pub const LEAST_MATCHES: usize = 4;
/// Counts by colour lie in the first places of a list.
const COUNTS: usize = 4;
/// Every three of them are tried as the counts, so only those are kept that move least where nothing scores.
const MOST_COUNTS: usize = 10;

/// A number, or an item of a list, as each pass starts and ends, and as the program last shows it.
#[derive(Clone)]
pub struct Score {
    facets: Vec<Facet>,
    values: Vec<[Option<i64>; 3]>,
}

impl Score {
    pub fn gain(&self, pass: PassId) -> Option<i64> {
        let [start, end] = self.around(pass);
        Some(end? - start?)
    }

    /// As a pass starts, and as it ends.
    pub fn around(&self, pass: PassId) -> [Option<i64>; 2] {
        [self.values[pass.0][0], self.values[pass.0][1]]
    }

    /// As the program last shows it in the game of a pass.
    pub fn last(&self, pass: PassId) -> Option<i64> {
        self.values[pass.0][2]
    }

    pub fn is_written_by(&self, site: &Site) -> bool {
        self.facets.iter().any(|facet| site.writes(facet.name()))
    }

    pub fn variable(&self) -> String {
        let mut paths: Vec<&str> = self.facets.iter().map(|facet| &*facet.path).collect();
        paths.dedup();
        paths.join(", ")
    }

    /// The score of counts for the colours 1, 2 and 3.
    fn of_counts(counts: Vec<&Score>) -> Score {
        let weighed = |pass: usize, at: usize| {
            counts.iter().zip(1..).map(|(it, colour)| Some(colour * it.values[pass][at]?)).sum()
        };
        let values =
            (0..counts[0].values.len()).map(|pass| [0, 1, 2].map(|at| weighed(pass, at))).collect();
        Score { facets: counts.iter().map(|it| it.facets[0].clone()).collect(), values }
    }
}

/// The boards from which the points of one pass are reckoned, each with the stage up to which. If no step is
/// wrong, the first will do, which also covers a last step that is not seen.
pub fn stretches(of_pass: &[Execution]) -> Vec<(Held, usize)> {
    match of_pass.iter().any(Execution::is_wrong) {
        true => of_pass.iter().filter_map(|it| Some((it.before, it.after?.stage))).collect(),
        false => vec![(of_pass[0].before, STAGES)],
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
                        values[pass.0][at] = Some(if number == BLANK { 0 } else { number.into() });
                    }
                }
            }
        }
        all.into_iter().map(|((facet, _), values)| Score { facets: vec![facet], values }).collect()
    }

    /// What the rules give for a step, on the program's own board.
    pub fn points_of(&self, Execution { pass, before, after, .. }: &Execution) -> u64 {
        self.ruled(*pass, *before, after.map_or(before.stage, |after| after.stage)).points
    }

    /// What the rules give for each pass in which the steps that can score are right.
    pub fn points(&self, executions: &[Execution]) -> BTreeMap<PassId, u64> {
        let points = |it: &Execution| self.points_of(it);
        let scoring: Vec<Stages> =
            executions.iter().filter(|it| points(it) > 0).map(Execution::stages).collect();
        // A wrong board that a later step makes up for may well have cost points.
        let has_harm = executions.iter().any(|it| it.verdict == Verdict::Harmful);
        let is_fit = |it: &Execution| match it.verdict {
            _ if self.begins_with_a_gap(it) && scoring.contains(&it.stages()) => false,
            Verdict::Right => true,
            Verdict::Mended => !has_harm,
            _ => it.after.is_some() && !scoring.contains(&it.stages()),
        };
        let ends_well = |pass: PassId| {
            self.rounds[pass].goes_on || self.game(pass).is_answered() && self.is_whole(pass)
        };
        let of_pass = |all: &[Execution]| {
            stretches(all)
                .into_iter()
                .map(|(held, end)| self.ruled(all[0].pass, held, end).points)
                .sum()
        };
        let passes = executions
            .chunk_by(|a, b| a.pass == b.pass)
            .filter(|all| all.iter().all(is_fit) && ends_well(all[0].pass));
        passes.map(|all| (all[0].pass, of_pass(all))).collect()
    }

    /// The number, or the three counts, that most rounds and answers bear out.
    pub fn score(&self, executions: &[Execution]) -> Option<Score> {
        let (points, counters) = (self.points(executions), self.counters());
        let sums =
            self.counts(&counters, &points).into_iter().permutations(3).map(Score::of_counts);
        let passed = |tests: &[bool]| tests.iter().filter(|&&it| it).count();
        let matches = |score: &Score| passed(&self.tests_of(score, &points).concat());
        let is_borne_out = |score: &Score| {
            matches(score) >= LEAST_MATCHES
                && self.tests_of(score, &points).iter().any(|it| 2 * passed(it) > it.len())
        };
        // A variable that is only set at the end is the answer, but no score.
        let moves = |score: &Score| self.gains(score).next().is_some();
        // One that begins as the input says, as a cell of the board does, matches by chance.
        let begins_alike = |score: &Score| self.first_values(score).all_equal();
        sums.chain(counters.iter().cloned())
            .filter(|score| moves(score) && begins_alike(score))
            .max_by_key(matches)
            .filter(is_borne_out)
    }

    /// Right code may remove a lone block, and only then see that the game is over.
    pub fn is_unscored_last_move(&self, execution: &Execution, score: &Score) -> bool {
        let &Execution { pass, before, .. } = execution;
        execution.is_wrong()
            && !self.rounds[pass].goes_on
            && self.game(pass).is_answered()
            && self.ruled(pass, before, 1).is_over
            && score.last(pass).is_some_and(|last| Some(last) == score.around(pass)[0])
    }

    /// The numbers that may count a colour: they begin at 0, and move one way.
    fn counts<'s>(&self, all: &'s [Score], points: &BTreeMap<PassId, u64>) -> Vec<&'s Score> {
        let ways =
            |it: &Score| self.gains(it).map(i64::signum).filter(|&way| way != 0).unique().count();
        // In a few games a colour may never score, so an item of a list may also stay as it is.
        let is_beside_one =
            |it: &Score| all.iter().any(|other| other.facets == it.facets && ways(other) == 1);
        let is_count = |it: &&Score| {
            ways(it) <= 1 && self.first_values(it).all(|value| value == 0) && is_beside_one(it)
        };
        let idle_moves = |it: &&Score| {
            let idle = points.iter().filter(|&(_, &points)| points == 0);
            idle.filter(|&(&pass, _)| it.gain(pass).is_some_and(|gain| gain != 0)).count()
        };
        let sorted =
            all.iter().filter(is_count).sorted_by_cached_key(|it| (ways(it) == 0, idle_moves(it)));
        sorted.take(MOST_COUNTS).collect()
    }

    /// For each round with points, and for each answer but 0, whether a variable has it.
    fn tests_of(&self, score: &Score, points: &BTreeMap<PassId, u64>) -> [Vec<bool>; 2] {
        let is_answer = |pass: PassId| match self.game(pass).end {
            Some(End::Printed(Some(answer))) if answer != 0 => {
                Some(score.last(pass).map(i128::from) == Some(answer))
            }
            _ => None,
        };
        let scoring = points.iter().filter(|&(_, &points)| points > 0);
        let rounds =
            scoring.filter_map(|(&pass, &points)| Some(score.gain(pass)? == points as i64));
        [rounds.collect(), self.rounds.firsts().filter_map(is_answer).collect()]
    }

    fn gains(&self, score: &Score) -> impl Iterator<Item = i64> {
        self.rounds.ids().filter_map(|pass| score.gain(pass))
    }

    fn first_values(&self, score: &Score) -> impl Iterator<Item = i64> {
        self.rounds.firsts().filter_map(|pass| score.around(pass)[0])
    }
}
