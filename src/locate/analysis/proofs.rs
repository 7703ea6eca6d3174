//! Finds the sites that always do a phase rightly to whatever board they are given.
//!
//! A program that spoils a phase in every game never shows a right board after it. The phases that
//! follow can still be recognised, and the first of them is where the search for the slip ends.

use std::collections::{BTreeMap, HashMap};

use shark_reference::{blizzard, school};

use super::reel::Reel;
use super::script::{Kind, Script};

/// A phase that needs nothing but the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Work {
    Gravity,
    Turn,
    CloseUp,
    /// One wave.
    Explode,
    /// Every wave.
    Settle,
    Regroup,
}

impl Work {
    fn all(script: &Script) -> &'static [Work] {
        if script.layout.spiral {
            &[Work::CloseUp, Work::Explode, Work::Settle, Work::Regroup]
        } else {
            &[Work::Gravity, Work::Turn]
        }
    }

    pub fn does(self, kind: Kind) -> bool {
        match self {
            Work::Gravity => matches!(kind, Kind::FirstGravity | Kind::SecondGravity),
            Work::Turn => kind == Kind::Turn,
            Work::CloseUp => matches!(kind, Kind::FirstCloseUp | Kind::CloseUp),
            Work::Explode | Work::Settle => matches!(kind, Kind::Explode | Kind::Quiet),
            Work::Regroup => kind == Kind::Regroup,
        }
    }

    /// The print of the result. A wave's is that of the line without its gaps.
    pub fn result(self, script: &Script, cells: &[i32]) -> u64 {
        let layout = &script.layout;
        let moved = |phase: fn(&mut _)| {
            let mut board = layout.board(cells);
            phase(&mut board);
            layout.cells(&board)
        };
        let wave = |line: &[i32]| blizzard::without(line, &blizzard::long_runs(line));
        let line: Vec<i32> = cells.iter().copied().filter(|&cell| cell != layout.empty).collect();
        let mut cells = match self {
            Work::Gravity => moved(school::gravity),
            Work::Turn => moved(school::turn),
            Work::CloseUp => line,
            Work::Explode => wave(&line),
            Work::Settle => {
                let next = |line: &Vec<i32>| Some(wave(line)).filter(|next| next != line);
                std::iter::successors(Some(line), next).last().unwrap_or_default()
            }
            Work::Regroup => blizzard::regroup(&line),
        };
        cells.truncate(layout.capacity());
        cells.iter_mut().for_each(|cell| *cell = script.plain(*cell));
        script.print(&cells).exact
    }
}

/// A reading that has always had a phase done to it rightly by the time of a site.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proof {
    pub site: usize,
    pub work: Work,
    pub reading: usize,
}

/// Tests proofs against one run.
pub struct Prover<'a> {
    reel: &'a Reel<'a>,
    /// By the print of a board.
    results: HashMap<(Work, u64), u64>,
}

impl<'a> Prover<'a> {
    pub fn new(reel: &'a Reel) -> Prover<'a> {
        Prover { reel, results: HashMap::new() }
    }

    /// The time and the reading of the board that was worked on, if the proof holds at a time: the
    /// first since a given time, or else the latest. Also whether the work was enough to count.
    pub fn source(
        &mut self,
        proof: Proof,
        time: usize,
        since: Option<usize>,
    ) -> Option<(usize, usize, bool)> {
        let (reel, Proof { work, reading, .. }) = (self.reel, proof);
        let prints = &reel.prints[reading];
        let print = prints[time]?;
        let is_wave = matches!(work, Work::Explode | Work::Settle);
        let wanted = if is_wave { print.squeezed } else { print.exact };
        let mut gives = |time: usize, reading: usize| {
            let Some(before) = reel.prints[reading][time] else { return false };
            let result = || work.result(&reel.film.script, &reel.boards[&before.exact]);
            *self.results.entry((work, before.exact)).or_insert_with(result) == wanted
        };
        let start = reel.round(reel.round_at(time)).start;
        let is_unchanged = prints[start..time].iter().rev().find_map(|&it| it) == Some(print);
        if is_unchanged && gives(time, reading) {
            return Some((time, reading, false));
        }
        let readings = || [reading].into_iter().chain(0..reel.prints.len());
        let times: Vec<usize> =
            since.map_or((start..time).rev().collect(), |it| (it..time).collect());
        let mut earlier = times.into_iter().flat_map(|time| readings().map(move |it| (time, it)));
        let (then, source) = earlier.find(|&(time, reading)| gives(time, reading))?;
        let before = reel.prints[source][then]?;
        let is_full = reel.boards[&print.exact].len() >= 4;
        let before = if is_wave { before.squeezed } else { before.exact };
        Some((then, source, is_full && before != wanted))
    }
}

/// The proofs that hold at every firing of their site, and that have had work to do.
pub fn learn(reels: &[Reel]) -> Vec<Proof> {
    let mut counts: BTreeMap<Proof, Option<usize>> = BTreeMap::new();
    for reel in reels {
        let mut prover = Prover::new(reel);
        // Later rounds may begin with numbers that are no part of the game.
        let last = reel.frontier().map_or(1, |step| reel.film.script.steps[step].round.max(1));
        for time in reel.round(1).start..reel.round(last).end {
            let visible = (0..reel.prints.len()).filter(|&it| reel.prints[it][time].is_some());
            for reading in visible {
                for &work in Work::all(&reel.film.script) {
                    let proof = Proof { site: reel.site(time), work, reading };
                    let count = counts.entry(proof).or_insert(Some(0));
                    let more = count.and_then(|_| prover.source(proof, time, None));
                    *count = count.zip(more).map(|(count, more)| count + usize::from(more.2));
                }
            }
        }
    }
    counts.into_iter().filter(|&(_, count)| count >= Some(4)).map(|(proof, _)| proof).collect()
}
