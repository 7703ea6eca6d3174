//! A program's boards as frames, beside what the rules make.

use std::rc::Rc;

use shark_harness::game::{Contrast, STAGES};
use shark_harness::lang::{Lang, tr};
use shark_harness::replay::{Frame, Pair, Phase, Replay};
use shark_harness::{Case, Model};

use super::Place;
use crate::locate::{Evidence, Seen};
use crate::view::trace::terminal::{Sides, alone, titled_pair};

/// The most of the right game that is drawn where no place is known.
const MOST_FRAMES: usize = 7;
const LARGEST_GAME: usize = 7;

impl Place<'_> {
    /// For a wrong choice: the two groups, and what decides between them.
    pub fn contrast(&self) -> Option<Contrast> {
        let starts_round = |seen: &Seen| {
            [Phase::Start, self.game.problem().stages()[STAGES - 1]].contains(&seen.phase)
        };
        let (before, after) = match &self.location.evidence {
            Evidence::Board { before, theirs, .. } => (before, Some(&theirs.cells[..])),
            Evidence::Stop(before) => (before, None),
            _ => return None,
        };
        let is_choice = self.location.phase == Some(Phase::Choose) && starts_round(before);
        self.game.contrast(self.lang, &before.cells, after).filter(|_| is_choice)
    }

    /// The rules' frame and the program's, if a board or a choice shows the mistake.
    pub fn pair(&self) -> Option<Pair> {
        let lang = self.lang;
        if let (
            Some(Contrast { right, theirs, .. }),
            Evidence::Board { before, .. } | Evidence::Stop(before),
        ) = (self.contrast(), &self.location.evidence)
        {
            let sides = [
                (right, tr!(lang, "The choice by the rules.", "규칙대로 고른 결과입니다.")),
                (
                    Vec::from_iter(theirs),
                    tr!(
                        lang,
                        "What your program removes. It may have taken another anchor.",
                        "내 프로그램이 제거하는 것입니다. 기준 블록은 그림과 다르게 잡았을 수 있습니다."
                    ),
                ),
            ];
            let frame = |sentence: String| {
                let sentence = self.game.problem().worded(&sentence);
                Frame::new(before.round + 1, Phase::Choose, &before.cells, 0, sentence)
            };
            return Some(sides.map(|(groups, sentence)| {
                Rc::new(Frame { groups, before: before.cells[..].into(), ..frame(sentence) })
            }));
        }
        let (before, theirs, right, sentence) = match &self.location.evidence {
            Evidence::Board { before, theirs, right, .. } => {
                let Seen { variable, line, .. } = before;
                let sentence = tr!(
                    lang,
                    "What the rules make of `{variable}`, as it was before line {line}.",
                    "{line}번째 줄 직전의 `{variable}` 값에 규칙을 적용한 결과입니다."
                );
                (before.cells.clone(), theirs, right.clone(), sentence)
            }
            Evidence::Input(theirs) => {
                let input = self
                    .game
                    .problem()
                    .layout(self.game.size())
                    .cells(Model::right().start(self.game).state().board);
                (
                    input.clone(),
                    theirs,
                    input,
                    tr!(lang, "The board of the input.", "입력받은 격자입니다."),
                )
            }
            _ => return None,
        };
        let frames =
            [Frame::new(theirs.round, theirs.phase, &right, 0, sentence), own_frame(lang, theirs)];
        Some(frames.map(|frame| Rc::new(Frame { before: before[..].into(), ..frame })))
    }

    /// The board before the step, the right one, and the program's.
    pub fn picture(&self) -> Option<String> {
        let layout = self.game.problem().layout(self.game.size());
        Some(titled_pair(
            self.lang,
            &layout,
            &self.pair()?,
            Sides::Program,
            &self.title().unwrap_or_default(),
        ))
    }
}

/// Its score is not known.
pub fn own_frame(
    lang: Lang,
    Seen { round, phase, variable, line, cells, is_clipped }: &Seen,
) -> Frame {
    let sentence = match is_clipped {
        true => tr!(
            lang,
            "`{variable}` before line {line}, without what may follow these cells.",
            "{line}번째 줄 직전의 `{variable}` 값 중 앞부분입니다."
        ),
        false => tr!(
            lang,
            "`{variable}` before line {line}.",
            "{line}번째 줄 직전의 `{variable}` 값입니다."
        ),
    };
    Frame::new(*round, *phase, cells, 0, sentence)
}

/// The right game, or the round in which the program goes wrong, and the command that draws it all.
pub fn right_game(lang: Lang, input: &Case, round: Option<usize>) -> String {
    let replay = Replay::new(lang, input, None, round);
    let most = if input.size() <= LARGEST_GAME { MOST_FRAMES } else { 0 };
    let frames = replay.frames(&Model::right()).filter(|frame| frame.phase != Phase::Start);
    let frames: String =
        frames.take(most).map(|it| alone(lang, &replay.layout, &it) + "\n").collect();
    let label = tr!(
        lang,
        "The right game, not your program's:\n\n",
        "아래는 내 프로그램이 아니라 올바른 게임의 진행입니다:\n\n"
    );
    let game = input.problem().name();
    let command = tr!(
        lang,
        "To see every step, give the input to: sharkfuzz trace {game}\n",
        "모든 단계를 보려면 반례를 이 명령에 입력하세요: sharkfuzz trace {game}\n"
    );
    if frames.is_empty() { command } else { label + &frames + &command }
}
