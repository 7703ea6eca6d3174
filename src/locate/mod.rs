//! Finds where a program goes wrong: `instrument` puts probes into a copy of it, `recorder` runs
//! that, and `analysis` reads the recording. Nothing here decides a verdict.

mod analysis;
mod instrument;
mod location;
mod outline;
mod recorder;
mod recording;

use shark_harness::{Case, Problem};

pub use self::analysis::analyse;
use self::instrument::Probes;
pub use self::location::{Code, Evidence, Location, Piece, Seen, Watched};
use self::recorder::Recorder;
pub use self::recording::{End, Recording, Symptom};
use crate::program::{Error, Executable};

/// A build to watch, and how it takes its input.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub build: &'a Executable,
    pub with_files: bool,
    pub with_count: bool,
    pub luck: u64,
}

/// Builds to try in turn, of which the first has been recorded.
pub struct Watcher<'a> {
    first: Option<Recorder>,
    others: Vec<Subject<'a>>,
}

/// Does what needs no failing case.
pub fn prepare(mut subjects: Vec<Subject>, game: Problem) -> Result<Watcher, Error> {
    Ok(Watcher { first: recorder(subjects.remove(0), game)?, others: subjects })
}

impl Watcher<'_> {
    /// Records the first build whose copy fails as the program did, or else the last.
    pub fn record(self, case: &Case, symptom: Symptom) -> Result<Option<Recording>, Error> {
        let others = self.others.into_iter().map(|it| recorder(it, case.problem()));
        let mut last = None;
        for recorder in [Ok(self.first)].into_iter().chain(others) {
            last = recorder?.map(|it| it.finish(case, symptom)).transpose()?;
            if last.as_ref().is_some_and(|it| it.counterexample.is_some()) {
                break;
            }
        }
        Ok(last)
    }
}

fn recorder(subject: Subject, game: Problem) -> Result<Option<Recorder>, Error> {
    Probes::build(subject)?.map(|probes| Recorder::new(probes, game)).transpose()
}
