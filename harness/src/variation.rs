//! The plausible ways to play a game: every value of each step's parameters. Most are wrong, and the
//! sharp set tells those from the rules.

use std::any::Any;
use std::fmt;

use crate::game::{Game, Play, Swap};
use crate::model::Faulty;
use crate::problem::{Case, Problem, with_game};
use crate::stages::{Player, Staging};

/// The rules with one step changed.
pub struct Variation {
    problem: Problem,
    swaps: Box<dyn Any + Send + Sync>,
}

impl Problem {
    /// Its plausible variations. Some play by the rules after all.
    pub fn variations(self) -> Vec<Variation> {
        with_game!(self, |_: G| {
            G::variations().into_iter().map(|swaps| Variation::new::<G>(self, swaps)).collect()
        })
    }
}

impl Variation {
    pub(crate) fn new<G: Game>(problem: Problem, swaps: Vec<Swap<G>>) -> Variation {
        Variation { problem, swaps: Box::new(swaps) }
    }

    /// What a program that plays so answers.
    pub fn score(&self, case: &Case) -> u64 {
        with_game!(self.problem, |variant: G| {
            let swaps = self.swaps::<G>();
            let mut play = <G as Game>::Play::new(variant.rules, case.input::<G>(), swaps);
            while play.round(swaps).is_some() {}
            play.state().score
        })
    }

    /// It, as it plays the stages of a case.
    pub fn player(&self, case: &Case) -> Box<dyn Player> {
        with_game!(self.problem, |variant: G| {
            let swaps = self.swaps::<G>().to_vec();
            let play = <G as Game>::Play::new(variant.rules, case.input::<G>(), &swaps);
            Box::new(Staging::<G>(Faulty { play, swaps, forms: Vec::new() }))
        })
    }

    fn swaps<G: Game>(&self) -> &[Swap<G>] {
        self.swaps.downcast_ref::<Vec<_>>().expect("the swaps belong to this game")
    }
}

impl fmt::Debug for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_game!(self.problem, |_: G| self.swaps::<G>().fmt(f))
    }
}
