//! From the statements that may hold a mistake to the lines that are listed and marked.

use std::collections::{BTreeMap, BTreeSet};

use shark_harness::game::Part;

use super::judge::Aligned;
use super::marks::suspicion_of_site;
use crate::locate::outline::{Kind, Lines, Outline, SiteId, holds, hull, length};
use crate::locate::{Code, Piece};

const MOST_MARKS: usize = 5;
/// A statement counts so much of one that uses what it writes, or that it governs.
const ONE_STEP_AWAY: f64 = 0.6;
/// A statement further away than this is left out.
const MOST_STEPS_AWAY: usize = 3;
/// A table that is made before the rounds counts so much of the statements that read it.
const TABLE: f64 = 0.5;
/// A function that is no longer than this is listed whole, even if only a part of it is in question.
const SHORT_FUNCTION: usize = 30;
/// Neighbouring pieces are listed as one up to this length,
const LONGEST_PIECE: usize = 70;
/// if no more than so many lines lie between them.
const WIDEST_GAP: usize = 6;
const MOST_PIECES: usize = 4;

/// What is known of where one mistake lies.
#[derive(Default)]
pub struct Suspicion<'a> {
    /// The statements in question, each with its share from 0 to 1.
    pub sites: BTreeMap<SiteId, f64>,
    /// What ran in each wrong execution, and in each right one.
    pub wrong: Vec<&'a BTreeSet<SiteId>>,
    pub right: Vec<&'a BTreeSet<SiteId>>,
    /// For a wrong choice, the parts of it that are in question, the likeliest first.
    pub parts: Vec<Part>,
}

impl Suspicion<'_> {
    /// Some statements, and with ever smaller shares those that they depend on.
    pub fn from(outline: &Outline, seeds: &[SiteId]) -> Self {
        let (mut sites, mut newest) = (BTreeMap::new(), seeds.to_vec());
        for steps in 0..=MOST_STEPS_AWAY {
            newest.retain(|site| !sites.contains_key(site));
            sites.extend(newest.iter().map(|&site| (site, ONE_STEP_AWAY.powi(steps as i32))));
            newest = newest.iter().flat_map(|&site| sources(outline, site)).collect();
        }
        Suspicion { sites, ..Suspicion::default() }
    }

    pub fn with(mut self, more: impl Iterator<Item = SiteId>) -> Self {
        more.for_each(|site| _ = self.sites.entry(site).or_insert(ONE_STEP_AWAY));
        self
    }

    pub fn within(mut self, allowed: &BTreeSet<SiteId>) -> Self {
        self.sites.retain(|site, _| allowed.contains(site));
        self
    }
}

/// What governs a statement, what writes the variables that it reads, and what its calls return.
fn sources(outline: &Outline, site: SiteId) -> Vec<SiteId> {
    let own = &outline[site];
    let mut sources: Vec<SiteId> = own.parent.into_iter().collect();
    for name in &own.reads {
        let writers = outline.ids().filter(|&other| outline[other].writes.contains(name));
        let (local, others): (Vec<_>, Vec<_>) = writers.partition(|&other| outline[other].function == own.function);
        sources.extend(if local.iter().any(|&other| other != site) { local } else { others });
    }
    let is_returned = |&other: &SiteId| outline[other].kind == Kind::Return && outline[other].function.is_some_and(|it| own.calls.contains(&it));
    sources.into_iter().chain(outline.ids().filter(is_returned)).collect()
}

impl Aligned<'_> {
    pub fn suspicion_from(&self, seeds: &[SiteId]) -> Suspicion<'static> {
        Suspicion::from(self.outline, seeds)
    }

    /// The statements of a step, or `otherwise` if it has none, and the tables that they read.
    pub fn suspicion_of(&self, ran: &BTreeSet<SiteId>, otherwise: &[SiteId]) -> Suspicion<'static> {
        let own: Vec<SiteId> = if ran.is_empty() { otherwise.to_vec() } else { ran.iter().copied().collect() };
        let is_read = |name: &String| own.iter().any(|&site| self.outline[site].reads.contains(name)) && !own.iter().any(|&site| self.outline[site].writes.contains(name));
        let tables = self.setup().into_iter().filter(|&site| self.outline[site].writes.iter().any(is_read));
        let sites = tables.map(|site| (site, TABLE)).chain(own.iter().map(|&site| (site, 1.0))).collect();
        Suspicion { sites, ..Suspicion::default() }
    }
}

pub fn code(outline: &Outline, suspicion: &Suspicion) -> Code {
    let mut ranked: Vec<(f64, SiteId)> = suspicion.sites.keys().map(|&site| (suspicion_of_site(outline, suspicion, site), site)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    let mut marked: Vec<usize> = Vec::new();
    for line in ranked.iter().map(|&(_, site)| outline[site].lines[0]) {
        marked.extend((marked.len() < MOST_MARKS && !marked.contains(&line)).then_some(line));
    }

    let is_listed = |site: &SiteId| suspicion.sites[site] >= ONE_STEP_AWAY || marked.contains(&outline[*site].lines[0]);
    let mut spans: Vec<Lines> = suspicion.sites.keys().copied().filter(is_listed).map(|site| span(outline, suspicion, site)).collect();
    spans.sort_unstable_by_key(|&[first, last]| (first, std::cmp::Reverse(last)));
    let mut pieces: Vec<Lines> = Vec::new();
    for span in spans {
        match pieces.last_mut() {
            Some(last) if span[0] <= last[1] || span[0] <= last[1] + WIDEST_GAP + 1 && length(hull(*last, span)) <= LONGEST_PIECE => *last = hull(*last, span),
            _ => pieces.push(span),
        }
    }
    let weight = |piece: &Lines| ranked.iter().take(2 * MOST_MARKS).filter(|(_, site)| holds(*piece, [outline[*site].lines[0]; 2])).map(|(value, _)| value).sum::<f64>();
    pieces.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    pieces.truncate(MOST_PIECES);
    marked.retain(|&line| pieces.iter().any(|&piece| holds(piece, [line; 2])));
    Code { pieces: pieces.into_iter().map(|lines| piece(outline, lines)).collect(), marked }
}

/// The lines that stand for a statement: its whole function if that is short or mostly in question.
fn span(outline: &Outline, suspicion: &Suspicion, site: SiteId) -> Lines {
    let is_in_question = |site: &SiteId| suspicion.sites.get(site).is_some_and(|&share| share >= ONE_STEP_AWAY);
    let mostly = |sites: Vec<SiteId>| 2 * sites.iter().filter(|it| is_in_question(it)).count() > sites.len();
    let inside = |lines: Lines| outline.ids().filter(|&other| holds(lines, outline[other].lines)).collect::<Vec<_>>();
    let function = outline[site].function.map(|function| outline[function].lines);
    let only_calls = !outline[site].calls.is_empty();
    let around = outline.around(site).map(|it| outline[it].lines).chain(function);
    let whole = around.filter(|&lines| mostly(inside(lines)) || Some(lines) == function && length(lines) <= SHORT_FUNCTION && !only_calls).last();
    whole.unwrap_or([outline[site].lines[0]; 2])
}

fn piece(outline: &Outline, lines: Lines) -> Piece {
    let around = outline.functions.iter().filter(|function| holds(function.lines, lines));
    let function = around.min_by_key(|function| length(function.lines));
    Piece { lines, function: function.and_then(|it| it.name.clone()), is_whole: function.is_some_and(|it| it.lines == lines) }
}
