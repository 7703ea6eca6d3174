//! Divides the round into steps, by one dynamic program over all passes of all games.
//!
//! A step leads from one variable at one cut to another, and stands for one or more stages. It gains
//! for each pass in which the rules, applied to the program's own board, change that into the
//! program's next board, and it loses for each in which they do not. So a step that is always wrong
//! is still bounded by its right neighbours.

use std::collections::HashMap;
use std::rc::Rc;

use shark_harness::game::STAGES;

use super::boards::{BoardId, Boards, Stages};
use super::nodes::{Column, Node, agree, missing};
use super::readings::Reading;
use super::rounds::{CutId, Pass, PassId, Rounds};

/// For a game that starts with the input, and against one that does not. It stands for all its passes.
const INPUT: i64 = 12;
/// For a pass in which a step does its work rightly.
const RIGHT: i32 = 6;
/// It is the smaller, or two neighbouring steps that are often wrong would hide in one.
const WRONG: i32 = -2;
/// For a pass that lacks the step's end. Less would let a step hide its mistakes behind a rare cut.
const MISSING: i64 = -2;
/// For going over to another variable. It only breaks ties.
const OTHER_VARIABLE: i64 = -1;

/// Each start costs a run of the dynamic program. Those that come soonest and hold the input are tried.
const MOST_STARTS: usize = 16;

/// Where a step ends, or the first begins.
pub struct Boundary {
    /// How many stages are done there.
    pub stage: usize,
    pub reading: Reading,
    /// `None` for the start of the next pass.
    pub cut: Option<CutId>,
    /// All those at which the variable holds these boards.
    pub held_at: Vec<CutId>,
    pub column: Column,
    /// What the step before it has gained, or the start.
    pub gain: i64,
}

/// A place in [`Aligner::nodes`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct NodeId(usize);

/// A boundary on the way to a division.
#[derive(Clone, Copy)]
struct Stop {
    stage: usize,
    node: NodeId,
    gain: i64,
}

/// A division of some stages, from the start of a round.
#[derive(Clone)]
struct Path {
    stops: Vec<Stop>,
    total: i64,
}

impl Path {
    fn extended(&self, stage: usize, node: NodeId, total: i64) -> Path {
        Path {
            stops: [&self.stops[..], &[Stop { stage, node, gain: total - self.total }]].concat(),
            total,
        }
    }
}

/// What a step from one node must give in each pass.
struct Goal {
    boards: Column,
    /// For a pass that gives that board, and for one that gives another.
    if_right: Vec<i32>,
    if_wrong: Vec<i32>,
    /// The gain of a step to each node.
    gains: Vec<i64>,
}

struct Aligner<'a> {
    rounds: &'a Rounds,
    boards: &'a Boards<'a>,
    nodes: Vec<Node>,
    /// By the node and the stages.
    goals: HashMap<(NodeId, Stages), Rc<Goal>>,
}

/// The boundaries of the best division, from stage 0 to the last.
pub fn align(rounds: &Rounds, boards: &Boards, nodes: Vec<Node>) -> Option<Vec<Boundary>> {
    let mut aligner = Aligner { rounds, boards, nodes, goals: HashMap::new() };
    let paths: Vec<Path> =
        aligner.starts().into_iter().map(|start| aligner.best_from(start)).collect();
    Some(aligner.boundaries(&paths.into_iter().rev().max_by_key(|path| path.total)?.stops))
}

impl Goal {
    fn gain(&self, theirs: &Column) -> i64 {
        let passes = self.boards.iter().zip(theirs).zip(self.if_right.iter().zip(&self.if_wrong));
        let gain = |((wanted, theirs), (&right, &wrong)): ((_, &Option<BoardId>), _)| {
            i32::from(theirs.is_some()) * if wanted == theirs { right } else { wrong }
        };
        passes.map(gain).sum::<i32>().into()
    }
}

