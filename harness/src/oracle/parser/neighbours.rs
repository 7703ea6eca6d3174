//! The fast reader, on a tidy text with one word changed in every odd way.
//!
//! A wrong word may slip through only at one end of rows of one length, which random changes seldom
//! meet. The fast reader is quick enough to be given them all.

use super::plain::Text;
use super::texts::WORDS;
use crate::game::{Fuzzed, Game, Rules};

/// `printed` is the text of `numbers`.
pub fn check<G: Game>(rules: Rules<G>, printed: &str, numbers: &[i64]) -> Result<(), String> {
    let (size, last) = (numbers[0] as usize, numbers.len() - 1);
    let of_row =
        |row: usize| [0, 1, size / 2, size - 1].map(|column| 2 + row * size + column.min(size - 1));
    let mut places =
        [&of_row(0)[..], &of_row(size / 2), &of_row(size - 1), &[(last - 1).max(2), last]].concat();
    places.sort_unstable();
    places.dedup();

    let ends: Vec<usize> = printed.match_indices([' ', '\n']).map(|(end, _)| end).collect();
    let mut text = String::new();
    for (place, word) in
        places.into_iter().flat_map(|place| WORDS.split(' ').map(move |word| (place, word)))
    {
        text.clear();
        text.extend([&printed[..=ends[place - 1]], word, &printed[ends[place]..]]);
        let Some(input) = G::Input::parse_fast(rules, text.as_bytes()) else { continue };
        let right = Text::new(word, 0).numbers().and_then(|value| {
            G::Input::from_numbers(
                rules,
                &[&numbers[..place], &value, &numbers[place + 1..]].concat(),
            )?
            .ok()
        });
        if right != Some(input) {
            let does = if right.is_some() { "misreads" } else { "accepts" };
            return Err(format!(
                "the fast reader {does} the text with {word:?} in place of number {}",
                place + 1
            ));
        }
    }
    Ok(())
}
