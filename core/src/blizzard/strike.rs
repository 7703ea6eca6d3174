//! A strike and its first wave, on a line without flaws.
//!
//! No run is longer than three, so three marbles on each side tell what becomes of a struck one,
//! and the places of a ray lie too far apart to meet. A table mends them without a branch, and
//! only the few that explode need more:
//!
//! ```text
//! struck     1 3 2 x 3 1 1        3 1 1 x 1 2 2        3 2 2 x 2 2 1
//! after      1 3 2 _ 3 1 1        3 _ 1 1 1 2 2        3 _ _ _ _ _ 1
//!            nothing meets        a run is joined      a run explodes
//! ```

use super::Spell;
use super::holes::{Hole, Holes};
use super::line::{LEAD, Line};
use super::spiral::ray;
use crate::cpu::{Cpu, Kernel};

/// For a struck marble with three on each side, what to xor into it and the two before it, or else
/// [`EXPLODES`].
static STRIKES: [u8; 1 << 14] = {
    let mut table = [0; 1 << 14];
    let mut seven = 0;
    while seven < table.len() {
        table[seven] = strike_of(seven);
        seven += 1;
    }
    table
};

const EXPLODES: u8 = 1 << 6;

/// The colour before the middle of `seven` marbles, and how many of it touch each side.
#[inline(always)]
const fn sides(seven: usize) -> (usize, usize, usize) {
    let colour = seven >> 4 & 3;
    let unlike = seven ^ (colour * 0b01_01_01_00_01_01_01);
    let left = ((unlike << 2 | 2) as u8).leading_zeros() / 2;
    let right = (unlike >> 8 | 1 << 6).trailing_zeros() / 2;
    (colour, left as usize, right as usize)
}

const fn strike_of(seven: usize) -> u8 {
    let (struck, (colour, left, right)) = (seven >> 6 & 3, sides(seven));
    if colour == 0 || right == 0 {
        (struck << 4) as u8
    } else if left + right < 4 {
        // The first marble of the run takes the place of the struck one.
        ((struck ^ colour) << 4 | colour << (4 - 2 * left)) as u8
    } else {
        EXPLODES
    }
}

/// Strikes, plays all waves, and gives their points.
pub struct Strike<'a>(pub &'a mut Holes, pub &'a mut Line, pub Spell);

impl Kernel for Strike<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, _: Cpu) -> u64 {
        let Strike(holes, line, spell) = self;
        let (list, mut count) = (&mut holes.list[..], 0);
        let (places, bytes) = (ray(spell, line.len), &mut line.bytes[..]);
        for place in places {
            let first = 4 * LEAD + place - 3;
            let (four, shift) = (&mut bytes[first / 4..first / 4 + 4], first % 4 * 2);
            let window = u32::from_le_bytes([four[0], four[1], four[2], four[3]]);
            let strike = STRIKES[(window >> shift) as usize & (STRIKES.len() - 1)];
            // Only two bytes are written: the next load would wait for a store that it overlaps.
            let mended = window as u16 ^ u16::from(strike & !EXPLODES) << 2 << shift;
            four[..2].copy_from_slice(&mended.to_le_bytes());
            list[count].start = place;
            count += usize::from(strike >= EXPLODES);
        }

        let mut points = 0;
        for hole in &mut list[..count] {
            let (colour, left, right) = sides(line.window(hole.start, 3) as usize);
            *hole = Hole { start: hole.start - left, end: hole.start + 1 + right };
            line.overwrite(hole.start, hole.end, 0);
            points += colour * (left + right);
        }
        points as u64 + holes.explode(line, count)
    }
}
