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

use super::line::{LEAD, Line, word_at};

const CHUNK: usize = 6;
/// The bytes of eight chunks. They share two bounds checks, with room for a last whole word.
const BLOCK: usize = 12;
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
    while place < CHUNK {
        let colour = marbles & 3;
        marbles >>= 2;
        if colour != 0 {
            runs += 1 << bits;
            if marbles & 3 != colour {
                runs |= colour << (bits + 2);
                bits += 4;
            }
        }
        place += 1;
    }
    runs << 8 | bits
}

/// Writes the runs of `line` to `regrouped`, up to `capacity` marbles or more. Gives how many.
pub fn regroup(line: &Line, regrouped: &mut Line, capacity: usize) -> usize {
    let (source, target) = (&line.bytes[LEAD..], &mut regrouped.bytes[LEAD..]);
    let (mut pending, mut bits, mut bytes) = (0, 0, 0);
    for from in (0..line.len.div_ceil(4)).step_by(BLOCK) {
        let block = &source[from..][..20];
        let (output, mut written) = (&mut target[bytes..][..32], 0);
        for step in 0..BLOCK / 3 {
            let marbles = word_at(block, 3 * step) as usize;
            for chunk in [marbles & (ENTRIES - 1), marbles >> (2 * CHUNK) & (ENTRIES - 1)] {
                pending += u64::from(RUNS[chunk] >> 8) << bits;
                bits += RUNS[chunk] as u8;
            }
            output[written..written + 8].copy_from_slice(&pending.to_le_bytes());
            written += usize::from(bits / 8 % 8);
            pending >>= bits & !7;
            bits %= 8;
        }
        bytes += written;
        if 4 * bytes >= capacity {
            break;
        }
    }
    4 * bytes + usize::from(bits) / 2
}
