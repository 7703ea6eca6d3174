//! The core against the reference, round by round, on seeded random cases.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use shark_core::Input;
use shark_harness::{Dice, Game, Limits, Lockstep, Model, seeded, targets};

for_both_games!(
    agree_on_generated_cases,
    agree_on_every_family_at_small_sizes,
    agree_on_a_sample_of_tiny_inputs,
    agree_on_random_fuzzer_bytes,
    the_phases_without_a_fault_are_the_reference,
);

fn assert_agree<G: Game>(planted: Option<Model>, inputs: impl Iterator<Item = G::Input>) {
    let mut lockstep = Lockstep::<G>::new(planted);
    for input in inputs {
        if let Some(difference) = lockstep.compare(&input) {
            let (input, difference) = lockstep.shrink(input, difference);
            panic!("{difference}\n{input}");
        }
    }
}

fn agree_on_generated_cases<G: Game>() {
    assert_agree::<G>(None, (0..500).map(|index| seeded::<G>(2, index, Limits::Solver)));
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
    let mut target = targets::Differential::<G>::from_environment();
    for length in 0..200 {
        let mut bytes = vec![0; length];
        rng.fill_bytes(&mut bytes);
        target.check(&bytes);
        // Bytes and their text must be one case, or a saved find would not replay.
        let input = targets::decode::<G>(&bytes);
        assert_eq!(targets::decode::<G>(input.to_string().as_bytes()), input);
        if input.size() < 10 {
            targets::check_parser(input.to_string().as_bytes());
        }
    }
}

fn the_phases_without_a_fault_are_the_reference<G: Game>() {
    assert_agree::<G>(
        Some(Model::right()),
        (0..200).map(|index| seeded::<G>(5, index, Limits::Solver)),
    );
}
