//! Adds to a finding where the program goes wrong, and what its boards say of the name.

use shark_harness::watch::{Failure, Location, watch};

use super::trial::Trial;
use super::{Finding, Record, Verdict};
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

/// The build that failed, but never the sanitized one. CPython stands in for PyPy if it fails alike,
/// since probes run in it more than twice as fast.
pub fn build_to_watch<'a>(
    program: &'a Program,
    trial: &Trial<'a>,
    find: &Record,
) -> &'a Executable {
    if trial.executable.is_sanitized() {
        return program.judge();
    }
    let fails_alike = |other: &&Executable| {
        let again = Trial::new(other, trial.care, trial.time_limit).judge(&find.input);
        again.is_ok_and(|again| again.reply() == find.reply())
    };
    // Only a script's second build is ready at once, and a hang would have to be waited for.
    let is_worth_asking = trial.executable.can_serve() && !find.run.ending.is_runaway();
    is_worth_asking
        .then(|| program.second())
        .flatten()
        .filter(fails_alike)
        .unwrap_or(trial.executable)
}

/// `probes` waits for the copy to be built. The verdict stays as it is.
pub fn add_to(finding: &mut Finding, probes: impl FnOnce() -> Option<Probes>, seed: u64) {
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
    let watched = probes().map(|probes| watch(&probes, &record.input, failure, model, seed));
    let watched = watched.unwrap_or_default();
    if watched.contradicts {
        finding.diagnosis = Err(None);
    }
    if let Some(model) = watched.named {
        finding.diagnosis = Ok(model);
    }
    finding.place = watched.location.map_or(Place::Unseen, |it| Place::Found(it.into()));
}
