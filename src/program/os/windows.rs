//! Processes on Windows. Each is put in a Job Object, which lists its descendants so that their
//! time and memory can be summed, and kills them all when it is closed.

use std::cell::RefCell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use shark_harness::campaign::all_cores;

use wait_timeout::ChildExt;
use wait4::Wait4;
use win32job::{ExtendedLimitInfo, Job};

use super::{Ending, Exit, Guard, Usage, system};

pub fn symlink(_target: impl AsRef<Path>, _link: impl AsRef<Path>) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn killed_by(exception: i32) -> Ending {
    Ending::Killed(match exception as u32 {
        0xC000_0005 => "ACCESS_VIOLATION".to_owned(),
        0xC000_0094 => "INTEGER_DIVIDE_BY_ZERO".to_owned(),
        0xC000_00FD => "STACK_OVERFLOW".to_owned(),
        code => format!("exception {code:#X}"),
    })
}

pub struct Process {
    child: RefCell<Child>,
    job: Job,
    started: Instant,
}

impl Process {
    pub fn spawn(mut command: Command, _guard: Option<&Guard>) -> io::Result<Process> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // This fails if the process has already ended.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(Process { child: child.into(), job, started: Instant::now() })
    }

    pub fn exits_within(&self, patience: Duration) -> bool {
        !matches!(self.child.borrow_mut().wait_timeout(patience), Ok(None))
    }

    pub fn cpu(&self) -> Option<Duration> {
        self.usage().map(|usage| usage.cpu)
    }

    pub fn usage(&self) -> Option<Usage> {
        let members = self.job.query_process_id_list().unwrap_or_default();
        let usage = system::usage_of(
            members.into_iter().map(|id| id as u32).chain([self.child.borrow().id()]),
        )?;
        Some(Usage { cpu: usage.cpu.min(most_cpu(self.started)), ..usage })
    }

    /// Kills whatever is left of the process and its descendants.
    pub fn finish(self) -> io::Result<Exit> {
        let mut child = self.child.into_inner();
        drop(self.job);
        let _ = child.kill();
        let wait4::ResUse { status, rusage } = child.wait4()?;
        let ending = match status.code().unwrap_or(1) {
            exception @ ..-255 => killed_by(exception),
            code => Ending::status(code),
        };
        let cpu = most_cpu(self.started).min(rusage.utime + rusage.stime);
        Ok(Exit { ending, cpu, peak_bytes: rusage.maxrss })
    }
}

/// Wine reports our own time as every other process's, so a reading is held to what is possible.
fn most_cpu(started: Instant) -> Duration {
    started.elapsed() * all_cores() as u32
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
