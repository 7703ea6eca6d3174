//! Wizard Shark and Blizzard (problem 21611). A cell is 0 for empty, or a marble 1 to 3.

use std::ops::Range;

use crate::{Board, Cell, neighbour, read_numbers};

/// A direction (1 up, 2 down, 3 left, 4 right) and a distance.
pub type Spell = (usize, usize);

/// The places of some neighbouring marbles in a line.
pub type Run = Range<usize>;

/// Whose rules a game follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Wizard Shark and Blizzard's.
    #[default]
    Blizzard,
    /// Maze Tower Defence's. Its text numbers the directions 0 right, 1 down, 2 left, 3 up.
    Maze,
}

impl Rules {
    /// What a strike scores, given the sum of the marbles that it destroys.
    pub fn strike_points(self, destroyed: u64) -> u64 {
        match self {
            Rules::Blizzard => 0,
            Rules::Maze => destroyed,
        }
    }
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The rules.
    pub rules: Rules,
    /// The marbles as they lie now.
    pub board: Board,
    /// Every spell of the game, in order.
    pub spells: Vec<Spell>,
    /// How many of the spells have been cast.
    pub cast: usize,
    /// The score so far.
    pub score: u64,
}

impl Game {
    /// A game before its first spell.
    pub fn new(board: Board, spells: Vec<Spell>) -> Game {
        Game { rules: Rules::Blizzard, board, spells, cast: 0, score: 0 }
    }

    /// Reads the judge's format, or gives `None` if the count of numbers is wrong.
    pub fn read(text: &str) -> Option<Game> {
        let (m, board, rest) = read_numbers(text)?;
        if rest.len() != m.checked_mul(2)? {
            return None;
        }
        let spells = rest.chunks(2).map(|pair| (pair[0] as usize, pair[1] as usize));
        Some(Game::new(board, spells.collect()))
    }

    /// Casts the next spell, or returns `false` if none is left.
    pub fn step(&mut self) -> bool {
        let Some(&spell) = self.spells.get(self.cast) else {
            return false;
        };
        self.cast += 1;

        let destroyed = strike(&mut self.board, spell);
        self.score += self.rules.strike_points(destroyed);
        let mut line = close_up(&self.board);
        loop {
            let wave = long_runs(&line);
            if wave.is_empty() {
                break;
            }
            for run in &wave {
                self.score += points(&line[run.clone()]);
            }
            line = without(&line, &wave);
        }
        lay_out(&mut self.board, &regroup(&line));
        true
    }

    /// Plays to the end and gives the score.
    pub fn solve(mut self) -> u64 {
        while self.step() {}
        self.score
    }
}

/// Walks from the shark to the top left corner: left 1, down 1, right 2, up 2, left 3 and so on.
pub fn walk_spiral(n: usize, mut visit: impl FnMut(Cell)) {
    let (mut row, mut column) = (n / 2, n / 2);
    for leg in 0.. {
        for _ in 0..leg / 2 + 1 {
            if (row, column) == (0, 0) {
                return;
            }
            match leg % 4 {
                0 => column -= 1,
                1 => row += 1,
                2 => column += 1,
                _ => row -= 1,
            }
            visit((row, column));
        }
    }
}

/// Destroys the marbles that the spell reaches, and gives their sum. It stops at the edge.
pub fn strike(board: &mut Board, (direction, distance): Spell) -> u64 {
    let step = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1];
    let mut cell = (board.len() / 2, board.len() / 2);
    let mut destroyed = 0;
    for _ in 0..distance {
        let Some(next) = neighbour(board, cell, step) else {
            break;
        };
        cell = next;
        destroyed += board[cell.0][cell.1] as u64;
        board[cell.0][cell.1] = 0;
    }
    destroyed
}

/// The marbles in spiral order, without the gaps.
pub fn close_up(board: &Board) -> Vec<i32> {
    let mut line = Vec::new();
    walk_spiral(board.len(), |(row, column)| {
        if board[row][column] > 0 {
            line.push(board[row][column]);
        }
    });
    line
}

/// Where the run of equal marbles that begins at `start` ends.
pub fn run_end(line: &[i32], start: usize) -> usize {
    let mut end = start;
    while end < line.len() && line[end] == line[start] {
        end += 1;
    }
    end
}

/// The runs of four or more, which all explode at once.
pub fn long_runs(line: &[i32]) -> Vec<Run> {
    let mut runs = Vec::new();
    let mut start = 0;
    while start < line.len() {
        let end = run_end(line, start);
        if end - start >= 4 {
            runs.push(start..end);
        }
        start = end;
    }
    runs
}

/// What an exploding run scores: its colour times its length.
pub fn points(run: &[i32]) -> u64 {
    run[0] as u64 * run.len() as u64
}

/// The marbles that lie in none of the runs, which are in order.
pub fn without(line: &[i32], runs: &[Run]) -> Vec<i32> {
    let mut survivors = Vec::new();
    let mut start = 0;
    for run in runs {
        survivors.extend(&line[start..run.start]);
        start = run.end;
    }
    survivors.extend(&line[start..]);
    survivors
}

/// Turns each run into two marbles: its length, then its colour.
pub fn regroup(line: &[i32]) -> Vec<i32> {
    let mut regrouped = Vec::new();
    let mut start = 0;
    while start < line.len() {
        let end = run_end(line, start);
        regrouped.push((end - start) as i32);
        regrouped.push(line[start]);
        start = end;
    }
    regrouped
}

/// Puts the line on the board in place of all that was there. Marbles that do not fit are lost.
pub fn lay_out(board: &mut Board, line: &[i32]) {
    let mut marbles = line.iter();
    walk_spiral(board.len(), |(row, column)| {
        board[row][column] = *marbles.next().unwrap_or(&0);
    });
}
