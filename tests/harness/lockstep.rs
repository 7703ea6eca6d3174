//! The comparison itself: it must see each kind of difference, in the round where it arises.

use shark_core::school::{EMPTY, Engine, Input};
use shark_core::{Backend, Engine as _, Input as _};
use shark_harness::campaign::first_find;
use shark_harness::oracle::{Kind, Lockstep, Moment, Trial};
use shark_harness::{Model, Problem};
use sharkfuzz::{Games, compare_engine};

fn trial(game: Problem, text: &str) -> Trial {
    Trial::parse(game, text.as_bytes()).unwrap()
}

/// The core, with a flaw that its letter names.
#[derive(Default)]
struct Flawed<const FLAW: char> {
    core: Engine,
    round: usize,
    solved: bool,
    sizes: [usize; 2],
    is_spoilt: bool,
}

impl<const FLAW: char> Clone for Flawed<FLAW> {
    fn clone(&self) -> Self {
        let is_spoilt = self.is_spoilt || FLAW == CLONED_IN_MID_GAME && self.is_in_mid_game();
        Flawed { core: self.core.clone(), is_spoilt, ..*self }
    }
}

impl<const FLAW: char> Flawed<FLAW> {
    fn is_in_mid_game(&self) -> bool {
        self.round > 0 && self.core.clone().step()
    }
}

const CELL: char = 'c';
const SCORE: char = 's';
const STOPS: char = 'e';
const PANIC: char = 'p';
const SOLVED_BOARD: char = 'b';
const AFTER_A_LARGER_GAME: char = 'l';
const LATE_IN_A_LARGE_GAME: char = 'j';
const CLONED_IN_MID_GAME: char = 'm';
const LOADED_IN_MID_GAME: char = 'h';

impl<const FLAW: char> shark_core::Engine for Flawed<FLAW> {
    type Input = Input;

    fn with_backend(_: Backend) -> Option<Self> {
        None
    }

    fn load(&mut self, input: &Input) {
        self.is_spoilt = FLAW == LOADED_IN_MID_GAME && self.is_in_mid_game();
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
            _ => self.is_spoilt,
        };
        if FLAW == LATE_IN_A_LARGE_GAME && self.sizes[1] > 40 {
            // `solve` ends with the same score, so only the reference can tell.
            let holes = self.core.board().iter().filter(|&&cell| cell == EMPTY).count();
            return self.core.score() + holes.saturating_sub(600) as u64;
        }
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
        let trial = trial(Problem::School, THREE_MOVES);
        let found = Lockstep::of::<Flawed<FLAW>>("flawed").compare(&trial).unwrap();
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
    let games = trial(Problem::School, &find.input).distinct_games();
    assert_eq!(games.iter().map(|game| game.size()).collect::<Vec<_>>(), [3, 1], "{find}");
    assert!(find.difference.starts_with("game 2, round 0"), "{find}");
    assert_eq!(check(Games::from_bytes(find.input.as_bytes())), Err(find));
    assert_eq!(check(Games::from_bytes(games[1].to_string().as_bytes())), Ok(()));
}

#[test]
fn a_find_that_needs_other_calls_keeps_just_those_and_replays() {
    fn calls<const FLAW: char>() -> Vec<String> {
        let find = compare_engine::<Flawed<FLAW>>(Games::seeded(1, 1000)).unwrap_err();
        assert_eq!(
            compare_engine::<Flawed<FLAW>>(Games::from_bytes(find.input.as_bytes())),
            Err(find.clone())
        );
        trial(Problem::School, &find.input).calls.iter().filter_map(|call| call.line()).collect()
    }
    assert_eq!(calls::<CLONED_IN_MID_GAME>(), ["load", "step 1", "clone"]);
    assert_eq!(calls::<LOADED_IN_MID_GAME>()[..2], ["load", "step 1"]);
}

#[test]
fn the_reference_checks_a_late_round_from_the_engines_own_board() {
    let game = Problem::School.generate(&mut shark_harness::Dice::seeded(2, 0), 0, Some(48));
    let compare = |calls: &str| {
        let trial = trial(Problem::School, &format!("load\n{game}\n{calls}"));
        Lockstep::of::<Flawed<LATE_IN_A_LARGE_GAME>>("flawed").compare(&trial)
    };
    assert_eq!(compare(&format!("step 3\nskip all\nsolve\n{game}")), None);
    let found = compare("skip 150\nstep 1").unwrap();
    assert_eq!((found.moment, found.against.as_str()), (Moment::Round(151), "the reference"));
    let judges = Games::seeded(1, 30).judge_only();
    assert_eq!(compare_engine::<Flawed<LATE_IN_A_LARGE_GAME>>(judges), Ok(()));
}

#[test]
fn a_text_of_calls_is_refused_with_its_line() {
    let error = |text: &str| Trial::parse(Problem::School, text.as_bytes()).unwrap_err();
    assert_eq!(error("load\n1 1\n1\n\nstep two\n"), "line 5: expected a call");
    assert!(error("clone\nload\n1 1\n7\n").starts_with("line 4, column 1: expected the cell"));
    assert_eq!(trial(Problem::School, "Sample 1\r\n1 1\r\n\r\n1").to_string(), "1 1\n1\n");
}

#[test]
fn a_wrong_board_is_a_find_before_it_reaches_the_score() {
    let model = Model::named(Problem::Blizzard, "stale-tail").unwrap();
    let trial = trial(Problem::Blizzard, "3 1  0 0 0  1 0 0  1 1 0  1 1");
    assert_eq!(model.outcome(&trial.distinct_games()[0]), Ok(0));
    let found = Lockstep::planted(model).compare(&trial).unwrap();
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
