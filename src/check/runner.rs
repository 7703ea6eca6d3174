//! Runs cases on one build of a program, and judges them.

use std::time::Duration;

use shark_harness::Case;

use super::diagnose::Reply;
use super::{Settings, Verdict};
use crate::program::language::Pace;
use crate::program::{Ending, Error, Executable, Program, Request, Run, Start};

/// A program that ends within so many time limits is slow, and does not hang.
const LATENESS: u32 = 5;
/// A small case that takes so many times the start of a process, and more, looks like a hang.
const STARTS_IN_A_HANG: u32 = 4;
/// How much later cases are cut off, once one has ended after all.
const MORE_PATIENCE: u32 = 4;

/// One run, judged.
#[derive(Clone)]
pub struct Record {
    pub input: Case,
    pub expected: u64,
    pub run: Run,
    pub verdict: Verdict,
    /// Whether it gave the right answer, but only after the time limit.
    pub is_late: bool,
    /// Whether no shortcut had a part in it.
    pub is_exact: bool,
}

impl Record {
    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Pass
    }

    pub fn is_runaway(&self) -> bool {
        self.run.ending.is_runaway()
    }

    /// The run as a diagnosis sees it.
    pub fn reply(&self) -> Reply {
        let Run { ending, answer, stderr, .. } = &self.run;
        let score = answer.and_then(|answer| answer.try_into().ok());
        // Sizes and indices change from case to case.
        let cause = |summary: &str| summary.replace(|letter: char| letter.is_ascii_digit(), "");
        match ending {
            _ if ending.is_runaway() => Reply::Hang,
            Ending::Undefined { summary, out_of_bounds: true, .. } => {
                Reply::OutOfBounds(cause(summary))
            }
            Ending::Undefined { summary, .. } => Reply::Other(cause(summary)),
            Ending::Exited if self.verdict == Verdict::UndefinedBehavior => {
                Reply::Other("rubbish".into())
            }
            Ending::Exited => score.map_or(Reply::Other("no score".into()), Reply::Score),
            // A program that dies says so. One that answers, or leaves in silence, chose to.
            Ending::Status(_) if score == Some(self.expected) || stderr.is_empty() => {
                Reply::Other(format!("{ending:?}"))
            }
            _ => Reply::Crash(format!("{ending:?}")),
        }
    }
}

/// How a program takes its input.
#[derive(Clone, Copy, Default)]
pub struct Form {
    /// It needs the files that it has at home.
    pub files: bool,
    /// It reads a count of cases first, as the exam's template does.
    pub count: bool,
}

/// The builds that a program is judged by.
pub struct Builds<'a> {
    pub first: Runner<'a>,
    /// Whose second build must agree with the first, unless that has taken its place.
    pub program: Option<&'a Program>,
}

impl<'a> Builds<'a> {
    /// The sanitized build, or the rival interpreter. This waits until it is built.
    pub fn second(&self) -> Result<Option<Runner<'a>>, Error> {
        let build = self.program.map(Program::second).transpose()?.flatten();
        Ok(build.map(|build| Runner { build, ..self.first }))
    }

    pub fn is_first(&self, build: &Executable) -> bool {
        std::ptr::eq(build, self.first.build)
    }
}

/// A build, and all that decides how a case runs on it.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub build: &'a Executable,
    pub form: Form,
    pub limit: Duration,
    pub luck: u64,
    /// The processor time of a trivial case in a new process.
    pub start_time: Duration,
    /// The first shortcut: one runtime for many cases.
    pub keeps_runtime: bool,
    /// The second: how long a small case may take, beyond its start, before it is cut off.
    pub patience: Duration,
    /// Whether such a case is shrunk before it is confirmed, which takes the whole time limit.
    pub defers_hangs: bool,
}

impl<'a> Runner<'a> {
    pub fn new(build: &'a Executable, settings: &Settings) -> Runner<'a> {
        Runner {
            build,
            form: Form::default(),
            limit: settings.time_limit,
            luck: settings.seed,
            start_time: Duration::ZERO,
            keeps_runtime: !settings.fresh,
            patience: pace_of(build).patience,
            defers_hangs: false,
        }
    }

    pub fn pace(&self) -> Pace {
        pace_of(self.build)
    }

    pub fn is_served(&self) -> bool {
        self.keeps_runtime && self.build.can_serve()
    }

    pub fn without_shortcuts(self) -> Runner<'a> {
        Runner { keeps_runtime: false, patience: self.limit, defers_hangs: false, ..self }
    }

