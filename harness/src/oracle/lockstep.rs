//! Makes a trial's calls on every side, and pins the first difference on one of them.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use shark_core::{Backend, Engine};

use super::call::{ALL_ROUNDS, Call, Trial};
use super::difference::{Difference, Kind, catch};
use super::sides::{Engines, Planted, Side};
use super::table::Table;
use crate::game::{Fuzzed, Game, Variant};
use crate::model::Model;
use crate::problem::{Problem, with_game};

/// A planted fault is as slow as the reference, so it plays a costlier game for two rounds only.
const PLANTED_WORK: usize = 400_000;

/// Counts each start and each end of a call to the core, so that another thread can see a hang.
#[derive(Default)]
pub struct CallCount(AtomicU64);

impl CallCount {
    /// A number for the call that is under way, if one is.
    pub fn under_way(&self) -> Option<u64> {
        Some(self.0.load(Relaxed)).filter(|count| count % 2 == 1)
    }

    /// Makes a call. Only one thread may.
    pub fn during<T>(&self, call: impl FnOnce() -> T) -> T {
        let number = (self.0.load(Relaxed) + 1) | 1;
        self.0.store(number, Relaxed);
        let result = call();
        self.0.store(number + 1, Relaxed);
        result
    }
}

type NewSides = Box<dyn Fn(Problem) -> Vec<Box<dyn Side>> + Send + Sync>;

/// The comparison. Each trial gets new engines, so a find depends on its trial alone.
pub struct Lockstep {
    sides: NewSides,
    is_planted: bool,
}

impl Lockstep {
    /// The core, on every back end.
    pub fn core() -> Lockstep {
        let backends = Backend::available();
        let sides = move |problem: Problem| {
            with_game!(problem, |variant: G| {
                Engines::all("the core", &backends, |new| G::engine_under(variant.rules, new))
            })
        };
        Lockstep { sides: Box::new(sides), is_planted: false }
    }

    /// An engine with these faults.
    pub fn planted(model: Model) -> Lockstep {
        let sides = move |_| vec![Box::new(Planted(model.clone(), None)) as _];
        Lockstep { sides: Box::new(sides), is_planted: true }
    }

    /// Any engine, on every back end that it offers.
    pub fn of<E: Engine<Input: Fuzzed> + 'static>(name: &'static str) -> Lockstep {
        let backends = Backend::available();
        let sides = move |_| Engines::all(name, &backends, |new: E| new);
        Lockstep { sides: Box::new(sides), is_planted: false }
    }

    /// The first difference in a trial, if there is one.
    pub fn compare(&self, trial: &Trial) -> Option<Difference> {
        self.compare_counting(trial, &CallCount::default())
    }

    /// The same, for a caller that watches for hangs.
    pub fn compare_counting(&self, trial: &Trial, count: &CallCount) -> Option<Difference> {
        let uncounted = CallCount::default();
        let count = if self.is_planted { &uncounted } else { count };
        with_game!(trial.problem, |variant| self.compare_under(variant, trial, count))
    }

    fn compare_under<G: Game>(
        &self,
        variant: &Variant<G>,
        trial: &Trial,
        count: &CallCount,
    ) -> Option<Difference> {
        let new_sides = || (self.sides)(trial.problem);
        let (mut table, mut place) = (Table::<G>::new(variant.rules, &new_sides, count), 0);
        let result = catch(|| {
            table.make_the_sides();
            for (index, call) in trial.calls.iter().enumerate() {
                place = index;
                match call.game() {
                    _ if !self.is_planted => table.make(call, index + 1 == trial.calls.len())?,
                    Some(game) => {
                        let is_whole = matches!(call, Call::Play(_)) || game.work() <= PLANTED_WORK;
                        table.load(game)?;
                        table.step(if is_whole { ALL_ROUNDS } else { 2 })?;
                    }
                    None => {}
                }
            }
            Ok(())
        });
        let kind = result.unwrap_or_else(|message| Err(Kind::Panic(message))).err()?;
        let label = match trial.calls.get(place).and_then(Call::line) {
            Some(line) => Some(format!("call {} (`{line}`)", place + 1)),
            None if trial.is_bare() => (place > 0).then(|| format!("game {}", place + 1)),
            None => Some(format!("call {} (a bare game)", place + 1)),
        };
        let (side, against, moment) = table.parties();
        Some(Difference { side, against, call: place, label, moment, kind })
    }

    /// A smaller trial with a difference of the same nature. An engine that hangs on some try
    /// hangs this too.
    pub fn shrink(&self, trial: Trial, mut difference: Difference) -> (Trial, Difference) {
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
