//! Times `Engine::solve` and the reference on each family of inputs: `cargo xtask bench`.
//!
//! A pass plays many inputs, so that the branch predictor cannot learn one, and checks each score.
//! All sides take turns, and a figure is a side's quickest pass, in CPU time.

#[path = "../tests/core/inputs.rs"]
mod inputs;

use std::env;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use inputs::*;
use rand_pcg::Pcg64;
use shark_core::blizzard::{self, Direction, Spell};
use shark_core::{Backend, Engine as _};

/// Each side gets its time in this many turns, so that a busy spell cannot fall on one alone.
const TURNS: u32 = 50;

/// The reference, or one back end of one version of the core, on one family.
struct Side {
    pass: Box<dyn FnMut()>,
    games: usize,
    spent: f64,
    /// Seconds a game.
    best: f64,
}

impl Side {
    fn new<I: 'static>(cases: Vec<(I, u64)>, mut solve: impl FnMut(&I) -> u64 + 'static) -> Side {
        let games = cases.len();
        let pass = move || cases.iter().for_each(|(input, score)| assert_eq!(solve(input), *score));
        Side { pass: Box::new(pass), games, spent: 0.0, best: f64::INFINITY }
    }

    fn run_until(&mut self, seconds: f64) {
        while self.spent < seconds {
            let start = ThreadTime::now();
            (self.pass)();
            let taken = start.elapsed().as_secs_f64();
            (self.spent, self.best) =
                (self.spent + taken, self.best.min(taken / self.games as f64));
        }
    }
}

/// A side for each back end. It is a macro because each version of the core has its own traits.
macro_rules! back_ends {
    ($core:ident::$game:ident, $cases:expr, $new_engines:expr) => {{
        use $core::$game::{Engine, Input};
        let parse = |text: String| <Input as $core::Input>::parse(text.as_bytes()).unwrap().input;
        let side = |backend| {
            let new = move || <Engine as $core::Engine>::with_backend(backend).unwrap();
            let cases = $cases.iter().map(|(input, score)| (parse(input.to_string()), *score));
            let (mut engine, new_engines) = (new(), $new_engines);
            Side::new(cases.collect(), move |input| match new_engines {
                true => $core::Engine::solve(&mut new(), input),
                false => $core::Engine::solve(&mut engine, input),
            })
        };
        $core::Backend::available().into_iter().map(side).collect()
    }};
}

struct Family {
    name: String,
    reference: Option<Side>,
    back_ends: Vec<Side>,
    /// The back ends of the commit that `--against` names.
    earlier: Vec<Side>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// 200 inputs that the judge could give.
    Judge,
    /// The same with a new engine for each game, to show the cost of setting one up.
    NewEngines,
    /// So many larger inputs. The reference would take minutes, so stepping gives their scores.
    Growth(usize),
}

/// The family, if its name passes the filter.
macro_rules! family {
    ($filter:expr, $game:ident, $reference:ident, $name:expr, $kind:expr, $generate:expr) => {{
        let (name, kind) = (format!("{} {}", stringify!($game), $name), $kind);
        $filter.is_match(&name).then(|| {
            let reference = |input: &shark_core::$game::Input| $reference(input).solve();
            let stepped = |input: &_| {
                let mut engine = shark_core::$game::Engine::default();
                engine.load(input);
                while engine.step() {}
                engine.score()
            };
            let (rng, mut cases) = (&mut seeded(1), Vec::new());
            let growth = if let Kind::Growth(count) = kind { Some(count) } else { None };
            for _ in 0..growth.unwrap_or(200) {
                let input = $generate(rng);
                let score = if growth.is_some() { stepped(&input) } else { reference(&input) };
                cases.push((input, score));
            }
            Family {
                name,
                back_ends: back_ends!(shark_core::$game, cases, kind == Kind::NewEngines),
                #[cfg(feature = "against")]
                earlier: back_ends!(earlier_core::$game, cases, kind == Kind::NewEngines),
                #[cfg(not(feature = "against"))]
                earlier: Vec::new(),
                reference: growth.is_none().then(|| Side::new(cases, reference)),
            }
        })
    }};
}

