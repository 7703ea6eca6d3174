//! A thread that ends the process when the core hangs or fills the memory.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use cpu_time::ProcessTime;
use shark_harness::oracle::CallCount;
use shark_workers::Failure;

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// A call that only waits uses no processor time. It gets so many looks, which is a minute or more.
const MOST_LOOKS: u32 = 3000;
const MOST_MEMORY: usize = 2 << 30;

#[derive(Default)]
struct Shared {
    calls: CallCount,
    allowed_ms: AtomicU64,
}

/// It counts processor time, and only within one call, so neither a busy machine nor the slow
/// reference makes a hang.
pub struct Watchdog(Arc<Shared>);

impl Watchdog {
    pub fn start() -> Watchdog {
        let shared = Arc::<Shared>::default();
        let watched = shared.clone();
        thread::spawn(move || watch(&watched));
        Watchdog(shared)
    }

    /// Sets the time for each of the calls to come, and gives their count.
    pub fn allow(&self, time: Duration) -> &CallCount {
        self.0.allowed_ms.store(time.as_millis() as u64, Relaxed);
        &self.0.calls
    }
}

fn watch(shared: &Shared) {
    let (mut call, mut since, mut looks) = (None, ProcessTime::now(), 0);
    loop {
        thread::sleep(LOOK_EVERY);
        if memory_stats::memory_stats().is_some_and(|memory| memory.physical_mem > MOST_MEMORY) {
            Failure::exit("fills the memory", "the process holds more than 2 GB");
        }
        let (now, allowed) =
            (shared.calls.under_way(), Duration::from_millis(shared.allowed_ms.load(Relaxed)));
        looks += 1;
        if now.is_none() || now != call {
            (call, since, looks) = (now, ProcessTime::now(), 0);
        } else if since.elapsed() > allowed {
            Failure::exit(
                "hangs",
                &format!("a call to the core has no end after {allowed:.1?} of processor time"),
            );
        } else if looks > MOST_LOOKS {
            Failure::exit("hangs", "a call to the core has waited for over a minute");
        }
    }
}
