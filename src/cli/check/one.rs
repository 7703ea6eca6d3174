//! The check of one program, with its progress and the files that it leaves.

use std::ffi::OsString;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish};
use shark_harness::lang::{Lang, tr};

use super::super::files::{case_files, file_error, first_clash, write_new, write_page};
use super::cases::Own;
use super::contents::game_of;
use super::{Format, INTERRUPTED, Plan};
use crate::check::{self, Checked, Progress, Record, Settings, Stage, Verdict};
use crate::program::{Error, Given, Program, language};
use crate::view::report::{Report, verdict};
use crate::view::terminal::{escaped, note, print, shell_line, shown};
use crate::view::{json, page, program};

/// The check of a single file or command, with its full report.
pub fn check_alone(plan: &Plan, given: &Given) -> Result<ExitCode> {
    let Plan { args, lang, .. } = *plan;
    let game = game_of(plan, given)?;
    let own = Own::read(plan, game)?;
    let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    bar.set_message(tr!(lang, "building", "빌드하는 중"));
    bar.enable_steady_tick(Duration::from_millis(100));
    let shows_first_find = args.format() == Format::Text && args.cases.is_empty();
    let progress = |stage: Stage| match stage {
        Stage::Found(record) if shows_first_find => bar.suspend(|| note(&first_news(lang, record))),
        _ => bar.set_message(describe(lang, stage)),
    };
    let mut report =
        check(not_begun(plan, plan.settings(game, given), &own, given), given, &progress);
    bar.finish_and_clear();
    if let Some(refusal) = report.refusal() {
        bail!(refusal);
    }
    // A find is reported even if it cannot be saved.
    let case = args.out.iter().try_for_each(|folder| save_case(&mut report, folder));
    let page = args.html.iter().try_for_each(|path| save_page(&mut report, path));
    print(&if args.format() == Format::Json { json::line(&report) } else { report.terminal() })?;
    args.debug_watching.iter().try_for_each(|path| save_recording(&report, path))?;
    case.and(page)?;
    Ok(ExitCode::from(match report.verdict() {
        Verdict::Pass => 0,
        Verdict::CompileError => 2,
        Verdict::Interrupted => INTERRUPTED,
        _ => 1,
    }))
}

/// A program as the last arguments of a command line.
pub fn arguments(given: &Given) -> String {
    match given {
        Given::File(path) => shell_line([path]),
        Given::Command(words) => format!("-- {}", shell_line(words)),
    }
}

/// The report on a program that has not been checked yet.
pub fn not_begun<'a>(plan: &Plan, settings: Settings, own: &'a Own, given: &Given) -> Report<'a> {
    let Plan { args, lang, seed, .. } = *plan;
    let (file, language) = match given {
        Given::File(path) => (shown(path), language::detect(path)),
        Given::Command(words) => (shell_line(words), None),
    };
    Report {
        lang,
        settings: Settings { own: own.cases.clone(), ..settings },
        is_game_given: plan.game.is_some(),
        lenient: args.lenient,
        file,
        arguments: arguments(given),
        language: language.map(|(language, _)| language.name),
        source: String::new(),
        checked: Checked { interrupted: true, ..Checked::default() },
        unchecked: None,
        own_names: &own.names,
        own_warnings: &own.warnings,
        warnings: Vec::new(),
        repeat: repeat_command(args.seed.is_none().then_some(seed)),
        saved: Vec::new(),
    }
}

pub fn check<'a>(report: Report<'a>, given: &Given, progress: Progress) -> Report<'a> {
    let (lang, settings) = (report.lang, &report.settings);
    let outcome =
        Program::build(given, settings.memory_limit_mb, settings.stop).and_then(|program| {
            let source = program.first.source().map(|source| source.original.text.clone());
            Ok((check::check(&program, settings, progress)?, source.unwrap_or_default()))
        });
    match outcome {
        Ok((checked, source)) => {
            Report { warnings: warnings(lang, settings, &checked), checked, source, ..report }
        }
        Err(Error::Interrupted) => report,
        Err(error) => Report { checked: Checked::default(), unchecked: Some(error), ..report },
    }
}

