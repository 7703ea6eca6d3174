//! How likely one statement is to hold a mistake, as a sum of log odds. The weights are those of a
//! logistic fit to the faulty lines of public programs and of their mutants, rounded.

use std::collections::BTreeSet;

use shark_harness::game::Part;

use super::lines::Suspicion;
use crate::locate::outline::{Feature, Kind, Outline, SiteId};

/// For the logarithm of its share.
const SHARE: f64 = 2.0;
/// For how well it, or a branch of it, tells the wrong executions from the right ones.
const COVERAGE: f64 = 2.0;
/// The step has gone wrong without it.
const NOT_ALWAYS_RUN: f64 = -1.3;
const FEATURES: [(Feature, f64); 6] = [
    // Too rare to fit. It is set to outweigh the others.
    (Feature::NoEffect, 3.0),
    (Feature::LopsidedSteps, 6.0),
    (Feature::Comparison, 0.6),
    (Feature::Index, 0.3),
    (Feature::Routine, -1.7),
    (Feature::Output, -1.3),
];
const WRITES_BOARD: f64 = 0.6;
/// The body is in question, and not the call.
const BARE_CALL: f64 = -0.8;
/// It ranks things, and the wrong choices point to the anchor or to the order.
const RANKS: f64 = 1.4;
/// It looks at cells, and they point to the search.
const SEARCHES: f64 = 0.9;
/// It lists the directions, and those are mixed up. This too is set to outweigh the others.
const AIMS: f64 = 6.0;

pub fn odds(outline: &Outline, suspicion: &Suspicion, site: SiteId) -> f64 {
    let own = &outline[site];
    let of_branch = |child| {
        let taken = ochiai(suspicion, |ran| ran.contains(&child));
        taken.max(ochiai(suspicion, |ran| ran.contains(&site) && !ran.contains(&child)))
    };
    let coverage = outline
        .children(site)
        .map(of_branch)
        .fold(ochiai(suspicion, |ran| ran.contains(&site)), f64::max);
    let compares =
        own.has(Feature::Comparison) && own.kind != Kind::Loop && !own.has(Feature::Index);
    let is_in_step = suspicion.wrong.iter().any(|ran| ran.contains(&site));
    let writes_board = own.writes.iter().any(|name| Some(&**name) == suspicion.spoilt);
    let is_always_run = suspicion.wrong.iter().all(|ran| ran.contains(&site));
    let is_bare_call = own.kind == Kind::Plain && own.writes.is_empty() && !own.calls.is_empty();
    let pointed = |does: bool, parts: &[Part]| f64::from(does) * pointed(suspicion, parts);
    let terms = [
        (SHARE, suspicion.sites[&site].ln()),
        (COVERAGE, coverage),
        (NOT_ALWAYS_RUN, f64::from(is_in_step && !is_always_run)),
        (WRITES_BOARD, f64::from(writes_board)),
        (BARE_CALL, f64::from(is_in_step && is_bare_call)),
        (RANKS, pointed(compares || own.has(Feature::Sorting), &[Part::Anchor, Part::Order])),
        (SEARCHES, pointed(own.has(Feature::Index), &[Part::Members, Part::Marks])),
        (AIMS, pointed(own.has(Feature::Steps), &[Part::Directions])),
    ];
    let features =
        FEATURES.iter().filter(|(feature, _)| own.has(*feature)).map(|(_, weight)| weight);
    terms.iter().map(|(weight, value)| value * weight).sum::<f64>() + features.sum::<f64>()
}

/// 1 if one of these is the likeliest part of a wrong step, and a half if it is in question at all.
fn pointed(suspicion: &Suspicion, parts: &[Part]) -> f64 {
    suspicion
        .parts
        .iter()
        .position(|part| parts.contains(part))
        .map_or(0.0, |place| if place == 0 { 1.0 } else { 0.5 })
}

/// From 0 to 1: how well something that ran tells the wrong executions from the right ones.
fn ochiai(suspicion: &Suspicion, holds: impl Fn(&BTreeSet<SiteId>) -> bool) -> f64 {
    let [wrong, right] = [&suspicion.wrong, &suspicion.right]
        .map(|all| all.iter().filter(|ran| holds(ran)).count() as f64);
    if wrong == 0.0 { 0.0 } else { wrong / (suspicion.wrong.len() as f64 * (wrong + right)).sqrt() }
}
