//! The one trait that the rest of the harness knows a game by.

use std::ops::RangeInclusive;

use crate::cases::{Dice, Family};
use crate::fault::Fault;
use crate::lang::Text;

/// Everything that differs between the games.
pub trait Game: Sized + 'static {
    /// A valid input.
    type Input: shark_core::Input;
    /// The fast engine.
    type Engine: shark_core::Engine<Input = Self::Input>;
    /// The oracle.
    type Reference: Reference + PartialEq;
    /// The reference's phases, any of which a fault may have replaced.
    type Play: Play<Self> + Send;
    /// The record of one round of a [`Self::Play`], phase by phase.
    type Round;
    /// A replacement for one phase. Each variant is a phase.
    type Swap: Copy + Send + Sync;

    /// The name on the command line.
    const NAME: &'static str;
    /// The values of N that the judge gives, in steps of [`Self::SIZE_STEP`].
    const JUDGE_SIZES: RangeInclusive<usize>;
    /// The distance between two valid values of N.
    const SIZE_STEP: usize;
    /// The largest N that we solve.
    const MAX_SIZE: usize;
    /// The generators. The first is plain uniform input.
    const FAMILIES: &'static [Family<Self>];
    /// The fault catalogue, in sections.
    const FAULTS: &'static [&'static [Fault<Self>]];
    /// The edge cases that generators must reach.
    const EVENTS: &'static [Event<Self>];
    /// The counts that generators push to their maximum.
    const PEAKS: &'static [Peak<Self>];
    /// Shrinking moves that cut much away in few tries.
    const BIG_CUTS: &'static [Cut<Self>];
    /// Shrinking moves that polish what is left.
    const SMALL_CUTS: &'static [Cut<Self>];
    /// The sharp set, as `cargo xtask sharp` writes it.
    const SHARP_SET: &'static str;
    /// How its rounds become the frames of a trace.
    const DRAWING: crate::replay::Drawing<Self>;

    /// The oracle, before the first round of `input`.
    fn reference(input: &Self::Input) -> Self::Reference;
    /// Takes a judge-valid input into territory that only we solve, at the same N.
    fn widen(dice: &mut Dice, input: Self::Input) -> Self::Input;
    /// What the shrinker lowers, most important first. The first number is N.
    fn weight(input: &Self::Input) -> [usize; 4];
    /// Roughly how many cells a plain solution visits.
    fn work(input: &Self::Input) -> usize;
    /// How many inputs `cargo xtask exhaust` checks.
    fn tiny_count() -> u64;
    /// One of those inputs.
    fn tiny(index: u64) -> Self::Input;

    /// Every N that the judge gives.
    fn judge_sizes() -> impl Iterator<Item = usize> + Clone {
        Self::JUDGE_SIZES.step_by(Self::SIZE_STEP)
    }
}

/// A game's reference, seen from the harness.
pub trait Reference: Sized {
    /// The reference's own plain reading of an input.
    fn read(text: &str) -> Option<Self>;
    /// Plays one round, or returns `false` if the game is over.
    fn step(&mut self) -> bool;
    /// The board and the score now.
    fn state(&self) -> State<'_>;

    /// Plays to the end and gives the score.
    fn solve(mut self) -> u64 {
        while self.step() {}
        self.state().score
    }
}

/// A game played phase by phase, with some phases replaced.
pub trait Play<G: Game> {
    /// The game before its first round. With no swaps it follows the rules.
    fn new(input: &G::Input, swaps: &[G::Swap]) -> Self;
    /// Plays one round and gives its record. The last record may only say that no move is left.
    fn round(&mut self) -> Option<G::Round>;
    /// Whether a record holds a move.
    fn moved(round: &G::Round) -> bool;
    /// The board and the score now.
    fn state(&self) -> State<'_>;
}

/// What is compared after every round.
pub struct State<'a> {
    /// The board, in the reference's form.
    pub board: &'a shark_reference::Board,
    /// The score so far.
    pub score: u64,
}

/// A named edge case.
pub struct Event<G: Game> {
    /// Its name in tables.
    pub name: &'static str,
    /// What happens, as a clause.
    pub about: Text,
    /// Whether a round reaches it.
    pub test: fn(&G::Round) -> bool,
}

/// A count that breaks fixed tables and loop caps when it grows.
pub struct Peak<G: Game> {
    /// Its name in tables.
    pub name: &'static str,
    /// Its value in one round. A game's value is that of its highest round.
    pub measure: fn(&G::Round) -> usize,
}

/// Inputs that may be smaller than the one given, boldest first.
pub type Cut<G> = fn(&<G as Game>::Input) -> Candidates<'_, <G as Game>::Input>;

/// What a [`Cut`] gives. It is lazy, since most candidates are never tried.
pub type Candidates<'a, Input> = Box<dyn Iterator<Item = Input> + 'a>;
