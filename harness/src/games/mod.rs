//! The games. Each folder holds one game's generators, events, faults, shrinking moves and drawing.

/// The replacement that `swaps` holds for a step, if any.
macro_rules! swapped {
    ($swaps:expr, $step:path) => {
        $swaps.iter().find_map(|swap| if let $step(swapped) = *swap { Some(swapped) } else { None })
    };
}

/// That replacement, or else the step as the rules have it.
macro_rules! phase {
    ($swaps:expr, $step:path, $right:expr) => {
        swapped!($swaps, $step).unwrap_or($right)
    };
}

pub mod blizzard;
mod parameters;
mod quirks;
pub mod school;

use std::panic::{AssertUnwindSafe, catch_unwind};

use shark_reference::Board;

use crate::game::{Dice, Game};

/// An input's cells in the reference's form.
fn rows(input: &impl shark_core::Input) -> Board {
    let row = |cells: &[i8]| cells.iter().map(|&cell| cell.into()).collect();
    input.cells().chunks(input.size()).map(row).collect()
}

/// Swaps rows and columns, as a program does that mixes up x and y.
fn transpose(board: &mut Board) {
    *board = (0..board.len()).map(|column| board.iter().map(|row| row[column]).collect()).collect();
}

/// The lowest `count` digits of `number` in `base`, lowest first.
fn digits(number: u64, base: u64, count: u32) -> impl Iterator<Item = usize> {
    (0..count).map(move |place| (number / base.pow(place) % base) as usize)
}

/// Changes `start` again and again, keeps each change that is no less fit, and stops at `goal`.
/// `effort` is in units of [`Game::work`], so large cases get fewer tries.
fn climb<G: Game>(
    dice: &mut Dice,
    start: G::Input,
    (effort, goal): (usize, usize),
    change: impl Fn(&mut Dice, &G::Input) -> G::Input,
    fitness: impl Fn(&mut G::Engine, &G::Input) -> usize,
) -> G::Input {
    if !dice.may_search() {
        return start;
    }
    let mut engine = G::Engine::default();
    // An input that makes the core panic is the best find of all.
    let mut fitness = |input: &G::Input| {
        catch_unwind(AssertUnwindSafe(|| fitness(&mut engine, input))).unwrap_or(usize::MAX)
    };
    let tries = (effort / G::work(&start)).min(60);
    let mut best = (fitness(&start), start);
    for _ in 0..tries {
        if best.0 >= goal {
            break;
        }
        let changed = change(dice, &best.1);
        let fit = fitness(&changed);
        if fit >= best.0 {
            best = (fit, changed);
        }
    }
    best.1
}
