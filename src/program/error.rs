//! Why a program could not be built or run.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use shark_harness::lang::Text;

use super::notices::Cause;

/// What a system says when it, and no program, is at fault.
const MACHINE_FAULTS: &[&str] = &[
    "No space left on device",
    "Disk quota exceeded",
    "not enough space on the disk",
    "Input/output error",
    "Read-only file system",
    "Too many open files in system",
    "Killed signal terminated program",
    "error while loading shared libraries",
    "Error occurred during initialization of VM",
    "insufficient memory for the Java Runtime Environment",
];

/// Only [`Error::Compile`] says anything against the program.
#[derive(Clone, Debug)]
pub enum Error {
    /// The compiler refused it.
    Compile {
        /// What the compiler said, with the user's name for the file.
        output: String,
        cause: Option<Cause>,
    },
    /// `stop` was set.
    Interrupted,
    /// The file could not be read.
    Unreadable(PathBuf, Arc<io::Error>),
    /// No language has the file's extension.
    UnknownLanguage(PathBuf),
    /// A compiler or an interpreter cannot do its job.
    Tool { name: &'static str, trouble: ToolTrouble, install: Text },
    /// The command's first word is not a program.
    MissingCommand(String),
    /// The compiler ran out of time or memory.
    CompilerRanAway,
    /// A command could change this path, which can be neither copied nor protected.
    Unprotected(PathBuf),
    /// The program failed with this complaint while its writes were confined.
    AccessDenied(String),
    /// The machine lacks room, or failed in another way, in these words.
    Machine(String),
    /// We panicked, with this message.
    Panic(String),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ToolTrouble {
    Missing,
    /// It fails whatever the program, in these words.
    Broken(String),
    /// It is of this version, and the least that will do is that.
    TooOld {
        found: String,
        least: String,
    },
    /// The same, where the program failed in a way that the age may explain.
    Outdated {
        found: String,
        least: String,
        output: String,
    },
}

impl Error {
    /// The fault of the machine that the output of a failed process tells of.
    pub fn of_machine(output: &str) -> Option<Error> {
        let blames_machine = |line: &&str| MACHINE_FAULTS.iter().any(|words| line.contains(words));
        output.lines().find(blames_machine).map(|line| Error::Machine(line.trim().to_owned()))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Machine(error.to_string())
    }
}
