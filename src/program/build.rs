//! Turns a source file into a command that runs it.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::languages::{self, Language, Toolchain};
use super::messages::{BuildError, Warning, gist};
use super::process::{self, Limits};
use super::source::Adapted;
use super::{Ending, Run};

const COMPILE_TIME: Duration = Duration::from_secs(120);
const COMPILE_MEMORY_MB: u64 = 4096;
const MAX_SOURCE_BYTES: u64 = 4 << 20;

/// How to start a program that is ready.
#[derive(Clone)]
pub struct Launcher {
    pub words: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    pub memory_mb: u64,
}

impl Launcher {
    /// Temporary files go into `scratch`, so that a killed process leaves none behind.
    pub fn command(&self, folder: &Path, scratch: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(folder);
        command.envs(self.environment.iter().copied()).env("TMPDIR", scratch);
        command
    }
}

/// A toolchain that accepted the program.
pub struct Built {
    /// Its place in the language's list.
    pub rank: usize,
    pub toolchain: &'static Toolchain,
    pub tool: PathBuf,
    pub launcher: Launcher,
}

/// A source file, and the folder where its copy is built.
pub struct Builder {
    pub language: &'static Language,
    pub source: Adapted,
    pub copy_name: String,
    pub users_name: String,
    pub folder: PathBuf,
    memory_mb: u64,
    stop: &'static AtomicBool,
    /// Set when nobody waits for a build any more.
    pub abandoned: AtomicBool,
}

impl Builder {
    pub fn new(
        path: &Path,
        scratch: &Path,
        memory_mb: u64,
        stop: &'static AtomicBool,
    ) -> Result<Builder, BuildError> {
        let bytes = read(path).map_err(|error| BuildError::Unreadable(path.to_owned(), error))?;
        let (language, extension) =
            languages::detect(path).ok_or_else(|| BuildError::UnknownLanguage(path.to_owned()))?;
        let builder = Builder {
            language,
            source: Adapted::new(&bytes, language),
            copy_name: format!("checked_solution.{extension}"),
            users_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            folder: scratch.join("build"),
            memory_mb,
            stop,
            abandoned: AtomicBool::new(false),
        };
        fs::create_dir(&builder.folder)?;
        fs::write(builder.folder.join(&builder.copy_name), builder.source.text())?;
        Ok(builder)
    }

