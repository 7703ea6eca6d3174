//! Finds where a program goes wrong: `instrument` puts probes into a copy of it, `recorder` runs
//! that, and `analysis` reads the recording. Where one small change then mends a mistake, its line
//! is marked first. Nothing here decides a verdict.

mod analysis;
mod instrument;
mod location;
mod mending;
mod outline;
mod recorder;
mod recording;
mod trial;

use shark_harness::{Case, Model, Problem};

use self::analysis::analyse;
use self::instrument::Probes;
pub use self::location::{
    Code, Evidence, Location, Mending, Occasion, Pattern, Piece, Seen, Slip, Watched,
};
use self::mending::mark_mending_lines;
pub use self::outline::{Never, Omission};
use self::recorder::Recorder;
pub use self::recording::{End, Symptom};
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
    jobs: usize,
}

/// Does what needs no failing case.
pub fn prepare(mut subjects: Vec<Subject>, game: Problem, jobs: usize) -> Result<Watcher, Error> {
    Ok(Watcher { first: recorder(subjects.remove(0), game, jobs)?, others: subjects, jobs })
}

impl Watcher<'_> {
    /// Analyses the first build whose copy fails as the program did, or else the last. `answers` is the
    /// model that the program's answers fit.
    pub fn watch(
        self,
        case: &Case,
        symptom: Symptom,
        answers: Option<&Model>,
    ) -> Result<Watched, Error> {
        let others = self.others.into_iter().map(|it| recorder(it, case.problem(), self.jobs));
        let mut last = None;
        for recorder in [Ok(self.first)].into_iter().chain(others) {
            let Some(recorder) = recorder? else { continue };
            let (recording, _) = last.insert((recorder.finish(case, symptom)?, recorder));
            if recording.counterexample.is_some() {
                break;
            }
        }
        let Some((recording, recorder)) = last else { return Ok(Watched::default()) };
        let mut watched = analyse(&recording, answers);
        mark_mending_lines(&recorder, &mut watched.locations)?;
        Ok(Watched { recording: Some(recording), ..watched })
    }
}

fn recorder(subject: Subject, game: Problem, jobs: usize) -> Result<Option<Recorder>, Error> {
    Probes::build(subject)?.map(|probes| Recorder::new(probes, game, jobs)).transpose()
}
