//! The report on several programs: one row for each, in the terminal or on a page.

use std::fmt::Write;
use std::path::Path;

use html_escape::encode_text;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use shark_harness::lang::{Lang, tr};
use unicode_width::UnicodeWidthStr;

use super::check::{Report, style, verdict};
use super::finding::plain_cause;
use super::page::SIGNATURE;
use super::place::piece;
use super::program::{cause, edit};
use super::terminal::{BOLD, escaped, warning};
use crate::check::{Diagnosis, Finding, Verdict};
use crate::program::{Edit, Error, gist};

const LONGEST_REMARK: usize = 60;

pub struct Table {
    lang: Lang,
    pub rows: Vec<Row>,
    /// The names of the files that are no source code.
    others: String,
}

/// File, language, verdict, mistake and place.
pub struct Row {
    cells: [String; 5],
    pub verdict: Verdict,
    /// The name of the file that holds its replay.
    replay: Option<String>,
    /// Whole sentences, which are shown below the table.
    warnings: Vec<String>,
}

impl Row {
    pub fn of(report: &Report, replay: Option<&Path>) -> Row {
        let (lang, finding) = (report.lang, report.checked.finding.as_ref());
        let first_edit = report.checked.edits.first().filter(|_| finding.is_none());
        let mistake = match (finding, &report.unchecked) {
            (Some(finding), _) => mistake(lang, finding),
            (_, Some(Error::Compile { cause: Some(why), .. })) => Some(remark(&cause(lang, why))),
            (_, Some(Error::Compile { output, .. })) => Some(remark(&gist(output))),
            _ => {
                let bare =
                    first_edit.map(|it| edit(lang, &Edit { lines: Vec::new(), ..it.clone() }));
                report.refusal().or(bare).as_deref().map(remark)
            }
        };
        let line = finding.and_then(Finding::undefined_at).or(first_edit.and_then(|edit| edit.lines.first().copied()));
        let watched = finding.and_then(|it| Some(piece(lang, &it.locations().first()?.code.pieces[0])));
        let cells = [
            Some(report.file.clone()),
            report.language.map(str::to_owned),
            Some(verdict(lang, report.verdict()).to_owned()),
            mistake,
            line.map(|line| tr!(lang, "line {line}", "{line}번째 줄")).or(watched),
        ];
        Row {
            cells: cells.map(cell),
            verdict: report.verdict(),
            replay: replay
                .and_then(Path::file_name)
                .map(|name| name.to_string_lossy().into_owned()),
            warnings: report.refusal().into_iter().chain(report.warnings.clone()).collect(),
        }
    }

    pub fn skipped(lang: Lang, file: &str, reason: &str) -> Row {
        let words = verdict(lang, Verdict::Skipped).to_owned();
        let cells = [Some(file.to_owned()), None, Some(words), Some(remark(reason)), None];
        let warnings = reason.contains('\n').then(|| reason.to_owned()).into_iter().collect();
        Row { cells: cells.map(cell), verdict: Verdict::Skipped, replay: None, warnings }
    }
}

fn mistake(lang: Lang, finding: &Finding) -> Option<String> {
    match &finding.diagnosis {
        _ if !finding.names().is_empty() => Some(finding.names().join(", ")),
        Diagnosis::Sibling(game) => {
            let name = game.name();
            Some(tr!(lang, "answers as `{name}` does", "`{name}`의 규칙대로 답함"))
        }
        other => plain_cause(lang, other).as_deref().map(remark),
    }
}

fn cell(text: Option<String>) -> String {
    escaped(text.as_deref().unwrap_or("-")).replace(['\n', '\t'], " ")
}

/// The first sentence, cut to fit a cell.
fn remark(text: &str) -> String {
    let sentence = text.split(". ").next().unwrap_or_default();
    match sentence.char_indices().nth(LONGEST_REMARK) {
        Some((cut, _)) => format!("{}…", &sentence[..cut]),
        None => sentence.to_owned(),
    }
}

impl Table {
    pub fn new(lang: Lang, others: String) -> Table {
        Table { lang, rows: Vec::new(), others }
    }

