//! Plays some games with a switch on. Many a change makes a loop endless, so fuel is kept short.

use shark_harness::Case;

use super::instrument::Switch;
use super::recorder::Recorder;
use super::recording::{End, Plan};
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
        let spare = self.spare.min(self.recorder.spare_fuel());
        for game in &self.games {
            let end = self.end(game, switch.number, self.recorder.fuel_beside(spare, game))?;
            if end != Some(End::Printed(Some(game.answer().into()))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What the copy spends on the longest of the games that it answers, rounded up to a power of two.
    fn needed_fuel(&self) -> Result<Option<usize>, Error> {
        let mut needed = None;
        for game in self.games.iter().filter(|it| !self.recorder.runs_away_in(it)) {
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
