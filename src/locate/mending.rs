//! Tries small changes to each mistake's statements, and marks the line of one that mends it.

use itertools::Itertools;
use shark_harness::Case;
use shark_harness::campaign::first_find;

use super::instrument::Switch;
use super::location::{Evidence, Location, Mending, Suspects};
use super::outline::SiteId;
use super::recorder::Recorder;
use super::trial::Trial;
use crate::program::Error;

/// Nearly every try of a hang spends all its fuel, so it counts as so many.
const COST_OF_A_HANG: usize = 3;
/// Of the switches that mend only a mistake's own games, so many are tried on all the others.
const MOST_WEIGHED: usize = 3;
/// One that mends fewer games mostly does so by chance,
const LEAST_MENDED: usize = 3;
/// and so does one that breaks more. Two mistakes may cancel out in one game.
const MOST_BROKEN: usize = 1;

pub fn mark_mending_lines(recorder: &Recorder, locations: &mut Vec<Location>) -> Result<(), Error> {
    let shown = locations.iter().filter_map(|it| it.trial_games.first());
    let all_games: Vec<Case> = shown.chain(recorder.games()).unique().cloned().collect();
    for index in 0..locations.len() {
        let Some(found) = best_switch(recorder, &locations[index], locations.len(), &all_games)?
        else {
            continue;
        };
        if found.mends_all {
            keep_one(locations, index);
            let tried = locations.iter_mut().filter(|it| !it.trial_games.is_empty());
            tried.for_each(|location| mark(location, recorder, found));
            break;
        }
        mark(&mut locations[index], recorder, found);
    }
    locations.retain(|it| it.mending.is_some() || !matches!(it.evidence, Evidence::Unseen));
    Ok(())
}

/// A switch, with what a [`Mending`] says of it.
#[derive(Clone, Copy)]
struct Found<'s> {
    switch: &'s Switch,
    games: usize,
    mends_all: bool,
}

/// A site's odds are shared among its switches.
fn likeliest_switches<'r>(
    recorder: &'r Recorder,
    location: &Location,
    is_alone: bool,
) -> Vec<&'r Switch> {
    let (probes, Suspects { ranked, shares, .. }) = (recorder.probes(), &location.code.suspects);
    // A statement outside the step may spoil what the step reads, or hold another mistake.
    let outside = probes.outline.ids().filter(|site| is_alone && !shares.contains_key(site));
    // What runs just before a halt is not recorded.
    let is_whole = !location.evidence.is_halt();
    let of_site = |(odds, site): (f64, SiteId)| {
        let own = probes.switches.iter().filter(move |switch| switch.site == site);
        let share = odds / own.clone().count() as f64;
        own.map(move |switch| (share, switch))
    };
    let sites = ranked.iter().copied().chain(outside.map(|site| (0.0, site)));
    let mut switches: Vec<(f64, &Switch)> = sites.flat_map(of_site).collect();
    switches.sort_by(|a, b| b.0.total_cmp(&a.0));
    switches.sort_by_key(|(_, switch)| is_whole && !location.ran.contains(&switch.site));
    switches.into_iter().map(|(_, switch)| switch).collect()
}

/// The first that mends all the games, or else the first that mends a mistake's own. The tries are
/// shared among the mistakes.
fn best_switch<'s>(
    recorder: &'s Recorder,
    location: &Location,
    mistakes: usize,
    all_games: &[Case],
) -> Result<Option<Found<'s>>, Error> {
    let own_games = &location.trial_games;
    if own_games.is_empty() {
        return Ok(None);
    }
    let own = Trial::with_short_fuel(recorder, own_games.iter().collect())?;
    let other_games = all_games.iter().filter(|it| !own_games.contains(it));
    let others = Trial::with_full_fuel(recorder, other_games.collect());
    let mut switches = likeliest_switches(recorder, location, mistakes == 1);
    let cost = if matches!(location.evidence, Evidence::Endless) { COST_OF_A_HANG } else { 1 };
    switches.truncate(own.most_switches() / mistakes / cost);
    let test = |of_own: &mut Vec<(usize, &'s Switch)>, (place, switch)| {
        if !own.is_passed_with(switch)? {
            return Ok::<_, Error>(None);
        }
        of_own.push((place, switch));
        Ok(others.is_passed_with(switch)?.then_some(switch))
    };
    let (of_all, of_own) =
        first_find(recorder.jobs(), switches.into_iter().enumerate(), Vec::new, |state, item| {
            test(state, item).transpose()
        });
    if let Some(switch) = of_all.transpose()? {
        return Ok(Some(Found { switch, games: all_games.len(), mends_all: true }));
    }
    let of_own = of_own.into_iter().flatten().sorted_by_key(|&(place, _)| place);
    for (_, switch) in of_own.take(MOST_WEIGHED) {
        let [mended, broken] = own.effect_of(switch)?;
        let games = mended.into_iter().chain(own_games.first()).unique().count();
        if games >= LEAST_MENDED && broken.len() <= MOST_BROKEN {
            return Ok(Some(Found { switch, games, mends_all: false }));
        }
    }
    Ok(None)
}

/// If one change makes every game right, one mistake has shown in several steps. The counterexample still
/// keeps its crash, and something that explains it.
fn keep_one(locations: &mut Vec<Location>, index: usize) {
    let keeps_first = locations[0].evidence.is_halt() || locations[index].other_game.is_some();
    let mut kept = (0..).map(|other| other == index || other == 0 && keeps_first);
    locations.retain(|_| kept.next() == Some(true));
}

fn mark(location: &mut Location, recorder: &Recorder, Found { switch, games, mends_all }: Found) {
    let Switch { site, line, slip, ref code, .. } = *switch;
    location.mark(&recorder.probes().outline, site, line);
    location.mending = Some(Mending { line, slip, code: code.clone(), games, mends_all });
}
