//! All the Unix-only code, and all the `unsafe`.
//!
//! Each run leads its own process group, which is killed as one. On Linux this process also adopts
//! the orphans that left their group, so that they can be killed too, and `/proc` tells what a run
//! uses while it lasts.
#![allow(unsafe_code)]

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
pub use std::os::unix::fs::symlink;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, Once, RwLock};
use std::time::{Duration, Instant};

use libc::pid_t;

use super::{Exit, Usage};

const STACK_BYTES: libc::rlim_t = 512 << 20;

/// The process groups of the runs in progress.
static RUNNING: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());
/// Shared while a child exists that is not yet in `RUNNING`, and could be taken for an orphan.
static SPAWNING: RwLock<()> = RwLock::new(());

/// A file with no name, in memory if possible.
pub fn anonymous_file() -> io::Result<File> {
    linux::memory_file().map_or_else(tempfile::tempfile, Ok)
}

pub struct Process {
    id: pid_t,
    /// Becomes readable when the process exits.
    exit_signal: Option<OwnedFd>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        static PREPARE: Once = Once::new();
        PREPARE.call_once(|| {
            set_inherited_limits();
            linux::adopt_orphans();
        });
        let _spawning = SPAWNING.read().unwrap();
        let id = command.process_group(0).spawn()?.id() as pid_t;
        RUNNING.lock().unwrap().push(id);
        linux::cap_file_size(id);
        Ok(Process { id, exit_signal: linux::exit_signal(id) })
    }

    pub fn exits_within(&mut self, patience: Duration) -> bool {
        if let Some(signal) = &self.exit_signal {
            let mut watch =
                libc::pollfd { fd: signal.as_raw_fd(), events: libc::POLLIN, revents: 0 };
            // SAFETY: `watch` is the one entry that the count promises.
            return unsafe { libc::poll(&mut watch, 1, patience.as_millis() as i32) } > 0;
        }
        let deadline = Instant::now() + patience;
        while !self.has_exited() {
            if Instant::now() >= deadline {
                return false;
            }
            std::thread::sleep(Duration::from_micros(250));
        }
        true
    }

    /// Leaves the process unreaped, so that its id cannot be reused before its group is killed.
    fn has_exited(&self) -> bool {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes only to it.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            libc::waitid(libc::P_PID, self.id as libc::id_t, &mut info, options);
            info.si_signo != 0
        }
    }

    pub fn usage(&self) -> Usage {
        // SAFETY: `sysconf` takes no pointers.
        let (page_bytes, ticks_a_second) =
            unsafe { (libc::sysconf(libc::_SC_PAGESIZE), libc::sysconf(libc::_SC_CLK_TCK)) };
        let mut usage = Usage::default();
        let mut family = vec![self.id];
        while let Some(id) = family.pop() {
            // The numbers are those of proc_pid_stat(5).
            let stat = read_stat(&format!("/proc/{id}"));
            let field = |number: usize| {
                stat.split(' ').nth(number - 3).and_then(|text| text.parse().ok()).unwrap_or(0)
            };
            let ticks: u64 = (14..=17).map(field).sum();
            usage.cpu += Duration::from_millis(ticks * 1000 / ticks_a_second as u64);
            usage.resident_bytes += field(24) * page_bytes as u64;
            for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
                let thread = thread.path().display().to_string();
                usage.runnable = usage.runnable || read_stat(&thread).starts_with(['R', 'D']);
                family.extend(children(&thread));
            }
        }
        usage
    }

    /// Kills whatever is left of the process and its descendants.
    pub fn finish(self) -> io::Result<Exit> {
        kill_with_group(self.id);
        let reaped = reap(self.id);
        RUNNING.lock().unwrap().retain(|&group| group != self.id);
        kill_orphans();

        let (status, used) = reaped?;
        let failure = match status.signal() {
            Some(signal) => Some(signal_name(signal)),
            None => status.code().filter(|&code| code != 0).map(|code| format!("exit {code}")),
        };
        let duration = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
        };
        let cpu = duration(used.ru_utime) + duration(used.ru_stime);
        // A child starts with our own peak, so only a higher one says anything about it.
        let peak = if used.ru_maxrss > own_peak() { used.ru_maxrss as u64 } else { 0 };
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        Ok(Exit { failure, cpu, peak_bytes: peak * unit })
    }
}

/// A large stack and no core files. Setting them in each child would take a slow, full `fork`.
fn set_inherited_limits() {
    for (resource, wanted) in [(libc::RLIMIT_STACK, STACK_BYTES), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a pointer to a live `rlimit`.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = wanted.min(limit.rlim_max);
                libc::setrlimit(resource, &limit);
            }
        }
    }
}

