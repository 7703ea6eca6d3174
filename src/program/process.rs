//! Runs one command to its end, within limits.
//!
//! The standard streams are files, as on the judge. Unlike a pipe, a file cannot fill up, be held
//! open by a child, or lose what Node has not flushed when it exits.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use super::os::{Process, anonymous_file};
use super::{Ending, Run};

/// Room for printing the largest board after every phase of the longest game.
pub const OUTPUT_LIMIT_BYTES: u64 = 128 << 20;
const KEPT_HEAD_BYTES: u64 = 16 << 10;
const KEPT_TAIL_BYTES: u64 = 48 << 10;
/// How often the limits are checked. An exit is noticed at once.
const TICK: Duration = Duration::from_millis(20);
/// A program that is kept waiting for a core gets up to this many time limits on the clock.
const BUSY_MACHINE_FACTOR: u32 = 8;

/// What runtimes say when they give up for lack of memory.
const OUT_OF_MEMORY: &[&str] = &[
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "Fatal JavaScript invalid size error",
    "Array buffer allocation failed",
    "memory allocation of ",
];

pub struct Limits<'a> {
    pub time: Duration,
    pub memory_mb: u64,
    /// Files that count as output, beside the standard streams.
    pub output_files: &'a [PathBuf],
    pub interrupted: &'a dyn Fn() -> bool,
}

pub struct Outcome {
    /// Its `answer` is not filled in.
    pub run: Run,
    /// `false` proves nothing: opening `/dev/stdin` anew leaves no trace.
    pub read_stdin: bool,
}

pub fn execute(command: &mut Command, input: &str, limits: &Limits) -> io::Result<Outcome> {
    let (mut stdin, stdout, stderr) = (anonymous_file()?, anonymous_file()?, anonymous_file()?);
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let printed = || -> u64 {
        let files = limits.output_files.iter().map(|path| path.metadata());
        files.chain([stdout.metadata(), stderr.metadata()]).flatten().map(|file| file.len()).sum()
    };

    let started = Instant::now();
    let mut process = Process::spawn(command)?;
    let (mut cut_short, mut cpu_seen) = (None, Duration::ZERO);
    let memory_bytes = limits.memory_mb.saturating_mul(1 << 20);
    while cut_short.is_none() && !process.exits_within(TICK) {
        let (usage, wall) = (process.usage(), started.elapsed());
        cpu_seen = usage.cpu;
        let held_up = usage.runnable
            && usage.cpu < limits.time
            && wall < limits.time.saturating_mul(BUSY_MACHINE_FACTOR);
        cut_short = if (limits.interrupted)() {
            Some(Ending::Interrupted)
        } else if usage.resident_bytes > memory_bytes {
            Some(Ending::MemoryLimit)
        } else if printed() > OUTPUT_LIMIT_BYTES {
            Some(Ending::OutputLimit)
        } else if wall <= limits.time || held_up {
            None
        } else if usage.resident_bytes > memory_bytes / 2 {
            // A collector slows a hog down so much that the time can run out first.
            Some(Ending::MemoryLimit)
        } else {
            Some(Ending::TimeLimit)
        };
    }
    let wall = started.elapsed();
    let exit = process.finish()?;

    let printed = printed();
    let (stdout, stderr) = (read_bounded(&stdout)?, read_bounded(&stderr)?);
    let ending = match (cut_short, exit.failure) {
        _ if (limits.interrupted)() => Ending::Interrupted,
        // A flood that is flushed line by line runs out of time first.
        (Some(Ending::TimeLimit), _) if printed > KEPT_HEAD_BYTES + KEPT_TAIL_BYTES => {
            Ending::OutputLimit
        }
        (Some(ending), _) => ending,
        _ if printed > OUTPUT_LIMIT_BYTES => Ending::OutputLimit,
        _ if exit.peak_bytes > memory_bytes => Ending::MemoryLimit,
        (None, None) => Ending::Exited,
        (None, Some(_)) if OUT_OF_MEMORY.iter().any(|&words| stderr.contains(words)) => {
            Ending::MemoryLimit
        }
        (None, Some(failure)) if failure == "SIGXFSZ" => Ending::OutputLimit,
        (None, Some(failure)) => Ending::Crashed(failure),
    };
    let run = Run { ending, answer: None, stdout, stderr, cpu: exit.cpu.max(cpu_seen), wall };
    Ok(Outcome { run, read_stdin: stdin.stream_position()? > 0 })
}

/// The start and the end of a file of any size.
pub fn read_bounded(mut file: &File) -> io::Result<String> {
    let length = file.metadata()?.len();
    let mut bytes = Vec::new();
    file.rewind()?;
    if length > KEPT_HEAD_BYTES + KEPT_TAIL_BYTES {
        file.take(KEPT_HEAD_BYTES).read_to_end(&mut bytes)?;
        bytes.extend("\n…\n".as_bytes());
        file.seek(SeekFrom::Start(length - KEPT_TAIL_BYTES))?;
    }
    file.take(length.min(KEPT_HEAD_BYTES + KEPT_TAIL_BYTES)).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
