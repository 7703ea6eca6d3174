//! Makes the runs that the analysis reads.

use std::collections::HashMap;

use shark_harness::campaign::map_in_order;
use shark_harness::{Case, Problem};

use super::instrument::{Probes, Switch};
use super::outline::SiteId;
use super::recording::{End, Plan, Recording, Run, Symptom};
use crate::program::Error;

/// The sharp set's games up to this N are recorded. They show nearly every known mistake,
const LARGEST_SIZE: usize = 7;
/// most of them within so many rounds.
const MOST_ROUNDS: usize = 3;
/// So many of the largest tell which sites fire too often to report.
const COUNTED_GAMES: usize = 4;
/// A site that reports fires so many times a round at most, as one may in the loop of the waves.
const REPORTS_A_ROUND: usize = 4;
/// A counterexample with more cells than this in all its rounds is recorded only that far.
const MOST_CELLS: usize = 40_000;
/// Enough fuel for a plain solution many times over, for each unit of [`Case::work`].
const FUEL_A_WORK: usize = 100;
/// A program that runs out of fuel in so many games is not given the rest.
const MOST_RUNAWAYS: usize = 5;
/// So many are played side by side before that is looked at, whatever the number of jobs.
const BATCH: usize = 10;
/// With a switch on, the spare fuel is so many times what the copy needs without: a right game may be longer.
const SWITCH_FUEL_FACTOR: usize = 4;
/// A copy that answers no game gets one in so many parts of the most fuel.
const UNKNOWN_NEED: usize = 256;
/// All the switches together may spend the most fuel so many times.
const FUEL_OF_ALL_SWITCHES: usize = 3;

/// A program that has played all games but the counterexample, which may still be shrinking.
pub struct Recorder {
    probes: Probes,
    sites: Vec<SiteId>,
    /// Those that it is given. It may not have played them all.
    games: Vec<Case>,
    runs: Vec<Run>,
    jobs: usize,
}

impl Recorder {
    pub fn new(probes: Probes, problem: Problem, jobs: usize) -> Result<Recorder, Error> {
        let small = problem.sharp_set().iter().filter(|case| case.size() <= LARGEST_SIZE);
        let games: Vec<Case> = small.map(|case| case.shortened(MOST_ROUNDS)).collect();
        let sites = probes.outline.ids().filter(|&site| probes.outline[site].can_report).collect();
        let mut recorder = Recorder { probes, sites, games: games.clone(), runs: Vec::new(), jobs };
        recorder.silence_busy_sites(&games)?;
        for batch in games.chunks(BATCH) {
            let runs = recorder.side_by_side(batch)?;
            let is_stuck = runs.len() < batch.len();
            recorder.runs.extend(runs);
            let runaways = recorder.runs.iter().filter(|run| run.is_out_of_fuel()).count();
            if is_stuck || runaways >= MOST_RUNAWAYS {
                break;
            }
        }
        Ok(recorder)
    }

    /// The runs of some games in order, up to the first that gets stuck.
    fn side_by_side(&self, games: &[Case]) -> Result<Vec<Run>, Error> {
        let play = |game| self.run(game, self.fuel(game, 1)).map_err(Some)?.ok_or(None);
        let (runs, failure) = map_in_order(self.jobs, games.iter(), play);
        failure.flatten().map_or(Ok(runs), Err)
    }

    /// Those that fire too often in each of some games. In one or two, a mistake may only add rounds.
    fn silence_busy_sites(&mut self, games: &[Case]) -> Result<(), Error> {
        let mut busy_in: HashMap<&str, usize> = HashMap::new();
        let mut runs = Vec::new();
        for game in
            games.iter().rev().filter(|game| game.rounds() >= MOST_ROUNDS).take(COUNTED_GAMES)
        {
            let limit = REPORTS_A_ROUND * (game.rounds() + 1) + 1;
            let plan = Plan {
                on: 0,
                limit,
                fuel: self.fuel(game, 1),
                wide: 0,
                narrow: 0,
                sites: &self.sites,
            };
            runs.extend(self.probes.run(game, &plan)?.map(|run| (run, limit)));
        }
        for (run, limit) in &runs {
            let mut counts: HashMap<&str, usize> = HashMap::new();
            let paths = run.log.lines().filter_map(|line| line.split('\t').next());
            paths
                .filter_map(|path| path.rsplit(' ').next())
                .for_each(|site| *counts.entry(site).or_default() += 1);
            counts
                .into_iter()
                .filter(|(_, count)| count >= limit)
                .for_each(|(site, _)| *busy_in.entry(site).or_default() += 1);
        }
        let is_busy = |site: SiteId| busy_in.get(&*site.to_string()) == Some(&runs.len());
        // What stands in a busy loop is not wanted either, however seldom it runs.
        let outline = &self.probes.outline;
        self.sites.retain(|&site| !outline.around(site).any(is_busy));
        Ok(())
    }

