//! From a failure to a finding: name it, shrink it, and see that it happens in a new process.

use std::thread;
use std::time::Duration;

use shark_harness::diagnose::{Clues, Inquiry, Reply, Suspect};
use shark_harness::oracle::campaign::first_find;
use shark_harness::{Case, Model, Problem, Sign};

use super::trial::{Care, Record, Trial};
use super::{Place, Progress, Settings, Stage, Verdict};
use crate::program::{BuildError, Ending, Executable, Program, Run, Start};

/// A failure, as it is reported.
pub struct Finding {
    /// Never a run of the sanitized build.
    pub record: Record,
    /// The toolchain that made the run.
    pub toolchain: Option<&'static str>,
    /// The faults that explain it, or else what sets the failing cases apart, if that was asked.
    pub diagnosis: Result<Model, Option<Clues>>,
    /// What the other build makes of the case, if that tells something.
    pub opinion: Option<Opinion>,
    /// The game whose answers the program gives.
    pub sibling: Option<Problem>,
    /// Whether another run of the same case ended otherwise.
    pub is_erratic: bool,
    pub place: Place,
}

pub enum Opinion {
    /// The run of the sanitized build.
    Sanitizer(Box<Run>),
    /// This other interpreter gives the right answer.
    RightUnder(&'static str),
}

impl Finding {
    fn new(trial: &Trial, record: Record) -> Finding {
        let toolchain = trial.executable.name();
        Finding {
            record,
            toolchain,
            diagnosis: Err(None),
            opinion: None,
            sibling: None,
            is_erratic: false,
            place: Place::Unwatched,
        }
    }

    /// The named faults, unless their model only stands in for what the program does.
    pub fn drawable(&self) -> Option<&Model> {
        self.diagnosis.as_ref().ok().filter(|model| model.sign().is_none())
    }
}

/// Puts the finding in `best`, which also holds the best so far if Ctrl-C comes. If the find was
/// the doing of a shortcut, this gives instead the care with which to hunt again.
pub fn examine(
    program: &Program,
    trial: &Trial,
    find: Record,
    settings: &Settings,
    progress: Progress,
    best: &mut Option<Finding>,
) -> Result<Option<Care>, BuildError> {
    let is_runaway = find.run.ending.is_runaway();
    let is_confirmed = is_runaway && (trial.care.patient || !find.input.is_cheap());
    if !trial.executable.is_sanitized() && (is_confirmed || !is_runaway) {
        *best = Some(Finding::new(trial, find.clone()));
    }
    if find.is_late {
        let diagnosis = signed(settings.game, |sign| sign == Sign::Slow).ok_or(None);
        *best = Some(Finding { diagnosis, ..Finding::new(trial, find) });
        return Ok(None);
    }

    let mut asker = Asker { trial, jobs: settings.jobs, failures: vec![find.clone()], error: None };
    let mut inquiry = Inquiry::new(&mut asker, find.input.clone(), find.reply());
    progress(Stage::Naming);
    let sibling = (!trial.executable.is_sanitized()).then(|| inquiry.sibling()).flatten();
    let mut name = sibling.is_none().then(|| inquiry.name(settings.seed)).flatten();
    let mut smallest = find.input.clone();
    if !settings.only_own {
        progress(Stage::Shrinking);
        name = inquiry.shrink(name);
        smallest = inquiry.lightest().case.clone();
    }
    let clues = (name.is_none() && sibling.is_none()).then(|| inquiry.clues());
    let small = asker.failures.into_iter().find(|it| it.input == smallest).expect("it was asked");
    if let Some(best) = best.as_mut().filter(|_| !is_runaway) {
        best.record = small.clone();
    }
    asker.error.map_or(Ok(()), Err)?;

    progress(Stage::Confirming);
    let (record, second) = thread::scope(|scope| {
        let is_telling = !is_runaway && !trial.executable.is_sanitized();
        let second = || Some(run_on(other_build(program, trial)?, trial, &small.input));
        let second = is_telling.then(|| scope.spawn(second));
        let is_known = is_confirmed && small.input == find.input;
        let confirm = if is_runaway { Trial::confirm_runaway } else { Trial::confirm };
        let record = if is_known { Ok(find.clone()) } else { confirm(trial, &small.input) };
        (record, second.and_then(|second| second.join().expect("a run does not panic")))
    });
    let (mut record, second) = (record?, second.transpose()?);
    let repeats = |again: &Record| !again.passes() && again.reply() == small.reply();
    let mut is_erratic = !repeats(&record);
    if is_erratic && is_confirmed {
        (record, is_erratic) = (find, false);
    } else if is_erratic && is_runaway && !trial.care.patient {
        *best = None;
        return Ok(Some(Care { patient: true, ..trial.care }));
    } else if is_erratic && trial.executable.can_serve() && !trial.care.fresh {
        *best = None;
        return Ok(Some(Care { fresh: true, ..trial.care }));
    } else if is_erratic {
        record = small;
    } else if record.run.cpu < Duration::from_millis(50) {
        is_erratic = !repeats(&trial.confirm(&small.input)?);
    }

    let diagnosis = name.filter(|_| !is_erratic).ok_or(clues);
    let mut finding = Finding { diagnosis, sibling, is_erratic, ..Finding::new(trial, record) };
    add_opinion(program, trial, second, &mut finding)?;
    if finding.diagnosis.is_err()
        && let Some(model) = signed(settings.game, |it| shows(&finding, it))
    {
        finding.diagnosis = Ok(model);
    }
    *best = Some(finding);
    Ok(None)
}

/// Runs the cases of an inquiry.
struct Asker<'a> {
    trial: &'a Trial<'a>,
    jobs: usize,
    failures: Vec<Record>,
    error: Option<BuildError>,
}

