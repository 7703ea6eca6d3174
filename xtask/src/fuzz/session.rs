//! Runs one target in several libFuzzer processes.
//!
//! libFuzzer's own parallel modes can exit 0 after a hang or a crashing corpus file. Here each
//! process is a plain run that replays the corpus first, and any that fails has a find.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use shark_workers::{Aim, Census, Ended, Failure, Pool, REPLAYS_VARIABLE};
use xshell::Shell;

use crate::probes::CHANGE_VARIABLE;

/// How often a process may be cut short by chance before the run is given up.
const MOST_RESTARTS: u64 = 5;
/// The corpus gets this share of the time.
const REPLAY_SHARE: u32 = 4;

/// One run of one target.
#[derive(Clone)]
pub struct Session {
    /// The root of the workspace.
    pub root: PathBuf,
    pub name: &'static str,
    pub program: PathBuf,
    pub aim: Aim,
    /// The change to a probed core that is switched on.
    pub change: Option<usize>,
    pub seed: u64,
    pub jobs: usize,
    /// The corpus to grow. Without one, the run starts from the seeds alone and can be repeated.
    pub corpus: Option<PathBuf>,
}

/// What a run did.
#[derive(Default)]
pub struct Run {
    pub census: Census,
    pub elapsed: Duration,
    /// Whether it got past the corpus.
    pub has_fuzzed: bool,
    pub logs: Vec<String>,
    pub find: Option<Find>,
}

/// An input on which a process has failed, and not by chance.
pub struct Find {
    pub bytes: Vec<u8>,
    pub failure: Failure,
    /// Whether it fails alone too.
    pub fails_again: bool,
}

impl Session {
    /// A run that can be repeated, in one process.
    pub fn new(root: &Path, program: PathBuf, name: &'static str, seed: u64) -> Session {
        let (root, aim) = (root.to_owned(), Aim::default());
        Session { root, name, program, aim, change: None, seed, jobs: 1, corpus: None }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        self.aim.tell(command.env_remove(CHANGE_VARIABLE).env_remove(REPLAYS_VARIABLE));
        command.envs(self.change.map(|change| (CHANGE_VARIABLE, change.to_string())));
        command
    }

    /// Runs the target on one input.
    fn alone(&self, bytes: &[u8]) -> Result<Ended> {
        let scratch = Shell::new()?.create_temp_dir()?;
        let (path, mut command) = (scratch.path().join("input"), self.command());
        fs::write(&path, bytes)?;
        command.arg(path).current_dir(scratch.path());
        Ok(Pool::start(scratch.path(), false, [command].into_iter())?.wait(self.name, false)?)
    }

    /// Why the target cannot have this session's aim.
    pub fn refusal(&self) -> Result<Option<String>> {
        let has_aim = self.aim.plant.is_some() || self.aim.event.is_some();
        Ok(if has_aim { self.alone(b"")?.refusal } else { None })
    }

    pub fn fails(&self, bytes: &[u8]) -> Result<bool> {
        Ok(self.alone(bytes)?.failure.is_some())
    }

    /// Fuzzes until the time is up or an input fails.
    pub fn run(&self, time: Duration) -> Result<Run> {
        let (scratch, mut run) = (Shell::new()?.create_temp_dir()?, Run::default());
        let corpus = self.corpus.clone().unwrap_or_else(|| scratch.path().join("corpus"));
        fs::create_dir_all(&corpus)?;
        for restart in 0..=MOST_RESTARTS {
            let Ended { census, logs, elapsed, refusal, failure } =
                self.start(&corpus, time.saturating_sub(run.elapsed), restart)?;
            run.census.add(census);
            run.has_fuzzed |= logs.iter().any(|log| has_fuzzed(log));
            (run.elapsed, run.logs) = (run.elapsed + elapsed, [run.logs, logs].concat());
            let (failure, bytes) = match (refusal, failure) {
                (Some(reason), _) => bail!(reason),
                (_, None) => return Ok(run),
                (_, Some((failure, None))) => {
                    bail!("{} ended before its first input: {}", self.name, failure.what)
                }
                (_, Some((failure, Some(note)))) => (failure, note.bytes),
            };
            let fails_again = self.fails(&bytes)?;
            if fails_again || !failure.may_be_chance() {
                return Ok(Run { find: Some(Find { bytes, failure, fails_again }), ..run });
            }
            eprintln!(
                "  {}: a process was cut short, on an input that then passed. Going on.",
                self.name
            );
        }
        bail!(
            "the processes of {} are cut short again and again; is the machine out of memory?",
            self.name
        )
    }

