//! The report of `sharkfuzz check`, for the terminal, as JSON, and as notes on the page.

use std::fmt::Write;
use std::time::Duration;

use shark_harness::lang::{Lang, text, tr};
use unicode_width::UnicodeWidthStr;

use super::finding::{cause, notes};
use super::terminal::{BAD, BOLD, CAUTION, GOOD, escaped, warning};
use crate::check::{Checked, Finding, Tried, Verdict};

/// Boards up to this size fit side by side on a screen.
const LARGEST_PICTURE: usize = 7;

/// A check, with what the user needs to act on it.
pub struct Report {
    pub lang: Lang,
    pub checked: Checked,
    /// The file or command, with its toolchain.
    pub subject: String,
    pub seed: u64,
    pub time_limit: Duration,
    pub memory_limit_mb: u32,
    /// The command that repeats the run.
    pub repeat: String,
    /// The files that were written.
    pub saved: Vec<String>,
    pub interrupted: bool,
}

/// What `--json` prints.
#[derive(serde::Serialize)]
pub struct Json {
    format: u32,
    verdict: Verdict,
    seed: u64,
    cases: usize,
    input: Option<String>,
    expected: Option<u64>,
    actual: Option<i128>,
    diagnosis: Vec<&'static str>,
    warnings: Vec<String>,
    detail: Option<String>,
    stderr: String,
    interrupted: bool,
}

impl Json {
    /// A result without a case.
    pub fn bare(verdict: Verdict, seed: u64, stderr: String) -> Json {
        let (input, expected, actual, diagnosis, warnings, detail) = Default::default();
        Json {
            format: 1,
            verdict,
            seed,
            cases: 0,
            input,
            expected,
            actual,
            diagnosis,
            warnings,
            detail,
            stderr,
            interrupted: false,
        }
    }
}

/// A verdict in the judge's words.
pub fn verdict(lang: Lang, verdict: Verdict) -> &'static str {
    let words = match verdict {
        Verdict::Pass => text("No fault found", "반례를 찾지 못했습니다"),
        Verdict::WrongAnswer => text("Wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => text("Runtime error", "런타임 에러"),
        Verdict::TimeLimit => text("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => text("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => text("Output limit exceeded", "출력 초과"),
        Verdict::UndefinedBehavior => text("Undefined behaviour", "정의되지 않은 동작"),
        Verdict::CompileError => text("Compile error", "컴파일 에러"),
    };
    words.get(lang)
}

impl Report {
    pub fn json(&self) -> Json {
        let Checked { tried, finding, warnings } = &self.checked;
        let pass = Json {
            cases: tried.saved + tried.sharp + tried.generated,
            warnings: warnings.clone(),
            interrupted: self.interrupted,
            ..Json::bare(Verdict::Pass, self.seed, String::new())
        };
        let Some(Finding { record, diagnosis, sanitizer }) = finding else {
            return pass;
        };
        Json {
            verdict: record.verdict,
            input: Some(record.input.to_string()),
            expected: Some(record.expected),
            actual: record.run.answer,
            diagnosis: diagnosis.as_ref().map(|model| model.names()).unwrap_or_default(),
            detail: cause(self, sanitizer.as_ref().unwrap_or(&record.run.ending)),
            stderr: record.run.stderr.clone(),
            ..pass
        }
    }

    pub fn terminal(&self) -> String {
        let (lang, subject) = (self.lang, escaped(&self.subject));
        let mut out = match &self.checked.finding {
            Some(finding) => {
                let (verdict, label) =
                    (verdict(lang, finding.record.verdict), tr!(lang, "Input:", "반례:"));
                let (input, notes) = (&finding.record.input, aligned(&notes(self, finding)));
                let model = finding.drawable().filter(|_| input.size() <= LARGEST_PICTURE);
                let picture =
                    model.and_then(|model| crate::view::trace::parting(lang, input, model));
                let picture = picture
                    .map(|picture| format!("{}\n\n", picture.trim_end()))
                    .unwrap_or_default();
                format!(
                    "{BAD}{verdict}{BAD:#}: {subject}\n\n{BOLD}{label}{BOLD:#}\n{input}\n{notes}\n{picture}"
                )
            }
            None if self.interrupted => {
                let headline = tr!(lang, "Interrupted", "중단되었습니다");
                format!("{CAUTION}{headline}{CAUTION:#}: {subject}\n\n{}\n\n", self.tried())
            }
            None => format!(
                "{GOOD}{}{GOOD:#}: {subject}\n\n{}\n\n",
                verdict(lang, Verdict::Pass),
                self.tried()
            ),
        };
        for text in &self.checked.warnings {
            let _ = writeln!(out, "{}", warning(lang, text));
        }
        let saved = self.saved.iter().map(|path| (tr!(lang, "Saved", "저장"), path.clone()));
        let repeat = (tr!(lang, "Repeat", "다시 실행"), self.repeat.clone());
        out + &aligned(&saved.chain([repeat]).collect::<Vec<_>>())
    }

    /// What the page shows above the board.
    pub fn page_notes(&self, finding: &Finding) -> Vec<(String, String)> {
        let heading = (verdict(self.lang, finding.record.verdict).to_owned(), self.subject.clone());
        [vec![heading], notes(self, finding)].concat()
    }

    fn tried(&self) -> String {
        let (lang, Tried { saved, sharp, generated, sanitized }) = (self.lang, self.checked.tried);
        let parts = [
            (saved, tr!(lang, "{saved} saved", "저장된 케이스 {saved}개")),
            (sharp, tr!(lang, "{sharp} from the sharp set", "엄선한 케이스 {sharp}개")),
            (generated, tr!(lang, "{generated} generated", "새로 생성한 케이스 {generated}개")),
            (
                sanitized,
                tr!(
                    lang,
                    "{sanitized} again under sanitizers",
                    "새니타이저로 다시 확인한 케이스 {sanitized}개"
                ),
            ),
        ];
        let parts: Vec<String> =
            parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, part)| part).collect();
        let parts = if parts.is_empty() { tr!(lang, "none", "없음") } else { parts.join(", ") };
        tr!(
            lang,
            "Cases passed: {parts}.\nThat is no proof that the program is right.",
            "통과한 케이스: {parts}.\n그렇다고 풀이가 옳다는 것이 증명되지는 않습니다.",
        )
    }
}

/// Labels in one column, and their text in the next.
fn aligned(notes: &[(String, String)]) -> String {
    let width = notes.iter().map(|(label, _)| label.width()).max().unwrap_or(0) + 2;
    let row = |(label, text): &(String, String)| {
        let text = escaped(text).replace('\n', &format!("\n{:width$}", ""));
        format!("{BOLD}{label}{BOLD:#}{:gap$}{text}\n", "", gap = width - label.width())
    };
    notes.iter().map(row).collect()
}
