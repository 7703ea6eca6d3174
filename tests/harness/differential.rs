//! The core against the reference, round by round, on seeded random cases.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use shark_core::Input;
use shark_harness::game::Fuzzed;
use shark_harness::oracle::{Lockstep, Mutator, Trial, check_parser};
use shark_harness::{Dice, Game, Limits, Model, seeded};

for_both_games!(
    agree_on_every_family_at_small_sizes,
    agree_on_a_sample_of_tiny_inputs,
    agree_on_random_fuzzer_bytes,
    the_phases_without_a_fault_are_the_reference,
    a_corpus_of_the_largest_boards_still_gives_mostly_small_ones,
);

fn assert_agree<G: Game>(planted: Option<Model>, inputs: impl Iterator<Item = G::Input>) {
    let (lockstep, trial) = (Lockstep::<G>::new(planted), Trial::of(Vec::from_iter(inputs)));
    if let Some(difference) = lockstep.compare(&trial) {
        panic!("{difference}\n{}", trial.games[difference.earlier_games]);
    }
}

fn agree_on_every_family_at_small_sizes<G: Game>() {
    for (seed, family) in (0..).zip(G::FAMILIES) {
        let sizes = G::judge_sizes().take(5).cycle();
        assert_agree::<G>(
            None,
            (0..100)
                .zip(sizes)
                .map(|(index, size)| (family.build)(&mut Dice::seeded(seed, index), size)),
        );
    }
}

fn agree_on_a_sample_of_tiny_inputs<G: Game>() {
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    assert_agree::<G>(None, (0..5000).map(|_| G::tiny(rng.next_u64() % G::tiny_count())));
}

fn agree_on_random_fuzzer_bytes<G: Game>() {
    let mut rng = Pcg64Mcg::seed_from_u64(4);
    let lockstep = Lockstep::<G>::new(None);
    for length in 0..200 {
        let mut bytes = vec![0; length];
        rng.fill_bytes(&mut bytes);
        let trial = Trial::<G>::from_bytes(&bytes);
        assert_eq!(lockstep.compare(&trial), None, "{trial}");
        // Bytes and their text must be one case, or a saved find would not replay.
        assert_eq!(Trial::<G>::from_bytes(format!("{trial:?}").as_bytes()).games, trial.games);
        check_parser(trial.games[0].to_string().as_bytes());
    }
}

fn a_corpus_of_the_largest_boards_still_gives_mostly_small_ones<G: Game>() {
    let last_ticket = G::Input::CLASSES.iter().map(|class| class.weight as u32).sum::<u32>() - 1;
    let mut mutator = Mutator::default();
    let mut mutant = |luck| {
        let mut bytes = [0; 4096];
        bytes[..4].copy_from_slice(&last_ticket.to_be_bytes());
        let size = mutator.mutate::<G>((&mut bytes, 12), luck, |_, size| size);
        Trial::<G>::from_bytes(&bytes[..size]).games.iter().map(Input::size).max().unwrap()
    };
    let sizes: Vec<usize> = (0..1000).map(&mut mutant).collect();
    assert!(sizes[0] > *G::JUDGE_SIZES.end());
    assert!(sizes.iter().filter(|&&size| size <= 5).count() > 700);
}

fn the_phases_without_a_fault_are_the_reference<G: Game>() {
    assert_agree::<G>(
        Some(Model::right()),
        (0..200).map(|index| seeded::<G>(5, index, Limits::Solver)),
    );
}
