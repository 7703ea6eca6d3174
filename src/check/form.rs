//! Learns how a program takes its input, from a few trivial cases in new processes.

use std::time::Duration;

use shark_harness::{Case, Problem};

use super::runner::{Form, Record, Runner};
use crate::program::Error;

/// A wrong program is still likely to answer one of so many rightly.
const SAMPLES: usize = 3;
/// A program that misreads a small case is likely to print no more than this.
const LIKELY_SCORE: u64 = 16;
/// For one of them, with a runtime's start. A program that is given another form may well hang.
const LIMIT: Duration = Duration::from_millis(500);

/// The runner, with the form and the start time of its program.
pub fn learn(mut runner: Runner, game: Problem) -> Result<Runner, Error> {
    let samples = samples(game);
    for case in &samples {
        let mut plain = Runner { limit: LIMIT, ..runner }.run(case)?;
        if !plain.is_runaway() {
            runner.start_time = plain.run.cpu;
        }
        if !plain.passes() && runner.build.source().is_none() && !runner.form.files {
            plain = if_files_matter(runner, &plain)?.unwrap_or(plain);
        }
        runner.form.files = plain.run.had_files;
        // One right answer shows that it needs no count, even if it would put up with one.
        if plain.passes() {
            return Ok(runner);
        }
    }
    runner.form.count = takes_count(Runner { limit: LIMIT, ..runner }, &samples)?;
    Ok(runner)
}

/// Of each of the first sizes, the smallest case whose score is no lucky guess.
fn samples(game: Problem) -> Vec<&'static Case> {
    let small = game.sharp_set().iter().filter(|case| case.is_cheap());
    let mut samples: Vec<&Case> = small.filter(|case| case.answer() > LIKELY_SCORE).collect();
    samples.dedup_by_key(|case| case.size());
    samples.truncate(SAMPLES);
    samples
}

/// No runtime tells what a command opens, so it gets the files if they steadily change what it does.
fn if_files_matter(runner: Runner, plain: &Record) -> Result<Option<Record>, Error> {
    if plain.run.read_input && (plain.is_runaway() || plain.run.answer.is_some()) {
        return Ok(None);
    }
    let with_files = Runner { form: Form { files: true, count: false }, limit: LIMIT, ..runner };
    let first = with_files.run(&plain.input)?;
    let changes = !first.is_runaway() && !first.run.agrees_with(&plain.run);
    let is_steady = changes && with_files.run(&plain.input)?.run.agrees_with(&first.run);
    Ok(is_steady.then_some(first))
}

/// Whether it is right after a count of 1, or plays a case twice, rightly or not, after a 2.
fn takes_count(runner: Runner, samples: &[&Case]) -> Result<bool, Error> {
    for case in samples {
        let counted = Runner { form: Form { count: true, ..runner.form }, ..runner }.run(case)?;
        if counted.passes() || counted.is_runaway() {
            return Ok(counted.passes());
        }
    }
    let case = samples[0];
    let run = runner.build.run(&runner.request(&format!("2\n{case}{case}")))?;
    let answer = |label: &str| run.stdout.lines().find_map(|line| line.strip_prefix(label));
    Ok(answer("#1").is_some_and(|first| Some(first) == answer("#2")))
}
