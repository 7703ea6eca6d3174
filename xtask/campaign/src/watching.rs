//! `cargo xtask watching`: changes one line of a right program at random, and sees whether
//! `sharkfuzz check` finds the phase and the line.
//!
//! Each folder's phases.txt gives, for each program, the phases that its lines belong to.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shark_harness::{Dice, stable_hash};
use xshell::{Shell, cmd};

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
    /// Check each mutant again with --no-watch, to time the watching
    #[arg(long)]
    timed: bool,
    /// Use this `sharkfuzz`, and build none
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

/// Each token, and what it may turn into.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["==", ">"]),
    ("===", &["!==", ">="]),
    ("!==", &["===", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("**", &["*"]),
    ("+=", &["=", "-="]),
    ("-=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("while", &["if"]),
];
/// Names that people mix up.
const TWINS: &[[&str; 2]] = &[
    ["i", "j"],
    ["r", "c"],
    ["x", "y"],
    ["nr", "nc"],
    ["nx", "ny"],
    ["dr", "dc"],
    ["dx", "dy"],
    ["row", "col"],
];

/// Words, runs of operator signs, and single other characters.
fn tokens(line: &str) -> Vec<&str> {
    let class = |letter: char| match letter {
        _ if letter.is_alphanumeric() || letter == '_' => Some(0),
        '<' | '>' | '=' | '!' | '+' | '-' | '*' | '&' | '|' | '/' => Some(1),
        _ => None,
    };
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let is_other = |next| class(first).is_none() || class(next) != class(first);
        let length = first.len_utf8();
        let length = rest[length..].find(is_other).map_or(rest.len(), |more| length + more);
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}

/// Every way to change one token of a line, or to leave its statement out.
fn mutations(line: &str, is_python: bool) -> Vec<String> {
    let (tokens, mut all) = (tokens(line), Vec::new());
    let is_comment = |token: &&str| *token == "#" || !is_python && ["//", "/*"].contains(token);
    for (index, &token) in tokens.iter().take_while(|it| !is_comment(it)).enumerate() {
        let swaps = SWAPS.iter().filter(|swap| swap.0 == token).flat_map(|swap| swap.1);
        let twins = TWINS.iter().filter(|twins| twins.contains(&token)).flatten();
        let numbers = token.parse::<i32>().into_iter().flat_map(|it| [it - 1, it + 1]);
        let words = swaps.chain(twins.filter(|&&twin| twin != token)).map(|&it| it.to_owned());
        for new in words.chain(numbers.map(|number| number.to_string())) {
            all.push([tokens[..index].concat(), new, tokens[index + 1..].concat()].concat());
        }
    }
    let (code, indent) = (line.trim(), &line[..line.len() - line.trim_start().len()]);
    let is_statement = if is_python { !code.ends_with(':') } else { code.ends_with(';') };
    if is_statement && code.starts_with(char::is_alphabetic) {
        all.push(format!("{indent}{}", if is_python { "pass" } else { ";" }));
    }
    all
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

#[derive(Default)]
struct Count {
    mutants: usize,
    right_phase: usize,
    wrong_phase: usize,
    found: usize,
    /// Counting the other lines that the report lists.
    listed: usize,
    added_seconds: Vec<f64>,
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
    let mut count = Count::default();
    for labels in labels
        .lines()
        .filter(|line| line.split(' ').next().is_some_and(|it| it.contains(&args.filter)))
    {
        measure(args, sh, &binary, &Program::read(sh, folder, labels)?, &mut count)?;
    }
    ensure!(count.mutants > 0, "no program's name holds {:?}", args.filter);

    let share = |part: usize| 100.0 * part as f64 / count.mutants as f64;
    println!("\nOf {} mutants that give a wrong answer:", count.mutants);
    for (part, what) in [
        (count.right_phase, "get the right phase"),
        (count.wrong_phase, "get a wrong phase"),
        (count.found, "get a span of at most 25 lines that holds the change"),
        (count.listed, "get some span that holds it"),
    ] {
        println!("{:5.1}% ({part}) {what}", share(part));
    }
    let mut seconds = count.added_seconds.clone();
    seconds.sort_by(f64::total_cmp);
    if let Some(most) = seconds.last() {
        let [median, high] = [50, 95].map(|percent| seconds[percent * seconds.len() / 100]);
        println!(
            "Watching adds {median:.2} s at the median, {high:.2} s at 95%, {most:.2} s at most"
        );
    }
    Ok(share(count.right_phase) >= 85.0
        && share(count.found) >= 70.0
        && share(count.wrong_phase) <= 2.0)
}

fn measure(
    args: &Args,
    sh: &Shell,
    binary: &Path,
    program: &Program,
    count: &mut Count,
) -> Result<()> {
    let (game, file) = program.name.split_once('/').context("a name begins with its game")?;
    let mut dice = Dice::seeded(args.seed, stable_hash(program.name.as_bytes()));
    let changes =
        |(number, line): (usize, &String)| (number, mutations(line, file.ends_with(".py")));
    let mut pool: Vec<_> = (1..).zip(&program.lines).map(changes).collect();
    pool.retain(|(number, changes)| !changes.is_empty() && !program.phases_of(*number).is_empty());

    let goal = count.mutants + args.mutants;
    while count.mutants < goal && !pool.is_empty() {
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
        let check = |more: &[&str]| -> Result<(Value, f64)> {
            let (seed, start) = (args.seed.to_string(), Instant::now());
            let command = cmd!(sh, "{binary} check {game} {path} --json --seed {seed} {more...}");
            let output = command
                .args(["--time-limit", "1", "--time", "0.01"])
                .quiet()
                .ignore_status()
                .read()?;
            Ok((serde_json::from_str(&output)?, start.elapsed().as_secs_f64()))
        };
        let (report, seconds) = check(&[])?;
        if report["verdict"] != "wrong_answer" {
            sh.remove_path(&path)?;
            continue;
        }
        if args.timed {
            count.added_seconds.push(seconds - check(&["--no-watch"])?.1);
        }

        let location = &report["location"];
        let span = |it: &Value| Some(it[0].as_u64()? as usize..=it[1].as_u64()? as usize);
        let others = location["other_lines"].as_array().into_iter().flatten().filter_map(span);
        let (span, phase) = (span(&location["lines"]), location["phase"].as_str());
        let is_right = phase.map(|phase| program.phases_of(number).contains(&phase));
        let is_found =
            span.clone().is_some_and(|it| it.clone().count() <= 25 && program.is_found(number, it));
        count.mutants += 1;
        count.right_phase += usize::from(is_right == Some(true));
        count.wrong_phase += usize::from(is_right == Some(false));
        count.found += usize::from(is_found);
        count.listed += usize::from(others.chain(span).any(|it| program.is_found(number, it)));
        let mark = match is_right {
            Some(true) if is_found => "ok",
            Some(true) => "other lines",
            Some(false) => "WRONG PHASE",
            None => "no phase",
        };
        let (name, given) = (path.file_name().unwrap_or_default().display(), &location["lines"]);
        println!("{mark:11} {game}/{name}: {} {given} | {}", phase.unwrap_or("-"), changed.trim());
    }
    Ok(())
}
