//! Frames for people at a terminal: one alone, or a right and a faulty one side by side.

use std::io::{self, Write};

use shark_harness::Model;
use shark_harness::lang::{Lang, Text, text, tr};
use shark_harness::replay::Pair;
use shark_harness::replay::{Frame, Layout, Phase, Replay};

use super::grid::{DIM, Grid, beside, legend, padded, width, window, wrapped};
use crate::view::terminal::{BAD, BOLD, GOOD, escaped};

/// What stands beside the right game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sides {
    Model,
    /// Its score at each step is not known.
    Program,
}

impl Sides {
    pub fn labels(self) -> [Text; 2] {
        let other =
            if self == Sides::Model { text("faulty", "오답") } else { text("yours", "내 답") };
        [text("right", "정답"), other]
    }
}

/// The headings of the table of candidates.
pub const HEADINGS: [Text; 4] = [
    text("colour", "색"),
    text("size", "크기"),
    text("rainbows", "무지개 블록"),
    text("anchor", "기준 블록"),
];

const COLUMNS: usize = 80;
/// The largest N at which three boards fit beside each other, and two.
const THREE_FIT: usize = 7;
const TWO_FIT: usize = 11;
const MARBLES_IN_A_ROW: usize = 25;
const MOST_LINE_ROWS: usize = 4;
const MOST_GROUPS: usize = 8;

/// Every wanted frame of the right game.
pub fn game(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    let (lang, layout) = (replay.lang, &replay.layout);
    write!(out, "{}", joined(dimmed(&legend(lang, layout, &[]))))?;
    let mut frames = replay.frames(&Model::right());
    frames.try_for_each(|frame| write!(out, "\n{}", alone(lang, layout, &frame)))
}

/// The fault, the frames given, and how each game ends.
pub fn comparison(
    out: &mut impl Write,
    replay: &Replay,
    fault: &Model,
    pairs: impl Iterator<Item = Pair>,
) -> io::Result<()> {
    let lang = replay.lang;
    for fault in fault.faults() {
        let about =
            replay.layout.worded(&format!("{} {}", fault.mistake.get(lang), fault.cure.get(lang)));
        write!(out, "{BOLD}{}{BOLD:#}\n{}", fault.name, joined(wrapped(&about, " ", COLUMNS)))?;
    }
    for pair in pairs {
        write!(out, "\n{}", side_by_side(lang, &replay.layout, &pair))?;
    }
    // The faulty game may take a while to finish.
    out.flush()?;
    let right = replay.input.answer();
    let outcome = fault.outcome(replay.input);
    let faulty = outcome.map_or_else(|halt| Phase::Halt(halt).name(lang), |end| end.to_string());
    let ending = tr!(
        lang,
        "The right answer: {right}. With the fault: {faulty}.",
        "정답: {right}, 이 실수가 있을 때: {faulty}"
    );
    writeln!(out, "\n{ending}")
}

pub fn alone(lang: Lang, layout: &Layout, frame: &Frame) -> String {
    let (title, score) = (frame.title(lang, layout), score(lang, frame));
    let mut lines = vec![format!("{BOLD}{title}{BOLD:#}  ({score})")];
    lines.extend(wrapped(&frame.sentence, " ", COLUMNS));
    if frame.phase == Phase::End {
        return joined(lines);
    }
    let grid = Grid::new(layout, frame, None);
    let board = grid.board(0..layout.size, 0..layout.size);
    let table = table(lang, layout, frame, MOST_GROUPS);
    lines.extend(if layout.size <= TWO_FIT {
        beside(&[board, table])
    } else {
        [board, table].concat()
    });
    if layout.spiral {
        let focus = first_difference(layout, &frame.before, &frame.cells).unwrap_or(0);
        let places = window(grid.length(), focus, MARBLES_IN_A_ROW * MOST_LINE_ROWS);
        for start in places.clone().step_by(MARBLES_IN_A_ROW) {
            let (first, end) = (start + 1, places.end.min(start + MARBLES_IN_A_ROW));
            let label = padded(&tr!(lang, "cells {first}-{end}", "{first}~{end}번 칸"), 15);
            let row = grid.line(start..end);
            let row = if end < places.end { row.trim_end_matches("...") } else { &row };
            lines.push(format!("{DIM}{label}{DIM:#}{row}"));
        }
    }
    joined(lines)
}

/// The best candidates, if there is room to compare two.
fn table(lang: Lang, layout: &Layout, frame: &Frame, most: usize) -> Vec<String> {
    if frame.groups.is_empty() || most < 2 {
        return Vec::new();
    }
    let mut columns =
        HEADINGS.map(|heading| vec![format!("{DIM}{}{DIM:#}", layout.worded(heading.get(lang)))]);
    for group in frame.groups.iter().take(most) {
        let [row, column] = layout.position(group.anchor);
        columns[0].push(group.colour.to_string());
        columns[1].push(group.cells.len().to_string());
        columns[2].push(group.rainbows.to_string());
        columns[3].push(format!("({row},{column})"));
    }
    let mut lines = beside(&columns);
    if let more @ 1.. = frame.groups.len().saturating_sub(most) {
        lines.push(tr!(lang, "and {more} more", "외 {more}개"));
    }
    lines
}

