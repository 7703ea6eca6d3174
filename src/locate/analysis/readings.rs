//! The ways in which a variable may hold a board, and which of them are worth trying.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use shark_harness::game::Layout;

use super::boards::{BoardId, Boards};
use super::facets::{BLANK, Facet, Shape};
use super::log::{Log, Time, ValueId};
use super::rounds::{Game, GameId, Rounds};

/// Readings are judged by the right game's boards of so many rounds.
const ROUNDS_COMPARED: usize = 2;
/// So many games are enough for that,
const GAMES_COMPARED: usize = 10;
/// of about this N: a smaller board is much like a table of directions, and a larger costs more.
const TELLING_SIZE: usize = 5;
/// A smaller board is like too many things.
const LEAST_CELLS: usize = 6;
/// A reading must look like a right board in at least this share of the games.
const LEAST_SHARE: f64 = 0.25;
/// A reading is dropped if another of its facet gives more than so many times as many right boards.
const LEAD_IN_A_FACET: usize = 2;
/// Another facet needs more, since a variable may be a grid in one step and a line in the next.
const LEAD_IN_A_VARIABLE: usize = 6;
/// A count above this in a line is no marble, whatever the mistake.
const HIGHEST_MARBLE: i32 = 60;

/// A facet, and how to read a board in it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reading {
    pub facet: Facet,
    view: View,
    values: Values,
}

/// The plainer views come first. Each number is the index at which the board begins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum View {
    /// Rows and columns. If they are in one row, each has so many cells more than N.
    Grid {
        origin: usize,
        padding: usize,
    },
    Line(usize),
    /// A line, up to the board's last cell.
    Clipped(usize),
    /// A line, up to its first gap.
    Ended(usize),
    /// A line, up to a length that another variable holds, give or take so much.
    Counted(usize, Facet, i32),
    /// A line whose last item lies next to the shark.
    Backward,
}

/// Which numbers stand for something. All others are empty cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Values {
    /// Also those that only a mistake puts in a line.
    Any,
    /// Those of the game.
    Usual,
    /// The program has numbers of its own, which its first board shows.
    Recoded,
}

impl Reading {
    /// Whether it leaves out marbles past the last cell, which may be the very mistake.
    pub fn is_clipped(&self) -> bool {
        matches!(self.view, View::Clipped(_) | View::Ended(_))
    }

    fn all(layout: &Layout, facet: &Facet, shape: &Shape) -> Vec<Reading> {
        let grids: &[_] = match shape {
            Shape::Number(_) => return Vec::new(),
            Shape::Row(_) => &[(0, 0), (1, 2), (1, 1)],
            Shape::Table(_) => &[(0, 0), (1, 0), (2, 0)],
        };
        let mut views: Vec<View> =
            grids.iter().map(|&(origin, padding)| View::Grid { origin, padding }).collect();
        if layout.spiral && matches!(shape, Shape::Row(_)) {
            views.extend(
                [View::Line, View::Clipped, View::Ended].iter().flat_map(|view| [view(0), view(1)]),
            );
            views.push(View::Backward);
        }
        let values = [Values::Usual, if layout.spiral { Values::Any } else { Values::Recoded }];
        let readings = |view: View| {
            values.map(|values| Reading { facet: facet.clone(), view: view.clone(), values })
        };
        views.into_iter().flat_map(readings).collect()
    }
}

/// The program's own numbers, in the order of a frame's cells.
fn numbers(layout: &Layout, view: &View, shape: &Shape, length: usize) -> Vec<i32> {
    let row = if let Shape::Row(row) = shape { &row[..] } else { &[] };
    let line = |origin, most| row.iter().copied().skip(origin).take(most);
    match *view {
        View::Line(origin) => line(origin, usize::MAX).collect(),
        View::Clipped(origin) => line(origin, layout.capacity()).collect(),
        View::Ended(origin) => {
            line(origin, layout.capacity()).take_while(|&cell| cell > 0).collect()
        }
        View::Counted(origin, ..) => line(origin, length).collect(),
        View::Backward => row.iter().rev().copied().collect(),
        View::Grid { origin, padding } => {
            let cell = |y: usize, x: usize| match shape {
                Shape::Table(rows) => rows.get(y).and_then(|row| row.get(x)),
                _ => row.get(y * (layout.size + padding) + x),
            };
            let span = origin..origin + layout.size;
            let rows = span
                .clone()
                .map(|y| span.clone().map(|x| cell(y, x).copied().unwrap_or(BLANK)).collect());
            layout.cells(&rows.collect())
        }
    }
}

/// Reads boards in one game.
pub struct Reader<'a> {
    id: GameId,
    pub game: &'a Game,
    boards: &'a Boards<'a>,
    /// The least and the greatest number that the game's cells have.
    usual: [i32; 2],
    /// The game's number for each of the program's.
    code: HashMap<i32, i32>,
}

