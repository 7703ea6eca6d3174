//! The user's own cases: those that `--cases` names, or those saved in `--out`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Problem};

use super::super::files::{Reader, STANDARD_INPUT, file_error};
use super::super::folder::{self, has_extension};
use super::Plan;
use super::answers::{self, ANSWER_EXTENSIONS};
use crate::view::terminal::{shown, some_of};

const INPUT_EXTENSIONS: [&str; 2] = ["in", "txt"];

/// Those that a judge could give.
#[derive(Default)]
pub struct Own {
    pub cases: Vec<Case>,
    pub names: Vec<String>,
    pub warnings: Vec<String>,
}

struct Gatherer {
    lang: Lang,
    game: Problem,
    /// If not, the inputs of the other games have their turn too.
    is_only_game: bool,
    own: Own,
    /// The files that were read as some input's answer.
    answer_files: HashSet<PathBuf>,
}

impl Own {
    pub fn read(plan: &Plan, game: Problem) -> Result<Own> {
        let Plan { args, lang, .. } = *plan;
        let mut gatherer = Gatherer {
            lang,
            game,
            is_only_game: plan.game.is_some(),
            own: Own::default(),
            answer_files: HashSet::new(),
        };
        if let Some(folder) = &args.out {
            // It is made now, so that a bad path costs no search.
            fs::create_dir_all(folder).map_err(file_error(lang, folder))?;
            if args.cases.is_empty() {
                gatherer.add_saved(folder)?;
            }
        }
        let mut unread = Vec::new();
        for path in &args.cases {
            if path.is_dir() {
                unread.extend(gatherer.add_folder(path));
            } else if is_answer_file(path) {
                unread.push(path.clone());
            } else {
                gatherer.add(path)?;
            }
        }
        gatherer.name_the_rest(unread);

        let own = gatherer.own;
        let skipped: String = own.warnings.iter().map(|warning| format!("\n{warning}")).collect();
        ensure!(
            args.cases.is_empty() || !own.cases.is_empty(),
            tr!(
                lang,
                "--cases names no input that a judge could give; in a folder, it reads the .in and .txt files{skipped}",
                "--cases에 채점 데이터로 나올 수 있는 입력이 없습니다. 폴더에서는 .in과 .txt 파일을 읽습니다{skipped}"
            )
        );
        Ok(own)
    }
}

impl Gatherer {
    fn add_saved(&mut self, folder: &Path) -> Result<()> {
        let entries = fs::read_dir(folder).map_err(file_error(self.lang, folder))?;
        let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        files.retain(|file| has_extension(file, &["in"]));
        files.sort();
        self.add_found(files);
        Ok(())
    }

    /// Gives the files that it has not read as inputs.
    fn add_folder(&mut self, folder: &Path) -> Vec<PathBuf> {
        let listing =
            folder::list(self.lang, folder, |file| has_extension(file, &INPUT_EXTENSIONS));
        for (path, reason) in listing.skipped {
            self.skip(&format!("{}: {reason}", shown(&path)));
        }
        let is_input =
            |file: &PathBuf| has_extension(file, &INPUT_EXTENSIONS) && !is_answer_file(file);
        let (inputs, mut rest): (Vec<_>, Vec<_>) = listing.files.into_iter().partition(is_input);
        rest.retain(|file| game_in_name(file).is_none_or(|game| game == self.game));
        self.add_found(inputs);
        rest
    }

    /// A folder may hold other things, so a file that is no input of this game is only skipped.
    fn add_found(&mut self, files: Vec<PathBuf>) {
        let (lang, ours) = (self.lang, self.game);
        for game in Problem::ALL.into_iter().filter(|&game| game != ours) {
            let count = files.iter().filter(|file| game_in_name(file) == Some(game)).count();
            let name = game.name();
            if count > 0 && self.is_only_game {
                self.skip(&tr!(
                    lang,
                    "the inputs that are named after {name} ({count})",
                    "이름이 {name}(으)로 시작하는 입력 {count}개"
                ));
            }
        }
        for file in files.iter().filter(|file| game_in_name(file).is_none_or(|game| game == ours)) {
            self.add(file).unwrap_or_else(|reason| self.skip(&reason.to_string()));
        }
    }

    fn add(&mut self, path: &Path) -> Result<()> {
        let inputs = Reader::new(self.lang, self.game).read(path)?;
        let cases: Vec<&Case> = inputs.iter().map(|input| &input.case).collect();
        for file in answers::files_for(path) {
            self.compare_answers(&file, &cases);
        }
        for input in inputs {
            if let Some(reason) = input.outside_limits() {
                self.skip(&reason);
                continue;
            }
            let score = input.posted.map(|posted| input.case.expected_given(Some(posted)));
            if score != input.posted {
                self.own.warnings.extend(score.and_then(|score| input.on_posted_answer(score)));
            }
            self.own.cases.push(input.case);
            self.own.names.push(input.name);
        }
        Ok(())
    }

    /// Our own scores are the ones that count, but a file that says otherwise is worth knowing of.
    fn compare_answers(&mut self, file: &Path, cases: &[&Case]) {
        let Some(stored) = answers::read(file).filter(|stored| stored.len() == cases.len()) else {
            return;
        };
        self.answer_files.extend(file.canonicalize());
        let (lang, name) = (self.lang, shown(file));
        for (case, stored) in cases.iter().zip(stored) {
            let score = case.expected_given(Some(stored));
            if score == stored {
                continue;
            }
            let gives_it = |game: &Problem| {
                game.parse(case.to_string().as_bytes()).is_ok_and(|it| it.input.answer() == stored)
            };
            self.own.warnings.push(match self.game.siblings().find(gives_it).map(Problem::name) {
                Some(sibling) => tr!(
                    lang,
                    "{name} holds {stored}, which is the score in {sibling}; here the score is {score}",
                    "{name}의 답 {stored}은(는) {sibling}에서의 점수입니다. 여기서는 정답이 {score}입니다"
                ),
                None => tr!(
                    lang,
                    "{name} is wrong: the score is {score}, not {stored}",
                    "{name}의 답이 틀렸습니다. 정답은 {stored}이(가) 아니라 {score}입니다"
                ),
            });
        }
    }

    /// Names the files that were read neither as an input nor as its answer.
    fn name_the_rest(&mut self, mut files: Vec<PathBuf>) {
        files.retain(|file| !file.canonicalize().is_ok_and(|it| self.answer_files.contains(&it)));
        if !files.is_empty() {
            let (lang, names) = (self.lang, some_of(self.lang, files.iter().map(|it| shown(it))));
            self.skip(&tr!(
                lang,
                "what is neither an .in or .txt input nor the answer to one: {names}",
                ".in, .txt 입력도 아니고 그 답도 아닌 파일: {names}"
            ));
        }
    }

    fn skip(&mut self, reason: &str) {
        self.own.warnings.push(tr!(self.lang, "skipped {reason}", "건너뛴 파일: {reason}"));
    }
}

/// By what it holds, since an input may have any name. One number to a line is no input's layout.
fn is_answer_file(path: &Path) -> bool {
    let holds_scores = || answers::read(path).is_some_and(|scores| !scores.is_empty());
    has_extension(path, &ANSWER_EXTENSIONS) && path.exists()
        || path != Path::new(STANDARD_INPUT)
            && path.is_file()
            && !has_extension(path, &["in"])
            && holds_scores()
}

/// The game that `pack` or `--out` has named a file after.
fn game_in_name(path: &Path) -> Option<Problem> {
    let (name, _) = path.file_name()?.to_str()?.split_once('-')?;
    Problem::ALL.into_iter().find(|game| game.name() == name)
}
