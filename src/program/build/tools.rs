//! Finds compilers and interpreters, and runs them for a build.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use crate::program::error::{Error, ToolTrouble};
use crate::program::language::{ToolNames, Toolchain, Version};
use crate::program::notices::gist;
use crate::program::run::process::{self, Limits, Streams};
use crate::program::run::{Ending, Run};
use crate::program::scratch::Scratch;

pub const COMPILE_TIME: Duration = Duration::from_secs(120);
const COMPILE_MEMORY_MB: u64 = 4096;
/// A stub may wait for an installer's window.
const VERSION_TIME: Duration = Duration::from_secs(20);

/// A compiler or interpreter that is installed, and works.
#[derive(Clone)]
pub struct Tool {
    pub toolchain: &'static Toolchain,
    pub path: PathBuf,
    pub version: Version,
}

type Located = Result<(PathBuf, Version), ToolTrouble>;
/// The first thread that needs a tool looks for it, and the others wait.
type Search = OnceLock<Result<Located, Error>>;

pub struct Tools {
    scratch: Arc<Scratch>,
    /// By the tool's first name. Several toolchains share a tool.
    located: Mutex<HashMap<&'static str, Arc<Search>>>,
}

impl Tools {
    pub fn new(scratch: Arc<Scratch>) -> Tools {
        Tools { scratch, located: Mutex::default() }
    }

    /// The toolchain's tool, or why it cannot be used.
    pub fn locate(
        &self,
        toolchain: &'static Toolchain,
    ) -> Result<Result<Tool, ToolTrouble>, Error> {
        let entry =
            self.located.lock().unwrap().entry(toolchain.tool.names[0]).or_default().clone();
        let located = entry.get_or_init(|| self.first_that_works(&toolchain.tool)).clone()?;
        Ok(located.map(|(path, version)| Tool { toolchain, path, version }))
    }

    fn first_that_works(&self, tool: &ToolNames) -> Result<Located, Error> {
        let mut first_trouble = None;
        for path in tool.names.iter().filter_map(|name| which::which(name).ok()) {
            match self.try_out(tool, std::path::absolute(path)?)? {
                Ok(found) => return Ok(Ok(found)),
                Err(trouble) => first_trouble.get_or_insert(trouble),
            };
        }
        Ok(Err(first_trouble.unwrap_or(ToolTrouble::Missing)))
    }

    fn try_out(&self, tool: &ToolNames, path: PathBuf) -> Result<Located, Error> {
        if tool.version.is_empty() {
            return Ok(Ok((path, tool.least)));
        }
        let mut command = Command::new(&path);
        // This runs in the user's folder, which may choose the version.
        command.args(tool.version).env("LC_ALL", "C");
        let run = match self.run(command, VERSION_TIME) {
            Err(Error::Machine(words)) => return Ok(Err(ToolTrouble::Broken(words))),
            result => result?,
        };
        let output = format!("{}{}", run.stdout, run.stderr);
        let Some(version) = version_in(&output).filter(|_| run.ending == Ending::Exited) else {
            return Ok(Err(ToolTrouble::Broken(gist(&output))));
        };
        if version < tool.least {
            return Ok(Err(ToolTrouble::TooOld {
                found: shown(version),
                least: shown(tool.least),
            }));
        }
        let real = run.stdout.lines().last().map(PathBuf::from);
        Ok(Ok((real.filter(|real| real.is_absolute() && real.is_file()).unwrap_or(path), version)))
    }

    /// Runs a step of a build.
    pub fn run(&self, command: Command, time: Duration) -> Result<Run, Error> {
        let streams = Streams::new()?;
        let run = self.within(time, |limits| process::execute(command, None, &streams, limits))?;
        if run.ending == Ending::Interrupted { Err(Error::Interrupted) } else { Ok(run) }
    }

    /// Hands the limits of a build to some work.
    pub fn within<T>(&self, time: Duration, work: impl FnOnce(&Limits) -> T) -> T {
        work(&Limits {
            time,
            memory_mb: COMPILE_MEMORY_MB,
            written: &|| 0,
            interrupted: &|| self.scratch.is_stopped(),
        })
    }
}

/// The first word that begins with a digit, as in `full version "17.0.2"` or `12-posix`.
fn version_in(output: &str) -> Option<Version> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let word = output.split([' ', '\n', '"']).find(|word| word.starts_with(is_digit))?;
    let mut numbers = word.split(|letter| !is_digit(letter)).map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next().flatten().unwrap_or(0)])
}

pub fn shown([major, minor]: Version) -> String {
    if minor == 0 { major.to_string() } else { format!("{major}.{minor}") }
}

/// A second tool, from the same installation as the first if possible: `java` must match `javac`.
pub fn companion(tool: &Path, name: &str) -> Option<PathBuf> {
    beside(tool, name).or_else(|| which::which(name).ok())
}

/// One from the same installation.
pub fn beside(tool: &Path, name: &str) -> Option<PathBuf> {
    which::which(tool.canonicalize().ok()?.with_file_name(name)).ok()
}
