//! A frame's cells as rows of marked symbols, and text measured in terminal columns.

use std::collections::BTreeSet;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use shark_harness::lang::{Lang, Text, text};
use shark_harness::replay::{Frame, Layout};
use unicode_width::UnicodeWidthStr;

pub const DIM: Style = Style::new().dimmed();
const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Yellow, AnsiColor::Magenta, AnsiColor::Green, AnsiColor::Blue];
const SHARK: Text = text("shark", "상어");

/// With more columns than this, cells give up their padding.
const ROOMY: usize = 25;

/// Where two marks want the same space, the later one has it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    None,
    Changed,
    Rival,
    Differs,
    Gone,
    Chosen,
    Anchor,
}

impl Mark {
    /// What stands before and after the symbol, and what that means.
    fn look(self) -> (char, char, Text) {
        match self {
            Mark::None => (' ', ' ', text("", "")),
            Mark::Changed => (' ', '*', text("changed", "바뀐 칸")),
            Mark::Rival => (' ', '\'', text("other anchor", "다른 기준 블록")),
            Mark::Differs => (' ', '!', text("differs", "서로 다른 칸")),
            Mark::Gone => ('(', ')', text("removed", "사라짐")),
            Mark::Chosen => ('[', ']', text("chosen", "고른 그룹")),
            Mark::Anchor => ('<', '>', text("anchor", "기준 블록")),
        }
    }
}

/// The value, or none for the shark, and its mark.
type Cell = (Option<i32>, Mark);

/// Cells that are ready to be drawn.
pub struct Grid<'a> {
    layout: &'a Layout,
    cells: Vec<(i32, Mark)>,
    /// Of the widest symbol. A fault can make numbers of several digits.
    digits: usize,
}

impl<'a> Grid<'a> {
    pub fn unmarked(layout: &'a Layout, cells: &[i32]) -> Self {
        let digits = cells.iter().max().map_or(1, |&most| most.max(1).ilog10() as usize + 1);
        Grid { layout, cells: cells.iter().map(|&value| (value, Mark::None)).collect(), digits }
    }

    /// Marks what the phase did or, given the other game's frame, where the two differ.
    pub fn new(layout: &'a Layout, frame: &Frame, other: Option<&Frame>) -> Self {
        let mut grid = Grid::unmarked(layout, &frame.cells);
        let compared = other.map_or(&frame.before, |other| &other.cells);
        let length = frame.cells.len().max(frame.before.len()).max(compared.len());
        grid.cells.resize(length.max(layout.capacity()), (layout.empty, Mark::None));
        for (place, cell) in grid.cells.iter_mut().enumerate() {
            let old = layout.at(&frame.before, place);
            if frame.phase.destroys() && old != cell.0 && cell.0 == layout.empty {
                *cell = (old, Mark::Gone);
            } else if layout.at(compared, place) != cell.0 && other.is_some() {
                cell.1 = Mark::Differs;
            } else if old != cell.0 && other.is_none() && frame.phase.moves() {
                cell.1 = Mark::Changed;
            }
        }
        if let [winner, rivals @ ..] = &frame.groups[..] {
            rivals.iter().for_each(|rival| grid.cells[rival.anchor].1 = Mark::Rival);
            winner.cells.iter().for_each(|&cell| grid.cells[cell].1 = Mark::Chosen);
            grid.cells[winner.anchor].1 = Mark::Anchor;
        }
        grid
    }

    /// How far the line goes, with the gaps that are marked.
    pub fn length(&self) -> usize {
        let blank = (self.layout.empty, Mark::None);
        self.cells.iter().rposition(|&cell| cell != blank).map_or(0, |last| last + 1)
    }

    /// A part of the board, under and beside its column and row numbers.
    pub fn board(&self, rows: Range<usize>, columns: Range<usize>) -> Vec<String> {
        let (digits, margin) = (self.digits, rows.end.to_string().len());
        let roomy = columns.len() <= ROOMY;
        let step = if roomy { 1 } else { 5 };
        let span = step * (digits + 1 + usize::from(roomy));
        let numbers = columns.clone().skip(step - 1).step_by(step);
        let ruler: String = numbers.map(|column| format!("{:>span$}", column + 1)).collect();
        let indent = margin + usize::from(!roomy);
        let mut lines = vec![format!("{DIM}{:indent$}{ruler}{DIM:#}", "")];
        for row in rows {
            let places = &self.layout.places[row * self.layout.size..][columns.clone()];
            let cells: Vec<Cell> = places.iter().map(|&place| self.cell(place)).collect();
            let drawn = if roomy {
                cells.iter().map(|&cell| self.run(&[cell], digits)).collect()
            } else {
                self.run(&cells, digits)
            };
            lines.push(format!("{DIM}{:>margin$}{DIM:#} {drawn}", row + 1));
        }
        lines
    }

