//! The stored sharp set: a stamp, then judge-format cases with an empty line between them.

use std::sync::OnceLock;

use super::stable_hash;
use crate::game::Game;
use crate::model::Model;
use crate::problem::{Case, Problem, with_game};

impl Problem {
    /// The cases that catch every known mistake, small ones first.
    pub fn sharp_set(self) -> &'static [Case] {
        const GAMES: usize = Problem::ALL.len();
        static SETS: [OnceLock<Vec<Case>>; GAMES] = [const { OnceLock::new() }; GAMES];
        let parse = |text: &str| self.parse(text.as_bytes()).expect("the sharp set is valid").input;
        SETS[self as usize].get_or_init(|| texts(self).map(parse).collect())
    }
}

/// The text of each case.
pub fn texts(problem: Problem) -> impl Iterator<Item = &'static str> {
    stored(problem).split("\n\n").skip(1)
}

fn stored(problem: Problem) -> &'static str {
    with_game!(problem, |variant| variant.sharp_set)
}

/// The file that holds `cases`.
pub fn to_file(problem: Problem, cases: &[Case]) -> String {
    cases.iter().fold(stamp(problem), |file, case| format!("{file}\n{case}"))
}

/// Whether the stored set was derived from today's generators, events, parameters and catalogue.
pub fn is_up_to_date(problem: Problem) -> bool {
    stored(problem).starts_with(&stamp(problem))
}

fn stamp(problem: Problem) -> String {
    let models = Model::singles(problem);
    let forms = models.chunk_by(|a, b| a.names() == b.names());
    let faults = forms.map(|forms| format!("{} {}", forms[0].names()[0], forms.len()));
    let events: String = with_game!(problem, |_: G| {
        let peaks = G::PEAKS.iter().map(|peak| peak.name);
        let events = G::EVENTS.iter().map(|event| event.name);
        events.chain(peaks).collect::<String>() + &G::slips().len().to_string()
    });
    let sample = (0..200).map(|index| problem.seeded(0, index).to_string());
    let variations = problem.variations().len().to_string();
    let sources: String = faults.chain([events, variations]).chain(sample).collect();
    let hash = stable_hash(sources.as_bytes());
    format!("Written by `cargo xtask sharp` from sources {hash:016x}\n")
}
