//! What the other failing runs say of a slip.

use super::choice::Choice;
use super::lesson::Lesson;
use super::locate::Scene;
use super::outline::Outline;
use super::reel::Reel;
use super::script::{Kind, Script};
use super::slip::Slip;
use shark_harness::Case;

/// The lessons that went wrong.
pub struct Witnesses<'a> {
    lesson: &'a Lesson,
    slips: Vec<(&'a Reel<'a>, Slip)>,
}

impl<'a> Witnesses<'a> {
    pub fn new(lesson: &'a Lesson, reels: &'a [Reel<'a>]) -> Self {
        let slip_in = |reel| Some((reel, Slip::find(lesson, reel, &reel.film.script)?));
        let alone = Witnesses { lesson, slips: reels.iter().filter_map(slip_in).collect() };
        let settled = |&(reel, ref slip): &(&'a Reel, Slip)| {
            (reel, alone.settled(&reel.film.script, slip.clone()))
        };
        Witnesses { lesson, slips: alone.slips.iter().map(settled).collect() }
    }

    /// Names the guilty step by what the other runs show, if they leave no doubt.
    pub fn settled(&self, script: &Script, own: Slip) -> Slip {
        let (lesson, others) = (self.lesson, &self.slips);
        let works_in = |slip: &Slip, script: &Script, kind| {
            slip.suspects.clone().any(|it| script.steps[it].kind == kind && script.steps[it].works)
        };
        let is_blamed = |&step: &usize| {
            let phase = script.steps[step].phase.key();
            let sure = others.iter().filter_map(|(reel, slip)| {
                Some(reel.film.script.steps[slip.step?].phase.key() == phase)
            });
            let (all, same) = (sure.clone().count(), sure.filter(|&is_same| is_same).count());
            !matches!(script.steps[step].kind, Kind::Entry | Kind::CloseUp)
                && same >= 3
                && same == all
        };
        // A kind that never does its work rightly, and has work to do wherever the program fails.
        let is_hopeless = |&step: &usize| {
            let kind = script.steps[step].kind;
            let failing = others.iter().filter(|(_, slip)| slip.score.is_none());
            let working =
                failing.clone().filter(|(it, slip)| works_in(slip, &it.film.script, kind));
            let (working, failing) = (working.count(), failing.count());
            script.steps[step].works
                && !lesson.clears(kind)
                && working >= 3
                && 100 * working >= 80 * failing
        };
        let suspects = || own.suspects.clone();
        // Waves that never go well may spoil a line in which nothing should explode, too.
        let waves_fail = !lesson.clears(Kind::Explode) && !lesson.scores_waves;
        let wave =
            suspects().find(|&it| matches!(script.steps[it].kind, Kind::Explode | Kind::Quiet));
        let hopeless = || {
            let step = suspects().find(is_hopeless).filter(|_| own.score.is_none())?;
            let is_of_waves = waves_fail || script.steps[step].kind == Kind::CloseUp;
            Some(wave.filter(|&wave| wave < step && is_of_waves).unwrap_or(step))
        };
        let step = own.step.or_else(hopeless).or_else(|| suspects().find(is_blamed));
        Slip { step, ..own }
    }

    /// If nearly all blame one other phase, a run may owe its right boards to chance. It is read
    /// again, and names no phase unless it then agrees.
    pub fn weighed(&self, reel: &Reel, own: Slip) -> Slip {
        let code = |reel: &Reel, slip: &Slip| Some(reel.film.script.steps[slip.step?].kind.code());
        // A game that ends with the right score may only have had a stale scratch variable.
        let failing = self.slips.iter().filter(|(other, _)| !other.film.passes());
        let blamed: Vec<_> = failing.filter_map(|(other, slip)| code(other, slip)).collect();
        let count = |code| blamed.iter().filter(|&&it| Some(it) == code).count();
        let usual = blamed.iter().copied().max_by_key(|&it| count(Some(it)));
        if own.step.is_none() || count(usual) < 3 * count(code(reel, &own)).max(1) {
            return own;
        }
        let is_usual = |&step: &usize| {
            let step = &reel.film.script.steps[step];
            step.works && step.kind != Kind::CloseUp && Some(step.kind.code()) == usual
        };
        let agreeing = |slip: Slip| {
            let step = slip.suspects.clone().find(is_usual).filter(|_| slip.score.is_none())?;
            Some(Slip { step: Some(step), ..slip })
        };
        let strict = Slip::read(self.lesson, reel, &reel.film.script, false);
        strict.and_then(agreeing).unwrap_or(Slip { step: None, ..own })
    }

    /// What each says of a wrong removal. A board says more than a score does.
    pub fn choices(&self, outline: &Outline) -> Vec<Choice> {
        let choices = |by_score: bool| {
            let slips = self.slips.iter().filter(|(_, slip)| slip.score.is_some() == by_score);
            let scenes = slips.map(|(reel, slip)| Scene::new(outline, self.lesson, reel, slip));
            scenes.filter_map(|scene| scene.choice()).collect::<Vec<_>>()
        };
        Some(choices(false)).filter(|all| !all.is_empty()).unwrap_or_else(|| choices(true))
    }

    /// The cases that go wrong in a removal, each with its round.
    pub fn wrong_removals(&self) -> impl Iterator<Item = (&Case, usize)> {
        self.slips.iter().filter_map(|(reel, slip)| {
            let step = &reel.film.script.steps[slip.step?];
            (step.kind == Kind::Remove).then_some((&reel.film.case, step.round))
        })
    }
}
