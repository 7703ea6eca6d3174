//! The frames of a move. Their cells are the board in reading order.

use std::cmp::Reverse;

use shark_reference::Board;
use shark_reference::school::{BLACK, EMPTY, RAINBOW, Rules};

use super::events::decided_by;
use super::play::{Candidate, Round};
use crate::game::{Drawing, Frame, Frames, Group, Layout, Phase, State, counted};
use crate::lang::{Lang, Text, text, tr};

pub const DRAWING: Drawing<Round> = Drawing { layout, frames };

pub const BLOCK: Text = text("block", "블록");
pub const RAINBOW_BLOCK: Text = text("rainbow", "무지개 블록");
const SYMBOLS: &[(i32, char, Text)] =
    &[(BLACK, '#', text("black", "검은색 블록")), (RAINBOW, 'R', RAINBOW_BLOCK)];

/// Why a group wins, by the place in its rank that decides.
fn reason(lang: Lang, winner: &Candidate, place: usize) -> String {
    let [many, large] = match winner.rules {
        Rules::School => [text("most", "많습니다"), text("largest", "큽니다")],
        Rules::Bomb => [text("fewest", "적습니다"), text("smallest", "작습니다")],
    }
    .map(|word| word.get(lang));
    match place {
        0 => tr!(lang, "It is the largest.", "크기가 가장 큽니다."),
        1 => tr!(
            lang,
            "Size ties, and it has the {many} rainbows.",
            "크기가 같은 그룹 중 무지개 블록이 가장 {many}."
        ),
        2 => tr!(
            lang,
            "Size and rainbows tie, and its anchor has the largest row.",
            "크기와 무지개 블록 수가 같은 그룹 중 기준 블록의 행이 가장 큽니다."
        ),
        _ => tr!(
            lang,
            "Size, rainbows and row tie, and its anchor has the {large} column.",
            "크기, 무지개 블록 수, 행이 같은 그룹 중 기준 블록의 열이 가장 {large}."
        ),
    }
}

fn layout(size: usize) -> Layout {
    let places = (0..size * size).map(Some).collect();
    Layout { size, places, spiral: false, empty: EMPTY, symbols: SYMBOLS, words: &[] }
}

fn frames(lang: Lang, layout: &Layout, round: Round, score: u64, _: State) -> Frames<'static> {
    let frame = |phase, board: &Board, score, sentence| {
        Frame::new(round.number, phase, &layout.cells(board), score, sentence)
    };
    let Some(played) = &round.played else {
        let end = frame(Phase::End, &round.board, score, end(lang, &round));
        return Box::new([end].into_iter());
    };
    let mut ranked: Vec<&Candidate> = round.candidates.iter().collect();
    let winner = ranked.remove(played.winner);
    ranked.sort_by_key(|candidate| Reverse(candidate.rank()));
    let choice = choose(lang, &round, winner, ranked.first().copied());
    ranked.insert(0, winner);
    let groups = ranked.iter().map(|candidate| group(&round.board, candidate)).collect();

    let removal = remove(lang, &round, &played.removed, score, played.points);
    let turn = if played.turned == played.fallen {
        tr!(lang, "The board looks the same after the turn.", "회전한 뒤에도 격자가 그대로입니다.")
    } else {
        // Under a fault it may have been mirrored, or turned the other way.
        let mut turned = played.fallen.clone();
        shark_reference::school::turn(&mut turned);
        if turned == played.turned {
            tr!(
                lang,
                "The board turns 90° counter-clockwise.",
                "격자가 반시계 방향으로 90도 회전합니다."
            )
        } else {
            tr!(
                lang,
                "The board moves, but not by 90° counter-clockwise.",
                "격자가 반시계 방향 90도 회전과 다르게 바뀝니다."
            )
        }
    };
    let fall = |phase, old, new| frame(phase, new, round.score, gravity(lang, old, new));
    let frames = [
        Frame { groups, ..frame(Phase::Choose, &round.board, score, choice) },
        frame(Phase::Remove, &played.removed, round.score, removal),
        fall(Phase::FirstGravity, &played.removed, &played.fallen),
        frame(Phase::Turn, &played.turned, round.score, turn),
        fall(Phase::SecondGravity, &played.turned, &played.settled),
    ];
    Box::new(frames.into_iter())
}

