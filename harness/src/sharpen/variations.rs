//! Finds small cases that tell each plausible variation of the rules from the right one.

use crate::campaign::map_all;
use crate::problem::{Case, Problem};
use crate::variation::Variation;

/// A board up to this N can be followed by hand. A larger one counts only if none of these shows
/// a variation.
pub const SMALL_SIZE: usize = 5;
/// The largest N that is searched.
const LARGEST_SIZE: usize = 7;
/// How many cases are searched, of the small boards and again of the others.
const POOL: u64 = 20_000;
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

/// The variations that none of the cases up to a size shows.
pub fn unshown(variations: Vec<Variation>, cases: &[Case], up_to_size: usize) -> Vec<Variation> {
    let cases: Vec<Scored> =
        cases.iter().filter(|it| it.size() <= up_to_size).map(scored).collect();
    let are_shown = map_all(&variations, |it| cases.iter().any(|case| shows(it, case)));
    variations.into_iter().zip(are_shown).filter(|(_, shown)| !shown).map(|(it, _)| it).collect()
}

/// Cases that show what the `chosen` ones do not: a greedy cover, by small boards first.
pub fn cover(problem: Problem, chosen: &[Case], seed: u64) -> Vec<Case> {
    let (mut open, mut added) = (problem.variations(), Vec::new());
    for size in [SMALL_SIZE, LARGEST_SIZE] {
        open = unshown(open, &[chosen, &added].concat(), size);
        let pool: Vec<u64> = (0..POOL).collect();
        let pool = map_all(&pool, |&index| scored(&problem.seeded_up_to(seed, index, size)));
        let witnesses = map_all(&open, |variation| {
            (0..pool.len())
                .filter(|&index| shows(variation, &pool[index]))
                .take(RIVALS)
                .collect::<Vec<_>>()
        });
        let showable: Vec<&Variation> = open
            .iter()
            .zip(&witnesses)
            .filter(|(_, found)| !found.is_empty())
            .map(|(it, _)| it)
            .collect();
        let mut rivals = witnesses.concat();
        rivals.sort_unstable();
        rivals.dedup();
        let mut shown_by: Vec<Vec<usize>> = map_all(&rivals, |&rival| {
            (0..showable.len()).filter(|&index| shows(showable[index], &pool[rival])).collect()
        });
        let worth = |shown_by: &[Vec<usize>], index: usize| {
            (shown_by[index].len(), std::cmp::Reverse(pool[rivals[index]].0.weight()))
        };
        while let Some(best) = (0..rivals.len()).max_by_key(|&index| worth(&shown_by, index)) {
            let done = std::mem::take(&mut shown_by[best]);
            if done.is_empty() {
                break;
            }
            shown_by.iter_mut().for_each(|shown| shown.retain(|index| !done.contains(index)));
            added.push(pool[rivals[best]].0.clone());
        }
    }
    added
}
