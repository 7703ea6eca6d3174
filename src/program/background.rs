//! A value that another thread is making.

use std::panic::resume_unwind;
use std::sync::{Mutex, OnceLock};
use std::thread::{self, JoinHandle};

pub struct Background<T> {
    thread: Mutex<Option<JoinHandle<T>>>,
    value: OnceLock<T>,
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Background<T> {
        Background { thread: Mutex::new(Some(thread::spawn(work))), value: OnceLock::new() }
    }

    /// # Panics
    /// If the work did.
    pub fn wait(&self) -> &T {
        self.value.get_or_init(|| {
            let thread = self.thread.lock().unwrap().take().expect("the work has not panicked");
            thread.join().unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

impl<T> Drop for Background<T> {
    /// A compiler must be gone before its folder is removed.
    fn drop(&mut self) {
        if let Ok(thread) = self.thread.get_mut() {
            thread.take().map(JoinHandle::join);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    #[should_panic(expected = "in the build")]
    fn a_panic_reaches_whoever_waits() {
        super::Background::<()>::start(|| panic!("in the build")).wait();
    }
}
