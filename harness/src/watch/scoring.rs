//! The lines behind a wrong score over right boards.

use super::lesson::Lesson;
use super::outline::{Lines, Outline, length};
use super::reel::Reel;
use super::script::Kind;
use super::span::{Calls, SCREENFUL, pieces};
use super::tally::Tally;
use super::{Evidence, Location};
use crate::game::Phase;

/// The statements that change the score in any run, and those that do what scores in a round of
/// the first.
pub fn lines(outline: &Outline, lesson: &Lesson, reels: &[Reel], round: usize) -> Vec<Lines> {
    let (mut lines, game_loop) = (Vec::new(), outline.sites[lesson.marker].function);
    for reel in reels {
        let calls = Calls::new(outline, reel.film);
        for time in lesson.tally.iter().flat_map(|tally| tally.changes(lesson, reel)) {
            if reel.round_at(time) == 0 {
                return calls.statement(time);
            }
            let function = calls.site(time).function.filter(|&it| Some(it) != game_loop);
            let function = function.map(|function| outline.functions[function].lines);
            lines.extend(function.filter(|&it| length(it) <= SCREENFUL));
            lines.extend(calls.statement(time));
        }
    }

    let (reel, calls) = (&reels[0], Calls::new(outline, reels[0].film));
    let (steps, claims) = (&reel.film.script.steps, lesson.claims(reel, &reel.film.script));
    let shown = |kinds: &[Kind]| {
        kinds.iter().find_map(|&kind| {
            let mut right = claims.iter().filter(|claim| claim.is_right);
            Some(
                right.find(|it| (steps[it.step].round, steps[it.step].kind) == (round, kind))?.time,
            )
        })
    };
    let waves = shown(&[Kind::FirstCloseUp, Kind::Strike, Kind::Entry]).zip(shown(&[
        Kind::Explode,
        Kind::Quiet,
        Kind::Regroup,
    ]));
    lines.extend(waves.into_iter().flat_map(|(from, to)| calls.between(Some(from), to.max(from))));
    let removal = shown(&[Kind::Remove]).filter(|_| lines.is_empty());
    lines.extend(removal.into_iter().flat_map(|time| calls.around(time)));
    lines
}

/// For a first reel that has no slip: its answer is wrong, though all that was seen is right.
pub fn over_right_boards(outline: &Outline, lesson: &Lesson, reels: &[Reel]) -> Option<Location> {
    let (reel, script) = (&reels[0], &reels[0].film.script);
    let (right, calls) = (script.last().score, Calls::new(outline, reel.film));
    let (from, to) =
        (lesson.during(reel, reel.rounds()).next_back()?, reel.film.log.snapshots.len() - 1);
    let mut ending = calls.between(Some(from), to);
    ending.extend(calls.unfinished(to));

    let (round, phase, evidence, lines) = if let Some(tally) = &lesson.tally {
        tally.after(lesson, reel, reel.rounds()).filter(|&score| score == right as i64)?;
        let round = script.rounds() + usize::from(script.layout.spiral);
        (round, reel.film.answer.map(|_| Phase::End), Evidence::Ending { right }, ending)
    } else {
        let scoring = (0..script.steps.len()).find(|&step| script.gain(step) > 0)?;
        let claims = lesson.claims(reel, script);
        claims.iter().find(|claim| claim.is_right && claim.step >= scoring)?;
        // With no score to see, the ending may be at fault, unless there never is one.
        let step = &script.steps[scoring];
        let is_always_zero = reels.iter().all(|reel| reel.film.answer.is_none_or(|it| it == 0));
        ending.retain(|_| !is_always_zero);
        let lines = [lines(outline, lesson, reels, step.round), ending].concat();
        (step.round, is_always_zero.then_some(step.phase), Evidence::Answer, lines)
    };
    let mut pieces = pieces(outline, lines, None).into_iter();
    Some(Location {
        round: Some(round),
        phase,
        variable: lesson.tally.as_ref().map(Tally::name),
        place: pieces.next()?,
        elsewhere: pieces.collect(),
        evidence,
        boards: Vec::new(),
    })
}
