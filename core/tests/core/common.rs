//! What the tests share, beyond the inputs that the benchmark uses too.

use rand::Rng;
use rand_pcg::Pcg64;
use shark_core::{Backend, Engine, blizzard, school};

pub use crate::inputs::*;

/// An engine for each back end.
pub fn engines<E: Engine>() -> Vec<E> {
    Backend::available().into_iter().map(|backend| E::with_backend(backend).unwrap()).collect()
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
