//! `cargo xtask misses`: how many wrong programs does `sharkfuzz check` pass?
//!
//! It mutates right programs. A mutant that `check` passes then faces far more small cases, to
//! tell one that is still right from one that was missed.

mod search;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use shark_harness::campaign::{all_cores, first_find};
use shark_harness::{Dice, Problem};
use xshell::{Shell, cmd};

use self::search::{Searched, Searcher};
use crate::mutations::{Mutation, mutations};
use crate::programs::{Program, programs};

/// CodeTree's games weigh more, since that is where most wrong programs are accepted.
const WEIGHTS: [(Problem, usize); 4] =
    [(Problem::School, 2), (Problem::Blizzard, 2), (Problem::Bomb, 3), (Problem::Maze, 3)];
/// At most one of so many wrong mutants may pass.
const WRONG_FOR_A_MISS: usize = 500;
/// A check is taken to run at least so many cases.
const FEWEST_CASES: usize = 900;

#[derive(clap::Args)]
pub struct Args {
    /// Folders that hold right programs, which read standard input, in a folder for each game
    #[arg(default_values = ["tests/styles", "tests/solutions"])]
    folders: Vec<PathBuf>,
    /// How many mutants must be shown to be wrong
    #[arg(long, default_value_t = WRONG_FOR_A_MISS)]
    mutants: usize,
    /// How many times the cases of a check are searched for a mutant that it passes
    #[arg(long, default_value_t = 100)]
    factor: usize,
    /// The same seed gives the same mutants and cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leave the check its sharp set alone, to see what that misses
    #[arg(long)]
    sharp_only: bool,
    /// Use this `sharkfuzz`, and build none
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

struct Mutable {
    program: Program,
    mutations: Vec<Mutation>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    NotBuilt,
    Found,
    Missed,
    /// It passed, and the search found nothing either.
    Right,
    /// It passed, and could not be searched.
    Unknown,
}

pub fn run(args: &Args, sh: &Shell) -> Result<bool> {
    let binary = crate::binary(sh, args.binary.as_deref())?;
    let (programs, kept) = (mutable(&args.folders)?, crate::target(sh).join("misses"));
    let searcher = Searcher::new(&binary, args.seed)?;
    let fates = Mutex::new(Vec::new());
    let count =
        |wanted: &[Fate]| fates.lock().unwrap().iter().filter(|it| wanted.contains(it)).count();

    let mutants = mutants(&programs, args.seed).enumerate();
    let needed = mutants.take_while(|_| count(&[Fate::Found, Fate::Missed]) < args.mutants);
    let (error, _) = first_find(
        all_cores(),
        needed,
        || (),
        |(), (number, (program, mutation))| {
            let name = program.name();
            let path =
                kept.join(program.game.name()).join(format!("{}-{number}-{name}", args.seed));
            let fate = try_mutant(args, &binary, &searcher, program, mutation, &path);
            fate.map(|fate| fates.lock().unwrap().push(fate)).err()
        },
    );
    error.map_or(Ok(()), Err)?;

    let [not_built, found, missed, right, unknown] =
        [Fate::NotBuilt, Fate::Found, Fate::Missed, Fate::Right, Fate::Unknown]
            .map(|it| count(&[it]));
    let wrong = found + missed;
    println!("\n`check` passes {missed} of {wrong} mutants that are shown to be wrong.");
    println!(
        "Of the others, {right} survive the search, {unknown} could not be searched, and {not_built} do not build."
    );
    Ok((missed + unknown) * WRONG_FOR_A_MISS <= wrong.max(WRONG_FOR_A_MISS))
}

fn mutable(folders: &[PathBuf]) -> Result<Vec<Mutable>> {
    let mut all = Vec::new();
    for program in programs(folders)? {
        match mutations(&program.path, &program.text) {
            Ok(mutations) if mutations.is_empty() => {}
            Ok(mutations) => all.push(Mutable { program, mutations }),
            Err(error) => println!("skipped: {error}"),
        }
    }
    ensure!(!all.is_empty(), "no program can be mutated");
    Ok(all)
}

/// Draws a game, then a program, then a mutation, and none twice.
fn mutants(programs: &[Mutable], seed: u64) -> impl Iterator<Item = (&Program, &Mutation)> + Send {
    let of_game =
        |game| (0..programs.len()).filter(|&it| programs[it].program.game == game).collect();
    let by_game: [Vec<usize>; 4] = WEIGHTS.map(|(game, _)| of_game(game));
    let weights: Vec<usize> =
        WEIGHTS.iter().zip(&by_game).map(|((_, weight), all)| weight * all.len().min(1)).collect();
    let (mut dice, mut seen) = (Dice::seeded(seed, 0), HashSet::new());
    let draws = std::iter::repeat_with(move || {
        let game = dice.weighted(&weights);
        let program = dice.pick(&by_game[game]);
        (program, dice.below(programs[program].mutations.len()))
    });
    let all = programs.iter().map(|program| program.mutations.len()).sum();
    let new = draws.filter(move |&draw| seen.insert(draw)).take(all);
    new.map(|(program, mutation)| {
        (&programs[program].program, &programs[program].mutations[mutation])
    })
}

/// The mutant's file stays only if it needs a look.
fn try_mutant(
    args: &Args,
    binary: &Path,
    searcher: &Searcher,
    Program { game, text, .. }: &Program,
    mutation: &Mutation,
    path: &Path,
) -> Result<Fate> {
    let (sh, name, seed) = (Shell::new()?, game.name(), args.seed.to_string());
    sh.write_file(path, mutation.applied(text))?;
    let time = if args.sharp_only { &["--time", "0.01"][..] } else { &[] };
    let check = cmd!(
        sh,
        "{binary} --lang en check {name} {path} --seed {seed} --jobs 1 --lenient --no-watch {time...}"
    );
    let (news, output) = crate::until_first_find(&sh, check.into())?;
    let report = String::from_utf8_lossy(&output.stdout);
    let fate = if news.is_some() {
        Fate::Found
    } else if report.starts_with("Compile error") {
        Fate::NotBuilt
    } else {
        let cases =
            cases_passed(&report).with_context(|| format!("{} was not checked", path.display()))?;
        match searcher.search(*game, path, args.factor * cases.max(FEWEST_CASES))? {
            Searched::Nothing => Fate::Right,
            Searched::Impossible => Fate::Unknown,
            Searched::Failure { number, case } => {
                println!("case {number} of the search:\n{case}");
                sh.write_file(path.with_extension("in"), case.to_string())?;
                Fate::Missed
            }
        }
    };
    let (word, needs_look) = match fate {
        Fate::NotBuilt => ("not built", false),
        Fate::Found => ("found", false),
        Fate::Right => ("right", false),
        Fate::Missed => ("MISSED", true),
        Fate::Unknown => ("UNKNOWN", true),
    };
    let file = path.file_name().unwrap_or_default().display();
    println!("{word:9} {name}/{file}:{} | {}", mutation.line, mutation.changed_line(text));
    if !needs_look {
        sh.remove_path(path)?;
    }
    Ok(fate)
}

/// The number of different cases in a report's `Cases passed: 112 from the sharp set, …`.
fn cases_passed(report: &str) -> Option<usize> {
    let counts = report.lines().find_map(|line| line.strip_prefix("Cases passed: "))?.split(", ");
    counts
        .filter(|count| !count.contains("again"))
        .map(|it| it.split(' ').next()?.parse::<usize>().ok())
        .sum()
}
