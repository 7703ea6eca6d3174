//! One build of a program on trial: it runs cases, and judges them.

use std::sync::Mutex;
use std::time::Duration;

use shark_harness::Case;
use shark_harness::diagnose::Reply;

use super::Verdict;
use crate::program::languages::Kind;
use crate::program::{BuildError, Ending, Executable, Run, Start};

/// A program that ends within so many time limits is slow, and does not hang.
const LATENESS: u32 = 5;

/// One run, judged.
#[derive(Clone)]
pub struct Record {
    pub input: Case,
    pub expected: u64,
    pub run: Run,
    pub verdict: Verdict,
    /// Whether it gave the right answer, but only after the time limit.
    pub is_late: bool,
}

impl Record {
    pub fn passes(&self) -> bool {
        self.verdict == Verdict::Pass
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

/// Which shortcuts are ruled out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Care {
    /// Every case gets a new process.
    pub fresh: bool,
    /// A small case gets the whole time limit.
    pub patient: bool,
}

impl Care {
    pub const FULL: Care = Care { fresh: true, patient: true };
}

pub struct Trial<'a> {
    pub executable: &'a Executable,
    pub care: Care,
    pub time_limit: Duration,
    /// The least processor time that a run has taken, which is about the cost of starting one.
    quickest: Mutex<Option<Duration>>,
}

impl<'a> Trial<'a> {
    pub fn new(executable: &'a Executable, care: Care, time_limit: Duration) -> Self {
        Trial { executable, care, time_limit, quickest: Mutex::default() }
    }

    /// Runs a case as quickly as [`Self::care`] allows.
    pub fn judge(&self, input: &Case) -> Result<Record, BuildError> {
        let is_hasty = input.is_cheap() && !self.care.patient;
        let limit = if is_hasty { self.suspicious().min(self.time_limit) } else { self.time_limit };
        let record =
            self.judge_as(input, if self.care.fresh { Start::Fresh } else { Start::Warm }, limit)?;
        if !record.run.ending.is_runaway() {
            let (quickest, cpu) = (&mut *self.quickest.lock().unwrap(), record.run.cpu);
            *quickest = Some(quickest.map_or(cpu, |quickest| quickest.min(cpu)));
        }
        Ok(record)
    }

    /// Runs a case as the judge does.
    pub fn confirm(&self, input: &Case) -> Result<Record, BuildError> {
        self.judge_as(input, Start::Fresh, self.time_limit)
    }

    /// Runs again a case that had to be stopped. A large one gets longer, to see whether it ends.
    pub fn confirm_runaway(&self, input: &Case) -> Result<Record, BuildError> {
        let factor = if input.is_cheap() { 1 } else { LATENESS };
        let mut record = self.judge_as(input, Start::Fresh, factor * self.time_limit)?;
        if record.run.cpu > self.time_limit && !record.run.ending.is_runaway() {
            record.is_late = record.passes();
            (record.verdict, record.run.ending) = (Verdict::TimeLimit, Ending::TimeLimit);
        }
        Ok(record)
    }

    pub fn judge_as(
        &self,
        input: &Case,
        start: Start,
        limit: Duration,
    ) -> Result<Record, BuildError> {
        let run = self.executable.run(&input.to_string(), limit, start)?;
        let expected = input.expected_given(run.answer.and_then(|answer| answer.try_into().ok()));
        let verdict = match run.ending {
            Ending::Exited if run.answer == Some(expected.into()) => Verdict::Pass,
            // This build only meets cases that the judge's has passed, or been blamed for.
            _ if self.executable.is_sanitized() => Verdict::UndefinedBehavior,
            Ending::Exited => Verdict::WrongAnswer,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            _ => Verdict::RuntimeError,
        };
        Ok(Record { input: input.clone(), expected, run, verdict, is_late: false })
    }

    /// A small case that takes far longer than the others hangs; waiting it out tells no more.
    fn suspicious(&self) -> Duration {
        let quickest = *self.quickest.lock().unwrap();
        let kind = self.executable.source().map(|source| source.language.kind);
        // Room for a compiler or a collector that works beside the program.
        let least = match kind {
            _ if quickest.is_none() && (self.care.fresh || kind.is_none()) => 1000,
            Some(Kind::Java) => 300,
            Some(Kind::Python | Kind::JavaScript) => 200,
            _ => 100,
        };
        Duration::from_millis(least) + 4 * quickest.unwrap_or_default()
    }
}
