//! The lines behind a wrong score over right boards.

use super::lesson::Lesson;
use super::opening;
use super::outline::{Lines, Mark, Outline, length};
use super::pieces::{SCREENFUL, pieces};
use super::reel::Reel;
use super::script::Kind;
use super::span::Calls;
use super::tally::Tally;
use super::{Evidence, Location};
use shark_harness::game::Phase;

/// The statements that change the score in any run, and those that do what scores in a round of
/// the first.
pub fn lines(outline: &Outline, lesson: &Lesson, reels: &[Reel], round: usize) -> Vec<Lines> {
    let (mut lines, game_loop) = (Vec::new(), outline.sites[lesson.marker].function);
    for reel in reels {
        let calls = Calls::new(outline, reel.film);
        for time in lesson.tally.iter().flat_map(|tally| tally.changes(lesson, reel)) {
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

/// A score that is not 0 as the first round begins.
pub fn from_the_start(outline: &Outline, lesson: &Lesson, reels: &[Reel]) -> Option<Location> {
    let tally = lesson.tally.as_ref()?;
    let first = |reel: &Reel| {
        let times = (0..reel.film.log.snapshots.len()).take(reel.round(1).start + 1);
        times.rev().find_map(|time| tally.at(reel, time))
    };
    let is_usual = |&score: &i64| score != 0 && reels.iter().all(|it| first(it) == Some(score));
    let theirs = first(&reels[0]).filter(is_usual)?;
    let time = (0..).find(|&time| tally.at(&reels[0], time) == Some(theirs))?;
    let calls = Calls::new(outline, reels[0].film);
    // A global has its value before any statement has run.
    let lines = if calls.site(time).mark == Mark::After {
        calls.statement(time)
    } else {
        let first = outline.functions.iter().map(|it| it.lines[0]).min()?;
        vec![[first.saturating_sub(SCREENFUL).max(1), (first - 1).max(1)]]
    };
    let phase = if reels[0].film.script.layout.spiral { Phase::Explode(1) } else { Phase::Remove };
    let evidence = Evidence::Score { theirs, right: 0 };
    let location = opening::location(outline, lines, Some(tally.name()), evidence)?;
    Some(Location { phase: Some(phase), round: Some(1), ..location })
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
    // What follows the game's loop in its own function.
    let last = calls.unfinished(to).first().map_or(calls.line(to), |lines| lines[1]);
    let after = outline.longest_loop().map(|pass| [outline.sites[pass].lines[1] + 1, last]);
    let likely =
        after.filter(|&it| phase == Some(Phase::End) && it[0] <= it[1] && length(it) <= SCREENFUL);
    let mut pieces = pieces(outline, lines, likely).into_iter();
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
