//! Each parameter that differs from the rules, in a sentence.

use shark_reference::school::{BLACK, EMPTY, RAINBOW};

use super::parameters::{
    Anchor, Comparison, Coordinate, End, Extreme, Gravity, Least, Movers, Order, Pool, Rainbow,
    Reach, Reopened, Search, Turn,
};
use super::play::Swap;
use crate::game::Quirk;
use crate::games::quirks::quirks;
use crate::lang::text;

pub fn of(swap: &Swap) -> Vec<Quirk> {
    match swap {
        Swap::Search(search) => [of_members(search), of_marks(search)].concat(),
        Swap::Qualifies(least) => of_least(least),
        Swap::Anchor(anchor) => of_anchor(anchor),
        Swap::Order(order) => of_order(order),
        Swap::Gravity(gravity) => of_gravity(gravity),
        Swap::Falls(falls) => falls.iter().flatten().flat_map(of_gravity).collect(),
        Swap::Turn(turn) => of_turn(turn),
        _ => Vec::new(),
    }
}

fn of_members(search: &Search) -> Vec<Quirk> {
    let lacks = |step| !search.steps.contains(&step);
    let has_odd_step = search.steps.iter().any(|step| !Search::RIGHT.steps.contains(step));
    quirks![Members;
        lacks((-1, 0)) => text("The search never steps up.", "탐색이 위쪽으로 가지 않습니다.");
        lacks((1, 0)) => text("The search never steps down.", "탐색이 아래쪽으로 가지 않습니다.");
        lacks((0, -1)) => text("The search never steps left.", "탐색이 왼쪽으로 가지 않습니다.");
        lacks((0, 1)) => text("The search never steps right.", "탐색이 오른쪽으로 가지 않습니다.");
        has_odd_step => text("The search steps to a cell that is no neighbour.", "탐색이 인접하지 않은 칸으로 갑니다.");
        search.wraps => text("A step over the top or the left edge comes back on the other side.", "위쪽이나 왼쪽 끝을 넘으면 반대편으로 이어집니다.");
        search.unentered != [0; 4] => text("The search never enters a row or a column at the edge.", "탐색이 가장자리의 행이나 열에 들어가지 않습니다.");
        search.unscanned != [0; 4] => text("No search starts from a row or a column at the edge.", "가장자리의 행이나 열에서는 탐색을 시작하지 않습니다.");
        search.rainbow == Rainbow::Shunned => text("The search never enters a rainbow.", "탐색이 무지개 블록에 들어가지 않습니다.");
        ![Rainbow::Anywhere, Rainbow::Shunned].contains(&search.rainbow) => text("From a rainbow, the search does not go on to every neighbour that joins.", "무지개 블록에서 이어지는 칸 중 일부로 탐색이 가지 않습니다.");
        search.also_rainbow == Some(EMPTY) => text("An empty cell joins a group.", "빈칸이 그룹에 들어갑니다.");
        search.also_rainbow == Some(BLACK) => text("A black block joins a group.", "검은색 블록이 그룹에 들어갑니다.");
        search.rainbows_alone => text("Rainbows alone make a group.", "무지개 블록만으로도 그룹이 됩니다.");
        search.ignored_colours[0] => text("Colour 1 makes no group.", "1번 색은 그룹이 되지 않습니다.");
        search.ignored_colours[1] => text("Colour M makes no group.", "M번 색은 그룹이 되지 않습니다.");
    ]
}

fn of_marks(search: &Search) -> Vec<Quirk> {
    quirks![Marks;
        search.reopened != Reopened::All => text("A rainbow that one search has used can stay closed to the next.", "한 탐색에서 쓴 무지개 블록을 다음 탐색에서 쓰지 못할 때가 있습니다.");
    ]
}

