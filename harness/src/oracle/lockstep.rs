//! Plays the reference and the other side together, and compares them after every round.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use shark_core::{Backend, Engine};

use crate::cases::shrink::shrink_within;
use crate::game::{Game, Halt, Reference, State};
use crate::model::{Model, Playing};
use crate::problem::{Case, Problem};

/// Where a side first parts from the reference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Who differs, or who panicked.
    pub side: String,
    /// The round, from 1. Round 0 is the board as it was loaded.
    pub round: usize,
    /// What differs.
    pub kind: Kind,
}

/// What differs. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant explains its fields")]
pub enum Kind {
    /// The first cell that differs, in reading order.
    Cell { row: usize, column: usize, expected: i32, actual: i32 },
    /// The boards agree, but not the scores.
    Score { expected: u64, actual: u64 },
    /// One side's game is over, and the other's is not.
    Length { reference_goes_on: bool },
    /// The rounds agree, but solving the game in one call gives another score.
    Solve { expected: u64, actual: u64 },
    /// A planted fault crashes, hangs or leaves an array.
    Halt(Halt),
    /// A panic, with its message.
    Panic(String),
}

impl Difference {
    /// Whether both are wrong states, both panics of one side, or both the same halt.
    pub fn is_like(&self, other: &Difference) -> bool {
        match (&self.kind, &other.kind) {
            (Kind::Panic(_), Kind::Panic(_)) => self.side == other.side,
            (Kind::Panic(_) | Kind::Halt(_), _) | (_, Kind::Panic(_) | Kind::Halt(_)) => {
                self.kind == other.kind
            }
            _ => true,
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Difference { side, round, kind } = self;
        write!(f, "round {round}: {side} ")?;
        match kind {
            Kind::Cell { row, column, expected, actual } => {
                write!(
                    f,
                    "has {actual} at row {row}, column {column}, where the reference has {expected}"
                )
            }
            Kind::Score { expected, actual } => {
                write!(f, "has a score of {actual}, the reference {expected}")
            }
            Kind::Length { reference_goes_on: true } => {
                write!(f, "stops, but the reference plays on")
            }
            Kind::Length { reference_goes_on: false } => {
                write!(f, "plays on, but the reference stops")
            }
            Kind::Solve { expected, actual } => {
                write!(f, "steps to {expected}, but solves to {actual}")
            }
            Kind::Halt(Halt::Crash) => write!(f, "crashes"),
            Kind::Halt(Halt::Hang) => write!(f, "hangs"),
            Kind::Halt(Halt::OutOfBounds) => write!(f, "reads out of bounds"),
            Kind::Panic(message) => write!(f, "panics: {message}"),
        }
    }
}

/// What stands opposite the reference.
pub trait Side<G: Game>: Send {
    /// Its name in a report.
    fn name(&self) -> String;
    /// Starts a game.
    fn load(&mut self, input: &G::Input);
    /// Plays a round, or gives `false` if the game is over.
    fn step(&mut self) -> Result<bool, Halt>;
    /// The cells in reading order, and the score.
    fn state(&self) -> (Vec<i32>, u64);
    /// The score by the side's way of solving a game in one call, if it has one.
    fn solve(&mut self, input: &G::Input) -> Option<u64>;
}

struct Core<G: Game>(Backend, G::Engine);

impl<G: Game> Side<G> for Core<G> {
    fn name(&self) -> String {
        format!("the core ({})", self.0)
    }

    fn load(&mut self, input: &G::Input) {
        self.1.load(input);
    }

    fn step(&mut self) -> Result<bool, Halt> {
        Ok(self.1.step())
    }

    fn state(&self) -> (Vec<i32>, u64) {
        (self.1.board().into_iter().map(i32::from).collect(), self.1.score())
    }

    fn solve(&mut self, input: &G::Input) -> Option<u64> {
        Some(self.1.solve(input))
    }
}

struct Planted(Model, Option<Box<dyn Playing>>);

impl<G: Game> Side<G> for Planted {
    fn name(&self) -> String {
        format!("the engine with {}", self.0.names().join(" and "))
    }

    fn load(&mut self, input: &G::Input) {
        self.1 = Some(self.0.start(&Case::of::<G>(input.clone())));
    }

    fn step(&mut self) -> Result<bool, Halt> {
        self.1.as_mut().map_or(Ok(false), |play| play.step())
    }

