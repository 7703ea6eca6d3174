//! The core against the reference, round by round, on seeded random cases.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use shark_harness::oracle::{Lockstep, Mutator, Trial, Trials, parser};
use shark_harness::{Case, Dice, Model, Problem};

for_every_problem!(
    agree_on_every_family_at_small_sizes,
    agree_on_a_sample_of_tiny_inputs,
    agree_on_random_fuzzer_bytes,
    the_phases_without_a_fault_are_the_reference,
    a_corpus_of_the_largest_boards_still_gives_mostly_small_ones,
    a_hunt_reaches_its_event_in_most_trials,
);

fn assert_agree(lockstep: &Lockstep, games: impl Iterator<Item = Case>) {
    let trial = Trial::of(games);
    if let Some(difference) = lockstep.compare(&trial) {
        panic!("{difference}\n{}", trial.games().nth(difference.call).unwrap());
    }
}

fn agree_on_every_family_at_small_sizes(game: Problem) {
    for family in 0..game.families().len() {
        let sizes = game.judge_sizes().into_iter().take(5).cycle();
        let case = |(index, size)| {
            game.generate(&mut Dice::seeded(family as u64, index), family, Some(size))
        };
        assert_agree(&Lockstep::core(), (0..50).zip(sizes).map(case));
    }
}

fn agree_on_a_sample_of_tiny_inputs(game: Problem) {
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    assert_agree(
        &Lockstep::core(),
        (0..5000).map(|_| game.tiny(rng.next_u64() % game.tiny_count())),
    );
}

fn agree_on_random_fuzzer_bytes(game: Problem) {
    let (mut rng, trials) = (Pcg64Mcg::seed_from_u64(4), Trials::of(game));
    for length in 0..200 {
        let mut bytes = vec![0; length];
        rng.fill_bytes(&mut bytes);
        let trial = trials.read(&bytes).trial;
        assert_eq!(Lockstep::core().compare(&trial), None, "{trial}");
        // Bytes and their text must be one case, or a saved find would not replay.
        assert_eq!(trials.read(format!("{trial:?}").as_bytes()).trial, trial);
    }
}

fn a_corpus_of_the_largest_boards_still_gives_mostly_small_ones(game: Problem) {
    let last_ticket = game.classes().iter().map(|class| class.weight as u32).sum::<u32>() - 1;
    let (mut mutator, trials) = (Mutator::new(game), Trials::of(game));
    let mut mutant = |luck| {
        let mut bytes = [0; 4096];
        bytes[..4].copy_from_slice(&last_ticket.to_be_bytes());
        let size = mutator.mutate((&mut bytes, 12), luck, |_, size| size);
        trials.read(&bytes[..size]).class.unwrap()
    };
    let classes: Vec<usize> = (0..1000).map(&mut mutant).collect();
    assert!(classes.iter().copied().take(game.classes().len()).eq(0..game.classes().len()));
    assert!(classes.iter().filter(|&&class| class == 0).count() > 600);
}

fn the_phases_without_a_fault_are_the_reference(game: Problem) {
    assert_agree(&Lockstep::planted(Model::right()), (0..100).map(|index| game.seeded(5, index)));
}

fn a_hunt_reaches_its_event_in_most_trials(game: Problem) {
    let name = if game.has_spells() { "emptied-by-chain" } else { "tie-by-column" };
    let event = game.event(name, shark_harness::Lang::En).unwrap();
    let trials = Trials::hunting(game, event);
    let drawn: Vec<_> = (100..200).map(|index| trials.read(&trials.seeded(1, index))).collect();
    let reaching: Vec<_> = drawn.iter().filter(|drawn| drawn.reaches_event).collect();
    assert!(reaching.len() > 90);
    assert!(reaching.iter().all(|drawn| drawn.trial.games().any(|game| game.reaches(event))));
}

#[test]
fn the_parser_reads_generated_texts_as_the_plain_reader_does() {
    let mut accepted = 0;
    for index in 0..1500 {
        let bytes = parser::seeded(1, index);
        let text = parser::text_of(&bytes);
        assert_eq!(parser::check(&text), Ok(()), "{}", text.escape_ascii());
        accepted += usize::from(Problem::ALL.iter().any(|game| game.parse(&text).is_ok()));
    }
    assert!((300..1200).contains(&accepted), "{accepted}");
}
