//! One move: remove the best group, fall, turn, fall.

use super::Input;
use super::bands::bands_for;
use super::board::Board;
use super::groups::{Group, Search};
use super::simd::{Portable, Simd};
use super::storeys::{Storeys, largest_board, storeys_for};
use super::turn::turn;
use crate::cpu::{Cpu, Kernel};
use crate::{Backend, Input as _};

/// Most blocks fall less than 2² into a group's place, and less than 2⁴ after the turn.
const STEPS_INTO_GROUP: u32 = 2;
const STEPS_AFTER_TURN: u32 = 4;

/// Plays school, by the methods of [`Engine`](crate::Engine).
#[derive(Clone, Debug)]
pub struct Engine {
    cpu: Cpu,
    game: Box<Game>,
    score: u64,
}

#[derive(Clone, Debug, Default)]
struct Game {
    board: Board,
    /// The board between its turn and its fall.
    turned: Board,
    search: Search,
}

impl Game {
    /// Gives the size of the group, if there is one.
    #[inline(always)]
    fn make_move<S: Simd, const BANDS: usize, const STOREYS: usize>(
        &mut self,
        simd: S,
    ) -> Option<u64> {
        let Game { board, turned, search } = self;
        debug_assert_eq!(BANDS, bands_for(board.size).max(2));
        debug_assert_eq!(STOREYS, storeys_for(board.size).min(3));
        let (group_size, group) = search.best_group::<S, BANDS>(simd, board)?;
        let size = board.size.min(largest_board(STOREYS));
        match group {
            Group::Small(window) => {
                let columns = window.remove(simd, board);
                Storeys::<S, STOREYS>::load(simd, board, columns)
                    .fall_onto(board, STEPS_INTO_GROUP);
            }
            Group::Large(cells) => {
                for x in simd.cover(size) {
                    board.remove(simd, x, cells.load(simd, x));
                }
                for columns in Storeys::<S, STOREYS>::batches(size) {
                    Storeys::<S, STOREYS>::load(simd, board, columns)
                        .fall_onto(board, STEPS_INTO_GROUP);
                }
            }
        }
        turn(simd, board, turned, largest_board(STOREYS));
        for columns in Storeys::<S, STOREYS>::batches(size) {
            Storeys::<S, STOREYS>::load(simd, turned, columns).fall_onto(board, STEPS_AFTER_TURN);
        }
        Some(group_size)
    }
}

/// Up to so many moves. Gives their points.
struct Moves<'a, const BANDS: usize, const STOREYS: usize>(&'a mut Game, usize);

impl<const BANDS: usize, const STOREYS: usize> Kernel for Moves<'_, BANDS, STOREYS> {
    type Output = u64;

    #[inline(always)]
    fn run(self, cpu: Cpu) -> u64 {
        let (Moves(game, count), mut points) = (self, 0);
        for _ in 0..count {
            let size = match cpu {
                Cpu::Portable => game.make_move::<_, BANDS, STOREYS>(Portable),
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx2(avx2) => game.make_move::<_, BANDS, STOREYS>(avx2),
            };
            let Some(size) = size else { break };
            points += size * size;
        }
        points
    }
}

/// The board of an input.
struct Load<'a>(&'a Input);

impl Kernel for Load<'_> {
    type Output = Board;

    #[inline(always)]
    fn run(self, _: Cpu) -> Board {
        Board::new(self.0.size(), self.0.cells())
    }
}

impl Engine {
    fn new(cpu: Cpu) -> Engine {
        Engine { cpu, game: Box::default(), score: 0 }
    }

    /// Tells whether there was a move to make.
    fn make_moves(&mut self, count: usize) -> bool {
        let (cpu, game) = (self.cpu, &mut *self.game);
        // The kernels are compiled for each way in which a board fills its words.
        let points = match (bands_for(game.board.size), storeys_for(game.board.size)) {
            (..=2, 3..) => cpu.run(Moves::<2, 3>(game, count)),
            (..=2, 2) => cpu.run(Moves::<2, 2>(game, count)),
            (3, 2) => cpu.run(Moves::<3, 2>(game, count)),
            (3, _) => cpu.run(Moves::<3, 1>(game, count)),
            (4, _) => cpu.run(Moves::<4, 1>(game, count)),
            (5, _) => cpu.run(Moves::<5, 1>(game, count)),
            _ => cpu.run(Moves::<6, 1>(game, count)),
        };
        self.score += points;
        points > 0
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(Cpu::best())
    }
}

impl crate::Engine for Engine {
    type Input = Input;

    fn with_backend(backend: Backend) -> Option<Engine> {
        Cpu::new(backend).map(Engine::new)
    }

    fn load(&mut self, input: &Input) {
        // A game of another size leaves cells in what is now a margin.
        if ![0, input.size()].contains(&self.game.board.size) {
            *self.game = Game::default();
        }
        (self.game.board, self.score) = (self.cpu.run(Load(input)), 0);
    }

    fn step(&mut self) -> bool {
        self.make_moves(1)
    }

    fn solve(&mut self, input: &Input) -> u64 {
        self.load(input);
        self.make_moves(usize::MAX);
        self.score
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn board(&self) -> Vec<i8> {
        self.game.board.cells()
    }
}
