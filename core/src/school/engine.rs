//! One move: remove the best group, fall, turn, fall.

use super::Input;
use super::board::{Board, Columns};
use super::gravity::fall;
use super::groups::{Group, Search};
use super::plane::Plane;
use super::simd::{Portable, Simd};
use super::turn::turn;
use super::word::Word;
use crate::cpu::{Cpu, Kernel};
use crate::{Backend, Input as _};

/// Most blocks fall less than 2² into a group's place, and less than 2⁴ after the turn.
const STEPS_INTO_GROUP: u32 = 2;
const STEPS_AFTER_TURN: u32 = 4;

/// Plays school, by the methods of [`Engine`](crate::Engine).
#[derive(Clone, Debug)]
pub struct Engine {
    cpu: Cpu,
    size: usize,
    narrow: Option<Box<Game<u32>>>,
    wide: Option<Box<Game<u64>>>,
    score: u64,
}

#[derive(Clone, Debug, Default)]
struct Game<W: Word> {
    board: Board<W>,
    holes: Plane<W>,
    search: Search<W>,
}

impl<W: Word> Game<W> {
    fn load(slot: &mut Option<Box<Game<W>>>, input: &Input) {
        // A wider game leaves cells in what is now the margin.
        if let Some(game) = slot
            && game.board.size != input.size()
        {
            **game = Game::default();
        }
        let game = slot.get_or_insert_default();
        game.board = Board::new(input.size(), input.cells());
    }

    /// Gives the size of the group, if there is one.
    #[inline(always)]
    fn make_move<S: Simd<Word = W>>(&mut self, simd: S) -> Option<u64> {
        let Game { board, holes, search } = self;
        let (size, group) = search.best_group(simd, board)?;
        let all = Columns { first: 0, count: board.size };
        // Each arm falls on its own, so that the width of a window is a constant.
        match group {
            Group::Small(window) => {
                let columns = window.remove(simd, board);
                fall(simd, board, holes, columns, STEPS_INTO_GROUP);
            }
            Group::Large(cells) => {
                for x in simd.cover(all.count) {
                    board.remove(simd, x, cells.load(simd, x));
                }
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
                Cpu::Portable => game.make_move(Portable::default()),
                #[cfg(target_arch = "x86_64")]
                Cpu::Avx2(avx2) => game.make_move(super::avx2::Vectors::new(avx2)),
            };
            let Some(size) = size else { break };
            points += size * size;
        }
        points
    }
}

impl Engine {
    fn new(cpu: Cpu) -> Engine {
        Engine { cpu, size: 0, narrow: None, wide: None, score: 0 }
    }

    /// Tells whether there was a move to make.
    fn make_moves(&mut self, count: usize) -> bool {
        let points = match (self.is_narrow(), &mut self.narrow, &mut self.wide) {
            (true, Some(game), _) => self.cpu.run(Moves(game, count)),
            (false, _, Some(game)) => self.cpu.run(Moves(game, count)),
            _ => 0,
        };
        self.score += points;
        points > 0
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
        if self.is_narrow() {
            self.narrow.as_ref().map_or(Vec::new(), |game| game.board.cells())
        } else {
            self.wide.as_ref().map_or(Vec::new(), |game| game.board.cells())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Engine as _;

    /// Wide words play any board, so no game can tell.
    #[test]
    fn a_board_takes_the_narrowest_word_that_holds_it() {
        for (size, is_wide) in [(32, false), (33, true)] {
            let mut engine = Engine::default();
            engine.load(&Input::new(size, 1, vec![1; size * size]).unwrap());
            assert_eq!(engine.wide.is_some(), is_wide);
        }
    }
}
