//! The chores that a target's program does in place of fuzzing, so that xtask needs no second build
//! of the harness, and a find is shrunk by the very code that made it.
//!
//! | Arguments | Chore | Exit code 1 |
//! |---|---|---|
//! | `--replay TARGET` | Try standard input | It fails |
//! | `--report TARGET FILE` | Shrink, show and save a find | It fails |
//! | `--census GAME FOLDER` | Print the sum of the censuses in a folder | |
//! | `--knows GAME FAULTS` | Say why the game has no such faults | It has none |

use std::io::{self, Read};
use std::{env, fs, process};

use shark_harness::Game;
use shark_harness::oracle::{Census, Trial};

use crate::{finds, replay};

/// Does the chore that the arguments name for this game and exits, or returns if they name none.
pub fn serve<G: Game>() {
    serve_as(G::NAME, |chore, word| match chore {
        "--replay" => standard_input().map(|bytes| replay::game::<G>(&bytes)).map(|()| false),
        "--report" => finds::report(&Trial::<G>::from_bytes(&fs::read(word)?)),
        "--knows" => Ok(finds::model::<G>(word).inspect_err(|why| println!("{why}")).is_err()),
        _ => {
            let mut sum = Census::<G>::default();
            for file in fs::read_dir(word)? {
                sum.add(&fs::read_to_string(file?.path())?);
            }
            println!("\n{sum}");
            Ok(false)
        }
    });
}

/// The same for the parser.
pub fn serve_parser() {
    serve_as("parser", |chore, word| match chore {
        "--replay" => standard_input().map(|bytes| replay::parser(&bytes)).map(|()| false),
        "--report" => finds::report_bytes(fs::read(word)?),
        _ => Ok(false),
    });
}

fn serve_as(target: &str, work: impl FnOnce(&str, &str) -> io::Result<bool>) {
    let word = |index| env::args_os().nth(index).unwrap_or_default().to_string_lossy().into_owned();
    if ["--replay", "--report", "--census", "--knows"].contains(&&*word(1)) && word(2) == target {
        let result = work(&word(1), &word(3)).inspect_err(|error| eprintln!("error: {error}"));
        process::exit(result.map_or(2, i32::from));
    }
}

fn standard_input() -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map(|_| bytes)
}
