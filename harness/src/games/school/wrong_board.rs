//! What can be said of a wrong grid.

use crate::game::WrongBoard;
use crate::lang::{Text, holding, text};

pub fn clauses(board: &WrongBoard) -> Vec<Text> {
    let last = board.layout.size;
    let only =
        |axis: usize, line| board.all_wrong_cells(|it| board.layout.position(it)[axis] == line);
    holding([
        (only(0, 1), text("only the top row is wrong", "맨 윗줄만 틀립니다")),
        (only(0, last), text("only the bottom row is wrong", "맨 아랫줄만 틀립니다")),
        (only(1, 1), text("only the first column is wrong", "첫 열만 틀립니다")),
        (only(1, last), text("only the last column is wrong", "마지막 열만 틀립니다")),
    ])
}
