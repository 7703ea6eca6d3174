//! What a line is by itself, for texts that hold more than one input.

use super::words::Words;

/// Whether a line holds nothing but separators.
pub fn is_blank(line: &str) -> bool {
    Words::new(line).next().is_none()
}

/// The numbers on a line, if it holds nothing else.
pub fn numbers_on(line: &str) -> Option<Vec<i64>> {
    Words::new(line).map(|word| word.number()).collect()
}

/// Whether [`crate::Input::parse`] would skip a line above the numbers.
pub fn is_title(line: &str) -> bool {
    Words::new(line).at_title()
}
