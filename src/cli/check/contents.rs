//! Sorts what the arguments name into solutions, each with its game, and the rest.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use shark_harness::Problem;
use shark_harness::lang::tr;

use super::super::folder;
use super::{Plan, side_by_side};
use crate::identify::{self, Identity};
use crate::program::{Error, Given, language};
use crate::view::program::{error, is_other_language, not_built};
use crate::view::terminal::{shell_line, shown};

pub struct Solution {
    pub file: PathBuf,
    pub game: Problem,
    /// Whether the user or its path says that it solves that game.
    pub is_certain: bool,
}

#[derive(Default)]
pub struct Contents {
    pub solutions: Vec<Solution>,
    /// What is or may hold a solution, each with the reason that it is not checked.
    pub doubtful: Vec<(PathBuf, String)>,
    /// The source files that solve something else.
    pub unrelated: Vec<PathBuf>,
    /// The files that are no source code.
    pub others: Vec<PathBuf>,
}

impl Contents {
    /// `None` if Ctrl-C comes first.
    pub fn of(plan: &Plan) -> Result<Option<Contents>> {
        let (lang, mut contents) = (plan.lang, Contents::default());
        let mut seen = HashSet::new();
        let mut is_new = |file: &Path| seen.insert(file.canonicalize().unwrap_or(file.to_owned()));
        let (folders, named): (Vec<&PathBuf>, Vec<_>) =
            plan.paths.iter().partition(|path| path.is_dir());
        for file in named.into_iter().filter(|file| is_new(file)) {
            let game = game_of(plan, &Given::File(file.clone()))?;
            contents.solutions.push(Solution { file: file.clone(), game, is_certain: true });
        }
        for path in folders {
            let is_source =
                |file: &Path| language::detect(file).is_some() || is_other_language(file);
            let listing = folder::list(lang, path, is_source);
            let (mut sources, others): (Vec<_>, Vec<_>) =
                listing.files.into_iter().partition(|file| is_source(file));
            contents.others.extend(others);
            contents
                .doubtful
                .extend(listing.skipped.into_iter().filter(|(path, _)| !plan.paths.contains(path)));
            for file in sources
                .extract_if(.., |file| !is_new(file))
                .filter(|file| !plan.paths.contains(file))
            {
                let same = tr!(
                    lang,
                    "The same file as another that is listed",
                    "목록에 있는 다른 파일과 같은 파일입니다"
                );
                contents.doubtful.push((file, same));
            }
            match contents.add_found(plan, sources) {
                Err(Error::Interrupted) => return Ok(None),
                result => result.map_err(|why| anyhow!(error(lang, "GAME", &why)))?,
            }
        }
        let place = |solution: &Solution| {
            plan.paths.iter().position(|path| solution.file.starts_with(path))
        };
        contents.solutions.sort_by_key(place);
        contents.ensure_solutions(plan)?;
        Ok(Some(contents))
    }

    /// With a game given, a folder is taken to hold its solutions unless some file plainly is none.
    fn add_found(&mut self, plan: &Plan, sources: Vec<PathBuf>) -> Result<(), Error> {
        let lang = plan.lang;
        let only_game = plan
            .game
            .filter(|&game| !sources.iter().any(|file| identify::is_plainly_other(file, game)));
        let identify = |file: &PathBuf| match (only_game, plan.game) {
            (Some(game), _) => Ok(Identity::Game(game)),
            (_, Some(game)) if identify::is_plainly_other(file, game) => Ok(Identity::Other),
            _ if is_other_language(file) => {
                Ok(identify::by_path(file).map_or(Identity::Other, Identity::Game))
            }
            _ => identify::of_found(file, &|game, given| plan.settings(game, given)),
        };
        let bar = ProgressBar::new(sources.len() as u64).with_finish(ProgressFinish::AndClear);
        side_by_side(
            plan.jobs(),
            &sources,
            |file| (identify(file), bar.inc(1)).0,
            |file, identity| {
                let (file, is_wanted) =
                    (file.clone(), |game: Problem| plan.game.is_none_or(|wanted| wanted == game));
                let is_of_family =
                    |game: Problem| is_wanted(game) || game.siblings().any(is_wanted);
                match identity? {
                    Identity::Game(game) if is_wanted(game) && is_other_language(&file) => {
                        self.doubtful.push((file.clone(), not_built(lang, game.name(), &file)));
                    }
                    Identity::Game(game) if is_wanted(game) => {
                        self.solutions.push(Solution {
                            is_certain: identify::by_path(&file) == Some(game),
                            file,
                            game,
                        });
                    }
                    Identity::Game(game) if is_of_family(game) => {
                        self.doubtful.push((file, answers_as(plan, game)))
                    }
                    Identity::Unsure(game) if is_of_family(game) => {
                        let (name, path) =
                            (plan.game.map_or("GAME", Problem::name), shell_line([&file]));
                        let reason = tr!(
                            lang,
                            "It may be a solution, but its game could not be told. To check it: sharkfuzz check {name} {path}",
                            "풀이일 수도 있지만 어느 문제인지 알 수 없습니다. 확인하려면: sharkfuzz check {name} {path}"
                        );
                        self.doubtful.push((file, reason));
                    }
                    _ => self.unrelated.push(file),
                }
                Ok(())
            },
        )
    }

    fn ensure_solutions(&self, Plan { lang, paths, .. }: &Plan) -> Result<()> {
        let (names, count) = (
            paths.iter().map(|path| shown(path)).collect::<Vec<_>>().join(", "),
            self.unrelated.len(),
        );
        let mut reasons: String =
            self.doubtful.iter().map(|(path, why)| format!("\n{}: {why}", shown(path))).collect();
        if count > 0 {
            reasons += &tr!(
                *lang,
                "\nSource files of other problems: {count}",
                "\n다른 문제의 소스 파일: {count}개"
            );
        }
        ensure!(
            !self.solutions.is_empty(),
            tr!(
                *lang,
                "{names} holds no solution in C, C++, Python, Java, JavaScript or Rust{reasons}",
                "{names} 폴더에 C, C++, Python, Java, JavaScript, Rust 풀이가 없습니다{reasons}"
            )
        );
        Ok(())
    }
}

/// Why a solution of the wanted game's sibling is skipped.
pub fn answers_as(plan: &Plan, sibling: Problem) -> String {
    let name = sibling.name();
    tr!(plan.lang, "It answers by the rules of `{name}`", "`{name}`의 규칙대로 답합니다")
}

/// The game of a program that the user has named.
pub fn game_of(plan: &Plan, given: &Given) -> Result<Problem> {
    let lang = plan.lang;
    let told = plan.game.map_or_else(
        || identify::of_named(given, &|game, given| plan.settings(game, given)),
        |game| Ok(Some(game)),
    );
    let why = match told {
        Ok(Some(game)) => return Ok(game),
        Ok(None) => {
            tr!(lang, "Neither its path nor its answers tell.", "경로로도 답으로도 알 수 없습니다.")
        }
        Err(why @ Error::Compile { .. }) => error(lang, "GAME", &why),
        Err(why) => return Err(anyhow!(error(lang, "GAME", &why))),
    };
    let (arguments, games) =
        (super::one::arguments(given), Problem::ALL.map(Problem::name).join(", "));
    Err(anyhow!(tr!(
        lang,
        "Which game does it solve? {why} Name one of {games}:\n  sharkfuzz check GAME {arguments}",
        "어느 문제의 풀이인가요? {why} {games} 중 하나를 적어 주세요:\n  sharkfuzz check GAME {arguments}"
    )))
}
