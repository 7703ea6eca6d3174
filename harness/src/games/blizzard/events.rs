//! The edge cases and the maxima of a game of Blizzard.

use shark_core::blizzard::JUDGE_MAX_SPELLS;
use shark_reference::blizzard::Run;

use super::generate::deepest_chain;
use super::largest;
use super::play::{Blast, Round, count_marbles};
use crate::game::{Event, Peak};
use crate::lang::text;

pub const EVENTS: &[Event<Round>] = &[
    Event {
        name: "empty-at-start",
        about: text("the first board has no marble", "처음부터 구슬이 하나도 없음"),
        test: |round| round.number == 1 && round.marbles_before == 0,
    },
    Event {
        name: "emptied-by-strike",
        about: text("a strike destroys the last marble", "얼음 파편이 마지막 구슬을 파괴함"),
        test: |round| round.marbles_before > 0 && round.closed.is_empty(),
    },
    Event {
        name: "emptied-by-chain",
        about: text("explosions leave no marble", "폭발로 구슬이 모두 사라짐"),
        test: emptied_by_chain,
    },
    Event {
        name: "line-empty",
        about: text("no marble is left to regroup", "변화시킬 구슬이 하나도 없음"),
        test: line_empty,
    },
    Event {
        name: "spell-on-empty-line",
        about: text("a later spell meets an empty board", "빈 격자에 다시 마법을 시전함"),
        test: |round| round.number > 1 && round.marbles_before == 0,
    },
    Event {
        name: "one-marble",
        about: text("one marble is left to regroup", "변화시킬 구슬이 하나뿐임"),
        test: one_marble,
    },
    Event {
        name: "two-marbles",
        about: text("two marbles are left to regroup", "변화시킬 구슬이 두 개뿐임"),
        test: |round| round.exploded.len() == 2,
    },
    Event {
        name: "full-board",
        about: text("a spell meets a full board", "가득 찬 격자에 마법을 시전함"),
        test: full_board,
    },
    Event {
        name: "one-cell-free",
        about: text("a strike leaves one cell free", "얼음 파편 뒤에 빈칸이 하나뿐임"),
        test: |round| round.closed.len() + 1 == round.capacity(),
    },
    Event {
        name: "two-cells-free",
        about: text("a strike leaves two cells free", "얼음 파편 뒤에 빈칸이 두 개뿐임"),
        test: |round| round.closed.len() + 2 == round.capacity(),
    },
    Event {
        name: "strike-past-line",
        about: text("a strike reaches an empty cell", "얼음 파편이 빈 칸에 떨어짐"),
        test: strike_past_line,
    },
    Event {
        name: "strike-to-edge",
        about: text(
            "a strike destroys a marble on the edge",
            "얼음 파편이 가장자리의 구슬을 파괴함",
        ),
        test: |round| destroyed(round) == round.size() / 2,
    },
    Event {
        name: "longest-strike",
        about: text(
            "the longest possible strike hits a marble in every cell",
            "가장 긴 얼음 파편이 모든 칸에서 구슬을 파괴함",
        ),
        test: |round| destroyed(round) == largest(round.rules) / 2,
    },
    Event {
        name: "explosion",
        about: text("a run explodes", "구슬이 폭발함"),
        test: |round| !round.waves.is_empty(),
    },
    Event {
        name: "first-run-explodes",
        about: text("the run next to the shark explodes", "상어 바로 옆의 구슬이 폭발함"),
        test: |round| round.waves.iter().any(|wave| wave[0].run.start == 0),
    },
    Event {
        name: "last-run-explodes",
        about: text("the last run of the line explodes", "맨 끝의 구슬이 폭발함"),
        test: last_run_explodes,
    },
    Event {
        name: "runs-explode-together",
        about: text("several runs explode in one wave", "여러 곳의 구슬이 동시에 폭발함"),
        test: |round| widest_wave(round) > 1,
    },
    Event {
        name: "neighbours-explode",
        about: text("two touching runs explode in one wave", "맞닿은 두 그룹이 동시에 폭발함"),
        test: |round| {
            let mut pairs = round.waves.iter().flat_map(|wave| wave.windows(2));
            pairs.any(|pair| pair[0].run.end == pair[1].run.start)
        },
    },
    Event {
        name: "long-run-explodes",
        about: text(
            "more than four marbles explode as one run",
            "연속한 구슬 다섯 개 이상이 폭발함",
        ),
        test: |round| longest_blast(round) > 4,
    },
    Event {
        name: "chain",
        about: text("one explosion sets off another", "폭발이 또 다른 폭발을 일으킴"),
        test: |round| round.waves.len() > 1,
    },
    Event {
        name: "cascades-met",
        about: text("two cascades meet", "두 연쇄 폭발이 서로 만남"),
        test: |round| round.waves.windows(2).any(|pair| cascades_meet(&pair[0], &pair[1])),
    },
    Event {
        name: "joined-across-neighbours",
        about: text(
            "marbles join across two touching runs that explode together",
            "맞닿은 두 그룹이 함께 폭발한 뒤 그 양쪽의 구슬이 이어져 폭발함",
        ),
        test: |round| round.waves.windows(2).any(|pair| joined_across(&pair[0], &pair[1], 2)),
    },
    Event {
        name: "joined-across-three",
        about: text(
            "marbles join across three touching runs that explode together",
            "맞닿은 세 그룹이 함께 폭발한 뒤 그 양쪽의 구슬이 이어져 폭발함",
        ),
        test: |round| round.waves.windows(2).any(|pair| joined_across(&pair[0], &pair[1], 3)),
    },
    Event {
        name: "last-cell-explodes",
        about: text(
            "the last marble of the largest board explodes in a later spell",
            "두 번째 이후의 마법에서 가장 큰 격자의 마지막 구슬이 폭발함",
        ),
        test: |round| {
            round.number > 1
                && largest_board(round)
                && full_board(round)
                && last_run_explodes(round)
        },
    },
    Event {
        name: "deepest-chain",
        about: text(
            "a chain is as deep as the largest board allows",
            "연쇄 폭발이 가능한 최대 횟수만큼 이어짐",
        ),
        test: |round| {
            let (waves, size) = (round.waves.len(), largest(round.rules));
            waves > size && waves >= deepest_chain(size).1
        },
    },
    Event {
        name: "line-shrinks",
        about: text("regrouping makes the line shorter", "구슬이 변화하면서 개수가 줄어듦"),
        test: |round| round.regrouped.len() < round.exploded.len(),
    },
    Event {
        name: "just-under-capacity",
        about: text("regrouping leaves two cells free", "구슬이 변화한 뒤 두 칸이 남음"),
        test: |round| round.regrouped.len() + 2 == round.capacity(),
    },
    Event {
        name: "exact-capacity",
        about: text("regrouping fills the board exactly", "변화한 구슬이 격자를 정확히 채움"),
        test: |round| round.regrouped.len() == round.capacity(),
    },
    Event {
        name: "just-over-capacity",
        about: text("regrouping loses two marbles", "변화한 구슬 중 두 개가 넘침"),
        test: |round| round.regrouped.len() == round.capacity() + 2,
    },
    Event {
        name: "overflow",
        about: text("regrouping makes more marbles than fit", "변화한 구슬이 격자보다 많음"),
        test: overflow,
    },
    Event {
        name: "most-groups",
        about: text(
            "the largest board holds the most groups possible",
            "가장 큰 격자에 그룹이 최대로 많음",
        ),
        test: |round| round.regrouped.len() / 2 == largest(round.rules).pow(2) - 2,
    },
    Event {
        name: "largest-board",
        about: text("N is the largest", "N이 최댓값임"),
        test: largest_board,
    },
    Event {
        name: "last-possible-spell-scores",
        about: text("the hundredth spell scores", "100번째 마법에서 점수가 남"),
        test: |round| round.number == JUDGE_MAX_SPELLS && round.points() > 0,
    },
];

