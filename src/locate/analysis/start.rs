//! What goes wrong before the first round: reading the board, and tables of the spiral.

use std::collections::{BTreeMap, BTreeSet};

use shark_harness::game::{Phase, Table};

use super::facets::Shape;
use super::finding::{Finding, Moment};
use super::judge::{Aligned, Execution, Held};
use super::lines::code;
use super::rounds::PassId;
use crate::locate::outline::{Kind, SiteId};
use crate::locate::{Evidence, Location};

/// A table is judged at this N or more, where a spiral has turned every way twice.
const LEAST_SIZE: usize = 5;

impl Aligned<'_> {
    /// The statements that run before the first round, or hold a constant.
    pub fn setup(&self) -> BTreeSet<SiteId> {
        let constants =
            self.outline.ids().filter(|&site| self.outline[site].kind == Kind::Constant);
        self.rounds
            .firsts()
            .flat_map(|pass| self.game(pass).ran_before(self.rounds[pass].times.start))
            .chain(constants)
            .collect()
    }

    /// What writes a variable before the first round. A call comes after the statements of its body.
    fn writers(&self, name: &str) -> Vec<SiteId> {
        let setup = self.setup();
        let writes = |site: &SiteId| self.outline[*site].writes(name);
        let (calls, plain): (Vec<SiteId>, Vec<SiteId>) = setup
            .iter()
            .copied()
            .filter(writes)
            .partition(|&site| !self.outline[site].calls.is_empty());
        let is_called = |site: &SiteId| {
            calls.iter().any(|&call| {
                self.outline[*site]
                    .function
                    .is_some_and(|it| self.outline[call].calls.contains(&it))
            })
        };
        let bodies = setup
            .iter()
            .copied()
            .filter(is_called)
            .filter(|&site| !self.outline[site].writes.is_empty());
        plain.into_iter().chain(bodies.rev()).chain(calls.iter().copied()).collect()
    }

    pub fn wrong_input(&self) -> Option<Finding> {
        let held = self.rounds.firsts().filter_map(|pass| Some((pass, self.held_at_start(pass)?)));
        let wrong =
            held.filter(|&(pass, held)| held.board != self.boards.input(self.rounds[pass].game));
        let (refuted, wrong): (Vec<_>, Vec<_>) =
            wrong.partition(|&(pass, _)| self.game(pass).passes);
        let is_harmful = |&&(pass, held): &&(PassId, Held)| {
            self.boards.points_left(self.rounds[pass].game, 1, 0, held.board)
                != self.game(pass).case.answer()
        };
        wrong
            .iter()
            .find(is_harmful)
            .filter(|_| refuted.iter().filter(is_harmful).count() < wrong.len())?;
        let (pass, held) = wrong[0];

        let facet = &self.boundaries[0].reading.facet;
        let seeds = Some(self.writers(facet.name())).filter(|it| !it.is_empty());
        let seeds = seeds.unwrap_or_else(|| self.setup().into_iter().collect());
        let suspicion = self.suspicion_from(&seeds).within(&self.setup());
        let location = Location {
            round: Some(0),
            phase: Some(Phase::Start),
            variable: Some(facet.path.to_string()),
            ..self.location(
                pass,
                code(self.outline, &suspicion),
                Evidence::Input(self.seen(pass, held)),
            )
        };
        Some(Finding { ran: seeds.into_iter().collect(), ..Finding::new(location, Moment(0, 0)) })
    }

    /// Replaces the findings that a wrong table explains with one for the table.
    pub fn blame_table(&self, executions: &[Execution], findings: &mut Vec<Finding>) {
        let reads = |sites: &BTreeSet<SiteId>, name: &str| {
            sites.iter().any(|&site| self.outline[site].reads(name))
        };
        for (name, table) in self.tables() {
            let is_explained = |finding: &Finding| reads(&finding.ran, &name);
            let has_finding = |it: &Execution| {
                findings.iter().any(|finding| finding.stages.as_ref() == Some(&it.stages()))
            };
            let all_fail = executions
                .iter()
                .filter(|it| it.after.is_some() && reads(&it.ran, &name))
                .all(has_finding);
            let steps = findings.iter().filter(|it| is_explained(it) && it.stages.is_some());
            let is_blamed = table == Table::NoSpiral
                || table == Table::Unknown && all_fail && steps.count() > 1;
            if let Some(first) = findings.iter().position(is_explained).filter(|_| is_blamed) {
                let suspicion = self.suspicion_from(&self.writers(&name)).within(&self.setup());
                let is_counterexample =
                    findings.iter().any(|it| is_explained(it) && it.location.other_game.is_none());
                let location = Location {
                    other_game: findings[first]
                        .location
                        .other_game
                        .clone()
                        .filter(|_| !is_counterexample),
                    round: Some(0),
                    phase: Some(Phase::Start),
                    variable: Some(name.clone()),
                    ..Location::new(
                        code(self.outline, &suspicion),
                        Evidence::Table { is_no_spiral: table == Table::NoSpiral },
                    )
                };
                // A step in which nothing runs has only lost its place to those that read the table.
                findings.retain(|finding| {
                    !reads(&finding.ran, &name)
                        && (finding.stages.is_none() || !finding.ran.is_empty())
                        && !matches!(finding.location.evidence, Evidence::Points { .. })
                });
                return findings.push(Finding::new(location, Moment(0, 0)));
            }
        }
    }

    /// The variables that are computed before the first round, and that depend on N alone.
    fn tables(&self) -> BTreeMap<String, Table> {
        let mut firsts =
            self.rounds.firsts().filter(|&pass| self.game(pass).case.size() >= LEAST_SIZE);
        let Some(first) = firsts.next() else { return BTreeMap::new() };
        let others: Vec<PassId> = firsts
            .filter(|&pass| self.game(pass).case.size() == self.game(first).case.size())
            .collect();
        let start = |pass: PassId| {
            self.held_at_start(pass).map_or(self.rounds[pass].times.start, |it| it.time)
        };
        let mut tables: BTreeMap<String, Table> = BTreeMap::new();
        for (_, facet, shape) in
            self.game(first).log.facets(start(first)).filter(|(.., shape)| shape.number().is_none())
        {
            let name = facet.name();
            let is_constant = others.iter().all(|&pass| {
                self.game(pass).log.facet(start(pass), facet).is_some_and(|it| it.1 == shape)
            });
            let is_computed = |site: SiteId| {
                !self.outline[site].calls.is_empty()
                    || self.outline.around(site).any(|it| self.outline[it].kind == Kind::Loop)
            };
            let rows = if let Shape::Table(rows) = shape { &rows[..] } else { &[] };
            let case = &self.game(first).case;
            if is_constant
                && !others.is_empty()
                && self.writers(name).into_iter().any(is_computed)
                && let Some(judged) = case.problem().table(case.size(), rows)
            {
                let table = tables.entry(name.to_owned()).or_insert(Table::Unknown);
                *table = judged.max(*table);
            }
        }
        tables
    }
}
