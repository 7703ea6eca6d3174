//! What this module has to tell the user, as data.

use std::time::Duration;

use super::error::ToolTrouble;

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
    /// It prints a space or an empty line before the answer.
    LeadingSpace,
    /// It reads a count of cases first.
    ExamTemplate,
    ClassName(String),
    OtherPublicClass(String),
    Package,
    /// Its `main` has a form that only Java 25 starts.
    NewMain,
    VisualStudio,
    ForeignHeader(String),
    /// The judge's compiler refuses it, in these words.
    TooNew(String),
}

/// Something that was put up with here, and that a judge may put up with too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    Encoding {
        name: String,
        declared_on: Option<usize>,
    },
    OtherToolchain {
        refused: &'static str,
        used: &'static str,
        reason: String,
    },
    /// The second build checks only the bounds of arrays.
    NoSanitizers {
        reason: String,
    },
    NoSecondBuild {
        reason: String,
    },
    UnusableRival {
        name: &'static str,
        trouble: ToolTrouble,
    },
    /// The rival interpreter passed the judge's limit on a case with this N.
    SlowRival {
        rival: &'static str,
        first: &'static str,
        size: usize,
        limit: Duration,
    },
}

/// A usual reason for a refusal or a crash, which a tool's own words hide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A header, a module or a class of this name was not found.
    Missing(String),
    /// These lines hold no-break spaces or the like.
    OddSpaces(Vec<usize>),
    /// The file is in UTF-8, and declares another encoding.
    DeclaredEncoding { line: usize, name: String },
}

/// The line of a tool's output that best says what went wrong.
pub fn gist(output: &str) -> String {
    let words = ["rror:", "ERROR", "Exception in thread", "cannot find", "denied"];
    let complaint = |line: &&str| words.iter().any(|word| line.contains(word));
    let line = output.lines().find(complaint).or_else(|| output.trim().lines().last());
    line.unwrap_or_default().trim().chars().take(200).collect()
}

/// The line that a message gives after a file's name, as in `a.c:12:5` or `"a.py", line 12`.
/// Of a stack trace, it is the innermost.
pub fn line_in(message: &str, file_name: &str) -> Option<usize> {
    let mut lines = message.split(file_name).skip(1).filter_map(|after| {
        let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        number.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    });
    if message.contains("most recent call last") { lines.last() } else { lines.next() }
}
