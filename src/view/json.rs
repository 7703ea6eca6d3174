//! What `check --json` prints.

use super::finding::detail;
use super::place::{Place, places};
use super::program::{cause, edit};
use super::report::Report;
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
    locations: Vec<Location<'a>>,
    sibling: Option<&'static str>,
    edits: Vec<Edit<'a>>,
    own_cases: Vec<OwnCase<'a>>,
    warnings: Vec<String>,
    detail: Option<String>,
    stderr: &'a str,
    interrupted: bool,
}

#[derive(Clone, serde::Serialize)]
struct Location<'a> {
    round: Option<usize>,
    phase: Option<&'static str>,
    function: Option<&'a str>,
    variable: Option<&'a str>,
    lines: [usize; 2],
    other_lines: Vec<[usize; 2]>,
    marked: &'a [usize],
    diagnosis: Vec<&'static str>,
    rule: Option<String>,
    pattern: Option<String>,
    when: Option<String>,
    omission: Option<String>,
    tried: Option<String>,
    choice: Option<String>,
    input: Option<String>,
}

impl<'a> Location<'a> {
    fn of(place: Place<'a>) -> Location<'a> {
        let (location, pieces) = (place.location, &place.location.code.pieces);
        Location {
            round: location.round.filter(|_| location.other_game.is_none()),
            phase: location.phase.map(|phase| phase.key()),
            function: pieces[0].function.as_deref(),
            variable: location.variable.as_deref(),
            lines: pieces[0].lines,
            other_lines: pieces[1..].iter().map(|piece| piece.lines).collect(),
            marked: &location.code.marked,
            diagnosis: location.model.iter().flat_map(|model| model.names()).collect(),
            rule: place.rule(),
            pattern: place.pattern(),
            when: place.occasion(),
            omission: place.omission(),
            tried: place.trial(),
            choice: place.contrast().map(|contrast| contrast.sentence),
            input: location.other_game.as_ref().map(ToString::to_string),
        }
    }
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
    let locations: Vec<Location> =
        finding.into_iter().flat_map(|it| places(*lang, it)).map(Location::of).collect();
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
        diagnosis: finding.map(Finding::names).unwrap_or_default(),
        location: locations.first().cloned(),
        locations,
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
        locations: Vec::new(),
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
