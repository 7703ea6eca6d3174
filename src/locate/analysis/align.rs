//! Divides the round into steps, by one dynamic program over all passes of all games.
//!
//! A step leads from one variable at one cut to another, and stands for one or more stages. It gains
//! for each pass in which the rules, applied to the program's own board, change that into the
//! program's next board, and it loses for each in which they do not. So a step that is always wrong
//! is still bounded by its right neighbours.

use std::collections::HashMap;

use shark_harness::game::STAGES;

use super::boards::{BoardId, Boards};
use super::readings::{Reader, Reading};
use super::rounds::Rounds;

/// For a pass in which a step does its work rightly, and for a game that starts with the input.
const RIGHT: i64 = 4;
const WRONG: i64 = -4;
/// For a pass that lacks the step's end. Less would let a step hide its mistakes behind a rare cut.
const MISSING: i64 = -3;
/// For going over to another variable. It only breaks ties, so that a right scratch copy which
/// nothing reads does not stand for the board.
const OTHER_VARIABLE: i64 = -1;

/// A board for each pass.
pub type Column = Vec<Option<BoardId>>;

/// A place in [`Rounds::cuts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CutId(pub usize);

/// What one reading gives at some cuts, between which it never changes.
struct Node {
    reading: Reading,
    column: Column,
    /// In order.
    cuts: Vec<CutId>,
}

/// Where a step ends, or the first begins.
pub struct Boundary {
    /// How many stages are done there.
    pub stage: usize,
    pub reading: Reading,
    /// `None` for the start of the next pass.
    pub cut: Option<CutId>,
    pub column: Column,
    /// What the step before it has gained, or the start.
    pub gain: i64,
}

/// The stage, the node and the gain of each boundary but the last, and the last one's gain.
type Path = (Vec<(usize, usize, i64)>, i64);

struct Aligner<'a> {
    rounds: &'a Rounds,
    boards: &'a Boards<'a>,
    nodes: Vec<Node>,
    /// What the rules make of a node's boards, by the node and the first and the last stage.
    wanted: HashMap<(usize, usize, usize), Column>,
}

/// The boundaries of the best division, from stage 0 to the last.
pub fn align(rounds: &Rounds, boards: &Boards, readers: &[Reader], readings: &[Reading]) -> Option<Vec<Boundary>> {
    let nodes = nodes(rounds, readers, readings);
    let mut aligner = Aligner { rounds, boards, nodes, wanted: HashMap::new() };
    // A round starts with what some variable holds when it is first seen.
    let is_first = |&node: &usize| node == 0 || aligner.nodes[node - 1].reading != aligner.nodes[node].reading;
    let starts: Vec<usize> = (0..aligner.nodes.len()).filter(is_first).collect();
    let paths: Vec<Path> = starts.into_iter().map(|start| aligner.best_from(start)).collect();
    let best = paths.into_iter().rev().max_by_key(total)?;
    Some(aligner.boundaries(best))
}

fn total((path, last): &Path) -> i64 {
    last + path.iter().map(|(.., gain)| gain).sum::<i64>()
}

