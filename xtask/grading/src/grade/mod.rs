//! Grades the reports of `sharkfuzz check`: the verdict, the names and the lines.
//!
//! `cargo xtask solutions` grades the programs of tests/solutions, and `cargo xtask watching` mutants
//! of those in tests/styles, or labelled programs.

mod places;
pub mod subjects;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::{Dice, stable_hash};
use xshell::{Shell, cmd};

use self::places::Places;
use self::subjects::{Subject, Truth};
use crate::programs::programs;

#[derive(clap::Args)]
pub struct Args {
    /// Only the programs whose label holds this, such as `.py`
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// One right and one wrong program in each language, by a debug build
    #[arg(long)]
    quick: bool,
    /// Grade the wrong programs that this file lists, as GAME, PATH and faulty LINES between tabs
    #[arg(long, value_name = "FILE")]
    labelled: Option<PathBuf>,
    /// Mutate the programs of tests/styles/held-out
    #[arg(long)]
    held_out: bool,
    /// How many mutants of each program must give a wrong answer
    #[arg(long, default_value_t = 12)]
    mutants: usize,
    /// How many lines of a mutant are changed
    #[arg(long, default_value_t = 1)]
    changes: usize,
    /// The same seed gives the same mutants and cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Check one program at a time, and again with --no-watch, to time the watching
    #[arg(long)]
    timed: bool,
    /// Use this `sharkfuzz`, and build none
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

/// Where the programs come from, unless they are labelled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Listed,
    Mutants,
}

struct Grade {
    is_ok: bool,
    /// If it has faulty lines that are known.
    places: Option<Places>,
    watching_seconds: Option<f64>,
}

pub fn run(args: &Args, source: Source, sh: &Shell) -> Result<bool> {
    let binary = if args.quick {
        // The binary of the tests has other features than a plain build, and is likely to be there.
        cmd!(sh, "cargo test --no-run --locked --quiet").run()?;
        crate::target(sh).join("debug/sharkfuzz")
    } else {
        crate::binary(sh, args.binary.as_deref())?
    };
    let is_mutated = source == Source::Mutants && args.labelled.is_none();
    let (mut chosen, mut seen) = (subjects(args, source)?, HashSet::new());
    chosen.retain(|it| it.label().contains(&args.filter));
    chosen.retain(|it| !args.quick || seen.insert((it.program.name(), it.truth == Truth::Right)));
    ensure!(!chosen.is_empty(), "no program's label holds {:?}", args.filter);

    let grade_all = |subject: &Subject| -> Result<Vec<Grade>> {
        let dice = Dice::seeded(args.seed, stable_hash(subject.label().as_bytes()));
        let graded = |subject| grade(args, &binary, &subject).transpose();
        match is_mutated {
            true => subjects::mutants(&subject.program, args.changes, dice)?
                .filter_map(graded)
                .take(args.mutants)
                .collect(),
            false => graded(subject.clone()).into_iter().collect(),
        }
    };
    let jobs = if args.timed { 1 } else { all_cores() };
    let (error, grades) = first_find(jobs, chosen.iter(), Vec::new, |grades, it| {
        grade_all(it).map(|more| grades.extend(more)).err()
    });
    error.map_or(Ok(()), Err)?;

    let grades: Vec<Grade> = grades.into_iter().flatten().collect();
    places::print_summary(&grades.iter().flat_map(|grade| &grade.places).collect::<Vec<_>>());
    let mut seconds: Vec<f64> = grades.iter().filter_map(|grade| grade.watching_seconds).collect();
    seconds.sort_by(f64::total_cmp);
    if let Some(most) = seconds.last() {
        println!(
            "Watching adds {:.2} s at the median, and {most:.2} s at most.",
            seconds[seconds.len() / 2]
        );
    }
    Ok(grades.iter().all(|grade| grade.is_ok))
}

fn subjects(args: &Args, source: Source) -> Result<Vec<Subject>> {
    let styles = if args.held_out { "tests/styles/held-out" } else { "tests/styles" };
    let right = |program| Subject { program, truth: Truth::Right, lines: Vec::new() };
    match (&args.labelled, source) {
        (Some(file), _) => subjects::labelled(file),
        (None, Source::Listed) => subjects::listed(),
        (None, Source::Mutants) => Ok(programs(&[styles])?.into_iter().map(right).collect()),
    }
}

/// `None` for a mutant that gives no wrong answer.
fn grade(args: &Args, binary: &Path, subject: &Subject) -> Result<Option<Grade>> {
    let (sh, Subject { program, truth, lines }) = (Shell::new()?, subject);
    let (game, seed, scratch) = (program.game.name(), args.seed.to_string(), sh.create_temp_dir()?);
    let mut path = program.path.clone();
    if *truth != Truth::Labelled {
        path = scratch.path().join(program.name());
        sh.write_file(&path, &program.text)?;
    }
    let is_brief = *truth == Truth::Mutant || args.quick && *truth == Truth::Right;
    let brief = if is_brief { &["--time", "0.01"][..] } else { &[] };
    let command = |more: &[&str]| {
        cmd!(sh, "{binary} --lang en check {game} {path} --seed {seed} {brief...} {more...}")
    };
    let check = |more: &[&str]| -> Result<(Value, f64)> {
        let (started, json) = (Instant::now(), command(more).arg("--json").ignore_status().read()?);
        Ok((
            serde_json::from_str(&json)
                .with_context(|| format!("{} was not checked", subject.label()))?,
            started.elapsed().as_secs_f64(),
        ))
    };
    if *truth == Truth::Mutant {
        let (news, _) = crate::until_first_find(&sh, command(&["--no-watch"]).into())?;
        if !news.is_some_and(|news| news.contains("Wrong answer")) {
            return Ok(None);
        }
    }

    let (report, seconds) = check(&[])?;
    let result = |report: &Value| (report["verdict"].clone(), names(&report["diagnosis"]));
    let is_listed = matches!(truth, Truth::Right | Truth::Planted(_)) && !args.quick;
    let is_served = [".py", ".java", ".js"].iter().any(|it| program.name().ends_with(it));
    let fresh =
        (is_listed && is_served).then(|| check(&["--fresh", "--time", "0.5"])).transpose()?;
    let (verdict, named) = result(&report);
    let word = match truth {
        _ if fresh.is_some_and(|(fresh, _)| result(&fresh) != result(&report)) => "NOT FRESH",
        Truth::Right if verdict == "pass" => "ok",
        Truth::Right => "FALSE ALARM",
        _ if verdict == "pass" => "MISSED",
        Truth::Planted(faults) if *faults != named && named.is_empty() => "NOT NAMED",
        Truth::Planted(faults) if *faults != named => "MISNAMED",
        _ => "ok",
    };
    let locations = report["locations"].as_array().into_iter().flatten();
    let marks: String = locations.map(|it| format!(" {}", it["marked"])).collect();
    println!(
        "{word:11} {seconds:4.1} s  {:66} {verdict} {}{marks}",
        subject.label(),
        named.join("+")
    );
    let unwatched = args.timed.then(|| check(&["--no-watch"])).transpose()?;
    Ok(Some(Grade {
        is_ok: word == "ok",
        places: (!lines.is_empty()).then(|| Places::of(&report, lines)),
        watching_seconds: unwatched.map(|(_, unwatched)| seconds - unwatched),
    }))
}

fn names(list: &Value) -> Vec<String> {
    let mut names: Vec<String> = list
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .map(str::to_owned)
        .collect();
    names.sort();
    names
}
