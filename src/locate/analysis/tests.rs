//! The analysis on saved recordings. Each is of a right program of tests/solutions, with the edit that its test names.

use std::fs;

use shark_harness::game::Phase;
use shark_harness::{Lang, Model, Problem};

use super::analyse;
use super::log::Log;
use crate::locate::recording::{End, Recording, Symptom};
use crate::locate::{Evidence, Location};

fn recording(name: &str) -> Recording {
    let path = format!("{}/tests/recordings/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn locations(name: &str) -> Vec<Location> {
    analyse(&recording(name), None).locations
}

fn names(location: &Location) -> Vec<&str> {
    location.model.iter().flat_map(Model::names).collect()
}

/// school/right.py, with the turn's `[::-1]` left out and `len(group) > 2`.
#[test]
fn each_wrong_step_has_its_own_name_lines_and_boards() {
    let all = locations("two-steps");
    let find = |phase| all.iter().find(|it| it.phase == Some(phase)).unwrap();
    let (choice, turn) = (find(Phase::Choose), find(Phase::Turn));
    assert_eq!(
        (all.len(), names(choice), names(turn)),
        (2, vec!["needs-three-blocks"], vec!["rotate-mirrors"])
    );
    assert!(
        all[0].other_game.is_none()
            && choice.code.marked.contains(&26)
            && turn.code.marked[0] == 47
    );
    let Evidence::Board { before, theirs, right, .. } = &turn.evidence else { panic!("no boards") };
    assert_eq!((before.line, theirs.line), (47, 48));
    assert_ne!(theirs.cells, *right);
}

#[test]
fn a_name_that_only_the_answers_fit_is_contradicted() {
    let contradicts = |names| {
        analyse(&recording("two-steps"), Model::named(Problem::School, names).ok().as_ref())
            .contradicts
    };
    assert!(contradicts("rotate-clockwise") && !contradicts("needs-three-blocks,rotate-mirrors"));
}

/// blizzard/right.py, with `line[0] * []` for the empty result, and `color * count + 1`.
#[test]
fn a_crash_hides_no_wrong_score() {
    let all = locations("crash-and-score");
    assert_eq!(all.iter().map(|it| it.code.marked[0]).collect::<Vec<_>>(), [36, 29]);
    assert!(matches!(all[0].evidence, Evidence::Crash { line: 36, .. }));
    assert!(matches!(all[1].evidence, Evidence::Points { are_boards_seen: true, .. }));
    assert_eq!(all[1].pattern.unwrap().clause.get(Lang::En), "it scored too much");
}

/// bomb/right.c, in which a block that falls further than one row gets the colour 1.
#[test]
fn code_that_two_steps_share_is_one_mistake() {
    let [only] = &locations("both-gravities")[..] else { panic!("not one") };
    assert_eq!(
        (only.code.pieces[0].function.as_deref(), names(only)),
        (Some("gravity"), Vec::new())
    );
    assert_eq!(
        only.pattern.map(|it| it.clause.get(Lang::En)),
        Some("the right cells are filled, some with a wrong number")
    );
}

#[test]
fn a_copy_that_fails_otherwise_shows_only_the_line_of_a_crash() {
    let marked = |end| {
        let symptom = Symptom { end: Some(end), undefined_at: None };
        let untrusted = Recording { counterexample: None, symptom, ..recording("two-steps") };
        analyse(&untrusted, None).locations.iter().map(|it| it.code.marked[0]).collect::<Vec<_>>()
    };
    assert_eq!((marked(End::Printed(Some(1))), marked(End::Crashed(Some(47)))), (vec![], vec![47]));
}

#[test]
fn a_log_may_break_off_anywhere() {
    let text = "0\t\ta [ 1 2 ]\n0 1\t0\ta\tb { c < 1 2 > }\n99\t\n!1\t0 1\n";
    let counts = (0..=text.len()).map(|end| Log::parse(&text[..end], 2).snapshots.len());
    assert!(counts.is_sorted());
    let log = Log::parse(text, 2);
    assert_eq!(
        (log.snapshots.len(), log.snapshots[1].values.len(), log.out_of_fuel.is_some()),
        (2, 2, true)
    );
}
