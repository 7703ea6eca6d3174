//! Runs a sequence of cases side by side, up to the first failure that is confirmed.

use std::mem::discriminant;
use std::sync::Mutex;
use std::time::Duration;

use shark_harness::Case;
use shark_harness::campaign::first_find;

use super::confirm::{Confirmation, Failure, confirm};
use super::runner::{Builds, Record, Runner};
use super::tally::{Tally, Tried};
use super::{Progress, Stage};
use crate::program::{Ending, Error, Warning};

/// Which of the counts in a report some cases go to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Saved,
    Sharp,
    Generated,
    Again,
    Not,
}

impl Counted {
    fn add(self, tried: &mut Tried, cases: usize) {
        match self {
            Counted::Saved => tried.saved += cases,
            Counted::Sharp => tried.sharp += cases,
            Counted::Generated => tried.generated += cases,
            Counted::Again => tried.again += cases,
            Counted::Not => {}
        }
    }
}

/// Gives the case of a number, until it gives `None`. It is told the processor time so far.
pub trait Cases: Fn(usize, Duration) -> Option<Case> + Sync {}
impl<F: Fn(usize, Duration) -> Option<Case> + Sync> Cases for F {}

pub type Found<'a> = Result<Option<Failure<'a>>, Error>;

pub struct Sweeper<'s, 'a> {
    builds: &'s Builds<'a>,
    jobs: usize,
    progress: Progress<'s>,
    pub tally: Tally,
}

impl<'s, 'a> Sweeper<'s, 'a> {
    pub fn new(builds: &'s Builds<'a>, jobs: usize, progress: Progress<'s>) -> Self {
        Sweeper { builds, jobs, progress, tally: Tally::default() }
    }

    pub fn list(&mut self, runner: &mut Runner<'a>, cases: &[Case], counted: Counted) -> Found<'a> {
        self.sweep(runner, |index: usize, _| cases.get(index).cloned(), counted)
    }

    /// The runner gives up each shortcut whose proposal is refuted.
    pub fn sweep(
        &mut self,
        runner: &mut Runner<'a>,
        cases: impl Cases,
        counted: Counted,
    ) -> Found<'a> {
        let mut done = 0;
        loop {
            let rest = |index, cpu| cases(done + index, cpu);
            let Some((index, proposal)) = self.first_proposal(runner, rest, counted)? else {
                return Ok(None);
            };
            if let Some(failure) = self.confirmed(runner, &proposal)? {
                return Ok(Some(failure));
            }
            done += index + 1;
        }
    }

    /// The failure, if a proposal stands.
    pub fn confirmed(&mut self, runner: &mut Runner<'a>, proposal: &Record) -> Found<'a> {
        match confirm(self.builds, runner, proposal)? {
            Confirmation::Stands(failure) if !is_excused(runner, &failure.record) => {
                return Ok(Some(*failure));
            }
            Confirmation::Stands(_) => {}
            Confirmation::Refuted(pass) => add(&mut self.tally, self.builds, runner, &pass),
        }
        *runner = runner.after_refuting(proposal);
        Ok(None)
    }

    /// The first case that seems to fail, with its number. All those before it have been run.
    pub fn first_proposal(
        &mut self,
        runner: &Runner,
        cases: impl Cases,
        counted: Counted,
    ) -> Result<Option<(usize, Record)>, Error> {
        let (builds, before) = (self.builds, self.tally.tried.cases());
        let shared = Mutex::new((&mut self.tally, Duration::ZERO));
        let test = |passed: &mut Vec<usize>, index| {
            let cpu = shared.lock().unwrap().1;
            let record = match cases(index, cpu).map(|case| runner.propose(&case)) {
                Some(Ok(record)) if record.passes() || is_excused(runner, &record) => record,
                end => return Some((index, end)),
            };
            passed.extend(record.passes().then_some(index));
            let is_new = !matches!(counted, Counted::Again | Counted::Not);
            (self.progress)(Stage::Hunting { cases: before + if is_new { index + 1 } else { 0 } });
            let (tally, cpu) = &mut *shared.lock().unwrap();
            *cpu += record.run.cpu;
            add(tally, builds, runner, &record);
            None
        };
        let (end, passed) = first_find(self.jobs, 0.., Vec::new, test);
        let (index, end) = end.expect("the cases end");
        // Those past the end depend on how the threads took turns.
        let passed = passed.concat().into_iter().filter(|&number| number < index).count();
        let has_failed = matches!(end, Some(Ok(_))) && counted != Counted::Again;
        counted.add(&mut self.tally.tried, passed + usize::from(has_failed));
        Ok(end.transpose()?.map(|proposal| (index, proposal)))
    }

    /// Keeps the first warning of each kind.
    pub fn warn(&mut self, warning: Warning) {
        if self.tally.warnings.iter().all(|earlier| discriminant(earlier) != discriminant(&warning))
        {
            self.tally.warnings.push(warning);
        }
    }
}

fn add(tally: &mut Tally, builds: &Builds, runner: &Runner, pass: &Record) {
    if builds.is_first(runner.build) {
        tally.add_time(pass);
    }
    if !runner.build.is_sanitized() {
        tally.add_oddity(pass);
    }
}

/// The sanitized build is slower and larger than the one that is judged.
fn is_excused(runner: &Runner, record: &Record) -> bool {
    let is_too_slow = record.is_runaway() && !record.input.is_cheap();
    runner.build.is_sanitized() && (is_too_slow || record.run.ending == Ending::MemoryLimit)
}
