//! Faults in finding the groups.

use shark_reference::school::{BLACK, EMPTY, Group, RAINBOW, remove, search};
use shark_reference::{Board, Cell};

use super::super::play::Swap::{Gather, Qualifies, Remove, Search};
use super::super::play::{Play, cells, connected_sets};
use crate::game::Fault;
use crate::game::Form::{Swap, Swaps};
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "rainbow-stays-visited",
        mistake: text(
            "A rainbow that one colour's search has used is closed to the other colours.",
            "한 색의 탐색에서 방문한 무지개 블록을 다른 색에서는 쓰지 못합니다.",
        ),
        cure: text(
            "Unmark the rainbows after each search.",
            "탐색이 끝날 때마다 무지개 블록의 방문 표시를 지우세요.",
        ),
        // Many programs find the winner's blocks again from its anchor, and then get them all.
        forms: &[
            Swap(Search(rainbows_used_once)),
            Swap(Search(rainbows_used_once_by_colour)),
            Swaps(&[Search(rainbows_used_once), Gather(searched_again)]),
            Swaps(&[
                Search(rainbows_used_once),
                Remove(|board, group| {
                    let whole = searched_again(board, group);
                    remove(board, &whole);
                }),
            ]),
        ],
    },
    Fault {
        name: "rainbow-only-group",
        mistake: text("Rainbows alone form a group.", "무지개 블록만으로도 그룹을 만듭니다."),
        cure: text(
            "Start a search only from a coloured block.",
            "탐색은 일반 블록에서만 시작하세요.",
        ),
        forms: &[Swap(Search(|board, _| [connected_sets(board), rainbow_sets(board)].concat()))],
    },
    Fault {
        name: "rainbow-never-joins",
        mistake: text(
            "Rainbows are left out of every group.",
            "무지개 블록을 그룹에 넣지 않습니다.",
        ),
        cure: text(
            "Let the search enter a block of the starting colour or a rainbow.",
            "시작 블록과 같은 색이거나 무지개 블록이면 탐색을 이어 가세요.",
        ),
        forms: &[Swap(Search(|board, _| connected_sets(&replaced(board, RAINBOW, BLACK))))],
    },
    Fault {
        name: "rainbow-ends-search",
        mistake: text(
            "The search does not go on from a rainbow to the blocks of its colour.",
            "무지개 블록을 거쳐 같은 색 블록으로 탐색을 이어 가지 못합니다.",
        ),
        cure: text(
            "Compare neighbours with the starting colour, not with the current block.",
            "이웃 블록은 현재 블록이 아니라 시작 블록의 색과 비교하세요.",
        ),
        forms: &[
            Swap(Search(|board, _| {
                flooded(board, &SIDES, |board, from, to| {
                    at(board, from) != RAINBOW || at(board, to) == RAINBOW
                })
            })),
            Swap(Search(|board, _| {
                flooded(board, &SIDES, |board, from, _| at(board, from) != RAINBOW)
            })),
        ],
    },
    Fault {
        name: "empty-cell-joins",
        mistake: text("An empty cell counts as a rainbow.", "빈칸을 무지개 블록으로 취급합니다."),
        cure: text(
            "Mark removed blocks with a value of their own, such as -2.",
            "제거한 칸은 -2처럼 따로 정한 값으로 표시하세요.",
        ),
        forms: &[Swap(Search(|board, _| connected_sets(&replaced(board, EMPTY, RAINBOW))))],
    },
    Fault {
        name: "diagonal-neighbours",
        mistake: text(
            "Blocks that touch at a corner are joined.",
            "대각선으로 닿은 블록도 인접한 것으로 봅니다.",
        ),
        cure: text("Search in four directions only.", "상하좌우 네 방향만 탐색하세요."),
        forms: &[Swap(Search(|board, _| {
            flooded(board, &[SIDES, CORNERS].concat(), |_, _, _| true)
        }))],
    },
    Fault {
        name: "search-misses-edge",
        mistake: text(
            "The search never enters row 0 or column 0.",
            "탐색이 0번 행과 0번 열에 들어가지 않습니다.",
        ),
        cure: text("Let the bounds check accept index 0.", "범위 검사에서 인덱스 0을 허용하세요."),
        forms: &[Swap(Search(|board, _| flooded(board, &SIDES, |_, _, to| to.0.min(to.1) > 0)))],
    },
    Fault {
        name: "search-misses-far-edge",
        mistake: text(
            "The search never enters the last row or column.",
            "탐색이 마지막 행과 마지막 열에 들어가지 않습니다.",
        ),
        cure: text(
            "Let the bounds check accept the last index.",
            "범위 검사에서 마지막 인덱스를 허용하세요.",
        ),
        forms: &[Swap(Search(|board, _| {
            flooded(board, &SIDES, |board, _, to| to.0.max(to.1) + 1 < board.len())
        }))],
    },
    Fault {
        name: "last-colour-ignored",
        mistake: text(
            "Blocks of colour M never form a group.",
            "M번 색 블록은 그룹을 만들지 못합니다.",
        ),
        cure: text(
            "Loop over the colours 1 to M, with M included.",
            "색은 1부터 M까지, M도 포함해서 확인하세요.",
        ),
        forms: &[Swap(Search(|board, colours| connected_sets(&replaced(board, colours, BLACK))))],
    },
    Fault {
        name: "needs-two-normals",
        mistake: text(
            "A group needs two coloured blocks.",
            "일반 블록이 두 개 이상이어야 그룹으로 인정합니다.",
        ),
        cure: text(
            "Count rainbows towards the two blocks: one coloured block is enough.",
            "무지개 블록까지 합쳐 2개 이상이면 됩니다. 일반 블록은 하나로 충분합니다.",
        ),
        forms: &[Swap(Qualifies(|group| group.coloured.len() >= 2))],
    },
    Fault {
        name: "single-block-scores",
        mistake: text("One block counts as a group.", "블록 하나도 그룹으로 인정합니다."),
        cure: text(
            "Ignore groups of fewer than two blocks.",
            "블록이 2개 미만인 그룹은 제외하세요.",
        ),
        forms: &[Swap(Qualifies(|_| true))],
    },
    Fault {
        name: "needs-three-blocks",
        mistake: text(
            "Two blocks do not count as a group.",
            "블록이 정확히 2개이면 그룹으로 인정하지 않습니다.",
        ),
        cure: text(
            "Count the starting block too, and compare with >= 2.",
            "시작 블록도 개수에 넣고 >= 2로 비교하세요.",
        ),
        forms: &[Swap(Qualifies(|group| group.size() >= 3))],
    },
];

