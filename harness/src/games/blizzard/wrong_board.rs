//! What can be said of a wrong line.

use crate::game::WrongBoard;
use crate::lang::{Text, holding, text};

pub fn clauses(board: &WrongBoard) -> Vec<Text> {
    let [right, theirs] = &board.contents();
    holding([
        (
            is_start_of(&board.theirs, &board.right),
            text("the line is right, but ends too soon", "앞부분은 맞지만 일찍 끝납니다"),
        ),
        (
            is_start_of(&board.right, &board.theirs),
            text(
                "the line is right, but goes on past its end",
                "앞부분은 맞지만 끝난 뒤에도 남는 것이 있습니다",
            ),
        ),
        (
            theirs == right,
            text(
                "the marbles are in the right order, but the gaps are wrong",
                "구슬의 순서는 맞지만 빈칸의 위치가 틀립니다",
            ),
        ),
        (
            is_among(theirs, right),
            text(
                "the line is the right one, less some marbles",
                "맞는 결과에서 구슬 몇 개가 빠져 있습니다",
            ),
        ),
        (
            is_among(right, theirs),
            text(
                "the line is the right one, with more marbles in it",
                "맞는 결과에 구슬 몇 개가 더 들어 있습니다",
            ),
        ),
    ])
}

fn is_start_of(part: &[i32], whole: &[i32]) -> bool {
    let end = part.iter().rposition(|&marble| marble > 0).map_or(0, |last| last + 1);
    part[..end] == whole[..end]
}

/// Whether some marbles come in their order in a longer line.
fn is_among(some: &[i32], line: &[i32]) -> bool {
    let mut rest = line.iter();
    some.len() < line.len() && some.iter().all(|marble| rest.any(|it| it == marble))
}
