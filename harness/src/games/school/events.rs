//! The edge cases and the maxima of a game of Shark Middle School.

use shark_core::school::JUDGE_MAX_SIZE;
use shark_reference::school::{BLACK, EMPTY, Group, RAINBOW, Rules};
use shark_reference::{Board, Cell};

use super::play::{Candidate, Round, anchor_among, blocks, cells};
use crate::game::{Event, Peak};
use crate::lang::text;

pub const EVENTS: &[Event<Round>] = &[
    Event { name: "one-cell", about: text("N is 1", "N이 1임"), test: one_cell },
    Event { name: "largest-board", about: text("N is 20", "N이 20임"), test: largest_board },
    Event {
        name: "all-black",
        about: text("every block is black", "모든 블록이 검은색임"),
        test: |round| round.board.iter().flatten().all(|&cell| cell == BLACK),
    },
    Event {
        name: "all-rainbow",
        about: text("every block is a rainbow", "모든 블록이 무지개 블록임"),
        test: |round| round.board.iter().flatten().all(|&cell| cell == RAINBOW),
    },
    Event {
        name: "no-group-at-start",
        about: text("the first board has no group", "처음부터 블록 그룹이 없음"),
        test: no_group_at_start,
    },
    Event {
        name: "no-colour-left",
        about: text("no coloured block is left", "일반 블록이 하나도 남지 않음"),
        test: no_colour_left,
    },
    Event {
        name: "board-cleared",
        about: text("every block has been removed", "모든 블록이 제거됨"),
        test: |round| round.board.iter().flatten().all(|&cell| cell == EMPTY),
    },
    Event {
        name: "single-blocks-left",
        about: text("the game ends with coloured blocks left", "일반 블록이 남은 채로 게임이 끝남"),
        test: |round| round.played.is_none() && !no_colour_left(round),
    },
    Event {
        name: "rainbows-left",
        about: text(
            "the game ends with touching rainbows left",
            "인접한 무지개 블록이 남은 채로 게임이 끝남",
        ),
        test: |round| round.played.is_none() && rainbows_touch(round),
    },
    Event {
        name: "one-coloured-block",
        about: text("a group with one coloured block wins", "일반 블록이 하나뿐인 그룹이 제거됨"),
        test: |round| round.winner().is_some_and(|winner| winner.group.coloured.len() == 1),
    },
    Event {
        name: "rainbow-shared",
        about: text(
            "the winner shares a rainbow with another colour",
            "제거되는 그룹이 다른 색과 무지개 블록을 공유함",
        ),
        test: |round| {
            let shares = |winner: &Candidate, rival: &Candidate| {
                let first = rival.group.rainbows.first();
                first.is_some_and(|cell| winner.group.rainbows.contains(cell))
            };
            with_rival(round, shares)
        },
    },
    Event {
        name: "tie-by-rainbows",
        about: text(
            "a tie is decided by the number of rainbows",
            "무지개 블록의 수로 우선순위가 갈림",
        ),
        test: |round| decided_by(round) == Some(1),
    },
    Event {
        name: "tie-by-row",
        about: text("a tie is decided by the anchor's row", "기준 블록의 행으로 우선순위가 갈림"),
        test: |round| decided_by(round) == Some(2),
    },
    Event {
        name: "tie-by-column",
        about: text("a tie is decided by the anchor's column", "기준 블록의 열로 우선순위가 갈림"),
        test: |round| decided_by(round) == Some(3),
    },
    Event {
        name: "tie-with-rainbow-first",
        about: text(
            "a tie would flip if a rainbow could be the anchor",
            "무지개 블록을 기준 블록으로 삼으면 우선순위가 뒤집힘",
        ),
        test: |round| tie_flips(round, |rules, group| anchor_among(rules, blocks(group))),
    },
    Event {
        name: "tie-with-crossed-shapes",
        about: text(
            "a tie would flip if the last block were the anchor",
            "마지막 블록을 기준 블록으로 삼으면 우선순위가 뒤집힘",
        ),
        test: |round| {
            tie_flips(round, |_, group| group.coloured.iter().copied().max().unwrap_or_default())
        },
    },
    Event {
        name: "tie-of-huge-groups",
        about: text(
            "groups of over 128 blocks tie in size",
            "블록이 128개 넘는 그룹끼리 크기가 같음",
        ),
        test: |round| winner_size(round) > 128 && decided_by(round) == Some(1),
    },
    Event {
        name: "only-group-comes-last",
        about: text(
            "the only group is in the last cells of a board of 400 coloured blocks",
            "일반 블록 400개 중 마지막 칸에만 그룹이 있음",
        ),
        test: |round| {
            let is_last =
                |only: &Candidate| only.anchor == (JUDGE_MAX_SIZE - 1, JUDGE_MAX_SIZE - 2);
            matches!(&round.candidates[..], [only] if is_last(only))
                && round.board.iter().flatten().all(|&cell| cell > RAINBOW)
        },
    },
    Event {
        name: "black-shelf",
        about: text(
            "a black block holds a block above an empty cell",
            "검은색 블록이 빈칸 위에서 다른 블록을 받침",
        ),
        test: |round| round.played.as_ref().is_some_and(|played| has_shelf(&played.settled)),
    },
    Event {
        name: "long-fall",
        about: text("a block falls two rows or more", "블록이 두 칸 이상 떨어짐"),
        test: |round| longest_fall(round) > 1,
    },
    Event {
        name: "longest-fall",
        about: text("a block falls 19 rows", "블록이 19칸 떨어짐"),
        test: |round| longest_fall(round) == JUDGE_MAX_SIZE - 1,
    },
    Event {
        name: "dozens-of-groups",
        about: text("there are 32 groups or more", "블록 그룹이 32개 이상임"),
        test: dozens_of_groups,
    },
    Event {
        name: "hundreds-of-groups",
        about: text("there are 300 groups or more", "블록 그룹이 300개 이상임"),
        test: |round| round.candidates.len() >= 300,
    },
    Event {
        name: "largest-group",
        about: text("one group has 400 blocks", "블록 400개가 한 그룹임"),
        test: |round| winner_size(round) == JUDGE_MAX_SIZE * JUDGE_MAX_SIZE,
    },
    Event {
        name: "long-game",
        about: text("the game has more than 110 moves", "오토 플레이가 110번 넘게 반복됨"),
        test: |round| moves(round) > 110,
    },
];

