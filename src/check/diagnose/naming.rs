//! Names a program's fault: the one model that gives every answer that the program gave.

use super::{Answer, Inquiry, Reply};
use shark_harness::Case;
use shark_harness::Model;
use shark_harness::game::Halt;

/// With fewer answers than this, a match may be chance.
const FEWEST_ANSWERS: usize = 24;
/// How many more wrong answers a model must predict.
const CONFIRMATIONS: usize = 16;
/// The most [`Case::work`] in one batch of questions: about two of the largest games.
const BATCH_WORK: usize = 500_000;
/// Each hang takes a time limit, so few are asked for.
const MOST_HANGS: usize = 4;

impl Inquiry<'_> {
    /// The faults that explain every answer, after further cases that tell the candidates apart.
    pub fn name(&mut self, seed: u64) -> Option<Model> {
        let problem = self.problem();
        let (cheap, costly): (Vec<_>, Vec<_>) =
            problem.sharp_set().iter().cloned().partition(Case::is_cheap);
        // The hunt counts its cases up from 0, so these are fresh.
        let small = (300..1000).map(|index| problem.seeded_small(seed, u64::MAX - index));
        let mut survivors = self.survey(&cheap, small.filter(Case::is_cheap));
        survivors.first()?;

        let mut sharp = [cheap, costly].concat();
        sharp.retain(|case| self.known(case).is_none());
        sharp.sort_by_cached_key(Case::work);
        let small = (100..300).map(|index| problem.seeded_small(seed, u64::MAX - index));
        let large = (0..100).map(|index| problem.seeded(seed, u64::MAX - index));
        let mut pool = Pool { passed: Vec::new(), unseen: small.chain(sharp).chain(large) };
        for _ in 0..6 {
            let leader = survivors.first()?;
            let rival = survivors.iter().find(|model| model.names() != leader.names());
            let questions = pool.take_questions(leader, rival.unwrap_or(&Model::right()));
            let (names, alone) = (leader.names(), rival.is_none());
            if !alone && questions.is_empty() {
                return None;
            }
            self.ask(questions);
            survivors = best_fits(&self.answers);
            if alone && survivors.iter().all(|model| model.names() == names) {
                return survivors.into_iter().next().filter(|_| self.is_telling());
            }
        }
        None
    }

    /// Asks all the cases, or once enough have hung, those that the best model expects to end. If
    /// that leaves too few answers, it goes on with `more`.
    fn survey(&mut self, cases: &[Case], more: impl Iterator<Item = Case>) -> Vec<Model> {
        let hangs = |all: &[Answer]| all.iter().filter(|it| it.reply == Reply::Hang).count();
        let mut batches = cases.chunks(4);
        while let Some(batch) = batches.next().filter(|_| hangs(&self.answers) < MOST_HANGS) {
            self.ask(batch.iter().cloned());
        }
        let mut survivors = best_fits(&self.answers);
        let rest = batches.flatten().map(|case| (case.clone(), true));
        for (case, is_due) in rest.chain(more.map(|case| (case, false))) {
            let is_wanted = is_due || self.answers.len() < 2 * FEWEST_ANSWERS;
            let Some(leader) = survivors.first().filter(|_| is_wanted) else { break };
            let ends = leader.outcome(&case) != Err(Halt::Hang);
            if ends && self.answer(&case).is_some_and(|answer| !answer.fits(leader)) {
                survivors = best_fits(&self.answers);
            }
        }
        survivors
    }

    /// One wrong answer fits many faults, and so does a program that always does the same.
    fn is_telling(&self) -> bool {
        let answers = &self.answers;
        !self.stopped
            && answers.len() >= FEWEST_ANSWERS
            && answers.iter().filter(|answer| !answer.is_right()).count() >= 2
            && answers.iter().any(|answer| answer.reply != answers[0].reply)
    }
}

/// The single faults that explain the answers or, if there are none, the pairs.
fn best_fits(answers: &[Answer]) -> Vec<Model> {
    if answers.iter().any(|answer| answer.reply.outcome().is_none()) {
        return Vec::new();
    }
    // Small wrong answers rule out the most models in the least time.
    let mut sorted: Vec<&Answer> = answers.iter().collect();
    sorted.sort_by_cached_key(|it| (it.is_right() || !it.case.is_cheap(), it.case.work()));
    let fits = |model: &Model| sorted.iter().all(|answer| answer.fits(model));

    let mut singles = Model::singles(answers[0].case.problem());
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

/// Cases that have not been asked. Making one costs about as much as asking it, so that is put off.
struct Pool<I> {
    /// Those on which earlier models agreed.
    passed: Vec<Case>,
    unseen: I,
}

impl<I: Iterator<Item = Case>> Pool<I> {
    /// Takes some cases on which two models differ.
    fn take_questions(&mut self, leader: &Model, other: &Model) -> Vec<Case> {
        let (mut questions, mut work, mut hangs) = (Vec::new(), 0, 0);
        let mut earlier = std::mem::take(&mut self.passed).into_iter();
        while questions.len() < CONFIRMATIONS && work < BATCH_WORK && hangs < 2 {
            let Some(case) = earlier.next().or_else(|| self.unseen.next()) else { break };
            let outcome = leader.outcome(&case);
            if outcome == other.outcome(&case) {
                self.passed.push(case);
            } else {
                work += case.work();
                hangs += usize::from(outcome == Err(Halt::Hang));
                questions.push(case);
            }
        }
        self.passed.extend(earlier);
        questions
    }
}