    /// Builds with the first toolchain, from `first_rank` on, that accepts the program.
    pub fn build(&self, first_rank: usize) -> Result<(Built, Option<Warning>), BuildError> {
        let toolchains = self.language.toolchains;
        let mut refusal: Option<(&Toolchain, String)> = None;
        for (rank, toolchain) in toolchains.iter().enumerate().skip(first_rank) {
            let Some(tool) = self.locate(toolchain)? else { continue };
            match self.compile(toolchain, &tool, "plain", "", toolchain.fast_start) {
                Ok(launcher) => {
                    let warning = refusal.map(|(refused, output)| Warning::OtherToolchain {
                        refused: refused.name,
                        used: toolchain.name,
                        reason: gist(&output),
                    });
                    return Ok((Built { rank, toolchain, tool, launcher }, warning));
                }
                Err(BuildError::Compile { output }) => {
                    // A compiler's errors under its other standards would only confuse.
                    if refusal.as_ref().is_none_or(|(refused, _)| refused.tool != toolchain.tool) {
                        refusal = Some((toolchain, output));
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Err(match refusal {
            Some((_, output)) => BuildError::Compile { output },
            None => self.missing(toolchains[toolchains.len() - 1].tool[0]),
        })
    }

    /// Builds `binary`, with `flags` added and, if the system can link that way, `fast_start` too.
    pub fn compile(
        &self,
        toolchain: &Toolchain,
        tool: &Path,
        binary: &str,
        flags: &str,
        fast_start: &str,
    ) -> Result<Launcher, BuildError> {
        let binary = self.folder.join(format!("{binary}{}", std::env::consts::EXE_SUFFIX));
        let launcher = |template: &str, memory_mb| -> Result<Launcher, BuildError> {
            let words = template.split_whitespace().map(|word| self.expand(word, tool, &binary));
            let mut words: Vec<OsString> = words.collect();
            if let Some(name) = toolchain.run.split(' ').next().filter(|&name| words[0] == name) {
                words[0] = companion(tool, name).ok_or_else(|| self.missing(name))?.into();
            }
            Ok(Launcher { words, environment: toolchain.environment, memory_mb })
        };
        let attempt = |more: &str| {
            let template = format!("{} {flags} {more}", toolchain.compile);
            self.run_tool(
                launcher(&template, COMPILE_MEMORY_MB)?.command(&self.folder, &self.folder),
            )
        };

        let mut run = attempt(fast_start)?;
        let cannot_link =
            ["-static", "cannot find ", "crt0"].iter().any(|word| run.stderr.contains(word));
        if run.ending != Ending::Exited && cannot_link && !fast_start.is_empty() {
            run = attempt("")?;
        }
        if run.ending != Ending::Exited {
            let output = self.in_users_terms(&(run.stdout + &run.stderr), &self.folder);
            return Err(BuildError::Compile { output });
        }
        launcher(toolchain.run, self.memory_mb.saturating_add(toolchain.headroom_mb))
    }

    /// Runs a step of a build. It ends with `Exited` or `Crashed`.
    pub fn run_tool(&self, mut command: Command) -> Result<Run, BuildError> {
        let limits = Limits {
            time: COMPILE_TIME,
            memory_mb: COMPILE_MEMORY_MB,
            output_files: &[],
            interrupted: &|| {
                self.stop.load(Ordering::Relaxed) || self.abandoned.load(Ordering::Relaxed)
            },
        };
        let run = process::execute(&mut command, "", &limits)?.run;
        match run.ending {
            Ending::Exited | Ending::Crashed(_) => Ok(run),
            Ending::Interrupted => Err(BuildError::Interrupted),
            _ => Err(BuildError::CompilerRanAway),
        }
    }

    /// Puts the user's names in place of ours, in the output of something that ran in `folder`.
    pub fn in_users_terms(&self, output: &str, folder: &Path) -> String {
        let full_path = folder.join(&self.copy_name);
        let mut output = output
            .replace(&*full_path.to_string_lossy(), &self.copy_name)
            .replace(&self.copy_name, &self.users_name);
        for (ours, theirs) in &self.source.renamed {
            output = output.replace(ours, theirs);
        }
        output
    }

    fn locate(&self, toolchain: &Toolchain) -> Result<Option<PathBuf>, BuildError> {
        for found in toolchain.tool.iter().filter_map(|name| which::which(name).ok()) {
            if toolchain.locate.is_empty() {
                return Ok(Some(std::path::absolute(found)?));
            }
            // This runs in the user's folder, which may choose the version.
            let mut command = Command::new(found);
            command.args(toolchain.locate.split(' ')).envs(toolchain.environment.iter().copied());
            let real = PathBuf::from(self.run_tool(command)?.stdout.trim());
            if real.is_file() {
                return Ok(Some(real));
            }
        }
        Ok(None)
    }

    fn expand(&self, word: &str, tool: &Path, binary: &Path) -> OsString {
        match word {
            "{tool}" => tool.into(),
            "{binary}" => binary.into(),
            "{folder}" => self.folder.clone().into(),
            "{source}" => self.copy_name.clone().into(),
            "{class}" => self.source.main_class.clone().into(),
            _ => word.replace("{memory}", &self.memory_mb.to_string()).into(),
        }
    }

    fn missing(&self, tool: &'static str) -> BuildError {
        BuildError::MissingToolchain(tool, self.language.install)
    }
}

/// A second tool, from the same installation as the first if possible: `java` must match `javac`.
fn companion(tool: &Path, name: &str) -> Option<PathBuf> {
    let beside = tool.canonicalize().ok()?.with_file_name(name);
    which::which(beside).or_else(|_| which::which(name)).ok()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
