//! Seeded inputs and their reference games, for the tests and the benchmark.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use shark_core::blizzard::{self, Direction, Spell};
use shark_core::{Input, school};
use shark_reference::Board;

pub fn seeded(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

fn rows(input: &impl Input) -> Board {
    let row = |row: &[i8]| row.iter().map(|&cell| cell.into()).collect();
    input.cells().chunks(input.size()).map(row).collect()
}

pub fn reference_blizzard(input: &blizzard::Input) -> shark_reference::blizzard::Game {
    let spells = input.spells().iter().map(|s| (s.direction as usize, s.distance as usize));
    shark_reference::blizzard::Game::new(rows(input), spells.collect())
}

pub fn reference_school(input: &school::Input) -> shark_reference::school::Game {
    shark_reference::school::Game::new(rows(input))
}

/// A game whose marbles lie along the spiral as in `line`, as far as they fit.
pub fn blizzard_of(size: usize, line: &[i8], spells: Vec<Spell>) -> blizzard::Input {
    let mut cells = vec![0; size * size];
    for (index, &marble) in blizzard::spiral(size).into_iter().zip(line) {
        cells[index] = marble;
    }
    blizzard::Input::new(size, cells, spells).unwrap()
}

pub fn random_spells(rng: &mut Pcg64, count: usize, min: usize, max: usize) -> Vec<Spell> {
    let spell = |_| Spell {
        direction: Direction::ALL[rng.random_range(0..4)],
        distance: rng.random_range(min..=max) as u32,
    };
    (0..count).map(spell).collect()
}

/// Uniform marbles, except that there is no run of four.
pub fn judge_line(rng: &mut Pcg64, length: usize) -> Vec<i8> {
    let mut line = Vec::new();
    while line.len() < length {
        let marble = rng.random_range(1..=3);
        if !line.ends_with(&[marble; 3]) {
            line.push(marble);
        }
    }
    line
}

/// Pairs that mirror each other around `middle`: a strike there sets off a wave for each.
pub fn chain_line(rng: &mut Pcg64, length: usize, middle: usize) -> Vec<i8> {
    let mut colours = vec![1];
    for ring in 0..length.max(middle) {
        colours.push((colours[ring] + rng.random_range(0..2)) % 3 + 1);
    }
    (0..length).map(|place| colours[place.abs_diff(middle).div_ceil(2)]).collect()
}

pub fn uniform_school(rng: &mut Pcg64, size: usize, colours: usize) -> school::Input {
    let cells = (0..size * size).map(|_| rng.random_range(-1..=colours as i8));
    school::Input::new(size, colours, cells.collect()).unwrap()
}
