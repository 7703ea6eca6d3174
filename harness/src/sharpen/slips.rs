//! Crosses every slip with every event, and finds cases that carry each to the score.

use crate::game::{Game, Play, Variant};
use crate::problem::{Case, with_game};
use crate::tally::Tally;

/// The work that may go into the search for one crossing.
const EFFORT: usize = 2_000_000;
/// How many cases that show a crossing compete for a place.
const RIVALS: usize = 4;

/// A program that makes one slip, only in the rounds that reach one event.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    slip: usize,
    event: usize,
}

/// A case, with the events that it reaches.
type Tallied = (Case, Tally);

impl Crossing {
    fn shows_in(self, (case, tally): &Tallied) -> bool {
        tally.events[self.event] > 0
            && with_game!(case.problem(), |variant| self.changes_score(variant, case))
    }

    fn changes_score<G: Game>(self, variant: &Variant<G>, case: &Case) -> bool {
        let (slip, event) = (G::slips()[self.slip], &G::EVENTS[self.event]);
        let mut play = G::Play::new(variant.rules, case.input::<G>(), &[]);
        let mut before = play.clone();
        while let Some(round) = play.round(&[]) {
            if (event.test)(&round) {
                play = before;
                play.round(&[slip]);
            }
            before = play.clone();
        }
        play.state().score != case.answer()
    }
}

/// The crossings that no case shows. Some cannot be shown: a slip may have nothing to act on.
pub fn unshown(cases: &[Case]) -> Vec<Crossing> {
    let (slips, events) =
        with_game!(cases[0].problem(), |_: G| (G::slips().len(), G::EVENTS.len()));
    let cases: Vec<Tallied> = cases.iter().map(|it| (it.clone(), Tally::of_case(it))).collect();
    let all = (0..events).flat_map(|event| (0..slips).map(move |slip| Crossing { slip, event }));
    all.filter(|crossing| !cases.iter().any(|case| crossing.shows_in(case))).collect()
}

/// Cases from `pool` that show what the `chosen` ones do not.
pub fn cover(chosen: &[Case], pool: &[Tallied]) -> Vec<Case> {
    let (mut open, mut added) = (unshown(chosen), Vec::new());
    while let Some(crossing) = open.pop() {
        let mut effort = EFFORT;
        let reaching = pool.iter().filter(|(_, tally)| tally.events[crossing.event] > 0);
        let affordable = reaching.map_while(|case| {
            effort = effort.checked_sub(case.0.work())?;
            Some(case)
        });
        let rivals = affordable.filter(|case| crossing.shows_in(case)).take(RIVALS);
        let shown = |case: &&Tallied| open.iter().filter(|other| other.shows_in(case)).count();
        if let Some(best) = rivals.max_by_key(shown) {
            open.retain(|other| !other.shows_in(best));
            added.push(best.0.clone());
        }
    }
    added
}
