//! Explosions, without ever closing the line up.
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
use super::line::{LOW_BITS, Line};
use super::spiral::ray;

/// Places that hold no marble. An empty one marks a flaw of the first line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hole {
    pub start: usize,
    pub end: usize,
}

/// Room for the holes that the next wave must judge, in the order of the line.
#[derive(Clone, Debug, Default)]
pub struct Holes {
    pub list: Vec<Hole>,
}

impl Holes {
    pub fn reserve(&mut self, count: usize) {
        self.list.resize(count, Hole::default());
    }

    /// Strikes a line that has gaps or long runs, all of which the first wave must judge. Plays all
    /// waves, and gives their points.
    pub fn strike_flawed(&mut self, line: &mut Line, spell: Spell) -> u64 {
        for place in ray(spell, line.len) {
            line.overwrite(place, place + 1, 0);
        }
        let mut count = 0;
        for place in line.flaws() {
            self.list[count] = Hole { start: place, end: place };
            count += 1;
        }
        self.explode(line, count)
    }

    /// Plays all waves that the first `count` holes set off, and gives their points.
    #[inline(always)]
    pub fn explode(&mut self, line: &mut Line, mut count: usize) -> u64 {
        let mut points = 0;
        while count > 0 {
            points += self.wave(line, &mut count);
        }
        points
    }

    /// Runs explode at the same moment. Going along the line does the same, since a run is followed
    /// only over holes ahead of it, which this wave has not touched.
    #[inline(always)]
    fn wave(&mut self, line: &mut Line, count: &mut usize) -> u64 {
        let (mut points, mut judged) = (0, 0);
        for index in 0..std::mem::take(count) {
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
                line.overwrite(start, judged, (colour * LOW_BITS) & ((1 << (2 * length)) - 1));
            } else {
                // A chain must not clear its growing hole in every wave.
                line.overwrite(start, before, 0);
                line.overwrite(hole.end, judged, 0);
                points += colour * length as u64;
                self.list[*count] = Hole { start, end: judged };
                *count += 1;
            }
        }
        points
    }
}
