//! `cargo xtask faults`: the evidence that the generators catch each fault, and how soon.

use std::sync::OnceLock;

use rayon::prelude::*;
use shark_harness::{Case, Dice, Model, Problem, shrink};

use crate::show;

#[derive(clap::Args)]
pub struct Args {
    /// Three seeds, and no uniform input
    #[arg(long)]
    quick: bool,
}

/// Every fault must be caught within this many cases, on every seed.
const CASES: usize = 500;

pub fn run(args: &Args) -> bool {
    !Problem::ALL.map(|game| measure(game, args.quick)).contains(&false)
}

/// The first cases of a seed with their scores, each made when a fault first needs it.
struct Stream {
    make: fn(Problem, u64, u64) -> Case,
    game: Problem,
    seed: u64,
    cases: Vec<OnceLock<(Case, u64)>>,
}

impl Stream {
    fn many(game: Problem, seeds: u64, make: fn(Problem, u64, u64) -> Case) -> Vec<Self> {
        (1..=seeds)
            .map(|seed| Stream { make, game, seed, cases: vec![OnceLock::new(); CASES] })
            .collect()
    }

    /// How many cases it takes until the model's score is wrong, and that case.
    fn catch(&self, model: &Model) -> Option<(usize, &Case)> {
        self.cases.iter().enumerate().find_map(|(index, slot)| {
            let (input, score) = slot.get_or_init(|| {
                let input = (self.make)(self.game, self.seed, index as u64);
                let score = input.answer();
                (input, score)
            });
            (model.outcome(input) != Ok(*score)).then_some((index + 1, input))
        })
    }
}

fn measure(game: Problem, quick: bool) -> bool {
    let seeds = if quick { 3 } else { 20 };
    let ours = Stream::many(game, seeds, Problem::seeded);
    let uniform = Stream::many(game, if quick { 0 } else { seeds }, |game, seed, index| {
        game.generate(&mut Dice::seeded(seed, index), 0, None)
    });
    let (right, known) = (Model::right(), game.sharp_set());
    let names: Vec<&str> = game.faults().iter().map(|fault| fault.name).collect();
    let bar = show::progress(game.name(), names.len() as u64);

    let rows = names.par_iter().map(|name| {
        let model = Model::named(game, name).expect("the name is from the catalogue");
        let counts = |streams: &[Stream]| {
            let mut counts: Vec<usize> = streams
                .iter()
                .map(|stream| stream.catch(&model).map_or(usize::MAX, |(count, _)| count))
                .collect();
            counts.sort_unstable();
            counts
        };
        let largest_find = ours
            .iter()
            .filter_map(|stream| stream.catch(&model))
            .map(|(_, input)| input)
            .max_by_key(|input| input.size());
        let mut tries = 0;
        let shrunk = largest_find.map(|find| {
            let small = shrink(find.clone(), known, |input| {
                tries += 1;
                (tries < 300).then(|| model.outcome(input) != right.outcome(input))
            });
            format!("{} → {}", find.size(), small.size())
        });
        bar.inc(1);
        (counts(&uniform), counts(&ours), shrunk.unwrap_or_default(), tries)
    });
    let rows: Vec<_> = rows.collect();
    bar.finish_and_clear();

    let count = |count: Option<&usize>| match count {
        None => "-".to_owned(),
        Some(&usize::MAX) => format!(">{CASES}"),
        Some(count) => count.to_string(),
    };
    let median = |counts: &[usize]| count(counts.get(counts.len() / 2));
    show::table(
        [game.name(), "uniform: median", "worst", "ours: median", "worst", "N shrunk", "tries"],
        names.iter().zip(&rows).map(|(name, (uniform, ours, shrunk, tries))| {
            [
                name.to_string(),
                median(uniform),
                count(uniform.last()),
                median(ours),
                count(ours.last()),
                shrunk.clone(),
                tries.to_string(),
            ]
        }),
    );
    let always = |counts: &Vec<usize>| !counts.contains(&usize::MAX);
    let caught = rows.iter().filter(|(_, ours, ..)| always(ours)).count();
    print!(
        "\n{}: ours catches {caught} of {} faults within {CASES} cases on each of {seeds} seeds",
        game.name(),
        rows.len()
    );
    if !quick {
        print!(
            "; uniform input catches {}",
            rows.iter().filter(|(uniform, ..)| always(uniform)).count()
        );
    }
    println!();
    caught == rows.len()
}
