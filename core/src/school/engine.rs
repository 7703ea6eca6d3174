//! One move: remove the best group, fall, turn, fall.

use super::board::{Board, Plane};
use super::fill::Window;
use super::gravity::fall;
use super::search::{Group, Search};
use super::simd::{Portable, Simd, Word};
use super::turn::turn;
use super::{Input, Rules};
use crate::cpu::{Cpu, Kernel};
use crate::{Backend, Input as _};

/// Most blocks fall less than 2² into a group's place, and less than 2⁴ after the turn.
const STEPS_INTO_GROUP: u32 = 2;
const STEPS_AFTER_TURN: u32 = 4;

/// Plays school, by the methods of [`Engine`](crate::Engine).
#[derive(Clone, Debug)]
pub struct Engine {
    cpu: Cpu,
    rules: Rules,
    /// For columns that fit 32 bits.
    narrow: Game<u32>,
    wide: Wide,
    score: u64,
}

/// The game for columns of 64 bits. Its room is kept, so that it is allocated once.
#[derive(Clone, Debug)]
enum Wide {
    Playing(Box<Game<u64>>),
    Unused(Option<Box<Game<u64>>>),
}

impl Wide {
    fn take(&mut self) -> Option<Box<Game<u64>>> {
        match std::mem::replace(self, Wide::Unused(None)) {
            Wide::Playing(game) => Some(game),
            Wide::Unused(room) => room,
        }
    }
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
    fn make_move<S: Simd<W>>(&mut self, simd: S, rules: Rules) -> Option<u32> {
        let Game { board, holes, search } = self;
        let (size, group) = search.best_group(simd, board, rules)?;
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
struct Moves<'a, W: Word>(&'a mut Game<W>, Rules, usize);

impl<W: Word> Kernel for Moves<'_, W> {
    type Output = u64;

    #[inline(always)]
    fn run(self, cpu: Cpu) -> u64 {
        let (Moves(game, rules, count), mut points) = (self, 0);
        for _ in 0..count {
            let size = match cpu {
                Cpu::Portable => game.make_move(Portable, rules),
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx2(avx2) => game.make_move(avx2, rules),
            };
            let Some(size) = size else { break };
            points += u64::from(size * size);
        }
        points
    }
}

impl Engine {
    fn new(cpu: Cpu) -> Engine {
        let (rules, wide) = (Rules::default(), Wide::Unused(None));
        Engine { cpu, rules, narrow: Game::default(), wide, score: 0 }
    }

    /// The same engine under other rules.
    ///
    /// ```
    /// use shark_core::school::{Engine, Input, Rules};
    /// use shark_core::{Engine as _, Input as _};
    ///
    /// // The 1s with the rainbow tie with the 2s.
    /// let input = Input::parse(b"3 2  2 2 -1  -1 -1 -1  1 0 -1")?.input;
    /// let mut engine = Engine::default().with_rules(Rules::Bomb);
    /// engine.load(&input);
    /// engine.step();
    /// assert!(!engine.board().contains(&2));
    /// # Ok::<(), shark_core::ParseError>(())
    /// ```
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Engine {
        Engine { rules, ..self }
    }

    /// Tells whether there was a move to make.
    fn make_moves(&mut self, count: usize) -> bool {
        let points = match &mut self.wide {
            Wide::Playing(wide) => self.cpu.run(Moves(wide, self.rules, count)),
            Wide::Unused(_) => self.cpu.run(Moves(&mut self.narrow, self.rules, count)),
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
        let room = self.wide.take();
        self.wide = if input.size() <= 32 {
            self.narrow.load(input);
            Wide::Unused(room)
        } else {
            let mut wide = room.unwrap_or_default();
            wide.load(input);
            Wide::Playing(wide)
        };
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
            Wide::Playing(wide) => wide.board.cells(),
            Wide::Unused(_) => self.narrow.board.cells(),
        }
    }
}
