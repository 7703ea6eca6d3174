//! The report of `sharkfuzz check`, for the terminal, as JSON, and as notes on the page.

use std::fmt::Write;

use shark_core::Input;
use unicode_width::UnicodeWidthStr;

use super::terminal::{BAD, BOLD, GOOD, escaped, warning};
use crate::check::{Checked, Finding, Verdict};
use crate::game::Game;
use crate::hunt::diagnose::Clues;
use crate::lang::{Lang, text, tr};
use crate::program::Ending;

/// Boards up to this size fit side by side on a screen.
const LARGEST_PICTURE: usize = 7;

/// A check, with what the user needs to act on it.
pub struct Report<G: Game> {
    pub lang: Lang,
    pub checked: Checked<G>,
    /// The file or command, with its toolchain.
    pub subject: String,
    pub seed: u64,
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

impl<G: Game> Report<G> {
    pub fn json(&self) -> Json {
        let Checked { cases, finding, warnings, .. } = &self.checked;
        let pass = Json {
            cases: *cases,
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
            detail: cause(self.lang, sanitizer.as_ref().unwrap_or(&record.run.ending)),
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
                let (input, notes) = (&finding.record.input, aligned(&notes(lang, finding)));
                let model = finding
                    .diagnosis
                    .as_ref()
                    .ok()
                    .filter(|model| model.sign().is_none() && input.size() <= LARGEST_PICTURE);
                let picture =
                    model.and_then(|model| crate::trace::parting::<G>(lang, input, model));
                let picture = picture
                    .map(|picture| format!("{}\n\n", picture.trim_end()))
                    .unwrap_or_default();
                format!(
                    "{BAD}{verdict}{BAD:#}: {subject}\n\n{BOLD}{label}{BOLD:#}\n{input}\n{notes}\n{picture}"
                )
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
        out + &aligned(
            &saved
                .chain([(tr!(lang, "Repeat", "다시 실행"), self.repeat.clone())])
                .collect::<Vec<_>>(),
        )
    }

    /// What the page shows above the board.
    pub fn page_notes(&self, finding: &Finding<G>) -> Vec<(String, String)> {
        let heading = (verdict(self.lang, finding.record.verdict).to_owned(), self.subject.clone());
        [vec![heading], notes(self.lang, finding)].concat()
    }

    fn tried(&self) -> String {
        let Checked { cases, sanitized_cases, .. } = self.checked;
        let sanitized = match sanitized_cases {
            0 => String::new(),
            count => tr!(
                self.lang,
                ", {count} of them under sanitizers too",
                "(그중 {count}개는 새니타이저로도 확인)"
            ),
        };
        tr!(
            self.lang,
            "The answers were right on {cases} cases{sanitized}:\n\
             first the sharp set, then generated ones. That is no proof that the program is right.",
            "엄선한 케이스와 새로 생성한 케이스 {cases}개{sanitized}에서 답이 모두 맞았습니다.\n\
             그렇다고 풀이가 옳다는 것이 증명되지는 않습니다.",
        )
    }
}

/// All that is known of a finding but its input, as labelled text that is not yet escaped.
fn notes<G: Game>(
    lang: Lang,
    Finding { record, diagnosis, sanitizer }: &Finding<G>,
) -> Vec<(String, String)> {
    let run = &record.run;
    let actual = match run.answer {
        Some(answer) => answer.to_string(),
        None if run.stdout.trim().is_empty() => tr!(lang, "(no output)", "(출력 없음)"),
        None => excerpt(&run.stdout),
    };
    let mut notes = vec![
        (tr!(lang, "Expected", "정답"), record.expected.to_string()),
        (tr!(lang, "Actual", "출력"), actual),
    ];
    notes.extend(cause(lang, &run.ending).map(|cause| (tr!(lang, "Cause", "원인"), cause)));
    if !run.stderr.trim().is_empty() {
        notes.push((tr!(lang, "Stderr", "표준 에러"), excerpt(&run.stderr)));
    }
    notes.extend(
        sanitizer
            .as_ref()
            .and_then(|ending| cause(lang, ending))
            .map(|cause| (tr!(lang, "Sanitizer", "새니타이저"), cause)),
    );
    let mistake = || tr!(lang, "Mistake", "실수");
    match diagnosis {
        Ok(model) => {
            for fault in model.faults() {
                notes.push((mistake(), format!("{}\n{}", fault.name, fault.mistake.get(lang))));
                notes.push((tr!(lang, "Cure", "해결"), fault.cure.get(lang).to_owned()));
            }
        }
        Err(clues) => {
            notes.push((
                mistake(),
                tr!(lang, "No known fault matches.", "알려진 실수 중에는 일치하는 것이 없습니다."),
            ));
            notes.push((tr!(lang, "Clues", "단서"), describe(lang, clues)));
        }
    }
    notes
}

fn cause(lang: Lang, ending: &Ending) -> Option<String> {
    match ending {
        Ending::Crashed(status) => Some(status.clone()),
        Ending::Undefined { summary, line: Some(line), source_line, .. } => {
            let source = source_line.as_deref().unwrap_or_default();
            Some(tr!(
                lang,
                "{summary}\nline {line}: {source}",
                "{summary}\n{line}번째 줄: {source}"
            ))
        }
        Ending::Undefined { summary, .. } => Some(summary.clone()),
        _ => None,
    }
}

fn describe(lang: Lang, Clues { failing, passing, events, least_size }: &Clues) -> String {
    if *passing == 0 {
        return tr!(
            lang,
            "Every case failed. Check how the input is read and the score printed.",
            "모든 케이스가 실패했습니다. 입력을 읽고 점수를 출력하는 부분을 확인하세요."
        );
    }
    let event = |&(about, count): &(crate::lang::Text, usize)| {
        let about = about.get(lang);
        tr!(
            lang,
            "\n- {about} (in {count} of {passing} passing cases)",
            "\n- {about} (통과한 케이스에서는 {passing}개 중 {count}개)"
        )
    };
    let size = least_size.map(|size| tr!(lang, "\n- N is {size} or more", "\n- N이 {size} 이상임"));
    match events.iter().map(event).chain(size).collect::<String>() {
        list if list.is_empty() => tr!(
            lang,
            "Nothing known sets the {failing} failing cases apart from the {passing} passing ones.",
            "실패한 케이스 {failing}개와 통과한 케이스 {passing}개를 가르는 특징을 찾지 못했습니다.",
        ),
        list => tr!(
            lang,
            "In every failing case ({failing}):{list}",
            "실패한 케이스 {failing}개의 공통점:{list}"
        ),
    }
}

/// The start and the end of a program's text, where errors name themselves.
fn excerpt(text: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(160) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    };
    let mut lines: Vec<String> = text.trim().lines().map(shorten).collect();
    if lines.len() > 9 {
        lines.splice(4..lines.len() - 4, ["…".to_owned()]);
    }
    lines.join("\n")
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
