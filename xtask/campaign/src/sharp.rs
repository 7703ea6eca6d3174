//! `cargo xtask sharp`: derives the sharp sets.

use std::thread;

use anyhow::Result;
use shark_harness::{Problem, sharp, sharpen};
use xshell::Shell;

pub fn run(sh: &Shell) -> Result<bool> {
    let threads = Problem::ALL.map(|game| (game, thread::spawn(move || sharpen::derive(game))));
    for (game, thread) in threads {
        let path = format!("harness/sharp/{}.txt", game.name());
        let cases = thread.join().expect("the derivation ends");
        sh.write_file(&path, sharp::to_file(game, &cases))?;
        println!("wrote {} cases to {path}", cases.len());
    }
    Ok(true)
}
