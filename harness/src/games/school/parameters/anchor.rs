//! How an anchor's row and column are taken. People often find the two apart.

use std::collections::BTreeSet;

use shark_reference::Cell;
use shark_reference::school::{Group, Rules};

use super::super::play::blocks;
use super::{DOWN, LEFT, Offset, RIGHT, UP};
use crate::games::parameters::{values, varied};

/// A way to take a group's anchor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    pub row: Coordinate,
    pub column: Coordinate,
}

/// Where a row, or a column, comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coordinate {
    /// It is an extreme over the whole group.
    Overall(Extreme),
    /// It is the first extreme, among the blocks on the line that the second gives for the other
    /// coordinate.
    OnLine(Extreme, Extreme),
    /// It is that of the block where the search started.
    Start,
    /// It is that of the last coloured block which a search with these steps meets.
    LastFound([Offset; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extreme(pub Pool, pub End);

/// Which of a group's blocks count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pool {
    Coloured,
    All,
}

/// The end that the rules ask for, or the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Right,
    Other,
}

#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
}

impl Anchor {
    pub const RIGHT: Anchor = Anchor::by_row(Extreme::RIGHT, Extreme::RIGHT);

    /// The row first, and then the column within that row.
    pub const fn by_row(row: Extreme, column: Extreme) -> Anchor {
        Anchor { row: Coordinate::Overall(row), column: Coordinate::OnLine(column, row) }
    }

    pub const fn both(coordinate: Coordinate) -> Anchor {
        Anchor { row: coordinate, column: coordinate }
    }

    pub fn plausible() -> Vec<Anchor> {
        let extremes = [Pool::Coloured, Pool::All]
            .map(|pool| [End::Right, End::Other].map(|end| Extreme(pool, end)));
        let mut all = vec![Coordinate::Start];
        all.extend([[UP, DOWN, LEFT, RIGHT], [RIGHT, LEFT, DOWN, UP]].map(Coordinate::LastFound));
        for &extreme in extremes.as_flattened() {
            all.push(Coordinate::Overall(extreme));
            all.extend(
                extremes.as_flattened().iter().map(|&line| Coordinate::OnLine(extreme, line)),
            );
        }
        varied(Anchor::RIGHT, &[values!(row: all.clone()), values!(column: all)], 2)
    }

    pub fn of(&self, rules: Rules, group: &Group) -> Cell {
        (self.row.of(Axis::Row, rules, group), self.column.of(Axis::Column, rules, group))
    }
}

impl Coordinate {
    fn of(self, axis: Axis, rules: Rules, group: &Group) -> usize {
        let found = match self {
            Coordinate::Overall(extreme) => extreme.of(axis, rules, group, |_| true),
            Coordinate::OnLine(extreme, of_line) => {
                let line = of_line.of(axis.other(), rules, group, |_| true);
                extreme.of(axis, rules, group, |cell| Some(axis.other().of(cell)) == line)
            }
            Coordinate::Start => None,
            Coordinate::LastFound(steps) => last_found(group, steps).map(|cell| axis.of(cell)),
        };
        // Where no block qualifies, a program's variable keeps its first value.
        found.unwrap_or_else(|| axis.of(blocks(group).next().unwrap_or_default()))
    }
}

impl Extreme {
    pub const RIGHT: Extreme = Extreme(Pool::Coloured, End::Right);

    fn of(
        self,
        axis: Axis,
        rules: Rules,
        group: &Group,
        counts: impl Fn(Cell) -> bool,
    ) -> Option<usize> {
        let Extreme(pool, end) = self;
        let count = if pool == Pool::All { group.size() } else { group.coloured.len() };
        let values =
            blocks(group).take(count).filter(|&cell| counts(cell)).map(|cell| axis.of(cell));
        let rules_want_greatest = matches!((axis, rules), (Axis::Row, Rules::Bomb));
        if rules_want_greatest == (end == End::Right) { values.max() } else { values.min() }
    }
}

impl Axis {
    fn of(self, (row, column): Cell) -> usize {
        match self {
            Axis::Row => row,
            Axis::Column => column,
        }
    }

    fn other(self) -> Axis {
        match self {
            Axis::Row => Axis::Column,
            Axis::Column => Axis::Row,
        }
    }
}

/// The last coloured block that a breadth-first search meets.
fn last_found(group: &Group, steps: [Offset; 4]) -> Option<Cell> {
    let mut unseen: BTreeSet<Cell> = blocks(group).collect();
    let mut found = vec![unseen.take(&blocks(group).next()?)?];
    let mut next = 0;
    while let Some(&(row, column)) = found.get(next) {
        next += 1;
        let step = |(down, right)| {
            unseen.take(&(row.wrapping_add_signed(down), column.wrapping_add_signed(right)))
        };
        found.extend(steps.into_iter().filter_map(step));
    }
    found.into_iter().rfind(|cell| group.coloured.contains(cell))
}
