//! `cargo xtask sharp`: derives the sharp sets.

use anyhow::Result;
use shark_harness::{Blizzard, Game, School, sharp, sharpen};
use xshell::Shell;

pub fn run(sh: &Shell) -> Result<bool> {
    write::<Blizzard>(sh)?;
    write::<School>(sh)?;
    Ok(true)
}

fn write<G: Game>(sh: &Shell) -> Result<()> {
    let (path, cases) =
        (format!("harness/src/games/{}/sharp.txt", G::NAME), sharpen::derive::<G>());
    sh.write_file(&path, sharp::to_file::<G>(&cases))?;
    println!("wrote {} cases to {path}", cases.len());
    Ok(())
}
