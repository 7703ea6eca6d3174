//! The families of Shark Middle School cases.

use shark_core::school::{BLACK, Engine, Input, MAX_COLOURS, RAINBOW};
use shark_core::{Engine as _, Input as _};

use super::School;
use crate::generate::Sizes::{Even, Large, Small};
use crate::generate::{Dice, Family, climb};

pub const FAMILIES: &[Family<School>] = &[
    Family { name: "uniform", sizes: Even, build: uniform },
    Family { name: "swarm", sizes: Small, build: swarm },
    Family { name: "ties", sizes: Small, build: ties },
    Family { name: "nested-ties", sizes: Small, build: nested_ties },
    Family { name: "shared-rainbows", sizes: Small, build: shared_rainbows },
    Family { name: "shelves", sizes: Small, build: shelves },
    Family { name: "no-group", sizes: Small, build: no_group },
    Family { name: "most-groups", sizes: Large, build: most_groups },
    Family { name: "largest-group", sizes: Large, build: largest_group },
    Family { name: "longest-game", sizes: Large, build: longest_game },
];

/// A cell that nothing has been put in yet.
const UNSET: i8 = i8::MIN;

/// A board under construction.
struct Canvas {
    size: usize,
    cells: Vec<i8>,
}

impl Canvas {
    fn new(size: usize, mut cell: impl FnMut(usize, usize) -> i8) -> Canvas {
        Canvas {
            size,
            cells: (0..size * size).map(|index| cell(index / size, index % size)).collect(),
        }
    }

    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, column) = (self.size, index % self.size);
        let up = index.checked_sub(size);
        let down = Some(index + size).filter(|&below| below < size * size);
        [up, down, (column > 0).then(|| index - 1), (column + 1 < size).then_some(index + 1)]
            .into_iter()
            .flatten()
    }

    fn touches(&self, index: usize, cell: i8) -> bool {
        self.neighbours(index).any(|neighbour| self.cells[neighbour] == cell)
    }

    /// Paints a random connected shape of up to `count` unset cells, and gives those cells.
    fn grow(&mut self, dice: &mut Dice, count: usize, colour: i8) -> Vec<usize> {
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
    fn fill_with_loners(&mut self, dice: &mut Dice) {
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
    fn speckle(&mut self, dice: &mut Dice, most: usize) {
        for _ in 0..dice.within(0..=most) {
            let index = dice.below(self.cells.len());
            self.cells[index] = dice.below(MAX_COLOURS + 2) as i8 - 1;
        }
    }

    /// The input, whose M is sometimes larger than any colour on the board.
    fn finish(self, dice: &mut Dice) -> Input {
        let least = super::input(self.size, self.cells);
        let colours = if dice.one_in(4) { MAX_COLOURS } else { least.colours() };
        Input::new(least.size(), colours, least.cells().to_vec()).expect("M only grew")
    }
}

fn colour(dice: &mut Dice) -> i8 {
    dice.within(1..=MAX_COLOURS) as i8
}

fn colours(dice: &mut Dice) -> [i8; MAX_COLOURS] {
    dice.shuffled([1, 2, 3, 4, 5])
}

fn uniform(dice: &mut Dice, size: usize) -> Input {
    let colours = dice.within(1..=MAX_COLOURS);
    let cells = (0..size * size).map(|_| dice.below(colours + 2) as i8 - 1).collect();
    Input::new(size, colours, cells).expect("the cells are in range")
}

fn swarm(dice: &mut Dice, size: usize) -> Input {
    let weights = dice.swarm::<{ MAX_COLOURS + 2 }>();
    Canvas::new(size, |_, _| dice.weighted(&weights) as i8 - 1).finish(dice)
}

/// Groups of one size in random shapes, most with the same number of rainbows.
fn ties(dice: &mut Dice, size: usize) -> Input {
    let mut canvas = Canvas::new(size, |_, _| UNSET);
    let (blocks, rainbows) = (dice.within(2..=size.clamp(2, 7)), dice.pick(&[0, 1, 1, 2]));
    for _ in 0..dice.within(2..=size.max(2)) {
        let colour = colour(dice);
        let shape = canvas.grow(dice, blocks, colour);
        let rainbows = if dice.one_in(4) { dice.below(3) } else { rainbows };
        shape.iter().skip(1).rev().take(rainbows).for_each(|&index| canvas.cells[index] = RAINBOW);
    }
    canvas.fill_with_loners(dice);
    canvas.finish(dice)
}

/// Equal strips that lean on each other, so the top, bottom, left and right ends each rank them
/// in another order.
fn nested_ties(dice: &mut Dice, size: usize) -> Input {
    let (length, names) = (dice.within(2..=size.clamp(2, 5)), colours(dice));
    let (shift, upright) = (dice.below(length), dice.one_in(2));
    let rainbow_at = dice.below(2 * length);
    let mut canvas = Canvas::new(size, |row, column| {
        let (across, along) = if upright { (column, row) } else { (row, column) };
        let place = along + across * shift;
        match place % (length + 1) {
            spot if spot == length => UNSET,
            spot if spot == rainbow_at && across % 2 == 0 => RAINBOW,
            _ => names[(across + 2 * (place / (length + 1))) % MAX_COLOURS],
        }
    });
    canvas.fill_with_loners(dice);
    canvas.speckle(dice, size / 2);
    canvas.finish(dice)
}

/// Patches of rainbows with many colours around them.
fn shared_rainbows(dice: &mut Dice, size: usize) -> Input {
    let mut canvas = Canvas::new(size, |_, _| UNSET);
    let patch = dice.within(1..=4);
    for _ in 0..dice.within(1..=size) {
        canvas.grow(dice, patch, RAINBOW);
    }
    canvas.cells.iter_mut().filter(|cell| **cell == UNSET).for_each(|cell| *cell = colour(dice));
    canvas.finish(dice)
}

/// Black rows and columns with holes in them, for blocks to rest on and fall past.
fn shelves(dice: &mut Dice, size: usize) -> Input {
    let (rows, columns) = (dice.within(2..=5), dice.within(2..=12));
    let (holes, colours) = (dice.within(2..=4), dice.within(2..=MAX_COLOURS));
    let canvas = Canvas::new(size, |row, column| {
        let on_shelf = row % rows == 1 || column % columns == columns - 1;
        if on_shelf && !dice.one_in(holes) { BLACK } else { dice.below(colours + 1) as i8 }
    });
    canvas.finish(dice)
}

/// Nothing to remove: only black, only rainbows, or blocks that all stand alone.
fn no_group(dice: &mut Dice, size: usize) -> Input {
    let kinds =
        dice.pick(&[[UNSET; 2], [BLACK; 2], [RAINBOW; 2], [BLACK, RAINBOW], [UNSET, RAINBOW]]);
    let mut canvas = Canvas::new(size, |_, _| kinds[usize::from(dice.one_in(4))]);
    canvas.fill_with_loners(dice);
    canvas.finish(dice)
}

/// A tiling by plus signs, each a rainbow with four colours around it: four groups in five cells.
fn most_groups(dice: &mut Dice, size: usize) -> Input {
    let (mut names, offset) = (colours(dice), dice.below(5));
    names[0] = RAINBOW;
    let mut canvas = Canvas::new(size, |row, column| names[(row + 2 * column + offset) % 5]);
    let most = dice.pick(&[0, 0, 2, size]);
    canvas.speckle(dice, most);
    canvas.finish(dice)
}

/// One group that covers the board, or all but a few blocks that then fall a long way.
fn largest_group(dice: &mut Dice, size: usize) -> Input {
    let (main, rainbows) = (colour(dice), dice.pick(&[0, 1, 8, 1000]));
    let mut canvas = Canvas::new(size, |_, _| [main, RAINBOW][dice.weighted(&[8, rainbows])]);
    let index = dice.below(size * size);
    canvas.cells[index] = main;
    if dice.one_in(2) {
        let index = dice.below(size);
        canvas.cells[index] = main % MAX_COLOURS as i8 + 1;
        let most = dice.pick(&[2, size, 4 * size]);
        canvas.speckle(dice, most);
    }
    canvas.finish(dice)
}

/// Pairs between black blocks move little and go one at a time; a search then lengthens the game.
fn longest_game(dice: &mut Dice, size: usize) -> Input {
    let (names, step) = (colours(dice), dice.within(1..=4));
    let start = Canvas::new(size, |row, column| names[(column / 2 + row * step) % MAX_COLOURS]);
    let change = |dice: &mut Dice, input: &Input| {
        let mut cells = input.cells().to_vec();
        let index = dice.below(cells.len());
        cells[index] = colour(dice);
        super::input(size, cells)
    };
    let start = start.finish(dice);
    climb::<School>(dice, start, (3_000_000, usize::MAX), change, count_moves)
}

fn count_moves(engine: &mut Engine, input: &Input) -> usize {
    engine.load(input);
    std::iter::from_fn(|| engine.step().then_some(())).count()
}
