//! What the rest of the harness knows a game by: a [`Game`] is the machinery, and a [`Variant`] is
//! one set of rules and limits for it.

mod dice;
mod family;
mod frame;
mod fuzzed;
mod judge;
mod play;
mod stages;
mod wrong_board;

use std::ops::RangeInclusive;

pub use dice::Dice;
pub use family::{Candidates, Cut, Family, Sizes, chunks, halvings};
pub use frame::{Drawing, Frame, Frames, Group, Halt, Layout, Phase, State, counted};
pub use fuzzed::{Class, Course, Fuzzed, Number};
pub use judge::{Allowance, Judge};
pub use play::{Fault, Form, Play, Sign};
use shark_core::blizzard::Spell;
use shark_core::{Field, Input, JudgeLimit, ParseError, Parsed};
use shark_reference::Board;
pub use stages::{Contrast, Occasion, Part, Quirk, STAGES, Staged, Stages, Table, Within};
pub use wrong_board::WrongBoard;

use crate::lang::Text;

/// The record of one round of a game.
pub type Round<G> = <<G as Game>::Play as Play>::Round;
/// A replacement for one step of a game.
pub type Swap<G> = <<G as Game>::Play as Play>::Swap;
/// A game's value for the rules.
pub type Rules<G> = <<G as Game>::Play as Play>::Rules;

type Mended<Input> = Option<(JudgeLimit, Input)>;
type Reading<Input> = Result<Parsed<Input>, ParseError>;

/// All that the variants of a game share.
pub trait Game: Sized + 'static {
    /// A valid input.
    type Input: Fuzzed<Game = Self>;
    /// The fast engine.
    type Engine: shark_core::Engine<Input = Self::Input>;
    /// The oracle.
    type Reference: Reference + Clone + PartialEq;
    /// The oracle's phases, any of which a fault may replace.
    type Play: Play<Input = Self::Input>;

    /// The name of the original problem.
    const NAME: &'static str;
    /// The values of N in the original problem, in steps of [`Self::SIZE_STEP`].
    const JUDGE_SIZES: RangeInclusive<usize>;
    /// The distance between two valid values of N.
    const SIZE_STEP: usize;
    /// The largest N that we solve.
    const MAX_SIZE: usize;
    /// The generators. The first is plain uniform input.
    const FAMILIES: &'static [Family<Self::Input>];
    /// The fault catalogue, in sections.
    const FAULTS: &'static [&'static [Fault<Self::Play>]];
    /// The edge cases that generators must reach.
    const EVENTS: &'static [Event<Round<Self>>];
    /// The counts that generators push to their maximum.
    const PEAKS: &'static [Peak<Round<Self>>];
    /// Shrinking moves that cut much away in few tries.
    const BIG_CUTS: &'static [Cut<Self::Input>];
    /// Shrinking moves that polish what is left.
    const SMALL_CUTS: &'static [Cut<Self::Input>];
    /// How its rounds become the frames of a trace.
    const DRAWING: Drawing<Round<Self>>;
    /// How a round divides, for judging someone's program step by step.
    const STAGES: Stages<Self>;

    /// The oracle, before the first round of `input`.
    fn reference_under(rules: Rules<Self>, input: &Self::Input) -> Self::Reference;
    /// The engine, set to play by the rules.
    fn engine_under(rules: Rules<Self>, engine: Self::Engine) -> Self::Engine;
    /// Takes a judge-valid input into territory that only we solve, at the same N.
    fn widen(dice: &mut Dice, input: Self::Input) -> Self::Input;
    /// What the shrinker lowers, most important first. The first number is N.
    fn weight(input: &Self::Input) -> [usize; 4];
    /// Roughly how many cells a plain solution visits.
    fn work(input: &Self::Input) -> usize;
    /// Small errors in the state after each phase. The sharp set crosses them with the events.
    fn slips() -> Vec<Swap<Self>>;
    /// Every value of each step's parameters. The sharp set tells them from the right ones.
    fn variations() -> Vec<Vec<Swap<Self>>>;
    /// How many inputs `cargo xtask exhaust` checks.
    fn tiny_count() -> u64;
    /// One of those inputs.
    fn tiny(index: u64) -> Self::Input;

    /// The oracle of the original problem.
    fn reference(input: &Self::Input) -> Self::Reference {
        Self::reference_under(Default::default(), input)
    }

    /// Every N of the original problem.
    fn judge_sizes() -> impl Iterator<Item = usize> + Clone {
        Self::JUDGE_SIZES.step_by(Self::SIZE_STEP)
    }
}

