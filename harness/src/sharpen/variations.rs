//! Finds small cases that tell each plausible variation of the rules from the right one.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use crate::game::Dice;
use crate::problem::{Case, Problem};
use crate::tally::Tally;
use crate::variation::Variation;

/// A board up to this N can be followed by hand. A larger one counts only if none of these shows
/// a variation.
pub const SMALL_SIZE: usize = 5;
/// The largest N of a search, the number of cases that it draws, and how often it is made. Each
/// looks only for what those before it have not shown.
const SEARCHES: [(usize, u64, usize); 3] =
    [(SMALL_SIZE, 500_000, 1), (SMALL_SIZE, 300_000, 8), (7, 60_000, 1)];
/// A drawn case is searched only if it is among the first so many that reach one of its events.
const CASES_OF_AN_EVENT: usize = 2500;
/// How many cases must show each variation. One that is written a little otherwise may slip past a
/// single case.
const TIMES: usize = 2;
/// How many cases that show a variation compete for a place.
const RIVALS: usize = 24;

/// A case with its right score.
type Scored = (Case, u64);

fn scored(case: &Case) -> Scored {
    (case.clone(), case.answer())
}

fn shows(variation: &Variation, (case, right): &Scored) -> bool {
    variation.score(case) != *right
}

/// How many of the cases up to a size show each variation, counted up to `most`.
pub fn times_shown(
    variations: &[&Variation],
    cases: &[Case],
    up_to_size: usize,
    most: usize,
) -> Vec<usize> {
    let cases: Vec<Scored> =
        cases.iter().filter(|it| it.size() <= up_to_size).map(scored).collect();
    let times = |it: &&Variation| cases.iter().filter(|case| shows(it, case)).take(most).count();
    variations.par_iter().map(times).collect()
}

/// Cases that show what the `chosen` ones do not, on small boards where the search finds any.
pub fn cover(problem: Problem, chosen: &[Case]) -> Vec<Case> {
    let variations = problem.variations();
    let (mut open, mut added): (Vec<&Variation>, Vec<Case>) =
        (variations.iter().collect(), Vec::new());
    let searches = SEARCHES.into_iter().flat_map(|(size, draws, times)| vec![(size, draws); times]);
    for (seed, (size, draws)) in (2..).zip(searches) {
        let taken = [chosen, &added].concat();
        let shown = times_shown(&open, &taken, size, TIMES);
        let lacking = open.into_iter().zip(shown).filter(|&(_, shown)| shown < TIMES);
        let (lacking, shown): (Vec<&Variation>, Vec<usize>) = lacking.unzip();
        let mut pool = eventful(problem, seed, size, draws);
        pool.retain(|case| !taken.contains(case));
        let pool: Vec<Scored> = pool.par_iter().map(scored).collect();

        let witnesses = lacking.par_iter().map(|variation| {
            pool.iter().filter(|case| shows(variation, case)).take(RIVALS).collect()
        });
        let witnesses: Vec<Vec<&Scored>> = witnesses.collect();
        let all = || lacking.iter().zip(&shown).zip(&witnesses);
        let showable = all().filter(|(_, found)| !found.is_empty());
        let needs: Vec<_> =
            showable.map(|((&variation, shown), _)| (variation, TIMES - shown)).collect();
        added.extend(greedy(needs, witnesses.concat()));
        open = all()
            .filter(|&((_, &shown), found)| shown == 0 && found.is_empty())
            .map(|((&it, _), _)| it)
            .collect();
    }
    added
}

/// Cases of a seed with N up to a size, among which rare events are about as common as the others.
pub fn eventful(problem: Problem, seed: u64, up_to_size: usize, draws: u64) -> Vec<Case> {
    let drawn = (0..draws).into_par_iter().map(|index| {
        let case = problem.small(&mut Dice::unsearching(seed, index), up_to_size);
        (Tally::of_case(&case), case)
    });
    let (mut counts, mut seen) = (vec![0; problem.events().len()], HashSet::new());
    let mut cases = Vec::new();
    for (tally, case) in drawn.collect::<Vec<_>>() {
        let events = || (0..tally.events.len()).filter(|&event| tally.reached(event));
        if events().any(|event| counts[event] < CASES_OF_AN_EVENT) && seen.insert(case.clone()) {
            events().for_each(|event| counts[event] += 1);
            cases.push(case);
        }
    }
    cases
}

/// Takes the case that shows the most variations which still need one, until none does.
fn greedy(mut needs: Vec<(&Variation, usize)>, mut rivals: Vec<&Scored>) -> Vec<Case> {
    rivals.sort_by_cached_key(|(case, _)| (case.weight(), case.to_string()));
    rivals.dedup();
    let shown =
        |rival: &&Scored| (0..needs.len()).filter(|&index| shows(needs[index].0, rival)).collect();
    let mut shown_by: Vec<Vec<usize>> = rivals.par_iter().map(shown).collect();
    let mut taken = Vec::new();
    loop {
        shown_by.iter_mut().for_each(|shown| shown.retain(|&index| needs[index].1 > 0));
        let best = (0..rivals.len()).min_by_key(|&rival| Reverse(shown_by[rival].len()));
        let Some(best) = best.filter(|&best| !shown_by[best].is_empty()) else { return taken };
        std::mem::take(&mut shown_by[best]).into_iter().for_each(|index| needs[index].1 -= 1);
        taken.push(rivals[best].0.clone());
    }
}
