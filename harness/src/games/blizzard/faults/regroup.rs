//! Faults in regrouping and in putting the line back on the board.

use super::super::parameters::{Capacity, LayOut, Old, Regroup, Which};
use super::super::play::{Play, Swap as Step};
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
        forms: &[Swap(Step::Regroup(Regroup {
            which: Which::Last,
            lost_up_to: usize::MAX,
            ..Regroup::RIGHT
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
            Swap(Step::Regroup(Regroup { unseen: [0, 1], ..Regroup::RIGHT })),
            Swap(Step::Regroup(Regroup { which: Which::Last, lost_up_to: 1, ..Regroup::RIGHT })),
        ],
    },
    Fault {
        name: "first-group-dropped",
        mistake: text(
            "The first group is lost in regrouping.",
            "구슬이 변화할 때 첫 그룹이 사라집니다.",
        ),
        cure: text("Start the first group at the first marble.", "첫 구슬부터 그룹을 만드세요."),
        forms: &[Swap(Step::Regroup(Regroup {
            which: Which::First,
            lost_up_to: usize::MAX,
            ..Regroup::RIGHT
        }))],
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
        forms: &[Swap(Step::Regroup(Regroup { vanishes_up_to: 1, ..Regroup::RIGHT }))],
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
        forms: &[Swap(Step::Regroup(Regroup { if_empty: &[1], ..Regroup::RIGHT }))],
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
        forms: &[Swap(Step::Regroup(Regroup { after: &[1], ..Regroup::RIGHT }))],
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
        forms: &[Swap(Step::Regroup(Regroup { before: &[1, 0], ..Regroup::RIGHT }))],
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
        forms: &[Swap(Step::Regroup(Regroup { colour_first: true, ..Regroup::RIGHT }))],
    },
    Fault {
        name: "no-regroup",
        mistake: text(
            "The game goes on with a line that has not been regrouped.",
            "변화하지 않은 구슬로 게임을 계속합니다.",
        ),
        cure: text(
            "Regroup after every spell, and assign the result to the line that the next one uses.",
            "마법마다 구슬을 변화시키고, 그 결과를 다음 마법이 쓰는 배열에 대입하세요.",
        ),
        forms: &[Swap(Step::Regroup(Regroup { is_discarded: true, ..Regroup::RIGHT }))],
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
        forms: &[
            Swap(Step::Capacity(Capacity::off_by(2))),
            Swap(Step::Capacity(Capacity::off_by(1))),
        ],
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
            Swap(Step::Capacity(Capacity::off_by(-1))),
            Swap(Step::Capacity(Capacity::off_by(-2))),
            Swap(Step::Capacity(Capacity { extra: -1, only_if_too_long: true })),
            Swap(Step::Capacity(Capacity { extra: -2, only_if_too_long: true })),
        ],
    },
    Fault {
        name: "no-capacity",
        mistake: text(
            "Marbles that do not fit on the board stay in the line.",
            "칸에 들어가지 못한 구슬이 사라지지 않고 남습니다.",
        ),
        cure: text("Cut the regrouped line to N²-1 marbles.", "변화한 구슬을 N²-1개로 자르세요."),
        forms: &[Swap(Step::Capacity(Capacity::off_by(isize::MAX)))],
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
        forms: &[Swap(Step::LayOut(LayOut { drops_long_line: true, ..LayOut::RIGHT }))],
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
            Swap(Step::LayOut(LayOut::over(Old::Exploded))),
            Swap(Step::LayOut(LayOut::over(Old::Overwritten))),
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
        forms: &[Swap(Step::LayOut(LayOut::over(Old::Board)))],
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
        forms: &[Swap(Step::LayOut(LayOut { skips_empty_line: true, ..LayOut::RIGHT }))],
    },
];
