//! The stored sharp set: a stamp, then judge-format cases with an empty line between them.

use shark_core::Input;

use crate::cases::{Limits, seeded, stable_hash};
use crate::fault::catalogue;
use crate::game::Game;

/// The most cases in a sharp set.
pub const MOST_CASES: usize = 100;

/// Cases up to this much [`Game::work`] cost a program little more than its start.
pub const CHEAP: usize = 4000;

/// The sharp set, small cases first.
pub fn cases<G: Game>() -> Vec<G::Input> {
    let parse =
        |text: &str| G::Input::parse(text.as_bytes()).expect("the sharp set is valid").input;
    G::SHARP_SET.split("\n\n").skip(1).map(parse).collect()
}

/// The sharp set in two parts: the cases that are [`CHEAP`], and the others.
pub fn cheap_and_costly<G: Game>() -> (Vec<G::Input>, Vec<G::Input>) {
    cases::<G>().into_iter().partition(|case| G::work(case) <= CHEAP)
}

/// The file that holds `cases`.
pub fn to_file<G: Game>(cases: &[G::Input]) -> String {
    cases.iter().fold(stamp::<G>(), |file, case| format!("{file}\n{case}"))
}

/// The first line of the file. It changes with the generators, the events and the catalogue.
pub fn stamp<G: Game>() -> String {
    let faults = catalogue::<G>().map(|fault| format!("{} {}", fault.name, fault.forms.len()));
    let events =
        G::EVENTS.iter().map(|event| event.name).chain(G::PEAKS.iter().map(|peak| peak.name));
    let sample = (0..200).map(|index| seeded::<G>(0, index, Limits::Judge).to_string());
    let sources: String = faults.chain(events.map(str::to_owned)).chain(sample).collect();
    format!(
        "Written by `cargo xtask sharp` from sources {:016x}\n",
        stable_hash(sources.as_bytes())
    )
}
