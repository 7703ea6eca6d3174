//! The folders that programs run in: one for each run in progress, kept for the next.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::os::symlink;
use super::source::{INPUT_FILE, OUTPUT_FILE};

/// A folder with more entries than this takes too long to mirror.
const MAX_MIRRORED: usize = 5000;

pub struct Folders {
    parent: PathBuf,
    contents: Contents,
    idle: Mutex<Vec<PathBuf>>,
    made: AtomicUsize,
}

enum Contents {
    /// A copy of this file, so that a script finds `input.txt` beside itself.
    Script(PathBuf),
    /// Links to what this folder holds, so that relative paths mean what they do there.
    Mirror(PathBuf),
    /// No folders are made: every run is in the user's own.
    Shared,
}

impl Folders {
    pub fn for_script(scratch: &Path, script: PathBuf) -> Folders {
        // Deep enough that a file written to `../..` is still in the scratch folder.
        Folders::new(scratch.join("runs/of/the"), Contents::Script(script))
    }

    pub fn for_command(scratch: &Path, users_folder: PathBuf) -> Folders {
        match mirror_ancestors(scratch, &users_folder) {
            Ok(parent) => Folders::new(parent, Contents::Mirror(users_folder)),
            Err(_) => Folders::new(users_folder, Contents::Shared),
        }
    }

    fn new(parent: PathBuf, contents: Contents) -> Folders {
        Folders { parent, contents, idle: Mutex::default(), made: AtomicUsize::new(0) }
    }

    /// Whether files may be written and removed in the folders.
    pub fn are_private(&self) -> bool {
        !matches!(self.contents, Contents::Shared)
    }

    /// Lends `work` a folder that no other run is using.
    pub fn lend<T>(&self, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        let idle = self.idle.lock().unwrap().pop();
        let folder = idle.map_or_else(|| self.make(), Ok)?;
        let result = work(&folder)?;
        self.idle.lock().unwrap().push(folder);
        Ok(result)
    }

    fn make(&self) -> io::Result<PathBuf> {
        let number = self.made.fetch_add(1, Ordering::Relaxed);
        let folder = self.parent.join(format!("sharkfuzz-run-{number}"));
        match &self.contents {
            Contents::Script(script) => {
                fs::create_dir_all(&folder)?;
                fs::copy(script, folder.join(script.file_name().unwrap_or_default()))?;
            }
            Contents::Mirror(original) => {
                mirror(&entries(original)?, &folder, &[INPUT_FILE, OUTPUT_FILE].map(Path::new))?;
            }
            Contents::Shared => return Ok(self.parent.clone()),
        }
        Ok(folder)
    }
}

/// Mirrors each folder above `users_folder`, so that `..` works too, and gives the innermost.
fn mirror_ancestors(scratch: &Path, users_folder: &Path) -> io::Result<PathBuf> {
    entries(users_folder)?;
    symlink(users_folder, scratch.join("links-work"))?;
    let (mut original, mut copy) = (PathBuf::new(), scratch.join("mirror"));
    for (depth, step) in users_folder.parent().unwrap_or(users_folder).components().enumerate() {
        original.push(step);
        if let Component::Normal(_) = step {
            // Under a name of our own, since the real name is a link to the real folder.
            copy.push(format!("sharkfuzz-level-{depth}"));
        }
        mirror(&entries(&original).unwrap_or_default(), &copy, &[])?;
    }
    Ok(copy)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.take(MAX_MIRRORED + 1).map(|entry| Ok(entry?.path()));
    let entries: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    if entries.len() > MAX_MIRRORED {
        Err(io::ErrorKind::QuotaExceeded.into())
    } else {
        Ok(entries)
    }
}

fn mirror(entries: &[PathBuf], copy: &Path, except: &[&Path]) -> io::Result<()> {
    fs::create_dir_all(copy)?;
    for entry in entries {
        let name = Path::new(entry.file_name().unwrap_or_default());
        if !except.contains(&name) {
            symlink(entry, copy.join(name))?;
        }
    }
    Ok(())
}
