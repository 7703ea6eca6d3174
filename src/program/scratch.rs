//! The temporary folder of one program, and the work that goes on in it.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};

use tempfile::TempDir;

/// The result of work that may still be going on.
pub type Pending<T> = Arc<OnceLock<T>>;

pub struct Scratch {
    pub path: PathBuf,
    stop: &'static AtomicBool,
    abandoned: AtomicBool,
    threads: Mutex<Vec<JoinHandle<()>>>,
    _folder: TempDir,
}

impl Scratch {
    pub fn new(stop: &'static AtomicBool) -> io::Result<Scratch> {
        let folder = tempfile::Builder::new().prefix("sharkfuzz-").tempdir()?;
        // Programs report their real path, but few tools take the form that Windows gives it.
        let path =
            if cfg!(windows) { folder.path().into() } else { folder.path().canonicalize()? };
        let (abandoned, threads) = Default::default();
        Ok(Scratch { path, stop, abandoned, threads, _folder: folder })
    }

    /// Whether every build and run should end at once.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.abandoned.load(Ordering::Relaxed)
    }

    /// Starts work on another thread.
    pub fn begin<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let pending = Pending::default();
        let result = pending.clone();
        self.threads.lock().unwrap().push(thread::spawn(move || _ = result.set(work())));
        pending
    }

    /// Ends that work. A compiler must be gone before its folder is removed.
    pub fn abandon(&self) {
        self.abandoned.store(true, Ordering::Relaxed);
        self.threads.lock().unwrap().drain(..).for_each(|thread| _ = thread.join());
    }
}