fn nodes(rounds: &Rounds, readers: &[Reader], readings: &[Reading]) -> Vec<Node> {
    let mut all: Vec<Vec<Node>> = Vec::new();
    for reading in readings {
        let mut columns = vec![vec![None; rounds.passes.len()]; rounds.cuts.len()];
        for passes in rounds.ids().collect::<Vec<_>>().chunk_by(|&a, &b| rounds[a].game == rounds[b].game) {
            let places = passes.iter().flat_map(|pass| (0..rounds.cuts.len()).map(move |cut| (cut, pass.0)));
            let places: Vec<_> = places.filter_map(|(cut, pass)| Some((cut, pass, rounds.cuts[cut].times[pass]?))).collect();
            let read = readers[rounds[passes[0]].game.0].read_all(reading, places.iter().map(|it| it.2));
            places.into_iter().zip(read).for_each(|((cut, pass, _), board)| columns[cut][pass] = board);
        }
        let mut nodes: Vec<Node> = Vec::new();
        for (cut, column) in columns.into_iter().enumerate().filter(|(_, column)| column.iter().any(Option::is_some)) {
            match nodes.iter_mut().find(|node| agree(&node.column, &column) && covers(&node.column, &column)) {
                Some(node) => node.cuts.push(CutId(cut)),
                None => nodes.push(Node { reading: reading.clone(), column, cuts: vec![CutId(cut)] }),
            }
        }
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

/// Whether two columns are equal wherever both have a board.
fn agree(one: &Column, other: &Column) -> bool {
    one.iter().zip(other).all(|(one, other)| one == other || one.is_none() || other.is_none())
}

fn covers(one: &Column, other: &Column) -> bool {
    one.iter().zip(other).all(|(one, other)| one.is_some() == other.is_some())
}

impl Aligner<'_> {
    fn best_from(&mut self, start: usize) -> Path {
        let is_input = |pass: &super::rounds::PassId| self.nodes[start].column[pass.0] == Some(self.boards.input(self.rounds[*pass].game));
        let opening = RIGHT * self.rounds.firsts().filter(is_input).count() as i64;
        // For each count of stages that are done, the best path to each node.
        let mut paths: Vec<Vec<Path>> = vec![vec![(vec![(0, start, opening)], 0)]];
        for stage in 1..STAGES {
            let best = (0..self.nodes.len()).filter_map(|node| self.best_to(&paths, stage, node, None)).collect();
            paths.push(best);
        }
        let next_start = self.next_start(start);
        let (mut path, _) = self.best_to(&paths, STAGES, start, Some(&next_start)).expect("the start leads there");
        let (.., last) = path.pop().expect("it has just been added");
        (path, last)
    }

    /// The boards with which the passes after each begin.
    fn next_start(&self, start: usize) -> Column {
        let column = &self.nodes[start].column;
        self.rounds.ids().map(|pass| self.rounds[pass].goes_on.then(|| column[pass.0 + 1]).flatten()).collect()
    }

    /// Adds a step to the path that makes the best of it. `end` stands in for the node's own boards.
    fn best_to(&mut self, paths: &[Vec<Path>], stage: usize, node: usize, end: Option<&Column>) -> Option<Path> {
        let mut best: Option<(i64, &Path, i64)> = None;
        for path in paths.iter().flatten() {
            let &(done, from, _) = path.0.last().expect("a path has its start");
            if end.is_some() || self.nodes[from].cuts.first() <= self.nodes[node].cuts.last() {
                let gain = self.gain(from, node, done, stage, end);
                if best.is_none_or(|(most, ..)| total(path) + gain > most) {
                    best = Some((total(path) + gain, path, gain));
                }
            }
        }
        best.map(|(_, (path, _), gain)| ([&path[..], &[(stage, node, gain)]].concat(), 0))
    }

    fn gain(&mut self, from: usize, to: usize, first: usize, last: usize, end: Option<&Column>) -> i64 {
        let Aligner { rounds, boards, nodes, wanted } = self;
        let wanted = wanted.entry((from, first, last)).or_insert_with(|| {
            let passes = rounds.passes.iter().zip(&nodes[from].column);
            let ruled = passes.map(|(pass, board)| Some(boards.ruled(pass.game, pass.round, first..last, (*board)?)));
            ruled.map(|ruled| ruled.filter(|it| !it.is_over).map(|it| it.board)).collect()
        });
        let (from, to) = (&nodes[from], &nodes[to]);
        // A reading that hides marbles blames the step that brings them back, so it must earn its place.
        let wrong = if from.reading.is_clipped() { 2 * WRONG } else { WRONG };
        let gain_of = |pass: usize| match (wanted[pass], end.unwrap_or(&to.column)[pass]) {
            (_, None) if rounds.passes[pass].goes_on => MISSING,
            (Some(wanted), Some(theirs)) if wanted != theirs => wrong,
            (Some(wanted), Some(_)) if Some(wanted) != from.column[pass] => RIGHT,
            _ => 0,
        };
        (0..wanted.len()).map(gain_of).sum::<i64>() + if from.reading == to.reading { 0 } else { OTHER_VARIABLE }
    }

    /// Picks one of each node's cuts: the outermost, since a function's last statements belong to its step.
    fn boundaries(&self, (path, last_gain): Path) -> Vec<Boundary> {
        let start = &self.nodes[path[0].1];
        let next_start = self.next_start(path[0].1);
        let earliest = self.nodes[path[path.len() - 1].1].cuts[0];
        // The round's work may be over before the pass is. What follows prepares the next.
        let is_end = |node: &&Node| node.reading == start.reading && node.cuts[0] > earliest && agree(&node.column, &next_start);
        let end = self.nodes.iter().filter(is_end).min_by_key(|node| self.outermost(&node.cuts, false).map(|cut| (self.rounds.cuts[cut.0].depth, cut)));
        let mut boundaries = vec![Boundary {
            stage: STAGES,
            reading: start.reading.clone(),
            cut: end.and_then(|node| self.outermost(&node.cuts, false)),
            column: end.map_or(next_start, |node| node.column.clone()),
            gain: last_gain,
        }];
        for (index, &(stage, node, gain)) in path.iter().enumerate().rev() {
            let Node { reading, column, cuts } = &self.nodes[node];
            let before = index.checked_sub(1).map(|index| &self.nodes[path[index].1]);
            let span = before.map_or(CutId(0), |it| it.cuts[0])..=boundaries[0].cut.unwrap_or(CutId(usize::MAX));
            let cuts_in_span: Vec<CutId> = cuts.iter().copied().filter(|cut| span.contains(cut)).collect();
            // A step that changes nothing has all that runs before the next change.
            let does_nothing = before.is_some_and(|it| it.reading == *reading && agree(&it.column, column));
            let cut = if index == 0 { None } else { self.outermost(&cuts_in_span, does_nothing) };
            boundaries.insert(0, Boundary { stage, reading: reading.clone(), cut: cut.or(Some(cuts[0])), column: column.clone(), gain });
        }
        boundaries
    }

    fn outermost(&self, cuts: &[CutId], is_latest: bool) -> Option<CutId> {
        let depth = |cut: &CutId| self.rounds.cuts[cut.0].depth;
        if is_latest { cuts.iter().copied().rev().min_by_key(depth) } else { cuts.iter().copied().min_by_key(depth) }
    }
}
