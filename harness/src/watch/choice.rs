//! Tells a wrong choice of group from a wrong removal. Both first show as the blocks vanish.

use std::collections::BTreeSet;

use super::facets::{Shape, flat};
use super::lesson::{Lesson, Reel};
use super::log::Value;
use super::slip::Slip;
use crate::game::Group;

/// What is at fault in a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The program took cells that are no group.
    NoGroup,
    /// It took a group that loses only by its anchor.
    Tied,
    /// It took another group, or none, or has miscounted the right one.
    Other,
    /// It chose rightly, and then removed or scored wrongly.
    Removal,
}

/// `wrong` is the time and the cells of the program's board after the removal.
pub fn judge(
    lesson: &Lesson,
    reel: &Reel,
    slip: &Slip,
    step: usize,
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
        let size = winner?.cells.len();
        let holds = |size| (times.start..until).any(|time| holds_count(reel, time, size));
        let root = usize::try_from(gain?).ok().filter(|gain| gain.isqrt().pow(2) == *gain);
        let is_miscounted = root.is_some_and(|it| it > 0 && holds(it.isqrt())) && !holds(size);
        return Some(if is_miscounted { Choice::Other } else { Choice::Removal });
    }
    let Some((time, cells)) = wrong.filter(|_| !slip.is_missed) else {
        return slip.is_missed.then_some(Choice::Other);
    };

    let is_changed = |&cell: &usize| layout.at(cells, cell) != layout.at(&before.cells, cell);
    let taken: Vec<usize> = (0..layout.capacity()).filter(is_changed).collect();
    let Some(winner) = winner else { return Some(Choice::NoGroup) };
    if taken.iter().any(|&cell| layout.at(cells, cell) != layout.empty) {
        return Some(Choice::Removal);
    }
    if let Some(group) = removal.groups[1..].iter().find(|group| group.cells == taken) {
        let merit = |group: &Group| (group.cells.len(), group.rainbows);
        return Some(if merit(group) == merit(winner) { Choice::Tied } else { Choice::Other });
    }
    let holds = |cells: &[usize]| (times.start..time).any(|time| holds_cells(reel, time, cells));
    if taken.len() >= 2 && holds(&taken) {
        Some(Choice::NoGroup)
    } else if holds(&winner.cells) {
        Some(Choice::Removal)
    } else {
        (gain? != script.gain(step) as i64).then_some(Choice::NoGroup)
    }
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
