//! Checks someone's program, in a straight line: hunt for a failure, confirm it, explain it.
//!
//! A shortcut, which is a kept runtime or an early cut-off, may only propose a failure. What is
//! shown has happened in a new process, with the whole time limit: only [`confirm`] lets a
//! failure stand, and edits and times are taken from such runs alone.

mod confirm;
pub mod diagnose;
mod edits;
mod explain;
mod form;
mod hunt;
mod recognise;
mod reduce;
mod runner;
mod sweep;
mod tally;
#[cfg(all(test, unix))]
mod tests;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use explain::{Diagnosis, Finding, Opinion};
pub use recognise::recognise;
pub use runner::Record;
use shark_harness::{Case, Problem};
pub use tally::{OwnResult, Tried};

use crate::program::{Edit, Error, Program, Warning};

/// The result, under its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    NeedsEdit,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    UndefinedBehavior,
    CompileError,
    /// Ctrl-C came before any find.
    Interrupted,
    /// One of several files could not be checked.
    Error,
    /// Something in a folder was not taken for a solution that we can check.
    Skipped,
}

#[derive(Clone)]
pub struct Settings {
    pub game: Problem,
    /// For the generated cases. Without it, a fixed number of them is tried.
    pub time: Option<Duration>,
    /// For one case.
    pub time_limit: Duration,
    /// What the judge allows, on its own machines.
    pub judges_limit: Duration,
    pub memory_limit_mb: u64,
    pub seed: u64,
    pub jobs: usize,
    /// The user's cases, which come first.
    pub own: Vec<Case>,
    /// Whether no other case is sought, and a failing one is left as it is.
    pub only_own: bool,
    /// Whether every case gets a new process.
    pub fresh: bool,
    /// Whether a wrong program's variables are watched.
    pub watch: bool,
    /// Whether a finding holds what the probes recorded.
    pub keeps_recording: bool,
    /// Once it is set, builds and runs end at once.
    pub stop: &'static AtomicBool,
}

/// What a check is doing.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Hunting {
        cases: usize,
    },
    /// It is confirmed, and may not be shrunk yet.
    Found(&'a Record),
    Naming,
    Shrinking,
    Confirming,
    Watching,
}

pub type Progress<'a> = &'a (dyn Fn(Stage) + Sync);

#[derive(Default)]
pub struct Checked {
    /// The toolchain that was judged.
    pub toolchain: Option<&'static str>,
    pub tried: Tried,
    pub finding: Option<Finding>,
    /// What came of the user's cases, in order, if only those were tried.
    pub own: Vec<OwnResult>,
    pub edits: Vec<Edit>,
    pub warnings: Vec<Warning>,
    /// The slowest run that passed.
    pub slowest: Option<Record>,
    pub interrupted: bool,
}

impl Checked {
    /// With `lenient`, it is enough that the answers are right.
    pub fn verdict(&self, lenient: bool) -> Verdict {
        match &self.finding {
            Some(finding) => finding.record.verdict,
            None if self.interrupted => Verdict::Interrupted,
            None if self.edits.is_empty() || lenient => Verdict::Pass,
            None => Verdict::NeedsEdit,
        }
    }
}

/// Tries the user's cases, the sharp set and generated cases, and explains the first failure.
pub fn check(program: &Program, settings: &Settings, progress: Progress) -> Result<Checked, Error> {
    catch_unwind(AssertUnwindSafe(|| hunt_and_explain(program, settings, progress))).unwrap_or_else(
        |panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.downcast_ref::<&str>().copied());
            Err(Error::Panic(text.unwrap_or_default().to_owned()))
        },
    )
}

/// A hang is shrunk first, so that the time limit is waited for once. If it then ends after all, the
/// check begins anew and waits for each.
fn hunt_and_explain(
    program: &Program,
    settings: &Settings,
    progress: Progress,
) -> Result<Checked, Error> {
    let mut defers_hangs = !settings.only_own;
    loop {
        if let Some(checked) = attempt(program, settings, defers_hangs, progress)? {
            return Ok(checked);
        }
        defers_hangs = false;
    }
}

/// `None` if a deferred hang is refuted.
fn attempt(
    program: &Program,
    settings: &Settings,
    defers_hangs: bool,
    progress: Progress,
) -> Result<Option<Checked>, Error> {
    let hunt::Hunted { builds, failure, tally } =
        hunt::hunt(program, settings, defers_hangs, progress)?;
    let finding = match failure {
        None => None,
        Some(failure) => match unless_interrupted(explain::explain(
            &builds,
            failure.clone(),
            settings,
            progress,
        ))? {
            Some(None) => return Ok(None),
            Some(finding) => finding,
            None => (!failure.is_deferred()).then(|| Finding::bare(failure)),
        },
    };
    let mut edits = program.edits.clone();
    edits.extend(match &finding {
        Some(finding) => edits::of_failure(&builds.first, &finding.record),
        None => unless_interrupted(edits::of_passes(&builds.first, &tally))?.unwrap_or_default(),
    });
    edits.sort();
    edits.dedup();
    Ok(Some(Checked {
        toolchain: builds.first.build.name(),
        tried: tally.tried,
        finding,
        own: tally.own,
        edits,
        warnings: [program.warnings(), tally.warnings].concat(),
        slowest: tally.slowest,
        interrupted: program.is_stopped(),
    }))
}

/// `None` in place of the error that Ctrl-C causes.
fn unless_interrupted<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(Error::Interrupted) => Ok(None),
        result => result.map(Some),
    }
}
