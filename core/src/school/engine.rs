//! The board as bit planes: one word a column, bit 0 on the floor.

use super::{BLACK, EMPTY, Input, MAX_COLOURS, MAX_SIZE};
use crate::bits::ones;
use crate::{Backend, Input as _};

/// Columns 1 to N, between two empty ones.
type Plane = [u64; MAX_SIZE + 2];

const NOTHING: Plane = [0; MAX_SIZE + 2];

/// Plays school.
#[derive(Clone, Debug)]
pub struct Engine {
    size: usize,
    /// Black, rainbow, and the colours.
    planes: [Plane; MAX_COLOURS + 2],
    score: u64,
}

impl Engine {
    fn flood(&self, colour: &Plane, column: usize, bit: usize) -> Plane {
        let mut group = NOTHING;
        group[column] = 1 << bit;
        let mut grown = true;
        while std::mem::take(&mut grown) {
            for x in 1..=self.size {
                let near = group[x] | group[x] << 1 | group[x] >> 1 | group[x - 1] | group[x + 1];
                let next = near & (colour[x] | self.planes[1][x]);
                grown |= next != group[x];
                group[x] = next;
            }
        }
        group
    }

    fn best_group(&self) -> Option<(u32, Plane)> {
        let mut best = None;
        for colour in &self.planes[2..] {
            let mut unseen = *colour;
            for row in (0..self.size).rev() {
                for column in 1..=self.size {
                    if unseen[column] >> row & 1 == 0 {
                        continue;
                    }
                    let group = self.flood(colour, column, row);
                    let (mut size, mut rainbows) = (0, 0);
                    for x in 1..=self.size {
                        unseen[x] &= !group[x];
                        size += group[x].count_ones();
                        rainbows += (group[x] & !colour[x]).count_ones();
                    }
                    let rank = (size, rainbows, self.size - row, column);
                    if size >= 2 && best.as_ref().is_none_or(|(other, _)| rank > *other) {
                        best = Some((rank, group));
                    }
                }
            }
        }
        best.map(|(rank, group)| (rank.0, group))
    }

    fn fall(&mut self) {
        for x in 1..=self.size {
            loop {
                let full = self.planes.iter().fold(0, |full, plane| full | plane[x]);
                let falling = full & !self.planes[0][x] & !full << 1;
                if falling == 0 {
                    break;
                }
                for plane in &mut self.planes {
                    plane[x] = plane[x] & !falling | (plane[x] & falling) >> 1;
                }
            }
        }
    }

    fn turn(&mut self) {
        for plane in &mut self.planes {
            let mut turned = NOTHING;
            for x in 0..self.size {
                ones(plane[x + 1]).for_each(|y| turned[self.size - y] |= 1 << x);
            }
            *plane = turned;
        }
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine { size: 0, planes: [NOTHING; MAX_COLOURS + 2], score: 0 }
    }
}

impl crate::Engine for Engine {
    type Input = Input;

    fn with_backend(backend: Backend) -> Option<Engine> {
        backend.is_available().then(Engine::default)
    }

    fn load(&mut self, input: &Input) {
        let size = input.size();
        *self = Engine { size, ..Engine::default() };
        for (index, &cell) in input.cells().iter().enumerate() {
            self.planes[(cell - BLACK) as usize][index % size + 1] |=
                1 << (size - 1 - index / size);
        }
    }

    fn step(&mut self) -> bool {
        let Some((size, group)) = self.best_group() else { return false };
        self.score += u64::from(size * size);
        for plane in &mut self.planes {
            plane.iter_mut().zip(group).for_each(|(column, gone)| *column &= !gone);
        }
        self.fall();
        self.turn();
        self.fall();
        true
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn board(&self) -> Vec<i8> {
        let size = self.size;
        let mut board = vec![EMPTY; size * size];
        for (plane, cell) in self.planes.iter().zip(BLACK..) {
            for x in 0..size {
                ones(plane[x + 1]).for_each(|y| board[(size - 1 - y) * size + x] = cell);
            }
        }
        board
    }
}
