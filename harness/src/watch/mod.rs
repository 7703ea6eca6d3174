//! Finds the step and the lines where a program goes wrong, by watching its variables.
//!
//! It first learns, from many small games, which variable holds which step at which site. Only
//! then does it read the failing run. `docs/watching.md` tells the whole method.

mod choice;
mod facets;
mod lesson;
mod locate;
mod log;
mod misread;
mod naming;
mod outline;
mod proofs;
mod readings;
mod reel;
mod scoring;
mod script;
mod slip;
mod span;
mod tally;

use std::collections::HashMap;

use self::lesson::Lesson;
use self::locate::Scene;
use self::log::Log;
pub use self::log::Plan;
pub use self::outline::{Function, Lines, Mark, Outline, Site};
use self::reel::Reel;
use self::script::{Kind, Script};
use self::slip::Slip;
pub use self::span::Piece;
use crate::game::{Dice, Phase};
use crate::model::Model;
use crate::problem::{Case, Problem};

/// A longer game is not read.
const MOST_FRAMES: usize = 1200;
/// Nor is one with more cells than this in all its frames.
const MOST_CELLS: usize = 150_000;
/// How many games are learnt from.
const LESSONS: usize = 20;
/// A program that runs away in this many of them is not given the rest.
const MOST_RUNAWAYS: usize = 5;

/// A copy of a program with probes in it.
pub trait Probed {
    /// Where its probes are.
    fn outline(&self) -> &Outline;
    /// How many probes it fires in a few tenths of a second.
    fn most_fuel(&self) -> usize;
    /// Runs it, and gives what the probes wrote and the answer of a run that ended well.
    fn run(&self, case: &Case, plan: &Plan) -> Option<(String, Option<i128>)>;
}

/// How the program itself failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It gave this answer.
    Answer(i128),
    /// It crashed, or printed no number.
    Crash,
    /// It ran out of time or memory, or flooded its output.
    Runaway,
}

/// Where a program goes wrong.
#[derive(Clone, Debug)]
pub struct Location {
    /// As in a trace. It is unknown only for a loop that keeps the rounds from being learnt.
    pub round: Option<usize>,
    /// `None` if it is not sure.
    pub phase: Option<Phase>,
    /// The variable that is wrong.
    pub variable: Option<String>,
    /// The likeliest of the lines that ran in the wrong step.
    pub place: Piece,
    /// The rest of them.
    pub elsewhere: Vec<Piece>,
    /// What was seen.
    pub evidence: Evidence,
    /// The program's boards until then, which are right.
    pub boards: Vec<Seen>,
}

/// What shows that a step is wrong.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "each is the program's value or the right one")]
pub enum Evidence {
    /// A board is wrong.
    Board { theirs: Seen, right: Vec<i32> },
    /// The boards are right, and the score is not.
    Score { theirs: i64, right: u64 },
    /// The program stopped or went on without taking the step.
    Missed,
    /// The score was right when the last round ended.
    Ending { right: u64 },
    /// The boards are right to the end, and no variable is seen to hold the score.
    Answer,
    /// The lines were still running when the program was stopped.
    Endless,
}

/// A board that a program held.
#[derive(Clone, Debug)]
pub struct Seen {
    /// The round of the step that it stands for.
    pub round: usize,
    /// That step's phase.
    pub phase: Phase,
    /// The variable that held it.
    pub variable: String,
    /// The line after which it did.
    pub line: usize,
    /// In the order of a frame's.
    pub cells: Vec<i32>,
}

/// All that watching found.
#[derive(Default)]
pub struct Watched {
    /// `None` if the program could not be followed.
    pub location: Option<Location>,
    /// Whether the boards contradict the model that was given.
    pub contradicts: bool,
    /// The fault that the boards name, if no model was given or it is contradicted.
    pub named: Option<Model>,
}

/// One watched run, and the right game.
struct Film {
    case: Case,
    script: Script,
    log: Log,
    answer: Option<i128>,
    code: HashMap<i32, i32>,
    /// The sites that were told to report.
    sites: Vec<usize>,
}

impl Film {
    fn passes(&self) -> bool {
        self.answer == Some(self.script.last().score.into())
    }
}

/// A program, and those of its sites that fire only a few times in a round.
struct Studio<'a> {
    program: &'a dyn Probed,
    sites: Vec<usize>,
}

