//! The comparison itself: it must see each kind of difference, in the round where it arises.

use shark_core::school::{Engine, Input};
use shark_core::{Backend, Input as _};
use shark_harness::campaign::first_find;
use shark_harness::oracle::{Kind, Lockstep, Moment, Trial};
use shark_harness::{Blizzard, Case, Model, Problem, School};
use sharkfuzz::{Games, compare_engine};

use crate::common::parse;

/// The core, with a flaw that its letter names.
#[derive(Clone, Default)]
struct Flawed<const FLAW: char> {
    core: Engine,
    round: usize,
    solved: bool,
    sizes: [usize; 2],
}

const CELL: char = 'c';
const SCORE: char = 's';
const STOPS: char = 'e';
const PANIC: char = 'p';
const SOLVED_BOARD: char = 'b';
const AFTER_A_LARGER_GAME: char = 'l';
const PAST_THE_JUDGE: char = 'j';

impl<const FLAW: char> shark_core::Engine for Flawed<FLAW> {
    type Input = Input;

    fn with_backend(_: Backend) -> Option<Self> {
        None
    }

    fn load(&mut self, input: &Input) {
        self.core.load(input);
        (self.round, self.solved, self.sizes) = (0, false, [self.sizes[1], input.size()]);
    }

    fn step(&mut self) -> bool {
        self.round += 1;
        let moved = self.core.step();
        assert!(!(moved && (FLAW, self.round) == (PANIC, 2)), "second round");
        moved && (FLAW, self.round) != (STOPS, 2)
    }

    fn score(&self) -> u64 {
        let is_wrong = match FLAW {
            SCORE => self.round == 2,
            AFTER_A_LARGER_GAME => self.sizes[0] > self.sizes[1] + 1,
            PAST_THE_JUDGE => self.sizes[1] > 20 && self.round > 9,
            _ => false,
        };
        self.core.score() + u64::from(is_wrong)
    }

    fn board(&self) -> Vec<i8> {
        let mut cells = self.core.board();
        if (FLAW, self.round) == (CELL, 2) || FLAW == SOLVED_BOARD && self.solved {
            cells[1] = 9;
        }
        cells
    }

    fn solve(&mut self, input: &Input) -> u64 {
        self.load(input);
        self.solved = true;
        self.core.solve(input);
        self.score()
    }
}

const THREE_MOVES: &str = "3 3\n1 1 1\n2 2 2\n3 3 3\n";

#[test]
fn each_kind_of_difference_is_seen_at_its_moment() {
    fn first<const FLAW: char>() -> (Moment, Kind) {
        let trial = Trial::of([parse::<School>(THREE_MOVES)]);
        let found = Lockstep::<School>::of::<Flawed<FLAW>>("flawed").compare(&trial).unwrap();
        assert_eq!(found.side, "flawed");
        (found.moment, found.kind)
    }
    let (second, cell) =
        (Moment::Round(2), Kind::Cell { row: 1, column: 2, expected: -2, actual: 9 });
    assert_eq!(first::<CELL>(), (second, cell.clone()));
    assert_eq!(first::<SCORE>(), (second, Kind::Score { expected: 18, actual: 19 }));
    assert_eq!(first::<STOPS>(), (second, Kind::Length { side_goes_on: false }));
    assert_eq!(first::<SOLVED_BOARD>(), (Moment::Solved, cell));
}

#[test]
fn a_panic_is_a_find_and_shrinks_to_a_panic() {
    let find =
        compare_engine::<Flawed<PANIC>>(Games::from_bytes(THREE_MOVES.as_bytes())).unwrap_err();
    assert!(find.input.starts_with("2 2\n"), "{find}");
    assert!(
        find.difference.starts_with("round 2: the engine panics: second round (tests"),
        "{find}"
    );
}

#[test]
fn a_find_that_needs_an_earlier_game_keeps_it_and_replays() {
    let check = compare_engine::<Flawed<AFTER_A_LARGER_GAME>>;
    let find = check(Games::seeded(1, 1000)).unwrap_err();
    let games = Trial::<School>::parse(find.input.as_bytes()).unwrap().games;
    assert_eq!(games.iter().map(Input::size).collect::<Vec<_>>(), [3, 1], "{find}");
    assert!(find.difference.starts_with("game 2, round 0"), "{find}");
    assert_eq!(check(Games::from_bytes(find.input.as_bytes())), Err(find));
    assert_eq!(check(Games::from_bytes(games[1].to_string().as_bytes())), Ok(()));
}

#[test]
fn solving_checks_stepping_where_the_reference_does_not_follow() {
    let lockstep = Lockstep::<School>::of::<Flawed<PAST_THE_JUDGE>>("flawed");
    let trials = (0..20).map(|index| Trial::<School>::seeded(1, index));
    let found = trials.filter(|it| it.followed < 9).find_map(|it| lockstep.compare(&it)).unwrap();
    assert_eq!((found.moment, found.against.as_str()), (Moment::Solved, "flawed"));
    assert_eq!(compare_engine::<Flawed<PAST_THE_JUDGE>>(Games::seeded(1, 20).judge_only()), Ok(()));
}

#[test]
fn a_wrong_board_is_a_find_before_it_reaches_the_score() {
    let model = Model::named(Problem::Blizzard, "stale-tail").unwrap();
    let input = parse::<Blizzard>("3 1  0 0 0  1 0 0  1 1 0  1 1");
    assert_eq!(model.outcome(&Case::of::<Blizzard>(input.clone())), Ok(0));
    let found = Lockstep::<Blizzard>::new(Some(model)).compare(&Trial::of([input])).unwrap();
    assert_eq!(
        (found.moment, found.kind),
        (Moment::Round(1), Kind::Cell { row: 3, column: 2, expected: 0, actual: 1 })
    );
}

#[test]
fn the_earliest_find_wins_on_any_number_of_threads() {
    for jobs in [1, 2, 7] {
        let (find, tested) = first_find(jobs, 0.., Vec::new, |tested, item: u32| {
            tested.push(item);
            (item >= 500).then_some(item)
        });
        assert_eq!(find, Some(500));
        assert_eq!(tested.concat().into_iter().filter(|&item| item < 500).count(), 500);
    }
}
