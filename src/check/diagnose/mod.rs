//! Questions a failing program: names its fault, shrinks its case, and gathers clues.
//!
//! Effort is counted in questions and never in seconds, so the outcome depends on the first find
//! and the seed alone.

mod clues;
mod naming;

pub use clues::Clues;

use shark_harness::game::Halt;
use shark_harness::{Case, Problem};
use shark_harness::{Model, Outcome};
use shark_harness::{shrink, shrink_within};

/// What a program did on one case. Each text tells one cause of failure from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It ended well, with this answer.
    Score(u64),
    /// It died before it answered.
    Crash(String),
    /// It had to be stopped.
    Hang,
    /// A sanitizer saw an access outside an array.
    OutOfBounds(String),
    /// It did what no model does, such as giving no number, or an exit status of its own choice.
    Other(String),
}

impl Reply {
    fn outcome(&self) -> Option<Outcome> {
        match *self {
            Reply::Score(score) => Some(Ok(score)),
            Reply::Crash(_) => Some(Err(Halt::Crash)),
            Reply::Hang => Some(Err(Halt::Hang)),
            Reply::OutOfBounds(_) => Some(Err(Halt::OutOfBounds)),
            Reply::Other(_) => None,
        }
    }
}

/// A case, and what came of it.
#[derive(Clone)]
pub struct Answer {
    /// The case.
    pub case: Case,
    /// The right score.
    pub expected: u64,
    /// The program's.
    pub reply: Reply,
}

impl Answer {
    fn new(case: Case, reply: Reply) -> Answer {
        let given = reply.outcome().and_then(Result::ok);
        Answer { expected: case.expected_given(given), case, reply }
    }

    /// Whether the program passed the case.
    pub fn is_right(&self) -> bool {
        self.reply == Reply::Score(self.expected)
    }

    fn fails_like(&self, other: &Answer) -> bool {
        let both_scores = matches!([&self.reply, &other.reply], [Reply::Score(_), Reply::Score(_)]);
        !self.is_right() && (both_scores || self.reply == other.reply)
    }

    fn fits(&self, model: &Model) -> bool {
        self.reply.outcome() == Some(model.outcome(&self.case))
    }
}

/// Something that answers cases.
pub trait Suspect {
    /// The replies, in order. There are fewer only if it has been told to stop.
    fn ask(&mut self, cases: &[Case]) -> Vec<Reply>;
}

impl<F: FnMut(&Case) -> Reply> Suspect for F {
    fn ask(&mut self, cases: &[Case]) -> Vec<Reply> {
        cases.iter().map(self).collect()
    }
}

/// What shrinking may cost, in units of [`Case::work`].
const SHRINKING_EFFORT: usize = 12_000_000;
/// What one run costs beside its case.
const RUN_EFFORT: usize = 8000;
/// What a hang costs. It takes a limit that grows with the case.
const HANG_EFFORT: [usize; 2] = [SHRINKING_EFFORT / 10, SHRINKING_EFFORT / 2];

/// All that a program has answered since it first failed.
pub struct Inquiry<'a> {
    suspect: &'a mut dyn Suspect,
    /// The first is the find.
    answers: Vec<Answer>,
    stopped: bool,
}

impl<'a> Inquiry<'a> {
    /// Opens with the case that the program failed.
    pub fn new(suspect: &'a mut dyn Suspect, case: Case, reply: Reply) -> Self {
        Inquiry { suspect, answers: vec![Answer::new(case, reply)], stopped: false }
    }

    /// The lightest case so far that fails as the find does.
    pub fn lightest(&self) -> &Answer {
        let alike = self.answers.iter().filter(|answer| answer.fails_like(&self.answers[0]));
        alike.min_by_key(|answer| answer.case.weight()).unwrap_or(&self.answers[0])
    }

    /// Makes [`Self::lightest`] as light as it can. A name makes that cheap, since its model can be
    /// asked in the program's place. Gives the name back if the program still agrees with it.
    pub fn shrink(&mut self, name: Option<Model>) -> Option<Model> {
        let known = self.problem().sharp_set();
        if let Some(model) = name {
            let start = self.lightest().case.clone();
            let halt = model.outcome(&start).err();
            let smallest = shrink_within(20_000_000, start, known, |case| {
                let outcome = model.outcome(case);
                outcome.err() == halt && outcome != Ok(case.answer())
            });
            if self.answer(&smallest).is_none_or(|answer| answer.fits(&model)) {
                return Some(model);
            }
        }
        let (find, mut effort) = (self.answers[0].clone(), SHRINKING_EFFORT);
        shrink(self.lightest().case.clone(), known, |case| {
            let asked = self.answers.len();
            let Answer { reply, .. } = self.answer(case).filter(|_| effort > 0)?;
            let hang = HANG_EFFORT[usize::from(!case.is_cheap())];
            let cost = if *reply == Reply::Hang { hang } else { case.work() + RUN_EFFORT };
            effort = effort.saturating_sub(cost * (self.answers.len() - asked));
            self.answer(case).map(|answer| answer.fails_like(&find))
        });
        None
    }

    /// The game under other rules whose answers the program gives, if there is one.
    pub fn sibling(&mut self) -> Option<Problem> {
        const BATCHES: usize = 6;
        const BATCH: usize = 4;
        let ours = self.problem();
        ours.siblings().find(|sibling| {
            let is_telling = |case: &Case| {
                let here = ours.parse(case.to_string().as_bytes()).map(|it| it.input.answer());
                case.is_cheap() && case.answer() > 0 && here != Ok(case.answer())
            };
            let mut cases =
                (0..2000).map(|index| sibling.seeded_small(0, index)).filter(is_telling);
            // It may have a mistake of its own as well.
            let mut misses = 0;
            (0..BATCHES).all(|_| {
                let batch: Vec<Case> = cases.by_ref().take(BATCH).collect();
                let replies = self.suspect.ask(&batch).into_iter().zip(&batch);
                let right = replies.filter(|(reply, case)| *reply == Reply::Score(case.answer()));
                misses += BATCH - right.count();
                misses <= BATCH
            })
        })
    }

    /// What sets the failing cases apart.
    pub fn clues(&self) -> Clues {
        Clues::of(&self.answers)
    }

    fn problem(&self) -> Problem {
        self.answers[0].case.problem()
    }

    fn known(&self, case: &Case) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.case == *case)
    }

    fn answer(&mut self, case: &Case) -> Option<&Answer> {
        self.ask([case.clone()]);
        self.known(case)
    }

    fn ask(&mut self, cases: impl IntoIterator<Item = Case>) {
        let cases: Vec<Case> = cases.into_iter().filter(|it| self.known(it).is_none()).collect();
        let replies = if self.stopped { Vec::new() } else { self.suspect.ask(&cases) };
        self.stopped |= replies.len() < cases.len();
        self.answers.extend(cases.into_iter().zip(replies).map(|(it, re)| Answer::new(it, re)));
    }
}