impl Aligner<'_> {
    fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    /// A round starts with what some variable holds when it is first seen.
    fn starts(&self) -> Vec<Stop> {
        let is_first = |node: &NodeId| {
            node.0 == 0 || self.nodes[node.0 - 1].reading != self.nodes[node.0].reading
        };
        let start = |node: NodeId| {
            let is_input = |pass: PassId| {
                self.nodes[node.0].column[pass.0] == Some(self.boards.input(self.rounds[pass].game))
            };
            Stop {
                stage: 0,
                node,
                gain: self
                    .rounds
                    .firsts()
                    .map(|pass| if is_input(pass) { INPUT } else { -INPUT })
                    .sum(),
            }
        };
        let mut starts: Vec<Stop> = self.ids().filter(is_first).map(start).collect();
        starts.sort_by_key(|start| (self.nodes[start.node.0].cuts[0], -start.gain));
        starts.truncate(MOST_STARTS);
        starts.sort_by_key(|start| start.node.0);
        starts
    }

    fn best_from(&mut self, start: Stop) -> Path {
        // For each count of stages that are done, the best path to each node.
        let mut paths = vec![Path { stops: vec![start], total: start.gain }];
        for stage in 1..STAGES {
            let mut best: Vec<Option<(i64, usize)>> = vec![None; self.nodes.len()];
            for (index, path) in paths.iter().enumerate() {
                let from = path.stops[path.stops.len() - 1];
                let (goal, earliest) = (self.goal(from, stage), self.nodes[from.node.0].cuts[0]);
                for (to, best) in self.ids().zip(&mut best) {
                    let (node, gain) = (&self.nodes[to.0], goal.gains[to.0]);
                    // What was there before the step began is no work of it, unless it is right and in another variable.
                    let is_other =
                        node.reading.facet.path != self.nodes[from.node.0].reading.facet.path;
                    let is_its_work =
                        node.cuts[0] > earliest || to == from.node || gain > 0 && is_other;
                    if node.cuts.last() >= Some(&earliest)
                        && is_its_work
                        && best.is_none_or(|(most, _)| path.total + gain > most)
                    {
                        *best = Some((path.total + gain, index));
                    }
                }
            }
            for (node, (total, index)) in
                self.ids().zip(best).filter_map(|(node, best)| Some((node, best?)))
            {
                paths.push(paths[index].extended(stage, node, total));
            }
        }
        let end = self.next_start(start.node);
        let closed = paths.iter().rev().map(|path| {
            let from = path.stops[path.stops.len() - 1];
            let gain = self.goal(from, STAGES).gain(&end)
                + MISSING * missing(self.rounds, &end)
                + self.change(from.node, start.node);
            (path.total + gain, path)
        });
        let (total, path) = closed.max_by_key(|(total, _)| *total).expect("the start leads there");
        path.extended(STAGES, start.node, total)
    }

    /// The boards with which the passes after each begin.
    fn next_start(&self, start: NodeId) -> Column {
        let column = &self.nodes[start.0].column;
        self.rounds
            .ids()
            .map(|pass| self.rounds[pass].goes_on.then(|| column[pass.0 + 1]).flatten())
            .collect()
    }

    fn change(&self, from: NodeId, to: NodeId) -> i64 {
        if self.nodes[from.0].reading == self.nodes[to.0].reading { 0 } else { OTHER_VARIABLE }
    }

    /// Whether its variable goes on to change, at its own depth, as often as stages are left. Those are
    /// then steps of their own, and cannot be wrong for the price of one.
    fn has_a_change_for_each_stage(&self, from: Stop) -> bool {
        let own = &self.nodes[from.node.0];
        let is_later = |node: &&Node| {
            node.reading == own.reading
                && node.cuts[0] > own.cuts[0]
                && self.depth(node) <= self.depth(own)
        };
        // The last change shows only in the next pass.
        self.nodes.iter().filter(is_later).count() + 1 >= STAGES - from.stage
    }

    /// Of the step from a stop up to a stage.
    fn goal(&mut self, from: Stop, stage: usize) -> Rc<Goal> {
        let key = (from.node, from.stage..stage);
        if let Some(goal) = self.goals.get(&key) {
            return goal.clone();
        }
        let Node { reading, column, .. } = &self.nodes[from.node.0];
        let ruled = |(pass, board): (&Pass, &Option<BoardId>)| {
            Some(self.boards.ruled(pass.game, pass.round, from.stage..stage, (*board)?))
                .filter(|it| !it.is_over)
                .map(|it| it.board)
        };
        let boards: Column = self.rounds.passes.iter().zip(column).map(ruled).collect();
        // A reading that hides marbles blames the step that brings them back, so it must earn its place.
        let wrong = if reading.is_clipped() { 2 * WRONG } else { WRONG };
        let wrong = wrong
            * if self.has_a_change_for_each_stage(from) { (stage - from.stage) as i32 } else { 1 };
        let mut goal = Goal {
            if_right: boards
                .iter()
                .zip(column)
                .map(|(after, before)| if after == before { 0 } else { RIGHT })
                .collect(),
            if_wrong: boards.iter().map(|board| board.map_or(0, |_| wrong)).collect(),
            gains: Vec::new(),
            boards,
        };
        let gain = |to: NodeId| {
            goal.gain(&self.nodes[to.0].column)
                + MISSING * self.nodes[to.0].missing
                + self.change(from.node, to)
        };
        goal.gains = self.ids().filter(|_| stage < STAGES).map(gain).collect();
        self.goals.entry(key).or_insert(Rc::new(goal)).clone()
    }

    /// Picks one of each node's cuts: the outermost, since a function's last statements belong to its step.
    fn boundaries(&self, stops: &[Stop]) -> Vec<Boundary> {
        let (last, path) = stops.split_last().expect("a division has its end");
        let start = &self.nodes[last.node.0];
        let next_start = self.next_start(last.node);
        let earliest = self.nodes[path[path.len() - 1].node.0].cuts[0];
        // The round's work may be over before the pass is. What follows prepares the next.
        let deepest = path.iter().map(|stop| self.depth(self.widest(stop.node))).max();
        let is_end = |node: &&Node| {
            node.reading == start.reading
                && node.cuts[0] > earliest
                && agree(&node.column, &next_start)
                && Some(self.depth(node)) <= deepest
        };
        let end = self.nodes.iter().filter(is_end).min_by_key(|node| {
            self.outermost(&node.cuts, false).map(|cut| (self.rounds.cuts[cut.0].depth, cut))
        });
        let mut boundaries = vec![Boundary {
            stage: STAGES,
            reading: start.reading.clone(),
            cut: end.and_then(|node| self.outermost(&node.cuts, false)),
            held_at: end.map_or(Vec::new(), |node| node.cuts.clone()),
            column: end.map_or(next_start, |node| node.column.clone()),
            gain: last.gain,
        }];
        for (index, &Stop { stage, node, gain }) in path.iter().enumerate().rev() {
            let before = index.checked_sub(1).map(|index| &self.nodes[path[index].node.0]);
            let beside = index.checked_sub(1).and_then(|it| self.beside(node, path[it].node));
            let Node { reading, column, cuts, .. } = beside.map_or(self.widest(node), |it| it.0);
            let span = before.map_or(CutId(0), |it| it.cuts[0])
                ..=boundaries[0].cut.unwrap_or(CutId(usize::MAX));
            let cuts_in_span: Vec<CutId> =
                cuts.iter().copied().filter(|cut| span.contains(cut)).collect();
            // A step that changes nothing has all that runs before the next change.
            let does_nothing =
                before.is_some_and(|it| it.reading == *reading && agree(&it.column, column));
            let cut = if index == 0 { None } else { self.outermost(&cuts_in_span, does_nothing) };
            boundaries.insert(
                0,
                Boundary {
                    stage,
                    reading: reading.clone(),
                    cut: beside.map(|it| it.1).or(cut).or(Some(cuts[0])),
                    held_at: cuts.clone(),
                    column: column.clone(),
                    gain,
                },
            );
        }
        boundaries
    }

    /// A node may win by lacking a wrong pass. This is the outermost that has those boards and more.
    fn widest(&self, node: NodeId) -> &Node {
        let own = &self.nodes[node.0];
        let has_all = |other: &&Node| {
            other.reading == own.reading
                && own
                    .column
                    .iter()
                    .zip(&other.column)
                    .all(|(own, other)| own.is_none() || own == other)
        };
        [own]
            .into_iter()
            .chain(self.nodes.iter().filter(has_all))
            .min_by_key(|node| self.depth(node))
            .unwrap_or(own)
    }

    /// A cut with a node's boards, in the block where the step before it ends. One further out would take in
    /// the call of a next step that changes nothing.
    fn beside(&self, node: NodeId, before: NodeId) -> Option<(&Node, CutId)> {
        let block = |cut: CutId| {
            (
                self.rounds.cuts[cut.0].depth,
                self.rounds.cuts[cut.0].path.split_last().map(|it| it.1),
            )
        };
        let (own, earlier) =
            (&self.nodes[node.0], self.outermost(&self.widest(before).cuts, false)?);
        let is_alike = |it: &&Node| {
            it.reading == own.reading && it.missing == 0 && agree(&it.column, &own.column)
        };
        let mut cuts = self
            .nodes
            .iter()
            .filter(is_alike)
            .flat_map(|it| it.cuts.iter().map(move |&cut| (it, cut)));
        cuts.find(|&(_, cut)| cut > earlier && block(cut) == block(earlier))
            .filter(|_| self.depth(self.widest(node)) < block(earlier).0)
    }

    /// Of its outermost cut.
    fn depth(&self, node: &Node) -> usize {
        node.cuts.iter().map(|cut| self.rounds.cuts[cut.0].depth).min().unwrap_or_default()
    }

    fn outermost(&self, cuts: &[CutId], is_latest: bool) -> Option<CutId> {
        let depth = |cut: &CutId| self.rounds.cuts[cut.0].depth;
        if is_latest {
            cuts.iter().copied().rev().min_by_key(depth)
        } else {
            cuts.iter().copied().min_by_key(depth)
        }
    }
}
