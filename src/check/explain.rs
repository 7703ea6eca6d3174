//! From a failure to a finding: a small case, the mistake's name, and its place.

use std::panic::resume_unwind;
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use shark_harness::{Model, Problem, Sign};

use super::confirm::{Confirmation, Failure, confirm};
use super::diagnose::Clues;
use super::reduce::{Reduced, reduce};
use super::runner::{Builds, Record, Runner};
use super::{Progress, Settings, Stage, Verdict, unless_interrupted};
use crate::locate::{self, End, Evidence, Location, Subject, Symptom, Watched, Watcher};
use crate::program::{Cause, Ending, Error, Executable, Run};

/// A case that takes less than this is run once more, to see whether the program is steady.
const QUICK_RUN: Duration = Duration::from_millis(100);
/// So many times if luck has a part: two strings then keep their order once in 64 checks.
const LUCKY_RUNS: u64 = 6;

/// A failure, as it is reported.
pub struct Finding {
    /// Never a run of the sanitized build.
    pub record: Record,
    /// The toolchain that made the run.
    pub toolchain: Option<&'static str>,
    pub diagnosis: Diagnosis,
    /// What the other build makes of the case, if that tells something.
    pub opinion: Option<Opinion>,
    /// Whether another run of the same case ended otherwise.
    pub is_erratic: bool,
    /// `None` if it was not watched.
    pub watched: Option<Watched>,
}

pub enum Diagnosis {
    /// These faults give all of its answers.
    Named(Model),
    /// It gives the answers of this game.
    Sibling(Problem),
    /// It never reads its input.
    IgnoresInput,
    /// It dies of one of the usual causes.
    Crash(Cause),
    /// With what sets the failing cases apart, if that was asked.
    Unnamed(Option<Clues>),
}

pub enum Opinion {
    /// The run of the sanitized build.
    Sanitizer(Box<Run>),
    /// This other interpreter gives the right answer.
    RightUnder(&'static str),
}

impl Finding {
    /// With nothing explained.
    pub fn bare(Failure { build, record, shown, is_erratic }: Failure) -> Finding {
        Finding {
            record: shown,
            toolchain: build.name(),
            diagnosis: Diagnosis::Unnamed(None),
            opinion: build.is_sanitized().then(|| Opinion::Sanitizer(record.run.into())),
            is_erratic,
            watched: None,
        }
    }

    pub fn locations(&self) -> &[Location] {
        self.watched.as_ref().map_or(&[], |watched| &watched.locations)
    }

    /// Those of its answers' faults that no location has.
    pub fn unplaced(&self) -> Vec<Model> {
        let placed: Vec<&str> =
            self.locations().iter().flat_map(|it| &it.model).flat_map(Model::names).collect();
        self.model()
            .into_iter()
            .flat_map(Model::parts)
            .filter(|it| !placed.contains(&it.names()[0]))
            .collect()
    }

    /// Every fault's name, once.
    pub fn names(&self) -> Vec<&'static str> {
        let (mut names, unplaced) = (Vec::new(), self.unplaced());
        for name in
            self.locations().iter().flat_map(|it| &it.model).chain(&unplaced).flat_map(Model::names)
        {
            names.extend((!names.contains(&name)).then_some(name));
        }
        names
    }

    pub fn model(&self) -> Option<&Model> {
        if let Diagnosis::Named(model) = &self.diagnosis { Some(model) } else { None }
    }

    /// The line at which a sanitizer stops it.
    pub fn undefined_at(&self) -> Option<usize> {
        match &self.opinion {
            Some(Opinion::Sanitizer(run)) => match run.ending {
                Ending::Undefined { line, .. } => line,
                _ => None,
            },
            _ => None,
        }
    }

    pub fn sibling(&self) -> Option<Problem> {
        if let Diagnosis::Sibling(game) = self.diagnosis { Some(game) } else { None }
    }

    /// The named faults, unless their model only stands in for what the program does.
    pub fn drawable(&self) -> Option<&Model> {
        self.model().filter(|model| model.sign().is_none())
    }
}

