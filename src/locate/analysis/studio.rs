//! Makes the runs that the analysis reads.

use std::collections::HashMap;

use super::log::{Log, Plan};
use super::outline::Outline;
use super::readings;
use super::script::{Kind, Script};
use shark_harness::Model;
use shark_harness::game::Dice;
use shark_harness::{Case, Problem};

/// A longer game is not read.
pub const MOST_FRAMES: usize = 1200;
/// Nor is one with more cells than this in all its frames.
const MOST_CELLS: usize = 150_000;
/// How many games are learnt from.
const LESSONS: usize = 20;
/// A program that runs away in this many of them is not given the rest.
const MOST_RUNAWAYS: usize = 5;

/// What the probes wrote in a run, and the answer if it ended well.
pub type Take = (String, Option<i128>);

/// A copy of a program with probes in it.
pub trait Probed: Send {
    /// Where its probes are.
    fn outline(&self) -> &Outline;
    /// How many probes it fires in a few tenths of a second.
    fn most_fuel(&self) -> usize;
    /// `None` if it could not be run to an end.
    fn run(&self, case: &Case, plan: &Plan) -> Option<Take>;
}

/// One watched run, and the right game.
pub struct Film {
    pub case: Case,
    pub script: Script,
    pub log: Log,
    pub answer: Option<i128>,
    pub code: HashMap<i32, i32>,
    /// The sites that were told to report.
    pub sites: Vec<usize>,
}

impl Film {
    pub fn passes(&self) -> bool {
        self.answer == Some(self.script.last().score.into())
    }
}

/// A program that has played the games that are learnt from. None of that needs the failing case,
/// so it is done while that shrinks.
pub struct Studio {
    pub(super) program: Box<dyn Probed>,
    /// Those that fire only a few times in a round.
    pub(super) sites: Vec<usize>,
    lessons: Vec<(Case, Take)>,
}

impl Studio {
    /// Runs a program on the [`lessons`].
    pub fn new(program: Box<dyn Probed>, lessons: &[Case]) -> Studio {
        let sites = (0..program.outline().sites.len()).collect();
        let mut studio = Studio { program, sites, lessons: Vec::new() };
        // A hang can still be placed in a program that nothing is learnt of.
        let _ = studio.rehearse(lessons);
        studio
    }

    fn rehearse(&mut self, lessons: &[Case]) -> Option<()> {
        self.sites = self.cool_sites(lessons.get(..3)?)?;
        let mut runaways = 0;
        for case in lessons {
            let take = self.take(case, &script(case)?)?;
            runaways += usize::from(take.0.ends_with("!\n"));
            self.lessons.push((case.clone(), take));
            if runaways == MOST_RUNAWAYS {
                break;
            }
        }
        Some(())
    }

    fn cool_sites(&self, cases: &[Case]) -> Option<Vec<usize>> {
        let outline = self.program.outline();
        let mut heat = vec![0; outline.sites.len()];
        for case in cases {
            let script = script(case)?;
            let steps = script.steps.len();
            let (text, _) = self.program.run(case, &self.plan(case, steps + 1, 0))?;
            let log = Log::parse(&text, heat.len());
            // A game that goes on for too long would make every site of its loop look hot.
            let is_outermost =
                |&pass: &usize| outline.around(pass).skip(1).all(|it| log.times(it).count() <= 1);
            let rounds = outline.longest_loop().filter(is_outermost);
            let end =
                rounds.and_then(|pass| log.times(pass).nth(script.rounds())).unwrap_or(usize::MAX);
            for (site, heat) in heat.iter_mut().enumerate() {
                *heat += usize::from(log.times(site).filter(|&time| time < end).count() > steps);
            }
        }
        let is_cool = |&site: &usize| outline.around(site).all(|site| 2 * heat[site] < cases.len());
        Some((0..heat.len()).filter(is_cool).collect())
    }

    fn plan(&self, case: &Case, limit: usize, wide: usize) -> Plan {
        let fuel = (30_000 + 200 * case.work()).min(self.program.most_fuel());
        let (narrow, sites) = (case.size() + 4, self.sites.clone());
        Plan { limit, window: fuel, fuel, wide, narrow, sites }
    }

    fn take(&self, case: &Case, script: &Script) -> Option<Take> {
        self.program.run(case, &self.plan(case, script.steps.len() + 8, wide(case)))
    }

    fn develop(&self, case: &Case, script: Script, (text, answer): &Take) -> Film {
        let log = Log::parse(text, self.program.outline().sites.len());
        let answer = answer.filter(|_| !log.ran_out);
        let (code, sites) = (HashMap::new(), self.sites.clone());
        let film = Film { case: case.clone(), script, log, answer, code, sites };
        Film { code: readings::code(&film), ..film }
    }

    pub(super) fn film(&self, case: &Case) -> Option<Film> {
        let script = script(case).filter(|_| !self.lessons.is_empty())?;
        let take = self.take(case, &script)?;
        Some(self.develop(case, script, &take))
    }

    /// A film up to a round, with more sites, which may fire once for each cell.
    pub(super) fn close_up(&self, case: &Case, round: usize, more: &[usize]) -> Option<Film> {
        let script = script(case)?;
        let mut plan =
            self.plan(case, (round * case.size().pow(2)).max(script.steps.len() + 8), wide(case));
        plan.sites.extend(more);
        let take = self.program.run(case, &plan)?;
        Some(self.develop(case, script, &take))
    }

    /// The film of the failing case, and then those of the lessons.
    pub(super) fn films(&self, failing: Film) -> Vec<Film> {
        let lesson = |(case, take): &(Case, Take)| Some(self.develop(case, script(case)?, take));
        [failing].into_iter().chain(self.lessons.iter().filter_map(lesson)).collect()
    }
}

/// The most items of a list that may hold a board.
fn wide(case: &Case) -> usize {
    (2 * case.size().pow(2)).max((case.size() + 2).pow(2))
}

fn script(case: &Case) -> Option<Script> {
    Script::new(case, &Model::right(), MOST_FRAMES.min(MOST_CELLS / case.size().pow(2)))
}

/// Short games on small boards, in which every phase has work to do. The largest come first.
pub fn lessons(problem: Problem, seed: u64) -> Vec<Case> {
    let sizes = problem.judge_sizes();
    let sizes: Vec<usize> = sizes.into_iter().filter(|size| (3..=7).contains(size)).collect();
    let families = problem.families().len();
    let merit = |case: &Case| {
        let script = Script::new(case, &Model::right(), 40)?;
        let telling = script.steps.iter().filter(|step| step.telling && step.round <= 3);
        let (mut kinds, rounds): (Vec<Kind>, _) =
            (telling.map(|it| it.kind).collect(), script.rounds());
        let count = kinds.len();
        kinds.sort();
        kinds.dedup();
        Some((kinds.len(), count.min(10), std::cmp::Reverse(rounds)))
    };
    let lesson = |number: usize| {
        // Most have a middling size. A program that fails on those may pass on the smallest.
        let share = [9, 9, 9, 5, 5, 5, 5, 3, 0][number % 9];
        let size = sizes[(share * sizes.len() / 10).min(sizes.len() - 1)];
        let draw = |attempt: usize| {
            let mut dice = Dice::seeded(seed, (1 << 40) + (64 * number + attempt) as u64);
            let family = dice.below(families);
            let case = problem.generate(&mut dice, family, Some(size));
            Some((merit(&case)?, case))
        };
        (0..64).filter_map(draw).take(5).max_by_key(|it| it.0).map(|it| it.1)
    };
    (0..LESSONS).filter_map(lesson).collect()
}
