//! From a failure to a small one, and to what the program's answers say of the mistake.

use std::time::Duration;

use shark_harness::campaign::map_in_order;
use shark_harness::sharpen::variations::SMALL_SIZE;
use shark_harness::{Case, Dice};

use super::confirm::{Confirmation, Failure, confirm};
use super::diagnose::{Inquiry, Reply, Suspect};
use super::explain::Diagnosis;
use super::runner::{Builds, Record, Runner};
use super::sweep::{Counted, Sweeper};
use super::{Progress, Settings, Stage};
use crate::program::Error;

/// Where shrinking stalls on a board that is not small, so many times the hunt's small cases are searched,
const SMALL_SEARCH_FACTOR: usize = 4;
/// or as many as take this long.
const SMALL_SEARCH_CPU: Duration = Duration::from_secs(6);

pub struct Reduced<'a> {
    pub failure: Failure<'a>,
    pub diagnosis: Diagnosis,
}

pub fn reduce<'a>(
    builds: &Builds<'a>,
    failure: Failure<'a>,
    settings: &Settings,
    progress: Progress,
) -> Result<Reduced<'a>, Error> {
    let mut runner = runner_that_repeats(builds, &failure)?;
    let reduced = shrunk(builds, runner, failure, settings, progress)?;
    // The model of a named fault has been shrunk in the program's place, and far more thoroughly.
    let is_stalled = matches!(reduced.diagnosis, Diagnosis::Unnamed(_))
        && reduced.failure.record.input.size() > SMALL_SIZE;
    if !is_stalled || settings.only_own {
        return Ok(reduced);
    }
    let count = SMALL_SEARCH_FACTOR * runner.pace().small_cases;
    let Settings { game, seed, jobs, .. } = *settings;
    // The hunt counts its cases up from 0, so these are new.
    let case = |index, cpu| {
        let goes_on = index < count && cpu < SMALL_SEARCH_CPU;
        goes_on
            .then(|| game.small(&mut Dice::seeded(seed, u64::MAX / 4 + index as u64), SMALL_SIZE))
    };
    match Sweeper::new(builds, jobs, &|_| ()).sweep(&mut runner, case, Counted::Not)? {
        Some(small) => shrunk(builds, runner, small, settings, progress),
        None => Ok(reduced),
    }
}

/// The failing build with its shortcuts, unless a kept runtime does not fail as a new process does.
fn runner_that_repeats<'a>(
    builds: &Builds<'a>,
    failure: &Failure<'a>,
) -> Result<Runner<'a>, Error> {
    let (runner, record) = (Runner { build: failure.build, ..builds.first }, &failure.record);
    let repeats = !runner.is_served()
        || record.is_runaway()
        || runner.propose(&record.input)?.reply() == record.reply();
    Ok(Runner { keeps_runtime: runner.keeps_runtime && repeats, ..runner })
}

/// If the smallest case does not fail alike when it is confirmed, the shortcuts have misled.
fn shrunk<'a>(
    builds: &Builds<'a>,
    runner: Runner<'a>,
    failure: Failure<'a>,
    settings: &Settings,
    progress: Progress,
) -> Result<Reduced<'a>, Error> {
    if failure.record.is_late {
        // It is slow because it is large.
        return Ok(Reduced { failure, diagnosis: Diagnosis::Unnamed(None) });
    }
    for runner in [runner, runner.without_shortcuts()] {
        let (smallest, diagnosis) = inquire(&runner, &failure.record, settings, progress)?;
        if smallest.input == failure.record.input {
            return Ok(Reduced { failure, diagnosis });
        }
        progress(Stage::Confirming);
        match confirm(builds, &runner, &smallest)? {
            Confirmation::Stands(small)
                if small.is_erratic || small.record.reply() == smallest.reply() =>
            {
                return Ok(Reduced { failure: *small, diagnosis });
            }
            _ if smallest.is_exact => break,
            _ => {}
        }
    }
    Ok(Reduced { failure, diagnosis: Diagnosis::Unnamed(None) })
}

/// Gives the run of the smallest case that seems to fail alike.
fn inquire(
    runner: &Runner,
    find: &Record,
    settings: &Settings,
    progress: Progress,
) -> Result<(Record, Diagnosis), Error> {
    let mut asker =
        Asker { runner, jobs: settings.jobs, failures: vec![find.clone()], error: None };
    let mut inquiry = Inquiry::new(&mut asker, find.input.clone(), find.reply());
    progress(Stage::Naming);
    let sibling = if runner.build.is_sanitized() { None } else { inquiry.sibling() };
    let mut name = if sibling.is_some() { None } else { inquiry.name(settings.seed) };
    let mut smallest = find.input.clone();
    if !settings.only_own {
        progress(Stage::Shrinking);
        name = inquiry.shrink(name);
        smallest = inquiry.lightest().case.clone();
    }
    let diagnosis = match (sibling, name) {
        (Some(sibling), _) => Diagnosis::Sibling(sibling),
        (None, Some(model)) => Diagnosis::Named(model),
        (None, None) => Diagnosis::Unnamed(Some(inquiry.clues())),
    };
    let smallest =
        asker.failures.into_iter().find(|it| it.input == smallest).expect("it was asked");
    asker.error.map_or(Ok((smallest, diagnosis)), Err)
}

/// Runs the cases of an inquiry.
struct Asker<'a> {
    runner: &'a Runner<'a>,
    jobs: usize,
    failures: Vec<Record>,
    error: Option<Error>,
}

impl Asker<'_> {
    fn run(&self, case: &Case) -> Result<Record, Error> {
        let record = self.runner.propose(case)?;
        // A slow run that is taken for a hang would spoil the diagnosis, so the first gets longer.
        if record.is_runaway() && case.is_cheap() && !self.failures.iter().any(Record::is_runaway) {
            return Runner { patience: self.runner.limit / 2, ..*self.runner }.propose(case);
        }
        Ok(record)
    }
}

impl Suspect for Asker<'_> {
    fn ask(&mut self, cases: &[Case]) -> Vec<Reply> {
        let (records, error) =
            map_in_order(self.jobs.min(cases.len()), cases.iter(), |case| self.run(case));
        if error.is_some() {
            self.error = error;
            return Vec::new();
        }
        let replies = records.iter().map(Record::reply).collect();
        self.failures.extend(records.into_iter().filter(|it| !it.passes()));
        replies
    }
}