pub const UP: (isize, isize) = (-1, 0);
pub const DOWN: (isize, isize) = (1, 0);
pub const LEFT: (isize, isize) = (0, -1);
pub const RIGHT: (isize, isize) = (0, 1);
const SIDES: [(isize, isize); 4] = [RIGHT, LEFT, DOWN, UP];
const CORNERS: [(isize, isize); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A faulty scan of the board: it has its own `search`, or leaves the rainbows visited.
fn searched(
    board: &Board,
    search: impl Fn(&Board, Cell, &mut [Vec<bool>]) -> Group,
    reopen_rainbows: bool,
) -> Vec<Group> {
    let mut visited = vec![vec![false; board.len()]; board.len()];
    let mut groups = Vec::new();
    for (row, column) in cells(board) {
        if board[row][column] > RAINBOW && !visited[row][column] {
            let group = search(board, (row, column), &mut visited);
            for &(row, column) in &group.rainbows {
                visited[row][column] = !reopen_rainbows;
            }
            groups.push(group);
        }
    }
    groups
}

fn rainbows_used_once(board: &Board, _colours: i32) -> Vec<Group> {
    searched(board, search, false)
}

/// The same where the search takes colour 1 first, then colour 2 and so on.
fn rainbows_used_once_by_colour(board: &Board, _colours: i32) -> Vec<Group> {
    let mut starts: Vec<Cell> = cells(board).filter(|&cell| at(board, cell) > RAINBOW).collect();
    starts.sort_by_key(|&cell| at(board, cell));
    let mut visited = vec![vec![false; board.len()]; board.len()];
    let group = |(row, column): Cell| {
        (!visited[row][column]).then(|| search(board, (row, column), &mut visited))
    };
    starts.into_iter().filter_map(group).collect()
}

fn searched_again(board: &Board, group: &Group) -> Group {
    search(board, group.coloured[0], &mut vec![vec![false; board.len()]; board.len()])
}

fn at(board: &Board, (row, column): Cell) -> i32 {
    board[row][column]
}

fn replaced(board: &Board, old: i32, new: i32) -> Board {
    board
        .iter()
        .map(|row| row.iter().map(|&cell| if cell == old { new } else { cell }).collect())
        .collect()
}

/// The connected sets of rainbows alone.
fn rainbow_sets(board: &Board) -> Vec<Group> {
    let mut only_rainbows = board.clone();
    for (row, column) in cells(board) {
        only_rainbows[row][column] = if board[row][column] == RAINBOW { 1 } else { BLACK };
    }
    let relabel = |set: Group| Group { coloured: Vec::new(), rainbows: set.coloured };
    connected_sets(&only_rainbows).into_iter().map(relabel).collect()
}

/// The sets of a search that takes these steps, and only where `may_step(board, from, to)`.
fn flooded(
    board: &Board,
    steps: &[(isize, isize)],
    may_step: fn(&Board, Cell, Cell) -> bool,
) -> Vec<Group> {
    let flood = |board: &Board, start: Cell, visited: &mut [Vec<bool>]| {
        let mut blocks = vec![start];
        visited[start.0][start.1] = true;
        let mut next = 0;
        while let Some(&from) = blocks.get(next) {
            next += 1;
            for &(down, right) in steps {
                let to = (from.0.wrapping_add_signed(down), from.1.wrapping_add_signed(right));
                let open = to.0.max(to.1) < board.len() && !visited[to.0][to.1];
                if open
                    && [RAINBOW, at(board, start)].contains(&at(board, to))
                    && may_step(board, from, to)
                {
                    visited[to.0][to.1] = true;
                    blocks.push(to);
                }
            }
        }
        let (rainbows, coloured) = blocks.iter().partition(|&&cell| at(board, cell) == RAINBOW);
        Group { coloured, rainbows }
    };
    searched(board, flood, true)
}
