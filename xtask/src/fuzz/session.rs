//! Runs one target in several libFuzzer processes.
//!
//! libFuzzer's own parallel modes can exit 0 after a hang or a crashing corpus file. Here each
//! process is a plain run that replays the corpus first, and any artifact is a find.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use shark_harness::targets::{PLANT_VARIABLE, TALLY_VARIABLE};
use tempfile::TempDir;

use crate::{root, show};

/// One target, with the folders of one run.
pub struct Fuzzer {
    pub name: &'static str,
    pub plant: Option<String>,
    binary: PathBuf,
    corpus: PathBuf,
    repeatable: bool,
    scratch: TempDir,
}

/// What a run did.
pub struct Summary {
    pub runs: u64,
    /// Edges of the instrumented code.
    pub coverage: u64,
    pub corpus: usize,
    pub elapsed: Duration,
    pub find: Option<Find>,
}

/// Bytes that stopped a target.
pub struct Find {
    /// libFuzzer's word: crash, timeout, oom or leak.
    pub kind: String,
    pub bytes: Vec<u8>,
    pub log: String,
}

/// A fuzzer process, which ends with its owner.
struct Worker(Child, PathBuf);

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Fuzzer {
    /// Planted and repeated runs leave the kept corpus alone.
    pub fn new(
        binaries: &Path,
        name: &'static str,
        plant: Option<&str>,
        repeatable: bool,
    ) -> Result<Fuzzer> {
        let home = root().join("target").join("fuzz");
        let scratch = TempDir::with_prefix_in("run-", &home)?;
        let keeps = plant.is_none() && !repeatable;
        let corpus = if keeps { &home } else { scratch.path() }.join("corpus").join(name);
        for folder in [&corpus, &scratch.path().join("artifacts"), &scratch.path().join("tallies")]
        {
            fs::create_dir_all(folder)?;
        }
        let binary = binaries.join(format!("{name}{EXE_SUFFIX}"));
        Ok(Fuzzer { name, plant: plant.map(str::to_owned), binary, corpus, repeatable, scratch })
    }

    /// The target, with libFuzzer's artifacts going to a folder of this run.
    fn command(&self, artifacts: &str, timeout: u32) -> Command {
        let mut command = Command::new(&self.binary);
        command
            .current_dir(self.scratch.path())
            .stdin(Stdio::null())
            .env_remove(PLANT_VARIABLE)
            .env("RUST_BACKTRACE", "0");
        command.envs(self.plant.iter().map(|names| (PLANT_VARIABLE, names)));
        command.args([format!("-artifact_prefix={artifacts}"), format!("-timeout={timeout}")]);
        command
    }

    /// Whether the target fails on these bytes, given `timeout` seconds.
    pub fn fails_on(&self, bytes: &[u8], timeout: u32) -> Result<bool> {
        fs::write(self.scratch.path().join("try"), bytes)?;
        Ok(!self.command("tried-", timeout).arg("try").output()?.status.success())
    }

    /// The tally line of each process.
    pub fn tallies(&self) -> Result<Vec<String>> {
        Ok(self.files("tallies")?.iter().map(fs::read_to_string).collect::<Result<_, _>>()?)
    }

    pub fn run(&self, seed: u64, jobs: usize, time: Duration) -> Result<Summary> {
        let started = Instant::now();
        let mut workers =
            (0..jobs).map(|job| self.spawn(seed, job, time)).collect::<Result<Vec<_>>>()?;
        let bar = show::progress(self.name, time.as_millis() as u64);
        if bar.is_hidden() {
            eprintln!("Fuzzing {}.", self.name);
        }
        loop {
            thread::sleep(Duration::from_millis(200));
            let statuses = workers
                .iter_mut()
                .map(|worker| worker.0.try_wait())
                .collect::<Result<Vec<_>, _>>()?;
            let read = |worker: &Worker| {
                fs::read(&worker.1).map(|log| String::from_utf8_lossy(&log).into_owned())
            };
            let logs = workers.iter().map(read).collect::<Result<Vec<_>, _>>()?;
            let runs = logs
                .iter()
                .filter_map(|log| last_number(log, "executed_units:").or(last_number(log, "\n#")))
                .sum();
            let coverage =
                logs.iter().filter_map(|log| last_number(log, " cov:")).max().unwrap_or(0);
            bar.set_position(started.elapsed().as_millis() as u64);
            bar.set_message(format!("{runs} runs, coverage {coverage}"));

            let failed =
                statuses.iter().position(|status| status.is_some_and(|status| !status.success()));
            if failed.is_some() || statuses.iter().all(Option::is_some) {
                drop(workers);
                bar.finish_and_clear();
                let find = self.find(failed, &logs)?;
                let corpus = fs::read_dir(&self.corpus)?.count();
                return Ok(Summary { runs, coverage, corpus, elapsed: started.elapsed(), find });
            }
        }
    }

    fn spawn(&self, seed: u64, job: usize, time: Duration) -> Result<Worker> {
        let log = self.scratch.path().join(format!("{job}.log"));
        let mut command = self.command(&format!("artifacts/{job}-"), 30);
        // libFuzzer takes 0 to mean "any seed" and "no time limit".
        let seed = seed.wrapping_add(job as u64) % u64::from(u32::MAX) + 1;
        let seconds = time.as_secs().max(1);
        command.args([format!("-seed={seed}"), format!("-max_total_time={seconds}")]);
        command.args(["-max_len=4096", "-print_final_stats=1", "-report_slow_units=1000"]);
        command.args(if self.repeatable {
            &["-reload=0", "-use_cmp=0"][..]
        } else {
            &["-entropic_scale_per_exec_time=1"]
        });
        command.arg(&self.corpus);
        // A planted fault must be found by fuzzing, not by replaying the case saved for it.
        if self.plant.is_none() {
            let seeds = [root().join("fuzz/seeds"), root().join("tests/regressions")]
                .map(|folder| folder.join(self.name));
            command.args(seeds.iter().filter(|folder| folder.is_dir()));
        }
        command.env(TALLY_VARIABLE, "tallies").stdout(Stdio::null()).stderr(File::create(&log)?);
        Ok(Worker(
            command
                .spawn()
                .with_context(|| format!("could not start {}", self.binary.display()))?,
            log,
        ))
    }

    fn find(&self, failed: Option<usize>, logs: &[String]) -> Result<Option<Find>> {
        for artifact in self.files("artifacts")? {
            let name = artifact.file_name().unwrap_or_default().to_string_lossy();
            let mut parts = name.split('-');
            let job: usize = parts.next().unwrap_or_default().parse()?;
            // Another process may have been stopped while it wrote its own.
            if failed.is_none_or(|failed| failed == job) {
                let kind = parts.next().unwrap_or_default().to_owned();
                return Ok(Some(Find {
                    kind,
                    bytes: fs::read(&artifact)?,
                    log: logs[job].clone(),
                }));
            }
        }
        if let Some(job) = failed {
            let log = last_lines(&logs[job], 20);
            bail!(
                "{log}\n\n{} stopped without an artifact. If its stack overflowed, `--sanitizer address` finds the input",
                self.name
            );
        }
        Ok(None)
    }

    fn files(&self, folder: &str) -> Result<Vec<PathBuf>> {
        let entries = fs::read_dir(self.scratch.path().join(folder))?;
        Ok(entries.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?)
    }
}

/// The number after the last `label` in a log.
fn last_number(log: &str, label: &str) -> Option<u64> {
    log.rsplit_once(label)?.1.split_whitespace().next()?.parse().ok()
}

/// The end of a log.
fn last_lines(log: &str, count: usize) -> String {
    let lines: Vec<&str> = log.lines().collect();
    lines[lines.len().saturating_sub(count)..].join("\n")
}
