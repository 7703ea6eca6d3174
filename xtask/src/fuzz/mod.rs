//! `cargo xtask fuzz`: builds the fuzz targets, runs them, and sums up.

mod session;

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::num::NonZero;
use std::path::Path;
use std::process::Command;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::{Error, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
pub use session::{Session, time_to_kill};
use shark_workers::{Aim, FINDS_FOLDER, Outcome, Row, conclude, takers};
use xshell::Shell;

use self::session::Find;
use crate::build::{Build, Sanitizer, check_for_libfuzzer};
use crate::probes::Core;

/// Each target's name, and its other names.
pub const TARGETS: [(&str, &[&str]); 5] = [
    ("blizzard", &["21611"]),
    ("school", &["21609"]),
    ("maze", &["maze-tower-defense"]),
    ("bomb", &["colored-bomb"]),
    ("parser", &[]),
];

/// Of a default run, over all the targets.
pub const SECONDS: NonZero<u32> = NonZero::new(60).unwrap();

#[derive(clap::Args)]
pub struct Args {
    /// One target [default: all]
    #[arg(value_parser = target_parser())]
    target: Option<&'static str>,
    /// How long to fuzz, over all the targets together
    #[arg(long, value_name = "SECONDS", default_value_t = SECONDS)]
    time: NonZero<u32>,
    /// Fuzzer processes [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Repeat a run: it starts from the seed corpus alone [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Build with a sanitizer, which is several times slower
    #[arg(long, value_enum, default_value_t = Sanitizer::None)]
    sanitizer: Sanitizer,
    /// Put an engine with this fault in the core's place
    #[arg(long, value_name = "FAULT")]
    plant: Option<String>,
    /// Spend the effort on games that reach this event; a wrong name lists them
    #[arg(long, value_name = "EVENT")]
    event: Option<String>,
    /// Fuzz a copy of the core with a mark on each branch, and list those that are not reached
    #[arg(long, conflicts_with = "plant")]
    branches: bool,
    /// Print the counts of events, calls and classes
    #[arg(long)]
    verbose: bool,
}

fn target_parser() -> impl TypedValueParser<Value = &'static str> {
    let values = TARGETS.map(|(name, others)| PossibleValue::new(name).aliases(others));
    PossibleValuesParser::new(values).try_map(|word| {
        let is_it = |(name, others): &(&str, &[&str])| *name == word || others.contains(&&*word);
        TARGETS.into_iter().find(is_it).map(|(name, _)| name).ok_or("there is no such target")
    })
}

pub fn all_cores() -> usize {
    available_parallelism().map_or(1, NonZero::get)
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    check_for_libfuzzer(sh, args.sanitizer)?;
    let (root, build) = (sh.current_dir(), Build::Fuzzers(args.sanitizer));
    let marked = args.branches.then(|| Core::read(sh)).transpose()?;
    let built = match &marked {
        Some(core) => core.build(sh, build, &mut Vec::new())?,
        None => build.run(sh)?,
    };

    let aim = Aim { plant: args.plant.clone(), event: args.event.clone() };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let jobs = args.jobs.map_or_else(all_cores, NonZero::get);
    let keeps_corpus = args.plant.is_none() && args.event.is_none() && args.seed.is_none();
    let mut sessions = Vec::new();
    for (name, _) in
        TARGETS.into_iter().filter(|(name, _)| args.target.is_none_or(|it| it == *name))
    {
        let corpus = keeps_corpus.then(|| root.join("target/fuzz/corpus").join(name));
        let session = Session {
            aim: aim.clone(),
            jobs,
            corpus,
            ..Session::new(&root, built.program(name)?, name, seed)
        };
        let refusal = session.refusal()?;
        sessions.push((session, refusal));
    }
    let sessions = takers(sessions.into_iter()).map_err(Error::msg)?;

    println!("seed {seed}, {jobs} jobs");
    let time = Duration::from_secs(args.time.get().into()) / sessions.len() as u32;
    let (mut rows, mut logs) = (Vec::new(), Vec::new());
    for session in &sessions {
        eprintln!("Fuzzing {} for {:.0} s.", session.name, time.as_secs_f64().max(2.0));
        let run = session.run(time)?;
        let outcome = match &run.find {
            Some(find) => report(sh, session, find, args.sanitizer).map(|()| Outcome::Found)?,
            None if run.has_fuzzed => Outcome::Agreed,
            None => Outcome::NotRun,
        };
        rows.push(Row { target: session.name, census: run.census, elapsed: run.elapsed, outcome });
        logs.extend(run.logs);
    }
    if let Some(core) = marked {
        core.print_branches(
            &sessions.iter().map(|session| session.name).collect::<Vec<_>>(),
            &logs,
        );
    }
    conclude(&rows, &aim, args.verbose).map_err(Error::msg)
}

/// Keeps a find as the fuzzer's bytes, and has `xtask/campaign` shrink, show and save it. That
/// removes the bytes when it is done, so no exit status is taken on trust.
fn report(sh: &Shell, session: &Session, find: &Find, sanitizer: Sanitizer) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    find.bytes.hash(&mut hasher);
    let name = session.name;
    let kept = Path::new(FINDS_FOLDER).join(name).join(format!("bytes-{:016x}", hasher.finish()));
    sh.write_file(&kept, &find.bytes)?;
    let with_sanitizer = if sanitizer == Sanitizer::Address { " --sanitizer address" } else { "" };
    let options = format!("--bytes{}{with_sanitizer}", session.aim.options());

    if find.fails_again {
        eprintln!("An input of {name} fails, and is kept as {}. Shrinking it.", kept.display());
        if let Ok(campaign) =
            Build::Campaign(sanitizer).run(sh).and_then(|it| it.program("campaign"))
        {
            let mut replay = Command::new(campaign);
            replay
                .args(["replay", name])
                .arg(&kept)
                .args(options.split(' '))
                .args(["--shrink", "--remove"]);
            replay.current_dir(&session.root).status()?;
        }
    }
    if sh.path_exists(&kept) {
        println!("\nFOUND in {name}, but not shrunk\n{}\n", find.failure.what);
        if !find.fails_again {
            println!(
                "It does not fail in a new process, so it needs state that earlier inputs have left."
            );
        }
        println!("cargo xtask replay {name} {} {options}", kept.display());
    }
    Ok(())
}
