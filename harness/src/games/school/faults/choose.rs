//! Faults in choosing a group.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use shark_reference::Cell;
use shark_reference::school::Group;

use super::super::play::Swap::{Anchor, Pick};
use super::super::play::{Candidate, Play, last_best};
use super::search::{DOWN, LEFT, RIGHT, UP};
use crate::game::Fault;
use crate::game::Form::Swap;
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "anchor-includes-rainbow",
        mistake: text(
            "The anchor is the first block of the group, even when that is a rainbow.",
            "무지개 블록까지 포함해서 기준 블록을 고릅니다.",
        ),
        cure: text(
            "Take the topmost, then leftmost, of the coloured blocks only.",
            "기준 블록은 일반 블록 중에서 행, 열 순으로 가장 작은 것을 고르세요.",
        ),
        // Two groups can now share an anchor, and programs break that tie in three ways.
        forms: &[
            Swap(Anchor(|_, group| first_block(group))),
            Swap(Pick(|all| first_best(all, |one| (counts(one), first_block(&one.group))))),
            Swap(Pick(|all| {
                last_best(all, |one| {
                    let mut sorted: Vec<Cell> = blocks(&one.group).collect();
                    sorted.sort_unstable();
                    (counts(one), sorted)
                })
            })),
        ],
    },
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
            Swap(Anchor(|_, group| group.coloured.iter().copied().max().unwrap_or_default())),
            Swap(Anchor(|_, group| blocks(group).max().unwrap_or_default())),
            Swap(Anchor(|_, group| last_found(group, [UP, DOWN, LEFT, RIGHT]))),
            Swap(Anchor(|_, group| last_found(group, [RIGHT, LEFT, DOWN, UP]))),
        ],
    },
    Fault {
        name: "anchor-leftmost-first",
        mistake: text(
            "The anchor is the leftmost block, then the topmost.",
            "기준 블록을 고를 때 행보다 열을 먼저 봅니다.",
        ),
        cure: text("Within a group, compare rows first.", "그룹 안에서는 행을 먼저 비교하세요."),
        forms: &[Swap(Anchor(|_, group| leftmost(group).unwrap_or_default()))],
    },
    Fault {
        name: "anchor-is-corner",
        mistake: text(
            "The anchor's row and column are the least of each, taken from different blocks.",
            "행의 최솟값과 열의 최솟값을 따로 구해서 기준 블록으로 삼습니다.",
        ),
        cure: text("Compare (row, column) as a pair.", "(행, 열)을 한 쌍으로 비교하세요."),
        forms: &[Swap(Anchor(|_, group| {
            (
                group.coloured.first().map_or(0, |cell| cell.0),
                leftmost(group).map_or(0, |cell| cell.1),
            )
        }))],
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
            "The number of rainbows is left out of the order.",
            "우선순위에서 무지개 블록의 수를 비교하지 않습니다.",
        ),
        cure: text(
            "Between groups of one size, prefer more rainbows before you look at anchors.",
            "크기가 같으면 기준 블록보다 무지개 블록의 수를 먼저 비교하세요.",
        ),
        forms: &[Swap(Pick(|all| last_best(all, |one| (one.group.size(), one.anchor))))],
    },
    Fault {
        name: "fewest-rainbows-win",
        mistake: text(
            "Between groups of one size, the one with fewer rainbows wins.",
            "크기가 같을 때 무지개 블록이 적은 그룹을 고릅니다.",
        ),
        cure: text("Prefer the group with more rainbows.", "무지개 블록이 많은 그룹을 고르세요."),
        forms: &[Swap(Pick(|all| {
            last_best(all, |one| (one.group.size(), one.group.coloured.len(), one.anchor))
        }))],
    },
    Fault {
        name: "rainbows-before-size",
        mistake: text(
            "Rainbows are compared before size.",
            "크기보다 무지개 블록의 수를 먼저 비교합니다.",
        ),
        cure: text("Compare size first.", "크기를 가장 먼저 비교하세요."),
        forms: &[Swap(Pick(|all| last_best(all, |one| (one.group.rainbows.len(), one.rank()))))],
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
            Swap(Pick(|all| with_stale_rainbows(all, |stored, _| stored))),
            Swap(Pick(|all| with_stale_rainbows(all, usize::max))),
        ],
    },
    Fault {
        name: "all-keys-at-once",
        mistake: text(
            "A group takes the lead only if it has as many blocks and also as many rainbows.",
            "크기와 무지개 블록 수가 둘 다 크거나 같을 때만 그룹을 바꿉니다.",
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
            "Anchors are compared even when the rainbows differ, so a group with fewer can win.",
            "무지개 블록 수가 다를 때도 기준 블록을 비교해서, 무지개 블록이 적은 그룹을 고르기도 합니다.",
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
        name: "tie-keeps-first",
        mistake: text(
            "After size and rainbows, the smallest anchor wins.",
            "크기와 무지개 블록 수가 같을 때 기준 블록이 작은 그룹을 고릅니다.",
        ),
        cure: text(
            "Prefer the largest anchor row, then column: in a scan, use >= rather than >.",
            "기준 블록의 행, 열이 큰 그룹을 고르세요. 순서대로 훑는다면 > 대신 >=를 쓰세요.",
        ),
        forms: &[Swap(Pick(|all| last_best(all, |one| (counts(one), Reverse(one.anchor)))))],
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
        forms: &[Swap(Pick(|all| last_best(all, |one| (counts(one), one.anchor.1, one.anchor.0))))],
    },
    Fault {
        name: "smallest-row-wins",
        mistake: text(
            "In a tie the smallest anchor row wins.",
            "기준 블록의 행이 작은 그룹을 고릅니다.",
        ),
        cure: text("Prefer the largest anchor row.", "기준 블록의 행이 큰 그룹을 고르세요."),
        forms: &[Swap(Pick(|all| {
            last_best(all, |one| (counts(one), Reverse(one.anchor.0), one.anchor.1))
        }))],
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
        forms: &[Swap(Pick(|all| {
            last_best(all, |one| (counts(one), one.anchor.0, Reverse(one.anchor.1)))
        }))],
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

fn blocks(group: &Group) -> impl Iterator<Item = Cell> {
    group.coloured.iter().chain(&group.rainbows).copied()
}

fn first_block(group: &Group) -> Cell {
    blocks(group).min().unwrap_or_default()
}

fn leftmost(group: &Group) -> Option<Cell> {
    group.coloured.iter().copied().min_by_key(|&(row, column)| (column, row))
}

/// Size and rainbows.
fn counts(candidate: &Candidate) -> (usize, usize) {
    (candidate.group.size(), candidate.group.rainbows.len())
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

/// A scan that, for a larger group, stores `stale(the stored count, the group's count)`.
fn with_stale_rainbows(candidates: &[Candidate], stale: fn(usize, usize) -> usize) -> usize {
    let (mut best, mut best_size, mut stored) = (0, 0, 0);
    for (index, (size, rainbows)) in candidates.iter().map(counts).enumerate() {
        if size > best_size {
            (best, best_size, stored) = (index, size, stale(stored, rainbows));
        } else if size == best_size && rainbows >= stored {
            (best, stored) = (index, rainbows);
        }
    }
    best
}

/// The last coloured block that a breadth-first search meets, taking its steps in this order.
fn last_found(group: &Group, steps: [(isize, isize); 4]) -> Cell {
    let mut unseen: BTreeSet<Cell> = blocks(group).collect();
    let mut found: Vec<Cell> =
        unseen.take(&blocks(group).next().unwrap_or_default()).into_iter().collect();
    let mut next = 0;
    while let Some(&(row, column)) = found.get(next) {
        next += 1;
        let step = |(down, right)| {
            unseen.take(&(row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
        };
        found.extend(steps.into_iter().filter_map(step));
    }
    found.into_iter().rfind(|cell| group.coloured.contains(cell)).unwrap_or_default()
}
