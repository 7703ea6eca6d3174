//! A move as the reference plays it, with a seam between the phases for a fault to enter.

use shark_core::school::Input;
use shark_reference::school::{self as reference, Group, Rules};
use shark_reference::{Board, Cell};

use super::parameters::{Anchor, Gravity, Least, Order, Search, Turn};
use crate::game::{self, Phase, Staged, State, Within};
use crate::games::rows;

/// A replacement for one step of a phase.
#[derive(Clone, Copy, Debug)]
pub enum Swap {
    /// Changes the board as it is read.
    Read(fn(&mut Board)),
    /// Finds the connected sets of any size.
    Search(Search),
    /// Whether a connected set is a group.
    Qualifies(Least),
    /// A group's anchor.
    Anchor(Anchor),
    /// Picks the winner.
    Order(Order),
    /// Picks the runner-up in its place.
    RunnerUp,
    /// The blocks that are scored and removed, given the winner.
    Gather(fn(&Board, &Group) -> Group),
    /// Takes the winner off the board.
    Remove(fn(&mut Board, &Group)),
    /// Scores the winner.
    Points(fn(&Group) -> u64),
    /// The new score, from the old one and the points.
    Tally(fn(u64, u64) -> u64),
    /// Lets blocks fall.
    Gravity(Gravity),
    /// Turns the board.
    Turn(Turn),
    /// The gravity before the turn, and after it, if there is any.
    Falls([Option<Gravity>; 2]),
    /// The most moves that a game may have, given N.
    MoveLimit(fn(usize) -> usize),
    /// Spoils the board after one phase.
    Slip((Phase, fn(&mut Board))),
}

/// A group that could be removed.
pub struct Candidate {
    /// Its blocks.
    pub group: Group,
    /// Its anchor.
    pub anchor: Cell,
    /// The rules that rank it.
    pub rules: Rules,
}

impl Candidate {
    /// Its merit by size, rainbows, anchor row and anchor column. The greatest wins.
    pub fn rank(&self) -> [isize; 4] {
        self.rules.rank(&self.group, self.anchor)
    }
}

/// What happened in one move, or in the last search, which finds no group.
pub struct Round {
    /// Counted from 1.
    pub number: usize,
    /// The board that was searched.
    pub board: Board,
    /// The groups, in the order in which they were found.
    pub candidates: Vec<Candidate>,
    /// The move, unless the game is over.
    pub played: Option<Move>,
    /// The score after the round.
    pub score: u64,
}

/// The removal of a group, with the board after each phase.
pub struct Move {
    /// The index of the winning candidate.
    pub winner: usize,
    /// What it scored.
    pub points: u64,
    /// The board without it.
    pub removed: Board,
    /// After the first gravity.
    pub fallen: Board,
    /// After the turn.
    pub turned: Board,
    /// After the second gravity.
    pub settled: Board,
}

impl Round {
    /// The group that was removed.
    pub fn winner(&self) -> Option<&Candidate> {
        self.played.as_ref().map(|played| &self.candidates[played.winner])
    }
}

/// A game in progress.
#[derive(Clone, PartialEq)]
pub struct Play {
    game: reference::Game,
    colours: i32,
    rounds: usize,
    over: bool,
}

/// The reference, before the first move.
pub fn reference_game(rules: Rules, input: &Input) -> reference::Game {
    reference::Game { rules, ..reference::Game::new(rows(input)) }
}

impl game::Play for Play {
    type Input = Input;
    type Rules = Rules;
    type Round = Round;
    type Swap = Swap;

    fn new(rules: Rules, input: &Input, swaps: &[Swap]) -> Self {
        let mut game = reference_game(rules, input);
        phase!(swaps, Swap::Read, |_| ())(&mut game.board);
        Play { game, colours: input.colours() as i32, rounds: 0, over: false }
    }

    fn round(&mut self, swaps: &[Swap]) -> Option<Round> {
        if self.over {
            return None;
        }
        let board = self.game.board.clone();
        let candidates = self.candidates(swaps, &board);
        let limit = phase!(swaps, Swap::MoveLimit, |_| usize::MAX)(board.len());
        self.over = candidates.is_empty() || self.rounds >= limit;
        self.rounds += 1;
        let played = (!self.over).then(|| self.play(swaps, &candidates));
        Some(Round { number: self.rounds, board, candidates, played, score: self.game.score })
    }

    fn moved(round: &Round) -> bool {
        round.played.is_some()
    }

    fn state(&self) -> State<'_> {
        State { board: &self.game.board, score: self.game.score }
    }

    fn stage(&self, swaps: &[Swap], stage: usize, _: Within, cells: &[i32]) -> Staged {
        let (mut board, mut points) = (board_of(self.game.board.len(), cells), 0);
        match stage {
            0 => {
                let candidates = self.candidates(swaps, &board);
                if candidates.is_empty() {
                    return Staged { cells: cells.to_vec(), points, is_over: true };
                }
                (_, points) = take_winner(swaps, &candidates, &mut board);
            }
            2 => turn(swaps, &mut board),
            _ => fall(swaps, stage / 2, &mut board),
        }
        Staged::new(board.concat(), reference::EMPTY, points)
    }

    fn resumed(&self, Within { round, first_cells }: Within) -> Play {
        let board = board_of(self.game.board.len(), first_cells);
        Play { game: reference::Game { board, ..self.game }, rounds: round - 1, ..*self }
    }
}

