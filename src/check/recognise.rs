//! Asks a program a few small cases of each game, to see whose answers it gives. It decides no verdict.

use std::sync::LazyLock;
use std::time::Duration;

use shark_harness::{Case, Model, Problem};

use super::Settings;
use super::runner::{Form, Runner};
use crate::program::{Ending, Error, Given, Program};

/// How many games of one round are asked, which even a wrong solution mostly gets right.
const EASY: usize = 8;
/// With so many of those right, it plays the game or its sibling.
const LEAST_RIGHT: usize = 3;
/// Another problem's solution prints a smaller number by chance too often.
const LEAST_SCORE: u64 = 12;
/// How many games are asked that the sibling answers otherwise.
const TELLING: usize = 12;
/// For one case, with a runtime's start.
const LIMIT: Duration = Duration::from_millis(700);

/// A game that a program may well solve.
pub struct Fit {
    pub game: Problem,
    /// How many of its telling cases the program fails.
    pub misses: usize,
}

struct Questions {
    easy: Vec<Case>,
    telling: Vec<Case>,
}

static QUESTIONS: LazyLock<[Questions; Problem::ALL.len()]> =
    LazyLock::new(|| Problem::ALL.map(Questions::of));

impl Questions {
    fn of(game: Problem) -> Questions {
        let small = || {
            (0..).map(|index| game.seeded_small(0, index).shortened(2)).filter(|case| {
                case.is_cheap() && case.answer() >= LEAST_SCORE && case.check_judge_limits().is_ok()
            })
        };
        let mut easy: Vec<Case> = Vec::new();
        for case in small().map(|case| case.shortened(1)).filter(|case| case.rounds() == 1) {
            if case.answer() >= LEAST_SCORE
                && easy.iter().all(|other| other.answer() != case.answer())
            {
                easy.push(case);
            }
            if easy.len() == EASY {
                break;
            }
        }
        let is_telling = |case: &Case| {
            game.siblings().all(|sibling| {
                sibling.parse(case.to_string().as_bytes()).map(|it| it.input.answer())
                    != Ok(case.answer())
            })
        };
        Questions { easy, telling: small().filter(is_telling).take(TELLING).collect() }
    }

    fn for_game(game: Problem) -> &'static Questions {
        QUESTIONS.iter().find(|it| it.easy[0].problem() == game).expect("every game has some")
    }
}

/// Those of the games that it plays, or whose siblings it plays.
pub fn recognise(given: &Given, games: &[Problem], settings: &Settings) -> Result<Vec<Fit>, Error> {
    let program = Program::build_first(given, settings.memory_limit_mb, settings.stop)?;
    let plain = Runner { limit: LIMIT, patience: LIMIT, ..Runner::new(&program.first, settings) };
    for runner in [plain, Runner { form: Form { count: true, files: false }, ..plain }] {
        for &game in games {
            if plays(runner, game)? {
                let family = games
                    .iter()
                    .copied()
                    .filter(|&other| other == game || game.siblings().any(|it| it == other));
                return family.map(|game| fit(runner, game)).collect();
            }
        }
    }
    Ok(Vec::new())
}

/// Whether it often gives the right score, or always that of one known mistake.
fn plays(runner: Runner, game: Problem) -> Result<bool, Error> {
    let (easy, mut answers) = (&Questions::for_game(game).easy, Vec::new());
    for case in easy {
        let run = runner.propose(case)?.run;
        answers.push(run.answer.and_then(|answer| u64::try_from(answer).ok()));
        let never_answers = answers.len() == LEAST_RIGHT && answers.iter().all(Option::is_none);
        if run.ending == Ending::TimeLimit && answers.iter().all(Option::is_none) || never_answers {
            return Ok(false);
        }
    }
    let pairs = || easy.iter().zip(answers.iter().copied());
    let varies = answers.windows(2).filter(|pair| pair[0] != pair[1]).count() >= LEAST_RIGHT;
    let fits = |model: &Model| {
        pairs().all(|(case, answer)| answer.is_some() && model.outcome(case).ok() == answer)
    };
    Ok(pairs().filter(|(case, answer)| *answer == Some(case.answer())).count() >= LEAST_RIGHT
        || varies && Model::singles(game).iter().any(fits))
}

fn fit(runner: Runner, game: Problem) -> Result<Fit, Error> {
    let (telling, mut right) = (&Questions::for_game(game).telling, 0);
    for case in telling {
        let run = runner.propose(case)?.run;
        right += usize::from(run.answer == Some(case.answer().into()));
        if run.ending.is_runaway() {
            break;
        }
    }
    Ok(Fit { game, misses: telling.len() - right })
}
