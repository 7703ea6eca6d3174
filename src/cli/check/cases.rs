//! The user's own cases: those that `--cases` names, or those saved in `--out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use shark_harness::Case;
use shark_harness::lang::{Lang, tr};

use super::super::files::{Reader, file_error, files_below};
use super::Args;
use crate::view::terminal::shown;

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// Those that a judge could give.
#[derive(Default)]
pub struct Own {
    pub cases: Vec<Case>,
    pub names: Vec<String>,
    pub warnings: Vec<String>,
}

impl Own {
    pub fn read(args: &Args, lang: Lang) -> Result<Own> {
        let mut own = Own::default();
        if let Some(folder) = &args.out {
            // It is made now, so that a bad path costs no search.
            fs::create_dir_all(folder).map_err(file_error(lang, folder))?;
            if args.cases.is_empty() {
                let mut files = files_below(lang, folder)?;
                files.retain(|file| has_extension(file, &["in"]) && file.parent() == Some(folder));
                own.add_found(args, lang, &files);
            }
        }
        for path in &args.cases {
            if path.is_dir() {
                let mut files = files_below(lang, path)?;
                files.retain(|file| has_extension(file, &["in", "txt"]) && !is_answer_file(file));
                own.add_found(args, lang, &files);
            } else if !has_extension(path, &ANSWER_EXTENSIONS) {
                own.add(args, lang, path)?;
            }
        }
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

    /// A folder may hold other things, so a file that is no input is only skipped.
    fn add_found(&mut self, args: &Args, lang: Lang, files: &[PathBuf]) {
        for file in files {
            self.add(args, lang, file)
                .unwrap_or_else(|reason| self.skip(lang, &reason.to_string()));
        }
    }

    fn add(&mut self, args: &Args, lang: Lang, path: &Path) -> Result<()> {
        let inputs = Reader::new(lang, args.game).read(path)?;
        let is_alone = inputs.len() == 1;
        for input in inputs {
            if let Some(reason) = input.outside_limits() {
                self.skip(lang, &reason);
                continue;
            }
            let score = input.case.reference_answer();
            self.warnings
                .extend(input.posted.filter(|&it| it != score).and(input.on_posted_answer(score)));
            self.warnings.extend(
                answer_files(path)
                    .filter(|_| is_alone)
                    .filter_map(|it| wrong_answer_file(lang, &it, score)),
            );
            self.cases.push(input.case);
            self.names.push(input.name);
        }
        Ok(())
    }

    fn skip(&mut self, lang: Lang, reason: &str) {
        self.warnings.push(tr!(lang, "skipped {reason}", "건너뛴 파일: {reason}"));
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|its| extensions.iter().any(|it| its.eq_ignore_ascii_case(it)))
}

fn is_answer_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().contains("output"))
}

/// Where the answer to an input may be stored: `1.out`, `1.ans`, or `output1.txt` for `input1.txt`.
fn answer_files(path: &Path) -> impl Iterator<Item = PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let renamed =
        name.contains("input").then(|| path.with_file_name(name.replace("input", "output")));
    ANSWER_EXTENSIONS.map(|extension| path.with_extension(extension)).into_iter().chain(renamed)
}

/// Our own score is the one that counts, but a file that says otherwise is worth knowing of.
fn wrong_answer_file(lang: Lang, path: &Path, score: u64) -> Option<String> {
    let (name, bytes) = (shown(path), path.is_file().then(|| fs::read(path))?.ok()?);
    let stored: u64 = shark_core::decode(&bytes).trim().parse().ok()?;
    (stored != score).then(|| {
        tr!(
            lang,
            "{name} is wrong: the score is {score}, not {stored}",
            "{name}의 답이 틀렸습니다. 정답은 {stored}이(가) 아니라 {score}입니다"
        )
    })
}
