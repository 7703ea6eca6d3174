//! Faults in choosing a group.

use std::cmp::Reverse;

use shark_reference::Cell;
use shark_reference::school::{Group, Rules};

use super::super::play::Swap::{Anchor, Pick};
use super::super::play::{Candidate, Play, anchor_among, blocks, last_best};
use crate::game::Fault;
use crate::game::Form::Swap;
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
            Swap(Anchor(any_block)),
            Swap(Pick(|all| first_best(all, |one| rank_with(one, any_block)))),
            Swap(Pick(|all| {
                last_best(all, |one| {
                    let mut sorted: Vec<Cell> = blocks(&one.group).collect();
                    sorted.sort_unstable();
                    (rank_with(one, any_block), sorted)
                })
            })),
        ],
    },
    Fault {
        name: "anchor-leftmost-first",
        mistake: text(
            "The anchor is chosen by column first, and only then by row.",
            "기준 블록을 고를 때 행보다 열을 먼저 봅니다.",
        ),
        cure: text("Within a group, compare rows first.", "그룹 안에서는 행을 먼저 비교하세요."),
        forms: &[Swap(Anchor(|rules, group| {
            let column = corner(rules, group).1;
            anchor_among(rules, cells_of_note(group).filter(|cell| cell.1 == column))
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
            Swap(Anchor(corner)),
            Swap(Pick(|all| first_best(all, |one| rank_with(one, corner)))),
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
        forms: &[Swap(Pick(|all| first_best(all, |one| one.group.size())))],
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
        forms: &[Swap(Pick(|all| by_signs(all, [1, 0, 1, 1])))],
    },
    Fault {
        name: "rainbows-before-size",
        mistake: text(
            "Rainbows are compared before size.",
            "크기보다 무지개 블록의 수를 먼저 비교합니다.",
        ),
        cure: text("Compare size first.", "크기를 가장 먼저 비교하세요."),
        forms: &[Swap(Pick(|all| last_best(all, |one| (one.rank()[1], one.rank()))))],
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
        forms: &[Swap(Pick(|all| last_best(all, |one| (one.group.coloured.len(), one.rank()))))],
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
        forms: &[Swap(Pick(|all| scan(all, |new, best| new[0] >= best[0] && new[1] >= best[1])))],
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
            Swap(Pick(|all| {
                scan(all, |new, best| new > best || new[0] == best[0] && new[2] > best[2])
            })),
            Swap(Pick(|all| {
                scan(all, |new, best| new > best || new[0] == best[0] && new[3] > best[3])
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
        forms: &[Swap(Pick(|all| {
            last_best(all, |one| (counts(one), one.rank()[3], one.anchor.0))
        }))],
    },
    Fault {
        name: "smallest-row-wins",
        mistake: text(
            "In a tie the smallest anchor row wins.",
            "기준 블록의 행이 작은 그룹을 고릅니다.",
        ),
        cure: text("Prefer the largest anchor row.", "기준 블록의 행이 큰 그룹을 고르세요."),
        forms: &[Swap(Pick(|all| by_signs(all, [1, 1, -1, 1])))],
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
            Swap(Pick(best_of_first::<200>)),
            Swap(Pick(best_of_first::<100>)),
            Swap(Pick(best_of_first::<256>)),
        ],
    },
];

/// The coloured blocks. Under another fault a group may have rainbows only.
fn cells_of_note(group: &Group) -> impl Iterator<Item = Cell> {
    if group.coloured.is_empty() { &group.rainbows } else { &group.coloured }.iter().copied()
}

fn any_block(rules: Rules, group: &Group) -> Cell {
    anchor_among(rules, blocks(group))
}

fn corner(rules: Rules, group: &Group) -> Cell {
    let column = cells_of_note(group).map(|(_, column)| column).min();
    (anchor_among(rules, cells_of_note(group)).0, column.unwrap_or(0))
}

fn rank_with(one: &Candidate, anchor: fn(Rules, &Group) -> Cell) -> [isize; 4] {
    one.rules.rank(&one.group, anchor(one.rules, &one.group))
}

/// The merit by size and by rainbows.
pub fn counts(candidate: &Candidate) -> [isize; 2] {
    let [size, rainbows, ..] = candidate.rank();
    [size, rainbows]
}

/// The winner when each key of the rank is kept (1), reversed (-1) or ignored (0).
pub fn by_signs(candidates: &[Candidate], signs: [isize; 4]) -> usize {
    last_best(candidates, |one| [0, 1, 2, 3].map(|key| signs[key] * one.rank()[key]))
}

fn first_best<Key: Ord>(candidates: &[Candidate], key: impl Fn(&Candidate) -> Key) -> usize {
    (0..candidates.len()).min_by_key(|&index| Reverse(key(&candidates[index]))).unwrap_or(0)
}

fn best_of_first<const ROOM: usize>(candidates: &[Candidate]) -> usize {
    last_best(&candidates[..candidates.len().min(ROOM)], Candidate::rank)
}

/// A scan in which a group takes the lead if `beats(its rank, the leader's rank)`.
fn scan(candidates: &[Candidate], beats: fn([isize; 4], [isize; 4]) -> bool) -> usize {
    let leader = |best: usize, index: usize| {
        if beats(candidates[index].rank(), candidates[best].rank()) { index } else { best }
    };
    (1..candidates.len()).fold(0, leader)
}
