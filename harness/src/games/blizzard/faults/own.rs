//! The faults whose numbers or words depend on the rules.

use super::super::parameters::{CloseUp, Strike};
use super::super::play::Play;
use super::super::play::Swap::{self as Step, Directions, StrikePoints};
use crate::game::Fault;
use crate::game::Form::Swap;
use crate::lang::text;

pub const BLIZZARD: &[Fault<Play>] = &[
    Fault {
        name: "directions-mixed-up",
        mistake: text(
            "The direction numbers are mapped to the wrong directions.",
            "방향 번호가 실제 방향과 다르게 대응되어 있습니다.",
        ),
        cure: text(
            "Give the spells their own table: 1 up, 2 down, 3 left, 4 right.",
            "마법의 방향 배열을 따로 두세요: 1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽입니다.",
        ),
        forms: &[
            Swap(Directions([3, 2, 4, 1])),
            Swap(Directions([2, 1, 3, 4])),
            Swap(Directions([1, 2, 4, 3])),
            Swap(Directions([3, 4, 1, 2])),
            Swap(Directions([1, 4, 2, 3])),
        ],
    },
    Fault {
        name: "strike-table-too-short",
        mistake: text(
            "The longest strikes stop early.",
            "거리가 아주 먼 얼음 파편이 중간에 멈춥니다.",
        ),
        cure: text(
            "Make the table of strike cells reach distance 24.",
            "파괴할 칸을 담은 표가 거리 24까지 닿게 하세요.",
        ),
        forms: &[Swap(Step::Strike(Strike { longest: 23, ..Strike::RIGHT }))],
    },
    Fault {
        name: "line-table-too-short",
        mistake: text(
            "The outer cells of the largest boards are never read.",
            "격자가 아주 크면 바깥쪽 칸을 읽지 못합니다.",
        ),
        cure: text(
            "Make room for all 2400 cells of a 49×49 board.",
            "49×49 격자의 2400칸이 모두 들어가게 배열을 잡으세요.",
        ),
        forms: &[
            Swap(Step::CloseUp(CloseUp { room: 2000, ..CloseUp::RIGHT })),
            Swap(Step::CloseUp(CloseUp { room: 48 * 48, ..CloseUp::RIGHT })),
        ],
    },
    Fault {
        name: "strike-scores",
        mistake: text(
            "The marbles that a strike destroys are scored.",
            "얼음 파편이 파괴한 구슬도 점수에 넣습니다.",
        ),
        cure: text("Score only the marbles that explode.", "폭발한 구슬만 점수에 넣으세요."),
        forms: &[Swap(StrikePoints(|sum, _| sum))],
    },
];

pub const MAZE: &[Fault<Play>] = &[
    Fault {
        cure: text(
            "Give the strikes their own table: 0 right, 1 down, 2 left, 3 up.",
            "공격의 방향 배열을 따로 두세요: 0은 오른쪽, 1은 아래, 2는 왼쪽, 3은 위입니다.",
        ),
        forms: &[
            Swap(Directions([1, 2, 4, 3])),
            Swap(Directions([2, 1, 3, 4])),
            Swap(Directions([3, 4, 1, 2])),
            Swap(Directions([4, 2, 3, 1])),
        ],
        ..BLIZZARD[0]
    },
    Fault {
        name: "strike-not-scored",
        mistake: text(
            "The marbles that a strike destroys score nothing.",
            "공격으로 파괴한 구슬을 점수에 넣지 않습니다.",
        ),
        cure: text(
            "Add each marble's number before you clear its cell.",
            "칸을 비우기 전에 구슬의 번호를 점수에 더하세요.",
        ),
        forms: &[Swap(StrikePoints(|_, _| 0))],
    },
    Fault {
        name: "strike-scores-count",
        mistake: text(
            "Each marble that a strike destroys scores 1.",
            "공격으로 파괴한 구슬을 번호와 상관없이 1점으로 셉니다.",
        ),
        cure: text("Add the marble's number.", "구슬의 번호를 더하세요."),
        forms: &[Swap(StrikePoints(|_, count| count as u64))],
    },
];
