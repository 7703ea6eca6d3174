//! Finds the loop of the rounds, and divides each game into its passes.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use shark_harness::Case;
use shark_harness::game::Layout;

use super::log::{Log, Snapshot, Time};
use crate::locate::outline::{Kind, Outline, SiteId};
use crate::locate::recording::{End, Run};

/// The loop of the rounds has at least this share of the statements of the largest, which may be that of
/// the exam's tests.
const INNER_SHARE: f64 = 0.6;
/// A cut comes in at least this share of the passes that reach their end.
const LEAST_PRESENCE: f64 = 0.6;

/// One recorded game.
pub struct Game {
    pub case: Case,
    pub layout: Layout,
    pub is_counterexample: bool,
    pub log: Log,
    /// `None` if it ran out of fuel.
    pub end: Option<End>,
    /// Whether it printed the right score.
    pub passes: bool,
}

impl Game {
    pub fn new(case: Case, run: &Run, outline: &Outline, is_counterexample: bool) -> Game {
        let mut log = Log::parse(&run.log, outline.sites.len());
        log.snapshots.iter_mut().for_each(|it| it.path = without_recursion(outline, &it.path));
        let end = log.out_of_fuel.is_none().then_some(run.end);
        let passes = end == Some(End::right(&case));
        Game {
            layout: case.problem().layout(case.size()),
            case,
            is_counterexample,
            log,
            end,
            passes,
        }
    }

    /// Whether it ends in the usual way, rightly or not.
    pub fn is_answered(&self) -> bool {
        matches!(self.end, Some(End::Printed(_)))
    }

    /// The sites that ran from one time up to another.
    pub fn ran(&self, times: Range<Time>) -> BTreeSet<SiteId> {
        let later = self.log.snapshots.iter().take(times.end.0 + 1).skip(times.start.0 + 1);
        later.flat_map(|snapshot| snapshot.ran.iter().copied()).collect()
    }

    /// Those that ran up to a time.
    pub fn ran_before(&self, time: Time) -> BTreeSet<SiteId> {
        self.log.snapshots.iter().take(time.0 + 1).flat_map(|it| it.ran.iter().copied()).collect()
    }
}

/// A function that calls itself is like a loop, so only its innermost call counts.
fn without_recursion(outline: &Outline, path: &[SiteId]) -> Vec<SiteId> {
    let mut plain: Vec<SiteId> = Vec::new();
    for &site in path {
        let outer = plain.iter().position(|&it| outline[it].function == outline[site].function);
        plain.truncate(outer.unwrap_or(plain.len()));
        plain.push(site);
    }
    plain
}

/// The sites that ran in any game.
pub fn ever_ran<'g>(games: impl IntoIterator<Item = &'g Game>) -> BTreeSet<SiteId> {
    let snapshots = games.into_iter().flat_map(|game| &game.log.snapshots);
    snapshots.flat_map(|it| it.ran.iter().chain(&it.path)).copied().collect()
}

/// Whether any game with a score got its right answer.
pub fn ever_scores_rightly(games: &[Game]) -> bool {
    games.iter().any(|game| game.passes && game.case.answer() > 0)
}

/// A place among the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(pub usize);

/// A place in [`Rounds::passes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PassId(pub usize);

/// A place in [`Rounds::cuts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CutId(pub usize);

/// One pass of the loop.
pub struct Pass {
    pub game: GameId,
    /// From 1.
    pub round: usize,
    pub times: Range<Time>,
    /// Whether another follows it.
    pub goes_on: bool,
}

/// A point in the program that comes once in a pass.
pub struct Cut {
    pub path: Vec<SiteId>,
    /// How many calls and loops it lies in.
    pub depth: usize,
    /// For each pass.
    pub times: Vec<Option<Time>>,
}

pub struct Rounds {
    /// Or the call by which a function repeats itself.
    pub the_loop: SiteId,
    /// How many statements run in it.
    pub size: usize,
    /// Game after game.
    pub passes: Vec<Pass>,
    /// In the order in which they come.
    pub cuts: Vec<Cut>,
}

