//! A finding for each step that makes wrong boards.

use std::collections::BTreeSet;

use shark_harness::Model;
use shark_harness::game::{Part, Phase};

use super::boards::Stages;
use super::finding::{Finding, Moment};
use super::judge::{Aligned, Execution, Held, Verdict};
use super::lines::{FAR, Suspicion, code};
use super::rounds::PassId;
use super::score::Score;
use crate::locate::outline::SiteId;
use crate::locate::{Evidence, Location};

/// A wrong board in a failing game counts 1, and so much if it changes the score. This much is a mistake.
const HARM: i32 = 4;
/// If the program gets a right answer from a board that the rules cannot, we may have misread that.
/// With another wrong step in the game, the two may have cancelled out.
const REFUTAL: i32 = -10;
/// A later stage mostly has work because the one before it has, so it stands out only at this share of that one's.
const RARER: f64 = 0.8;

/// A step's executions, the wrong ones first.
pub struct Step<'e> {
    stages: Stages,
    pub executions: Vec<&'e Execution>,
    /// The one that is shown.
    pub shown: &'e Execution,
}

impl Step<'_> {
    fn wrong(&self) -> impl Iterator<Item = &Execution> {
        self.executions.iter().copied().filter(|it| it.is_wrong())
    }
}

impl Aligned<'_> {
    pub fn wrong_steps(
        &self,
        all: &[Execution],
        score: Option<&Score>,
        answers: Option<&Model>,
    ) -> Vec<Finding> {
        let spans: BTreeSet<(usize, usize)> = all
            .iter()
            .filter(|it| it.is_wrong())
            .map(|it| (it.stages().start, it.stages().end))
            .collect();
        let mut steps: Vec<Step> =
            spans.into_iter().filter_map(|(first, end)| self.step(all, first..end)).collect();
        // A pass that misses a boundary judges two steps as one, which adds nothing if either is known to be wrong.
        let spans: Vec<Stages> = steps.iter().map(|step| step.stages.clone()).collect();
        steps.retain(|step| {
            !spans.iter().any(|other| {
                *other != step.stages
                    && step.stages.start <= other.start
                    && other.end <= step.stages.end
            })
        });
        steps.iter().map(|step| self.finding(step, all, score, answers)).collect()
    }

    /// `None` unless its wrong boards weigh as much as a mistake.
    fn step<'e>(&self, all: &'e [Execution], stages: Stages) -> Option<Step<'e>> {
        let mut executions: Vec<&Execution> =
            all.iter().filter(|it| it.stages() == stages).collect();
        executions.sort_by_key(|it| (!it.is_wrong(), self.game(it.pass).case.size()));
        let is_alone = |own: &Execution| {
            let of_game = |it: &&Execution| self.rounds[it.pass].game == self.rounds[own.pass].game;
            all.iter().filter(of_game).all(|it| !it.is_wrong() || it.stages() == stages)
        };
        let weight = |it: &Execution| match (it.verdict, self.game(it.pass).passes) {
            _ if self.begins_with_a_gap(it) => 0,
            (Verdict::Harmful, false) => HARM,
            (Verdict::Harmful, true) if is_alone(it) => REFUTAL,
            (Verdict::Lasting, false) if self.follows_right_steps(it) => 1,
            _ => 0,
        };
        let own = executions
            .iter()
            .copied()
            .filter(|it| it.is_wrong() && self.game(it.pass).is_counterexample);
        let heaviest = executions.iter().copied().rev().max_by_key(|it| weight(it));
        let shown = own.min_by_key(|it| it.pass).or(heaviest)?;
        let total: i32 = executions.iter().map(|it| weight(it)).sum();
        (total >= HARM).then_some(Step { stages, executions, shown })
    }

    fn finding(
        &self,
        step: &Step,
        all: &[Execution],
        score: Option<&Score>,
        answers: Option<&Model>,
    ) -> Finding {
        let (&Execution { pass, before, after, .. }, game) =
            (step.shown, self.game(step.shown.pass));
        let (phases, omitted) =
            (game.case.problem().stages(), self.omitted_stage(&step.executions));
        let model = self.name(&step.executions, answers);
        let quirks = match &model {
            Some(model) => model.player(&game.case).quirks(),
            None if omitted.is_some() => Vec::new(),
            None => self.quirks(&step.executions),
        };
        let wrong: Vec<&Execution> = step.wrong().collect();
        let is_late = wrong.iter().all(|it| self.rounds[it.pass].round > 1);
        let is_choice = self.is_choice(&wrong, score);

        let evidence = self.evidence(pass, before, after);
        let phase = match after {
            _ if is_choice => Some(Phase::Choose),
            None => Some(Phase::End),
            _ => omitted
                .or_else(|| self.likeliest_stage(&step.executions))
                .map(|stage| phases[stage]),
        };
        let ran: BTreeSet<SiteId> = step.wrong().flat_map(|it| it.ran.iter().copied()).collect();
        let facet = &self.boundaries[after.unwrap_or(before).boundary].reading.facet;
        let suspicion = Suspicion {
            wrong: step.wrong().map(|it| &it.ran).collect(),
            right: step
                .executions
                .iter()
                .filter(|it| it.verdict == Verdict::Right)
                .map(|it| &it.ran)
                .collect(),
            parts: quirks.iter().map(|it| it.part).filter(|&it| it != Part::Other).collect(),
            spoilt: Some(facet.name()).filter(|_| !is_choice),
            ..self.suspicion_of_step(step, all, &ran, omitted.is_some())
        };
        let location = self.location(pass, code(self.outline, &suspicion), evidence);
        let location = Location {
            // It stops in place of the next round.
            round: location
                .round
                .map(|round| round + usize::from(after.is_none() && before.stage > 0))
                .filter(|&round| round <= game.case.rounds()),
            phase,
            variable: Some(facet.path.to_string()),
            pattern: self.pattern(&step.executions),
            occasion: self.occasion_of_step(&step.executions),
            omission: is_late.then(|| self.stale_note(&ran)).flatten(),
            quirks: quirks.iter().filter(|_| model.is_none()).map(|quirk| quirk.sentence).collect(),
            left_out: omitted.filter(|_| model.is_none()).map(|stage| phases[stage]),
            model,
            ..location
        };
        Finding {
            location: self.with_handover(location, step, all),
            moment: Moment(self.rounds[pass].round, before.stage),
            stages: Some(step.stages.clone()),
            lacks_work: omitted.is_some(),
            ran,
            moments: step.wrong().map(|it| self.moment(it.pass, it.before.stage)).collect(),
        }
    }

    /// The three boards of some stages, or the one at which the game ends.
    pub fn evidence(&self, pass: PassId, before: Held, after: Option<Held>) -> Evidence {
        let Some(after) = after else { return Evidence::Stop(self.seen(pass, before)) };
        Evidence::Board {
            phases: self.game(pass).case.problem().stages()[before.stage..after.stage].to_vec(),
            before: self.seen(pass, before),
            theirs: self.seen(pass, after),
            right: self.boards.cells(self.ruled(pass, before, after.stage).board).to_vec(),
        }
    }

    /// What also runs in a step that is always right, as the other gravity may be, is less in question.
    fn suspicion_of_step(
        &self,
        step: &Step,
        all: &[Execution],
        ran: &BTreeSet<SiteId>,
        is_omitted: bool,
    ) -> Suspicion<'static> {
        let is_clear = |stages: Stages| {
            stages != step.stages
                && !all.iter().any(|it| it.stages() == stages && it.verdict == Verdict::Harmful)
        };
        let clear: Vec<Stages> = self
            .boundaries
            .windows(2)
            .map(|ends| ends[0].stage..ends[1].stage)
            .filter(|it| is_clear(it.clone()))
            .collect();
        let cleared: BTreeSet<SiteId> = all
            .iter()
            .filter(|it| it.after.is_some() && clear.contains(&it.stages()))
            .flat_map(|it| it.ran.iter().copied())
            .collect();
        let own: BTreeSet<SiteId> = ran.difference(&cleared).copied().collect();
        let suspicion = self.suspicion_of(&own).with(ran.iter().copied(), FAR);
        if is_omitted || own.is_empty() {
            self.suspicion_of_omission(step.shown, suspicion)
        } else {
            suspicion
        }
    }

    /// Of the stages that a step plays as one, the one that has work whenever it is wrong, if that tells something.
    pub fn likeliest_stage(&self, executions: &[&Execution]) -> Option<usize> {
        let stages = executions[0].stages();
        let has_work =
            |stage: usize, it: &Execution| self.has_work(it.pass, it.before, &(stage..stage + 1));
        let count = |stage| executions.iter().filter(|it| has_work(stage, it)).count();
        let wrong = || executions.iter().filter(|it| it.is_wrong());
        let working = stages.clone().filter(|&stage| wrong().all(|it| has_work(stage, it)));
        let rarest = working.reduce(|earlier, later| {
            if count(later) as f64 <= RARER * count(earlier) as f64 { later } else { earlier }
        });
        if stages.len() == 1 { Some(stages.start) } else { rarest }
    }
}
