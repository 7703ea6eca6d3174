//! `cargo xtask exhaust`: the core against the reference on every tiny input.

use std::time::Instant;

use anyhow::Result;
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::oracle::{Lockstep, Trial};
use shark_harness::{Blizzard, Game, School};

use crate::shard::Shard;
use crate::show;

#[derive(clap::Args)]
pub struct Args {
    /// Check the Ith of N equal parts
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
}

/// Inputs that a thread takes at once.
const BATCH: u64 = 4096;

pub fn run(args: &Args) -> Result<bool> {
    Ok(exhaust::<Blizzard>(args.shard)? & exhaust::<School>(args.shard)?)
}

fn exhaust<G: Game>(shard: Shard) -> Result<bool> {
    let (total, started) = (G::tiny_count(), Instant::now());
    let bar = show::progress(G::NAME, total);
    let lockstep = Lockstep::<G>::new(None);
    let batches = shard.share(total.div_ceil(BATCH));
    let (find, counts) = first_find(all_cores(), batches, u64::default, |checked, batch| {
        bar.set_position(batch * BATCH);
        let indices = batch * BATCH..total.min((batch + 1) * BATCH);
        let trials = indices.map(|index| Trial::of([G::tiny(index)]));
        trials.inspect(|_| *checked += 1).find(|trial| lockstep.compare(trial).is_some())
    });
    bar.finish_and_clear();
    if let Some(trial) = find {
        shark_fuzz::finds::report(&trial)?;
        return Ok(false);
    }
    let checked: u64 = counts.iter().sum();
    println!(
        "{}: {checked} of {total} inputs checked, and all agree ({:.0?})",
        G::NAME,
        started.elapsed()
    );
    Ok(true)
}
