//! One round: strike, explode, close up, regroup. The board is never rebuilt.

use super::line::Line;
use super::pieces::Pieces;
use super::regroup::regroup;
use super::{Input, Spell, spiral};
use crate::{Backend, Input as _};

/// Plays blizzard. Besides the methods of [`Engine`](crate::Engine), it can try any spell.
///
/// ```
/// use shark_core::blizzard::{Direction, Engine, Input, Spell};
/// use shark_core::{Engine as _, Input as _};
///
/// let mut engine = Engine::default();
/// engine.load(&Input::parse(b"3 1  0 0 0  2 0 2  2 1 2  2 1")?.input);
/// assert_eq!(engine.line(), [2, 2, 1, 2, 2]);
///
/// let mut trial = engine.clone();
/// trial.cast(Spell { direction: Direction::Left, distance: 1 });
/// assert_eq!(trial.line(), [1, 2, 1, 1, 2, 2]);
/// # Ok::<(), shark_core::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Engine {
    backend: Backend,
    size: usize,
    spiral: Vec<usize>,
    /// The spells yet to be cast, the next one last.
    spells: Vec<Spell>,
    line: Line,
    /// Whether the line is still as it was given, so that it may have gaps and long runs.
    as_given: bool,
    pieces: Pieces,
    closed: Line,
    score: u64,
}

impl Engine {
    fn new(backend: Backend) -> Engine {
        Engine {
            backend,
            size: 0,
            spiral: Vec::new(),
            spells: Vec::new(),
            line: Line::default(),
            as_given: false,
            pieces: Pieces::default(),
            closed: Line::default(),
            score: 0,
        }
    }

    /// Plays one round with `spell`. The spells of the input wait for `step`, as before.
    pub fn cast(&mut self, spell: Spell) {
        let Engine { line, pieces, closed, .. } = self;
        let len = line.len;
        if len == 0 {
            return;
        }
        let ray = spiral::ray(spell.direction).take(spell.distance as usize);
        let struck = ray.take_while(|&place| place < len);
        if std::mem::take(&mut self.as_given) {
            struck.for_each(|place| line.remove(place));
            pieces.cut_at_flaws(line);
        } else {
            pieces.cut_out(line, struck);
        }
        self.score += pieces.explode(line);
        pieces.close_up(line, closed);
        let _ = self.backend;
        regroup(closed, line, self.spiral.len());
    }

    /// The marbles in spiral order, without gaps.
    pub fn line(&self) -> Vec<i8> {
        self.places().filter(|&marble| marble != 0).collect()
    }

    fn places(&self) -> impl Iterator<Item = i8> {
        (0..self.line.len).map(|place| self.line.marble(place) as i8)
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new(Backend::best())
    }
}

impl crate::Engine for Engine {
    type Input = Input;

    fn with_backend(backend: Backend) -> Option<Engine> {
        backend.is_available().then(|| Engine::new(backend))
    }

    fn load(&mut self, input: &Input) {
        if self.size != input.size() {
            self.size = input.size();
            spiral::fill(&mut self.spiral, self.size);
            self.pieces.reserve(self.spiral.len());
            self.closed.reset(self.spiral.len());
        }
        self.line.gather(input.cells(), &self.spiral);
        self.spells.clear();
        self.spells.extend(input.spells().iter().rev());
        self.as_given = true;
        self.score = 0;
    }

    fn step(&mut self) -> bool {
        self.spells.pop().map(|spell| self.cast(spell)).is_some()
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn board(&self) -> Vec<i8> {
        let mut board = vec![0; self.size * self.size];
        for (&index, marble) in self.spiral.iter().zip(self.places()) {
            board[index] = marble;
        }
        board
    }
}
