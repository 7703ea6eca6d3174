//! Where the places of the line lie on the board.
//!
//! ```text
//! 23 22 21 20 19
//!  8  7  6  5 18      Ring k starts at place 4k² - 4k, and the ray to the left crosses it k - 1
//!  9  0  @  4 17      places later. The other rays follow, 2k places apart.
//! 10  1  2  3 16
//! 11 12 13 14 15
//! ```

use super::{Direction, Spell};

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
    let (down, right) = (size as isize, 1);
    for ring in 1..=size / 2 {
        // A ring starts below its top left corner, and ends there.
        let mut index = (size / 2 - ring) * (size + 1);
        for step in [down, right, -down, -right] {
            table.extend((0..2 * ring).map(|_| {
                index = index.wrapping_add_signed(step);
                index
            }));
        }
    }
}

/// How many places there are in the rings that `spell` crosses.
#[inline(always)]
pub fn reach(spell: Spell) -> usize {
    let rings = spell.distance.min(super::MAX_SIZE as u32) as usize;
    4 * rings * (rings + 1)
}

/// The places that `spell` hits in a line of `len` places, nearest first.
#[inline(always)]
pub fn ray(spell: Spell, len: usize) -> impl Iterator<Item = usize> {
    let mut stride = match spell.direction {
        Direction::Left => 1,
        Direction::Down => 3,
        Direction::Right => 5,
        Direction::Up => 7,
    };
    // One bound for the spell and the line is one branch that cannot be predicted, and not two.
    let end = len.min(reach(spell));
    let mut place = stride - 1;
    std::iter::from_fn(move || {
        let hit = (place < end).then_some(place);
        stride += 8;
        place += stride;
        hit
    })
}
