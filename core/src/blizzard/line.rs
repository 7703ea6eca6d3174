//! The marbles in spiral order, two bits each, so that a word compares 28 of them at once.
//!
//! Diagrams put the lowest bits on the left, in the order of the line.
//!
//! ```text
//! marbles                1 3 3 3 2 2 1
//! shifted by one         3 3 3 2 2 1 0
//! xor is not 0           x . . x . x x      a run ends here
//! ```

/// The low bit of every marble in a word.
pub const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// How many marbles of a [`Line::window`] are whole, rounded down to bytes.
pub const WINDOW: usize = 28;

/// Zero bytes before the first marble, so that looking back needs no check.
pub const LEAD: usize = 8;

/// Bytes after the last marble, so that kernels may read and write whole blocks.
const SLACK: usize = 64;

/// Marks the places of a word that are not 0, in their low bits.
pub fn occupied(marbles: u64) -> u64 {
    (marbles | marbles >> 1) & LOW_BITS
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub bytes: Vec<u8>,
    /// How many places are in use. The bytes after them hold leftovers.
    pub len: usize,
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
        for (byte, four) in self.bytes[LEAD..].iter_mut().zip(spiral.as_chunks::<4>().0) {
            *byte = four.iter().rfold(0, |packed, &index| packed * 4 + cells[index] as u8);
        }
        self.len = self.bytes[LEAD..].iter().rposition(|&four| four != 0).map_or(0, |i| 4 * i + 4);
    }

    #[inline(always)]
    pub fn word(&self, byte: usize) -> u64 {
        u64::from_le_bytes(self.bytes[byte..byte + 8].try_into().expect("eight bytes"))
    }

    #[inline(always)]
    pub fn set_word(&mut self, byte: usize, word: u64) {
        self.bytes[byte..byte + 8].copy_from_slice(&word.to_le_bytes());
    }

    /// The marbles from `place` on, the first in the lowest bits.
    #[inline(always)]
    pub fn window(&self, place: usize) -> u64 {
        self.window_back(place, 0)
    }

    /// The window that starts `back` places before `place`.
    #[inline(always)]
    pub fn window_back(&self, place: usize, back: usize) -> u64 {
        let place = 4 * LEAD + place - back;
        self.word(place / 4) >> (place % 4 * 2)
    }

    pub fn marble(&self, place: usize) -> u64 {
        self.window(place) & 3
    }

    #[inline(always)]
    pub fn marble_before(&self, place: usize) -> u64 {
        self.window_back(place, 1) & 3
    }

    /// How many marbles from `place` on have `colour`, as far as a window sees.
    #[inline(always)]
    pub fn run_from(&self, place: usize, colour: u64) -> usize {
        (self.window(place) ^ (colour * LOW_BITS)).trailing_zeros() as usize / 2
    }

    /// How many marbles just before `place` have `colour`, counting no further than four.
    #[inline(always)]
    pub fn run_before(&self, place: usize, colour: u64) -> usize {
        ((self.window_back(place, 4) ^ (colour * LOW_BITS)) as u8).leading_zeros() as usize / 2
    }

    /// The places that a regrouped line cannot have: gaps, and marbles after three of their colour.
    pub fn flaws(&self) -> impl Iterator<Item = usize> {
        let places = (0..self.len).step_by(WINDOW).flat_map(|start| {
            let marbles = self.window(start);
            let differs = |back| occupied(marbles ^ self.window_back(start, back));
            let sound = occupied(marbles) & (differs(1) | differs(2) | differs(3));
            let flaws = !sound & LOW_BITS >> (64 - 2 * WINDOW);
            crate::bits::ones(flaws).map(move |bit| start + bit / 2)
        });
        places.take_while(|&place| place < self.len)
    }

    pub fn remove(&mut self, place: usize) {
        self.bytes[LEAD + place / 4] &= !(3 << (place % 4 * 2));
    }

    /// Adds `count` marbles of `source` from `start` on.
    #[inline(always)]
    pub fn append(&mut self, source: &Line, start: usize, count: usize) {
        let (byte, used) = (LEAD + self.len / 4, self.len % 4);
        let kept = self.bytes[byte];
        for step in 0..(used + count).div_ceil(WINDOW) {
            self.set_word(byte + 7 * step, source.window_back(start + WINDOW * step, used));
        }
        let mask = (1 << (2 * used)) - 1;
        self.bytes[byte] = (kept & mask) + (self.bytes[byte] & !mask);
        self.len += count;
    }

    /// Zeroes the places just after the last marble, so that its run ends there.
    #[inline(always)]
    pub fn seal(&mut self) {
        let (byte, used) = (LEAD + self.len / 4, self.len % 4);
        self.set_word(byte, u64::from(self.bytes[byte] & ((1 << (2 * used)) - 1)));
    }
}
