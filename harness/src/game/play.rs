//! A game played phase by phase, and the faults that replace its phases.

use std::fmt::Debug;

use super::frame::{Halt, State};
use super::stages::{Staged, Within};
use crate::lang::Text;

/// The reference's phases in order, with a seam between them for a fault to enter.
pub trait Play: Clone + PartialEq + Send + 'static {
    /// A valid input.
    type Input;
    /// The reference's value for the rules. The default is the original problem's.
    type Rules: Copy + Default + Sync;
    /// The record of one round, phase by phase.
    type Round;
    /// A replacement for one step of a phase. Each variant is a step.
    type Swap: Copy + Debug + Send + Sync;

    /// The game before its first round. With no swaps it follows the rules.
    fn new(rules: Self::Rules, input: &Self::Input, swaps: &[Self::Swap]) -> Self;
    /// Plays one round and gives its record. The last record may only say that no move is left.
    fn round(&mut self, swaps: &[Self::Swap]) -> Option<Self::Round>;
    /// Whether a record holds a move.
    fn moved(round: &Self::Round) -> bool;
    /// The board and the score now.
    fn state(&self) -> State<'_>;
    /// Plays one of the [`Stages`](super::Stages) on any cells, whatever the state of this game.
    fn stage(&self, swaps: &[Self::Swap], stage: usize, within: Within, cells: &[i32]) -> Staged;
    /// The same game, about to play a round on any cells.
    #[must_use]
    fn resumed(&self, within: Within) -> Self;
}

/// A mistake that people make.
pub struct Fault<P: Play> {
    /// Its public name.
    pub name: &'static str,
    /// One sentence on the mistake. It must be true of every program that answers as a form does.
    pub mistake: Text,
    /// One sentence on the cure.
    pub cure: Text,
    /// The ways in which people write it. The first is the one that is planted and traced.
    pub forms: &'static [Form<P>],
}

/// One way to write a fault.
pub enum Form<P: Play> {
    /// A step is replaced.
    Swap(P::Swap),
    /// Several steps are, for a fault that shows in each.
    Swaps(&'static [P::Swap]),
    /// The program stops in the first round that passes the test.
    Trap(Halt, fn(&P::Round) -> bool),
    /// Like a trap, but where a real program stops depends on its machine or its library, so a
    /// diagnosis goes by the sign alone.
    Signed(Sign, fn(&P::Round) -> bool),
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

impl<P: Play> Form<P> {
    /// The steps that it replaces.
    pub fn swaps(&self) -> &[P::Swap] {
        match self {
            Form::Swap(swap) => std::slice::from_ref(swap),
            Form::Swaps(swaps) => swaps,
            Form::Trap(..) | Form::Signed(..) => &[],
        }
    }

    /// How it stops the program in this round, if it does.
    pub fn halt(&self, round: &P::Round) -> Option<Halt> {
        match *self {
            Form::Swap(_) | Form::Swaps(_) => None,
            Form::Trap(halt, test) => test(round).then_some(halt),
            Form::Signed(sign, test) => test(round).then_some(match sign {
                Sign::Says(_) => Halt::Crash,
                Sign::Slow => Halt::Hang,
                Sign::OutOfBounds => Halt::OutOfBounds,
            }),
        }
    }
}
