//! What a path says of the problem that a file solves.

use std::ffi::OsStr;
use std::path::{self, Path};
use std::sync::LazyLock;

use regex::Regex;
use shark_harness::{Lang, Problem};
use unicode_normalization::UnicodeNormalization;

/// Names that say nothing of their own, so that the folder's is the file's.
const PLAIN_NAMES: [&str; 7] = ["answer", "code", "index", "main", "sol", "solution", "solve"];
/// How the names begin of programs that make or judge a problem's inputs.
const TOOLS: [&str; 4] = ["check", "gen", "single", "valid"];
/// Other ways to write the titles, as [`squeezed`] gives them.
const SPELLINGS: [(Problem, &[&str]); 3] = [
    (Problem::School, &["sharkschool", "sharkjuniorhigh"]),
    (Problem::Blizzard, &["blizzard", "블리자드"]),
    (Problem::Bomb, &["colorbomb", "colourbomb", "colouredbomb"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// The file's own name gives this game.
    File(Problem),
    /// A folder above it does.
    Folder(Problem),
    /// It, or its folder, has another problem's number.
    OtherProblem,
    Nothing,
}

/// The nearest name that says something decides.
pub fn naming(file: &Path) -> Naming {
    let (stem, whole) = (stem(file), path::absolute(file).unwrap_or(file.to_owned()));
    let folders = whole.ancestors().skip(1).filter_map(Path::file_name).map(normalized);
    for (distance, name) in [stem.clone()].into_iter().chain(folders).enumerate() {
        let mut games = Problem::ALL.into_iter().filter(|&game| names(&name, game));
        let is_own = distance == 0 || distance == 1 && PLAIN_NAMES.contains(&&*stem);
        match (games.next(), games.next()) {
            (Some(game), None) if is_own => return Naming::File(game),
            (Some(game), None) => return Naming::Folder(game),
            (Some(_), Some(_)) => break,
            _ if is_own && has_problem_number(&name) => return Naming::OtherProblem,
            _ => {}
        }
    }
    Naming::Nothing
}

pub fn is_tool(file: &Path) -> bool {
    TOOLS.iter().any(|tool| stem(file).starts_with(tool))
}

fn stem(file: &Path) -> String {
    normalized(file.file_stem().unwrap_or_default())
}

/// macOS saves Hangul letter by letter, and the judge's titles come with odd spaces.
fn normalized(name: &OsStr) -> String {
    name.to_string_lossy().nfkc().collect::<String>().to_lowercase()
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect()
}

/// A short name such as `maze` is no title: it suits many problems.
fn names(name: &str, game: Problem) -> bool {
    let titles = [Lang::En, Lang::Ko].map(|lang| squeezed(game.title().get(lang)));
    let others =
        SPELLINGS.iter().filter(|(its, _)| *its == game).flat_map(|(_, all)| all.iter().copied());
    let letters = squeezed(name);
    numbers(name).any(|number| game.names().contains(&number))
        || titles.iter().map(String::as_str).chain(others).any(|title| letters.contains(title))
}

fn numbers(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// The judge's numbers have four digits or five. A day of the year, or a year, may be no such number.
fn has_problem_number(name: &str) -> bool {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^([1-9]\d{3}|[1-3]\d{4})$").expect("it is valid"));
    static DATE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(1[0-2]([0-2]\d|3[01])|20[1-3]\d|2\d(0\d|1[0-2]))$").expect("it is valid")
    });
    numbers(name).any(|number| NUMBER.is_match(number) && !DATE.is_match(number))
}

#[cfg(test)]
mod tests {
    use super::Naming::{File, Folder, Nothing, OtherProblem};
    use super::*;

    #[test]
    fn the_nearest_name_decides() {
        let decomposed: String = "/r/마법사\u{2005}상어와 블리자드.py".nfd().collect();
        for (path, expected) in [
            ("/r/BOJ21609_2.java", File(Problem::School)),
            ("/r/２１６１１.py", File(Problem::Blizzard)),
            (&decomposed, File(Problem::Blizzard)),
            ("/r/240411/색깔 폭탄/Main.java", File(Problem::Bomb)),
            ("/r/Maze_Tower-Defense/kim/a.py", Folder(Problem::Maze)),
            ("/r/21609/21608.py", OtherProblem),
            ("/r/14503/main.cpp", OtherProblem),
            ("/r/14503/kim/a.cpp", Nothing),
            ("/r/21609-21611/a.py", Nothing),
            ("/r/216090.py", Nothing),
            ("/r/2024/1012.py", Nothing),
            ("/r/school/maze.py", Nothing),
        ] {
            assert_eq!(naming(Path::new(path)), expected, "{path}");
        }
    }
}
