//! The temporary folder of one program.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;

pub struct Scratch {
    pub path: PathBuf,
    stop: &'static AtomicBool,
    abandoned: AtomicBool,
    _folder: TempDir,
}

impl Scratch {
    pub fn new(stop: &'static AtomicBool) -> io::Result<Scratch> {
        let folder = tempfile::Builder::new().prefix("sharkfuzz-").tempdir()?;
        // Programs report their real path, but few tools take the form that Windows gives it.
        let path =
            if cfg!(windows) { folder.path().into() } else { folder.path().canonicalize()? };
        Ok(Scratch { path, stop, abandoned: AtomicBool::new(false), _folder: folder })
    }

    /// Whether every build and run should end at once.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.abandoned.load(Ordering::Relaxed)
    }

    /// Ends the builds and runs that are still going on in it.
    pub fn abandon(&self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
