//! Times `check` beside the `check` of an earlier commit, program by program.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{Solution, timed};

/// The most programs of one language that stand for a row.
const PROGRAMS: usize = 3;

/// The binary of a commit.
pub fn build(sh: &Shell, commit: &str, target: &Path) -> Result<PathBuf> {
    let folder = target.join("earlier").join(commit);
    if !folder.exists() {
        let files = cmd!(sh, "git archive {commit}").quiet().output();
        let files = files.with_context(|| format!("{commit} is no commit of this repository"))?;
        sh.create_dir(&folder)?;
        cmd!(sh, "tar -xf - -C {folder}").stdin(files.stdout).quiet().run()?;
    }
    let _inside = sh.push_dir(&folder);
    cmd!(sh, "cargo build --release --locked --package sharkfuzz --target-dir target").run()?;
    Ok(folder.join("target/release/sharkfuzz"))
}

pub fn run(sh: &Shell, binaries: [&Path; 2], all: &[Solution], scratch: &Path) -> Result<()> {
    println!("\n{:44} {:>8} {:>8} {:>6}", "", "earlier", "now", "gain");
    let row = |label: &str, [earlier, now]: [f64; 2], gain: f64| {
        println!("{label:44} {earlier:8.1} {now:8.1} {gain:5.1}x");
    };
    let of_language = |extension: &'static str| {
        let is_original = |it: &&Solution| ["blizzard", "school"].contains(&&*it.game);
        all.iter().filter(is_original).filter(move |it| it.base.ends_with(extension))
    };
    let is_hang =
        |name: &String| ["hang", "no-exit", "requeued"].iter().any(|it| name.contains(it));
    let hangs = |it: &&Solution| it.faults.iter().flatten().any(is_hang);
    let wrong = |extension| {
        let is_wrong =
            |it: &&Solution| it.faults.is_some() && !hangs(it) && !it.label().contains("slow");
        of_language(extension).filter(is_wrong).step_by(2).take(PROGRAMS)
    };
    let with_library = |it: &Solution| Solution {
        source: format!("#include <bits/stdc++.h>\n{}", it.source),
        ..it.clone()
    };
    let mut rows = Vec::new();
    for extension in [".py", ".java", ".js"] {
        rows.push((format!("wrong {extension}"), wrong(extension).cloned().collect::<Vec<_>>()));
    }
    rows.push(("wrong .cpp with bits/stdc++.h".into(), wrong(".cpp").map(with_library).collect()));
    rows.push(("hang".into(), all.iter().filter(hangs).cloned().collect()));
    for extension in [".py", ".java", ".js", ".cpp"] {
        let right = of_language(extension).filter(|it| it.faults.is_none());
        rows.push((format!("right {extension}"), right.cloned().collect()));
    }
    let [earlier, now] = binaries;
    for (label, programs) in rows {
        let is_wrong = programs[0].faults.is_some();
        // The sides take turns, and the short rows are run twice.
        let runs = programs.len() * if label.starts_with("wrong") { 2 } else { 1 };
        let sides = [(earlier, &[][..]), (now, &[]), (now, &["--no-watch"])];
        let (mut seconds, mut cases) = ([0.0; 3], [0.0; 3]);
        for program in programs.iter().cycle().take(runs) {
            for (side, (binary, options)) in
                sides.into_iter().enumerate().take(2 + usize::from(is_wrong))
            {
                let (report, taken) = timed(program.check(sh, binary, scratch)?.args(options))?;
                seconds[side] += taken / runs as f64;
                cases[side] += report["cases"].as_f64().unwrap_or_default() / runs as f64;
            }
        }
        let [before, watched, unwatched] = seconds;
        row(&format!("seconds, {label} ({})", programs.len()), [before, watched], before / watched);
        if is_wrong {
            row("    with --no-watch", [before, unwatched], before / unwatched);
        } else {
            row("    cases", [cases[0], cases[1]], cases[1] / cases[0]);
        }
    }
    Ok(())
}
