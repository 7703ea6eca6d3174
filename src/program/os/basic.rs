//! Other systems do without what only Linux offers.

use std::fs::File;
use std::io;
use std::path::PathBuf;

#[cfg(unix)]
pub use self::unix::*;

/// Nothing here confines a process's writes.
pub enum Guard {}

impl Guard {
    pub fn new(_folders: &[PathBuf]) -> Option<Guard> {
        None
    }
}

pub fn anonymous_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn own_peak_bytes() -> u64 {
    0
}

#[cfg(unix)]
mod unix {
    use std::os::fd::OwnedFd;
    use std::process::{Child, Command};
    use std::time::Duration;

    use rustix::process::Pid;

    use super::{Guard, io};
    use crate::program::os::Usage;

    pub fn spawn(command: &mut Command, _guard: Option<&Guard>) -> io::Result<Child> {
        command.spawn()
    }

    pub fn exit_signal(_child: Pid) -> Option<OwnedFd> {
        None
    }

    pub fn cpu(_id: Pid) -> Option<Duration> {
        None
    }

    pub fn usage(_id: Pid) -> Option<Usage> {
        None
    }

    pub fn sweep(_reaped: Pid) {}
}
