//! What stands opposite the reference: an engine, or a model with faults.

use shark_core::{Backend, Engine};

use crate::game::{Game, Halt};
use crate::model::{Model, Playing};
use crate::problem::Case;

pub trait Side<G: Game> {
    fn name(&self) -> String;
    fn load(&mut self, input: &G::Input);
    /// Plays a round, or gives `false` if the game is over.
    fn step(&mut self) -> Result<bool, Halt>;
    fn score(&self) -> u64;
    fn board(&self) -> Vec<i8>;
    /// The last board and the score, by the side's way to play a game in one call.
    fn solve(&mut self, input: &G::Input) -> Option<(Vec<i8>, u64)>;
    /// Starts a game that it will never finish.
    fn abandon(&mut self, input: &G::Input);
}

/// Two engines, so that neither way to play clears what the other has left behind.
pub struct Engines<E> {
    name: &'static str,
    backend: Option<Backend>,
    stepping: Box<E>,
    solving: Box<E>,
}

impl<E: Engine> Engines<E> {
    /// A side for each of `backends` that the engine offers, or else its default.
    pub fn all(name: &'static str, backends: &[Backend]) -> Vec<Self> {
        let side = |backend, engine: Box<E>| Engines {
            name,
            backend,
            stepping: engine.clone(),
            solving: engine,
        };
        let offered = |&backend| Some(side(Some(backend), E::with_backend(backend)?.into()));
        let sides: Vec<_> = backends.iter().filter_map(offered).collect();
        if sides.is_empty() { vec![side(None, Box::default())] } else { sides }
    }
}

impl<G: Game, E: Engine<Input = G::Input>> Side<G> for Engines<E> {
    fn name(&self) -> String {
        self.backend.map_or(self.name.to_owned(), |backend| format!("{} ({backend})", self.name))
    }

    fn load(&mut self, input: &G::Input) {
        self.stepping.load(input);
    }

    fn step(&mut self) -> Result<bool, Halt> {
        Ok(self.stepping.step())
    }

    fn score(&self) -> u64 {
        self.stepping.score()
    }

    fn board(&self) -> Vec<i8> {
        self.stepping.board()
    }

    fn solve(&mut self, input: &G::Input) -> Option<(Vec<i8>, u64)> {
        let score = self.solving.solve(input);
        assert_eq!(score, self.solving.score(), "`solve` and `score` disagree");
        assert!(!self.solving.step(), "the game goes on after `solve`");
        Some((self.solving.board(), score))
    }

    fn abandon(&mut self, input: &G::Input) {
        self.solving.load(input);
    }
}

pub struct Planted(pub Model, pub Option<Box<dyn Playing>>);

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

    fn score(&self) -> u64 {
        self.1.as_ref().map_or(0, |play| play.state().score)
    }

    fn board(&self) -> Vec<i8> {
        self.1.as_ref().map(|play| flat(play.state().board)).unwrap_or_default()
    }

    fn solve(&mut self, _: &G::Input) -> Option<(Vec<i8>, u64)> {
        None
    }

    fn abandon(&mut self, _: &G::Input) {}
}

/// A board in the engines' form. Only a fault makes a cell that does not fit.
pub fn flat(board: &[Vec<i32>]) -> Vec<i8> {
    let mut cells = Vec::with_capacity(board.len() * board.len());
    for row in board {
        cells.extend(row.iter().map(|&cell| cell.clamp(-128, 127) as i8));
    }
    cells
}