    pub fn terminal(&self) -> String {
        let (heading, rows) = (self.heading(), self.shown_rows());
        let width = |column: usize| {
            rows.iter()
                .map(|row| row.cells[column].width())
                .fold(heading[column].width(), usize::max)
        };
        let widths = [0, 1, 2, 3, 4].map(width);
        let line = |cells: &[String; 5], styles: [anstyle::Style; 5]| {
            let mut line = String::new();
            for ((cell, style), width) in cells.iter().zip(styles).zip(widths) {
                let _ = write!(line, "{style}{cell}{style:#}{:1$}", "", width + 2 - cell.width());
            }
            line.trim_end().to_owned() + "\n"
        };
        let plain = anstyle::Style::new();
        let mut out = line(&heading, [BOLD; 5]);
        out.extend(
            rows.iter()
                .map(|row| line(&row.cells, [plain, plain, style(row.verdict), plain, plain])),
        );
        out.push('\n');
        out.extend(self.warnings().map(|text| warning(self.lang, &text) + "\n"));
        out + &self.summary() + "\n"
    }

    /// The table as a page whose rows lead to the replays beside it.
    pub fn page(&self, title: &str) -> String {
        let lang = self.lang;
        let row = |row: &&Row| {
            let link = row.replay.as_ref().map(|name| {
                let address = utf8_percent_encode(name, NON_ALPHANUMERIC).to_string();
                let address = address.replace("%2E", ".").replace("%2D", "-");
                tr!(lang, "<a href=\"{address}\">Replay</a>", "<a href=\"{address}\">재생</a>")
            });
            let class = match row.verdict {
                Verdict::Pass => "pass",
                Verdict::Skipped => "skip",
                _ => "fail",
            };
            let cells = row.cells.each_ref().map(|text| format!("<td>{}</td>", encode_text(text)));
            format!(
                "<tr class=\"{class}\">{}<td>{}</td></tr>\n",
                cells.concat(),
                link.unwrap_or_default()
            )
        };
        let item = |text: String| format!("<li>{}</li>\n", encode_text(&escaped(&text)));
        format!(
            include_str!("page/table.html"),
            signature = SIGNATURE,
            lang = tr!(lang, "en", "ko"),
            title = title,
            summary = encode_text(&self.summary()),
            heading = self.heading().map(|text| format!("<th>{text}</th>")).concat(),
            rows = self.shown_rows().iter().map(row).collect::<String>(),
            warnings = self.warnings().map(item).collect::<String>(),
        )
    }

    fn heading(&self) -> [String; 5] {
        let lang = self.lang;
        [
            tr!(lang, "File", "파일"),
            tr!(lang, "Language", "언어"),
            tr!(lang, "Verdict", "결과"),
            tr!(lang, "Mistake", "실수"),
            tr!(lang, "Place", "위치"),
        ]
    }

    /// What Ctrl-C has left unchecked is counted, from its first file on.
    fn shown_rows(&self) -> Vec<&Row> {
        let first = self.rows.iter().position(|row| row.verdict == Verdict::Interrupted);
        let is_shown = |&(index, row): &(usize, &Row)| {
            row.verdict != Verdict::Interrupted || Some(index) == first
        };
        self.rows.iter().enumerate().filter(is_shown).map(|(_, row)| row).collect()
    }

    fn warnings(&self) -> impl Iterator<Item = String> {
        self.rows
            .iter()
            .flat_map(|row| row.warnings.iter().map(|text| format!("{}: {text}", row.cells[0])))
    }

    fn summary(&self) -> String {
        let count = |verdict| self.rows.iter().filter(|row| row.verdict == verdict).count();
        let [passed, skipped, cut_short] =
            [Verdict::Pass, Verdict::Skipped, Verdict::Interrupted].map(count);
        let (lang, all, others) = (self.lang, self.rows.len() - skipped, &self.others);
        let mut summary =
            tr!(lang, "{passed} of {all} passed.", "{all}개 중 {passed}개가 통과했습니다.");
        if cut_short > 0 {
            let rest = cut_short - 1;
            summary += &tr!(
                lang,
                " The check was interrupted in one file, and never reached {rest} more.",
                " 파일 하나를 확인하던 중에 중단되어 나머지 {rest}개는 확인하지 못했습니다."
            );
        }
        if skipped > 0 {
            summary += &tr!(lang, " {skipped} skipped.", " {skipped}개는 건너뛰었습니다.");
        }
        if !others.is_empty() {
            summary += &tr!(
                lang,
                "\nNot taken for solutions: {others}",
                "\n풀이로 보지 않은 파일: {others}"
            );
        }
        summary
    }
}
