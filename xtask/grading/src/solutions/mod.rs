//! `cargo xtask solutions`: `sharkfuzz check` on programs written as contestants write them.
//!
//! A wrong program is a small edit of a right one, listed in tests/solutions/edits.json.

mod race;

use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Cmd, Shell, cmd};

#[derive(clap::Args)]
pub struct Args {
    /// Only the programs whose label holds this, such as `.py`; `race` runs only the race
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// One right and one wrong program in each language, by a debug build, with no race
    #[arg(long)]
    quick: bool,
    /// The commit that the race is run against
    #[arg(long, value_name = "COMMIT", default_value = "96027f3")]
    against: String,
}

#[derive(Clone)]
struct Solution {
    game: String,
    /// The right program's file name.
    base: String,
    source: String,
    /// `None` for a right program, and empty for a mistake that the catalogue lacks.
    faults: Option<Vec<String>>,
}

impl Solution {
    /// The command that checks it, once it is written into `folder`.
    fn check<'a>(&self, sh: &'a Shell, binary: &Path, folder: &Path) -> Result<Cmd<'a>> {
        let (game, path) = (&self.game, folder.join(&self.base));
        sh.write_file(&path, &self.source)?;
        Ok(cmd!(sh, "{binary} check {game} {path} --json --seed 1").ignore_status())
    }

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
    // The binary of the tests has other features than a plain build, and is likely to be there.
    let (build, folder) = match args.quick {
        true => (["test", "--no-run"], "debug"),
        false => (["build", "--release"], "release"),
    };
    let target = crate::target(sh);
    cmd!(sh, "cargo {build...} --locked --quiet").run()?;
    let (binary, scratch) = (target.join(folder).join("sharkfuzz"), sh.create_temp_dir()?);

    let (all, mut seen) = (solutions(sh)?, HashSet::new());
    let mut chosen: Vec<_> = all.iter().filter(|it| it.label().contains(&args.filter)).collect();
    chosen.retain(|it| !args.quick || seen.insert((&it.base, it.faults.is_some())));
    let races = !args.quick && ["", "race"].contains(&args.filter.as_str());
    ensure!(races || !chosen.is_empty(), "no program's label holds {:?}", args.filter);

    let mut all_well = true;
    for solution in chosen {
        let check = || solution.check(sh, &binary, scratch.path());
        let brief = if solution.faults.is_none() { &["--time", "0.5"][..] } else { &[] };
        let (report, seconds) = timed(check()?.args(if args.quick { brief } else { &[] }))?;
        let result = |report: &Value| (report["verdict"].clone(), names(&report["diagnosis"]));
        let is_served = [".py", ".java", ".js"].iter().any(|it| solution.base.ends_with(it));
        let fresh = (is_served && !args.quick).then(|| timed(check()?.arg("--fresh").args(brief)));
        let (verdict, named) = result(&report);
        let grade = match &solution.faults {
            _ if fresh.transpose()?.is_some_and(|(it, _)| result(&it) != result(&report)) => {
                "NOT FRESH"
            }
            None if verdict == "pass" => "ok",
            None => "FALSE ALARM",
            Some(_) if verdict == "pass" => "MISSED",
            Some(faults) if *faults == named => "ok",
            Some(_) if named.is_empty() => "NOT NAMED",
            Some(_) => "MISNAMED",
        };
        all_well &= grade == "ok";
        let size = report["input"].as_str().and_then(|it| it.split(' ').next()).unwrap_or("-");
        let (label, named) = (solution.label(), named.join("+"));
        println!("{grade:11} {seconds:4.1} s  {label:66} {verdict} N={size} {named}");
    }
    if races {
        let earlier = race::build(sh, &args.against, &target)?;
        race::run(sh, [&earlier, &binary], &all, scratch.path())?;
    }
    Ok(all_well)
}

fn solutions(sh: &Shell) -> Result<Vec<Solution>> {
    let mut solutions = Vec::new();
    for game in ["blizzard", "school", "maze", "bomb"] {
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
pub fn timed(check: Cmd) -> Result<(Value, f64)> {
    let (started, json) = (Instant::now(), check.read()?);
    let report = serde_json::from_str(&json).with_context(|| format!("`{check}` failed"))?;
    Ok((report, started.elapsed().as_secs_f64()))
}
