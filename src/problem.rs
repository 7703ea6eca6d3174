//! The library's front door: a game by name, and a hunt in a solution written in Rust.

use shark_core::Engine;
use shark_harness::cases::{Limits, seeded};
use shark_harness::game::{Game, Reference};
use shark_harness::{sharp, shrink};

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Problem {
    /// Wizard Shark and Blizzard, also called 21611
    #[cfg_attr(feature = "cli", value(alias = "21611"))]
    Blizzard,
    /// Shark Middle School, also called 21609
    #[cfg_attr(feature = "cli", value(alias = "21609"))]
    School,
}

/// Calls a function that is generic over the game: `for_game!(problem, solve(text))`.
macro_rules! for_game {
    ($problem:expr, $function:ident($($argument:expr),*)) => {
        match $problem {
            $crate::Problem::Blizzard => $function::<shark_harness::games::blizzard::Blizzard>($($argument),*),
            $crate::Problem::School => $function::<shark_harness::games::school::School>($($argument),*),
        }
    };
}
#[cfg(feature = "cli")]
pub(crate) use for_game;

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
        for_game!(self, counterexample(seed, cases, &solution))
    }
}

fn counterexample<G: Game>(
    seed: u64,
    cases: u64,
    solution: &dyn Fn(&str) -> u64,
) -> Option<Counterexample> {
    let mut engine = G::Engine::default();
    let mut failure = |case: &G::Input| {
        let input = case.to_string();
        let actual = solution(&input);
        let expected = (actual != engine.solve(case)).then(|| G::reference(case).solve())?;
        (actual != expected).then_some(Counterexample { input, expected, actual })
    };
    let generated = (0..cases).map(|index| seeded::<G>(seed, index, Limits::Judge));
    let (case, mut smallest) = sharp::cases::<G>()
        .into_iter()
        .chain(generated)
        .find_map(|case| failure(&case).map(|found| (case, found)))?;
    shrink::<G>(case, &[], |case| Some(failure(case).map(|found| smallest = found).is_some()));
    Some(smallest)
}
