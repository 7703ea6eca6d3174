//! `cargo xtask bench`: runs the core's benchmark, and sets the sides of each family side by side.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Args {
    /// Time only the benchmarks that match this regular expression, such as "school N=20"
    filter: Option<String>,
    /// Measure each side of each family this long, over all passes
    #[arg(long, value_name = "SECONDS", default_value_t = 2)]
    time: u32,
}

/// Passes are short, so that some fall into the quiet spells of a shared machine.
const PASSES_A_SECOND: u32 = 5;
const SIDES: [&str; 4] = ["original", "reference", "portable", "avx2"];

/// For each family, the mean nanoseconds a game of each side, in its quickest pass.
type Times = BTreeMap<String, BTreeMap<String, f64>>;

pub fn run(args: Args, sh: &Shell) -> Result<bool> {
    let scratch = tempfile::tempdir()?;
    let results = scratch.path().join("results");
    let originals = originals(sh, scratch.path())?;
    cmd!(sh, "cargo bench --quiet --package shark-core --bench engines --no-run").quiet().run()?;

    let (filter, passes) = (&args.filter, args.time.max(1).saturating_mul(PASSES_A_SECOND));
    let bench = cmd!(sh, "cargo bench --quiet --package shark-core --bench engines --")
        .args(["--quiet", "--measurement-time", &f64::from(PASSES_A_SECOND).recip().to_string()])
        .args(filter)
        .env("BENCH_PASSES", passes.to_string())
        .env("CRITERION_HOME", &results)
        .envs(originals);
    if bench.quiet().run().is_err() {
        println!("The benchmark failed: a wrong score would be shown above.");
        return Ok(false);
    }
    print_table(&read_times(sh, &results).context("no benchmark gave a result")?);

    if filter.is_none() {
        let output = cmd!(sh, "cargo xtask diff --time 6").quiet().ignore_status().output()?;
        println!("\nDifferential testing on all cores, as `cargo xtask diff` does it:");
        let report = String::from_utf8_lossy(&output.stdout);
        let shown = |line: &&str| !output.status.success() || line.ends_with("cases a second");
        report.lines().filter(shown).for_each(|line| println!("{line}"));
        if !output.status.success() {
            eprint!("{}", String::from_utf8_lossy(&output.stderr));
        }
        return Ok(output.status.success());
    }
    Ok(true)
}

/// The variables that tell the benchmark how to run the published programs, where those exist.
fn originals(sh: &Shell, scratch: &Path) -> Result<Vec<(&'static str, String)>> {
    let folder = sh.current_dir().join("../shared/originals");
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let (source, program) =
        (folder.join("blizzard.cpp"), scratch.join(format!("blizzard{EXE_SUFFIX}")));
    cmd!(sh, "c++ -O2 -w -o {program} {source}").quiet().run()?;
    // A launcher on PATH may take longer to start than the game takes.
    let python = cmd!(sh, "python3 -c 'import sys; print(sys.executable)'").quiet().read()?;
    Ok(vec![
        ("ORIGINAL_BLIZZARD", program.display().to_string()),
        ("ORIGINAL_SCHOOL", format!("{python}\n{}", folder.join("school.py").display())),
    ])
}

fn read_times(sh: &Shell, results: &Path) -> Result<Times> {
    let mut times = Times::new();
    for family in sh.read_dir(results)? {
        for side in sh.read_dir(family)? {
            for pass in sh.read_dir(side)? {
                let read = |name| -> Result<Value> {
                    Ok(serde_json::from_str(&sh.read_file(pass.join("new").join(name))?)?)
                };
                let (names, estimates) = (read("benchmark.json")?, read("estimates.json")?);
                let name = |key| names[key].as_str().map(String::from).context("a name is missing");
                let mean = estimates["mean"]["point_estimate"].as_f64().context("no mean")?;
                let sides = times.entry(name("group_id")?).or_default();
                let least = sides.entry(name("function_id")?).or_insert(mean);
                *least = least.min(mean);
            }
        }
    }
    Ok(times)
}

fn print_table(times: &Times) {
    println!("\nMicroseconds a game, and how many times as fast as the reference:");
    println!("{:36}{}", "", SIDES.map(|side| format!("{side:>18}")).concat());
    for (family, sides) in times {
        let cell = |side| match (sides.get(side), sides.get("reference")) {
            (None, _) => "-".to_owned(),
            (Some(time), Some(reference)) if side != "reference" => {
                let ratio = reference / time;
                format!("{:.1} ({ratio:.*}x)", time / 1e3, if ratio < 10.0 { 2 } else { 0 })
            }
            (Some(time), _) => format!("{:.1}", time / 1e3),
        };
        println!("{family:36}{}", SIDES.map(|side| format!("{:>18}", cell(side))).concat());
    }
}
