//! Learns where a program's rounds begin, and which variable holds which step at which site.

use std::collections::{BTreeMap, BTreeSet};

use super::Film;
use super::outline::{Lines, Mark, Outline};
use super::proofs::{self, Proof};
use super::readings::{self, Reading};
use super::reel::{Firing, Reel, marker};
use super::script::{Kind, Script, Step};
use super::tally::Tally;
use shark_harness::game::Phase;

/// A reading that holds the steps of one kind at one site.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Checkpoint {
    kind: Kind,
    site: usize,
    firing: Firing,
    reading: usize,
}

/// What a checkpoint showed in one run.
#[derive(Clone, Copy)]
pub struct Claim {
    pub time: usize,
    pub step: usize,
    pub reading: usize,
    pub is_right: bool,
    /// Whether its site fires once a round, however many waves there are.
    pub is_once: bool,
}

/// What has been learnt of a program.
pub struct Lesson {
    pub readings: Vec<Reading>,
    pub tally: Option<Tally>,
    /// The site at which each round begins.
    pub marker: usize,
    /// The sites that have fired before a later round, and so are no part of the ending.
    in_rounds: BTreeSet<usize>,
    checkpoints: Vec<Checkpoint>,
    pub proofs: Vec<Proof>,
    /// The loop that makes a pass for each wave.
    pub wave_loop: Option<Lines>,
    /// Whether the first round's points are always right.
    pub scores_waves: bool,
    /// Whether a variable that the rounds work on is seen to begin them rightly.
    pub has_live_entry: bool,
    /// The kinds that have done their work and been followed by right boards or a right score.
    cleared: BTreeSet<Kind>,
}

