//! Whether a program's table is one of the spiral. Those list its cells, or number them, from either
//! end and any origin, or list the numbers that a strike passes.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::collections::BTreeSet;

use shark_reference::Cell;

use super::parameters::spiral;
use crate::game::Table;

/// A grid with no more values than these may hold directions, and not numbers.
const MOST_DIRECTIONS: usize = 6;

pub fn judge(size: usize, rows: &[Vec<i32>]) -> Table {
    let spiral = spiral(size);
    if lists_strikes(size, &spiral, rows) {
        Table::Spiral
    } else if rows.iter().all(|row| row.len() < size) {
        of_list(&spiral, rows)
    } else {
        of_grid(&spiral, rows)
    }
}

/// Whether each direction has a row with the numbers of its cells, from the centre outwards.
fn lists_strikes(size: usize, spiral: &[Cell], rows: &[Vec<i32>]) -> bool {
    let centre = size / 2;
    let is_listed = |first: i32, way: [Ordering; 2]| {
        let on_the_way = |&(_, &(y, x)): &(i32, &Cell)| [y.cmp(&centre), x.cmp(&centre)] == way;
        let numbers: Vec<i32> = (first..).zip(spiral).filter(on_the_way).map(|it| it.0).collect();
        rows.iter().any(|row| row.windows(centre).any(|it| it == numbers))
    };
    let ways = [[Less, Equal], [Greater, Equal], [Equal, Less], [Equal, Greater]];
    (0..=1).any(|first| ways.iter().all(|&way| is_listed(first, way)))
}

fn of_grid(spiral: &[Cell], rows: &[Vec<i32>]) -> Table {
    let numbers = |origin: usize| {
        let number =
            |&(y, x): &Cell| rows.get(y + origin)?.get(x + origin).map(|&it| i64::from(it));
        spiral.iter().map(number).collect::<Option<Vec<i64>>>()
    };
    let counts = |numbers: Vec<i64>| {
        [1, -1].iter().any(|step| numbers.windows(2).all(|pair| pair[1] - pair[0] == *step))
    };
    match [0, 1].into_iter().filter_map(numbers).any(counts) {
        true => Table::Spiral,
        false if rows.iter().flatten().collect::<BTreeSet<_>>().len() > MOST_DIRECTIONS => {
            Table::NoSpiral
        }
        false => Table::Unknown,
    }
}

/// Any two fields of its items may be the row and the column.
fn of_list(spiral: &[Cell], items: &[Vec<i32>]) -> Table {
    let width = items.iter().map(Vec::len).max().unwrap_or(0);
    let mut table = if width == 2 { Table::NoSpiral } else { Table::Unknown };
    let fields = (0..width).flat_map(|y| (0..width).map(move |x| (y, x)));
    for ((y, x), origin) in fields.flat_map(|fields| [(fields, 0), (fields, 1)]) {
        let listed: Vec<_> =
            items.iter().map(|it| (it.get(y).copied(), it.get(x).copied())).collect();
        let forward: Vec<_> = spiral
            .iter()
            .map(|&(y, x)| (Some(y as i32 + origin), Some(x as i32 + origin)))
            .collect();
        let backward: Vec<_> = forward.iter().copied().rev().collect();
        if let Some(start) =
            listed.windows(forward.len()).position(|it| it == forward || it == backward)
        {
            // A cell past the corner does harm only if it is used.
            let overruns = listed
                .get(start + forward.len())
                .is_some_and(|&(y, x)| y.min(x) == Some(origin - 1) && y != x);
            table = if overruns { Table::Unknown } else { Table::Spiral };
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_of_the_strikes_follows_the_spiral_if_its_numbers_do() {
        let table = |last| [[1, 10], [3, 14], [5, 18], [7, last]].map(Vec::from);
        assert!(judge(5, &table(22)) == Table::Spiral && judge(5, &table(23)) == Table::NoSpiral);
    }
}
