//! The report on several programs: one row for each, in the terminal or on a page.

use std::fmt::Write;

use shark_harness::lang::{Lang, tr};
use unicode_width::UnicodeWidthStr;

use super::check::{Report, style, verdict};
use super::page::SIGNATURE;
use super::place::piece;
use super::program::edit;
use super::terminal::{BOLD, escaped};
use crate::check::{Opinion, Verdict};
use crate::program::{BuildError, Ending, gist};

const LONGEST_REMARK: usize = 60;

/// File, language, verdict, mistake and place.
pub struct Row {
    cells: [String; 5],
    pub verdict: Verdict,
    /// The name of the file that holds its replay.
    pub page: Option<String>,
}

impl Row {
    pub fn of(report: &Report) -> Row {
        let (lang, finding) = (report.lang, report.checked.finding.as_ref());
        let first_edit = report.checked.edits.first().filter(|_| finding.is_none());
        let mistake = match (finding, &report.unchecked) {
            (Some(finding), _) => match finding.sibling.map(|sibling| sibling.name()) {
                Some(name) => {
                    Some(tr!(lang, "answers as `{name}` does", "`{name}`의 규칙대로 답함"))
                }
                None => finding.diagnosis.as_ref().ok().map(|model| model.names().join(", ")),
            },
            (_, Some(BuildError::Compile { output })) => Some(remark(&gist(output))),
            _ => {
                let bare =
                    first_edit.map(|it| crate::program::Edit { lines: Vec::new(), ..it.clone() });
                report.refusal().or(bare.map(|it| edit(lang, &it))).as_deref().map(remark)
            }
        };
        let sanitizers = finding.and_then(|finding| match &finding.opinion {
            Some(Opinion::Sanitizer(run)) => match run.ending {
                Ending::Undefined { line, .. } => line,
                _ => None,
            },
            _ => None,
        });
        let line = sanitizers.or(first_edit.and_then(|edit| edit.lines.first().copied()));
        let watched = finding.and_then(|it| Some(piece(lang, &it.place.location()?.place)));
        let cells = [
            Some(report.file.clone()),
            report.language.map(str::to_owned),
            Some(verdict(lang, report.verdict()).to_owned()),
            mistake,
            line.map(|line| tr!(lang, "line {line}", "{line}번째 줄")).or(watched),
        ];
        let cells =
            cells.map(|cell| escaped(cell.as_deref().unwrap_or("-")).replace(['\n', '\t'], " "));
        Row { cells, verdict: report.verdict(), page: None }
    }
}

/// The first sentence, cut to fit a cell.
fn remark(text: &str) -> String {
    let sentence = text.split(". ").next().unwrap_or_default();
    match sentence.char_indices().nth(LONGEST_REMARK) {
        Some((cut, _)) => format!("{}…", &sentence[..cut]),
        None => sentence.to_owned(),
    }
}

fn heading(lang: Lang) -> [String; 5] {
    [
        tr!(lang, "File", "파일"),
        tr!(lang, "Language", "언어"),
        tr!(lang, "Verdict", "결과"),
        tr!(lang, "Mistake", "실수"),
        tr!(lang, "Place", "위치"),
    ]
}

fn summary(lang: Lang, rows: &[Row]) -> String {
    let (passed, all) =
        (rows.iter().filter(|row| row.verdict == Verdict::Pass).count(), rows.len());
    tr!(lang, "{passed} of {all} passed.", "{all}개 중 {passed}개가 통과했습니다.")
}

pub fn terminal(lang: Lang, rows: &[Row]) -> String {
    let heading = heading(lang);
    let width = |column: usize| {
        rows.iter().map(|row| row.cells[column].width()).fold(heading[column].width(), usize::max)
    };
    let line = |cells: &[String; 5], styles: [anstyle::Style; 5]| {
        let mut line = String::new();
        for (column, (cell, style)) in cells.iter().zip(styles).enumerate() {
            let _ =
                write!(line, "{style}{cell}{style:#}{:1$}", "", width(column) + 2 - cell.width());
        }
        line.trim_end().to_owned() + "\n"
    };
    let plain = anstyle::Style::new();
    let body =
        rows.iter().map(|row| line(&row.cells, [plain, plain, style(row.verdict), plain, plain]));
    format!("{}{}\n{}\n", line(&heading, [BOLD; 5]), body.collect::<String>(), summary(lang, rows))
}

/// The table as a page whose rows lead to the replays beside it.
pub fn page(lang: Lang, title: &str, rows: &[Row]) -> String {
    let cell = |text: &String| format!("<td>{}</td>", html_escape::encode_text(text));
    let row = |row: &Row| {
        let link = row.page.as_ref().map(|name| {
            let address =
                percent_encoding::utf8_percent_encode(name, percent_encoding::NON_ALPHANUMERIC);
            let address = address.to_string().replace("%2E", ".").replace("%2D", "-");
            tr!(lang, "<a href=\"{address}\">Replay</a>", "<a href=\"{address}\">재생</a>")
        });
        let class = if row.verdict == Verdict::Pass { "pass" } else { "fail" };
        let cells: String = row.cells.iter().map(cell).collect();
        format!("<tr class=\"{class}\">{cells}<td>{}</td></tr>\n", link.unwrap_or_default())
    };
    format!(
        include_str!("page/table.html"),
        signature = SIGNATURE,
        lang = tr!(lang, "en", "ko"),
        title = title,
        summary = summary(lang, rows),
        heading = heading(lang).map(|text| format!("<th>{text}</th>")).concat(),
        rows = rows.iter().map(row).collect::<String>(),
    )
}
