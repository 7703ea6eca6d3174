//! Faults in choosing, removing and scoring a group.

use std::cmp::Reverse;

use shark_reference::Cell;
use shark_reference::school::{EMPTY, Group};

use super::super::School;
use super::super::play::Swap::{Anchor, MoveLimit, Pick, Points, Remove, Tally};
use super::super::play::{Candidate, last_best};
use crate::fault::Fault;
use crate::fault::Form::Swap;
use crate::lang::text;

pub const FAULTS: &[Fault<School>] = &[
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
            Swap(Anchor(first_block)),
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
            Swap(Anchor(|group| group.coloured.iter().copied().max().unwrap_or_default())),
            Swap(Anchor(|group| blocks(group).max().unwrap_or_default())),
        ],
    },
    Fault {
        name: "anchor-leftmost-first",
        mistake: text(
            "The anchor is the leftmost block, then the topmost.",
            "기준 블록을 고를 때 행보다 열을 먼저 봅니다.",
        ),
        cure: text("Within a group, compare rows first.", "그룹 안에서는 행을 먼저 비교하세요."),
        forms: &[Swap(Anchor(|group| leftmost(group).unwrap_or_default()))],
    },
    Fault {
        name: "anchor-is-corner",
        mistake: text(
            "The anchor's row and column are the least of each, taken from different blocks.",
            "행의 최솟값과 열의 최솟값을 따로 구해서 기준 블록으로 삼습니다.",
        ),
        cure: text("Compare (row, column) as a pair.", "(행, 열)을 한 쌍으로 비교하세요."),
        forms: &[Swap(Anchor(|group| {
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
        forms: &[Swap(Pick(with_stale_rainbows))],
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
            "Anchor columns are compared before rows.",
            "기준 블록의 열을 행보다 먼저 비교합니다.",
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
            "A group scores its size, not the square of it.",
            "블록 수를 제곱하지 않고 점수에 더합니다.",
        ),
        cure: text(
            "Add B × B; in most languages ^ is not a power.",
            "B × B를 더하세요. 대부분의 언어에서 ^는 거듭제곱이 아닙니다.",
        ),
        forms: &[Swap(Points(Group::size)), Swap(Points(|group| group.size() ^ 2))],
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
        forms: &[Swap(Points(|group| group.coloured.len().pow(2)))],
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
            Swap(Points(|group| (group.size() + 1).pow(2))),
            Swap(Points(|group| (group.size() - 1).pow(2))),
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

/// A scan that stores the rainbow count only when a group wins a tie.
fn with_stale_rainbows(candidates: &[Candidate]) -> usize {
    let (mut best, mut best_rainbows) = (0, 0);
    for (index, candidate) in candidates.iter().enumerate().skip(1) {
        let ((size, rainbows), best_size) = (counts(candidate), candidates[best].group.size());
        if size > best_size {
            best = index;
        } else if size == best_size && rainbows >= best_rainbows {
            (best, best_rainbows) = (index, rainbows);
        }
    }
    best
}
