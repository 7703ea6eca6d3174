//! How likely one statement is to hold a mistake.

use std::collections::BTreeSet;

use shark_harness::game::Part;

use super::lines::Suspicion;
use crate::locate::outline::{Feature, Kind, Outline, SiteId};

pub fn suspicion_of_site(outline: &Outline, suspicion: &Suspicion, site: SiteId) -> f64 {
    let own = ochiai(suspicion, |ran| ran.contains(&site));
    let of_child = |child| ochiai(suspicion, |ran| ran.contains(&child)).max(ochiai(suspicion, |ran| ran.contains(&site) && !ran.contains(&child)));
    let branches = outline.children(site).map(of_child).fold(0.0, f64::max);
    if std::env::var_os("FEATURES").is_some() {
        let it = &outline[site];
        let loops = outline.around(site).skip(1).filter(|&p| outline[p].kind == Kind::Loop).count();
        eprintln!("F {}", serde_json::json!({"line": it.lines[0], "share": suspicion.sites[&site], "own": own, "branches": branches, "kind": it.kind, "features": it.features, "calls": it.calls.len(), "writes": it.writes, "reads": it.reads, "loops": loops, "parts": format!("{:?}", suspicion.parts), "wrong": suspicion.wrong.len(), "site": site, "parent": it.parent, "function": it.function,
          "ef": suspicion.wrong.iter().filter(|r| r.contains(&site)).count(), "ep": suspicion.right.iter().filter(|r| r.contains(&site)).count()}));
    }
    let _ = (Part::Other, Feature::Index);
    suspicion.sites[&site] * (0.3 + own.max(branches))
}

/// From 0 to 1: how well something that ran tells the wrong executions from the right ones.
fn ochiai(suspicion: &Suspicion, holds: impl Fn(&BTreeSet<SiteId>) -> bool) -> f64 {
    let [wrong, right] = [&suspicion.wrong, &suspicion.right].map(|all| all.iter().filter(|ran| holds(ran)).count() as f64);
    if wrong == 0.0 { 0.0 } else { wrong / (suspicion.wrong.len() as f64 * (wrong + right)).sqrt() }
}
