//! Spell lists: random ones, and ones chosen so that a slip in the state reaches the score.

use shark_core::blizzard::{Direction, Engine, Input, JUDGE_MAX_SIZE, JUDGE_MAX_SPELLS, Spell};
use shark_core::{Engine as _, Input as _};

use super::super::play::Line;
use super::super::slips::SLIPS;
use super::super::{Blizzard, line};
use crate::game::Dice;
use crate::games::climb;

/// Any spell that the judge allows.
pub fn any(dice: &mut Dice, size: usize) -> Spell {
    Spell { direction: dice.pick(&Direction::ALL), distance: dice.within(1..=size / 2) as u32 }
}

/// A spell that reaches the edge.
pub fn longest(dice: &mut Dice, size: usize) -> Spell {
    Spell { direction: dice.pick(&Direction::ALL), distance: size as u32 / 2 }
}

/// The most spells for a board: fewer past the judge's size, to keep the reference quick.
pub fn most(size: usize) -> usize {
    (JUDGE_MAX_SPELLS * JUDGE_MAX_SIZE.pow(2) / size.pow(2)).clamp(2, JUDGE_MAX_SPELLS)
}

/// A number of spells: usually a few, sometimes the most.
pub fn count(dice: &mut Dice, size: usize) -> usize {
    let limit = dice.pick(&[2, 4, 8, 16, 30, JUDGE_MAX_SPELLS]).min(most(size));
    if dice.one_in(3) { limit } else { dice.within(1..=limit) }
}

/// `count` spells that begin with `first`, and favour some directions and lengths.
pub fn starting(dice: &mut Dice, size: usize, first: Spell, count: usize) -> Vec<Spell> {
    let (directions, reaches) = (dice.swarm::<4>(), dice.swarm::<3>());
    let later = (1..count).map(|_| {
        let direction = Direction::ALL[dice.weighted(&directions)];
        let distance = match dice.weighted(&reaches) {
            0 => dice.within(1..=size / 2),
            1 => size / 2,
            _ => 1,
        };
        Spell { direction, distance: distance as u32 }
    });
    std::iter::once(first).chain(later).collect()
}

/// The input with one later spell, or all of them, chosen anew.
pub fn reroll(dice: &mut Dice, input: &Input) -> Input {
    let mut spells = input.spells().to_vec();
    if spells.len() > 1 && dice.one_in(2) {
        let index = dice.within(1..=(spells.len() - 1).min(3));
        spells[index] = any(dice, input.size());
    } else {
        spells = starting(dice, input.size(), spells[0], spells.len());
    }
    line::with_spells(input, spells)
}

/// Chooses the later spells so that as many slips after the first as possible change the score.
pub fn carry_slips(dice: &mut Dice, input: Input) -> Input {
    climb::<Blizzard>(dice, input, (100_000, SLIPS.len()), reroll, slips_carried)
}

fn slips_carried(engine: &mut Engine, input: &Input) -> usize {
    let later = &input.spells()[1..];
    if later.is_empty() {
        return SLIPS.len();
    }
    engine.load(input);
    engine.step();
    let right: Line = engine.line().into_iter().map(i32::from).collect();
    let mut score = |line: &[i32]| {
        let line: Vec<i8> = line.iter().map(|&marble| marble as i8).collect();
        engine.solve(&line::input(input.size(), &line, later.to_vec()))
    };
    let expected = score(&right);
    let carried = |slip: &&fn(&mut Line)| {
        let mut slipped = right.clone();
        slip(&mut slipped);
        slipped.truncate(line::capacity(input.size()));
        slipped == right || score(&slipped) != expected
    };
    SLIPS.iter().filter(carried).count()
}
