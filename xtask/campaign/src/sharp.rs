//! `cargo xtask sharp`: derives the sharp sets.

use anyhow::Result;
use rayon::prelude::*;
use shark_harness::{Problem, sharp, sharpen};
use xshell::Shell;

/// Derive the sharp sets anew
#[derive(clap::Args)]
pub struct Args {
    /// One game [default: all]
    #[arg(value_parser = |name: &str| Problem::named(name).ok_or("there is no such game"))]
    game: Option<Problem>,
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let games = args.game.map_or(Problem::ALL.to_vec(), |game| vec![game]);
    let sets: Vec<_> = games.par_iter().map(|&game| sharpen::derive(game)).collect();
    for (game, cases) in games.into_iter().zip(sets) {
        let path = format!("harness/sharp/{}.txt", game.name());
        sh.write_file(&path, sharp::to_file(game, &cases))?;
        println!("wrote {} cases to {path}", cases.len());
    }
    Ok(true)
}
