//! `cargo xtask solutions`: `sharkfuzz check` on programs written as contestants write them.
//!
//! A wrong program is a small edit of a right one, listed in tests/solutions/edits.json.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shark_harness::Problem;
use xshell::{Shell, cmd};

use crate::show;

#[derive(clap::Args)]
pub struct Args {
    /// Only the programs whose label holds this, such as `.py`; `race` runs only the race
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// One right and one wrong program in each language, by a debug build, with no race
    #[arg(long)]
    quick: bool,
}

struct Solution {
    game: String,
    /// The right program's file name.
    base: String,
    source: String,
    /// `None` for a right program, and empty for a mistake that the catalogue lacks.
    faults: Option<Vec<String>>,
}

impl Solution {
    fn label(&self) -> String {
        let planted = match self.faults.as_deref() {
            None => "(right)".to_owned(),
            Some([]) => "(uncatalogued)".to_owned(),
            Some(faults) => faults.join("+"),
        };
        format!("{}/{} {planted}", self.game, self.base)
    }
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let (profile, folder) = if args.quick { ("dev", "debug") } else { ("release", "release") };
    let target =
        sh.var_os("CARGO_TARGET_DIR").map_or_else(|| crate::root().join("target"), PathBuf::from);
    cmd!(sh, "cargo build --locked --profile {profile}").run()?;
    let (binary, scratch) = (target.join(folder).join("sharkfuzz"), sh.create_temp_dir()?);

    let mut solutions = solutions(sh)?;
    if args.quick {
        let mut seen = HashSet::new();
        solutions
            .retain(|solution| seen.insert((solution.base.clone(), solution.faults.is_some())));
    }
    solutions.retain(|solution| solution.label().contains(&args.filter));
    let races = !args.quick && ["", "race"].contains(&args.filter.as_str());
    ensure!(races || !solutions.is_empty(), "no program's label holds {:?}", args.filter);

    let mut all_well = true;
    for solution in solutions {
        let (label, Solution { game, base, source, faults }) = (solution.label(), solution);
        let path = scratch.path().join(&base);
        sh.write_file(&path, source)?;
        let (report, seconds) = check(
            sh,
            &binary,
            &game,
            &path,
            if faults.is_some() {
                20
            } else if args.quick {
                2
            } else {
                10
            },
        )?;
        let (verdict, named) =
            (report["verdict"].as_str().unwrap_or_default(), names(&report["diagnosis"]));
        let grade = match &faults {
            None if verdict == "pass" => "ok",
            None => "FALSE ALARM",
            Some(_) if verdict == "pass" => "MISSED",
            Some(faults) if *faults == named => "ok",
            Some(_) if named.is_empty() => "NOT NAMED",
            Some(_) => "MISNAMED",
        };
        all_well &= grade == "ok";
        let size =
            report["input"].as_str().and_then(|input| input.split(' ').next()).unwrap_or_default();
        let named = named.join("+");
        println!("{grade:11} {seconds:4.1} s  {label:66} {verdict} N={size} {named}");
    }

    if races {
        let rows = [
            race(Problem::Blizzard, sh, &binary, scratch.path())?,
            race(Problem::School, sh, &binary, scratch.path())?,
        ];
        show::table(["cases a second", "shell loop", "check -- COMMAND", "check FILE"], rows);
    }
    Ok(all_well)
}

fn solutions(sh: &Shell) -> Result<Vec<Solution>> {
    let mut solutions = Vec::new();
    for game in ["blizzard", "school"] {
        for path in sh.read_dir(format!("tests/solutions/{game}"))? {
            let base = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            solutions.push(Solution {
                game: game.to_owned(),
                base,
                source: sh.read_file(path)?,
                faults: None,
            });
        }
    }
    for edit in serde_json::from_str::<Vec<Value>>(&sh.read_file("tests/solutions/edits.json")?)? {
        let [game, base, find, replace] = ["game", "base", "find", "replace"]
            .map(|key| edit[key].as_str().unwrap_or_default().to_owned());
        let right = sh.read_file(format!("tests/solutions/{game}/{base}"))?;
        ensure!(right.matches(&find).count() == 1, "{game}/{base} must hold this once:\n{find}");
        solutions.push(Solution {
            game,
            base,
            source: right.replace(&find, &replace),
            faults: Some(names(&edit["faults"])),
        });
    }
    Ok(solutions)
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

/// The JSON report, and the seconds that the whole command took.
fn check(sh: &Shell, binary: &Path, game: &str, file: &Path, time: u32) -> Result<(Value, f64)> {
    let (started, time) = (Instant::now(), time.to_string());
    let json = cmd!(sh, "{binary} check {game} --json --seed 1 --time {time} {file}")
        .ignore_status()
        .read()?;
    let report = serde_json::from_str(&json)
        .with_context(|| format!("could not check {}", file.display()))?;
    Ok((report, started.elapsed().as_secs_f64()))
}

/// `check` against the leanest shell loop, on the right C++ program and the same inputs. The loop
/// gets its inputs and answers ready-made; `check` makes its own and, given the source, also
/// spends time on the sanitized build.
fn race(game: Problem, sh: &Shell, binary: &Path, scratch: &Path) -> Result<[String; 4]> {
    const SECONDS: u32 = 20;
    let source = crate::root().join(format!("tests/solutions/{}/right.cpp", game.name()));
    let (report, _) = check(sh, binary, game.name(), &source, SECONDS)?;
    let rate = |report: &Value| report["cases"].as_f64().unwrap_or_default() / f64::from(SECONDS);

    let folder = sh.create_dir(scratch.join(game.name()))?;
    let generated = (0..3900).map(|index| game.seeded(1, index));
    let cases: Vec<_> = game.sharp_set().iter().cloned().chain(generated).collect();
    for (number, case) in cases.iter().enumerate() {
        sh.write_file(folder.join(format!("{number}.in")), case.to_string())?;
        sh.write_file(
            folder.join(format!("{number}.in.out")),
            format!("{}\n", case.reference_answer()),
        )?;
    }
    let _in_folder = sh.push_dir(&folder);
    cmd!(sh, "g++ -O2 -std=gnu++17 -static {source} -o solution").quiet().run()?;
    let script = r#"for f in *.in; do read want < "$f.out"; [ "$(./solution < "$f")" = "$want" ] || exit 1; done"#;
    let started = Instant::now();
    cmd!(sh, "sh -c {script}").quiet().run()?;
    let theirs = cases.len() as f64 / started.elapsed().as_secs_f64();

    let (game, time) = (game.name(), SECONDS.to_string());
    let json =
        cmd!(sh, "{binary} check {game} --json --seed 1 --time {time} -- ./solution").read()?;
    let same_binary = rate(&serde_json::from_str(&json)?);
    let with_ratio = |ours: f64| format!("{ours:.0} ({:.2}x)", ours / theirs);
    Ok([
        game.to_owned(),
        format!("{theirs:.0}"),
        with_ratio(same_binary),
        with_ratio(rate(&report)),
    ])
}
