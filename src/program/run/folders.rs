//! The folders that programs run in, and the guard that keeps their writes there.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::environment;
use super::process::Launcher;
use crate::program::error::Error;
use crate::program::os::{Guard, Metadata, symlink};

/// The files that a command gets of its own.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";
const SHARED_MEMORY: &str = "/dev/shm";

/// How many entries and bytes of the user's folder are copied, where the rest can be guarded.
const GUARDED_COPY: (usize, u64) = (2000, 32 << 20);
/// The same where all of it must be.
const WHOLE_COPY: (usize, u64) = (20_000, 1 << 30);

pub struct Folders {
    parent: PathBuf,
    /// The folder that a command runs in a copy of.
    original: Option<PathBuf>,
    guard: Option<Guard>,
    made: AtomicUsize,
}

impl Folders {
    pub fn for_file(scratch: &Path) -> Folders {
        // Deep enough that `../..` is still in the scratch folder.
        let parent = scratch.join("runs/of/the");
        let mut writable = vec![scratch.to_owned()];
        // Locks are kept there, but so may the user's files be.
        if !std::env::current_dir().is_ok_and(|folder| folder.starts_with(SHARED_MEMORY)) {
            writable.push(SHARED_MEMORY.into());
        }
        let guard = Guard::new(&writable, Metadata::Frozen);
        Folders { parent, original: None, guard, made: AtomicUsize::new(0) }
    }

    pub fn for_command(scratch: &Path, users_folder: PathBuf, words: &[OsString]) -> Folders {
        let named = words.iter().filter_map(|word| Path::new(word).canonicalize().ok());
        let kept: Vec<PathBuf> = named.chain([users_folder.clone()]).collect();
        let is_free = |folder: &PathBuf| {
            let is_theirs = |real: PathBuf| {
                real.starts_with(&users_folder) && !is_hidden(&real)
                    || kept.iter().any(|it| it.starts_with(&real))
            };
            folder.is_dir() && !folder.canonicalize().is_ok_and(is_theirs)
        };
        // Toolchains keep their caches in the hidden folders at home, and in temporary ones.
        let mut writable = std::env::home_dir().map(|home| entries(&home)).unwrap_or_default();
        writable.retain(|path| is_hidden(path));
        writable.extend(["/tmp", SHARED_MEMORY].map(PathBuf::from));
        writable.extend(entries(Path::new("/tmp")).into_iter().take(GUARDED_COPY.0));
        writable.retain(is_free);
        writable.push(scratch.into());
        // A command may build its program, and must then make that executable.
        let guard = Guard::new(&writable, Metadata::Free);
        let parent = mirror_ancestors(scratch, &users_folder, guard.is_some());
        Folders { parent, original: Some(users_folder), guard, made: AtomicUsize::new(0) }
    }

    pub fn are_for_command(&self) -> bool {
        self.original.is_some()
    }

    pub fn guard(&self) -> Option<&Guard> {
        self.guard.as_ref()
    }

    /// Finds a command. Its paths into the user's folder are made to lead into the copy.
    pub fn command(&self, words: &[OsString], memory_mb: u64) -> Result<Launcher, Error> {
        let name = Path::new(words.first().map_or("".as_ref(), OsString::as_os_str));
        let missing = |_| Error::MissingCommand(name.display().to_string());
        let program = std::path::absolute(which::which(name).map_err(missing)?)?;
        let in_copy = |word: OsString| {
            let path = Path::new(&word);
            let inside = self.original.as_ref().and_then(|folder| path.strip_prefix(folder).ok());
            match inside {
                // A hidden folder, such as a virtual environment, is not copied.
                Some(inside) if !is_hidden(inside.iter().next().unwrap_or_default().as_ref()) => {
                    Path::new(".").join(inside).into()
                }
                _ if self.guard.is_none() && path.starts_with("..") && path.exists() => {
                    std::path::absolute(path).map_or(word.clone(), Into::into)
                }
                _ => word,
            }
        };
        let run = [program.into()].into_iter().chain(words[1..].to_vec()).map(in_copy).collect();
        Ok(Launcher {
            run,
            serve: Vec::new(),
            environment: environment::of_command(),
            hash_seed: Some("PYTHONHASHSEED"),
            may_follow_hashes: true,
            script: None,
            memory_mb,
            is_sanitized: false,
        })
    }

    /// A new folder to run in.
    pub fn make(&self) -> Result<PathBuf, Error> {
        let number = self.made.fetch_add(1, Ordering::Relaxed);
        let folder = self.parent.join(format!("sharkfuzz-run-{number}"));
        fs::create_dir_all(&folder)?;
        self.original.iter().try_for_each(|original| self.copy(original, &folder))?;
        Ok(folder)
    }

    /// Copies a folder, nearest files first. What does not fit is linked, if links are guarded.
    fn copy(&self, original: &Path, copy: &Path) -> Result<(), Error> {
        let is_guarded = self.guard.is_some();
        let (mut entries_left, mut bytes_left) = if is_guarded { GUARDED_COPY } else { WHOLE_COPY };
        let mut waiting = VecDeque::from(entries(original));
        waiting.retain(|path| !path.ends_with(INPUT_FILE) && !path.ends_with(OUTPUT_FILE));
        while let Some(path) = waiting.pop_front() {
            let target = copy.join(path.strip_prefix(original).expect("it was listed there"));
            let Ok(kind) = fs::metadata(&path) else { continue };
            let fits = entries_left > 0 && kind.len() <= bytes_left;
            let is_kept_out = kind.is_dir() && (is_hidden(&path) || self.parent.starts_with(&path));
            if fits && kind.is_dir() && !is_kept_out {
                fs::create_dir(target)?;
                waiting.extend(entries(&path));
            } else if fits && kind.is_file() && fs::copy(&path, &target).is_ok() {
                bytes_left -= kind.len();
            } else if is_guarded {
                let _ = symlink(&path, target);
            } else if !fits {
                return Err(Error::Unprotected(original.to_owned()));
            }
            entries_left = entries_left.saturating_sub(1);
        }
        Ok(())
    }
}

/// Stands in for each folder above the user's, so that `..` works too, and gives the innermost.
fn mirror_ancestors(scratch: &Path, users_folder: &Path, with_links: bool) -> PathBuf {
    let (mut original, mut copy) = (PathBuf::new(), scratch.join("mirror"));
    for (depth, step) in users_folder.parent().unwrap_or(users_folder).components().enumerate() {
        original.push(step);
        if let Component::Normal(_) = step {
            // Under a name of our own, since the real name is a link to the real folder.
            copy.push(format!("sharkfuzz-level-{depth}"));
        }
        if fs::create_dir_all(&copy).is_ok() && with_links {
            for entry in entries(&original).iter().take(GUARDED_COPY.0) {
                let _ = symlink(entry, copy.join(entry.file_name().unwrap_or_default()));
            }
        }
    }
    copy
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
