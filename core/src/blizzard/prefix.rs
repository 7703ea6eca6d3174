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
    let mut is_cut = Some(false);
    while let Some(was_cut) = is_cut
        && let Some((spell, prefix)) = engine.spells.pop().zip(engine.prefixes.pop())
    {
        is_cut = round(engine, spell, prefix, was_cut);
    }
    is_cut == Some(false)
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
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::blizzard::{Direction, Input, spiral};
    use crate::{Backend, Engine as _};

    fn spell(distance: u32) -> Spell {
        Spell { direction: Direction::Up, distance }
    }

    /// A plan that keeps too much or too little costs only time, so no game can tell.
    #[test]
    fn a_plan_covers_the_next_spell_and_grows_to_the_later_ones() {
        let mut prefixes = vec![7];
        plan(&mut prefixes, &[1, 1, 20, 24, 1].map(spell), 2400);
        assert_eq!(prefixes, [2400, 1984, 1648, 1744, 2400]);
    }

    /// Real plans seldom cut close, so this cuts on either side of a spell's reach.
    #[test]
    fn a_round_on_a_cut_line_is_refused_or_gives_the_start_of_the_whole_line() {
        let (mut rng, mut refused) = (rand_pcg::Pcg64::seed_from_u64(1), [0, 0]);
        for backend in Backend::available().repeat(5000) {
            let (mut cells, mut colour, mut left) = (vec![0; 7 * 7], 1, 0);
            for index in spiral(7) {
                if left == 0 {
                    (colour, left) =
                        ((colour + rng.random_range(0..2)) % 3 + 1, rng.random_range(1..=3));
                }
                (cells[index], left) = (colour, left - 1);
            }
            let spell = spell(rng.random_range(1..=2));
            let mut whole = Engine::with_backend(backend).unwrap();
            whole.load(&Input::new(7, cells, vec![spell]).unwrap());
            let mut cut = whole.clone();
            whole.cast(spell);

            cut.line.truncate(reach(spell) - 2 + 2 * rng.random_range(0..6));
            let outcome = round(&mut cut, spell, 48, true);
            let agrees = cut.score() == whole.score() && whole.line().starts_with(&cut.line());
            assert!(outcome.is_none() || agrees && outcome == Some(true));
            refused[usize::from(outcome.is_none())] += 1;
        }
        assert!(refused.iter().all(|&count| count > 2000), "{refused:?}");
    }
}
