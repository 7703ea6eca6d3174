//! A game as the steps that a program may be seen to take.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use shark_harness::Case;
use shark_harness::Model;
use shark_harness::game::{Frame, Group, Layout, Phase};
use shark_harness::lang::Lang;
use shark_harness::replay::Replay;

/// What a step has in common with its like in other rounds and waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Start,
    /// The board as a round begins.
    Entry,
    Strike,
    FirstCloseUp,
    Explode,
    CloseUp,
    /// The last look for runs, which finds none.
    Quiet,
    Regroup,
    Remove,
    FirstGravity,
    Turn,
    SecondGravity,
}

impl Kind {
    /// The first kind that the same code is likely to serve.
    pub fn code(self) -> Kind {
        match self {
            Kind::CloseUp => Kind::FirstCloseUp,
            Kind::Quiet => Kind::Explode,
            Kind::SecondGravity => Kind::FirstGravity,
            _ => self,
        }
    }
}

/// A board, for comparing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Print {
    pub exact: u64,
    /// That of a line with its gaps closed.
    pub squeezed: u64,
}

pub struct Step {
    pub round: usize,
    pub phase: Phase,
    pub kind: Kind,
    /// How many waves of its round came before its own.
    pub wave: usize,
    pub cells: Rc<[i32]>,
    pub print: Print,
    pub score: u64,
    /// Whether it changes the board.
    pub works: bool,
    /// Whether its board is new, and too full to turn up by chance.
    pub telling: bool,
    /// For a removal, the winner and then the other candidates.
    pub groups: Vec<Group>,
}

impl Step {
    /// Where marbles were destroyed, a program may leave the gaps as it likes.
    pub fn shows(&self, print: Print) -> bool {
        if self.phase.destroys() {
            self.print.squeezed == print.squeezed
        } else {
            self.print == print
        }
    }
}

pub struct Script {
    pub layout: Layout,
    pub steps: Vec<Step>,
    /// Programs take any number above this one for an empty cell.
    top: i32,
}

impl Script {
    /// `None` if the game has more than `most` frames, or the model halts.
    pub fn new(case: &Case, model: &Model, most: usize) -> Option<Script> {
        let replay = Replay::new(Lang::En, case, None, None);
        let frames: Vec<Frame> = replay.frames(model).take(most + 1).collect();
        if frames.len() > most || matches!(frames.last()?.phase, Phase::Halt(_)) {
            return None;
        }
        let layout = replay.layout;
        let top = if layout.spiral { 3 } else { frames[0].cells.iter().copied().max()? };
        let mut script = Script { layout, steps: Vec::new(), top };
        let mut groups = Vec::new();
        for frame in frames {
            let Frame { round, phase, cells, before, score, .. } = frame;
            let last = script.steps.last();
            let (last_round, earned) = last.map_or((0, 0), |last| (last.round, last.score));
            let waves = last.filter(|last| last.kind == Kind::CloseUp).map_or(0, |it| it.wave + 1);
            let is_over = phase == Phase::End;
            if is_over && script.layout.spiral {
                break;
            }
            if round > last_round {
                let before = if is_over { &cells } else { &before };
                let first = if is_over { Phase::Choose } else { phase };
                script.push(round, first, Kind::Entry, 0, before, earned);
            }
            let (kind, wave) = match phase {
                Phase::Choose => {
                    groups = frame.groups;
                    continue;
                }
                Phase::Start => (Kind::Start, 0),
                Phase::Strike => (Kind::Strike, 0),
                Phase::CloseUp(0) => (Kind::FirstCloseUp, 0),
                Phase::CloseUp(wave) => (Kind::CloseUp, wave - 1),
                Phase::Explode(wave) => (Kind::Explode, wave - 1),
                Phase::Regroup => {
                    let quiet = Phase::Explode(waves + 1);
                    script.push(round, quiet, Kind::Quiet, waves, &before, earned);
                    (Kind::Regroup, 0)
                }
                // At the end, a program that goes on is seen to remove something.
                Phase::Remove | Phase::End | Phase::Halt(_) => (Kind::Remove, 0),
                Phase::FirstGravity => (Kind::FirstGravity, 0),
                Phase::Turn => (Kind::Turn, 0),
                Phase::SecondGravity => (Kind::SecondGravity, 0),
            };
            script.push(round, phase, kind, wave, &cells, score).groups =
                std::mem::take(&mut groups);
        }
        Some(script)
    }

    fn push(
        &mut self,
        round: usize,
        phase: Phase,
        kind: Kind,
        wave: usize,
        cells: &Rc<[i32]>,
        score: u64,
    ) -> &mut Step {
        let print = self.print(&cells.iter().map(|&cell| self.plain(cell)).collect::<Vec<_>>());
        let works = self.steps.last().is_none_or(|last| last.print != print);
        let filled = cells.iter().filter(|&&cell| cell != self.layout.empty).count();
        let telling = filled >= 2 && self.steps.iter().all(|step| step.print != print);
        let (cells, groups) = (cells.clone(), Vec::new());
        let step = Step { round, phase, kind, wave, cells, print, score, works, telling, groups };
        self.steps.push(step);
        self.steps.last_mut().expect("it was pushed")
    }

    /// A program's number for a cell, in the game's terms.
    pub fn plain(&self, cell: i32) -> i32 {
        let is_symbol = self.layout.symbols.iter().any(|&(value, ..)| value == cell);
        if is_symbol || (1..=self.top).contains(&cell) { cell } else { self.layout.empty }
    }

    /// The print of [`plain`](Self::plain) cells.
    pub fn print(&self, cells: &[i32]) -> Print {
        let is_filled = |cell: &i32| *cell != self.layout.empty;
        let cells = &cells[..cells.iter().rposition(is_filled).map_or(0, |last| last + 1)];
        let hash = |cells: &[i32]| {
            let mut hasher = DefaultHasher::new();
            cells.hash(&mut hasher);
            hasher.finish()
        };
        let exact = hash(cells);
        let squeezed = || hash(&cells.iter().copied().filter(is_filled).collect::<Vec<_>>());
        Print { exact, squeezed: if self.layout.spiral { squeezed() } else { exact } }
    }

    /// Without the empty cells at the end.
    pub fn trimmed(&self, mut cells: Vec<i32>) -> Vec<i32> {
        cells
            .truncate(cells.iter().rposition(|&it| it != self.layout.empty).map_or(0, |it| it + 1));
        cells
    }

    pub fn last(&self) -> &Step {
        self.steps.last().expect("every game has a start")
    }

    /// Its rounds, with the last search that finds no group.
    pub fn rounds(&self) -> usize {
        self.last().round
    }

    /// The index of the last step of a round.
    pub fn end_of(&self, round: usize) -> usize {
        self.steps.iter().rposition(|step| step.round <= round).unwrap_or(0)
    }

    /// What a step adds to the score.
    pub fn gain(&self, step: usize) -> u64 {
        self.steps[step].score.saturating_sub(self.steps[step.saturating_sub(1)].score)
    }
}
