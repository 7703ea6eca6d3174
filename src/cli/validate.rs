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
    /// Inputs in the judge's format, also several to a file with their answers; - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
}

/// Goes through all the files, and fails with the last that could not be read.
pub fn validate(args: &Args, lang: Lang) -> Result<ExitCode> {
    let mut reader = Reader::new(lang, args.game);
    let (mut code, mut unreadable) = (ExitCode::SUCCESS, None);
    for file in &args.files {
        let inputs = reader.read(file).unwrap_or_else(|error| {
            unreadable.replace(error).iter().for_each(|earlier| complain(lang, earlier));
            Vec::new()
        });
        for input in inputs {
            let (name, outside) = (&input.name, input.outside_limits());
            let score = input.posted.map(|posted| input.case.expected_given(Some(posted)));
            if outside.is_some() || score != input.posted {
                code = ExitCode::FAILURE;
            }
            let validity =
                outside.unwrap_or(tr!(lang, "{name}: valid", "{name}: 올바른 입력입니다"));
            for line in
                [validity].into_iter().chain(score.and_then(|it| input.on_posted_answer(it)))
            {
                print(&(line + "\n"))?;
            }
        }
    }
    unreadable.map_or(Ok(code), Err)
}
