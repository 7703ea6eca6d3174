//! Weighs findings against each other, so that one mistake is reported once.

use std::collections::BTreeSet;

use shark_harness::Model;
use shark_harness::game::Phase;

use super::boards::Stages;
use super::judge::Aligned;
use super::rounds::{Game, GameId, PassId};
use crate::locate::outline::SiteId;
use crate::locate::{Evidence, Location};

/// Findings are one if this share of their statements is common. The rest is mostly the two calls.
const SHARED_CODE: f64 = 0.7;
/// A mistake that was due so many times, and never showed, is there once in twenty times.
const TIMES_DUE: f64 = 3.0;
/// A change that mends so many games, and breaks none of as many, has hardly done so by chance.
const TRIALS: usize = 5;

/// A round, and a stage in it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub usize, pub usize);

/// A location, with what is needed to weigh it against the others.
pub struct Finding {
    pub location: Location,
    /// When it shows in its game.
    pub moment: Moment,
    /// Those of its step, if it is one.
    pub stages: Option<Stages>,
    /// Whether some work is seen not to be done at all.
    pub lacks_work: bool,
    /// The statements that ran when it went wrong.
    pub ran: BTreeSet<SiteId>,
    /// Each time that it did. There are none if it may have at any time.
    pub moments: Vec<(GameId, Moment)>,
}

impl Finding {
    pub fn new(location: Location, moment: Moment) -> Finding {
        let lacks_work =
            matches!(location.evidence, Evidence::Endless | Evidence::Answer | Evidence::Unrun);
        Finding {
            location,
            moment,
            lacks_work,
            stages: None,
            ran: BTreeSet::new(),
            moments: Vec::new(),
        }
    }

    pub fn order(&self) -> (bool, Moment) {
        (self.location.other_game.is_some(), self.moment)
    }

    fn is_first_step(&self) -> bool {
        self.stages == Some(0..1) && matches!(self.location.evidence, Evidence::Board { .. })
    }

    /// What explains a step's wrong boards says nothing of wrong points over right ones, unless it gives those too.
    fn is_apart_from(&self, other: &Finding) -> bool {
        let names = |it: &Location| it.model.as_ref().map_or(Vec::new(), Model::names);
        let is_apart = |points: &Location, step: &Location| {
            let is_given =
                points.model.is_some() && names(points).iter().all(|it| names(step).contains(it));
            matches!(points.evidence, Evidence::Points { are_boards_seen: true, .. })
                && step.is_explained()
                && !is_given
        };
        is_apart(&self.location, &other.location) || is_apart(&other.location, &self.location)
    }

    fn shows_in(&self, game: GameId) -> bool {
        self.moments.iter().any(|&(own, _)| own == game)
    }

    /// It is shown where it shows soonest, with the lines and the name that its boards give.
    fn merge(&mut self, mut other: Finding) {
        if other.order() < self.order() {
            std::mem::swap(self, &mut other);
        }
        self.moments.append(&mut other.moments);
        if self.stages.is_none() && other.stages.is_some() {
            let (own, theirs) = (&mut self.location, other.location);
            (self.stages, own.phase) = (other.stages, theirs.phase);
            (own.code, own.model, own.quirks, own.left_out) =
                (theirs.code, theirs.model, theirs.quirks, theirs.left_out);
            own.pattern = theirs.pattern.or(own.pattern);
            own.occasion = theirs.occasion.or(own.occasion);
        }
    }
}

/// Code that two findings share, as both gravities do, is one mistake.
pub fn merge_shared_code(findings: &mut Vec<Finding>) {
    let is_within = |part: &Finding, whole: &Finding| {
        let shared = part.ran.intersection(&whole.ran).count();
        shared > 1 && shared as f64 >= SHARED_CODE * part.ran.len() as f64
    };
    findings.sort_by_key(|it| (it.ran.len(), it.order()));
    let mut kept: Vec<Finding> = Vec::new();
    for finding in findings.drain(..) {
        match kept.iter_mut().find(|it| is_within(it, &finding) && !it.is_apart_from(&finding)) {
            Some(same)
                if is_within(&finding, same)
                    || same.location.code.marked == finding.location.code.marked =>
            {
                same.merge(finding)
            }
            // A step that calls a wrong one is wrong too, which says nothing of its own code. A round's first
            // step calls no other: it takes one in only if it is too wrong for its end to be found.
            Some(_) if !finding.is_first_step() && !finding.location.is_explained() => {}
            _ => kept.push(finding),
        }
    }
    *findings = kept;
}

