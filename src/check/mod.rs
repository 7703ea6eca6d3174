//! Checks someone's program: hunt for a failure, then examine it.

mod examine;
mod trial;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub use examine::Finding;
use trial::{Record, Trial};

use crate::program::{Build, Program};
use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Problem};

/// The result, under its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    UndefinedBehavior,
    CompileError,
}

impl Verdict {
    /// Whether the program had to be stopped. Which limit an endless loop meets first is chance.
    fn is_runaway(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
    }
}

pub struct Settings {
    pub lang: Lang,
    /// For the search.
    pub time: Duration,
    /// For one case.
    pub time_limit: Duration,
    pub seed: u64,
    pub jobs: usize,
    /// Set by Ctrl-C.
    pub stop: &'static AtomicBool,
}

/// What a check is doing, for a progress bar.
#[derive(Clone, Copy)]
pub enum Stage {
    Hunting { cases: usize },
    Naming,
    Shrinking,
    Confirming,
}

/// How many cases of each kind the hunt ran.
#[derive(Clone, Copy)]
pub struct Tried {
    pub saved: usize,
    pub sharp: usize,
    pub generated: usize,
    /// Runs of the sanitized build, on top of the others.
    pub sanitized: usize,
}

pub struct Checked {
    pub tried: Tried,
    pub finding: Option<Finding>,
    pub warnings: Vec<String>,
}

/// The judge's limit.
const JUDGE_TIME: Duration = Duration::from_secs(1);
/// How long a wrong answer is sought before undefined behaviour, which matters less, gets a turn.
const HEAD_START: Duration = Duration::from_secs(2);

/// Tries `saved` cases, the sharp set and generated cases, and examines the first failure.
pub fn check(
    game: Problem,
    program: &Program,
    saved: Vec<Case>,
    settings: &Settings,
    progress: &(impl Fn(Stage) + Sync),
) -> io::Result<Checked> {
    let [plain, sanitized] =
        [Build::Plain, Build::Sanitized].map(|build| Trial::new(program, build, settings));
    let (cheap, mut costly) =
        game.sharp_set().iter().cloned().partition::<Vec<_>, _>(Case::is_cheap);
    // A slow program may not get through them all, and the extremes are what it fails on.
    costly.reverse();
    let saved_count = saved.len();
    let fixed = [saved, cheap, costly].concat();
    let find = hunt(&plain, &sanitized, &fixed, settings, progress);
    let (cases, total) = (plain.log().runs, fixed.len());
    let tried = Tried {
        saved: cases.min(saved_count),
        sharp: cases.min(total).saturating_sub(saved_count),
        generated: cases.saturating_sub(total),
        sanitized: sanitized.log().runs,
    };

    let mut warnings = Vec::new();
    let finding =
        find.map(|(trial, find)| examine::examine(trial, &find, settings, progress, &mut warnings));
    if let Some(error) = plain.log().error.take().or_else(|| sanitized.log().error.take()) {
        return Err(error);
    }

    let (lang, log) = (settings.lang, plain.log());
    if let Some((wall, input)) = log.cut_short.as_ref().filter(|_| finding.is_none()) {
        let (seconds, input) = (wall.as_secs_f64(), input.to_string());
        let input = input.trim_end();
        warnings.push(tr!(
            lang,
            "this case had been running for {seconds:.1} s, and may hang:\n{input}",
            "다음 케이스가 {seconds:.1}초째 실행 중이었습니다. 무한 루프일 수 있습니다:\n{input}",
        ));
    }
    if finding.is_none() && cases < total && !settings.stop.load(Ordering::Relaxed) {
        warnings.push(tr!(
            lang,
            "the time ran out before the end of the sharp set; allow more --time",
            "엄선한 케이스를 다 실행하기 전에 시간이 끝났습니다. --time을 늘려 보세요",
        ));
    }
    if let Some((cpu, input)) = log.slowest.as_ref().filter(|&&(cpu, _)| cpu > JUDGE_TIME) {
        let (seconds, size) = (cpu.as_secs_f64(), input.size());
        warnings.push(tr!(
            lang,
            "a case with N = {size} took {seconds:.2} s of CPU time here; the judge allows 1 s, on its own machines",
            "N = {size}인 케이스에 CPU 시간이 {seconds:.2}초 걸렸습니다. 채점 서버와 속도는 다르지만 시간 제한은 1초입니다",
        ));
    }
    if let Some(input) = &log.disputed {
        warnings.push(tr!(
            lang,
            "sharkfuzz's own two engines disagree on this input; please report it:\n{input}",
            "이 입력에서 sharkfuzz의 두 엔진이 서로 다른 답을 냅니다. 제보해 주세요:\n{input}",
        ));
    }
    Ok(Checked { tried, finding, warnings })
}

/// The first failure, and the trial of the build that showed it.
fn hunt<'t, 'p>(
    plain: &'t Trial<'p>,
    sanitized: &'t Trial<'p>,
    fixed: &[Case],
    settings: &Settings,
    progress: &(impl Fn(Stage) + Sync),
) -> Option<(&'t Trial<'p>, Record)> {
    let end = Instant::now() + settings.time;
    let soon = |span: Duration| end.min(Instant::now() + span);
    let tick = || progress(Stage::Hunting { cases: plain.log().runs });
    let try_fixed = |trial: &'t Trial<'p>, deadline| {
        trial
            .hunt(fixed.iter().inspect(|_| tick()), Clone::clone, deadline)
            .map(|find| (trial, find))
    };
    let mut indices = 0..;
    let mut try_generated = |trial: &'t Trial<'p>, deadline| {
        let generate = |index| fixed[fixed.len() - 1].problem().seeded(settings.seed, index);
        // The sanitized build repeats cases, so that the plain one meets the same ones in every run.
        let indices = if trial.build == Build::Plain { &mut indices } else { &mut (0..) };
        trial.hunt(indices.inspect(|_| tick()), generate, deadline).map(|find| (trial, find))
    };

    try_fixed(plain, end)
        .or_else(|| try_generated(plain, soon(HEAD_START.min(settings.time / 2))))
        .or_else(|| {
            plain.program.has_sanitized_build().then_some(())?;
            // This build may be ready only when the time is up.
            try_fixed(sanitized, end.max(Instant::now() + HEAD_START))
                .or_else(|| try_generated(sanitized, soon(settings.time / 20)))
        })
        .or_else(|| try_generated(plain, end))
}
