//! Other systems do without what only Linux offers.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

#[cfg(unix)]
pub use self::unix::*;
use super::{Metadata, Usage};

/// Nothing here confines a process's writes.
pub enum Guard {}

impl Guard {
    pub fn new(_folders: &[PathBuf], _metadata: Metadata) -> Option<Guard> {
        None
    }
}

pub fn anonymous_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn own_peak_bytes() -> u64 {
    0
}

/// What these processes use between them.
pub fn usage_of(ids: impl IntoIterator<Item = u32>) -> Option<Usage> {
    let mut ids: Vec<Pid> = ids.into_iter().map(Pid::from_u32).collect();
    ids.sort_unstable();
    ids.dedup();
    let (mut system, wanted) =
        (System::new(), ProcessRefreshKind::nothing().with_cpu().with_memory());
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&ids), false, wanted);
    let processes = || system.processes().values();
    processes().next().map(|_| Usage {
        cpu: Duration::from_millis(processes().map(|it| it.accumulated_cpu_time()).sum()),
        resident_bytes: processes().map(|it| it.memory()).sum(),
        asleep: None,
    })
}

#[cfg(unix)]
mod unix {
    use std::os::fd::OwnedFd;
    use std::process::{Child, Command};
    use std::time::Duration;

    use rustix::process::Pid;

    use super::{Guard, Usage, io, usage_of};
    use crate::program::os::start;

    pub fn spawn(command: Command, _guard: Option<&Guard>) -> io::Result<Child> {
        start(command)
    }

    pub fn exit_signal(_child: Pid) -> Option<OwnedFd> {
        None
    }

    pub fn cpu(id: Pid) -> Option<Duration> {
        usage(id).map(|usage| usage.cpu)
    }

    pub fn usage(id: Pid) -> Option<Usage> {
        usage_of([id.as_raw_pid() as u32])
    }

    pub fn sweep(_reaped: Pid) {}
}
