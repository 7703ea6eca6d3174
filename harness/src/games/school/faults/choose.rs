//! Faults in choosing a group.

use super::super::parameters::{Anchor, Comparison, Coordinate, End, Equals, Extreme, Order, Pool};
use super::super::play::{Play, Swap as Step};
use crate::game::Fault;
use crate::game::Form::{Swap, Swaps};
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "anchor-includes-rainbow",
        mistake: text(
            "A rainbow can be the anchor.",
            "무지개 블록까지 포함해서 기준 블록을 고릅니다.",
        ),
        cure: text(
            "Choose the anchor among the coloured blocks only.",
            "기준 블록은 일반 블록 중에서만 고르세요.",
        ),
        // Two groups can now share an anchor, and programs break that tie in three ways.
        forms: &[
            Swap(Step::Anchor(ANY_BLOCK)),
            Swaps(&[
                Step::Anchor(ANY_BLOCK),
                Step::Order(Order { equals: Equals::First, ..Order::RIGHT }),
            ]),
            Swaps(&[
                Step::Anchor(ANY_BLOCK),
                Step::Order(Order { equals: Equals::GreaterCells, ..Order::RIGHT }),
            ]),
        ],
    },
    Fault {
        name: "anchor-leftmost-first",
        mistake: text(
            "The anchor is chosen by column first, and only then by row.",
            "기준 블록을 고를 때 행보다 열을 먼저 봅니다.",
        ),
        cure: text("Within a group, compare rows first.", "그룹 안에서는 행을 먼저 비교하세요."),
        forms: &[Swap(Step::Anchor(Anchor {
            row: Coordinate::OnLine(Extreme::RIGHT, Extreme::RIGHT),
            column: Coordinate::Overall(Extreme::RIGHT),
        }))],
    },
    Fault {
        name: "anchor-is-corner",
        mistake: text(
            "The anchor's row and column are found apart, and so come from different blocks.",
            "기준 블록의 행과 열을 따로 구해서 서로 다른 블록의 값이 섞입니다.",
        ),
        cure: text("Compare (row, column) as a pair.", "(행, 열)을 한 쌍으로 비교하세요."),
        forms: &[
            Swap(Step::Anchor(CORNER)),
            Swaps(&[
                Step::Anchor(CORNER),
                Step::Order(Order { equals: Equals::First, ..Order::RIGHT }),
            ]),
        ],
    },
    Fault {
        name: "no-tiebreak",
        mistake: text(
            "The first of the largest groups wins.",
            "크기가 같으면 먼저 찾은 그룹을 고릅니다.",
        ),
        cure: text(
            "Break ties by rainbows, then the anchor's row, then its column.",
            "크기가 같으면 무지개 블록 수, 기준 블록의 행, 열 순으로 비교하세요.",
        ),
        forms: &[Swap(Step::Order(Order {
            signs: [1, 0, 0, 0],
            equals: Equals::First,
            ..Order::RIGHT
        }))],
    },
    Fault {
        name: "no-rainbow-tiebreak",
        mistake: text(
            "The number of rainbows has no effect on which group wins.",
            "무지개 블록의 수가 그룹 선택에 반영되지 않습니다.",
        ),
        cure: text(
            "Count each group's rainbows afresh from 0, and compare those counts after size, before anchors.",
            "무지개 블록은 그룹마다 0부터 새로 세고, 크기가 같으면 기준 블록보다 그 수를 먼저 비교하세요.",
        ),
        forms: &[Swap(Step::Order(Order::with_signs([1, 0, 1, 1])))],
    },
    Fault {
        name: "rainbows-before-size",
        mistake: text(
            "Rainbows are compared before size.",
            "크기보다 무지개 블록의 수를 먼저 비교합니다.",
        ),
        cure: text("Compare size first.", "크기를 가장 먼저 비교하세요."),
        forms: &[Swap(Step::Order(Order { keys: [1, 0, 2, 3], ..Order::RIGHT }))],
    },
    Fault {
        name: "size-without-rainbows",
        mistake: text(
            "Groups are ranked by their coloured blocks alone.",
            "일반 블록의 수만으로 그룹의 크기를 비교합니다.",
        ),
        cure: text(
            "Count the rainbows in a group's size.",
            "그룹의 크기에 무지개 블록도 포함하세요.",
        ),
        forms: &[Swap(Step::Order(Order { size: Pool::Coloured, ..Order::RIGHT }))],
    },
    Fault {
        name: "all-keys-at-once",
        mistake: text(
            "A group takes the lead only if it is as good in size and also in rainbows.",
            "크기와 무지개 블록 수가 둘 다 뒤지지 않을 때만 그룹을 바꿉니다.",
        ),
        cure: text(
            "Look at the rainbows only when the sizes are equal.",
            "무지개 블록 수는 크기가 같을 때만 비교하세요.",
        ),
        forms: &[Swap(Step::Order(Order {
            signs: [1, 1, 0, 0],
            comparison: Comparison::Together { from: 0 },
            ..Order::RIGHT
        }))],
    },
    Fault {
        name: "tie-falls-through",
        mistake: text(
            "Anchors are compared even when the rainbows differ, so a group that loses on rainbows can win.",
            "무지개 블록 수가 다를 때도 기준 블록을 비교해서, 무지개 블록 수에서 지는 그룹을 고르기도 합니다.",
        ),
        cure: text(
            "Go on to the next key only when this one is equal.",
            "앞의 기준이 같을 때만 다음 기준으로 넘어가세요.",
        ),
        forms: &[
            Swap(Step::Order(Order {
                comparison: Comparison::Unguarded { key: 2, guards: 1 },
                ..Order::RIGHT
            })),
            Swap(Step::Order(Order {
                comparison: Comparison::Unguarded { key: 3, guards: 1 },
                ..Order::RIGHT
            })),
        ],
    },
    Fault {
        name: "column-before-row",
        mistake: text(
            "Anchor columns are compared before rows, or with them as in `row >= r && column >= c`.",
            "기준 블록의 열을 행보다 먼저, 또는 `row >= r && column >= c`처럼 한꺼번에 비교합니다.",
        ),
        cure: text(
            "Between groups, compare the anchor's row first.",
            "그룹끼리는 기준 블록의 행을 먼저 비교하세요.",
        ),
        forms: &[Swap(Step::Order(Order { keys: [0, 1, 3, 2], ..Order::RIGHT }))],
    },
    Fault {
        name: "smallest-row-wins",
        mistake: text(
            "In a tie the smallest anchor row wins.",
            "기준 블록의 행이 작은 그룹을 고릅니다.",
        ),
        cure: text("Prefer the largest anchor row.", "기준 블록의 행이 큰 그룹을 고르세요."),
        forms: &[Swap(Step::Order(Order::with_signs([1, 1, -1, 1])))],
    },
    Fault {
        name: "group-table-too-short",
        mistake: text(
            "On a board with very many groups, the late ones are lost.",
            "그룹이 아주 많으면 나중에 찾은 그룹이 사라집니다.",
        ),
        cure: text(
            "Make room for N² groups: shared rainbows allow more than 300.",
            "그룹은 N²개까지 담을 수 있게 하세요. 무지개 블록을 공유하면 300개가 넘습니다.",
        ),
        forms: &[
            Swap(Step::Order(Order { room: 200, ..Order::RIGHT })),
            Swap(Step::Order(Order { room: 100, ..Order::RIGHT })),
            Swap(Step::Order(Order { room: 256, ..Order::RIGHT })),
        ],
    },
];

const ANY_BLOCK: Anchor =
    Anchor::by_row(Extreme(Pool::All, End::Right), Extreme(Pool::All, End::Right));
const CORNER: Anchor = Anchor::both(Coordinate::Overall(Extreme::RIGHT));
