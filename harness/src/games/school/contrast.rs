//! A program's choice beside the right one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use shark_reference::school::{EMPTY, Group, RAINBOW, Rules, find_groups};
use shark_reference::{Board, Cell};

use super::draw::{self, BLOCK, RAINBOW_BLOCK};
use super::play::{Candidate, blocks, board_of, cells};
use crate::game::{Contrast, counted};
use crate::lang::{Lang, Text, holding, text, tr};

/// What may be said of a wrong choice, in words that others can share.
const SMALLER: Text = text(
    "it took a whole group, but not a largest one",
    "온전한 그룹이지만 가장 큰 그룹이 아닌 것을 고릅니다",
);
const BY_RAINBOWS: Text = text(
    "it took a largest group, but with the wrong count of rainbows",
    "가장 큰 그룹을 고르지만 무지개 블록 수가 맞지 않습니다",
);
const BY_ROW: Text = text(
    "it followed size and rainbows, but not the anchor's row",
    "크기와 무지개 블록 수는 따르지만 기준 블록의 행은 따르지 않습니다",
);
const BY_COLUMN: Text =
    text("it followed every tie-break but the anchor's column", "기준 블록의 열만 따르지 않습니다");
const BY_ANCHOR: Text = text(
    "it followed size and rainbows, but not the anchor",
    "크기와 무지개 블록 수는 따르지만 기준 블록은 따르지 않습니다",
);
const BY_A_TIE: Text = text(
    "it took a largest group, but broke the tie wrongly",
    "가장 큰 그룹을 고르지만 동점을 잘못 가립니다",
);
const WHOLE: Text = text(
    "it took a whole group, but not the winner",
    "온전한 그룹이지만 골라야 할 그룹이 아닌 것을 고릅니다",
);
const PART_OF_WINNER: Text =
    text("it removed only a part of the right group", "맞는 그룹의 일부만 제거합니다");
const MORE_THAN_WINNER: Text =
    text("it removed the right group, and more", "맞는 그룹에 더해 다른 칸도 제거합니다");
const NO_GROUP: Text =
    text("what it removed was no whole group", "제거한 것이 온전한 그룹이 아닙니다");
const NOTHING: Text = text(
    "it removed nothing, though a group was left",
    "그룹이 남아 있는데 아무것도 제거하지 않습니다",
);
const GOES_ON: Text = text("it went on with no group left", "남은 그룹이 없는데 게임을 계속합니다");
const TOO_FEW: Text = text(
    "it removed fewer blocks than the largest group has",
    "가장 큰 그룹보다 적은 수의 블록을 제거합니다",
);
const TOO_MANY: Text = text(
    "it removed more blocks than the largest group has",
    "가장 큰 그룹보다 많은 수의 블록을 제거합니다",
);

pub fn of(
    rules: Rules,
    lang: Lang,
    size: usize,
    before: &[i32],
    after: Option<&[i32]>,
) -> Option<Contrast> {
    let board = board_of(size, before);
    let candidate = |group| Candidate { anchor: rules.anchor(&group), group, rules };
    let mut ranked: Vec<Candidate> = find_groups(&board).into_iter().map(candidate).collect();
    ranked.sort_by_key(|candidate| Reverse(candidate.rank()));

    let taken =
        after.map_or(Some(BTreeSet::new()), |after| vanished(&board, &board_of(size, after)))?;
    let exact = ranked.iter().find(|it| blocks(&it.group).collect::<BTreeSet<_>>() == taken);
    let sentence = match (ranked.first(), exact) {
        (None, _) => no_group(lang, taken.len()),
        (Some(winner), _) if taken.is_empty() => none_taken(lang, winner, after.is_none()),
        (Some(winner), None) => no_whole_group(lang, winner, taken.len()),
        (Some(winner), Some(theirs)) => {
            let key = (0..4).find(|&key| winner.rank()[key] != theirs.rank()[key])?;
            another_group(lang, winner, theirs, key)
        }
    };
    let (rainbows, coloured): (Vec<Cell>, _) =
        taken.iter().partition(|&&(row, column)| board[row][column] == RAINBOW);
    let group = Group { coloured, rainbows };
    // Rainbows alone have no anchor by the rules.
    let anchor =
        if group.coloured.is_empty() { taken.first().copied() } else { Some(rules.anchor(&group)) };
    let theirs = anchor.map(|anchor| draw::group(&board, &Candidate { anchor, group, rules }));
    Some(Contrast {
        sentence,
        patterns: patterns(ranked.first(), exact, &taken),
        right: ranked.iter().map(|it| draw::group(&board, it)).collect(),
        theirs,
    })
}

