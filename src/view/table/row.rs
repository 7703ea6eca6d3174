//! One program's row: its verdict, and all that its author has to fix.

use std::path::PathBuf;

use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};

use crate::check::{Finding, Verdict};
use crate::locate::Evidence;
use crate::program::{Edit, Error, gist, line_in};
use crate::view::finding::{detail, plain_cause};
use crate::view::place::{Place, places};
use crate::view::program::{cause, edit};
use crate::view::report::Report;
use crate::view::terminal::escaped;

/// A compiler's or a program's own words are cut to this many characters.
const LONGEST_FIX: usize = 400;

pub struct Row {
    pub file: String,
    pub game: Option<Problem>,
    pub verdict: Verdict,
    pub fixes: Vec<Fix>,
    /// The file that holds its replay.
    pub replay: Option<PathBuf>,
}

pub struct Fix {
    pub line: Option<usize>,
    /// One harmless line.
    pub text: String,
    /// Whether the program passes as it is.
    pub is_warning: bool,
}

impl Fix {
    fn new(line: Option<usize>, text: &str) -> Fix {
        let text = escaped(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let cut = text.char_indices().nth(LONGEST_FIX).map(|(end, _)| format!("{}…", &text[..end]));
        Fix { line, text: cut.unwrap_or(text), is_warning: false }
    }

    /// With its line.
    pub fn sentence(&self, lang: Lang) -> String {
        let text = &self.text;
        self.line
            .map_or(text.clone(), |line| tr!(lang, "Line {line}: {text}", "{line}번째 줄: {text}"))
    }
}

impl Row {
    pub fn of(report: &Report, replay: Option<PathBuf>) -> Row {
        let lang = report.lang;
        let mut fixes = match (&report.checked.finding, &report.unchecked) {
            (Some(finding), _) => of_finding(report, finding),
            (_, Some(Error::Compile { output, cause: why })) => {
                let name = report.file.rsplit(['/', '\\']).next().unwrap_or_default();
                let line = line_in(&gist(output), name).or_else(|| line_in(output, name));
                vec![Fix::new(
                    line,
                    &why.as_ref().map_or_else(|| gist(output), |why| cause(lang, why)),
                )]
            }
            _ => report.refusal().iter().map(|why| Fix::new(None, why)).collect(),
        };
        for needed in &report.checked.edits {
            // The sentence lists the lines if there are more.
            let rest = Edit {
                lines: if needed.lines.len() > 1 { needed.lines.clone() } else { Vec::new() },
                ..needed.clone()
            };
            fixes.push(Fix {
                is_warning: report.lenient,
                ..Fix::new(needed.lines.first().copied(), &edit(lang, &rest))
            });
        }
        fixes.extend(
            report.warnings.iter().map(|text| Fix { is_warning: true, ..Fix::new(None, text) }),
        );
        Row {
            file: report.file.clone(),
            game: Some(report.settings.game),
            verdict: report.verdict(),
            fixes,
            replay,
        }
    }

    pub fn skipped(file: &str, reason: &str) -> Row {
        let fixes = vec![Fix { is_warning: true, ..Fix::new(None, reason) }];
        Row { file: file.to_owned(), game: None, verdict: Verdict::Skipped, fixes, replay: None }
    }
}

fn of_finding(report: &Report, finding: &Finding) -> Vec<Fix> {
    let (lang, record) = (report.lang, &finding.record);
    let symptom = match (
        record.run.ending.is_crash() && !record.run.stderr.trim().is_empty(),
        detail(report, finding),
    ) {
        (true, _) => gist(&record.run.stderr),
        (_, Some(detail)) => detail,
        _ => {
            let (size, expected) = (record.input.size(), record.expected);
            let actual = record
                .run
                .answer
                .map_or(tr!(lang, "no score", "없음"), |answer| answer.to_string());
            tr!(
                lang,
                "On an input with N = {size}, the score is {expected}, and it prints {actual}.",
                "N = {size}인 입력에서 정답은 {expected}인데 출력은 {actual}입니다."
            )
        }
    };
    let of_place = |place: &Place| {
        let is_symptom = matches!(place.location.evidence, Evidence::Crash { .. })
            && place.location.other_game.is_none();
        let text =
            if is_symptom { format!("{} ({symptom})", place.summary()) } else { place.summary() };
        Fix::new(place.location.code.marked.first().copied(), &text)
    };
    let game = record.input.problem();
    let sibling = finding.sibling().map(Problem::name).map(|name| {
        tr!(lang, "It answers by the rules of `{name}`.", "`{name}`의 규칙대로 답합니다.")
    });
    let unplaced = finding.unplaced();
    let faults = unplaced.iter().flat_map(|model| model.faults());
    let named =
        faults.map(|fault| format!("{} ({})", game.worded(fault.mistake.get(lang)), fault.name));
    let sentences = plain_cause(lang, &finding.diagnosis).into_iter().chain(sibling).chain(named);
    let mut fixes: Vec<Fix> = sentences.map(|text| Fix::new(None, &text)).collect();
    let places = places(lang, finding);
    if places.is_empty() && (fixes.is_empty() || record.run.ending.is_crash())
        || places.first().is_some_and(|it| it.location.other_game.is_some())
    {
        let name = report.file.rsplit(['/', '\\']).next().unwrap_or_default();
        fixes.push(Fix::new(
            finding.undefined_at().or_else(|| line_in(&record.run.stderr, name)),
            &symptom,
        ));
    }
    fixes.into_iter().chain(places.iter().map(of_place)).collect()
}
