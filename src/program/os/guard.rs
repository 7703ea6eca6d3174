//! Confines a run's writes on Linux. Landlock guards what files hold, and seccomp their modes,
//! owners and times. Both bind one thread and its children for good, so runs are started by
//! threads that do nothing else.

use std::io;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Mutex, mpsc};
use std::thread;

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Metadata, start};

/// `truncate` is among them, since Landlock guards it only from Linux 6.2 on.
const METADATA_CALLS: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    // `fchmodat2`, which has this number everywhere.
    452,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_truncate,
];
#[cfg(target_arch = "x86_64")]
const OLDER_METADATA_CALLS: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_METADATA_CALLS: &[libc::c_long] = &[];

/// Leave to change files only in some folders.
pub struct Guard {
    rules: RulesetCreated,
    filter: Option<BpfProgram>,
    idle: Mutex<Vec<ConfinedThread>>,
}

struct ConfinedThread {
    commands: mpsc::Sender<Command>,
    children: mpsc::Receiver<io::Result<Child>>,
}

impl Guard {
    /// `None` if the kernel has no Landlock.
    pub fn new(folders: &[PathBuf], metadata: Metadata) -> Option<Guard> {
        let writes = AccessFs::from_write(ABI::V3);
        let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let rules = rules.handle_access(AccessFs::from_write(ABI::V1)).ok()?;
        let rules = rules.set_compatibility(CompatLevel::BestEffort).handle_access(writes).ok()?;
        let devices = path_beneath_rules(["/dev/null", "/dev/zero", "/dev/tty"], writes);
        let allowed = path_beneath_rules(folders, writes).chain(devices);
        let rules = rules.create().ok()?.add_rules(allowed).ok()?;
        let filter = if metadata == Metadata::Frozen { metadata_filter() } else { None };
        Some(Guard { rules, filter, idle: Mutex::default() })
    }

    pub(super) fn spawn(&self, command: Command) -> io::Result<Child> {
        let idle = self.idle.lock().unwrap().pop();
        let thread = idle.map_or_else(|| self.confined_thread(), Ok)?;
        // If the thread has failed to confine itself, it has said so and left.
        let _ = thread.commands.send(command);
        let child = thread.children.recv().map_err(io::Error::other)??;
        self.idle.lock().unwrap().push(thread);
        Ok(child)
    }

    fn confined_thread(&self) -> io::Result<ConfinedThread> {
        let (rules, filter) = (self.rules.try_clone()?, self.filter.clone());
        let (commands, to_start) = mpsc::channel();
        let (started, children) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            if let Err(error) = rules.restrict_self() {
                return started.send(Err(io::Error::other(error)));
            }
            // A kernel without seccomp still gets Landlock's protection.
            let _ = filter.map(|filter| seccompiler::apply_filter(&filter));
            to_start.into_iter().try_for_each(|command| started.send(start(command)))
        })?;
        Ok(ConfinedThread { commands, children })
    }
}

/// `None` on a processor that the library does not know.
fn metadata_filter() -> Option<BpfProgram> {
    let calls = METADATA_CALLS.iter().chain(OLDER_METADATA_CALLS);
    let rules = calls.map(|&call| (call as _, Vec::new())).collect();
    let refuse = SeccompAction::Errno(libc::EPERM as u32);
    let processor = std::env::consts::ARCH.try_into().ok()?;
    SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor).ok()?.try_into().ok()
}
