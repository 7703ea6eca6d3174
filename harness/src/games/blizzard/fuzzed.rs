//! What the campaigns know of an input: which to draw, and the limits of each of its numbers.

use shark_core::blizzard::{Direction, Input, Spell};
use shark_core::{Field, Input as _, InputError, JudgeLimit};
use shark_reference::blizzard::Rules;

use super::generate::{self, spells};
use super::{Blizzard, line, numbering};
use crate::game::Course::{Long, Sampled, Whole};
use crate::game::{Class, Dice, Fuzzed, Number};

// The limits are written out, since the core's constants are on trial too.
impl Fuzzed for Input {
    type Game = Blizzard;

    const CLASSES: &'static [Class] = &[
        Class { sizes: 3..=5, course: Whole, weight: 40_000 },
        Class { sizes: 7..=13, course: Whole, weight: 6000 },
        Class { sizes: 15..=47, course: Whole, weight: 1200 },
        Class { sizes: 49..=49, course: Whole, weight: 600 },
        Class { sizes: 15..=49, course: Sampled(1), weight: 4000 },
        Class { sizes: 51..=129, course: Sampled(2), weight: 400 },
        Class { sizes: 131..=499, course: Sampled(2), weight: 16 },
        Class { sizes: 15..=65, course: Long(24), weight: 300 },
        Class { sizes: 67..=199, course: Long(12), weight: 40 },
        Class { sizes: 201..=497, course: Long(8), weight: 5 },
        Class { sizes: 499..=499, course: Long(6), weight: 3 },
    ];

    fn build(dice: &mut Dice, size: usize) -> Input {
        generate::any_input(dice, size)
    }

    fn lengthened(self, dice: &mut Dice) -> Input {
        let most = dice.pick(&[1000, 1000, 300, 100]);
        let count = if dice.one_in(2) { most } else { dice.within(1..=most) };
        let mut all = self.spells().to_vec();
        all.extend(spells::starting(dice, self.size(), all[0], count).into_iter().skip(all.len()));
        line::with_spells(&self, all)
    }

    fn any_spell(dice: &mut Dice, size: usize) -> Option<Spell> {
        let spell = spells::any(dice, size);
        let odd_distance = dice.pick(&[0, size as u32 / 2 + 1, 1 << 16, u32::MAX]);
        Some(if dice.one_in(8) { Spell { distance: odd_distance, ..spell } } else { spell })
    }

    fn most_rounds(&self) -> usize {
        self.spells().len()
    }

    fn check_limits_plainly(&self) -> Result<(), JudgeLimit> {
        let (size, count) = (self.size(), self.spells().len());
        if size > 49 {
            return Err(JudgeLimit::Size { size, max: 49 });
        } else if count > 100 {
            return Err(JudgeLimit::SpellCount { count, max: 100 });
        }
        let line = line::of(self);
        let row_and_column = |place: usize| {
            let cell = line::spiral(size)[place];
            (cell / size + 1, cell % size + 1)
        };
        for (place, &marble) in line.iter().enumerate() {
            if marble == 0 {
                let (row, column) = row_and_column(place);
                return Err(JudgeLimit::Gap { row, column });
            } else if line[..place].ends_with(&[marble; 3]) {
                let (row, column) = row_and_column(place - 3);
                return Err(JudgeLimit::LongRun { row, column });
            }
        }
        let max = size as u32 / 2;
        for (spell, &Spell { distance, .. }) in (1..).zip(self.spells()) {
            if distance > max {
                return Err(JudgeLimit::Distance { spell, distance, max });
            }
        }
        Ok(())
    }

    fn next_number(rules: Rules, before: &[i64]) -> Option<Number> {
        let (size, count, index) = match *before {
            [] => return Some(Number { field: Field::OddSize, min: 3, max: 499 }),
            [_] => return Some(Number { field: Field::SpellCount, min: 1, max: 1000 }),
            [size, count, ref rest @ ..] => (size as usize, count as usize, rest.len()),
        };
        if index == size * size / 2 {
            return Some(Number { field: Field::Shark, min: 0, max: 0 });
        } else if index < size * size {
            return Some(Number::cell(size, index, [0, 3]));
        }
        let (spell, first) = ((index - size * size) / 2 + 1, i64::from(numbering(rules).first));
        (spell <= count).then_some(match (index - size * size) % 2 {
            0 => Number { field: Field::Direction { spell }, min: first, max: first + 3 },
            _ => Number { field: Field::Distance { spell }, min: 1, max: u32::MAX.into() },
        })
    }

    fn parse_fast(rules: Rules, bytes: &[u8]) -> Option<Input> {
        numbering(rules).parse_tidy(bytes)
    }

    fn pairs(m: usize) -> usize {
        m
    }

    fn from_numbers(rules: Rules, numbers: &[i64]) -> Option<Result<Input, InputError>> {
        use Direction::{Down, Left, Right, Up};
        let directions = match rules {
            Rules::Blizzard => [(1, Up), (2, Down), (3, Left), (4, Right)],
            Rules::Maze => [(0, Right), (1, Down), (2, Left), (3, Up)],
        };
        let spell = |&[number, distance]: &[i64; 2]| {
            let (_, direction) = directions.into_iter().find(|&(known, _)| known == number)?;
            Some(Spell { direction, distance: distance.try_into().ok()? })
        };
        let (&[size, count], rest) = numbers.split_first_chunk()?;
        let in_spells = usize::try_from(count).ok()?.checked_mul(2)?;
        let (cells, spells) = rest.split_at(rest.len().checked_sub(in_spells)?);
        let cells = cells.iter().map(|&cell| cell.try_into().ok()).collect::<Option<_>>()?;
        let spells = spells.as_chunks().0.iter().map(spell).collect::<Option<_>>()?;
        Some(Input::new(size.try_into().ok()?, cells, spells))
    }
}
