//! Builds someone's solution as the judge does, and runs it within limits.
//!
//! This is no sandbox: the program has the user's rights. It works on a copy in a scratch folder,
//! so that an ordinary solution changes nothing of the user's.
//!
//! The first run changes this process for good: children inherit its larger stack limit, and on
//! Linux it kills any adopted child that has a process group of its own.

mod answer;
mod build;
mod folders;
mod languages;
mod messages;
mod os;
mod process;
mod runner;
mod sanitizer;
mod source;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tempfile::TempDir;

use self::build::{Builder, Built, Launcher};
use self::folders::Folders;
pub use self::messages::BuildError;
use self::messages::{Warning, gist};
use self::runner::Runner;
use self::sanitizer::{Report, Sanitized};
use self::source::{Files, INPUT_FILE, OUTPUT_FILE};
use shark_harness::lang::Lang;

/// What the user gave us.
#[derive(Clone, Debug)]
pub enum Source {
    /// A source file, whose extension tells its language.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// Which build of a program to run.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Build {
    /// As the judge builds it.
    Plain,
    /// With address and undefined-behaviour sanitizers and library assertions.
    Sanitized,
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// The last number printed, if that is an integer.
    pub answer: Option<i128>,
    /// The start and the end of its output, not escaped.
    pub stdout: String,
    /// The same for standard error.
    pub stderr: String,
    /// Processor time, of all threads.
    pub cpu: Duration,
    /// Time on the clock.
    pub wall: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0.
    Exited,
    /// With this signal or status: `SIGSEGV`, `exit 1`.
    Crashed(String),
    /// It computed or slept for longer than the limit.
    TimeLimit,
    /// It used more memory than the limit, or was refused some.
    MemoryLimit,
    /// It flooded its output.
    OutputLimit,
    /// The sanitized build caught undefined behaviour.
    Undefined {
        /// One line, in the sanitizer's words.
        summary: String,
        /// Whether it is an access outside an array or container.
        out_of_bounds: bool,
        /// The line in the user's file, from 1.
        line: Option<usize>,
        /// The text of that line, trimmed.
        source_line: Option<String>,
    },
    /// `stop` was set.
    Interrupted,
}

/// A solution that is ready to run, from any number of threads at once.
pub struct Program {
    runner: Runner,
    plain: Plain,
    /// Set by `sanitizing` when it is done.
    sanitized: Arc<OnceLock<Result<Sanitized, Option<String>>>>,
    sanitizing: Option<JoinHandle<()>>,
    _scratch: TempDir,
}

enum Plain {
    Command(Launcher),
    File {
        builder: Arc<Builder>,
        first: Built,
        spare: OnceLock<Option<Built>>,
        switched: AtomicBool,
    },
}

impl Program {
    /// Builds a file, or finds a command. Once `stop` is set, builds and runs end at once.
    pub fn build(
        source: &Source,
        memory_limit_mb: u64,
        stop: &'static AtomicBool,
    ) -> Result<Program, BuildError> {
        let temporary = tempfile::Builder::new().prefix("sharkfuzz-").tempdir()?;
        // Programs report their real path, but few tools take the form that Windows gives it.
        let scratch = if cfg!(windows) {
            temporary.path().to_owned()
        } else {
            temporary.path().canonicalize()?
        };
        let runner = |folders, files, builder| Runner {
            scratch: scratch.clone(),
            folders,
            files,
            builder,
            stop,
            needs_input_file: OnceLock::new(),
            warnings: Mutex::default(),
        };

        let (runner, plain) = match source {
            Source::Command(words) => {
                let launcher = find_command(words, memory_limit_mb)?;
                let folders = Folders::for_command(&scratch, std::env::current_dir()?);
                let mut files = Files::default();
                if folders.are_private() {
                    files.input = Some(INPUT_FILE.to_owned());
                    files.outputs.push((OUTPUT_FILE.to_owned(), OUTPUT_FILE.to_owned()));
                }
                (runner(folders, files, None), Plain::Command(launcher))
            }
            Source::File(path) => {
                let builder = Arc::new(Builder::new(path, &scratch, memory_limit_mb, stop)?);
                let (first, warning) = builder.build(0)?;
                let folders =
                    Folders::for_script(&scratch, builder.folder.join(&builder.copy_name));
                let runner = runner(folders, builder.source.files.clone(), Some(builder.clone()));
                builder
                    .source
                    .warnings
                    .iter()
                    .cloned()
                    .chain(warning)
                    .for_each(|it| runner.warn(it));
                let (spare, switched) = Default::default();
                (runner, Plain::File { builder, first, spare, switched })
            }
        };
        let mut program = Program {
            runner,
            plain,
            sanitized: Arc::default(),
            sanitizing: None,
            _scratch: temporary,
        };
        program.start_sanitized_build();
        Ok(program)
    }

    /// The toolchain in use, such as `Python (PyPy)`, or `None` for a command. It changes if a run
    /// shows that the program needs another.
    pub fn toolchain(&self) -> Option<&str> {
        self.plain.built().map(|built| built.toolchain.name)
    }

    /// Whether [`Build::Sanitized`] exists. This waits for that build.
    pub fn has_sanitized_build(&self) -> bool {
        self.sanitized.wait().is_ok()
    }

