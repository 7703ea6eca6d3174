//! The search for a first failure: which cases, in which order, on which builds.

use std::time::{Duration, Instant};

use shark_harness::{Case, Problem};

use super::confirm::Failure;
use super::runner::{Builds, Runner};
use super::sweep::{Counted, Found, Sweeper};
use super::tally::{OwnResult, Tally};
use super::{Progress, Settings, Verdict, form, unless_interrupted};
use crate::program::{Ending, Error, Executable, Program, ToolTrouble, Warning, gist};

/// A program so slow that its generated cases take this much, in each of two parts, gets fewer.
const MOST_GENERATED_CPU: Duration = Duration::from_secs(15);
/// The sanitized build gets one in so many of the generated small cases.
const SANITIZED_SHARE: usize = 10;
/// A new process runs again one in so many of the small sharp cases that a kept runtime passed.
const FRESH_SHARE: usize = 20;

/// Up to so many of the user's cases each get a new process.
const FEW_OWN_CASES: usize = 12;
/// More are run so many at a time. Ctrl-C loses the results of one batch.
const OWN_BATCH: usize = 200;

pub struct Hunted<'a> {
    pub builds: Builds<'a>,
    /// `None` also if Ctrl-C came first.
    pub failure: Option<Failure<'a>>,
    pub tally: Tally,
}

/// Ends the hunt at a failure.
macro_rules! seek {
    ($found:expr) => {
        if let Some(failure) = $found? {
            return Ok(Some(failure));
        }
    };
}

/// Hunts on the judge's build or, if that only lacks something, on the rival interpreter.
pub fn hunt<'a>(
    program: &'a Program,
    settings: &'a Settings,
    defers_hangs: bool,
    progress: Progress<'a>,
) -> Result<Hunted<'a>, Error> {
    let mut hunted = hunt_on(&program.first, Some(program), settings, defers_hangs, progress)?;
    match unless_interrupted(rival_that_gets_further(&hunted))? {
        Some(Some((rival, warning))) => {
            hunted = hunt_on(rival, None, settings, defers_hangs, progress)?;
            hunted.tally.warnings.push(warning);
        }
        Some(None) => {}
        // It is not yet known whose fault the crash is.
        None => hunted.failure = None,
    }
    let outdated = hunted.failure.as_ref().and_then(|it| it.build.if_outdated(&it.record.run));
    outdated.map_or(Ok(hunted), Err)
}

fn hunt_on<'a>(
    build: &'a Executable,
    program: Option<&'a Program>,
    settings: &'a Settings,
    defers_hangs: bool,
    progress: Progress<'a>,
) -> Result<Hunted<'a>, Error> {
    let plain = Runner::new(build, settings);
    let first = Runner {
        defers_hangs,
        ..unless_interrupted(form::learn(plain, settings.game))?.unwrap_or(plain)
    };
    let builds = Builds { first, program };
    let sweeper = Sweeper::new(&builds, settings.jobs, progress);
    let mut hunt = Hunt { builds: &builds, first, settings, sweeper };
    let found = if settings.only_own { hunt.each_own_case() } else { hunt.all_cases() };
    let (failure, tally) = (unless_interrupted(found)?.flatten(), hunt.sweeper.tally);
    Ok(Hunted { builds, failure, tally })
}

fn rival_that_gets_further<'a>(
    hunted: &Hunted<'a>,
) -> Result<Option<(&'a Executable, Warning)>, Error> {
    let Some(Failure { build, record, .. }) = &hunted.failure else { return Ok(None) };
    if !record.run.ending.is_crash() || !build.may_lack(&record.run) {
        return Ok(None);
    }
    let Some(rival) = hunted.builds.second()? else { return Ok(None) };
    let run = rival.run(&record.input)?.run;
    let gets_further = !run.ending.is_crash() || run.error_name() != record.run.error_name();
    let warning = Warning::OtherToolchain {
        refused: build.name().unwrap_or_default(),
        used: rival.build.name().unwrap_or_default(),
        reason: gist(&record.run.stderr),
    };
    Ok(gets_further.then_some((rival.build, warning)))
}

struct Hunt<'h, 'a> {
    builds: &'h Builds<'a>,
    /// The judge's build, less the shortcuts that have misled.
    first: Runner<'a>,
    settings: &'h Settings,
    sweeper: Sweeper<'h, 'a>,
}

