//! From the statements that may hold a mistake to the lines that are listed and marked.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use shark_harness::game::Part;

use super::judge::Aligned;
use super::marks::odds;
use crate::locate::location::Suspects;
use crate::locate::outline::{Feature, Kind, Lines, Outline, SiteId, holds, hull, length, touch};
use crate::locate::{Code, Piece};

const MOST_MARKS: usize = 5;
/// The other marks are left for what the statements in question depend on.
const MOST_SEEDS_MARKED: usize = 2;
/// A statement counts so much of one that uses what it writes, or that it governs.
pub const NEAR: f64 = 0.6;
/// A statement further away than this is left out.
const MOST_STEPS_AWAY: usize = 3;
/// One that counts so much, as a table does that the step only reads, is listed only if it is marked.
pub const FAR: f64 = 0.5;
/// A function that is no longer than this is listed whole, even if only a part of it is in question.
const SHORT_FUNCTION: usize = 30;
/// So is a loop or a branch that is no longer than this.
const SHORT_BLOCK: usize = 8;
/// Pieces are one if no more than so many statements lie between them.
const WIDEST_GAP: usize = 2;
const MOST_PIECES: usize = 4;
/// Pieces are ordered by so many of the likeliest statements. By all of them, the longest would come first.
const MOST_WEIGHED: usize = 10;

/// What is known of where one mistake lies.
#[derive(Default)]
pub struct Suspicion<'a> {
    /// The statements in question, each with its share from 0 to 1.
    pub sites: BTreeMap<SiteId, f64>,
    /// Those that are marked before any other.
    pub first: Vec<SiteId>,
    /// What ran in each wrong execution, and in each right one.
    pub wrong: Vec<&'a BTreeSet<SiteId>>,
    pub right: Vec<&'a BTreeSet<SiteId>>,
    /// The parts of the step that its rule puts in question, the likeliest first.
    pub parts: Vec<Part>,
    /// The variable that holds the wrong board, unless the choice is at fault.
    pub spoilt: Option<&'a str>,
}

impl Suspicion<'_> {
    /// Some statements, and with ever smaller shares those that they depend on.
    pub fn from(outline: &Outline, seeds: &[SiteId]) -> Self {
        let (mut sites, mut newest) = (BTreeMap::new(), seeds.to_vec());
        for steps in 0..=MOST_STEPS_AWAY {
            newest.retain(|site| !sites.contains_key(site));
            sites.extend(newest.iter().map(|&site| (site, NEAR.powi(steps as i32))));
            newest = newest.iter().flat_map(|&site| sources(outline, site)).collect();
        }
        let telling = seeds.iter().copied().filter(|&site| !outline[site].has(Feature::Routine));
        Suspicion {
            sites,
            first: telling.take(MOST_SEEDS_MARKED).collect(),
            ..Suspicion::default()
        }
    }

    /// Adds the statements that are not in question yet.
    pub fn with(mut self, more: impl Iterator<Item = SiteId>, share: f64) -> Self {
        more.for_each(|site| _ = self.sites.entry(site).or_insert(share));
        self
    }

    pub fn within(mut self, allowed: &BTreeSet<SiteId>) -> Self {
        self.sites.retain(|site, _| allowed.contains(site));
        self.first.retain(|site| allowed.contains(site));
        self
    }
}

/// What governs a statement, what gives the variables that it reads, and what its calls return.
fn sources(outline: &Outline, site: SiteId) -> Vec<SiteId> {
    let own = &outline[site];
    let mut sources: Vec<SiteId> = own.parent.into_iter().collect();
    for name in &own.reads {
        let writers = outline.ids().filter(|&other| outline[other].writes(name));
        let (local, others): (Vec<_>, Vec<_>) =
            writers.partition(|&other| outline[other].function == own.function);
        if local.iter().any(|&other| other != site) {
            sources.extend(local);
        } else if others.is_empty() {
            // It may be a parameter.
            sources.extend(outline.ids().filter(|&other| {
                own.function.is_some_and(|it| outline[other].calls.contains(&it))
            }));
        } else {
            sources.extend(others);
        }
    }
    let is_returned = |&other: &SiteId| {
        outline[other].kind == Kind::Return
            && outline[other].function.is_some_and(|it| own.calls.contains(&it))
    };
    sources.into_iter().chain(outline.ids().filter(is_returned)).collect()
}

impl Aligned<'_> {
    pub fn suspicion_from(&self, seeds: &[SiteId]) -> Suspicion<'static> {
        Suspicion::from(self.outline, seeds)
    }

    /// The statements of a step, and the tables that they read.
    pub fn suspicion_of(&self, ran: &BTreeSet<SiteId>) -> Suspicion<'static> {
        let sites = || ran.iter().map(|&site| &self.outline[site]);
        let is_read = |name: &String| {
            sites().any(|site| site.reads(name)) && !sites().any(|site| site.writes(name))
        };
        let tables =
            self.setup().into_iter().filter(|&site| self.outline[site].writes.iter().any(is_read));
        Suspicion::default().with(ran.iter().copied(), 1.0).with(tables, FAR)
    }
}

pub fn code(outline: &Outline, suspicion: &Suspicion) -> Code {
    let mut ranked: Vec<(f64, SiteId)> =
        suspicion.sites.keys().map(|&site| (odds(outline, suspicion, site).exp(), site)).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    let first = suspicion.first.iter().map(|&site| (site, outline[site].lines[0])).collect();
    listed(outline, Suspects { ranked, shares: suspicion.sites.clone(), first })
}

