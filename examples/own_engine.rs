//! Puts an engine of your own through the comparison and the shrinker that the core faces.
//!
//! `cargo run --example own_engine` finds and shrinks the bug in this one. In a test, unwrap the
//! result. In a fuzz target, pass `Games::from_bytes(bytes)`.

use shark_core::blizzard::{Input, Spell, spiral};
use shark_core::{Backend, Engine, Input as _};
use sharkfuzz::{Games, compare_engine};

/// Blizzard on a flat board, with a table of its cells in spiral order.
#[derive(Clone, Default)]
struct Flat {
    size: usize,
    cells: Vec<i8>,
    spiral: Vec<usize>,
    /// The next one last.
    spells: Vec<Spell>,
    score: u64,
}

impl Engine for Flat {
    type Input = Input;

    fn with_backend(backend: Backend) -> Option<Flat> {
        (backend == Backend::Portable).then(Flat::default)
    }

    fn load(&mut self, input: &Input) {
        let (size, cells) = (input.size(), input.cells().to_vec());
        let spells = input.spells().iter().rev().copied().collect();
        *self = Flat { size, cells, spiral: spiral(size), spells, score: 0 };
    }

    fn step(&mut self) -> bool {
        let Some(Spell { direction, distance }) = self.spells.pop() else { return false };
        let stride = [-(self.size as isize), self.size as isize, -1, 1][direction as usize - 1];
        for ring in 1..=(distance as isize).min(self.size as isize / 2) {
            self.cells[(self.size * self.size / 2).wrapping_add_signed(ring * stride)] = 0;
        }

        let marbles = self.spiral.iter().map(|&cell| self.cells[cell]);
        let mut line: Vec<i8> = marbles.filter(|&marble| marble != 0).collect();
        // The bug: a chain can have more waves than this.
        for _wave in 0..5 {
            let (long, short): (Vec<_>, Vec<_>) =
                line.chunk_by(i8::eq).partition(|run| run.len() > 3);
            self.score += long.concat().iter().map(|&marble| marble as u64).sum::<u64>();
            line = short.concat();
        }

        let mut regrouped = line.chunk_by(i8::eq).flat_map(|run| [run.len() as i8, run[0]]);
        for &cell in &self.spiral {
            self.cells[cell] = regrouped.next().unwrap_or(0);
        }
        true
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn board(&self) -> Vec<i8> {
        self.cells.clone()
    }

    fn solve(&mut self, input: &Input) -> u64 {
        self.load(input);
        while self.step() {}
        self.score
    }
}

fn main() {
    match compare_engine::<Flat>(Games::seeded(1, 10_000)) {
        Ok(()) => println!("The engine agrees with the reference."),
        Err(find) => print!("{find}"),
    }
}
