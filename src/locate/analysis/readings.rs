//! The ways in which a variable may hold a board, and which of them a program uses.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use super::Film;
use super::facets::{BLANK, Facet, Shape};
use super::script::{Print, Script, Step};

/// A facet, and how to read a board in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub facet: Facet,
    view: View,
    /// The variable that says where a line ends, and how far it is from the length.
    limit: Option<(Rc<str>, i32)>,
}

/// The stricter views come first. Each number is the index at which the board begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum View {
    Line(usize),
    /// A line that may hold more marbles than the board.
    Clipped(usize),
    /// A line that ends at its first gap.
    Ended(usize),
    /// A line whose last item lies next to the shark.
    Backward,
    /// Rows and columns. If they are in one row, each has this many cells more than N.
    Grid {
        origin: usize,
        padding: usize,
        recoded: bool,
    },
}

impl View {
    fn all(script: &Script, shape: &Shape) -> Vec<View> {
        let grids: &[_] = match shape {
            Shape::Number(_) => return Vec::new(),
            Shape::Row(_) => &[(0, 0), (1, 2), (1, 1)],
            Shape::Table(_) => &[(0, 0), (1, 0), (2, 0)],
        };
        let mut views = Vec::new();
        if script.layout.spiral && matches!(shape, Shape::Row(_)) {
            let lines = [View::Line, View::Clipped, View::Ended];
            views.extend(lines.iter().flat_map(|view| [view(0), view(1)]).chain([View::Backward]));
        }
        for recoded in [false, true].into_iter().filter(|&it| !(it && script.layout.spiral)) {
            let grid = |&(origin, padding)| View::Grid { origin, padding, recoded };
            views.extend(grids.iter().map(grid));
        }
        views
    }

    /// The program's own numbers, in the order of the frames.
    fn raw(self, script: &Script, shape: &Shape, length: Option<usize>) -> Vec<i32> {
        let layout = &script.layout;
        let row = if let Shape::Row(row) = shape { &row[..] } else { &[] };
        let line = |origin, most| row.iter().copied().skip(origin).take(most);
        match self {
            View::Line(origin) => line(origin, length.unwrap_or(usize::MAX)).collect(),
            View::Clipped(origin) => line(origin, layout.capacity()).collect(),
            View::Ended(origin) => {
                line(origin, layout.capacity()).take_while(|&cell| cell > 0).collect()
            }
            View::Backward => row.iter().rev().copied().collect(),
            View::Grid { origin, padding, .. } => {
                let mut cells = vec![BLANK; layout.capacity()];
                for (index, place) in layout.places.iter().enumerate() {
                    let (y, x) = (index / layout.size + origin, index % layout.size + origin);
                    let cell = match shape {
                        Shape::Row(row) => row.get(y * (layout.size + padding) + x),
                        Shape::Table(rows) => rows.get(y).and_then(|row| row.get(x)),
                        Shape::Number(_) => None,
                    };
                    if let Some((place, cell)) = place.zip(cell) {
                        cells[place] = *cell;
                    }
                }
                cells
            }
        }
    }

    fn origin(self) -> usize {
        match self {
            View::Line(origin) | View::Clipped(origin) | View::Ended(origin) => origin,
            View::Grid { origin, .. } => origin,
            View::Backward => 0,
        }
    }

    fn plain(self, film: &Film, cell: i32) -> i32 {
        if matches!(self, View::Grid { recoded: true, .. }) {
            film.code.get(&cell).copied().unwrap_or(film.script.layout.empty)
        } else {
            film.script.plain(cell)
        }
    }

    fn cells(self, film: &Film, shape: &Shape, length: Option<usize>) -> Vec<i32> {
        let mut cells = self.raw(&film.script, shape, length);
        cells.iter_mut().for_each(|cell| *cell = self.plain(film, *cell));
        film.script.trimmed(cells)
    }
}

/// The game's value for each of the program's, if it gives rainbows or black blocks other numbers.
pub fn code(film: &Film) -> HashMap<i32, i32> {
    let start = &film.script.steps[0].cells;
    let code_in = |shape: &Shape, view: View| {
        let theirs = view.raw(&film.script, shape, None);
        let pairs: BTreeSet<(i32, i32)> = theirs.into_iter().zip(start.iter().copied()).collect();
        let code: HashMap<i32, i32> = pairs.iter().copied().collect();
        let ours: BTreeSet<i32> = code.values().copied().collect();
        let colours = pairs.iter().filter(|&&(_, ours)| ours > 0);
        let shifts: BTreeSet<i32> =
            colours.map(|(theirs, ours)| theirs.wrapping_sub(*ours)).collect();
        let is_code = ours.len() == pairs.len()
            && shifts.len() == 1
            && shifts.iter().all(|shift| (0..100).contains(shift))
            && pairs.iter().any(|(theirs, ours)| theirs != ours)
            && !code.contains_key(&BLANK);
        is_code.then_some(code)
    };
    let mut shapes = film.log.variables.iter().flat_map(|variable| &variable.facets);
    let found = shapes.find_map(|(_, shape)| {
        let mut views = View::all(&film.script, shape).into_iter();
        views.find_map(|view| {
            matches!(view, View::Grid { recoded: true, .. }).then(|| code_in(shape, view))?
        })
    });
    found.unwrap_or_else(|| start.iter().map(|&cell| (cell, cell)).collect())
}

