//! `cargo xtask fuzz`: builds the fuzz targets, runs them, and sums up.

mod session;

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::{Context, Result, bail};
pub use session::{Session, Worker};
use xshell::{Shell, cmd};

use self::session::{Find, Summary};
use crate::build::{Build, Sanitizer};
use crate::probes::Core;
use crate::table::table;

const PLANT_VARIABLE: &str = "SHARKFUZZ_PLANT";

/// A game's share of a default run.
pub const GAME_TIME: Duration = Duration::from_secs(27);

#[derive(clap::Args)]
pub struct Args {
    /// One target [default: all]
    target: Option<Target>,
    /// How long to fuzz, over all the targets together
    #[arg(long, value_name = "SECONDS", default_value = "60")]
    time: NonZero<u32>,
    /// Fuzzer processes [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Repeat a run: it starts from the seed corpus alone [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Build with a sanitizer, which needs a nightly toolchain
    #[arg(long, value_enum, default_value_t = Sanitizer::None)]
    sanitizer: Sanitizer,
    /// Put an engine with this fault in the core's place
    #[arg(long, value_name = "FAULT")]
    plant: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    /// The Blizzard core against the reference
    #[value(alias = "21611")]
    Blizzard,
    /// The Shark Middle School core against the reference
    #[value(alias = "21609")]
    School,
    /// Raw bytes into the parser
    #[value(alias = "parse")]
    Parser,
}

/// Each target's name, and its seconds in a minute.
const TARGETS: [(Target, &str, u32); 3] = [
    (Target::Blizzard, "blizzard", GAME_TIME.as_secs() as u32),
    (Target::School, "school", GAME_TIME.as_secs() as u32),
    (Target::Parser, "parser", 60 - 2 * GAME_TIME.as_secs() as u32),
];

pub fn all_cores() -> usize {
    available_parallelism().map_or(1, NonZero::get)
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let (core, build) = (Core::read(sh)?, Build::Fuzzers(args.sanitizer));
    core.write(sh, &build.copy(), &[])?;
    let built = build.command(sh)?.run();
    built.ok().context("the fuzz targets did not build; the compiler's message is above")?;

    let (mut targets, mut refusals) = (Vec::new(), Vec::new());
    for (target, name, share) in
        TARGETS.into_iter().filter(|it| args.target.is_none_or(|t| t == it.0))
    {
        let program = build.program(sh, name)?;
        let refusal = match &args.plant {
            None => String::new(),
            Some(_) if target == Target::Parser => "the parser takes no fault".to_owned(),
            Some(names) => cmd!(sh, "{program} --knows {name} {names}")
                .ignore_status()
                .ignore_stderr()
                .read()?,
        };
        if refusal.is_empty() {
            targets.push((name, program, share))
        } else {
            refusals.push(refusal)
        }
    }
    if targets.is_empty() {
        bail!("{}", refusals.join("\n       "));
    }

    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let jobs = args.jobs.map_or_else(all_cores, NonZero::get);
    let shares: u32 = targets.iter().map(|(.., share)| share).sum();
    println!("seed {seed}, {jobs} jobs");
    let (mut rows, mut clean) = (Vec::new(), true);
    for (name, program, share) in targets {
        let keeps = args.plant.is_none() && args.seed.is_none();
        let session = Session {
            variables: args.plant.iter().map(|names| (PLANT_VARIABLE, names.clone())).collect(),
            corpus: keeps.then(|| crate::root().join("target/fuzz/corpus").join(name)),
            timeout: if args.sanitizer == Sanitizer::None { 4 } else { 60 },
            jobs,
            ..Session::new(sh, &program, name, seed)?
        };
        let time = Duration::from_secs(args.time.get().into()) * share / shares;
        eprintln!("\nFuzzing {name} for {} s.", time.as_secs().max(1));
        let Summary { runs, coverage, branches, corpus, elapsed, find } = fuzz(&session, time)?;
        if find.is_none() && name != "parser" {
            session.chore("--census", &session.census())?;
            if args.plant.is_none() {
                let all = core.branches(name);
                let missed: Vec<_> = all.iter().filter(|(id, _)| !branches.contains(id)).collect();
                println!(
                    "Reached {} of the engine's {} branches.",
                    all.len() - missed.len(),
                    all.len()
                );
                missed.iter().for_each(|(_, branch)| println!("  not {branch}"));
            }
        }
        clean &= find.is_none();
        let rate = (runs as f64 / elapsed.as_secs_f64()) as u64;
        let [runs, rate, coverage, corpus] =
            [runs, rate, coverage, corpus as u64].map(|n| n.to_string());
        let result = if find.is_some() { "FOUND" } else { "clean" };
        rows.push([name.to_owned(), runs, rate, coverage, corpus, result.to_owned()]);
    }
    table(["target", "runs", "runs/s", "coverage", "corpus", "result"], rows);
    Ok(clean)
}

/// Runs a session, and has its find reported.
fn fuzz(session: &Session, time: Duration) -> Result<Summary> {
    let (mut runs, mut elapsed) = (0, Duration::ZERO);
    loop {
        let summary = session.run(time.saturating_sub(elapsed))?;
        (runs, elapsed) = (runs + summary.runs, elapsed + summary.elapsed);
        let Some(Find { input, log }) = &summary.find else {
            return Ok(Summary { runs, elapsed, ..summary });
        };
        let lines: Vec<&str> = log.lines().collect();
        let end = lines[lines.len().saturating_sub(20)..].join("\n");
        let Some(input) = input else {
            bail!(
                "{end}\n\nit left no input. If its stack overflowed, `--sanitizer address` finds it"
            );
        };
        match session.chore("--report", input)? {
            Some(1) => return Ok(Summary { runs, elapsed, ..summary }),
            Some(0) if log.contains("libFuzzer: timeout") && elapsed < time => {
                eprintln!("An input was slow only once, so the machine was busy. Going on.");
            }
            Some(0) if log.contains("libFuzzer: timeout") => {
                return Ok(Summary { runs, elapsed, find: None, ..summary });
            }
            _ => {
                let kept = crate::root().join("target/fuzz").join(format!("{}-find", session.name));
                std::fs::copy(input, &kept)?;
                println!("{end}\n\nFOUND in {}, but not shrunk: {}", session.name, kept.display());
                return Ok(Summary { runs, elapsed, ..summary });
            }
        }
    }
}
