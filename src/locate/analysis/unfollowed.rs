//! What can be said of a program whose rounds are not found, or show nothing wrong.

use shark_harness::game::{Phase, STAGES};

use super::finding::{Finding, Moment};
use super::judge::Aligned;
use super::lines::{FAR, NEAR, Suspicion, code};
use super::readings::Reader;
use super::rounds::{Game, PassId, ever_ran, ever_scores_rightly};
use crate::locate::outline::{Feature, Kind, Outline, SiteId};
use crate::locate::{Evidence, Location};

/// A solution may leave a function unused, but hardly this share of its statements.
const UNRUN_SHARE: f64 = 0.5;
/// A board that only needs a turn comes by chance in a few small games, but not in this share.
const UNTURNED_SHARE: f64 = 0.2;

impl Aligned<'_> {
    /// Right code may leave the board as it lies, and turn the way that blocks fall. The rules cannot be
    /// applied to such a board. It shows in that the first round's result needs a turn to be the right one.
    pub fn turns_gravity(&self) -> bool {
        let stages = self.games[0].case.problem().stages();
        let Some(turn) = stages.iter().position(|&it| it == Phase::Turn) else { return false };
        let needs_a_turn = |pass: PassId| {
            let held = self.held(pass);
            let before = *held.iter().rfind(|it| it.stage <= turn)?;
            let after = held.last().filter(|it| it.stage == STAGES)?.board;
            let turned = self.boards.ruled(self.rounds[pass].game, 1, turn..turn + 1, after).board;
            // If nothing falls, a turn that is left out looks the same.
            self.has_work(pass, before, &(turn + 1..STAGES))
                .then(|| turned != after && turned == self.ruled(pass, before, STAGES).board)
        };
        let tests: Vec<bool> = self.rounds.firsts().filter_map(needs_a_turn).collect();
        tests.iter().filter(|&&it| it).count() as f64 > UNTURNED_SHARE * tests.len() as f64
    }
}

/// For a program that fails every game with a score, and never holds even the input.
pub fn unread(outline: &Outline, games: &[Game], readers: &[Reader]) -> Option<Finding> {
    let seeds: Vec<SiteId> =
        outline.ids().filter(|&site| outline[site].has(Feature::Input)).collect();
    let never_right = !games.is_empty() && !ever_scores_rightly(games);
    (never_right && !seeds.is_empty() && !readers.iter().any(Reader::ever_holds_a_right_board))
        .then(|| {
            let code = code(outline, &Suspicion::from(outline, &seeds));
            first(Location { phase: Some(Phase::Start), ..Location::new(code, Evidence::Unread) })
        })
}

/// For one that never scores, and of which much never runs. It blames the statements that ran last
/// before those, and those that govern them.
pub fn unrun(outline: &Outline, games: &[Game]) -> Option<Finding> {
    let ran = ever_ran(games);
    let unrun: Vec<SiteId> = outline
        .ids()
        .filter(|&site| outline[site].kind != Kind::Constant && !ran.contains(&site))
        .collect();
    let never_right = !ever_scores_rightly(games);
    // A statement that calls what never runs, or that comes just before such a call.
    let is_skipped_call =
        |site: &&SiteId| !outline[**site].calls.is_empty() || outline[**site].kind == Kind::Loop;
    let last_before = |&site: &SiteId| {
        ran.range(..site)
            .next_back()
            .copied()
            .filter(|&it| outline[it].function == outline[site].function)
    };
    let mut seeds: Vec<SiteId> =
        unrun.iter().filter(is_skipped_call).filter_map(last_before).collect();
    let last_of_all = games.first()?.log.snapshots.last()?.path[0];
    seeds.extend(seeds.is_empty().then_some(last_of_all));
    (never_right && unrun.len() as f64 >= UNRUN_SHARE * outline.sites.len() as f64).then(|| {
        let around: Vec<SiteId> = seeds.iter().flat_map(|&site| outline.around(site)).collect();
        let suspicion =
            Suspicion::default().with(seeds.into_iter(), 1.0).with(around.into_iter(), NEAR);
        first(Location::new(code(outline, &suspicion), Evidence::Unrun))
    })
}

/// For any other, every statement that runs is in question.
pub fn unseen(outline: &Outline, games: &[Game]) -> Option<Finding> {
    let ran = |game: &Game| (game.passes, ever_ran([game]));
    let (right, wrong): (Vec<_>, Vec<_>) = games.iter().map(ran).partition(|&(passes, _)| passes);
    let suspicion = Suspicion {
        wrong: wrong.iter().map(|(_, ran)| ran).collect(),
        right: right.iter().map(|(_, ran)| ran).collect(),
        ..Suspicion::default().with(ever_ran(games).into_iter(), FAR)
    };
    (!suspicion.sites.is_empty())
        .then(|| first(Location::new(code(outline, &suspicion), Evidence::Unseen)))
}

fn first(location: Location) -> Finding {
    Finding::new(location, Moment(0, 0))
}
