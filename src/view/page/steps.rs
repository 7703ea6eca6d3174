//! What a page steps through: the right game alone, beside a faulty one, or beside a program's boards.

use std::rc::Rc;

use shark_harness::Model;
use shark_harness::replay::{Frame, Phase, Replay};

use crate::locate::{Evidence, Seen};
use crate::view::place::{Place, own_frame};

pub struct Step {
    /// The right game's, and then the other's.
    pub frames: Vec<Rc<Frame>>,
    /// In place of the frames' own.
    pub title: Option<String>,
    pub differs: bool,
    /// Whether the other game's board is unknown. Its frame then repeats the right cells.
    pub is_unseen: bool,
}

impl Step {
    fn new(frames: Vec<Rc<Frame>>) -> Step {
        let differs = frames.last().is_some_and(|last| frames[0].differs(last));
        Step { frames, title: None, differs, is_unseen: false }
    }

    /// A right frame beside one that only says something.
    fn unseen(right: &Rc<Frame>, sentence: String) -> Step {
        let theirs = Frame::new(right.round, right.phase, &right.cells, right.score, sentence);
        let theirs = Rc::new(Frame { before: right.before.clone(), ..theirs });
        Step { frames: vec![right.clone(), theirs], title: None, differs: false, is_unseen: true }
    }
}

pub fn of_replay<'a>(replay: &'a Replay) -> Box<dyn Iterator<Item = Step> + 'a> {
    match replay.fault {
        Some(fault) => Box::new(replay.pairs(fault).map(|pair| Step::new(pair.into()))),
        None => {
            Box::new(replay.frames(&Model::right()).map(|frame| Step::new(vec![Rc::new(frame)])))
        }
    }
}

/// The whole right game, with the program's right `boards`, and its mistake at its own step.
pub fn of_place(replay: &Replay, place: Place, boards: &[Seen]) -> Vec<Step> {
    let rights: Vec<Rc<Frame>> = replay.frames(&Model::right()).map(Rc::new).collect();
    let mut steps: Vec<Step> =
        rights.iter().map(|right| Step::unseen(right, String::new())).collect();
    for seen in boards {
        let index = index_of(&rights, seen.round, seen.phase);
        let right = &rights[index];
        if *right.cells == seen.cells {
            let theirs = Frame {
                phase: right.phase,
                score: right.score,
                before: right.before.clone(),
                ..own_frame(replay.lang, seen)
            };
            steps[index] =
                Step { differs: false, ..Step::new(vec![right.clone(), Rc::new(theirs)]) };
        }
    }

    let (location, title) = (place.location, place.title());
    if let Some([right, theirs]) = place.pair() {
        let index = index_of(&rights, right.round, right.phase);
        let known = rights[index].clone();
        let scored = |frame: Rc<Frame>| {
            Rc::new(Frame { score: known.score, ..Rc::into_inner(frame).expect("it is new") })
        };
        let is_same = (known.phase, &known.before, &known.cells)
            == (right.phase, &right.before, &right.cells);
        let frames = vec![if is_same { known.clone() } else { scored(right) }, scored(theirs)];
        steps.splice(
            index + usize::from(!is_same)..=index,
            [Step { frames, title, differs: true, is_unseen: false }],
        );
        return steps;
    }
    let index = match (location.round, location.phase) {
        (_, Some(Phase::Start)) => 0,
        (Some(round), Some(phase)) if !matches!(location.evidence, Evidence::Printed(_)) => {
            index_of(&rights, round, phase)
        }
        // It halts somewhere after the last board that is known.
        (Some(round), None) => {
            let first = rights.iter().position(|frame| frame.round >= round).unwrap_or(0);
            first
                .max(steps.iter().rposition(|step| !step.is_unseen).map_or(0, |last| last + 1))
                .min(rights.len() - 1)
        }
        _ => rights.len() - 1,
    };
    steps[index] =
        Step { title, differs: true, ..Step::unseen(&rights[index], place.what_shows()) };
    steps
}

/// The frame of a phase, or the last before it if the game has none. All waves end with their last frame.
fn index_of(frames: &[Rc<Frame>], round: usize, phase: Phase) -> usize {
    let exact = frames.iter().position(|frame| (frame.round, frame.phase) == (round, phase));
    let is_earlier =
        |frame: &Rc<Frame>| (frame.round, frame.phase == Phase::Regroup) < (round, true);
    exact.or_else(|| frames.iter().rposition(is_earlier)).unwrap_or(0)
}
