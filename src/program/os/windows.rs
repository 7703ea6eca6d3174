//! Processes on Windows, on the standard library alone. It cannot measure memory, and it takes the
//! time on the clock for CPU time.

use std::cell::RefCell;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use super::{Ending, Exit, Guard, Usage};

pub fn symlink(_target: impl AsRef<Path>, _link: impl AsRef<Path>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn killed_by(exception: i32) -> Ending {
    Ending::Killed(format!("exception {exception:#X}"))
}

pub struct Process {
    child: RefCell<Child>,
    started: Instant,
}

impl Process {
    pub fn spawn(command: &mut Command, _guard: Option<&Guard>) -> io::Result<Process> {
        Ok(Process { child: command.spawn()?.into(), started: Instant::now() })
    }

    pub fn exits_within(&self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while matches!(self.child.borrow_mut().try_wait(), Ok(None)) {
            if Instant::now() >= deadline {
                return false;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        true
    }

    pub fn cpu(&self) -> Option<Duration> {
        None
    }

    pub fn usage(&self) -> Option<Usage> {
        None
    }

    pub fn finish(self) -> io::Result<Exit> {
        let mut child = self.child.into_inner();
        if child.try_wait()?.is_none() {
            // Only taskkill reaches the children; the plain kill is for when it is missing.
            let id = child.id().to_string();
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
            let _ = child.kill();
        }
        let ending = match child.wait()?.code().unwrap_or(1) {
            exception @ ..-255 => killed_by(exception),
            code => Ending::status(code),
        };
        Ok(Exit { ending, cpu: self.started.elapsed(), peak_bytes: 0 })
    }
}

/// Windows has no `fork` and no pipes among its files, so every case gets a new process.
pub enum Pipes {}

impl Pipes {
    pub const EXIST: bool = false;

    pub fn make(_requests: &Path, _replies: &Path) -> io::Result<Pipes> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn request(&mut self) -> io::Result<()> {
        match *self {}
    }

    pub fn reply_within(&mut self, _server: &Process, _patience: Duration) -> Option<i32> {
        match *self {}
    }
}
