//! Trials from seeds and from a fuzzer's bytes, mixed so that no size takes all the time.
//!
//! ```text
//! bytes     ticket (4)            seed (8)             tape
//!           draws a class         the choices that     the generators'
//!           by its weight         follow the tape      first choices
//! ```

use arbitrary::{Arbitrary, Unstructured};

use super::trial::Trial;
use crate::game::{ALL_ROUNDS, Dice, Fuzzed, Game};

const HEADER: usize = 12;
/// Enough choices for a whole small board. Longer tapes only give mutations more places to miss.
const TAPE: usize = 256;

fn total_weight<G: Game>() -> usize {
    G::Input::CLASSES.iter().map(|class| class.weight).sum()
}

/// The lowest ticket that draws each class.
fn tickets<G: Game>() -> impl Iterator<Item = usize> {
    let weights = G::Input::CLASSES.iter().map(|class| class.weight);
    weights.scan(0, |sum, weight| Some(std::mem::replace(sum, *sum + weight)))
}

fn class_of<G: Game>(ticket: usize) -> usize {
    let ticket = ticket % total_weight::<G>();
    tickets::<G>().take_while(|&lowest| lowest <= ticket).count() - 1
}

fn read_header(bytes: &[u8]) -> (usize, u64) {
    let number = |range: std::ops::Range<usize>| {
        range.fold(0, |number, at| number << 8 | u64::from(bytes.get(at).copied().unwrap_or(0)))
    };
    (number(0..4) as usize, number(4..HEADER))
}

impl<G: Game> Trial<G> {
    /// Trial number `index` of a seed. Every class comes twice at the start, so that a short run
    /// meets them all.
    pub fn seeded(seed: u64, index: u64) -> Self {
        let mut dice = Dice::seeded(seed, index);
        let class = match usize::try_from(index / 2) {
            Ok(class) if class < G::Input::CLASSES.len() => class,
            _ => class_of::<G>(dice.below(total_weight::<G>())),
        };
        let seed = (0..4).fold(0, |seed, _| seed << 16 | dice.below(1 << 16) as u64);
        Trial::draw(class, &mut Dice::steered(seed, &[]))
    }

    /// Text that reads as a trial is that trial, so saved finds serve as seeds for ever. Any other
    /// bytes are choices for the generators.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let is_text = bytes.first().is_some_and(u8::is_ascii_digit);
        is_text.then(|| Trial::parse(bytes)).flatten().unwrap_or_else(|| {
            let (ticket, seed) = read_header(bytes);
            let tape = bytes.get(HEADER..).unwrap_or_default();
            Trial::draw(class_of::<G>(ticket), &mut Dice::steered(seed, tape))
        })
    }

    /// A game of the class, and at times a few others before and after it, none of them larger.
    fn draw(index: usize, dice: &mut Dice) -> Self {
        let class = &G::Input::CLASSES[index];
        let between = |dice: &mut Dice, least: usize, most: usize| {
            most - dice.within(0..=(most - least) / G::SIZE_STEP) * G::SIZE_STEP
        };
        let size = between(dice, *class.sizes.start(), *class.sizes.end());
        // Further games cost least where the reference plays least.
        let alone = if class.followed == ALL_ROUNDS { 6 } else { 2 };
        let others = dice.weighted(&[alone, 1, 1]);
        let mut games = vec![G::Input::build(dice, size)];
        for _ in 0..others {
            let smallest = *G::JUDGE_SIZES.start();
            let least = dice.pick(&[smallest, smallest, size, size.saturating_sub(4)]);
            let size = between(dice, least.max(smallest), size);
            games.insert(dice.within(0..=games.len()), G::Input::build(dice, size));
        }
        Trial { games, followed: class.followed, class: Some(index) }
    }
}

impl<'a, G: Game> Arbitrary<'a> for Trial<G> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.bytes(bytes.len()).map(Trial::from_bytes)
    }
}

/// Holds a fuzzer to the classes' weights. Large boards reach more code, so a corpus fills with
/// them, and a fuzzer left to itself crawls.
#[derive(Default)]
pub struct Mutator {
    /// How many runs each class is owed, times the sum of the weights.
    owed: Vec<isize>,
}

impl Mutator {
    /// Changes the first `size` of `bytes` as libFuzzer's mutator `mutate` does, and gives the new
    /// size. They keep their class if it is owed a run.
    pub fn mutate<G: Game>(
        &mut self,
        (bytes, size): (&mut [u8], usize),
        luck: u32,
        mutate: impl FnOnce(&mut [u8], usize) -> usize,
    ) -> usize {
        if bytes.len() < HEADER + TAPE {
            return mutate(bytes, size);
        }
        let classes = G::Input::CLASSES;
        self.owed.resize(classes.len(), 0);
        self.owed.iter_mut().zip(classes).for_each(|(owed, class)| *owed += class.weight as isize);
        let own = class_of::<G>(read_header(&bytes[..size]).0);
        let neediest = (0..classes.len()).max_by_key(|&class| self.owed[class]).unwrap_or(own);
        let class = if self.owed[own] > 0 { own } else { neediest };
        self.owed[class] -= total_weight::<G>() as isize;
        let ticket = tickets::<G>().nth(class).unwrap_or(0) as u32;
        bytes[..4].copy_from_slice(&ticket.to_be_bytes());

        // Most of an engine has no branches, and there only a new board can show a bug.
        let (mut dice, tape) = (Dice::seeded(luck.into(), 0), size.clamp(HEADER, HEADER + TAPE));
        let change = dice.below(4);
        if change > 0 {
            bytes[4..HEADER].fill_with(|| dice.below(256) as u8);
        }
        match change {
            0 | 1 => HEADER + mutate(&mut bytes[HEADER..][..TAPE], tape - HEADER),
            _ => HEADER,
        }
    }
}