    /// Runs the program on one input. An error means that it could not be started.
    ///
    /// The sanitized build needs more time, memory and stack, so if it fails without a finding, or
    /// does not exist, the result is that of the plain build.
    pub fn run(&self, build: Build, input: &str, time_limit: Duration) -> io::Result<Run> {
        if build == Build::Sanitized
            && let (Ok(sanitized), Some(builder)) = (self.sanitized.wait(), &self.runner.builder)
            && let Some(run) = self.run_sanitized(sanitized, builder, input, time_limit)?
        {
            return Ok(run);
        }
        self.run_plain(input, time_limit)
    }

    /// All that the build and the runs so far have shown, once each.
    pub fn warnings(&self, lang: Lang) -> Vec<String> {
        if let Some(Err(Some(reason))) = self.sanitized.get() {
            self.runner.warn(Warning::NoSanitizers { reason: reason.clone() });
        }
        self.runner.warnings.lock().unwrap().iter().map(|warning| warning.describe(lang)).collect()
    }

    fn start_sanitized_build(&mut self) {
        let result = self.sanitized.clone();
        if let Plain::File { builder, first, .. } = &self.plain
            && let Some(sanitizers) = first.toolchain.sanitizers
        {
            let (builder, toolchain, tool) = (builder.clone(), first.toolchain, first.tool.clone());
            self.sanitizing = Some(thread::spawn(move || {
                result.get_or_init(|| sanitizer::build(&builder, toolchain, &tool, sanitizers));
            }));
        } else {
            result.get_or_init(|| Err(None));
        }
    }

    fn run_plain(&self, input: &str, time_limit: Duration) -> io::Result<Run> {
        let (builder, first, spare, switched) = match &self.plain {
            Plain::Command(launcher) => return self.runner.run(launcher, input, time_limit),
            Plain::File { builder, first, spare, switched } => (builder, first, spare, switched),
        };
        let built = self.plain.built().unwrap_or(first);
        let run = self.runner.run(&built.launcher, input, time_limit)?;
        let too_old = matches!(run.ending, Ending::Crashed(_))
            && built.toolchain.too_old.iter().any(|error| run.stderr.contains(error));
        let build_spare = || builder.build(first.rank + 1).ok().map(|(built, _)| built);
        let Some(spare) = too_old.then(|| spare.get_or_init(build_spare).as_ref()).flatten() else {
            return Ok(run);
        };

        let second = self.runner.run(&spare.launcher, input, time_limit)?;
        let error_name = |run: &Run| gist(&run.stderr).split(':').next().map(str::to_owned);
        let got_further = match second.ending {
            Ending::Exited => true,
            // Failing in the same way on both is the program's own doing.
            Ending::Crashed(_) => error_name(&second) != error_name(&run),
            _ => false,
        };
        if !got_further {
            return Ok(run);
        }
        if !switched.swap(true, Ordering::Relaxed) {
            let (refused, used) = (first.toolchain.name, spare.toolchain.name);
            self.runner.warn(Warning::OtherToolchain { refused, used, reason: gist(&run.stderr) });
        }
        Ok(second)
    }

    fn run_sanitized(
        &self,
        sanitized: &Sanitized,
        builder: &Builder,
        input: &str,
        time_limit: Duration,
    ) -> io::Result<Option<Run>> {
        let mut run = self.runner.run(&sanitized.launcher, input, time_limit)?;
        if matches!(run.ending, Ending::Exited | Ending::Interrupted) {
            return Ok(Some(run));
        }
        let Some(report) = Report::find(&run.stderr) else { return Ok(None) };

        let name = &builder.users_name;
        let known = sanitized.lines_by_stack.lock().unwrap().get(&report.stack()).copied();
        let line = match report.line(name).map(Some).or(known) {
            Some(line) => line,
            None => {
                let patience = time_limit.saturating_add(Duration::from_secs(10));
                let again = self.runner.run(&sanitized.symbolizing, input, patience)?;
                let line = Report::find(&again.stderr).and_then(|report| report.line(name));
                sanitized.lines_by_stack.lock().unwrap().insert(report.stack(), line);
                line
            }
        };
        let source_line = line
            .and_then(|line| builder.source.original.lines().nth(line.checked_sub(1)?))
            .map(|text| text.trim().to_owned());
        let Report { summary, out_of_bounds, own_text, .. } = report;
        run.ending = Ending::Undefined { summary, out_of_bounds, line, source_line };
        run.stderr = own_text.to_owned();
        Ok(Some(run))
    }
}

impl Plain {
    fn built(&self) -> Option<&Built> {
        let Plain::File { first, spare, switched, .. } = self else { return None };
        let spare = spare.get().and_then(Option::as_ref);
        Some(spare.filter(|_| switched.load(Ordering::Relaxed)).unwrap_or(first))
    }
}

impl Drop for Program {
    /// The compiler must be gone before its folder is removed.
    fn drop(&mut self) {
        if let (Some(builder), Some(thread)) = (&self.runner.builder, self.sanitizing.take()) {
            builder.abandoned.store(true, Ordering::Relaxed);
            let _ = thread.join();
        }
    }
}

fn find_command(words: &[OsString], memory_mb: u64) -> Result<Launcher, BuildError> {
    let name = Path::new(words.first().map_or("".as_ref(), OsString::as_os_str));
    let found =
        which::which(name).map_err(|_| BuildError::MissingCommand(name.display().to_string()))?;
    let mut words = words.to_vec();
    words[0] = std::path::absolute(found)?.into();
    Ok(Launcher { words, environment: &[("PYTHONDONTWRITEBYTECODE", "1")], memory_mb })
}
