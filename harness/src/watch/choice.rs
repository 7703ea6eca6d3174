//! Tells a wrong choice of group from a wrong removal. Both first show as the blocks vanish.

use std::collections::BTreeSet;

use super::facets::{Shape, flat};
use super::lesson::Lesson;
use super::log::Value;
use super::outline::{Function, Lines, Mark, Outline, Site, holds, length};
use super::reel::Reel;
use super::slip::Slip;
use super::span::SCREENFUL;
use crate::game::Group;

/// What is at fault in a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The program took cells that are no group.
    NoGroup,
    /// It took a single block, or rainbows alone.
    Unfit,
    /// It took a group that loses only by its anchor.
    Tied,
    /// It took another group.
    Other,
    /// It took nothing, or has miscounted the right group.
    Unclear,
    /// It chose rightly, and then removed or scored wrongly.
    Removal,
}

/// `wrong` is the time and the cells of the program's board after the removal.
pub fn judge(
    lesson: &Lesson,
    reel: &Reel,
    slip: &Slip,
    step: usize,
    is_missed: bool,
    wrong: Option<(usize, &[i32])>,
) -> Option<Choice> {
    let script = &reel.film.script;
    let (layout, removal) = (&script.layout, &script.steps[step]);
    let (before, winner) = (&script.steps[step - 1], removal.groups.first());
    let tally = lesson.tally.as_ref().and_then(|it| it.after(lesson, reel, removal.round));
    let gain = tally.map(|score| score - before.score as i64);
    let times = reel.round(removal.round);
    if slip.score.is_some() {
        // The cells were right. A size that is not theirs must have come from the search.
        let first_change = lesson.tally.as_ref()?.changes(lesson, reel);
        let until = first_change.into_iter().find(|time| times.contains(time)).unwrap_or(times.end);
        let Some(size) = winner.map(|it| it.cells.len()) else { return Some(Choice::Unclear) };
        let holds = |size| (times.start..until).any(|time| holds_count(reel, time, size));
        let root = usize::try_from(gain?).ok().filter(|gain| gain.isqrt().pow(2) == *gain);
        let is_miscounted = root.is_some_and(|it| it > 0 && holds(it.isqrt())) && !holds(size);
        return Some(if is_miscounted { Choice::Unclear } else { Choice::Removal });
    }
    let Some((time, cells)) = wrong else {
        return (is_missed || winner.is_none()).then_some(Choice::Unclear);
    };

    let is_changed = |&cell: &usize| layout.at(cells, cell) != layout.at(&before.cells, cell);
    let taken: Vec<usize> = (0..layout.capacity()).filter(is_changed).collect();
    let Some(winner) = winner else {
        let coloured = taken.iter().filter(|&&cell| layout.at(&before.cells, cell) > 0).count();
        let is_unfit = taken.len() == 1 || coloured == 0;
        return Some(if is_unfit { Choice::Unfit } else { Choice::NoGroup });
    };
    if taken.iter().any(|&cell| layout.at(cells, cell) != layout.empty) {
        return Some(Choice::Removal);
    }
    if let Some(group) = removal.groups[1..].iter().find(|group| group.cells == taken) {
        let merit = |group: &Group| (group.cells.len(), group.rainbows);
        return Some(if merit(group) == merit(winner) { Choice::Tied } else { Choice::Other });
    }
    let holds = |cells: &[usize]| (times.start..time).any(|time| holds_cells(reel, time, cells));
    let is_unfit = taken.iter().all(|&cell| layout.at(&before.cells, cell) == 0);
    if taken.len() >= 2 && holds(&taken) {
        Some(if is_unfit { Choice::Unfit } else { Choice::NoGroup })
    } else if holds(&winner.cells) {
        Some(Choice::Removal)
    } else {
        Some(if gain? == script.gain(step) as i64 { Choice::Removal } else { Choice::NoGroup })
    }
}

/// What one run shows, made as exact as the others allow.
pub fn agreed(own: Option<Choice>, others: &[Choice]) -> Option<Choice> {
    let all: Vec<Choice> = others.iter().copied().chain(own).collect();
    let count = |choice| all.iter().filter(|&&it| it == choice).count();
    let removals = count(Choice::Removal);
    if 3 * removals >= 2 * all.len() {
        (removals > 0).then_some(Choice::Removal)
    } else if 3 * removals > all.len() {
        None
    } else {
        let telling =
            [Choice::NoGroup, Choice::Unfit, Choice::Other, Choice::Tied, Choice::Unclear];
        telling.into_iter().find(|&choice| count(choice) > 0)
    }
}

