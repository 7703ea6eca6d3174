//! Makes the runs that the analysis reads.

use itertools::Itertools;
use shark_harness::campaign::map_in_order;
use shark_harness::{Case, Problem};

use super::instrument::Probes;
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
        let play = |game| self.run(game, self.fuel(game)).map_err(Some)?.ok_or(None);
        let (runs, failure) = map_in_order(self.jobs, games.iter(), play);
        failure.flatten().map_or(Ok(runs), Err)
    }

    /// Those that fire too often in each of some games. In one or two, a mistake may only add rounds.
    fn silence_busy_sites(&mut self, games: &[Case]) -> Result<(), Error> {
        let long_games = games.iter().rev().filter(|game| game.rounds() >= MOST_ROUNDS);
        let mut busy_in_each: Vec<Vec<String>> = Vec::new();
        for game in long_games.take(COUNTED_GAMES) {
            let (limit, fuel) = (REPORTS_A_ROUND * (game.rounds() + 1) + 1, self.fuel(game));
            let plan = Plan { on: 0, limit, fuel, wide: 0, narrow: 0, sites: &self.sites };
            let Some(run) = self.probes.run(game, &plan)? else { continue };
            let sites =
                run.log.lines().filter_map(|line| line.split('\t').next()?.rsplit(' ').next());
            let busy = sites.counts().into_iter().filter(|&(_, count)| count >= limit);
            busy_in_each.push(busy.map(|(site, _)| site.to_owned()).collect());
        }
        let is_busy = |site: SiteId| {
            !busy_in_each.is_empty() && busy_in_each.iter().all(|it| it.contains(&site.to_string()))
        };
        // What stands in a busy loop is not wanted either, however seldom it runs.
        let outline = &self.probes.outline;
        self.sites.retain(|&site| !outline.around(site).any(is_busy));
        Ok(())
    }

    pub fn fuel(&self, game: &Case) -> usize {
        self.fuel_beside(self.spare_fuel(), game)
    }

    /// Some spare fuel, and that for a game's own work.
    pub fn fuel_beside(&self, spare: usize, game: &Case) -> usize {
        (spare + FUEL_A_WORK * game.work()).min(self.probes.most_fuel())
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

    /// The games that it has played, with their runs.
    pub fn played(&self) -> impl Iterator<Item = (&Case, &Run)> + Send {
        self.games.iter().zip(&self.runs)
    }

    pub fn finish(&self, counterexample: &Case, symptom: Symptom) -> Result<Recording, Error> {
        let is_alike = |run: &Run| match (symptom.end, run.end) {
            _ if run.is_out_of_fuel() => symptom.end.is_none(),
            (None | Some(End::Crashed(_)), End::Crashed(_)) => true,
            (end, copys_end) => end == Some(copys_end),
        };
        // A run that ends for lack of fuel is taken for a hang, so this one gets twice as much.
        let fuel = (2 * self.fuel(counterexample)).min(self.probes.most_fuel());
        Ok(Recording {
            game: counterexample.problem().name().to_owned(),
            counterexample: self.run(counterexample, fuel)?.filter(is_alike),
            outline: self.probes.outline.clone(),
            symptom,
            others: self.runs.clone(),
        })
    }
}
