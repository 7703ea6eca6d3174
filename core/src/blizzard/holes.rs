//! Strike and explosions, without ever closing the line up.
//!
//! Marbles that go leave holes, which regrouping skips. A hole does no harm between two runs, so
//! all that closing up must do is to bring the parts of a run together. And since regrouping leaves
//! no run of four (any four marbles hold the colours of two neighbouring runs), a run can explode
//! only across a new hole. So each wave lifts the run across each new hole off the line, and puts
//! it back in one piece if it is short:
//!
//! ```text
//! strike     1 3 3 2 2 _ 2 2 3 3 2 1 _ 1 3      two new holes
//! wave 1     1 3 3 _ _ _ _ _ 3 3 2 1 1 _ 3      the 2s explode, the 1s are put back
//! wave 2     1 _ _ _ _ _ _ _ _ _ 2 1 1 _ 3      and wave 3 finds nothing
//! ```
//!
//! A wave costs as much as it has new holes, however long the line is.

use super::Spell;
use super::line::{LEAD, LOW_BITS, Line};
use super::spiral::ray;
use crate::cpu::{Cpu, Kernel};

/// For a struck marble with three on each side, the result of the first wave if nothing explodes:
/// what to xor into it and the two before it. [`EXPLODES`] is added otherwise.
static STRIKES: [u8; 1 << 14] = {
    let mut table = [0; 1 << 14];
    let mut seven = 0;
    while seven < table.len() {
        table[seven] = strike_of(seven);
        seven += 1;
    }
    table
};

const EXPLODES: u8 = 64;

const fn strike_of(seven: usize) -> u8 {
    let (before, struck, after) = (seven % 64, seven / 64 % 4, seven / 256);
    let colour = before / 16;
    let spread = colour * 0b01_01_01;
    let left = (((before ^ spread) * 4 + 2) as u8).leading_zeros() / 2;
    let right = ((after ^ spread) + 64).trailing_zeros() / 2;
    if colour == 0 || right == 0 {
        (struck * 16) as u8
    } else if left + right < 4 {
        // The first marble of the run takes the place of the struck one.
        ((struck ^ colour) * 16 + (colour << (4 - 2 * left))) as u8
    } else {
        (struck * 16) as u8 + EXPLODES
    }
}

/// Places that hold no marble. An empty one marks a struck place, or a flaw of the first line.
#[derive(Clone, Copy, Debug, Default)]
struct Hole {
    start: usize,
    end: usize,
}

/// The holes that the next wave must judge, in the order of the line.
#[derive(Clone, Debug, Default)]
pub struct Holes {
    list: Vec<Hole>,
    count: usize,
}

impl Holes {
    pub fn reserve(&mut self, count: usize) {
        self.list.resize(count, Hole::default());
    }

    /// Strikes a line that has gaps or long runs, all of which the first wave must judge.
    pub fn strike_flawed(&mut self, line: &mut Line, spell: Spell) {
        for place in ray(spell, line.len) {
            line.overwrite(place, place + 1, 0);
        }
        self.count = 0;
        for place in line.flaws() {
            self.list[self.count] = Hole { start: place, end: place };
            self.count += 1;
        }
    }

    /// Runs explode at the same moment. Going along the line does the same, since a run is followed
    /// only over holes ahead of it, which this wave has not touched.
    #[inline(always)]
    fn wave(&mut self, line: &mut Line) -> u64 {
        let (mut points, mut judged) = (0, 0);
        for index in 0..std::mem::take(&mut self.count) {
            let hole = self.list[index];
            if hole.start < judged {
                continue;
            }
            let before = line.run_start(hole.start, 0);
            judged = line.run_end(hole.end, 0);
            let colour = line.window(before, 1) & 3;
            if colour != line.marble(judged) || colour == 0 {
                continue;
            }
            let start = line.run_start(before, colour);
            let mut length = before - start;
            while line.marble(judged) == colour {
                let end = line.run_end(judged, colour);
                length += end - judged;
                judged = line.run_end(end, 0);
            }
            if length < 4 {
                line.overwrite(start, judged, (colour * LOW_BITS) % (1 << (2 * length)));
            } else {
                // One store is quicker, but a chain must not clear its growing hole in every wave.
                if hole.start == hole.end {
                    line.overwrite(start, judged, 0);
                } else {
                    line.overwrite(start, before, 0);
                    line.overwrite(hole.end, judged, 0);
                }
                points += colour * length as u64;
                self.list[self.count] = Hole { start, end: judged };
                self.count += 1;
            }
        }
        points
    }
}

/// Strikes a line without flaws. The places of a ray lie far enough apart to be mended one by one.
pub struct Strike<'a>(pub &'a mut Holes, pub &'a mut Line, pub Spell);

impl Kernel for Strike<'_> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: Cpu) {
        let Strike(holes, line, spell) = self;
        let (list, mut count) = (&mut holes.list[..], 0);
        let (places, bytes) = (ray(spell, line.len), &mut line.bytes[..]);
        for place in places {
            let first = 4 * LEAD + place - 3;
            let (four, shift) = (&mut bytes[first / 4..first / 4 + 4], first % 4 * 2);
            let window = u32::from_le_bytes([four[0], four[1], four[2], four[3]]);
            let strike = STRIKES[(window >> shift) as usize % STRIKES.len()];
            // Only two bytes are written: the next load would wait for a store that it overlaps.
            let mended = window as u16 ^ u16::from(strike % EXPLODES) << 2 << shift;
            four[..2].copy_from_slice(&mended.to_le_bytes());
            list[count] = Hole { start: place, end: place };
            count += usize::from(strike / EXPLODES);
        }
        holes.count = count;
    }
}

/// Plays all waves, and gives their points.
pub struct Explode<'a>(pub &'a mut Holes, pub &'a mut Line);

impl Kernel for Explode<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, _: Cpu) -> u64 {
        let Explode(holes, line) = self;
        let mut points = 0;
        while holes.count > 0 {
            points += holes.wave(line);
        }
        points
    }
}

#[cfg(test)]
mod tests {
    use super::{EXPLODES, STRIKES};

    /// A false alarm costs only time, so no game can tell.
    #[test]
    fn a_strike_explodes_only_if_four_equal_marbles_meet() {
        for (seven, strike) in STRIKES.iter().enumerate() {
            let six = [0, 1, 2, 4, 5, 6].map(|place| seven >> (2 * place) & 3);
            let explodes = six[2] != 0 && six.windows(4).any(|run| run == [six[2]; 4]);
            assert_eq!(strike / EXPLODES == 1, explodes, "{six:?}");
        }
    }
}
