//! The marbles in spiral order, two bits each, so that one xor compares a word of them.
//!
//! Diagrams put the lowest bits on the left, in the order of the line.
//!
//! ```text
//! marbles             1 3 3 3 3 2 1
//! colour 3, spread    3 3 3 3 3 3 3
//! xor                 2 0 0 0 0 1 2      counting zeros measures the run
//! ```

use crate::ones;

/// The low bit of every marble in a word.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// How many marbles of a [`Line::window`] are whole, rounded down to bytes.
const WINDOW: usize = 28;

/// Zero bytes before the first marble, so that looking back needs no check.
pub const LEAD: usize = 8;

/// Zero bytes after the last marble, so that kernels may read whole blocks.
const TRAIL: usize = 40;

/// Bytes past a full line, where kernels may finish writing a block.
const SLACK: usize = 96;

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub bytes: Vec<u8>,
    /// How many places are in use. A place that holds 0 is a hole.
    pub len: usize,
}

#[inline(always)]
pub fn word_at(bytes: &[u8], index: usize) -> u64 {
    u64::from_le_bytes(bytes[index..index + 8].try_into().expect("eight bytes"))
}

/// Marks the places of a word that are not 0, in their low bits.
fn occupied(marbles: u64) -> u64 {
    (marbles | marbles >> 1) & LOW_BITS
}

impl Line {
    /// Makes an empty line with room for `capacity` marbles.
    pub fn reset(&mut self, capacity: usize) {
        self.bytes.clear();
        self.bytes.resize(LEAD + capacity / 4 + SLACK, 0);
        self.len = 0;
    }

    /// Takes the cells along the spiral, gaps and all.
    pub fn gather(&mut self, cells: &[i8], spiral: &[usize]) {
        self.reset(spiral.len());
        let bytes = &mut self.bytes[LEAD..][..spiral.len() / 4];
        for (byte, four) in bytes.iter_mut().zip(spiral.as_chunks::<4>().0) {
            *byte = four.iter().rfold(0, |packed, &index| packed << 2 | cells[index] as u8);
        }
        let last = bytes.iter().rposition(|&four| four != 0);
        self.len = last.map_or(0, |byte| 4 * byte + bytes[byte].ilog2() as usize / 2 + 1);
    }

    /// Ends the line after `len` places, which is an even number.
    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        let end = &mut self.bytes[LEAD + len / 4..][..TRAIL];
        let kept = end[0] & ((1 << (len % 4 * 2)) - 1);
        end.fill(0);
        end[0] = kept;
        self.len = len;
    }

    /// The marbles from `back` places before `place` on, the first in the lowest bits.
    #[inline(always)]
    pub fn window(&self, place: usize, back: usize) -> u64 {
        let place = 4 * LEAD + place - back;
        word_at(&self.bytes, place / 4) >> (place % 4 * 2)
    }

    #[inline(always)]
    pub fn marble(&self, place: usize) -> u64 {
        self.window(place, 0) & 3
    }

    /// Where the places that hold `value` just before `end` start.
    #[inline(always)]
    pub fn run_start(&self, mut end: usize, value: u64) -> usize {
        loop {
            let unlike = (self.window(end, WINDOW) ^ (value * LOW_BITS)) << (64 - 2 * WINDOW);
            if unlike != 0 || end <= WINDOW {
                return end.saturating_sub(unlike.leading_zeros() as usize / 2);
            }
            end -= WINDOW;
        }
    }

    /// Where the places that hold `value` from `start` on end, or the line does.
    #[inline(always)]
    pub fn run_end(&self, mut start: usize, value: u64) -> usize {
        loop {
            let alike = (self.window(start, 0) ^ (value * LOW_BITS)).trailing_zeros() as usize / 2;
            if alike < WINDOW || start + WINDOW >= self.len {
                return self.len.min(start + alike);
            }
            start += WINDOW;
        }
    }

    /// Sets the places from `start` to `end` to `marbles`, and then to holes.
    #[inline(always)]
    pub fn overwrite(&mut self, mut start: usize, end: usize, mut marbles: u64) {
        while start < end {
            let (count, byte, shift) = (WINDOW.min(end - start), LEAD + start / 4, start % 4 * 2);
            let kept = word_at(&self.bytes, byte) & !(((1 << (2 * count)) - 1) << shift);
            self.bytes[byte..byte + 8].copy_from_slice(&(kept | marbles << shift).to_le_bytes());
            (start, marbles) = (start + count, 0);
        }
    }

    /// What a regrouped line cannot have: holes, and marbles after three of their colour.
    pub fn flaws(&self) -> impl Iterator<Item = usize> {
        let places = (0..self.len).step_by(WINDOW).flat_map(|start| {
            let marbles = self.window(start, 0);
            let unlike = |back| marbles ^ self.window(start, back);
            let sound = occupied(marbles) & occupied(unlike(1) | unlike(2) | unlike(3));
            ones(!sound & LOW_BITS >> (64 - 2 * WINDOW)).map(move |bit| start + bit / 2)
        });
        places.take_while(|&place| place < self.len)
    }
}
