//! Cases that reach one event.

use crate::game::Dice;
use crate::problem::{Case, Problem};

/// The survey ends once it has found so many cases that reach the event,
const WANTED: usize = 48;
/// or has spent this much [work](Case::work).
const SURVEY_WORK: usize = 60_000_000;
/// What the tries for one case may cost.
const CASE_WORK: usize = 1_000_000;
/// Making and playing a case costs as much as this, however small it is.
const LEAST_WORK: usize = 1000;

/// Knows which families reach an event, and at which sizes. It never runs the core.
pub struct Hunt {
    problem: Problem,
    event: usize,
    /// The family and the size of each case of the survey that reached it.
    sources: Vec<(usize, usize)>,
    /// Cheap ones weigh more.
    weights: Vec<usize>,
}

impl Hunt {
    /// Surveys the generators for one of the [`events`](Problem::events), always in the same way.
    pub fn new(problem: Problem, event: usize) -> Hunt {
        let mut hunt = Hunt { problem, event, sources: Vec::new(), weights: Vec::new() };
        let (mut work, mut families) = (0, (0..problem.families().len()).cycle().zip(0..));
        while let Some((family, index)) = families.next()
            && work < SURVEY_WORK
            && hunt.sources.len() < WANTED
        {
            let case = problem.generate(&mut Dice::unsearching(0, index), family, None);
            let cost = case.work() + LEAST_WORK;
            work += cost;
            if case.reaches(event) {
                hunt.sources.push((family, case.size()));
                hunt.weights.push((SURVEY_WORK / cost).isqrt());
            }
        }
        hunt
    }

    /// A case that reaches the event, unless all its tries miss. Each has N = `size`, or else one
    /// that is known to suit.
    pub fn case(&self, dice: &mut Dice, size: Option<usize>) -> Option<Case> {
        let mut work = 0;
        while work < CASE_WORK && !self.sources.is_empty() {
            let (family, suiting) = self.sources[dice.weighted(&self.weights)];
            let case = self.problem.generate(dice, family, Some(size.unwrap_or(suiting)));
            if case.reaches(self.event) {
                return Some(case);
            }
            work += case.work() + LEAST_WORK;
        }
        None
    }
}
