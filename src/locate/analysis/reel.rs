//! A run with its boards read, cut into rounds.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::Film;
use super::outline::Outline;
use super::readings::Reading;
use super::script::{Kind, Print, Step};

/// Which firing of a site in a round shows a step. Each earlier wave adds one to the count.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Firing {
    Nth(usize),
    Last,
    /// The site fires once.
    Only,
}

pub struct Reel<'a> {
    pub film: &'a Film,
    /// By reading, and then by time.
    pub prints: Vec<Vec<Option<Print>>>,
    /// The cells behind each exact print.
    pub boards: HashMap<u64, Vec<i32>>,
    /// The time at which each round begins, from round 0.
    starts: Vec<usize>,
    /// The times of each site in each round.
    firings: Vec<HashMap<usize, Vec<usize>>>,
}

impl<'a> Reel<'a> {
    pub fn new(film: &'a Film, readings: &[Reading]) -> Reel<'a> {
        let mut boards = HashMap::new();
        let prints = readings.iter().map(|reading| reading.prints(film, &mut boards)).collect();
        Reel { film, prints, boards, starts: vec![0], firings: Vec::new() }
    }

    /// Begins a round at each firing of the marker.
    pub fn cut(&mut self, marker: usize) {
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

    /// The sites that fire in a round.
    pub fn sites(&self, round: usize) -> impl Iterator<Item = usize> {
        self.firings.get(round).into_iter().flat_map(HashMap::keys).copied()
    }

    /// The times of a round.
    pub fn round(&self, round: usize) -> Range<usize> {
        let start = |round| self.starts.get(round).copied();
        let end = self.film.log.snapshots.len();
        start(round).unwrap_or(end)..start(round + 1).unwrap_or(end)
    }

    pub fn round_at(&self, time: usize) -> usize {
        self.starts.partition_point(|&start| start <= time) - 1
    }

    /// How many rounds the program began.
    pub fn rounds(&self) -> usize {
        self.starts.len() - 1
    }

    /// The first time at which some reading has exactly a step's board.
    pub fn showing(&self, step: &Step, mut times: Range<usize>) -> Option<usize> {
        times.find(|&time| self.prints.iter().any(|prints| prints[time] == Some(step.print)))
    }

    pub fn time(&self, step: &Step, site: usize, firing: Firing) -> Option<usize> {
        let times = self.firings.get(step.round)?.get(&site)?;
        match firing {
            Firing::Nth(nth) => times.get(nth + step.wave).copied(),
            Firing::Last => times.last().copied(),
            Firing::Only => times.last().copied().filter(|_| times.len() == 1),
        }
    }

    /// The last telling step that the program is seen to reach, in rounds that it began rightly.
    /// Those before it went well, unless a later one has put a slip right.
    pub fn frontier(&self) -> Option<usize> {
        let script = &self.film.script;
        let begins = |prints: &[Option<Print>], step: &Step| {
            prints[self.round(step.round.max(1))].contains(&Some(step.print))
        };
        let carriers: Vec<_> =
            self.prints.iter().filter(|it| begins(it, &script.steps[0])).collect();
        let (mut frontier, mut index) = (None, 0);
        for steps in script.steps.chunk_by(|a, b| a.round == b.round) {
            let first = &steps[0];
            if first.round > 1 && !carriers.iter().any(|prints| begins(prints, first)) {
                break;
            }
            let is_shown = |step: &Step| {
                let is_telling =
                    (step.telling || step.kind == Kind::Entry) && step.cells.len() >= 3;
                is_telling && self.showing(step, self.round(step.round)).is_some()
            };
            frontier = steps.iter().rposition(is_shown).map(|last| index + last).or(frontier);
            index += steps.len();
        }
        frontier
    }
}

/// The site at which rounds begin: the earliest of those that put the most boards in their own
/// rounds, and fire once a round.
pub fn marker(outline: &Outline, reels: &[Reel]) -> Option<usize> {
    let first_showing = |reel: &Reel, step| reel.showing(step, 0..reel.film.log.snapshots.len());
    let mut showings: Vec<Vec<(usize, usize)>> = Vec::new();
    for reel in reels {
        let steps = reel.film.script.steps.iter().filter(|step| step.telling);
        showings.push(steps.filter_map(|it| Some((it.round, first_showing(reel, it)?))).collect());
    }
    let snapshots = reels.iter().flat_map(|reel| &reel.film.log.snapshots);
    let sites: BTreeSet<usize> = snapshots.map(|snapshot| snapshot.site).collect();
    let times = |reel: &Reel, site| reel.film.log.times(site).collect::<Vec<_>>();
    let merit = |&site: &usize| {
        let (mut placed, mut counted, mut lateness) = (0, 0, 0);
        for (reel, showings) in reels.iter().zip(&showings) {
            let times = times(reel, site);
            let round_at = |time| times.partition_point(|&start| start < time);
            placed += showings.iter().filter(|&&(round, time)| round_at(time) == round).count();
            counted += usize::from(times.len() == reel.film.script.rounds());
            lateness += times.first().unwrap_or(&reel.film.log.snapshots.len());
        }
        (placed, counted, Reverse(lateness))
    };
    let best = sites.iter().copied().max_by_key(|site| {
        let (placed, counted, earliness) = merit(site);
        (placed + counted, earliness)
    })?;

    // Where no round goes right, the counts say little, and the longest loop is the game's. If that
    // never makes a pass, there is one round, which begins once the board is read.
    let (placed, counted, _) = merit(&best);
    let starts = showings.iter().flatten().filter(|(round, _)| *round == 0).count();
    if placed <= starts + 1 && 2 * counted < reels.len() {
        let is_late = |site: &usize| merit(site).0 >= starts;
        let is_once = |&site: &usize| reels.iter().all(|reel| times(reel, site).len() == 1);
        let once = sites.iter().copied().filter(is_once).filter(is_late);
        let longest = outline.longest_loop().filter(|site| sites.contains(site) && is_late(site));
        return longest.or(once.max_by_key(|site| merit(site).2)).or(Some(best));
    }
    // A program that plays too many rounds, or too few, makes a later site look better.
    let leads = |&site: &usize| {
        reels.iter().all(|reel| {
            let [ours, theirs] = [site, best].map(|site| times(reel, site));
            let is_between = |(nth, time)| ours.partition_point(|it| it <= time) == nth + 1;
            theirs.iter().enumerate().all(is_between) && ours.len() <= theirs.len() + 1
        })
    };
    let is_repeated = reels.iter().any(|reel| times(reel, best).len() > 1);
    let leading = sites.iter().copied().filter(|site| is_repeated && leads(site));
    leading.max_by_key(|site| merit(site).2).or(Some(best))
}
