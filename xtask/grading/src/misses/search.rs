//! Runs a program on very many small cases. A driver plays thousands of them in one process, and
//! what it finds counts once `sharkfuzz check --cases` has seen it too.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Result, bail};
use shark_harness::{Case, Dice, Problem};
use tempfile::TempDir;
use xshell::{Shell, cmd};

/// The cases of one process. It leaks what each case allocates.
const BATCH: usize = 10_000;
const BATCH_SECONDS: &str = "120";
const LARGEST_SIZE: usize = 7;
/// The first family of every game.
const UNIFORM: usize = 0;
/// A driver that is wrong about a program this often cannot run it.
const MOST_FALSE_ALARMS: usize = 5;

pub enum Searched {
    Nothing,
    Failure { number: usize, case: Case },
    Impossible,
}

/// Cases, each with its score.
type Batch = Vec<(Case, String)>;

/// The first thread that needs a batch makes it, and the others wait.
type SharedBatch = Arc<OnceLock<Batch>>;

pub struct Searcher {
    binary: PathBuf,
    seed: u64,
    /// Holds the drivers.
    folder: TempDir,
    batches: Mutex<HashMap<(Problem, usize), SharedBatch>>,
}

impl Searcher {
    pub fn new(binary: &Path, seed: u64) -> Result<Searcher> {
        let (sh, folder) = (Shell::new()?, TempDir::new()?);
        sh.change_dir(folder.path());
        sh.write_file("driver.cpp", include_str!("drivers/driver.cpp"))?;
        sh.write_file("driver.py", include_str!("drivers/driver.py"))?;
        sh.write_file("driver.cjs", include_str!("drivers/driver.cjs"))?;
        sh.write_file("Driver.java", include_str!("drivers/Driver.java"))?;
        cmd!(sh, "g++ -O2 -fPIC -c driver.cpp").quiet().run()?;
        cmd!(sh, "javac Driver.java").quiet().run()?;
        Ok(Searcher { binary: binary.to_owned(), seed, folder, batches: Mutex::default() })
    }

    /// Tries at least so many cases.
    pub fn search(&self, game: Problem, program: &Path, cases: usize) -> Result<Searched> {
        let (sh, folder) = (Shell::new()?, TempDir::new()?);
        sh.change_dir(folder.path());
        let Ok(driver) = self.build(&sh, program) else { return Ok(Searched::Impossible) };
        let mut false_alarms = 0;
        for number in 0..cases.div_ceil(BATCH) {
            let entry = self.batches.lock().unwrap().entry((game, number)).or_default().clone();
            let mut rest = &entry.get_or_init(|| self.batch(game, number))[..];
            while let Some(index) = first_mismatch(&sh, &driver, rest)? {
                let case = rest[index].0.clone();
                rest = &rest[index + 1..];
                if self.fails(&sh, program, &case)? {
                    return Ok(Searched::Failure {
                        number: (number + 1) * BATCH - rest.len(),
                        case,
                    });
                }
                false_alarms += 1;
                if false_alarms == MOST_FALSE_ALARMS {
                    return Ok(Searched::Impossible);
                }
            }
        }
        Ok(Searched::Nothing)
    }

    /// A third are uniform, so that the search does not share the blind spots of the families.
    fn batch(&self, game: Problem, number: usize) -> Batch {
        let case = |index: usize| {
            // The check's own cases are those of the seed itself.
            let mut dice = Dice::unsearching(!self.seed, index as u64);
            let mut case = game.small(&mut dice, LARGEST_SIZE);
            if dice.one_in(3) {
                case = game.generate(&mut dice, UNIFORM, Some(case.size()));
            }
            let score = case.answer().to_string();
            (case, score)
        };
        (number * BATCH..(number + 1) * BATCH).map(case).collect()
    }

