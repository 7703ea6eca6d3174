//! The hunt in a solution that is a Rust function.

use crate::cases::shrink::shrink;
use crate::problem::{Case, Problem};

/// An input on which a solution is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input, in the judge's format and inside its limits.
    pub input: String,
    /// The right score.
    pub expected: u64,
    /// The solution's score.
    pub actual: u64,
}

impl Problem {
    /// Tries `solution`, which turns an input into its score, on the sharp set and then on `cases`
    /// generated inputs. Gives the first failure, shrunk.
    pub fn counterexample(
        self,
        seed: u64,
        cases: u64,
        solution: impl Fn(&str) -> u64,
    ) -> Option<Counterexample> {
        let failure = |case: &Case| {
            let input = case.to_string();
            let actual = solution(&input);
            let expected = case.expected_given(Some(actual));
            (actual != expected).then_some(Counterexample { input, expected, actual })
        };
        let generated = (0..cases).map(|index| self.seeded(seed, index));
        let mut all = self.sharp_set().iter().cloned().chain(generated);
        let (case, mut smallest) =
            all.find_map(|case| failure(&case).map(|found| (case, found)))?;
        shrink(case, &[], |case| Some(failure(case).map(|found| smallest = found).is_some()));
        Some(smallest)
    }
}
