//! A phase that is right in a scratch variable, and wrong in the board that lives on.

use super::super::lesson::Claim;
use super::super::outline::Mark;
use super::super::script::Kind;
use super::super::slip::Slip;
use super::{Scene, Wrong};

/// The phases that are often worked out in a copy.
const COPIED: [Kind; 3] = [Kind::FirstCloseUp, Kind::FirstGravity, Kind::Turn];

impl Scene<'_> {
    /// The slip, if it lies in copying back the phase before the one that is blamed.
    pub fn in_copying_back(&self) -> Option<Slip> {
        self.stale_tail().or_else(|| self.lost_result())
    }

    /// The variable that was struck closes up, and keeps marbles behind its new end.
    fn stale_tail(&self) -> Option<Slip> {
        let (reel, steps) = (self.reel, self.steps());
        let closing = steps[..self.index].iter().rposition(|it| it.kind == Kind::FirstCloseUp)?;
        let right = &steps[closing];
        let struck = self.claims.iter().filter(|it| it.is_right && it.step + 1 == closing);
        let mut boards = struck.clone().flat_map(|&Claim { time, reading, .. }| {
            let later = time..reel.round(right.round).end;
            later.filter_map(move |time| Some((time, reading, reel.prints[reading][time]?)))
        });
        let is_telling =
            self.step.kind.code() == Kind::Explode && right.works && right.cells.len() >= 3;
        if !is_telling || boards.clone().any(|(.., print)| print == right.print) {
            return None;
        }
        let (time, reading, _) =
            boards.find(|(.., print)| reel.boards[&print.exact].starts_with(&right.cells))?;
        let bad = Claim { time, reading, step: closing, is_right: false, is_once: false };
        Some(Slip::between(*struck.clone().next()?, bad))
    }

    /// The last right board is in no variable once its function has returned.
    fn lost_result(&self) -> Option<Slip> {
        let good = self.slip.good.filter(|good| good.step + 1 == self.index)?;
        let (step, end) = (&self.steps()[good.step], self.last_time());
        let out = self.calls.way_out(good.time, end);
        let call = self.calls.site(out);
        let has_returned = out != good.time && call.mark == Mark::After && call.calls.len() == 1;
        let goes_on = self.lesson.sees(self.step.kind) || self.lesson.clears(self.step.kind);
        let is_lost = has_returned && !goes_on && self.reel.showing(step, out..end + 1).is_none();
        (is_lost && step.works && COPIED.contains(&step.kind)).then_some(())?;

        let mut before = self.claims.iter().filter(|it| it.is_right && it.step + 1 == good.step);
        let lasting = before.clone().rfind(|it| self.reel.prints[it.reading][out].is_some())?;
        let bad = Claim { time: out, step: good.step, is_right: false, ..*lasting };
        Some(Slip::between(*before.next()?, bad))
    }

    /// Whether the last right board never came into the variable that is wrong, so that either phase
    /// may be to blame.
    pub(super) fn may_be_stale(&self, wrong: Wrong) -> bool {
        let own = self.claims.iter().filter(|it| it.is_right && it.reading == wrong.reading);
        let held = own.filter(|it| it.time < wrong.time).map(|claim| claim.step).max();
        self.slip.good.is_some_and(|good| {
            let step = &self.steps()[good.step];
            let prints = &self.reel.prints[wrong.reading][good.time..=wrong.time.max(good.time)];
            let is_behind = held.is_some_and(|held| held + 1 == good.step);
            let is_seen = self.lesson.sees(self.step.kind) || self.slip.until.is_some();
            is_behind
                && !prints.contains(&Some(step.print))
                && !is_seen
                && COPIED.contains(&step.kind)
        })
    }
}
