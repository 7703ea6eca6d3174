//! What this module has to tell the user, as data.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

/// Why a program could not be built or run.
#[derive(Clone, Debug)]
pub enum BuildError {
    /// The compiler refused it.
    Compile {
        /// What the compiler said, with the user's name for the file.
        output: String,
    },
    /// `stop` was set.
    Interrupted,
    /// The file could not be read.
    Unreadable(PathBuf, Arc<io::Error>),
    /// No language has the file's extension.
    UnknownLanguage(PathBuf),
    /// This tool is missing.
    MissingToolchain(&'static str),
    /// The command's first word is not a program.
    MissingCommand(String),
    /// The compiler ran out of time or memory.
    CompilerRanAway,
    /// A command could change this path, which can be neither copied nor protected.
    Unprotected(PathBuf),
    /// The program failed with this complaint while its writes were confined.
    AccessDenied(String),
    /// The scratch folder could not be written, or a process could not be started.
    Io(Arc<io::Error>),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Io(Arc::new(error))
    }
}

/// A change without which a judge would reject the file, whatever its answers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    /// From 1. Empty where they are unknown, as for a command.
    pub lines: Vec<usize>,
    pub habit: Habit,
}

/// What works at home, and not at a judge.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    ReadsFile(String),
    AnswersInFile(String),
    WritesElsewhere(String),
    DebugText,
    /// It reads a count of cases first.
    ExamTemplate,
    ClassName(String),
    OtherPublicClass(String),
    Package,
    VisualStudio,
    /// The judge's compiler refuses it, in these words.
    TooNew(String),
}

/// Something that was put up with here, and that a judge may put up with too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    Encoding(String),
    OtherToolchain { refused: &'static str, used: &'static str, reason: String },
    NoSanitizers { reason: String },
}

/// The line of a tool's output that best says what went wrong.
pub fn gist(output: &str) -> String {
    let words = ["rror:", "ERROR", "cannot find", "denied"];
    let complaint = |line: &&str| words.iter().any(|word| line.contains(word));
    let line = output.lines().find(complaint).or_else(|| output.trim().lines().last());
    line.unwrap_or_default().trim().chars().take(200).collect()
}

/// The line that a tool's message gives after the name of a file, as in `main.c:12:5`.
pub fn line_in(message: &str, file_name: &str) -> Option<usize> {
    let line = |place: &str| place.strip_prefix(':')?.split([':', ' ']).next()?.parse().ok();
    message.split(file_name).skip(1).find_map(line)
}
