//! A program's choice beside the right one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use shark_reference::school::{EMPTY, Group, RAINBOW, Rules, find_groups};
use shark_reference::{Board, Cell};

use super::draw::{self, BLOCK, RAINBOW_BLOCK};
use super::play::{Candidate, blocks, board_of, cells};
use crate::game::Part::{Anchor, Marks, Members, Order};
use crate::game::{Contrast, Part, counted};
use crate::lang::{Lang, text, tr};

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
    let (sentence, parts): (String, &[Part]) = match (ranked.first(), exact) {
        (None, _) => (no_group(lang, taken.len()), &[Members, Order]),
        (Some(winner), _) if taken.is_empty() => {
            (none_taken(lang, winner, after.is_none()), &[Members, Order])
        }
        (Some(winner), None) => (no_whole_group(lang, winner, taken.len()), &[Members, Marks]),
        (Some(winner), Some(theirs)) => {
            let key = (0..4).find(|&key| winner.rank()[key] != theirs.rank()[key])?;
            let parts: [&[Part]; 4] =
                [&[Marks, Members, Order], &[Order], &[Anchor, Order], &[Anchor, Order]];
            (another_group(lang, winner, theirs, key), parts[key])
        }
    };
    let (rainbows, coloured): (Vec<Cell>, _) =
        taken.iter().partition(|&&(row, column)| board[row][column] == RAINBOW);
    let theirs = (!coloured.is_empty())
        .then(|| draw::group(&board, &candidate(Group { coloured, rainbows })));
    Some(Contrast {
        sentence,
        parts,
        right: ranked.iter().map(|it| draw::group(&board, it)).collect(),
        theirs,
    })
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