    /// The runner to go on with, once a failure that it proposed has not happened again.
    pub fn after_refuting(self, proposal: &Record) -> Runner<'a> {
        if proposal.is_exact {
            self
        } else if proposal.run.ending == Ending::TimeLimit
            && self.limit_for(&proposal.input) < self.limit
        {
            Runner { patience: MORE_PATIENCE * self.patience, ..self }
        } else {
            Runner { keeps_runtime: false, ..self }
        }
    }

    pub fn defers(&self, proposal: &Record) -> bool {
        let is_cut_off = proposal.run.ending == Ending::TimeLimit
            && self.limit_for(&proposal.input) < self.limit;
        self.defers_hangs && is_cut_off && !self.build.is_sanitized()
    }

    /// Runs a case with the shortcuts. A failure is only a proposal.
    pub fn propose(&self, case: &Case) -> Result<Record, Error> {
        let limit = self.limit_for(case);
        let start = if self.keeps_runtime { Start::Kept } else { Start::Fresh };
        let mut record = self.run_as(case, start, limit)?;
        let is_cut_off = record.is_runaway() && limit < self.limit;
        record.is_exact = !self.is_served() && !is_cut_off;
        Ok(record)
    }

    /// Runs a case as the judge does.
    pub fn run(&self, case: &Case) -> Result<Record, Error> {
        self.run_as(case, Start::Fresh, self.limit)
    }

    /// The same for a case that had to be stopped. A large one gets longer, to see whether it ends.
    pub fn run_runaway(&self, case: &Case) -> Result<Record, Error> {
        let factor = if case.is_cheap() { 1 } else { LATENESS };
        let mut record = self.run_as(case, Start::Fresh, factor * self.limit)?;
        if record.run.cpu > self.limit && !record.is_runaway() {
            record.is_late = record.passes();
            (record.verdict, record.run.ending) = (Verdict::TimeLimit, Ending::TimeLimit);
        }
        Ok(record)
    }

    /// A case as the program reads it.
    pub fn text_of(&self, case: &Case) -> String {
        format!("{}{case}", if self.form.count { "1\n" } else { "" })
    }

    /// Any text, as the judge would run it.
    pub fn request<'t>(&self, input: &'t str) -> Request<'t> {
        Request { with_files: self.form.files, luck: self.luck, ..Request::new(input, self.limit) }
    }

    fn limit_for(&self, case: &Case) -> Duration {
        let start = if self.is_served() { Duration::ZERO } else { self.start_time };
        let early = self.patience + STARTS_IN_A_HANG * start;
        if case.is_cheap() { early.min(self.limit) } else { self.limit }
    }

    /// Opening a file that a judge lacks is no fault, since the program may go on without it. If it
    /// does not, the case is run again with the files.
    fn run_as(&self, case: &Case, start: Start, limit: Duration) -> Result<Record, Error> {
        let input = self.text_of(case);
        let request = Request { start, limit, ..self.request(&input) };
        let record = self.judged(case, self.build.run(&request)?);
        let run = &record.run;
        let went_on = run.read_input && !run.ending.is_crash() && run.answer.is_some();
        if record.passes() || run.had_files || !run.opened_home_file() || went_on {
            return Ok(record);
        }
        Ok(self.judged(case, self.build.run(&Request { with_files: true, ..request })?))
    }

    fn judged(&self, case: &Case, run: Run) -> Record {
        let expected = case.expected_given(run.answer.and_then(|answer| answer.try_into().ok()));
        let verdict = match run.ending {
            Ending::Exited if run.answer == Some(expected.into()) => Verdict::Pass,
            // This build only meets cases that the judge's has passed, or been blamed for.
            _ if self.build.is_sanitized() => Verdict::UndefinedBehavior,
            Ending::Exited => Verdict::WrongAnswer,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            _ => Verdict::RuntimeError,
        };
        Record { input: case.clone(), expected, run, verdict, is_late: false, is_exact: true }
    }
}

fn pace_of(build: &Executable) -> Pace {
    build.source().map_or(Pace::COMMAND, |source| source.language.pace)
}
