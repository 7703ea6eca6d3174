//! The module that the copy of the core gains.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::LazyLock;

static REACHED: [AtomicBool; 1024] = [const { AtomicBool::new(false) }; 1024];
static ACTIVE: AtomicUsize = AtomicUsize::new(usize::MAX);

/// Whether this process runs with a change.
#[inline(always)]
pub fn on(change: usize) -> bool {
    ACTIVE.load(Relaxed) == change
}

#[inline(always)]
pub fn reach(branch: usize) {
    if !REACHED[branch].load(Relaxed) {
        reach_first(branch);
    }
}

/// Every way into an engine starts with a mark, so this runs before any change is asked about.
#[cold]
fn reach_first(branch: usize) {
    static CHANGE: LazyLock<Option<usize>> =
        LazyLock::new(|| std::env::var("SHARKFUZZ_CHANGE").ok()?.parse().ok());
    ACTIVE.store(CHANGE.unwrap_or(usize::MAX), Relaxed);
    REACHED[branch].store(true, Relaxed);
    if cfg!(fuzzing) {
        eprintln!("reached branch {branch}");
    }
}
