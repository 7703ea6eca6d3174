//! The ways to build a game's cases, and to make them smaller.

use std::ops::{Range, RangeInclusive};

use super::dice::Dice;

/// One way to build judge-valid inputs.
pub struct Family<Input> {
    /// Its name, for `gen --family`.
    pub name: &'static str,
    /// The sizes that suit it.
    pub sizes: Sizes,
    /// Builds an input of any valid N.
    pub build: fn(&mut Dice, usize) -> Input,
}

/// How a family's sizes are spread.
#[derive(Clone, Copy)]
pub enum Sizes {
    /// Every N equally often.
    Even,
    /// Mostly small, where boundaries are close together and cases are cheap.
    Small,
    /// The largest N half of the time, for families that chase a maximum.
    Large,
}

impl Sizes {
    /// One of `sizes`, which lie `step` apart.
    pub fn pick(self, dice: &mut Dice, sizes: &RangeInclusive<usize>, step: usize) -> usize {
        let all = (sizes.end() - sizes.start()) / step + 1;
        let choices = match (self, dice.below(8)) {
            (Sizes::Even, _) | (_, 7) => 0..=all - 1,
            (Sizes::Large, 3..) => all - 1..=all - 1,
            (Sizes::Small, ..4) => 0..=6 / step - 1,
            _ => 0..=12 / step - 1,
        };
        sizes.start() + step * dice.within(choices)
    }
}

/// Inputs that may be smaller than the one given, boldest first.
pub type Cut<Input> = fn(&Input) -> Candidates<'_, Input>;

/// What a [`Cut`] gives. It is lazy, since most candidates are never tried.
pub type Candidates<'a, Input> = Box<dyn Iterator<Item = Input> + 'a>;

/// `most`, half of it, half of that and so on down to 1.
pub fn halvings(most: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(most), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// Pieces to remove from a list: all of it, its halves, its quarters and so on, each from the end.
pub fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(length).flat_map(move |width| {
        (1..=length).rev().step_by(width).map(move |end| end.saturating_sub(width)..end)
    })
}
