//! `cargo xtask mutants`: changes the core in small ways, and counts how many a judge notices.
//!
//! Many a mutant plays the same games as the core. So a judge is measured on those that another has
//! killed: a campaign on what the tests kill, and the tests on what they or `diff` kill.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use shark_workers::{Process, Shard, table};
use xshell::Shell;

use crate::build::{Build, Built, Sanitizer, check_for_libfuzzer};
use crate::fuzz::{Session, time_to_kill};
use crate::probes::{CHANGE_VARIABLE, Change, Core};

#[derive(clap::Args)]
pub struct Args {
    /// Who faces the mutants; join several with a comma
    #[arg(long, value_enum, value_delimiter = ',', default_value = "tests")]
    by: Vec<Judge>,
    /// Take a seeded sample of this many [default: all]
    #[arg(long, value_name = "N")]
    sample: Option<NonZero<usize>>,
    /// Of the sample, and of the campaigns
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
    /// How long a campaign has for each mutant, on one core
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    time: NonZero<u64>,
    /// Take every Nth mutant, from the Ith
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Mutants tested at once
    #[arg(long, value_name = "N", default_value = "1")]
    jobs: NonZero<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Judge {
    /// The core's own tests
    Tests,
    /// `cargo xtask fuzz`
    Fuzz,
    /// `cargo xtask diff`
    Diff,
}

const REQUIRED_PERCENT: usize = 98;

/// Mutants in one build. Each slows the core a little.
const BATCH: usize = 200;

/// How long a judge took to kill a mutant, if it did.
type Verdict = Option<Duration>;

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let core = Core::read(sh)?;
    let mut all: Vec<(u64, Change)> = (0..).zip(core.mutants()).collect();
    let made = all.len();
    all.sort_by_key(|(index, _)| scramble(scramble(args.seed) ^ index));
    all.truncate(args.sample.map_or(made, NonZero::get));
    let share: Vec<u64> = args.shard.share(all.len() as u64).collect();
    let mut waiting = (0..).zip(all).filter(|it| share.contains(&it.0)).map(|(_, (_, it))| it);

    let threads = ThreadPoolBuilder::new().num_threads(args.jobs.get()).build()?;
    let (mut results, mut compiled) = (vec![Vec::<Verdict>::new(); args.by.len()], 0);
    for _ in 0..share.len().div_ceil(BATCH) {
        let mut batch: Vec<Change> = waiting.by_ref().take(BATCH).collect();
        eprintln!("Building {} mutants.", batch.len());
        let judges = Judges::build(args, sh, &core, &mut batch)?;
        compiled += batch.len();
        let faced = batch.iter().enumerate().par_bridge().map(|(id, it)| judges.face(id, it));
        for verdicts in threads.install(|| faced.collect::<Result<Vec<_>>>())? {
            results.iter_mut().zip(verdicts).for_each(|(all, verdict)| all.extend(verdict));
        }
    }

    println!("\n{} of {made} mutants were taken, and {compiled} of those compile.", share.len());
    let (mut rows, mut enough) = (Vec::new(), true);
    for (judge, verdicts) in args.by.iter().zip(results) {
        let mut times: Vec<Duration> = verdicts.iter().flatten().copied().collect();
        times.sort_unstable();
        enough &= !times.is_empty() && 100 * times.len() >= REQUIRED_PERCENT * verdicts.len();
        let time = |percent: usize| times.get(times.len().saturating_sub(1) * percent / 100);
        let [median, most, slowest] = [50, 90, 100].map(|percent| {
            time(percent).map_or("-".into(), |it| format!("{:.2}", it.as_secs_f64()))
        });
        let share = format!("{:.1}%", 100.0 * times.len() as f64 / verdicts.len().max(1) as f64);
        let (name, killed) = (format!("{judge:?}").to_lowercase(), times.len().to_string());
        rows.push([name, verdicts.len().to_string(), killed, share, median, most, slowest]);
    }
    table(["by", "mutants", "killed", "share", "seconds: median", "90%", "slowest"], rows);
    println!("\n{REQUIRED_PERCENT}% are required, and docs/fuzzing.md must explain each survivor.");
    Ok(enough)
}

/// SplitMix64's last step. Unlike the standard hasher, it is the same in every release of Rust.
fn scramble(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// The programs, built with one batch of mutants.
struct Judges<'a> {
    args: &'a Args,
    root: PathBuf,
    /// The core's tests and the campaign.
    tests: Built,
    fuzzers: Option<Built>,
    /// After this the tests hang.
    patience: Duration,
}

