//! Faults in gravity and in turning the board.

use shark_reference::Board;
use shark_reference::school::{BLACK, EMPTY, RAINBOW, gravity};

use super::super::play::Swap::{Falls, Gravity, Read, Turn};
use super::super::play::{Play, cells};
use crate::game::Fault;
use crate::game::Form::Swap;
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
        forms: &[Swap(Read(transpose))],
    },
    Fault {
        name: "gravity-one-step",
        mistake: text("Blocks fall one row only.", "블록이 한 칸만 떨어집니다."),
        cure: text(
            "Keep moving a block down until the cell below it is not empty.",
            "아래 칸이 빈칸인 동안 계속 내리세요.",
        ),
        forms: &[Swap(Gravity(|board| fall(board, 1, |_, _| true)))],
    },
    Fault {
        name: "gravity-fall-limit",
        mistake: text(
            "Long falls stop in mid-air.",
            "멀리 떨어져야 하는 블록이 공중에서 멈춥니다.",
        ),
        cure: text(
            "Let a block fall as far as N-1 rows.",
            "블록이 N-1칸까지 떨어질 수 있게 하세요.",
        ),
        forms: &[
            Swap(Gravity(|board| fall(board, board.len().saturating_sub(2), |_, _| true))),
            Swap(Gravity(|board| fall(board, 10, |_, _| true))),
        ],
    },
    Fault {
        name: "gravity-top-down",
        mistake: text(
            "Gravity goes from the top row down, so a block stays up when the one below it falls later.",
            "중력을 윗줄부터 적용해서, 아래 블록이 나중에 떨어지면 위 블록이 공중에 남습니다.",
        ),
        cure: text("Drop the lowest blocks first.", "아랫줄의 블록부터 떨어뜨리세요."),
        forms: &[Swap(Gravity(|board| {
            for (row, column) in cells(board) {
                step_down(board, row, column);
            }
        }))],
    },
    Fault {
        name: "black-falls",
        mistake: text("Black blocks fall.", "검은색 블록도 떨어집니다."),
        cure: text("Leave black blocks where they are.", "검은색 블록은 제자리에 두세요."),
        forms: &[Swap(Gravity(|board| {
            const LOOSE: i32 = i32::MAX;
            rename(board, BLACK, LOOSE);
            gravity(board);
            rename(board, LOOSE, BLACK);
        }))],
    },
    Fault {
        name: "falls-through-black",
        mistake: text(
            "Blocks fall through black blocks.",
            "블록이 검은색 블록을 통과해서 떨어집니다.",
        ),
        cure: text(
            "Treat each black block as a new floor.",
            "검은색 블록을 만나면 그 위를 새 바닥으로 삼으세요.",
        ),
        forms: &[Swap(Gravity(|board| {
            transpose(board);
            for column in board.iter_mut() {
                let mut loose: Vec<i32> =
                    column.iter().copied().filter(|&cell| cell > BLACK).collect();
                for cell in column.iter_mut().rev().filter(|cell| **cell != BLACK) {
                    *cell = loose.pop().unwrap_or(EMPTY);
                }
            }
            transpose(board);
        }))],
    },
    Fault {
        name: "rainbow-floats",
        mistake: text("Rainbows do not fall.", "무지개 블록이 떨어지지 않습니다."),
        cure: text(
            "Move every block that is 0 or more.",
            "값이 0 이상인 블록은 모두 떨어뜨리세요.",
        ),
        forms: &[Swap(Gravity(|board| {
            fall(board, usize::MAX, |board, (row, column)| board[row][column] != RAINBOW)
        }))],
    },
    Fault {
        name: "gravity-skips-top-row",
        mistake: text("Blocks in the top row do not fall.", "맨 윗줄의 블록이 떨어지지 않습니다."),
        cure: text(
            "Let the loop over rows reach row 0.",
            "행을 도는 반복문이 0번 행까지 가게 하세요.",
        ),
        forms: &[Swap(Gravity(|board| fall(board, usize::MAX, |_, (row, _)| row > 0)))],
    },
    Fault {
        name: "gravity-stops-above-floor",
        mistake: text(
            "Blocks never fall into the bottom row.",
            "블록이 맨 아랫줄까지 떨어지지 않습니다.",
        ),
        cure: text(
            "Let the bounds check accept the last row.",
            "범위 검사에서 마지막 행을 허용하세요.",
        ),
        forms: &[Swap(Gravity(|board| {
            fall(board, usize::MAX, |board, (row, _)| row + 2 < board.len())
        }))],
    },
    Fault {
        name: "gravity-skips-column",
        mistake: text(
            "Blocks in the first or the last column do not fall.",
            "첫 열이나 마지막 열의 블록이 떨어지지 않습니다.",
        ),
        cure: text("Apply gravity to all N columns.", "N개의 열 모두에 중력을 적용하세요."),
        forms: &[
            Swap(Gravity(|board| {
                fall(board, usize::MAX, |board, (_, column)| column + 1 < board.len())
            })),
            Swap(Gravity(|board| fall(board, usize::MAX, |_, (_, column)| column > 0))),
        ],
    },
    Fault {
        name: "no-first-gravity",
        mistake: text(
            "The board is turned before the blocks have fallen.",
            "중력을 적용하기 전에 격자를 회전합니다.",
        ),
        cure: text("Remove, fall, turn, fall.", "제거, 중력, 회전, 중력 순서로 진행하세요."),
        forms: &[Swap(Falls([false, true]))],
    },
    Fault {
        name: "no-second-gravity",
        mistake: text(
            "Blocks do not fall after the turn.",
            "회전한 뒤에 중력을 적용하지 않습니다.",
        ),
        cure: text(
            "Apply gravity again after the turn.",
            "회전한 뒤에 중력을 한 번 더 적용하세요.",
        ),
        forms: &[Swap(Falls([true, false]))],
    },
    Fault {
        name: "rotate-clockwise",
        mistake: text("The board turns clockwise.", "격자를 시계 방향으로 회전합니다."),
        cure: text(
            "Turn it counter-clockwise: new[N-1-c][r] = old[r][c].",
            "반시계 방향으로 돌리세요: new[N-1-c][r] = old[r][c].",
        ),
        forms: &[Swap(Turn(|board| {
            board.reverse();
            transpose(board);
        }))],
    },
    Fault {
        name: "rotate-mirrors",
        mistake: text(
            "The board is mirrored along a diagonal instead of turned.",
            "격자를 회전하지 않고 대각선으로 뒤집습니다.",
        ),
        cure: text(
            "Transpose the board, then reverse the order of its rows.",
            "행과 열을 바꾼 다음 행의 순서를 뒤집으세요.",
        ),
        forms: &[
            Swap(Turn(transpose)),
            Swap(Turn(|board| {
                board.reverse();
                transpose(board);
                board.reverse();
            })),
        ],
    },
    Fault {
        name: "no-rotation",
        mistake: text(
            "The turned board is thrown away.",
            "회전한 격자를 원래 격자에 반영하지 않습니다.",
        ),
        cure: text(
            "Assign the turned board to the one that the game uses.",
            "회전한 결과를 실제로 쓰는 격자에 대입하세요.",
        ),
        forms: &[Swap(Turn(|_| ()))],
    },
];

fn rename(board: &mut Board, old: i32, new: i32) {
    board.iter_mut().flatten().filter(|cell| **cell == old).for_each(|cell| *cell = new);
}

/// Gravity that moves a block `steps` rows at most, and only from cells where `moves` holds.
fn fall(board: &mut Board, steps: usize, moves: fn(&Board, (usize, usize)) -> bool) {
    let size = board.len();
    for (from_floor, column) in cells(board) {
        for row in (size - 1 - from_floor..size).take(steps) {
            if !moves(board, (row, column)) || !step_down(board, row, column) {
                break;
            }
        }
    }
}

/// Moves a block one row down, if it is loose and that cell is empty.
fn step_down(board: &mut Board, row: usize, column: usize) -> bool {
    let free = board.get(row + 1).is_some_and(|below| below[column] == EMPTY);
    let falls = free && board[row][column] > BLACK;
    if falls {
        board[row + 1][column] = std::mem::replace(&mut board[row][column], EMPTY);
    }
    falls
}