/// The right frame beside a model's.
pub fn side_by_side(lang: Lang, layout: &Layout, pair @ [right, faulty]: &Pair) -> String {
    // A fault tells in which round it halts, and not in which phase.
    let has_no_phase = right.phase == Phase::End || matches!(faulty.phase, Phase::Halt(_));
    let titled = if right.round < faulty.round || has_no_phase { faulty } else { right };
    titled_pair(lang, layout, pair, Sides::Model, &titled.title(lang, layout))
}

/// Both frames in 80 columns. Large boards and long lines are cut down to where they differ.
pub fn titled_pair(
    lang: Lang,
    layout: &Layout,
    [right, faulty]: &Pair,
    whose: Sides,
    title: &str,
) -> String {
    let grids = [Grid::new(layout, right, Some(faulty)), Grid::new(layout, faulty, Some(right))];
    let focus = first_difference(layout, &right.cells, &faulty.cells)
        .or_else(|| first_difference(layout, &right.before, &right.cells))
        .unwrap_or(0);
    let (size, style) = (layout.size, [GOOD, BAD]);
    let labels =
        [0, 1].map(|side| format!("{0}{1}{0:#}", style[side], whose.labels()[side].get(lang)));
    let sides = || [right, faulty].into_iter().zip(&grids).zip(&labels);

    // The marks of a phase that destroys show what was there before it.
    let moved = right.before != right.cells || right.before != faulty.cells;
    let marked = right.phase.destroys() && faulty.phase.destroys();
    let is_wanted = moved && !marked || whose == Sides::Program;
    let before = (is_wanted && right.phase != Phase::Start && right.before == faulty.before)
        .then(|| (Grid::unmarked(layout, &right.before), tr!(lang, "before", "직전")));
    let mut boards = Vec::new();
    if let Some((grid, label)) = before.as_ref().filter(|_| size <= THREE_FIT) {
        boards.push([vec![label.clone()], grid.board(0..size, 0..size)].concat());
    }
    for ((frame, grid), label) in sides() {
        let place = frame.groups.first().map_or(focus, |winner| winner.anchor);
        let cell = layout.places.iter().position(|&other| other == Some(place)).unwrap_or(0);
        let [rows, columns] = [cell / size, cell % size].map(|at| window(size, at, TWO_FIT));
        let halted = matches!(frame.phase, Phase::Halt(_));
        let state = if halted { frame.phase.name(lang) } else { score(lang, frame) };
        let heading =
            if whose == Sides::Model { format!("{label} ({state})") } else { label.clone() };
        // The lines that a small board leaves free.
        let table = table(lang, layout, frame, THREE_FIT.saturating_sub(size));
        boards.push([vec![heading], grid.board(rows, columns), table].concat());
    }

    let title = format!("{BOLD}{title}{BOLD:#}");
    let key = legend(lang, layout, &[&grids[0], &grids[1]]);
    let mut lines = if width(&title) + 3 + width(&key) <= COLUMNS {
        vec![format!("{title}   {DIM}{key}{DIM:#}")]
    } else {
        [vec![title], dimmed(&key)].concat()
    };
    lines.extend(beside(&boards));
    if layout.spiral {
        let mut rows: Vec<_> = before.iter().map(|(grid, label)| (grid, label)).collect();
        rows.extend(grids.iter().zip(&labels));
        let length = rows.iter().map(|(grid, _)| grid.length()).max().unwrap_or(0);
        let places = window(length, focus, MARBLES_IN_A_ROW);
        let first = places.start + 1;
        let from = match first {
            1 => tr!(lang, "line:", "구슬:"),
            _ => tr!(lang, "from cell {first}:", "{first}번 칸부터:"),
        };
        for (grid, label) in rows {
            let none = tr!(lang, " empty", " 없음");
            let line = if grid.length() == 0 { none } else { grid.line(places.clone()) };
            lines.push(format!("{} {DIM}{from}{DIM:#}{line}", padded(label, 6)));
        }
    }
    for ((frame, _), label) in sides() {
        let sentence = wrapped(&escaped(&frame.sentence), " ", COLUMNS - 7);
        let labels = [label.as_str()].into_iter().chain(std::iter::repeat(""));
        lines.extend(labels.zip(sentence).map(|(label, line)| padded(label, 7) + &line));
    }
    joined(lines)
}

fn first_difference(layout: &Layout, one: &[i32], other: &[i32]) -> Option<usize> {
    (0..one.len().max(other.len())).find(|&place| layout.at(one, place) != layout.at(other, place))
}

fn score(lang: Lang, Frame { score, .. }: &Frame) -> String {
    tr!(lang, "score {score}", "{score}점")
}

fn dimmed(legend: &str) -> Vec<String> {
    wrapped(legend, "  ", COLUMNS).iter().map(|line| format!("{DIM}{line}{DIM:#}")).collect()
}

fn joined(lines: Vec<String>) -> String {
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
