//! What watching finds.

use std::collections::{BTreeMap, BTreeSet};

use shark_harness::game::Phase;
use shark_harness::lang::Text;
use shark_harness::{Case, Model};

use super::outline::{Lines, Omission, Outline, SiteId};
use super::recording::Recording;

#[derive(Default)]
pub struct Watched {
    /// What the counterexample shows comes first. If there is none, the program could not be followed.
    pub locations: Vec<Location>,
    /// The program's boards in the counterexample, as long as they are the right game's.
    pub boards: Vec<Seen>,
    /// Whether its boards contradict the name that its answers gave.
    pub contradicts: bool,
    /// How the analysis got there, for whoever works on it.
    pub reasons: Vec<String>,
    /// What it read, for the same people.
    pub recording: Option<Recording>,
}

/// One mistake.
pub struct Location {
    /// The game that it is shown in, unless that is the counterexample.
    pub other_game: Option<Case>,
    /// As in a trace of its game. `None` if the right game lacks it.
    pub round: Option<usize>,
    /// `None` if it is not sure.
    pub phase: Option<Phase>,
    /// The variable that is wrong.
    pub variable: Option<String>,
    pub code: Code,
    pub evidence: Evidence,
    /// Games that the program would answer rightly without this mistake. Its own is the first.
    pub trial_games: Vec<Case>,
    /// The statements that were seen to run in its own game. A change to another can hardly mend it.
    pub(super) ran: BTreeSet<SiteId>,
    /// The faults that do just what the program was seen to do in this step.
    pub model: Option<Model>,
    /// Without those: what all the simplest rules that do so have in common.
    pub quirks: Vec<Text>,
    /// Or else the phase without which the rules give all those boards.
    pub left_out: Option<Phase>,
    /// What the times that it shows have in common.
    pub pattern: Option<Pattern>,
    /// What sets the rounds in which it shows apart.
    pub occasion: Option<Occasion>,
    /// Something that is never done with a variable of its code, or a function that might do its work.
    pub omission: Option<Omission>,
    pub mending: Option<Mending>,
}

impl Location {
    /// Whether a name or a rule gives all that its step was seen to do.
    pub fn is_explained(&self) -> bool {
        self.model.is_some() || !self.quirks.is_empty() || self.left_out.is_some()
    }

    /// Marks a line of a statement before all others but that of a crash.
    pub(super) fn mark(&mut self, outline: &Outline, site: SiteId, line: usize) {
        let place = usize::from(matches!(self.evidence, Evidence::Crash { .. }));
        self.code = self.code.marking(outline, place, site, line);
    }
}

/// One small change that makes the program right in some games.
pub struct Mending {
    pub line: usize,
    pub slip: Slip,
    /// The text that has the slip.
    pub code: String,
    /// How many: all that it was tried on, or else those of them that the program fails.
    pub games: usize,
    pub mends_all: bool,
}

/// What a small change undoes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// A comparison is wrong only where its sides are equal.
    Equality,
    Operator,
    /// It is off by one.
    Number,
    Variable,
    /// Such as `false`, or `break`.
    Keyword,
    /// An `if` stands for a loop.
    Once,
}

/// A clause that holds so many times, out of those that a mistake was seen.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub clause: Text,
    pub times: usize,
    pub out_of: usize,
}

/// A mistake shows so many times, out of the rounds of which a clause holds, and in none of so many others.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub clause: Text,
    pub times: usize,
    pub out_of: usize,
    pub others: usize,
}

/// The lines of a mistake.
#[derive(Clone)]
pub struct Code {
    /// At least one, the likeliest first.
    pub pieces: Vec<Piece>,
    /// Five at most, the likeliest first.
    pub marked: Vec<usize>,
    /// What they were chosen from.
    pub(super) suspects: Suspects,
}

/// The statements that may hold a mistake.
#[derive(Clone)]
pub(super) struct Suspects {
    /// Each with its odds, the likeliest first.
    pub ranked: Vec<(f64, SiteId)>,
    /// How far each is in question, from 0 to 1.
    pub shares: BTreeMap<SiteId, f64>,
    /// Those that are marked before any other, each with the line that is.
    pub first: Vec<(SiteId, usize)>,
}

/// Lines that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub lines: Lines,
    /// The function that holds them all.
    pub function: Option<String>,
    /// Whether they are all of it.
    pub is_whole: bool,
}

/// What shows a mistake.
pub enum Evidence {
    /// These phases, which the program plays as one, make a wrong board of its own last one.
    Board { phases: Vec<Phase>, before: Seen, theirs: Seen, right: Vec<i32> },
    /// The game ends on this board, though more is to be scored.
    Stop(Seen),
    /// The first round begins with a wrong board.
    Input(Seen),
    /// No variable is seen to hold the input.
    Unread,
    /// Much of the program is never seen to run.
    Unrun,
    /// A table that the wrong steps read is not the spiral, or every step that reads it is wrong.
    Table { is_no_spiral: bool },
    /// The score does not begin at 0.
    FirstScore(i64),
    /// A round changes the score by so much. No step that scores is seen to give a wrong board, but one may be unseen.
    Points { theirs: i64, right: u64, are_boards_seen: bool },
    /// The score is this after the last round, and something else or nothing is printed.
    Printed(i64),
    /// The boards are right to the end, and no variable is seen to hold the score.
    Answer,
    /// No step is seen to be wrong. Only a small change that mends the program can place the mistake.
    Unseen,
    /// It crashes on this line, or a sanitizer stops it there.
    Crash { line: usize, is_undefined: bool },
    /// It is still in this loop when it is stopped.
    Endless,
}

impl Evidence {
    /// Whether the program never gets to its answer.
    pub fn is_halt(&self) -> bool {
        matches!(self, Evidence::Crash { .. } | Evidence::Endless)
    }
}

/// A board that a program held.
#[derive(Clone, Debug)]
pub struct Seen {
    pub round: usize,
    /// The phase that it comes after.
    pub phase: Phase,
    /// The variable that held it.
    pub variable: String,
    /// The line that was about to run.
    pub line: usize,
    /// As in a frame.
    pub cells: Vec<i32>,
    /// Whether the variable may hold more, behind a gap or past the last cell.
    pub is_clipped: bool,
}
