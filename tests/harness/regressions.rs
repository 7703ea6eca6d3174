//! Replays every saved find, and the fuzzer's seeds.

use std::fs;

use shark_core::Engine;
use shark_harness::oracle::{Lockstep, Trial, check_parser};
use shark_harness::{Game, Problem};

use crate::common::{files, root};

for_both_games!(saved_cases_agree_and_give_their_answers);

fn saved_cases_agree_and_give_their_answers<G: Game>() {
    let mut paths = files(&root().join("tests/regressions").join(G::NAME));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
    assert!(!paths.is_empty());
    let lockstep = Lockstep::<G>::new(None);
    for path in paths {
        let trial = Trial::<G>::parse(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(lockstep.compare(&trial), None, "{}", path.display());
        if let Ok(answer) = fs::read_to_string(path.with_extension("out")) {
            assert_eq!(
                G::Engine::default().solve(trial.games.last().unwrap()).to_string(),
                answer.trim(),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn the_reference_alone_answers_for_the_variants() {
    for game in [Problem::Bomb, Problem::Maze] {
        let paths = files(&root().join("tests/regressions").join(game.name()));
        assert!(!paths.is_empty());
        for [input, answer] in paths.as_chunks().0 {
            let case = game.parse(&fs::read(input).unwrap()).unwrap().input;
            assert_eq!(format!("{}\n", case.answer()), fs::read_to_string(answer).unwrap());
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
        (0..=bytes.len()).for_each(|length| check_parser(&bytes[..length]));
    }
}