/// Right code may count on what the steps before it do. So what goes wrong only after a wrong board, and
/// never in the rounds that are still unspoilt, is none of its own. The counterexample's halt always stays.
pub fn drop_consequences(findings: &mut Vec<Finding>, aligned: &Aligned) {
    let is_consequence = |index: usize| {
        let own = &findings[index];
        let is_spoilt = |game: GameId, moment: Moment| {
            let others = findings
                .iter()
                .enumerate()
                .filter(|&(other, it)| other != index && it.stages.is_some());
            others.flat_map(|(_, it)| &it.moments).any(|&(its, at)| its == game && at < moment)
        };
        let has_work = |&pass: &PassId| {
            let changes = |stages| {
                aligned
                    .held_at_start(pass)
                    .is_some_and(|start| aligned.has_work(pass, start, stages))
            };
            aligned.rounds[pass].goes_on && own.stages.as_ref().is_none_or(changes)
        };
        // The score and the search keep variables between rounds, and a first round shows no forgotten reset.
        let may_be_stale = matches!(own.location.evidence, Evidence::Points { .. })
            || own.location.phase == Some(Phase::Choose);
        let is_late = may_be_stale && own.moments.iter().all(|(_, it)| it.0 > 1);
        let (spoilt, unspoilt): (Vec<_>, Vec<_>) = aligned
            .rounds
            .ids()
            .filter(has_work)
            .map(|pass| &aligned.rounds[pass])
            .filter(|it| it.round > 1 || !is_late)
            .partition(|it| is_spoilt(it.game, Moment(it.round, own.moment.1)));
        let due = (own.moments.len() * unspoilt.len()) as f64 / spoilt.len().max(1) as f64;
        let Location { model, evidence, other_game, .. } = &own.location;
        let stays = model.is_some() || evidence.is_halt() && other_game.is_none();
        !stays && due >= TIMES_DUE && own.moments.iter().all(|&(game, at)| is_spoilt(game, at))
    };
    let mut dropped = (0..findings.len()).map(is_consequence).collect::<Vec<_>>().into_iter();
    findings.retain(|_| dropped.next() == Some(false));
}

/// A finding's own game, and then in turn those that fail with no other finding, and those that pass.
pub fn trial_games<'g>(games: &'g [Game], findings: &[Finding], index: usize) -> Vec<&'g Game> {
    let own = &findings[index];
    let is_shown = |game: &&Game| match &own.location.other_game {
        Some(other) => game.case == *other,
        None => game.is_counterexample,
    };
    let Some(shown) = games.iter().find(is_shown).filter(|it| !it.passes) else {
        return Vec::new();
    };
    let is_its_alone = |game: GameId| {
        let mut others = findings.iter().enumerate().filter(|&(other, _)| other != index);
        (own.moments.is_empty() || own.shows_in(game)) && others.all(|(_, it)| !it.shows_in(game))
    };
    let others = (0..).map(GameId).zip(games).filter(|(_, game)| game.case != shown.case);
    let failing = others.clone().filter(|&(id, game)| !game.passes && is_its_alone(id));
    // The largest show best that nothing else breaks.
    let mut passing: Vec<&Game> = others.map(|it| it.1).filter(|game| game.passes).collect();
    let mut trials = vec![shown];
    for (_, game) in failing.take(TRIALS) {
        trials.extend([game].into_iter().chain(passing.pop()));
    }
    trials.extend(passing.into_iter().rev().take((2 * TRIALS).saturating_sub(trials.len())));
    trials
}
