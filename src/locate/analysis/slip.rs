//! Finds the first step of a run that went wrong, as far as the checkpoints show it.

use std::ops::RangeInclusive;

use super::lesson::{Claim, Lesson};
use super::proofs::{Prover, Work};
use super::reel::Reel;
use super::script::{Kind, Script};
use shark_harness::game::Phase;

/// Where one run left its script.
#[derive(Clone)]
pub struct Slip {
    /// Where the last right step before the suspects was done.
    pub good: Option<Claim>,
    /// The first wrong board.
    pub bad: Option<Claim>,
    /// The steps of which one must be guilty.
    pub suspects: RangeInclusive<usize>,
    /// The guilty one, if that is sure.
    pub step: Option<usize>,
    /// The score, if it went wrong over right boards.
    pub score: Option<i64>,
    /// Whether the program never came to the last suspect.
    pub is_missed: bool,
    /// When the phase after the suspects, which is proven, was done.
    pub until: Option<usize>,
}

impl Slip {
    pub fn find(lesson: &Lesson, reel: &Reel, script: &Script) -> Option<Slip> {
        Slip::read(lesson, reel, script, true)
    }

    /// The slip of the one step that lies between a right board and a wrong one.
    pub fn between(good: Claim, bad: Claim) -> Slip {
        let (suspects, step, is_missed) = (bad.step..=bad.step, Some(bad.step), false);
        Slip {
            good: Some(good),
            bad: Some(bad),
            suspects,
            step,
            score: None,
            is_missed,
            until: None,
        }
    }

    /// With `forgives`, a wrong board is passed over if right ones follow it.
    pub fn read(lesson: &Lesson, reel: &Reel, script: &Script, forgives: bool) -> Option<Slip> {
        let steps = &script.steps;
        let mut claims = lesson.claims(reel, script);
        let score = lesson.tally.as_ref().and_then(|it| it.first_wrong(lesson, reel, script));
        // After a step that has never gone well, a bare board or a wrong score is right by chance.
        let is_doubtful = |&index: &usize| {
            let step = &steps[index];
            let vouches = |claim: &Claim| {
                let shown = &steps[claim.step];
                claim.is_right && claim.step >= index && shown.telling && shown.cells.len() >= 3
            };
            let is_vouched =
                claims.iter().any(vouches) && score.is_none_or(|it| it.0 != step.round);
            step.works && !lesson.sees(step.kind) && !lesson.clears(step.kind) && !is_vouched
        };
        let doubtful = (0..steps.len()).find(is_doubtful).unwrap_or(usize::MAX);
        claims.retain(|claim| claim.step < doubtful || !claim.is_right);
        let board =
            Reader { lesson, reel, script, claims: &claims, forgives }.slip(score.map(|it| it.0));
        let Some((round, score)) = score else { return board };
        if board.as_ref().is_some_and(|slip| steps[*slip.suspects.start()].round <= round) {
            return board;
        }

        let suspects = script.end_of(round - 1) + 1..=script.end_of(round);
        let done = suspects.clone().rfind(|&step| steps[step].works).unwrap_or(*suspects.start());
        claims.iter().find(|claim| claim.is_right && claim.step >= done)?;
        let mut gains = suspects.clone().filter(|&step| script.gain(step) > 0);
        let step = match (gains.next(), gains.next()) {
            // Where the strike scores too, the waves are to blame only if it scored rightly.
            (Some(strike), Some(wave)) if steps[strike].kind == Kind::Strike => {
                let tally = lesson.tally.as_ref()?;
                let is_met = |time| tally.at(reel, time) == Some(steps[strike].score as i64);
                reel.round(round).any(is_met).then_some(wave)
            }
            (first, _) => first,
        };
        Some(Slip {
            good: None,
            bad: None,
            suspects,
            step,
            score: Some(score),
            is_missed: false,
            until: None,
        })
    }

    /// The guilty step, or else the first suspect that is a phase.
    pub fn first(&self, script: &Script) -> usize {
        let phase = self.suspects.clone().find(|&step| script.steps[step].kind != Kind::Entry);
        self.step.or(phase).unwrap_or(*self.suspects.start())
    }
}

struct Reader<'a> {
    lesson: &'a Lesson,
    reel: &'a Reel<'a>,
    script: &'a Script,
    claims: &'a [Claim],
    forgives: bool,
}

