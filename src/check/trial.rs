//! One build of a program on trial: it runs cases, judges them, and remembers.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use shark_harness::diagnose::{Answer, Suspect};
use shark_harness::oracle::campaign::first_find;
use shark_harness::{Case, Halt};

use super::Verdict;
use crate::program::{Build, Ending, Program, Run};

/// One run, judged.
pub struct Record {
    pub input: Case,
    pub expected: u64,
    pub run: Run,
    pub verdict: Verdict,
}

impl Clone for Record {
    fn clone(&self) -> Self {
        Record { input: self.input.clone(), run: self.run.clone(), ..*self }
    }
}

impl Record {
    /// Whether both are runaways, or have one verdict and one cause.
    pub fn fails_like(&self, other: &Self) -> bool {
        match (&self.run.ending, &other.run.ending) {
            (Ending::Undefined { line: a, .. }, Ending::Undefined { line: b, .. }) => a == b,
            _ if self.verdict.is_runaway() => other.verdict.is_runaway(),
            (a, b) => a == b && self.verdict == other.verdict,
        }
    }

    fn answer(&self) -> Answer {
        let outcome = match self.run.ending {
            Ending::Exited => self.run.answer.and_then(|score| score.try_into().ok()).map(Ok),
            Ending::Crashed(_) => Some(Err(Halt::Crash)),
            Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit => Some(Err(Halt::Hang)),
            Ending::Undefined { out_of_bounds, .. } => {
                out_of_bounds.then_some(Err(Halt::OutOfBounds))
            }
            Ending::Interrupted => None,
        };
        Answer { input: self.input.clone(), expected: self.expected, outcome }
    }
}

/// What the runs so far have shown.
pub struct Log {
    pub runs: usize,
    /// The most processor time that a passing run took, and its case.
    pub slowest: Option<(Duration, Case)>,
    /// A case that had long been running when Ctrl-C came, and for how long.
    pub cut_short: Option<(Duration, Case)>,
    /// A case on which our own two engines disagree.
    pub disputed: Option<Case>,
    /// Why the program could not be started.
    pub error: Option<io::Error>,
    records: Vec<Record>,
    /// The longest that a cheap case took to end by itself.
    slowest_cheap: Option<Duration>,
}

/// A long hunt keeps only so many of its passing runs.
const MOST_RECORDS: usize = 20_000;

pub struct Trial<'a> {
    pub program: &'a Program,
    pub build: Build,
    pub time_limit: Duration,
    jobs: usize,
    stop: &'static AtomicBool,
    log: Mutex<Log>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, build: Build, settings: &super::Settings) -> Self {
        let log = Log {
            runs: 0,
            slowest: None,
            cut_short: None,
            disputed: None,
            error: None,
            records: Vec::new(),
            slowest_cheap: None,
        };
        let super::Settings { time_limit, jobs, stop, .. } = *settings;
        Trial { program, build, time_limit, jobs, stop, log: Mutex::new(log) }
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().unwrap()
    }

    /// Whether there is reason and time to start another run.
    pub fn may_run(&self, deadline: Instant) -> bool {
        Instant::now() < deadline
            && !self.stop.load(Ordering::Relaxed)
            && self.log().error.is_none()
    }

    /// Runs cases in parallel until one fails or the time is up.
    pub fn hunt<Item>(
        &self,
        mut items: impl Iterator<Item = Item> + Send,
        make: impl Fn(Item) -> Case + Sync,
        deadline: Instant,
    ) -> Option<Record> {
        let items = std::iter::from_fn(|| self.may_run(deadline).then(|| items.next())?);
        let test = |(): &mut (), item| {
            self.judge(make(item), self.time_limit).filter(|record| record.verdict != Verdict::Pass)
        };
        first_find(self.jobs, items, || (), test).0
    }

    /// Runs one case, unless the run is interrupted or cannot start.
    pub fn judge(&self, input: Case, time_limit: Duration) -> Option<Record> {
        let run = self.program.run(self.build, &input.to_string(), time_limit);
        let run = run.map_err(|error| self.log().error = Some(error)).ok()?;
        let mut expected = input.answer();
        if run.ending != Ending::Exited || run.answer != Some(expected.into()) {
            // Nobody is accused on the core's word alone.
            let confirmed = input.reference_answer();
            if confirmed != expected {
                self.log().disputed = Some(input.clone());
            }
            expected = confirmed;
        }
        let verdict = match run.ending {
            Ending::Exited if run.answer == Some(expected.into()) => Verdict::Pass,
            Ending::Exited => Verdict::WrongAnswer,
            Ending::Crashed(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            Ending::Undefined { .. } => Verdict::UndefinedBehavior,
            Ending::Interrupted => {
                if run.wall > Duration::from_secs(1) {
                    self.log().cut_short = Some((run.wall, input));
                }
                return None;
            }
        };
        let record = Record { input, expected, run, verdict };
        self.log().add(&record);
        Some(record)
    }

    /// The lightest case that has failed as `find` did.
    pub fn lightest(&self, find: &Record) -> Record {
        let log = self.log();
        let alike = log.records.iter().filter(|record| record.fails_like(find));
        // The text breaks ties, since the order of the log depends on the threads.
        alike
            .min_by_key(|record| (record.input.weight(), record.input.to_string()))
            .unwrap_or(find)
            .clone()
    }
}