pub const PEAKS: &[Peak<Round>] = &[
    Peak { name: "waves in a spell", measure: |round| round.waves.len() },
    Peak { name: "runs in a wave", measure: widest_wave },
    Peak { name: "marbles in a blast", measure: longest_blast },
    Peak { name: "groups", measure: |round| round.regrouped.len() / 2 },
    Peak { name: "score", measure: |round| round.score as usize },
];

pub fn line_empty(round: &Round) -> bool {
    round.exploded.is_empty()
}

pub fn emptied_by_chain(round: &Round) -> bool {
    !round.closed.is_empty() && round.exploded.is_empty()
}

pub fn one_marble(round: &Round) -> bool {
    round.exploded.len() == 1
}

pub fn full_board(round: &Round) -> bool {
    round.marbles_before == round.capacity()
}

pub fn overflow(round: &Round) -> bool {
    round.regrouped.len() > round.capacity()
}

pub fn largest_board(round: &Round) -> bool {
    round.size() == largest(round.rules)
}

pub fn strike_past_line(round: &Round) -> bool {
    destroyed(round) < round.spell.1
}

pub fn last_run_explodes(round: &Round) -> bool {
    let mut length = round.closed.len();
    round.waves.iter().flat_map(|wave| wave.iter().rev()).any(|blast| {
        let last = blast.run.end == length;
        length -= blast.run.len();
        last
    })
}

fn destroyed(round: &Round) -> usize {
    round.marbles_before - count_marbles(&round.struck)
}

fn widest_wave(round: &Round) -> usize {
    round.waves.iter().map(Vec::len).max().unwrap_or(0)
}

fn longest_blast(round: &Round) -> usize {
    round.waves.iter().flatten().map(|blast| blast.run.len()).max().unwrap_or(0)
}

/// Where each blast of a wave leaves its seam, in the line after the wave.
fn seams(wave: &[Blast]) -> Vec<usize> {
    let mut removed = 0;
    let seam = |blast: &Blast| {
        removed += blast.run.len();
        blast.run.end - removed
    };
    wave.iter().map(seam).collect()
}

/// Whether one run of `wave` touches two of the seams that the wave before it left.
fn cascades_meet(before: &[Blast], wave: &[Blast]) -> bool {
    let touches =
        |run: &Run, pair: &[usize]| run.start <= pair[0] && pair[0] < pair[1] && pair[1] <= run.end;
    seams(before).windows(2).any(|pair| wave.iter().any(|blast| touches(&blast.run, pair)))
}

/// Whether a run of `wave` lies across a seam that `count` touching runs left.
fn joined_across(before: &[Blast], wave: &[Blast], count: usize) -> bool {
    let spans = |run: &Run, seam| run.start < seam && seam < run.end;
    let seams = seams(before);
    let mut shared = seams.chunk_by(usize::eq).filter(|same| same.len() >= count);
    shared.any(|same| wave.iter().any(|blast| spans(&blast.run, same[0])))
}
