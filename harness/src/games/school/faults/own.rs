//! The faults whose words or forms depend on the rules.

use super::super::events::one_cell;
use super::super::parameters::{
    Anchor, Comparison, Coordinate, DOWN, End, Extreme, LEFT, Order, Pool, RIGHT, UP,
};
use super::super::play::{Play, Swap as Step};
use crate::game::Fault;
use crate::game::Form::{Swap, Trap};
use crate::game::Halt::Crash;
use crate::lang::text;

pub const SCHOOL: &[Fault<Play>] = &[
    Fault {
        name: "anchor-is-last-cell",
        mistake: text(
            "The anchor is the group's last block.",
            "그룹의 마지막 블록을 기준 블록으로 삼습니다.",
        ),
        cure: text(
            "Take the smallest row, then column, within a group; the largest wins only between groups.",
            "그룹 안에서는 행과 열이 가장 작은 블록이 기준입니다. 큰 쪽을 고르는 것은 그룹끼리 비교할 때뿐입니다.",
        ),
        forms: &[
            Swap(Step::Anchor(Anchor::by_row(OTHER_END, OTHER_END))),
            Swap(Step::Anchor(Anchor::by_row(
                Extreme(Pool::All, End::Other),
                Extreme(Pool::All, End::Other),
            ))),
            Swap(Step::Anchor(Anchor::both(Coordinate::LastFound([UP, DOWN, LEFT, RIGHT])))),
            Swap(Step::Anchor(Anchor::both(Coordinate::LastFound([RIGHT, LEFT, DOWN, UP])))),
        ],
    },
    Fault {
        name: "fewest-rainbows-win",
        mistake: text(
            "Between groups of one size, the one with fewer rainbows wins.",
            "크기가 같을 때 무지개 블록이 적은 그룹을 고릅니다.",
        ),
        cure: text("Prefer the group with more rainbows.", "무지개 블록이 많은 그룹을 고르세요."),
        forms: &[Swap(Step::Order(Order::with_signs([1, -1, 1, 1])))],
    },
    Fault {
        name: "stale-rainbow-count",
        mistake: text(
            "The best rainbow count is not updated when a larger group takes the lead.",
            "더 큰 그룹을 찾았을 때 무지개 블록 수의 최댓값을 갱신하지 않습니다.",
        ),
        cure: text(
            "Keep size, rainbows and anchor in one tuple, and replace it whole.",
            "크기, 무지개 블록 수, 기준 블록을 튜플 하나에 담아 한꺼번에 갱신하세요.",
        ),
        forms: &[
            Swap(Step::Order(Order {
                signs: [1, 1, 0, 0],
                comparison: Comparison::Stale { wins: 0, key: 1, keeps_better: false },
                ..Order::RIGHT
            })),
            Swap(Step::Order(Order {
                signs: [1, 1, 0, 0],
                comparison: Comparison::Stale { wins: 0, key: 1, keeps_better: true },
                ..Order::RIGHT
            })),
        ],
    },
    Fault {
        name: "tie-keeps-first",
        mistake: text(
            "After size and rainbows, the smallest anchor wins.",
            "크기와 무지개 블록 수가 같을 때 기준 블록이 작은 그룹을 고릅니다.",
        ),
        cure: text(
            "Prefer the largest anchor row, then column: in a scan, use >= rather than >.",
            "기준 블록의 행, 열이 큰 그룹을 고르세요. 순서대로 훑는다면 > 대신 >=를 쓰세요.",
        ),
        forms: &[Swap(Step::Order(Order::with_signs([1, 1, -1, -1])))],
    },
    Fault {
        name: "smallest-column-wins",
        mistake: text(
            "When the anchors share a row, the smallest column wins.",
            "기준 블록의 행이 같을 때 열이 작은 그룹을 고릅니다.",
        ),
        cure: text(
            "Compare the columns too, and prefer the largest.",
            "열도 비교해서 큰 쪽을 고르세요.",
        ),
        forms: &[Swap(Step::Order(Order::with_signs([1, 1, 1, -1])))],
    },
    Fault {
        name: "one-cell-crash",
        mistake: text(
            "The program crashes when N is 1, as when it assumes a second row or column.",
            "N이 1이면 런타임 에러가 납니다. 행이나 열이 두 개 이상이라고 가정하는 경우가 흔합니다.",
        ),
        cure: text(
            "Handle N = 1, where the score is 0.",
            "N = 1도 처리하세요. 이때 점수는 0입니다.",
        ),
        forms: &[Trap(Crash, one_cell)],
    },
];

pub const BOMB: &[Fault<Play>] = &[
    Fault {
        name: "anchor-is-first-cell",
        mistake: text(
            "The anchor is the group's topmost block.",
            "그룹에서 가장 위에 있는 블록을 기준 블록으로 삼습니다.",
        ),
        cure: text(
            "Take the lowest, then leftmost, coloured block: it is seldom where the search starts.",
            "행이 가장 크고 그중 열이 가장 작은 블록이 기준입니다. 탐색을 시작한 블록과 다를 수 있습니다.",
        ),
        forms: &[Swap(Step::Anchor(Anchor::both(Coordinate::Start)))],
    },
    Fault {
        name: "anchor-is-last-cell",
        mistake: text(
            "The anchor is the rightmost block of the group's lowest row.",
            "그룹의 맨 아랫줄에서 가장 오른쪽 블록을 기준 블록으로 삼습니다.",
        ),
        cure: text(
            "In the lowest row, take the smallest column.",
            "맨 아랫줄에서는 열이 가장 작은 블록을 고르세요.",
        ),
        forms: &[Swap(Step::Anchor(Anchor::by_row(Extreme::RIGHT, OTHER_END)))],
    },
    Fault {
        name: "most-rainbows-win",
        mistake: text(
            "Between groups of one size, the one with more rainbows wins.",
            "크기가 같을 때 무지개 블록(빨간 폭탄)이 많은 그룹을 고릅니다.",
        ),
        cure: text("Prefer the group with fewer rainbows.", "무지개 블록이 적은 그룹을 고르세요."),
        forms: &[Swap(Step::Order(Order::with_signs([1, -1, 1, 1])))],
    },
    Fault {
        name: "largest-column-wins",
        mistake: text(
            "When the anchors share a row, the largest column wins.",
            "기준 블록의 행이 같을 때 열이 큰 그룹을 고릅니다.",
        ),
        cure: text("Prefer the smallest column.", "열이 작은 쪽을 고르세요."),
        forms: &[Swap(Step::Order(Order::with_signs([1, 1, 1, -1])))],
    },
];

const OTHER_END: Extreme = Extreme(Pool::Coloured, End::Other);