/// One problem: a game under a value of its rules.
pub struct Variant<G: Game> {
    /// Its name on the command line, and then its other names.
    pub names: &'static [&'static str],
    /// Its title.
    pub title: Text,
    /// The rules.
    pub rules: Rules<G>,
    /// The values of N that its judge gives.
    pub sizes: RangeInclusive<usize>,
    /// What its judge allows a program.
    pub judge: Judge,
    /// What its judge asks of an input beyond N and the original problem's limits: the limit that
    /// the input breaks, and the same game written within it.
    pub mend: fn(&G::Input) -> Mended<G::Input>,
    /// Reads its text, as [`Input::parse`] does.
    pub parse: fn(&[u8]) -> Reading<G::Input>,
    /// Writes it.
    pub write: fn(&G::Input) -> String,
    /// The faults that only these rules allow.
    pub own_faults: &'static [Fault<G::Play>],
    /// Words of the original problem, each with the one that this has in its place. Longer ones come first.
    pub words: &'static [(&'static str, &'static str)],
    /// The sharp set, as `cargo xtask sharp` writes it.
    pub sharp_set: &'static str,
}

impl<G: Game> Variant<G> {
    /// The fault catalogue.
    pub fn faults(&self) -> impl Iterator<Item = &'static Fault<G::Play>> {
        self.own_faults.iter().chain(G::FAULTS.iter().copied().flatten())
    }

    /// An input from the game's generators or cuts, as this judge would write it.
    pub fn fit(&self, input: G::Input) -> G::Input {
        (self.mend)(&input).map_or(input, |(_, mended)| mended)
    }

    /// Checks that its judge could give an input, given a check of the original problem's limits.
    ///
    /// # Errors
    /// The first limit that the input breaks.
    pub fn check_limits(
        &self,
        input: &G::Input,
        of_original: fn(&G::Input) -> Result<(), JudgeLimit>,
    ) -> Result<(), JudgeLimit> {
        let (size, (&min, &max)) = (input.size(), (self.sizes.start(), self.sizes.end()));
        if size < min {
            Err(JudgeLimit::Below { field: Field::Size, value: size, min })
        } else if size > max {
            Err(JudgeLimit::Size { size, max })
        } else {
            (self.mend)(input).map_or_else(|| of_original(input), |(limit, _)| Err(limit))
        }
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
    /// Takes the board and the score that so many rounds have led to, in place of playing them.
    fn resume(&mut self, rounds: usize, board: Board, score: u64);

    /// Plays a round with a spell that is not among its own, if its game has spells.
    fn cast(&mut self, _: Spell) {}

    /// The marbles in spiral order, if its game has any.
    fn line(&self) -> Option<Vec<i8>> {
        None
    }

    /// Plays to the end and gives the score.
    fn solve(mut self) -> u64 {
        while self.step() {}
        self.state().score
    }
}

/// A named edge case.
pub struct Event<Round> {
    /// Its name in tables.
    pub name: &'static str,
    /// What happens, as a clause.
    pub about: Text,
    /// Whether a round reaches it.
    pub test: fn(&Round) -> bool,
}

/// A count that breaks fixed tables and loop caps when it grows.
pub struct Peak<Round> {
    /// Its name in tables.
    pub name: &'static str,
    /// Its value in one round. A game's value is that of its highest round.
    pub measure: fn(&Round) -> usize,
}
