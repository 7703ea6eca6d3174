//! Replays every saved find, and the fuzzer's seeds.

use std::fs;

use shark_harness::Problem;
use shark_harness::oracle::{Lockstep, Trial, parser};

use crate::common::{files, root};

for_every_problem!(saved_cases_agree_and_give_their_answers);

fn saved_cases_agree_and_give_their_answers(game: Problem) {
    let mut paths = files(&root().join("tests/regressions").join(game.name()));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(!paths.is_empty());
    for path in paths {
        let trial = Trial::parse(game, &fs::read(&path).unwrap()).unwrap();
        assert_eq!(Lockstep::core().compare(&trial), None, "{}", path.display());
        if let Ok(answer) = fs::read_to_string(path.with_extension("out")) {
            assert_eq!(
                trial.games().last().unwrap().answer().to_string(),
                answer.trim(),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn the_parser_survives_its_finds_and_every_prefix_of_its_seeds() {
    let paths =
        [files(&root().join("fuzz/seeds/parser")), files(&root().join("tests/regressions/parser"))]
            .concat();
    assert!(!paths.is_empty());
    for bytes in paths.iter().map(|path| fs::read(path).unwrap()) {
        // A long find would take minutes in every prefix.
        for length in (0..bytes.len().min(2000)).chain([bytes.len()]) {
            assert_eq!(parser::check(&bytes[..length]), Ok(()));
        }
    }
}
