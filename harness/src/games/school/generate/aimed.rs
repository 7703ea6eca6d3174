//! The families, and cases aimed at how the engine works.

use shark_core::school::{Input, MAX_COLOURS};

use super::super::input;
use super::FAMILIES;
use crate::game::Dice;

pub fn any_input(dice: &mut Dice, size: usize) -> Input {
    let family = FAMILIES[dice.below(FAMILIES.len())].build;
    (if dice.one_in(3) { clumps } else { family })(dice, size)
}

/// Cells that often copy a neighbour: blobs and streaks, about as large as the engine's window.
fn clumps(dice: &mut Dice, size: usize) -> Input {
    let (kinds, sources) = (dice.swarm::<{ MAX_COLOURS + 2 }>(), dice.swarm::<2>());
    let mut cells: Vec<i8> = Vec::with_capacity(size * size);
    for index in 0..size * size {
        let back = [1, size, usize::MAX][dice.weighted(&[sources[0], sources[1], 2])];
        let copied = index.checked_sub(back).map(|source| cells[source]);
        cells.push(copied.unwrap_or_else(|| dice.weighted(&kinds) as i8 - 1));
    }
    input(size, cells)
}
