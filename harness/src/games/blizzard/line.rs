//! An input seen as its spiral line, which is how generators and the shrinker think of it.

use shark_core::Input as _;
use shark_core::blizzard::{Direction, Input, Spell};
use shark_reference::blizzard::walk_spiral;

/// The reference's walk and not the core's, so that a broken core cannot spoil its own cases.
pub fn spiral(size: usize) -> Vec<usize> {
    let mut cells = Vec::with_capacity(size * size);
    walk_spiral(size, |(row, column)| cells.push(row * size + column));
    cells
}

/// The cells in spiral order, gaps included, up to the last marble.
pub fn of(input: &Input) -> Vec<i8> {
    let mut line: Vec<i8> = spiral(input.size()).iter().map(|&cell| input.cells()[cell]).collect();
    line.truncate(line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1));
    line
}

/// The input whose board holds as much of `line` as fits.
pub fn input(size: usize, line: &[i8], spells: Vec<Spell>) -> Input {
    let mut cells = vec![0; size * size];
    for (cell, &marble) in spiral(size).into_iter().zip(line) {
        cells[cell] = marble;
    }
    Input::new(size, cells, spells).expect("callers keep to a valid size, marbles and spells")
}

/// The same board under other spells.
pub fn with_spells(input: &Input, spells: Vec<Spell>) -> Input {
    Input::new(input.size(), input.cells().to_vec(), spells).expect("callers keep to valid spells")
}

/// The number of cells that can hold a marble.
pub fn capacity(size: usize) -> usize {
    size * size - 1
}

/// Where in the line the furthest cell of a spell lies. Ring k starts after (2k-1)² cells.
pub fn position(Spell { direction, distance }: Spell) -> usize {
    let ring = distance as usize;
    let side = match direction {
        Direction::Left => 0,
        Direction::Down => 1,
        Direction::Right => 2,
        Direction::Up => 3,
    };
    4 * ring * ring - 3 * ring + 2 * ring * side - 1
}

/// Where in the line each cell of a spell lies, nearest first.
pub fn ray(spell: Spell) -> impl Iterator<Item = usize> {
    (1..=spell.distance).map(move |distance| position(Spell { distance, ..spell }))
}

/// Where the spell cuts the line, in positions of the line that it leaves.
pub fn seams(spell: Spell) -> impl Iterator<Item = usize> {
    ray(spell).enumerate().map(|(destroyed, position)| position - destroyed)
}

/// Every spell that the judge allows on a board, shortest first.
pub fn spells(size: usize) -> impl Iterator<Item = Spell> {
    (1..=size as u32 / 2)
        .flat_map(|distance| Direction::ALL.map(|direction| Spell { direction, distance }))
}
