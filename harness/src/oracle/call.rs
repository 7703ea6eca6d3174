//! A case of a campaign: calls to an engine, and their text.
//!
//! There are two engines, the one in use and a spare. A bare game is played in every way, so any
//! input in the judge's format is a trial.
//!
//! ```text
//! load
//! 2 1
//! 1 0
//! -1 1
//!
//! step 1
//! clone
//! step all
//! ```

use std::fmt;

use shark_core::blizzard::{Direction, Spell};

use crate::problem::{Case, Problem};

/// A count of rounds that goes on to the end of the game.
pub const ALL_ROUNDS: usize = usize::MAX;

/// What is asked of the engine in use.
#[derive(Clone, PartialEq)]
pub enum Call {
    /// It loads the game and steps to the end, and the spare solves it.
    Play(Case),
    /// `Engine::load`.
    Load(Case),
    /// `Engine::solve`.
    Solve(Case),
    /// So many rounds of `Engine::step`, each checked by the reference.
    Step(usize),
    /// So many in which the back ends only check each other. The reference then takes their board.
    Skip(usize),
    /// `blizzard::Engine::cast`.
    Cast(Spell),
    /// Something that is done with the engine itself.
    Handle(Handling),
}

/// What is done with the two engines.
#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    /// The one in use becomes the spare, and its clone is used.
    Clone,
    /// The one in use is overwritten by `clone_from` the spare.
    CloneFrom,
    /// They change places.
    Swap,
    /// The one in use is dropped for a new one.
    Drop,
}

impl Handling {
    /// Each, with its word in a text.
    pub const ALL: [(Handling, &str); 4] = [
        (Handling::Clone, "clone"),
        (Handling::CloneFrom, "clone-from"),
        (Handling::Swap, "swap"),
        (Handling::Drop, "drop"),
    ];

    /// Does it to a pair: the one in use, and the spare. `None` is one that is yet to be made.
    pub(super) fn apply<T: Clone>(self, [used, spare]: &mut [Option<T>; 2]) {
        match self {
            Handling::Clone => *spare = std::mem::replace(used, used.clone()),
            Handling::CloneFrom => used.clone_from(spare),
            Handling::Swap => std::mem::swap(used, spare),
            Handling::Drop => *used = None,
        }
    }
}

const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

impl Call {
    /// The game that it starts.
    pub fn game(&self) -> Option<&Case> {
        match self {
            Call::Play(game) | Call::Load(game) | Call::Solve(game) => Some(game),
            _ => None,
        }
    }

    /// The word that it has in a text. A bare game has none.
    pub fn word(&self) -> Option<&'static str> {
        Some(match self {
            Call::Play(_) => return None,
            Call::Load(_) => "load",
            Call::Solve(_) => "solve",
            Call::Step(_) => "step",
            Call::Skip(_) => "skip",
            Call::Cast(_) => "cast",
            Call::Handle(handling) => Handling::ALL[*handling as usize].1,
        })
    }

    /// That word, with what follows it on its line.
    pub fn line(&self) -> Option<String> {
        let word = self.word()?;
        Some(match self {
            Call::Step(ALL_ROUNDS) | Call::Skip(ALL_ROUNDS) => format!("{word} all"),
            Call::Step(rounds) | Call::Skip(rounds) => format!("{word} {rounds}"),
            Call::Cast(Spell { direction, distance }) => {
                format!("{word} {} {distance}", DIRECTIONS[*direction as usize - 1])
            }
            _ => word.to_owned(),
        })
    }

    /// Reads a line of a call that takes no game.
    fn parse(line: &str) -> Option<Call> {
        let count = |word: &str| if word == "all" { Some(ALL_ROUNDS) } else { word.parse().ok() };
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["step", rounds] => count(rounds).map(Call::Step),
            ["skip", rounds] => count(rounds).map(Call::Skip),
            ["cast", direction, distance] => {
                let direction =
                    Direction::ALL[DIRECTIONS.iter().position(|&it| it == direction)?];
                Some(Call::Cast(Spell { direction, distance: distance.parse().ok()? }))
            }
            [word] => Handling::ALL.iter().find(|it| it.1 == word).map(|it| Call::Handle(it.0)),
            _ => None,
        }
    }
}

/// One case of a campaign. It displays as its text.
#[derive(Clone, PartialEq)]
pub struct Trial {
    /// The game that all its inputs belong to.
    pub problem: Problem,
    /// In order.
    pub calls: Vec<Call>,
}

impl Trial {
    /// One or more bare games.
    pub fn of(games: impl IntoIterator<Item = Case>) -> Trial {
        let games: Vec<Case> = games.into_iter().collect();
        Trial { problem: games[0].problem(), calls: games.into_iter().map(Call::Play).collect() }
    }

    /// Reads what it displays as, or one game in any form that the parser takes.
    ///
    /// # Errors
    /// What does not fit, with its line.
    pub fn parse(problem: Problem, bytes: &[u8]) -> Result<Trial, String> {
        let mut calls = Vec::new();
        match read_calls(problem, &shark_core::decode(bytes), &mut calls) {
            Ok(()) if !calls.is_empty() => Ok(Trial { problem, calls }),
            Err(error) if !calls.is_empty() => Err(error),
            _ => match problem.parse(bytes) {
                Ok(parsed) => Ok(Trial::of([parsed.input])),
                Err(error) => Err(error.to_string()),
            },
        }
    }

    /// The game of each call that has one.
    pub fn games(&self) -> impl Iterator<Item = &Case> {
        self.calls.iter().filter_map(Call::game)
    }

    /// The same, each once.
    pub fn distinct_games(&self) -> Vec<Case> {
        let mut games: Vec<Case> = Vec::new();
        for game in self.games() {
            if !games.contains(game) {
                games.push(game.clone());
            }
        }
        games
    }

    /// Whether it holds nothing but bare games.
    pub fn is_bare(&self) -> bool {
        self.calls.iter().all(|call| matches!(call, Call::Play(_)))
    }

    /// Roughly how many cells a plain solution visits in all its games.
    pub fn work(&self) -> usize {
        self.games().map(Case::work).sum()
    }
}

fn read_calls(problem: Problem, text: &str, calls: &mut Vec<Call>) -> Result<(), String> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let is_of_a_game =
        |line: &&&str| line.starts_with(|first: char| first.is_numeric() || first == '-');
    let mut next = 0;
    while let Some(&line) = lines.get(next) {
        let (call, start): (fn(Case) -> Call, _) = match line {
            "load" => (Call::Load, next + 1),
            "solve" => (Call::Solve, next + 1),
            _ if is_of_a_game(&&line) => (Call::Play, next),
            _ => {
                next += 1;
                if !line.is_empty() {
                    calls.push(Call::parse(line).ok_or(format!("line {next}: expected a call"))?);
                }
                continue;
            }
        };
        next = start + lines[start..].iter().take_while(is_of_a_game).count();
        let game =
            problem.parse(lines[start..next].join("\n").as_bytes()).map_err(|mut error| {
                error.line += start;
                error.to_string()
            })?;
        calls.push(call(game.input));
    }
    Ok(())
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, call) in self.calls.iter().enumerate() {
            if let Some(line) = call.line() {
                writeln!(f, "{line}")?;
            }
            if let Some(game) = call.game() {
                write!(f, "{game}{}", if index + 1 < self.calls.len() { "\n" } else { "" })?;
            }
        }
        Ok(())
    }
}

/// What `cargo fuzz fmt` prints.
impl fmt::Debug for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
