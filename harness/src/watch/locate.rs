//! From the slips of many runs to one place in the source.

use super::choice::{Choice, judge};
use super::lesson::{Claim, Lesson, Reel};
use super::outline::{Lines, Outline, holds, length};
use super::script::{Kind, Step};
use super::slip::Slip;
use super::span::{Calls, pieces};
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
        let (calls, index) = (Calls::new(outline, &reel.film.log), slip.first(&reel.film.script));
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
        let is_unseen = self.slip.step.is_some() && !self.lesson.sees(self.step.kind);
        let is_merged = bad.is_some() && self.lesson.clears(self.step.kind);
        let Some(good) = self.slip.good.filter(|_| bad.is_none() || is_unseen && !is_merged) else {
            return bad;
        };
        let times = self.lesson.during(self.reel, self.step.round).filter(|&it| it > good.time);
        let times: Vec<usize> = times.filter(|&it| bad.is_none_or(|bad| it <= bad.time)).collect();
        let earlier = &self.steps()[self.reel.film.script.end_of(self.step.round.max(1) - 1)..];
        let changed = |(reading, prints): (usize, &Vec<Option<_>>)| {
            let held = prints[..=good.time].iter().rev().find_map(|&print| print)?;
            let sound = earlier.iter().take_while(|it| !std::ptr::eq(*it, self.step));
            sound.into_iter().find(|step| step.print == held)?;
            let is_right = |print| print == held || self.steps()[good.step].print == print;
            let time = *times.iter().find(|&&it| prints[it].is_some_and(|it| !is_right(it)))?;
            let end = self.calls.statement_end(good.time, time);
            let is_last = self.index == self.reel.film.script.end_of(self.step.round);
            let end = times.last().filter(|_| is_last).map_or(end, |&last| last);
            let settled = (time..=end).rfind(|&it| prints[it].is_some())?;
            let time = (time..=settled).find(|&it| prints[it] == prints[settled])?;
            Some(Wrong { time, reading, step: self.index })
        };
        let changes = self.reel.prints.iter().enumerate().filter_map(changed);
        changes.min_by_key(|wrong| wrong.time).or(bad)
    }

    fn cells(&self, wrong: Wrong) -> Option<Vec<i32>> {
        self.lesson.readings[wrong.reading].cells(self.reel.film, wrong.time)
    }

    /// `None` unless a removal is guilty and it is sure why.
    pub fn choice(&self) -> Option<Choice> {
        self.slip.step.filter(|_| self.step.kind == Kind::Remove)?;
        let wrong = self.wrong().and_then(|wrong| Some((wrong.time, self.cells(wrong)?)));
        let wrong = wrong.as_ref().map(|(time, cells)| (*time, &cells[..]));
        judge(self.lesson, self.reel, self.slip, self.index, wrong)
    }

    /// `choices` are those of the other failing runs, and `reels` all the runs.
    pub fn locate(&self, choices: &[Choice], reels: &[Reel]) -> Option<Location> {
        let wrong = self.wrong().filter(|_| self.slip.score.is_none());
        let choice = agreed(self.choice(), choices).filter(|_| self.step.kind == Kind::Remove);
        let phase = match (self.slip.step, self.step.kind, choice) {
            (None, ..) | (_, Kind::Remove, None) => None,
            (_, Kind::Remove, Some(Choice::Removal)) => Some(Phase::Remove),
            (_, Kind::Remove, Some(_)) => Some(Phase::Choose),
            _ => Some(self.step.phase),
        };
        let (evidence, variable) = match (self.slip.score, wrong) {
            (Some(theirs), _) => {
                let right = self.steps()[*self.slip.suspects.end()].score;
                (Evidence::Score { theirs, right }, self.lesson.tally.as_ref().map(|it| &it.facet))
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
                (evidence, Some(&self.lesson.readings[wrong.reading].facet))
            }
            (None, None) if self.slip.is_missed => (Evidence::Missed, None),
            (None, None) => return None,
        };

        let mut lines = match phase {
            Some(Phase::Choose) => self.choosing(wrong),
            _ if self.slip.score.is_some() => self.scoring(reels),
            Some(Phase::Remove) => {
                let time = wrong?.time;
                self.calls.between(Some(self.calls.before(time)), time)
            }
            _ => self.stretch(wrong),
        };
        let helpers = self.outline.functions.iter().filter(|it| lines.contains(&it.lines));
        let helpers = helpers.filter(|it| !self.is_watched(it.lines) && !it.compares);
        let search = helpers.map(|it| it.lines).max_by_key(|&lines| length(lines));
        if phase == Some(Phase::Choose) {
            lines.extend(self.outline.functions.iter().filter(|it| it.compares).map(|it| it.lines));
        }
        let is_likely = |lines| match choice {
            Some(Choice::NoGroup) => Some(lines) == search,
            Some(Choice::Tied) => Some(lines) != search,
            _ => false,
        };
        let mut pieces = pieces(self.outline, lines, is_likely).into_iter();
        Some(Location {
            round: Some(self.step.round),
            phase,
            variable: variable.map(|facet| facet.path.to_string()),
            place: pieces.next()?,
            elsewhere: pieces.collect(),
            evidence,
            boards: self.right_boards(),
        })
    }

    fn is_watched(&self, lines: Lines) -> bool {
        (0..self.reel.film.log.snapshots.len()).any(|it| holds(lines, self.calls.site(it).lines))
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
            None => {
                let end = self.last_time();
                [self.calls.between(Some(start), end), self.calls.unfinished(end)].concat()
            }
        }
    }

    /// The statements that change the score in any run, and those that find the runs that score.
    fn scoring(&self, reels: &[Reel]) -> Vec<Lines> {
        let (mut lines, tally) = (Vec::new(), self.lesson.tally.as_ref());
        for reel in reels {
            let calls = Calls::new(self.outline, &reel.film.log);
            let changes = tally.map(|tally| tally.changes(self.lesson, reel)).unwrap_or_default();
            for time in changes {
                let site = calls.site(time);
                let function = site.function.map(|function| self.outline.functions[function].lines);
                let around = function.filter(|_| site.function != self.marker_function());
                lines.extend(
                    around.filter(|&it| length(it) <= 25).into_iter().chain(calls.statement(time)),
                );
            }
        }
        let claims = self.lesson.claims(self.reel, &self.reel.film.script);
        let shown = |step| claims.iter().find(|claim| claim.step == step && claim.is_right);
        let from = (*self.slip.suspects.start()..self.index).rev().find_map(shown);
        let to = (self.index..=*self.slip.suspects.end()).find_map(shown);
        if let Some((from, to)) = from.zip(to).filter(|_| self.step.kind != Kind::Remove) {
            lines.extend(self.calls.between(Some(from.time), to.time.max(from.time)));
        }
        lines
    }

    fn marker_function(&self) -> Option<usize> {
        self.outline.sites[self.lesson.marker].function
    }

    /// From the last right board to the first wrong one, without what a later phase ran.
    fn stretch(&self, wrong: Option<Wrong>) -> Vec<Lines> {
        if self.step.round > self.reel.rounds() {
            let marker = &self.outline.sites[self.lesson.marker];
            return vec![marker.lines];
        }
        let mut from = self.slip.good.map(|good| good.time);
        if self.slip.is_missed && self.step.wave + usize::from(self.step.kind == Kind::Explode) > 0
        {
            // The loop of the waves has ended early, and any part of it may be why.
            let claims = self.lesson.claims(self.reel, &self.reel.film.script);
            let closed = claims.iter().filter(|claim| {
                let step = &self.steps()[claim.step];
                claim.is_right && step.round == self.step.round && step.kind < Kind::Explode
            });
            let closed = closed.min_by_key(|claim| (std::cmp::Reverse(claim.step), claim.time));
            from = closed.map(|claim| claim.time).or(from);
        }
        let start = from.unwrap_or(0);
        let Some(end) = wrong.map(|it| it.time).or(self.slip.bad.map(|bad| bad.time)) else {
            let end = self.last_time().max(start);
            return [self.calls.between(from, end), self.calls.unfinished(end)].concat();
        };
        let is_later = |step: usize| self.steps()[step].phase.key() != self.step.phase.key();
        let is_merged = !self.slip.is_missed && self.lesson.clears(self.step.kind);
        let later = self.slip.bad.filter(|bad| is_later(bad.step) && bad.step > self.index);
        let cut = later.filter(|_| self.slip.step.is_some() && !is_merged);
        let cut = cut.map(|bad| self.calls.statement_before(start, bad.time));
        let is_past = |&cut: &usize| cut > self.calls.statement_end(cut, start).max(start) + 1;
        self.calls.between(from, cut.filter(is_past).map_or(end, |cut| cut.min(end)))
    }
}

