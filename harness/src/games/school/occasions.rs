//! Everyday things that set one move apart from another. The edge cases are in `events`.

use shark_reference::Cell;
use shark_reference::school::{BLACK, RAINBOW};

use super::events::{decided_by, winner_size};
use super::play::{Round, blocks};
use crate::game::Occasion;
use crate::lang::text;

pub const OCCASIONS: &[Occasion<Round>] = &[
    (text("an earlier move has been played", "앞서 제거한 그룹이 있음"), |round| {
        round.number > 1
    }),
    (text("no group is left", "남은 그룹이 없음"), |round| round.candidates.is_empty()),
    (text("a group is left", "남은 그룹이 있음"), |round| !round.candidates.is_empty()),
    (text("there are several groups", "그룹이 여럿임"), |round| round.candidates.len() > 1),
    (text("the board has a rainbow", "격자에 무지개 블록이 있음"), |round| {
        has(round, RAINBOW)
    }),
    (text("the board has a black block", "격자에 검은색 블록이 있음"), |round| {
        has(round, BLACK)
    }),
    (text("the largest groups tie in size", "가장 큰 그룹이 여럿임"), |round| {
        decided_by(round) >= Some(1)
    }),
    (text("the anchor decides a tie", "기준 블록으로 우선순위가 갈림"), |round| {
        decided_by(round) >= Some(2)
    }),
    (text("the winner has two blocks", "골라야 할 그룹의 블록 수가 2임"), |round| {
        winner_size(round) == 2
    }),
    (
        text("the winner has more than two blocks", "골라야 할 그룹의 블록 수가 3 이상임"),
        |round| winner_size(round) > 2,
    ),
    (
        text("the winner has a rainbow", "골라야 할 그룹에 무지개 블록이 있음"),
        |round| rainbows(round) > 0,
    ),
    (
        text("the winner has several rainbows", "골라야 할 그룹에 무지개 블록이 둘 이상 있음"),
        |round| rainbows(round) > 1,
    ),
    (
        text("the winner reaches the top row", "골라야 할 그룹이 맨 윗줄에 닿음"),
        |round| reaches(round, |(row, _)| row == 0),
    ),
    (
        text("the winner reaches the bottom row", "골라야 할 그룹이 맨 아랫줄에 닿음"),
        |round| reaches(round, |(row, _)| row + 1 == round.board.len()),
    ),
    (
        text("the winner reaches the first column", "골라야 할 그룹이 첫 열에 닿음"),
        |round| reaches(round, |(_, column)| column == 0),
    ),
    (
        text("the winner reaches the last column", "골라야 할 그룹이 마지막 열에 닿음"),
        |round| reaches(round, |(_, column)| column + 1 == round.board.len()),
    ),
];

fn has(round: &Round, block: i32) -> bool {
    round.board.iter().any(|row| row.contains(&block))
}

fn rainbows(round: &Round) -> usize {
    round.winner().map_or(0, |winner| winner.group.rainbows.len())
}

fn reaches(round: &Round, test: impl Fn(Cell) -> bool) -> bool {
    round.winner().is_some_and(|winner| blocks(&winner.group).any(test))
}
