//! Tries small changes to each mistake's statements, and marks the line of one that mends it.

use shark_harness::Case;

use super::instrument::Switch;
use super::location::{Evidence, Location, Suspects, Watched};
use super::outline::Outline;
use super::recorder::Recorder;
use crate::program::Error;

pub fn mark_mending_lines(
    recorder: &Recorder,
    outline: &Outline,
    watched: &mut Watched,
) -> Result<(), Error> {
    let is_alone = watched.locations.len() == 1;
    let shown: Vec<Case> =
        watched.locations.iter().filter_map(|it| it.trial_games.first().cloned()).collect();
    for index in 0..watched.locations.len() {
        let Location { code, evidence, trial_games, mending_line, .. } =
            &mut watched.locations[index];
        // A statement outside the step may spoil what the step reads, or hold another mistake.
        let Suspects { ranked, shares, .. } = &code.suspects;
        let outside = outline.ids().filter(|site| is_alone && !shares.contains_key(site));
        let sites: Vec<_> = ranked.iter().copied().chain(outside.map(|site| (0.0, site))).collect();
        let Some(switch) = recorder.mending_switch(&sites, trial_games)? else { continue };

        let Switch { site, line, .. } = switch;
        let place = usize::from(matches!(evidence, Evidence::Crash { .. }));
        *code = code.marking(outline, place, site, line);
        *mending_line = Some(line);
        // If every game is right then, one mistake has shown in several steps. The counterexample's stays.
        if !is_alone
            && index == 0
            && recorder.mends(switch, &[&shown[..], recorder.games()].concat())?
        {
            watched.locations.truncate(1);
            break;
        }
    }
    Ok(())
}
