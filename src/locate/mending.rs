//! Tries small changes to each mistake's statements, and marks the line of one that mends it.

use super::instrument::Switch;
use super::location::{Evidence, Location, Suspects};
use super::outline::Outline;
use super::recorder::Recorder;
use crate::program::Error;

/// So many switches are tried for all the mistakes together, which takes less than half a second.
const MOST_SWITCHES: usize = 160;

/// What one change mends is one mistake, however many steps it has shown in.
pub fn mark_mending_lines(
    recorder: &Recorder,
    outline: &Outline,
    locations: &mut Vec<Location>,
) -> Result<(), Error> {
    let mut is_kept = vec![true; locations.len()];
    for index in 0..locations.len() {
        if locations[index].mending_line.is_some() {
            continue;
        }
        let Some(switch) = mending_switch(recorder, outline, locations, index)? else { continue };
        let is_in_counterexample = locations[index].other_game.is_none();
        for (other, location) in locations.iter_mut().enumerate() {
            let games = &location.trial_games;
            if other != index && (games.is_empty() || !recorder.mends(switch, games)?) {
                continue;
            }
            let place = usize::from(matches!(location.evidence, Evidence::Crash { .. }));
            location.code = location.code.marking(outline, place, switch.site, switch.line);
            location.mending_line = Some(switch.line);
            // The counterexample keeps its crash, and something that explains it.
            let stays = location.other_game.is_none()
                && (location.evidence.is_halt() || other == 0 && !is_in_counterexample);
            is_kept[other] &= other == index || stays;
        }
    }
    let mut is_kept = is_kept.into_iter();
    locations.retain(|_| is_kept.next() == Some(true));
    Ok(())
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
