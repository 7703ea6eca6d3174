//! A finding for each line that a program crashes on, and for a loop that does not end.

use std::collections::{BTreeMap, BTreeSet};

use shark_harness::Model;
use shark_harness::game::{Halt, Within};

use super::judge::Aligned;
use super::lines::{NEAR, Suspicion, code};
use super::rounds::{Game, GameId, PassId};
use super::{Finding, Moment};
use crate::locate::outline::{Kind, Outline, SiteId};
use crate::locate::recording::{End, Symptom};
use crate::locate::{Evidence, Location};

/// More lines than these mostly crash for one reason.
const MOST_CRASHES: usize = 3;

fn line_of_crash(outline: &Outline, game: &Game) -> Option<usize> {
    let Some(End::Crashed(line)) = game.end else { return None };
    line.or_else(|| Some(outline[game.log.crash.as_ref()?.site()].lines[0]))
}

/// The loop that makes passes on the last of the fuel, and is not begun anew.
fn endless_loop(outline: &Outline, game: &Game) -> Option<(SiteId, BTreeSet<SiteId>)> {
    let last = game.log.out_of_fuel.as_ref()?;
    let ran: BTreeSet<SiteId> = last.ran.iter().copied().collect();
    let around = last
        .path
        .iter()
        .flat_map(|&site| outline.around(site).collect::<Vec<_>>().into_iter().rev());
    let mut loops = around.filter(|&site| outline[site].kind == Kind::Loop && !ran.contains(&site));
    let is_running =
        |&site: &SiteId| outline.children(site).next().is_some_and(|first| ran.contains(&first));
    Some((loops.find(is_running).unwrap_or(last.site()), ran))
}

pub fn halts(
    outline: &Outline,
    games: &[Game],
    symptom: Symptom,
    aligned: Option<&Aligned>,
) -> Vec<Finding> {
    let mut crashes: BTreeMap<usize, Vec<GameId>> = BTreeMap::new();
    for (index, game) in games.iter().enumerate() {
        // The sanitizer stops the program where the harm is done, and a crash may come much later.
        let line = if game.is_counterexample {
            symptom.undefined_at.or(line_of_crash(outline, game))
        } else {
            line_of_crash(outline, game)
        };
        line.into_iter().for_each(|line| crashes.entry(line).or_default().push(GameId(index)));
    }
    symptom.undefined_at.into_iter().for_each(|line| _ = crashes.entry(line).or_default());
    let mut crashes: Vec<_> = crashes.into_iter().collect();
    crashes.sort_by_key(|(_, games)| games.first().copied());

    let mut findings = Vec::new();
    for (line, crashed) in crashes.into_iter().take(MOST_CRASHES) {
        let Some(site) = outline.site_at(line) else { continue };
        let code =
            code(outline, &Suspicion::from(outline, &[site])).marking(outline, 0, site, line);
        let evidence = Evidence::Crash { line, is_undefined: symptom.undefined_at == Some(line) };
        findings.push(finding(
            games,
            aligned,
            Location::new(code, evidence),
            &crashed,
            Halt::Crash,
        ));
    }
    // In another game, a program that is merely slow may have run out of fuel.
    if let Some((the_loop, ran)) = games
        .first()
        .filter(|game| game.is_counterexample)
        .and_then(|game| endless_loop(outline, game))
    {
        let suspicion = Suspicion::from(outline, &[the_loop]).with(ran.iter().copied(), NEAR);
        let hung: Vec<GameId> =
            (0..games.len()).filter(|&it| games[it].end.is_none()).map(GameId).collect();
        findings.push(finding(
            games,
            aligned,
            Location::new(code(outline, &suspicion), Evidence::Endless),
            &hung,
            Halt::Hang,
        ));
    }
    findings
}

/// Adds the round, the step and the name, as far as the rounds are known.
fn finding(
    games: &[Game],
    aligned: Option<&Aligned>,
    mut location: Location,
    halted: &[GameId],
    halt: Halt,
) -> Finding {
    let mut moment = Moment(0, 0);
    if let Some(game) = halted.first() {
        location.other_game =
            Some(games[game.0].case.clone()).filter(|_| !games[game.0].is_counterexample);
    }
    let last_pass = |aligned: &Aligned| {
        aligned
            .rounds
            .ids()
            .filter(|&pass| Some(&aligned.rounds[pass].game) == halted.first())
            .last()
    };
    if let Some((aligned, pass)) =
        aligned.and_then(|it| Some((it, last_pass(it)?))).filter(|&(it, pass)| it.halts_in(pass))
    {
        let held = aligned.held(pass);
        let next = held
            .last()
            .and_then(|last| Some((last.stage, aligned.boundaries.get(last.boundary + 1)?.stage)));
        let phases = games[0].case.problem().stages();
        location = Location {
            // The first stage of `school` is mostly the search, but may be the removal.
            phase: next
                .filter(|&(stage, end)| {
                    end == stage + 1
                        && phases[stage] != shark_harness::game::Phase::Remove
                        && halt == Halt::Crash
                })
                .map(|(stage, _)| phases[stage]),
            model: aligned.name_of_halt(halted, halt),
            pattern: aligned.pattern_of_halts(aligned.rounds.ids().filter(|&pass| {
                aligned.halts_in(pass) && halted.contains(&aligned.rounds[pass].game)
            })),
            ..aligned.location(pass, location.code, location.evidence)
        };
        moment = Moment(aligned.rounds[pass].round, next.map_or(usize::MAX, |(stage, _)| stage));
    }
    Finding { games: halted.iter().copied().collect(), ..Finding::new(location, moment) }
}

impl Aligned<'_> {
    /// Whether a game's last pass is where it stops for good.
    fn halts_in(&self, pass: PassId) -> bool {
        let game = self.game(pass);
        !self.rounds[pass].goes_on
            && self.rounds[pass].times.end.0 == game.log.snapshots.len()
            && self.is_whole(pass)
            && !matches!(game.end, Some(End::Printed(_)))
    }

    /// The one fault that halts in just the rounds where the program does, going by its own boards.
    fn name_of_halt(&self, halted: &[GameId], halt: Halt) -> Option<Model> {
        let agrees = |model: &Model, pass: PassId| {
            let Some(held) = self.held_at_start(pass) else { return true };
            let does_halt = self.halts_in(pass) && halted.contains(&self.rounds[pass].game);
            let within = Within {
                round: self.rounds[pass].round,
                first_cells: &self.boards.cells(held.board),
            };
            // A pass that ends in another way says nothing of this one.
            self.halts_in(pass) && !does_halt
                || (model.player(&self.game(pass).case).halt(within) == Some(halt)) == does_halt
        };
        let mut passes: Vec<PassId> = self.rounds.ids().collect();
        passes.sort_by_key(|&pass| !self.halts_in(pass));
        let mut fitting = Model::singles(self.games[0].case.problem());
        fitting.retain(|model| {
            model.sign().is_none()
                && halted.len() > 1
                && passes.iter().all(|&pass| agrees(model, pass))
        });
        fitting
            .first()
            .filter(|first| fitting.iter().all(|model| model.names() == first.names()))
            .cloned()
    }
}
