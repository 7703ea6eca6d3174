//! The shortcut of `solve`: regroup only as much of the line as later spells can reach.
//!
//! Nothing past a spell's explosions bears on its points. And regrouping makes a line about 1.3
//! times as long, so a short prefix grows back in time for a far spell:
//!
//! ```text
//! spell       reach                   kept for it
//! near        ###                     #########
//! near        ##                      ############
//! near        #####                   ###############
//! far         ##################      ###################
//! ```
//!
//! That growth is a guess, and so is the length of a chain. Every round checks both, and `solve`
//! starts again with whole lines if one was wrong. Lines that have been regrouped a few times all
//! grow alike, so that happens early if at all.

use super::spiral::reach;
use super::{Engine, Spell};

/// Room for the marbles that a round destroys, and for the usual chains.
const MARGIN: usize = 64;

/// Replaces `prefixes` with the even number of places to keep after each of `spells`. Both run from
/// last to first. The last line is whole, since the caller may look at it.
pub fn plan(prefixes: &mut Vec<usize>, spells: &[Spell], capacity: usize) {
    let mut after = capacity;
    prefixes.clear();
    prefixes.extend(spells.iter().map(|&spell| {
        let before = reach(spell).max(after / 10 * 8) + MARGIN;
        std::mem::replace(&mut after, before.min(capacity))
    }));
}

/// Plays all rounds on the planned prefixes. Gives `false` if one proves too short.
pub fn play(engine: &mut Engine) -> bool {
    let mut is_cut = false;
    while let Some((spell, prefix)) = engine.spells.pop().zip(engine.prefixes.pop()) {
        let Some(is_now_cut) = round(engine, spell, prefix, is_cut) else { return false };
        is_cut = is_now_cut;
    }
    !is_cut
}

/// Tells whether the line is cut after the round, or `None` if the round needed what was cut off.
#[inline(always)]
fn round(engine: &mut Engine, spell: Spell, prefix: usize, was_cut: bool) -> Option<bool> {
    engine.strike(spell);
    // A strike reads three places on, and a chain that comes to the end leaves a hole there.
    let line = &engine.line;
    if was_cut && (line.len < reach(spell) + 3 || line.marble(line.len - 1) == 0) {
        return None;
    }
    // The last run before a cut may go on, so the two marbles that it becomes are dropped.
    let made = engine.regroup(prefix + 2);
    let kept = prefix.min(if was_cut { made - 2 } else { made });
    engine.line.truncate(kept);
    Some((was_cut || kept < made) && kept < engine.capacity())
}

#[cfg(test)]
mod tests;
