//! Adds to a finding where the program goes wrong, and what its boards say of the name.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use shark_harness::watch::{Failure, Location, Studio, lessons, watch};

use super::trial::Trial;
use super::{Finding, Record, Settings, Verdict};
use crate::program::watch::Probes;
use crate::program::{Ending, Executable, Program};

/// What came of watching a program's variables.
#[derive(Default)]
pub enum Place {
    /// It was not tried, or could tell nothing of this kind of failure.
    #[default]
    Unwatched,
    /// The program could not be followed.
    Unseen,
    Found(Box<Location>),
}

impl Place {
    pub fn location(&self) -> Option<&Location> {
        if let Place::Found(location) = self { Some(location) } else { None }
    }
}

/// The builds to try in turn. The last is the one that failed, or the judge's for the sanitized one.
/// CPython stands in for PyPy if it fails alike, since probes run in it more than twice as fast.
pub fn builds_to_watch<'a>(
    program: &'a Program,
    trial: &Trial<'a>,
    find: &Record,
) -> impl Iterator<Item = &'a Executable> + use<'a> {
    let failed = if trial.executable.is_sanitized() { program.judge() } else { trial.executable };
    // A hang would have to be waited for.
    let is_worth_asking =
        failed.can_serve() && !program.is_second(failed) && !find.run.ending.is_runaway();
    let stand_in = is_worth_asking.then_some(program).into_iter().filter_map(Program::second);
    stand_in.chain([failed])
}

/// Builds the copy with probes, and plays the games that are learnt from.
pub fn studio(build: &Executable, settings: &Settings) -> Option<Studio> {
    thread::scope(|scope| {
        let lessons = scope.spawn(|| lessons(settings.game, settings.seed));
        Some(Studio::new(Box::new(Probes::build(build)?), &lessons.join().ok()?))
    })
}

/// The verdict stays as it is.
pub fn add_to(finding: &mut Finding, mut studios: impl Iterator<Item = Studio>) {
    let (record, model) = (&finding.record, finding.diagnosis.as_ref().ok());
    let is_right = record.run.answer == Some(record.expected.into());
    let is_late =
        record.verdict == Verdict::TimeLimit && model.is_some_and(|it| it.sign().is_some());
    if is_right || is_late || finding.is_erratic || finding.sibling.is_some() {
        return;
    }
    let failure = match (&record.run.ending, record.run.answer) {
        (ending, _) if ending.is_runaway() => Failure::Runaway,
        (Ending::Exited, Some(answer)) => Failure::Answer(answer),
        _ => Failure::Crash,
    };
    // Whatever a program's variables do to the analysis, its report stands.
    let watched = catch_unwind(AssertUnwindSafe(|| {
        studios.find_map(|studio| watch(&studio, &record.input, failure, model))
    }));
    let watched = watched.ok().flatten().unwrap_or_default();
    if watched.contradicts {
        finding.diagnosis = Err(None);
    }
    if let Some(model) = watched.named {
        finding.diagnosis = Ok(model);
    }
    finding.place = watched.location.map_or(Place::Unseen, |it| Place::Found(it.into()));
}
