//! `cargo xtask watching`: changes one line of a right program at random, and sees whether
//! `sharkfuzz check` finds the phase and the line.
//!
//! Each folder's phases.txt gives, for each program, the phases that its lines belong to.

mod mutations;

use std::io::{BufRead, BufReader};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shark_harness::oracle::campaign::first_find;
use shark_harness::{Dice, stable_hash};
use xshell::{Shell, cmd};

use self::mutations::{mutations, tokens};
use crate::solutions::timed;

#[derive(clap::Args)]
pub struct Args {
    /// Only the programs whose name holds this, such as `.py`
    #[arg(default_value = "", hide_default_value = true)]
    filter: String,
    /// Measure on the programs that the analysis was not tuned on
    #[arg(long)]
    held_out: bool,
    /// How many mutants of each program must give a wrong answer
    #[arg(long, default_value_t = 12)]
    mutants: usize,
    /// The same seed gives the same mutants
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Check one mutant at a time, and again with --no-watch, to time the watching
    #[arg(long)]
    timed: bool,
    /// Use this `sharkfuzz`, and build none
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

struct Program {
    /// Such as `school/dict-of-cells.py`.
    name: String,
    lines: Vec<String>,
    phases: Vec<(RangeInclusive<usize>, String)>,
}

impl Program {
    fn read(sh: &Shell, folder: &Path, labels: &str) -> Result<Program> {
        let mut words = labels.split_whitespace();
        let name = words.next().context("a line of phases.txt is empty")?.to_owned();
        let label = |word: &str| {
            let (lines, phases) = word.split_once(':')?;
            let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
            Some((first.parse().ok()?..=last.parse().ok()?, phases.to_owned()))
        };
        let phases = words.map(label).collect::<Option<_>>();
        let phases = phases.with_context(|| format!("{name} needs labels such as 3-9:start"))?;
        let lines = sh.read_file(folder.join(&name))?.lines().map(str::to_owned).collect();
        Ok(Program { name, lines, phases })
    }

    fn phases_of(&self, line: usize) -> Vec<&str> {
        let labels = self.phases.iter().filter(|(lines, _)| lines.contains(&line));
        labels.flat_map(|(_, phases)| phases.split(',')).collect()
    }

    /// Whether a span holds a line or, if that line defines a table of numbers, a use of the table.
    fn is_found(&self, line: usize, span: RangeInclusive<usize>) -> bool {
        let is_table = |(_, value): &(&str, &str)| {
            let is_name = |word: &&str| word.starts_with(char::is_alphabetic);
            value.contains(',') && !tokens(value).iter().any(is_name)
        };
        let head = self.lines[line - 1].split_once(" = ").filter(is_table).map(|it| it.0);
        let head = tokens(
            head.and_then(|head| head.split('[').rfind(|it| it.contains(' ')).or(Some(head)))
                .unwrap_or(""),
        );
        let table = head.into_iter().rfind(|word| word.starts_with(char::is_alphabetic));
        let uses = |number: usize| {
            let text = self.lines.get(number - 1);
            text.zip(table).is_some_and(|(text, table)| tokens(text).contains(&table))
        };
        span.contains(&line) || span.into_iter().any(uses)
    }
}

/// What came of a mutant that gives a wrong answer.
struct Grade {
    /// `None` if no phase is given.
    is_right: Option<bool>,
    is_found: bool,
    /// Counting the other lines that the report lists.
    is_listed: bool,
    added_seconds: Option<f64>,
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let binary = match &args.binary {
        Some(binary) => std::path::absolute(binary)?,
        None => {
            cmd!(sh, "cargo build --locked --release").run()?;
            let target = sh.var_os("CARGO_TARGET_DIR").map(PathBuf::from);
            target.unwrap_or_else(|| crate::root().join("target")).join("release/sharkfuzz")
        }
    };
    let folder = Path::new(if args.held_out { "tests/styles/held-out" } else { "tests/styles" });
    let labels = sh.read_file(folder.join("phases.txt"))?;
    let is_chosen =
        |line: &&str| line.split(' ').next().is_some_and(|it| it.contains(&args.filter));
    let programs = labels.lines().filter(is_chosen).map(|labels| Program::read(sh, folder, labels));
    let programs = programs.collect::<Result<Vec<_>>>()?;
    let jobs = if args.timed { 1 } else { std::thread::available_parallelism()?.get() };
    let (error, grades) = first_find(jobs, programs.iter(), Vec::new, |grades, program| {
        measure(args, &binary, program).map(|more| grades.extend(more)).err()
    });
    error.map_or(Ok(()), Err)?;
    let grades: Vec<Grade> = grades.into_iter().flatten().collect();
    ensure!(!grades.is_empty(), "no program's name holds {:?}", args.filter);