impl<'a> Reader<'a> {
    pub fn of_each(
        games: &'a [Game],
        rounds: Option<&Rounds>,
        boards: &'a Boards<'a>,
    ) -> Vec<Self> {
        let reader = |(id, game)| {
            let first = rounds.iter().flat_map(|it| &it.passes).find(|pass| pass.game == id);
            Reader::new(id, game, first.map(|pass| pass.times.start), boards)
        };
        (0..).map(GameId).zip(games).map(reader).collect()
    }

    /// `start` is when its first round begins.
    fn new(id: GameId, game: &'a Game, start: Option<Time>, boards: &'a Boards<'a>) -> Reader<'a> {
        let input = boards.cells(boards.input(id));
        let usual = if game.layout.spiral {
            [1, 3]
        } else {
            [-1, input.iter().copied().max().unwrap_or(0).max(0)]
        };
        let shapes = start
            .filter(|_| !game.layout.spiral)
            .into_iter()
            .flat_map(|time| game.log.facets(time));
        let grids = shapes.flat_map(|(_, facet, shape)| {
            Reading::all(&game.layout, facet, shape).into_iter().map(move |it| (it, shape))
        });
        let mut grids = grids.filter(|(reading, _)| reading.values == Values::Recoded);
        let code = grids.find_map(|(reading, shape)| {
            code(&numbers(&game.layout, &reading.view, shape, 0), &input)
        });
        Reader {
            id,
            game,
            boards,
            usual,
            code: code.unwrap_or_else(|| input.iter().map(|&cell| (cell, cell)).collect()),
        }
    }

    /// The board at each of some times, where the variable is in scope.
    pub fn read_all(
        &self,
        reading: &Reading,
        times: impl Iterator<Item = Time>,
    ) -> Vec<Option<BoardId>> {
        let mut known: HashMap<(ValueId, usize), BoardId> = HashMap::new();
        let mut read = |time| {
            let (value, shape) = self.game.log.facet(time, &reading.facet)?;
            let length = match &reading.view {
                View::Counted(_, counter, beyond) => match self.game.log.facet(time, counter)? {
                    (_, Shape::Number(end)) => {
                        usize::try_from(end.saturating_sub(*beyond)).unwrap_or(0)
                    }
                    _ => return None,
                },
                _ => 0,
            };
            Some(
                *known
                    .entry((value, length))
                    .or_insert_with(|| self.boards.id(self.id, self.cells(reading, shape, length))),
            )
        };
        times.map(&mut read).collect()
    }

    pub fn ever_holds_a_right_board(&self) -> bool {
        self.likenesses().values().any(|&exact| exact > 0)
    }

    fn cells(&self, reading: &Reading, shape: &Shape, length: usize) -> Vec<i32> {
        let ([least, most], empty) = (self.usual, self.game.layout.empty);
        let cell = |number: i32| match reading.values {
            Values::Recoded => self.code.get(&number).copied().unwrap_or(empty),
            Values::Any if (least..=HIGHEST_MARBLE).contains(&number) => number,
            _ => {
                if (least..=most).contains(&number) {
                    number
                } else {
                    empty
                }
            }
        };
        numbers(&self.game.layout, &reading.view, shape, length).into_iter().map(cell).collect()
    }

    /// Each reading that is ever like a right board, with how many of those it gives exactly.
    fn likenesses(&self) -> BTreeMap<Reading, usize> {
        let Game { log, layout, .. } = self.game;
        let mut right = self.boards.of_right_game(self.id, ROUNDS_COMPARED);
        right.retain(|&board| self.boards.cells(board).len() >= LEAST_CELLS);
        let right_counts: Vec<Counts> =
            right.iter().map(|&it| Counts::of(&self.boards.cells(it), layout.empty)).collect();
        let mut exact: BTreeMap<Reading, BTreeSet<BoardId>> = BTreeMap::new();
        let mut seen = HashSet::new();
        for (facet, shape) in log.values.iter().flatten().filter(|&it| seen.insert(it)) {
            for reading in Reading::all(layout, facet, shape) {
                let cells = self.cells(&reading, shape, 0);
                let counts = Counts::of(&cells, layout.empty);
                if right_counts.iter().any(|right| counts.is_like(right)) {
                    let board = self.boards.id(self.id, cells);
                    exact
                        .entry(reading)
                        .or_default()
                        .extend(right.contains(&board).then_some(board));
                }
            }
        }
        for &board in right.iter().filter(|_| layout.spiral) {
            let cells = self.boards.cells(board);
            for reading in log.times().flat_map(|time| counted_readings(log, time, &cells)) {
                exact.entry(reading).or_default().insert(board);
            }
        }
        exact.into_iter().map(|(reading, boards)| (reading, boards.len())).collect()
    }
}

/// A line in an array that is never cleared ends where a counter says. These give a line at some time.
fn counted_readings(log: &Log, time: Time, line: &[i32]) -> Vec<Reading> {
    let rows = log.facets(time).filter_map(|(_, facet, shape)| Some((facet, shape.row()?)));
    let starts = rows.flat_map(|(facet, row)| [(facet, row, 0), (facet, row, 1)]);
    let mut readings = Vec::new();
    for (facet, _, origin) in
        starts.filter(|&(_, row, origin)| row.get(origin..).is_some_and(|it| it.starts_with(line)))
    {
        for (_, counter, shape) in log.facets(time) {
            if let Some(beyond @ -1..=1) =
                shape.number().map(|end| end.saturating_sub(line.len() as i32))
            {
                let view = View::Counted(origin, counter.clone(), beyond);
                readings.push(Reading { facet: facet.clone(), view, values: Values::Any });
            }
        }
    }
    readings
}

/// The game's number for each of the program's, if that has its own for rainbows or black blocks.
fn code(theirs: &[i32], input: &[i32]) -> Option<HashMap<i32, i32>> {
    let pairs: BTreeSet<(i32, i32)> = theirs.iter().copied().zip(input.iter().copied()).collect();
    let code: HashMap<i32, i32> = pairs.iter().copied().collect();
    let is_one_to_one =
        code.len() == pairs.len() && code.values().collect::<BTreeSet<_>>().len() == pairs.len();
    let shifts: BTreeSet<i32> = pairs
        .iter()
        .filter(|(_, ours)| *ours > 0)
        .map(|(theirs, ours)| theirs.wrapping_sub(*ours))
        .collect();
    let keeps_colours = shifts.len() == 1 && shifts.iter().all(|shift| (0..100).contains(shift));
    (is_one_to_one
        && keeps_colours
        && pairs.iter().any(|(theirs, ours)| theirs != ours)
        && !code.contains_key(&BLANK))
    .then_some(code)
}

/// How many cells of a board hold each number, from -1.
struct Counts([u16; HIGHEST_MARBLE as usize + 2]);

impl Counts {
    fn of(cells: &[i32], empty: i32) -> Counts {
        let mut counts = [0_u16; _];
        for cell in cells.iter().filter(|&&cell| cell != empty) {
            let count: &mut u16 = &mut counts[(cell + 1).clamp(0, HIGHEST_MARBLE + 1) as usize];
            *count = count.saturating_add(1);
        }
        Counts(counts)
    }

