//! Both sets of limits: what an input may hold, and what the judge gives.

use shark_core::blizzard::{self, Direction, Spell};
use shark_core::{Input, school};

use crate::common::*;

fn spells(distances: &[u32]) -> Vec<Spell> {
    distances.iter().map(|&distance| Spell { direction: Direction::Up, distance }).collect()
}

fn verdict<T>(result: Result<T, impl ToString>) -> String {
    result.map_or_else(|error| error.to_string(), |_| "ok".to_owned())
}

#[test]
fn school_inputs_hold_only_valid_games() {
    let new =
        |size, colours, cells: &[i8]| verdict(school::Input::new(size, colours, cells.into()));
    assert_eq!(new(64, 5, &[5; 4096]), "ok");
    assert_eq!(new(0, 1, &[]), "expected the size N (1 to 64), found 0");
    assert_eq!(new(65, 1, &[]), "expected the size N (1 to 64), found 65");
    assert_eq!(new(1, 6, &[1]), "expected the number of colours M (1 to 5), found 6");
    assert_eq!(new(3, 1, &[1; 8]), "expected 9 cells, found 8");
    assert_eq!(new(2, 2, &[1, 2, 3, 0]), "expected the cell at row 2, column 1 (-1 to 2), found 3");
    assert_eq!(
        new(2, 2, &[-1, -2, 1, 0]),
        "expected the cell at row 1, column 2 (-1 to 2), found -2"
    );
    assert_eq!(school::Input::new(1, 4, vec![0]).unwrap().colours(), 4);
}

#[test]
fn blizzard_inputs_hold_only_valid_games() {
    let new = |size, cells: &[i8], distances: &[u32]| {
        verdict(blizzard::Input::new(size, cells.into(), spells(distances)))
    };
    assert_eq!(new(3, &[0; 9], &[u32::MAX; 1000]), "ok");
    for size in [1, 4, 501] {
        assert_eq!(
            new(size, &[], &[1]),
            format!("expected the odd size N (3 to 499), found {size}")
        );
    }
    assert_eq!(new(3, &[0; 9], &[]), "expected the number of spells M (1 to 1000), found 0");
    assert_eq!(new(3, &[1; 9], &[1]), "expected the shark's cell in the centre (0), found 1");
    assert_eq!(new(3, &[4; 9], &[1]), "expected the cell at row 1, column 1 (0 to 3), found 4");
    assert_eq!(
        new(3, &[0; 9], &[1, 0]),
        "expected the distance of spell 2 (1 to 4294967295), found 0"
    );
}

#[test]
fn the_judge_gives_school_boards_up_to_twenty() {
    let judge = |size| verdict(uniform_school(&mut seeded(1), size, 5).check_judge_limits());
    assert_eq!([judge(19), judge(20)], ["ok", "ok"]);
    assert_eq!(judge(21), "N is 21, but the judge gives at most 20");
}

#[test]
fn the_judge_gives_blizzard_games_within_its_limits() {
    let judge = |size, line: &[i8], distances: &[u32]| {
        verdict(blizzard_of(size, line, spells(distances)).check_judge_limits())
    };
    assert_eq!(judge(49, &judge_line(&mut seeded(1), 2400), &[24; 100]), "ok");
    for length in 0..=8 {
        assert_eq!(judge(3, &[1, 1, 1, 3, 3, 2, 2, 2][..length], &[1]), "ok");
    }
    assert_eq!(judge(51, &[], &[1]), "N is 51, but the judge gives at most 49");
    assert_eq!(judge(3, &[], &[1; 101]), "M is 101, but the judge gives at most 100 spells");
    assert_eq!(judge(7, &[], &[3, 4]), "spell 2 has distance 4, but the edge is 3 from the shark");
    assert_eq!(
        judge(3, &[1, 2, 3, 0, 0, 1], &[1]),
        "the marbles have a gap at row 3, column 3, but the judge gives none"
    );
    assert_eq!(
        judge(3, &[1, 2, 3, 3, 3, 3, 3], &[1]),
        "four equal marbles start at row 3, column 2, but the judge gives no such run"
    );
}
