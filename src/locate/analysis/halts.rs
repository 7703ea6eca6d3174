//! A finding for each line that a program crashes on, and for a loop that does not end.

use std::collections::{BTreeMap, BTreeSet};

use shark_harness::Model;
use shark_harness::game::{Halt, Phase, STAGES, Within};

use super::boards::Stages;
use super::finding::{Finding, Moment};
use super::judge::Aligned;
use super::lines::{NEAR, Suspicion, code};
use super::naming::sole_name;
use super::rounds::{Game, GameId, PassId};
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

/// A loop, and the branches in it that run and never take their way out.
fn tests_of_exits(outline: &Outline, the_loop: SiteId, ran: &BTreeSet<SiteId>) -> Vec<SiteId> {
    let leaves = |&site: &SiteId| {
        let mut loops = outline.around(site).filter(|&it| outline[it].kind == Kind::Loop);
        match outline[site].kind {
            Kind::Jump => loops.next() == Some(the_loop),
            kind => kind == Kind::Return && loops.any(|it| it == the_loop),
        }
    };
    let exits = outline.ids().filter(|site| !ran.contains(site)).filter(leaves);
    let tests = exits.filter_map(|exit| outline.around(exit).find(|it| ran.contains(it)));
    [the_loop].into_iter().chain(tests).collect()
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
    // The program's own run tells where it halts, even if the copy goes another way.
    let own_line = match symptom.end {
        Some(End::Crashed(line)) if games.is_empty() => line,
        _ => symptom.undefined_at,
    };
    own_line.into_iter().for_each(|line| _ = crashes.entry(line).or_default());
    let mut crashes: Vec<_> = crashes.into_iter().collect();
    crashes.sort_by_key(|(_, games)| games.first().copied());

    let mut findings = Vec::new();
    for (line, crashed) in crashes.into_iter().take(MOST_CRASHES) {
        let Some(site) = outline.site_at(line) else { continue };
        let code =
            code(outline, &Suspicion::from(outline, &[site])).marking(outline, 0, site, line);
        let evidence = Evidence::Crash { line, is_undefined: symptom.undefined_at == Some(line) };
        // The copy's last step is that of the sanitizer's stop only if it crashes on the same line.
        let is_seen =
            crashed.first().is_some_and(|it| line_of_crash(outline, &games[it.0]) == Some(line));
        findings.push(finding(
            games,
            aligned.filter(|_| is_seen),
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
        let suspicion = Suspicion::from(outline, &tests_of_exits(outline, the_loop, &ran))
            .with(ran.iter().copied(), NEAR);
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
    let first = halted.first().map(|game| &games[game.0]);
    location.other_game = first.filter(|it| !it.is_counterexample).map(|it| it.case.clone());
    let Some(aligned) = aligned else { return Finding::new(location, Moment(0, 0)) };
    let is_halt =
        |pass: &PassId| aligned.halts_in(*pass) && halted.contains(&aligned.rounds[*pass].game);
    let passes: Vec<PassId> = aligned.rounds.ids().filter(is_halt).collect();
    let moment = |pass| aligned.moment(pass, aligned.last_step(pass).map_or(STAGES, |it| it.start));
    let moments = passes.iter().copied().map(moment).collect();
    let Some(&pass) =
        passes.first().filter(|&&it| Some(&aligned.rounds[it].game) == halted.first())
    else {
        return Finding { moments, ..Finding::new(location, Moment(0, 0)) };
    };

    let stage = aligned.last_step(pass).filter(|it| it.len() == 1 && halt == Halt::Crash);
    let phase = stage.map(|it| aligned.game(pass).case.problem().stages()[it.start]);
    // A pass that halts elsewhere may not get so far.
    let reached =
        aligned.rounds.ids().filter(|pass| passes.contains(pass) || !aligned.halts_in(*pass));
    let location = Location {
        // The first stage of `school` is mostly the search, but may be the removal.
        phase: phase.filter(|&phase| phase != Phase::Remove),
        model: aligned.name_of_halt(&passes, halt),
        pattern: aligned.pattern_of_halts(&passes),
        occasion: aligned.occasion(reached.map(|pass| (pass, passes.contains(&pass)))),
        ..aligned.location(pass, location.code, location.evidence)
    };
    Finding { moments, ..Finding::new(location, moment(pass).1) }
}

impl Aligned<'_> {
    /// The stages of the step that a pass begins and does not end.
    fn last_step(&self, pass: PassId) -> Option<Stages> {
        let last = *self.held(pass).last()?;
        Some(last.stage..self.boundaries.get(last.boundary + 1)?.stage)
    }

    /// Whether a game's last pass is where it stops for good.
    pub fn halts_in(&self, pass: PassId) -> bool {
        let game = self.game(pass);
        !self.rounds[pass].goes_on
            && self.rounds[pass].times.end.0 == game.log.snapshots.len()
            && self.is_whole(pass)
            && !game.is_answered()
    }

    /// The one fault that halts in just the rounds where the program does, going by its own boards.
    fn name_of_halt(&self, halted: &[PassId], halt: Halt) -> Option<Model> {
        let agrees = |model: &Model, pass: PassId| {
            let Some(held) = self.held_at_start(pass) else { return true };
            let does_halt = halted.contains(&pass);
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
        sole_name(fitting)
    }
}
