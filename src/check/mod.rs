//! Checks someone's program: hunt for a failure, then examine it.

mod examine;
mod habits;
mod hunt;
mod place;
mod trial;

use std::time::Duration;

pub use examine::{Finding, Opinion};
use hunt::Hunt;
pub use place::Place;
use shark_harness::{Case, Problem};
pub use trial::Record;

use crate::program::{BuildError, Edit, Program};

/// The result, under its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    NeedsEdit,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    UndefinedBehavior,
    CompileError,
    /// Ctrl-C came before any find.
    Interrupted,
    /// One of several files could not be checked.
    Error,
}

#[derive(Clone)]
pub struct Settings {
    pub game: Problem,
    /// For the generated cases. Without it, a fixed number of them is tried.
    pub time: Option<Duration>,
    /// For one case.
    pub time_limit: Duration,
    /// What the judge allows, on its own machines.
    pub judges_limit: Duration,
    pub seed: u64,
    pub jobs: usize,
    /// The user's cases, which come first.
    pub own: Vec<Case>,
    /// Whether no other case is sought, and a failing one is left as it is.
    pub only_own: bool,
    /// Whether every case gets a new process.
    pub fresh: bool,
    /// Whether a wrong program's variables are watched.
    pub watch: bool,
}

/// What a check is doing.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Hunting {
        cases: usize,
    },
    /// It is yet to be confirmed.
    Found(&'a Record),
    Naming,
    Shrinking,
    Confirming,
    Watching,
}

pub type Progress<'a> = &'a (dyn Fn(Stage) + Sync);

/// How many cases of each kind the hunt ran.
#[derive(Clone, Copy, Default)]
pub struct Tried {
    pub saved: usize,
    pub sharp: usize,
    pub generated: usize,
    /// Runs of the sanitized build or of the other interpreter, on top of the others.
    pub again: usize,
}

#[derive(Default)]
pub struct Checked {
    pub tried: Tried,
    pub finding: Option<Finding>,
    /// The runs of the user's cases, in order, if only those were tried.
    pub own: Vec<Record>,
    pub edits: Vec<Edit>,
    /// The slowest run that passed in a new process.
    pub slowest: Option<Record>,
    pub interrupted: bool,
}

impl Checked {
    /// With `lenient`, it is enough that the answers are right.
    pub fn verdict(&self, lenient: bool) -> Verdict {
        match &self.finding {
            Some(finding) => finding.record.verdict,
            None if self.interrupted => Verdict::Interrupted,
            None if self.edits.is_empty() || lenient => Verdict::Pass,
            None => Verdict::NeedsEdit,
        }
    }
}

/// Tries the user's cases, the sharp set and generated cases, and examines the first failure.
pub fn check(
    program: &Program,
    settings: &Settings,
    progress: Progress,
) -> Result<Checked, BuildError> {
    let mut checked = Checked::default();
    match search(program, settings, progress, &mut checked) {
        Err(BuildError::Interrupted) => checked.interrupted = true,
        result => result?,
    }
    checked.edits.extend(program.edits());
    checked.edits.sort();
    Ok(checked)
}

/// A hunt starts again whenever a find turns out to be the doing of how the program was run.
fn search(
    program: &Program,
    settings: &Settings,
    progress: Progress,
    checked: &mut Checked,
) -> Result<(), BuildError> {
    let mut care =
        trial::Care { fresh: settings.fresh || settings.only_own, patient: settings.only_own };
    loop {
        let hunt = Hunt::new(program, settings, care, progress);
        let find = hunt.run(&mut checked.own);
        (checked.tried, checked.slowest) = (hunt.tried(), hunt.slowest());
        let Some((trial, find)) = find? else {
            checked.edits.extend(
                hunt.chatty().map(|it| habits::of_output(program, &it)).unwrap_or_default(),
            );
            return Ok(());
        };
        if habits::adapts_to(program, &find, settings) {
            continue;
        }
        progress(Stage::Found(&find));
        let builds = place::builds_to_watch(program, &trial, &find);
        let mut studios = builds.filter_map(|build| place::studio(build, settings));
        let more = std::thread::scope(|scope| {
            // The first copy is built and learnt from while the case shrinks.
            let first = settings.watch.then(|| scope.spawn(move || (studios.next(), studios)));
            let finding = &mut checked.finding;
            let more = examine::examine(program, &trial, find, settings, progress, finding)?;
            if let Some((finding, first)) = finding.as_mut().zip(first) {
                progress(Stage::Watching);
                let studios = first.join().into_iter();
                place::add_to(finding, studios.flat_map(|(it, rest)| it.into_iter().chain(rest)));
            }
            Ok::<_, BuildError>(more)
        });
        match more? {
            Some(more) => care = more,
            None => return Ok(()),
        }
    }
}