/// The same under CodeTree's rules, which an earlier core may lack.
macro_rules! variant {
    ($filter:expr, $game:ident::$rules:ident, $reference:ident, $name:expr, $generate:expr) => {
        $filter.is_match($name).then(|| {
            use shark_core::$game::{Engine, Input, Rules};
            let rules = shark_reference::$game::Rules::$rules;
            let reference = move |input: &Input| {
                shark_reference::$game::Game { rules, ..$reference(input) }.solve()
            };
            let rng = &mut seeded(1);
            let cases: Vec<_> = (0..200)
                .map(|_| $generate(rng))
                .map(|input| (input.clone(), reference(&input)))
                .collect();
            let side = |backend| {
                let mut engine = Engine::with_backend(backend).unwrap().with_rules(Rules::$rules);
                Side::new(cases.clone(), move |input| engine.solve(input))
            };
            let back_ends = Backend::available().into_iter().map(side).collect();
            Family {
                name: $name.to_owned(),
                reference: Some(Side::new(cases, reference)),
                back_ends,
                earlier: Vec::new(),
            }
        })
    };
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

fn families(filter: &regex_lite::Regex) -> Vec<Family> {
    use Kind::*;
    let blizzard = |name: &str, kind, generate: &dyn Fn(&mut Pcg64) -> _| {
        family!(filter, blizzard, reference_blizzard, name, kind, generate)
    };
    let school = |size, kind| {
        let name = format!("N={size} M=5{}", if kind == NewEngines { " new engine" } else { "" });
        family!(filter, school, reference_school, name, kind, |rng| uniform_school(rng, size, 5))
    };
    let mut families = vec![
        blizzard("N=5 M=5 new engine", NewEngines, &|rng| full_board(rng, 5, 5, 1)),
        blizzard("N=25 M=100", Judge, &|rng| full_board(rng, 25, 100, 1)),
        variant!(filter, blizzard::Maze, reference_blizzard, "maze N=25 M=100", |rng| full_board(
            rng, 25, 100, 1
        )),
        blizzard("N=49 M=100", Judge, &|rng| full_board(rng, 49, 100, 1)),
        blizzard("N=49 M=100 longest strikes", Judge, &|rng| full_board(rng, 49, 100, 24)),
        blizzard("N=49 M=100 most explosions", Judge, &chain_then_most_explosions),
    ];
    for (size, count) in [(49, 40), (149, 10), (499, 2)] {
        let name = format!("N={size} M=1000");
        families.push(blizzard(&name, Growth(count), &|rng| full_board(rng, size, 1000, 1)));
    }
    families.extend([school(5, NewEngines), school(20, Judge)]);
    families.push(variant!(filter, school::Bomb, reference_school, "bomb N=20 M=5", |rng| {
        uniform_school(rng, 20, 5)
    }));
    for size in [21, 22, 23, 31, 32, 33, 34, 44, 45, 56, 57, 64] {
        families.push(school(size, Growth(80_000 / (size * size))));
    }
    families.into_iter().flatten().collect()
}

fn print(families: &[Family]) {
    println!("Microseconds a game, and how many times as fast as the reference or `earlier`:");
    let mut head = format!("{:36}{:>10}", "", "reference");
    let cell = |side: &Side, slower: Option<&Side>| {
        let ratio = slower.map(|slower| format!("({:.2}x)", slower.best / side.best));
        format!("{:10.2} {:9}", side.best * 1e6, ratio.unwrap_or_default())
    };
    for backend in Backend::available() {
        head += &format!("{backend:>10} {:9}", "");
        head += if cfg!(feature = "against") { "   earlier          " } else { "" };
    }
    println!("{}", head.trim_end());
    for Family { name, reference, back_ends, earlier } in families {
        let time = reference.as_ref().map(|side| format!("{:.2}", side.best * 1e6));
        let mut row = format!("{name:36}{:>10}", time.unwrap_or_default());
        for (index, side) in back_ends.iter().enumerate() {
            row += &cell(side, reference.as_ref());
            if let Some(earlier) = earlier.get(index) {
                row += &format!("{:10.2} ({:.2}x)  ", earlier.best * 1e6, earlier.best / side.best);
            }
        }
        println!("{}", row.trim_end());
    }
}

/// Takes a regular expression for the families' names, and the seconds for each side.
fn main() -> ExitCode {
    let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
    let mut families = families(&regex_lite::Regex::new(&args.next().unwrap_or_default()).unwrap());
    let seconds: f64 = args.next().map_or(1.0, |seconds| seconds.parse().unwrap());
    if families.is_empty() {
        return ExitCode::FAILURE;
    }
    for turn in 1..=TURNS {
        for Family { reference, back_ends, earlier, .. } in &mut families {
            for side in reference.iter_mut().chain(back_ends).chain(earlier) {
                side.run_until(seconds * f64::from(turn) / f64::from(TURNS));
            }
        }
    }
    print(&families);
    ExitCode::SUCCESS
}
