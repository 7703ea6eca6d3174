//! What a strike destroys, and how the line is read off the board.

use shark_reference::blizzard::{Spell, walk_spiral};
use shark_reference::{Board, Cell};

use super::super::play::Line;
use crate::games::parameters::{values, varied};

/// A way to strike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    /// The directions in which it differs from the rules, as the reference numbers them.
    pub wrong_in: &'static [usize],
    /// How many cells next to the shark it spares.
    pub spared: usize,
    pub only_last: bool,
    /// How much further it goes than it should.
    pub extra: isize,
    pub longest: usize,
    pub spares_edge: bool,
    /// How many places along the line each hit lands from its cell.
    pub offset: isize,
    /// Whether each marble leaves the line at once, so that the later hits land further out.
    pub shifts: bool,
}

impl Strike {
    pub const RIGHT: Strike = Strike {
        wrong_in: &[1, 2, 3, 4],
        spared: 0,
        only_last: false,
        extra: 0,
        longest: usize::MAX,
        spares_edge: false,
        offset: 0,
        shifts: false,
    };

    pub fn plausible() -> Vec<Strike> {
        let directions: [&[usize]; 8] =
            [&[1], &[2], &[3], &[4], &[1, 3], &[2, 4], &[1, 2], &[3, 4]];
        let parameters = [
            values!(spared: [1]),
            values!(only_last: [true]),
            values!(extra: [-1, 1]),
            values!(longest: [1, 2]),
            values!(spares_edge: [true]),
            values!(offset: [-1, 1]),
            values!(shifts: [true]),
        ];
        let wrong = varied(Strike::RIGHT, &parameters, 2).into_iter().skip(1);
        wrong.flat_map(|strike| varied(strike, &[values!(wrong_in: directions)], 1)).collect()
    }

    /// Destroys marbles, and gives their sum.
    pub fn apply(&self, board: &mut Board, (direction, distance): Spell) -> u64 {
        let rule = if self.wrong_in.contains(&direction) { self } else { &Strike::RIGHT };
        let (spiral, centre) = (spiral(board.len()), board.len() / 2);
        let last = distance.saturating_add_signed(rule.extra).min(rule.longest);
        let first = if rule.only_last { last.max(1) } else { 1 + rule.spared };
        let mut destroyed = 0;
        for (hits, ring) in (first..=last.min(centre - usize::from(rule.spares_edge))).enumerate() {
            let (near, far) = (centre - ring, centre + ring);
            let aim = [(near, centre), (far, centre), (centre, near), (centre, far)][direction - 1];
            let place = spiral.iter().position(|&cell| cell == aim).expect("it is on the board");
            let place =
                (place + if rule.shifts { hits } else { 0 }).checked_add_signed(rule.offset);
            if let Some(&(row, column)) = place.and_then(|place| spiral.get(place)) {
                destroyed += std::mem::take(&mut board[row][column]) as u64;
            }
        }
        destroyed
    }
}

/// A way to read the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CloseUp {
    /// How many cells are passed over at the start of the spiral, and at its end.
    pub unread: [usize; 2],
    /// Whether the last leg, along the top row, is.
    pub skips_last_leg: bool,
    /// How many cells its table holds.
    pub room: usize,
    /// Whether the spiral turns up after its first step.
    pub clockwise: bool,
}

impl CloseUp {
    pub const RIGHT: CloseUp =
        CloseUp { unread: [0; 2], skips_last_leg: false, room: usize::MAX, clockwise: false };

    pub fn plausible() -> Vec<CloseUp> {
        let parameters =
            [values!(unread: [[1, 0], [0, 1], [0, 2]]), values!(skips_last_leg: [true])];
        varied(CloseUp::RIGHT, &parameters, 1)
    }

    pub fn line(&self, board: &Board) -> Line {
        let (size, spiral) = (board.len(), spiral(board.len()));
        let end =
            if self.skips_last_leg { size * (size - 1) } else { spiral.len() - self.unread[1] };
        let marble = |&(row, column): &Cell| {
            board[if self.clockwise { size - 1 - row } else { row }][column]
        };
        spiral[self.unread[0]..end.min(self.room)].iter().map(marble).filter(|&it| it > 0).collect()
    }
}

pub fn spiral(size: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    walk_spiral(size, |cell| cells.push(cell));
    cells
}
