//! The module that the copy of the core gains. Its last line, `BRANCHES`, is added to it there.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

static REACHED: [AtomicBool; BRANCHES] = [const { AtomicBool::new(false) }; BRANCHES];
static ACTIVE: LazyLock<usize> = LazyLock::new(|| {
    std::env::var("SHARKFUZZ_CHANGE").ok().and_then(|it| it.parse().ok()).unwrap_or(usize::MAX)
});

/// Whether this process runs with a change.
#[inline(always)]
pub fn on(change: usize) -> bool {
    *ACTIVE == change
}

#[inline(always)]
pub fn reach(branch: usize) {
    if !REACHED[branch].load(Relaxed) {
        reach_first(branch);
    }
}

#[cold]
fn reach_first(branch: usize) {
    REACHED[branch].store(true, Relaxed);
    eprintln!("reached branch {branch}");
}
