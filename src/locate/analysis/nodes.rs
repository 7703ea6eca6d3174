//! What each reading gives at each cut. These are the places where a step may begin or end.

use itertools::Itertools;

use super::boards::{BoardId, Boards};
use super::log::{Snapshot, Time};
use super::readings::{Reader, Reading};
use super::rounds::{CutId, GameId, PassId, Rounds};
use crate::locate::outline::{Feature, Kind, Outline, Site, SiteId};

/// A board for each pass.
pub type Column = Vec<Option<BoardId>>;

/// What one reading gives at some cuts, between which it never changes.
pub struct Node {
    pub reading: Reading,
    pub column: Column,
    /// How many whole passes lack it.
    pub missing: i64,
    /// In order.
    pub cuts: Vec<CutId>,
}

/// All that the nodes are made from.
pub struct Sources<'a> {
    pub outline: &'a Outline,
    pub rounds: &'a Rounds,
    pub boards: &'a Boards<'a>,
    pub readers: &'a [Reader<'a>],
    pub readings: &'a [Reading],
}

impl Sources<'_> {
    /// Reading after reading.
    pub fn nodes(&self) -> Vec<Node> {
        let mut columns = self.readings.iter().map(|it| (it, self.columns(it))).collect_vec();
        columns.retain(|(_, columns)| !columns.iter().all(|it| self.ignores_input(it)));
        let names = columns.iter().map(|(reading, _)| reading.facet.name()).collect_vec();
        let mut all: Vec<Vec<Node>> = Vec::new();
        for (reading, columns) in columns {
            let nodes = self.nodes_of(reading, columns, &names);
            // Most ways to read one facet give the same boards.
            let is_same = |others: &Vec<Node>| {
                others.first().is_some_and(|it| it.reading.facet == reading.facet)
                    && others.iter().map(|it| &it.column).eq(nodes.iter().map(|it| &it.column))
            };
            if !all.iter().any(is_same) {
                all.push(nodes);
            }
        }
        all.into_iter().flatten().collect()
    }

    /// `names` are those of all the variables that may hold a board.
    fn nodes_of(&self, reading: &Reading, columns: Vec<Column>, names: &[&str]) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        for (cut, column) in (0..).map(CutId).zip(columns) {
            // A wrong step may well leave every board empty.
            let is_table = self.ignores_input(&column)
                && column.iter().flatten().any(|&it| !self.boards.cells(it).is_empty());
            if is_table
                || column.iter().all(Option::is_none)
                || self.is_abandoned(reading, cut, names)
            {
                continue;
            }
            match nodes.iter_mut().find(|node| node.column == column) {
                Some(node) => node.cuts.push(cut),
                None => nodes.push(Node {
                    reading: reading.clone(),
                    missing: missing(self.rounds, &column),
                    column,
                    cuts: vec![cut],
                }),
            }
        }
        nodes
    }

    /// One for each cut.
    fn columns(&self, reading: &Reading) -> Vec<Column> {
        let Sources { rounds, readers, .. } = *self;
        let mut columns = vec![vec![None; rounds.passes.len()]; rounds.cuts.len()];
        let ids: Vec<PassId> = rounds.ids().collect();
        for passes in ids.chunk_by(|&a, &b| rounds[a].game == rounds[b].game) {
            let places = passes.iter().flat_map(|&pass| {
                let cuts = rounds.cuts.iter().enumerate();
                cuts.filter_map(move |(index, cut)| Some((index, pass, cut.times[pass.0]?)))
            });
            let times = places.clone().map(|(.., time)| time);
            let boards = readers[rounds[passes[0]].game.0].read_all(reading, times);
            places.zip(boards).for_each(|((cut, pass, _), board)| columns[cut][pass.0] = board);
        }
        columns
    }

    /// Whether N alone decides it, as it does a table of directions or of the spiral.
    fn ignores_input(&self, column: &Column) -> bool {
        let held = self.rounds.passes.iter().zip(column).filter_map(|(pass, board)| {
            Some((self.readers[pass.game.0].game.case.size(), (pass.game, (*board)?)))
        });
        let by_size = held.into_group_map();
        let is_compared = |all: &Vec<(GameId, BoardId)>| !all.iter().map(|it| it.0).all_equal();
        by_size.values().all(|all| all.iter().map(|it| it.1).all_equal())
            && (by_size.is_empty() || by_size.values().any(is_compared))
    }

    /// Whether a variable is never read again, or the next thing done with it is to overwrite it, or to fill
    /// its cells from another board. A scratch copy may be right there, but the game does not go on from it.
    fn is_abandoned(&self, reading: &Reading, cut: CutId, names: &[&str]) -> bool {
        let times = self.rounds.passes.iter().zip(&self.rounds.cuts[cut.0].times);
        let mut whole = times.filter(|(pass, _)| pass.goes_on);
        let Some((pass, time)) = whole.find_map(|(pass, time)| Some((pass, (*time)?))) else {
            return false;
        };
        let (name, log) = (reading.facet.name(), &self.readers[pass.game.0].game.log);
        let users = |snapshot: &Snapshot| {
            let ran = snapshot.ran.iter().map(|&site| &self.outline[site]);
            ran.filter(|site| site.reads(name)).collect::<Vec<_>>()
        };
        let is_other_board = |other: &String| other != name && names.contains(&other.as_str());
        let fills = |site: &&Site| {
            let copies = site.has(Feature::Index) && site.reads.iter().any(is_other_board);
            site.calls.is_empty()
                && site.writes == [name]
                && (copies || site.has(Feature::Overwrite) || self.sets_every_cell(site, name))
        };
        let is_gone = |later: Time| {
            log[later].path.len() < log[time].path.len()
                && log.facet(later, &reading.facet).is_none()
        };
        let mut later = log.times().skip(time.0 + 1).map(|it| (users(&log[it]), is_gone(it)));
        let next = later.find(|(users, is_gone)| !users.is_empty() || *is_gone);
        next.is_none_or(|(users, _)| users.iter().all(fills))
    }

    /// Whether a statement stands right inside two loops over everything, and takes nothing from its variable.
    fn sets_every_cell(&self, site: &Site, name: &str) -> bool {
        let around = site.parent.into_iter().flat_map(|it| self.outline.around(it));
        let is_sweep = |&it: &SiteId| {
            self.outline[it].kind == Kind::Loop && self.outline[it].has(Feature::Routine)
        };
        around.take_while(is_sweep).count() >= 2
            && site.reads.iter().filter(|it| *it == name).count() == 1
    }
}

/// Whether two columns are equal wherever both have a board.
pub fn agree(one: &Column, other: &Column) -> bool {
    one.iter().zip(other).all(|(one, other)| one == other || one.is_none() || other.is_none())
}

/// Whether some pass has another board than the one before it.
pub fn moves_on(rounds: &Rounds, column: &Column) -> bool {
    rounds.passes.iter().zip(column.windows(2)).any(|(pass, two)| pass.goes_on && two[0] != two[1])
}

/// How many whole passes lack a board.
pub fn missing(rounds: &Rounds, column: &Column) -> i64 {
    let passes = rounds.passes.iter().zip(column);
    passes.filter(|(pass, board)| pass.goes_on && board.is_none()).count() as i64
}