    fn fuel(&self, game: &Case, factor: usize) -> usize {
        (self.spare_fuel() + FUEL_A_WORK * game.work())
            .saturating_mul(factor)
            .min(self.probes.most_fuel())
    }

    /// What even the smallest game gets. Some programs go through an array for the largest N in every step.
    pub fn spare_fuel(&self) -> usize {
        self.probes.most_fuel() / 8
    }

    fn run(&self, game: &Case, fuel: usize) -> Result<Option<Run>, Error> {
        let cells = game.size().pow(2);
        // A wrong game may be longer than the right one.
        let limit = (REPORTS_A_ROUND * (game.rounds() + 4)).min(MOST_CELLS / cells);
        // A line may have twice the marbles that fit, and a board a wall around it.
        let (wide, narrow) = ((2 * cells).max((game.size() + 2).pow(2)) + 2, game.size() + 4);
        self.probes.run(game, &Plan { on: 0, limit, fuel, wide, narrow, sites: &self.sites })
    }

    pub fn games(&self) -> &[Case] {
        &self.games
    }

    pub fn probes(&self) -> &Probes {
        &self.probes
    }

    pub fn jobs(&self) -> usize {
        self.jobs
    }

    /// The spare fuel for some games. Many a change makes a loop endless, and all of it is then spent.
    pub fn fuel_for_switches(&self, games: &[Case]) -> Result<usize, Error> {
        let unknown = self.probes.most_fuel() / UNKNOWN_NEED;
        Ok(self.needed_fuel(games)?.map_or(unknown, |it| it * SWITCH_FUEL_FACTOR))
    }

    /// How many switches are tried with so much spare fuel. A slow program gets fewer.
    pub fn most_switches(&self, spare: usize) -> usize {
        self.probes.most_switches().min(FUEL_OF_ALL_SWITCHES * self.probes.most_fuel() / spare)
    }

    /// Whether the copy answers all the games rightly with a switch on, and so much spare fuel.
    pub fn is_right_with(
        &self,
        switch: &Switch,
        games: &[Case],
        spare: usize,
    ) -> Result<bool, Error> {
        for game in games {
            let fuel = self.fuel(game, 1).min(spare + FUEL_A_WORK * game.work());
            if self.end(game, switch.number, fuel)?
                != Some(End::Printed(Some(game.answer().into())))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What the copy spends on the longest of the games that it answers, rounded up to a power of two.
    fn needed_fuel(&self, games: &[Case]) -> Result<Option<usize>, Error> {
        let mut needed = None;
        let runs_away = |game: &&Case| {
            self.games.iter().zip(&self.runs).any(|(its, run)| its == *game && run.is_out_of_fuel())
        };
        for game in games.iter().filter(|it| !runs_away(it)) {
            let is_answered =
                |fuel| self.end(game, 0, fuel).map(|end| matches!(end, Some(End::Printed(_))));
            if is_answered(self.fuel(game, 1))? {
                let fuel = needed.get_or_insert(game.work().next_power_of_two());
                while *fuel < self.fuel(game, 1) && !is_answered(*fuel)? {
                    *fuel *= 2;
                }
            }
        }
        Ok(needed)
    }

    /// How a run without reports ends, if it does. `on` is the number of a switch, or 0.
    fn end(&self, game: &Case, on: usize, fuel: usize) -> Result<Option<End>, Error> {
        let plan = Plan { on, limit: 0, fuel, wide: 0, narrow: 0, sites: &[] };
        Ok(self.probes.run(game, &plan)?.filter(|run| !run.is_out_of_fuel()).map(|run| run.end))
    }

    pub fn finish(&self, counterexample: &Case, symptom: Symptom) -> Result<Recording, Error> {
        let is_alike = |run: &Run| match (symptom.end, run.end) {
            _ if run.is_out_of_fuel() => symptom.end.is_none(),
            (None | Some(End::Crashed(_)), End::Crashed(_)) => true,
            (end, copys_end) => end == Some(copys_end),
        };
        Ok(Recording {
            game: counterexample.problem().name().to_owned(),
            counterexample: self
                .run(counterexample, self.fuel(counterexample, 2))?
                .filter(is_alike),
            outline: self.probes.outline.clone(),
            symptom,
            others: self.runs.clone(),
        })
    }
}
