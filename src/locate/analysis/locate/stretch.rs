//! The lines that ran between the last right board and the first wrong one.

use super::super::lesson::Claim;
use super::super::outline::{Lines, holds, length};
use super::super::script::Kind;
use super::{Scene, Wrong};

impl Scene<'_> {
    pub(super) fn choosing(&self, wrong: Option<Wrong>) -> Vec<Lines> {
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
    pub(super) fn start(&self) -> Option<usize> {
        let good = self.slip.good?;
        let waves = self.lesson.wave_loop.filter(|_| self.step.kind == Kind::Regroup);
        let end = self.slip.until.or(self.slip.bad.map(|bad| bad.time)).unwrap_or(usize::MAX);
        let times = self.reel.round(self.step.round).filter(|time| (good.time..end).contains(time));
        let is_in_waves =
            |&it: &usize| waves.is_some_and(|waves| holds(waves, self.calls.site(it).lines));
        Some(times.rev().find(is_in_waves).unwrap_or(good.time))
    }

    /// From the last right board to the first wrong one, without what a later phase ran.
    pub(super) fn stretch(&self, wrong: Option<Wrong>) -> Vec<Lines> {
        if self.step.round > self.reel.rounds() {
            return vec![self.outline.sites[self.lesson.marker].lines];
        }
        let mut from = self.start();
        let is_wave = matches!(self.step.kind, Kind::Explode | Kind::CloseUp);
        if is_wave && (self.slip.is_missed || self.slip.until.is_some()) {
            // The loop of the waves may have ended early, and any part of it may be why.
            let closed = self.claims.iter().filter(|claim| {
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
            // The board may go wrong within the call that was given it, and be passed straight on.
            let is_within = |&time: &usize| {
                time > start && self.calls.depth(start, time) > self.calls.depth(start, next)
            };
            if let Some(time) = wrong.map(|it| it.time).filter(is_within) {
                return self.calls.between(from, time);
            }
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

    /// The rest of the round, and the statement that ended it.
    fn until_the_end(&self, from: Option<usize>) -> Vec<Lines> {
        let end = self.last_time().max(from.unwrap_or(0));
        let mut unfinished = self.calls.unfinished(end);
        unfinished.retain(|&lines| self.reel.film.answer.is_none() || length(lines) <= 3);
        [self.calls.between(from, end), unfinished].concat()
    }

    pub(super) fn removing(&self, wrong: Wrong) -> Vec<Lines> {
        let prints = &self.reel.prints[wrong.reading];
        let first = self.reel.round(self.step.round).find(|&it| prints[it] == prints[wrong.time]);
        self.calls.around(first.unwrap_or(wrong.time))
    }
}
