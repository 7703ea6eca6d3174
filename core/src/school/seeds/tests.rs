//! Too many seeds cost only time, so no game can tell whether these are right.

use rand::{Rng, SeedableRng};

use super::*;
use crate::school::board::RAINBOW_CODE;
use crate::school::simd::Portable;

type Cell = (usize, usize);

fn cells() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index / 8, index % 8))
}

/// The highest tier of a cell as the table above defines it, or 0.
fn tier(board: &Board<u32>, cell: Cell, colour: usize) -> u64 {
    let is_open =
        |&(x, y): &Cell| x < 8 && y < 8 && [colour, RAINBOW_CODE].contains(&board.code_at(x, y));
    let neighbours = |(x, y): Cell| {
        let around = [(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        around.into_iter().filter(is_open)
    };
    let links = neighbours(cell).filter(|&other| neighbours(other).count() >= 2).count();
    match (neighbours(cell).count(), links) {
        _ if !is_open(&cell) => 0,
        (0, _) => 0,
        (1, _) => 2,
        (2, 0) => 3,
        (2, 1) | (3, 0) => 4,
        _ => 5,
    }
}

/// With one layer all colours are in the first, and with five only colour 1 is.
fn check<const LAYERS: usize>(board: &Board<u32>) {
    let colour = |(x, y): Cell| if LAYERS == 1 { board.code_at(x, y) } else { 1 };
    let is_seed = |cell: Cell, size: u64| {
        colour(cell) != BLACK_CODE && tier(board, cell, colour(cell)) >= size
    };
    let (mut seeds, mut open) = (Seeds::default(), [Plane::default(); MAX_COLOURS]);
    for (x, y) in cells().filter(|&(x, y)| [1, RAINBOW_CODE].contains(&board.code_at(x, y))) {
        open[0].set(x, open[0].get(x) + (1 << y));
    }
    let first = seeds.sow::<_, LAYERS>(Portable::default(), board, &open);
    let highest = TIERS.iter().position(|&size| cells().any(|cell| is_seed(cell, size)));
    assert_eq!(first, highest.unwrap_or(3), "{:?}", board.cells());

    for (index, size) in TIERS.into_iter().enumerate() {
        let is_picked = |&(x, y): &Cell| {
            let before = [(x.saturating_sub(1), y), (x, y.saturating_sub(1))];
            let stands_in =
                |other| other != (x, y) && colour(other) == colour((x, y)) && is_seed(other, size);
            is_seed((x, y), size) && !before.into_iter().any(stands_in)
        };
        let picked = seeds.pick::<_, LAYERS>(Portable::default(), 8, index);
        assert!(
            picked.eq(cells().filter(is_picked).map(|(x, y)| (0, x, y))),
            "{:?}",
            board.cells()
        );
    }
}

#[test]
fn seeds_are_exactly_where_the_table_puts_them() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let sparse = [-1, -1, -1, 1, 2];
    for kinds in [[-1, 0, 1, 1, 2], [-1, 1, 1, 2, 3], [1, 1, 1, 4, 5], sparse].repeat(15) {
        let board = Board::new(8, &[(); 64].map(|()| kinds[rng.random_range(0..5)]));
        check::<MAX_COLOURS>(&board);
        if !kinds.contains(&0) {
            check::<1>(&board);
        }
    }
}

/// Twins lie in the same lanes of two vectors. A cross is a seed by its own neighbours alone.
#[test]
fn seeds_of_rare_shapes_are_found_too() {
    let cross = [(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)];
    let line = [(0, 0), (0, 1), (0, 2), (0, 3)];
    for shape in [&line[..3], &line, &cross, &[&cross[..], &[(1, 3)]].concat()] {
        let mut blocks = [-1; 64];
        for (x, y) in shape {
            (blocks[8 * y + x], blocks[8 * y + x + 4]) = (1, 1);
        }
        check::<1>(&Board::new(8, &blocks));
    }
}
