//! One mistake of a program: where it is, why, its lines, and its boards.

mod boards;
mod listing;
mod sentences;

use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Model, Problem};

pub use self::boards::{own_frame, right_game};
use crate::check::Finding;
use crate::locate::{Location, Pattern};

/// A label, and text that is not yet escaped.
pub type Note = (String, String);

/// A location, with the game that shows it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    lang: Lang,
    pub game: &'a Case,
    pub location: &'a Location,
}

/// What the counterexample shows comes first.
pub fn places(lang: Lang, finding: &Finding) -> Vec<Place<'_>> {
    let place = |location| Place { lang, game: &finding.record.input, location };
    let places = finding.locations().iter().map(place);
    places
        .map(|it| Place { game: it.location.other_game.as_ref().unwrap_or(it.game), ..it })
        .collect()
}

/// Each fault's name, what it is, and its cure.
pub fn named(lang: Lang, game: Problem, model: &Model) -> Vec<Note> {
    let notes = model.faults().flat_map(|fault| {
        let [mistake, cure] = [fault.mistake, fault.cure].map(|it| game.worded(it.get(lang)));
        [
            (tr!(lang, "Mistake", "실수"), format!("{}\n{mistake}", fault.name)),
            (tr!(lang, "Cure", "해결"), cure),
        ]
    });
    notes.collect()
}

impl Place<'_> {
    pub fn notes(&self) -> Vec<Note> {
        let Place { lang, game, location } = *self;
        let notes = [
            (
                tr!(lang, "Fails too", "다른 반례"),
                location.other_game.as_ref().map(|it| it.to_string().trim_end().to_owned()),
            ),
            (tr!(lang, "Where", "위치"), Some(self.sentence())),
            (tr!(lang, "Choice", "선택"), self.contrast().map(|it| it.sentence)),
            (tr!(lang, "Your rule", "내 규칙"), self.rule()),
            (tr!(lang, "Pattern", "공통점"), self.pattern()),
            (tr!(lang, "Tried", "시험"), self.trial()),
        ];
        let notes = notes.into_iter().filter_map(|(label, text)| Some((label, text?)));
        notes
            .chain(location.model.iter().flat_map(|model| named(lang, game.problem(), model)))
            .collect()
    }

    /// What the program does otherwise than the rules, going by all its boards of this step.
    pub fn rule(&self) -> Option<String> {
        let sentences: Vec<&str> =
            self.location.quirks.iter().map(|it| it.get(self.lang)).collect();
        (!sentences.is_empty()).then(|| self.game.problem().worded(&sentences.join(" ")))
    }

    /// Unless a name or a rule says more.
    pub fn pattern(&self) -> Option<String> {
        let Place { lang, game, location } = *self;
        let is_unexplained = location.model.is_none() && location.quirks.is_empty();
        let Pattern { clause, times, out_of } = location.pattern.filter(|_| is_unexplained)?;
        let clause = game.problem().worded(clause.get(lang));
        Some(match times == out_of {
            true => tr!(
                lang,
                "All {times} times that it was seen to go wrong, {clause}.",
                "틀린 것을 확인한 {times}번 모두 {clause}."
            ),
            false => tr!(
                lang,
                "In {times} of the {out_of} times that it was seen to go wrong, {clause}.",
                "틀린 것을 확인한 {out_of}번 중 {times}번은 {clause}."
            ),
        })
    }

    fn trial(&self) -> Option<String> {
        let (line, others) = (self.location.mending_line?, self.location.trial_games.len() - 1);
        (others > 1).then(|| {
            tr!(
                self.lang,
                "With one small change on line {line}, it answers this input rightly, and the {others} others that were tried.",
                "{line}번째 줄을 조금만 바꾸면 이 입력과, 함께 시험한 입력 {others}개를 모두 맞힙니다."
            )
        })
    }

    /// The mistake in a sentence or two, as sharply as it is known.
    pub fn summary(&self) -> String {
        let (lang, game) = (self.lang, self.game.problem());
        let faults = self.location.model.iter().flat_map(Model::faults);
        let named: Vec<String> = faults
            .map(|fault| format!("{} ({})", game.worded(fault.mistake.get(lang)), fault.name))
            .collect();
        let known = Some(named.join(" ")).filter(|it| !it.is_empty()).or_else(|| self.rule());
        let seen = || self.contrast().map_or_else(|| self.step_and_evidence(), |it| it.sentence);
        known.unwrap_or_else(|| {
            [seen()].into_iter().chain(self.pattern()).collect::<Vec<_>>().join(" ")
        })
    }
}
