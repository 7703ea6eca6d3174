//! Faults that crash or hang, each tied to the event that sets it off.

use super::super::events::{
    emptied_by_chain, full_board, largest_board, last_run_explodes, line_empty, one_marble,
    overflow, strike_past_line,
};
use super::super::play::{Play, Round};
use crate::game::Form::{self, Signed, Trap};
use crate::game::Halt::{self, Crash, Hang};
use crate::game::{Fault, Sign};
use crate::lang::text;

/// A program may first touch the line before the strike, after it, or after a wave.
const fn on_empty_line(halt: Halt) -> [Form<Play>; 4] {
    [
        Trap(halt, line_empty),
        Trap(halt, |round: &Round| round.closed.is_empty()),
        Trap(halt, |round: &Round| round.marbles_before == 0),
        Trap(halt, emptied_by_chain),
    ]
}

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "empty-line-crash",
        mistake: text(
            "The program crashes when no marble is left, as when the first or last one is used.",
            "구슬이 하나도 없으면 런타임 에러가 납니다. 첫 구슬이나 마지막 구슬에 접근하는 경우가 흔합니다.",
        ),
        cure: text(
            "Check for an empty line before exploding and before regrouping.",
            "폭발과 변화를 시작하기 전에 구슬이 남아 있는지 확인하세요.",
        ),
        forms: &on_empty_line(Crash),
    },
    Fault {
        name: "empty-line-hang",
        mistake: text(
            "A loop waits for a marble of an empty line, and never ends.",
            "구슬이 하나도 없으면 반복문이 끝나지 않습니다.",
        ),
        cure: text(
            "Leave the loop when no marble is left.",
            "구슬이 없으면 반복문을 빠져나오세요.",
        ),
        forms: &on_empty_line(Hang),
    },
    Fault {
        name: "empty-cells-explode",
        mistake: text(
            "The program never ends once four cells are empty, as when they count as a run that explodes.",
            "빈칸이 네 개 이상이면 끝나지 않습니다. 빈칸을 폭발하는 그룹으로 세는 경우가 흔합니다.",
        ),
        cure: text(
            "Stop the scan for runs at the first empty cell.",
            "빈칸을 만나면 폭발 확인을 멈추세요.",
        ),
        forms: &[
            Trap(Hang, |round: &Round| round.exploded.len() + 4 <= round.capacity()),
            Trap(Hang, |round: &Round| round.exploded.len() + 5 <= round.capacity()),
        ],
    },
    Fault {
        name: "single-marble-crash",
        mistake: text(
            "The program crashes on a line of one marble, as when a loop over pairs of neighbours never runs.",
            "구슬이 하나뿐이면 런타임 에러가 납니다. 이웃한 두 구슬을 보는 반복문에 들어가지 않는 경우가 흔합니다.",
        ),
        cure: text(
            "Store the last group after the loop.",
            "마지막 그룹은 반복문이 끝난 뒤에 처리하세요.",
        ),
        forms: &[Trap(Crash, one_marble), Trap(Crash, |round: &Round| round.closed.len() == 1)],
    },
    Fault {
        name: "strike-past-line-crash",
        mistake: text(
            "A strike indexes the list of marbles past its end.",
            "얼음 파편이 구슬 리스트의 길이를 넘는 인덱스에 접근합니다.",
        ),
        cure: text(
            "Skip the cells of a strike that lie past the last marble.",
            "마지막 구슬보다 뒤에 있는 칸은 건너뛰세요.",
        ),
        forms: &[Trap(Crash, strike_past_line)],
    },
    Fault {
        name: "last-run-crash",
        mistake: text(
            "When the last run explodes, the marble after it is used.",
            "맨 끝의 구슬들이 폭발할 때 그다음 구슬에 접근합니다.",
        ),
        cure: text(
            "Check the index before you start the next run.",
            "다음 그룹을 시작하기 전에 인덱스를 확인하세요.",
        ),
        forms: &[Trap(Crash, last_run_explodes)],
    },
    Fault {
        name: "spiral-walk-overrun",
        mistake: text(
            "When the marbles fill the board, the walk along the spiral goes on past its last cell.",
            "구슬이 격자를 가득 채우면 나선을 따라가다 마지막 칸을 지나칩니다.",
        ),
        cure: text(
            "Stop after N²-1 cells, whatever marbles are left.",
            "구슬이 남아 있어도 N²-1칸에서 멈추세요.",
        ),
        forms: &[
            Trap(Crash, |round: &Round| round.regrouped.len() >= round.capacity()),
            Trap(Crash, overflow),
            Trap(Crash, full_board),
            Trap(Crash, |round: &Round| round.number == 1 && full_board(round)),
            Trap(Crash, |round: &Round| {
                full_board(round) || round.regrouped.len() >= round.capacity()
            }),
        ],
    },
    Fault {
        name: "spiral-walk-hang",
        mistake: text(
            "The program never ends when the outer ring has no marble, as when a walk along the spiral looks for one there.",
            "가장 바깥쪽 칸에 구슬이 없으면 끝나지 않습니다. 구슬을 찾느라 나선을 끝없이 도는 경우가 흔합니다.",
        ),
        cure: text(
            "End the walk by counting cells, not by what is in them.",
            "칸의 내용이 아니라 지나온 칸 수로 순회를 끝내세요.",
        ),
        forms: &[Trap(Hang, outer_ring_empty)],
    },
    Fault {
        name: "largest-board-crash",
        mistake: text(
            "The program crashes on the largest board alone, as when an array is too small.",
            "가장 큰 격자에서만 런타임 에러가 납니다. 배열이 작은 경우가 흔합니다.",
        ),
        cure: text(
            "Size the arrays for the largest N, and one more if you count from 1.",
            "가장 큰 N에 맞게, 1부터 센다면 하나 더 크게 배열을 잡으세요.",
        ),
        forms: &[Trap(Crash, largest_board)],
    },
    Fault {
        name: "too-slow",
        mistake: text(
            "The answers are right but too slow, as when marbles slide one cell at a time through a long chain.",
            "답은 맞지만 너무 느립니다. 연쇄 폭발마다 구슬을 한 칸씩 당기는 경우가 흔합니다.",
        ),
        cure: text(
            "Keep the marbles in one list, and close up in a single pass.",
            "구슬을 1차원 리스트에 담고 한 번 훑으면서 빈칸을 당기세요.",
        ),
        forms: &[Signed(Sign::Slow, |round: &Round| round.waves.len() >= 4 * round.size().max(25))],
    },
    Fault {
        name: "silent-out-of-bounds",
        mistake: text(
            "Memory outside an array is used, and the answer is right only by luck.",
            "배열 범위 밖의 메모리에 접근하는데 운 좋게 답이 맞고 있습니다.",
        ),
        cure: text(
            "Check the index first (`i < n && v[i] == x`), and leave room: regrouping can double the line.",
            "인덱스를 먼저 검사하고(`i < n && v[i] == x`) 배열을 넉넉히 잡으세요. 구슬은 변화하면 두 배까지 늘어납니다.",
        ),
        forms: &[Signed(Sign::OutOfBounds, |round: &Round| !round.closed.is_empty())],
    },
];

fn outer_ring_empty(round: &Round) -> bool {
    round.closed.len() < (round.size() - 2).pow(2)
}