    fn start(&self, corpus: &Path, time: Duration, restart: u64) -> Result<Ended> {
        // What is planted or hunted must be found by fuzzing, not by replaying a case saved for it.
        let is_plain = self.aim.plant.is_none() && self.aim.event.is_none();
        let mut seeds = ["fuzz/seeds", "tests/regressions"]
            .map(|it| self.root.join(it).join(self.name))
            .to_vec();
        seeds.retain(|folder| is_plain && folder.is_dir());
        let (mut files, mut longest) = (0, 4096);
        for folder in seeds.iter().map(PathBuf::as_path).chain([corpus]) {
            for file in fs::read_dir(folder)? {
                (files, longest) = (files + 1, longest.max(file?.metadata()?.len()));
            }
        }

        let scratch = Shell::new()?.create_temp_dir()?;
        let command = |job| {
            // libFuzzer takes 0 to mean "any seed" and "no time limit", and runs a second longer than told.
            let stream = restart * self.jobs as u64 + job as u64;
            let seed = self.seed.wrapping_mul(1000).wrapping_add(stream) % u64::from(u32::MAX) + 1;
            let seconds = (time.as_secs_f64().round() as u64).max(2) - 1;
            let mut command = self.command();
            command.args([
                format!("-seed={seed}"),
                format!("-max_total_time={seconds}"),
                format!("-max_len={longest}"),
            ]);
            // Processes that read each other's finds would play every large board again. The target
            // notices a hang of the core itself, so this time-out is for all else.
            command.args([
                "-print_final_stats=1",
                "-report_slow_units=1000",
                "-reload=0",
                "-use_cmp=0",
                "-timeout=120",
            ]);
            // libFuzzer tries the empty input first.
            command.env(
                REPLAYS_VARIABLE,
                format!("{} {}", files + 1, (time / REPLAY_SHARE).as_millis()),
            );
            command.arg(corpus).args(&seeds).current_dir(scratch.path());
            command
        };
        let pool = Pool::start(scratch.path(), true, (0..self.jobs).map(command));
        Ok(pool
            .with_context(|| format!("could not start {}", self.program.display()))?
            .wait(self.name, false)?)
    }
}

/// Runs some sessions in turn, each for a time. A find counts only if its input fails again with
/// their change, and passes without it.
pub fn time_to_kill(sessions: &[Session], each: Duration) -> Result<Option<Duration>> {
    let mut elapsed = Duration::ZERO;
    for session in sessions {
        let run = session.run(each)?;
        elapsed += run.elapsed;
        if let Some(find) = run.find.filter(|find| find.fails_again) {
            let unchanged = Session { change: None, ..session.clone() };
            ensure!(
                !unchanged.fails(&find.bytes)?,
                "the core itself fails; run `cargo xtask fuzz`: {}",
                find.failure.what
            );
            return Ok(Some(elapsed));
        }
    }
    Ok(None)
}

/// Whether libFuzzer made any run after the one with which it ended the corpus.
fn has_fuzzed(log: &str) -> bool {
    let runs = |line: &str| line.strip_prefix('#')?.split_whitespace().next()?.parse::<u64>().ok();
    let replayed = log.lines().find(|line| line.contains("INITED")).and_then(runs);
    replayed.is_some() && log.lines().filter_map(runs).max() > replayed
}

#[test]
fn replaying_a_corpus_is_no_fuzzing() {
    assert!(!has_fuzzed("#512\tpulse  cov: 9\n"));
    assert!(!has_fuzzed("#512\tpulse  cov: 9\n#700\tINITED cov: 9\n#700\tDONE   cov: 9\n"));
    assert!(has_fuzzed("#700\tINITED cov: 9\n#701\tDONE   cov: 9\n"));
}
