//! `cargo xtask exhaust`: the core against the reference on every tiny input.

use std::time::Instant;

use anyhow::Result;
use shark_fuzz::Target;
use shark_harness::Problem;
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::oracle::{Lockstep, Trial};
use shark_workers::{Failure, Shard};

use crate::finds::{self, Setting};
use crate::show;

/// Compare the core with the reference on every tiny input
#[derive(clap::Args)]
pub struct Args {
    /// One game [default: all]
    #[arg(value_parser = |name: &str| Problem::named(name).ok_or("there is no such game"))]
    game: Option<Problem>,
    /// Check the Ith of N equal parts
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
}

/// Inputs that one pair of engines plays.
const BATCH: u64 = 4096;

pub fn run(args: &Args) -> Result<bool> {
    let mut games =
        Problem::ALL.into_iter().filter(|&game| args.game.is_none_or(|named| named == game));
    games.try_fold(true, |clean, game| Ok(exhaust(game, args.shard)? && clean))
}

fn exhaust(game: Problem, shard: Shard) -> Result<bool> {
    let (total, started, lockstep) = (game.tiny_count(), Instant::now(), Lockstep::core());
    let bar = show::progress(game.name(), total);
    let batches = shard.share(total.div_ceil(BATCH));
    let (find, counts) = first_find(all_cores(), batches, usize::default, |checked, batch| {
        bar.set_position(batch * BATCH);
        let mut trial = Trial::of(
            (batch * BATCH..total.min((batch + 1) * BATCH)).map(|index| game.tiny(index)),
        );
        *checked += trial.calls.len();
        let difference = lockstep.compare(&trial)?;
        trial.calls.truncate(difference.call + 1);
        Some((trial, difference))
    });
    bar.finish_and_clear();
    if let Some((trial, difference)) = find {
        let setting = Setting { target: Target::Game(game), plant: None, is_sanitized: false };
        let seen =
            Failure { nature: difference.kind.nature().to_owned(), what: difference.to_string() };
        finds::report(&setting, finds::calls(trial), seen)?;
        return Ok(false);
    }
    let (name, checked) = (game.name(), counts.iter().sum::<usize>());
    println!(
        "{name}: {checked} of {total} inputs checked, and all agree ({:.0?})",
        started.elapsed()
    );
    Ok(true)
}
