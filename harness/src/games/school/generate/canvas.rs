//! A board under construction, with the strokes that the families share.

use shark_core::Input as _;
use shark_core::school::{BLACK, Input, MAX_COLOURS, RAINBOW};

use crate::game::Dice;
use crate::games::school;

/// A cell that nothing has been put in yet.
pub const UNSET: i8 = i8::MIN;

pub struct Canvas {
    size: usize,
    pub cells: Vec<i8>,
}

impl Canvas {
    pub fn new(size: usize, mut cell: impl FnMut(usize, usize) -> i8) -> Canvas {
        Canvas {
            size,
            cells: (0..size * size).map(|index| cell(index / size, index % size)).collect(),
        }
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, column) = (self.size, index % self.size);
        let up = index.checked_sub(size);
        let down = Some(index + size).filter(|&below| below < size * size);
        [up, down, (column > 0).then(|| index - 1), (column + 1 < size).then_some(index + 1)]
            .into_iter()
            .flatten()
    }

    pub fn touches(&self, index: usize, cell: i8) -> bool {
        self.neighbours(index).any(|neighbour| self.cells[neighbour] == cell)
    }

    /// Paints a random connected shape of up to `count` unset cells, and gives those cells.
    pub fn grow(&mut self, dice: &mut Dice, count: usize, colour: i8) -> Vec<usize> {
        let free = |index: &usize| self.cells[*index] == UNSET && !self.touches(*index, colour);
        let mut shape = Vec::new();
        let mut options: Vec<usize> = (0..self.cells.len()).filter(free).collect();
        while shape.len() < count && !options.is_empty() {
            let cell = dice.pick(&options);
            if shape.is_empty() {
                options.clear();
            }
            shape.push(cell);
            options.extend(self.neighbours(cell).filter(free));
            options.retain(|option| !shape.contains(option));
        }
        shape.iter().for_each(|&index| self.cells[index] = colour);
        shape
    }

    /// Fills the unset cells with blocks that join no group yet, but may once they fall.
    pub fn fill_with_loners(&mut self, dice: &mut Dice) {
        let (colours, black) = (dice.within(2..=MAX_COLOURS), dice.pick(&[50, 8, 3]));
        for index in 0..self.cells.len() {
            if self.cells[index] == UNSET {
                let first = dice.below(colours);
                let mut options = (0..colours).map(|shift| ((first + shift) % colours) as i8 + 1);
                let colour = options.find(|&colour| !self.touches(index, colour));
                let alone = !self.touches(index, RAINBOW) && !dice.one_in(black);
                self.cells[index] = colour.filter(|_| alone).unwrap_or(BLACK);
            }
        }
    }

    /// Replaces up to `most` cells at random.
    pub fn speckle(&mut self, dice: &mut Dice, most: usize) {
        for _ in 0..dice.within(0..=most) {
            let index = dice.below(self.cells.len());
            self.cells[index] = dice.below(MAX_COLOURS + 2) as i8 - 1;
        }
    }

    /// The input, whose M is sometimes larger than any colour on the board.
    pub fn finish(self, dice: &mut Dice) -> Input {
        let least = school::input(self.size, self.cells);
        let colours = if dice.one_in(4) { MAX_COLOURS } else { least.colours() };
        Input::new(least.size(), colours, least.cells().to_vec()).expect("M only grew")
    }
}