pub fn group(board: &Board, Candidate { group, anchor, .. }: &Candidate) -> Group {
    let index = |&(row, column): &(usize, usize)| row * board.len() + column;
    let mut cells: Vec<usize> = group.coloured.iter().chain(&group.rainbows).map(index).collect();
    cells.sort_unstable();
    let colour = group.coloured.first().map_or(RAINBOW, |&(row, column)| board[row][column]);
    Group { colour, rainbows: group.rainbows.len(), anchor: index(anchor), cells }
}

fn choose(lang: Lang, round: &Round, winner: &Candidate, rival: Option<&Candidate>) -> String {
    let at = |Candidate { anchor: (row, column), .. }: &Candidate| {
        format!("({},{})", row + 1, column + 1)
    };
    let reason = match (rival, decided_by(round)) {
        (None, _) => tr!(lang, "It is the only group.", "블록 그룹이 이것뿐입니다."),
        (Some(rival), _) if rival.rank() > winner.rank() => {
            let anchor = at(rival);
            tr!(
                lang,
                "The group at {anchor} ranks higher, but is passed over.",
                "우선순위가 더 높은 {anchor}의 그룹을 놓칩니다."
            )
        }
        (Some(rival), Some(place)) if rival.rank() < winner.rank() => reason(lang, winner, place),
        _ => tr!(lang, "Another group ties with it.", "우선순위가 똑같은 그룹이 또 있습니다."),
    };
    let (anchor, blocks) = (at(winner), counted(lang, winner.group.size(), BLOCK));
    let rainbows = counted(lang, winner.group.rainbows.len(), RAINBOW_BLOCK);
    tr!(
        lang,
        "The group anchored at {anchor} wins: {blocks}, {rainbows}. {reason}",
        "기준 블록이 {anchor}인 그룹({blocks}, {rainbows})을 고릅니다. {reason}"
    )
}

fn remove(lang: Lang, round: &Round, removed: &Board, score: u64, points: u64) -> String {
    let pairs = round.board.iter().flatten().zip(removed.iter().flatten());
    let blocks = counted(lang, pairs.filter(|(old, new)| old != new).count(), BLOCK);
    let mut sentence =
        tr!(lang, "Removing {blocks} scores +{points}.", "{blocks}를 제거합니다: +{points}점.");
    let (earned, kept) = (score + points, round.score);
    if earned != kept {
        sentence += &tr!(
            lang,
            " The score becomes {kept}, not {earned}.",
            " 그런데 점수가 {earned}점이 아니라 {kept}점이 됩니다."
        );
    }
    sentence
}

fn gravity(lang: Lang, old: &Board, new: &Board) -> String {
    let falls = |&column: &usize| old.iter().zip(new).any(|(old, new)| old[column] != new[column]);
    match (0..old.len()).filter(falls).count() {
        0 => tr!(lang, "No block falls.", "떨어지는 블록이 없습니다."),
        count => {
            let columns = counted(lang, count, text("column", "열"));
            tr!(lang, "Blocks fall in {columns}.", "열 {count}개에서 블록이 떨어집니다.")
        }
    }
}

fn end(lang: Lang, Round { candidates, score, .. }: &Round) -> String {
    if candidates.is_empty() {
        return tr!(
            lang,
            "No group is found, so the game is over. The answer is {score}.",
            "블록 그룹을 찾지 못해 오토 플레이가 끝납니다. 답은 {score}입니다."
        );
    }
    let groups = counted(lang, candidates.len(), text("group", "블록 그룹"));
    tr!(
        lang,
        "The game stops with {groups} left. The answer is {score}.",
        "{groups}가 남았는데 오토 플레이를 멈춥니다. 답은 {score}입니다."
    )
}
