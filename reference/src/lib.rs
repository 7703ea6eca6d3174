//! Deliberately naive solutions to both games: the oracle that everything else is judged by.
//!
//! Each game is one file that follows the rules phase by phase, with nested vectors and no
//! cleverness. Inputs are trusted: a board that breaks the rules may panic.
//!
//! ```
//! use shark_reference::school::Game;
//!
//! let game = Game::read("2 1\n1 0\n-1 1\n").unwrap();
//! assert_eq!(game.solve(), 9);
//! ```
#![forbid(unsafe_code)]

pub mod blizzard;
pub mod school;

/// Rows from the top, each with its cells from the left.
pub type Board = Vec<Vec<i32>>;

/// A row and a column, counted from 0.
pub type Cell = (usize, usize);

/// Reads `N M`, the board, and whatever numbers follow it.
fn read_numbers(text: &str) -> Option<(usize, Board, Vec<i32>)> {
    let mut words = text.split_whitespace();
    let n: usize = words.next()?.parse().ok()?;
    let m: usize = words.next()?.parse().ok()?;
    let mut board = Vec::new();
    for _ in 0..n {
        let mut row = Vec::new();
        for _ in 0..n {
            row.push(words.next()?.parse().ok()?);
        }
        board.push(row);
    }
    let rest: Option<Vec<i32>> = words.map(|word| word.parse().ok()).collect();
    Some((m, board, rest?))
}

/// The cell one step from `cell`, unless that is off the board.
fn neighbour(board: &Board, (row, column): Cell, (down, right): (isize, isize)) -> Option<Cell> {
    let row = row.checked_add_signed(down)?;
    let column = column.checked_add_signed(right)?;
    (row < board.len() && column < board.len()).then_some((row, column))
}
