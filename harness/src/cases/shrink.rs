//! The shrinking loop. The games supply the moves; the caller says whether an input still fails.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;

use shark_core::Input;

use crate::game::{Cut, Game};

/// The lightest failing input that the game's cuts reach from `start`, inside the judge's limits
/// if `start` is. `fails` sees no input twice, and gives `None` to end the search.
///
/// Some failures hang on a balance that every cut upsets. So where the big cuts stall, the smaller
/// boards in `known`, sorted small first, get a try too.
pub fn shrink<G: Game>(
    start: G::Input,
    known: &[G::Input],
    fails: impl FnMut(&G::Input) -> Option<bool>,
) -> G::Input {
    let judge_only = start.check_judge_limits().is_ok();
    let mut shrinker = Shrinker::<G, _> { best: start, judge_only, tried: HashSet::new(), fails };
    shrinker.run(known);
    shrinker.best
}

/// The same for a test in this process. It stops after `effort`, in units of [`Game::work`], so the
/// result does not depend on the machine.
pub fn shrink_within<G: Game>(
    mut effort: usize,
    start: G::Input,
    known: &[G::Input],
    mut fails: impl FnMut(&G::Input) -> bool,
) -> G::Input {
    shrink::<G>(start, known, |input| {
        // Making and checking a candidate costs something however small it is.
        effort = effort.checked_sub(G::work(input) + 1000)?;
        Some(fails(input))
    })
}

struct Shrinker<G: Game, Fails> {
    best: G::Input,
    judge_only: bool,
    /// Hashes, since the inputs can be large and many.
    tried: HashSet<u64>,
    fails: Fails,
}

impl<G: Game, Fails: FnMut(&G::Input) -> Option<bool>> Shrinker<G, Fails> {
    fn run(&mut self, known: &[G::Input]) -> Option<()> {
        loop {
            let size = self.best.size();
            let smaller = known.iter().filter(|case| case.size() < size).cloned();
            if !(self.any_of(G::BIG_CUTS)?
                || self.first(smaller)?.is_some()
                || self.any_of(G::SMALL_CUTS)?)
            {
                return Some(());
            }
        }
    }

    /// Gives each cut one sweep, and says whether any helped.
    fn any_of(&mut self, cuts: &[Cut<G>]) -> Option<bool> {
        let mut helped = false;
        for cut in cuts {
            // After a success the sweep goes on from the same place: earlier tries rarely turn good.
            let mut place = 0;
            while let Some(skipped) = self.first(cut(&self.best.clone()).skip(place))? {
                place += skipped;
                helped = true;
            }
        }
        Some(helped)
    }

    /// Adopts the first candidate that is lighter and still fails, and gives its place.
    fn first(&mut self, candidates: impl Iterator<Item = G::Input>) -> Option<Option<usize>> {
        let weight = G::weight(&self.best);
        for (place, candidate) in candidates.enumerate() {
            let allowed = !self.judge_only || candidate.check_judge_limits().is_ok();
            if allowed
                && G::weight(&candidate) < weight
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

/// `most`, half of it, half of that and so on down to 1.
pub fn halvings(most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(most), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// Pieces to remove from a list: all of it, its halves, its quarters and so on, each from the end.
pub fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length).flat_map(move |width| {
        (1..=length).rev().step_by(width).map(move |end| end.saturating_sub(width)..end)
    })
}