impl Rounds {
    /// The loops in which the most statements run, first those that ever make a second pass.
    pub fn candidates(outline: &Outline, games: &[Game]) -> impl Iterator<Item = Rounds> {
        let reported: BTreeSet<SiteId> =
            games.iter().flat_map(|game| &game.log.snapshots).map(Snapshot::site).collect();
        let loops = outline.ids().filter(|&site| {
            repeated_by(outline, site).first().is_some_and(|first| reported.contains(first))
        });
        let mut sized: Vec<(usize, SiteId, Vec<Pass>)> = Vec::new();
        for the_loop in loops {
            let passes = passes(outline, games, the_loop);
            let ran = passes.iter().flat_map(|pass| games[pass.game.0].ran(pass.times.clone()));
            sized.push((ran.collect::<BTreeSet<_>>().len(), the_loop, passes));
        }
        let most = sized.iter().map(|(size, ..)| *size).max().unwrap_or(0);
        sized.retain(|(size, ..)| *size as f64 >= INNER_SHARE * most as f64);
        let repeats = |passes: &[Pass]| passes.iter().any(|pass| pass.goes_on);
        sized.sort_by_key(|(size, _, passes)| (repeats(passes), *size));
        sized.into_iter().rev().map(|(size, the_loop, passes)| Rounds {
            the_loop,
            size,
            cuts: cuts(outline, games, &passes),
            passes,
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = PassId> + use<> {
        (0..self.passes.len()).map(PassId)
    }

    /// The first pass of each game that has one.
    pub fn firsts(&self) -> impl Iterator<Item = PassId> {
        self.ids().filter(|&pass| self[pass].round == 1)
    }
}

impl std::ops::Index<PassId> for Rounds {
    type Output = Pass;

    fn index(&self, pass: PassId) -> &Pass {
        &self.passes[pass.0]
    }
}

/// The statements in a loop, or in the function that a statement calls from within. They are in order.
pub fn repeated_by(outline: &Outline, site: SiteId) -> Vec<SiteId> {
    match outline[site].function.filter(|it| outline[site].calls.contains(it)) {
        _ if outline[site].kind == Kind::Loop => outline.inside(site).collect(),
        Some(function) => outline.body(function).collect(),
        None => Vec::new(),
    }
}

/// A pass lasts from the loop's first site to the next report from there, or from outside the loop.
fn passes(outline: &Outline, games: &[Game], the_loop: SiteId) -> Vec<Pass> {
    let body = repeated_by(outline, the_loop);
    let first = body.first().copied();
    // A call in the loop's own test is inside it too.
    let is_inside = |snapshot: &Snapshot| {
        snapshot.site() != the_loop && snapshot.path.contains(&the_loop)
            || snapshot.path.iter().any(|site| body.contains(site))
    };
    let mut passes = Vec::new();
    for (index, Game { log, .. }) in games.iter().enumerate() {
        let mut start = log.times().find(|&time| Some(log[time].site()) == first);
        for round in 1.. {
            let Some(from) = start else { break };
            let mut later = log.times().skip(from.0 + 1);
            let end = later.find(|&time| Some(log[time].site()) == first || !is_inside(&log[time]));
            start = end.filter(|&time| Some(log[time].site()) == first);
            let times = from..end.unwrap_or(Time(log.snapshots.len()));
            passes.push(Pass { game: GameId(index), round, times, goes_on: start.is_some() });
        }
    }
    passes
}

/// A path that comes several times in a pass gives two cuts: its first time, and its last.
fn cuts(outline: &Outline, games: &[Game], passes: &[Pass]) -> Vec<Cut> {
    let mut times: HashMap<&[SiteId], [Vec<Option<Time>>; 2]> = HashMap::new();
    for (index, pass) in passes.iter().enumerate() {
        for time in (pass.times.start.0..pass.times.end.0).map(Time) {
            let path = &games[pass.game.0].log[time].path;
            let [first, last] = times
                .entry(path)
                .or_insert_with(|| [vec![None; passes.len()], vec![None; passes.len()]]);
            (first[index], last[index]) = (first[index].or(Some(time)), Some(time));
        }
    }
    let whole: Vec<usize> = (0..passes.len()).filter(|&index| passes[index].goes_on).collect();
    let mut cuts = Vec::new();
    for (path, [first, last]) in times {
        let loops = path
            .iter()
            .flat_map(|&site| outline.around(site).skip(1))
            .filter(|&it| outline[it].kind == Kind::Loop);
        let depth = path.len() + loops.count();
        if whole.iter().filter(|&&index| first[index].is_some()).count() as f64
            >= LEAST_PRESENCE * whole.len() as f64
        {
            cuts.extend((last != first).then(|| Cut { path: path.to_vec(), depth, times: last }));
            cuts.push(Cut { path: path.to_vec(), depth, times: first });
        }
    }
    // A cut's place is the number of others that mostly come before it.
    let comes_before = |a: &Cut, b: &Cut| {
        let orders =
            a.times.iter().zip(&b.times).filter_map(|(a, b)| Some((*a)?.cmp(&(*b)?) as isize));
        orders.sum::<isize>() < 0
    };
    let places: Vec<usize> = cuts
        .iter()
        .map(|cut| cuts.iter().filter(|other| comes_before(other, cut)).count())
        .collect();
    let mut placed: Vec<(usize, Cut)> = places.into_iter().zip(cuts).collect();
    placed.sort_by(|(a, one), (b, other)| {
        (a, &one.path, &one.times).cmp(&(b, &other.path, &other.times))
    });
    placed.into_iter().map(|(_, cut)| cut).collect()
}