    /// Whether two boards have mostly the same things in them, wherever those lie.
    fn is_like(&self, right: &Counts) -> bool {
        let differing: u32 =
            self.0.iter().zip(&right.0).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        3 * differing <= right.0.iter().copied().map(u32::from).sum()
    }
}

/// The readings that look like right boards. Of one variable's, those that are exact far less often
/// than its best are left out.
pub fn worth_trying(readers: &[Reader], rounds: &Rounds) -> Vec<Reading> {
    // For each: the games in which it is like a right board, and the right boards that it gives.
    let mut counts: BTreeMap<Reading, [usize; 2]> = BTreeMap::new();
    let is_recoded = readers.iter().flat_map(|it| &it.code).any(|(theirs, ours)| theirs != ours);
    let mut readers: Vec<&Reader> =
        rounds.firsts().map(|pass| &readers[rounds[pass].game.0]).collect();
    readers.sort_by_key(|reader| reader.game.case.size().abs_diff(TELLING_SIZE));
    let telling: Vec<_> = readers
        .into_iter()
        .map(Reader::likenesses)
        .filter(|it| !it.is_empty())
        .take(GAMES_COMPARED)
        .collect();
    for (reading, exact) in telling.iter().flatten() {
        let [games, boards] = counts.entry(reading.clone()).or_default();
        (*games, *boards) = (*games + 1, *boards + exact);
    }
    // In a program with the usual numbers, that reading would hide one that it writes by mistake.
    counts.retain(|reading, _| is_recoded || reading.values != Values::Recoded);
    counts.retain(|_, [games, _]| *games as f64 >= LEAST_SHARE * telling.len() as f64);
    let has_no_better = |own: &Reading, exact: usize| {
        counts.iter().all(|(other, &[_, theirs])| {
            let lead = if other.facet == own.facet { LEAD_IN_A_FACET } else { LEAD_IN_A_VARIABLE };
            other.facet.path != own.facet.path || theirs <= lead * exact
        })
    };
    let kept = counts.iter().filter(|&(reading, &[_, exact])| has_no_better(reading, exact));
    kept.map(|(reading, _)| reading.clone()).collect()
}