    /// The command that plays the cases in the file `cases`.
    fn build(&self, sh: &Shell, program: &Path) -> Result<Vec<String>> {
        let drivers = self.folder.path();
        let (driver, program_name) =
            (|name| drivers.join(name).display().to_string(), program.display());
        let words = match program.extension().and_then(|it| it.to_str()) {
            Some("py") => format!("python3\n{}\n{program_name}", driver("driver.py")),
            Some("js") => format!("node\n{}\n{program_name}", driver("driver.cjs")),
            Some("java") => {
                let text = sh.read_file(program)?.replace("System.exit(", "Driver.exit(");
                let lines = text.lines().filter(|line| !line.trim_start().starts_with("package "));
                let text = lines.collect::<Vec<_>>().join("\n").replace("public class ", "class ");
                sh.write_file("Solution.java", text)?;
                cmd!(sh, "javac -encoding UTF-8 -nowarn -cp {drivers} -d classes Solution.java")
                    .quiet()
                    .ignore_stderr()
                    .run()?;
                format!(
                    "java\n-XX:+UseSerialGC\n-XX:TieredStopAtLevel=1\n-Xverify:none\n-Xss64m\n-cp\n{}\nDriver\nclasses",
                    drivers.display()
                )
            }
            Some(extension @ ("c" | "cc" | "cpp")) => {
                let compiler = if extension == "c" { "gcc" } else { "g++" };
                cmd!(sh, "{compiler} -O2 -w -fPIC -DONLINE_JUDGE -c {program} -o solution.o")
                    .quiet()
                    .ignore_stderr()
                    .run()?;
                let driver = driver("driver.o");
                cmd!(sh, "g++ solution.o {driver} -Wl,--wrap=main,--wrap=exit -o solution")
                    .quiet()
                    .run()?;
                "./solution".to_owned()
            }
            _ => bail!("there is no driver for {program_name}"),
        };
        Ok(words.lines().map(str::to_owned).collect())
    }

    fn fails(&self, sh: &Shell, program: &Path, case: &Case) -> Result<bool> {
        sh.write_file("suspect.in", case.to_string())?;
        let (binary, game) = (&self.binary, case.problem().name());
        let check =
            cmd!(sh, "{binary} check {game} {program} --cases suspect.in --lenient --no-watch");
        Ok(check.quiet().ignore_status().output()?.status.code() == Some(1))
    }
}

/// A zero byte ends each case in the file, and each case's output.
fn first_mismatch(
    sh: &Shell,
    driver: &[String],
    cases: &[(Case, String)],
) -> Result<Option<usize>> {
    sh.write_file("cases", cases.iter().map(|(case, _)| format!("{case}\0")).collect::<String>())?;
    let output =
        cmd!(sh, "timeout {BATCH_SECONDS} {driver...}").quiet().ignore_status().output()?;
    let output = String::from_utf8_lossy(&output.stdout);
    let mut answers =
        output.split_inclusive('\0').map(|it| it.strip_suffix('\0')?.split_whitespace().last());
    Ok(cases.iter().position(|(_, score)| answers.next().flatten() != Some(score)))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// If a driver could not fail, the search would acquit every mutant.
    #[test]
    fn each_driver_passes_a_right_program_and_stops_at_a_wrong_one() {
        let Ok(searcher) = Searcher::new(Path::new(""), 1) else {
            assert!(std::env::var_os("SHARKFUZZ_REQUIRE_TOOLCHAINS").is_none());
            return eprintln!("skipped: g++ or javac is not installed");
        };
        let cases = &searcher.batch(Problem::Blizzard, 0)[..200];
        let solutions =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/solutions/blizzard");
        for name in ["right.c", "right.cpp", "right.java", "right.js", "right.py"] {
            let (sh, folder) = (Shell::new().unwrap(), TempDir::new().unwrap());
            sh.change_dir(folder.path());
            let right = sh.read_file(solutions.join(name)).unwrap();
            let wrong = right.replace(">= 4", ">= 5").replace("< 4)", "< 5)");
            for (text, is_right) in [(right, true), (wrong, false)] {
                sh.write_file(name, text).unwrap();
                let driver = searcher.build(&sh, &folder.path().join(name)).unwrap();
                let mismatch = first_mismatch(&sh, &driver, cases).unwrap();
                assert_eq!(mismatch.is_none(), is_right, "{name}: {mismatch:?}");
            }
        }
    }
}
