//! `cargo xtask canaries`: checks that a default `fuzz` finds each of some subtle bugs.
//!
//! A file of `fuzz/canaries` holds what the bug is, a patch of one expression, and games that show
//! it, with an empty line between them.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::build::{Build, Sanitizer};
use crate::fuzz::{GAME_TIME, Session, all_cores};
use crate::probes::{CHANGE_VARIABLE, Change, Core};
use crate::table::table;

#[derive(clap::Args)]
pub struct Args {
    /// Only the canaries whose name holds this
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Fuzz with each seed from 1 to this
    #[arg(long, value_name = "N", default_value = "5", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

struct Canary<'a> {
    name: String,
    change: Change<'a>,
    games: String,
}

fn read<'a>(sh: &Shell, core: &'a Core) -> Result<Vec<Canary<'a>>> {
    let mut canaries = Vec::new();
    for path in sh.read_dir(crate::root().join("fuzz/canaries"))? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let text = sh.read_file(path)?.replace('\r', "");
        let parse = || {
            let (patch, games) = text.split_once("\n\ncore/src/")?.1.split_once("\n\n")?;
            let (path, patch) = patch.split_once("\n- ")?;
            let (old, new) = patch.split_once("\n+ ")?;
            let file = core.0.iter().find(|file| file.path == path && file.engine().is_some())?;
            let start = file.text.find(old).filter(|_| file.text.matches(old).count() == 1)?;
            Some((Change { file, span: start..start + old.len(), new: new.into() }, games.into()))
        };
        let (change, games) = parse().with_context(|| {
            format!("the canary {name} does not apply: its `-` text must be once in its file")
        })?;
        canaries.push(Canary { name, change, games });
    }
    Ok(canaries)
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let (core, build) = (Core::read(sh)?, Build::Fuzzers(Sanitizer::None));
    let canaries = read(sh, &core)?;
    ensure!(canaries.iter().any(|it| it.name.contains(&args.filter)), "no canary has that name");
    eprintln!("Building {} canaries.", canaries.len());
    let mut changes: Vec<Change> = canaries.iter().map(|canary| canary.change.clone()).collect();
    core.build(sh, build, &mut changes)?;
    ensure!(changes.len() == canaries.len(), "a canary does not compile");

    let (mut rows, mut all_found) = (Vec::new(), true);
    for (id, Canary { name, change, games }) in canaries.iter().enumerate() {
        if !name.contains(&args.filter) {
            continue;
        }
        eprintln!("Fuzzing {name}.");
        let (game, id) = (change.file.engine().unwrap_or_default(), id.to_string());
        let program = build.program(sh, game)?;
        let passes = |id: &str| {
            let replay = cmd!(sh, "{program} --replay {game}").env(CHANGE_VARIABLE, id);
            replay.stdin(games).ignore_status().output().map(|output| output.status.success())
        };
        ensure!(passes("")? && !passes(&id)?, "the games of {name} do not show it");

        let mut times = Vec::new();
        for seed in 1..=args.seeds {
            let (variables, jobs) = (vec![(CHANGE_VARIABLE, id.clone())], all_cores());
            let session = Session { variables, jobs, ..Session::new(sh, &program, game, seed)? };
            let summary = session.run(GAME_TIME)?;
            times.extend(summary.find.map(|_| summary.elapsed));
        }
        times.sort_unstable();
        all_found &= times.len() as u64 == args.seeds;
        let seconds =
            |it: Option<&Duration>| it.map_or("-".into(), |it| format!("{:.1}", it.as_secs_f64()));
        let found = format!("{} of {}", times.len(), args.seeds);
        rows.push([
            name.clone(),
            found,
            seconds(times.get(times.len() / 2)),
            seconds(times.last()),
        ]);
    }
    table(["canary", "seeds that find it", "seconds: median", "slowest"], rows);
    Ok(all_found)
}

#[test]
fn every_canary_applies_to_the_core() -> Result<()> {
    let sh = Shell::new()?;
    read(&sh, &Core::read(&sh)?).map(drop)
}