    fn state(&self) -> (Vec<i32>, u64) {
        let flat = |State { board, score }: State| (board.concat(), score);
        self.1.as_ref().map(|play| flat(play.state())).unwrap_or_default()
    }

    fn solve(&mut self, _: &G::Input) -> Option<u64> {
        None
    }
}

/// The sides of a comparison. They are kept from case to case, so that stale state shows.
pub struct Lockstep<G: Game> {
    sides: Vec<Box<dyn Side<G>>>,
}

impl<G: Game> Lockstep<G> {
    /// The planted engine if there is one, or else every back end that this processor has.
    pub fn new(planted: Option<Model>) -> Self {
        let core =
            |backend| Some(Box::new(Core::<G>(backend, G::Engine::with_backend(backend)?)) as _);
        Self::of(match planted {
            Some(model) => vec![Box::new(Planted(model, None))],
            None => Backend::available().into_iter().filter_map(core).collect(),
        })
    }

    /// Any sides.
    pub fn of(sides: Vec<Box<dyn Side<G>>>) -> Self {
        Lockstep { sides }
    }

    /// The first difference on `input`, if there is one.
    pub fn compare(&mut self, input: &G::Input) -> Option<Difference> {
        let mut turn = Turn::default();
        let kind = catch_unwind(AssertUnwindSafe(|| self.play(input, &mut turn))).unwrap_or_else(
            |panic| {
                let text = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref::<&str>().copied());
                Err(Kind::Panic(text.unwrap_or("no message").to_owned()))
            },
        );
        let side =
            turn.side.map_or_else(|| "the reference".to_owned(), |side| self.sides[side].name());
        kind.err().map(|kind| Difference { side, round: turn.round, kind })
    }

    /// A smaller input with the same kind of difference.
    pub fn shrink(
        &mut self,
        input: G::Input,
        mut difference: Difference,
    ) -> (G::Input, Difference) {
        let known = Problem::of::<G>().sharp_set();
        let case = shrink_within(2_000_000_000, Case::of::<G>(input), known, |case| {
            let found = self.compare(case.input::<G>()).filter(|found| found.is_like(&difference));
            found.map(|found| difference = found).is_some()
        });
        (case.input::<G>().clone(), difference)
    }

    fn play(&mut self, input: &G::Input, turn: &mut Turn) -> Result<(), Kind> {
        let mut reference = G::reference(input);
        self.each(turn, |side| {
            side.load(input);
            same_state(&reference.state(), side.state())
        })?;
        loop {
            turn.round += 1;
            let reference_goes_on = reference.step();
            self.each(turn, |side| {
                if side.step().map_err(Kind::Halt)? != reference_goes_on {
                    return Err(Kind::Length { reference_goes_on });
                }
                same_state(&reference.state(), side.state())
            })?;
            if !reference_goes_on {
                break;
            }
        }
        turn.round -= 1;
        let expected = reference.state().score;
        self.each(turn, |side| match side.solve(input) {
            Some(actual) if actual != expected => Err(Kind::Solve { expected, actual }),
            _ => Ok(()),
        })
    }

    fn each(
        &mut self,
        turn: &mut Turn,
        act: impl Fn(&mut dyn Side<G>) -> Result<(), Kind>,
    ) -> Result<(), Kind> {
        for (index, side) in self.sides.iter_mut().enumerate() {
            turn.side = Some(index);
            act(side.as_mut())?;
        }
        turn.side = None;
        Ok(())
    }
}

/// Who is playing which round, so that a panic can be pinned on them.
#[derive(Default)]
struct Turn {
    side: Option<usize>,
    round: usize,
}

fn same_state(reference: &State, (cells, actual): (Vec<i32>, u64)) -> Result<(), Kind> {
    let size = reference.board.len();
    assert_eq!(cells.len(), size * size, "the board has the wrong number of cells");
    for (row, (expected, actual)) in (1..).zip(reference.board.iter().zip(cells.chunks(size))) {
        if expected != actual {
            let place = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
            return Err(Kind::Cell {
                row,
                column: place + 1,
                expected: expected[place],
                actual: actual[place],
            });
        }
    }
    let expected = reference.score;
    if actual == expected { Ok(()) } else { Err(Kind::Score { expected, actual }) }
}
