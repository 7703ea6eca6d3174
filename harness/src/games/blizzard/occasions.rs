//! Everyday things that set one spell apart from another. The edge cases are in `events`.

use super::play::Round;
use crate::game::Occasion;
use crate::lang::text;

pub const OCCASIONS: &[Occasion<Round>] = &[
    (text("an earlier spell has been cast", "앞서 시전한 마법이 있음"), |round| {
        round.number > 1
    }),
    (text("the strike goes up", "위쪽으로 공격함"), |round| round.spell.0 == 1),
    (text("the strike goes down", "아래쪽으로 공격함"), |round| round.spell.0 == 2),
    (text("the strike goes left", "왼쪽으로 공격함"), |round| round.spell.0 == 3),
    (text("the strike goes right", "오른쪽으로 공격함"), |round| round.spell.0 == 4),
    (text("the strike goes up or down", "위나 아래로 공격함"), |round| round.spell.0 <= 2),
    (text("the strike goes left or right", "왼쪽이나 오른쪽으로 공격함"), |round| {
        round.spell.0 > 2
    }),
    (text("the strike goes further than one cell", "공격 거리가 2 이상임"), |round| {
        round.spell.1 > 1
    }),
    (text("the strike reaches the edge", "공격이 가장자리까지 닿음"), |round| {
        round.spell.1 >= round.size() / 2
    }),
    (text("N is more than 3", "N이 3보다 큼"), |round| round.size() > 3),
    (text("marbles of colour 1 explode", "1번 구슬이 폭발함"), |round| explodes(round, 1)),
    (text("marbles of colour 2 explode", "2번 구슬이 폭발함"), |round| explodes(round, 2)),
    (text("marbles of colour 3 explode", "3번 구슬이 폭발함"), |round| explodes(round, 3)),
    (text("more than one run explodes", "둘 이상의 그룹이 폭발함"), |round| {
        round.waves.iter().flatten().count() > 1
    }),
    (
        text("a group of several marbles is regrouped", "구슬이 여럿인 그룹이 변화함"),
        |round| round.regrouped.len() < 2 * round.exploded.len(),
    ),
    (
        text("the last group has several marbles", "마지막 그룹의 구슬이 여럿임"),
        |round| matches!(round.exploded[..], [.., one, other] if one == other),
    ),
    (
        text("the last group is a single marble", "마지막 그룹의 구슬이 하나임"),
        |round| matches!(round.regrouped[..], [.., 1, _]),
    ),
    (
        text("the regrouped line reaches the last cell", "변화한 구슬이 마지막 칸까지 닿음"),
        |round| round.regrouped.len() >= round.capacity(),
    ),
    (
        text("the spell leaves fewer marbles than it found", "마법 뒤에 구슬이 전보다 적음"),
        |round| round.regrouped.len() < round.marbles_before,
    ),
];

fn explodes(round: &Round, colour: i32) -> bool {
    let count = |line: &[i32]| line.iter().filter(|&&marble| marble == colour).count();
    count(&round.exploded) < count(&round.closed)
}