impl Log {
    fn add(&mut self, record: &Record) {
        self.runs += 1;
        let Run { cpu, wall, .. } = record.run;
        if record.run.ending == Ending::Exited && record.input.is_cheap() {
            self.slowest_cheap = self.slowest_cheap.max(Some(wall));
        }
        if record.verdict != Verdict::Pass {
            return self.records.push(record.clone());
        }
        if self.slowest.as_ref().is_none_or(|&(slowest, _)| cpu > slowest) {
            self.slowest = Some((cpu, record.input.clone()));
        }
        if self.records.len() < MOST_RECORDS {
            let run = Run {
                stdout: String::new(),
                stderr: String::new(),
                ending: Ending::Exited,
                ..record.run
            };
            self.records.push(Record { input: record.input.clone(), run, ..*record });
        }
    }
}

/// Questions about a find, within a deadline.
pub struct Inquiry<'a> {
    pub trial: &'a Trial<'a>,
    pub find: &'a Record,
    pub deadline: Instant,
}

impl Inquiry<'_> {
    /// What the program does on a case, from memory if possible. `None` once the time is up.
    pub fn record(&self, input: &Case) -> Option<Record> {
        let known = self.trial.log().records.iter().find(|record| record.input == *input).cloned();
        known.or_else(|| {
            self.trial
                .may_run(self.deadline)
                .then(|| self.trial.judge(input.clone(), self.time_limit(input)))?
        })
    }

    /// A small case that takes far longer than all the others hangs; waiting it out tells no more.
    fn time_limit(&self, input: &Case) -> Duration {
        if !input.is_cheap() {
            return self.trial.time_limit;
        }
        let usual = self.trial.log().slowest_cheap;
        let ample = usual
            .map_or(Duration::from_millis(500), |usual| 5 * usual + Duration::from_millis(150));
        // Where hangs are not expected, cutting a slow run short would only spoil the diagnosis.
        let least = Duration::from_secs(if self.find.verdict.is_runaway() { 0 } else { 1 });
        ample.max(least).min(self.trial.time_limit)
    }

    /// A program that never gets to its end has nothing more to tell.
    fn is_hopeless(&self) -> bool {
        let log = self.trial.log();
        log.runs >= 16 && log.slowest_cheap.is_none()
    }
}

impl Suspect for Inquiry<'_> {
    fn ask(&self, cases: &[Case]) {
        let cases = cases.iter().take_while(|_| !self.is_hopeless());
        first_find(
            self.trial.jobs,
            cases,
            || (),
            |(), case| self.record(case).is_none().then_some(()),
        );
    }

    fn answers(&self) -> Vec<Answer> {
        self.trial.log().records.iter().map(Record::answer).collect()
    }
}