/// `None` if the failure was a deferred hang, and ends after all.
pub fn explain<'a>(
    builds: &Builds<'a>,
    failure: Failure<'a>,
    settings: &Settings,
    progress: Progress,
) -> Result<Option<Finding>, Error> {
    if !failure.is_deferred() {
        progress(Stage::Found(&failure.shown));
    }
    // No smaller case would say more of something that is missing.
    let run = &failure.record.run;
    let cause = failure.build.source().and_then(|source| source.cause_of_crash(&run.stderr));
    if let Some(cause) = cause.filter(|_| run.ending.is_crash()) {
        return Ok(Some(Finding { diagnosis: Diagnosis::Crash(cause), ..Finding::bare(failure) }));
    }
    let (first_failure, watches) = (failure.clone(), settings.watch && !failure.record.is_late);
    let (judge, was_deferred) = (judges_runner(builds, &failure), failure.is_deferred());
    thread::scope(|scope| {
        // The copy with probes is built and learnt from while the case shrinks.
        let watcher =
            watches.then(|| scope.spawn(move || watcher(builds, &first_failure, settings.jobs)));
        let mut reduced = reduce(builds, failure, settings, progress)?;
        if reduced.failure.is_deferred() {
            progress(Stage::Confirming);
            match confirm(builds, &judge.without_shortcuts(), &reduced.failure.record)? {
                Confirmation::Stands(hang) if hang.record.is_runaway() => reduced.failure = *hang,
                _ => return Ok(None),
            }
        }
        if was_deferred {
            progress(Stage::Found(&reduced.failure.shown));
        }
        let finding = with_more_runs(builds, reduced)?;
        let Some((watcher, symptom)) = watcher.zip(symptom(&finding, judge.build)) else {
            return Ok(Some(finding));
        };
        progress(Stage::Watching);
        let watched =
            joined(watcher).and_then(|it| watch(builds, judge, it, &finding, symptom, settings));
        Ok(Some(unless_interrupted(watched)?.into_iter().fold(finding, with_watched)))
    })
}

