//! Portable regrouping: a table turns six marbles at a time into their runs.
//!
//! A seventh marble tells whether the last run goes on. If it does, the entry holds the length so
//! far and no colour. Entries are added to the output, so the next one completes that run:
//!
//! ```text
//! marbles    1 3 3 3 2 2 | 2 1 1 3 2 1 | 3
//! entry      (1 1) (3 3) (2 _)
//! entry                + (1 2) (2 1) (1 3) (1 2) (1 1)
//! output     (1 1) (3 3) (3 2) (2 1) (1 3) (1 2) (1 1)
//! ```

use super::line::{LEAD, Line};

const CHUNK: usize = 6;
const ENTRIES: usize = 1 << (2 * (CHUNK + 1));

/// For each chunk, its runs as four bits each, above a byte that counts the bits of finished runs.
static RUNS: [u32; ENTRIES] = {
    let mut table = [0; ENTRIES];
    let mut index = 0;
    while index < ENTRIES {
        table[index] = runs_of(index as u32);
        index += 1;
    }
    table
};

const fn runs_of(mut marbles: u32) -> u32 {
    let (mut runs, mut bits, mut place) = (0, 0, 0);
    while place < CHUNK && marbles & 3 != 0 {
        let colour = marbles & 3;
        marbles >>= 2;
        runs += 1 << bits;
        if marbles & 3 != colour {
            runs += colour << (bits + 2);
            bits += 4;
        }
        place += 1;
    }
    (runs << 8) + bits
}

/// Writes the runs of the sealed `line` to `regrouped`, as far as `capacity` marbles.
pub fn regroup(line: &Line, regrouped: &mut Line, capacity: usize) {
    let (mut pending, mut bits) = (0, 0);
    let (mut from, mut to) = (LEAD, LEAD);
    while from < LEAD + line.len.div_ceil(4) && to < LEAD + capacity / 4 {
        let marbles = line.word(from) as usize;
        for chunk in [marbles, marbles >> (2 * CHUNK)] {
            let entry = RUNS[chunk % ENTRIES];
            pending += u64::from(entry >> 8) << bits;
            bits += entry as u8 as usize;
        }
        regrouped.set_word(to, pending);
        from += CHUNK / 2;
        to += bits / 8;
        pending >>= bits & !7;
        bits %= 8;
    }
    regrouped.len = capacity.min(4 * (to - LEAD) + bits / 2);
}
