//! Small errors in the line, of the kinds that a loop's bounds cause.

use super::play::{Line, Stage, Swap};

pub const SLIPS: [fn(&mut Line); 7] = [
    |line| line.truncate(line.len().saturating_sub(1)),
    |line| line.truncate(line.len().saturating_sub(2)),
    |line| line.push(1),
    |line| line.extend([line.last().copied().unwrap_or(2); 2]),
    |line| line.last_mut().into_iter().for_each(|last| *last = *last % 3 + 1),
    |line| line.insert(0, 1),
    |line| drop(line.drain(..line.len().min(1))),
];

pub fn in_every_phase() -> Vec<Swap> {
    let stages = [Stage::Closed, Stage::FirstWave, Stage::Exploded, Stage::Kept];
    stages.into_iter().flat_map(|stage| SLIPS.map(|slip| Swap::Slip((stage, slip)))).collect()
}
