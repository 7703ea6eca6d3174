//! One round: strike, explode, close up, regroup. The board is never rebuilt.

use std::mem;

use super::holes::Holes;
use super::line::{LEAD, Line};
use super::regroup::regroup;
use super::strike::Strike;
use super::{Input, Rules, Spell, prefix, spiral};
use crate::cpu::Cpu;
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
    cpu: Cpu,
    rules: Rules,
    size: usize,
    spiral: Vec<usize>,
    /// The spells yet to be cast, the next one last.
    pub(super) spells: Vec<Spell>,
    /// How much of the line `solve` keeps after each spell.
    pub(super) prefixes: Vec<usize>,
    pub(super) line: Line,
    /// Whether the line has gaps or long runs, as only the first can.
    flawed: bool,
    holes: Holes,
    spare: Line,
    #[cfg(target_arch = "x86_64")]
    runs: super::avx2::Runs,
    score: u64,
}

impl Engine {
    fn new(cpu: Cpu) -> Engine {
        Engine {
            cpu,
            rules: Rules::default(),
            size: 0,
            spiral: Vec::new(),
            spells: Vec::new(),
            prefixes: Vec::new(),
            line: Line::default(),
            flawed: false,
            holes: Holes::default(),
            spare: Line::default(),
            #[cfg(target_arch = "x86_64")]
            runs: Default::default(),
            score: 0,
        }
    }

    /// The same engine under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Engine {
        Engine { rules, ..self }
    }

    /// Plays one round with `spell`. The spells of the input wait for `step`, as before.
    pub fn cast(&mut self, spell: Spell) {
        if self.line.len == 0 {
            return;
        }
        self.strike(spell);
        let len = self.regroup(self.capacity());
        self.line.truncate(len.min(self.capacity()));
    }

    /// The marbles in spiral order, without gaps.
    pub fn line(&self) -> Vec<i8> {
        let places = (0..self.line.len).map(|place| self.line.marble(place) as i8);
        places.filter(|&marble| marble != 0).collect()
    }

    pub(super) fn capacity(&self) -> usize {
        self.spiral.len()
    }

    /// Strikes, and plays all waves.
    pub(super) fn strike(&mut self, spell: Spell) {
        let (line, holes) = (&mut self.line, &mut self.holes);
        if self.rules == Rules::Maze {
            self.score += spiral::ray(spell, line.len).map(|place| line.marble(place)).sum::<u64>();
        }
        self.score += if mem::take(&mut self.flawed) {
            holes.strike_flawed(line, spell)
        } else {
            self.cpu.run(Strike(holes, line, spell))
        };
    }

    /// Regroups until the line has `wanted` marbles or more, and gives how many.
    pub(super) fn regroup(&mut self, wanted: usize) -> usize {
        match self.cpu {
            Cpu::Portable => {
                mem::swap(&mut self.line, &mut self.spare);
                regroup(&self.spare, &mut self.line, wanted)
            }
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(avx2) => self.runs.regroup(avx2, &mut self.line, wanted),
        }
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
        if self.size != input.size() {
            self.size = input.size();
            spiral::fill(&mut self.spiral, self.size);
            self.spare.reset(self.spiral.len());
            #[cfg(target_arch = "x86_64")]
            self.runs.reserve(self.spiral.len());
        }
        self.line.gather(input.cells(), &self.spiral);
        let flaws = self.line.flaws().count();
        self.spells.clear();
        self.spells.extend(input.spells().iter().rev());
        self.flawed = flaws != 0;
        self.holes.reserve(flaws + self.size);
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
        // Past the end of the line, a byte holds only zeros.
        let bytes = &self.line.bytes.get(LEAD..).unwrap_or_default()[..self.line.len.div_ceil(4)];
        for (four, byte) in self.spiral.as_chunks::<4>().0.iter().zip(bytes) {
            for (place, &index) in four.iter().enumerate() {
                board[index] = (byte >> (2 * place) & 3) as i8;
            }
        }
        board
    }

    fn solve(&mut self, input: &Input) -> u64 {
        self.load(input);
        prefix::plan(&mut self.prefixes, &self.spells, self.spiral.len());
        if !prefix::play(self) {
            self.load(input);
            while self.step() {}
        }
        self.score
    }
}
