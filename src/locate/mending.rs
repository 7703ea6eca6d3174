//! Tries small changes to each mistake's statements, and marks the line of one that mends it.

use super::instrument::Switch;
use super::location::{Evidence, Location, Suspects, Watched};
use super::outline::Outline;
use super::recorder::Recorder;
use crate::program::Error;

pub fn mark_mending_lines(
    recorder: &Recorder,
    outline: &Outline,
    watched: &mut Watched,
    jobs: usize,
) -> Result<(), Error> {
    let is_alone = watched.locations.len() == 1;
    let mut earlier: Vec<Switch> = Vec::new();
    for mut location in std::mem::take(&mut watched.locations) {
        if location.trial_games.is_empty() {
            watched.locations.push(location);
            continue;
        } else if is_mended_by_any(recorder, &earlier, &location)? {
            // One mistake has shown in two steps.
            continue;
        }
        // A statement outside the step may spoil what the step reads, or hold another mistake.
        let Suspects { ranked, shares, .. } = &location.code.suspects;
        let outside = outline.ids().filter(|site| is_alone && !shares.contains_key(site));
        let sites: Vec<_> = ranked.iter().copied().chain(outside.map(|site| (0.0, site))).collect();
        if let Some(switch) = recorder.mending_switch(&sites, &location.trial_games, jobs)? {
            let Switch { site, line, .. } = switch;
            earlier.extend(shares.contains_key(&site).then_some(switch));
            let place = usize::from(matches!(location.evidence, Evidence::Crash { .. }));
            location.code = location.code.marking(outline, place, site, line);
            let games = location.trial_games.len();
            watched.reasons.push(format!("with a change on line {line}, {games} games are right"));
        }
        watched.locations.push(location);
    }
    Ok(())
}

fn is_mended_by_any(
    recorder: &Recorder,
    switches: &[Switch],
    location: &Location,
) -> Result<bool, Error> {
    for &switch in switches {
        if recorder.mends(switch, &location.trial_games)? {
            return Ok(true);
        }
    }
    Ok(false)
}
