//! `cargo xtask diff`: the randomized differential campaign.

use std::num::NonZero;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Error, Result, bail, ensure};
use shark_fuzz::{Checker, Target, Worker};
use shark_harness::campaign::all_cores;
use shark_harness::fresh_seed;
use shark_workers::{Aim, Ended, Failure, Note, Outcome, Pool, Row, Shard, conclude, takers};
use xshell::Shell;

use crate::finds::{self, Setting};
use crate::tries::{fails, this_program};

/// Compare the core with the reference on seeded random cases
#[derive(clap::Args)]
pub struct Args {
    /// One game, or `parser` [default: all]
    #[arg(value_name = "GAME", value_parser = Target::named)]
    target: Option<Target>,
    /// The same seed gives the same cases, whatever the number of jobs [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cases of each game, over all shards
    #[arg(long, value_name = "N", default_value = "50000")]
    cases: NonZero<u64>,
    /// Run this long instead, a like share of it on each game
    #[arg(long, value_name = "SECONDS", conflicts_with = "cases")]
    time: Option<NonZero<u32>>,
    /// Play only the case of this number
    #[arg(long, value_name = "K", requires = "seed", conflicts_with_all = ["cases", "time", "shard"])]
    case: Option<u64>,
    /// Take every Nth case, from the Ith
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Processes [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Put an engine with this fault in the core's place
    #[arg(long, value_name = "FAULT")]
    plant: Option<String>,
    /// Spend the effort on games that reach this event; a wrong name lists them
    #[arg(long, value_name = "EVENT")]
    event: Option<String>,
    /// Stop at a find, and neither shrink nor save it
    #[arg(long)]
    no_shrink: bool,
    /// Print the counts of events, calls and classes
    #[arg(long)]
    verbose: bool,
}

/// One process's cases.
#[derive(clap::Args)]
pub struct Share {
    #[arg(value_parser = Target::named)]
    target: Target,
    seed: u64,
    first: u64,
    stride: u64,
    end: u64,
    milliseconds: u64,
}

pub fn work(&Share { target, seed, first, stride, end, milliseconds }: &Share) -> bool {
    let (mut worker, started) = (Worker::start(target), Instant::now());
    for index in (first..end).step_by(stride as usize) {
        let bytes = worker.checker.seeded(seed, index);
        let input = worker.read(Some(index), &bytes);
        worker.check(&input);
        if started.elapsed() > Duration::from_millis(milliseconds) {
            break;
        }
    }
    worker.save();
    true
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let aim = Aim { plant: args.plant.clone(), event: args.event.clone() };
    let named = Target::all().filter(|&target| args.target.is_none_or(|named| named == target));
    let targets =
        takers(named.map(|target| (target, target.resolve(&aim).err()))).map_err(Error::msg)?;
    let milliseconds =
        args.time.map_or(u64::MAX, |it| 1000 * u64::from(it.get()) / targets.len() as u64);
    let seed = args.seed.unwrap_or_else(fresh_seed);
    println!("seed {seed}");

    let mut rows = Vec::new();
    for target in targets {
        eprintln!("Comparing {}.", target.name());
        let (commands, folder) =
            (commands(args, &aim, target, seed, milliseconds)?, sh.create_temp_dir()?);
        let pool = Pool::start(folder.path(), true, commands.into_iter())?;
        let Ended { census, elapsed, refusal, failure, .. } = pool.wait(target.name(), true)?;
        if let Some(reason) = refusal {
            bail!(reason);
        }
        let outcome = if failure.is_some() { Outcome::Found } else { Outcome::Agreed };
        if let Some((failure, note)) = failure {
            report(args, &aim, target, seed, failure, note)?;
        }
        rows.push(Row { target: target.name(), census, elapsed, outcome });
    }
    conclude(&rows, &aim, args.verbose).map_err(Error::msg)
}

/// The jobs take turns in the shard's cases.
fn commands(
    args: &Args,
    aim: &Aim,
    target: Target,
    seed: u64,
    milliseconds: u64,
) -> Result<Vec<Command>> {
    let jobs = args.jobs.map_or_else(all_cores, NonZero::get);
    let (firsts, end): (Vec<u64>, u64) = match args.case {
        Some(case) => (vec![case], case.saturating_add(1)),
        None => {
            let end = if args.time.is_some() { u64::MAX } else { args.cases.get() };
            (args.shard.share(end).take(jobs).collect(), end)
        }
    };
    ensure!(!firsts.is_empty(), "that shard has no case");
    let stride = args.shard.count() * firsts.len() as u64;
    let command = |first| {
        let mut command = this_program();
        let numbers = [seed, first, stride, end, milliseconds].map(|number| number.to_string());
        aim.tell(command.args(["work", target.name()]).args(numbers));
        command
    };
    Ok(firsts.into_iter().map(command).collect())
}

fn report(
    args: &Args,
    aim: &Aim,
    target: Target,
    seed: u64,
    seen: Failure,
    note: Option<Note>,
) -> Result<()> {
    let name = target.name();
    let Some(Note { number, bytes }) = note else {
        bail!("{name} ended before its first case: {}", seen.what)
    };
    let place = number.map_or("a case of the sharp set".to_owned(), |index| {
        format!("case {index} of seed {seed}")
    });
    // Every run opens with the sharp set, so any case repeats a failure in that.
    let line = format!(
        "cargo xtask diff {name} --seed {seed} --case {}{}",
        number.unwrap_or(0),
        aim.options()
    );
    let fails_again = fails(target, aim, &bytes)?.is_some();
    ensure!(
        fails_again || !seen.may_be_chance(),
        "{place} of {name} was cut short once, and then passed: {}\n{line}",
        seen.what
    );
    println!("\n{name}: {place} fails");
    let checker = Checker::new(target, aim).map_err(Error::msg)?;
    match shark_harness::oracle::catch(|| checker.read(&bytes)) {
        Ok(input) if !args.no_shrink => {
            finds::report(
                &Setting { target, plant: aim.plant.clone(), is_sanitized: false },
                input,
                seen,
            )?;
        }
        // A case that cannot even be made has only its number.
        _ => println!("{}\n\nRepeat it with:\n{line}", seen.what),
    }
    Ok(())
}
