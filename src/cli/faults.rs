//! `sharkfuzz faults`.

use anyhow::Result;
use shark_harness::Problem;
use shark_harness::lang::Lang;

use crate::view::terminal::{BOLD, print};

/// List the known mistakes, each with its cure
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sharkfuzz faults blizzard --lang ko")]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
}

pub fn faults(game: Problem, lang: Lang) -> Result<()> {
    for fault in game.faults() {
        let (name, [mistake, cure]) =
            (fault.name, [fault.mistake, fault.cure].map(|it| game.worded(it.get(lang))));
        print(&format!("{BOLD}{name}{BOLD:#}\n    {mistake}\n    {cure}\n"))?;
    }
    Ok(())
}