impl Lesson {
    /// `None` if no variable holds a board.
    pub fn learn<'a>(outline: &Outline, films: &'a [Film]) -> Option<(Lesson, Vec<Reel<'a>>)> {
        let readings = readings::learn(films);
        readings.first()?;
        let mut reels: Vec<Reel> = films.iter().map(|film| Reel::new(film, &readings)).collect();
        let marker = marker(outline, &reels)?;
        reels.iter_mut().for_each(|reel| reel.cut(marker));
        let before_last = |reel: &Reel| -> Vec<usize> {
            (0..reel.round(reel.rounds()).start).map(|time| reel.site(time)).collect()
        };
        let mut in_rounds: BTreeSet<usize> = reels.iter().flat_map(before_last).collect();
        in_rounds.insert(marker);
        if reels.iter().all(|reel| reel.rounds() <= 1) {
            let is_inside = |&site: &usize| {
                site == marker || outline.sites[site].lines != outline.sites[marker].lines
            };
            for reel in &reels {
                in_rounds.extend(reel.round(1).map(|time| reel.site(time)).take_while(is_inside));
            }
        }

        let mut hits: BTreeMap<Checkpoint, Hits> = BTreeMap::new();
        let mut chances: BTreeMap<Kind, Hits> = BTreeMap::new();
        let mut worked: BTreeMap<Kind, [usize; 2]> = BTreeMap::new();
        for reel in &reels {
            let script = &reel.film.script;
            let steps = &script.steps;
            let frontier = reel.frontier();
            // A right score vouches for all that came before its last gain.
            let scored = (0..steps.len()).rfind(|&it| reel.film.passes() && script.gain(it) > 0);
            let sound = frontier.max(scored).map_or(0, |last| last + 1);
            for step in steps[..sound].iter().filter(|it| it.works) {
                worked.entry(step.kind).or_default()[0] += 1;
            }
            if let Some(step) = steps[sound..].iter().find(|it| it.works && !reel.film.passes()) {
                worked.entry(step.kind).or_default()[1] += 1;
            }
            let Some(frontier) = frontier else { continue };
            let idle = steps[frontier + 1..].iter().take_while(|step| !step.works).count();
            for (index, step) in steps.iter().enumerate().take(frontier + idle + 1) {
                if step.phase != Phase::End {
                    chances.entry(step.kind).or_default().add(step, index < frontier);
                    count_hits(reel, step, index < frontier, &mut hits);
                }
            }
        }
        let is_trusted = |(checkpoint, hits): &(Checkpoint, Hits)| {
            let chances = &chances[&checkpoint.kind];
            hits.telling >= 2
                && 100 * hits.sound >= 85 * chances.sound
                && 100 * hits.all >= if chances.sound < 4 { 60 } else { 33 } * chances.all
        };
        // A copy of the input that is never touched again says nothing of the rounds.
        let is_live = |reading: usize| {
            reels.iter().any(|reel| {
                let mut prints = reel.prints[reading][reel.round(1).start..].iter().flatten();
                prints.next().is_some_and(|first| prints.any(|print| print != first))
            })
        };
        let is_any_live = (0..readings.len()).any(is_live);
        hits.retain(|it, _| it.kind != Kind::Entry || is_live(it.reading) || !is_any_live);
        let checkpoints: Vec<_> = hits.into_iter().filter(is_trusted).map(|(it, _)| it).collect();
        let has_live_entry =
            checkpoints.iter().any(|it| it.kind == Kind::Entry && is_live(it.reading));
        worked.retain(|_, [well, badly]| *well >= 3 && well > badly);
        let (cleared, proofs) = (worked.into_keys().collect(), proofs::learn(&reels));
        let of_waves = checkpoints.iter().filter(|it| {
            matches!(
                (it.kind, it.firing),
                (Kind::Explode | Kind::CloseUp | Kind::Quiet, Firing::Nth(_))
            )
        });
        let passes = of_waves.map(|it| &outline.sites[it.site]).filter(|it| it.mark == Mark::Pass);
        let wave_loop = passes.map(|site| site.lines).next();
        let tally = None;
        let mut lesson = Lesson {
            readings,
            tally,
            marker,
            in_rounds,
            checkpoints,
            proofs,
            wave_loop,
            scores_waves: false,
            has_live_entry,
            cleared,
        };
        lesson.tally = Tally::learn(&lesson, &reels);
        // Waves that are never seen may still be known by their points.
        let first_scores = reels.iter().filter_map(|reel| {
            let right = reel.film.script.steps[reel.film.script.end_of(1)].score as i64;
            Some(lesson.tally.as_ref().filter(|_| right > 0)?.after(&lesson, reel, 1)? == right)
        });
        let (right, wrong): (Vec<bool>, Vec<bool>) = first_scores.partition(|&is_right| is_right);
        lesson.scores_waves = right.len() >= 3 && wrong.is_empty();
        Some((lesson, reels))
    }

    /// The times of a round, without those of the program's ending.
    pub fn during(&self, reel: &Reel, round: usize) -> impl DoubleEndedIterator<Item = usize> {
        reel.round(round).filter(|&time| self.in_rounds.contains(&reel.site(time)))
    }

    /// A film that was not learnt from.
    pub fn reel<'a>(&self, film: &'a Film) -> Reel<'a> {
        let mut reel = Reel::new(film, &self.readings);
        reel.cut(self.marker);
        reel
    }

    pub fn sees(&self, kind: Kind) -> bool {
        self.checkpoints.iter().any(|checkpoint| checkpoint.kind == kind)
    }

    pub fn clears(&self, kind: Kind) -> bool {
        self.cleared.contains(&kind)
    }

    /// What every checkpoint showed, against a script of the film's case, in order of time.
    pub fn claims(&self, reel: &Reel, script: &Script) -> Vec<Claim> {
        let mut claims = Vec::new();
        for (index, step) in script.steps.iter().enumerate() {
            let claim = |&Checkpoint { site, firing, reading, .. }: &Checkpoint| {
                let time = reel.time(step, site, firing)?;
                let is_right = step.shows(reel.prints[reading][time]?);
                Some(Claim {
                    time,
                    step: index,
                    reading,
                    is_right,
                    is_once: firing == Firing::Only,
                })
            };
            let checkpoints = self.checkpoints.iter().filter(|it| it.kind == step.kind);
            claims.extend(checkpoints.filter_map(claim));
        }
        claims.sort_by_key(|claim| (claim.time, claim.step, claim.reading));
        claims
    }
}

#[derive(Default)]
struct Hits {
    all: usize,
    /// On steps that went well.
    sound: usize,
    /// On steps that cannot be taken for the one before.
    telling: usize,
}

impl Hits {
    fn add(&mut self, step: &Step, is_sound: bool) {
        let is_telling = match step.kind {
            Kind::Entry => step.cells.len() >= 3,
            Kind::Quiet => step.cells.len() >= 2 && step.wave > 0,
            _ => step.telling,
        };
        self.all += 1;
        self.sound += usize::from(is_sound);
        self.telling += usize::from(is_telling);
    }
}

fn count_hits(reel: &Reel, step: &Step, is_sound: bool, all: &mut BTreeMap<Checkpoint, Hits>) {
    let kind = step.kind;
    let firings: &[Firing] = match kind {
        Kind::Entry => &[Firing::Nth(0)],
        Kind::Explode | Kind::CloseUp => &[Firing::Nth(0), Firing::Nth(1), Firing::Nth(2)],
        Kind::Quiet => &[Firing::Nth(0), Firing::Nth(1), Firing::Only],
        _ => &[Firing::Nth(0), Firing::Nth(1), Firing::Last],
    };
    for site in reel.sites(step.round) {
        for &firing in firings {
            let Some(time) = reel.time(step, site, firing) else { continue };
            for (reading, prints) in reel.prints.iter().enumerate() {
                if prints[time].is_some_and(|print| step.shows(print)) {
                    let checkpoint = Checkpoint { kind, site, firing, reading };
                    all.entry(checkpoint).or_default().add(step, is_sound);
                }
            }
        }
    }
}
