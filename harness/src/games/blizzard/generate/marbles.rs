//! Lines built backwards: first the line that a strike is to leave, then the marbles it destroys.

use shark_core::blizzard::Spell;

use super::super::line;
use crate::game::Dice;

/// How likely each colour and each run length is.
pub struct Style {
    pub colours: [usize; 3],
    pub lengths: [usize; 3],
}

impl Style {
    pub fn swarm(dice: &mut Dice) -> Style {
        Style { colours: dice.swarm(), lengths: dice.swarm() }
    }

    /// Two colours in long runs: when a run goes its neighbours always match, so chains go on.
    pub fn volatile(dice: &mut Dice) -> Style {
        let third = dice.pick(&[0, 0, 1]);
        let lengths = [dice.below(3), 3, dice.within(1..=4)];
        Style { colours: dice.shuffled([8, 8, third]), lengths }
    }

    /// Adds a run whose colour differs from the last marble.
    fn push_run(&self, dice: &mut Dice, line: &mut Vec<i8>, length: usize) {
        let allowed = |colour: i8| usize::from(line.last() != Some(&colour));
        let mut weights =
            [1, 2, 3].map(|colour| allowed(colour) * self.colours[colour as usize - 1]);
        if weights == [0; 3] {
            weights = [1, 2, 3].map(allowed);
        }
        let colour = dice.weighted(&weights) as i8 + 1;
        line.extend(std::iter::repeat_n(colour, length));
    }

    /// Adds runs of up to three marbles until the line has `length` marbles.
    pub fn extend(&self, dice: &mut Dice, line: &mut Vec<i8>, length: usize) {
        self.extend_over(dice, line, length, &[]);
    }

    /// The same, but a run of four or more lies across each of the `seams`.
    pub fn extend_over(&self, dice: &mut Dice, line: &mut Vec<i8>, length: usize, seams: &[usize]) {
        let mut seams = seams.iter().peekable();
        while line.len() < length {
            let run = match seams.next_if(|&&seam| seam <= line.len() + 3) {
                Some(&seam) if seam > line.len() => dice.within(4..=seam - line.len() + 3),
                _ => dice.weighted(&self.lengths) + 1,
            };
            self.push_run(dice, line, run.min(length - line.len()));
        }
    }

    /// A line of `runs` runs, no longer than `limit`.
    pub fn runs(&self, dice: &mut Dice, runs: usize, limit: usize) -> Vec<i8> {
        let mut line = Vec::new();
        for later in (0..runs).rev() {
            let room = limit.saturating_sub(line.len() + later).max(1);
            let length = room.min(dice.weighted(&self.lengths) + 1);
            self.push_run(dice, &mut line, length);
        }
        line
    }
}

/// A colour that differs from both neighbours.
fn between(before: Option<&i8>, after: Option<&i8>) -> i8 {
    (1..=2).find(|colour| before != Some(colour) && after != Some(colour)).unwrap_or(3)
}

/// The first board that `spell` turns into `line`, as far as the judge's limits allow.
pub fn arm(mut line: Vec<i8>, spell: Spell) -> Vec<i8> {
    for position in line::ray(spell) {
        if position < line.len() {
            line.insert(position, between(line[..position].last(), line.get(position)));
        }
    }
    break_long_runs(line)
}

/// Recolours the fourth marble of each run.
pub fn break_long_runs(mut line: Vec<i8>) -> Vec<i8> {
    for fourth in 3..line.len() {
        if line[fourth - 3..fourth] == [line[fourth]; 3] {
            line[fourth] = between(line.get(fourth), line.get(fourth + 1));
        }
    }
    line
}

/// A chain of `waves` waves of four marbles, with `left` of its marbles before the seam that
/// starts it. `left` is between one and three times `waves`.
///
/// ```text
/// 1 1 2 3 3 | 3 3 2 2 2 1 1      three waves: 3333, 2222, 1111
/// ```
pub fn nest(dice: &mut Dice, waves: usize, mut left: usize) -> Vec<i8> {
    let style = Style::swarm(dice);
    let (mut inward, mut outward) = (Vec::new(), Vec::new());
    for later in (0..waves).rev() {
        let share = dice.within(left.saturating_sub(3 * later).max(1)..=3.min(left - later));
        left -= share;
        style.push_run(dice, &mut inward, share);
        outward.extend(std::iter::repeat_n(inward[inward.len() - 1], 4 - share));
    }
    inward.into_iter().rev().chain(outward).collect()
}
