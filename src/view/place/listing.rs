//! The user's lines, under their numbers.

use std::collections::BTreeSet;
use std::fmt::Write;

use shark_harness::lang::tr;

use super::Place;
use crate::locate::Code;
use crate::view::terminal::{BAD, escaped};

/// A longer piece is listed only around its marks.
const MOST_LINES: usize = 40;
const LINES_AROUND_A_MARK: usize = 3;
const MOST_COLUMNS: usize = 110;

impl Place<'_> {
    /// The first piece, and the marked lines of the others. A mark is the line's place in the ranking.
    pub fn listing(&self, source: &str) -> String {
        let (code, shown) = (&self.location.code, shown_lines(&self.location.code));
        let lines = (1..).zip(source.lines()).filter(|(number, _)| shown.contains(number));
        let lines: Vec<(usize, String)> =
            lines.map(|(number, it)| (number, it.replace('\t', "    "))).collect();
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let filled = lines.iter().filter(|(_, line)| !line.trim().is_empty());
        let margin = filled.map(|(_, line)| indent(line)).min().unwrap_or(0);
        let width = shown.last().map_or(0, |last| last.to_string().len());

        let mut out = tr!(
            self.lang,
            "The likeliest line is marked 1>:\n",
            "가장 의심스러운 줄은 1>로 표시합니다:\n"
        );
        for (index, (number, line)) in lines.iter().enumerate() {
            if index > 0 && lines[index - 1].0 + 1 < *number {
                let _ = writeln!(out, "   {:>width$} |", "…");
            }
            let rank = code.marked.iter().position(|marked| marked == number);
            let mark = rank.map_or("  ".to_owned(), |rank| format!("{BAD}{}>{BAD:#}", rank + 1));
            let line = line.get(margin..).unwrap_or_default();
            let cut =
                line.char_indices().nth(MOST_COLUMNS).map(|(at, _)| format!("{}…", &line[..at]));
            let row =
                format!("{mark} {number:>width$} | {}", escaped(cut.as_deref().unwrap_or(line)));
            let _ = writeln!(out, "{}", row.trim_end());
        }
        out
    }
}

fn shown_lines(Code { pieces, marked, .. }: &Code) -> BTreeSet<usize> {
    let is_near_a_mark =
        |line: &usize| marked.iter().any(|mark| mark.abs_diff(*line) <= LINES_AROUND_A_MARK);
    let mut shown = BTreeSet::new();
    for (index, piece) in pieces.iter().enumerate() {
        let [first, last] = piece.lines;
        let is_whole = index == 0 && last - first < MOST_LINES;
        let mut lines = (first..=last).filter(|line| is_whole || is_near_a_mark(line)).peekable();
        // The first line mostly names the function.
        shown.extend(lines.peek().map(|_| first));
        shown.extend(lines);
    }
    shown
}
