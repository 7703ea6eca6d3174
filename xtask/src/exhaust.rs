//! `cargo xtask exhaust`: the core against the reference on every tiny input.

use std::time::Instant;

use anyhow::Result;
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::{Blizzard, Game, Lockstep, School};

use crate::{Shard, finds, show};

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
    let start = || (Lockstep::<G>::new(None), 0u64);
    let (find, states) = first_find(
        all_cores(),
        shard.share(total.div_ceil(BATCH)),
        start,
        |(lockstep, checked), batch| {
            bar.set_position(batch * BATCH);
            (batch * BATCH..total.min((batch + 1) * BATCH)).map(G::tiny).find_map(|input| {
                *checked += 1;
                lockstep.compare(&input).map(|difference| (input, difference))
            })
        },
    );
    bar.finish_and_clear();
    if let Some((input, difference)) = find {
        finds::shrink_and_report::<G>(None, input, difference)?;
        return Ok(false);
    }
    let checked: u64 = states.iter().map(|(_, checked)| checked).sum();
    println!(
        "{}: {checked} of {total} inputs checked, and all agree ({:.0?})",
        G::NAME,
        started.elapsed()
    );
    Ok(true)
}
