//! Plays some games with a switch on. Many a change makes a loop endless, so fuel is kept short.

use shark_harness::Case;
use shark_harness::campaign::map_in_order;

use super::instrument::Switch;
use super::recorder::Recorder;
use super::recording::{End, Plan, Run};
use crate::program::Error;

/// The spare fuel is so many times what the copy needs with no switch on: a right game may be longer.
const FUEL_FACTOR: usize = 4;
/// A copy that answers no game gets one in so many parts of the most fuel.
const UNKNOWN_NEED: usize = 256;
/// All the switches together may spend the most fuel so many times.
const FUEL_OF_ALL_SWITCHES: usize = 3;

pub struct Trial<'a> {
    recorder: &'a Recorder,
    games: Vec<&'a Case>,
    /// The fuel that a game gets beside that for its own work.
    spare: usize,
}

impl<'a> Trial<'a> {
    /// With as much fuel as a recorded game has.
    pub fn with_full_fuel(recorder: &'a Recorder, games: Vec<&'a Case>) -> Self {
        Trial { recorder, games, spare: recorder.spare_fuel() }
    }

    /// With a few times the fuel that the copy is seen to need.
    pub fn with_short_fuel(recorder: &'a Recorder, games: Vec<&'a Case>) -> Result<Self, Error> {
        let full = Trial::with_full_fuel(recorder, games);
        let unknown = recorder.probes().most_fuel() / UNKNOWN_NEED;
        Ok(Trial { spare: full.needed_fuel()?.map_or(unknown, |it| it * FUEL_FACTOR), ..full })
    }

    /// How many switches can be tried in a few tenths of a second. A slow program gets fewer.
    pub fn most_switches(&self) -> usize {
        let probes = self.recorder.probes();
        probes.most_switches().min(FUEL_OF_ALL_SWITCHES * probes.most_fuel() / self.spare)
    }

    /// Whether the copy answers all the games rightly.
    pub fn is_passed_with(&self, switch: &Switch) -> Result<bool, Error> {
        for game in &self.games {
            if !self.is_right(game, switch)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The recorded games whose verdict a switch changes: those that it makes right, and those that it makes wrong.
    pub fn effect_of(&self, switch: &Switch) -> Result<[Vec<&'a Case>; 2], Error> {
        let verdicts = |(game, run): (&'a Case, &Run)| {
            let was_right = !run.is_out_of_fuel() && run.end == End::right(game);
            Ok((game, was_right, self.is_right(game, switch)?))
        };
        let (all, error) = map_in_order(self.recorder.jobs(), self.recorder.played(), verdicts);
        let turned =
            |to: bool| all.iter().filter(|it| it.1 != to && it.2 == to).map(|it| it.0).collect();
        error.map_or(Ok([turned(true), turned(false)]), Err)
    }

    fn is_right(&self, game: &Case, switch: &Switch) -> Result<bool, Error> {
        let fuel = self.recorder.fuel_beside(self.spare.min(self.recorder.spare_fuel()), game);
        Ok(self.end(game, switch.number, fuel)? == Some(End::right(game)))
    }

    /// What the copy spends on the longest of the games that it answers, rounded up to a power of two.
    fn needed_fuel(&self) -> Result<Option<usize>, Error> {
        let mut needed = None;
        let runs_away =
            |game: &Case| self.recorder.played().any(|it| it.0 == game && it.1.is_out_of_fuel());
        for game in self.games.iter().filter(|it| !runs_away(it)) {
            let most = self.recorder.fuel(game);
            let is_answered =
                |fuel| self.end(game, 0, fuel).map(|end| matches!(end, Some(End::Printed(_))));
            if is_answered(most)? {
                let fuel = needed.get_or_insert(game.work().next_power_of_two());
                while *fuel < most && !is_answered(*fuel)? {
                    *fuel *= 2;
                }
            }
        }
        Ok(needed)
    }

    /// How a run without reports ends, if it does. `on` is the number of a switch, or 0.
    fn end(&self, game: &Case, on: usize, fuel: usize) -> Result<Option<End>, Error> {
        let plan = Plan { on, limit: 0, fuel, wide: 0, narrow: 0, sites: &[] };
        let run = self.recorder.probes().run(game, &plan)?;
        Ok(run.filter(|run| !run.is_out_of_fuel()).map(|run| run.end))
    }
}
