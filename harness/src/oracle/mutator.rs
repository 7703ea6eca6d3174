//! Changes a fuzzer's bytes.

use super::draw::{HEADER, class_of, ticket, total_weight};
use crate::game::{Class, Dice};
use crate::problem::Problem;

/// Enough choices for a whole small board. Longer tapes only give mutations more places to miss.
const TAPE: usize = 256;

/// Holds a fuzzer to the classes' weights. Large boards reach more code, so a corpus fills with
/// them, and a fuzzer left to itself crawls.
pub struct Mutator {
    classes: &'static [Class],
    /// How many runs each class is owed, times the sum of the weights.
    owed: Vec<isize>,
    runs: usize,
}

impl Mutator {
    /// One for a game's trials.
    pub fn new(problem: Problem) -> Mutator {
        let classes = problem.classes();
        Mutator { classes, owed: vec![0; classes.len()], runs: 0 }
    }

    /// Changes the first `size` of `bytes` as libFuzzer's mutator `mutate` does, and gives the new
    /// size. They keep their class if it is owed a run.
    pub fn mutate(
        &mut self,
        (bytes, size): (&mut [u8], usize),
        luck: u32,
        mutate: impl FnOnce(&mut [u8], usize) -> usize,
    ) -> usize {
        if bytes.len() < HEADER + TAPE {
            return mutate(bytes, size);
        }
        let (classes, total) = (self.classes, total_weight(self.classes) as isize);
        self.owed.iter_mut().zip(classes).for_each(|(owed, class)| *owed += class.weight as isize);
        let own = class_of(classes, &bytes[..size]);
        let neediest = (0..classes.len()).max_by_key(|&class| self.owed[class]).unwrap_or(own);
        let class = match self.runs {
            // Every class comes once at the start, so that a short run meets them all.
            run if run < classes.len() => run,
            _ if self.owed[own] > 0 => own,
            _ => neediest,
        };
        (self.owed[class], self.runs) = (self.owed[class] - total, self.runs + 1);
        bytes[..4].copy_from_slice(&ticket(classes, class));

        // Most of an engine has no branches, and there only a new board can show a bug.
        let (mut dice, tape) = (Dice::seeded(luck.into(), 0), size.clamp(HEADER, HEADER + TAPE));
        let change = dice.below(4);
        if change > 0 {
            bytes[4..HEADER].fill_with(|| dice.below(256) as u8);
        }
        match change {
            0 | 1 => HEADER + mutate(&mut bytes[HEADER..][..TAPE], tape - HEADER),
            _ => HEADER,
        }
    }
}
