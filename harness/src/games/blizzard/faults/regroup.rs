//! Faults in regrouping and in putting the line back on the board.

use shark_reference::Board;
use shark_reference::blizzard::{lay_out, regroup, walk_spiral};

use super::super::play::Swap::{Capacity, LayOut, Regroup};
use super::super::play::{Lines, Play};
use crate::game::Fault;
use crate::game::Form::Swap;
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "last-group-dropped",
        mistake: text(
            "The last group is lost in regrouping.",
            "구슬이 변화할 때 마지막 그룹이 사라집니다.",
        ),
        cure: text(
            "Store the open group once more after the loop.",
            "반복문이 끝난 뒤 남아 있는 그룹도 추가하세요.",
        ),
        forms: &[Swap(Regroup(|line| {
            let mut pairs = regroup(line);
            pairs.truncate(pairs.len().saturating_sub(2));
            pairs
        }))],
    },
    Fault {
        name: "last-marble-dropped",
        mistake: text(
            "Regrouping stops before the last marble.",
            "구슬이 변화할 때 마지막 구슬을 세지 않습니다.",
        ),
        cure: text(
            "Regroup up to and including the last marble.",
            "마지막 구슬까지 포함해서 그룹을 만드세요.",
        ),
        forms: &[
            Swap(Regroup(|line| regroup(&line[..line.len().saturating_sub(1)]))),
            Swap(Regroup(|line| match line {
                [rest @ .., last] if rest.last() != Some(last) => regroup(rest),
                _ => regroup(line),
            })),
        ],
    },
    Fault {
        name: "first-group-dropped",
        mistake: text(
            "The first group is lost in regrouping.",
            "구슬이 변화할 때 첫 그룹이 사라집니다.",
        ),
        cure: text("Start the first group at the first marble.", "첫 구슬부터 그룹을 만드세요."),
        forms: &[Swap(Regroup(|line| regroup(line).into_iter().skip(2).collect()))],
    },
    Fault {
        name: "single-marble-dropped",
        mistake: text(
            "A line of one marble regroups to nothing.",
            "구슬이 하나뿐이면 변화할 때 그 구슬이 사라집니다.",
        ),
        cure: text(
            "Store the last group after the loop, not inside it.",
            "마지막 그룹은 반복문 안이 아니라 끝난 뒤에 추가하세요.",
        ),
        forms: &[Swap(Regroup(|line| if line.len() == 1 { Vec::new() } else { regroup(line) }))],
    },
    Fault {
        name: "empty-line-grows",
        mistake: text(
            "An empty line is regrouped as one group, so a marble appears from nowhere.",
            "구슬이 없는데도 그룹 하나를 추가해서 없던 구슬이 생깁니다.",
        ),
        cure: text(
            "Skip regrouping when no marble is left.",
            "구슬이 하나도 없으면 변화 단계를 건너뛰세요.",
        ),
        forms: &[Swap(Regroup(|line| if line.is_empty() { vec![1] } else { regroup(line) }))],
    },
    Fault {
        name: "extra-group-at-end",
        mistake: text(
            "The empty cell after the line is regrouped too, which adds a marble.",
            "구슬 뒤의 빈칸도 그룹으로 세어 구슬이 하나 더 생깁니다.",
        ),
        cure: text(
            "Stop regrouping at the first empty cell.",
            "빈칸을 만나면 그룹 만들기를 멈추세요.",
        ),
        forms: &[Swap(Regroup(|line| [regroup(line), vec![1]].concat()))],
    },
    Fault {
        name: "extra-group-at-start",
        mistake: text(
            "The shark's cell is regrouped too, which adds a marble.",
            "상어가 있는 칸도 그룹으로 세어 구슬이 하나 더 생깁니다.",
        ),
        cure: text(
            "Start regrouping at the first marble, not at the shark.",
            "상어 칸이 아니라 첫 구슬부터 그룹을 만드세요.",
        ),
        forms: &[Swap(Regroup(|line| [vec![1, 0], regroup(line)].concat()))],
    },
    Fault {
        name: "colour-before-count",
        mistake: text(
            "Each group becomes its colour and then its length.",
            "그룹을 구슬 번호, 개수 순서로 바꿉니다.",
        ),
        cure: text(
            "Write the length first, then the colour.",
            "개수(A)를 먼저, 번호(B)를 나중에 넣으세요.",
        ),
        forms: &[Swap(Regroup(|line| {
            regroup(line).chunks(2).flat_map(|pair| [pair[1], pair[0]]).collect()
        }))],
    },
    Fault {
        name: "no-regroup",
        mistake: text(
            "The regrouped line is thrown away.",
            "변화한 구슬을 격자에 반영하지 않습니다.",
        ),
        cure: text(
            "Assign the new line to the one that the next spell uses.",
            "새로 만든 구슬 배열을 다음 마법이 쓰는 배열에 대입하세요.",
        ),
        forms: &[Swap(Regroup(<[i32]>::to_vec))],
    },
    Fault {
        name: "capacity-too-long",
        mistake: text(
            "Regrouping keeps a marble or two more than the board holds.",
            "변화한 구슬을 칸 수보다 한두 개 더 남깁니다.",
        ),
        cure: text(
            "Keep at most N²-1 marbles: the shark takes one cell.",
            "상어가 한 칸을 차지하므로 구슬은 N²-1개까지만 남기세요.",
        ),
        forms: &[Swap(Capacity(|cells, _| cells + 2)), Swap(Capacity(|cells, _| cells + 1))],
    },
    Fault {
        name: "capacity-too-short",
        mistake: text(
            "Regrouping keeps a marble or two fewer than the board holds.",
            "변화한 구슬을 칸 수보다 한두 개 덜 남깁니다.",
        ),
        cure: text(
            "Keep marbles until all N²-1 cells are full.",
            "N²-1칸이 모두 찰 때까지 구슬을 넣으세요.",
        ),
        forms: &[
            Swap(Capacity(|cells, _| cells - 1)),
            Swap(Capacity(|cells, _| cells - 2)),
            Swap(Capacity(|cells, marbles| cells - usize::from(marbles > cells))),
            Swap(Capacity(|cells, marbles| cells - 2 * usize::from(marbles > cells))),
        ],
    },
    Fault {
        name: "no-capacity",
        mistake: text(
            "Marbles that do not fit on the board stay in the line.",
            "칸에 들어가지 못한 구슬이 사라지지 않고 남습니다.",
        ),
        cure: text("Cut the regrouped line to N²-1 marbles.", "변화한 구슬을 N²-1개로 자르세요."),
        // The real line doubles again and again; marbles this far out no longer reach the score.
        forms: &[Swap(Capacity(|cells, _| 2 * cells + 256))],
    },
    Fault {
        name: "overflow-keeps-old-line",
        mistake: text(
            "When the regrouped line does not fit, all of it is thrown away.",
            "변화한 구슬이 격자를 넘치면 변화 결과를 통째로 버립니다.",
        ),
        cure: text(
            "Leave the loop with break, not return, and write back what fits.",
            "return 대신 break로 빠져나와서, 들어가는 만큼은 격자에 반영하세요.",
        ),
        forms: &[Swap(LayOut(|board, lines| {
            lay_out(board, if lines.overflowed { lines.exploded } else { lines.new })
        }))],
    },
    Fault {
        name: "stale-tail",
        mistake: text(
            "The regrouped line is written over the old one, and when it is shorter the old marbles behind it survive.",
            "변화한 구슬을 기존 구슬 위에 덮어써서, 개수가 줄면 뒤쪽에 예전 구슬이 남습니다.",
        ),
        cure: text(
            "Clear the cells behind the new line, or build it in a fresh array.",
            "새 구슬 뒤의 칸을 0으로 지우거나 새 배열에 만드세요.",
        ),
        forms: &[
            Swap(LayOut(|board, Lines { new, exploded, .. }| {
                lay_out(board, &[new, exploded.get(new.len()..).unwrap_or_default()].concat());
            })),
            Swap(LayOut(|board, lines| lay_out(board, lines.overwritten))),
        ],
    },
    Fault {
        name: "board-not-cleared",
        mistake: text(
            "The new line is written onto the struck board, and marbles behind it stay there.",
            "격자를 지우지 않고 새 구슬을 써서, 폭발 전의 구슬이 뒤쪽에 남습니다.",
        ),
        cure: text(
            "Clear the whole board before you write the line back.",
            "구슬을 다시 놓기 전에 격자 전체를 0으로 지우세요.",
        ),
        forms: &[Swap(LayOut(|board, lines| overwrite(board, lines.new)))],
    },
    Fault {
        name: "empty-line-keeps-board",
        mistake: text(
            "When no marble is left, the board is not written back and its old marbles return.",
            "구슬이 모두 사라지면 격자를 갱신하지 않아서 예전 구슬이 되살아납니다.",
        ),
        cure: text(
            "Clear the board before you return early for an empty line.",
            "구슬이 없어 일찍 끝낼 때도 격자를 먼저 지우세요.",
        ),
        forms: &[Swap(LayOut(|board, lines| {
            if !lines.new.is_empty() {
                lay_out(board, lines.new);
            }
        }))],
    },
];

/// Writes the line and leaves the cells behind it as they are.
fn overwrite(board: &mut Board, line: &[i32]) {
    let mut marbles = line.iter();
    walk_spiral(board.len(), |(row, column)| {
        board[row][column] = *marbles.next().unwrap_or(&board[row][column]);
    });
}