fn of_least(least: &Least) -> Vec<Quirk> {
    quirks![Order;
        least.blocks < 2 => text("One block counts as a group.", "블록 하나도 그룹으로 칩니다.");
        least.blocks > 2 => text("The smallest groups do not count.", "작은 그룹을 그룹으로 치지 않습니다.");
        least.coloured > 1 => text("A group with one coloured block does not count.", "일반 블록이 하나인 그룹을 그룹으로 치지 않습니다.");
        least.rainbows > 0 => text("A group without a rainbow does not count.", "무지개 블록이 없는 그룹을 그룹으로 치지 않습니다.");
    ]
}

fn of_anchor(Anchor { row, column }: &Anchor) -> Vec<Quirk> {
    let has = |coordinate: &Coordinate, test: fn(Extreme) -> bool| match *coordinate {
        Coordinate::Overall(extreme) | Coordinate::OnLine(extreme, _) => test(extreme),
        Coordinate::Start | Coordinate::LastFound(_) => false,
    };
    let (any_block, other_end) =
        (|Extreme(pool, _)| pool == Pool::All, |Extreme(_, end)| end == End::Other);
    let is_apart = matches!((row, column), (Coordinate::Overall(_), Coordinate::Overall(_)));
    quirks![Anchor;
        (*row, *column) != (Anchor::RIGHT.row, Anchor::RIGHT.column) => text("A group's anchor is not always the block that the rules name.", "기준 블록이 규칙과 다를 때가 있습니다.");
        has(row, any_block) => text("The anchor's row can come from a rainbow.", "기준 블록의 행을 무지개 블록에서도 가져옵니다.");
        has(column, any_block) => text("The anchor's column can come from a rainbow.", "기준 블록의 열을 무지개 블록에서도 가져옵니다.");
        has(row, other_end) => text("The anchor's row is taken from the wrong end of the group.", "기준 블록의 행을 그룹의 반대쪽 끝에서 가져옵니다.");
        has(column, other_end) => text("The anchor's column is taken from the wrong end.", "기준 블록의 열을 반대쪽 끝에서 가져옵니다.");
        is_apart => text("The anchor's row and column can come from different blocks.", "기준 블록의 행과 열이 서로 다른 블록에서 나올 수 있습니다.");
        matches!(row, Coordinate::OnLine(..)) && matches!(column, Coordinate::Overall(_)) => text("The anchor is taken by column first, and only then by row.", "기준 블록을 열, 행 순서로 고릅니다.");
        *row == Coordinate::Start && *column == Coordinate::Start => text("The anchor is the block where the search started.", "탐색을 시작한 블록을 기준 블록으로 씁니다.");
    ]
}

fn of_order(order: &Order) -> Vec<Quirk> {
    let [size, rainbows, row, column] = order.signs;
    let place = |key| order.keys.iter().position(|&it| it == key);
    quirks![Order;
        size == 0 => text("Size is not compared.", "크기를 비교하지 않습니다.");
        size < 0 => text("The smaller group wins.", "더 작은 그룹을 고릅니다.");
        rainbows == 0 => text("The number of rainbows has no effect.", "무지개 블록 수가 선택에 영향을 주지 않습니다.");
        rainbows < 0 => text("The rainbows are compared the wrong way round.", "무지개 블록 수를 반대로 비교합니다.");
        row == 0 && column != 0 => text("The anchors' rows are not compared.", "기준 블록의 행을 비교하지 않습니다.");
        row < 0 => text("The anchors' rows are compared the wrong way round.", "기준 블록의 행을 반대로 비교합니다.");
        column == 0 && row != 0 => text("The anchors' columns are not compared.", "기준 블록의 열을 비교하지 않습니다.");
        column < 0 => text("The anchors' columns are compared the wrong way round.", "기준 블록의 열을 반대로 비교합니다.");
        row == 0 && column == 0 => text("The anchors are not compared.", "기준 블록을 비교하지 않습니다.");
        place(0) != Some(0) => text("Something is compared before size.", "크기보다 다른 것을 먼저 비교합니다.");
        place(2) < place(1) => text("The anchors' rows are compared before the rainbows.", "무지개 블록 수보다 기준 블록의 행을 먼저 비교합니다.");
        place(3) < place(1) => text("The anchors' columns are compared before the rainbows.", "무지개 블록 수보다 기준 블록의 열을 먼저 비교합니다.");
        place(3) < place(2) => text("The anchors' columns are compared before their rows.", "기준 블록의 열을 행보다 먼저 비교합니다.");
        order.size == Pool::Coloured => text("Rainbows do not count towards a group's size.", "그룹의 크기에 무지개 블록을 세지 않습니다.");
        matches!(order.comparison, Comparison::Together { .. }) => text("A group takes the lead only if it is as good in several keys at once.", "여러 기준에서 모두 뒤지지 않아야만 그 그룹을 고릅니다.");
        matches!(order.comparison, Comparison::Unguarded { .. }) => text("A group that loses on one key can still win on a later one.", "앞선 기준에서 진 그룹이 뒤의 기준으로 이길 수 있습니다.");
        matches!(order.comparison, Comparison::Stale { .. }) => text("When a group takes the lead, one of the best values keeps its old value.", "더 나은 그룹을 찾았을 때 최고 기록 중 하나를 갱신하지 않습니다.");
    ]
}

