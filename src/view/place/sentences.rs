//! Says in which step and in which lines a mistake shows.

use shark_harness::lang::{Lang, tr};
use shark_harness::replay::Phase;

use super::Place;
use crate::locate::{Evidence, Piece};

impl Place<'_> {
    pub fn sentence(&self) -> String {
        let (lang, pieces) = (self.lang, &self.location.code.pieces);
        let pieces = pieces.iter().map(|it| piece(lang, it)).collect::<Vec<_>>().join("; ");
        let what = self.step_and_evidence();
        tr!(lang, "{what}\nSee {pieces}.", "{what}\n확인할 곳: {pieces}")
    }

    pub fn step_and_evidence(&self) -> String {
        self.title().map_or(String::new(), |title| format!("{title}: ")) + &self.what_shows()
    }

    /// The round and the step, as far as they are known.
    pub fn title(&self) -> Option<String> {
        let (lang, location) = (self.lang, self.location);
        let name = |phase: &Phase| self.game.problem().worded(&phase.name(lang));
        let step = match (&location.evidence, location.phase) {
            (_, Some(Phase::Start)) => {
                return Some(tr!(lang, "Before the first round", "첫 라운드 전"));
            }
            (Evidence::Printed(_), _) => {
                return Some(tr!(lang, "After the game", "게임이 끝난 뒤"));
            }
            (_, Some(Phase::End)) => None,
            (Evidence::Board { phases, .. }, phase) if phase != Some(Phase::Choose) => {
                Some(phases.iter().map(name).collect::<Vec<_>>().join(" + "))
            }
            (_, phase) => phase.as_ref().map(name),
        };
        match (location.round, step) {
            (Some(round), Some(step)) => {
                Some(tr!(lang, "Round {round}, {step}", "{round}라운드, {step}"))
            }
            (Some(round), None) => Some(tr!(lang, "Round {round}", "{round}라운드")),
            (None, step) => step,
        }
    }

    pub fn what_shows(&self) -> String {
        let (lang, name) = (self.lang, self.location.variable.as_deref().unwrap_or_default());
        match self.location.evidence {
            Evidence::Board { .. } => tr!(
                lang,
                "`{name}` is not what the rules make of the board before it.",
                "`{name}` 값이 직전 격자에 규칙을 적용한 결과와 다릅니다."
            ),
            Evidence::Stop(_) => tr!(
                lang,
                "The program ends the game, though `{name}` has more to score.",
                "`{name}`에서 점수를 더 얻을 수 있는데 게임을 끝냅니다."
            ),
            Evidence::Input(_) => tr!(
                lang,
                "`{name}` is not the board of the input.",
                "`{name}` 값이 입력받은 격자와 다릅니다."
            ),
            Evidence::Unread => tr!(
                lang,
                "No variable is seen to hold the board of the input.",
                "입력받은 격자를 담은 변수를 찾지 못했습니다."
            ),
            Evidence::Unrun => tr!(
                lang,
                "Much of the program was not seen to run in any game.",
                "프로그램의 상당 부분이 어느 입력에서도 실행되는 것을 보지 못했습니다."
            ),
            Evidence::Table { is_no_spiral: true } => {
                tr!(
                    lang,
                    "`{name}` does not follow the spiral.",
                    "`{name}` 값이 나선 순서와 다릅니다."
                )
            }
            Evidence::Table { .. } => {
                tr!(
                    lang,
                    "Every step that reads `{name}` goes wrong.",
                    "`{name}` 값을 읽는 단계가 모두 틀립니다."
                )
            }
            Evidence::FirstScore(score) => {
                tr!(
                    lang,
                    "The score in `{name}` begins at {score}.",
                    "`{name}`의 점수가 {score}점에서 시작합니다."
                )
            }
            Evidence::Points { theirs, right, are_boards_seen: false } => tr!(
                lang,
                "The score in `{name}` changes by {theirs} in this round, not by {right}.",
                "이 라운드에서 `{name}`의 점수 변화가 {right}점이 아니라 {theirs}점입니다."
            ),
            Evidence::Points { theirs, right, .. } => tr!(
                lang,
                "The steps that score give the right boards, but the score in `{name}` changes by {theirs} in this round, not by {right}.",
                "점수를 얻는 단계의 격자는 맞지만 이 라운드에서 `{name}`의 점수 변화가 {right}점이 아니라 {theirs}점입니다."
            ),
            Evidence::Printed(score) => tr!(
                lang,
                "The score in `{name}` is {score}, but the program does not answer with that.",
                "`{name}`의 점수는 {score}점인데 그 값을 답으로 출력하지 않습니다."
            ),
            Evidence::Answer => tr!(
                lang,
                "No board that was seen is wrong, but the answer is.",
                "확인한 격자는 모두 맞지만 답이 틀립니다."
            ),
            Evidence::Unseen => tr!(
                lang,
                "No step was seen to go wrong, so this place comes from trying small changes.",
                "틀린 단계는 찾지 못했고, 코드를 조금씩 바꿔 보며 찾은 위치입니다."
            ),
            Evidence::Crash { line, is_undefined: true } => {
                tr!(
                    lang,
                    "A sanitizer stops the program on line {line}.",
                    "{line}번째 줄에서 새니타이저가 프로그램을 멈춥니다."
                )
            }
            Evidence::Crash { line, .. } => {
                tr!(
                    lang,
                    "The program crashes on line {line}.",
                    "{line}번째 줄에서 런타임 에러가 납니다."
                )
            }
            Evidence::Endless => {
                tr!(
                    lang,
                    "The program is still running here when it is stopped.",
                    "멈출 때까지 이곳에서 빠져나오지 못합니다."
                )
            }
        }
    }
}

fn piece(lang: Lang, Piece { lines: [first, last], function, is_whole }: &Piece) -> String {
    let lines = if first == last {
        tr!(lang, "line {first}", "{first}번째 줄")
    } else {
        tr!(lang, "lines {first}-{last}", "{first}~{last}번째 줄")
    };
    match function {
        Some(name) if *is_whole => tr!(lang, "{name}(), {lines}", "{name}()({lines})"),
        Some(name) => tr!(lang, "{lines} of {name}()", "{name}()의 {lines}"),
        None => lines,
    }
}
