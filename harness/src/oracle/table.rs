//! The plain model of an engine, which says what each call must give, and the sides beside it.
//!
//! The model of an engine is the reference's game, so a clone is a clone, and a load forgets all
//! that came before. The reference is a hundred times slower than the core, but it can start from any
//! board. So it leaves rounds of a large game to the back ends, takes their board, and checks the next:
//!
//! ```text
//! round        1   2   3  ...  699   700   701  ...
//! back ends    x   x   x  ...   x     x     x   ...
//! reference    x               takes  x
//! ```

use shark_core::Input as _;
use shark_core::blizzard::Spell;

use super::call::{ALL_ROUNDS, Call, Handling};
use super::difference::{Kind, Moment};
use super::lockstep::CallCount;
use super::sides::{Side, flat};
use crate::game::{Fuzzed, Game, Reference, Rules};
use crate::problem::Case;

/// Up to this much work, the reference itself says how `solve` must end.
const SOLVED_BY_THE_REFERENCE: usize = 4000;

/// What an engine must hold.
#[derive(Clone)]
struct Expected<R> {
    reference: R,
    /// The game, as long as no other spell has been cast in it.
    game: Option<Case>,
    round: usize,
    /// It has no more rounds left than this.
    most_left: usize,
    /// Whether the reference has played every round itself.
    is_followed: bool,
}

/// Whose word a side is checked against.
#[derive(Clone, Copy)]
enum Against {
    Reference,
    /// The first side, in rounds that the reference skips.
    Leader,
    /// The end of a game that the first side has stepped through.
    Stepping,
}

pub struct Table<'a, G: Game> {
    rules: Rules<G>,
    new_sides: &'a dyn Fn() -> Vec<Box<dyn Side>>,
    count: &'a CallCount,
    sides: Vec<Box<dyn Side>>,
    /// For the engine in use and the spare. `None` before a load.
    expected: [Option<Expected<G::Reference>>; 2],
    /// The last game that was stepped to its end.
    finished: Option<Expected<G::Reference>>,
    /// The side that is being called, so that a panic can be pinned on it.
    turn: Option<usize>,
    against: Against,
    moment: Moment,
}

impl<'a, G: Game> Table<'a, G> {
    pub fn new(
        rules: Rules<G>,
        new_sides: &'a dyn Fn() -> Vec<Box<dyn Side>>,
        count: &'a CallCount,
    ) -> Self {
        Table {
            rules,
            new_sides,
            count,
            sides: Vec::new(),
            expected: [None, None],
            finished: None,
            turn: None,
            against: Against::Reference,
            moment: Moment::Round(0),
        }
    }

    /// It stands apart from `new`, since a new engine may panic.
    pub fn make_the_sides(&mut self) {
        self.sides = self.count.during(self.new_sides);
    }

    /// After a difference: who differs, from whom, and when.
    pub fn parties(&self) -> (String, String, Moment) {
        let nobody = match self.moment {
            _ if self.sides.is_empty() => "a new engine",
            Moment::Limits => "the core",
            _ => "the reference",
        };
        let side = self.turn.map_or(nobody.to_owned(), |side| self.sides[side].name());
        let against = match self.against {
            Against::Leader if self.turn != Some(0) => self.sides[0].name(),
            Against::Leader | Against::Reference => "the reference".to_owned(),
            Against::Stepping => "stepping".to_owned(),
        };
        (side, against, self.moment)
    }

    pub fn make(&mut self, call: &Call, is_last: bool) -> Result<(), Kind> {
        match call {
            Call::Play(game) => self.play(game, is_last),
            Call::Load(game) => self.load(game).and_then(|()| self.check_limits(game)),
            Call::Solve(game) => self.solve(game),
            Call::Step(rounds) => self.step(*rounds),
            Call::Skip(rounds) => self.skip(*rounds),
            Call::Cast(spell) => self.cast(*spell),
            Call::Handle(handling) => self.handle(*handling).and_then(|()| self.compare()),
        }?;
        // A line costs as much as a round of the reference, and is the board in another order.
        if is_last || matches!(call, Call::Load(_)) { self.compare_lines() } else { Ok(()) }
    }

