//! An input that is read wrongly in every game, so that nothing can be learnt.

use std::cmp::Reverse;

use super::facets::{Facet, Shape};
use super::opening::{Opening, location, varies};
use super::outline::Outline;
use super::pieces::SCREENFUL;
use super::readings::{self, Reading};
use super::reel::Reel;
use super::span::Calls;
use super::{Evidence, Film, Location, Seen};
use shark_harness::game::Phase;

/// The share of its cells, in percent, that a variable must have right to be a faulty copy of the
/// board. Chance, or a board that is stored in a way that we do not know, gives about 40.
const NEAR: usize = 62;

/// Finds a count of the input's first line that no variable ever holds, where that keeps the
/// program from reading a board or from playing a round.
pub fn count(outline: &Outline, openings: &[Opening], has_boards: bool) -> Option<Location> {
    let holds_size = |opening: &&Opening| {
        let log = &opening.film.log;
        let mut numbers = (0..log.snapshots.len()).flat_map(|time| log.numbers(time));
        numbers.any(|(_, number)| number as usize == opening.size())
    };
    // Any counter passes through a small number.
    let large = openings.iter().filter(|it| it.size() > 4);
    let (film, is_idle) = (openings[0].film, openings.iter().all(|it| !it.has_rounds));
    let holds_rounds = |facet: &Facet| {
        openings
            .iter()
            .all(|it| it.shape(facet) == Some(&Shape::Number(it.film.script.rounds() as i32)))
    };
    let is_number = |&(_, shape): &(usize, &Shape)| matches!(shape, Shape::Number(_));
    openings[0].shapes.values().find(|it| is_number(it))?;
    let name = if !has_boards && 2 * large.clone().filter(holds_size).count() < large.count() {
        'N'
    } else if film.script.layout.spiral
        && is_idle
        && !openings[0].shapes.keys().any(|it| holds_rounds(it))
    {
        'M'
    } else {
        return None;
    };
    let sites = film.log.snapshots.iter().map(|snapshot| &outline.sites[snapshot.site]);
    let reading = sites.filter(|site| site.reads);
    let first = reading.clone().next().or(outline.sites.iter().find(|site| site.reads))?;
    let head = first.function.map_or(1, |function| outline.functions[function].lines[0]);
    let head = head.max(first.lines[0].saturating_sub(SCREENFUL / 2));
    let ends =
        reading.map(|site| site.lines[1]).filter(|&end| (head..head + SCREENFUL).contains(&end));
    let lines = [head, ends.max().unwrap_or(first.lines[1])];
    location(outline, vec![lines], None, Evidence::Unread(name))
}

/// Finds the variable that should hold the board as the game begins, and does not.
pub fn board(outline: &Outline, openings: &[Opening]) -> Option<Location> {
    let full = openings.iter().filter(|it| it.film.script.steps[0].cells.len() >= 8);
    let full: Vec<&Opening> = full.collect();
    let (first, largest) = (&openings[0], full.iter().max_by_key(|it| it.size())?);
    let (layout, start) = (&first.film.script.layout, &first.film.script.steps[0].cells);
    let mostly = |test: &dyn Fn(&Opening) -> bool| {
        2 * full.iter().filter(|it| test(it)).count() > full.len()
    };
    let is_live = |facet: &Facet| full.iter().filter(|it| it.is_live(facet)).take(4).count() == 4;
    let facets = largest.shapes.iter().filter(|(_, (_, shape))| !matches!(shape, Shape::Number(_)));
    let facets = facets.map(|(&facet, _)| facet).filter(|facet| varies(&full, facet));
    let (held, rest): (Vec<&Facet>, Vec<_>) =
        facets.partition(|&it| mostly(&|opening| holds(opening, it)));
    if held.iter().any(|facet| is_live(facet)) {
        return None;
    }

    let likeness = |reading: &Reading| likeness(&full, reading);
    let is_suspect = |reading: &Reading| {
        let facet = &reading.facet;
        let is_grid = largest.shape(facet).is_some_and(|it| it.is_grid(largest.size() - 1));
        let is_part = !facet.is_derived() && mostly(&|it| is_part_of_board(it, facet));
        // A grid that was read rightly may be copied into any shape, but a line has few.
        let is_plain = if held.is_empty() {
            is_grid || is_live(facet)
        } else {
            layout.spiral && !is_grid && is_live(facet)
        };
        is_part && is_plain || likeness(reading) >= NEAR && is_live(facet)
    };
    let readings =
        rest.iter().flat_map(|&it| readings::all(largest.film, it, largest.shapes[it].1));
    let reading = readings.filter(is_suspect).min_by_key(|it| Reverse(likeness(it)))?;

    let &(time, _) = first.shapes.get(&reading.facet)?;
    let cells = reading.cells(first.film, time).filter(|cells| *cells != **start)?;
    let (variable, line) =
        (reading.facet.path.to_string(), Calls::new(outline, first.film).line(time));
    let theirs = Seen { round: 0, phase: Phase::Start, variable: variable.clone(), line, cells };
    let evidence = Evidence::Board { theirs, right: start.to_vec() };
    location(outline, largest.maker(outline, &reading.facet), Some(variable), evidence)
}

