//! `cargo xtask fuzz`: builds the cargo-fuzz targets, runs them, and sums up.

mod build;
mod session;
mod triage;

use std::num::NonZero;
use std::time::Duration;

use anyhow::{Result, bail};
use shark_harness::campaign::all_cores;
use shark_harness::{Blizzard, Game, School, Tally, fresh_seed};
use xshell::Shell;

use self::session::{Fuzzer, Summary};
use crate::{finds, show};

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

impl Target {
    fn name(self) -> &'static str {
        match self {
            Target::Blizzard => Blizzard::NAME,
            Target::School => School::NAME,
            Target::Parser => "parser",
        }
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Sanitizer {
    None,
    Address,
}

pub fn run(args: Args, sh: &Shell) -> Result<bool> {
    let plant = args.plant.as_deref();
    let [blizzard, school] = finds::games_for(plant)?;
    let targets: Vec<Target> =
        [(Target::Blizzard, blizzard), (Target::School, school), (Target::Parser, plant.is_none())]
            .into_iter()
            .filter(|&(target, possible)| {
                possible && args.target.is_none_or(|chosen| chosen == target)
            })
            .map(|(target, _)| target)
            .collect();
    if targets.is_empty() {
        bail!("that target does not have that fault; leave the target out, or see docs/faults.md");
    }

    let binaries = build::build(sh, args.sanitizer)?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let jobs = args.jobs.map_or_else(all_cores, NonZero::get);
    let time = Duration::from_secs(args.time.get().into()) / targets.len() as u32;
    println!("seed {seed}, {jobs} jobs, {:.0} s a target", time.as_secs_f64());

    let (mut rows, mut clean) = (Vec::new(), true);
    for target in targets {
        let fuzzer = Fuzzer::new(&binaries, target.name(), plant, args.seed.is_some())?;
        let summary = fuzzer.run(seed, jobs, time)?;
        match target {
            Target::Blizzard => conclude::<Blizzard>(&fuzzer, &summary)?,
            Target::School => conclude::<School>(&fuzzer, &summary)?,
            Target::Parser => {
                summary.find.iter().try_for_each(|find| triage::bytes(&fuzzer, find))?
            }
        }
        clean &= summary.find.is_none();
        let Summary { runs, coverage, corpus, elapsed, find } = summary;
        let rate = format!("{:.0}", runs as f64 / elapsed.as_secs_f64());
        let result = if find.is_some() { "FOUND" } else { "clean" };
        rows.push([
            target.name().to_owned(),
            runs.to_string(),
            rate,
            coverage.to_string(),
            corpus.to_string(),
            result.to_owned(),
        ]);
    }
    show::table(["target", "runs", "runs/s", "coverage", "corpus", "result"], rows);
    Ok(clean)
}

/// Reports a game's find or, if there is none, its events.
fn conclude<G: Game>(fuzzer: &Fuzzer, summary: &Summary) -> Result<()> {
    if let Some(find) = &summary.find {
        return triage::game::<G>(fuzzer, find);
    }
    show::tally::<G>(&Tally::sum::<G>(
        fuzzer.tallies()?.iter().filter_map(|line| Tally::from_line::<G>(line)),
    ));
    Ok(())
}
