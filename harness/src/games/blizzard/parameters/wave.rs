//! Which runs explode, and what goes with them.

use shark_reference::blizzard::{Run, run_end};

use super::Which;
use crate::games::parameters::{values, varied};

/// A way to find the runs that can explode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    /// The runs that need `least` marbles. The others need four.
    pub which: Which,
    pub least: usize,
    /// The longest run that explodes.
    pub longest: usize,
    /// How many marbles of a run explode.
    pub most: usize,
    /// How many marbles it never sees, at the start of the line and at its end.
    pub unseen: [usize; 2],
    pub skip: Skip,
    /// A colour that never explodes.
    pub spared: Option<i32>,
}

/// How many marbles the scan jumps over after a run that explodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skip {
    Marbles(usize),
    /// The length of that run, and so many more.
    Length(usize),
}

impl Scan {
    pub const RIGHT: Scan = Scan {
        which: Which::All,
        least: 4,
        longest: usize::MAX,
        most: usize::MAX,
        unseen: [0; 2],
        skip: Skip::Marbles(0),
        spared: None,
    };

    /// With another least length for some runs.
    pub const fn needing(least: usize, which: Which) -> Scan {
        Scan { least, which, ..Scan::RIGHT }
    }

    pub fn plausible() -> Vec<Scan> {
        let skips = [Skip::Marbles(1), Skip::Marbles(2), Skip::Length(0), Skip::Length(1)];
        let parameters = [
            values!(longest: [4, 5, 6]),
            values!(most: [4, 5]),
            values!(unseen: [[1, 0], [2, 0], [0, 1], [0, 2]]),
            values!(skip: skips),
            values!(spared: [1, 2, 3].map(Some)),
        ];
        let mut all = varied(Scan::RIGHT, &parameters, 2);
        for least in [3, 5, 6, usize::MAX] {
            all.extend(Which::ALL.map(|which| Scan::needing(least, which)));
        }
        all
    }

    /// In order.
    pub fn runs(&self, line: &[i32]) -> Vec<Run> {
        let line = &line[..line.len().saturating_sub(self.unseen[1])];
        let (mut found, mut start) = (Vec::new(), self.unseen[0]);
        while start < line.len() {
            let run = start..run_end(line, start);
            start = run.end;
            let least = if self.which.holds(run.start == 0, run.end == line.len()) {
                self.least
            } else {
                4
            };
            if (least..=self.longest).contains(&run.len()) && Some(line[run.start]) != self.spared {
                start += match self.skip {
                    Skip::Marbles(count) => count,
                    Skip::Length(more) => run.len() + more,
                };
                found.push(run.start..run.start + run.len().min(self.most));
            }
        }
        found
    }
}

/// Which of those runs explode before the line closes up, where not all do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    Innermost,
    Outermost,
    /// Those of the lowest colour.
    ByColour,
}

impl Wave {
    pub fn keep(self, line: &[i32], runs: &mut Vec<Run>) {
        let lowest = runs.iter().map(|run| line[run.start]).min();
        match self {
            Wave::Innermost => runs.truncate(1),
            Wave::Outermost => *runs = runs.pop().into_iter().collect(),
            Wave::ByColour => runs.retain(|run| Some(line[run.start]) == lowest),
        }
    }
}

/// A way to take an exploding run out of the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clear {
    /// The runs that it treats so.
    pub which: Which,
    /// How far the start of what vanishes lies from the run's, and the same for the end.
    pub shift: [isize; 2],
    /// How many of the marbles are not scored.
    pub unscored: usize,
}

impl Clear {
    pub const RIGHT: Clear = Clear { which: Which::All, shift: [0; 2], unscored: 0 };

    pub fn plausible() -> Vec<Clear> {
        let parameters = [
            values!(shift: [[1, 0], [-1, 0], [0, 1], [-1, -1], [1, 1], [0, isize::MAX]]),
            values!(unscored: [1, usize::MAX]),
        ];
        let wrong = varied(Clear::RIGHT, &parameters, 2).into_iter().skip(1);
        wrong.flat_map(|clear| Which::ALL.map(|which| Clear { which, ..clear })).collect()
    }

    /// What vanishes from a line of this length, and what is scored.
    pub fn of(&self, run: Run, length: usize) -> (Run, Run) {
        let rule =
            if self.which.holds(run.start == 0, run.end == length) { self } else { &Clear::RIGHT };
        let start = run.start.saturating_add_signed(rule.shift[0]);
        let end = run.end.saturating_add_signed(rule.shift[1]).min(length);
        (start..end, run.start..run.end - rule.unscored.min(run.len()))
    }
}