fn of_gravity(gravity: &Gravity) -> Vec<Quirk> {
    quirks![Other;
        gravity.top_down || gravity.reach != Reach::Rows(usize::MAX) => text("Some blocks stop before they have landed.", "일부 블록이 끝까지 떨어지지 않습니다.");
        gravity.movers == Movers::All => text("Black blocks fall.", "검은색 블록이 떨어집니다.");
        gravity.movers == Movers::Coloured => text("Rainbows do not fall.", "무지개 블록이 떨어지지 않습니다.");
        gravity.movers == Movers::Rainbows => text("Only rainbows fall.", "무지개 블록만 떨어집니다.");
        gravity.movers == Movers::AllButBlackAndFirstColour => text("Blocks of colour 1 do not fall.", "1번 색 블록이 떨어지지 않습니다.");
        gravity.through_black => text("Blocks fall through black blocks.", "블록이 검은색 블록을 통과합니다.");
        gravity.also_empty == Some(RAINBOW) => text("A falling block takes a rainbow for an empty cell, and can overwrite it.", "떨어지는 블록이 무지개 블록을 빈칸으로 보고 덮어쓸 때가 있습니다.");
        gravity.also_empty == Some(BLACK) => text("A falling block takes a black block for an empty cell, and can overwrite it.", "떨어지는 블록이 검은색 블록을 빈칸으로 보고 덮어쓸 때가 있습니다.");
        gravity.still_rows[0] > 0 => text("Blocks in the top row do not fall.", "맨 윗줄의 블록이 떨어지지 않습니다.");
        gravity.still_rows[1] > 0 => text("Blocks in the row above the floor do not fall.", "바닥 바로 윗줄의 블록이 떨어지지 않습니다.");
        gravity.still_columns[0] > 0 => text("Blocks in the first column do not fall.", "첫 열의 블록이 떨어지지 않습니다.");
        gravity.still_columns[1] > 0 => text("Blocks in the last column do not fall.", "마지막 열의 블록이 떨어지지 않습니다.");
        gravity.floor > 0 => text("No block falls into the bottom row.", "블록이 맨 아랫줄로 떨어지지 않습니다.");
    ]
}

fn of_turn(turn: &Turn) -> Vec<Quirk> {
    let is_mirror = turn.transposes ^ turn.upside_down ^ turn.mirrored;
    quirks![Other;
        turn.in_place.is_some() => text("The turn writes over cells that it has not read yet, as if the old board and the new were one.", "회전할 때 아직 읽지 않은 칸을 덮어씁니다. 새 격자와 원래 격자가 같은 배열일 때의 결과입니다.");
        is_mirror => text("The board is mirrored, not turned.", "격자를 회전하지 않고 뒤집습니다.");
        !turn.transposes && turn.upside_down && turn.mirrored => text("The board turns by 180°.", "격자가 180도 회전합니다.");
    ]
}
