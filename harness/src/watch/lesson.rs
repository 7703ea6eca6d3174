//! Learns where a program's rounds begin, and which variable holds which step at which site.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::Film;
use super::readings::{self, Reading};
use super::script::{Kind, Print, Script, Step};
use super::tally::Tally;
use crate::game::Phase;

/// Which firing of a site in a round shows a step. Each earlier wave adds one to the count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Firing {
    Nth(usize),
    Last,
}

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
}

/// A film with its boards read and its rounds cut.
pub struct Reel<'a> {
    pub film: &'a Film,
    /// By reading, and then by time.
    pub prints: Vec<Vec<Option<Print>>>,
    /// The time at which each round begins, from round 0.
    starts: Vec<usize>,
    /// The times of each site in each round.
    firings: Vec<HashMap<usize, Vec<usize>>>,
}

impl<'a> Reel<'a> {
    fn new(film: &'a Film, readings: &[Reading]) -> Reel<'a> {
        let prints = readings.iter().map(|reading| reading.prints(film)).collect();
        Reel { film, prints, starts: vec![0], firings: Vec::new() }
    }

    fn cut(&mut self, marker: usize) {
        self.starts.extend(self.film.log.times(marker));
        for round in 0..self.starts.len() {
            let mut firings: HashMap<usize, Vec<usize>> = HashMap::new();
            for time in self.round(round) {
                firings.entry(self.site(time)).or_default().push(time);
            }
            self.firings.push(firings);
        }
    }

    pub fn site(&self, time: usize) -> usize {
        self.film.log.snapshots[time].site
    }

    /// The times of a round.
    pub fn round(&self, round: usize) -> Range<usize> {
        let start = |round| self.starts.get(round).copied();
        let end = self.film.log.snapshots.len();
        start(round).unwrap_or(end)..start(round + 1).unwrap_or(end)
    }

    /// How many rounds the program began.
    pub fn rounds(&self) -> usize {
        self.starts.len() - 1
    }

    /// The times at which some reading has exactly a step's board.
    fn showings(&self, step: &Step) -> impl Iterator<Item = usize> {
        let shows = |&time: &usize| self.prints.iter().any(|it| it[time] == Some(step.print));
        (0..self.film.log.snapshots.len()).filter(shows)
    }

    fn time(&self, step: &Step, site: usize, firing: Firing) -> Option<usize> {
        let times = self.firings.get(step.round)?.get(&site)?;
        match firing {
            Firing::Nth(nth) => times.get(nth + step.wave).copied(),
            Firing::Last => times.last().copied(),
        }
    }

    /// The last telling step that the program is seen to reach. Those before it went well.
    fn frontier(&self) -> Option<usize> {
        let (mut frontier, mut index) = (None, 0);
        for steps in self.film.script.steps.chunk_by(|a, b| a.round == b.round) {
            let times = self.round(steps[0].round);
            let is_shown =
                |step: &Step| step.telling && self.showings(step).any(|it| times.contains(&it));
            match steps.iter().rposition(is_shown) {
                Some(last) => frontier = Some(index + last),
                None if index > 0 && steps.iter().any(|step| step.telling) => break,
                None => {}
            }
            index += steps.len();
        }
        frontier
    }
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
    /// The kinds that have done their work and been followed by right boards or a right score.
    cleared: BTreeSet<Kind>,
}

impl Lesson {
    /// `None` if no variable holds a board.
    pub fn learn(films: &[Film]) -> Option<(Lesson, Vec<Reel<'_>>)> {
        let readings = readings::learn(films);
        readings.first()?;
        let mut reels: Vec<Reel> = films.iter().map(|film| Reel::new(film, &readings)).collect();
        let marker = marker(&reels)?;
        reels.iter_mut().for_each(|reel| reel.cut(marker));
        let before_last = |reel: &Reel| -> Vec<usize> {
            (0..reel.round(reel.rounds()).start).map(|time| reel.site(time)).collect()
        };
        let mut in_rounds: BTreeSet<usize> = reels.iter().flat_map(before_last).collect();
        in_rounds.insert(marker);

        let mut hits: BTreeMap<Checkpoint, Hits> = BTreeMap::new();
        let mut chances: BTreeMap<Kind, Hits> = BTreeMap::new();
        let mut worked: BTreeMap<Kind, usize> = BTreeMap::new();
        for reel in &reels {
            let script = &reel.film.script;
            let steps = &script.steps;
            let frontier = reel.frontier();
            // A right score vouches for all that came before its last gain.
            let scored = (0..steps.len()).rfind(|&it| reel.film.passes() && script.gain(it) > 0);
            for step in steps[..frontier.max(scored).unwrap_or(0)].iter().filter(|it| it.works) {
                *worked.entry(step.kind).or_default() += 1;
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
                && 3 * hits.all >= chances.all
        };
        let checkpoints = hits.into_iter().filter(is_trusted).map(|(it, _)| it).collect();
        let cleared = worked.into_iter().filter(|&(_, count)| count >= 4).map(|it| it.0).collect();
        let mut lesson = Lesson { readings, tally: None, marker, in_rounds, checkpoints, cleared };
        lesson.tally = Tally::learn(&lesson, &reels);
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
                Some(Claim { time, step: index, reading, is_right })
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
            Kind::Entry => step.cells.len() >= 2,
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
        _ => &[Firing::Nth(0), Firing::Nth(1), Firing::Last],
    };
    for &site in reel.firings.get(step.round).into_iter().flat_map(HashMap::keys) {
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

/// The earliest of the sites that put the most boards in their own rounds.
fn marker(reels: &[Reel]) -> Option<usize> {
    let showings = |reel: &Reel| -> Vec<(usize, usize)> {
        let steps = reel.film.script.steps.iter().filter(|step| step.telling && step.round > 0);
        steps.filter_map(|step| Some((step.round, reel.showings(step).next()?))).collect()
    };
    let showings: Vec<_> = reels.iter().map(showings).collect();
    let snapshots = reels.iter().flat_map(|reel| &reel.film.log.snapshots);
    let sites: BTreeSet<usize> = snapshots.map(|snapshot| snapshot.site).collect();
    let merit = |&site: &usize| {
        let (mut placed, mut counted, mut lateness) = (0, 0, 0);
        for (reel, showings) in reels.iter().zip(&showings) {
            let times: Vec<usize> = reel.film.log.times(site).collect();
            let round_at = |time| times.partition_point(|&start| start < time);
            placed += showings.iter().filter(|&&(round, time)| round_at(time) == round).count();
            counted += usize::from(times.len() == reel.film.script.rounds());
            lateness += times.first().unwrap_or(&reel.film.log.snapshots.len());
        }
        (placed + counted, Reverse(lateness))
    };
    let best = sites.iter().copied().max_by_key(merit)?;
    // A program that plays too many rounds, or too few, makes a later site look better.
    let leads = |&site: &usize| {
        reels.iter().all(|reel| {
            let [ours, theirs] = [site, best].map(|it| reel.film.log.times(it).collect::<Vec<_>>());
            let is_between = |(nth, time)| ours.partition_point(|it| it <= time) == nth + 1;
            theirs.iter().enumerate().all(is_between) && ours.len() <= theirs.len() + 1
        })
    };
    let is_repeated = reels.iter().any(|reel| reel.film.log.times(best).count() > 1);
    let leading = sites.iter().copied().filter(|site| is_repeated && leads(site));
    leading.max_by_key(|site| merit(site).1).or(Some(best))
}
