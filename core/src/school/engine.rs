//! One move: remove the best group, fall, turn, fall.

use super::Input;
use super::board::Board;
use super::gravity::fall;
use super::groups::Search;
use super::turn::turn;
use super::word::Word;
use crate::cpu::{Cpu, Kernel};
use crate::{Backend, Input as _};

/// Plays school, by the methods of [`Engine`](crate::Engine).
#[derive(Clone, Debug)]
pub struct Engine {
    cpu: Cpu,
    size: usize,
    narrow: Option<Box<Game<u32>>>,
    wide: Option<Box<Game<u64>>>,
    score: u64,
}

#[derive(Clone, Debug)]
struct Game<W> {
    board: Board<W>,
    search: Search<W>,
}

impl<W: Word> Game<W> {
    fn load(slot: &mut Option<Box<Game<W>>>, input: &Input) {
        let new = || Box::new(Game { board: Board::new(0, &[]), search: Search::EMPTY });
        let game = slot.get_or_insert_with(new);
        // A wider game leaves cells in what is now the margin.
        if game.board.size != input.size() {
            game.search = Search::EMPTY;
        }
        game.board = Board::new(input.size(), input.cells());
    }
}

/// A move on a board of up to `WIDTH` columns. It gives the size of the group, if there is one.
struct Move<'a, W, const WIDTH: usize>(&'a mut Game<W>);

impl<W: Word, const WIDTH: usize> Kernel for Move<'_, W, WIDTH> {
    type Output = Option<u64>;

    #[inline(always)]
    fn run(self, cpu: Cpu) -> Option<u64> {
        let Game { board, search } = self.0;
        let (size, group) = search.best_group::<WIDTH>(board, cpu)?;
        board.remove::<WIDTH>(group);
        // Most blocks fall less than 4 into a group's place, and less than 16 after the turn.
        fall::<W, WIDTH>(board, 2);
        match cpu {
            Cpu::Portable => turn::<W, WIDTH>(board),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(avx2) => super::avx2::turn::<W, WIDTH>(avx2, board),
        }
        fall::<W, WIDTH>(board, 4);
        Some(size)
    }
}

impl Engine {
    fn new(cpu: Cpu) -> Engine {
        Engine { cpu, size: 0, narrow: None, wide: None, score: 0 }
    }

    /// Rounds the width up to whole vectors, which hold four columns or, with AVX2, eight.
    fn make_move(&mut self) -> Option<u64> {
        let (cpu, narrow, wide) = (self.cpu, self.narrow.as_deref_mut(), self.wide.as_deref_mut());
        match (self.size, cpu) {
            (..=8, _) => cpu.run(Move::<_, 8>(narrow?)),
            (..=16, _) => cpu.run(Move::<_, 16>(narrow?)),
            (..=20, Cpu::Portable) => Move::<_, 20>(narrow?).run(Cpu::Portable),
            (..=24, _) => cpu.run(Move::<_, 24>(narrow?)),
            (..=32, _) => cpu.run(Move::<_, 32>(narrow?)),
            (..=40, _) => cpu.run(Move::<_, 40>(wide?)),
            (..=48, _) => cpu.run(Move::<_, 48>(wide?)),
            (49.., _) => cpu.run(Move::<_, 64>(wide?)),
        }
    }

    fn is_narrow(&self) -> bool {
        self.size <= u32::BITS as usize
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
        (self.size, self.score) = (input.size(), 0);
        if self.is_narrow() {
            Game::load(&mut self.narrow, input);
        } else {
            Game::load(&mut self.wide, input);
        }
    }

    fn step(&mut self) -> bool {
        self.make_move().map(|size| self.score += size * size).is_some()
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn board(&self) -> Vec<i8> {
        if self.is_narrow() {
            self.narrow.as_ref().map_or(Vec::new(), |game| game.board.cells())
        } else {
            self.wide.as_ref().map_or(Vec::new(), |game| game.board.cells())
        }
    }
}
