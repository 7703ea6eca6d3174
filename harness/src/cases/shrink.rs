//! The shrinking loop. The games supply the moves; the caller says whether an input still fails.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;

use crate::game::{Candidates, Game};
use crate::problem::{Case, with_game};

/// The lightest failing input that the game's cuts reach from `start`, inside the judge's limits
/// if `start` is. `fails` sees no input twice, and gives `None` to end the search.
///
/// Some failures hang on a balance that every cut upsets. So where the big cuts stall, the smaller
/// boards in `known`, sorted small first, get a try too.
pub fn shrink(start: Case, known: &[Case], mut fails: impl FnMut(&Case) -> Option<bool>) -> Case {
    let judge_only = start.suits_the_judge();
    let mut shrinker =
        Shrinker { best: start, judge_only, tried: HashSet::new(), fails: &mut fails };
    shrinker.run(known);
    shrinker.best
}

/// The same for a test in this process. It stops after `effort`, in units of [`Case::work`], so the
/// result does not depend on the machine.
pub fn shrink_within(
    mut effort: usize,
    start: Case,
    known: &[Case],
    mut fails: impl FnMut(&Case) -> bool,
) -> Case {
    shrink(start, known, |input| {
        // Making and checking a candidate costs something however small it is.
        effort = effort.checked_sub(input.work() + 1000)?;
        Some(fails(input))
    })
}

struct Shrinker<'a> {
    best: Case,
    judge_only: bool,
    /// Hashes, since the inputs can be large and many.
    tried: HashSet<u64>,
    fails: &'a mut dyn FnMut(&Case) -> Option<bool>,
}

impl Shrinker<'_> {
    fn run(&mut self, known: &[Case]) -> Option<()> {
        let (big, all) = with_game!(self.best.problem(), |_: G| {
            (G::BIG_CUTS.len(), G::BIG_CUTS.len() + G::SMALL_CUTS.len())
        });
        loop {
            let size = self.best.size();
            let smaller = known.iter().filter(|case| case.size() < size).cloned();
            if !(self.any_of(0..big)? || self.first(smaller)?.is_some() || self.any_of(big..all)?) {
                return Some(());
            }
        }
    }

    /// Gives each cut one sweep, and says whether any helped.
    fn any_of(&mut self, cuts: Range<usize>) -> Option<bool> {
        let mut helped = false;
        for cut in cuts {
            // After a success the sweep goes on from the same place: earlier tries rarely turn good.
            let mut place = 0;
            while let Some(skipped) = self.first(candidates(&self.best.clone(), cut).skip(place))? {
                place += skipped;
                helped = true;
            }
        }
        Some(helped)
    }

    /// Adopts the first candidate that is lighter and still fails, and gives its place.
    fn first(&mut self, candidates: impl Iterator<Item = Case>) -> Option<Option<usize>> {
        let weight = self.best.weight();
        for (place, candidate) in candidates.enumerate() {
            let allowed = !self.judge_only || candidate.suits_the_judge();
            if allowed
                && candidate.weight() < weight
                && self.tried.insert(self.tried.hasher().hash_one(&candidate))
                && (self.fails)(&candidate)?
            {
                self.best = candidate;
                return Some(Some(place));
            }
        }
        Some(None)
    }
}

/// What one of the game's cuts, counted from the first big one, makes of a case.
fn candidates(case: &Case, cut: usize) -> Candidates<'_, Case> {
    with_game!(case.problem(), |variant: G| {
        let cut = [G::BIG_CUTS, G::SMALL_CUTS].concat()[cut];
        Box::new(cut(case.input::<G>()).map(|input| Case::new(case.problem(), variant.fit(input))))
    })
}
