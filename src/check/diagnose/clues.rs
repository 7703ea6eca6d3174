//! What the failing cases have in common and the passing ones lack.

use super::Answer;
use crate::chance::is_beyond_chance;
use shark_harness::Tally;
use shark_harness::lang::Text;

/// The features of cases that go with a failure, beyond chance.
pub struct Clues {
    /// How many failing cases were compared.
    pub failing: usize,
    /// How many passing ones.
    pub passing: usize,
    /// Events that every failing case reaches, each with the number of passing cases that do.
    pub events: Vec<(Text, usize)>,
    /// The one N at which every case fails, and no other does.
    pub size: Option<usize>,
}

impl Clues {
    /// Only cases of the sharp set count: the shrinker's are all relatives of one case.
    pub(super) fn of(answers: &[Answer]) -> Clues {
        let problem = answers[0].case.problem();
        let sample = answers.iter().filter(|answer| problem.sharp_set().contains(&answer.case));
        let (passing, failing): (Vec<_>, Vec<_>) = sample.partition(|answer| answer.is_right());
        let all_failing = || answers.iter().filter(|answer| !answer.is_right());
        let holds = |in_passing| is_beyond_chance(failing.len(), in_passing, passing.len());

        let tally = |answer: &Answer| Tally::of_case(&answer.case);
        let in_failing: Vec<Tally> = all_failing().map(tally).collect();
        let in_passing: Vec<Tally> = passing.iter().copied().map(tally).collect();
        let abouts: Vec<Text> = problem.events().into_iter().map(|(_, about)| about).collect();
        let count =
            |tallies: &[Tally], event| tallies.iter().filter(|it| it.reached(event)).count();
        let shared = (0..abouts.len()).filter(|&it| count(&in_failing, it) == in_failing.len());
        let mut events: Vec<(Text, usize)> =
            shared.map(|event| (abouts[event], count(&in_passing, event))).collect();
        events.retain(|&(_, in_passing)| holds(in_passing));
        events.sort_by_key(|&(_, in_passing)| in_passing);
        events.truncate(3);

        let size = answers[0].case.size();
        let decides = answers.iter().all(|it| it.is_right() != (it.case.size() == size));
        let size = (decides && holds(0)).then_some(size);
        Clues { failing: failing.len(), passing: passing.len(), events, size }
    }
}
