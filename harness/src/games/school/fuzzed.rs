//! What the campaigns know of an input: which to draw, and the limits of each of its numbers.

use shark_core::school::Input;
use shark_core::{Field, Input as _, InputError, JudgeLimit};
use shark_reference::school::Rules;

use super::{School, generate};
use crate::game::Course::{Opening, Sampled, Whole};
use crate::game::{Class, Dice, Fuzzed, Number};

// The limits are written out, since the core's constants are on trial too.
impl Fuzzed for Input {
    type Game = School;

    const CLASSES: &'static [Class] = &[
        Class { sizes: 1..=4, course: Whole, weight: 24_000 },
        Class { sizes: 5..=10, course: Whole, weight: 4000 },
        Class { sizes: 11..=19, course: Whole, weight: 500 },
        Class { sizes: 20..=20, course: Whole, weight: 200 },
        Class { sizes: 11..=32, course: Sampled(4), weight: 700 },
        Class { sizes: 31..=36, course: Opening, weight: 500 },
        Class { sizes: 33..=64, course: Opening, weight: 200 },
        Class { sizes: 31..=40, course: Sampled(8), weight: 200 },
        Class { sizes: 41..=64, course: Sampled(16), weight: 60 },
        Class { sizes: 64..=64, course: Sampled(16), weight: 20 },
        Class { sizes: 21..=64, course: Whole, weight: 6 },
    ];

    fn build(dice: &mut Dice, size: usize) -> Input {
        generate::any_input(dice, size)
    }

    fn most_rounds(&self) -> usize {
        self.cells().len() / 2
    }

    fn check_limits_plainly(&self) -> Result<(), JudgeLimit> {
        if self.size() > 20 { Err(JudgeLimit::Size { size: self.size(), max: 20 }) } else { Ok(()) }
    }

    fn next_number(_: Rules, before: &[i64]) -> Option<Number> {
        match *before {
            [] => Some(Number { field: Field::Size, min: 1, max: 64 }),
            [_] => Some(Number { field: Field::Colours, min: 1, max: 5 }),
            [size, colours, ref cells @ ..] => (cells.len() < (size * size) as usize)
                .then(|| Number::cell(size as usize, cells.len(), [-1, colours])),
        }
    }

    fn parse_fast(_: Rules, bytes: &[u8]) -> Option<Input> {
        Input::parse_tidy(bytes)
    }

    fn pairs(_: usize) -> usize {
        0
    }

    fn from_numbers(_: Rules, numbers: &[i64]) -> Option<Result<Input, InputError>> {
        let (&[size, colours], cells) = numbers.split_first_chunk()?;
        let cells = cells.iter().map(|&cell| cell.try_into().ok()).collect::<Option<_>>()?;
        Some(Input::new(size.try_into().ok()?, colours.try_into().ok()?, cells))
    }
}
