//! `cargo xtask watching`: changes one line of a right program at random, and sees whether
//! `sharkfuzz check` finds the phase and the line.
//!
//! Each folder's phases.txt gives, for each program, the phases that its lines belong to.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shark_harness::oracle::campaign::first_find;
use shark_harness::{Dice, stable_hash};
use xshell::{Shell, cmd};

use crate::mutations::{Mutation, mutations};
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
    text: String,
    phases: Vec<(RangeInclusive<usize>, String)>,
}

impl Program {
    fn read(sh: &Shell, folder: &Path, labels: &str) -> Result<Program> {
        let mut fields = labels.split_whitespace();
        let name = fields.next().context("a line of phases.txt is empty")?.to_owned();
        let label = |word: &str| {
            let (lines, phases) = word.split_once(':')?;
            let (first, last) = lines.split_once('-').unwrap_or((lines, lines));
            Some((first.parse().ok()?..=last.parse().ok()?, phases.to_owned()))
        };
        let phases = fields.map(label).collect::<Option<_>>();
        let phases = phases.with_context(|| format!("{name} needs labels such as 3-9:start"))?;
        let text = sh.read_file(folder.join(&name))?;
        Ok(Program { name, text, phases })
    }

    fn phases_of(&self, line: usize) -> Vec<&str> {
        let labels = self.phases.iter().filter(|(lines, _)| lines.contains(&line));
        labels.flat_map(|(_, phases)| phases.split(',')).collect()
    }

    /// Whether a span holds a line or, if that line defines a table of numbers, a use of the table.
    fn is_found(&self, line: usize, span: RangeInclusive<usize>) -> bool {
        let is_table = |(_, value): &(&str, &str)| {
            let is_name = |word: &&str| word.starts_with(char::is_alphabetic);
            value.contains(',') && !words(value).iter().any(is_name)
        };
        let head = self
            .text
            .lines()
            .nth(line - 1)
            .unwrap_or_default()
            .split_once(" = ")
            .filter(is_table)
            .map(|it| it.0);
        let head = words(
            head.and_then(|head| head.split('[').rfind(|it| it.contains(' ')).or(Some(head)))
                .unwrap_or(""),
        );
        let table = head.into_iter().rfind(|word| word.starts_with(char::is_alphabetic));
        let uses = |number: usize| {
            let text = self.text.lines().nth(number - 1);
            text.zip(table).is_some_and(|(text, table)| words(text).contains(&table))
        };
        span.contains(&line) || span.into_iter().any(uses)
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect()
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
    let binary = crate::binary(sh, args.binary.as_deref())?;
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

fn measure(args: &Args, binary: &Path, program: &Program) -> Result<Vec<Grade>> {
    let (sh, mut grades) = (Shell::new()?, Vec::new());
    let (game, file) = program.name.split_once('/').context("a name begins with its game")?;
    let mut dice = Dice::seeded(args.seed, stable_hash(program.name.as_bytes()));
    let mut all = mutations(Path::new(file), &program.text)?;
    all.retain(|mutation| !program.phases_of(mutation.line).is_empty());
    let mut pool: Vec<Vec<Mutation>> =
        all.chunk_by(|a, b| a.line == b.line).map(<[_]>::to_vec).collect();

    while grades.len() < args.mutants && !pool.is_empty() {
        let pick = dice.below(pool.len());
        let of_line = &mut pool[pick];
        let mutation = of_line.swap_remove(dice.below(of_line.len()));
        pool.retain(|of_line| !of_line.is_empty());
        let (number, changed) = (mutation.line, mutation.changed_line(&program.text));
        // Kept, so that a miss can be looked into.
        let hash = stable_hash(changed.as_bytes()) % 1000;
        let path = crate::target(&sh).join(format!("watching/{game}/{number}-{hash}-{file}"));
        sh.write_file(&path, mutation.applied(&program.text))?;
        let seed = args.seed.to_string();
        let command = |more: &[&str]| {
            cmd!(sh, "{binary} --lang en check {game} {path} --seed {seed} --time 0.01 {more...}")
        };
        let check = |more: &[&str]| timed(command(more).arg("--json").ignore_status());
        let (news, _) = crate::until_first_find(&sh, command(&["--no-watch"]).into())?;
        let is_counted = news.is_some_and(|news| news.contains("Wrong answer"));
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
        println!("{mark:11} {game}/{name}: {} {given} | {changed}", phase.unwrap_or("-"));
    }
    Ok(grades)
}
