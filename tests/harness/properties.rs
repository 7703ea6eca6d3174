//! Laws of the games that the core must obey. None of them asks the reference.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shark_core::blizzard::{self, spiral};
use shark_core::school::{self, BLACK, EMPTY};
use shark_core::{Engine as _, Input};
use shark_harness::{Blizzard, Dice, Game, Limits, School, case};

/// The generator families as a strategy: proptest shrinks the tape of choices.
fn inputs<G: Game>(limits: Limits) -> impl Strategy<Value = G::Input> {
    (any::<u64>(), prop::collection::vec(any::<u8>(), 0..40))
        .prop_map(move |(seed, tape)| case::<G>(&mut Dice::steered(seed, &tape), limits))
}

/// The board and the score before and after each round.
fn rounds<G: Game>(input: &G::Input) -> Vec<[(Vec<i8>, u64); 2]> {
    let mut engine = G::Engine::default();
    engine.load(input);
    let round = || {
        let before = (engine.board(), engine.score());
        engine.step().then(|| [before, (engine.board(), engine.score())])
    };
    std::iter::from_fn(round).collect()
}

fn line(board: &[i8]) -> Vec<i8> {
    spiral(board.len().isqrt()).into_iter().map(|cell| board[cell]).collect()
}

/// The blocks of a column between its black ones, each stretch from the top.
fn stretches(board: &[i8], column: usize) -> Vec<Vec<i8>> {
    let cells: Vec<i8> = board.iter().skip(column).step_by(board.len().isqrt()).copied().collect();
    cells.split(|&cell| cell == BLACK).map(<[i8]>::to_vec).collect()
}

fn count(board: &[i8], cell: i8) -> u64 {
    board.iter().filter(|&&other| other == cell).count() as u64
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_spiral_is_a_connected_bijection(rings in 1usize..60) {
        let size = 2 * rings + 1;
        let mut cells = spiral(size);
        prop_assert_eq!(&cells[..2], [size * size / 2 - 1, size * size / 2 - 1 + size]);
        prop_assert_eq!(cells.last(), Some(&0));
        let distance = |pair: &[usize]| (pair[0] / size).abs_diff(pair[1] / size) + (pair[0] % size).abs_diff(pair[1] % size);
        prop_assert!(cells.windows(2).all(|pair| distance(pair) == 1));
        cells.push(size * size / 2);
        cells.sort_unstable();
        prop_assert!(cells.into_iter().eq(0..size * size));
    }

    #[test]
    fn regrouping_leaves_pairs_with_no_gap_and_no_run_of_four(input in inputs::<Blizzard>(Limits::Solver)) {
        for [_, (board, _)] in rounds::<Blizzard>(&input) {
            let line = line(&board);
            let (marbles, rest) = line.split_at(line.len() - count(&line, 0) as usize);
            prop_assert!(rest.iter().all(|&cell| cell == 0) && marbles.len() % 2 == 0);
            prop_assert!(marbles.chunk_by(i8::eq).all(|run| run.len() < 4));
            prop_assert!(marbles.windows(4).step_by(2).all(|two_pairs| two_pairs[1] != two_pairs[3]));
        }
    }

    #[test]
    fn a_spell_scores_nothing_or_at_least_four_and_no_more_than_the_board(input in inputs::<Blizzard>(Limits::Solver)) {
        for [(board, before), (_, after)] in rounds::<Blizzard>(&input) {
            let worth: u64 = board.iter().map(|&marble| marble as u64).sum();
            prop_assert!(after == before || (4..=worth).contains(&(after - before)));
        }
    }

    #[test]
    fn a_game_can_be_resumed_from_its_board(input in inputs::<Blizzard>(Limits::Solver)) {
        let half = input.spells().len() / 2;
        let (board, score) = rounds::<Blizzard>(&input)[half][0].clone();
        let rest = blizzard::Input::new(input.size(), board, input.spells()[half..].to_vec()).unwrap();
        prop_assert_eq!(score + blizzard::solve(&rest), blizzard::solve(&input));
    }

    #[test]
    fn renaming_colours_keeps_the_school_score(
        input in inputs::<School>(Limits::Solver),
        names in Just(vec![1, 2, 3, 4, 5]).prop_shuffle(),
    ) {
        let cells = input.cells().iter().map(|&cell| if cell > 0 { names[cell as usize - 1] } else { cell });
        let renamed = school::Input::new(input.size(), 5, cells.collect()).unwrap();
        prop_assert_eq!(school::solve(&renamed), school::solve(&input));
    }

    #[test]
    fn a_black_frame_keeps_the_school_score(input in inputs::<School>(Limits::Judge), (top, left) in (0usize..4, 0usize..4)) {
        let size = input.size() + 3;
        let mut cells = vec![BLACK; size * size];
        for (row, old) in input.cells().chunks(input.size()).enumerate() {
            cells[(top + row) * size + left..][..old.len()].copy_from_slice(old);
        }
        prop_assert_eq!(school::solve(&school::Input::new(size, 5, cells).unwrap()), school::solve(&input));
    }

    #[test]
    fn a_move_takes_one_colour_scores_its_square_and_leaves_nothing_floating(input in inputs::<School>(Limits::Solver)) {
        let size = input.size();
        for [(old, before), (new, after)] in rounds::<School>(&input) {
            let removed = count(&new, EMPTY) - count(&old, EMPTY);
            prop_assert!(removed >= 2 && after - before == removed * removed);
            prop_assert_eq!((1..=5).filter(|&colour| count(&old, colour) != count(&new, colour)).count(), 1);
            let turned = |cell: usize| (size - 1 - cell % size) * size + cell / size;
            prop_assert!((0..size * size).all(|cell| (old[cell] == BLACK) == (new[turned(cell)] == BLACK)));
            let settled = |stretch: Vec<i8>| stretch.is_sorted_by_key(|&cell| cell != EMPTY);
            prop_assert!((0..size).flat_map(|column| stretches(&new, column)).all(settled));
        }
    }

    /// A top row of 1s takes the 1s of the second row with it. That row rests on black, so its
    /// blocks fall into the holes only once the turn has made it the second column.
    #[test]
    fn gravity_keeps_order_and_blocks(
        (size, row) in (4usize..40).prop_flat_map(|size| (Just(size), prop::collection::vec(prop::sample::select(vec![BLACK, 1, 1, 2, 3, 4]), size - 1))),
    ) {
        let mut cells = vec![BLACK; size * size];
        cells[..size].fill(1);
        let row = [row, vec![1]].concat();
        cells[size..2 * size].copy_from_slice(&row);
        let input = school::Input::new(size, 5, cells).unwrap();
        let (board, _) = &rounds::<School>(&input)[0][1];
        let without = |gone: i8| move |stretch: &[i8]| stretch.iter().copied().filter(|&cell| cell != gone).collect::<Vec<_>>();
        let turned: Vec<i8> = row.iter().rev().copied().collect();
        let expected: Vec<_> = turned.split(|&cell| cell == BLACK).map(without(1)).collect();
        let actual: Vec<_> = stretches(board, 1).iter().map(Vec::as_slice).map(without(EMPTY)).collect();
        prop_assert_eq!(actual, expected);
    }

    #[test]
    fn printing_and_parsing_change_nothing(one in inputs::<Blizzard>(Limits::Solver), other in inputs::<School>(Limits::Solver)) {
        prop_assert_eq!(blizzard::Input::parse(one.to_string().as_bytes()).unwrap().input, one);
        prop_assert_eq!(school::Input::parse(other.to_string().as_bytes()).unwrap().input, other);
    }
}