/// Not every system shows that /dev/stdin was read, so the output must also never change.
fn ignores_input(builds: &Builds, Failure { build, record, .. }: &Failure) -> Result<bool, Error> {
    let run = &record.run;
    let may_read_unseen =
        cfg!(windows) && build.source().is_some_and(|it| it.text.contains("dev/stdin"));
    if run.ending != Ending::Exited || run.read_input || run.had_files || may_read_unseen {
        return Ok(false);
    }
    let others = record.input.problem().sharp_set().iter().filter(|case| case.is_cheap());
    for other in others.rev().take(2) {
        if (Runner { build, ..builds.first }).run(other)?.run.stdout != run.stdout {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Runs the small case again, and on the other build, and names what those runs show.
fn with_more_runs<'a>(builds: &Builds<'a>, reduced: Reduced<'a>) -> Result<Finding, Error> {
    let Reduced { failure, diagnosis } = reduced;
    let ignores_input = ignores_input(builds, &failure)?;
    let (is_erratic, opinion) = thread::scope(|scope| {
        let opinion = scope.spawn(|| opinion(builds, &failure));
        Ok::<_, Error>((failure.is_erratic || !is_steady(builds, &failure)?, joined(opinion)?))
    })?;
    let bare = Finding::bare(failure);
    let finding = Finding { is_erratic, opinion: opinion.or(bare.opinion), ..bare };
    let diagnosis = match diagnosis {
        _ if ignores_input => Diagnosis::IgnoresInput,
        // Answers that change from run to run fit a model by chance.
        Diagnosis::Named(_) if is_erratic => Diagnosis::Unnamed(None),
        other => other,
    };
    let by_sign = signed(finding.record.input.problem(), |sign| shows(&finding, sign));
    let diagnosis = match (diagnosis, by_sign) {
        (Diagnosis::Unnamed(_), Some(model)) => Diagnosis::Named(model),
        (other, _) => other,
    };
    Ok(Finding { diagnosis, ..finding })
}

fn is_steady(builds: &Builds, Failure { build, record, .. }: &Failure) -> Result<bool, Error> {
    if record.is_runaway() || record.run.cpu > QUICK_RUN {
        return Ok(true);
    }
    for more in 1..=if build.depends_on_luck() { LUCKY_RUNS } else { 1 } {
        let runner = Runner { build, luck: builds.first.luck.wrapping_add(more), ..builds.first };
        if runner.run(&record.input)?.reply() != record.reply() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The sanitized build often knows the line behind a crash or a wrong answer, and the other
/// interpreter may be right.
fn opinion(
    builds: &Builds,
    Failure { build, record, .. }: &Failure,
) -> Result<Option<Opinion>, Error> {
    if record.is_runaway() || build.is_sanitized() {
        return Ok(None);
    }
    let other = if builds.is_first(build) { builds.second()? } else { Some(builds.first) };
    let Some(other) = other else { return Ok(None) };
    let second = other.run(&record.input)?;
    Ok(match second.run.ending {
        Ending::Undefined { .. } => Some(Opinion::Sanitizer(second.run.into())),
        _ if second.passes() && !other.build.is_sanitized() => {
            other.build.name().map(Opinion::RightUnder)
        }
        _ => None,
    })
}

/// The fault that is named by direct evidence.
fn signed(game: Problem, is_shown: impl Fn(Sign) -> bool) -> Option<Model> {
    Model::singles(game).into_iter().find(|model| model.sign().is_some_and(&is_shown))
}

fn shows(Finding { record, opinion, .. }: &Finding, sign: Sign) -> bool {
    match (sign, opinion) {
        (Sign::Slow, _) => record.is_late,
        (Sign::Says(words), _) => record.run.ending.is_crash() && record.run.stderr.contains(words),
        (Sign::OutOfBounds, Some(Opinion::Sanitizer(run))) => {
            matches!(run.ending, Ending::Undefined { out_of_bounds: true, .. })
                && record.verdict == Verdict::UndefinedBehavior
        }
        _ => false,
    }
}

/// The build that failed, or the judge's for the sanitized one.
fn judges_runner<'a>(builds: &Builds<'a>, failure: &Failure<'a>) -> Runner<'a> {
    let build = if failure.build.is_sanitized() { builds.first.build } else { failure.build };
    Runner { build, ..builds.first }
}

/// That build is watched. The rival interpreter is tried before it, since probes run there more than
/// twice as fast.
fn watcher<'a>(
    builds: &Builds<'a>,
    failure: &Failure<'a>,
    jobs: usize,
) -> Result<Watcher<'a>, Error> {
    let failed = judges_runner(builds, failure).build;
    // A hang would have to be waited for.
    let has_stand_in =
        failed.is_interpreted() && builds.is_first(failed) && !failure.record.is_runaway();
    let stand_in = if has_stand_in { builds.second()?.map(|second| second.build) } else { None };
    let Runner { form, luck, .. } = builds.first;
    let with_files = form.files || failure.shown.run.had_files;
    let subject = |build| Subject { build, with_files, with_count: form.count, luck };
    let game = failure.record.input.problem();
    locate::prepare(stand_in.into_iter().chain([failed]).map(subject).collect(), game, jobs)
}

/// `None` if watching could tell nothing of this kind of failure.
fn symptom(finding: &Finding, build: &Executable) -> Option<Symptom> {
    let Record { run, expected, is_late, .. } = &finding.record;
    let undefined_at = finding.undefined_at();
    let is_right = run.ending == Ending::Exited
        && run.answer == Some((*expected).into())
        && undefined_at.is_none();
    if is_right || *is_late || finding.is_erratic && undefined_at.is_none() {
        return None;
    }
    let end = match run.ending {
        _ if run.ending.is_runaway() => None,
        Ending::Exited => Some(End::Printed(run.answer)),
        _ => Some(End::Crashed(build.source().and_then(|it| it.line_of_error(&run.stderr)))),
    };
    Some(Symptom { end, undefined_at })
}

fn watch(
    builds: &Builds,
    judge: Runner,
    watcher: Watcher,
    finding: &Finding,
    symptom: Symptom,
    settings: &Settings,
) -> Result<Watched, Error> {
    let mut watched = watcher.watch(&finding.record.input, symptom, finding.model())?;
    let mut confirmed = Vec::new();
    for location in watched.locations {
        confirmed.extend(is_confirmed(builds, judge, &location, symptom)?.then_some(location));
    }
    watched.locations = confirmed;
    watched.recording = watched.recording.filter(|_| settings.keeps_recording);
    Ok(watched)
}

/// The copy only proposes that another game fails. A crash there is no mistake of its own if the sanitizer
/// stops the program on the counterexample's line.
fn is_confirmed(
    builds: &Builds,
    judge: Runner,
    location: &Location,
    symptom: Symptom,
) -> Result<bool, Error> {
    let Some(game) = &location.other_game else { return Ok(true) };
    let record = judge.run(game)?;
    if !matches!(location.evidence, Evidence::Crash { .. }) {
        return Ok(!record.passes());
    }
    let sanitized = if symptom.undefined_at.is_some() { builds.second()? } else { None };
    let ending = sanitized.map(|it| it.run(game)).transpose()?.map(|it| it.run.ending);
    let is_same =
        matches!(ending, Some(Ending::Undefined { line, .. }) if line == symptom.undefined_at);
    Ok(record.run.ending.is_crash() && !is_same)
}

/// The program's own boards know better than its answers. The verdict stays as it is.
fn with_watched(finding: Finding, mut watched: Watched) -> Finding {
    if let Diagnosis::IgnoresInput = finding.diagnosis {
        // Its boards are those of another game, so only a read that is missing can be placed.
        watched.locations.retain(|it| matches!(it.evidence, Evidence::Unread));
        return Finding { watched: Some(watched).filter(|it| !it.locations.is_empty()), ..finding };
    }
    let diagnosis = if watched.contradicts { Diagnosis::Unnamed(None) } else { finding.diagnosis };
    Finding { diagnosis, watched: Some(watched), ..finding }
}

fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