/// The lines of a wrong choice, with the likeliest first: the search if what was taken is no group,
/// and the code around it if it is the wrong one.
pub fn likeliest(
    outline: &Outline,
    mut lines: Vec<Lines>,
    choice: Choice,
) -> (Vec<Lines>, Option<Lines>) {
    let comparisons = outline.functions.iter().filter(|function| function.compares);
    lines.extend(comparisons.map(|function| function.lines));
    let Some(search) = search(outline, &lines) else { return (lines, None) };
    let longest = |lines: &mut dyn Iterator<Item = Lines>| lines.max_by_key(|&it| length(it));
    let home =
        longest(&mut lines.iter().copied().filter(|&it| holds(it, search))).unwrap_or(search);
    let fits = length(home) <= SCREENFUL;
    let loops = outline.sites.iter().filter(|site| site.mark == Mark::Pass).map(|it| it.lines);
    let loops = loops.filter(|&it| holds(home, it) && holds(it, search) && length(it) <= SCREENFUL);
    let around = longest(&mut loops.chain(fits.then_some(home)));
    let others = || lines.iter().copied().filter(|&it| !holds(home, it));
    let likely = match choice {
        Choice::NoGroup | Choice::Unclear | Choice::Removal => around,
        // The loop that starts the searches decides where to start, and what to keep.
        Choice::Unfit => longest(&mut others().filter(|&it| has_loop(outline, it))).or(around),
        Choice::Tied | Choice::Other => {
            let is_comparison = |&lines: &Lines| {
                let is_bare = |it: &Function| it.calls.is_empty() && !has_loop(outline, lines);
                let mut functions = outline.functions.iter().filter(|it| it.lines == lines);
                length(lines) > 1 && functions.any(|it| it.compares || is_bare(it))
            };
            let tail = Some([search[1] + 1, home[1]]).filter(|tail| tail[0] + 3 <= tail[1]);
            let tail = tail.map(|tail| if fits { home } else { tail });
            let comparison =
                lines.iter().copied().filter(|_| choice == Choice::Tied).find(is_comparison);
            comparison.or_else(|| longest(&mut others().chain(tail)))
        }
    };
    (lines, likely)
}

fn has_loop(outline: &Outline, lines: Lines) -> bool {
    outline.sites.iter().any(|site| site.mark == Mark::Pass && holds(lines, site.lines))
}

/// The flood fill among some lines: a function that calls itself, or else the loop around the one
/// that lies deepest, counting from the round's.
fn search(outline: &Outline, lines: &[Lines]) -> Option<Lines> {
    let is_among = |inner| lines.iter().any(|&outer| holds(outer, inner));
    let functions = outline.functions.iter().enumerate().filter(|(_, it)| is_among(it.lines));
    let mut recursive = functions.filter(|(index, function)| function.calls.contains(index));
    let loops = outline.sites.iter().filter(|site| site.mark == Mark::Pass && is_among(site.lines));
    let called = |site: &Site| {
        let callers = outline
            .sites
            .iter()
            .filter(|it| site.function.is_some_and(|own| it.calls.contains(&own)));
        callers
            .map(|caller| caller.within.map_or(0, |it| outline.around(it).count()))
            .max()
            .unwrap_or(0)
    };
    let depth =
        |site: &&Site| site.within.map_or(0, |it| outline.around(it).count()) + called(site);
    let deepest = loops.rev().max_by_key(depth).map(|site| {
        let around = site.within.map(|it| &outline.sites[it]).filter(|it| it.mark == Mark::Pass);
        around.unwrap_or(site).lines
    });
    recursive.next().map(|(_, function)| function.lines).or(deepest)
}

fn holds_count(reel: &Reel, time: usize, count: usize) -> bool {
    reel.film.log.facets(time).any(|(_, _, shape)| match shape {
        Shape::Number(number) => *number as usize == count,
        Shape::Row(_) => false,
        Shape::Table(rows) => rows.len() == count && rows.iter().all(|row| row.len() == 2),
    })
}

/// Whether some variable lists exactly these cells.
fn holds_cells(reel: &Reel, time: usize, cells: &[usize]) -> bool {
    let (log, size) = (&reel.film.log, reel.film.script.layout.size as i32);
    let wanted: BTreeSet<i32> = cells.iter().map(|&cell| cell as i32).collect();
    let lists = |items: &[Value]| {
        let places: Vec<Vec<i32>> = items.iter().map(flat).collect();
        [(0, false), (1, false), (0, true), (1, true)].into_iter().any(|(origin, is_swapped)| {
            let cell = |place: &Vec<i32>| match place[..] {
                [index] => index,
                [y, x, ..] if (0..64).contains(&y) && (0..64).contains(&x) => {
                    let (y, x) = if is_swapped { (x, y) } else { (y, x) };
                    (y - origin) * size + x - origin
                }
                _ => -1,
            };
            places.iter().map(cell).collect::<BTreeSet<_>>() == wanted
        })
    };
    let variables = log.snapshots[time].variables.iter();
    let mut pending: Vec<&Value> = variables.map(|&index| &log.variables[index].value).collect();
    while let Some(value) = pending.pop() {
        match value {
            Value::List(items) if items.len() >= cells.len() && lists(items) => return true,
            Value::List(items) => pending.extend(items),
            Value::Record(fields) => pending.extend(fields.iter().map(|(_, field)| field)),
            _ => {}
        }
    }
    false
}
