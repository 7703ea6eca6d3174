//! The families, and cases aimed at how the engine works.

use shark_core::Input as _;
use shark_core::school::{Input, JUDGE_MAX_SIZE, MAX_COLOURS, MAX_SIZE};

use super::super::{School, input};
use super::FAMILIES;
use crate::game::{ALL_ROUNDS, Class, Dice, Fuzzed};

impl Fuzzed for Input {
    type Game = School;

    const CLASSES: &'static [Class] = &[
        Class { sizes: 1..=4, followed: ALL_ROUNDS, weight: 60_000 },
        Class { sizes: 5..=10, followed: ALL_ROUNDS, weight: 1600 },
        Class { sizes: 11..=19, followed: ALL_ROUNDS, weight: 100 },
        Class { sizes: 20..=20, followed: ALL_ROUNDS, weight: 320 },
        Class { sizes: 11..=34, followed: 3, weight: 240 },
        Class { sizes: 31..=33, followed: ALL_ROUNDS, weight: 6 },
        Class { sizes: 33..=MAX_SIZE, followed: 4, weight: 24 },
        Class { sizes: MAX_SIZE..=MAX_SIZE, followed: 4, weight: 10 },
        Class { sizes: 35..=MAX_SIZE, followed: ALL_ROUNDS, weight: 1 },
    ];

    fn build(dice: &mut Dice, size: usize) -> Input {
        let family = FAMILIES[dice.below(FAMILIES.len())].build;
        (if dice.one_in(3) { clumps } else { family })(dice, size)
    }

    fn suits_the_judge(&self) -> bool {
        self.size() <= JUDGE_MAX_SIZE
    }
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