impl Play {
    fn candidates(&self, swaps: &[Swap], board: &Board) -> Vec<Candidate> {
        let rules = self.game.rules;
        let mut groups = match swapped!(swaps, Swap::Search) {
            Some(search) => search.sets(board, self.colours),
            None => connected_sets(board),
        };
        let least = swapped!(swaps, Swap::Qualifies);
        groups.retain(|set| least.map_or(set.counts(), |least| least.holds_for(set)));
        // The reference takes the first block for the topmost, which a faulty search need not give.
        let has_search = swapped!(swaps, Swap::Search).is_some();
        let wrong = swapped!(swaps, Swap::Anchor).or(has_search.then_some(Anchor::RIGHT));
        let anchor =
            |group: &Group| wrong.map_or_else(|| rules.anchor(group), |it| it.of(rules, group));
        groups.into_iter().map(|group| Candidate { anchor: anchor(&group), group, rules }).collect()
    }

    fn play(&mut self, swaps: &[Swap], candidates: &[Candidate]) -> Move {
        let reference::Game { board, score, .. } = &mut self.game;
        let (winner, points) = take_winner(swaps, candidates, board);
        *score = phase!(swaps, Swap::Tally, |score, points| score + points)(*score, points);
        let (slipping, slip) = phase!(swaps, Swap::Slip, (Phase::Start, |_| ()));
        let mut after = |phase, act: &dyn Fn(&mut Board)| {
            act(board);
            if phase == slipping {
                slip(board);
            }
            board.clone()
        };
        let removed = after(Phase::Remove, &|_| ());
        let fallen = after(Phase::FirstGravity, &|board| fall(swaps, 0, board));
        let turned = after(Phase::Turn, &|board| turn(swaps, board));
        let settled = after(Phase::SecondGravity, &|board| fall(swaps, 1, board));
        Move { winner, points, removed, fallen, turned, settled }
    }
}

/// Takes the winner off the board, and gives its index and its points.
fn take_winner(swaps: &[Swap], candidates: &[Candidate], board: &mut Board) -> (usize, u64) {
    let best = last_best(candidates, Candidate::rank);
    let winner = match swapped!(swaps, Swap::Order) {
        Some(order) => order.winner(candidates),
        None if swaps.iter().any(|swap| matches!(swap, Swap::RunnerUp)) => {
            last_best(candidates, |one| (one.rank() < candidates[best].rank(), one.rank()))
        }
        None => best,
    };
    let gather = phase!(swaps, Swap::Gather, |_, group| group.clone());
    let group = &gather(board, &candidates[winner].group);
    phase!(swaps, Swap::Remove, reference::remove)(board, group);
    (winner, phase!(swaps, Swap::Points, Group::points)(group))
}

fn turn(swaps: &[Swap], board: &mut Board) {
    match swapped!(swaps, Swap::Turn) {
        Some(turn) => turn.apply(board),
        None => reference::turn(board),
    }
}

/// The board of a frame's cells.
pub fn board_of(size: usize, cells: &[i32]) -> Board {
    let cell = |index| cells.get(index).copied().unwrap_or(reference::EMPTY);
    (0..size).map(|row| (row * size..(row + 1) * size).map(cell).collect()).collect()
}

/// The first gravity of a move, or the second.
fn fall(swaps: &[Swap], number: usize, board: &mut Board) {
    match (swapped!(swaps, Swap::Falls).map(|falls| falls[number]), swapped!(swaps, Swap::Gravity))
    {
        (Some(None), _) => {}
        (_, Some(gravity)) | (Some(Some(gravity)), None) => gravity.apply(board),
        (None, None) => reference::gravity(board),
    }
}

/// Every cell of a board, in reading order.
pub fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let size = board.len();
    (0..size * size).map(move |index| (index / size, index % size))
}

/// What the reference's search finds from each coloured block, single blocks included.
fn connected_sets(board: &Board) -> Vec<Group> {
    let mut sets = Vec::new();
    reference::search_board(board, |set| sets.push(set));
    sets
}

/// The index of the last candidate with the greatest key.
fn last_best<Key: Ord>(candidates: &[Candidate], key: impl Fn(&Candidate) -> Key) -> usize {
    (0..candidates.len()).max_by_key(|&index| key(&candidates[index])).unwrap_or(0)
}

/// A group's blocks, the coloured ones first.
pub fn blocks(group: &Group) -> impl Iterator<Item = Cell> {
    group.coloured.iter().chain(&group.rainbows).copied()
}

/// The cell that would be the anchor if these were a group's coloured blocks.
pub fn anchor_among(rules: Rules, cells: impl Iterator<Item = Cell>) -> Cell {
    let mut coloured: Vec<Cell> = cells.collect();
    coloured.sort_unstable();
    rules.anchor(&Group { coloured, rainbows: Vec::new() })
}
