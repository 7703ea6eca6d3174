//! What `check --json` prints.

use super::check::Report;
use super::finding::detail;
use super::program::edit;
use crate::check::Verdict;

#[derive(serde::Serialize)]
struct Json<'a> {
    format: u32,
    file: &'a str,
    game: &'static str,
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

/// One object, on one line.
pub fn line(report: &Report) -> String {
    let Report { lang, checked, .. } = report;
    let (tried, finding) = (checked.tried, checked.finding.as_ref());
    let record = finding.map(|finding| &finding.record);
    let model = finding.and_then(|finding| finding.diagnosis.as_ref().ok());
    let edits: Vec<Edit> = checked
        .edits
        .iter()
        .map(|it| Edit { lines: &it.lines, message: edit(*lang, it) })
        .collect();
    let own_cases = report.own_names.iter().zip(&checked.own).map(|(name, record)| OwnCase {
        name,
        verdict: record.verdict,
        expected: record.expected,
        actual: record.run.answer,
    });
    let unchecked = report.unchecked.as_ref();
    let json = Json {
        format: 1,
        file: &report.file,
        game: report.settings.game.name(),
        language: report.language,
        verdict: report.verdict(),
        seed: report.settings.seed,
        cases: tried.saved + tried.sharp + tried.generated,
        input: record.map(|record| record.input.to_string()),
        expected: record.map(|record| record.expected),
        actual: record.and_then(|record| record.run.answer),
        diagnosis: model.map(|model| model.names()).unwrap_or_default(),
        location: finding.and_then(|finding| finding.place.location()).map(|it| Location {
            round: it.round,
            phase: it.phase.map(|phase| phase.key()),
            function: it.place.function.as_deref(),
            variable: it.variable.as_deref(),
            lines: it.place.lines,
            other_lines: it.elsewhere.iter().map(|piece| piece.lines).collect(),
        }),
        sibling: finding.and_then(|finding| finding.sibling).map(|game| game.name()),
        own_cases: own_cases.collect(),
        warnings: edits
            .iter()
            .map(|it| it.message.clone())
            .chain(report.warnings.clone())
            .collect(),
        edits,
        detail: finding.and_then(|it| detail(report, it)).or(report.refusal()),
        stderr: match unchecked {
            Some(crate::program::BuildError::Compile { output }) => output,
            _ => record.map_or("", |record| &record.run.stderr),
        },
        interrupted: checked.interrupted,
    };
    serde_json::to_string(&json).expect("it holds only text and numbers") + "\n"
}
