//! The report on several programs: one row for each, in the terminal, on a page or for GitHub.

mod github;
mod row;

use std::fmt::Write;
use std::path::PathBuf;

use html_escape::encode_text;
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};
use unicode_width::UnicodeWidthStr;

use self::row::Fix;
pub use self::row::Row;
use super::page::{SIGNATURE, address};
use super::report::{style, verdict};
use super::terminal::{BOLD, shown, some_of};
use crate::check::Verdict;

/// A longer name pushes the rest of its own row aside.
const WIDEST_NAME: usize = 50;
const GAME_WIDTH: usize = 8;

pub struct Table {
    lang: Lang,
    pub rows: Vec<Row>,
    name_width: usize,
    /// How many source files solve something else.
    unrelated: usize,
    /// The names of the files that are no source code.
    others: String,
}

impl Table {
    /// `names` are those of the rows to come.
    pub fn new(
        lang: Lang,
        names: impl Iterator<Item = String>,
        unrelated: usize,
        others: &[PathBuf],
    ) -> Table {
        let name_width = names.map(|name| name.width()).fold(4, usize::max).min(WIDEST_NAME);
        Table {
            lang,
            rows: Vec::new(),
            name_width,
            unrelated,
            others: some_of(lang, others.iter().map(|file| shown(file))),
        }
    }

    pub fn terminal_heading(&self) -> String {
        let [file, game, verdict, _] = self.heading();
        format!("{BOLD}{}{verdict}{BOLD:#}\n", self.padded(&file, &game))
    }

    /// Its fixes stand under it.
    pub fn terminal_row(&self, row: &Row) -> String {
        if row.verdict == Verdict::Interrupted {
            return String::new();
        }
        let ([file, game, verdict], style) = (self.cells(row), style(row.verdict));
        let mut out = format!("{}{style}{verdict}{style:#}\n", self.padded(&file, &game));
        for fix in &row.fixes {
            let _ = writeln!(out, "    {}", fix.sentence(self.lang));
        }
        out
    }

    pub fn terminal_end(&self) -> String {
        format!("\n{}\n", self.summary().join("\n"))
    }

    fn padded(&self, file: &str, game: &str) -> String {
        let gaps = [(file, self.name_width), (game, GAME_WIDTH)]
            .map(|(text, width)| " ".repeat(width.saturating_sub(text.width()) + 2));
        format!("{file}{}{game}{}", gaps[0], gaps[1])
    }

    /// The table as a page whose rows lead to the replays beside it.
    pub fn page(&self, title: &str) -> String {
        let lang = self.lang;
        let row = |row: &Row| {
            let link = row.replay.as_deref().map(address).map(|address| {
                tr!(lang, "<a href=\"{address}\">Replay</a>", "<a href=\"{address}\">재생</a>")
            });
            let class = match row.verdict {
                Verdict::Pass => "pass",
                Verdict::Skipped | Verdict::NeedsEdit => "caution",
                _ => "fail",
            };
            let cells =
                self.cells(row).map(|text| format!("<td>{}</td>", encode_text(&text))).concat();
            let fixes: String =
                row.fixes.iter().map(|fix| paragraph(&fix.sentence(lang))).collect();
            format!(
                "<tr class=\"{class}\">{cells}<td>{fixes}{}</td></tr>\n",
                link.unwrap_or_default()
            )
        };
        format!(
            include_str!("../page/table.html"),
            signature = SIGNATURE,
            lang = tr!(lang, "en", "ko"),
            title = title,
            summary = self.summary().iter().map(|text| paragraph(text)).collect::<String>(),
            heading = self.heading().map(|text| format!("<th>{text}</th>")).concat(),
            rows = self.shown_rows().map(row).collect::<String>(),
        )
    }

    fn heading(&self) -> [String; 4] {
        let lang = self.lang;
        [
            tr!(lang, "File", "파일"),
            tr!(lang, "Game", "문제"),
            tr!(lang, "Verdict", "결과"),
            tr!(lang, "What to fix", "고칠 것"),
        ]
    }

    fn cells(&self, row: &Row) -> [String; 3] {
        [&*row.file, row.game.map_or("-", Problem::name), verdict(self.lang, row.verdict)]
            .map(|cell| cell.replace('\t', " "))
    }

    /// What Ctrl-C has left unchecked is only counted.
    fn shown_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.verdict != Verdict::Interrupted)
    }

    fn summary(&self) -> Vec<String> {
        let count = |verdict| self.rows.iter().filter(|row| row.verdict == verdict).count();
        let [passed, to_edit, listed, cut_short, refused] = [
            Verdict::Pass,
            Verdict::NeedsEdit,
            Verdict::Skipped,
            Verdict::Interrupted,
            Verdict::Error,
        ]
        .map(count);
        let (lang, all, unrelated, others) =
            (self.lang, self.rows.len() - listed, self.unrelated, &self.others);
        let (wrong, skipped) = (all - passed - to_edit - cut_short - refused, listed + unrelated);
        let counts = [
            (1, tr!(lang, "{passed} of {all} passed.", "{all}개 중 {passed}개가 통과했습니다.")),
            (wrong, tr!(lang, "{wrong} failed.", "{wrong}개는 틀렸습니다.")),
            (
                refused,
                tr!(lang, "{refused} could not be checked.", "{refused}개는 확인하지 못했습니다."),
            ),
            (skipped, tr!(lang, "{skipped} skipped.", "{skipped}개는 건너뛰었습니다.")),
        ];
        let counts: Vec<String> =
            counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text).collect();
        let more = [
            (
                to_edit,
                tr!(
                    lang,
                    "Right answers that only need an edit: {to_edit}. With --lenient, they pass.",
                    "답은 맞고 제출 전에 고칠 곳만 있는 풀이: {to_edit}개. --lenient를 쓰면 통과로 봅니다."
                ),
            ),
            (
                cut_short,
                tr!(
                    lang,
                    "The check was interrupted, which left {cut_short} unchecked.",
                    "중단되어 {cut_short}개는 확인하지 못했습니다."
                ),
            ),
            (
                unrelated,
                tr!(
                    lang,
                    "Skipped as solutions of other problems: {unrelated}. --json lists them.",
                    "다른 문제의 풀이로 보고 건너뛴 파일: {unrelated}개. --json으로 목록을 볼 수 있습니다."
                ),
            ),
            (
                others.len(),
                tr!(lang, "No source code: {others}", "소스 코드가 아닌 파일: {others}"),
            ),
        ];
        [counts.join(" ")]
            .into_iter()
            .chain(more.into_iter().filter(|(count, _)| *count > 0).map(|(_, text)| text))
            .collect()
    }
}

/// What stands between backticks is set as code.
fn paragraph(text: &str) -> String {
    let parts: Vec<_> = text.split('`').map(encode_text).collect();
    let part = |(index, part): (usize, &_)| match index % 2 {
        0 => format!("{part}"),
        _ if index + 1 < parts.len() => format!("<code>{part}</code>"),
        _ => format!("`{part}"),
    };
    format!("<p>{}</p>", parts.iter().enumerate().map(part).collect::<String>())
}
