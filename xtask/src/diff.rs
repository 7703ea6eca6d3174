//! `cargo xtask diff`: the randomized differential campaign.

use std::num::NonZero;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::Result;
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::{Blizzard, Game, Limits, Lockstep, School, Tally, fresh_seed, seeded};

use crate::{Shard, finds, show};

#[derive(clap::Args)]
pub struct Args {
    /// The same seed gives the same cases, whatever the number of threads [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cases of each game, over all shards
    #[arg(long, value_name = "N", default_value = "10000")]
    cases: NonZero<u64>,
    /// Run this long instead, half of it on each game
    #[arg(long, value_name = "SECONDS", conflicts_with = "cases")]
    time: Option<NonZero<u32>>,
    /// Take every Nth case, from the Ith
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// Threads [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Put an engine with this fault in the core's place
    #[arg(long, value_name = "FAULT")]
    plant: Option<String>,
}

/// No case takes the reference a tenth of this.
const HANG: Duration = Duration::from_secs(120);

pub fn run(args: &Args) -> Result<bool> {
    let [blizzard, school] = finds::games_for(args.plant.as_deref())?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    println!("seed {seed}");
    Ok((!blizzard || campaign::<Blizzard>(args, seed)?)
        & (!school || campaign::<School>(args, seed)?))
}

fn campaign<G: Game>(args: &Args, seed: u64) -> Result<bool> {
    let planted = finds::planted::<G>(args.plant.as_deref())?;
    let time = args.time.map(|seconds| Duration::from_secs(seconds.get().into()) / 2);
    let cases = if time.is_some() { u64::MAX } else { args.cases.get() };
    let bar = show::progress(G::NAME, time.map_or(cases, |time| time.as_millis() as u64));
    let started = Instant::now();
    let indices =
        args.shard.share(cases).take_while(|_| time.is_none_or(|time| started.elapsed() < time));

    let (find, states) = watched(G::NAME, |running| {
        let start = || (Lockstep::<G>::new(planted.clone()), Tally::new::<G>());
        first_find(
            args.jobs.map_or_else(all_cores, NonZero::get),
            indices,
            start,
            |(lockstep, tally), index| {
                bar.set_position(time.map_or(index, |_| started.elapsed().as_millis() as u64));
                running.lock().unwrap().push((index, Instant::now()));
                let input = seeded::<G>(seed, index, Limits::Solver);
                let difference = lockstep.compare(&input);
                running.lock().unwrap().retain(|&(other, _)| other != index);
                if difference.is_none() {
                    tally.add(&Tally::of::<G>(&input));
                }
                difference.map(|difference| (index, input, difference))
            },
        )
    });
    bar.finish_and_clear();

    if let Some((index, input, difference)) = find {
        println!("\n{}: case {index} of seed {seed} differs", G::NAME);
        finds::shrink_and_report::<G>(planted, input, difference)?;
        return Ok(false);
    }
    let tally = Tally::sum::<G>(states.into_iter().map(|(_, tally)| tally));
    show::tally::<G>(&tally);
    let rate = tally.games as f64 / started.elapsed().as_secs_f64();
    println!("\n{}: {} cases agree, {rate:.0} cases a second", G::NAME, tally.games);
    Ok(true)
}

/// Runs `work`, which lists the cases that it is on. A thread cannot be stopped, so if one hangs,
/// this ends the process.
fn watched<T>(game: &str, work: impl FnOnce(&Mutex<Vec<(u64, Instant)>>) -> T) -> T {
    let running = &Mutex::new(Vec::<(u64, Instant)>::new());
    let (alive, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(HANG / 10) == Err(RecvTimeoutError::Timeout) {
                if let Some((index, _)) =
                    running.lock().unwrap().iter().find(|(_, since)| since.elapsed() > HANG)
                {
                    println!(
                        "FOUND: {game} case {index} hangs. `cargo xtask fuzz {game}` shrinks hangs."
                    );
                    process::exit(1);
                }
            }
        });
        let _alive = alive;
        work(running)
    })
}
