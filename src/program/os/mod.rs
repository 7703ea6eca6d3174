//! What depends on the operating system: starting, confining, measuring and ending a tree of
//! processes.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "basic.rs"]
mod system;

#[cfg(unix)]
#[path = "unix.rs"]
mod family;
#[cfg(not(unix))]
#[path = "windows.rs"]
mod family;

#[cfg(target_os = "linux")]
mod guard;

use std::time::Duration;

pub use self::family::{Pipes, Process, killed_by, symlink};
pub use self::system::{Guard, anonymous_file};
use super::run::Ending;

/// Room for printing the largest board after every phase of the longest game.
pub const OUTPUT_LIMIT_BYTES: u64 = 128 << 20;

/// Whether a guarded process may change the modes, owners and times of files. The kernel cannot
/// allow that in some folders only.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Metadata {
    Free,
    Frozen,
}

/// What a running process and its descendants use.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// No thread is running, or waits only for a core or the disk. `None` if that cannot be told.
    pub asleep: Option<bool>,
}

/// Starts a command on this thread.
#[cfg(unix)]
fn start(mut command: std::process::Command) -> std::io::Result<std::process::Child> {
    loop {
        match command.spawn() {
            // Another thread's child has, for a moment, a file that we have just copied.
            Err(error) if error.kind() == std::io::ErrorKind::ExecutableFileBusy => {
                std::thread::yield_now();
            }
            result => return result,
        }
    }
}

/// How a process ended.
pub struct Exit {
    pub ending: Ending,
    pub cpu: Duration,
    peak_bytes: u64,
}

impl Exit {
    /// Whether it ever held more memory than this.
    pub fn exceeds(&self, bytes: u64) -> bool {
        // A child starts with our own peak, so only a higher one says anything about it.
        self.peak_bytes > bytes && self.peak_bytes > system::own_peak_bytes()
    }
}
