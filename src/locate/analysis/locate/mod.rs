//! From the slips of many runs to one place in the source.

mod copying;
mod likely;
mod stretch;

use super::choice::{Choice, agreed, judge};
use super::lesson::{Claim, Lesson};
use super::outline::Outline;
use super::pieces::pieces;
use super::reel::Reel;
use super::script::{Kind, Step};
use super::search::Search;
use super::slip::Slip;
use super::span::Calls;
use super::tally::Tally;
use super::witnesses::Witnesses;
use super::{Evidence, Location, Seen, Studio, scoring};
use shark_harness::game::Phase;

/// One failing run, being read.
pub struct Scene<'a> {
    outline: &'a Outline,
    lesson: &'a Lesson,
    reel: &'a Reel<'a>,
    calls: Calls<'a>,
    claims: Vec<Claim>,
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
        let (claims, step) =
            (lesson.claims(reel, &reel.film.script), &reel.film.script.steps[index]);
        Scene { outline, lesson, reel, calls, claims, slip, index, step }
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
            // A variable that is emptied may be a new one of the same name.
            let is_empty = prints[time] == Some(self.reel.film.script.print(&[]));
            let wrong = Wrong { time, reading, step: self.index };
            (!is_empty || prints[start].is_some()).then_some(wrong)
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

    /// `reels` are all the runs.
    pub fn locate(&self, studio: &Studio, others: &Witnesses, reels: &[Reel]) -> Option<Location> {
        let wrong = self.wrong().filter(|_| self.slip.score.is_none());
        let (choice, search) = self.choice_or_removal(studio, others, wrong);
        let phase = self.phase(choice, wrong);
        let (evidence, variable) = self.evidence(wrong)?;
        let lines = match phase {
            Some(Phase::Choose) => self.choosing(wrong),
            _ if self.slip.score.is_some() => {
                scoring::lines(self.outline, self.lesson, reels, self.step.round)
            }
            Some(Phase::Remove) => self.removing(wrong?),
            _ => self.stretch(wrong),
        };
        let (likely, lines) = match search.zip(choice).filter(|_| phase == Some(Phase::Choose)) {
            Some((search, choice)) => (Some(search.likeliest(choice)), search.lines),
            None => (self.likeliest(&lines, wrong, reels), lines),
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

    /// What all the runs say of a guilty removal, and a closer look at the search if that may be it.
    fn choice_or_removal<'s>(
        &self,
        studio: &'s Studio,
        others: &Witnesses,
        wrong: Option<Wrong>,
    ) -> (Option<Choice>, Option<Search<'s>>) {
        if self.step.kind != Kind::Remove || self.slip.step.is_none() {
            return (None, None);
        }
        let choices = others.choices(self.outline);
        let own = self.choice().filter(|_| self.slip.score.is_none() || choices.is_empty());
        let choice = agreed(own, &choices);
        let own = (&self.reel.film.case, self.step.round);
        let failures: Vec<_> = [own].into_iter().chain(others.wrong_removals()).collect();
        let search = || Search::new(studio, self.lesson, self.choosing(wrong), &failures);
        let search = (choice != Some(Choice::Removal)).then(search).flatten();
        let choice = match (choice, search.as_ref().map(|search| search.has_sizes)) {
            (Some(Choice::Miscounted), Some(true)) => Some(Choice::Removal),
            (None, Some(false)) => Some(Choice::NoGroup),
            // The groups were found, so it may be a second search, which removes, that strays.
            (Some(Choice::NoGroup), Some(true)) => None,
            _ => choice,
        };
        (choice, search)
    }

    /// `None` unless it is sure.
    fn phase(&self, choice: Option<Choice>, wrong: Option<Wrong>) -> Option<Phase> {
        self.slip.step.filter(|_| wrong.is_none_or(|wrong| !self.may_be_stale(wrong)))?;
        match self.step.kind {
            Kind::Remove if choice? == Choice::Removal => Some(Phase::Remove),
            Kind::Remove => Some(Phase::Choose),
            // The line may have been laid out wrongly, unseen.
            Kind::Strike if !self.lesson.sees(Kind::Strike) && !self.lesson.has_live_entry => None,
            _ => Some(self.step.phase),
        }
    }

    /// With the variable that shows it.
    fn evidence(&self, wrong: Option<Wrong>) -> Option<(Evidence, Option<String>)> {
        if let Some(theirs) = self.slip.score {
            let right = self.steps()[*self.slip.suspects.end()].score;
            let variable = self.lesson.tally.as_ref().map(Tally::name);
            return Some((Evidence::Score { theirs, right }, variable));
        }
        let Some(wrong) = wrong else {
            let is_owed =
                self.slip.step.is_some() && self.step.works && self.step.kind > Kind::Remove;
            return (self.is_missed() || is_owed).then_some((Evidence::Missed, None));
        };
        // A program that leaves no gaps is shown beside the line that has closed up.
        let is_same = |it: &&Claim| (it.time, it.reading) == (wrong.time, wrong.reading);
        let is_closed = self.steps()[wrong.step].phase.destroys()
            && self.claims.iter().filter(is_same).any(|it| it.step == wrong.step + 1)
            && self.reel.film.script.layout.spiral;
        let step = &self.steps()[wrong.step + usize::from(is_closed)];
        let theirs = self.seen(step, wrong.reading, wrong.time)?;
        let variable = self.lesson.readings[wrong.reading].facet.path.to_string();
        Some((Evidence::Board { theirs, right: step.cells.to_vec() }, Some(variable)))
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
        let end = match self.slip.score {
            Some(_) => self.slip.suspects.end() + 1,
            None => *self.slip.suspects.start(),
        };
        let board = |(index, step): (usize, &Step)| {
            let mut right =
                self.claims.iter().filter(|claim| claim.step == index && claim.is_right);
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
}
