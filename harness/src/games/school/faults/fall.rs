//! Faults in gravity and in turning the board.

use super::super::parameters::{Gravity, Movers, Reach, Turn};
use super::super::play::{Play, Swap as Step};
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
        forms: &[Swap(Step::Read(transpose))],
    },
    Fault {
        name: "gravity-one-step",
        mistake: text("Blocks fall one row only.", "블록이 한 칸만 떨어집니다."),
        cure: text(
            "Keep moving a block down until the cell below it is not empty.",
            "아래 칸이 빈칸인 동안 계속 내리세요.",
        ),
        forms: &[Swap(Step::Gravity(Gravity { reach: Reach::Rows(1), ..Gravity::RIGHT }))],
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
            Swap(Step::Gravity(Gravity { reach: Reach::OneShort, ..Gravity::RIGHT })),
            Swap(Step::Gravity(Gravity { reach: Reach::Rows(10), ..Gravity::RIGHT })),
        ],
    },
    Fault {
        name: "gravity-top-down",
        mistake: text(
            "Gravity goes from the top row down, so a block stays up when the one below it falls later.",
            "중력을 윗줄부터 적용해서, 아래 블록이 나중에 떨어지면 위 블록이 공중에 남습니다.",
        ),
        cure: text("Drop the lowest blocks first.", "아랫줄의 블록부터 떨어뜨리세요."),
        forms: &[Swap(Step::Gravity(Gravity {
            top_down: true,
            reach: Reach::Rows(1),
            ..Gravity::RIGHT
        }))],
    },
    Fault {
        name: "black-falls",
        mistake: text("Black blocks fall.", "검은색 블록도 떨어집니다."),
        cure: text("Leave black blocks where they are.", "검은색 블록은 제자리에 두세요."),
        forms: &[Swap(Step::Gravity(Gravity { movers: Movers::All, ..Gravity::RIGHT }))],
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
        forms: &[Swap(Step::Gravity(Gravity { through_black: true, ..Gravity::RIGHT }))],
    },
    Fault {
        name: "rainbow-floats",
        mistake: text("Rainbows do not fall.", "무지개 블록이 떨어지지 않습니다."),
        cure: text(
            "Move every block that is 0 or more.",
            "값이 0 이상인 블록은 모두 떨어뜨리세요.",
        ),
        forms: &[Swap(Step::Gravity(Gravity { movers: Movers::Coloured, ..Gravity::RIGHT }))],
    },
    Fault {
        name: "gravity-skips-top-row",
        mistake: text("Blocks in the top row do not fall.", "맨 윗줄의 블록이 떨어지지 않습니다."),
        cure: text(
            "Let the loop over rows reach row 0.",
            "행을 도는 반복문이 0번 행까지 가게 하세요.",
        ),
        forms: &[Swap(Step::Gravity(Gravity { still_rows: [1, 0], ..Gravity::RIGHT }))],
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
        forms: &[Swap(Step::Gravity(Gravity { floor: 1, ..Gravity::RIGHT }))],
    },
    Fault {
        name: "gravity-skips-column",
        mistake: text(
            "Blocks in the first or the last column do not fall.",
            "첫 열이나 마지막 열의 블록이 떨어지지 않습니다.",
        ),
        cure: text("Apply gravity to all N columns.", "N개의 열 모두에 중력을 적용하세요."),
        forms: &[
            Swap(Step::Gravity(Gravity { still_columns: [0, 1], ..Gravity::RIGHT })),
            Swap(Step::Gravity(Gravity { still_columns: [1, 0], ..Gravity::RIGHT })),
        ],
    },
    Fault {
        name: "no-first-gravity",
        mistake: text(
            "The board is turned before the blocks have fallen.",
            "중력을 적용하기 전에 격자를 회전합니다.",
        ),
        cure: text("Remove, fall, turn, fall.", "제거, 중력, 회전, 중력 순서로 진행하세요."),
        forms: &[Swap(Step::Falls([None, Some(Gravity::RIGHT)]))],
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
        forms: &[Swap(Step::Falls([Some(Gravity::RIGHT), None]))],
    },
    Fault {
        name: "rotate-clockwise",
        mistake: text("The board turns clockwise.", "격자를 시계 방향으로 회전합니다."),
        cure: text(
            "Turn it counter-clockwise: new[N-1-c][r] = old[r][c].",
            "반시계 방향으로 돌리세요: new[N-1-c][r] = old[r][c].",
        ),
        forms: &[Swap(Step::Turn(Turn {
            transposes: true,
            upside_down: false,
            mirrored: true,
            in_place: None,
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
            Swap(Step::Turn(Turn {
                transposes: true,
                upside_down: false,
                mirrored: false,
                in_place: None,
            })),
            Swap(Step::Turn(Turn {
                transposes: true,
                upside_down: true,
                mirrored: true,
                in_place: None,
            })),
        ],
    },
    Fault {
        name: "no-rotation",
        mistake: text(
            "The game goes on with a board that has not been turned.",
            "회전하지 않은 격자로 게임을 계속합니다.",
        ),
        cure: text(
            "Turn it in every round, and assign the result to the board that the game uses.",
            "라운드마다 회전하고, 그 결과를 실제로 쓰는 격자에 대입하세요.",
        ),
        forms: &[Swap(Step::Turn(Turn {
            transposes: false,
            upside_down: false,
            mirrored: false,
            in_place: None,
        }))],
    },
];