/// The readings under which the program holds right boards: for each facet the best one, and the
/// best one with a limit.
pub fn learn(films: &[Film]) -> Vec<Reading> {
    let mut shown: BTreeMap<Reading, BTreeSet<(usize, usize)>> = BTreeMap::new();
    // Any row of a small table may pass for a short line.
    let is_full = |step: &Step| step.telling && step.cells.len() >= 5;
    for (number, film) in films.iter().enumerate() {
        let steps = || film.script.steps.iter().enumerate().filter(|(_, step)| is_full(step));
        let mut prefixes = Vec::new();
        for variable in &film.log.variables {
            let mut begins = Vec::new();
            for (facet, shape) in &variable.facets {
                for view in View::all(&film.script, shape) {
                    let print = film.script.print(&view.cells(film, shape, None));
                    let reading = || Reading { facet: facet.clone(), view, limit: None };
                    if let Some((index, _)) = steps().find(|(_, step)| step.print == print) {
                        shown.entry(reading()).or_default().insert((number, index));
                    }
                    let (View::Line(origin), Shape::Row(row)) = (view, shape) else { continue };
                    let row = row.get(origin..).unwrap_or_default();
                    let starts = steps().filter(|(_, step)| row.starts_with(&step.cells));
                    begins.extend(starts.map(|(index, step)| (reading(), index, step.cells.len())));
                }
            }
            prefixes.push(begins);
        }
        for (time, snapshot) in film.log.snapshots.iter().enumerate() {
            for (reading, step, length) in snapshot.variables.iter().flat_map(|&it| &prefixes[it]) {
                for (name, end) in film.log.numbers(time) {
                    let beyond = end.saturating_sub(*length as i32);
                    if (-1..=1).contains(&beyond) {
                        let limit = Some((name.clone(), beyond));
                        let limited = Reading { limit, ..reading.clone() };
                        shown.entry(limited).or_default().insert((number, *step));
                    }
                }
            }
        }
    }

    // A limit that never changes is some other number.
    shown.retain(|reading, steps| {
        let lengths = steps.iter().map(|&(film, step)| films[film].script.steps[step].cells.len());
        reading.limit.is_none() || lengths.collect::<BTreeSet<_>>().len() >= 4
    });
    // A line that is only ever read backwards as it begins may be one that was never turned round.
    shown.retain(|reading, steps| {
        reading.view != View::Backward || steps.iter().filter(|it| it.1 > 0).count() >= 3
    });
    let starts = |steps: &BTreeSet<(usize, usize)>| steps.iter().filter(|it| it.1 == 0).count();
    let starting = shown.iter().filter(|(_, steps)| 2 * starts(steps) > films.len());
    let starting: Vec<Reading> = starting.map(|(reading, _)| reading.clone()).collect();
    let counts: Vec<_> = shown.into_iter().map(|(reading, steps)| (reading, steps.len())).collect();
    let mut readings = Vec::new();
    for rivals in counts.chunk_by(|a, b| a.0.facet == b.0.facet) {
        let best = rivals.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let good = || rivals.iter().filter(|(_, count)| *count >= 3 && 10 * count >= 7 * best);
        let plain = || good().filter(|(reading, _)| reading.limit.is_none());
        // A slip may put one phase's board at another origin. The board that was read decides.
        let most = plain().rev().max_by_key(|(it, count)| (starting.contains(it), *count));
        let origin = most.map(|(reading, _)| reading.view.origin());
        let plain = plain().find(|(reading, _)| Some(reading.view.origin()) == origin);
        let limited = good().filter(|(it, _)| it.limit.is_some()).max_by_key(|(_, count)| count);
        readings.extend(plain.into_iter().chain(limited).map(|(reading, _)| reading.clone()));
    }
    readings
}

/// Every way to read a facet, as it stands and with no limit.
pub fn all(film: &Film, facet: &Facet, shape: &Shape) -> impl Iterator<Item = Reading> + use<> {
    let (views, facet) = (View::all(&film.script, shape).into_iter(), facet.clone());
    views.map(move |view| Reading { facet: facet.clone(), view, limit: None })
}

impl Reading {
    /// The variable's index, its shape and the line's length, if they are in scope.
    fn find<'a>(&self, film: &'a Film, time: usize) -> Option<(usize, &'a Shape, Option<usize>)> {
        let (index, _, shape) = film.log.facets(time).filter(|it| *it.1 == self.facet).last()?;
        let Some((limit, beyond)) = &self.limit else { return Some((index, shape, None)) };
        let (_, end) = film.log.numbers(time).filter(|(name, _)| *name == limit).last()?;
        Some((index, shape, Some(usize::try_from(end.saturating_sub(*beyond)).unwrap_or(0))))
    }

    /// The board at each time. Their cells go into `boards`.
    pub fn prints(&self, film: &Film, boards: &mut HashMap<u64, Vec<i32>>) -> Vec<Option<Print>> {
        let mut known = HashMap::new();
        let print = |time| {
            let (index, shape, length) = self.find(film, time)?;
            let print = || {
                let cells = self.view.cells(film, shape, length);
                let print = film.script.print(&cells);
                boards.insert(print.exact, cells);
                print
            };
            Some(*known.entry((index, length)).or_insert_with(print))
        };
        (0..film.log.snapshots.len()).map(print).collect()
    }

    /// The board at a time, for people. A marble with too high a number keeps it.
    pub fn cells(&self, film: &Film, time: usize) -> Option<Vec<i32>> {
        let (_, shape, length) = self.find(film, time)?;
        let layout = &film.script.layout;
        let cell = |cell| match cell {
            4..=9 if layout.spiral => cell,
            _ => self.view.plain(film, cell),
        };
        let cells = self.view.raw(&film.script, shape, length).into_iter().map(cell).collect();
        Some(film.script.trimmed(cells))
    }
}
