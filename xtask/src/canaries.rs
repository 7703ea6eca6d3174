//! `cargo xtask canaries`: checks that a default `fuzz` finds each of some subtle bugs.
//!
//! A file of `fuzz/canaries` says what the bug is. After an empty line it names a function, and gives
//! the statements that then run at its start. So it holds whatever else changes in that function.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use shark_workers::table;
use xshell::Shell;

use crate::build::{Build, Built, Sanitizer, check_for_libfuzzer};
use crate::fuzz::{SECONDS, Session, TARGETS, all_cores, time_to_kill};
use crate::probes::{Change, Core, syntax};

#[derive(clap::Args)]
pub struct Args {
    /// Only the canaries whose name holds this
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Fuzz with each seed from 1 to this
    #[arg(long, value_name = "N", default_value = "5", value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

/// Each canary's name, and its change unless its function is gone.
fn read<'a>(sh: &Shell, core: &'a Core) -> Result<Vec<(String, Option<Change<'a>>)>> {
    let mut canaries = Vec::new();
    for path in sh.read_dir("fuzz/canaries")? {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let text = sh.read_file(path)?.replace('\r', "");
        let parse = || {
            let (place, statements) = text.split_once("\n\n")?.1.split_once('\n')?;
            Some((place.split_once(" fn ")?, syntax::one_line(statements)))
        };
        let ((path, function), new) =
            parse().with_context(|| format!("the canary {name} names no function"))?;
        let change = core.0.iter().find(|file| file.path == path).and_then(|file| {
            let &(_, start) = file.survey.functions.iter().find(|(name, _)| name == function)?;
            Some(Change { file, span: start..start, new })
        });
        canaries.push((name, change));
    }
    Ok(canaries)
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    check_for_libfuzzer(sh, Sanitizer::None)?;
    let core = Core::read(sh)?;
    let canaries = read(sh, &core)?;
    ensure!(
        canaries.iter().any(|(name, _)| name.contains(&args.filter)),
        "no canary has that name"
    );
    let mut changes: Vec<Change> =
        canaries.iter().filter_map(|(_, change)| change.clone()).collect();
    eprintln!("Building {} canaries.", changes.len());
    let built = core.build(sh, Build::Fuzzers(Sanitizer::None), &mut changes)?;

    let (mut rows, mut all_found) = (Vec::new(), true);
    for (name, change) in canaries.iter().filter(|(name, _)| name.contains(&args.filter)) {
        let is_it = |built: &Change| {
            change.as_ref().is_some_and(|it| it.new == built.new && it.span == built.span)
        };
        let Some(id) = changes.iter().position(is_it) else {
            rows.push([name.clone(), "no longer fits the core".into(), "-".into(), "-".into()]);
            all_found = false;
            continue;
        };
        let mut times = Vec::new();
        for seed in 1..=args.seeds {
            times.extend(time_to_find(sh, &built, id, &changes[id], seed)?);
        }
        times.sort_unstable();
        all_found &= times.len() as u64 == args.seeds;
        let seconds =
            |it: Option<&Duration>| it.map_or("-".into(), |it| format!("{:.1}", it.as_secs_f64()));
        let found = format!("{} of {}", times.len(), args.seeds);
        eprintln!("{name}: {found}");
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

/// Gives each target that runs the change its time in a default run.
fn time_to_find(
    sh: &Shell,
    built: &Built,
    id: usize,
    change: &Change,
    seed: u64,
) -> Result<Option<Duration>> {
    let session = |name| {
        Ok(Session {
            change: Some(id),
            jobs: all_cores(),
            ..Session::new(&sh.current_dir(), built.program(name)?, name, seed)
        })
    };
    let sessions =
        change.file.targets().iter().map(|name| session(name)).collect::<Result<Vec<_>>>()?;
    time_to_kill(&sessions, Duration::from_secs(SECONDS.get().into()) / TARGETS.len() as u32)
}

#[test]
fn every_canary_has_its_function() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(crate::root(&sh)?);
    for (name, change) in read(&sh, &Core::read(&sh)?)? {
        assert!(change.is_some(), "the function of {name} is gone");
    }
    Ok(())
}
