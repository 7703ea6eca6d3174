//! The generators: valid at every size, the same everywhere, and reaching every event.

use std::collections::HashSet;

use shark_core::Input;
use shark_harness::{Dice, Game, Limits, Tally, seeded};

for_both_games!(
    every_family_is_judge_valid_at_every_size,
    any_tape_gives_a_case_of_any_size,
    every_event_and_every_size_is_reached,
    the_solver_limits_go_past_the_judge,
    tiny_inputs_are_all_different,
);

fn every_family_is_judge_valid_at_every_size<G: Game>() {
    for (seed, family) in (0..).zip(G::FAMILIES) {
        for (index, size) in (0..).zip(G::judge_sizes()) {
            let input = (family.build)(&mut Dice::seeded(seed, index), size);
            assert_eq!(
                (input.size(), input.check_judge_limits()),
                (size, Ok(())),
                "{}",
                family.name
            );
        }
    }
}

/// Tapes of one byte push every choice to the same end of its range.
fn any_tape_gives_a_case_of_any_size<G: Game>() {
    for family in G::FAMILIES {
        for size in G::judge_sizes().take(4).chain([G::MAX_SIZE]) {
            for byte in [0, 1, 255] {
                let input = (family.build)(&mut Dice::steered(0, &[byte; 3000]), size);
                assert_eq!(input.size(), size, "{}", family.name);
            }
        }
    }
}

fn every_event_and_every_size_is_reached<G: Game>() {
    let inputs: Vec<G::Input> =
        (0..700).map(|index| seeded::<G>(1, index, Limits::Judge)).collect();
    assert!(inputs.iter().all(|input| input.check_judge_limits().is_ok()));
    assert!(G::judge_sizes().all(|size| inputs.iter().any(|input| input.size() == size)));
    let tally = Tally::sum::<G>(inputs.iter().map(Tally::of::<G>));
    for (event, &count) in G::EVENTS.iter().zip(&tally.events) {
        assert!((1..inputs.len()).contains(&count), "{} is reached {count} times", event.name);
    }
}

fn the_solver_limits_go_past_the_judge<G: Game>() {
    let too_large = |index| seeded::<G>(1, index, Limits::Solver).size() > *G::JUDGE_SIZES.end();
    assert!((0..1000).any(too_large));
}

fn tiny_inputs_are_all_different<G: Game>() {
    let indices = (0..3000).chain(G::tiny_count() - 3000..G::tiny_count());
    assert_eq!(indices.map(G::tiny).collect::<HashSet<_>>().len(), 6000);
}

#[test]
fn a_seed_means_the_same_on_every_platform() {
    let mut dice = Dice::seeded(1, 2);
    assert_eq!([(); 4].map(|()| dice.below(1000)), [707, 590, 113, 35]);
}
