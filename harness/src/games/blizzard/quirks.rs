//! Each parameter that differs from the rules, in a sentence.

use super::parameters::{Capacity, Clear, CloseUp, LayOut, Regroup, Scan, Skip, Strike, Which};
use super::play::Swap;
use crate::game::Quirk;
use crate::games::quirks::quirks;
use crate::lang::text;

pub fn of(swap: &Swap) -> Vec<Quirk> {
    match swap {
        Swap::Directions(table) => quirks![Directions;
            *table != [1, 2, 3, 4] => text("A strike can go in another direction than its number says.", "번호와 다른 방향으로 공격할 때가 있습니다.");
        ],
        Swap::Strike(strike) => of_strike(strike),
        Swap::CloseUp(close_up) => of_close_up(close_up),
        Swap::Scan(scan) => of_scan(scan),
        Swap::Wave(_) => quirks![Other;
            true => text("The runs of one wave do not explode at once.", "같은 차례의 그룹들이 동시에 폭발하지 않습니다.");
        ],
        Swap::WaveLimit(_) => quirks![Other;
            true => text("A chain is cut off before its last wave.", "연쇄 폭발이 끝나기 전에 멈춥니다.");
        ],
        Swap::Clear(clear) => of_clear(clear),
        Swap::Regroup(regroup) => of_regroup(regroup),
        Swap::Capacity(capacity) => of_capacity(capacity),
        Swap::LayOut(lay_out) => of_lay_out(lay_out),
        _ => Vec::new(),
    }
}

fn of_strike(strike: &Strike) -> Vec<Quirk> {
    quirks![Other;
        strike.spared > 0 => text("A strike spares the marble next to the shark.", "상어 바로 옆의 구슬을 파괴하지 않습니다.");
        strike.only_last => text("A strike hits only its furthest cell.", "가장 먼 칸만 파괴합니다.");
        strike.extra < 0 || strike.longest != usize::MAX || strike.spares_edge => text("A strike can stop short.", "거리 s까지 파괴하지 못할 때가 있습니다.");
        strike.extra > 0 => text("A strike goes too far.", "거리 s보다 멀리 파괴합니다.");
        strike.offset != 0 => text("A strike hits the marble beside the one that it should, along the line.", "파괴할 구슬의 바로 앞이나 뒤 구슬을 파괴합니다.");
        strike.shifts => text("Each struck marble leaves the line at once, so the later hits land too far out.", "파괴한 구슬을 바로 지워서, 그다음 구슬부터 위치가 밀립니다.");
        strike.wrong_in.len() < 4 => text("That is so in some directions only.", "일부 방향에서만 그렇습니다.");
    ]
}

fn of_close_up(close_up: &CloseUp) -> Vec<Quirk> {
    quirks![Other;
        close_up.unread[0] > 0 => text("The first cell of the spiral is not read.", "나선의 첫 칸을 읽지 않습니다.");
        close_up.unread[1] > 0 || close_up.skips_last_leg => text("The end of the spiral is not read.", "나선의 끝부분을 읽지 않습니다.");
    ]
}

fn of_scan(scan: &Scan) -> Vec<Quirk> {
    quirks![Other;
        scan.least < 4 => text("A run of three can explode.", "구슬 3개짜리 그룹이 폭발할 때가 있습니다.");
        scan.least > 4 => text("A run of four does not always explode.", "구슬 4개짜리 그룹이 폭발하지 않을 때가 있습니다.");
        scan.which == Which::First => text("That is so of the first run only.", "첫 그룹에서만 그렇습니다.");
        scan.which == Which::Last => text("That is so of the last run only.", "마지막 그룹에서만 그렇습니다.");
        scan.which == Which::AllButLast => text("That is so of all runs but the last.", "마지막 그룹을 뺀 모든 그룹에서 그렇습니다.");
        scan.longest != usize::MAX => text("A long run does not explode.", "긴 그룹이 폭발하지 않습니다.");
        scan.most != usize::MAX => text("Only a part of a long run explodes.", "긴 그룹의 일부만 폭발합니다.");
        scan.unseen[0] > 0 => text("The scan for runs misses the start of the line.", "그룹을 찾을 때 맨 앞의 구슬을 보지 않습니다.");
        scan.unseen[1] > 0 => text("The scan for runs misses the end of the line.", "그룹을 찾을 때 맨 끝의 구슬을 보지 않습니다.");
        scan.skip != Skip::Marbles(0) => text("After a run explodes, the scan jumps over the marbles behind it.", "그룹이 폭발하면 그 뒤의 구슬을 건너뜁니다.");
        scan.spared.is_some() => text("Marbles of one colour never explode.", "한 가지 번호의 구슬은 폭발하지 않습니다.");
    ]
}

