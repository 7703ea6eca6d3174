//! One mistake of a program: where it is, why, its lines, and its boards.

mod boards;
mod listing;
mod sentences;

use itertools::Itertools;
use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Model, Problem};

pub use self::boards::{own_frame, right_game};
use crate::check::Finding;
use crate::locate::{Evidence, Location, Mending, Never, Occasion, Omission, Pattern, Slip};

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
            (tr!(lang, "Your code", "내 코드"), self.omission()),
            (tr!(lang, "Pattern", "공통점"), self.pattern()),
            (tr!(lang, "When", "조건"), self.occasion()),
            (tr!(lang, "Tried", "시험"), self.trial()),
        ];
        let notes = notes.into_iter().filter_map(|(label, text)| Some((label, text?)));
        notes
            .chain(location.model.iter().flat_map(|model| named(lang, game.problem(), model)))
            .collect()
    }

    /// What the program does otherwise than the rules, going by all its boards of this step.
    pub fn rule(&self) -> Option<String> {
        let Place { lang, game, location } = *self;
        let is_one_of_several =
            matches!(&location.evidence, Evidence::Board { phases, .. } if phases.len() > 1);
        let sentence = match location.left_out.map(|phase| phase.name(lang)) {
            Some(phase) if is_one_of_several => tr!(
                lang,
                "The board comes out as if \"{phase}\" were left out.",
                "'{phase}' 단계를 건너뛴 것과 같은 격자가 나옵니다."
            ),
            Some(_) => tr!(
                lang,
                "This step never changes the board.",
                "이 단계가 격자를 전혀 바꾸지 않습니다."
            ),
            None => location.quirks.iter().map(|it| it.get(lang)).join(" "),
        };
        (!sentence.is_empty()).then(|| game.problem().worded(&sentence))
    }

    /// A change that mends the mistake shows that nothing is missing.
    pub fn omission(&self) -> Option<String> {
        let Place { lang, location, .. } = *self;
        let Omission { never, name, lines, .. } =
            location.omission.as_ref().filter(|_| location.mending.is_none())?;
        let line = lines[0];
        Some(match never {
            Never::Copied => tr!(
                lang,
                "Line {line} repeats a row without copying it, so a change to one row changes the others.",
                "{line}번째 줄은 같은 행을 복사하지 않고 반복하므로, 한 행을 바꾸면 다른 행도 바뀝니다."
            ),
            Never::Used => tr!(
                lang,
                "Line {line} throws away what `{name}` returns.",
                "{line}번째 줄에서 `{name}` 함수의 반환값을 쓰지 않고 버립니다."
            ),
            Never::Shared => tr!(
                lang,
                "The `{name}` of line {line} is a local variable that nothing reads. It is not the `{name}` outside the function.",
                "{line}번째 줄의 `{name}` 변수는 읽는 곳이 없는 지역 변수입니다. 함수 밖의 `{name}` 변수와는 다릅니다."
            ),
            Never::Set => tr!(
                lang,
                "Nothing gives `{name}` (line {line}) a value.",
                "`{name}`({line}번째 줄)에 값을 넣는 곳이 없습니다."
            ),
            Never::Changed => tr!(
                lang,
                "Nothing changes `{name}` (line {line}) from its first value.",
                "`{name}`({line}번째 줄)의 값을 처음 값에서 바꾸는 곳이 없습니다."
            ),
            Never::Updated => tr!(
                lang,
                "`{name}` (line {line}) is made from the first board, and no statement that ran in a round sets it.",
                "`{name}`({line}번째 줄) 값은 처음 격자로 만든 뒤 라운드 안에서 고치는 곳이 없습니다."
            ),
            Never::Called => tr!(
                lang,
                "Nothing calls `{name}` (line {line}).",
                "`{name}`({line}번째 줄) 함수를 호출하는 곳이 없습니다."
            ),
            Never::Read => tr!(
                lang,
                "Nothing reads `{name}` (line {line}).",
                "`{name}`({line}번째 줄)의 값을 읽는 곳이 없습니다."
            ),
        })
    }

    pub fn pattern(&self) -> Option<String> {
        let Place { lang, game, location } = *self;
        let Pattern { clause, times, out_of } =
            location.pattern.filter(|_| !location.is_explained())?;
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

    pub fn occasion(&self) -> Option<String> {
        let Place { lang, game, location } = *self;
        let Occasion { clause, times, out_of, others } =
            location.occasion.filter(|_| !location.is_explained())?;
        let clause = game.problem().worded(clause.get(lang));
        let share = match times == out_of {
            true => tr!(lang, "all {times}", "{times}번 모두"),
            false => tr!(lang, "{times} of {out_of}", "{out_of}번 중 {times}번"),
        };
        Some(tr!(
            lang,
            "It went wrong in {share} rounds where {clause}, and in none of {others} others.",
            "'{clause}'에 해당하는 라운드에서는 {share} 틀렸고, 그 밖의 {others}번은 틀리지 않았습니다."
        ))
    }

    /// It says what kind of slip a change undoes, and not what the change is.
    pub fn trial(&self) -> Option<String> {
        let (lang, Mending { line, slip, code, games, mends_all }) =
            (self.lang, self.location.mending.as_ref()?);
        let change = match slip {
            Slip::Equality => tr!(
                lang,
                "If `{code}` on line {line} decides the other way when its sides are equal",
                "{line}번째 줄의 `{code}`에서 양쪽이 같을 때의 결과를 뒤집으면"
            ),
            Slip::Operator => tr!(
                lang,
                "With another operator in `{code}` on line {line}",
                "{line}번째 줄의 `{code}`에서 연산자 하나를 바꾸면"
            ),
            Slip::Number => tr!(
                lang,
                "With a number in `{code}` on line {line} changed by one",
                "{line}번째 줄의 `{code}`에서 수 하나를 1만큼 바꾸면"
            ),
            Slip::Variable => tr!(
                lang,
                "With another variable in `{code}` on line {line}",
                "{line}번째 줄의 `{code}`에서 변수 하나를 다른 변수로 바꾸면"
            ),
            Slip::Keyword => tr!(
                lang,
                "With another keyword for `{code}` on line {line}",
                "{line}번째 줄의 `{code}` 대신 다른 키워드를 쓰면"
            ),
            Slip::Once => tr!(
                lang,
                "If the branch on line {line} repeats for as long as `{code}` holds",
                "{line}번째 줄의 분기를 `{code}` 조건이 참인 동안 반복하면"
            ),
        };
        let others = games - 1;
        Some(match mends_all {
            true => tr!(
                lang,
                "{change}, the program answers this input rightly, and all {others} others that were tried.",
                "{change} 이 입력과, 함께 시험한 입력 {others}개를 모두 맞힙니다."
            ),
            false => tr!(
                lang,
                "{change}, the program answers this input rightly, and {others} others that it had failed, but not all that were tried.",
                "{change} 이 입력과, 틀리던 다른 입력 {others}개를 맞힙니다. 다만 시험한 입력을 모두 맞히지는 못합니다."
            ),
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
            [seen()]
                .into_iter()
                .chain(self.omission().or_else(|| self.pattern()))
                .collect::<Vec<_>>()
                .join(" ")
        })
    }
}
