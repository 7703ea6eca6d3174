//! The families of Blizzard cases. Each builds its rare event into the first spell.

mod aimed;
mod chains;
mod marbles;
pub mod spells;

pub use aimed::any_input;
pub use chains::deepest_chain;
use marbles::{Style, arm, break_long_runs};
use shark_core::blizzard::{Input, MAX_SPELLS, Spell};
use shark_core::{Engine as _, Input as _};

use super::Blizzard;
use super::line::{self, capacity};
use crate::game::Sizes::{Even, Large, Small};
use crate::game::{Dice, Family};
use crate::games::climb;

pub const FAMILIES: &[Family<Input>] = &[
    Family { name: "uniform", sizes: Even, build: uniform },
    Family { name: "swarm", sizes: Small, build: swarm },
    Family { name: "nearly-empty", sizes: Small, build: nearly_empty },
    Family { name: "nearly-full", sizes: Small, build: nearly_full },
    Family { name: "capacity", sizes: Small, build: at_capacity },
    Family { name: "last-cell", sizes: Large, build: last_cell },
    Family { name: "shrinking", sizes: Small, build: shrinking },
    Family { name: "dying", sizes: Small, build: chains::dying },
    Family { name: "ends", sizes: Small, build: chains::ends },
    Family { name: "cascades", sizes: Small, build: chains::cascades },
    Family { name: "meeting-chains", sizes: Even, build: chains::meeting },
    Family { name: "deep-chain", sizes: Large, build: chains::deep_chain },
    Family { name: "long-strikes", sizes: Large, build: long_strikes },
    Family { name: "most-groups", sizes: Large, build: most_groups },
    Family { name: "high-score", sizes: Large, build: high_score },
];

/// The board that `first` turns into `line`, followed by spells that carry slips to the score.
fn opening(dice: &mut Dice, size: usize, line: Vec<i8>, first: Spell, least: usize) -> Input {
    let count = spells::count(dice, size).max(least).min(spells::most(size));
    let spells = spells::starting(dice, size, first, count);
    spells::carry_slips(dice, line::input(size, &arm(line, first), spells))
}

/// A line that has a long run across some of the seams of `spell`.
fn fused(dice: &mut Dice, style: &Style, length: usize, spell: Spell) -> Vec<i8> {
    let skip = dice.pick(&[50, 4, 2]);
    let seams: Vec<usize> = line::seams(spell).filter(|_| !dice.one_in(skip)).collect();
    let mut line = Vec::new();
    style.extend_over(dice, &mut line, length, &seams);
    line
}

/// The most marbles that `spell` can leave.
fn room(size: usize, spell: Spell) -> usize {
    capacity(size) - spell.distance as usize
}

fn uniform(dice: &mut Dice, size: usize) -> Input {
    let line = (0..dice.within(0..=capacity(size))).map(|_| dice.pick(&[1, 2, 3])).collect();
    let spells =
        (0..dice.within(1..=spells::most(size))).map(|_| spells::any(dice, size)).collect();
    line::input(size, &break_long_runs(line), spells)
}

fn swarm(dice: &mut Dice, size: usize) -> Input {
    let (style, first) = (Style::swarm(dice), spells::any(dice, size));
    let length = dice.within(0..=room(size, first));
    let line = fused(dice, &style, length, first);
    opening(dice, size, line, first, 1)
}

fn nearly_empty(dice: &mut Dice, size: usize) -> Input {
    let (length, mut line) = (dice.pick(&[0, 1, 1, 1, 2, 2, 3, 4]), Vec::new());
    Style::swarm(dice).extend(dice, &mut line, length);
    let (first, count) = (spells::any(dice, size), spells::count(dice, size).max(12));
    let spells = spells::starting(dice, size, first, count.min(spells::most(size)));
    spells::carry_slips(dice, line::input(size, &line, spells))
}

fn nearly_full(dice: &mut Dice, size: usize) -> Input {
    let (style, first) = (Style::volatile(dice), spells::longest(dice, size));
    let length = room(size, first) - dice.pick(&[0, 0, 0, 1, 2, 3]);
    let line = fused(dice, &style, length, first);
    opening(dice, size, line, first, 1)
}

