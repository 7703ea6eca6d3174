//! From the slips of many runs to one place in the source.

use super::choice::{Choice, agreed, judge, likeliest};
use super::lesson::{Claim, Lesson};
use super::outline::{Lines, Outline, holds, length};
use super::reel::Reel;
use super::scoring;
use super::script::{Kind, Step};
use super::slip::Slip;
use super::span::{Calls, pieces};
use super::tally::Tally;
use super::{Evidence, Location, Seen};
use crate::game::Phase;

/// One failing run, being read.
pub struct Scene<'a> {
    outline: &'a Outline,
    lesson: &'a Lesson,
    reel: &'a Reel<'a>,
    calls: Calls<'a>,
    slip: &'a Slip,
    /// The guilty step, or else the first suspect.
    index: usize,
    step: &'a Step,
}

/// A board that is wrong.
#[derive(Clone, Copy)]
struct Wrong {
    time: usize,
    reading: usize,
    /// The step whose board it should be.
    step: usize,
}

impl<'a> Scene<'a> {
    pub fn new(outline: &'a Outline, lesson: &'a Lesson, reel: &'a Reel, slip: &'a Slip) -> Self {
        let (calls, index) = (Calls::new(outline, reel.film), slip.first(&reel.film.script));
        Scene { outline, lesson, reel, calls, slip, index, step: &reel.film.script.steps[index] }
    }

