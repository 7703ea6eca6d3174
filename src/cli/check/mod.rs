//! `sharkfuzz check`.

mod answers;
mod cases;
mod one;
mod replays;
mod several;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Result, bail};
use shark_harness::lang::Lang;
use shark_harness::oracle::campaign::all_cores;
use shark_harness::{Problem, fresh_seed};

use self::cases::Own;
use crate::check::{Settings, Verdict};
use crate::program::{Given, language};
use crate::view::terminal::print;
use crate::view::{json, page};

/// Find a small input on which a solution fails, and name the mistake
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharkfuzz check blizzard main.cpp
  sharkfuzz check school Main.java --out cases --html bug.html
  sharkfuzz check bomb main.py --cases mine.txt
  sharkfuzz check maze study-group/ --lenient
  sharkfuzz check 21609 -- ruby main.rb

The program runs with your rights: this is no sandbox.")]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// Solutions in C, C++, Python, Java, JavaScript or Rust, or folders of them
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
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
    own: Own,
}

impl Plan<'_> {
    fn settings(&self, given: &Given) -> Settings {
        let Args { game, time, fresh, .. } = *self.args;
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
            jobs: self.args.jobs.map_or_else(all_cores, usize::from),
            own: self.own.cases.clone(),
            only_own: !self.args.cases.is_empty(),
            fresh,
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
    let plan = Plan {
        args,
        lang,
        seed: args.seed.unwrap_or_else(fresh_seed),
        own: Own::read(args, lang)?,
    };
    let given = match &args.files[..] {
        [] => Given::Command(args.command.clone()),
        [file] if !file.is_dir() => Given::File(file.clone()),
        _ => return several::check(&plan),
    };

    let settings = plan.settings(&given);
    let mut report = one::check(&plan, &settings, &given, None);
    if let Some(refusal) = report.refusal() {
        bail!(refusal);
    }
    // A find is reported even if it cannot be saved.
    let case = args.out.iter().try_for_each(|folder| one::save_case(&mut report, folder));
    let page = args.html.iter().try_for_each(|path| one::save_page(&mut report, path));
    print(&if args.json { json::line(&report) } else { report.terminal() })?;
    args.debug_watching.iter().try_for_each(|path| one::save_recording(&report, path))?;
    case.and(page)?;
    Ok(ExitCode::from(match report.verdict() {
        Verdict::Pass => 0,
        Verdict::CompileError => 2,
        Verdict::Interrupted => INTERRUPTED,
        _ => 1,
    }))
}
