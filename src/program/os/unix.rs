//! Processes and pipes on Unix. Each process leads its own group, which is killed as one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
pub use std::os::unix::fs::symlink;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Once;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};
use wait4::Wait4;

use super::system::{self, Guard};
use super::{Ending, Exit, Usage};

const STACK_BYTES: u64 = 512 << 20;

pub struct Process {
    /// `None` once it is reaped.
    child: Option<Child>,
    id: Pid,
    /// Becomes readable when the process exits.
    exit_signal: Option<OwnedFd>,
}

impl Process {
    pub fn spawn(mut command: Command, guard: Option<&Guard>) -> io::Result<Process> {
        static PREPARE: Once = Once::new();
        PREPARE.call_once(set_inherited_limits);
        command.process_group(0);
        let child = system::spawn(command, guard)?;
        let id = Pid::from_child(&child);
        Ok(Process { child: Some(child), id, exit_signal: system::exit_signal(id) })
    }

    /// Leaves the process unreaped, so that its id cannot be reused before its group is killed.
    pub fn exits_within(&self, patience: Duration) -> bool {
        if let Some(signal) = &self.exit_signal {
            return first_is_readable(signal, None, patience);
        }
        let deadline = Instant::now() + patience;
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        while matches!(waitid(WaitId::Pid(self.id), options), Ok(None)) {
            if Instant::now() >= deadline {
                return false;
            }
            thread::sleep(Duration::from_micros(250));
        }
        true
    }

    /// The processor time of this process and of the children that it has waited for.
    pub fn cpu(&self) -> Option<Duration> {
        system::cpu(self.id)
    }

    pub fn usage(&self) -> Option<Usage> {
        system::usage(self.id)
    }

    /// Kills whatever is left of the process and its descendants.
    pub fn finish(mut self) -> io::Result<Exit> {
        self.reap().expect("only dropping reaps it otherwise")
    }

    fn reap(&mut self) -> Option<io::Result<Exit>> {
        let mut child = self.child.take()?;
        let _ = kill_process_group(self.id, Signal::KILL);
        let _ = kill_process(self.id, Signal::KILL);
        let reaped = child.wait4();
        system::sweep(self.id);
        Some(reaped.map(|wait4::ResUse { status, rusage }| Exit {
            ending: status.signal().map_or(Ending::status(status.code().unwrap_or(0)), killed_by),
            cpu: rusage.utime + rusage.stime,
            peak_bytes: rusage.maxrss,
        }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.reap();
    }
}

pub fn killed_by(signal: i32) -> Ending {
    let name = signal_hook::low_level::signal_name(signal);
    Ending::Killed(name.map_or_else(|| format!("signal {signal}"), str::to_owned))
}

/// A large stack and no core files. Setting them in each child would take a slow, full `fork`.
fn set_inherited_limits() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let maximum = getrlimit(resource).maximum;
        let current = Some(wanted.min(maximum.unwrap_or(wanted)));
        let _ = setrlimit(resource, Rlimit { current, maximum });
    }
}

/// Waits until either is readable.
fn first_is_readable(first: impl AsFd, second: Option<&OwnedFd>, patience: Duration) -> bool {
    let mut watched = vec![PollFd::new(&first, PollFlags::IN)];
    watched.extend(second.map(|second| PollFd::new(second, PollFlags::IN)));
    let _ = poll(&mut watched, patience.try_into().ok().as_ref());
    watched[0].revents().contains(PollFlags::IN)
}

/// Two named pipes to a server, which leave its standard streams to the solution.
pub struct Pipes {
    requests: File,
    replies: File,
}

impl Pipes {
    pub const EXIST: bool = true;

    pub fn make(requests: &Path, replies: &Path) -> io::Result<Pipes> {
        let make = |path: &Path| {
            let _ = fs::remove_file(path);
            nix::unistd::mkfifo(path, nix::sys::stat::Mode::S_IRWXU)?;
            // Opened one way only, it would wait for the other end.
            File::options().read(true).write(true).open(path)
        };
        Ok(Pipes { requests: make(requests)?, replies: make(replies)? })
    }

    pub fn request(&mut self) -> io::Result<()> {
        self.requests.write_all(b"\n")
    }

    /// The server's reply. This gives up early if the server exits.
    pub fn reply_within(&mut self, server: &Process, patience: Duration) -> Option<i32> {
        first_is_readable(&self.replies, server.exit_signal.as_ref(), patience).then_some(())?;
        let mut line = [0; 16];
        let length = self.replies.read(&mut line).ok()?;
        String::from_utf8_lossy(&line[..length]).trim().parse().ok()
    }
}