/// What one run shows, made as exact as the others allow.
fn agreed(own: Option<Choice>, others: &[Choice]) -> Option<Choice> {
    let all: Vec<Choice> = others.iter().copied().chain(own).collect();
    let count = |choice| all.iter().filter(|&&it| it == choice).count();
    let removals = count(Choice::Removal);
    if 3 * removals >= 2 * all.len() {
        (removals > 0).then_some(Choice::Removal)
    } else if 3 * removals > all.len() {
        None
    } else if count(Choice::NoGroup) > 0 {
        Some(Choice::NoGroup)
    } else {
        Some(if count(Choice::Other) == 0 { Choice::Tied } else { Choice::Other })
    }
}

/// The statements after the last round, if the score was right until then.
pub fn ending(outline: &Outline, lesson: &Lesson, reel: &Reel) -> Option<Location> {
    let (film, tally) = (reel.film, lesson.tally.as_ref()?);
    let (round, right) = (film.script.rounds(), film.script.last().score);
    let is_right = tally.after(lesson, reel, reel.rounds())? == right as i64;
    let from = lesson.during(reel, reel.rounds()).next_back().filter(|_| is_right)?;
    let (calls, to) = (Calls::new(outline, &film.log), film.log.snapshots.len() - 1);
    let mut lines = calls.between(Some(from), to);
    if film.answer.is_none() {
        lines.extend(calls.unfinished(to));
    }
    let mut pieces = pieces(outline, lines, |_| false).into_iter();
    Some(Location {
        round: Some(round + usize::from(film.script.layout.spiral)),
        phase: Some(Phase::End).filter(|_| film.answer.is_some()),
        variable: Some(tally.facet.path.to_string()),
        place: pieces.next()?,
        elsewhere: pieces.collect(),
        evidence: Evidence::Ending { right },
        boards: Vec::new(),
    })
}
