//! Finds compilers and interpreters, and runs them for a build.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use super::javac::Javac;
use super::languages::Toolchain;
use super::notices::BuildError;
use super::os::Pipes;
use super::process::{self, Limits, Streams};
use super::run::{Ending, Run};
use super::scratch::Scratch;

const COMPILE_TIME: Duration = Duration::from_secs(120);
const COMPILE_MEMORY_MB: u64 = 4096;

/// A compiler or interpreter that is installed.
#[derive(Clone)]
pub struct Tool {
    pub toolchain: &'static Toolchain,
    pub path: PathBuf,
}

pub struct Tools {
    /// It comes before the folder that it works in, and so ends first.
    javac: OnceLock<Option<Mutex<Javac>>>,
    scratch: Arc<Scratch>,
}

impl Tools {
    pub fn new(scratch: Arc<Scratch>) -> Tools {
        Tools { javac: OnceLock::new(), scratch }
    }

    /// The toolchain's tool, if it is installed.
    pub fn locate(&self, toolchain: &'static Toolchain) -> Result<Option<Tool>, BuildError> {
        for found in toolchain.tool.iter().filter_map(|name| which::which(name).ok()) {
            let path = if toolchain.locate.is_empty() {
                std::path::absolute(found)?
            } else {
                // This runs in the user's folder, which may choose the version.
                let run = self.run(Command::new(found).args(toolchain.locate.split(' ')))?;
                PathBuf::from(run.stdout.trim())
            };
            if path.is_file() {
                return Ok(Some(Tool { toolchain, path }));
            }
        }
        Ok(None)
    }

    /// Runs a command of a compiler in the folder of this name.
    pub fn run_compiler(
        &self,
        tool: &Tool,
        words: &[OsString],
        folder: &str,
    ) -> Result<Run, BuildError> {
        let home = &self.scratch.path;
        let kept = |limits: &Limits| {
            let start = || {
                let mut java = Command::new(companion(&tool.path, "java")?);
                self.set_environment(&mut java);
                Javac::start(java, home, words, limits).map(Mutex::new)
            };
            self.javac.get_or_init(start).as_ref()?.lock().unwrap().run(folder, words, limits)
        };
        match (Pipes::EXIST && tool.toolchain.tool == ["javac"]).then(|| self.within_limits(kept)) {
            Some(Some(run)) => finished(run),
            _ => self.run(Command::new(&words[0]).args(&words[1..]).current_dir(home.join(folder))),
        }
    }

    /// Runs a step of a build. It exits or crashes.
    pub fn run(&self, command: &mut Command) -> Result<Run, BuildError> {
        self.set_environment(command);
        finished(self.within_limits(|it| process::execute(command, None, &Streams::new()?, it))?)
    }

    /// A tool speaks English, and leaves nothing outside the scratch folder.
    fn set_environment(&self, command: &mut Command) {
        command.env("LC_ALL", "C").env("PYTHONUTF8", "1").env("TMPDIR", &self.scratch.path);
    }

    fn within_limits<T>(&self, work: impl FnOnce(&Limits) -> T) -> T {
        work(&Limits {
            time: COMPILE_TIME,
            memory_mb: COMPILE_MEMORY_MB,
            written: &|| 0,
            interrupted: &|| self.scratch.is_stopped(),
        })
    }
}

fn finished(run: Run) -> Result<Run, BuildError> {
    match run.ending {
        Ending::Interrupted => Err(BuildError::Interrupted),
        _ if run.ending.is_runaway() => Err(BuildError::CompilerRanAway),
        _ => Ok(run),
    }
}

/// A second tool, from the same installation as the first if possible: `java` must match `javac`.
pub fn companion(tool: &Path, name: &str) -> Option<PathBuf> {
    let beside = tool.canonicalize().ok()?.with_file_name(name);
    which::which(beside).or_else(|_| which::which(name)).ok()
}
