//! `sharkfuzz check`.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use shark_harness::cases::fresh_seed;
use shark_harness::lang::{Lang, tr};
use shark_harness::oracle::campaign::all_cores;
use shark_harness::{Case, Problem};

use super::files::{Reader, case_files, file_error, first_clash, write_new};
use crate::check::{self, Finding, Settings, Stage, Verdict};
use crate::program::{BuildError, Program, Source};
use crate::view::check::{Json, Report, verdict};
use crate::view::page;
use crate::view::terminal::{BAD, escaped, note, print, shown};

/// Find a small input on which a solution fails, and name the mistake
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharkfuzz check blizzard main.cpp
  sharkfuzz check school Main.java --out cases --html bug.html
  sharkfuzz check 21609 -- ruby main.rb

The program runs with your rights: this is no sandbox.")]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// A solution in C, C++, Python, Java, JavaScript or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Or any command that reads an input and prints its score
    #[arg(last = true)]
    command: Vec<OsString>,
    /// How long to search
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    time: Duration,
    /// The same seed gives the same cases [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cases to run at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The longest that one case may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    /// The most memory that one case may take
    #[arg(long, value_name = "MB", default_value = "1024", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: u32,
    /// Save the failing case here, and try the cases already here first
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write a page that plays the failing case step by step
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.01 to 10000000")
}

static STOP: AtomicBool = AtomicBool::new(false);
/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

pub fn check(args: &Args, lang: Lang) -> Result<ExitCode> {
    ctrlc::set_handler(|| STOP.store(true, Ordering::Relaxed))?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let jobs = args.jobs.map_or_else(all_cores, usize::from);
    let settings =
        Settings { lang, time: args.time, time_limit: args.time_limit, seed, jobs, stop: &STOP };
    args.html.iter().try_for_each(|path| page::ensure_page_path(lang, path))?;
    let mut warnings = Vec::new();
    let saved = args
        .out
        .as_deref()
        .map(|folder| saved_cases(args.game, lang, folder, &mut warnings))
        .transpose()?;

    let bar = progress_bar(args.time).with_message(tr!(lang, "building", "빌드하는 중"));
    bar.enable_steady_tick(Duration::from_millis(100));
    let source =
        args.file.clone().map_or_else(|| Source::Command(args.command.clone()), Source::File);
    let program = match Program::build(&source, args.memory_limit.into(), &STOP) {
        Ok(program) => program,
        Err(error) => {
            drop(bar);
            return not_built(args, lang, seed, error);
        }
    };
    let started = Instant::now();
    let progress = |stage| {
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(describe(lang, stage));
    };
    let mut checked =
        check::check(args.game, &program, saved.unwrap_or_default(), &settings, &progress)
            .with_context(|| {
                tr!(lang, "could not run the program", "프로그램을 실행할 수 없습니다")
            })?;
    drop(bar);

    let interrupted = STOP.load(Ordering::Relaxed);
    if interrupted && checked.finding.is_some() {
        warnings.push(tr!(
            lang,
            "interrupted: this is the best find so far",
            "중단되었습니다. 지금까지 찾은 가장 작은 반례입니다"
        ));
    }
    if args.html.is_some() && checked.finding.is_none() {
        warnings.push(tr!(
            lang,
            "there is no find to show, so no page was written",
            "보여 줄 반례가 없어서 페이지를 만들지 않았습니다"
        ));
    }
    checked.warnings = [program.warnings(lang), checked.warnings, warnings].concat();
    let name = args.file.as_deref().map_or_else(|| shell_line(args.command.iter().cloned()), shown);
    let subject =
        program.toolchain().map_or(name.clone(), |toolchain| format!("{name}, {toolchain}"));
    let mut report = Report {
        lang,
        checked,
        subject,
        seed,
        time_limit: args.time_limit,
        memory_limit_mb: args.memory_limit,
        repeat: repeat_command(args, seed),
        saved: Vec::new(),
        interrupted,
    };

    // A find is reported even if it cannot be saved.
    let saving =
        report.checked.finding.as_ref().map(|finding| save(args, &report, finding)).transpose();
    report.saved = saving.iter().flatten().flatten().map(|path| shown(path)).collect();
    print(&if args.json { json_line(&report.json())? } else { report.terminal() })?;
    Ok(match saving? {
        Some(_) => ExitCode::FAILURE,
        None if interrupted => INTERRUPTED.into(),
        None => ExitCode::SUCCESS,
    })
}

fn progress_bar(time: Duration) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:30}] {msg}").expect("a valid template");
    ProgressBar::new(time.as_millis() as u64)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

