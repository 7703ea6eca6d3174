//! A few games for one engine, so that what one leaves behind can spoil the next.

use std::fmt;

use shark_core::Input;

use crate::cases::shrink::shrink;
use crate::game::{ALL_ROUNDS, Game};
use crate::problem::{Case, Problem};

/// One case of a campaign. It displays as its games in the judge's format, with an empty line
/// between them.
pub struct Trial<G: Game> {
    /// The games, in order.
    pub games: Vec<G::Input>,
    /// For how many rounds the reference follows each.
    pub followed: usize,
    /// Which of the game's classes it was drawn from, if any.
    pub class: Option<usize>,
}

impl<G: Game> Trial<G> {
    /// Games that the reference follows to the end.
    pub fn of(games: impl Into<Vec<G::Input>>) -> Self {
        Trial { games: games.into(), followed: ALL_ROUNDS, class: None }
    }

    /// Reads what it displays as, or one game in any form that the parser takes.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let game = |bytes: &[u8]| G::Input::parse(bytes).ok().map(|parsed| parsed.input);
        let several = || {
            let text = str::from_utf8(bytes).ok()?.replace('\r', "");
            text.trim().split("\n\n").map(|text| game(text.as_bytes())).collect()
        };
        game(bytes).map(|game| vec![game]).or_else(several).map(Trial::of)
    }

    /// Roughly how many cells a plain solution visits.
    pub fn work(&self) -> usize {
        self.games.iter().map(G::work).sum()
    }

    /// The fewest and lightest games that still fail. `fails` gives `None` to end the search.
    pub fn shrink(self, mut fails: impl FnMut(&Self) -> Option<bool>) -> Self {
        let mut fails = |games: &[G::Input]| fails(&Trial::of(games));
        let mut games = self.games;
        // With the reference following all the way, the report names the side that is wrong.
        fails(&games);
        loop {
            let before = games.clone();
            for index in (0..games.len()).rev() {
                let others = [&games[..index], &games[index + 1..]].concat();
                if !others.is_empty() && fails(&others) == Some(true) {
                    games = others;
                }
            }
            for index in (0..games.len()).rev() {
                let start = Case::of::<G>(games[index].clone());
                let small = shrink(start, Problem::of::<G>().sharp_set(), |case| {
                    games[index] = case.input::<G>().clone();
                    fails(&games)
                });
                games[index] = small.input::<G>().clone();
            }
            if games.len() == 1 || games == before {
                return Trial::of(games);
            }
        }
    }
}

impl<G: Game> fmt::Display for Trial<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.games.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
    }
}

/// What `cargo fuzz fmt` prints.
impl<G: Game> fmt::Debug for Trial<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
