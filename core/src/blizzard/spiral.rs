//! Where the places of the line lie on the board.
//!
//! ```text
//! 23 22 21 20 19
//!  8  7  6  5 18      Ring k starts at place 4k² - 4k, and the ray to the left crosses it k - 1
//!  9  0  @  4 17      places later. The other rays follow, 2k places apart.
//! 10  1  2  3 16
//! 11 12 13 14 15
//! ```

use super::Direction;

/// The row-major index of each cell of the spiral, from the shark's left to the top left corner.
///
/// ```
/// assert_eq!(shark_core::blizzard::spiral(3), [3, 6, 7, 8, 5, 2, 1, 0]);
/// ```
///
/// # Panics
/// If `size` is even.
pub fn spiral(size: usize) -> Vec<usize> {
    assert!(size % 2 == 1, "a spiral needs an odd size, not {size}");
    let mut table = Vec::new();
    fill(&mut table, size);
    table
}

/// Replaces `table` with the spiral of `size`.
pub fn fill(table: &mut Vec<usize>, size: usize) {
    table.clear();
    table.reserve(size * size);
    for ring in 1..=size / 2 {
        let (corner, side) = ((size / 2 - ring) * (size + 1), 2 * ring);
        table.extend((0..side).map(|i| corner + (i + 1) * size));
        table.extend((0..side).map(|i| corner + side * size + i + 1));
        table.extend((0..side).rev().map(|i| corner + i * size + side));
        table.extend((0..side).rev().map(|i| corner + i));
    }
}

/// The places of the line on the ray in `direction`, nearest first and without end.
pub fn ray(direction: Direction) -> impl Iterator<Item = usize> {
    let eighths = match direction {
        Direction::Left => 1,
        Direction::Down => 3,
        Direction::Right => 5,
        Direction::Up => 7,
    };
    (1..).map(move |ring| ring * (4 * (ring - 1) + eighths) - 1)
}
