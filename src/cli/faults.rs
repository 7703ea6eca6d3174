//! `sharkfuzz faults`.

use anyhow::Result;
use shark_harness::fault::catalogue;
use shark_harness::game::Game;
use shark_harness::lang::Lang;

use crate::Problem;
use crate::view::terminal::{BOLD, print};

/// List the known mistakes, each with its cure
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sharkfuzz faults blizzard --lang ko")]
pub struct Args {
    /// The game
    pub game: Problem,
}

pub fn faults<G: Game>(lang: Lang) -> Result<()> {
    for fault in catalogue::<G>() {
        let (name, mistake, cure) = (fault.name, fault.mistake.get(lang), fault.cure.get(lang));
        print(&format!("{BOLD}{name}{BOLD:#}\n    {mistake}\n    {cure}\n"))?;
    }
    Ok(())
}
