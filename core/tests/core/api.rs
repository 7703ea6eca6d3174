//! What lockstep play does not reach.

use shark_core::blizzard::{self, Direction, Spell};
use shark_core::{Backend, Engine, school};

use crate::common::*;

#[test]
fn back_ends_go_by_their_names() {
    for (backend, name) in [(Backend::Portable, "portable"), (Backend::Avx2, "avx2")] {
        assert_eq!((backend.to_string(), name.parse()), (name.to_owned(), Ok(backend)));
    }
    let error = "sse".parse::<Backend>().unwrap_err();
    assert_eq!(error.to_string(), "expected the back end `portable` or `avx2`");
}

#[test]
fn a_new_engine_has_no_game() {
    fn check(mut engine: impl Engine) {
        assert_eq!((engine.step(), engine.score(), engine.board()), (false, 0, vec![]));
    }
    check(school::Engine::default());
    let mut engine = blizzard::Engine::default();
    engine.cast(Spell { direction: Direction::Up, distance: 1 });
    check(engine);
}

#[test]
fn solve_gives_the_reference_score() {
    let rng = &mut seeded(1);
    let marbles = blizzard_of(7, &chain_line(rng, 48, 9), random_spells(rng, 9, 2, 3));
    assert_eq!(blizzard::solve(&marbles), reference_blizzard(&marbles).solve());
    let blocks = uniform_school(rng, 5, 2);
    assert_eq!(school::solve(&blocks), reference_school(&blocks).solve());
}

#[test]
fn casting_plays_a_round_and_leaves_the_spells_of_the_input() {
    let spell = |direction, distance| Spell { direction, distance };
    let input = blizzard_of(3, &[2, 2, 1, 0, 2, 2, 3], vec![spell(Direction::Left, 1)]);
    for mut engine in engines::<blizzard::Engine>() {
        engine.load(&input);
        assert_eq!(engine.line(), [2, 2, 1, 2, 2, 3]);
        engine.cast(spell(Direction::Down, u32::MAX));
        assert_eq!((engine.line(), engine.score()), (vec![1, 3], 8));
        engine.cast(spell(Direction::Left, 0));
        assert_eq!(engine.line(), [1, 1, 1, 3]);
        assert!(engine.step());
        assert_eq!((engine.line(), engine.step()), (vec![2, 1, 1, 3], false));
    }
}

#[test]
fn the_spiral_is_the_reference_walk() {
    for size in [1, 3, 5, 11] {
        let mut walk = Vec::new();
        shark_reference::blizzard::walk_spiral(size, |(row, column)| {
            walk.push(row * size + column)
        });
        assert_eq!(blizzard::spiral(size), walk);
    }
}
