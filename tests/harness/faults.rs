//! The catalogue against real mistakes, and the shrinker against the catalogue.

use std::collections::HashSet;
use std::fs;

use shark_harness::{Case, Dice, Halt, Lang, Model, NoModel, Problem, shrink};

use crate::common::{files, root};

for_every_problem!(names_are_unique, the_shrinker_reaches_the_size_of_each_saved_case);

fn saved(game: Problem, name: &str) -> Case {
    let path = root().join("tests/regressions").join(game.name()).join(format!("{name}.in"));
    game.parse(&fs::read(path).unwrap()).unwrap().input
}

/// What real programs with each fault do on the case saved under its name.
fn assert_outcomes(game: Problem, observed: &[(&str, Result<u64, Halt>)]) {
    for &(name, outcome) in observed {
        assert_eq!(
            Model::named(game, name).unwrap().outcome(&saved(game, name)),
            outcome,
            "{name}"
        );
    }
}

#[test]
fn blizzard_models_do_what_real_programs_do() {
    assert_outcomes(
        Problem::Blizzard,
        &[
            ("stale-tail", Ok(12)),
            ("last-run-never-explodes", Ok(0)),
            ("one-run-at-a-time", Ok(32)),
            ("last-cell-ignored", Ok(0)),
            ("marble-after-explosion-skipped", Ok(26)),
            ("capacity-too-long", Ok(4)),
            ("capacity-too-short", Ok(4)),
            ("delete-while-scanning", Ok(24)),
            ("score-reset", Ok(0)),
            ("empty-line-crash", Err(Halt::Crash)),
            ("empty-line-hang", Err(Halt::Hang)),
            ("single-marble-crash", Err(Halt::Crash)),
            ("spiral-walk-overrun", Err(Halt::Crash)),
            ("spiral-walk-hang", Err(Halt::Hang)),
            ("too-slow", Err(Halt::Hang)),
            ("silent-out-of-bounds", Err(Halt::OutOfBounds)),
        ],
    );
}

#[test]
fn school_models_do_what_real_programs_do() {
    assert_outcomes(
        Problem::School,
        &[
            ("rainbow-stays-visited", Ok(8)),
            ("anchor-includes-rainbow", Ok(4)),
            ("anchor-is-last-cell", Ok(8)),
            ("no-tiebreak", Ok(4)),
            ("no-rainbow-tiebreak", Ok(4)),
            ("stale-rainbow-count", Ok(4)),
            ("tie-keeps-first", Ok(4)),
            ("column-before-row", Ok(4)),
            ("needs-two-normals", Ok(0)),
            ("rainbow-only-group", Ok(4)),
            ("single-block-scores", Ok(1)),
            ("gravity-one-step", Ok(8)),
            ("black-falls", Ok(4)),
            ("no-first-gravity", Ok(8)),
            ("no-second-gravity", Ok(8)),
            ("rotate-clockwise", Ok(4)),
            ("no-rotation", Ok(8)),
            ("no-exit-when-no-colour-left", Err(Halt::Hang)),
            ("rainbow-requeued", Err(Halt::Hang)),
            ("comparator-inconsistent", Err(Halt::Crash)),
            ("gravity-reads-past-edge", Err(Halt::OutOfBounds)),
            ("too-slow", Err(Halt::Hang)),
        ],
    );
}

fn names_are_unique(game: Problem) {
    // A name that two faults had would have two sentences.
    let all: Vec<_> = Model::singles(game).iter().flat_map(Model::faults).collect();
    let names: HashSet<&str> = all.iter().map(|fault| fault.name).collect();
    let faults: HashSet<_> =
        all.iter().map(|fault| (fault.name, fault.mistake.get(Lang::En))).collect();
    assert_eq!([faults.len(), game.faults().len()], [names.len(); 2]);
}

#[test]
fn faults_combine_across_phases_only() {
    let both = Model::named(Problem::Blizzard, "stale-tail,score-ignores-colour").unwrap();
    assert_eq!(both.outcome(&saved(Problem::Blizzard, "stale-tail")), Ok(4));
    let refusal = |names| Model::named(Problem::Blizzard, names).err();
    assert_eq!(
        refusal("stale-tail,board-not-cleared"),
        Some(NoModel::SamePhase("board-not-cleared".into()))
    );
    assert_eq!(refusal("stale"), Some(NoModel::Unknown("stale".into())));
}

/// From an ordinary find, and from one on the largest board where the fault shows there.
fn the_shrinker_reaches_the_size_of_each_saved_case(game: Problem) {
    let (right, known) = (Model::right(), game.sharp_set());
    let largest = game.judge_sizes().pop();
    let large: Vec<Case> = (0..game.families().len())
        .map(|family| game.generate(&mut Dice::seeded(1, family as u64), family, largest))
        .collect();
    let ordinary: Vec<Case> = (0..300).map(|index| game.seeded(1, index)).collect();
    let paths = files(&root().join("tests/regressions").join(game.name()));
    let names: HashSet<_> =
        paths.iter().map(|path| path.file_stem().unwrap().to_str().unwrap()).collect();

    for (name, model) in
        names.into_iter().filter_map(|name| Some((name, Model::named(game, name).ok()?)))
    {
        let failure = |input: &Case| {
            Some(model.outcome(input))
                .filter(|&outcome| outcome != right.outcome(input))
                .map(Result::err)
        };
        let find = |cases: &[Case]| cases.iter().find(|input| failure(input).is_some()).cloned();
        for start in [Some(find(&ordinary).expect(name)), find(&large)].into_iter().flatten() {
            let (kind, mut tried) = (failure(&start), HashSet::new());
            let small = shrink(start, known, |input| {
                assert_eq!(input.check_judge_limits(), Ok(()), "{name}");
                assert!(tried.insert(input.clone()), "{name} tried a case twice");
                (tried.len() <= 250).then(|| failure(input) == kind)
            });
            assert!(small.size() <= saved(game, name).size(), "{name} stops at\n{small}");
            assert_eq!(failure(&small), kind, "{name}");
        }
    }
}
