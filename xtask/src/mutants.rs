//! `cargo xtask mutants`: changes the engines in small ways, and counts how many a judge notices.
//!
//! Many a mutant plays the same games as the core. So a judge is measured on those that another has
//! killed: a campaign on what the tests kill, and the tests on what they or `diff` kill.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::build::{Build, Sanitizer};
use crate::fuzz::{Session, Worker};
use crate::probes::{CHANGE_VARIABLE, Change, Core, GAMES};
use crate::shard::Shard;
use crate::table::table;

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

    let (mut results, mut compiled) = (vec![Vec::<Verdict>::new(); args.by.len()], 0);
    for _ in 0..share.len().div_ceil(BATCH) {
        let mut batch: Vec<Change> = waiting.by_ref().take(BATCH).collect();
        eprintln!("Building {} mutants.", batch.len());
        let judges = Judges::build(args, sh, &core, &mut batch)?;
        compiled += batch.len();
        let verdicts = in_parallel(args.jobs.get(), batch.len(), |id| judges.face(id, &batch[id]))?;
        for verdicts in verdicts.into_iter().flatten() {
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

/// `work` for each number below `count`, in lists by thread.
fn in_parallel<T: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<Vec<T>>> {
    thread::scope(|scope| {
        let (work, share) = (&work, |first| (first..count).step_by(jobs));
        let spawn = |first| scope.spawn(move || share(first).map(work).collect());
        let threads: Vec<_> = (0..jobs).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().expect("judging does not panic")).collect()
    })
}

/// The programs, built with one batch of mutants.
struct Judges<'a> {
    args: &'a Args,
    /// The core's test programs.
    tests: Vec<PathBuf>,
    /// After this the tests hang.
    patience: Duration,
}

impl<'a> Judges<'a> {
    fn build(args: &'a Args, sh: &Shell, core: &Core, batch: &mut Vec<Change>) -> Result<Self> {
        let said = core.build(sh, Build::Tests, batch)?;
        let programs = said.lines().filter(|line| line.trim().starts_with("Executable"));
        let own = programs.filter(|line| line.contains("core-"));
        let path =
            |line: &str| Some(crate::root().join(line.split_once('(')?.1.strip_suffix(')')?));
        let tests: Vec<PathBuf> = own.filter_map(path).collect();
        ensure!(!tests.is_empty(), "cargo named no test program:\n{said}");
        if args.by.contains(&Judge::Fuzz) {
            let count = batch.len();
            core.build(sh, Build::Fuzzers(Sanitizer::None), batch)?;
            ensure!(
                batch.len() == count,
                "a mutant compiles for the tests, but not for the fuzzer"
            );
        }

        // A judge that kills the core itself would kill every mutant.
        let (mut judges, started) =
            (Judges { args, tests, patience: Duration::MAX }, Instant::now());
        ensure!(
            judges.kill(Judge::Tests, usize::MAX, GAMES[0])?.is_none(),
            "the core's tests fail"
        );
        judges.patience = 3 * started.elapsed() + Duration::from_secs(2);
        for (&judge, game) in args.by.iter().flat_map(|judge| GAMES.map(|game| (judge, game))) {
            let is_clean = judge == Judge::Tests || judges.kill(judge, usize::MAX, game)?.is_none();
            ensure!(is_clean, "{judge:?} finds a bug in {game} without any mutant");
        }
        Ok(judges)
    }

    /// The verdict of each judge that is measured, or `None` where the mutant does not count.
    fn face(&self, id: usize, mutant: &Change) -> Result<Vec<Option<Verdict>>> {
        let game = mutant.file.engine().unwrap_or_default();
        let tests = self.kill(Judge::Tests, id, game)?;
        let verdict = |&judge| {
            let verdict = match (judge, tests) {
                (Judge::Tests, Some(_)) => Some(tests),
                (Judge::Tests, None) => self.kill(Judge::Diff, id, game)?.map(|_| None),
                (_, Some(_)) => Some(self.kill(judge, id, game)?),
                (_, None) => None,
            };
            if verdict == Some(None) {
                println!("{judge:?} misses {mutant}");
            }
            Ok(verdict)
        };
        self.args.by.iter().map(verdict).collect()
    }

    fn kill(&self, judge: Judge, id: usize, game: &'static str) -> Result<Verdict> {
        let (sh, started) = (Shell::new()?, Instant::now());
        let (time, seed) = (Duration::from_secs(self.args.time.get()), self.args.seed);
        let killed = match judge {
            Judge::Tests => {
                let mut fails = self.tests.iter().map(|program| {
                    let mut command = Command::new(program);
                    fails(&sh, command.arg("--test-threads=1"), id, self.patience)
                });
                fails.find(|fails| !matches!(fails, Ok(false))).unwrap_or(Ok(false))?
            }
            Judge::Diff => {
                let mut command = Command::new(Build::Tests.program(&sh, "campaign")?);
                let options =
                    format!("--seed={seed} --time={} --jobs=1 --no-shrink", time.as_secs());
                fails(&sh, command.args(["diff", game]).args(options.split(' ')), id, 2 * time)?
            }
            Judge::Fuzz => {
                let program = Build::Fuzzers(Sanitizer::None).program(&sh, game)?;
                let mut session = Session::new(&sh, &program, game, seed)?;
                session.variables.push((CHANGE_VARIABLE, id.to_string()));
                session.run(time)?.find.is_some()
            }
        };
        let elapsed = started.elapsed();
        Ok((killed && (judge == Judge::Tests || elapsed <= time)).then_some(elapsed))
    }
}

/// Whether a program fails with a mutant, or has no end. The first test that fails is enough.
fn fails(sh: &Shell, command: &mut Command, id: usize, patience: Duration) -> Result<bool> {
    let (folder, started) = (sh.create_temp_dir()?, Instant::now());
    let log = folder.path().join("log");
    // A backtrace takes longer to print than a test takes to fail.
    command.env(CHANGE_VARIABLE, id.to_string()).env("RUST_BACKTRACE", "0");
    let mut worker = Worker(command.stdout(File::create(&log)?).stderr(Stdio::null()).spawn()?);
    loop {
        thread::sleep(Duration::from_millis(20));
        if let Some(status) = worker.0.try_wait()? {
            return Ok(!status.success());
        }
        if started.elapsed() > patience
            || String::from_utf8_lossy(&fs::read(&log)?).contains("FAILED")
        {
            return Ok(true);
        }
    }
}
