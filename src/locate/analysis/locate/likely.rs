//! Which of the lines that ran are the likeliest, where that is not the longest piece.

use super::super::outline::{Lines, holds, length};
use super::super::pieces::{pieces, screenful};
use super::super::proofs::{Proof, Work};
use super::super::reel::Reel;
use super::super::script::Kind;
use super::super::span::Calls;
use super::{Scene, Wrong};

impl Scene<'_> {
    pub(super) fn likeliest(
        &self,
        lines: &[Lines],
        wrong: Option<Wrong>,
        reels: &[Reel],
    ) -> Option<Lines> {
        self.missing_call(lines, wrong, reels)
            .or_else(|| self.first_deed())
            .or_else(|| self.apart_from_scoring(lines, reels))
    }

    /// The loop of the rounds, if the guilty phase seems to be left out of it.
    fn missing_call(&self, lines: &[Lines], wrong: Option<Wrong>, reels: &[Reel]) -> Option<Lines> {
        let (outline, kind) = (self.outline, self.step.kind);
        self.slip.step.filter(|_| self.slip.score.is_none() && !self.lesson.sees(kind))?;
        let rounds = outline.sites[outline.longest_loop()?].lines;
        let before = self.steps()[self.index.saturating_sub(1)].print;
        let is_idle = wrong.is_none_or(|it| self.reel.prints[it.reading][it.time] == Some(before))
            && lines.iter().all(|&it| holds(rounds, it) && length(it) < 8);
        let is_called = |proof: &Proof| {
            let site = &outline.sites[proof.site];
            proof.work.does(kind) && (!holds(rounds, site.lines) || !site.calls.is_empty())
        };
        let is_right_elsewhere = self.lesson.proofs.iter().any(is_called);
        let is_untried = !self.lesson.clears(kind);
        let is_passed_over = match kind {
            Kind::FirstCloseUp => {
                is_untried && reels.iter().any(|reel| self.scores_after_strike(reel) == Some(true))
            }
            Kind::FirstGravity => self.turned().is_some_and(|time| {
                let first = self.start().and_then(|it| self.calls.first_deed(it, self.last_time()));
                is_right_elsewhere || first.is_some_and(|first| first > time)
            }),
            Kind::SecondGravity => is_right_elsewhere && is_untried,
            _ => false,
        };
        let is_missing =
            is_idle || is_passed_over || kind <= Kind::FirstCloseUp && self.has_unused_function();
        let line = self.start().map(|it| self.calls.line(self.calls.way_out(it, self.last_time())));
        is_missing.then(|| screenful(outline, rounds, line.map(|line| [line; 2])))
    }

    /// Whether the first thing that is done after a strike is already a wave.
    fn scores_after_strike(&self, reel: &Reel) -> Option<bool> {
        let script = &reel.film.script;
        let mut claims = self.lesson.claims(reel, script).into_iter();
        let from =
            claims.find(|it| it.is_right && script.steps[it.step].kind == Kind::Strike)?.time;
        let last = self.lesson.during(reel, reel.round_at(from)).next_back()?;
        let end = Calls::new(self.outline, reel.film).first_deed(from, last)?;
        let changes = self.lesson.tally.as_ref()?.changes(self.lesson, reel);
        Some(changes.iter().any(|time| (from + 1..=end).contains(time)))
    }

    /// When the board before the guilty step is seen turned.
    fn turned(&self) -> Option<usize> {
        let turned = Work::Turn.result(&self.reel.film.script, &self.steps()[self.index - 1].cells);
        let shows = |&time: &usize| {
            self.reel.prints.iter().any(|it| it[time].is_some_and(|it| it.exact == turned))
        };
        self.reel.round(self.step.round).find(shows)
    }

    /// One that could do a phase: it loops, and is not for debugging.
    fn has_unused_function(&self) -> bool {
        let (outline, snapshots) = (self.outline, &self.reel.film.log.snapshots);
        outline.functions.iter().enumerate().any(|(index, function)| {
            let could = outline.has_loop(function.lines) && !function.compares && !function.prints;
            let has_run =
                || snapshots.iter().any(|it| outline.sites[it.site].function == Some(index));
            could && outline.is_implicit(index) && !has_run()
        })
    }

    /// Where a phase that has never gone well is followed by others that are not seen either, what
    /// is done first is the likeliest to be its own.
    fn first_deed(&self) -> Option<Lines> {
        let kind = self.step.kind;
        let is_first = self.slip.step.is_some() && !self.lesson.sees(kind);
        let is_followed = matches!(kind, Kind::Strike | Kind::FirstCloseUp | Kind::FirstGravity);
        let from = self.start().filter(|_| is_first && is_followed && !self.lesson.clears(kind))?;
        let end = self.calls.first_deed(from, self.last_time())?;
        Some(pieces(self.outline, self.calls.between(Some(from), end), None).first()?.lines)
    }

    /// The last wave runs after the last right board, but it is not the regrouping.
    fn apart_from_scoring(&self, lines: &[Lines], reels: &[Reel]) -> Option<Lines> {
        let tally = self.lesson.tally.as_ref().filter(|_| self.step.kind == Kind::Regroup)?;
        let mut rest = lines.to_vec();
        for reel in reels {
            for time in tally.changes(self.lesson, reel) {
                let site = &self.outline.sites[reel.site(time)];
                let scoring = site.function.iter().chain(&site.calls);
                rest.retain(|&lines| {
                    scoring.clone().all(|&it| self.outline.functions[it].lines != lines)
                });
            }
        }
        Some(pieces(self.outline, rest, None).first()?.lines)
    }
}
