//! The stored sharp sets keep their promises.

use std::collections::HashSet;

use shark_harness::sharpen::variations::{SMALL_SIZE, eventful, times_shown};
use shark_harness::{Case, Model, Problem, Tally, Variation, sharp};

for_every_problem!(
    is_up_to_date,
    is_small_valid_and_sorted,
    reaches_every_event_and_size,
    catches_every_fault_twice_and_tells_them_apart,
    tells_every_variation_on_a_small_board,
);

fn is_up_to_date(game: Problem) {
    assert!(sharp::is_up_to_date(game), "run `cargo xtask sharp`");
}

fn is_small_valid_and_sorted(game: Problem) {
    let cases = game.sharp_set();
    assert!(cases.len() <= 128);
    assert_eq!(cases.iter().collect::<HashSet<_>>().len(), cases.len());
    assert!(cases.iter().all(|case| case.check_judge_limits().is_ok()));
    assert!(cases.is_sorted_by_key(Case::weight));
}

fn reaches_every_event_and_size(game: Problem) {
    let cases = game.sharp_set();
    let tallies: Vec<Tally> = cases.iter().map(Tally::of_case).collect();
    // The first event is N = 1, which `bomb` does not have.
    for event in usize::from(game == Problem::Bomb)..tallies[0].events.len() {
        assert!(tallies.iter().any(|tally| tally.events[event] > 0), "event {event} is missed");
    }
    assert!(
        game.judge_sizes().into_iter().all(|size| cases.iter().any(|case| case.size() == size))
    );
}

/// What it leaves must play by the rules, on cases that had no part in deriving it.
fn tells_every_variation_on_a_small_board(game: Problem) {
    let (all, others) = (game.variations(), eventful(game, 9, SMALL_SIZE + 2, 400));
    let mut left: Vec<&Variation> = all.iter().collect();
    for size in [SMALL_SIZE, SMALL_SIZE + 2] {
        let mut shown = times_shown(&left, game.sharp_set(), size, 1).into_iter();
        left.retain(|_| shown.next() == Some(0));
        for (variation, times) in left.iter().zip(times_shown(&left, &others, size, 1)) {
            assert_eq!(times, 0, "{variation:?} shows at N = {size} or less");
        }
    }
    assert!(50 * left.len() < all.len(), "{} of {} change nothing", left.len(), all.len());
}

fn catches_every_fault_twice_and_tells_them_apart(game: Problem) {
    let (models, right) = (Model::singles(game), Model::right());
    let mut catches = vec![0; models.len()];
    let pairs = (0..models.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut alike: Vec<_> =
        pairs.filter(|&(a, b)| models[a].names() != models[b].names()).collect();
    for case in game.sharp_set() {
        // Large cases are slow, so only the models with something left to prove play them.
        let open =
            |index| catches[index] < 2 || alike.iter().any(|&(a, b)| a == index || b == index);
        let outcomes: Vec<_> = (0..models.len())
            .map(|index| open(index).then(|| models[index].outcome(case)))
            .collect();
        let expected = right.outcome(case);
        for (count, outcome) in catches.iter_mut().zip(&outcomes) {
            *count += usize::from(outcome.is_some_and(|outcome| outcome != expected));
        }
        alike.retain(|&(a, b)| outcomes[a] == outcomes[b]);
    }
    let missed: Vec<_> = models
        .iter()
        .zip(catches)
        .filter(|&(_, count)| count < 2)
        .map(|(model, _)| model.names())
        .collect();
    // No chain in the maze is long enough for the form that stops at 500 waves.
    let out_of_reach = if game == Problem::Maze { vec![["wave-limit"]] } else { Vec::new() };
    assert_eq!(missed, out_of_reach, "caught fewer than twice");
    let alike: Vec<_> =
        alike.iter().map(|&(a, b)| (models[a].names(), models[b].names())).collect();
    assert!(alike.is_empty(), "never told apart: {alike:?}");
}
