//! The one way from a proposed failure to one that may be shown.

use super::Verdict;
use super::runner::{Builds, Record, Runner};
use crate::program::{Error, Executable};

/// A failure that has happened in a new process, with the whole time limit, unless it is deferred.
#[derive(Clone)]
pub struct Failure<'a> {
    pub build: &'a Executable,
    /// The run of that build.
    pub record: Record,
    /// The same, but where the sanitized build failed: then it is the run of the judge's build.
    pub shown: Record,
    /// Whether another such run ended otherwise.
    pub is_erratic: bool,
}

impl Failure<'_> {
    /// Whether it is a hang that is only proposed so far. Nothing of it may be shown.
    pub fn is_deferred(&self) -> bool {
        !self.record.is_exact
    }
}

pub enum Confirmation<'a> {
    Stands(Box<Failure<'a>>),
    /// The run that passed.
    Refuted(Box<Record>),
}

/// Runs a failed case again, as the judge would.
pub fn confirm<'a>(
    builds: &Builds,
    runner: &Runner<'a>,
    proposal: &Record,
) -> Result<Confirmation<'a>, Error> {
    let case = &proposal.input;
    if runner.defers(proposal) {
        let (record, shown) = (proposal.clone(), proposal.clone());
        return Ok(Confirmation::Stands(
            Failure { build: runner.build, record, shown, is_erratic: false }.into(),
        ));
    }
    let again = if proposal.is_runaway() { runner.run_runaway(case)? } else { runner.run(case)? };
    // A limit counts only when it is passed twice, since the first run had others beside it.
    let has_happened = proposal.is_exact && !proposal.is_runaway();
    let is_erratic = has_happened && again.reply() != proposal.reply();
    let record = match (again.passes(), has_happened) {
        (false, _) => again,
        (true, true) => proposal.clone(),
        (true, false) => return Ok(Confirmation::Refuted(again.into())),
    };
    let mut shown =
        if runner.build.is_sanitized() { builds.first.run(case)? } else { record.clone() };
    if shown.passes() {
        shown.verdict = Verdict::UndefinedBehavior;
    }
    Ok(Confirmation::Stands(Failure { build: runner.build, record, shown, is_erratic }.into()))
}
