//! `sharkfuzz validate`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};

use super::complain;
use super::files::{Reader, STANDARD_INPUT};
use crate::view::terminal::print;

/// Say whether the judge could give each input, and which limit it breaks
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sharkfuzz validate blizzard from-a-blog.txt")]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// Inputs in the judge's format; - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
}

/// Goes through all the files, and fails with the last that could not be read.
pub fn validate(args: &Args, lang: Lang) -> Result<ExitCode> {
    let mut reader = Reader::new(lang);
    let (mut code, mut unreadable) = (ExitCode::SUCCESS, None);
    for file in &args.files {
        let name = reader.name(file);
        match reader.read(args.game, file).map(|input| input.check_judge_limits()) {
            Ok(Ok(())) => print(&tr!(lang, "{name}: valid\n", "{name}: 올바른 입력입니다\n"))?,
            Ok(Err(limit)) => {
                code = ExitCode::FAILURE;
                print(&(reader.outside_limits(file, limit) + "\n"))?;
            }
            Err(error) => {
                unreadable.replace(error).iter().for_each(|earlier| complain(lang, earlier))
            }
        }
    }
    unreadable.map_or(Ok(code), Err)
}
