//! Makes a trial smaller: fewer calls, fewer rounds, smaller games, and bare games if they will do.

use super::call::{ALL_ROUNDS, Call, Trial};
use crate::cases::shrink::shrink;
use crate::game::{chunks, halvings};
use crate::problem::Case;

/// A bare game has every round checked. Past this much work that is left for the end.
const BARE_WORK: usize = 2_000_000;

impl Trial {
    /// The smallest trial that it finds which still fails. `fails` gives `None` to end the search.
    pub fn shrink(self, mut fails: impl FnMut(&Trial) -> Option<bool>) -> Trial {
        let mut shrinker = Shrinker { best: self, fails: &mut fails };
        shrinker.run();
        shrinker.best
    }
}

struct Shrinker<'a> {
    best: Trial,
    fails: &'a mut dyn FnMut(&Trial) -> Option<bool>,
}

impl Shrinker<'_> {
    fn run(&mut self) -> Option<()> {
        let mut most_work = BARE_WORK;
        loop {
            let before = self.best.clone();
            self.drop_calls()?;
            self.bare_games(most_work)?;
            self.fewer_rounds()?;
            let calls_before_games = self.best.clone();
            self.smaller_games()?;
            let is_done = self.best == before || calls_before_games.calls.len() == 1;
            if is_done && (most_work == usize::MAX || self.best.is_bare()) {
                return Some(());
            } else if is_done {
                most_work = usize::MAX;
            }
        }
    }

    /// Adopts these calls if they fail too.
    fn adopt(&mut self, calls: Vec<Call>) -> Option<bool> {
        let trial = Trial { problem: self.best.problem, calls };
        let fails = !trial.calls.is_empty() && trial != self.best && (self.fails)(&trial)?;
        if fails {
            self.best = trial;
        }
        Some(fails)
    }

    fn drop_calls(&mut self) -> Option<()> {
        for gone in chunks(self.best.calls.len()) {
            if let Some(after) = self.best.calls.get(gone.end..) {
                self.adopt([&self.best.calls[..gone.start], after].concat())?;
            }
        }
        Some(())
    }

    /// A game in the judge's format is the plainest find, and there the reference names the side
    /// that is wrong.
    fn bare_games(&mut self, most_work: usize) -> Option<()> {
        let all: Vec<Case> = self.best.games().cloned().collect();
        let alone = self.best.distinct_games().into_iter().rev().map(|game| vec![game]);
        for games in alone.chain([all]) {
            let is_affordable = games.iter().all(|game| game.work() <= most_work);
            if is_affordable && self.adopt(games.into_iter().map(Call::Play).collect())? {
                break;
            }
        }
        Some(())
    }

    fn fewer_rounds(&mut self) -> Option<()> {
        for index in (0..self.best.calls.len()).rev() {
            let (call, mut rounds): (fn(usize) -> Call, usize) = match self.best.calls[index] {
                Call::Step(rounds) => (Call::Step, rounds),
                Call::Skip(rounds) => (Call::Skip, rounds),
                _ => continue,
            };
            let with = |shrinker: &mut Self, rounds| {
                let mut calls = shrinker.best.calls.clone();
                calls[index] = call(rounds);
                shrinker.adopt(calls)
            };
            if rounds <= 1 || with(self, 1)? || rounds == ALL_ROUNDS {
                continue;
            }
            for less in halvings(rounds / 2) {
                if less < rounds && with(self, rounds - less)? {
                    rounds -= less;
                }
            }
        }
        Some(())
    }

    /// Shrinks each game in all the calls that have it.
    fn smaller_games(&mut self) -> Option<()> {
        for game in self.best.distinct_games().into_iter().rev() {
            let (calls, mut has_ended) = (self.best.calls.clone(), false);
            shrink(game.clone(), self.best.problem.sharp_set(), |small| {
                let replaced = |call: &Call| match call {
                    Call::Play(old) if *old == game => Call::Play(small.clone()),
                    Call::Load(old) if *old == game => Call::Load(small.clone()),
                    Call::Solve(old) if *old == game => Call::Solve(small.clone()),
                    _ => call.clone(),
                };
                let fails = self.adopt(calls.iter().map(replaced).collect());
                has_ended = fails.is_none();
                fails
            });
            if has_ended {
                return None;
            }
        }
        Some(())
    }
}