fn describe(lang: Lang, stage: Stage) -> String {
    match stage {
        Stage::Hunting { cases } => {
            tr!(lang, "hunting: {cases} cases", "반례를 찾는 중: 케이스 {cases}개 확인")
        }
        Stage::Found(_) | Stage::Naming => {
            tr!(lang, "found one; naming the mistake", "반례를 찾았습니다. 원인을 알아보는 중")
        }
        Stage::Shrinking => tr!(lang, "shrinking", "반례를 줄이는 중"),
        Stage::Watching => tr!(lang, "watching its variables", "변수를 살펴보는 중"),
        Stage::Confirming => tr!(lang, "running it again", "다시 실행해 보는 중"),
    }
}

fn first_news(lang: Lang, Record { input, expected, verdict: result, .. }: &Record) -> String {
    let result = verdict(lang, *result);
    tr!(
        lang,
        "First failing input ({result}; the score is {expected}):\n{input}",
        "처음 확인된 반례입니다({result}, 정답 {expected}):\n{input}"
    )
}

fn warnings(lang: Lang, settings: &Settings, checked: &Checked) -> Vec<String> {
    let slow = checked.slowest.as_ref().filter(|it| it.run.cpu > settings.judges_limit).map(|record| {
        let (seconds, size) = (record.run.cpu.as_secs_f64(), record.input.size());
        let allowed = settings.judges_limit.as_secs();
        tr!(
            lang,
            "a case with N = {size} took {seconds:.2} s of CPU time here; a judge's limit is {allowed} s, on its own machines",
            "N = {size}인 케이스에 CPU 시간이 {seconds:.2}초 걸렸습니다. 채점 서버와 속도는 다르지만 시간 제한은 {allowed}초입니다",
        )
    });
    let erratic = checked.finding.as_ref().filter(|finding| finding.is_erratic).map(|_| tr!(
        lang,
        "the program answers differently from run to run; look for uninitialised memory, the order of a set, randomness or timing",
        "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 메모리, set의 순서, 난수, 실행 시간에 의존하는 곳을 찾아보세요",
    ));
    let cut_short = checked.finding.as_ref().filter(|_| checked.interrupted).map(|_| {
        tr!(
            lang,
            "interrupted: this is the best find so far",
            "중단되었습니다. 지금까지 찾은 가장 작은 반례입니다"
        )
    });
    let of_program = checked.warnings.iter().map(|warning| program::warning(lang, warning));
    of_program.chain([slow, erratic, cut_short].into_iter().flatten()).collect()
}

/// Writes a find into the folder of `--out`.
pub fn save_case(report: &mut Report, folder: &Path) -> Result<()> {
    let Some(finding) = &report.checked.finding else { return Ok(()) };
    let Record { input, expected, .. } = &finding.record;
    let fault = finding.model().map_or("case".into(), |model| model.names().join("+"));
    let name = |number: u32| format!("{}-{fault}-{number}", input.problem().name());
    let mut files = (1..).map(|number| case_files(folder, &name(number), "out", input, *expected));
    let files = files.find(|files| first_clash(files).is_none()).expect("some number is free");
    write_new(report.lang, folder, &files)?;
    report.saved.extend(files.map(|(path, _)| shown(&path)));
    Ok(())
}

/// Writes a find's page.
fn save_page(report: &mut Report, path: &Path) -> Result<()> {
    let lang = report.lang;
    let Some(finding) = &report.checked.finding else {
        report.warnings.push(tr!(
            lang,
            "there is no find to show, so no page was written",
            "보여 줄 반례가 없어서 페이지를 만들지 않았습니다"
        ));
        return Ok(());
    };
    write_page(lang, path, &page::of_finding(report, finding, None)?)?;
    report.saved.push(shown(path));
    Ok(())
}

/// For whoever works on the analysis: prints its reasons, and writes what it read.
fn save_recording(report: &Report, path: &Path) -> Result<()> {
    let Some(watched) = report.checked.finding.as_ref().and_then(|it| it.watched.as_ref()) else {
        return Ok(());
    };
    watched.reasons.iter().for_each(|reason| note(&escaped(reason)));
    let file = File::create_new(path).map_err(file_error(report.lang, path))?;
    Ok(serde_json::to_writer(BufWriter::new(file), &watched.recording)?)
}

/// This run's own arguments, with the seed that was drawn.
fn repeat_command(drawn_seed: Option<u64>) -> String {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    words[0] = "sharkfuzz".into();
    if let Some(seed) = drawn_seed {
        let end_of_options = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.splice(end_of_options..end_of_options, ["--seed".into(), seed.to_string().into()]);
    }
    shell_line(words)
}
