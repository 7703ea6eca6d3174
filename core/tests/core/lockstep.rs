//! Every back end against the reference, round by round. Engines are reused, to expose stale state.

use shark_core::{Backend, Engine, Input, blizzard, school};
use shark_reference::Board;

use crate::common::*;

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
        let stepped = (engine.score(), engine.board());
        assert_eq!((engine.solve(input), engine.board()), stepped, "solving\n{input}");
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

fn compare_mixed_blizzard(seed: u64, sizes: impl IntoIterator<Item = usize>, spells: usize) {
    let (mut rng, mut engines) = (seeded(seed), engines());
    for size in sizes {
        compare_blizzard(&mut engines, &mixed_blizzard(&mut rng, size, spells));
    }
}

fn compare_mixed_school(seed: u64, sizes: impl IntoIterator<Item = usize>) {
    let (mut rng, mut engines) = (seeded(seed), engines());
    for size in sizes {
        compare_school(&mut engines, &mixed_school(&mut rng, size));
    }
}

#[test]
fn blizzard_in_brief() {
    compare_mixed_blizzard(1, [3, 5, 5, 7, 9, 13, 19].repeat(12), 4);
}

#[test]
fn blizzard_on_a_large_number_of_small_boards() {
    compare_mixed_blizzard(2, [3, 3, 5, 5, 7, 9, 11].repeat(400), 8);
}

#[test]
fn blizzard_on_large_boards() {
    compare_mixed_blizzard(3, (13..=65).step_by(2).cycle().take(80), 12);
    compare_mixed_blizzard(4, [129, blizzard::MAX_SIZE], 2);
}

#[test]
fn blizzard_with_a_large_line_ending_at_each_place_of_a_word_and_a_block() {
    let (mut rng, mut engines) = (seeded(5), engines());
    for length in 0..=288 {
        let line = judge_line(&mut rng, length);
        compare_blizzard(&mut engines, &blizzard_of(17, &line, random_spells(&mut rng, 3, 1, 8)));
    }
}

#[test]
fn blizzard_with_large_gaps_and_runs_of_each_length() {
    let (mut rng, mut engines) = (seeded(6), engines());
    for (length, marble) in (0..140).flat_map(|length| [(length, 0), (length, 2)]) {
        let before = judge_line(&mut rng, length * 7 % 64);
        let line = [before, vec![marble; length], judge_line(&mut rng, length % 3 * 9)].concat();
        compare_blizzard(&mut engines, &blizzard_of(15, &line, random_spells(&mut rng, 2, 1, 2)));
    }
}

/// The second wave must look back over the gap that the first line has.
#[test]
fn blizzard_with_a_chain_across_a_long_gap() {
    let line = [&[1, 1][..], &[0; 90], &[2, 2, 2, 2, 1, 1, 3]].concat();
    compare_blizzard(
        &mut engines(),
        &blizzard_of(
            11,
            &line,
            vec![blizzard::Spell { direction: blizzard::Direction::Up, distance: 1 }],
        ),
    );
}

#[test]
fn blizzard_with_large_growth_to_each_capacity() {
    let (mut rng, mut engines) = (seeded(7), engines());
    for size in (3..=49).step_by(2) {
        for runs in [&[1, 2][..], &[1, 1, 1, 3, 3, 3], &[2, 2, 3]] {
            let line = runs.repeat(size * size);
            let spells = random_spells(&mut rng, 2, 1, size);
            compare_blizzard(&mut engines, &blizzard_of(size, &line, spells));
        }
    }
}

/// `solve` keeps less of the line before near spells, and counts on it to grow. This one does not.
#[test]
fn blizzard_with_a_large_line_that_does_not_grow_back() {
    let line = [1, 2, 2, 3, 3, 3].repeat(400);
    let spell = |distance| blizzard::Spell { direction: blizzard::Direction::Left, distance };
    for distances in [&[1, 1][..], &[1, 1, 24], &[1, 1, 1, 22, 24]] {
        let spells = distances.iter().copied().map(spell).collect();
        compare_blizzard(&mut engines(), &blizzard_of(49, &line, spells));
    }
}

#[test]
fn school_in_brief() {
    compare_mixed_school(8, [1, 2, 3, 4, 5, 6, 7].repeat(5).into_iter().chain([12, 8, 8, 8]));
}

#[test]
fn school_on_a_large_number_of_small_boards() {
    compare_mixed_school(9, [1, 2, 3, 4, 4, 5, 6, 7, 8].repeat(150));
}

#[test]
fn school_on_every_judge_size_up_to_the_largest() {
    compare_mixed_school(10, (9..=20).cycle().take(36));
}

/// Where the word, or the number of vectors or of pieces of a turn, changes. The sizes go up and
/// down, to expose stale columns.
#[test]
fn school_on_both_sides_of_each_large_width() {
    let (mut rng, mut engines) = (seeded(11), engines());
    for size in [25, 24, 31, 32, 34, 33, 64, 49, 48, 17, 16] {
        // Five colours make small groups, and few make large ones.
        for colours in [5, if size > 34 { 1 } else { 2 }] {
            compare_school(&mut engines, &uniform_school(&mut rng, size, colours));
        }
    }
}

/// One colour but for a few blocks, which then fall the whole height.
#[test]
fn school_with_large_falls() {
    let mut engines = engines();
    for size in [8, 16, 20, 21, 31, 32, 33, 64] {
        let mut cells = vec![1; size * size];
        cells[..4].copy_from_slice(&[2, 3, 2, 3]);
        cells[size * size / 2 + size - 1] = school::BLACK;
        compare_school(&mut engines, &school::Input::new(size, 3, cells).unwrap());
    }
}
