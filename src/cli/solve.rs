//! `sharkfuzz solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use shark_core::Backend;
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};

use super::files::{Reader, STANDARD_INPUT};
use crate::view::terminal::note;

/// Print the right score of each input, one a line
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sharkfuzz solve blizzard a.in b.in\n  sharkfuzz solve 21609 --engine reference < a.in"
)]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// Inputs in the judge's format, also several to a file with their answers; - is standard input
    #[arg(value_name = "FILE", default_value = STANDARD_INPUT)]
    files: Vec<PathBuf>,
    /// Who plays
    #[arg(long, value_enum, default_value_t = Engine::Core)]
    engine: Engine,
    /// Force a back end of the core: portable or avx2 [default: the fastest here]
    #[arg(long)]
    backend: Option<Backend>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engine {
    /// The fast engine
    Core,
    /// The naive oracle
    Reference,
}

/// Stops at the first bad file, so that line k of the output is always the score of input k.
pub fn solve(args: &Args, lang: Lang) -> Result<()> {
    let backend = args.backend.unwrap_or_else(Backend::best);
    let mut solver = args.game.solver(backend).with_context(|| {
        tr!(
            lang,
            "this processor cannot run the {backend} back end",
            "이 프로세서에서는 {backend} 백엔드를 쓸 수 없습니다"
        )
    })?;
    let mut reader = Reader::new(lang, args.game);
    for file in &args.files {
        for input in reader.read(file)? {
            input.warn_if_outside_limits();
            let score = match args.engine {
                Engine::Core => solver(&input.case),
                Engine::Reference => input.case.reference_answer(),
            };
            writeln!(io::stdout(), "{score}")?;
            input.on_posted_answer(score).iter().for_each(|text| note(text));
        }
    }
    Ok(())
}
