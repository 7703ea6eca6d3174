//! Turns a fuzzer's bytes into a small, readable find.

use std::time::{Duration, Instant};

use anyhow::Result;
use shark_harness::targets::decode;
use shark_harness::{Case, Game, Lockstep, Problem, shrink};

use super::session::{Find, Fuzzer};
use crate::finds;

/// How long to shrink when each try needs a process.
const PATIENCE: Duration = Duration::from_secs(60);
/// Seconds for one such try.
const TIMEOUT: u32 = 3;

/// A find of a differential target.
pub fn game<G: Game>(fuzzer: &Fuzzer, find: &Find) -> Result<()> {
    let input = decode::<G>(&find.bytes);
    let planted = finds::planted::<G>(fuzzer.plant.as_deref())?;
    // A difference or a panic is safe to repeat here. A hang or a wild pointer is not.
    if find.log.contains("panicked at")
        && let Some(difference) = Lockstep::<G>::new(planted.clone()).compare(&input)
    {
        return finds::shrink_and_report::<G>(planted, input, difference);
    }
    let started = Instant::now();
    let input = shrink(Case::of::<G>(input), Problem::of::<G>().sharp_set(), |input| {
        fuzzer
            .fails_on(input.to_string().as_bytes(), TIMEOUT)
            .ok()
            .filter(|_| started.elapsed() < PATIENCE)
    });
    finds::report::<G>(input.input::<G>(), &describe(find), planted.is_none())
}

/// A find of the parser target, which is saved as the bytes that it is.
pub fn bytes(fuzzer: &Fuzzer, find: &Find) -> Result<()> {
    let (mut bytes, started) = (find.bytes.clone(), Instant::now());
    for place in (0..bytes.len()).rev().take_while(|_| started.elapsed() < PATIENCE) {
        let shorter = [&bytes[..place], &bytes[place + 1..]].concat();
        if fuzzer.fails_on(&shorter, TIMEOUT)? {
            bytes = shorter;
        }
    }
    println!("\nFOUND in the parser\n{}\n\n\"{}\"\n", describe(find), bytes.escape_ascii());
    finds::save(fuzzer.name, &bytes)
}

/// The part of the log that says what went wrong.
fn describe(find: &Find) -> String {
    let start = ["panicked at", "ERROR"].iter().find_map(|word| find.log.find(word));
    let lines = find.log[start.unwrap_or(find.log.len())..].lines();
    let is_cause = |line: &&str| {
        !["note:", "NOTE:", "MS:", "stat::"].iter().any(|word| line.starts_with(word))
    };
    let cause: Vec<&str> = lines.take_while(is_cause).take(12).collect();
    format!("libFuzzer reports: {}\n{}", find.kind, cause.join("\n").trim_end())
}