impl<'a> Hunt<'_, 'a> {
    fn all_cases(&mut self) -> Found<'a> {
        let Settings { game, own, seed, time, time_limit, .. } = self.settings;
        let (cheap, mut costly): (Vec<_>, Vec<_>) =
            game.sharp_set().iter().cloned().partition(Case::is_cheap);
        // The extremes are what a program fails on.
        costly.reverse();
        seek!(self.listed(own, Counted::Saved));
        seek!(self.listed(&cheap, Counted::Sharp));
        seek!(self.listed(&costly, Counted::Sharp));
        let mut sample = self.sweeper.tally.heaviest(*time_limit);
        if self.serves_listed() {
            sample.extend(cheap.iter().rev().step_by(FRESH_SHARE).cloned());
        }
        seek!(self.again_in_new_processes(&sample));

        // A wrong answer matters more than what the second build may show.
        let pace = self.first.pace();
        let count = pace.small_cases + pace.other_cases;
        seek!(self.generated(None, count / 4, time.map(|time| time / 4)));
        let rival = self.builds.second()?.filter(|second| second.build.is_interpreted());
        let mut again = [&own[..], &cheap].concat();
        if rival.is_some() {
            // Interpreters part ways at the extremes of depth and of time.
            let largest = costly.iter().map(Case::size).max();
            again.extend(costly.into_iter().filter(|case| Some(case.size()) == largest));
        } else {
            let small = self.sweeper.tally.tried.generated.min(pace.small_cases / SANITIZED_SHARE);
            again.extend(costly);
            again.extend((1..=small).map(|index| game.seeded_small(*seed, index as u64)));
        }
        seek!(self.second_opinion(&again));
        // Small cases end before a compiler at run time has paid for itself.
        let rival = rival.filter(|it| it.is_served() && self.sweeper.tally.warnings.is_empty());
        seek!(self.generated(rival, count, time.map(|time| time * 3 / 4)));

        let odd: Vec<Case> =
            self.sweeper.tally.odd_runs(false).map(|it| it.input.clone()).collect();
        self.again_in_new_processes(&odd)
    }

    /// Runs all the user's cases, past any failure, and gives the first. A few get no shortcut.
    fn each_own_case(&mut self) -> Found<'a> {
        let own = &self.settings.own;
        let batch_size = if self.has_few_own_cases() { 1 } else { OWN_BATCH };
        let mut first_failure = None;
        for batch in own.chunks(batch_size) {
            let Some(failures) = unless_interrupted(self.failures_among(batch))? else { break };
            for case in batch {
                let failure = failures.iter().find(|failure| failure.record.input == *case);
                self.sweeper.tally.own.push(match failure {
                    Some(Failure { shown, .. }) => OwnResult {
                        verdict: shown.verdict,
                        expected: shown.expected,
                        actual: shown.run.answer,
                    },
                    None => {
                        let expected = case.answer();
                        OwnResult {
                            verdict: Verdict::Pass,
                            expected,
                            actual: Some(expected.into()),
                        }
                    }
                });
                first_failure = first_failure.or(failure.cloned());
            }
        }
        Ok(first_failure)
    }

    fn has_few_own_cases(&self) -> bool {
        self.settings.only_own && self.settings.own.len() <= FEW_OWN_CASES
    }

    /// Every case that fails on either build, or in a new process if it is large or the batch's first.
    fn failures_among(&mut self, cases: &[Case]) -> Result<Vec<Failure<'a>>, Error> {
        if self.has_few_own_cases() {
            self.first = self.first.without_shortcuts();
        }
        let is_timed =
            |case: &Case| self.serves_listed() && (!case.is_cheap() || *case == cases[0]);
        let timed: Vec<Case> = cases.iter().filter(|case| is_timed(case)).cloned().collect();
        type Pass<'h, 'a> = fn(&mut Hunt<'h, 'a>, &[Case]) -> Found<'a>;
        let first: Pass = |hunt, cases| hunt.listed(cases, Counted::Saved);
        let mut failures: Vec<Failure> = Vec::new();
        for (pass, cases) in
            [(first, cases), (Hunt::again_in_new_processes, &timed), (Hunt::second_opinion, cases)]
        {
            let mut rest = cases.to_vec();
            rest.retain(|case| failures.iter().all(|failure| failure.record.input != *case));
            while let Some(failure) = pass(self, &rest)? {
                // The rival takes the large cases last, so those that came before it may not have run.
                let place = rest.iter().position(|case| *case == failure.record.input).unwrap_or(0);
                let is_in_order =
                    self.builds.is_first(failure.build) || failure.build.is_sanitized();
                rest.drain(if is_in_order { 0 } else { place }..=place);
                failures.push(failure);
            }
        }
        let odd: Vec<Case> =
            self.sweeper.tally.odd_runs(false).map(|it| it.input.clone()).collect();
        failures.extend(self.again_in_new_processes(&odd)?);
        Ok(failures)
    }

    /// A program that starts quickly keeps its runtime only for the many generated cases.
    fn serves_listed(&self) -> bool {
        self.first.is_served() && !self.first.pace().starts_quickly
    }

    /// The user's cases, or the sharp set.
    fn listed(&mut self, cases: &[Case], counted: Counted) -> Found<'a> {
        if self.serves_listed() {
            self.sweeper.list(&mut self.first, cases, counted)
        } else {
            self.in_new_processes(cases, counted)
        }
    }

    fn again_in_new_processes(&mut self, cases: &[Case]) -> Found<'a> {
        self.in_new_processes(cases, Counted::Not)
    }

    fn in_new_processes(&mut self, cases: &[Case], counted: Counted) -> Found<'a> {
        let mut runner = Runner { keeps_runtime: false, ..self.first };
        let found = self.sweeper.list(&mut runner, cases, counted);
        self.first.patience = runner.patience;
        found
    }

    /// Goes on with the generated cases, for a time or else up to a count. A rival takes the judge's
    /// build's place, and gets only small ones.
    fn generated(
        &mut self,
        mut rival: Option<Runner<'a>>,
        count: usize,
        time: Option<Duration>,
    ) -> Found<'a> {
        let (started, done) = (Instant::now(), self.sweeper.tally.tried.generated);
        let Settings { game, seed, .. } = *self.settings;
        let (pace, only_small) = (self.first.pace(), rival.is_some());
        let case = |index: usize, cpu| {
            let index = done + index;
            let goes_on = match time {
                Some(time) => started.elapsed() < time,
                None => index < count && cpu < MOST_GENERATED_CPU,
            };
            // Mistakes show soonest on small boards, where an interpreter is fifty times as quick.
            let is_small =
                only_small || !index.is_multiple_of(1 + pace.small_cases / pace.other_cases);
            let generate = if is_small { Problem::seeded_small } else { Problem::seeded };
            goes_on.then(|| generate(game, seed, index as u64))
        };
        self.sweeper.sweep(rival.as_mut().unwrap_or(&mut self.first), case, Counted::Generated)
    }

    /// The sanitized build, or the rival interpreter, on cases that have passed.
    fn second_opinion(&mut self, cases: &[Case]) -> Found<'a> {
        let Some(mut second) = self.builds.second()? else { return Ok(None) };
        if self.has_few_own_cases() {
            second = second.without_shortcuts();
        }
        if second.build.is_sanitized() {
            return self.sweeper.list(&mut second, cases, Counted::Again);
        }
        self.sweeper.tally.tried.rival = second.build.name();
        let Some(failure) = self.rival(second, cases)? else { return Ok(None) };
        let Some(Error::Tool { name, trouble: trouble @ ToolTrouble::Outdated { .. }, .. }) =
            second.build.if_outdated(&failure.record.run)
        else {
            return Ok(Some(failure));
        };
        self.sweeper.warn(Warning::UnusableRival { name, trouble });
        Ok(None)
    }

    /// The user can choose the first interpreter, so a slow rival is only worth a warning. Its large
    /// cases come in the order of their cost, and end with the first that it is too slow for.
    fn rival(&mut self, mut rival: Runner<'a>, cases: &[Case]) -> Found<'a> {
        let (cheap, mut costly): (Vec<_>, Vec<_>) = cases.iter().cloned().partition(Case::is_cheap);
        seek!(self.sweeper.list(&mut rival, &cheap, Counted::Again));
        costly.sort_by_key(Case::work);
        let (limit, mut rest) = (self.settings.judges_limit, &costly[..]);
        loop {
            let (timed, case) =
                (Runner { limit, ..rival }, |index: usize, _| rest.get(index).cloned());
            let Some((index, proposal)) =
                self.sweeper.first_proposal(&timed, case, Counted::Again)?
            else {
                return Ok(None);
            };
            let record = if proposal.is_exact { proposal } else { timed.run(&proposal.input)? };
            if record.run.ending == Ending::TimeLimit {
                let [rival, first] =
                    [rival, self.first].map(|it| it.build.name().unwrap_or_default());
                self.sweeper.warn(Warning::SlowRival {
                    rival,
                    first,
                    size: record.input.size(),
                    limit,
                });
                return Ok(None);
            } else if !record.passes() {
                seek!(self.sweeper.confirmed(&mut rival, &record));
            }
            (rival.keeps_runtime, rest) = (false, &rest[index + 1..]);
        }
    }
}
