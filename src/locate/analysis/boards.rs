//! Every board that a program has held, and what the rules make of it. Each is worked out once.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroU32;
use std::ops::Range;
use std::rc::Rc;

use shark_harness::game::{STAGES, Staged, Within};
use shark_harness::lang::Text;
use shark_harness::{Model, Player};

use super::rounds::{Game, GameId};

/// Stands for some cells. Equal boards have equal numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BoardId(NonZeroU32);

/// Some of a round's stages, counted from 0.
pub type Stages = Range<usize>;

/// What the rules make of a board.
#[derive(Clone, Copy)]
pub struct Ruled {
    pub board: BoardId,
    pub points: u64,
    /// Whether the game is over in place of this round.
    pub is_over: bool,
}

pub struct Boards<'a> {
    games: &'a [Game],
    players: Vec<Box<dyn Player>>,
    cells: RefCell<Vec<Rc<[i32]>>>,
    ids: RefCell<HashMap<Rc<[i32]>, BoardId>>,
    /// By the game, the round, the stage and the board before it.
    ruled: RefCell<HashMap<(GameId, usize, usize, BoardId), Ruled>>,
}

impl<'a> Boards<'a> {
    pub fn new(games: &'a [Game]) -> Boards<'a> {
        let players = games.iter().map(|game| Model::right().player(&game.case)).collect();
        Boards {
            games,
            players,
            cells: RefCell::default(),
            ids: RefCell::default(),
            ruled: RefCell::default(),
        }
    }

    /// The empty cells at the end do not count.
    pub fn id(&self, game: GameId, cells: Vec<i32>) -> BoardId {
        let cells: Rc<[i32]> = Staged::new(cells, self.games[game.0].layout.empty, 0).cells.into();
        *self.ids.borrow_mut().entry(cells.clone()).or_insert_with(|| {
            let mut all = self.cells.borrow_mut();
            all.push(cells);
            BoardId(NonZeroU32::new(all.len() as u32).expect("one has just been added"))
        })
    }

    pub fn cells(&self, board: BoardId) -> Rc<[i32]> {
        self.cells.borrow()[board.0.get() as usize - 1].clone()
    }

    /// The board of a game's input.
    pub fn input(&self, game: GameId) -> BoardId {
        let Game { case, layout, .. } = &self.games[game.0];
        self.id(game, layout.cells(Model::right().start(case).state().board))
    }

    /// Plays some stages of a round by the rules.
    pub fn ruled(&self, game: GameId, round: usize, stages: Stages, board: BoardId) -> Ruled {
        let mut all = Ruled { board, points: 0, is_over: false };
        for stage in stages {
            let key = (game, round, stage, all.board);
            let known = self.ruled.borrow().get(&key).copied();
            let one = known.unwrap_or_else(|| {
                let first_cells = &self.cells(all.board);
                let Staged { cells, points, is_over } =
                    self.players[game.0].stage(stage, Within { round, first_cells }, first_cells);
                Ruled { board: self.id(game, cells), points, is_over }
            });
            self.ruled.borrow_mut().insert(key, one);
            all = Ruled { points: all.points + one.points, ..one };
            if all.is_over {
                break;
            }
        }
        all
    }

    /// The clauses that hold of a round that the rules play from a board.
    pub fn occasions(&self, game: GameId, round: usize, board: BoardId) -> Vec<Text> {
        self.players[game.0].occasions(Within { round, first_cells: &self.cells(board) })
    }

    /// What is still to be scored, from a stage of a round to the end of the game.
    pub fn points_left(&self, game: GameId, round: usize, stage: usize, board: BoardId) -> u64 {
        let mut state = self.ruled(game, round, stage..STAGES, board);
        let mut points = state.points;
        for round in round + 1.. {
            if state.is_over {
                break;
            }
            state = self.ruled(game, round, 0..STAGES, state.board);
            points += state.points;
        }
        points
    }

    /// The right game's board before its first round, and after each stage of so many rounds.
    pub fn of_right_game(&self, game: GameId, rounds: usize) -> Vec<BoardId> {
        let mut boards = vec![self.input(game)];
        for (round, stage) in
            (1..=rounds).flat_map(|round| (0..STAGES).map(move |stage| (round, stage)))
        {
            let next = self.ruled(game, round, stage..stage + 1, boards[boards.len() - 1]);
            if next.is_over {
                break;
            }
            boards.push(next.board);
        }
        boards
    }
}
