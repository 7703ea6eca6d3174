//! From bytes to an input, and from an input to the end of the process if it fails.

use std::fmt;
use std::time::Duration;

use shark_harness::oracle::{Drawn, Lockstep, Trials, catch, parser};
use shark_harness::{Lang, Model, NoModel, Problem};
use shark_workers::{Aim, Failure};

use crate::watchdog::Watchdog;

/// What a campaign checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The core's engine, under one game's rules.
    Game(Problem),
    /// Its parser.
    Parser,
}

impl Target {
    /// Every target.
    pub fn all() -> impl Iterator<Item = Target> {
        Problem::ALL.into_iter().map(Target::Game).chain([Target::Parser])
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Target::Game(problem) => problem.name(),
            Target::Parser => "parser",
        }
    }

    /// The target that has this name, or is the game that has it among its names.
    ///
    /// # Errors
    /// A list of the names.
    pub fn named(name: &str) -> Result<Target, String> {
        let target =
            Problem::named(name).map(Target::Game).or((name == "parser").then_some(Target::Parser));
        target.ok_or_else(|| {
            format!(
                "choose from {}",
                Target::all().map(Target::name).collect::<Vec<_>>().join(", ")
            )
        })
    }

    /// The model to plant and the event to hunt.
    ///
    /// # Errors
    /// Why it cannot have that aim.
    pub fn resolve(self, aim: &Aim) -> Result<(Option<Model>, Option<usize>), String> {
        let Target::Game(problem) = self else {
            let is_plain = aim.plant.is_none() && aim.event.is_none();
            return is_plain
                .then_some((None, None))
                .ok_or("the parser has no faults and no events".into());
        };
        let model = aim.plant.as_ref().map(|names| {
            Model::named(problem, names).map_err(|error| match error {
                NoModel::Unknown(name) => {
                    format!("{} has no fault {name:?}; docs/faults.md lists them", self.name())
                }
                NoModel::SamePhase(name) => {
                    format!("{name:?} changes the same phase as a fault before it")
                }
            })
        });
        let event = aim.event.as_ref().map(|name| problem.event(name, Lang::En));
        Ok((model.transpose()?, event.transpose()?))
    }
}

/// What some bytes stand for. It displays as text that is safe to print.
pub enum Input {
    /// For a game.
    Calls(Drawn),
    /// For the parser.
    Text(Vec<u8>),
}

impl Input {
    /// As a find is saved.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Input::Calls(drawn) => drawn.trial.to_string().into_bytes(),
            Input::Text(bytes) => bytes.clone(),
        }
    }

    /// How much processor time one call to the core may take: at least ten times what it needs.
    fn allowance(&self) -> Duration {
        let nanos = match self {
            Input::Calls(drawn) => {
                5 * drawn.trial.games().map(|game| game.work()).max().unwrap_or(0)
            }
            Input::Text(bytes) => 3000 * bytes.len(),
        };
        // Pointer checks slow the core tenfold or more, and a sanitizer comes with them.
        (Duration::from_millis(100) + Duration::from_nanos(nanos as u64))
            * if cfg!(debug_assertions) { 30 } else { 1 }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Input::Calls(drawn) => drawn.trial.fmt(f),
            Input::Text(bytes) => writeln!(f, "\"{}\"", bytes.escape_ascii()),
        }
    }
}

/// Checks inputs of one target.
pub struct Checker {
    /// `None` for the parser.
    trials: Option<Trials>,
    lockstep: Lockstep,
    watchdog: Watchdog,
}

impl Checker {
    /// # Errors
    /// Why the target cannot have that aim.
    pub fn new(target: Target, aim: &Aim) -> Result<Checker, String> {
        let (model, event) = target.resolve(aim)?;
        let trials = match (target, event) {
            (Target::Parser, _) => None,
            (Target::Game(problem), None) => Some(Trials::of(problem)),
            (Target::Game(problem), Some(event)) => Some(Trials::hunting(problem, event)),
        };
        let lockstep = model.map_or_else(Lockstep::core, Lockstep::planted);
        Ok(Checker { trials, lockstep, watchdog: Watchdog::start() })
    }

    /// The bytes of case number `index` of a seed.
    pub fn seeded(&self, seed: u64, index: u64) -> Vec<u8> {
        self.trials
            .as_ref()
            .map_or_else(|| parser::seeded(seed, index), |it| it.seeded(seed, index))
    }

    /// Any bytes stand for an input, and a saved find for itself.
    pub fn read(&self, bytes: &[u8]) -> Input {
        match &self.trials {
            Some(trials) => Input::Calls(trials.read(bytes)),
            None => Input::Text(parser::text_of(bytes).into_owned()),
        }
    }

    /// Returns only if all is well. Otherwise it says why not, and ends the process.
    pub fn check(&self, input: &Input) {
        let calls = self.watchdog.allow(input.allowance());
        match input {
            Input::Calls(drawn) => {
                if let Some(difference) = self.lockstep.compare_counting(&drawn.trial, calls) {
                    Failure::exit(difference.kind.nature(), &difference.to_string());
                }
            }
            Input::Text(bytes) => match calls.during(|| catch(|| parser::check(bytes))) {
                Ok(Ok(())) => {}
                Ok(Err(what)) => Failure::exit("differs", &what),
                Err(panic) => Failure::exit("panics", &format!("it panics: {panic}")),
            },
        }
    }
}