/// All that holds of the blocks that were taken, the most telling first.
fn patterns(
    winner: Option<&Candidate>,
    theirs: Option<&Candidate>,
    taken: &BTreeSet<Cell>,
) -> Vec<Text> {
    let Some(winner) = winner else { return vec![GOES_ON] };
    let right: BTreeSet<Cell> = blocks(&winner.group).collect();
    let key = theirs.and_then(|it| (0..4).find(|&key| winner.rank()[key] != it.rank()[key]));
    let is_no_group = theirs.is_none() && !taken.is_empty();
    holding([
        (key == Some(0), SMALLER),
        (key == Some(1), BY_RAINBOWS),
        (key == Some(2), BY_ROW),
        (key == Some(3), BY_COLUMN),
        (key >= Some(2), BY_ANCHOR),
        (key >= Some(1), BY_A_TIE),
        (key.is_some(), WHOLE),
        (taken.is_empty(), NOTHING),
        (is_no_group && taken.is_subset(&right), PART_OF_WINNER),
        (is_no_group && taken.is_superset(&right), MORE_THAN_WINNER),
        (is_no_group, NO_GROUP),
        (taken.len() < right.len(), TOO_FEW),
        (taken.len() > right.len(), TOO_MANY),
    ])
}

/// The cells that have become empty, unless another has changed too.
fn vanished(before: &Board, after: &Board) -> Option<BTreeSet<Cell>> {
    let changed = cells(before).filter(|&(row, column)| before[row][column] != after[row][column]);
    changed.map(|(row, column)| (after[row][column] == EMPTY).then_some((row, column))).collect()
}

fn at(Candidate { anchor: (row, column), .. }: &Candidate) -> String {
    format!("({},{})", row + 1, column + 1)
}

fn no_group(lang: Lang, taken: usize) -> String {
    if taken == 0 {
        return tr!(
            lang,
            "No group is left, but yours goes on.",
            "남은 그룹이 없는데 게임을 계속합니다."
        );
    }
    let taken = counted(lang, taken, BLOCK);
    tr!(
        lang,
        "No group is left, but yours removes {taken}.",
        "남은 그룹이 없는데 {taken}를 제거합니다."
    )
}

fn none_taken(lang: Lang, winner: &Candidate, stops: bool) -> String {
    let (anchor, size) = (at(winner), counted(lang, winner.group.size(), BLOCK));
    let does = if stops {
        text("ends the game", "게임을 끝냅니다")
    } else {
        text("removes nothing", "아무것도 제거하지 않습니다")
    };
    let does = does.get(lang);
    tr!(
        lang,
        "The group at {anchor} has {size}, but yours {does}.",
        "{anchor}의 그룹({size})이 남아 있는데 {does}."
    )
}

fn no_whole_group(lang: Lang, winner: &Candidate, taken: usize) -> String {
    let (anchor, [size, taken]) =
        (at(winner), [winner.group.size(), taken].map(|it| counted(lang, it, BLOCK)));
    tr!(
        lang,
        "The group at {anchor} wins, with {size}. Yours removes {taken}, which is no whole group.",
        "{anchor}의 그룹({size})을 골라야 합니다. 내 답이 제거한 {taken}는 온전한 그룹이 아닙니다."
    )
}

/// `key` is the first place in which their ranks differ.
fn another_group(lang: Lang, winner: &Candidate, theirs: &Candidate, key: usize) -> String {
    let (ours, other) = (at(winner), at(theirs));
    let [size, their_size] = [winner, theirs].map(|it| counted(lang, it.group.size(), BLOCK));
    let [rainbows, their_rainbows] =
        [winner, theirs].map(|it| counted(lang, it.group.rainbows.len(), RAINBOW_BLOCK));
    let decides = match key {
        0 => tr!(
            lang,
            "Size decides: {size} against {their_size}.",
            "크기로 결정됩니다: {size} 대 {their_size}."
        ),
        1 => tr!(
            lang,
            "Both have {size}. The rainbows decide: {rainbows} against {their_rainbows}.",
            "둘 다 {size}입니다. 무지개 블록 수로 결정됩니다: {rainbows} 대 {their_rainbows}."
        ),
        2 => tr!(
            lang,
            "Both have {size} and {rainbows}. The anchor's row decides.",
            "둘 다 {size}, {rainbows}입니다. 기준 블록의 행으로 결정됩니다."
        ),
        _ => tr!(
            lang,
            "Both have {size} and {rainbows}, and anchors in one row. The anchor's column decides.",
            "둘 다 {size}, {rainbows}이고 기준 블록의 행도 같습니다. 기준 블록의 열로 결정됩니다."
        ),
    };
    tr!(
        lang,
        "The group at {ours} wins, but yours takes the one at {other}. {decides}",
        "{ours}의 그룹을 골라야 하는데 {other}의 그룹을 고릅니다. {decides}"
    )
}
