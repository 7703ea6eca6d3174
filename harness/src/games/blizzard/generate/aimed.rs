//! The families, and cases aimed at how the engine works.

use shark_core::blizzard::{Input, Spell};

use super::super::line;
use super::{FAMILIES, arm, room, spells, widen};
use crate::game::Dice;

pub fn any_input(dice: &mut Dice, size: usize) -> Input {
    let family = FAMILIES[dice.below(FAMILIES.len())].build;
    let build = match dice.below(6) {
        0..3 if size > 13 => pattern,
        2 | 3 if size > 5 => stretches,
        _ => family,
    };
    let input = build(dice, size);
    // A tiny board has few states, and further spells mostly go through them again.
    let kept = if size <= 5 && !dice.one_in(64) { 3 } else { usize::MAX };
    let input = line::with_spells(&input, input.spells().iter().copied().take(kept).collect());
    if dice.one_in(if size <= 5 { 16 } else { 4 }) { widen(dice, &input) } else { input }
}

/// A few runs over and over, under near spells and some far ones. Random lines all grow alike and
/// explode little, so `solve` seldom keeps too little of them. A pattern may shrink, or regroup to
/// pairs in which one odd run starts a chain to the end.
fn pattern(dice: &mut Dice, size: usize) -> Input {
    let (nearness, far) = (dice.pick(&[3, 7, size / 3, size * 2 / 3]), dice.pick(&[2, 4, 30]));
    let count = dice.pick(&[3, 4, 6, 12, 40]);
    let mut spell = |index| {
        let within = if dice.one_in(if index == 1 { 2 } else { far }) { size } else { nearness };
        spells::any(dice, within)
    };
    let spells: Vec<Spell> = (0..count).map(&mut spell).collect();

    let (period, as_long_as_colour) = (dice.pick(&[2, 2, 3, 4, 6]), dice.one_in(2));
    // Only ones and twos can regroup to nothing but pairs.
    let colours = if dice.one_in(2) { [1, 2, 3] } else { dice.shuffled([1, 2, 3]) };
    let mut run = |index: usize| {
        let colour = colours[index % if period == 4 { 2 } else { period.min(3) }];
        (colour, if as_long_as_colour { colour as usize } else { dice.within(1..=3) })
    };
    let motif: Vec<(i8, usize)> = (0..period).map(&mut run).collect();
    let mut runs = motif.repeat(size * size / period + 1);
    for _ in 0..dice.pick(&[1, 1, 0, 2, size]) {
        let (struck, anywhere) = (line::position(spells[1]) / 2, dice.below(runs.len()));
        runs[dice.pick(&[struck, struck, anywhere])].1 = dice.within(1..=3);
    }
    let most = room(size, spells[0]);
    let length = if dice.one_in(4) { dice.within(0..=most) } else { most };
    let marbles = runs.into_iter().flat_map(|(colour, run)| std::iter::repeat_n(colour, run));
    line::input(size, &arm(marbles.take(length).collect(), spells[0]), spells)
}

/// Short runs between gaps and runs of about a word or two, which the engine must look across.
fn stretches(dice: &mut Dice, size: usize) -> Input {
    let (colours, kinds) = (dice.swarm::<3>(), dice.swarm::<2>());
    let (mut marbles, longest) = (Vec::new(), dice.pick(&[8, 34, 34, 70, 140]));
    while marbles.len() < size * size {
        let colour = dice.weighted(&colours) as i8 + 1;
        let (cell, length) = match dice.weighted(&[kinds[0], kinds[1], 3]) {
            0 => (0, dice.within(longest / 3..=longest)),
            1 => (colour, dice.within(4..=longest)),
            _ => (colour, dice.within(1..=3)),
        };
        let before = marbles.last().copied().unwrap_or(0);
        marbles.extend(std::iter::repeat_n(cell, length));
        // Only a later wave looks back over a gap, so let an explosion follow it.
        if cell == 0 && dice.one_in(2) {
            marbles.extend([before % 3 + 1; 4].into_iter().chain([before]));
        }
    }
    line::input(size, &marbles, (0..dice.within(1..=3)).map(|_| spells::any(dice, size)).collect())
}
