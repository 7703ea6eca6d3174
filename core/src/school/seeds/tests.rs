//! Too many seeds cost only time, so no game can tell whether these are right.

use rand::{Rng, SeedableRng};

use super::*;
use crate::school::MAX_COLOURS;
use crate::school::bands::Bands;
use crate::school::board::{Board, RAINBOW_CODE};
use crate::school::simd::Portable;

type Cell = (usize, usize);

fn cells() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index / 8, index % 8))
}

/// The highest tier of a cell as the table above defines it, or 0.
fn tier(board: &Board, cell: Cell, colour: usize) -> u64 {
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

fn check(board: &Board) {
    let all = || (1..=MAX_COLOURS).flat_map(|colour| cells().map(move |cell| (colour, cell)));
    let (mut seeds, mut bands) = (Seeds::default(), Bands::default());
    bands.stack::<_, 2>(Portable, board);
    let first = seeds.sow::<_, 2>(Portable, 8, &bands.open);
    let best = all().map(|(colour, cell)| tier(board, cell, colour)).max().unwrap();
    assert_eq!(TIERS[first], best.max(2), "{:?}", board.cells());

    for (index, size) in TIERS.into_iter().enumerate() {
        let is_picked = |&(colour, (x, y)): &(usize, Cell)| {
            let is_seed = |cell| tier(board, cell, colour) >= size;
            let stands_in = |other| other != (x, y) && is_seed(other);
            let before = [(x.saturating_sub(1), y), (x, y.saturating_sub(1))];
            is_seed((x, y)) && !before.into_iter().any(stands_in)
        };
        let mut picked = Vec::new();
        for (column, bit) in seeds.pick::<_, 2>(Portable, 8, index) {
            let cell = Layout::<2>::cell(column, bit);
            picked.push((cell.colour + 1, (cell.x, cell.y)));
        }
        picked.sort();
        assert_eq!(picked, Vec::from_iter(all().filter(is_picked)), "{:?}", board.cells());
    }
}

#[test]
fn seeds_are_exactly_where_the_table_puts_them() {
    let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
    let sparse = [-1, -1, -1, 1, 2];
    for kinds in [[-1, 0, 1, 1, 2], [-1, 1, 1, 2, 3], [1, 1, 1, 4, 5], sparse].repeat(15) {
        let board = Board::new(8, &[(); 64].map(|()| kinds[rng.random_range(0..5)]));
        check(&board);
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
        check(&Board::new(8, &blocks));
    }
}
