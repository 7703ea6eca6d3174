//! Puts the lines that are under suspicion in order, in pieces that can be read at a glance.

use std::cmp::Reverse;

use super::outline::{Lines, Mark, Outline, holds, hull, length};

/// Pieces that together take no more lines than this are shown as one.
pub const SCREENFUL: usize = 25;

/// Some lines of a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The first and the last.
    pub lines: Lines,
    /// The function that holds them all.
    pub function: Option<String>,
    /// Whether they are all of it.
    pub is_whole: bool,
}

impl Piece {
    pub(super) fn new(outline: &Outline, lines: Lines) -> Piece {
        let around =
            outline.functions.iter().filter(|it| it.name.is_some() && holds(it.lines, lines));
        let around = around.min_by_key(|function| length(function.lines));
        let function = around.and_then(|function| function.name.clone());
        Piece { lines, function, is_whole: around.is_some_and(|function| function.lines == lines) }
    }
}

/// The lines without repeats. Unless some are `likely`, the longest piece is the likeliest.
pub fn pieces(outline: &Outline, mut all: Vec<Lines>, likely: Option<Lines>) -> Vec<Piece> {
    // A helper that other phases use too has had more chances to show a fault elsewhere.
    let among = all.clone();
    let is_shared = |lines: Lines| {
        let function = outline.functions.iter().position(|function| function.lines == lines);
        let callers = outline
            .functions
            .iter()
            .filter(|it| it.lines != lines && function.is_some_and(|own| it.calls.contains(&own)));
        let is_among: Vec<bool> = callers.map(|caller| among.contains(&caller.lines)).collect();
        is_among.contains(&true) && is_among.contains(&false)
    };
    all.sort_by_key(|&lines| (is_shared(lines), Reverse(length(lines)), lines));
    all.splice(0..0, likely);
    if let Some(&long) = all.first().filter(|&&it| length(it) > SCREENFUL) {
        all.insert(0, screenful(outline, long, None));
    }
    let mut kept: Vec<Lines> = Vec::new();
    for lines in all {
        let is_near = |kept: &&mut Lines| {
            let (both, gap) = (hull(**kept, lines), length(**kept) + length(lines) + 3);
            both == **kept || length(both) <= SCREENFUL.min(gap)
        };
        match kept.iter_mut().find(is_near) {
            Some(near) => *near = hull(*near, lines),
            None => kept.push(lines),
        }
    }
    kept.into_iter().map(|lines| Piece::new(outline, lines)).collect()
}

/// The part of some lines that fits a screen and has the most statements. It holds `core`, if it can.
pub fn screenful(outline: &Outline, outer: Lines, core: Option<Lines>) -> Lines {
    if length(outer) <= SCREENFUL {
        return outer;
    }
    let statements =
        outline.sites.iter().filter(|it| it.mark != Mark::Entry && holds(outer, it.lines));
    let statements: Vec<Lines> = statements.map(|site| site.lines).collect();
    let parts = statements.iter().flat_map(|a| statements.iter().map(|b| [a[0], b[1]]));
    let parts = parts.filter(|&it| it[0] <= it[1] && length(it) <= SCREENFUL);
    let merit = |&part: &Lines| {
        let whole = statements.iter().filter(|&&it| holds(part, it));
        (core.is_none_or(|core| holds(part, core)), whole.map(|&it| length(it)).max(), length(part))
    };
    parts.max_by_key(merit).unwrap_or(outer)
}