/// The share of the first board's cells, in percent, that a reading has right.
fn likeness(openings: &[&Opening], reading: &Reading) -> usize {
    let (mut same, mut all) = (0, 1);
    for Opening { film, shapes, .. } in openings {
        let cells = shapes.get(&reading.facet).and_then(|&(time, _)| reading.cells(film, time));
        let (cells, start) = (cells.unwrap_or_default(), &film.script.steps[0].cells);
        same +=
            (0..start.len()).filter(|&it| film.script.layout.at(&cells, it) == start[it]).count();
        all += start.len().max(cells.len());
    }
    100 * same / all
}

fn numbers(shape: &Shape) -> Vec<i32> {
    match shape {
        Shape::Number(_) => Vec::new(),
        Shape::Row(row) => row.clone(),
        Shape::Table(rows) => rows.concat(),
    }
}

/// Whether a facet has had the board before the rounds, though perhaps in a way that we cannot read.
fn holds(opening: &Opening, facet: &Facet) -> bool {
    let (film, start) = (opening.film, &opening.film.script.steps[0].cells);
    let coloured = |cells: &[i32]| -> Vec<i32> {
        cells.iter().copied().filter(|&it| film.script.plain(it) > 0).collect()
    };
    let Some(&(last, shape)) = opening.shapes.get(facet) else { return false };
    let (mut theirs, mut ours) = (coloured(&numbers(shape)), coloured(start));
    let is_line = film.script.layout.spiral && matches!(shape, Shape::Row(_));
    if !is_line {
        theirs.sort_unstable();
        ours.sort_unstable();
    }
    let was_right = |it: Reading| {
        (0..=last).rev().any(|time| it.cells(film, time).is_some_and(|it| it == **start))
    };
    theirs == ours
        || theirs.iter().eq(ours.iter().rev())
        || readings::all(film, facet, shape).any(was_right)
}

/// Whether a facet has some of the board's colours, and little else.
fn is_part_of_board(opening: &Opening, facet: &Facet) -> bool {
    let start = &opening.film.script.steps[0].cells;
    let theirs = opening.shape(facet).map(numbers).unwrap_or_default();
    let theirs: Vec<i32> = theirs.into_iter().filter(|&it| it > 0).collect();
    let strange = theirs.iter().filter(|it| !start.contains(it)).count();
    !theirs.is_empty() && strange <= 2
}

/// Whether cells have the colours with which the game begins, each in its place.
fn has_colours(film: &Film, cells: &[i32]) -> bool {
    let (layout, start) = (&film.script.layout, &film.script.steps[0].cells);
    (0..layout.capacity().max(cells.len()))
        .all(|at| layout.at(cells, at).max(0) == layout.at(start, at).max(0))
}

/// Whether the program marks rainbows or black blocks in a way that we cannot read, so that only
/// boards without them look right.
pub fn has_other_marks(reels: &[Reel]) -> bool {
    // Whether a reading that the game changes begins with the right colours, and is right.
    let begins = |reel: &Reel, reading: usize| {
        let mut prints = reel.prints[reading][reel.round(1)].iter().flatten();
        let first = *prints.next()?;
        let is_like =
            prints.any(|&it| it != first) && has_colours(reel.film, &reel.boards[&first.exact]);
        is_like.then_some(first == reel.film.script.steps[0].print)
    };
    let is_misread = |reel: &&Reel| {
        (0..reel.prints.len()).filter_map(|reading| begins(reel, reading)).max() == Some(false)
    };
    let has_marks = |reel: &&Reel| !reel.film.script.layout.spiral;
    4 * reels.iter().filter(has_marks).filter(is_misread).count() > reels.len()
}