fn describe(lang: Lang, stage: Stage) -> String {
    match stage {
        Stage::Hunting { cases } => {
            tr!(lang, "hunting: {cases} cases", "반례를 찾는 중: 케이스 {cases}개 확인")
        }
        Stage::Naming => {
            tr!(lang, "found one; naming the mistake", "반례를 찾았습니다. 원인을 알아보는 중")
        }
        Stage::Shrinking => tr!(lang, "shrinking", "반례를 줄이는 중"),
        Stage::Confirming => tr!(lang, "running it again", "다시 실행해 보는 중"),
    }
}

fn not_built(args: &Args, lang: Lang, seed: u64, error: BuildError) -> Result<ExitCode> {
    let summary = error.describe(lang);
    match error {
        BuildError::Interrupted => {
            note(&summary);
            return Ok(INTERRUPTED.into());
        }
        BuildError::Compile { output } if args.json => {
            print(&json_line(&Json::bare(Verdict::CompileError, seed, output))?)?
        }
        BuildError::Compile { output } => {
            let first_errors = output.lines().take(40).collect::<Vec<_>>().join("\n");
            let verdict = verdict(lang, Verdict::CompileError);
            print(&format!(
                "{BAD}{verdict}{BAD:#}: {}\n",
                escaped(&format!("{summary}\n\n{first_errors}"))
            ))?;
        }
        _ => bail!(summary),
    }
    Ok(ExitCode::from(2))
}

fn json_line(json: &Json) -> Result<String> {
    Ok(serde_json::to_string(json)? + "\n")
}

/// The judge-valid cases in a folder, which is made now so that a bad path costs no search.
fn saved_cases(
    game: Problem,
    lang: Lang,
    folder: &Path,
    warnings: &mut Vec<String>,
) -> Result<Vec<Case>> {
    let entries = fs::create_dir_all(folder)
        .and_then(|()| fs::read_dir(folder))
        .map_err(file_error(lang, folder))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension == "in") && path.is_file()
    });
    paths.sort();

    let mut reader = Reader::new(lang);
    let mut cases = Vec::new();
    for path in paths {
        let valid = reader.read(game, &path).map_err(|error| error.to_string()).and_then(|input| {
            input
                .check_judge_limits()
                .map(|()| input)
                .map_err(|limit| reader.outside_limits(&path, limit))
        });
        match valid {
            Ok(input) => {
                warnings.extend(wrong_answer_file(
                    lang,
                    &path.with_extension("out"),
                    input.reference_answer(),
                ));
                cases.push(input);
            }
            Err(reason) => warnings.push(tr!(lang, "skipped {reason}", "건너뛴 파일: {reason}")),
        }
    }
    Ok(cases)
}

/// Our own score is the one that counts, but a file that says otherwise is worth knowing of.
fn wrong_answer_file(lang: Lang, path: &Path, score: u64) -> Option<String> {
    let (name, stored) = (shown(path), path.is_file().then(|| fs::read_to_string(path))?.ok()?);
    (stored.trim().parse::<u64>().ok()? != score).then(|| {
        tr!(
            lang,
            "{name} is wrong: the score is {score}",
            "{name}의 답이 틀렸습니다. 정답은 {score}입니다"
        )
    })
}

/// Writes what `--out` and `--html` ask for, and gives the paths.
fn save(args: &Args, report: &Report, finding: &Finding) -> Result<Vec<PathBuf>> {
    let (lang, record, model) = (report.lang, &finding.record, finding.diagnosis.as_ref().ok());
    let mut paths = Vec::new();
    if let Some(folder) = &args.out {
        let fault = model.map_or("case".to_owned(), |model| model.names().join("+"));
        let files = |number: u32| {
            case_files(
                folder,
                &format!("{}-{fault}-{number}", args.game.name()),
                "out",
                &record.input,
                record.expected,
            )
        };
        let files = (1..)
            .map(files)
            .find(|files| first_clash(files).is_none())
            .expect("some number is free");
        write_new(lang, folder, &files)?;
        paths.extend(files.map(|(path, _)| path));
    }
    if let Some(path) = &args.html {
        let page =
            page::page(lang, &record.input, finding.drawable(), &report.page_notes(finding))?;
        page::ensure_page_path(lang, path)?;
        fs::write(path, page).map_err(file_error(lang, path))?;
        paths.push(path.clone());
    }
    Ok(paths)
}

/// This run's own arguments, with its seed.
fn repeat_command(args: &Args, seed: u64) -> String {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    words[0] = "sharkfuzz".into();
    if args.seed.is_none() {
        let end_of_options = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.splice(end_of_options..end_of_options, ["--seed".into(), seed.to_string().into()]);
    }
    shell_line(words.into_iter())
}

fn shell_line(words: impl Iterator<Item = OsString>) -> String {
    let quote = |word: OsString| {
        let word = word.to_string_lossy();
        shlex::try_quote(&word).map_or_else(|_| word.to_string(), |quoted| quoted.into_owned())
    };
    words.map(quote).collect::<Vec<_>>().join(" ")
}
