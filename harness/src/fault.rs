//! Faults: small replacements for one phase of the reference, alone or combined.

use std::mem::discriminant;

use crate::game::{Game, Play, State};
use crate::lang::Text;

/// A mistake that people make.
pub struct Fault<G: Game> {
    /// Its public name.
    pub name: &'static str,
    /// One sentence on the mistake.
    pub mistake: Text,
    /// One sentence on the cure.
    pub cure: Text,
    /// The ways in which people write it. The first is the one that is planted and traced.
    pub forms: &'static [Form<G>],
}

/// One way to write a fault.
pub enum Form<G: Game> {
    /// A phase is replaced.
    Swap(G::Swap),
    /// Several phases are, for a fault that shows in each.
    Swaps(&'static [G::Swap]),
    /// The program stops in the first round that passes the test.
    Trap(Halt, fn(&G::Round) -> bool),
    /// Like a trap, but where a real program stops depends on its machine or its library, so a
    /// diagnosis goes by the sign alone.
    Signed(Sign, fn(&G::Round) -> bool),
}

/// How a faulty game ends without a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Halt {
    /// It crashes.
    Crash,
    /// It does not finish in time.
    Hang,
    /// It touches memory outside an array, which only a sanitizer sees.
    OutOfBounds,
}

/// Direct evidence of a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The program crashes with these words.
    Says(&'static str),
    /// The answers are right, but come later as the input grows.
    Slow,
    /// The answers are right, but a sanitizer reports an access out of bounds.
    OutOfBounds,
}

/// All that a program shows of a game.
pub type Outcome = Result<u64, Halt>;

/// The whole catalogue of a game.
pub fn catalogue<G: Game>() -> impl Iterator<Item = &'static Fault<G>> {
    G::FAULTS.iter().copied().flatten()
}

/// The rules with some faults in them, each in one of its forms.
pub struct Model<G: Game> {
    parts: Vec<(&'static Fault<G>, &'static Form<G>)>,
}

/// Why some names make no model.
#[derive(Debug, PartialEq, Eq)]
pub enum NoModel {
    /// The game has no fault of this name.
    Unknown(String),
    /// This fault replaces a phase that an earlier one has replaced.
    SamePhase(String),
}

impl<G: Game> Clone for Model<G> {
    fn clone(&self) -> Self {
        Model { parts: self.parts.clone() }
    }
}

impl<G: Game> Model<G> {
    /// The rules as they are.
    pub fn right() -> Self {
        Model { parts: Vec::new() }
    }

    /// Every form of every fault, alone.
    pub fn singles() -> Vec<Self> {
        catalogue::<G>()
            .flat_map(|fault| {
                fault.forms.iter().map(move |form| Model { parts: vec![(fault, form)] })
            })
            .collect()
    }

    /// The faults in a list of names such as `stale-tail,score-reset`.
    pub fn named(names: &str) -> Result<Self, NoModel> {
        names.split(',').try_fold(Self::right(), |model, name| {
            let fault = catalogue::<G>().find(|fault| fault.name == name);
            let fault = fault.ok_or_else(|| NoModel::Unknown(name.to_owned()))?;
            let added = Model { parts: vec![(fault, &fault.forms[0])] };
            model.with(&added).ok_or_else(|| NoModel::SamePhase(name.to_owned()))
        })
    }

    /// The faults of both models, unless they share a fault or a phase.
    pub fn with(&self, other: &Self) -> Option<Self> {
        let same_phase = |a| other.swaps().any(|b| discriminant(&a) == discriminant(&b));
        let same_fault = |a| other.names().contains(&a);
        let clash = self.swaps().any(same_phase) || self.names().into_iter().any(same_fault);
        (!clash).then(|| Model { parts: [&self.parts[..], &other.parts[..]].concat() })
    }

    /// The faults in it.
    pub fn faults(&self) -> impl Iterator<Item = &'static Fault<G>> {
        self.parts.iter().map(|&(fault, _)| fault)
    }

    /// The names of the faults in it.
    pub fn names(&self) -> Vec<&'static str> {
        self.faults().map(|fault| fault.name).collect()
    }

    /// The sign that a diagnosis needs, if the model's answers are not enough.
    pub fn sign(&self) -> Option<Sign> {
        self.parts.iter().find_map(|(_, form)| match form {
            Form::Signed(sign, _) => Some(*sign),
            _ => None,
        })
    }

    fn swaps(&self) -> impl Iterator<Item = G::Swap> {
        let swaps = |&(_, form): &(_, &'static Form<G>)| match form {
            Form::Swap(swap) => std::slice::from_ref(swap),
            Form::Swaps(swaps) => swaps,
            _ => &[],
        };
        self.parts.iter().flat_map(swaps).copied()
    }

    /// The game before its first round.
    pub fn start(&self, input: &G::Input) -> G::Play {
        G::Play::new(input, &self.swaps().collect::<Vec<_>>())
    }

    /// How this round stops the program, if it does.
    pub fn halt(&self, round: &G::Round) -> Option<Halt> {
        self.parts.iter().find_map(|(_, form)| match **form {
            Form::Swap(_) | Form::Swaps(_) => None,
            Form::Trap(halt, test) => test(round).then_some(halt),
            Form::Signed(sign, test) => test(round).then_some(match sign {
                Sign::Says(_) => Halt::Crash,
                Sign::Slow => Halt::Hang,
                Sign::OutOfBounds => Halt::OutOfBounds,
            }),
        })
    }

    /// Plays one round. Gives `false` if no move was left.
    pub fn step(&self, play: &mut G::Play) -> Result<bool, Halt> {
        let Some(round) = play.round() else {
            return Ok(false);
        };
        self.halt(&round).map_or(Ok(G::Play::moved(&round)), Err)
    }

    /// What a program with these faults does on `input`.
    pub fn outcome(&self, input: &G::Input) -> Outcome {
        let mut play = self.start(input);
        while self.step(&mut play)? {}
        let State { score, .. } = play.state();
        Ok(score)
    }
}