    fn steps(&self) -> &'a [Step] {
        &self.reel.film.script.steps
    }

    /// The checkpoint that was wrong or, for a step that has none, the next change of a variable
    /// that was right.
    fn wrong(&self) -> Option<Wrong> {
        let bad =
            self.slip.bad.map(|it| Wrong { time: it.time, reading: it.reading, step: it.step });
        if self.slip.is_missed {
            return None;
        }
        if self.slip.until.is_some() && bad.is_some_and(|bad| self.is_guilty(bad.step)) {
            return bad;
        }
        let is_unseen = self.slip.step.is_some() && !self.lesson.sees(self.step.kind);
        let is_merged = bad.is_some() && self.lesson.clears(self.step.kind);
        let Some(good) = self.slip.good.filter(|_| bad.is_none() || is_unseen && !is_merged) else {
            return bad;
        };
        let start = self.start()?;
        let times = self.lesson.during(self.reel, self.step.round).filter(|&it| it > start);
        let times: Vec<usize> = times.filter(|&it| bad.is_none_or(|bad| it <= bad.time)).collect();
        let earlier = &self.steps()[self.reel.film.script.end_of(self.step.round.max(1) - 1)..];
        let changed = |(reading, prints): (usize, &Vec<Option<_>>)| {
            let held = prints[..=start].iter().rev().find_map(|&print| print)?;
            let sound = earlier.iter().take_while(|it| !std::ptr::eq(*it, self.step));
            sound.into_iter().find(|step| step.print == held)?;
            let is_right = |print| print == held || self.steps()[good.step].print == print;
            let time = *times.iter().find(|&&it| prints[it].is_some_and(|it| !is_right(it)))?;
            let end = self.calls.statement_end(start, time);
            let is_last = matches!(self.step.kind, Kind::Regroup | Kind::SecondGravity);
            let end = times.last().filter(|_| is_last).map_or(end, |&last| last);
            let settled = (time..=end).rfind(|&it| prints[it].is_some())?;
            let time = (time..=settled).find(|&it| prints[it] == prints[settled])?;
            Some(Wrong { time, reading, step: self.index })
        };
        let changes = self.reel.prints.iter().enumerate().filter_map(changed);
        changes.min_by_key(|wrong| wrong.time).or(bad)
    }

    /// Whether the program never took the step. One that stops with nothing removed has not.
    fn is_missed(&self) -> bool {
        let is_last = self.step.kind == Kind::Remove && self.step.round == self.reel.rounds();
        let earned = self.steps()[self.index.saturating_sub(1)].score;
        let has_stopped = is_last && self.reel.film.answer == Some(earned.into());
        self.slip.is_missed || has_stopped && self.slip.score.is_none() && self.wrong().is_none()
    }

    /// Whether a step belongs to the guilty phase, or may.
    fn is_guilty(&self, step: usize) -> bool {
        self.slip.step.is_none() || self.steps()[step].phase.key() == self.step.phase.key()
    }

    fn cells(&self, wrong: Wrong) -> Option<Vec<i32>> {
        self.lesson.readings[wrong.reading].cells(self.reel.film, wrong.time)
    }

    /// `None` unless a removal is guilty and it is sure why.
    pub fn choice(&self) -> Option<Choice> {
        self.slip.step.filter(|_| self.step.kind == Kind::Remove)?;
        let wrong = self.wrong().and_then(|wrong| Some((wrong.time, self.cells(wrong)?)));
        let wrong = wrong.as_ref().map(|(time, cells)| (*time, &cells[..]));
        judge(self.lesson, self.reel, self.slip, self.index, self.is_missed(), wrong)
    }

    /// `choices` are those of the other failing runs, and `reels` all the runs.
    pub fn locate(&self, choices: &[Choice], reels: &[Reel]) -> Option<Location> {
        let wrong = self.wrong().filter(|_| self.slip.score.is_none());
        let own = self.choice().filter(|_| self.slip.score.is_none() || choices.is_empty());
        let choice = agreed(own, choices).filter(|_| self.step.kind == Kind::Remove);
        let phase = match (self.slip.step, self.step.kind, choice) {
            _ if self.starts_with_points() => Some(if self.reel.film.script.layout.spiral {
                Phase::Explode(1)
            } else {
                Phase::Remove
            }),
            _ if wrong.is_some_and(|wrong| self.may_be_stale(wrong)) => None,
            (None, ..) | (_, Kind::Remove, None) => None,
            (_, Kind::Remove, Some(Choice::Removal)) => Some(Phase::Remove),
            (_, Kind::Remove, Some(_)) => Some(Phase::Choose),
            _ => Some(self.step.phase),
        };
        let (evidence, variable) = match (self.slip.score, wrong) {
            (Some(theirs), _) => {
                let right = self.steps()[*self.slip.suspects.end()].score;
                (Evidence::Score { theirs, right }, self.lesson.tally.as_ref().map(Tally::name))
            }
            (None, Some(wrong)) => {
                // A program that leaves no gaps is shown beside the line that has closed up.
                let claims = self.lesson.claims(self.reel, &self.reel.film.script);
                let is_same = |it: &&Claim| (it.time, it.reading) == (wrong.time, wrong.reading);
                let is_closed = self.steps()[wrong.step].phase.destroys()
                    && claims.iter().filter(is_same).any(|it| it.step == wrong.step + 1)
                    && self.reel.film.script.layout.spiral;
                let step = &self.steps()[wrong.step + usize::from(is_closed)];
                let board = self.seen(step, wrong.reading, wrong.time)?;
                let evidence = Evidence::Board { theirs: board, right: step.cells.to_vec() };
                (evidence, Some(self.lesson.readings[wrong.reading].facet.path.to_string()))
            }
            (None, None) if self.is_missed() => (Evidence::Missed, None),
            (None, None) => return None,
        };

        let lines = match phase {
            Some(Phase::Choose) => self.choosing(wrong),
            _ if self.slip.score.is_some() => {
                scoring::lines(self.outline, self.lesson, reels, self.step.round)
            }
            Some(Phase::Remove) => {
                let time = wrong?.time;
                let prints = &self.reel.prints[wrong?.reading];
                let first = self.reel.round(self.step.round).find(|&it| prints[it] == prints[time]);
                self.calls.around(first.unwrap_or(time))
            }
            _ => self.stretch(wrong),
        };
        let (lines, likely) = match choice.filter(|_| phase == Some(Phase::Choose)) {
            Some(choice) => likeliest(self.outline, lines, choice),
            None => (lines, self.first_deed()),
        };
        let mut pieces = pieces(self.outline, lines, likely).into_iter();
        Some(Location {
            round: Some(self.step.round),
            phase,
            variable,
            place: pieces.next()?,
            elsewhere: pieces.collect(),
            evidence,
            boards: self.right_boards(),
        })
    }

    fn starts_with_points(&self) -> bool {
        let score = self.lesson.tally.as_ref().and_then(|it| it.after(self.lesson, self.reel, 0));
        self.slip.score.is_some() && score.is_some_and(|score| score != 0)
    }

    /// Whether the last right board was in a scratch variable alone, so that the wrong one may come
    /// of copying it back.
    fn may_be_stale(&self, wrong: Wrong) -> bool {
        let claims = self.lesson.claims(self.reel, &self.reel.film.script);
        let own = claims.iter().filter(|it| it.is_right && it.reading == wrong.reading);
        let held = own.filter(|it| it.time < wrong.time).map(|claim| claim.step).max();
        self.slip.good.is_some_and(|good| {
            let is_behind = held.is_some_and(|held| held + 1 == good.step);
            let is_seen = self.lesson.sees(self.step.kind) || self.slip.until.is_some();
            let kind = self.steps()[good.step].kind;
            is_behind
                && !is_seen
                && matches!(kind, Kind::FirstCloseUp | Kind::FirstGravity | Kind::Turn)
        })
    }

    fn seen(&self, step: &Step, reading: usize, time: usize) -> Option<Seen> {
        let reading = &self.lesson.readings[reading];
        // What is seen as a round begins is the work of the round before.
        let is_early = step.kind == Kind::Entry && step.phase != Phase::Choose;
        let before = || &self.steps()[self.reel.film.script.end_of(step.round - 1)];
        let step = if is_early { before() } else { step };
        Some(Seen {
            round: step.round,
            phase: step.phase,
            variable: reading.facet.path.to_string(),
            line: self.calls.line(time),
            cells: reading.cells(self.reel.film, time)?,
        })
    }

    /// The program's boards before the slip.
    fn right_boards(&self) -> Vec<Seen> {
        let claims = self.lesson.claims(self.reel, &self.reel.film.script);
        let end = match self.slip.score {
            Some(_) => self.slip.suspects.end() + 1,
            None => *self.slip.suspects.start(),
        };
        let board = |(index, step): (usize, &Step)| {
            let mut right = claims.iter().filter(|claim| claim.step == index && claim.is_right);
            let good = self.slip.good.filter(|good| good.step == index);
            let claim = good.or(right.next().copied())?;
            self.seen(step, claim.reading, claim.time)
        };
        let steps = self.steps()[..end].iter().enumerate();
        let is_drawn = |step: &Step| !matches!(step.kind, Kind::Entry | Kind::Quiet);
        steps.filter(|(_, step)| is_drawn(step)).filter_map(board).collect()
    }

    fn last_time(&self) -> usize {
        let round = self.step.round.min(self.reel.rounds());
        self.lesson.during(self.reel, round).next_back().unwrap_or(0)
    }

    fn choosing(&self, wrong: Option<Wrong>) -> Vec<Lines> {
        let start = self.reel.round(self.step.round).start.min(self.last_time());
        let is_removed = self.step.kind == Kind::Remove;
        let changed = || {
            let changes = self.lesson.tally.as_ref()?.changes(self.lesson, self.reel);
            changes.into_iter().find(|&time| time > start).filter(|_| self.slip.score.is_some())
        };
        match wrong.map(|wrong| wrong.time).or_else(changed) {
            Some(time) if is_removed => {
                self.calls.between(Some(start), self.calls.before(time).max(start))
            }
            Some(time) => self.calls.between(Some(start), time),
            None => self.until_the_end(Some(start)),
        }
    }

    /// When the last right step was over. No run explodes in the last wave, so the board is right
    /// for it before it has begun.
    fn start(&self) -> Option<usize> {
        let good = self.slip.good?;
        let waves = self.lesson.wave_loop.filter(|_| self.step.kind == Kind::Regroup);
        let end = self.slip.until.or(self.slip.bad.map(|bad| bad.time)).unwrap_or(usize::MAX);
        let times = self.reel.round(self.step.round).filter(|time| (good.time..end).contains(time));
        let is_in_waves =
            |&it: &usize| waves.is_some_and(|waves| holds(waves, self.calls.site(it).lines));
        Some(times.rev().find(is_in_waves).unwrap_or(good.time))
    }

    /// From the last right board to the first wrong one, without what a later phase ran.
    fn stretch(&self, wrong: Option<Wrong>) -> Vec<Lines> {
        if self.step.round > self.reel.rounds() {
            return vec![self.outline.sites[self.lesson.marker].lines];
        }
        let mut from = self.start();
        let is_wave = matches!(self.step.kind, Kind::Explode | Kind::CloseUp);
        if is_wave && (self.slip.is_missed || self.slip.until.is_some()) {
            // The loop of the waves may have ended early, and any part of it may be why.
            let claims = self.lesson.claims(self.reel, &self.reel.film.script);
            let closed = claims.iter().filter(|claim| {
                let step = &self.steps()[claim.step];
                claim.is_right && step.round == self.step.round && step.kind < Kind::Explode
            });
            let closed = closed.min_by_key(|claim| (std::cmp::Reverse(claim.step), claim.time));
            from = closed.map(|claim| claim.time).or(from);
        }
        let start = from.unwrap_or(0);
        let is_later = |bad: &Claim| bad.step > self.index && !self.is_guilty(bad.step);
        let is_untried = self.slip.step.is_some() && !self.lesson.clears(self.step.kind);
        let is_unchanged = |bad: &Claim| {
            wrong.is_none_or(|it| it.time > self.calls.statement_before(start, bad.time))
        };
        let later = self.slip.bad.filter(|bad| {
            (self.slip.is_missed || is_untried && is_unchanged(bad)) && is_later(bad)
        });
        if let Some(next) = self.slip.until.or(later.map(|bad| bad.time)).filter(|&it| it > start) {
            let end = self.calls.statement_before(start, next);
            let is_skipped = end <= self.calls.way_out(start, next);
            let gap = self.calls.gap(start, next).filter(|_| is_skipped);
            return gap.map_or_else(|| self.calls.between(from, end), |gap| vec![gap]);
        }
        match wrong.map(|it| it.time).or(self.slip.bad.map(|bad| bad.time)) {
            Some(end) => self.calls.between(from, end.max(start)),
            None => self.until_the_end(from),
        }
    }

    /// Where a phase that has never gone well is followed by others that are not seen either, what
    /// is done first is the likeliest to be its own.
    fn first_deed(&self) -> Option<Lines> {
        let is_first = self.slip.step.is_some() && !self.lesson.sees(self.step.kind);
        let is_followed =
            matches!(self.step.kind, Kind::Strike | Kind::FirstCloseUp | Kind::FirstGravity);
        let from = self
            .start()
            .filter(|_| is_first && is_followed && !self.lesson.clears(self.step.kind))?;
        let end = self.calls.first_deed(from, self.last_time())?;
        Some(pieces(self.outline, self.calls.between(Some(from), end), None).first()?.lines)
    }

    /// The rest of the round, and the statement that ended it.
    fn until_the_end(&self, from: Option<usize>) -> Vec<Lines> {
        let end = self.last_time().max(from.unwrap_or(0));
        let mut unfinished = self.calls.unfinished(end);
        unfinished.retain(|&lines| self.reel.film.answer.is_none() || length(lines) <= 3);
        [self.calls.between(from, end), unfinished].concat()
    }
}