impl<'a> Studio<'a> {
    fn new(program: &'a dyn Probed, cases: &[Case]) -> Option<Studio<'a>> {
        let outline = program.outline();
        let everywhere = Studio { program, sites: (0..outline.sites.len()).collect() };
        let mut heat = vec![0; outline.sites.len()];
        for case in cases {
            let steps = Script::new(case, &Model::right(), MOST_FRAMES)?.steps.len();
            let plan = everywhere.plan(case, steps + 1, 0);
            let log = Log::parse(&program.run(case, &plan)?.0, heat.len());
            for (site, heat) in heat.iter_mut().enumerate() {
                *heat += usize::from(log.times(site).count() > steps);
            }
        }
        let is_cool = |&site: &usize| outline.around(site).all(|site| 2 * heat[site] < cases.len());
        Some(Studio { program, sites: (0..heat.len()).filter(is_cool).collect() })
    }

    fn plan(&self, case: &Case, limit: usize, wide: usize) -> Plan {
        let fuel = (30_000 + 200 * case.work()).min(self.program.most_fuel());
        let (narrow, sites) = (case.size() + 4, self.sites.clone());
        Plan { limit, window: fuel, fuel, wide, narrow, sites }
    }

    fn film(&self, case: &Case) -> Option<Film> {
        let most = MOST_FRAMES.min(MOST_CELLS / case.size().pow(2));
        let script = Script::new(case, &Model::right(), most)?;
        let wide = (2 * case.size().pow(2)).max((case.size() + 2).pow(2));
        let (text, answer) =
            self.program.run(case, &self.plan(case, script.steps.len() + 8, wide))?;
        let log = Log::parse(&text, self.program.outline().sites.len());
        let answer = answer.filter(|_| !log.ran_out);
        let (code, sites) = (HashMap::new(), self.sites.clone());
        let film = Film { case: case.clone(), script, log, answer, code, sites };
        Some(Film { code: readings::code(&film), ..film })
    }
}

/// Short games on small boards, in which every phase has work to do. The largest come first.
fn lessons(problem: Problem, seed: u64) -> Vec<Case> {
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

/// Watches a program on a case that it fails. `model` is the fault that its answers name.
pub fn watch(
    program: &dyn Probed,
    case: &Case,
    failure: Failure,
    model: Option<&Model>,
    seed: u64,
) -> Watched {
    if failure != Failure::Runaway {
        return follow(program, case, failure, model, seed).unwrap_or_default();
    }
    let location = endless(program, case).map(|(place, elsewhere)| {
        let round = last_round(program, case, seed);
        let (phase, variable, evidence, boards) = (None, None, Evidence::Endless, Vec::new());
        Location { round, phase, variable, place, elsewhere, evidence, boards }
    });
    Watched { location, ..Watched::default() }
}

/// The round in which a program runs away.
fn last_round(program: &dyn Probed, case: &Case, seed: u64) -> Option<usize> {
    let (_, films) = shoot(program, case, None, seed)?;
    let (_, reels) = Lesson::learn(program.outline(), &films)?;
    Some(reels[0].rounds()).filter(|&round| round <= films[0].script.rounds())
}

/// The loop that does not end, and the functions that it calls.
fn endless(program: &dyn Probed, case: &Case) -> Option<(Piece, Vec<Piece>)> {
    let outline = program.outline();
    let fuel = (400_000 + 4000 * case.work()).min(program.most_fuel());
    let plan = Plan { limit: 1, window: 1024, fuel, wide: 0, ..Plan::everything(outline) };
    let (text, answer) = program.run(case, &plan)?;
    let log = Log::parse(&text, outline.sites.len());
    let lines = span::endless(outline, &log).filter(|_| log.ran_out || answer.is_none())?;
    let piece = |lines| Piece::new(outline, lines);
    let others = lines[1..].iter().filter(|&&it| !outline::holds(lines[0], it));
    Some((piece(lines[0]), others.copied().map(piece).collect()))
}

/// The film of the failing case, in which the program gave `answer`, and those of the lessons.
fn shoot<'a>(
    program: &'a dyn Probed,
    case: &Case,
    answer: Option<i128>,
    seed: u64,
) -> Option<(Studio<'a>, Vec<Film>)> {
    let lessons = lessons(case.problem(), seed);
    let studio = Studio::new(program, lessons.get(..3)?)?;
    let mut films = vec![studio.film(case)?];
    // A copy that fails in another way, as one may that reads stray memory, proves nothing.
    if films[0].answer != answer || films[0].log.snapshots.is_empty() {
        return None;
    }
    for lesson in &lessons {
        films.push(studio.film(lesson)?);
        if films.iter().filter(|film| film.log.ran_out).count() >= MOST_RUNAWAYS {
            break;
        }
    }
    Some((studio, films))
}

fn follow(
    program: &dyn Probed,
    case: &Case,
    failure: Failure,
    model: Option<&Model>,
    seed: u64,
) -> Option<Watched> {
    let answer = if let Failure::Answer(answer) = failure { Some(answer) } else { None };
    let (outline, (studio, films)) = (program.outline(), shoot(program, case, answer, seed)?);
    if let Some(location) = misread::locate(outline, &films) {
        return Some(Watched { location: Some(location), ..Watched::default() });
    }
    let (lesson, reels) = Lesson::learn(outline, &films)?;
    if misread::has_other_marks(&reels) {
        return None;
    }
    let slip_in = |reel| Some((reel, Slip::find(&lesson, reel, &reel.film.script)?));
    let mut others: Vec<_> = reels[1..].iter().filter_map(slip_in).collect();
    let Some((reel, mut slip)) = slip_in(&reels[0]) else {
        let location = scoring::over_right_boards(outline, &lesson, &reels);
        return Some(Watched { location, ..Watched::default() });
    };
    let unsettled: Vec<_> = reels[1..].iter().filter_map(slip_in).collect();
    others.iter_mut().for_each(|(it, slip)| slip.settle(&lesson, &it.film.script, &unsettled));
    slip.settle(&lesson, &reel.film.script, &others);
    let choice = |(reel, slip): &(&Reel, Slip)| Scene::new(outline, &lesson, reel, slip).choice();
    // A board says more of a choice than a score does.
    let (scores, boards): (Vec<_>, Vec<_>) = others.iter().partition(|it| it.1.score.is_some());
    let choices = [boards, scores].map(|it| it.into_iter().filter_map(choice).collect::<Vec<_>>());
    let choices = choices.into_iter().find(|choices| !choices.is_empty()).unwrap_or_default();
    let location = Scene::new(outline, &lesson, reel, &slip).locate(&choices, &reels);

    let phase = location.as_ref().and_then(|it| it.phase).filter(|_| answer.is_some());
    let contradicts = |(model, phase)| naming::contradicts(&lesson, reel, model, phase);
    let contradicts = model.zip(phase).is_some_and(contradicts);
    let phase = phase.filter(|_| model.is_none() || contradicts);
    let named = phase.and_then(|phase| naming::name(&studio, &lesson, &reels, phase));
    Some(Watched { location, contradicts, named })
}
