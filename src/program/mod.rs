//! Builds someone's solution as the judge does, and runs it within limits. No run changes a later one.
//!
//! This is no sandbox. It keeps an ordinary solution from changing the user's files: a copy runs in
//! a scratch folder, its files are redirected as it opens them, and on Linux its writes are confined.
//!
//! The first run changes this process for good: children inherit its larger stack limit, and on
//! Linux it kills any adopted child that has a process group of its own.

mod background;
mod build;
mod error;
mod executable;
pub mod language;
mod notices;
mod os;
mod prints;
mod run;
mod scratch;
mod source;
pub mod syntax;
#[cfg(test)]
pub mod tests;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use self::background::Background;
use self::build::{Accepted, Builder, Built};
pub use self::error::{Error, ToolTrouble};
pub use self::executable::Executable;
use self::executable::Home;
use self::language::Toolchain;
pub use self::notices::{Cause, Edit, Habit, Warning, gist, line_in};
use self::run::folders::Folders;
pub use self::run::{Act, Ending, Request, Run, Start};
use self::scratch::Scratch;
pub use self::source::{Source, read_text};

/// What the user gave us.
#[derive(Clone, Debug)]
pub enum Given {
    /// A source file, whose extension tells its language.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// The second build, if there is one, and what it leaves unchecked.
type Second = Result<(Option<Executable>, Option<Warning>), Error>;

/// A solution that is ready to run, from any number of threads at once.
pub struct Program {
    home: Arc<Home>,
    /// The judge's build.
    pub first: Executable,
    second: Option<Background<Second>>,
    /// What its text and its build show that a judge would reject.
    pub edits: Vec<Edit>,
    warnings: Vec<Warning>,
}

impl Program {
    /// Builds a file, or finds a command. Once `stop` is set, builds and runs end at once.
    pub fn build(
        given: &Given,
        memory_mb: u64,
        stop: &'static AtomicBool,
    ) -> Result<Program, Error> {
        Program::new(given, memory_mb, stop, true)
    }

    /// The same, without a second build.
    pub fn build_first(
        given: &Given,
        memory_mb: u64,
        stop: &'static AtomicBool,
    ) -> Result<Program, Error> {
        Program::new(given, memory_mb, stop, false)
    }

    fn new(
        given: &Given,
        memory_mb: u64,
        stop: &'static AtomicBool,
        with_second: bool,
    ) -> Result<Program, Error> {
        let scratch = Arc::new(Scratch::new(stop)?);
        match given {
            Given::File(path) => {
                Program::of_file(Source::read(path)?, scratch, memory_mb, with_second)
            }
            Given::Command(words) => {
                let folders = Folders::for_command(&scratch.path, std::env::current_dir()?, words);
                let built = Built { tool: None, launcher: folders.command(words, memory_mb)? };
                let home = Arc::new(Home { folders, builder: None, scratch });
                let first = Executable::new(&home, built);
                Ok(Program { home, first, second: None, edits: Vec::new(), warnings: Vec::new() })
            }
        }
    }

    fn of_file(
        source: Source,
        scratch: Arc<Scratch>,
        memory_mb: u64,
        with_second: bool,
    ) -> Result<Program, Error> {
        let usual = &source.language.toolchains[0];
        let builder = Some(Builder::new(source, scratch.clone(), memory_mb));
        let home = Arc::new(Home { folders: Folders::for_file(&scratch.path), builder, scratch });
        let start_second = |first: &'static Toolchain| {
            let home = home.clone();
            Background::start(move || {
                let (built, warning) = home.builder().second_build(first)?;
                Ok((built.map(|built| Executable::new(&home, built)), warning))
            })
        };

        // Most programs suit the usual toolchain, so the two builds go side by side.
        let mut second = with_second.then(|| start_second(usual));
        let Accepted { built, edit, warning } =
            home.builder().judges_build().inspect_err(|_| home.scratch.abandon())?;
        let used = built.tool.as_ref().expect("a file has a tool").toolchain;
        if !std::ptr::eq(used, usual) {
            second = with_second.then(|| start_second(used));
        }
        let source = &home.builder().source;
        Ok(Program {
            first: Executable::new(&home, built),
            second,
            edits: source.edits.iter().cloned().chain(edit).collect(),
            warnings: source.warning.iter().cloned().chain(warning).collect(),
            home,
        })
    }

    /// The sanitized build, or the rival interpreter. This waits until it is built.
    pub fn second(&self) -> Result<Option<&Executable>, Error> {
        match self.second.as_ref().map(Background::wait) {
            Some(Ok((executable, _))) => Ok(executable.as_ref()),
            Some(Err(error)) => Err(error.clone()),
            None => Ok(None),
        }
    }

    /// What was put up with in reading and building it. This waits for the second build.
    pub fn warnings(&self) -> Vec<Warning> {
        let of_second = self.second.as_ref().and_then(|it| it.wait().as_ref().ok()?.1.clone());
        self.warnings.iter().cloned().chain(of_second).collect()
    }

    /// Whether `stop` is set.
    pub fn is_stopped(&self) -> bool {
        self.home.scratch.is_stopped()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.home.scratch.abandon();
    }
}
