//! Tests the catalogue against the boards that a program was seen to hold.

use super::lesson::Lesson;
use super::reel::Reel;
use super::script::Script;
use super::slip::Slip;
use super::{Film, MOST_FRAMES, Studio};
use shark_harness::Case;
use shark_harness::Model;
use shark_harness::game::Phase;

/// How many wrong boards a fault must predict to be named by them.
const CONFIRMATIONS: usize = 6;
/// How many more runs a name may cost.
const MOST_QUESTIONS: usize = 10;

/// How a model's game fits a run, beside the right game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    /// It has the program's first wrong board.
    Explains,
    /// Both agree with the program until another phase goes wrong, or to the end.
    Silent,
    Contradicts,
}

fn fit(lesson: &Lesson, reel: &Reel, model: &Model) -> Fit {
    let right = &reel.film.script;
    let Some(faulty) = Script::new(&reel.film.case, model, MOST_FRAMES) else { return Fit::Silent };
    let place = |script: &Script| {
        let slip = Slip::find(lesson, reel, script)?;
        let first = slip.first(script);
        Some((first, script.steps[first].round, script.steps[first].phase))
    };
    if place(right).is_some() && shows_departure(reel, &faulty) {
        return Fit::Explains;
    }
    match (place(right), place(&faulty)) {
        (None, None) => Fit::Silent,
        (Some(_), None) => Fit::Explains,
        (None, Some(_)) => Fit::Contradicts,
        (Some((was, round, phase)), Some((is, later_round, later_phase))) => {
            if is > was && (round, phase.key()) != (later_round, later_phase.key()) {
                Fit::Explains
            } else if is < was || model.spoils(phase) {
                Fit::Contradicts
            } else {
                Fit::Silent
            }
        }
    }
}

/// Whether some variable holds the first board that only the faulty game has, in its round. This
/// needs no checkpoint, which a phase that never goes well lacks.
fn shows_departure(reel: &Reel, faulty: &Script) -> bool {
    let right = &reel.film.script.steps;
    let departure = right.iter().zip(&faulty.steps).position(|(right, it)| right.print != it.print);
    departure.is_some_and(|departure| {
        let round = faulty.steps[departure].round;
        let mut steps = faulty.steps[departure..].iter().take_while(|step| step.round == round);
        let own = steps.find(|step| step.telling && right.iter().all(|it| it.print != step.print));
        own.is_some_and(|step| reel.showing(step, reel.round(round)).is_some())
    })
}

/// Whether the program is seen to go wrong in a step that the model leaves alone.
pub fn contradicts(lesson: &Lesson, reel: &Reel, model: &Model, phase: Phase) -> bool {
    let changes_boards = Script::new(&reel.film.case, model, MOST_FRAMES).is_some();
    changes_boards && !model.spoils(phase) && fit(lesson, reel, model) != Fit::Explains
}

/// The one fault that has the program's first wrong board in the first reel, and agrees with it
/// wherever else either spoils that phase.
pub fn name(studio: &Studio, lesson: &Lesson, reels: &[Reel], phase: Phase) -> Option<Model> {
    let problem = reels[0].film.case.problem();
    let mut models = Model::singles(problem);
    models.retain(|model| model.spoils(phase) && fit(lesson, &reels[0], model) == Fit::Explains);
    let mut models: Vec<(Model, usize)> = models.into_iter().map(|model| (model, 0)).collect();
    let test = |models: &mut Vec<(Model, usize)>, reel: &Reel| {
        models.retain_mut(|(model, explained)| {
            let fit = fit(lesson, reel, model);
            *explained += usize::from(fit == Fit::Explains);
            fit != Fit::Contradicts
        });
    };
    reels.iter().for_each(|reel| test(&mut models, reel));

    let mut pool: Vec<&Case> = problem.sharp_set().iter().filter(|it| it.is_cheap()).collect();
    pool.retain(|&case| reels.iter().all(|reel| reel.film.case != *case));
    // The larger the case, the less can two faults agree on it by chance.
    pool.sort_by_cached_key(|case| std::cmp::Reverse(case.work()));
    for asked in 0..=MOST_QUESTIONS {
        let (leader, explained) = models.first()?;
        let rival = models.iter().map(|it| &it.0).find(|model| model.names() != leader.names());
        if rival.is_none() && *explained >= CONFIRMATIONS && asked >= CONFIRMATIONS / 2 {
            return Some(leader.clone());
        }
        let other = rival.cloned().unwrap_or_else(Model::right);
        let parts = |case: &&Case| leader.outcome(case) != other.outcome(case);
        let film: Film = studio.film(pool.remove(pool.iter().position(parts)?))?;
        test(&mut models, &lesson.reel(&film));
    }
    None
}
