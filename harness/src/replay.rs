//! A game as a stream of frames, and a right and a faulty game in step.

use std::iter::{self, Peekable};
use std::rc::Rc;

pub use crate::game::{Frame, Frames, Group, Layout, Phase, counted};

use crate::game::{Game, Halt, Play, State, Variant};
use crate::lang::{Lang, tr};
use crate::model::{Model, Playing};
use crate::problem::{Case, with_game};

/// The right frame and the faulty one.
pub type Pair = [Rc<Frame>; 2];

/// What is to be drawn.
pub struct Replay<'a> {
    /// The language of the sentences.
    pub lang: Lang,
    /// The case.
    pub input: &'a Case,
    /// The faults to compare with the rules.
    pub fault: Option<&'a Model>,
    /// The only round that is wanted.
    pub round: Option<usize>,
    /// The board.
    pub layout: Layout,
}

impl<'a> Replay<'a> {
    /// The replay of one round, or of all.
    pub fn new(
        lang: Lang,
        input: &'a Case,
        fault: Option<&'a Model>,
        round: Option<usize>,
    ) -> Self {
        Replay { lang, input, fault, round, layout: input.problem().layout(input.size()) }
    }

    /// The wanted frames of the game under `model`.
    pub fn frames(&self, model: &Model) -> Frames<'_> {
        self.frames_of(model, self.round)
    }

    /// The wanted frames of the right game and of the faulty one, in step.
    pub fn pairs(&self, fault: &Model) -> impl Iterator<Item = Pair> {
        // A game that has already ended still has to show its last frame, so no round is skipped.
        let round = |pair: &Pair| pair[0].round.max(pair[1].round);
        self.all_pairs(fault)
            .skip_while(move |pair| self.round.is_some_and(|wanted| round(pair) < wanted))
            .take_while(move |pair| self.round.is_none_or(|wanted| round(pair) == wanted))
    }

    /// The first frames of the whole game that differ.
    pub fn parting(&self, fault: &Model) -> Option<Pair> {
        self.all_pairs(fault).find(|[right, faulty]| right.differs(faulty))
    }

    fn all_pairs(&self, fault: &Model) -> impl Iterator<Item = Pair> {
        in_step([&Model::right(), fault].map(|model| self.frames_of(model, None).peekable()))
    }

    fn frames_of(&self, model: &Model, only: Option<usize>) -> Frames<'_> {
        with_game!(self.input.problem(), |variant| self.draw(variant, model, only))
    }

    fn draw<G: Game>(
        &self,
        variant: &Variant<G>,
        model: &Model,
        only: Option<usize>,
    ) -> Frames<'_> {
        let (lang, layout) = (self.lang, &self.layout);
        let mut play = model.play(variant, self.input);
        let mut over = false;
        let rounds = (0..=only.unwrap_or(usize::MAX)).map_while(move |number| {
            if over {
                return None;
            }
            let State { board, score } = play.state();
            let before = layout.cells(board);
            let still = |phase, sentence| -> Frames {
                Box::new(iter::once(Frame::new(number, phase, &before, score, sentence)))
            };
            let mut halt = None;
            let frames = if number == 0 {
                still(Phase::Start, tr!(lang, "The board as it is read.", "입력받은 격자입니다."))
            } else if let Some((round, stop)) = play.round() {
                halt = stop;
                over = halt.is_some() || !G::Play::moved(&round);
                (G::DRAWING.frames)(lang, layout, round, score, play.state())
            } else {
                over = true;
                still(
                    Phase::End,
                    tr!(
                        lang,
                        "The game is over. The answer is {score}.",
                        "게임이 끝났습니다. 답은 {score}입니다."
                    ),
                )
            };
            let wanted = only.is_none_or(|only| only == number);
            Some(wanted.then(|| linked(lang, layout, &before, score, frames, halt)))
        });
        Box::new(rounds.flatten().flatten())
    }
}

/// The frames of a round, each with the cells before it, and cut short if the program halts.
fn linked<'a>(
    lang: Lang,
    layout: &'a Layout,
    before: &[i32],
    score: u64,
    mut frames: Frames<'a>,
    halt: Option<Halt>,
) -> Frames<'a> {
    let trimmed = |cells: &[i32]| -> Rc<[i32]> {
        let last = cells.iter().rposition(|&value| value != layout.empty);
        cells[..last.map_or(0, |last| last + 1)].into()
    };
    let mut previous = Some((trimmed(before), score));
    Box::new(iter::from_fn(move || {
        let (before, score) = previous.take()?;
        let frame = frames.next()?;
        // A fault names only the round. These phases start from the state that sets most off.
        let may_halt = matches!(frame.phase, Phase::Regroup | Phase::Choose | Phase::End);
        if let Some(halt) = halt.filter(|_| may_halt) {
            let last = Frame::new(frame.round, Phase::Halt(halt), &before, score, why(lang, halt));
            return Some(Frame { before, ..last });
        }
        let cells = trimmed(&frame.cells);
        previous = Some((cells.clone(), frame.score));
        Some(Frame { cells, before, sentence: layout.worded(&frame.sentence), ..frame })
    }))
}

fn why(lang: Lang, halt: Halt) -> String {
    match halt {
        Halt::Crash => {
            tr!(lang, "The program crashes in this round.", "이 라운드에서 런타임 에러가 납니다.")
        }
        Halt::Hang => tr!(
            lang,
            "The program runs out of time in this round.",
            "이 라운드에서 시간 초과가 납니다."
        ),
        Halt::OutOfBounds => tr!(
            lang,
            "The program uses memory outside an array in this round.",
            "이 라운드에서 배열 범위 밖의 메모리에 접근합니다."
        ),
    }
}

/// Two games frame by frame. The one that finishes a round first waits for the other.
fn in_step<'a>(mut games: [Peekable<Frames<'a>>; 2]) -> impl Iterator<Item = Pair> + 'a {
    let mut shown: [Option<Rc<Frame>>; 2] = [None, None];
    iter::from_fn(move || {
        let round = games.iter_mut().filter_map(|game| Some(game.peek()?.round)).min()?;
        for (game, shown) in games.iter_mut().zip(&mut shown) {
            if let Some(frame) = game.next_if(|frame| frame.round == round) {
                *shown = Some(Rc::new(frame));
            }
        }
        Some([shown[0].clone()?, shown[1].clone()?])
    })
}
