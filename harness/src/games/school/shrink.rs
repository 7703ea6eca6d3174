//! The ways to make a Shark Middle School input smaller.

use shark_core::Input as _;
use shark_core::school::{BLACK, Input};

use super::{School, input};
use crate::game::{Candidates, Cut, Game, Reference, chunks, halvings};

pub const BIG_CUTS: &[Cut<Input>] = &[crop, skip_ahead, drop_row_and_column, repack];
pub const SMALL_CUTS: &[Cut<Input>] = &[blacken, rename_colours];

/// The board without the rows and the columns that `keep_row` and `keep_column` refuse.
fn keep(
    board: &Input,
    keep_row: impl Fn(usize) -> bool,
    keep_column: impl Fn(usize) -> bool,
) -> Input {
    let size = board.size();
    let kept = (0..size * size).filter(|index| keep_row(index / size) && keep_column(index % size));
    let cells: Vec<i8> = kept.map(|index| board.cells()[index]).collect();
    input(cells.len().isqrt(), cells)
}

/// Keeps a corner.
fn crop(board: &Input) -> Candidates<'_, Input> {
    Box::new(halvings(board.size() - 1).flat_map(move |cut| {
        let side = board.size() - cut;
        [(cut, 0), (cut, cut), (0, 0), (0, cut)].into_iter().map(move |(top, left)| {
            keep(
                board,
                |row| (top..top + side).contains(&row),
                |column| (left..left + side).contains(&column),
            )
        })
    }))
}

/// Starts from a later board. An input has no empty cells, so they turn black.
fn skip_ahead(board: &Input) -> Candidates<'_, Input> {
    let mut game = School::reference(board);
    let mut later = Vec::new();
    while Reference::step(&mut game) {
        later.push(
            game.board.iter().flatten().map(|&cell| BLACK.max(cell as i8)).collect::<Vec<_>>(),
        );
    }
    Box::new(halvings(later.len()).map(move |moves| input(board.size(), later[moves - 1].clone())))
}

/// On a small board, any row and any column.
fn drop_row_and_column(board: &Input) -> Candidates<'_, Input> {
    let size = if (3..=6).contains(&board.size()) { board.size() } else { 0 };
    Box::new(
        (0..size * size).map(move |index| {
            keep(board, |row| row != index / size, |column| column != index % size)
        }),
    )
}

/// Pours the blocks into a smaller board, for failures that hang on counts and not on shapes.
fn repack(board: &Input) -> Candidates<'_, Input> {
    let blocks: Vec<i8> = board.cells().iter().copied().filter(|&cell| cell != BLACK).collect();
    let sides = blocks.len().saturating_sub(1).isqrt() + 1..board.size();
    Box::new(sides.take(2).map(move |side| {
        let mut cells = blocks.clone();
        cells.resize(side * side, BLACK);
        input(side, cells)
    }))
}

fn blacken(board: &Input) -> Candidates<'_, Input> {
    let blocks: Vec<usize> =
        (0..board.cells().len()).filter(|&index| board.cells()[index] != BLACK).collect();
    Box::new(chunks(blocks.len()).map(move |gone| {
        let mut cells = board.cells().to_vec();
        blocks[gone].iter().for_each(|&index| cells[index] = BLACK);
        input(board.size(), cells)
    }))
}

/// Lowers M, by giving a colour the name of a lower one: they swap, or they merge.
fn rename_colours(board: &Input) -> Candidates<'_, Input> {
    let pairs =
        (1..=board.colours() as i8).rev().flat_map(|high| (1..=high).map(move |low| (high, low)));
    Box::new(pairs.flat_map(move |(high, low)| {
        [low, high].map(|low_becomes| {
            let rename = |&cell: &i8| {
                if cell == high {
                    low
                } else if cell == low {
                    low_becomes
                } else {
                    cell
                }
            };
            input(board.size(), board.cells().iter().map(rename).collect())
        })
    }))
}