pub const PEAKS: &[Peak<Round>] = &[
    Peak { name: "groups", measure: |round| round.candidates.len() },
    Peak { name: "blocks in a group", measure: winner_size },
    Peak {
        name: "rainbows in a group",
        measure: |round| round.winner().map_or(0, |winner| winner.group.rainbows.len()),
    },
    Peak { name: "moves", measure: moves },
    Peak { name: "score", measure: |round| round.score as usize },
];

pub fn one_cell(round: &Round) -> bool {
    round.board.len() == 1
}

pub fn largest_board(round: &Round) -> bool {
    round.board.len() == JUDGE_MAX_SIZE
}

pub fn no_group_at_start(round: &Round) -> bool {
    round.number == 1 && round.candidates.is_empty()
}

pub fn no_colour_left(round: &Round) -> bool {
    round.board.iter().flatten().all(|&cell| cell <= RAINBOW)
}

pub fn dozens_of_groups(round: &Round) -> bool {
    round.candidates.len() >= 32
}

pub fn rainbows_touch(round: &Round) -> bool {
    cells(&round.board).any(|cell| touches_rainbow(&round.board, cell))
}

/// Whether a cell and the one below it, or to its right, are both rainbows.
pub fn touches_rainbow(board: &Board, (row, column): Cell) -> bool {
    let rainbow =
        |row: usize, column| board.get(row).and_then(|row| row.get(column)) == Some(&RAINBOW);
    rainbow(row, column) && (rainbow(row + 1, column) || rainbow(row, column + 1))
}

pub fn winner_size(round: &Round) -> usize {
    round.winner().map_or(0, |winner| winner.group.size())
}

pub fn moves(round: &Round) -> usize {
    round.number - usize::from(round.played.is_none())
}

/// The place in the rank at which the winner beats its closest rival: 0 is size, 3 is column.
pub fn decided_by(round: &Round) -> Option<usize> {
    let best = round.winner()?.rank();
    let first_difference =
        |rival: &Candidate| (0..4).find(|&place| rival.rank()[place] != best[place]);
    round.candidates.iter().filter_map(first_difference).max()
}

fn with_rival(round: &Round, test: impl Fn(&Candidate, &Candidate) -> bool) -> bool {
    round.winner().is_some_and(|winner| {
        round.candidates.iter().any(|rival| rival.anchor != winner.anchor && test(winner, rival))
    })
}

fn tie_flips(round: &Round, anchor: fn(Rules, &Group) -> Cell) -> bool {
    let rank = |one: &Candidate| one.rules.rank(&one.group, anchor(one.rules, &one.group));
    with_rival(round, |winner, rival| rank(rival) > rank(winner))
}

fn has_shelf(board: &Board) -> bool {
    board.windows(3).any(|rows| {
        let shelf = |column: usize| {
            rows[0][column] >= RAINBOW && rows[1][column] == BLACK && rows[2][column] == EMPTY
        };
        (0..board.len()).any(shelf)
    })
}

fn longest_fall(round: &Round) -> usize {
    let Some(played) = &round.played else {
        return 0;
    };
    let mut longest = 0;
    for board in [&played.removed, &played.turned] {
        let mut holes = vec![0; board.len()];
        for row in board.iter().rev() {
            for (&cell, holes) in row.iter().zip(&mut holes) {
                match cell {
                    EMPTY => *holes += 1,
                    BLACK => *holes = 0,
                    _ => longest = longest.max(*holes),
                }
            }
        }
    }
    longest
}
