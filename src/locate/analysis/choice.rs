//! Tells a wrong choice of group from a wrong removal. Both first show as the blocks vanish.

use std::collections::BTreeSet;

use super::facets::flat;
use super::lesson::Lesson;
use super::log::Value;
use super::reel::Reel;
use super::slip::Slip;
use shark_harness::game::Group;

/// What is at fault in a removal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The program took cells that are no group.
    NoGroup,
    /// It took a single block.
    Single,
    /// It took rainbows alone.
    Rainbows,
    /// It took a group that loses only by its anchor.
    Tied,
    /// It took another group.
    Other,
    /// It took nothing.
    Unclear,
    /// It took the right group, and scored for another size.
    Miscounted,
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
        // The cells were right, so a gain that is no square was worked out wrongly.
        let gain = usize::try_from(gain?).unwrap_or(0);
        let is_square = gain > 0 && gain.isqrt().pow(2) == gain;
        return Some(match winner {
            None => Choice::Unclear,
            Some(_) if is_square => Choice::Miscounted,
            Some(_) => Choice::Removal,
        });
    }
    let Some((time, cells)) = wrong else {
        return (is_missed || winner.is_none()).then_some(Choice::Unclear);
    };

    let is_changed = |&cell: &usize| layout.at(cells, cell) != layout.at(&before.cells, cell);
    let taken: Vec<usize> = (0..layout.capacity()).filter(is_changed).collect();
    let unfit = match taken.iter().filter(|&&cell| layout.at(&before.cells, cell) != 0).count() {
        0 => Choice::Rainbows,
        _ if taken.len() == 1 => Choice::Single,
        _ => Choice::NoGroup,
    };
    let Some(winner) = winner else {
        return Some(unfit);
    };
    if taken.iter().any(|&cell| layout.at(cells, cell) != layout.empty) {
        return Some(Choice::Removal);
    }
    if let Some(group) = removal.groups[1..].iter().find(|group| group.cells == taken) {
        let merit = |group: &Group| (group.cells.len(), group.rainbows);
        return Some(if merit(group) == merit(winner) { Choice::Tied } else { Choice::Other });
    }
    let holds = |cells: &[usize]| (times.start..time).any(|time| holds_cells(reel, time, cells));
    if taken.len() >= 2 && holds(&taken) {
        Some(unfit)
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
        let telling = [
            Choice::NoGroup,
            Choice::Rainbows,
            Choice::Single,
            Choice::Other,
            Choice::Tied,
            Choice::Unclear,
            Choice::Miscounted,
        ];
        telling.into_iter().find(|&choice| count(choice) > 0)
    }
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