    fn play(&mut self, game: &Case, is_last: bool) -> Result<(), Kind> {
        self.load(game)?;
        self.check_limits(game)?;
        self.step(ALL_ROUNDS)?;
        self.handle(Handling::Swap)?;
        self.solve(game)?;
        if !is_last {
            // The spare is left with a game that it will never finish.
            self.load(game)?;
            self.handle(Handling::Swap)?;
        }
        Ok(())
    }

    fn start(&self, game: &Case) -> Expected<G::Reference> {
        Expected {
            reference: G::reference_under(self.rules, game.input::<G>()),
            game: Some(game.clone()),
            round: 0,
            most_left: game.input::<G>().most_rounds(),
            is_followed: true,
        }
    }

    pub fn load(&mut self, game: &Case) -> Result<(), Kind> {
        (self.expected[0], self.moment) = (Some(self.start(game)), Moment::Round(0));
        self.against = Against::Reference;
        self.each(0, |side| {
            side.load(game);
            same((game.input::<G>().cells(), 0), side)
        })
    }

    /// The core checks the judge's limits with parts of its engine.
    fn check_limits(&mut self, game: &Case) -> Result<(), Kind> {
        let (input, before) = (game.input::<G>(), self.moment);
        self.moment = Moment::Limits;
        let actual = self.count.during(|| input.check_judge_limits()).err();
        let expected = input.check_limits_plainly().err();
        if actual != expected {
            return Err(Kind::Limits { expected, actual });
        }
        self.moment = before;
        Ok(())
    }

