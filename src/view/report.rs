//! What every form of a report is made from.

use shark_harness::lang::{Lang, text};

use super::program::error;
use super::terminal::{BAD, CAUTION, GOOD};
use crate::check::{Checked, Settings, Verdict};
use crate::program::Error;

/// A check, with what the user needs to act on it.
pub struct Report<'a> {
    pub lang: Lang,
    pub settings: Settings,
    /// If not, the report says which game it was taken for.
    pub is_game_given: bool,
    pub lenient: bool,
    /// The file or the command.
    pub file: String,
    /// The same, as the last arguments of a command line.
    pub arguments: String,
    pub language: Option<&'static str>,
    /// The user's text, unless it is a command.
    pub source: String,
    pub checked: Checked,
    /// Why the program could not be checked.
    pub unchecked: Option<Error>,
    /// The names of [`Checked::own`].
    pub own_names: &'a [String],
    /// About the files of the user's cases.
    pub own_warnings: &'a [String],
    /// About the program.
    pub warnings: Vec<String>,
    /// The command that repeats the run.
    pub repeat: String,
    /// The files that were written.
    pub saved: Vec<String>,
}

/// A verdict in the judge's words.
pub fn verdict(lang: Lang, verdict: Verdict) -> &'static str {
    let words = match verdict {
        Verdict::Pass => text("No fault found", "반례를 찾지 못했습니다"),
        Verdict::NeedsEdit => text("Needs an edit", "고쳐서 제출해야 합니다"),
        Verdict::WrongAnswer => text("Wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => text("Runtime error", "런타임 에러"),
        Verdict::TimeLimit => text("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => text("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => text("Output limit exceeded", "출력 초과"),
        Verdict::UndefinedBehavior => text("Undefined behaviour", "정의되지 않은 동작"),
        Verdict::CompileError => text("Compile error", "컴파일 에러"),
        Verdict::Interrupted => text("Interrupted", "중단되었습니다"),
        Verdict::Error => text("Not checked", "확인하지 못했습니다"),
        Verdict::Skipped => text("Skipped", "건너뛰었습니다"),
    };
    words.get(lang)
}

pub fn style(verdict: Verdict) -> anstyle::Style {
    match verdict {
        Verdict::Pass => GOOD,
        Verdict::NeedsEdit | Verdict::Interrupted | Verdict::Skipped => CAUTION,
        _ => BAD,
    }
}

impl Report<'_> {
    pub fn verdict(&self) -> Verdict {
        match self.unchecked {
            None => self.checked.verdict(self.lenient),
            Some(Error::Compile { .. }) => Verdict::CompileError,
            Some(_) => Verdict::Error,
        }
    }

    /// Why it could not be checked, if that is not the compiler's word.
    pub fn refusal(&self) -> Option<String> {
        let why = self.unchecked.as_ref().filter(|_| self.verdict() == Verdict::Error)?;
        Some(error(self.lang, self.settings.game.name(), why))
    }

    pub fn all_warnings(&self) -> impl Iterator<Item = &String> {
        self.warnings.iter().chain(self.own_warnings)
    }
}