    println!("\nOf {} mutants that give a wrong answer:", grades.len());
    let share = |what: &str, test: fn(&&Grade) -> bool| {
        let part = grades.iter().filter(test).count();
        let share = 100.0 * part as f64 / grades.len() as f64;
        println!("{share:5.1}% ({part}) {what}");
        share
    };
    let right = share("get the right phase", |it| it.is_right == Some(true));
    let wrong = share("get a wrong phase", |it| it.is_right == Some(false));
    let found = share("get a span of at most 25 lines that holds the change", |it| it.is_found);
    share("get some span that holds it", |it| it.is_listed);
    let mut seconds: Vec<f64> = grades.iter().filter_map(|grade| grade.added_seconds).collect();
    seconds.sort_by(f64::total_cmp);
    if let Some(most) = seconds.last() {
        let [median, high] = [50, 95].map(|percent| seconds[percent * seconds.len() / 100]);
        println!(
            "Watching adds {median:.2} s at the median, {high:.2} s at 95%, {most:.2} s at most"
        );
    }
    Ok(right >= 85.0 && found >= 70.0 && wrong <= 2.0)
}

/// Whether the first find is a wrong answer. The rest of that check, which is long for a hang, is
/// cut short.
fn answers_wrongly(sh: &Shell, mut check: Command) -> Result<bool> {
    let mut check = check.stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
    let news = BufReader::new(check.stderr.as_mut().context("it is piped")?).lines().next();
    let id = check.id().to_string();
    cmd!(sh, "sh -c 'kill -INT $0' {id}").quiet().ignore_status().ignore_stderr().run()?;
    check.wait()?;
    Ok(news.transpose()?.is_some_and(|news| news.contains("Wrong answer")))
}

fn measure(args: &Args, binary: &Path, program: &Program) -> Result<Vec<Grade>> {
    let (sh, mut grades) = (Shell::new()?, Vec::new());
    let (game, file) = program.name.split_once('/').context("a name begins with its game")?;
    let mut dice = Dice::seeded(args.seed, stable_hash(program.name.as_bytes()));
    let changes =
        |(number, line): (usize, &String)| (number, mutations(line, file.ends_with(".py")));
    let mut pool: Vec<_> = (1..).zip(&program.lines).map(changes).collect();
    pool.retain(|(number, changes)| !changes.is_empty() && !program.phases_of(*number).is_empty());

    while grades.len() < args.mutants && !pool.is_empty() {
        let pick = dice.below(pool.len());
        let (number, changes) = &mut pool[pick];
        let (number, changed) = (*number, changes.swap_remove(dice.below(changes.len())));
        pool.retain(|(_, changes)| !changes.is_empty());
        let mut lines = program.lines.clone();
        lines[number - 1].clone_from(&changed);
        // Kept, so that a miss can be looked into.
        let hash = stable_hash(changed.as_bytes()) % 1000;
        let path = crate::root().join(format!("target/watching/{game}/{number}-{hash}-{file}"));
        sh.write_file(&path, lines.join("\n") + "\n")?;
        let seed = args.seed.to_string();
        let command = |more: &[&str]| {
            cmd!(sh, "{binary} --lang en check {game} {path} --seed {seed} --time 0.01 {more...}")
        };
        let check = |more: &[&str]| timed(command(more).arg("--json").ignore_status());
        let is_counted = answers_wrongly(&sh, command(&["--no-watch"]).into())?;
        let checked = is_counted.then(|| check(&[])).transpose()?;
        let Some((report, seconds)) = checked.filter(|it| it.0["verdict"] == "wrong_answer") else {
            sh.remove_path(&path)?;
            continue;
        };
        let unwatched = args.timed.then(|| check(&["--no-watch"])).transpose()?;
        let added_seconds = unwatched.map(|(_, unwatched)| seconds - unwatched);

        let location = &report["location"];
        let span = |it: &Value| Some(it[0].as_u64()? as usize..=it[1].as_u64()? as usize);
        let others = location["other_lines"].as_array().into_iter().flatten().filter_map(span);
        let (span, phase) = (span(&location["lines"]), location["phase"].as_str());
        let is_right = phase.map(|phase| program.phases_of(number).contains(&phase));
        let is_found =
            span.clone().is_some_and(|it| it.clone().count() <= 25 && program.is_found(number, it));
        let is_listed = others.chain(span).any(|it| program.is_found(number, it));
        grades.push(Grade { is_right, is_found, is_listed, added_seconds });
        let mark = match is_right {
            Some(true) if is_found => "ok",
            Some(true) => "other lines",
            Some(false) => "WRONG PHASE",
            None => "no phase",
        };
        let (name, given) = (path.file_name().unwrap_or_default().display(), &location["lines"]);
        println!("{mark:11} {game}/{name}: {} {given} | {}", phase.unwrap_or("-"), changed.trim());
    }
    Ok(grades)
}