    pub fn step(&mut self, rounds: usize) -> Result<(), Kind> {
        self.against = Against::Reference;
        for _ in 0..rounds {
            let Some(expected) = &mut self.expected[0] else {
                self.moment = Moment::Unloaded;
                return self.each(0, |side| step(side, false));
            };
            self.moment = Moment::Round(expected.round + 1);
            let goes_on = expected.reference.step();
            if goes_on {
                expected.round += 1;
                expected.most_left = expected.most_left.saturating_sub(1);
            } else if expected.game.is_some() {
                self.finished = Some(expected.clone());
            }
            self.each(0, |side| step(side, goes_on))?;
            self.compare()?;
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// The first side leads. A board costs more than a round, so only the last is compared.
    fn skip(&mut self, most: usize) -> Result<(), Kind> {
        let Some(mut expected) = self.expected[0].take() else { return self.step(most) };
        let (mut rounds, mut score, mut goes_on) = (0, expected.reference.state().score, true);
        self.against = Against::Leader;
        while goes_on && rounds < most {
            self.moment = Moment::Round(expected.round + rounds + 1);
            let before = score;
            (goes_on, score) =
                self.leader(|side| Ok((side.step().map_err(Kind::Halt)?, side.score())))?;
            rounds += usize::from(goes_on);
            if rounds > expected.most_left {
                return Err(Kind::Length { side_goes_on: true });
            } else if score < before {
                return Err(Kind::ScoreFalls { before, after: score });
            }
            self.each(1, |side| {
                step(side, goes_on).and_then(|()| same_score(score, side.score()))
            })?;
        }

        let board = self.leader(|side| Ok(side.board()))?;
        let size = expected.reference.state().board.len();
        if board.len() != size * size {
            return Err(Kind::Cells { expected: size * size, actual: board.len() });
        }
        self.each(1, |side| same((&board, score), side))?;
        let rows = board.chunks(size).map(|row| row.iter().map(|&cell| cell.into()).collect());
        expected.reference.resume(rounds, rows.collect(), score);
        (expected.round, expected.most_left) =
            (expected.round + rounds, expected.most_left - rounds);
        expected.is_followed &= rounds == 0;
        self.expected[0] = Some(expected);
        // That the game is over is for the reference to say.
        if goes_on { Ok(()) } else { self.step(1) }
    }

    fn solve(&mut self, game: &Case) -> Result<(), Kind> {
        let end = self.end_of(game)?;
        let score = end.reference.state().score;
        self.against = if end.is_followed { Against::Reference } else { Against::Stepping };
        (self.expected[0], self.moment) = (Some(end), Moment::Solved);
        self.each(0, |side| same_score(score, side.solve(game)))?;
        self.compare()?;
        self.each(0, |side| step(side, false))
    }

    /// Where a game ends: as it did before, or by the reference, or by the steps of new engines.
    fn end_of(&mut self, game: &Case) -> Result<Expected<G::Reference>, Kind> {
        let has_ended = |table: &Self| {
            table.finished.as_ref().is_some_and(|end| end.game.as_ref() == Some(game))
        };
        if !has_ended(self) {
            let new_sides = self.count.during(self.new_sides);
            let own_sides = std::mem::replace(&mut self.sides, new_sides);
            self.sides.truncate(1);
            self.load(game)?;
            let play = if game.work() <= SOLVED_BY_THE_REFERENCE { Self::step } else { Self::skip };
            play(self, ALL_ROUNDS)?;
            self.sides = own_sides;
        }
        Ok(self.finished.clone().expect("the game has been played to its end"))
    }

    fn cast(&mut self, spell: Spell) -> Result<(), Kind> {
        if self.sides[0].caster().is_none() {
            return Ok(());
        }
        (self.moment, self.against) = (Moment::Unloaded, Against::Reference);
        if let Some(expected) = &mut self.expected[0] {
            (expected.round, expected.game) = (expected.round + 1, None);
            self.moment = Moment::Round(expected.round);
            expected.reference.cast(spell);
        }
        self.each(0, |side| {
            side.cast(spell);
            Ok(())
        })?;
        self.compare()
    }

    fn handle(&mut self, handling: Handling) -> Result<(), Kind> {
        handling.apply(&mut self.expected);
        self.against = Against::Reference;
        self.moment =
            self.expected[0].as_ref().map_or(Moment::Unloaded, |it| Moment::Round(it.round));
        self.each(0, |side| {
            side.handle(handling);
            Ok(())
        })
    }

    /// Compares each side's board and score with the model's.
    fn compare(&mut self) -> Result<(), Kind> {
        let Some(expected) = &self.expected[0] else { return Ok(()) };
        let state = expected.reference.state();
        let (board, score) = (flat(state.board), state.score);
        self.each(0, |side| same((&board, score), side))
    }

    fn compare_lines(&mut self) -> Result<(), Kind> {
        let Some(right) = self.expected[0].as_ref().and_then(|it| it.reference.line()) else {
            return Ok(());
        };
        self.each(0, |side| match side.caster().map(|engine| engine.line()) {
            Some(line) if line != right => Err(Kind::Line {
                place: line.iter().zip(&right).take_while(|(a, b)| a == b).count() + 1,
            }),
            _ => Ok(()),
        })
    }

    /// Calls the first side, which keeps the turn.
    fn leader<T>(
        &mut self,
        call: impl FnOnce(&mut dyn Side) -> Result<T, Kind>,
    ) -> Result<T, Kind> {
        self.turn = Some(0);
        self.count.during(|| call(self.sides[0].as_mut()))
    }

    fn each(
        &mut self,
        first: usize,
        call: impl Fn(&mut dyn Side) -> Result<(), Kind>,
    ) -> Result<(), Kind> {
        for (index, side) in self.sides.iter_mut().enumerate().skip(first) {
            self.turn = Some(index);
            self.count.during(|| call(side.as_mut()))?;
        }
        self.turn = None;
        Ok(())
    }
}

fn step(side: &mut dyn Side, must_go_on: bool) -> Result<(), Kind> {
    let side_goes_on = side.step().map_err(Kind::Halt)?;
    if side_goes_on == must_go_on { Ok(()) } else { Err(Kind::Length { side_goes_on }) }
}

fn same((right, score): (&[i8], u64), side: &mut dyn Side) -> Result<(), Kind> {
    let cells = side.board();
    if cells.len() != right.len() {
        Err(Kind::Cells { expected: right.len(), actual: cells.len() })
    } else if cells != right {
        let place = right.iter().zip(&cells).take_while(|(a, b)| a == b).count();
        let (row, column) = (place / right.len().isqrt() + 1, place % right.len().isqrt() + 1);
        Err(Kind::Cell { row, column, expected: right[place], actual: cells[place] })
    } else {
        same_score(score, side.score())
    }
}

fn same_score(expected: u64, actual: u64) -> Result<(), Kind> {
    if actual == expected { Ok(()) } else { Err(Kind::Score { expected, actual }) }
}
