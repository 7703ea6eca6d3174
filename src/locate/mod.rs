//! Finds where a program goes wrong: `instrument` puts probes into a copy of it, and `analysis`
//! reads what they show. Nothing here decides a verdict.

mod analysis;
mod instrument;

use std::panic::resume_unwind;
use std::thread;

use shark_harness::{Case, Model, Problem};

pub use self::analysis::{Evidence, Failure as Symptom, Location, Piece, Seen, Watched};
use self::analysis::{Studio, lessons};
use self::instrument::Probes;
use crate::program::{Error, Executable};

/// What came of watching a program's variables.
pub enum Place {
    /// It was not tried, or could tell nothing of this kind of failure.
    Unwatched,
    /// The program could not be followed.
    Unseen,
    Found(Box<Location>),
}

impl Place {
    pub fn location(&self) -> Option<&Location> {
        if let Place::Found(location) = self { Some(location) } else { None }
    }
}

/// A build to watch, and how it takes its input.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub build: &'a Executable,
    pub with_files: bool,
    pub with_count: bool,
    pub luck: u64,
}

/// Builds to try in turn, of which the first has been learnt from.
pub struct Watcher<'a> {
    first: Option<Studio>,
    others: Vec<Subject<'a>>,
    seed: u64,
}

/// Does what needs no failing case.
pub fn prepare(mut subjects: Vec<Subject>, game: Problem, seed: u64) -> Result<Watcher, Error> {
    let first = studio(subjects.remove(0), game, seed)?;
    Ok(Watcher { first, others: subjects, seed })
}

impl Watcher<'_> {
    /// Watches the first build whose copy fails as the program did. `model` is the fault that the
    /// program's answers name.
    pub fn watch(
        self,
        case: &Case,
        symptom: Symptom,
        model: Option<&Model>,
    ) -> Result<Watched, Error> {
        let others = self.others.into_iter().map(|it| studio(it, case.problem(), self.seed));
        for studio in [Ok(self.first)].into_iter().chain(others) {
            if let Some(watched) = studio?.and_then(|it| analysis::watch(&it, case, symptom, model))
            {
                return Ok(watched);
            }
        }
        Ok(Watched::default())
    }
}

/// Builds the copy with probes, and plays the games that are learnt from.
fn studio(subject: Subject, game: Problem, seed: u64) -> Result<Option<Studio>, Error> {
    thread::scope(|scope| {
        let lessons = scope.spawn(|| lessons(game, seed));
        let probes = Probes::build(subject)?;
        let lessons = lessons.join().unwrap_or_else(|panic| resume_unwind(panic));
        Ok(probes.map(|probes| Studio::new(Box::new(probes), &lessons)))
    })
}
