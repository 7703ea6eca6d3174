//! What joins a group.

use shark_reference::school::{BLACK, EMPTY, Group, RAINBOW};
use shark_reference::{Board, Cell};

use super::super::play::cells;
use super::{DOWN, LEFT, Offset, RIGHT, UP};
use crate::games::parameters::{values, varied};

/// A way to find the connected sets of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Search {
    /// From a block to its neighbours.
    pub steps: &'static [Offset],
    /// Whether a step over the top or the left edge comes back on the other side, as in Python.
    pub wraps: bool,
    /// What no step enters.
    pub unentered: Margins,
    /// What no search starts from.
    pub unscanned: Margins,
    pub scan: Scan,
    pub rainbow: Rainbow,
    pub reopened: Reopened,
    /// What else counts as a rainbow.
    pub also_rainbow: Option<i32>,
    /// Whether rainbows alone are a set too.
    pub rainbows_alone: bool,
    /// Whether colour 1 is passed over, and whether colour M is.
    pub ignored_colours: [bool; 2],
}

/// How many rows or columns at each edge: top, left, bottom, right.
pub type Margins = [usize; 4];

/// The order in which searches start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scan {
    Rows,
    Columns,
    Backwards,
    Colours,
}

/// Where a search goes on to from a rainbow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rainbow {
    Anywhere,
    ToRainbows,
    ToColour,
    Nowhere,
    /// It never enters one.
    Shunned,
}

/// Which of a set's rainbows later searches may use again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reopened {
    All,
    None,
    AllButFirst,
    AllButLast,
    /// Those of a set that is as large as any before it.
    OfLeader,
    /// All, but only once the scan reaches another row.
    AfterRow,
}

const EDGES: [Margins; 6] =
    [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]];

impl Search {
    pub const RIGHT: Search = Search {
        steps: &[RIGHT, LEFT, DOWN, UP],
        wraps: false,
        unentered: [0; 4],
        unscanned: [0; 4],
        scan: Scan::Rows,
        rainbow: Rainbow::Anywhere,
        reopened: Reopened::All,
        also_rainbow: None,
        rainbows_alone: false,
        ignored_colours: [false; 2],
    };
    pub const WITH_CORNERS: &[Offset] =
        &[RIGHT, LEFT, DOWN, UP, (1, 1), (1, -1), (-1, 1), (-1, -1)];

    pub fn plausible() -> Vec<Search> {
        let steps: [&[Offset]; 10] = [
            &[LEFT, DOWN, UP],
            &[RIGHT, DOWN, UP],
            &[RIGHT, LEFT, UP],
            &[RIGHT, LEFT, DOWN],
            &[RIGHT, DOWN],
            &[RIGHT, LEFT, DOWN, (-1, 1)],
            &[RIGHT, LEFT, DOWN, (-1, -1)],
            &[RIGHT, LEFT, DOWN, (-2, 0)],
            &[RIGHT, (0, -2), DOWN, UP],
            Search::WITH_CORNERS,
        ];
        use {Rainbow::*, Reopened::*};
        let parameters = [
            values!(steps: steps),
            values!(wraps: [true]),
            values!(unentered: EDGES),
            values!(unscanned: EDGES),
            values!(scan: [Scan::Columns, Scan::Backwards, Scan::Colours]),
            values!(rainbow: [ToRainbows, ToColour, Nowhere, Shunned]),
            values!(reopened: [None, AllButFirst, AllButLast, OfLeader, AfterRow]),
            values!(also_rainbow: [Some(EMPTY), Some(BLACK)]),
            values!(rainbows_alone: [true]),
            values!(ignored_colours: [[true, false], [false, true]]),
        ];
        varied(Search::RIGHT, &parameters, 2)
    }

    /// The connected sets of any size, given the board and M.
    pub fn sets(&self, board: &Board, colours: i32) -> Vec<Group> {
        let seen_as = |cell: i32| match cell {
            _ if Some(cell) == self.also_rainbow => RAINBOW,
            RAINBOW if self.rainbow == Rainbow::Shunned => BLACK,
            1 if self.ignored_colours[0] => BLACK,
            _ if cell == colours && self.ignored_colours[1] => BLACK,
            _ => cell,
        };
        let seen: Board =
            board.iter().map(|row| row.iter().copied().map(seen_as).collect()).collect();
        let mut sets = self.coloured_sets(&seen);
        if self.rainbows_alone {
            let mut visited = vec![vec![false; board.len()]; board.len()];
            for start in cells(board).filter(|&cell| at(board, cell) == RAINBOW) {
                if !visited[start.0][start.1] {
                    sets.push(self.flood(board, start, &mut visited));
                }
            }
        }
        sets
    }