    /// A part of the line. A bar stands where the board ends.
    pub fn line(&self, places: Range<usize>) -> String {
        let run = |places: Range<usize>| {
            self.run(&places.map(|place| self.cell(Some(place))).collect::<Vec<_>>(), 1)
        };
        let (end, edge) = (places.end.min(self.length()), self.layout.capacity());
        let more = if end < self.length() { "..." } else { "" };
        if (places.start..end).contains(&edge) {
            format!("{}|{}{more}", run(places.start..edge), run(edge..end))
        } else {
            run(places.start..end) + more
        }
    }

    fn cell(&self, place: Option<usize>) -> Cell {
        let known = |place| self.cells.get(place).copied();
        let cell = place.map(|place| known(place).unwrap_or((self.layout.empty, Mark::None)));
        cell.map_or((None, Mark::None), |(value, mark)| (Some(value), mark))
    }

    /// Symbols with one column between them, so that neighbours share their brackets.
    fn run(&self, cells: &[Cell], digits: usize) -> String {
        let mut drawn = String::new();
        let mut left = Mark::None;
        for &(value, mark) in cells {
            let (open, close) = (mark.look().0, left.look().1);
            drawn.push(match (open, left.cmp(&mark)) {
                (' ', _) | (_, std::cmp::Ordering::Greater) => close,
                (_, std::cmp::Ordering::Equal) => ' ',
                _ => open,
            });
            let (symbol, style) = self.symbol(value);
            let style = if mark >= Mark::Differs { style.bold().invert() } else { style };
            drawn += &format!("{style}{symbol:>digits$}{style:#}");
            left = mark;
        }
        drawn.push(left.look().1);
        drawn
    }

    fn symbol(&self, value: Option<i32>) -> (String, Style) {
        let Some(value) = value else {
            return (centre_symbol(self.layout).into(), Style::new().bold());
        };
        match self.layout.symbols.iter().find(|symbol| symbol.0 == value) {
            Some(&(_, symbol, _)) => (symbol.into(), Style::new()),
            None if value == self.layout.empty => (".".into(), DIM),
            None => (value.to_string(), COLOURS[(value - 1) as usize % COLOURS.len()].on_default()),
        }
    }
}

/// What the symbols and marks of these grids mean. With no grids, all that a trace may show.
pub fn legend(lang: Lang, layout: &Layout, grids: &[&Grid]) -> String {
    let cells = || grids.iter().flat_map(|grid| &grid.cells);
    let mut marks: BTreeSet<Mark> = cells().map(|cell| cell.1).collect();
    if grids.is_empty() {
        marks.extend([Mark::Changed, Mark::Gone]);
        marks.extend([Mark::Rival, Mark::Chosen, Mark::Anchor].iter().filter(|_| !layout.spiral));
    }
    let is_shown = |value| grids.is_empty() || cells().any(|cell| cell.0 == value);
    let symbols = layout.symbols.iter().filter(|symbol| is_shown(symbol.0));
    let symbols = symbols.map(|&(_, symbol, name)| (symbol, name));
    let symbols = symbols.chain(layout.spiral.then(|| (centre_symbol(layout), SHARK)));
    let symbols = symbols.map(|(symbol, name)| format!("{symbol} {}", name.get(lang)));
    let marks = marks.into_iter().rev().filter(|&mark| mark != Mark::None).map(|mark| {
        let (open, close, name) = mark.look();
        format!("{open}1{close} {}", name.get(lang)).trim_start().to_owned()
    });
    layout.worded(&symbols.chain(marks).collect::<Vec<_>>().join("  "))
}

/// The initial of whoever stands in the centre.
fn centre_symbol(layout: &Layout) -> char {
    layout.worded(SHARK.get(Lang::En)).chars().next().unwrap_or_default().to_ascii_uppercase()
}

/// The columns that styled text takes. A Hangul syllable takes two.
pub fn width(styled: &str) -> usize {
    anstream::adapter::strip_str(styled).map(UnicodeWidthStr::width).sum()
}

pub fn padded(styled: &str, columns: usize) -> String {
    styled.to_owned() + &" ".repeat(columns.saturating_sub(width(styled)))
}

/// Breaks text into lines at `gap`.
pub fn wrapped(text: &str, gap: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(gap) {
        match lines.last_mut() {
            Some(line) if width(line) + gap.len() + width(word) <= columns => {
                line.extend([gap, word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Blocks of lines beside each other, two columns apart.
pub fn beside(blocks: &[Vec<String>]) -> Vec<String> {
    let mut lines = vec![String::new(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
    for block in blocks {
        let columns = block.iter().map(|line| width(line)).max().unwrap_or(0) + 2;
        for (row, line) in lines.iter_mut().enumerate() {
            *line += &padded(block.get(row).map_or("", String::as_str), columns);
        }
    }
    lines
}

/// At most `most` of `0..length`, with `focus` early among them.
pub fn window(length: usize, focus: usize, most: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 3).min(length.saturating_sub(most));
    start..length.min(start + most)
}
