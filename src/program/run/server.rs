//! A started runtime that runs one case after another.
//!
//! Every language's runtime speaks alike. It keeps the standard streams that it started with, and
//! we load them for each case. A byte down one pipe starts the case, and a line up the other gives
//! its exit status, negative for a signal. One line comes first, when the runtime is ready.

use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::process::{Limits, Streams, supervise};
use super::{Ending, Run};
use crate::program::os::{self, Guard, Pipes, Process};

const START_TIME: Duration = Duration::from_secs(10);

pub struct Server {
    process: Process,
    pipes: Pipes,
}

impl Server {
    pub fn start(
        mut command: Command,
        folder: &Path,
        guard: Option<&Guard>,
        streams: &Streams,
        limits: &Limits,
    ) -> io::Result<Server> {
        let names = [".sharkfuzz-requests", ".sharkfuzz-replies"];
        let mut pipes = Pipes::make(&folder.join(names[0]), &folder.join(names[1]))?;
        command.env("SHARKFUZZ_SERVES", "1");
        let process = streams.spawn(command, guard)?;
        // If it dies instead, so does the first case.
        supervise(
            &process,
            Duration::ZERO,
            streams,
            &Limits { time: START_TIME, ..*limits },
            |tick| {
                pipes.reply_within(&process, tick).is_some() || process.exits_within(Duration::ZERO)
            },
        );
        Ok(Server { process, pipes })
    }

    /// Runs the case that is loaded. The server is given back, unless it had to be killed or the
    /// case ended it.
    pub fn run(self, streams: &Streams, limits: &Limits) -> io::Result<(Run, Option<Server>)> {
        let Server { process, mut pipes } = self;
        let cpu = || process.cpu().unwrap_or(Duration::ZERO);
        let before = cpu();
        pipes.request()?;
        let mut reply = None;
        let (cut_short, cpu_seen) = supervise(&process, before, streams, limits, |tick| {
            reply = pipes.reply_within(&process, tick);
            reply.is_some() || process.exits_within(Duration::ZERO)
        });
        let cpu = cpu().saturating_sub(before).max(cpu_seen);
        let (ending, server) = match reply {
            Some(signal @ ..0) => (os::killed_by(-signal), Some(Server { process, pipes })),
            Some(status) => (Ending::status(status), Some(Server { process, pipes })),
            None => (cut_short.unwrap_or(process.finish()?.ending), None),
        };
        Ok((streams.collect(ending, cpu, limits)?, server))
    }
}
