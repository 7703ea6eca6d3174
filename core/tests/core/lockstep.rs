//! Every back end against the reference, on inputs that sit on the engines' inner boundaries.

use shark_core::{blizzard, school};
use shark_harness::Case;
use shark_harness::game::Fuzzed;
use shark_harness::oracle::{Lockstep, Trial};

use crate::common::*;

/// Plays all the games on the same engines, to expose stale state, under each of their rules.
fn compare<I: Fuzzed>(games: impl IntoIterator<Item = I>) {
    let games: Vec<Case> = games.into_iter().map(Case::of::<I::Game>).collect();
    let original = games[0].problem();
    for problem in original.siblings().chain([original]) {
        let trial = Trial::of(games.iter().map(|game| game.under(problem)));
        if let Some(difference) = Lockstep::core().compare(&trial) {
            panic!("{difference}\n{}", games[difference.call].under(problem));
        }
    }
}

fn compare_mixed_blizzard(seed: u64, sizes: impl IntoIterator<Item = usize>, spells: usize) {
    let rng = &mut seeded(seed);
    compare(sizes.into_iter().map(|size| mixed_blizzard(rng, size, spells)));
}

fn compare_mixed_school(seed: u64, sizes: impl IntoIterator<Item = usize>) {
    let rng = &mut seeded(seed);
    compare(sizes.into_iter().map(|size| mixed_school(rng, size)));
}

#[test]
fn blizzard_on_many_small_boards() {
    compare_mixed_blizzard(2, [3, 3, 5, 5, 7, 9, 11].repeat(400), 8);
}

#[test]
fn blizzard_on_large_boards() {
    compare_mixed_blizzard(3, (13..=65).step_by(2).cycle().take(80), 12);
    compare_mixed_blizzard(4, [129, blizzard::MAX_SIZE], 2);
}

#[test]
fn blizzard_with_a_line_ending_at_each_place_of_a_word_and_a_block() {
    let (mut rng, mut games) = (seeded(5), Vec::new());
    for length in 0..=288 {
        let line = judge_line(&mut rng, length);
        games.push(blizzard_of(17, &line, random_spells(&mut rng, 3, 1, 8)));
    }
    compare(games);
}

#[test]
fn blizzard_with_gaps_and_runs_of_each_length() {
    let (mut rng, mut games) = (seeded(6), Vec::new());
    for (length, marble) in (0..140).flat_map(|length| [(length, 0), (length, 2)]) {
        let before = judge_line(&mut rng, length * 7 % 64);
        let line = [before, vec![marble; length], judge_line(&mut rng, length % 3 * 9)].concat();
        games.push(blizzard_of(15, &line, random_spells(&mut rng, 2, 1, 2)));
    }
    compare(games);
}

/// The second wave must look back over the gap that the first line has.
#[test]
fn blizzard_with_a_chain_across_a_long_gap() {
    let line = [&[1, 1][..], &[0; 90], &[2, 2, 2, 2, 1, 1, 3]].concat();
    let spell = blizzard::Spell { direction: blizzard::Direction::Up, distance: 1 };
    compare([blizzard_of(11, &line, vec![spell])]);
}

#[test]
fn blizzard_with_growth_to_each_capacity() {
    let (mut rng, mut games) = (seeded(7), Vec::new());
    for size in (3..=49).step_by(2) {
        for runs in [&[1, 2][..], &[1, 1, 1, 3, 3, 3], &[2, 2, 3]] {
            let line = runs.repeat(size * size);
            let spells = random_spells(&mut rng, 2, 1, size);
            games.push(blizzard_of(size, &line, spells));
        }
    }
    compare(games);
}

/// `solve` keeps less of the line before near spells, and counts on it to grow. This one does not.
#[test]
fn blizzard_with_a_line_that_does_not_grow_back() {
    let line = [1, 2, 2, 3, 3, 3].repeat(400);
    let spell = |distance| blizzard::Spell { direction: blizzard::Direction::Left, distance };
    for distances in [&[1, 1][..], &[1, 1, 24], &[1, 1, 1, 22, 24]] {
        let spells = distances.iter().copied().map(spell).collect();
        compare([blizzard_of(49, &line, spells)]);
    }
}

#[test]
fn school_on_many_small_boards() {
    compare_mixed_school(9, [1, 2, 3, 4, 4, 5, 6, 7, 8].repeat(150));
}

#[test]
fn school_on_every_judge_size_up_to_the_largest() {
    compare_mixed_school(10, (9..=20).cycle().take(36));
}

/// Where the word, or the number of vectors or of pieces of a turn, changes. The sizes go up and
/// down, to expose stale columns.
#[test]
fn school_on_both_sides_of_each_width() {
    let (mut rng, mut games) = (seeded(11), Vec::new());
    for size in [25, 24, 31, 32, 34, 33, 64, 49, 48, 17, 16] {
        // Five colours make small groups, and few make large ones.
        for colours in [5, if size > 34 { 1 } else { 2 }] {
            games.push(uniform_school(&mut rng, size, colours));
        }
    }
    compare(games);
}

/// One colour but for a few blocks, which then fall the whole height.
#[test]
fn school_with_large_falls() {
    let mut games = Vec::new();
    for size in [8, 16, 20, 21, 31, 32, 33, 64] {
        let mut cells = vec![1; size * size];
        cells[..4].copy_from_slice(&[2, 3, 2, 3]);
        cells[size * size / 2 + size - 1] = school::BLACK;
        games.push(school::Input::new(size, 3, cells).unwrap());
    }
    compare(games);
}