fn of_clear(clear: &Clear) -> Vec<Quirk> {
    quirks![Other;
        clear.shift[0] > 0 || clear.shift[1] < 0 => text("A marble of an exploding run can stay.", "폭발한 그룹의 구슬이 남을 때가 있습니다.");
        clear.shift[0] < 0 || clear.shift[1] > 0 => text("A marble beside an exploding run can go with it.", "폭발한 그룹 옆의 구슬까지 사라질 때가 있습니다.");
    ]
}

fn of_regroup(regroup: &Regroup) -> Vec<Quirk> {
    quirks![Other;
        regroup.lost_up_to > 0 => text("Regrouping can lose a group.", "변화할 때 그룹을 빠뜨릴 때가 있습니다.");
        regroup.miscount != 0 || regroup.longest != i32::MAX => text("Regrouping can write a wrong length for a group.", "변화할 때 그룹의 구슬 수를 잘못 적을 때가 있습니다.");
        regroup.colour_first => text("Regrouping writes the colour before the length.", "변화할 때 구슬 수보다 번호를 먼저 적습니다.");
        regroup.which == Which::First => text("That is so of the first group only.", "첫 그룹에서만 그렇습니다.");
        regroup.which == Which::Last => text("That is so of the last group only.", "마지막 그룹에서만 그렇습니다.");
        regroup.which == Which::AllButLast => text("That is so of all groups but the last.", "마지막 그룹을 뺀 모든 그룹에서 그렇습니다.");
        regroup.unseen[0] > 0 => text("Regrouping misses the first marble.", "변화할 때 첫 구슬을 빠뜨립니다.");
        regroup.unseen[1] > 0 => text("Regrouping misses the end of the line.", "변화할 때 맨 끝의 구슬을 빠뜨립니다.");
        regroup.vanishes_up_to > 0 => text("A very short line regroups to nothing.", "구슬이 아주 적으면 변화한 뒤에 모두 사라집니다.");
        !regroup.before.is_empty() => text("Regrouping adds a marble at the start of the line.", "변화할 때 맨 앞에 구슬이 더 생깁니다.");
        !regroup.after.is_empty() => text("Regrouping adds a marble at the end of the line.", "변화할 때 맨 끝에 구슬이 더 생깁니다.");
        !regroup.if_empty.is_empty() => text("An empty line regroups to a marble.", "구슬이 없는데도 변화한 뒤에 구슬이 생깁니다.");
    ]
}

fn of_capacity(capacity: &Capacity) -> Vec<Quirk> {
    quirks![Other;
        capacity.extra > 0 => text("More marbles are kept than the board holds.", "격자에 들어가는 것보다 많은 구슬을 남깁니다.");
        capacity.extra < 0 => text("Fewer marbles are kept than the board holds.", "격자에 들어가는 것보다 적은 구슬을 남깁니다.");
    ]
}

fn of_lay_out(lay_out: &LayOut) -> Vec<Quirk> {
    quirks![Other;
        lay_out.uncleared != [0; 2] => text("Old marbles can survive behind the new line.", "새 구슬들 뒤에 예전 구슬이 남을 때가 있습니다.");
        lay_out.skips_empty_line => text("An empty line is not written back.", "구슬이 없으면 격자에 다시 쓰지 않습니다.");
        lay_out.drops_long_line => text("A regrouped line that does not fit is thrown away.", "변화한 구슬이 격자를 넘으면 전부 버립니다.");
    ]
}
