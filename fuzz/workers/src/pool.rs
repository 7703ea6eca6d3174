//! Runs workers side by side, until all have ended or one has failed.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::census::Census;
use crate::failure::Failure;
use crate::files::{Files, Note};
use crate::{FOLDER_VARIABLE, OPENS_VARIABLE};

const PROGRESS_EVERY: Duration = Duration::from_secs(15);

/// A process that ends with its owner.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Worker {
    process: Process,
    files: Files,
    status: Option<ExitStatus>,
}

impl Worker {
    fn has_failed(&self) -> bool {
        self.status.is_some_and(|status| !status.success())
    }

    fn number(&self) -> Option<u64> {
        self.files.note()?.number
    }
}

/// Some workers on one target.
pub struct Pool {
    workers: Vec<Worker>,
    started: Instant,
}

/// What came of a pool.
pub struct Ended {
    /// The sum of its workers' counts.
    pub census: Census,
    /// Their standard error.
    pub logs: Vec<String>,
    /// By the clock.
    pub elapsed: Duration,
    /// Why a worker has refused to start.
    pub refusal: Option<String>,
    /// Why one has failed, and the input that it was on.
    pub failure: Option<(Failure, Option<Note>)>,
}

impl Pool {
    /// Starts each command with a folder of its own in `folder`. If `opens`, the first plays the
    /// sharp set before its own cases.
    ///
    /// # Errors
    /// If one cannot be started.
    pub fn start(
        folder: &Path,
        opens: bool,
        commands: impl Iterator<Item = Command>,
    ) -> io::Result<Pool> {
        let mut pool = Pool { workers: Vec::new(), started: Instant::now() };
        for (job, mut command) in commands.enumerate() {
            let files = Files(folder.join(job.to_string()));
            fs::create_dir(&files.0)?;
            command
                .env(FOLDER_VARIABLE, &files.0)
                .env("RUST_BACKTRACE", "0")
                .env_remove(OPENS_VARIABLE);
            command.envs((opens && job == 0).then_some((OPENS_VARIABLE, "1")));
            command
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(File::create(files.log_path())?);
            pool.workers.push(Worker { process: Process(command.spawn()?), files, status: None });
        }
        Ok(pool)
    }

    /// Waits, and shows the progress of a long run. If `is_ordered`, the workers share one
    /// sequence of cases, and the earliest failure counts whoever is quickest.
    ///
    /// # Errors
    /// If a worker cannot be waited for.
    pub fn wait(mut self, target: &str, is_ordered: bool) -> io::Result<Ended> {
        let mut next_progress = PROGRESS_EVERY;
        let failed = loop {
            thread::sleep(Duration::from_millis(10));
            for worker in &mut self.workers {
                worker.status = worker.process.0.try_wait()?;
            }
            let failed =
                self.workers.iter().filter(|it| it.has_failed()).min_by_key(|it| it.number());
            let is_past = |worker: &Worker| {
                failed.is_some_and(|it| !is_ordered || worker.number() > it.number())
            };
            if self.workers.iter().all(|worker| worker.status.is_some() || is_past(worker)) {
                break failed;
            } else if self.started.elapsed() > next_progress {
                let (cases, seconds) = (self.census().cases, next_progress.as_secs());
                eprintln!("  {target}: {cases} cases agree after {seconds} s");
                next_progress += PROGRESS_EVERY;
            }
        };
        let failure = |worker: &Worker| {
            Some((Failure::of(worker.status?, &worker.files.log())?, worker.files.note()))
        };
        Ok(Ended {
            census: self.census(),
            logs: self.workers.iter().map(|worker| worker.files.log()).collect(),
            elapsed: self.started.elapsed(),
            refusal: failed.and_then(|worker| worker.files.refusal()),
            failure: failed.and_then(failure),
        })
    }

    fn census(&self) -> Census {
        let mut sum = Census::default();
        self.workers.iter().filter_map(|worker| worker.files.census()).for_each(|it| sum.add(it));
        sum
    }
}
