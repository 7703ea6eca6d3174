//! How blocks fall, and how the board turns.

use shark_reference::Board;
use shark_reference::school::{BLACK, EMPTY, RAINBOW};

use crate::games::parameters::{values, varied};
use crate::games::transpose;

/// A way to let blocks fall, one block at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gravity {
    /// Whether the top row goes first.
    pub top_down: bool,
    /// How often it goes over the board.
    pub passes: usize,
    pub reach: Reach,
    pub movers: Movers,
    /// Whether a block passes black ones on its way.
    pub through_black: bool,
    /// What else a block takes for an empty cell, and so overwrites.
    pub also_empty: Option<i32>,
    /// How many rows at the top hold their blocks, and how many above the floor.
    pub still_rows: [usize; 2],
    /// How many columns do, on the left and on the right.
    pub still_columns: [usize; 2],
    /// How many rows at the bottom no block enters.
    pub floor: usize,
}

/// The longest fall in one pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Rows(usize),
    /// One row fewer than the board allows.
    OneShort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Movers {
    AllButBlack,
    All,
    Coloured,
    Rainbows,
    /// The colours from 2 on, and rainbows.
    AllButBlackAndFirstColour,
}

impl Gravity {
    pub const RIGHT: Gravity = Gravity {
        top_down: false,
        passes: 1,
        reach: Reach::Rows(usize::MAX),
        movers: Movers::AllButBlack,
        through_black: false,
        also_empty: None,
        still_rows: [0; 2],
        still_columns: [0; 2],
        floor: 0,
    };

    pub fn plausible() -> Vec<Gravity> {
        use Movers::*;
        let parameters = [
            values!(top_down: [true]),
            values!(reach: [Reach::Rows(1), Reach::Rows(2), Reach::Rows(3), Reach::OneShort]),
            values!(movers: [All, Coloured, Rainbows, AllButBlackAndFirstColour]),
            values!(through_black: [true]),
            values!(also_empty: [Some(RAINBOW), Some(BLACK)]),
            values!(still_rows: [[1, 0], [2, 0], [0, 1]]),
            values!(still_columns: [[1, 0], [0, 1]]),
            values!(floor: [1]),
        ];
        let mut all = varied(Gravity::RIGHT, &parameters, 2);
        // More passes mend only a fall that stops early.
        let stops_early = varied(Gravity::RIGHT, &parameters[..2], 2).into_iter().skip(1);
        all.extend(stops_early.flat_map(|it| [2, 3].map(|passes| Gravity { passes, ..it })));
        all
    }

    pub fn apply(&self, board: &mut Board) {
        let size = board.len();
        let rows = self.still_rows[0]..size.saturating_sub(1 + self.still_rows[1]);
        let mut rows: Vec<usize> = rows.rev().collect();
        if self.top_down {
            rows.reverse();
        }
        for &row in rows.iter().cycle().take(self.passes * rows.len()) {
            for column in self.still_columns[0]..size.saturating_sub(self.still_columns[1]) {
                if let Some(to) = self.landing(board, row, column) {
                    board[to][column] = std::mem::replace(&mut board[row][column], EMPTY);
                }
            }
        }
    }

    /// The row that a block falls to, if it falls.
    fn landing(&self, board: &Board, row: usize, column: usize) -> Option<usize> {
        let block = board[row][column];
        let moves = match self.movers {
            Movers::AllButBlack => block > BLACK,
            Movers::All => block > EMPTY,
            Movers::Coloured => block > RAINBOW,
            Movers::Rainbows => block == RAINBOW,
            Movers::AllButBlackAndFirstColour => block > BLACK && block != 1,
        };
        let reach = match self.reach {
            _ if !moves => 0,
            Reach::Rows(rows) => rows,
            Reach::OneShort => board.len().saturating_sub(2),
        };
        let is_free = |cell: i32| cell == EMPTY || Some(cell) == self.also_empty;
        let below =
            (row + 1..board.len() - self.floor).take(reach).map(|to| (to, board[to][column]));
        let way =
            below.take_while(|&(_, cell)| is_free(cell) || self.through_black && cell == BLACK);
        way.filter(|&(_, cell)| is_free(cell)).last().map(|(to, _)| to)
    }
}

/// One of the eight symmetries of the board. The flips come after the swap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// Whether rows and columns are swapped.
    pub transposes: bool,
    pub upside_down: bool,
    pub mirrored: bool,
    /// In place of those, the right turn is written over the board that it reads, as with a shallow copy.
    pub in_place: Option<Walk>,
}

/// The cells that a turn's loops go through, row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walk {
    Sources,
    Targets,
}

impl Turn {
    pub const RIGHT: Turn =
        Turn { transposes: true, upside_down: true, mirrored: false, in_place: None };

    pub fn plausible() -> Vec<Turn> {
        let parameters = [
            values!(transposes: [false]),
            values!(upside_down: [false]),
            values!(mirrored: [true]),
        ];
        let in_place =
            [Walk::Sources, Walk::Targets].map(|it| Turn { in_place: Some(it), ..Turn::RIGHT });
        [varied(Turn::RIGHT, &parameters, 3), in_place.to_vec()].concat()
    }

    pub fn apply(&self, board: &mut Board) {
        if let Some(walk) = self.in_place {
            return turn_in_place(board, walk);
        }
        if self.transposes {
            transpose(board);
        }
        if self.upside_down {
            board.reverse();
        }
        if self.mirrored {
            board.iter_mut().for_each(|row| row.reverse());
        }
    }
}

fn turn_in_place(board: &mut Board, walk: Walk) {
    let last = board.len() - 1;
    for row in 0..=last {
        for column in 0..=last {
            match walk {
                Walk::Sources => board[last - column][row] = board[row][column],
                Walk::Targets => board[row][column] = board[column][last - row],
            }
        }
    }
}
