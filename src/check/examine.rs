//! From a failure to a finding: name it, shrink it, and see that it happens again.

use std::time::{Duration, Instant};

use shark_harness::cases::shrink::{shrink, shrink_within};
use shark_harness::diagnose::{Clues, Suspect, clues, diagnose, explains};
use shark_harness::lang::tr;
use shark_harness::{Model, Sign};

use super::trial::{Inquiry, Record, Trial};
use super::{Settings, Stage, Verdict};
use crate::program::{Build, Ending};

/// A failure, as it is reported.
pub struct Finding {
    pub record: Record,
    /// The faults that explain it, or else what sets the failing cases apart.
    pub diagnosis: Result<Model, Clues>,
    /// What the sanitized build says of the case, if it is not the one that failed.
    pub sanitizer: Option<Ending>,
}

impl Finding {
    /// The named faults, unless their model only stands in for what the program does.
    pub fn drawable(&self) -> Option<&Model> {
        self.diagnosis.as_ref().ok().filter(|model| model.sign().is_none())
    }
}

/// The time for naming, and again for shrinking.
const PATIENCE: Duration = Duration::from_secs(15);

pub fn examine(
    trial: &Trial,
    find: &Record,
    settings: &Settings,
    progress: &impl Fn(Stage),
    warnings: &mut Vec<String>,
) -> Finding {
    let inquiry = || Inquiry { trial, find, deadline: Instant::now() + PATIENCE };
    progress(Stage::Naming);
    let named = diagnose(find.input.problem(), &inquiry(), settings.seed);

    progress(Stage::Shrinking);
    let inquiry = inquiry();
    let named = named.filter(|model| shrink_by_model(&inquiry, model));
    if named.is_none() {
        shrink(trial.lightest(find).input, find.input.problem().sharp_set(), |input| {
            Some(inquiry.record(input)?.fails_like(find))
        });
    }
    let answers = inquiry.answers();

    progress(Stage::Confirming);
    let mut record = trial.lightest(find);
    let repeat = repeat(trial, &mut record);
    if repeat == Repeat::Differs && record.verdict.is_runaway() && record.input != find.input {
        // The small case was only cut off by a short time limit. The first find had the full one.
        record = find.clone();
    } else if repeat == Repeat::Differs {
        warnings.push(tr!(
            settings.lang,
            "the program answers differently from run to run; look for uninitialised memory, randomness or timing",
            "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 메모리, 난수, 실행 시간에 의존하는 곳을 찾아보세요",
        ));
    }
    let sanitizer = ask_other_build(trial, &mut record);

    let named = named.filter(|_| repeat != Repeat::Differs).or_else(|| {
        let shown =
            |model: &Model| model.sign().is_some_and(|sign| shows(trial, &record, repeat, sign));
        Model::singles(find.input.problem()).into_iter().find(shown)
    });
    Finding {
        diagnosis: named.ok_or_else(|| clues(find.input.problem(), &answers)),
        record,
        sanitizer,
    }
}

/// Shrinks against the model, which costs no process, and says whether the program agrees.
fn shrink_by_model(inquiry: &Inquiry, model: &Model) -> bool {
    let start = inquiry.trial.lightest(inquiry.find).input;
    let (right, halt) = (Model::right(), model.outcome(&start).err());
    let smallest =
        shrink_within(20_000_000, start, inquiry.find.input.problem().sharp_set(), |input| {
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

/// Runs the case again with the full time limit, which also settles how a runaway ends.
fn repeat(trial: &Trial, record: &mut Record) -> Repeat {
    let may_be_slow = record.verdict == Verdict::TimeLimit && !record.input.is_cheap();
    let time_limit = trial.time_limit * if may_be_slow { 3 } else { 1 };
    let is_quick = !record.verdict.is_runaway() && record.run.wall < Duration::from_millis(300);
    for _ in 0..if is_quick { 3 } else { 1 } {
        let Some(again) = trial.judge(record.input.clone(), time_limit) else {
            break;
        };
        if may_be_slow && again.verdict == Verdict::Pass && again.run.cpu > trial.time_limit / 2 {
            return Repeat::RightButLate;
        }
        let other_answer =
            record.verdict == Verdict::WrongAnswer && again.run.answer != record.run.answer;
        if other_answer || !again.fails_like(record) {
            return Repeat::Differs;
        }
        *record = again;
    }
    Repeat::Same
}

/// Whether there is direct evidence of a fault.
fn shows(trial: &Trial, record: &Record, repeat: Repeat, sign: Sign) -> bool {
    match sign {
        Sign::Says(words) => {
            record.verdict == Verdict::RuntimeError && record.run.stderr.contains(words)
        }
        Sign::OutOfBounds => {
            matches!(record.run.ending, Ending::Undefined { out_of_bounds: true, .. })
                && record.run.answer == Some(record.expected.into())
        }
        Sign::Slow => {
            let near_limit =
                trial.log().slowest.as_ref().is_some_and(|&(cpu, _)| cpu > trial.time_limit / 3);
            let large_time_out = record.verdict == Verdict::TimeLimit && !record.input.is_cheap();
            repeat == Repeat::RightButLate || large_time_out && near_limit
        }
    }
}

/// The sanitized build often knows the line behind a crash or a wrong answer, and gives that. The
/// plain build knows the answer that a sanitizer cut short, and puts it in the record.
fn ask_other_build(trial: &Trial, record: &mut Record) -> Option<Ending> {
    let run = |build| trial.program.run(build, &record.input.to_string(), trial.time_limit).ok();
    match record.verdict {
        Verdict::UndefinedBehavior => {
            record.run.answer = run(Build::Plain)?.answer;
            None
        }
        Verdict::WrongAnswer | Verdict::RuntimeError if trial.program.has_sanitized_build() => {
            Some(run(Build::Sanitized)?.ending)
                .filter(|ending| matches!(ending, Ending::Undefined { .. }))
        }
        _ => None,
    }
}
