//! Tries small changes to each mistake's statements, and marks the line of one that mends it.

use shark_harness::Case;

use super::instrument::Switch;
use super::location::{Evidence, Location, Suspects};
use super::outline::Outline;
use super::recorder::Recorder;
use crate::program::Error;

/// So many switches are tried for all the mistakes together, which takes less than half a second.
const MOST_SWITCHES: usize = 160;

pub fn mark_mending_lines(
    recorder: &Recorder,
    outline: &Outline,
    locations: &mut Vec<Location>,
) -> Result<(), Error> {
    let shown: Vec<Case> =
        locations.iter().filter_map(|it| it.trial_games.first().cloned()).collect();
    for index in 0..locations.len() {
        let Some(switch) = mending_switch(recorder, outline, locations, index)? else { continue };
        mark(&mut locations[index], outline, switch);
        if locations.len() > 1 && recorder.mends(switch, &[&shown, recorder.games()].concat())? {
            keep_one(locations, index);
            let tried = locations.iter_mut().filter(|it| !it.trial_games.is_empty());
            tried.for_each(|location| mark(location, outline, switch));
            break;
        }
    }
    Ok(())
}

/// If one change makes every game right, one mistake has shown in several steps. The counterexample still
/// keeps its crash, and something that explains it.
fn keep_one(locations: &mut Vec<Location>, index: usize) {
    let keeps_first = locations[0].evidence.is_halt() || locations[index].other_game.is_some();
    let mut kept = (0..).map(|other| other == index || other == 0 && keeps_first);
    locations.retain(|_| kept.next() == Some(true));
}

fn mark(location: &mut Location, outline: &Outline, Switch { site, line, .. }: Switch) {
    let place = usize::from(matches!(location.evidence, Evidence::Crash { .. }));
    location.code = location.code.marking(outline, place, site, line);
    location.mending_line = Some(line);
}

fn mending_switch(
    recorder: &Recorder,
    outline: &Outline,
    locations: &[Location],
    index: usize,
) -> Result<Option<Switch>, Error> {
    let Location { code, trial_games, .. } = &locations[index];
    let Suspects { ranked, shares, .. } = &code.suspects;
    // A statement outside the step may spoil what the step reads, or hold another mistake.
    let outside = outline.ids().filter(|site| locations.len() == 1 && !shares.contains_key(site));
    let sites: Vec<_> = ranked.iter().copied().chain(outside.map(|site| (0.0, site))).collect();
    recorder.mending_switch(&sites, trial_games, MOST_SWITCHES / locations.len())
}
