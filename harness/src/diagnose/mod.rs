//! Names a program's fault: the one model that gives every answer that the program gave.

use crate::game::Game;
use crate::lang::Text;
use crate::model::{Model, Outcome};
use crate::problem::{Case, Problem, with_game};
use crate::tally::Tally;

/// What a program did on one case.
pub struct Answer {
    /// The case.
    pub input: Case,
    /// The right score.
    pub expected: u64,
    /// `None` for what no model does, such as printing no number.
    pub outcome: Option<Outcome>,
}

impl Answer {
    fn is_right(&self) -> bool {
        self.outcome == Some(Ok(self.expected))
    }
}

/// A program under examination.
pub trait Suspect {
    /// Runs it on those of the cases that time allows.
    fn ask(&self, cases: &[Case]);
    /// Every answer so far.
    fn answers(&self) -> Vec<Answer>;
}

/// With fewer answers than this, as after Ctrl-C, a match may be chance.
const FEWEST_ANSWERS: usize = 40;
/// How many more wrong answers a model must predict.
const CONFIRMATIONS: usize = 16;
/// The most [`Game::work`] in one batch of questions: about two of the largest games.
const BATCH_WORK: usize = 500_000;

/// The faults that explain every answer, after further cases that tell the candidates apart.
pub fn diagnose(problem: Problem, suspect: &impl Suspect, seed: u64) -> Option<Model> {
    let (cheap, costly) =
        problem.sharp_set().iter().cloned().partition::<Vec<_>, _>(Case::is_cheap);
    suspect.ask(&cheap);
    let mut survivors = best_fits(problem, &suspect.answers());
    survivors.first()?;

    // The hunt counts its cases up from 0, so these are fresh.
    let fresh = (0..300).map(|index| problem.seeded(seed, u64::MAX - index));
    let mut pool: Vec<Case> = fresh.chain(costly).collect();
    pool.sort_by_cached_key(Case::work);
    for _ in 0..6 {
        let leader = survivors.first()?;
        let rival = survivors.iter().find(|model| model.names() != leader.names());
        let right = Model::right();
        let other = rival.unwrap_or(&right);
        let questions =
            take_questions(&mut pool, |case| leader.outcome(case) != other.outcome(case));
        let (names, alone) = (leader.names(), rival.is_none());
        if !alone && questions.is_empty() {
            return None;
        }
        suspect.ask(&questions);
        let answers = suspect.answers();
        survivors = best_fits(problem, &answers);
        if alone && survivors.iter().all(|model| model.names() == names) {
            return survivors.into_iter().next().filter(|_| is_telling(&answers));
        }
    }
    None
}

/// Whether a model gives every one of the answers.
pub fn explains(model: &Model, answers: &[Answer]) -> bool {
    answers.iter().all(|answer| answer.outcome == Some(model.outcome(&answer.input)))
}

/// The single faults that explain the answers or, if there are none, the pairs.
fn best_fits(problem: Problem, answers: &[Answer]) -> Vec<Model> {
    if answers.iter().any(|answer| answer.outcome.is_none()) {
        return Vec::new();
    }
    // Small wrong answers rule out the most models in the least time.
    let mut sorted: Vec<&Answer> = answers.iter().collect();
    sorted.sort_by_cached_key(|answer| {
        let work = answer.input.work();
        (answer.is_right() || !answer.input.is_cheap(), work)
    });
    let fits =
        |model: &Model| sorted.iter().all(|&answer| explains(model, std::slice::from_ref(answer)));

    let mut singles = Model::singles(problem);
    singles.retain(|model| model.sign().is_none());
    let fitting: Vec<Model> = singles.iter().filter(|model| fits(model)).cloned().collect();
    if !fitting.is_empty() {
        return fitting;
    }
    let pairs = singles
        .iter()
        .enumerate()
        .flat_map(|(index, a)| singles[index + 1..].iter().filter_map(|b| a.with(b)));
    pairs.filter(fits).collect()
}

/// One wrong answer fits many faults, and so does a program that always does the same.
fn is_telling(answers: &[Answer]) -> bool {
    let wrong = answers.iter().filter(|answer| !answer.is_right()).count();
    answers.len() >= FEWEST_ANSWERS
        && wrong >= 2
        && answers.iter().any(|answer| answer.outcome != answers[0].outcome)
}

fn take_questions(pool: &mut Vec<Case>, useful: impl Fn(&Case) -> bool) -> Vec<Case> {
    let (mut questions, mut work) = (Vec::new(), 0);
    pool.retain(|case| {
        let taken = questions.len() < CONFIRMATIONS && work < BATCH_WORK && useful(case);
        if taken {
            work += case.work();
            questions.push(case.clone());
        }
        !taken
    });
    questions
}

/// What the failing cases have in common and the passing ones lack.
pub struct Clues {
    /// How many failing cases were compared.
    pub failing: usize,
    /// How many passing ones.
    pub passing: usize,
    /// Events that every failing case reaches, each with the number of passing cases that do.
    pub events: Vec<(Text, usize)>,
    /// If most passing cases have another N: the least N that fails and, if a larger one always
    /// passes, the greatest.
    pub sizes: Option<(usize, Option<usize>)>,
}

/// The best few clues. With no passing case to compare, there are none.
pub fn clues(problem: Problem, answers: &[Answer]) -> Clues {
    with_game!(problem, |_: G| clues_of::<G>(answers))
}

fn clues_of<G: Game>(answers: &[Answer]) -> Clues {
    let side =
        |right: bool| answers.iter().filter(move |answer| answer.is_right() == right).take(300);
    let [failing, passing] = [false, true]
        .map(|right| Tally::sum::<G>(side(right).map(|answer| Tally::of_case(&answer.input))));
    let is_rare = |count: usize| 4 * count < 3 * passing.games;

    let counts = G::EVENTS.iter().zip(failing.events.iter().zip(&passing.events));
    let telling = counts.filter(|&(_, (&in_failing, &in_passing))| {
        in_failing == failing.games && is_rare(in_passing)
    });
    let mut events: Vec<(Text, usize)> =
        telling.map(|(event, (_, &in_passing))| (event.about, in_passing)).collect();
    events.sort_by_key(|&(_, in_passing)| in_passing);
    events.truncate(3);

    let sizes = |right| side(right).map(|answer| answer.input.size());
    let range = sizes(false).min().zip(sizes(false).max()).filter(|&(least, most)| {
        2 * sizes(true).filter(|size| (least..=most).contains(size)).count() < passing.games
    });
    let sizes =
        range.map(|(least, most)| (least, sizes(true).any(|size| size > most).then_some(most)));
    Clues { failing: failing.games, passing: passing.games, events, sizes }
}
