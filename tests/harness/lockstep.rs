//! The comparison itself: it must see each kind of difference, in the round where it arises.

use shark_core::Engine as _;
use shark_core::school::{Engine, Input};
use shark_harness::campaign::first_find;
use shark_harness::{Blizzard, Case, Halt, Kind, Lockstep, Model, Problem, School, Side};

use crate::common::parse;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    Cell,
    Score,
    StopsEarly,
    Panic,
    Solve,
}

/// The core, with a flaw in its second round only.
struct Flawed(Flaw, Engine, usize);

impl Side<School> for Flawed {
    fn name(&self) -> String {
        "flawed".to_owned()
    }

    fn load(&mut self, input: &Input) {
        self.1.load(input);
        self.2 = 0;
    }

    fn step(&mut self) -> Result<bool, Halt> {
        self.2 += 1;
        let moved = self.1.step();
        assert!(!(moved && (self.0, self.2) == (Flaw::Panic, 2)), "second round");
        Ok(moved && (self.0, self.2) != (Flaw::StopsEarly, 2))
    }

    fn state(&self) -> (Vec<i32>, u64) {
        let mut cells: Vec<i32> = self.1.board().into_iter().map(i32::from).collect();
        if (self.0, self.2) == (Flaw::Cell, 2) {
            cells[1] = 9;
        }
        (cells, self.1.score() + u64::from((self.0, self.2) == (Flaw::Score, 2)))
    }

    fn solve(&mut self, input: &Input) -> Option<u64> {
        Some(self.1.solve(input) + u64::from(self.0 == Flaw::Solve))
    }
}

fn against(flaw: Flaw) -> Lockstep<School> {
    Lockstep::of(vec![Box::new(Flawed(flaw, Engine::default(), 0))])
}

const THREE_MOVES: &str = "3 3\n1 1 1\n2 2 2\n3 3 3\n";

#[test]
fn each_kind_of_difference_is_seen_in_its_round() {
    for (flaw, round, kind) in [
        (Flaw::Cell, 2, Kind::Cell { row: 1, column: 2, expected: -2, actual: 9 }),
        (Flaw::Score, 2, Kind::Score { expected: 18, actual: 19 }),
        (Flaw::StopsEarly, 2, Kind::Length { reference_goes_on: true }),
        (Flaw::Panic, 2, Kind::Panic("second round".to_owned())),
        (Flaw::Solve, 3, Kind::Solve { expected: 27, actual: 28 }),
    ] {
        let found = against(flaw).compare(&parse::<School>(THREE_MOVES)).unwrap();
        assert_eq!((found.side.as_str(), found.round, found.kind), ("flawed", round, kind));
    }
}

#[test]
fn a_panic_shrinks_to_a_panic() {
    let (mut lockstep, input) = (against(Flaw::Panic), parse::<School>(THREE_MOVES));
    let difference = lockstep.compare(&input).unwrap();
    let (input, difference) = lockstep.shrink(input, difference);
    assert!(input.to_string().starts_with("2 2\n"), "{input}");
    assert_eq!(difference.to_string(), "round 2: flawed panics: second round");
}

#[test]
fn a_wrong_board_is_a_find_before_it_reaches_the_score() {
    let model = Model::named(Problem::Blizzard, "stale-tail").unwrap();
    let input = parse::<Blizzard>("3 1  0 0 0  1 0 0  1 1 0  1 1");
    assert_eq!(model.outcome(&Case::of::<Blizzard>(input.clone())), Ok(0));
    let found = Lockstep::<Blizzard>::new(Some(model)).compare(&input).unwrap();
    assert_eq!(
        (found.round, found.kind),
        (1, Kind::Cell { row: 3, column: 2, expected: 0, actual: 1 })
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
