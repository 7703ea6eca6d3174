//! `cargo xtask diff`: the randomized differential campaign.

use std::num::NonZero;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::{Result, bail, ensure};
use shark_fuzz::{fails, finds};
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::oracle::{Census, Lockstep, Trial};
use shark_harness::{Blizzard, Game, School, fresh_seed};

use crate::shard::Shard;
use crate::show;

#[derive(clap::Args)]
pub struct Args {
    /// One game [default: both]
    #[arg(value_parser = [Blizzard::NAME, School::NAME])]
    game: Option<String>,
    /// The same seed gives the same cases, whatever the number of threads [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cases of each game, over all shards
    #[arg(long, value_name = "N", default_value = "500000")]
    cases: NonZero<u64>,
    /// Run this long instead, a like share of it on each game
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
    /// Stop at a find, and neither shrink nor save it
    #[arg(long)]
    no_shrink: bool,
}

/// A case that takes this long is tried in a process of its own, to see whether it hangs.
const SUSPICION: Duration = Duration::from_millis(500);

pub fn run(args: &Args) -> Result<bool> {
    let [blizzard, school] = [takes_part::<Blizzard>(args), takes_part::<School>(args)];
    if let (Err(blizzard), Err(school)) = (&blizzard, &school) {
        bail!("{}", format!("{blizzard}\n       {school}").trim());
    }
    finds::plant(args.plant.as_deref());
    let games = u32::from(blizzard.is_ok()) + u32::from(school.is_ok());
    let time = args.time.map(|seconds| Duration::from_secs(seconds.get().into()) / games);
    let seed = args.seed.unwrap_or_else(fresh_seed);
    println!("seed {seed}");
    Ok((blizzard.is_err() || campaign::<Blizzard>(args, seed, time)?)
        & (school.is_err() || campaign::<School>(args, seed, time)?))
}

fn takes_part<G: Game>(args: &Args) -> Result<(), String> {
    if args.game.as_ref().is_some_and(|game| game != G::NAME) {
        return Err(String::new());
    }
    args.plant.iter().try_for_each(|names| finds::model::<G>(names).map(drop))
}

fn campaign<G: Game>(args: &Args, seed: u64, time: Option<Duration>) -> Result<bool> {
    let lockstep = Lockstep::<G>::new(finds::planted::<G>());
    let cases = if time.is_some() { u64::MAX } else { args.cases.get() };
    let bar = show::progress(G::NAME, time.map_or(cases, |time| time.as_millis() as u64));
    let started = Instant::now();
    let indices =
        args.shard.share(cases).take_while(|_| time.is_none_or(|time| started.elapsed() < time));
    let conclude = |index: u64| {
        bar.finish_and_clear();
        println!("\n{}: case {index} of seed {seed} fails", G::NAME);
        let again = args.no_shrink || finds::report(&Trial::<G>::seeded(seed, index))?;
        ensure!(again, "the case did not fail again in a process of its own");
        Ok(false)
    };

    // The case that each thread is on. A thread cannot be stopped, so a hang ends the process.
    let places = Mutex::new(Vec::<Arc<AtomicU64>>::new());
    let watch = |ended: mpsc::Receiver<()>| {
        let (mut before, mut cleared) = (Vec::new(), Vec::new());
        while ended.recv_timeout(SUSPICION) == Err(RecvTimeoutError::Timeout) {
            let now: Vec<u64> = places.lock().unwrap().iter().map(|at| at.load(Relaxed)).collect();
            let furthest = now.iter().max().copied().unwrap_or(0);
            bar.set_position(time.map_or(furthest, |_| started.elapsed().as_millis() as u64));
            let stuck = now.iter().filter(|&at| before.contains(at) && !cleared.contains(at)).min();
            if let Some(&index) = stuck {
                let text = Trial::<G>::seeded(seed, index).to_string();
                if fails(G::NAME, text.as_bytes()).is_ok_and(|it| it.is_some_and(|it| it.hangs())) {
                    process::exit(
                        conclude(index).inspect_err(|e| eprintln!("{e}")).map_or(2, |_| 1),
                    );
                }
                cleared.push(index);
            }
            before = now;
        }
    };
    let (find, states) = thread::scope(|scope| {
        let (_alive, ended) = mpsc::channel();
        scope.spawn(|| watch(ended));
        let start = || {
            let place = Arc::new(AtomicU64::new(0));
            places.lock().unwrap().push(place.clone());
            (Census::default(), place)
        };
        let jobs = args.jobs.map_or_else(all_cores, NonZero::get);
        first_find(jobs, indices, start, |(census, place), index| {
            place.store(index, Relaxed);
            census.compare(&lockstep, &Trial::seeded(seed, index)).map(|_| index)
        })
    });
    if let Some(index) = find {
        return conclude(index);
    }

    bar.finish_and_clear();
    let mut sum = Census::<G>::default();
    for (census, _) in states {
        sum.add(&census.save());
    }
    let rate = sum.followed_trials() as f64 / started.elapsed().as_secs_f64();
    println!("\n{sum}\n\n{}: {} cases agree", G::NAME, sum.trials());
    println!("{}: the reference followed {rate:.0} cases a second to their end", G::NAME);
    Ok(true)
}
