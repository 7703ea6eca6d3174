//! Faults in explosions and their score.

use super::super::parameters::{Clear, Scan, Skip, Wave, Which};
use super::super::play::Play;
use super::super::play::Swap::{self as Step, Points, Tally, WaveLimit};
use crate::game::Fault;
use crate::game::Form::{Swap, Swaps};
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "last-run-never-explodes",
        mistake: text(
            "A run is tested only when another marble follows it, so the last run never explodes.",
            "다른 구슬이 나올 때만 연속한 개수를 확인해서, 맨 끝의 구슬들은 폭발하지 않습니다.",
        ),
        cure: text(
            "Test the open run once more after the scan ends.",
            "반복문이 끝난 뒤 남아 있는 구슬들도 한 번 더 확인하세요.",
        ),
        forms: &[Swap(Step::Scan(Scan::needing(usize::MAX, Which::Last)))],
    },
    Fault {
        name: "first-run-never-explodes",
        mistake: text(
            "The run next to the shark never explodes.",
            "상어 바로 옆에서 시작하는 구슬들은 폭발하지 않습니다.",
        ),
        cure: text(
            "Test the run that starts in the first cell like any other.",
            "1번 칸에서 시작하는 구슬들도 똑같이 확인하세요.",
        ),
        forms: &[Swap(Step::Scan(Scan::needing(usize::MAX, Which::First)))],
    },
    Fault {
        name: "last-marble-not-scanned",
        mistake: text(
            "The scan for runs stops before the last marble.",
            "폭발을 확인할 때 마지막 구슬을 세지 않습니다.",
        ),
        cure: text(
            "Scan up to and including the last marble.",
            "마지막 구슬까지 포함해서 확인하세요.",
        ),
        forms: &[Swap(Step::Scan(Scan { unseen: [0, 1], ..Scan::RIGHT }))],
    },
    Fault {
        name: "first-marble-not-scanned",
        mistake: text(
            "The scan for runs does not count the first marble.",
            "폭발을 확인할 때 첫 구슬을 세지 않습니다.",
        ),
        cure: text(
            "Start the first run at the first marble, with a count of 1.",
            "첫 구슬부터 개수 1로 세기 시작하세요.",
        ),
        forms: &[Swap(Step::Scan(Scan { unseen: [1, 0], ..Scan::RIGHT }))],
    },
    Fault {
        name: "one-run-at-a-time",
        mistake: text(
            "The innermost run explodes and the line closes before the next is tested, as with a stack.",
            "스택처럼 안쪽 구슬들을 먼저 터뜨리고 빈칸을 당긴 다음에 나머지를 확인합니다.",
        ),
        cure: text(
            "Find all runs of four or more first, remove them together, and only then close up.",
            "4개 이상 연속한 구슬을 모두 찾아 한꺼번에 터뜨린 뒤에 빈칸을 당기세요.",
        ),
        forms: &[Swap(Step::Wave(Wave::Innermost))],
    },
    Fault {
        name: "outermost-run-first",
        mistake: text(
            "The outermost run explodes and the line closes before the next is tested.",
            "바깥쪽 구슬들을 먼저 터뜨리고 빈칸을 당긴 다음에 나머지를 확인합니다.",
        ),
        cure: text(
            "Explode all the runs of a wave at the same moment.",
            "폭발할 구슬들은 모두 동시에 터뜨리세요.",
        ),
        forms: &[Swap(Step::Wave(Wave::Outermost))],
    },
    Fault {
        name: "marble-after-explosion-skipped",
        mistake: text(
            "The first marble after an exploded run is not counted in the next run.",
            "폭발한 구슬 바로 다음 구슬을 다음 그룹에 세지 않습니다.",
        ),
        cure: text(
            "After an explosion, start the next run at that marble, with a count of 1.",
            "폭발 뒤에는 바로 그 구슬부터 개수 1로 다시 세세요.",
        ),
        forms: &[Swap(Step::Scan(Scan { skip: Skip::Marbles(1), ..Scan::RIGHT }))],
    },
    Fault {
        name: "delete-while-scanning",
        mistake: text(
            "A run is removed in mid-scan and the old index is kept, so marbles are skipped.",
            "순회 도중에 구슬을 지우고 인덱스는 그대로 두어서 구슬을 건너뜁니다.",
        ),
        cure: text(
            "Copy the survivors to a new list instead of deleting in place.",
            "제자리에서 지우지 말고 남는 구슬을 새 리스트에 옮기세요.",
        ),
        forms: &[
            Swap(Step::Scan(Scan { skip: Skip::Length(0), ..Scan::RIGHT })),
            Swap(Step::Scan(Scan { skip: Skip::Length(1), ..Scan::RIGHT })),
        ],
    },
    Fault {
        name: "gap-left-open",
        mistake: text(
            "A gap stays where a run has exploded, and the marbles behind it are lost.",
            "폭발한 자리에 빈칸이 남아서 그 뒤의 구슬을 잃어버립니다.",
        ),
        cure: text(
            "Close up after every wave, by copying every marble to the next free cell.",
            "폭발할 때마다 모든 구슬을 가장 앞의 빈칸으로 차례대로 옮기세요.",
        ),
        forms: &[Swaps(&[
            Step::Wave(Wave::Innermost),
            Step::Clear(Clear { shift: [0, isize::MAX], ..Clear::RIGHT }),
        ])],
    },
    Fault {
        name: "explodes-at-three",
        mistake: text("Runs of three explode.", "구슬이 3개만 연속해도 폭발합니다."),
        cure: text("Explode runs of four or more only.", "4개 이상 연속할 때만 터뜨리세요."),
        forms: &[Swap(Step::Scan(Scan::needing(3, Which::All)))],
    },
    Fault {
        name: "explodes-at-five",
        mistake: text(
            "Runs of exactly four do not explode.",
            "구슬이 정확히 4개 연속하면 폭발하지 않습니다.",
        ),
        cure: text(
            "Count the first marble of a run too, and compare with >= 4.",
            "첫 구슬도 개수에 넣고 >= 4로 비교하세요.",
        ),
        forms: &[Swap(Step::Scan(Scan::needing(5, Which::All)))],
    },
    Fault {
        name: "only-four-explode",
        mistake: text(
            "Only four marbles of a longer run explode.",
            "구슬이 5개 이상 연속해도 4개만 폭발합니다.",
        ),
        cure: text(
            "Find the end of the run before you remove it.",
            "연속한 구슬의 끝을 찾은 다음에 터뜨리세요.",
        ),
        forms: &[Swap(Step::Scan(Scan { most: 4, ..Scan::RIGHT }))],
    },
    Fault {
        name: "run-leaves-one",
        mistake: text(
            "An exploding run scores in full, but one of its marbles stays.",
            "폭발한 구슬의 점수는 모두 더하지만 구슬 하나가 지워지지 않고 남습니다.",
        ),
        cure: text(
            "Clear the run from its first marble to its last, both included.",
            "연속한 구슬의 처음부터 끝까지 양 끝을 포함해서 지우세요.",
        ),
        forms: &[Swap(Step::Clear(Clear { shift: [1, 0], ..Clear::RIGHT }))],
    },
    Fault {
        name: "last-run-leaves-one",
        mistake: text(
            "When the last run of the line explodes, it scores in full, but one of its marbles stays.",
            "맨 끝의 구슬들이 폭발할 때 점수는 모두 더하지만 구슬 하나가 남습니다.",
        ),
        cure: text(
            "Clear the last run over the same range as the others: its end lies one further.",
            "마지막 그룹도 다른 그룹과 같은 범위로 지우세요. 끝 위치가 한 칸 다릅니다.",
        ),
        forms: &[Swap(Step::Clear(Clear { which: Which::Last, shift: [1, 0], ..Clear::RIGHT }))],
    },
    Fault {
        name: "one-wave-only",
        mistake: text(
            "Only the first wave of a chain explodes.",
            "연쇄 폭발 중 첫 번째 폭발만 일어납니다.",
        ),
        cure: text(
            "Close up and test again until nothing explodes.",
            "더 이상 폭발하지 않을 때까지 이동과 폭발을 반복하세요.",
        ),
        forms: &[Swap(WaveLimit(1))],
    },
    Fault {
        name: "wave-limit",
        mistake: text(
            "A chain is cut off after a fixed number of waves.",
            "연쇄 폭발을 정해진 횟수까지만 반복합니다.",
        ),
        cure: text(
            "Loop until nothing explodes: a chain can have far more than 100 waves.",
            "폭발이 없을 때까지 반복하세요. 연쇄 폭발은 100번을 훨씬 넘길 수 있습니다.",
        ),
        forms: &[
            Swap(WaveLimit(100)),
            Swap(WaveLimit(2)),
            Swap(WaveLimit(10)),
            Swap(WaveLimit(50)),
            Swap(WaveLimit(500)),
        ],
    },
    Fault {
        name: "score-ignores-colour",
        mistake: text(
            "Every exploded marble scores 1.",
            "폭발한 구슬을 번호와 상관없이 1점으로 셉니다.",
        ),
        cure: text(
            "Multiply the length of a run by its colour.",
            "폭발한 개수에 구슬 번호를 곱하세요.",
        ),
        forms: &[Swap(Points(|run| run.len() as u64))],
    },
    Fault {
        name: "score-ignores-length",
        mistake: text(
            "A run scores the same whatever its length.",
            "폭발한 구슬의 개수가 점수에 반영되지 않습니다.",
        ),
        cure: text(
            "Add the colour once for every marble that explodes.",
            "폭발한 구슬마다 번호를 한 번씩 더하세요.",
        ),
        forms: &[Swap(Points(|run| 4 * run[0] as u64)), Swap(Points(|run| run[0] as u64))],
    },
    Fault {
        name: "score-one-marble-short",
        mistake: text(
            "One marble of each run is not scored.",
            "폭발할 때마다 구슬 하나가 점수에서 빠집니다.",
        ),
        cure: text(
            "Score the number of marbles, not the number of equal pairs.",
            "이웃한 쌍의 수가 아니라 구슬의 수로 점수를 계산하세요.",
        ),
        forms: &[Swap(Points(|run| run[0] as u64 * (run.len() as u64 - 1)))],
    },
    Fault {
        name: "score-reset",
        mistake: text(
            "The score is zeroed for each spell.",
            "마법을 시전할 때마다 점수를 0으로 되돌립니다.",
        ),
        cure: text(
            "Set the score to zero once, before the first spell.",
            "점수는 첫 마법 전에 한 번만 초기화하세요.",
        ),
        forms: &[Swap(Tally(|_, round| round.points()))],
    },
    Fault {
        name: "empty-line-prints-zero",
        mistake: text(
            "When no marble is left, the program prints 0 and not the score.",
            "구슬이 모두 사라지면 그때까지의 점수 대신 0을 출력합니다.",
        ),
        cure: text(
            "When you stop early, print the score so far.",
            "일찍 끝낼 때도 그때까지의 점수를 출력하세요.",
        ),
        forms: &[Swap(Tally(
            |score, round| if round.exploded.is_empty() { 0 } else { score + round.points() },
        ))],
    },
    Fault {
        name: "only-last-wave-scores",
        mistake: text(
            "Each wave overwrites the points of the wave before it.",
            "연쇄 폭발에서 앞선 폭발의 점수를 덮어씁니다.",
        ),
        cure: text("Add the points of every wave.", "폭발할 때마다 점수를 누적하세요."),
        forms: &[Swap(Tally(|score, round| {
            let last = round.waves.last().into_iter().flatten().map(|blast| blast.points);
            score + round.strike_points + last.sum::<u64>()
        }))],
    },
];
