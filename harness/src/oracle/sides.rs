//! What stands opposite the reference: a pair of engines, or a model with faults.

use std::any::Any;

use shark_core::blizzard::{self, Spell};
use shark_core::{Backend, Engine};

use super::call::Handling;
use crate::game::{Fuzzed, Halt};
use crate::model::{Model, Playing};
use crate::problem::Case;

pub trait Side {
    fn name(&self) -> String;
    fn load(&mut self, game: &Case);
    /// Plays a round, or gives `false` if the game is over.
    fn step(&mut self) -> Result<bool, Halt>;
    fn solve(&mut self, game: &Case) -> u64;
    fn handle(&mut self, handling: Handling);
    fn score(&mut self) -> u64;
    fn board(&mut self) -> Vec<i8>;
    /// The engine in use, if it is the one that can also cast a spell and show its line.
    fn caster(&mut self) -> Option<&mut blizzard::Engine>;

    fn cast(&mut self, spell: Spell) {
        self.caster().into_iter().for_each(|engine| engine.cast(spell));
    }
}

pub struct Engines<E, F> {
    name: &'static str,
    backend: Option<Backend>,
    /// Sets a new engine's rules.
    prepare: F,
    pair: [Option<Box<E>>; 2],
}

impl<E: Engine<Input: Fuzzed> + 'static, F: Fn(E) -> E + Copy + 'static> Engines<E, F> {
    /// A side for each of `backends` that the engine offers, or else its default.
    pub fn all(name: &'static str, backends: &[Backend], prepare: F) -> Vec<Box<dyn Side>> {
        let side = |backend, engine: Option<E>| {
            let pair = [engine.map(prepare).map(Box::new), None];
            Box::new(Engines { name, backend, prepare, pair }) as _
        };
        let offered = |&backend| Some(side(Some(backend), Some(E::with_backend(backend)?)));
        let sides: Vec<_> = backends.iter().filter_map(offered).collect();
        if sides.is_empty() { vec![side(None, None)] } else { sides }
    }

    fn used(&mut self) -> &mut E {
        // The default engine runs on the best back end, and so gets its turn too.
        let backend = self.backend.filter(|&backend| backend != Backend::best());
        self.pair[0].get_or_insert_with(|| {
            Box::new((self.prepare)(backend.and_then(E::with_backend).unwrap_or_default()))
        })
    }
}

impl<E: Engine<Input: Fuzzed> + 'static, F: Fn(E) -> E + Copy + 'static> Side for Engines<E, F> {
    fn name(&self) -> String {
        self.backend.map_or(self.name.to_owned(), |backend| format!("{} ({backend})", self.name))
    }

    fn load(&mut self, game: &Case) {
        self.used().load(game.input::<<E::Input as Fuzzed>::Game>());
    }

    fn step(&mut self) -> Result<bool, Halt> {
        Ok(self.used().step())
    }

    fn solve(&mut self, game: &Case) -> u64 {
        self.used().solve(game.input::<<E::Input as Fuzzed>::Game>())
    }

    fn handle(&mut self, handling: Handling) {
        handling.apply(&mut self.pair);
    }

    fn score(&mut self) -> u64 {
        self.used().score()
    }

    fn board(&mut self) -> Vec<i8> {
        self.used().board()
    }

    fn caster(&mut self) -> Option<&mut blizzard::Engine> {
        (self.used() as &mut dyn Any).downcast_mut()
    }
}

/// It can only load and step.
pub struct Planted(pub Model, pub Option<Box<dyn Playing>>);

impl Side for Planted {
    fn name(&self) -> String {
        format!("the engine with {}", self.0.names().join(" and "))
    }

    fn load(&mut self, game: &Case) {
        self.1 = Some(self.0.start(game));
    }

    fn step(&mut self) -> Result<bool, Halt> {
        self.1.as_mut().map_or(Ok(false), |play| play.step())
    }

    fn solve(&mut self, _: &Case) -> u64 {
        unreachable!("a planted fault is only stepped")
    }

    fn handle(&mut self, _: Handling) {
        unreachable!("a planted fault is only stepped")
    }

    fn score(&mut self) -> u64 {
        self.1.as_ref().map_or(0, |play| play.state().score)
    }

    fn board(&mut self) -> Vec<i8> {
        self.1.as_ref().map(|play| flat(play.state().board)).unwrap_or_default()
    }

    fn caster(&mut self) -> Option<&mut blizzard::Engine> {
        None
    }
}

/// A board in the engines' form. Only a fault makes a cell that does not fit.
pub fn flat(board: &[Vec<i32>]) -> Vec<i8> {
    let mut cells = Vec::with_capacity(board.len() * board.len());
    for row in board {
        cells.extend(row.iter().map(|&cell| cell.clamp(-128, 127) as i8));
    }
    cells
}
