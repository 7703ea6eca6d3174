//! The table for GitHub Actions: annotations, and Markdown for the job's summary.

use std::fmt::Write;

use shark_harness::lang::Lang;

use super::{Fix, Row, Table};
use crate::view::report::verdict;

impl Row {
    /// One workflow command for each fix.
    pub fn annotations(&self, lang: Lang) -> String {
        let message =
            |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let property = |text: &str| message(text).replace(':', "%3A").replace(',', "%2C");
        let (file, title) =
            (property(self.file.trim_start_matches("./")), property(verdict(lang, self.verdict)));
        let command = |Fix { line, text, is_warning }: &Fix| {
            let level = if *is_warning { "warning" } else { "error" };
            let line = line.map_or(String::new(), |line| format!(",line={line}"));
            format!("::{level} file={file}{line},title={title}::{}\n", message(text))
        };
        self.fixes.iter().map(command).collect()
    }
}

impl Table {
    pub fn markdown(&self) -> String {
        let lang = self.lang;
        let mut out = format!("\n| {} |\n|---|---|---|---|\n", self.heading().join(" | "));
        for row in self.shown_rows() {
            let fixes: Vec<String> =
                row.fixes.iter().map(|fix| as_text(&fix.sentence(lang))).collect();
            let cells = self.cells(row).map(|cell| as_text(&cell));
            let _ = writeln!(out, "| {} | {} |", cells.join(" | "), fixes.join("<br>"));
        }
        self.summary().iter().fold(out, |out, sentence| format!("{out}\n{}\n", as_text(sentence)))
    }
}

/// No markup, link, mention or workflow command is left in it.
fn as_text(text: &str) -> String {
    let mut safe = String::new();
    for character in text.replace("www.", "www\u{200b}.").chars() {
        match character {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '#' | '@' | '$'
            | '!' | ':' => safe.extend(['\\', character]),
            _ => safe.push(character),
        }
    }
    safe
}
