//! From a failure to a finding: name it, shrink it, and see that it happens again.

use std::time::{Duration, Instant};

use super::trial::{Inquiry, Record, Trial};
use super::{Settings, Stage, Verdict};
use crate::fault::{Model, Sign};
use crate::game::Game;
use crate::hunt::diagnose::{Clues, Suspect, clues, diagnose, explains};
use crate::hunt::sharp::{self, CHEAP};
use crate::hunt::shrink::{shrink, shrink_within};
use crate::lang::tr;
use crate::program::{Build, Ending};

/// A failure, as it is reported.
pub struct Finding<G: Game> {
    pub record: Record<G>,
    /// The faults that explain it, or else what sets the failing cases apart.
    pub diagnosis: Result<Model<G>, Clues>,
    /// What the sanitized build says of the case, if it is not the one that failed.
    pub sanitizer: Option<Ending>,
}

/// The time for naming, and again for shrinking.
const PATIENCE: Duration = Duration::from_secs(15);

pub fn examine<G: Game>(
    trial: &Trial<G>,
    find: &Record<G>,
    settings: &Settings,
    progress: &impl Fn(Stage),
    warnings: &mut Vec<String>,
) -> Finding<G> {
    let inquiry = || Inquiry { trial, find, deadline: Instant::now() + PATIENCE };
    progress(Stage::Naming);
    let named = diagnose(&inquiry(), settings.seed);

    progress(Stage::Shrinking);
    let inquiry = inquiry();
    let named = named.filter(|model| shrink_by_model(&inquiry, model));
    let mut engine = G::Engine::default();
    if named.is_none() {
        shrink::<G>(trial.lightest(find).input, &sharp::cases::<G>(), |input| {
            Some(inquiry.record(&mut engine, input)?.fails_like(find))
        });
    }
    let answers = inquiry.answers();

    progress(Stage::Confirming);
    let mut record = trial.lightest(find);
    let repeat = repeat(trial, &record);
    if repeat == Repeat::Differs {
        // A short time limit may have cut off the small case; the first find had the full one.
        if record.verdict == Verdict::TimeLimit {
            record = find.clone();
        }
        warnings.push(tr!(
            settings.lang,
            "the program answers differently from run to run; look for uninitialised memory, randomness or timing",
            "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 메모리, 난수, 실행 시간에 의존하는 곳을 찾아보세요",
        ));
    }

    let named = named.filter(|_| repeat != Repeat::Differs).or_else(|| {
        let shown =
            |model: &Model<G>| model.sign().is_some_and(|sign| shows(trial, &record, repeat, sign));
        Model::singles().into_iter().find(shown)
    });
    let sanitizer = second_opinion(trial, &record);
    Finding { diagnosis: named.ok_or_else(|| clues(&answers)), record, sanitizer }
}

/// Shrinks against the model, which costs no process, and says whether the program agrees.
fn shrink_by_model<G: Game>(inquiry: &Inquiry<G>, model: &Model<G>) -> bool {
    let start = inquiry.trial.lightest(inquiry.find).input;
    let (right, halt) = (Model::<G>::right(), model.outcome(&start).err());
    let smallest = shrink_within::<G>(20_000_000, start, &sharp::cases::<G>(), |input| {
        let outcome = model.outcome(input);
        outcome.err() == halt && outcome != right.outcome(input)
    });
    inquiry.ask(&[smallest]);
    explains(model, &inquiry.answers())
}

#[derive(Clone, Copy, PartialEq)]
enum Repeat {
    /// Nothing says otherwise.
    Same,
    /// Given more time, the answer is right.
    RightButLate,
    Differs,
}

fn repeat<G: Game>(trial: &Trial<G>, record: &Record<G>) -> Repeat {
    let timed_out = record.verdict == Verdict::TimeLimit;
    let may_be_slow = timed_out && G::work(&record.input) > CHEAP;
    let time_limit = trial.time_limit * if may_be_slow { 3 } else { 1 };
    for _ in 0..if record.run.wall < Duration::from_millis(300) && !timed_out { 3 } else { 1 } {
        match trial.judge(&mut G::Engine::default(), record.input.clone(), time_limit) {
            Some(again)
                if may_be_slow
                    && again.verdict == Verdict::Pass
                    && again.run.cpu > trial.time_limit / 2 =>
            {
                return Repeat::RightButLate;
            }
            Some(again) if !again.fails_like(record) => return Repeat::Differs,
            Some(again)
                if record.verdict == Verdict::WrongAnswer
                    && again.run.answer != record.run.answer =>
            {
                return Repeat::Differs;
            }
            _ => {}
        }
    }
    Repeat::Same
}

/// Whether there is direct evidence of a fault.
fn shows<G: Game>(trial: &Trial<G>, record: &Record<G>, repeat: Repeat, sign: Sign) -> bool {
    match sign {
        Sign::Says(words) => {
            record.verdict == Verdict::RuntimeError && record.run.stderr.contains(words)
        }
        Sign::OutOfBounds => {
            matches!(record.run.ending, Ending::Undefined { out_of_bounds: true, .. })
        }
        Sign::Slow => {
            let near_limit =
                trial.log().slowest.as_ref().is_some_and(|&(cpu, _)| cpu > trial.time_limit / 3);
            let large_time_out =
                record.verdict == Verdict::TimeLimit && G::work(&record.input) > CHEAP;
            repeat == Repeat::RightButLate || large_time_out && near_limit
        }
    }
}

/// The sanitizers often know the line behind a crash or a wrong answer.
fn second_opinion<G: Game>(trial: &Trial<G>, record: &Record<G>) -> Option<Ending> {
    let useful = trial.build == Build::Plain
        && matches!(record.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    (useful && trial.program.has_sanitized_build()).then_some(())?;
    let run =
        trial.program.run(Build::Sanitized, &record.input.to_string(), trial.time_limit).ok()?;
    matches!(run.ending, Ending::Undefined { .. }).then_some(run.ending)
}
