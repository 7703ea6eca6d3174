//! How runs become pairs, how many are kept, and how they get back onto the board.

use shark_reference::Board;

use super::super::play::{Line, Lines, runs};
use super::Which;
use super::strike::spiral;
use crate::games::parameters::{values, varied};

/// A way to regroup.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regroup {
    /// The runs that the next four fields apply to.
    pub which: Which,
    /// A run of at most so many marbles is lost.
    pub lost_up_to: usize,
    /// What is added to a run's length.
    pub miscount: i32,
    /// The greatest length that is written.
    pub longest: i32,
    pub colour_first: bool,
    /// How many marbles it never sees, at the start of the line and at its end.
    pub unseen: [usize; 2],
    /// A line of at most so many marbles regroups to nothing.
    pub vanishes_up_to: usize,
    /// What it adds before the pairs, after them, and in place of none.
    pub before: &'static [i32],
    pub after: &'static [i32],
    pub if_empty: &'static [i32],
    /// Whether its result is thrown away.
    pub is_discarded: bool,
}

impl Regroup {
    pub const RIGHT: Regroup = Regroup {
        which: Which::All,
        lost_up_to: 0,
        miscount: 0,
        longest: i32::MAX,
        colour_first: false,
        unseen: [0; 2],
        vanishes_up_to: 0,
        before: &[],
        after: &[],
        if_empty: &[],
        is_discarded: false,
    };

    pub fn plausible() -> Vec<Regroup> {
        let of_runs = [
            values!(lost_up_to: [1, 2, usize::MAX]),
            values!(miscount: [-1, 1]),
            values!(longest: [1, 2]),
            values!(colour_first: [true]),
        ];
        let extras: [&[i32]; 3] = [&[1], &[2], &[1, 1]];
        let of_line = [
            values!(unseen: [[1, 0], [0, 1], [0, 2]]),
            values!(vanishes_up_to: [1, 2, 3]),
            values!(before: extras),
            values!(after: extras),
            values!(if_empty: extras),
            values!(is_discarded: [true]),
        ];
        let wrong_runs = varied(Regroup::RIGHT, &of_runs, 1).into_iter().skip(1);
        let wrong_runs = wrong_runs.flat_map(|it| Which::ALL.map(|which| Regroup { which, ..it }));
        varied(Regroup::RIGHT, &of_line, 2).into_iter().chain(wrong_runs).collect()
    }

    pub fn line(&self, line: &[i32]) -> Line {
        if self.is_discarded {
            return line.to_vec();
        }
        let end = line.len().saturating_sub(self.unseen[1]);
        let seen = if line.len() <= self.vanishes_up_to {
            &[]
        } else {
            &line[self.unseen[0].min(end)..end]
        };
        let mut pairs = self.before.to_vec();
        for run in runs(seen) {
            let is_touched = self.which.holds(run.start == 0, run.end == seen.len());
            let rule = if is_touched { self } else { &Regroup::RIGHT };
            let (count, colour) =
                ((run.len() as i32 + rule.miscount).min(rule.longest), seen[run.start]);
            if run.len() > rule.lost_up_to {
                pairs.extend(if rule.colour_first { [colour, count] } else { [count, colour] });
            }
        }
        pairs.extend(if line.is_empty() { self.if_empty } else { &[] });
        pairs.extend(self.after);
        pairs
    }
}

/// How many of the regrouped marbles are kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capacity {
    /// How many more than there are cells.
    pub extra: isize,
    /// Whether a line that fits is kept whole all the same.
    pub only_if_too_long: bool,
}

impl Capacity {
    pub const fn off_by(extra: isize) -> Capacity {
        Capacity { extra, only_if_too_long: false }
    }

    pub fn plausible() -> Vec<Capacity> {
        let parameters = [
            values!(extra: [-4, -3, -2, -1, 1, 2, 3, 4, isize::MAX]),
            values!(only_if_too_long: [true]),
        ];
        varied(Capacity::off_by(0), &parameters, 2)
    }

    pub fn of(&self, cells: usize, marbles: usize) -> usize {
        // A line with no limit doubles again and again, but marbles this far out no longer score.
        let most = cells.saturating_add_signed(self.extra).min(2 * cells + 256);
        if self.only_if_too_long && marbles <= cells { cells } else { most }
    }
}

/// A way to write the new line onto the struck board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayOut {
    /// What the cells behind the new line keep, unless they are cleared.
    pub old: Old,
    /// How many of them are not cleared: right behind the line, and at the end of the board.
    pub uncleared: [usize; 2],
    /// Whether an empty line leaves the board as it is.
    pub skips_empty_line: bool,
    /// Whether the line from before regrouping is written in place of one that does not fit.
    pub drops_long_line: bool,
    /// Whether the spiral turns up after its first step.
    pub clockwise: bool,
}

/// What a program's array held before the new line was written over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Old {
    /// The line before regrouping.
    Exploded,
    /// Every new line so far, each written over the one before.
    Overwritten,
    /// The struck board.
    Board,
}

impl LayOut {
    pub const RIGHT: LayOut = LayOut {
        old: Old::Exploded,
        uncleared: [0; 2],
        skips_empty_line: false,
        drops_long_line: false,
        clockwise: false,
    };

    /// With no cell cleared.
    pub const fn over(old: Old) -> LayOut {
        LayOut { old, uncleared: [usize::MAX, 0], ..LayOut::RIGHT }
    }

    pub fn plausible() -> Vec<LayOut> {
        let parameters = [
            values!(old: [Old::Overwritten, Old::Board]),
            values!(uncleared: [[1, 0], [2, 0], [0, 1], [0, 2], [usize::MAX, 0]]),
            values!(skips_empty_line: [true]),
            values!(drops_long_line: [true]),
        ];
        varied(LayOut::RIGHT, &parameters, 2)
    }

    pub fn apply(&self, board: &mut Board, lines: &Lines) {
        if self.skips_empty_line && lines.new.is_empty() {
            return;
        }
        let new = if self.drops_long_line && lines.overflowed { lines.exploded } else { lines.new };
        let spiral = spiral(board.len());
        for (place, &(row, column)) in spiral.iter().enumerate() {
            let old = match self.old {
                Old::Exploded => lines.exploded.get(place).copied().unwrap_or(0),
                Old::Overwritten => lines.overwritten.get(place).copied().unwrap_or(0),
                Old::Board => board[row][column],
            };
            let is_uncleared = place < new.len().saturating_add(self.uncleared[0])
                || place + self.uncleared[1] >= spiral.len();
            board[row][column] =
                new.get(place).copied().unwrap_or(if is_uncleared { old } else { 0 });
        }
        if self.clockwise {
            board.reverse();
        }
    }
}