fn own_peak() -> libc::c_long {
    // SAFETY: all zeros is a valid `rusage`, and `getrusage` writes only to it.
    unsafe {
        let mut used: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut used);
        used.ru_maxrss
    }
}

fn kill_with_group(child: pid_t) {
    // SAFETY: no pointers. The child is not reaped yet, so its id names no stranger.
    unsafe {
        libc::kill(-child, libc::SIGKILL);
        libc::kill(child, libc::SIGKILL);
    }
}

fn reap(child: pid_t) -> io::Result<(ExitStatus, libc::rusage)> {
    let mut status = 0;
    // SAFETY: all zeros is a valid `rusage`.
    let mut used: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child, &mut status, 0, &mut used) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), used))
}

/// Adopted processes that belong to no run in progress. The kernel gives them to the main thread.
fn orphans() -> Vec<pid_t> {
    let mut orphans = children(&format!("/proc/self/task/{}", std::process::id()));
    orphans.retain(|&child| {
        // SAFETY: neither call takes a pointer.
        let (group, own_group) = unsafe { (libc::getpgid(child), libc::getpgrp()) };
        let running = RUNNING.lock().unwrap();
        group > 0 && group != own_group && !running.contains(&group) && !running.contains(&child)
    });
    orphans
}

fn kill_orphans() {
    // Each death may orphan another generation.
    while !orphans().is_empty() {
        let _no_spawning = SPAWNING.write().unwrap();
        let generation = orphans();
        generation.iter().copied().for_each(kill_with_group);
        for orphan in generation {
            let _ = reap(orphan);
        }
    }
}

fn children(thread_folder: &str) -> Vec<pid_t> {
    let list = fs::read_to_string(format!("{thread_folder}/children")).unwrap_or_default();
    list.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The fields after the process's name, which may hold anything.
fn read_stat(folder: &str) -> String {
    let stat = fs::read(format!("{folder}/stat")).unwrap_or_default();
    String::from_utf8_lossy(&stat).rsplit(") ").next().unwrap_or_default().to_owned()
}

fn signal_name(signal: i32) -> String {
    let name = match signal {
        libc::SIGABRT => "SIGABRT",
        libc::SIGBUS => "SIGBUS",
        libc::SIGFPE => "SIGFPE",
        libc::SIGILL => "SIGILL",
        libc::SIGKILL => "SIGKILL",
        libc::SIGSEGV => "SIGSEGV",
        libc::SIGTERM => "SIGTERM",
        libc::SIGTRAP => "SIGTRAP",
        libc::SIGXFSZ => "SIGXFSZ",
        _ => return format!("signal {signal}"),
    };
    name.to_owned()
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::fd::FromRawFd;

    use super::{File, OwnedFd, pid_t};
    use crate::program::process::OUTPUT_LIMIT_BYTES;

    pub fn adopt_orphans() {
        // SAFETY: this option takes one integer.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
    }

    /// Keeps a flood into a file that nobody watches from filling the disk.
    pub fn cap_file_size(child: pid_t) {
        let bytes = 2 * OUTPUT_LIMIT_BYTES as libc::rlim_t;
        let limit = libc::rlimit { rlim_cur: bytes, rlim_max: bytes };
        // SAFETY: `limit` is live, and the old limit may be null.
        unsafe { libc::prlimit(child, libc::RLIMIT_FSIZE, &limit, std::ptr::null_mut()) };
    }

    pub fn exit_signal(child: pid_t) -> Option<OwnedFd> {
        // SAFETY: the call takes two integers, and nothing else owns the descriptor that it gives.
        unsafe {
            let descriptor = libc::syscall(libc::SYS_pidfd_open, child, 0);
            (descriptor >= 0).then(|| OwnedFd::from_raw_fd(descriptor as i32))
        }
    }

    pub fn memory_file() -> Option<File> {
        // SAFETY: the name is a C string, and nothing else owns the new descriptor.
        unsafe {
            let descriptor = libc::memfd_create(c"sharkfuzz".as_ptr(), libc::MFD_CLOEXEC);
            (descriptor >= 0).then(|| File::from_raw_fd(descriptor))
        }
    }
}

/// Other systems do without what only Linux offers.
#[cfg(not(target_os = "linux"))]
mod linux {
    use super::{File, OwnedFd, pid_t};

    pub fn adopt_orphans() {}

    pub fn cap_file_size(_child: pid_t) {}

    pub fn exit_signal(_child: pid_t) -> Option<OwnedFd> {
        None
    }

    pub fn memory_file() -> Option<File> {
        None
    }
}
