//! The families of Shark Middle School cases.

mod aimed;
mod canvas;
mod ties;

pub use aimed::any_input;
use canvas::{Canvas, UNSET};
use shark_core::school::{BLACK, Engine, Input, MAX_COLOURS, RAINBOW};
use shark_core::{Engine as _, Input as _};

use super::School;
use crate::game::Sizes::{Even, Large, Small};
use crate::game::{Dice, Family};
use crate::games::climb;

pub const FAMILIES: &[Family<Input>] = &[
    Family { name: "uniform", sizes: Even, build: uniform },
    Family { name: "swarm", sizes: Small, build: swarm },
    Family { name: "ties", sizes: Small, build: ties::random },
    Family { name: "nested-ties", sizes: Small, build: ties::nested },
    Family { name: "shared-rainbows", sizes: Small, build: shared_rainbows },
    Family { name: "rainbow-ties", sizes: Small, build: ties::around_rainbows },
    Family { name: "crossed-ties", sizes: Even, build: ties::crossed },
    Family { name: "far-ties", sizes: Large, build: ties::far },
    Family { name: "shelves", sizes: Small, build: shelves },
    Family { name: "no-group", sizes: Small, build: no_group },
    Family { name: "one-pair", sizes: Large, build: one_pair },
    Family { name: "most-groups", sizes: Large, build: most_groups },
    Family { name: "largest-group", sizes: Large, build: largest_group },
    Family { name: "longest-game", sizes: Large, build: longest_game },
];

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

/// Every block stands alone but for one pair, which is often the last that a search meets.
fn one_pair(dice: &mut Dice, size: usize) -> Input {
    let names = colours(dice);
    let mut canvas = Canvas::new(size, |row, column| names[(row + 2 * column) % MAX_COLOURS]);
    let anywhere = dice.below(size * size);
    let index = dice.pick(&[size * size - 1, size * size - 1, 0, anywhere]);
    if let Some(neighbour) = canvas.neighbours(index).last() {
        canvas.cells[index] = canvas.cells[neighbour];
    }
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

/// Pairs between diagonal black walls mix little as they fall, so they go one pair at a time.
/// A search then lengthens the game.
fn longest_game(dice: &mut Dice, size: usize) -> Input {
    let (period, offset) = (dice.within(5..=8), dice.below(8));
    let wall = |row, column| if (row + column + offset) % period == 0 { BLACK } else { UNSET };
    let mut start = Canvas::new(size, wall);
    for index in 0..size * size {
        if start.cells[index] == UNSET {
            let partner = start.neighbours(index).filter(|&cell| start.cells[cell] == UNSET).last();
            let pair = [index, partner.unwrap_or(index)];
            let apart = |&colour: &i8| pair.iter().all(|&cell| !start.touches(cell, colour));
            let colour = colours(dice).into_iter().find(apart).unwrap_or(BLACK);
            pair.into_iter().for_each(|cell| start.cells[cell] = colour);
        }
    }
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
