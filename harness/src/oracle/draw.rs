//! Trials from seeds and from a fuzzer's bytes, mixed so that no size takes all the time.
//!
//! ```text
//! bytes     ticket (4)            seed (8)             tape
//!           draws a class         the choices that     the first choices,
//!           by its weight         follow the tape      through `arbitrary`
//! ```

use super::call::{Call, Trial};
use super::script::script;
use crate::cases::Hunt;
use crate::game::{Class, Course, Dice, Fuzzed, Game};
use crate::problem::{Case, Problem, with_game};

/// The ticket and the seed.
pub const HEADER: usize = 12;

/// Where the trials of a campaign come from.
pub struct Trials {
    problem: Problem,
    hunt: Option<Hunt>,
}

/// A trial, and how it came about.
pub struct Drawn {
    /// The trial.
    pub trial: Trial,
    /// Its place among the [`classes`](Problem::classes). A text has none.
    pub class: Option<usize>,
    /// Whether it plays a game to the event that is hunted.
    pub reaches_event: bool,
}

impl Problem {
    /// The classes of its trials.
    pub fn classes(self) -> &'static [Class] {
        with_game!(self, |_: G| <G as Game>::Input::CLASSES)
    }

    /// Whether its engine can cast a spell.
    pub fn has_spells(self) -> bool {
        with_game!(self, |_: G| <G as Game>::Input::pairs(1) > 0)
    }
}

pub fn total_weight(classes: &[Class]) -> usize {
    classes.iter().map(|class| class.weight).sum()
}

/// The lowest ticket that draws a class.
pub fn ticket(classes: &[Class], class: usize) -> [u8; 4] {
    (total_weight(&classes[..class]) as u32).to_be_bytes()
}

/// The class that some bytes draw.
pub fn class_of(classes: &[Class], bytes: &[u8]) -> usize {
    let (ticket, mut sum) = (number_at(bytes, 0..4) as usize % total_weight(classes), 0);
    let is_reached = |class: &Class| {
        sum += class.weight;
        ticket < sum
    };
    classes.iter().position(is_reached).unwrap_or_default()
}

fn number_at(bytes: &[u8], range: std::ops::Range<usize>) -> u64 {
    range.fold(0, |number, at| number << 8 | u64::from(bytes.get(at).copied().unwrap_or(0)))
}

impl Trials {
    /// Trials of every kind.
    pub fn of(problem: Problem) -> Trials {
        Trials { problem, hunt: None }
    }

    /// Trials that reach one of the [`events`](Problem::events), as far as that can be done.
    pub fn hunting(problem: Problem, event: usize) -> Trials {
        Trials { problem, hunt: Some(Hunt::new(problem, event)) }
    }

    /// The bytes of trial number `index` of a seed. Every class comes twice at the start, so that a
    /// short run meets them all.
    pub fn seeded(&self, seed: u64, index: u64) -> Vec<u8> {
        let (mut dice, classes) = (Dice::seeded(seed, index), self.problem.classes());
        let mut bytes = match usize::try_from(index / 2) {
            Ok(class) if class < classes.len() => ticket(classes, class),
            _ => (dice.below(total_weight(classes)) as u32).to_be_bytes(),
        }
        .to_vec();
        bytes.resize_with(HEADER, || dice.below(256) as u8);
        bytes
    }

    /// Text that reads as a trial is that trial, so saved finds serve as seeds for ever. Any other
    /// bytes are choices for the generators.
    pub fn read(&self, bytes: &[u8]) -> Drawn {
        let is_text = bytes.first().is_some_and(u8::is_ascii_alphanumeric);
        if is_text && let Ok(trial) = Trial::parse(self.problem, bytes) {
            return Drawn { trial, class: None, reaches_event: false };
        }
        let tape = bytes.get(HEADER..).unwrap_or_default();
        let dice = &mut Dice::steered(number_at(bytes, 4..HEADER), tape);
        let place = class_of(self.problem.classes(), bytes);
        let class = &self.problem.classes()[place];
        let size = size_between(self.problem, dice, *class.sizes.start(), *class.sizes.end());

        // A hunt keeps to the sizes that suit its event, but at times tries that of the class.
        let hunted = self.hunt.as_ref().and_then(|hunt| {
            let of_class = dice.one_in(64).then(|| hunt.case(dice, Some(size))).flatten();
            of_class.or_else(|| hunt.case(dice, None))
        });
        let reaches_event = hunted.is_some();
        let (game, course) = match hunted {
            Some(game) => (game, Course::Whole),
            None => (game_of(self.problem, dice, size, class.course), class.course),
        };
        let mut calls = script(dice, game.clone(), course);
        let played = Call::Play(game);
        if reaches_event && !calls.contains(&played) {
            calls.push(played);
        }
        Drawn { trial: Trial { problem: self.problem, calls }, class: Some(place), reaches_event }
    }
}

/// A valid N. The simplest tape gives `most`.
pub fn size_between(problem: Problem, dice: &mut Dice, least: usize, most: usize) -> usize {
    let step = with_game!(problem, |_: G| G::SIZE_STEP);
    most - dice.within(0..=most.saturating_sub(least) / step) * step
}

pub fn game_of(problem: Problem, dice: &mut Dice, size: usize, course: Course) -> Case {
    with_game!(problem, |_: G| {
        let input = <G as Game>::Input::build(dice, size);
        let is_long = matches!(course, Course::Long(_));
        Case::new(problem, if is_long { input.lengthened(dice) } else { input })
    })
}
