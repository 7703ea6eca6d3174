//! Faults that crash or hang, each tied to the event that sets it off.

use shark_reference::school::BLACK;

use super::super::events::{
    dozens_of_groups, largest_board, moves, no_colour_left, no_group_at_start, rainbows_touch,
    touches_rainbow, winner_size,
};
use super::super::play::{Play, Round};
use crate::game::Form::{Signed, Trap};
use crate::game::Halt::{Crash, Hang, OutOfBounds};
use crate::game::{Fault, Sign};
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "no-exit-when-no-colour-left",
        mistake: text(
            "When no coloured block is left, the main loop never ends.",
            "일반 블록이 하나도 남지 않으면 반복문이 끝나지 않습니다.",
        ),
        cure: text(
            "Stop whenever the best group has fewer than two blocks, zero included.",
            "가장 큰 그룹의 크기가 0일 때도 포함해서, 2 미만이면 끝내세요.",
        ),
        forms: &[Trap(Hang, no_colour_left)],
    },
    Fault {
        name: "rainbow-requeued",
        mistake: text(
            "Rainbows are never marked as visited, so two that touch queue each other for ever.",
            "무지개 블록에 방문 표시를 하지 않아서, 인접한 무지개 블록끼리 끝없이 큐에 들어갑니다.",
        ),
        cure: text(
            "Mark rainbows during a search, and unmark them after it.",
            "탐색 중에는 무지개 블록도 방문 처리하고, 끝난 뒤에 지우세요.",
        ),
        forms: &[
            Trap(Hang, rainbows_touch),
            Trap(Hang, group_has_touching_rainbows),
            Trap(Crash, group_has_touching_rainbows),
        ],
    },
    Fault {
        name: "no-group-crash",
        mistake: text(
            "The best group is taken from a list that is empty.",
            "그룹이 하나도 없는데 가장 큰 그룹을 꺼내려고 합니다.",
        ),
        cure: text(
            "Check that a group exists before you pick one, in the first move too.",
            "첫 번째 차례를 포함해서, 그룹을 고르기 전에 그룹이 있는지 확인하세요.",
        ),
        forms: &[Trap(Crash, no_colour_left), Trap(Crash, no_group_at_start)],
    },
    Fault {
        name: "largest-board-crash",
        mistake: text(
            "The program crashes on the largest board alone, as when an array is too small.",
            "가장 큰 격자에서만 런타임 에러가 납니다. 배열이 작은 경우가 흔합니다.",
        ),
        cure: text(
            "Size the arrays for N = 20, and one more if you count from 1.",
            "N = 20에 맞게, 1부터 센다면 하나 더 크게 배열을 잡으세요.",
        ),
        forms: &[Trap(Crash, largest_board)],
    },
    Fault {
        name: "queue-too-short",
        mistake: text(
            "The search's queue or stack is too small for a large group.",
            "큰 그룹을 탐색하기에 큐나 스택이 작습니다.",
        ),
        cure: text(
            "Make room for a group of all 400 blocks.",
            "블록 400개가 한 그룹인 경우까지 담을 수 있게 하세요.",
        ),
        forms: &[
            Trap(Crash, |round: &Round| winner_size(round) >= 400),
            Trap(Crash, |round: &Round| winner_size(round) > 100),
            Trap(Crash, |round: &Round| winner_size(round) > 200),
        ],
    },
    Fault {
        name: "comparator-inconsistent",
        mistake: text(
            "The comparator contradicts itself, and Java's sort throws once there are dozens of groups.",
            "비교 함수가 일관되지 않아서, 그룹이 수십 개가 되면 Java의 정렬이 예외를 던집니다.",
        ),
        cure: text(
            "Compare key by key with Integer.compare, and return 0 for equal groups.",
            "Integer.compare로 기준을 하나씩 비교하고, 같으면 0을 반환하세요.",
        ),
        forms: &[Signed(
            Sign::Says("Comparison method violates its general contract"),
            dozens_of_groups,
        )],
    },
    Fault {
        name: "gravity-reads-past-edge",
        mistake: text(
            "A cell past the edge is read, as gravity does below the floor; only N = 20 leaves the array.",
            "중력이 바닥 아래를 보는 것처럼 격자 밖의 칸을 읽습니다. N = 20일 때만 배열을 벗어납니다.",
        ),
        cure: text(
            "Check the row and the column before you read the cell.",
            "칸을 읽기 전에 행과 열의 범위를 먼저 검사하세요.",
        ),
        forms: &[
            Trap(OutOfBounds, |round: &Round| largest_board(round) && round.played.is_some()),
            Trap(OutOfBounds, largest_board),
            Trap(OutOfBounds, |round: &Round| largest_board(round) && block_reaches_floor(round)),
        ],
    },
    Fault {
        name: "too-slow",
        mistake: text(
            "The answers are right but too slow, as when the board is copied and searched from every cell.",
            "답은 맞지만 너무 느립니다. 칸마다 격자를 복사하고 탐색하는 경우가 흔합니다.",
        ),
        cure: text(
            "Share one table of visited blocks between all the searches of a move.",
            "한 차례의 탐색 전체에서 방문 배열 하나를 함께 쓰세요.",
        ),
        forms: &[Signed(Sign::Slow, |round: &Round| {
            moves(round) * round.board.len().pow(4) > 5_000_000
        })],
    },
    Fault {
        name: "silent-out-of-bounds",
        mistake: text(
            "Memory outside an array is used, and the answer is right only by luck.",
            "배열 범위 밖의 메모리에 접근하는데 운 좋게 답이 맞고 있습니다.",
        ),
        cure: text(
            "Check the row and the column before you use them as indices.",
            "행과 열을 인덱스로 쓰기 전에 범위를 먼저 검사하세요.",
        ),
        forms: &[Signed(Sign::OutOfBounds, |round: &Round| round.played.is_some())],
    },
];

fn block_reaches_floor(round: &Round) -> bool {
    let boards = round.played.iter().flat_map(|played| [&played.fallen, &played.settled]);
    boards.filter_map(|board| board.last()).flatten().any(|&cell| cell > BLACK)
}

fn group_has_touching_rainbows(round: &Round) -> bool {
    let mut rainbows = round.candidates.iter().flat_map(|candidate| &candidate.group.rainbows);
    rainbows.any(|&cell| touches_rainbow(&round.board, cell))
}
