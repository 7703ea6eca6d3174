//! The command line: arguments here, and one file for each subcommand.

mod check;
mod faults;
mod files;
mod folder;
mod generate;
mod korean;
mod pack;
mod solve;
mod trace;
mod validate;

use std::process::ExitCode;
use std::{env, io};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};

use crate::view::terminal::{BAD, escaped, note, print};

/// Finds, shrinks and explains bugs in solutions to Shark Middle School (21609, `school`),
/// Wizard Shark and Blizzard (21611, `blizzard`), and CodeTree's forms of them (`bomb`, `maze`)
#[derive(Parser)]
#[command(
    name = "sharkfuzz",
    version,
    after_help = "Examples:
  sharkfuzz check blizzard main.cpp        why is my solution wrong?
  sharkfuzz trace school case.in           draw every phase of a game
  sharkfuzz solve 21611 case.in            the right answer
  sharkfuzz --lang ko check school 풀이.py  한국어로 보기

Exit codes: 0 all is well, 1 a fault or a broken limit was found, 2 it could not run."
)]
struct Cli {
    /// The language of messages [default: from the locale]
    #[arg(long, global = true, display_order = 100, value_parser = lang_parser())]
    lang: Option<Lang>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Trace(trace::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Pack(pack::Args),
    Faults(faults::Args),
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(sharkfuzz completions bash)")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn game_parser() -> impl TypedValueParser<Value = Problem> {
    let value = |problem: Problem| {
        let (title, aliases) = (problem.title().get(Lang::En), &problem.names()[1..]);
        let help = format!("{title}, also called {}", aliases.join(" or "));
        PossibleValue::new(problem.name()).aliases(aliases).help(help)
    };
    PossibleValuesParser::new(Problem::ALL.map(value))
        .map(|name| Problem::named(&name).expect("the parser knows the same names"))
}

fn lang_parser() -> impl TypedValueParser<Value = Lang> {
    let names = [PossibleValue::new("en").help("English"), PossibleValue::new("ko").help("한국어")];
    PossibleValuesParser::new(names).map(|name| if name == "ko" { Lang::Ko } else { Lang::En })
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let lang = asked_lang().unwrap_or_else(locales_lang);
    let cli = match lang {
        Lang::En => Cli::parse(),
        Lang::Ko => korean::parse(),
    };
    match run(&cli.command, lang) {
        Ok(code) => code,
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(lang, &error);
            ExitCode::from(2)
        }
    }
}

/// What `--lang` says. It is read before the other arguments, so that their errors can follow it.
fn asked_lang() -> Option<Lang> {
    let words: Vec<_> = env::args_os().take_while(|word| word != "--").collect();
    let asks = |code: &str| {
        let is_apart = words.windows(2).any(|pair| pair[0] == "--lang" && pair[1] == code);
        is_apart || words.contains(&format!("--lang={code}").into())
    };
    [("ko", Lang::Ko), ("en", Lang::En)].into_iter().find(|(code, _)| asks(code)).map(|it| it.1)
}

fn locales_lang() -> Lang {
    // As with gettext, the C locale overrules LANGUAGE.
    let is_plain = env::var("LC_ALL").is_ok_and(|all| ["C", "POSIX"].contains(&&*all));
    let is_korean = |locale: String| locale.split(['-', '_']).next() == Some("ko");
    if !is_plain && sys_locale::get_locale().is_some_and(is_korean) { Lang::Ko } else { Lang::En }
}

fn run(command: &Command, lang: Lang) -> Result<ExitCode> {
    use self::{
        check::check, faults::faults, generate::generate, pack::pack, solve::solve,
        validate::validate,
    };
    use trace::trace;
    match command {
        Command::Check(args) => return check(args, lang),
        Command::Trace(args) => trace(args, lang)?,
        Command::Solve(args) => solve(args, lang)?,
        Command::Validate(args) => return validate(args, lang),
        Command::Gen(args) => generate(args, lang)?,
        Command::Pack(args) => pack(args, lang)?,
        Command::Faults(args) => faults(args.game, lang)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Cli::command(), "sharkfuzz", &mut script);
            print(&String::from_utf8_lossy(&script))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn complain(lang: Lang, error: &anyhow::Error) {
    let label = tr!(lang, "error:", "오류:");
    note(&format!("{BAD}{label}{BAD:#} {}", escaped(&format!("{error:#}"))));
}
