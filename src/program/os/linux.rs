//! What only Linux offers: `/proc` tells what a run uses while it lasts, and this process adopts the
//! orphans that left their group, so as to kill them too.

use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::process::{Child, Command};
use std::sync::{Mutex, Once, RwLock};
use std::time::Duration;

use procfs::process::{Process, Stat};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{self as unix, Pid, PidfdFlags, Resource, Rlimit, Signal, WaitOptions};

pub use super::guard::Guard;
use super::{OUTPUT_LIMIT_BYTES, Usage, start};

/// The process groups of the runs in progress.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());
/// Shared while a child exists that is not yet in `RUNNING`, and could be taken for an orphan.
static SPAWNING: RwLock<()> = RwLock::new(());

/// A file with no name, in memory.
pub fn anonymous_file() -> io::Result<File> {
    Ok(memfd_create("sharkfuzz", MemfdFlags::CLOEXEC)?.into())
}

pub fn spawn(command: Command, guard: Option<&Guard>) -> io::Result<Child> {
    static ADOPT: Once = Once::new();
    ADOPT.call_once(|| _ = unix::set_child_subreaper(Some(unix::getpid())));
    let _spawning = SPAWNING.read().unwrap();
    let child = match guard {
        None => start(command),
        Some(guard) => guard.spawn(command),
    }?;
    let id = Pid::from_child(&child);
    RUNNING.lock().unwrap().push(id);
    // Keeps a flood into a file that nobody watches from filling the disk.
    let bytes = Some(2 * OUTPUT_LIMIT_BYTES);
    let _ = unix::prlimit(Some(id), Resource::Fsize, Rlimit { current: bytes, maximum: bytes });
    Ok(child)
}

pub fn exit_signal(child: Pid) -> Option<OwnedFd> {
    unix::pidfd_open(child, PidfdFlags::empty()).ok()
}

pub fn cpu(id: Pid) -> Option<Duration> {
    Some(cpu_of(&Process::new(id.as_raw_pid()).ok()?.stat().ok()?))
}

fn cpu_of(stat: &Stat) -> Duration {
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
    Duration::from_millis(ticks * 1000 / procfs::ticks_per_second())
}

pub fn usage(id: Pid) -> Option<Usage> {
    let mut usage = Usage { asleep: Some(true), ..Usage::default() };
    let mut family = vec![Process::new(id.as_raw_pid()).ok()?];
    while let Some(member) = family.pop() {
        let (Ok(stat), Ok(threads)) = (member.stat(), member.tasks()) else { continue };
        usage.cpu += cpu_of(&stat);
        usage.resident_bytes += stat.rss * procfs::page_size();
        for thread in threads.flatten() {
            let sleeps = || thread.stat().is_ok_and(|it| "SZT".contains(it.state));
            usage.asleep = usage.asleep.map(|all_do| all_do && sleeps());
            let children = thread.children().unwrap_or_default();
            family.extend(children.into_iter().flat_map(|child| Process::new(child as i32)));
        }
    }
    Some(usage)
}

pub fn own_peak_bytes() -> u64 {
    Process::myself().and_then(|own| own.status()).ok().and_then(|it| it.vmhwm).unwrap_or(0) << 10
}

/// Kills what a process that has been reaped left behind.
pub fn sweep(reaped: Pid) {
    RUNNING.lock().unwrap().retain(|&group| group != reaped);
    // Each death may orphan another generation.
    while !orphans().is_empty() {
        let _no_spawning = SPAWNING.write().unwrap();
        for orphan in orphans() {
            let _ = unix::kill_process_group(orphan, Signal::KILL);
            let _ = unix::kill_process(orphan, Signal::KILL);
            let _ = unix::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// Adopted processes that belong to no run in progress. The kernel gives them to the main thread.
fn orphans() -> Vec<Pid> {
    let children = Process::myself().and_then(|own| own.task_main_thread()?.children());
    let children = children.unwrap_or_default().into_iter();
    let is_orphan = |child: &Pid| {
        let running = RUNNING.lock().unwrap();
        unix::getpgid(Some(*child)).is_ok_and(|group| {
            group != unix::getpgrp() && !running.contains(&group) && !running.contains(child)
        })
    };
    children.filter_map(|child| Pid::from_raw(child as i32)).filter(is_orphan).collect()
}