impl<'a> Judges<'a> {
    fn build(args: &'a Args, sh: &Shell, core: &Core, batch: &mut Vec<Change>) -> Result<Self> {
        let (tests, mut fuzzers) = (core.build(sh, Build::Tests, batch)?, None);
        ensure!(!tests.tests_of_the_core().is_empty(), "cargo has built no tests of the core");
        if args.by.contains(&Judge::Fuzz) {
            check_for_libfuzzer(sh, Sanitizer::None)?;
            let count = batch.len();
            fuzzers = Some(core.build(sh, Build::Fuzzers(Sanitizer::None), batch)?);
            ensure!(
                batch.len() == count,
                "a mutant compiles for the tests, but not for the fuzzer"
            );
        }

        // A judge that kills the core itself would kill every mutant. `fuzz` sees to that at each kill.
        let (root, started) = (sh.current_dir(), Instant::now());
        let mut judges = Judges { args, root, tests, fuzzers, patience: Duration::MAX };
        ensure!(judges.kill(Judge::Tests, usize::MAX, &[])?.is_none(), "the core's tests fail");
        judges.patience = 3 * started.elapsed() + Duration::from_secs(2);
        Ok(judges)
    }

    /// The verdict of each judge that is measured, or `None` where the mutant does not count.
    fn face(&self, id: usize, mutant: &Change) -> Result<Vec<Option<Verdict>>> {
        let kill = |judge| self.kill(judge, id, mutant.file.targets());
        let tests = kill(Judge::Tests)?;
        let verdict = |&judge| {
            let verdict = match (judge, tests) {
                (Judge::Tests, Some(_)) => Some(tests),
                (Judge::Tests, None) => kill(Judge::Diff)?.map(|_| None),
                (_, Some(_)) => Some(kill(judge)?),
                (_, None) => None,
            };
            if verdict == Some(None) {
                println!("{judge:?} misses {mutant}");
            }
            Ok(verdict)
        };
        self.args.by.iter().map(verdict).collect()
    }

    /// A campaign shares its time among the targets.
    fn kill(&self, judge: Judge, id: usize, targets: &[&'static str]) -> Result<Verdict> {
        let time = Duration::from_secs(self.args.time.get());
        let each = time / targets.len().max(1) as u32;
        let taken = match judge {
            Judge::Tests => return self.kill_by_tests(id),
            Judge::Diff => self.kill_by_diff(id, targets, each)?,
            Judge::Fuzz => {
                let fuzzers = self.fuzzers.as_ref().expect("they are built for this judge");
                let session = |&name| {
                    Ok(Session {
                        change: Some(id),
                        ..Session::new(&self.root, fuzzers.program(name)?, name, self.args.seed)
                    })
                };
                time_to_kill(&targets.iter().map(session).collect::<Result<Vec<_>>>()?, each)?
            }
        };
        Ok(taken.filter(|&taken| taken <= time))
    }

    fn kill_by_tests(&self, id: usize) -> Result<Verdict> {
        let started = Instant::now();
        for program in self.tests.tests_of_the_core() {
            if tests_fail(&program, id, self.patience)? {
                return Ok(Some(started.elapsed()));
            }
        }
        Ok(None)
    }

    /// A find counts only if the line that repeats it fails again, and passes without the mutant.
    fn kill_by_diff(&self, id: usize, targets: &[&str], each: Duration) -> Result<Verdict> {
        let (campaign, started) = (self.tests.program("campaign")?, Instant::now());
        let run = |words: &str, id: usize| {
            let mut command = Command::new(&campaign);
            command.args(words.split(' ')).args(["--jobs=1", "--no-shrink"]);
            command.env(CHANGE_VARIABLE, id.to_string()).output()
        };
        for target in targets {
            let (seed, seconds) = (self.args.seed, each.as_secs().max(1));
            let output = run(&format!("diff {target} --seed={seed} --time={seconds}"), id)?;
            let (taken, said) = (started.elapsed(), String::from_utf8_lossy(&output.stdout));
            if let Some(again) = said.lines().find_map(|line| line.strip_prefix("cargo xtask "))
                && run(again, id)?.status.code() == Some(1)
            {
                ensure!(
                    run(again, usize::MAX)?.status.success(),
                    "the core itself fails `cargo xtask {again}`"
                );
                return Ok(Some(taken));
            }
        }
        Ok(None)
    }
}

/// Whether some tests fail with a mutant, or have no end. The first test that fails is enough.
fn tests_fail(program: &Path, id: usize, patience: Duration) -> Result<bool> {
    let (folder, started) = (Shell::new()?.create_temp_dir()?, Instant::now());
    let (log, mut command) = (folder.path().join("log"), Command::new(program));
    // A backtrace takes longer to print than a test takes to fail.
    command.arg("--test-threads=1").env(CHANGE_VARIABLE, id.to_string()).env("RUST_BACKTRACE", "0");
    let mut tests = Process(command.stdout(File::create(&log)?).stderr(Stdio::null()).spawn()?);
    loop {
        thread::sleep(Duration::from_millis(20));
        if let Some(status) = tests.0.try_wait()? {
            return Ok(!status.success());
        }
        if started.elapsed() > patience
            || String::from_utf8_lossy(&fs::read(&log)?).contains("FAILED")
        {
            return Ok(true);
        }
    }
}
