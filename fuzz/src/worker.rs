//! A checker that reports to its campaign: it notes each input, and counts what it reaches.

use std::time::{Duration, Instant};
use std::{env, process};

use shark_harness::sharp;
use shark_workers::{Aim, Census, FOLDER_VARIABLE, Files, Notes, OPENS_VARIABLE};

use crate::checker::{Checker, Input, Target};
use crate::counting;

/// libFuzzer ends its process without warning, so the census is saved as it grows.
const SAVE_EVERY: Duration = Duration::from_millis(100);

/// One process of a campaign. Under plain `cargo fuzz run` it has nobody to report to.
pub struct Worker {
    /// What checks its inputs.
    pub checker: Checker,
    files: Option<(Files, Notes)>,
    census: Census,
    /// The values of N that are counted. With a planted fault or a hunt, nothing is sought.
    sizes: Vec<usize>,
    last_read: Instant,
    last_saved: Option<Instant>,
}

impl Worker {
    /// The worker that the environment asks for. If there can be none, it says why and exits with 2.
    pub fn start(target: Target) -> Worker {
        let (aim, files) =
            (Aim::from_environment(), env::var_os(FOLDER_VARIABLE).map(|it| Files(it.into())));
        let checker =
            Checker::new(target, &aim).unwrap_or_else(|reason| give_up(files.as_ref(), &reason));
        let files = files.map(|files| match files.notes() {
            Ok(notes) => (files, notes),
            Err(error) => give_up(Some(&files), &format!("a worker cannot write: {error}")),
        });
        let (census, sizes, last_read) = (Census::default(), Vec::new(), Instant::now());
        let mut worker = Worker { checker, files, census, sizes, last_read, last_saved: None };
        if let (Target::Game(problem), None, None) = (target, &aim.plant, &aim.event) {
            (worker.census, worker.sizes) =
                (counting::sought(problem), counting::sizes(problem).collect());
            // The sharp set reaches every event, so even the shortest campaign compares them all.
            for text in sharp::texts(problem).filter(|_| env::var_os(OPENS_VARIABLE).is_some()) {
                let input = worker.read(None, text.as_bytes());
                worker.check_uncounted(&input);
            }
        }
        worker
    }

    /// Notes some bytes, and gives their input.
    pub fn read(&mut self, number: Option<u64>, bytes: &[u8]) -> Input {
        if let Some((files, notes)) = &mut self.files
            && let Err(error) = notes.write(number, bytes)
        {
            give_up(Some(files), &format!("a worker cannot write: {error}"));
        }
        self.last_read = Instant::now();
        self.checker.read(bytes)
    }

    /// Returns only if all is well.
    pub fn check(&mut self, input: &Input) {
        self.check_uncounted(input);
        self.census.cases += 1;
        self.census.on_event +=
            u64::from(matches!(input, Input::Calls(drawn) if drawn.reaches_event));
        if self.last_saved.is_none_or(|saved| self.last_read > saved + SAVE_EVERY) {
            self.save();
        }
    }

    fn check_uncounted(&mut self, input: &Input) {
        self.checker.check(input);
        if let (Input::Calls(drawn), Some(_), false) = (input, &self.files, self.sizes.is_empty()) {
            counting::count(&mut self.census, &self.sizes, drawn, self.last_read.elapsed());
        }
    }

    /// Hands its counts over.
    pub fn save(&mut self) {
        if let Some((files, _)) = &self.files
            && let Err(error) = files.save(&self.census)
        {
            give_up(Some(files), &format!("a worker cannot write: {error}"));
        }
        self.last_saved = Some(Instant::now());
    }
}

fn give_up(files: Option<&Files>, reason: &str) -> ! {
    eprintln!("error: {reason}");
    let _ = files.map(|files| files.refuse(reason));
    process::exit(2)
}
