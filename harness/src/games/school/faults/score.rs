//! Faults in removing and scoring a group.

use shark_reference::school::EMPTY;

use super::super::play::Play;
use super::super::play::Swap::{MoveLimit, Points, Remove, Tally};
use crate::game::Fault;
use crate::game::Form::Swap;
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "rainbow-not-removed",
        mistake: text(
            "The rainbows of the winning group stay on the board.",
            "그룹을 제거할 때 무지개 블록은 남겨 둡니다.",
        ),
        cure: text(
            "Remove the group's rainbows with its coloured blocks.",
            "그룹에 속한 무지개 블록도 함께 제거하세요.",
        ),
        forms: &[Swap(Remove(|board, group| {
            // A group of rainbows alone, under another fault, must go or the game has no end.
            let gone = if group.coloured.is_empty() { &group.rainbows } else { &group.coloured };
            gone.iter().for_each(|&(row, column)| board[row][column] = EMPTY);
        }))],
    },
    Fault {
        name: "score-not-squared",
        mistake: text(
            "A group does not score the square of its size.",
            "블록 수의 제곱이 아닌 값을 점수에 더합니다.",
        ),
        cure: text(
            "Add B × B; in most languages ^ is not a power.",
            "B × B를 더하세요. 대부분의 언어에서 ^는 거듭제곱이 아닙니다.",
        ),
        forms: &[
            Swap(Points(|group| group.size() as u64)),
            Swap(Points(|group| group.size() as u64 ^ 2)),
        ],
    },
    Fault {
        name: "score-without-rainbows",
        mistake: text(
            "Rainbows are not counted in the score.",
            "점수를 계산할 때 무지개 블록을 세지 않습니다.",
        ),
        cure: text(
            "Square the number of all the removed blocks.",
            "제거한 블록 전체의 수를 제곱하세요.",
        ),
        forms: &[Swap(Points(|group| group.coloured.len().pow(2) as u64))],
    },
    Fault {
        name: "score-off-by-one",
        mistake: text(
            "The starting block is counted twice in the score, or not at all.",
            "점수를 계산할 때 시작 블록을 두 번 세거나 빠뜨립니다.",
        ),
        cure: text(
            "Mark and count the starting block once, before the search.",
            "탐색 전에 시작 블록을 방문 처리하고 한 번만 세세요.",
        ),
        forms: &[
            Swap(Points(|group| (group.size() + 1).pow(2) as u64)),
            Swap(Points(|group| (group.size() - 1).pow(2) as u64)),
        ],
    },
    Fault {
        name: "score-reset",
        mistake: text("Each move overwrites the score.", "그룹을 제거할 때마다 점수를 덮어씁니다."),
        cure: text("Add the points to the score.", "점수를 누적하세요."),
        forms: &[Swap(Tally(|_, points| points))],
    },
    Fault {
        name: "score-overflow",
        mistake: text("The score is kept in 16 bits.", "점수를 16비트 정수에 저장합니다."),
        cure: text(
            "Use 32 bits: one move can score 160000.",
            "32비트 정수를 쓰세요. 한 번에 160000점까지 얻을 수 있습니다.",
        ),
        forms: &[Swap(Tally(|score, points| (score + points) % (1 << 16)))],
    },
    Fault {
        name: "move-limit",
        mistake: text(
            "The game stops after a fixed number of moves.",
            "오토 플레이를 정해진 횟수까지만 반복합니다.",
        ),
        cure: text(
            "Loop until no group is left: a game can have well over 100 moves.",
            "그룹이 없을 때까지 반복하세요. 100번을 훨씬 넘길 수 있습니다.",
        ),
        forms: &[Swap(MoveLimit(|_| 100)), Swap(MoveLimit(|_| 1)), Swap(MoveLimit(|size| size))],
    },
];