impl Code {
    /// A statement that is missing has no line to suspect, so the first piece takes in its neighbours: first
    /// those before it, where a value is given, and then those after it.
    pub(super) fn widened(mut self, outline: &Outline) -> Code {
        let own = self.pieces[0].lines;
        let functions = || outline.functions.iter().map(|it| it.lines);
        let fits = |wider: &Lines| {
            let stays = |it: Lines| {
                holds(it, own) == holds(it, *wider) && touch(it, own) == touch(it, *wider)
            };
            length(*wider) <= SHORT_FUNCTION && functions().all(stays)
        };
        let edges = outline.sites.iter().map(|it| it.lines).chain(functions()).flatten().sorted();
        let lines = edges
            .fold(own, |lines, edge| Some(hull(lines, [edge; 2])).filter(fits).unwrap_or(lines));
        let (touching, others): (Vec<_>, Vec<_>) =
            self.pieces.drain(..).partition(|it| touch(it.lines, lines));
        let first = piece(outline, touching.iter().map(|it| it.lines).fold(lines, hull));
        Code { pieces: [vec![first], others].concat(), ..self }
    }

    /// The same with more statements listed.
    pub(super) fn listing(&self, outline: &Outline, sites: Vec<SiteId>) -> Code {
        let mut suspects = self.suspects.clone();
        suspects.shares.extend(sites.into_iter().map(|site| (site, 1.0)));
        listed(outline, suspects)
    }

    /// The same with a line of a statement at a place among the first marks.
    pub(in crate::locate) fn marking(
        &self,
        outline: &Outline,
        place: usize,
        site: SiteId,
        line: usize,
    ) -> Code {
        let mut suspects = self.suspects.clone();
        suspects.first.retain(|&(other, _)| other != site);
        suspects.first.insert(place.min(suspects.first.len()), (site, line));
        suspects.shares.insert(site, 1.0);
        listed(outline, suspects)
    }
}

fn listed(outline: &Outline, suspects: Suspects) -> Code {
    let Suspects { ranked, shares, first } = &suspects;
    let others = ranked.iter().map(|&(_, site)| outline[site].lines[0]);
    let lines = first.iter().map(|&(_, line)| line).chain(others);
    let mut marked: Vec<usize> = lines.unique().take(MOST_MARKS).collect();

    let is_listed =
        |site: &SiteId| shares[site] >= NEAR || marked.contains(&outline[*site].lines[0]);
    let spans = shares.keys().copied().filter(is_listed).map(|site| span(outline, shares, site));
    // Where a line stands out from the others, a long piece would only bury it.
    let longest = if first.is_empty() { usize::MAX } else { SHORT_FUNCTION };
    let mut pieces = joined(outline, spans, longest);
    sort_by_odds(outline, &suspects, &mut pieces);
    pieces.truncate(MOST_PIECES);
    marked.retain(|&line| pieces.iter().any(|&piece| holds(piece, [line; 2])));
    let pieces = pieces.into_iter().map(|lines| piece(outline, lines)).collect();
    Code { pieces, marked, suspects }
}

/// Spans that overlap become one. So do close ones, up to a length.
fn joined(outline: &Outline, spans: impl Iterator<Item = Lines>, longest: usize) -> Vec<Lines> {
    let join = |one: Lines, next: Lines| {
        let between =
            outline.sites.iter().filter(|it| (one[1] + 1..next[0]).contains(&it.lines[0]));
        let is_close = between.count() <= WIDEST_GAP && length(hull(one, next)) <= longest;
        if touch(one, next) || is_close { Ok(hull(one, next)) } else { Err((one, next)) }
    };
    spans.sorted_by_key(|&[first, last]| (first, Reverse(last))).coalesce(join).collect()
}

/// Those that hold the first marks come first, and then those that hold the likeliest statements.
fn sort_by_odds(
    outline: &Outline,
    Suspects { ranked, first, .. }: &Suspects,
    pieces: &mut [Lines],
) {
    let is_in = |piece: &Lines, site: &SiteId| holds(*piece, [outline[*site].lines[0]; 2]);
    let weight = |piece: &Lines| {
        let inside = ranked.iter().take(MOST_WEIGHED).filter(|(_, site)| is_in(piece, site));
        inside.map(|(odds, _)| odds).sum::<f64>()
    };
    pieces.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    pieces.sort_by_key(|piece| first.iter().map(|(site, _)| !is_in(piece, site)).collect_vec());
}

/// The lines that stand for a statement: its whole function if that is short or mostly in question.
fn span(outline: &Outline, shares: &BTreeMap<SiteId, f64>, site: SiteId) -> Lines {
    let is_in_question = |site: &SiteId| shares.get(site).is_some_and(|&share| share >= NEAR);
    let mostly =
        |sites: Vec<SiteId>| 2 * sites.iter().filter(|it| is_in_question(it)).count() > sites.len();
    let inside = |lines: Lines| {
        outline.ids().filter(|&other| holds(lines, outline[other].lines)).collect::<Vec<_>>()
    };
    let function = outline[site].function.map(|function| outline[function].lines);
    let only_calls = !outline[site].calls.is_empty();
    let around = outline.around(site).map(|it| outline[it].lines).chain(function);
    let whole = around
        .filter(|&lines| {
            mostly(inside(lines))
                || length(lines) <= SHORT_BLOCK
                || Some(lines) == function && length(lines) <= SHORT_FUNCTION && !only_calls
        })
        .last();
    let own = outline[site].lines;
    let heading = |body: SiteId| [own[0], own[0].max(outline[body].lines[0] - 1)];
    whole.unwrap_or(outline.children(site).next().map_or(own, heading))
}

fn piece(outline: &Outline, lines: Lines) -> Piece {
    let around = outline.functions.iter().filter(|function| holds(function.lines, lines));
    let function = around.min_by_key(|function| length(function.lines));
    Piece {
        lines,
        function: function.and_then(|it| it.name.clone()),
        is_whole: function.is_some_and(|it| it.lines == lines),
    }
}
