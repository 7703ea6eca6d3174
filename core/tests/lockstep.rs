//! Every back end against the reference, round by round. Engines are reused, to expose stale state.

mod common;

use common::*;
use shark_core::{Backend, Engine, Input, blizzard, school};
use shark_reference::Board;

fn engines<E: Engine>() -> Vec<E> {
    Backend::available().into_iter().map(|backend| E::with_backend(backend).unwrap()).collect()
}

/// Plays `input` on each engine while `reference` gives the board and score after each round.
fn compare<E: Engine>(
    engines: &mut [E],
    input: &E::Input,
    mut reference: impl FnMut() -> Option<(Board, u64)>,
) {
    for engine in engines.iter_mut() {
        engine.load(input);
        assert_eq!((&engine.board()[..], engine.score()), (input.cells(), 0), "loading\n{input}");
    }
    while let Some((board, score)) = reference() {
        let board: Vec<i8> = board.concat().into_iter().map(|cell| cell as i8).collect();
        for (engine, backend) in engines.iter_mut().zip(Backend::available()) {
            assert!(engine.step(), "{backend} stops early on\n{input}");
            assert_eq!((&engine.board(), engine.score()), (&board, score), "{backend}\n{input}");
        }
    }
    for engine in engines {
        assert!(!engine.step(), "too many rounds on\n{input}");
        assert_eq!(engine.score(), engine.solve(input), "solving\n{input}");
    }
}

fn compare_blizzard(engines: &mut [blizzard::Engine], input: &blizzard::Input) {
    let mut game = reference_blizzard(input);
    compare(engines, input, || game.step().then(|| (game.board.clone(), game.score)));
}

fn compare_school(engines: &mut [school::Engine], input: &school::Input) {
    let mut game = reference_school(input);
    compare(engines, input, || game.step().then(|| (game.board.clone(), game.score)));
}

#[test]
fn blizzard_on_small_boards() {
    let (mut rng, mut engines) = (seeded(1), engines());
    for case in 0..4000 {
        compare_blizzard(&mut engines, &mixed_blizzard(&mut rng, 3 + case / 2 % 5 * 2, 8));
    }
}

#[test]
fn blizzard_on_every_judge_size_and_beyond() {
    let (mut rng, mut engines) = (seeded(2), engines());
    for size in (3..=65).step_by(2).chain([129, blizzard::MAX_SIZE]) {
        for _ in 0..(200 / size).max(1) {
            compare_blizzard(&mut engines, &mixed_blizzard(&mut rng, size, 3 + 400 / size));
        }
    }
}

#[test]
fn blizzard_with_the_line_ending_at_each_place_of_a_word_and_a_block() {
    let (mut rng, mut engines) = (seeded(3), engines());
    for length in 0..=624 {
        let line = judge_line(&mut rng, length);
        compare_blizzard(&mut engines, &blizzard_of(25, &line, random_spells(&mut rng, 3, 1, 12)));
    }
}

#[test]
fn school_on_small_boards() {
    let (mut rng, mut engines) = (seeded(4), engines());
    for case in 0..4000 {
        compare_school(&mut engines, &mixed_school(&mut rng, 1 + case % 8));
    }
}

#[test]
fn school_on_every_judge_size() {
    let (mut rng, mut engines) = (seeded(5), engines());
    for case in 0..120 {
        compare_school(&mut engines, &mixed_school(&mut rng, 9 + case % 12));
    }
}

#[test]
fn school_on_both_sides_of_each_word_boundary() {
    let (mut rng, mut engines) = (seeded(6), engines());
    for size in [23, 24, 25, 31, 32, 33, 40, 41, 48, 49, 63, 64] {
        compare_school(&mut engines, &uniform_school(&mut rng, size, 2));
    }
}
