//! What the test files share.

/// Makes a test for each game out of functions that are generic over the game.
macro_rules! for_both_games {
    ($($test:ident),* $(,)?) => {
        $(mod $test {
            #[test]
            fn blizzard() {
                super::$test::<shark_harness::Blizzard>();
            }

            #[test]
            fn school() {
                super::$test::<shark_harness::School>();
            }
        })*
    };
}

/// Makes a test for each game out of functions that take a `Problem`.
macro_rules! for_every_problem {
    ($($test:ident),* $(,)?) => {
        $(mod $test {
            for_every_problem!(@each $test: blizzard, school, maze, bomb);
        })*
    };
    (@each $test:ident: $($game:ident),*) => {
        $(#[test]
        fn $game() {
            super::$test(shark_harness::Problem::named(stringify!($game)).unwrap());
        })*
    };
}

use std::path::{Path, PathBuf};

use shark_core::Input;
use shark_harness::Game;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn parse<G: Game>(text: &str) -> G::Input {
    G::Input::parse(text.as_bytes()).unwrap().input
}

/// The files below a folder, if it exists.
pub fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> =
        paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    files.sort();
    files
}
