//! The families whose first strike starts a chain of explosions.

use shark_core::blizzard::{Input, Spell};

use super::super::line;
use super::marbles::{Style, nest};
use super::{fused, opening, room, spells};
use crate::game::Dice;

/// The most waves that one seam allows, with `before` marbles before it and `after` behind.
fn depth(before: usize, after: usize) -> usize {
    before.min(after).min((before + after) / 4)
}

/// The spell whose last seam allows the deepest chain on a board, and that chain's waves.
pub fn deepest_chain(size: usize) -> (Spell, usize) {
    let waves = |spell| {
        let before = last_seam(spell);
        (spell, depth(before, room(size, spell) - before))
    };
    line::spells(size).map(waves).max_by_key(|&(_, waves)| waves).expect("every board has spells")
}

fn last_seam(spell: Spell) -> usize {
    line::position(spell) + 1 - spell.distance as usize
}

/// The first strike starts a chain that takes every marble, or all but one or two.
pub fn dying(dice: &mut Dice, size: usize) -> Input {
    // A short spell keeps the chain short on any board.
    let first = spells::any(dice, size.min(15));
    let before = last_seam(first);
    let most = depth(before, room(size, first) - before);
    let waves = dice.within(before.div_ceil(3).min(most)..=most);
    let mut line = nest(dice, waves, before.min(3 * waves));
    let length = line.len() + dice.pick(&[0, 0, 0, 1, 1, 2]);
    Style::swarm(dice).extend(dice, &mut line, length);
    opening(dice, size, line, first, 12)
}

/// A line whose chain of `waves` waves starts at the last seam of `spell` and ends the line.
fn ending_in_chain(dice: &mut Dice, size: usize, spell: Spell, waves: usize) -> Vec<i8> {
    let before = last_seam(spell);
    let least = waves.max((4 * waves).saturating_sub(room(size, spell) - before));
    let left = dice.within(least..=before.min(3 * waves));
    // Growing the rest away from the chain keeps its outermost run as it is.
    let mut line = nest(dice, waves, left);
    line.reverse();
    let length = line.len() + before - left;
    Style::swarm(dice).extend(dice, &mut line, length);
    line.reverse();
    line
}

/// The last run explodes, and on a short line the first one too.
pub fn ends(dice: &mut Dice, size: usize) -> Input {
    let first = if dice.one_in(2) { spells::longest(dice, size) } else { spells::any(dice, size) };
    let before = last_seam(first);
    let waves = dice.within(1..=3).min(depth(before, room(size, first) - before));
    let line = ending_in_chain(dice, size, first, waves);
    opening(dice, size, line, first, 1)
}

/// One strike starts several chains close enough to meet.
pub fn cascades(dice: &mut Dice, size: usize) -> Input {
    let (style, first) = (Style::volatile(dice), spells::longest(dice, size));
    let length = dice.within(last_seam(first)..=room(size, first));
    let line = fused(dice, &style, length, first);
    opening(dice, size, line, first, 1)
}

pub fn deep_chain(dice: &mut Dice, size: usize) -> Input {
    // Past the judge's size the reference would need minutes for the deepest chain.
    let (first, most) = deepest_chain(size.min(65));
    let waves = if dice.one_in(3) { dice.within(1..=most) } else { most };
    let mut line = ending_in_chain(dice, size, first, waves);
    Style::swarm(dice).extend(dice, &mut line, room(size, first));
    opening(dice, size, line, first, 1)
}

/// Chains of one depth at neighbouring seams. They end in the same wave, so the runs of one colour
/// between them all join, or their own last runs touch.
pub fn meeting(dice: &mut Dice, size: usize) -> Input {
    let first = spells::longest(dice, size.min(65));
    let seams: Vec<usize> = line::seams(first).collect();
    if seams.len() < 3 {
        return cascades(dice, size);
    }
    let from = dice.within(1..=seams.len() - 2);
    let seams = &seams[from..=dice.within(from + 1..=(from + 8).min(seams.len() - 1))];
    let ([joining, outer @ ..], between) =
        (dice.shuffled([1, 2, 3]), dice.pick(&[0, 0, 1, 2, 3, 3]));
    // The seams lie ever further apart. Chains as long as the mean gap are each pushed outward by
    // the one before, so the first starts as far inward as it can.
    let gaps = seams.len() - 1;
    let waves = (seams[gaps] - seams[0] - between * gaps).div_ceil(4 * gaps);

    let mut line = Vec::new();
    Style::swarm(dice).extend(dice, &mut line, seams[0].saturating_sub(3 * waves + 2));
    line.extend([joining; 2]);
    for (index, &seam) in seams.iter().enumerate() {
        let spacer = if index == 0 { 0 } else { between };
        let left = seam.saturating_sub(line.len() + spacer);
        if !(waves..=3 * waves).contains(&left) {
            break;
        }
        let chain = nest(dice, waves, left);
        let shift = 3 + outer[index % 2] - chain[0];
        line.extend(std::iter::repeat_n(joining, spacer));
        line.extend(chain.iter().map(|marble| (marble - 1 + shift) % 3 + 1));
    }
    line.extend([joining; 2]);
    opening(dice, size, line, first, 1)
}
