//! Time a game, for each family of inputs and each side that plays it. `cargo xtask bench` runs
//! this and prints the ratios.
//!
//! Each iteration takes the next of many inputs, so that the branch predictor cannot learn one, and
//! checks the score.

#[path = "../tests/core/inputs.rs"]
mod inputs;

use std::cell::LazyCell;
use std::env;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use inputs::*;
use rand_pcg::Pcg64;
use shark_core::blizzard::{self, Direction, Spell};
use shark_core::{Backend, Engine, Input, school};

const INPUTS: usize = 200;

/// Times each side of a family, in the pass of this number.
type Family = Box<dyn FnMut(&mut Criterion, u32)>;

/// What the benchmark needs to know about a game.
trait Game: Engine + 'static {
    const NAME: &str;
    /// Holds the command of the published program, an argument a line, if there is one.
    const ORIGINAL: &str;

    fn reference(input: &Self::Input) -> u64;
}

impl Game for blizzard::Engine {
    const NAME: &str = "blizzard";
    const ORIGINAL: &str = "ORIGINAL_BLIZZARD";

    fn reference(input: &blizzard::Input) -> u64 {
        reference_blizzard(input).solve()
    }
}

impl Game for school::Engine {
    const NAME: &str = "school";
    const ORIGINAL: &str = "ORIGINAL_SCHOOL";

    fn reference(input: &school::Input) -> u64 {
        reference_school(input).solve()
    }
}

/// Who plays a family, besides each back end of the core.
#[derive(Clone, Copy, PartialEq)]
enum Rivals {
    /// The reference would take minutes, so the portable back end steps to the scores.
    Nobody,
    Reference,
    ReferenceAndOriginal,
    /// The core starts a new engine for each game, to show the cost of setting one up.
    ReferenceFromCold,
}

fn family<G: Game>(
    name: &str,
    rivals: Rivals,
    generate: impl Fn(&mut Pcg64) -> G::Input + 'static,
) -> Family {
    let cases = LazyCell::new(move || {
        let (mut rng, mut portable) = (seeded(1), G::with_backend(Backend::Portable).unwrap());
        let answered = |input| match rivals {
            Rivals::Nobody => {
                portable.load(&input);
                while portable.step() {}
                (portable.score(), input)
            }
            _ => (G::reference(&input), input),
        };
        (0..INPUTS).map(|_| generate(&mut rng)).map(answered).collect::<Vec<_>>()
    });
    let (name, mut turns) = (format!("{} {name}", G::NAME), (0..INPUTS).cycle());
    Box::new(move |criterion, pass| {
        let mut group = criterion.benchmark_group(&name);
        group.sampling_mode(SamplingMode::Flat);
        let mut side = |name: &str, solve: &mut dyn FnMut(&G::Input) -> u64| {
            group.bench_function(BenchmarkId::new(name, pass), |bencher| {
                let cases = &*cases;
                bencher.iter(|| {
                    let (score, input) = &cases[turns.next().unwrap()];
                    assert_eq!(solve(input), *score);
                });
            });
        };

        if let (Ok(command), Rivals::ReferenceAndOriginal) = (env::var(G::ORIGINAL), rivals) {
            side("original", &mut |input| run_program(&command, input));
        }
        if rivals != Rivals::Nobody {
            side("reference", &mut G::reference);
        }
        for backend in Backend::available() {
            let mut engine = G::with_backend(backend).unwrap();
            side(&backend.to_string(), &mut |input| match rivals {
                Rivals::ReferenceFromCold => G::with_backend(backend).unwrap().solve(input),
                _ => engine.solve(input),
            });
        }
    })
}

fn run_program(command: &str, input: &impl Input) -> u64 {
    let mut words = command.lines();
    let mut program = Command::new(words.next().unwrap());
    let mut child =
        program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().trim().parse().unwrap()
}

fn full_board(rng: &mut Pcg64, size: usize, spells: usize, shortest: usize) -> blizzard::Input {
    let line = judge_line(rng, size * size);
    blizzard_of(size, &line, random_spells(rng, spells, shortest, size / 2))
}

/// A long chain at once, then spells to the edge, each in the direction that scores most.
fn chain_then_most_explosions(rng: &mut Pcg64) -> blizzard::Input {
    let ring: usize = 17;
    let line = chain_line(rng, 49 * 49, 4 * ring * ring - 3 * ring - 1);
    let mut spells = vec![Spell { direction: Direction::Left, distance: 24 }];
    let mut engine = blizzard::Engine::default();
    engine.solve(&blizzard_of(49, &line, spells.clone()));
    while spells.len() < 100 {
        let score_after = |spell: &Spell| {
            let mut trial = engine.clone();
            trial.cast(*spell);
            trial.score()
        };
        let choices = Direction::ALL.map(|direction| Spell { direction, distance: 24 });
        let spell = choices.into_iter().max_by_key(score_after).unwrap();
        engine.cast(spell);
        spells.push(spell);
    }
    blizzard_of(49, &line, spells)
}

fn families() -> Vec<Family> {
    use Rivals::*;
    let blizzard = |name: &str, rivals, size, spells, shortest| {
        family::<blizzard::Engine>(name, rivals, move |rng| full_board(rng, size, spells, shortest))
    };
    let school = |name: &str, rivals, size| {
        family::<school::Engine>(name, rivals, move |rng| uniform_school(rng, size, 5))
    };
    let mut families = vec![
        blizzard("N=49 M=100", ReferenceAndOriginal, 49, 100, 1),
        blizzard("N=49 M=100 longest strikes", Reference, 49, 100, 24),
        family::<blizzard::Engine>(
            "N=49 M=100 most explosions",
            Reference,
            chain_then_most_explosions,
        ),
        blizzard("N=5 M=5 new engine", ReferenceFromCold, 5, 5, 1),
        school("N=20 M=5", ReferenceAndOriginal, 20),
        school("N=5 M=5 new engine", ReferenceFromCold, 5),
    ];
    for size in [49, 149, 499] {
        families.push(blizzard(&format!("N={size} M=1000"), Nobody, size, 1000, 1));
    }
    // Both sides of each size at which a word fills up.
    for size in [21, 22, 23, 31, 32, 33, 34, 44, 45, 56, 57, 64] {
        families.push(school(&format!("N={size} M=5"), Nobody, size));
    }
    families
}

fn main() {
    let criterion = &mut Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(50))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let passes = env::var("BENCH_PASSES").map_or(1, |passes| passes.parse().unwrap());
    let mut families = families();
    // All take turns, so that a busy spell of the machine cannot fall on one side or size alone.
    for pass in 1..=passes {
        families.iter_mut().for_each(|family| family(criterion, pass));
    }
}
