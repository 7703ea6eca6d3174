//! Plays the reference and the sides together, and compares them after every round.

use shark_core::{Backend, Engine, Input as _};

use super::difference::{Difference, Kind, Moment, catch};
use super::sides::{Engines, Planted, Side, flat};
use super::trial::Trial;
use crate::game::{Fuzzed, Game, Reference};
use crate::model::Model;

type Sides<G> = Vec<Box<dyn Side<G>>>;

/// The comparison. Each trial gets new sides, so a find depends on its trial alone.
pub struct Lockstep<G: Game> {
    sides: Box<dyn Fn() -> Sides<G> + Send + Sync>,
    is_planted: bool,
}

impl<G: Game> Lockstep<G> {
    /// The planted engine if there is one, or else the core on every back end.
    pub fn new(planted: Option<Model>) -> Self {
        let Some(model) = planted else { return Self::of::<G::Engine>("the core") };
        let sides = move || vec![Box::new(Planted(model.clone(), None)) as _];
        Lockstep { sides: Box::new(sides), is_planted: true }
    }

    /// Any engine, on every back end that it offers.
    pub fn of<E: Engine<Input = G::Input> + 'static>(name: &'static str) -> Self {
        let backends = Backend::available();
        let boxed = |side: Engines<E>| Box::new(side) as _;
        let sides = move || Engines::all(name, &backends).into_iter().map(boxed).collect();
        Lockstep { sides: Box::new(sides), is_planted: false }
    }

    /// The first difference in a trial, if there is one.
    pub fn compare(&self, trial: &Trial<G>) -> Option<Difference> {
        let mut table =
            Table { sides: Vec::new(), turn: None, is_followed: true, moment: Moment::Round(0) };
        let mut earlier_games = 0;
        let result = catch(|| {
            table.sides = (self.sides)();
            for (index, game) in trial.games.iter().enumerate() {
                earlier_games = index;
                table.play(game, trial.followed, self.is_planted)?;
                if index + 1 < trial.games.len() {
                    table.each(0, |side| {
                        side.abandon(game);
                        Ok(())
                    })?;
                }
            }
            Ok(())
        });
        let kind = result.unwrap_or_else(|message| Err(Kind::Panic(message))).err()?;
        let Table { sides, turn, is_followed, moment } = table;
        let nobody = match kind {
            Kind::Limits { .. } => "the core",
            _ if sides.is_empty() => "a new engine",
            _ => "the reference",
        };
        let side = turn.map_or(nobody.to_owned(), |side| sides[side].name());
        let against = if is_followed { "the reference".to_owned() } else { sides[0].name() };
        Some(Difference { side, against, earlier_games, moment, kind })
    }

    /// A smaller trial with a difference of the same nature. An engine that hangs on some try
    /// hangs this too.
    pub fn shrink(&self, trial: Trial<G>, mut difference: Difference) -> (Trial<G>, Difference) {
        let mut effort: usize = 2_000_000_000;
        let trial = trial.shrink(|trial| {
            // Making and checking a candidate costs something however small it is.
            effort = effort.checked_sub(trial.work() + 1000)?;
            let found = self.compare(trial);
            let found = found.filter(|found| found.kind.nature() == difference.kind.nature());
            Some(found.map(|found| difference = found).is_some())
        });
        (trial, difference)
    }
}

/// The sides, and who is playing what, so that a panic can be pinned on them.
struct Table<G: Game> {
    sides: Sides<G>,
    turn: Option<usize>,
    is_followed: bool,
    moment: Moment,
}

impl<G: Game> Table<G> {
    fn play(&mut self, input: &G::Input, followed: usize, is_planted: bool) -> Result<(), Kind> {
        (self.moment, self.is_followed) = (Moment::Round(0), true);
        self.each(0, |side| {
            side.load(input);
            same((input.cells(), 0), (&side.board(), side.score()))
        })?;

        let is_within = input.suits_the_judge();
        if catch(|| input.check_judge_limits().is_ok()) != Ok(is_within) {
            return Err(Kind::Limits { is_within });
        }

        let (mut reference, mut round, mut goes_on) = (G::reference(input), 0, true);
        let (mut board, mut score) = (Vec::new(), 0);
        while goes_on && round < followed {
            round += 1;
            self.moment = Moment::Round(round);
            goes_on = reference.step();
            (board, score) = (flat(reference.state().board), reference.state().score);
            self.each(0, |side| {
                step(side, goes_on)?;
                same((&board, score), (&side.board(), side.score()))
            })?;
        }
        if is_planted {
            return Ok(());
        }

        // The first side now leads. A board costs more than a round, so only the last is compared.
        while goes_on {
            round += 1;
            (self.moment, self.is_followed, self.turn) = (Moment::Round(round), false, Some(0));
            goes_on = self.sides[0].step().map_err(Kind::Halt)?;
            score = self.sides[0].score();
            board = if goes_on { Vec::new() } else { self.sides[0].board() };
            self.each(1, |side| {
                step(side, goes_on)?;
                let own = if goes_on { Vec::new() } else { side.board() };
                same((&board, score), (&own, side.score()))
            })?;
        }
        self.moment = Moment::Solved;
        self.each(0, |side| {
            side.solve(input).map_or(Ok(()), |(own, points)| same((&board, score), (&own, points)))
        })
    }

    fn each(
        &mut self,
        first: usize,
        act: impl Fn(&mut dyn Side<G>) -> Result<(), Kind>,
    ) -> Result<(), Kind> {
        for (index, side) in self.sides.iter_mut().enumerate().skip(first) {
            self.turn = Some(index);
            act(side.as_mut())?;
        }
        self.turn = None;
        Ok(())
    }
}

fn step<G: Game>(side: &mut dyn Side<G>, must_go_on: bool) -> Result<(), Kind> {
    let side_goes_on = side.step().map_err(Kind::Halt)?;
    if side_goes_on == must_go_on { Ok(()) } else { Err(Kind::Length { side_goes_on }) }
}

fn same((right, expected): (&[i8], u64), (cells, actual): (&[i8], u64)) -> Result<(), Kind> {
    if cells.len() != right.len() {
        Err(Kind::Cells { expected: right.len(), actual: cells.len() })
    } else if cells != right {
        let place = right.iter().zip(cells).take_while(|(a, b)| a == b).count();
        let (row, column) = (place / right.len().isqrt() + 1, place % right.len().isqrt() + 1);
        Err(Kind::Cell { row, column, expected: right[place], actual: cells[place] })
    } else if actual != expected {
        Err(Kind::Score { expected, actual })
    } else {
        Ok(())
    }
}
