//! Runs one case to its end, within limits.
//!
//! The standard streams are files, as on the judge. Unlike a pipe, a file cannot fill up, be held
//! open by a child, or lose what Node has not flushed when it exits.

use std::ffi::OsString;
use std::fs::{File, FileTimes};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, SystemTime};

use shark_harness::stable_hash;

use super::environment::Variables;
use super::{Ending, Request, Run};
use crate::program::os::{self, Guard, OUTPUT_LIMIT_BYTES, Pipes, Process};

/// Two strings keep their order in a set under all of so many seeds once in 4,096 times.
pub const HASH_SEEDS: u64 = 12;
const KEPT_HEAD_BYTES: u64 = 16 << 10;
const KEPT_TAIL_BYTES: u64 = 48 << 10;
/// How often the limits are checked. An exit is noticed at once.
const TICK: Duration = Duration::from_millis(10);

/// What runtimes say when they give up for lack of memory.
const OUT_OF_MEMORY: &[&str] = &[
    "std::bad_alloc",
    "MemoryError",
    "heap out of memory",
    "Fatal JavaScript invalid size error",
    "Array buffer allocation failed",
    "memory allocation of ",
];

/// How to start a program that is ready.
pub struct Launcher {
    /// The command that runs one case.
    pub run: Vec<OsString>,
    /// The command that runs many, or nothing.
    pub serve: Vec<OsString>,
    /// All of its variables.
    pub environment: Variables,
    /// The variable that seeds the hashes of strings.
    pub hash_seed: Option<&'static str>,
    pub may_follow_hashes: bool,
    /// A file that must be in the folder where it runs.
    pub script: Option<PathBuf>,
    pub memory_mb: u64,
    pub is_sanitized: bool,
}

impl Launcher {
    pub fn can_serve(&self) -> bool {
        Pipes::EXIST && !self.serve.is_empty()
    }

    /// A judge draws the seed at random. Ours varies with the input, and is the same in a kept
    /// runtime as in a new process.
    pub fn seed_for(&self, request: &Request) -> u32 {
        if self.hash_seed.is_none() || !self.may_follow_hashes {
            return 1;
        }
        let of_input = (stable_hash(request.input.as_bytes()) >> 32) % HASH_SEEDS;
        request.luck.wrapping_mul(HASH_SEEDS).wrapping_add(of_input) as u32
    }
}

pub struct Limits<'a> {
    /// Of processor time, and again of time asleep. Waiting for a core counts as neither.
    pub time: Duration,
    pub memory_mb: u64,
    /// The bytes that count as output, beside the standard streams.
    pub written: &'a dyn Fn() -> u64,
    pub interrupted: &'a dyn Fn() -> bool,
}

/// A process shares these files' positions with us, so a runtime can keep them from case to case.
pub struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
}

impl Streams {
    pub fn new() -> io::Result<Streams> {
        let file = os::anonymous_file;
        Ok(Streams { stdin: file()?, stdout: file()?, stderr: file()? })
    }

    /// Makes them ready for a case.
    pub fn load(&self, input: &str) -> io::Result<()> {
        for (mut file, text) in [(&self.stdin, input), (&self.stdout, ""), (&self.stderr, "")] {
            file.set_len(0)?;
            file.rewind()?;
            file.write_all(text.as_bytes())?;
        }
        // A program that opens /dev/stdin gets a position of its own, and leaves only this trace.
        let _ = self.stdin.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
        (&self.stdin).rewind()
    }

    fn was_input_read(&self) -> io::Result<bool> {
        let accessed = self.stdin.metadata()?.accessed();
        Ok((&self.stdin).stream_position()? > 0 || accessed.ok() != Some(SystemTime::UNIX_EPOCH))
    }

    pub fn spawn(&self, mut command: Command, guard: Option<&Guard>) -> io::Result<Process> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.try_clone()?).stderr(self.stderr.try_clone()?);
        Process::spawn(command, guard)
    }

    fn printed(&self, limits: &Limits) -> u64 {
        let streams = [&self.stdout, &self.stderr].map(File::metadata);
        streams.into_iter().flatten().map(|file| file.len()).sum::<u64>() + (limits.written)()
    }

    /// The run that has ended in this way, judged by all the limits. Its answer is not filled in.
    pub fn collect(&self, ending: Ending, cpu: Duration, limits: &Limits) -> io::Result<Run> {
        let printed = self.printed(limits);
        let (stdout, stderr) = (read_bounded(&self.stdout)?, read_bounded(&self.stderr)?);
        let lacks_memory = || OUT_OF_MEMORY.iter().any(|&words| stderr.contains(words));
        let ending = match ending {
            _ if (limits.interrupted)() => Ending::Interrupted,
            // A flood that is flushed line by line runs out of time first.
            Ending::TimeLimit if printed > KEPT_HEAD_BYTES + KEPT_TAIL_BYTES => Ending::OutputLimit,
            _ if ending.is_runaway() => ending,
            _ if printed > OUTPUT_LIMIT_BYTES => Ending::OutputLimit,
            _ if ending.is_crash() && lacks_memory() => Ending::MemoryLimit,
            Ending::Killed(signal) if signal == "SIGXFSZ" => Ending::OutputLimit,
            _ if cpu > limits.time => Ending::TimeLimit,
            _ => ending,
        };
        let read_input = self.was_input_read()?;
        Ok(Run { ending, stdout, stderr, cpu, read_input, ..Run::default() })
    }
}

/// Runs a command in a new process.
pub fn execute(
    command: Command,
    guard: Option<&Guard>,
    streams: &Streams,
    limits: &Limits,
) -> io::Result<Run> {
    let process = streams.spawn(command, guard)?;
    let (cut_short, cpu_seen) =
        supervise(&process, Duration::ZERO, streams, limits, |tick| process.exits_within(tick));
    let exit = process.finish()?;
    let too_large = exit.exceeds(limits.memory_mb << 20).then_some(Ending::MemoryLimit);
    let cpu = exit.cpu.max(cpu_seen);
    streams.collect(cut_short.or(too_large).unwrap_or(exit.ending), cpu, limits)
}

/// Waits for a case to end. Gives the limit that it passed first, if it did, and the processor
/// time that it was seen to use after `cpu_before`.
pub fn supervise(
    process: &Process,
    cpu_before: Duration,
    streams: &Streams,
    limits: &Limits,
    mut ends_within: impl FnMut(Duration) -> bool,
) -> (Option<Ending>, Duration) {
    let memory_bytes = limits.memory_mb << 20;
    let (mut cpu, mut asleep) = (Duration::ZERO, Duration::ZERO);
    while !ends_within(TICK) {
        let usage = process.usage().unwrap_or_default();
        let now = usage.cpu.saturating_sub(cpu_before);
        match usage.asleep {
            Some(true) | None if now <= cpu => asleep += TICK,
            // Waiting for a core looks like sleep here, but it does not last.
            None => asleep = Duration::ZERO,
            Some(_) => {}
        }
        cpu = cpu.max(now);
        let ending = if (limits.interrupted)() {
            Ending::Interrupted
        } else if usage.resident_bytes > memory_bytes {
            Ending::MemoryLimit
        } else if streams.printed(limits) > OUTPUT_LIMIT_BYTES {
            Ending::OutputLimit
        } else if cpu.max(asleep) <= limits.time {
            continue;
        } else if usage.resident_bytes > memory_bytes / 2 {
            // A collector slows a hog down so much that the time can run out first.
            Ending::MemoryLimit
        } else {
            Ending::TimeLimit
        };
        return (Some(ending), cpu);
    }
    (None, cpu)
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
