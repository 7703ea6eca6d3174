//! Runs a built program on one input, and says what it did.

mod answer;
pub mod environment;
pub mod folders;
pub mod process;
pub mod sanitizer;
pub mod server;
pub mod slot;

use std::time::Duration;

use super::notices::{Edit, Habit, gist};

/// Where the runtimes send every path that a judge lacks. It exists only in runs with files.
const ELSEWHERE: &str = "elsewhere/";

/// One input, and how to run it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub input: &'a str,
    pub limit: Duration,
    pub start: Start,
    /// Whether the program finds the files that it has at home.
    pub with_files: bool,
    /// Stands for what a judge draws at random. With the same luck, an input gets the same hashes.
    pub luck: u64,
    /// The orders for the probes of a copy that has them. They add their log to it.
    pub plan: Option<&'a str>,
}

impl Request<'_> {
    /// As the judge would run an input.
    pub fn new(input: &str, limit: Duration) -> Request<'_> {
        Request { input, limit, start: Start::Fresh, with_files: false, luck: 0, plan: None }
    }
}

/// How a run begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In a runtime that is kept from case to case, if there can be one.
    Kept,
    /// In a new process, as at the judge.
    Fresh,
}

/// One run.
#[derive(Clone, Debug, Default)]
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
    /// What its runtime saw it do.
    pub notes: Vec<Note>,
    /// Whether it was seen to read standard input. A kept runtime may read it unasked.
    pub read_input: bool,
    /// Whether it was given the files that a judge lacks.
    pub had_files: bool,
    /// The file that stands for its output, if it printed no number.
    pub answer_file: Option<String>,
    /// What it wrote to the file that `SHARKFUZZ_PROBES` names.
    pub probes: Vec<u8>,
}

impl Run {
    /// Whether it printed an answer and something else.
    pub fn has_debug_text(&self) -> bool {
        self.answer.is_some_and(|answer| self.stdout.trim() != answer.to_string())
    }

    /// Whether it tried to open a file that a judge lacks.
    pub fn opened_home_file(&self) -> bool {
        self.notes.iter().any(|note| note.ours.starts_with(ELSEWHERE))
    }

    /// What a judge would reject in its use of files.
    pub fn file_edits(&self) -> Vec<Edit> {
        let edit = |note: &Note| {
            let name = note.theirs.clone();
            let habit = match note.act {
                Act::Read if self.had_files => Habit::ReadsFile(name),
                Act::Write if self.answer_file.as_ref() == Some(&note.ours) => {
                    Habit::AnswersInFile(name)
                }
                Act::Write if self.had_files && note.ours.starts_with(ELSEWHERE) => {
                    Habit::WritesElsewhere(name)
                }
                _ => return None,
            };
            Some(Edit { lines: note.line.into_iter().collect(), habit })
        };
        let mut edits: Vec<Edit> = self.notes.iter().filter_map(edit).collect();
        edits.sort();
        edits.dedup();
        edits
    }

    /// The kind of error that it died of, such as `TypeError`.
    pub fn error_name(&self) -> String {
        gist(&self.stderr).split(':').next().unwrap_or_default().to_owned()
    }

    /// Whether a judge could not tell the two apart by their answers.
    pub fn agrees_with(&self, other: &Run) -> bool {
        (&self.ending, self.answer) == (&other.ending, other.answer)
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// With status 0.
    #[default]
    Exited,
    /// With this other status.
    Status(i32),
    /// By this signal or exception, such as `SIGSEGV`.
    Killed(String),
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
    },
    /// `stop` was set.
    Interrupted,
}

impl Ending {
    /// The ending with this exit status.
    pub fn status(code: i32) -> Ending {
        if code == 0 { Ending::Exited } else { Ending::Status(code) }
    }

    /// Whether the program failed by itself.
    pub fn is_crash(&self) -> bool {
        matches!(self, Ending::Status(_) | Ending::Killed(_))
    }

    /// Whether the program had to be stopped. Which limit an endless loop meets first is chance.
    pub fn is_runaway(&self) -> bool {
        matches!(self, Ending::TimeLimit | Ending::MemoryLimit | Ending::OutputLimit)
    }
}

/// One line of the notes that every language's runtime keeps.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Note {
    pub act: Act,
    /// In the user's file, if there is one.
    pub line: Option<usize>,
    /// The path that was used, from the run's folder.
    pub ours: String,
    /// The path that the program gave.
    pub theirs: String,
}

/// What a note is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    Read,
    Write,
    Print,
    /// A print of nothing but white space.
    Space,
}

impl Note {
    /// Reads the four fields, which tabs part.
    pub fn parse(line: &str) -> Option<Note> {
        let mut fields = line.splitn(4, '\t');
        let act = match fields.next()? {
            "read" => Act::Read,
            "write" => Act::Write,
            "print" => Act::Print,
            "space" => Act::Space,
            _ => return None,
        };
        let line = fields.next()?.parse().ok();
        Some(Note { act, line, ours: fields.next()?.into(), theirs: fields.next()?.into() })
    }
}
