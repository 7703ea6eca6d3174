//! The fallback for Windows, on the standard library alone. It cannot measure memory, and it
//! takes the time on the clock for CPU time.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use super::{Exit, Usage};

pub fn anonymous_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn symlink(_target: impl AsRef<Path>, _link: impl AsRef<Path>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub struct Process {
    child: Child,
    started: Instant,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        Ok(Process { child: command.spawn()?, started: Instant::now() })
    }

    pub fn exits_within(&mut self, patience: Duration) -> bool {
        let deadline = Instant::now() + patience;
        while matches!(self.child.try_wait(), Ok(None)) {
            if Instant::now() >= deadline {
                return false;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        true
    }

    pub fn usage(&self) -> Usage {
        Usage::default()
    }

    pub fn finish(mut self) -> io::Result<Exit> {
        if self.child.try_wait()?.is_none() {
            // Only taskkill reaches the children; the plain kill is for when it is missing.
            let id = self.child.id().to_string();
            let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output();
            let _ = self.child.kill();
        }
        let failure = match self.child.wait()?.code() {
            Some(0) => None,
            Some(exception @ ..0) => Some(format!("exception {exception:#X}")),
            Some(code) => Some(format!("exit {code}")),
            None => Some("killed".to_owned()),
        };
        Ok(Exit { failure, cpu: self.started.elapsed(), peak_bytes: 0 })
    }
}
