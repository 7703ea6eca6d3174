//! What depends on the operating system: starting, measuring and ending a tree of processes.

use std::time::Duration;

#[cfg(any(not(unix), test))]
pub mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{Process, anonymous_file, symlink};
#[cfg(unix)]
pub use unix::{Process, anonymous_file, symlink};

/// What a running process and its descendants use. All zero where the system does not tell.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// Some thread is running, or waits only for a core or the disk.
    pub runnable: bool,
}

/// How a process ended.
pub struct Exit {
    /// The signal or the exit code, unless it succeeded.
    pub failure: Option<String>,
    pub cpu: Duration,
    /// Zero if unknown.
    pub peak_bytes: u64,
}
