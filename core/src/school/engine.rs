//! One move: remove the best group, fall, turn, fall.

use super::Input;
use super::board::{Board, Plane};
use super::fill::Window;
use super::gravity::fall;
use super::search::{Group, Search};
use super::simd::{Portable, Simd, Word};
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
    /// The game, if its columns fit 32 bits. Otherwise this has the size 0.
    narrow: Game<u32>,
    wide: Option<Box<Game<u64>>>,
    score: u64,
}

#[derive(Clone, Debug, Default)]
struct Game<W: Word> {
    board: Board<W>,
    /// Room for gravity to count in.
    holes: Plane<W>,
    search: Search<W>,
}

impl<W: Word> Game<W> {
    fn load(&mut self, input: &Input) {
        // A larger game leaves cells in what is now the margin.
        if input.size() < self.board.size {
            *self = Game::default();
        }
        self.board = Board::new(input.size(), input.cells());
    }

    /// Gives the size of the group, if there is one.
    #[inline(always)]
    fn make_move<S: Simd<W>>(&mut self, simd: S) -> Option<u32> {
        let Game { board, holes, search } = self;
        let (size, group) = search.best_group(simd, board)?;
        let all = (0, board.size);
        match group {
            Group::Small(window) => {
                let (first, cells) = window.columns();
                board.remove(simd, (first, Window::WIDTH), &cells);
                fall(simd, board, holes, (first, Window::WIDTH), STEPS_INTO_GROUP);
            }
            Group::Large(cells) => {
                board.remove(simd, all, cells.columns(0));
                fall(simd, board, holes, all, STEPS_INTO_GROUP);
            }
        }
        turn(simd, board);
        fall(simd, board, holes, all, STEPS_AFTER_TURN);
        Some(size)
    }
}

/// Up to so many moves. Gives their points.
struct Moves<'a, W: Word>(&'a mut Game<W>, usize);

impl<W: Word> Kernel for Moves<'_, W> {
    type Output = u64;

    #[inline(always)]
    fn run(self, cpu: Cpu) -> u64 {
        let (Moves(game, count), mut points) = (self, 0);
        for _ in 0..count {
            let size = match cpu {
                Cpu::Portable => game.make_move(Portable),
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx2(avx2) => game.make_move(avx2),
            };
            let Some(size) = size else { break };
            points += u64::from(size * size);
        }
        points
    }
}

impl Engine {
    fn new(cpu: Cpu) -> Engine {
        Engine { cpu, narrow: Game::default(), wide: None, score: 0 }
    }

    /// Tells whether there was a move to make.
    fn make_moves(&mut self, count: usize) -> bool {
        let points = match &mut self.wide {
            Some(wide) if self.narrow.board.size == 0 => self.cpu.run(Moves(wide, count)),
            _ => self.cpu.run(Moves(&mut self.narrow, count)),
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
        self.score = 0;
        if input.size() <= 32 {
            self.narrow.load(input);
        } else {
            self.narrow = Game::default();
            self.wide.get_or_insert_default().load(input);
        }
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
        match &self.wide {
            Some(wide) if self.narrow.board.size == 0 => wide.board.cells(),
            _ => self.narrow.board.cells(),
        }
    }
}
