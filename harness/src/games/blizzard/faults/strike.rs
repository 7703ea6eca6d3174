//! Faults in reading the input, striking and closing up.

use super::super::parameters::{CloseUp, LayOut, Strike};
use super::super::play::Play;
use super::super::play::Swap::{self as Step, Read};
use crate::game::Fault;
use crate::game::Form::{Swap, Swaps};
use crate::games::transpose;
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "board-transposed",
        mistake: text(
            "Rows and columns are swapped when the board is read.",
            "격자를 입력받을 때 행과 열이 뒤바뀝니다.",
        ),
        cure: text(
            "Index the board as [row][column] everywhere.",
            "모든 곳에서 [행][열] 순서로 접근하세요.",
        ),
        forms: &[Swap(Read(|game| transpose(&mut game.board)))],
    },
    Fault {
        name: "spiral-clockwise",
        mistake: text(
            "The spiral turns up after its first step, not down.",
            "칸 번호를 매길 때 첫 칸 다음에 아래가 아니라 위로 꺾습니다.",
        ),
        cure: text(
            "Walk left, down, right, up, with rows counted from the top.",
            "행은 위에서부터 세고, 왼쪽, 아래, 오른쪽, 위 순서로 도세요.",
        ),
        forms: &[Swaps(&[
            Step::CloseUp(CloseUp { clockwise: true, ..CloseUp::RIGHT }),
            Step::LayOut(LayOut { clockwise: true, ..LayOut::RIGHT }),
        ])],
    },
    Fault {
        name: "first-spell-skipped",
        mistake: text("The first spell is never cast.", "첫 번째 마법을 시전하지 않습니다."),
        cure: text(
            "Store the spells and loop over them from the same first index.",
            "마법을 저장할 때와 꺼낼 때의 시작 인덱스를 맞추세요.",
        ),
        forms: &[Swap(Read(|game| game.spells = game.spells.split_off(1)))],
    },
    Fault {
        name: "last-spell-skipped",
        mistake: text("The last spell is never cast.", "마지막 마법을 시전하지 않습니다."),
        cure: text("Run the loop M times.", "반복문이 정확히 M번 돌게 하세요."),
        forms: &[Swap(Read(|game| game.spells.truncate(game.spells.len() - 1)))],
    },
    Fault {
        name: "spell-table-too-short",
        mistake: text(
            "The late spells of a long game are lost.",
            "마법이 많으면 뒤쪽 마법이 사라집니다.",
        ),
        cure: text(
            "Make room for 100 spells, or 101 if you count from 1.",
            "마법 100개(1부터 세면 101개)가 들어가게 배열을 잡으세요.",
        ),
        forms: &[
            Swap(Read(|game| game.spells.truncate(99))),
            Swap(Read(|game| game.spells.truncate(50))),
        ],
    },
    Fault {
        name: "strike-one-short",
        mistake: text("A strike stops one cell short.", "얼음 파편이 한 칸 덜 날아갑니다."),
        cure: text(
            "Destroy the cells at distances 1 to s, with s included.",
            "거리 1부터 s까지, s도 포함해서 파괴하세요.",
        ),
        forms: &[Swap(Step::Strike(Strike { extra: -1, ..Strike::RIGHT }))],
    },
    Fault {
        name: "strike-one-long",
        mistake: text("A strike goes one cell too far.", "얼음 파편이 한 칸 더 날아갑니다."),
        cure: text("Stop the strike after s cells.", "s칸까지만 파괴하세요."),
        forms: &[Swap(Step::Strike(Strike { extra: 1, ..Strike::RIGHT }))],
    },
    Fault {
        name: "strike-skips-first-cell",
        mistake: text(
            "A strike spares the marble next to the shark.",
            "상어 바로 옆의 구슬을 파괴하지 않습니다.",
        ),
        cure: text("Start the strike at distance 1.", "거리 1인 칸부터 파괴하세요."),
        forms: &[Swap(Step::Strike(Strike { spared: 1, ..Strike::RIGHT }))],
    },
    Fault {
        name: "strike-only-last-cell",
        mistake: text(
            "A strike destroys only the marble at distance s.",
            "거리가 정확히 s인 구슬만 파괴합니다.",
        ),
        cure: text(
            "Destroy every marble on the way as well.",
            "거리가 s 이하인 구슬을 모두 파괴하세요.",
        ),
        forms: &[Swap(Step::Strike(Strike { only_last: true, ..Strike::RIGHT }))],
    },
    Fault {
        name: "strike-misses-edge",
        mistake: text(
            "A strike never reaches row 0 or column 0.",
            "얼음 파편이 0번 행과 0번 열에 닿지 않습니다.",
        ),
        cure: text("Let the bounds check accept index 0.", "범위 검사에서 인덱스 0을 허용하세요."),
        forms: &[Swap(Step::Strike(Strike {
            wrong_in: &[1, 3],
            spares_edge: true,
            ..Strike::RIGHT
        }))],
    },
    Fault {
        name: "strike-misses-far-edge",
        mistake: text(
            "A strike never reaches the last row or column.",
            "얼음 파편이 마지막 행과 마지막 열에 닿지 않습니다.",
        ),
        cure: text(
            "Let the bounds check accept the last index.",
            "범위 검사에서 마지막 인덱스를 허용하세요.",
        ),
        forms: &[Swap(Step::Strike(Strike {
            wrong_in: &[2, 4],
            spares_edge: true,
            ..Strike::RIGHT
        }))],
    },
    Fault {
        name: "last-cell-ignored",
        mistake: text(
            "Reading the line stops one cell short of the corner.",
            "구슬을 읽을 때 마지막 칸(왼쪽 위 구석)을 빠뜨립니다.",
        ),
        cure: text(
            "Visit all N²-1 cells, the top left one too.",
            "왼쪽 위 칸까지 N²-1칸을 모두 방문하세요.",
        ),
        forms: &[Swap(Step::CloseUp(CloseUp { unread: [0, 1], ..CloseUp::RIGHT }))],
    },
    Fault {
        name: "last-row-ignored",
        mistake: text(
            "The spiral stops before its last leg along the top row.",
            "나선의 마지막 구간인 맨 윗줄을 읽지 않습니다.",
        ),
        cure: text(
            "After the paired legs, walk N-1 more cells to the left.",
            "두 번씩 반복되는 구간이 끝난 뒤 왼쪽으로 N-1칸 더 가세요.",
        ),
        forms: &[Swap(Step::CloseUp(CloseUp { skips_last_leg: true, ..CloseUp::RIGHT }))],
    },
    Fault {
        name: "first-cell-ignored",
        mistake: text(
            "Reading the line starts at the second cell.",
            "구슬을 읽을 때 1번 칸을 빠뜨립니다.",
        ),
        cure: text(
            "Start with the cell to the left of the shark.",
            "상어 바로 왼쪽 칸부터 읽으세요.",
        ),
        forms: &[Swap(Step::CloseUp(CloseUp { unread: [1, 0], ..CloseUp::RIGHT }))],
    },
];
