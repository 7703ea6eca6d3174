//! What a hunt keeps of the runs that pass.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use shark_harness::Case;

use super::Verdict;
use super::runner::Record;
use crate::program::{Edit, Warning};

/// So many of the large cases are always timed in a new process.
const HEAVIEST: usize = 3;
/// A program that names a new file in each run would otherwise have no end of oddities.
const MOST_ODDITIES: usize = 8;

/// How many cases of each kind the hunt ran.
#[derive(Clone, Copy, Default)]
pub struct Tried {
    pub saved: usize,
    pub sharp: usize,
    pub generated: usize,
    /// Passes of the second build, on top of the others.
    pub again: usize,
    /// The name of that build, unless it is the sanitized one.
    pub rival: Option<&'static str>,
}

impl Tried {
    pub fn cases(&self) -> usize {
        self.saved + self.sharp + self.generated
    }
}

/// What came of one of the user's cases.
pub struct OwnResult {
    pub verdict: Verdict,
    pub expected: u64,
    pub actual: Option<i128>,
}

/// What a run did beside printing its answer.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Oddity {
    debug_text: bool,
    leading_space: bool,
    files: Vec<Edit>,
}

#[derive(Default)]
pub struct Tally {
    pub tried: Tried,
    pub own: Vec<OwnResult>,
    pub warnings: Vec<Warning>,
    /// Among the runs with no shortcut.
    pub slowest: Option<Record>,
    /// The large cases that only a kept runtime has timed.
    costs: Vec<(Duration, Case)>,
    /// The best run to show each oddity by.
    odd: BTreeMap<Oddity, Record>,
}

impl Tally {
    /// Adds the time of a pass of the judge's build.
    pub fn add_time(&mut self, record: &Record) {
        let Record { input, run, is_exact, .. } = record;
        if *is_exact && self.slowest.as_ref().is_none_or(|slowest| slowest.run.cpu < run.cpu) {
            self.slowest = Some(record.clone());
        } else if !is_exact && !input.is_cheap() && self.tried.generated == 0 {
            self.costs.push((run.cpu, input.clone()));
        }
    }

    /// Adds what else a pass did, under either interpreter.
    pub fn add_oddity(&mut self, record: &Record) {
        let run = &record.run;
        let debug_text = run.has_debug_text();
        let leading_space = !debug_text && run.stdout.starts_with(char::is_whitespace);
        let oddity = Oddity { debug_text, leading_space, files: run.file_edits() };
        // A game in which something happens runs more of the prints.
        let order = |it: &Record| (it.expected == 0, it.input.weight(), !it.is_exact);
        let is_best = match self.odd.get(&oddity) {
            Some(best) => order(record) < order(best),
            None => self.odd.len() < MOST_ODDITIES,
        };
        if is_best && oddity != Oddity::default() {
            self.odd.insert(oddity, record.clone());
        }
    }

    /// The case that plain code takes longest on, and those that this program did.
    pub fn heaviest(&self, time_limit: Duration) -> Vec<Case> {
        let mut costs = self.costs.clone();
        costs.sort_by_key(|(_, case)| Reverse(case.work()));
        costs.get_mut(1..).unwrap_or_default().sort_by_key(|&(cpu, _)| Reverse(cpu));
        let near_limit = costs.iter().filter(|(cpu, _)| *cpu > time_limit / 4).count();
        costs.into_iter().take(HEAVIEST.max(near_limit + 1)).map(|(_, case)| case).collect()
    }

    /// The runs that did more than print their answer: with no shortcut, or with one.
    pub fn odd_runs(&self, is_exact: bool) -> impl Iterator<Item = &Record> {
        self.odd.values().filter(move |record| record.is_exact == is_exact)
    }
}
