//! Models of wrong programs: the rules with catalogued faults in them, alone or combined.

use std::any::Any;
use std::mem::discriminant;

use crate::game::{Form, Game, Halt, Play, Sign, State, Variant};
use crate::lang::Text;
use crate::problem::{Case, Problem, with_game};
use crate::stages::{Player, Staging};

/// All that a program shows of a game.
pub type Outcome = Result<u64, Halt>;

/// A fault of the catalogue, in words.
#[derive(Clone, Copy)]
pub struct Mistake {
    /// Its public name.
    pub name: &'static str,
    /// One sentence on the mistake.
    pub mistake: Text,
    /// One sentence on the cure.
    pub cure: Text,
}

impl Problem {
    /// The catalogue, in the order of the phases.
    pub fn faults(self) -> Vec<Mistake> {
        let mut faults: Vec<_> = Model::singles(self).iter().flat_map(Model::faults).collect();
        faults.dedup_by_key(|fault| fault.name);
        faults
    }
}

/// The rules with some faults of one game in them, each in one of its forms.
#[derive(Clone)]
pub struct Model {
    parts: Vec<Part>,
}

#[derive(Clone, Copy)]
struct Part {
    problem: Problem,
    fault: Mistake,
    form: &'static (dyn Any + Sync),
}

/// Why some names make no model.
#[derive(Debug, PartialEq, Eq)]
pub enum NoModel {
    /// The game has no fault of this name.
    Unknown(String),
    /// This fault replaces a step that an earlier one has replaced.
    SamePhase(String),
}

impl Part {
    fn form<G: Game>(&self) -> &'static Form<G::Play> {
        (self.form as &dyn Any).downcast_ref().expect("the fault belongs to this game")
    }

    fn clashes(&self, other: &Part) -> bool {
        self.fault.name == other.fault.name
            || with_game!(self.problem, |_: G| {
                let steps = |part: &Part| part.form::<G>().swaps().iter().map(discriminant);
                steps(self).any(|step| steps(other).any(|other| step == other))
            })
    }
}

impl Model {
    /// The rules as they are, for any game.
    pub fn right() -> Model {
        Model { parts: Vec::new() }
    }

    /// Every form of every fault, alone.
    pub fn singles(problem: Problem) -> Vec<Model> {
        let mut models = Vec::new();
        with_game!(problem, |variant| for fault in variant.faults() {
            let (forms, name, cure) = (fault.forms.iter(), fault.name, fault.cure);
            let fault = Mistake { name, mistake: fault.mistake, cure };
            models.extend(forms.map(|form| Model { parts: vec![Part { problem, fault, form }] }));
        });
        models
    }

    /// The faults in a list of names such as `stale-tail,score-reset`.
    ///
    /// # Errors
    /// The first name that is unknown, or that cannot be combined with those before it.
    pub fn named(problem: Problem, names: &str) -> Result<Model, NoModel> {
        let singles = Model::singles(problem);
        names.split(',').try_fold(Model::right(), |model, name| {
            let added = singles.iter().find(|single| single.names() == [name]);
            let added = added.ok_or_else(|| NoModel::Unknown(name.to_owned()))?;
            model.with(added).ok_or_else(|| NoModel::SamePhase(name.to_owned()))
        })
    }

    /// The faults of both models, unless they share a fault or a step.
    pub fn with(&self, other: &Model) -> Option<Model> {
        let clash = self.parts.iter().any(|a| other.parts.iter().any(|b| a.clashes(b)));
        (!clash).then(|| Model { parts: [&self.parts[..], &other.parts[..]].concat() })
    }

    /// Each of its faults alone.
    pub fn parts(&self) -> Vec<Model> {
        self.parts.iter().map(|&part| Model { parts: vec![part] }).collect()
    }

    /// The faults in it.
    pub fn faults(&self) -> impl Iterator<Item = Mistake> {
        self.parts.iter().map(|part| part.fault)
    }

    /// The names of the faults in it.
    pub fn names(&self) -> Vec<&'static str> {
        self.faults().map(|fault| fault.name).collect()
    }

    /// The sign that a diagnosis needs, if the model's answers are not enough.
    pub fn sign(&self) -> Option<Sign> {
        self.parts.iter().find_map(|part| {
            with_game!(part.problem, |_: G| match part.form::<G>() {
                Form::Signed(sign, _) => Some(*sign),
                _ => None,
            })
        })
    }

    /// It, as it plays the stages of a case.
    pub fn player(&self, case: &Case) -> Box<dyn Player> {
        with_game!(case.problem(), |variant: G| Box::new(Staging::<G>(self.play(variant, case))))
    }

    /// The game before its first round.
    pub fn start(&self, case: &Case) -> Box<dyn Playing> {
        with_game!(case.problem(), |variant| Box::new(self.play(variant, case)))
    }

    pub(crate) fn play<G: Game>(&self, variant: &Variant<G>, case: &Case) -> Faulty<G::Play> {
        let forms: Vec<_> = self.parts.iter().map(Part::form::<G>).collect();
        let swaps: Vec<_> = forms.iter().flat_map(|form| form.swaps()).copied().collect();
        Faulty { play: G::Play::new(variant.rules, case.input::<G>(), &swaps), swaps, forms }
    }

    /// What a program with these faults does on a case.
    pub fn outcome(&self, case: &Case) -> Outcome {
        let mut game = self.start(case);
        while game.step()? {}
        Ok(game.state().score)
    }
}

/// A model's game in progress.
pub trait Playing: Send {
    /// Plays one round. Gives `false` if no move was left.
    ///
    /// # Errors
    /// How the round stops the program.
    fn step(&mut self) -> Result<bool, Halt>;
    /// The board and the score now.
    fn state(&self) -> State<'_>;
}

pub(crate) struct Faulty<P: Play> {
    pub play: P,
    pub swaps: Vec<P::Swap>,
    pub forms: Vec<&'static Form<P>>,
}

impl<P: Play> Faulty<P> {
    /// The record of the next round, and how it stops the program if it does.
    pub fn round(&mut self) -> Option<(P::Round, Option<Halt>)> {
        let round = self.play.round(&self.swaps)?;
        let halt = self.forms.iter().find_map(|form| form.halt(&round));
        Some((round, halt))
    }
}

impl<P: Play> Playing for Faulty<P> {
    fn step(&mut self) -> Result<bool, Halt> {
        self.round().map_or(Ok(false), |(round, halt)| halt.map_or(Ok(P::moved(&round)), Err))
    }

    fn state(&self) -> State<'_> {
        self.play.state()
    }
}
