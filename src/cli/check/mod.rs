//! `sharkfuzz check`.

mod answers;
mod cases;
mod contents;
mod one;
mod replays;
mod several;
mod side_by_side;

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use shark_harness::lang::{Lang, tr};
use shark_harness::oracle::campaign::all_cores;
use shark_harness::{Problem, fresh_seed};

use self::side_by_side::side_by_side;
use crate::check::Settings;
use crate::program::{Given, language};
use crate::view::page;

/// Find a small input on which a solution fails, and name the mistake
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharkfuzz check main.cpp
  sharkfuzz check . --lenient
  sharkfuzz check school Main.java --out cases --html bug.html
  sharkfuzz check bomb main.py --cases mine.txt
  sharkfuzz check 21609 -- ruby main.rb

The program runs with your rights: this is no sandbox.")]
pub struct Args {
    /// The game [default: told from each file's path, or from its answers]
    #[arg(value_name = "GAME", value_parser = GameOrFile, required_unless_present = "command")]
    game: Option<PathBuf>,
    /// Solutions in C, C++, Python, Java, JavaScript or Rust, or folders of them
    #[arg(value_name = "FILE", conflicts_with = "command")]
    files: Vec<PathBuf>,
    /// Or any command that reads an input and prints its score
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Run only the inputs in these files or folders
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "time")]
    cases: Vec<PathBuf>,
    /// Pass a file whose answers are right, though a judge would want an edit
    #[arg(long)]
    lenient: bool,
    /// How long to try generated cases [default: a fixed number, which takes a few seconds]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// The same seed gives the same cases [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cases to run at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The most CPU time that one case may take [default: 2, or 10 for Python in bomb and maze]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The most memory that one case may take [default: 1024, or 256 for Python in bomb and maze]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Start a new process for every case, which is slower
    #[arg(long)]
    fresh: bool,
    /// Do not watch a wrong program's variables for the place of the mistake
    #[arg(long)]
    no_watch: bool,
    /// Say how the round was divided into steps, and save what watching recorded in this file
    #[arg(long, value_name = "FILE", hide = true, conflicts_with = "no_watch")]
    debug_watching: Option<PathBuf>,
    /// Save the failing case here, and try the cases already here first
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write a page that plays the failing case step by step
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print one JSON object for each solution instead of the report
    #[arg(long)]
    json: bool,
    /// `github` prints annotations, and a Markdown table for the job's summary [default: text]
    #[arg(long, value_enum, conflicts_with = "json")]
    format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Github,
}

impl Args {
    fn format(&self) -> Format {
        self.format.unwrap_or(if self.json { Format::Json } else { Format::Text })
    }
}

/// The first argument is a game if it is one's name. Else it must be a path, or look like one.
#[derive(Clone)]
struct GameOrFile;

impl TypedValueParser for GameOrFile {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        let path = PathBuf::from(word);
        let is_path = path.exists() || path.extension().is_some() || path.components().count() > 1;
        if is_path {
            Ok(path)
        } else {
            super::game_parser().parse_ref(command, arg, word).map(|_| path)
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(super::game_parser().possible_values()?.collect::<Vec<_>>().into_iter()))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.01 to 10000000")
}

/// Set by Ctrl-C and its kin.
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// What the checks of one command share.
struct Plan<'a> {
    args: &'a Args,
    lang: Lang,
    seed: u64,
    /// If the user has named one.
    game: Option<Problem>,
    /// The files and folders.
    paths: Vec<PathBuf>,
}

impl Plan<'_> {
    fn jobs(&self) -> usize {
        self.args.jobs.map_or_else(all_cores, usize::from)
    }

    fn settings(&self, game: Problem, given: &Given) -> Settings {
        let Args { time, fresh, .. } = *self.args;
        let language = if let Given::File(path) = given { language::detect(path) } else { None };
        let judge = game.judge();
        let allowance = language.map_or(judge.usual, |(language, _)| (language.allowance)(&judge));
        let judges_limit = Duration::from_secs(allowance.seconds);
        Settings {
            game,
            time,
            time_limit: self.args.time_limit.unwrap_or(2 * judges_limit),
            judges_limit,
            memory_limit_mb: self.args.memory_limit.map_or(allowance.megabytes, u64::from),
            seed: self.seed,
            jobs: self.jobs(),
            own: Vec::new(),
            only_own: !self.args.cases.is_empty(),
            fresh,
            stop: &STOP,
            watch: !self.args.no_watch,
            keeps_recording: self.args.debug_watching.is_some(),
        }
    }
}

/// As it is under `nohup`. A child inherits that, and asking one needs no unsafe code.
#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

pub fn check(args: &Args, lang: Lang) -> Result<ExitCode> {
    #[cfg(unix)]
    if !is_hangup_ignored() {
        signal_hook::flag::register(signal_hook::consts::SIGHUP, STOP.clone())?;
    }
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, STOP.clone())?;
    }
    args.html.iter().try_for_each(|path| page::ensure_page_path(lang, path))?;
    let game = args.game.as_ref().and_then(|word| Problem::named(word.to_str()?));
    let paths = args.game.iter().filter(|_| game.is_none()).chain(&args.files).cloned().collect();
    let plan = Plan { args, lang, seed: args.seed.unwrap_or_else(fresh_seed), game, paths };
    let has_table = args.format() == Format::Github;
    match (&plan.paths[..], args.command.is_empty()) {
        ([], false) if !has_table => one::check_alone(&plan, &Given::Command(args.command.clone())),
        ([file], true) if !has_table && !file.is_dir() => {
            one::check_alone(&plan, &Given::File(file.clone()))
        }
        ([], true) => bail!(tr!(
            lang,
            "name a FILE or a folder to check, or a command after `--`",
            "확인할 파일(FILE)이나 폴더를 적거나, `--` 뒤에 명령을 적으세요"
        )),
        (_, false) => bail!(tr!(
            lang,
            "a command after `--` goes with neither a FILE nor --format github",
            "`--` 뒤의 명령은 파일(FILE)이나 --format github와 함께 쓸 수 없습니다"
        )),
        _ => {
            ensure!(
                game.is_some() || args.cases.is_empty(),
                tr!(
                    lang,
                    "--cases with several solutions needs a GAME",
                    "풀이 여러 개에 --cases를 쓰려면 문제(GAME)를 적어야 합니다"
                )
            );
            several::check(&plan)
        }
    }
}