/// Regrouping makes a few marbles fewer than fit, exactly enough, or a few too many.
fn at_capacity(dice: &mut Dice, size: usize) -> Input {
    let first = spells::any(dice, size);
    let runs = capacity(size) / 2 + dice.pick(&[1, 0, 2, 2, 2, 3]) - 1;
    let line = Style::swarm(dice).runs(dice, runs, room(size, first));
    opening(dice, size, line, first, 6)
}

/// Regrouping fills the board with `1 1 2 2 1 1 …`, and the second spell starts a chain that runs
/// to its last cell. Only an even ring has a colour, and not a length, on the spell's way.
fn last_cell(dice: &mut Dice, size: usize) -> Input {
    if !(5..=65).contains(&size) {
        return at_capacity(dice, size);
    }
    let (first, colours) = (spells::any(dice, 3), dice.shuffled([1, 2]));
    let second = Spell { distance: size as u32 / 4 * 2, ..spells::any(dice, size) };
    let run = |index: usize| {
        let is_struck = index == line::position(second) / 2;
        std::iter::repeat_n(
            colours[index % 2],
            colours[(index + usize::from(is_struck)) % 2] as usize,
        )
    };
    let line = (0..capacity(size) / 2 + dice.below(3)).flat_map(run).collect();
    line::input(size, &arm(line, first), vec![first, second])
}

/// Runs of three become two marbles, so the regrouped line is shorter than the one it replaces.
fn shrinking(dice: &mut Dice, size: usize) -> Input {
    let style = Style { colours: dice.swarm(), lengths: [dice.below(2), dice.below(3), 8] };
    let (first, mut line) = (spells::any(dice, size), Vec::new());
    let length = dice.within(3..=room(size, first));
    style.extend(dice, &mut line, length);
    opening(dice, size, line, first, 4)
}

/// Every spell reaches the edge of a full board, and the first explodes a run at each ring.
fn long_strikes(dice: &mut Dice, size: usize) -> Input {
    let spells: Vec<Spell> =
        (0..spells::count(dice, size)).map(|_| spells::longest(dice, size)).collect();
    let style = Style::swarm(dice);
    let line = fused(dice, &style, room(size, spells[0]), spells[0]);
    line::input(size, &arm(line, spells[0]), spells)
}

/// A full board on which no two neighbours match.
fn most_groups(dice: &mut Dice, size: usize) -> Input {
    let (first, mut line) = (spells::any(dice, 3), Vec::new());
    Style { colours: dice.swarm(), lengths: [1, 0, 0] }.extend(dice, &mut line, room(size, first));
    opening(dice, size, line, first, 1)
}

fn high_score(dice: &mut Dice, size: usize) -> Input {
    let first = spells::longest(dice, size);
    let style = Style { colours: [dice.below(2), 4, 4], lengths: [1, 2, dice.below(4)] };
    let line = arm(fused(dice, &style, room(size, first), first), first);
    let input = line::input(size, &line, spells::starting(dice, size, first, spells::most(size)));
    let score =
        |engine: &mut shark_core::blizzard::Engine, input: &Input| engine.solve(input) as usize;
    climb::<Blizzard>(dice, input, (1_500_000, usize::MAX), spells::reroll, score)
}

/// Adds some of what the judge never gives: gaps, long runs, strikes past the edge, more spells.
pub fn widen(dice: &mut Dice, input: &Input) -> Input {
    let (size, mut spells) = (input.size(), input.spells().to_vec());
    let mut line = line::of(input);
    line.resize(capacity(size), 0);
    for _ in 0..dice.pick(&[1, 0, 2, 8, size * 2]) {
        let (start, cell) = (dice.below(line.len()), dice.pick(&[0, 0, 1, 2, 3]));
        let length = dice.pick(&[1, 2, 4, 7, 64, 200]);
        line.iter_mut().skip(start).take(length).for_each(|marble| *marble = cell);
    }
    for _ in 0..dice.below(3) {
        let index = dice.below(spells.len());
        spells[index].distance = dice.pick(&[size as u32 / 2 + 1, size as u32, 1000]);
    }
    if size < 16 && dice.one_in(16) {
        let count = dice.pick(&[101, 256, MAX_SPELLS]);
        spells.resize_with(count, || spells::any(dice, size));
    }
    line::input(size, &line, spells)
}
