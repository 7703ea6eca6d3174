//! Seeded inputs and their reference games, for the tests and the benchmark.
#![allow(dead_code, reason = "the benchmark uses only a part")]

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use shark_core::blizzard::{self, Direction, Spell};
use shark_core::{Backend, Engine, Input, school};
use shark_reference::Board;

pub fn seeded(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

/// An engine for each back end.
pub fn engines<E: Engine>() -> Vec<E> {
    Backend::available().into_iter().map(|backend| E::with_backend(backend).unwrap()).collect()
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

/// Any kind of line: runs short or long, with gaps or without, nearly empty or full.
pub fn mixed_blizzard(rng: &mut Pcg64, size: usize, spells: usize) -> blizzard::Input {
    let capacity = size * size - 1;
    let length = if rng.random() { capacity } else { rng.random_range(0..=capacity) };
    let (lowest, longest) = (rng.random_range(0..=1), [1, 2, 3, 5, 40][rng.random_range(0..5)]);
    let mut line = Vec::new();
    if rng.random_ratio(1, 4) {
        let ring = rng.random_range(1..=size / 2);
        line = chain_line(rng, length, 4 * ring * ring - 3 * ring - 1);
    }
    while line.len() < length {
        line.extend(vec![rng.random_range(lowest..=3); rng.random_range(1..=longest)]);
    }
    blizzard_of(size, &line[..length], random_spells(rng, spells, 1, size / 2 + 1))
}

pub fn uniform_school(rng: &mut Pcg64, size: usize, colours: usize) -> school::Input {
    let cells = (0..size * size).map(|_| rng.random_range(-1..=colours as i8));
    school::Input::new(size, colours, cells.collect()).unwrap()
}

/// Any number of colours, with few or many black and rainbow blocks.
pub fn mixed_school(rng: &mut Pcg64, size: usize) -> school::Input {
    let colours = rng.random_range(1..=school::MAX_COLOURS);
    let [black, rainbow] = [(); 2].map(|()| [0.0, 0.03, 0.15, 0.45][rng.random_range(0..4)]);
    let cell = |_| match rng.random::<f64>() {
        chance if chance < black => school::BLACK,
        chance if chance < black + rainbow => school::RAINBOW,
        _ => rng.random_range(1..=colours as i8),
    };
    school::Input::new(size, colours, (0..size * size).map(cell).collect()).unwrap()
}