    fn coloured_sets(&self, board: &Board) -> Vec<Group> {
        let mut visited = vec![vec![false; board.len()]; board.len()];
        let (mut sets, mut closed, mut last_row) = (Vec::<Group>::new(), Vec::<Cell>::new(), 0);
        for start in self.starts(board) {
            if self.reopened == Reopened::AfterRow && start.0 != last_row {
                closed.drain(..).for_each(|(row, column)| visited[row][column] = false);
            }
            last_row = start.0;
            if visited[start.0][start.1] {
                continue;
            }
            let set = self.flood(board, start, &mut visited);
            let count = set.rainbows.len();
            let reopened = match self.reopened {
                Reopened::All => 0..count,
                Reopened::AllButFirst => count.min(1)..count,
                Reopened::AllButLast => 0..count.saturating_sub(1),
                Reopened::OfLeader if sets.iter().all(|it| it.size() <= set.size()) => 0..count,
                Reopened::OfLeader | Reopened::AfterRow | Reopened::None => 0..0,
            };
            set.rainbows[reopened].iter().for_each(|&(row, column)| visited[row][column] = false);
            closed.extend(&set.rainbows);
            sets.push(set);
        }
        sets
    }

    fn starts(&self, board: &Board) -> Vec<Cell> {
        let is_start =
            |&cell: &Cell| at(board, cell) > RAINBOW && is_inside(self.unscanned, board, cell);
        let mut starts: Vec<Cell> = cells(board).filter(is_start).collect();
        match self.scan {
            Scan::Rows => {}
            Scan::Columns => starts.sort_by_key(|&(_, column)| column),
            Scan::Backwards => starts.reverse(),
            Scan::Colours => starts.sort_by_key(|&cell| at(board, cell)),
        }
        starts
    }

    fn flood(&self, board: &Board, start: Cell, visited: &mut [Vec<bool>]) -> Group {
        let (mut blocks, mut next) = (vec![start], 0);
        visited[start.0][start.1] = true;
        while let Some(&from) = blocks.get(next) {
            next += 1;
            for &step in self.steps {
                let Some(to) = self.neighbour(board, from, step) else { continue };
                if !visited[to.0][to.1]
                    && self.joins(at(board, start), at(board, from), at(board, to))
                {
                    visited[to.0][to.1] = true;
                    blocks.push(to);
                }
            }
        }
        let (rainbows, coloured) = blocks.iter().partition(|&&cell| at(board, cell) == RAINBOW);
        Group { coloured, rainbows }
    }

    fn neighbour(&self, board: &Board, (row, column): Cell, (down, right): Offset) -> Option<Cell> {
        let moved = |index: usize, by: isize| match index.checked_add_signed(by) {
            None if self.wraps => (index + board.len()).checked_add_signed(by),
            moved => moved,
        };
        let cell = (moved(row, down)?, moved(column, right)?);
        is_inside(self.unentered, board, cell).then_some(cell)
    }

    fn joins(&self, colour: i32, from: i32, to: i32) -> bool {
        match if from == RAINBOW { self.rainbow } else { Rainbow::Anywhere } {
            Rainbow::Anywhere => to == colour || to == RAINBOW,
            Rainbow::ToRainbows => to == RAINBOW,
            Rainbow::ToColour => to == colour,
            Rainbow::Nowhere | Rainbow::Shunned => false,
        }
    }
}

/// What a connected set needs, to be a group.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Least {
    pub blocks: usize,
    pub coloured: usize,
    pub rainbows: usize,
}

impl Least {
    /// The search finds no set without a coloured block.
    pub const RIGHT: Least = Least { blocks: 2, coloured: 0, rainbows: 0 };

    pub fn plausible() -> Vec<Least> {
        let parameters =
            [values!(blocks: [1, 3, 4]), values!(coloured: [2]), values!(rainbows: [1])];
        varied(Least::RIGHT, &parameters, 1)
    }

    pub fn holds_for(&self, set: &Group) -> bool {
        set.size() >= self.blocks
            && set.coloured.len() >= self.coloured
            && set.rainbows.len() >= self.rainbows
    }
}

fn at(board: &Board, (row, column): Cell) -> i32 {
    board[row][column]
}

fn is_inside([top, left, bottom, right]: Margins, board: &Board, (row, column): Cell) -> bool {
    row >= top && column >= left && row + bottom < board.len() && column + right < board.len()
}
