//! Shark Middle School (problem 21609). A cell is one of the constants below, or a colour from 1.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::{Board, Cell, neighbour, read_numbers};

/// A cell whose block was removed.
pub const EMPTY: i32 = -2;
/// A block that never falls and joins no group.
pub const BLACK: i32 = -1;
/// A block that joins groups of any colour.
pub const RAINBOW: i32 = 0;

/// Whose rules a game follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    /// Shark Middle School's.
    #[default]
    School,
    /// Coloured Bomb's, which break ties in another way.
    Bomb,
}

impl Rules {
    /// The coloured block that stands for a group in a tie.
    pub fn anchor(self, group: &Group) -> Cell {
        match self {
            Rules::School => group.coloured[0],
            // The lowest, then the leftmost.
            Rules::Bomb => *group.coloured.iter().max_by_key(|&&(r, c)| (r, Reverse(c))).unwrap(),
        }
    }

    /// The greatest rank wins: by size, then rainbows, then the anchor's row, then its column.
    pub fn rank(self, group: &Group, (row, column): Cell) -> [isize; 4] {
        let [size, rainbows, row, column] =
            [group.size(), group.rainbows.len(), row, column].map(|count| count as isize);
        match self {
            Rules::School => [size, rainbows, row, column],
            Rules::Bomb => [size, -rainbows, row, -column],
        }
    }
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The rules.
    pub rules: Rules,
    /// The blocks as they lie now.
    pub board: Board,
    /// The score so far.
    pub score: u64,
}

/// Connected blocks of one colour, with the rainbows that they reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// The coloured blocks. The first is the topmost, then leftmost.
    pub coloured: Vec<Cell>,
    /// The rainbow blocks.
    pub rainbows: Vec<Cell>,
}

impl Group {
    /// The number of blocks, rainbows included.
    pub fn size(&self) -> usize {
        self.coloured.len() + self.rainbows.len()
    }

    /// Whether it is large enough to be removed.
    pub fn counts(&self) -> bool {
        self.size() >= 2
    }

    /// What its removal scores.
    pub fn points(&self) -> u64 {
        (self.size() * self.size()) as u64
    }
}

impl Game {
    /// A game before its first move.
    pub fn new(board: Board) -> Game {
        Game { rules: Rules::School, board, score: 0 }
    }

    /// Reads the judge's format, or gives `None` if the count of numbers is wrong.
    pub fn read(text: &str) -> Option<Game> {
        let (_, board, rest) = read_numbers(text)?;
        rest.is_empty().then(|| Game::new(board))
    }

    /// Makes the next move, or returns `false` if no group is left.
    pub fn step(&mut self) -> bool {
        let mut groups = find_groups(&self.board);
        groups.sort_by_key(|group| self.rules.rank(group, self.rules.anchor(group)));
        let Some(best) = groups.last() else {
            return false;
        };
        self.score += best.points();
        remove(&mut self.board, best);
        gravity(&mut self.board);
        turn(&mut self.board);
        gravity(&mut self.board);
        true
    }

    /// Plays to the end and gives the score.
    pub fn solve(mut self) -> u64 {
        while self.step() {}
        self.score
    }
}

/// Every group of two or more blocks.
pub fn find_groups(board: &Board) -> Vec<Group> {
    let mut groups = Vec::new();
    search_board(board, |group| {
        if group.counts() {
            groups.push(group);
        }
    });
    groups
}

/// Searches, in reading order, from each coloured block that no earlier search has visited.
pub fn search_board(board: &Board, mut visit: impl FnMut(Group)) {
    let n = board.len();
    let mut visited = vec![vec![false; n]; n];
    for row in 0..n {
        for column in 0..n {
            if board[row][column] > RAINBOW && !visited[row][column] {
                let group = search(board, (row, column), &mut visited);
                // Other colours may use the same rainbows.
                for &(row, column) in &group.rainbows {
                    visited[row][column] = false;
                }
                visit(group);
            }
        }
    }
}

/// Searches outward from `start` for its colour and for rainbows, and marks them visited.
pub fn search(board: &Board, start: Cell, visited: &mut [Vec<bool>]) -> Group {
    let colour = board[start.0][start.1];
    let mut group = Group { coloured: vec![start], rainbows: Vec::new() };
    let mut queue = VecDeque::from([start]);
    visited[start.0][start.1] = true;
    while let Some(cell) = queue.pop_front() {
        for step in [(0, 1), (0, -1), (1, 0), (-1, 0)] {
            let Some((row, column)) = neighbour(board, cell, step) else {
                continue;
            };
            if visited[row][column] {
                continue;
            } else if board[row][column] == RAINBOW {
                group.rainbows.push((row, column));
            } else if board[row][column] == colour {
                group.coloured.push((row, column));
            } else {
                continue;
            }
            visited[row][column] = true;
            queue.push_back((row, column));
        }
    }
    group
}

/// Takes the group off the board.
pub fn remove(board: &mut Board, group: &Group) {
    for &(row, column) in group.coloured.iter().chain(&group.rainbows) {
        board[row][column] = EMPTY;
    }
}

/// Lets every block but black fall as far as it can, lowest blocks first.
#[expect(clippy::needless_range_loop, reason = "rows and columns read best as indices")]
pub fn gravity(board: &mut Board) {
    let n = board.len();
    for start in (0..n).rev() {
        for column in 0..n {
            if board[start][column] == BLACK {
                continue;
            }
            let mut row = start;
            while row + 1 < n && board[row + 1][column] == EMPTY {
                board[row + 1][column] = board[row][column];
                board[row][column] = EMPTY;
                row += 1;
            }
        }
    }
}

/// Turns the board a quarter counter-clockwise.
pub fn turn(board: &mut Board) {
    let n = board.len();
    let mut turned = vec![vec![EMPTY; n]; n];
    for row in 0..n {
        for column in 0..n {
            turned[n - 1 - column][row] = board[row][column];
        }
    }
    *board = turned;
}