impl Reader<'_> {
    fn right(&self) -> impl DoubleEndedIterator<Item = &Claim> + Clone {
        self.claims.iter().filter(|claim| claim.is_right)
    }

    /// Whether the game went on rightly after a wrong board, which then did no harm.
    fn is_healed(&self, wrong: &Claim, wrong_score: Option<usize>) -> bool {
        let steps = &self.script.steps;
        let scores_rightly = wrong_score.is_none_or(|round| round != steps[wrong.step].round);
        self.right().any(|right| {
            (right.step, right.reading) == (wrong.step, wrong.reading) && right.time > wrong.time
                || right.step > wrong.step
                    && steps[right.step].telling
                    && scores_rightly
                    && self.forgives
        })
    }

    fn slip(&self, wrong_score: Option<usize>) -> Option<Slip> {
        let steps = &self.script.steps;
        let is_harmful = |claim: &&Claim| !claim.is_right && !self.is_healed(claim, wrong_score);
        let harmful = self.claims.iter().filter(is_harmful);
        let time = harmful.clone().next().map_or(usize::MAX, |claim| claim.time);
        let wrong: Vec<Claim> = harmful.take_while(|claim| claim.time == time).copied().collect();
        let before = self.right().filter(|right| {
            right.time < time || right.time == time && wrong.iter().all(|it| right.step < it.step)
        });
        let reached = before.map(|claim| claim.step).max();
        let is_new = |claim: &&Claim| Some(claim.step) > reached;
        let bad = wrong.iter().find(is_new).or(wrong.last()).copied();
        let next = reached.map_or(0, |step| step + 1);

        let suspects = match bad {
            Some(bad) if bad.step < next => self.after_a_right_one(bad, next - 1),
            // Nothing lies between the end of a round and the start of the next.
            Some(bad) if bad.step == next && steps[next].kind == Kind::Entry => {
                let is_late = bad.time > self.reel.round(steps[next].round).start;
                next - 1..=next - usize::from(!is_late)
            }
            // A new variable that is filled once a round may be the regrouping's as well.
            Some(bad)
                if steps[bad.step].kind == Kind::Quiet
                    && bad.is_once
                    && !self.has_carried(bad.reading, bad.step) =>
            {
                next..=bad.step + 1
            }
            Some(bad) => next..=bad.step,
            None => {
                let is_hidden = |kind| !self.lesson.sees(kind) && self.lesson.clears(kind);
                let is_owed = |&step: &usize| {
                    steps[step].works && !is_hidden(steps[step].kind)
                        || self.reel.film.answer.is_none() && steps[step].phase != Phase::End
                };
                let is_extra = self.script.last().phase == Phase::End
                    && self.reel.rounds() > self.script.rounds();
                let extra = (steps.len() - 1..steps.len()).find(|&last| is_extra && next >= last);
                reached?;
                let owed = (next..steps.len()).find(is_owed).or(extra)?;
                next.min(owed)..=self.script.end_of(steps[owed].round)
            }
        };
        let (first, last) = suspects.into_inner();
        let missed = (first..=last).find(|&step| self.is_missed(step));
        let suspects = first..=missed.unwrap_or(last);
        let (good, step) = (self.done(first, time), self.guilty(suspects.clone()));
        let (is_missed, score, until) = (missed.is_some(), None, None);
        let slip = Slip { good, bad, step, suspects, score, is_missed, until };
        Some(self.before_a_proof(&slip).unwrap_or(slip))
    }

    /// A proven phase with a wrong result was given a wrong board, so the slip lies before it.
    fn before_a_proof(&self, slip: &Slip) -> Option<Slip> {
        let (steps, reel, good) = (&self.script.steps, self.reel, slip.good?);
        let first = *slip.suspects.start();
        let end =
            slip.bad.map_or(reel.round(steps[*slip.suspects.end()].round).end, |it| it.time + 1);
        let mut prover = Prover::new(reel);
        let (time, proven, (then, reading, _)) = (good.time + 1..end).find_map(|time| {
            let mut proofs = self.lesson.proofs.iter().filter(|it| it.site == reel.site(time));
            proofs.find_map(|&proof| {
                let is_done = |&step: &usize| {
                    proof.work.does(steps[step].kind) && steps[step].round == reel.round_at(time)
                };
                // A gravity that nothing proven follows may be either.
                let mut later =
                    (time + 1..reel.round(reel.round_at(time)).end).map(|it| reel.site(it));
                let is_turn = |site| {
                    self.lesson.proofs.iter().any(|it| it.site == site && it.work == Work::Turn)
                };
                let is_last = proof.work == Work::Gravity
                    && !later.any(|site| site == proof.site || is_turn(site));
                let mut done = slip.suspects.clone().filter(is_done);
                let proven = done.find(|&it| !is_last || steps[it].kind == Kind::SecondGravity)?;
                let result = reel.prints[proof.reading][time]?;
                let is_again = (reel.round(reel.round_at(time)).start..time)
                    .any(|it| reel.site(it) == proof.site);
                let is_copied_back = steps[good.step].shows(result) && !is_again;
                let is_wrong = !is_copied_back && !steps[proven].shows(result);
                Some((
                    time,
                    proven,
                    prover.source(proof, time, Some(good.time)).filter(|_| is_wrong)?,
                ))
            })
        })?;
        // The last right board is to blame only if it was right in another variable alone.
        let is_wave = (Kind::Explode..=Kind::Quiet).contains(&steps[good.step].kind);
        let had_it =
            !is_wave && self.right().any(|it| (it.step, it.reading) == (good.step, reading));
        let has_it = steps[proven - 1].shows(reel.prints[reading][then]?);
        // A board that was still being built can only look like the source.
        let is_unfinished = self.right().any(|it| {
            it.reading == reading && it.step < proven && (then + 1..time).contains(&it.time)
        });
        // Work that changes nothing shows no source, unless the variable has carried the board.
        let is_idle = then == time
            && (reel.prints[reading][time] == Some(self.script.print(&[]))
                || !self.has_carried(reading, first));
        if has_it || is_idle || is_unfinished || proven == first && had_it {
            return None;
        }
        let last = proven - 1;
        let suspects = first.min(last)..=last;
        Some(Slip {
            good: self.done(first.min(last), time),
            bad: Some(Claim { time: then, step: last, reading, is_right: false, is_once: false }),
            step: self.guilty(suspects.clone()),
            is_missed: false,
            suspects,
            score: None,
            until: Some(time),
        })
    }

    /// Whether a reading has been right earlier in a step's round.
    fn has_carried(&self, reading: usize, step: usize) -> bool {
        let steps = &self.script.steps;
        self.right().any(|it| {
            it.reading == reading && it.step <= step && steps[it.step].round == steps[step].round
        })
    }

    fn is_missed(&self, index: usize) -> bool {
        let step = &self.script.steps[index];
        let is_claimed = self.claims.iter().any(|claim| claim.step == index);
        let is_needed = step.works || self.reel.film.answer.is_none();
        step.round > self.reel.rounds() || self.lesson.sees(step.kind) && is_needed && !is_claimed
    }

    /// The suspects where one variable has shown a step rightly, and then one shows it wrongly.
    fn after_a_right_one(&self, bad: Claim, step: usize) -> RangeInclusive<usize> {
        let steps = &self.script.steps;
        let end = self.script.end_of(steps[step].round);
        if step == end || steps[step].kind == Kind::Quiet {
            return step..=step;
        }
        let own = self.right().filter(|it| it.reading == bad.reading && it.time < bad.time);
        // A loop that was right halfway has not ended.
        if own
            .clone()
            .any(|it| it.step == bad.step && self.reel.site(it.time) == self.reel.site(bad.time))
        {
            return bad.step..=bad.step;
        }
        let held = own.map(|claim| claim.step).max();
        let next_seen = (step + 1..end).find(|&it| self.lesson.sees(steps[it].kind)).unwrap_or(end);
        match held {
            // It was right, so whatever comes next has spoilt it.
            Some(held) if held >= bad.step && steps[step].kind == Kind::Entry => step..=step,
            Some(held) if held >= bad.step => step + 1..=next_seen,
            // It held the step before, and was not brought up to date.
            Some(held) if held + 2 >= step && steps[step].kind != Kind::Entry => step..=step,
            // A copy, which either phase may have made.
            _ => step.saturating_sub(usize::from(steps[step].kind == Kind::Entry))..=step + 1,
        }
    }

    /// Where the last step before `first` was shown first, or was copied back to its variable.
    fn done(&self, first: usize, until: usize) -> Option<Claim> {
        let earlier = self.right().filter(|claim| claim.step < first && claim.time <= until);
        let step = earlier.clone().map(|claim| claim.step).max()?;
        let mut showings = earlier.clone().filter(|claim| claim.step == step);
        let earliest = *showings.clone().next()?;
        let is_copied_back = |claim: &&Claim| {
            let prints = &self.reel.prints[claim.reading];
            let was = prints[claim.time.saturating_sub(1)];
            claim.time > earliest.time
                && claim.time < until
                && was.is_some_and(|was| was == self.script.steps[step.saturating_sub(1)].print)
                && was != prints[claim.time]
        };
        Some(showings.find(is_copied_back).copied().unwrap_or(earliest))
    }

    /// The suspect that is left once merged phases go by the name of their first.
    fn guilty(&self, suspects: RangeInclusive<usize>) -> Option<usize> {
        let steps = &self.script.steps;
        let (first, last) = (*suspects.start(), *suspects.end());
        if steps[last].round > self.reel.rounds() {
            return None;
        }
        if first == last {
            // It is the wave that says whether the line must close up again.
            let is_unasked = steps[first].kind == Kind::CloseUp && self.is_missed(first);
            return Some(first - usize::from(is_unasked));
        }
        let is_wave = |step: usize| (Kind::Explode..=Kind::Quiet).contains(&steps[step].kind);
        if suspects.clone().all(is_wave) {
            return suspects.into_iter().find(|&step| steps[step].kind != Kind::CloseUp);
        }
        let is_seen = |step: usize| self.lesson.sees(steps[step].kind);
        let mut left = suspects.filter(|&step| match steps[step].kind {
            Kind::Entry => false,
            Kind::CloseUp => step == first && is_seen(step),
            Kind::FirstCloseUp => {
                let is_skipped = !is_seen(step) && self.lesson.clears(Kind::FirstCloseUp);
                !(steps[first].kind <= Kind::Strike || is_skipped)
            }
            Kind::Quiet => step == last || is_seen(step) || !self.lesson.sees(Kind::Explode),
            _ => true,
        });
        let guilty = left.next()?;
        left.all(|step| steps[step].phase.key() == steps[guilty].phase.key()).then_some(guilty)
    }
}
