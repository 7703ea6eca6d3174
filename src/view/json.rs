//! What `check --json` prints.

use super::check::Report;
use super::finding::detail;
use super::program::{cause, edit};
use crate::check::{Finding, Verdict};
use crate::program::Error;

const FORMAT: u32 = 1;

#[derive(serde::Serialize)]
struct Json<'a> {
    format: u32,
    file: &'a str,
    game: Option<&'static str>,
    language: Option<&'static str>,
    verdict: Verdict,
    seed: u64,
    cases: usize,
    input: Option<String>,
    expected: Option<u64>,
    actual: Option<i128>,
    diagnosis: Vec<&'static str>,
    location: Option<Location<'a>>,
    sibling: Option<&'static str>,
    edits: Vec<Edit<'a>>,
    own_cases: Vec<OwnCase<'a>>,
    warnings: Vec<String>,
    detail: Option<String>,
    stderr: &'a str,
    interrupted: bool,
}

#[derive(serde::Serialize)]
struct Location<'a> {
    round: Option<usize>,
    phase: Option<&'static str>,
    function: Option<&'a str>,
    variable: Option<&'a str>,
    lines: [usize; 2],
    other_lines: Vec<[usize; 2]>,
}

#[derive(serde::Serialize)]
struct Edit<'a> {
    lines: &'a [usize],
    message: String,
}

#[derive(serde::Serialize)]
struct OwnCase<'a> {
    name: &'a str,
    verdict: Verdict,
    expected: u64,
    actual: Option<i128>,
}

impl Json<'_> {
    fn line(&self) -> String {
        serde_json::to_string(self).expect("it holds only text and numbers") + "\n"
    }
}

/// One object, on one line.
pub fn line(report: &Report) -> String {
    let Report { lang, checked, .. } = report;
    let finding = checked.finding.as_ref();
    let record = finding.map(|finding| &finding.record);
    let edits: Vec<Edit> = checked
        .edits
        .iter()
        .map(|it| Edit { lines: &it.lines, message: edit(*lang, it) })
        .collect();
    let own_cases = report.own_names.iter().zip(&checked.own).map(|(name, own)| OwnCase {
        name,
        verdict: own.verdict,
        expected: own.expected,
        actual: own.actual,
    });
    let (stderr, detail) = match &report.unchecked {
        Some(Error::Compile { output, cause: why }) => {
            (&**output, why.as_ref().map(|it| cause(*lang, it)))
        }
        _ => (
            record.map_or("", |record| &record.run.stderr),
            finding.and_then(|it| detail(report, it)).or(report.refusal()),
        ),
    };
    let json = Json {
        format: FORMAT,
        file: &report.file,
        game: Some(report.settings.game.name()),
        language: report.language,
        verdict: report.verdict(),
        seed: report.settings.seed,
        cases: checked.tried.cases(),
        input: record.map(|record| record.input.to_string()),
        expected: record.map(|record| record.expected),
        actual: record.and_then(|record| record.run.answer),
        diagnosis: finding.and_then(Finding::model).map(|model| model.names()).unwrap_or_default(),
        location: finding.and_then(|finding| finding.place.location()).map(|it| Location {
            round: it.round,
            phase: it.phase.map(|phase| phase.key()),
            function: it.place.function.as_deref(),
            variable: it.variable.as_deref(),
            lines: it.place.lines,
            other_lines: it.elsewhere.iter().map(|piece| piece.lines).collect(),
        }),
        sibling: finding.and_then(Finding::sibling).map(|game| game.name()),
        own_cases: own_cases.collect(),
        warnings: edits
            .iter()
            .map(|it| it.message.clone())
            .chain(report.all_warnings().cloned())
            .collect(),
        edits,
        detail,
        stderr,
        interrupted: checked.interrupted,
    };
    json.line()
}

/// The same for something in a folder that was not checked.
pub fn skipped(file: &str, seed: u64, reason: &str) -> String {
    let json = Json {
        format: FORMAT,
        file,
        game: None,
        language: None,
        verdict: Verdict::Skipped,
        seed,
        cases: 0,
        input: None,
        expected: None,
        actual: None,
        diagnosis: Vec::new(),
        location: None,
        sibling: None,
        edits: Vec::new(),
        own_cases: Vec::new(),
        warnings: Vec::new(),
        detail: Some(reason.to_owned()),
        stderr: "",
        interrupted: false,
    };
    json.line()
}
