//! Runs one target in several libFuzzer processes.
//!
//! libFuzzer's own parallel modes can exit 0 after a hang or a crashing corpus file. Here each
//! process is a plain run that replays the corpus first, and any that fails has a find.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use xshell::{Shell, TempDir};

use crate::root;

/// One run of one target.
pub struct Session {
    pub name: &'static str,
    pub program: PathBuf,
    /// What the processes find in their environment: a planted fault, or a change to the core.
    pub variables: Vec<(&'static str, String)>,
    pub seed: u64,
    pub jobs: usize,
    /// The corpus to grow. Without one, the run starts from the seeds alone and can be repeated.
    pub corpus: Option<PathBuf>,
    /// Seconds for one input.
    pub timeout: u32,
    pub scratch: TempDir,
}

/// What a run did.
#[derive(Default)]
pub struct Summary {
    pub runs: u64,
    /// Edges of the core's machine code.
    pub coverage: u64,
    pub branches: HashSet<usize>,
    pub corpus: usize,
    pub elapsed: Duration,
    pub find: Option<Find>,
}

/// A process that has failed.
pub struct Find {
    pub input: Option<PathBuf>,
    pub log: String,
}

/// A process that ends with its owner.
pub struct Worker(pub Child);

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Session {
    /// A run that can be repeated, in one process.
    pub fn new(sh: &Shell, program: &Path, name: &'static str, seed: u64) -> Result<Session> {
        let (program, scratch) = (program.to_owned(), sh.create_temp_dir()?);
        let variables = Vec::new();
        Ok(Session { name, program, variables, seed, jobs: 1, corpus: None, timeout: 4, scratch })
    }

    /// The target, in the environment of this run.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(root()).stdin(Stdio::null()).env("RUST_BACKTRACE", "0");
        command.env_remove(super::PLANT_VARIABLE).envs(self.variables.iter().cloned());
        command
    }

    /// Has the target do one of its chores, and gives its exit code.
    pub fn chore(&self, chore: &str, path: &Path) -> Result<Option<i32>> {
        let mut command = self.command();
        let output =
            command.args([chore, self.name]).arg(path).stdout(Stdio::inherit()).output()?;
        // Without a sanitizer, libFuzzer opens with warnings about that.
        let log = String::from_utf8_lossy(&output.stderr);
        log.lines()
            .filter(|line| !line.starts_with("WARNING") && !line.starts_with("reached branch"))
            .for_each(|line| eprintln!("{line}"));
        Ok(output.status.code())
    }

    pub fn census(&self) -> PathBuf {
        self.scratch.path().join("census")
    }

    pub fn run(&self, time: Duration) -> Result<Summary> {
        let corpus = self.corpus.clone().unwrap_or_else(|| self.scratch.path().join("corpus"));
        fs::create_dir_all(&corpus)?;
        fs::create_dir_all(self.census())?;
        let started = Instant::now();
        let spawn = |job| self.spawn(job, &corpus, time);
        let mut workers = (0..self.jobs).map(spawn).collect::<Result<Vec<_>>>()?;
        let failed = loop {
            thread::sleep(Duration::from_millis(20));
            let ends =
                workers.iter_mut().map(|it| it.0.try_wait()).collect::<Result<Vec<_>, _>>()?;
            let failed = ends.iter().position(|end| end.is_some_and(|status| !status.success()));
            if failed.is_some() || ends.iter().all(Option::is_some) {
                break failed;
            }
        };
        drop(workers);

        let (elapsed, corpus) = (started.elapsed(), fs::read_dir(corpus)?.count());
        let mut summary = Summary { elapsed, corpus, ..Summary::default() };
        for job in 0..self.jobs {
            let log = String::from_utf8_lossy(&fs::read(self.file(job, "log"))?).into_owned();
            let last = |label| numbers_after(&log, label).last();
            summary.runs += last("executed_units:").or(last("\n#")).unwrap_or(0);
            summary.coverage = summary.coverage.max(last(" cov:").unwrap_or(0));
            summary.branches.extend(numbers_after(&log, "reached branch ").map(|id| id as usize));
            if failed == Some(job) {
                let input = Some(self.file(job, "find")).filter(|input| input.exists());
                summary.find = Some(Find { input, log });
            }
        }
        Ok(summary)
    }

    fn file(&self, job: usize, kind: &str) -> PathBuf {
        self.scratch.path().join(format!("{job}.{kind}"))
    }

    fn spawn(&self, job: usize, corpus: &Path, time: Duration) -> Result<Worker> {
        // A planted fault must be found by fuzzing, not by replaying the case saved for it.
        let is_planted = self.variables.iter().any(|(name, _)| *name == super::PLANT_VARIABLE);
        let mut seeds = vec![root().join("fuzz/seeds"), root().join("tests/regressions")];
        seeds.iter_mut().for_each(|folder| folder.push(self.name));
        seeds.retain(|folder| !is_planted && folder.is_dir());
        let mut longest = 4096;
        for folder in &seeds {
            for file in fs::read_dir(folder)? {
                longest = longest.max(file?.metadata()?.len());
            }
        }

        // libFuzzer takes 0 to mean "any seed" and "no time limit".
        let seed = self.seed.wrapping_mul(1000).wrapping_add(job as u64) % u64::from(u32::MAX) + 1;
        let mut command = self.command();
        command.args([
            format!("-seed={seed}"),
            format!("-max_total_time={}", time.as_secs().max(1)),
            format!("-max_len={longest}"),
            format!("-timeout={}", self.timeout),
            format!("-exact_artifact_path={}", self.file(job, "find").display()),
        ]);
        // Processes that read each other's finds would play every large board again.
        command.args([
            "-print_final_stats=1",
            "-report_slow_units=1000",
            "-reload=0",
            "-use_cmp=0",
        ]);
        command.arg(corpus).args(seeds).env("SHARKFUZZ_CENSUS", self.census());
        command.stdout(Stdio::null()).stderr(File::create(self.file(job, "log"))?);
        let child = command.spawn();
        Ok(Worker(child.with_context(|| format!("could not start {}", self.program.display()))?))
    }
}

fn numbers_after<'a>(log: &'a str, label: &'a str) -> impl Iterator<Item = u64> + 'a {
    log.split(label).skip(1).filter_map(|rest| rest.split_whitespace().next()?.parse().ok())
}
