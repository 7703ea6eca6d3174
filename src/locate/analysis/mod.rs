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
mod opening;
mod outline;
mod pieces;
mod proofs;
mod readings;
mod reel;
mod scoring;
mod script;
mod search;
mod slip;
mod span;
mod spiral;
mod studio;
mod tally;
mod witnesses;

use self::lesson::Lesson;
use self::locate::Scene;
use self::log::Log;
pub use self::log::Plan;
use self::opening::Opening;
pub use self::outline::{Function, Lines, Mark, Outline, Site};
pub use self::pieces::Piece;
use self::reel::Reel;
use self::slip::Slip;
use self::studio::{Film, MOST_FRAMES};
pub use self::studio::{Probed, Studio, Take, lessons};
use self::witnesses::Witnesses;
use shark_harness::Case;
use shark_harness::Model;
use shark_harness::game::Phase;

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
pub enum Evidence {
    /// A board is wrong.
    Board { theirs: Seen, right: Vec<i32> },
    /// No variable holds this count of the input's first line.
    Unread(char),
    /// A table of the spiral does not follow it.
    Spiral,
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

/// Watches a program on a case that it fails. `model` is the fault that its answers name.
///
/// `None` if the copy fails in another way, as one may that reads stray memory.
pub fn watch(
    studio: &Studio,
    case: &Case,
    failure: Failure,
    model: Option<&Model>,
) -> Option<Watched> {
    let answer = if let Failure::Answer(answer) = failure { Some(answer) } else { None };
    let film =
        || studio.film(case).filter(|it| it.answer == answer && !it.log.snapshots.is_empty());
    if failure != Failure::Runaway {
        return Some(follow(studio, &studio.films(film()?), model).unwrap_or_default());
    }
    let (place, elsewhere) = endless(&*studio.program, case)?;
    let round = film().and_then(|film| last_round(studio, &studio.films(film)));
    let (phase, variable, evidence, boards) = (None, None, Evidence::Endless, Vec::new());
    let location = Location { round, phase, variable, place, elsewhere, evidence, boards };
    Some(Watched { location: Some(location), ..Watched::default() })
}

/// The round in which a program runs away.
fn last_round(studio: &Studio, films: &[Film]) -> Option<usize> {
    let (_, reels) = Lesson::learn(studio.program.outline(), films)?;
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

/// `reels` is empty if no variable holds a board.
fn before_the_rounds(outline: &Outline, films: &[Film], reels: &[Reel]) -> Option<Location> {
    let openings = films.iter().map(|film| Opening::new(outline, film));
    let openings: Vec<Opening> = openings.collect::<Option<_>>()?;
    misread::count(outline, &openings, !reels.is_empty())
        .or_else(|| spiral::locate(outline, &openings, reels))
        .or_else(|| misread::board(outline, &openings))
}

fn follow(studio: &Studio, films: &[Film], model: Option<&Model>) -> Option<Watched> {
    let (outline, answer) = (studio.program.outline(), films[0].answer);
    let learnt = Lesson::learn(outline, films);
    let reels = learnt.as_ref().map_or(&[][..], |(_, reels)| reels);
    let unnamed = |location| Some(Watched { location, ..Watched::default() });
    if let Some(location) = before_the_rounds(outline, films, reels) {
        return unnamed(Some(location));
    }
    let (lesson, reels) = learnt.filter(|(_, reels)| !misread::has_other_marks(reels))?;
    if let Some(location) = scoring::from_the_start(outline, &lesson, &reels) {
        return unnamed(Some(location));
    }
    let (reel, others) = (&reels[0], Witnesses::new(&lesson, &reels[1..]));
    let Some(slip) = Slip::find(&lesson, reel, &reel.film.script) else {
        return unnamed(scoring::over_right_boards(outline, &lesson, &reels));
    };
    let slip = others.settled(&reel.film.script, slip);
    let earlier = Scene::new(outline, &lesson, reel, &slip).in_copying_back();
    let slip = earlier.unwrap_or_else(|| others.weighed(reel, slip));
    let location = Scene::new(outline, &lesson, reel, &slip).locate(studio, &others, &reels);

    let phase = location.as_ref().and_then(|it| it.phase).filter(|_| answer.is_some());
    let contradicts = |(model, phase)| naming::contradicts(&lesson, reel, model, phase);
    let contradicts = model.zip(phase).is_some_and(contradicts);
    let phase = phase.filter(|_| model.is_none() || contradicts);
    let named = phase.and_then(|phase| naming::name(studio, &lesson, &reels, phase));
    Some(Watched { location, contradicts, named })
}