impl Suspect for Asker<'_> {
    fn ask(&mut self, cases: &[Case]) -> Vec<Reply> {
        let expects_hangs = self.failures[0].run.ending.is_runaway();
        let has_hung = self.failures.iter().any(|record| record.run.ending.is_runaway());
        let judge = |case| match self.trial.judge(case)? {
            // A slow run that is taken for a hang would spoil the diagnosis.
            cut if cut.run.ending.is_runaway()
                && case.is_cheap()
                && !expects_hangs
                && !has_hung =>
            {
                self.trial.judge_as(case, Start::Warm, self.trial.time_limit / 2)
            }
            record => Ok(record),
        };
        let keep = |records: &mut Vec<_>, (index, case)| {
            judge(case).map(|record| records.push((index, record))).err()
        };
        let jobs = self.jobs.min(cases.len());
        let (error, records) = first_find(jobs, cases.iter().enumerate(), Vec::new, keep);
        if error.is_some() {
            self.error = error;
            return Vec::new();
        }
        let mut records = records.concat();
        records.sort_by_key(|&(index, _)| index);
        let replies = records.iter().map(|(_, record)| record.reply()).collect();
        self.failures.extend(records.into_iter().map(|(_, it)| it).filter(|it| !it.passes()));
        replies
    }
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

fn other_build<'a>(program: &'a Program, trial: &Trial) -> Option<&'a Executable> {
    if program.is_second(trial.executable) { Some(program.judge()) } else { program.second() }
}

fn run_on(build: &Executable, trial: &Trial, input: &Case) -> Result<Record, BuildError> {
    Trial::new(build, Care::FULL, trial.time_limit).confirm(input)
}

/// The sanitized build often knows the line behind a crash or a wrong answer, and the other
/// interpreter may be right. Where behaviour is undefined, the run shown is of the judge's build.
fn add_opinion(
    program: &Program,
    trial: &Trial,
    second: Option<Record>,
    finding: &mut Finding,
) -> Result<(), BuildError> {
    let sanitized = match second {
        _ if trial.executable.is_sanitized() => finding.record.run.clone(),
        Some(second) if matches!(second.run.ending, Ending::Undefined { .. }) => second.run,
        Some(second) if second.passes() => {
            let other = other_build(program, trial).filter(|other| !other.is_sanitized());
            finding.opinion = other.and_then(Executable::name).map(Opinion::RightUnder);
            return Ok(());
        }
        _ => return Ok(()),
    };
    let exact = program.exact()?;
    if exact.is_some() || trial.executable.is_sanitized() {
        finding.record = run_on(exact.unwrap_or(program.judge()), trial, &finding.record.input)?;
    }
    if finding.record.passes() {
        finding.record.verdict = Verdict::UndefinedBehavior;
    }
    finding.opinion = Some(Opinion::Sanitizer(sanitized.into()));
    Ok(())
}
