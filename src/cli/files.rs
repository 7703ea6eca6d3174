//! Reading inputs from files, and writing cases without harming other files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use shark_core::MAX_INPUT_BYTES;
use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Problem};

use crate::view::input::{io_error, judge_limit, parse_error};
use crate::view::terminal::{note, shown, warning};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// Reads inputs, one after another, through one buffer.
pub struct Reader {
    lang: Lang,
    bytes: Vec<u8>,
}

impl Reader {
    pub fn new(lang: Lang) -> Reader {
        Reader { lang, bytes: Vec::new() }
    }

    /// How a message names the file.
    pub fn name(&self, path: &Path) -> String {
        if path == Path::new(STANDARD_INPUT) {
            tr!(self.lang, "standard input", "표준 입력")
        } else {
            shown(path)
        }
    }

    /// The input in a file. Skipped titles are noted on standard error.
    pub fn read(&mut self, game: Problem, path: &Path) -> Result<Case> {
        let lang = self.lang;
        self.fill(path)
            .map_err(|error| anyhow!("{}: {}", self.name(path), io_error(lang, &error)))?;
        let parsed = game.parse(&self.bytes);
        for line in
            parsed.as_ref().map_or_else(|error| &error.title_lines, |parsed| &parsed.title_lines)
        {
            let name = self.name(path);
            note(&tr!(
                lang,
                "{name}: skipped line {line}, a title",
                "{name}: {line}번째 줄은 제목이라서 건너뛰었습니다"
            ));
        }
        Ok(parsed
            .map_err(|error| anyhow!("{}: {}", self.name(path), parse_error(lang, &error)))?
            .input)
    }

    /// The same, with a warning if the judge could not give the input.
    pub fn read_to_play(&mut self, game: Problem, path: &Path) -> Result<Case> {
        let input = self.read(game, path)?;
        if let Err(limit) = input.check_judge_limits() {
            note(&warning(self.lang, &self.outside_limits(path, limit)));
        }
        Ok(input)
    }

    /// Says that the judge could not give a file, and why.
    pub fn outside_limits(&self, path: &Path, limit: shark_core::JudgeLimit) -> String {
        let (name, limit) = (self.name(path), judge_limit(self.lang, limit));
        tr!(
            self.lang,
            "{name}: the judge never gives this input: {limit}",
            "{name}: 채점 데이터에 나올 수 없는 입력입니다: {limit}"
        )
    }

    fn fill(&mut self, path: &Path) -> io::Result<usize> {
        let source: Box<dyn Read> = if path == Path::new(STANDARD_INPUT) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        self.bytes.clear();
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut self.bytes)
    }
}

/// An error that names the file that caused it.
pub fn file_error(lang: Lang, path: &Path) -> impl Fn(io::Error) -> anyhow::Error {
    move |error| anyhow!("{}: {}", shown(path), io_error(lang, &error))
}

/// The first of the paths that is taken by something other than the text meant for it.
pub fn first_clash(files: &[(PathBuf, String)]) -> Option<&Path> {
    let holds = |path: &Path, text: &str| {
        let same_length =
            fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == text.len() as u64);
        same_length && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
    };
    let clashes =
        |(path, text): &&(PathBuf, String)| path.symlink_metadata().is_ok() && !holds(path, text);
    files.iter().find(clashes).map(|(path, _)| path.as_path())
}

/// Writes the files into `folder`, or none of them if one would replace something else.
pub fn write_new(lang: Lang, folder: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    if let Some(path) = first_clash(files) {
        let name = shown(path);
        bail!(tr!(
            lang,
            "{name} already holds something else, so nothing was written; move it or name another folder",
            "{name}에 이미 다른 내용이 있어서 아무것도 쓰지 않았습니다. 파일을 옮기거나 다른 폴더를 지정하세요",
        ));
    }
    fs::create_dir_all(folder).map_err(file_error(lang, folder))?;
    for (path, text) in files.iter().filter(|(path, _)| !path.exists()) {
        File::create_new(path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .map_err(file_error(lang, path))?;
    }
    Ok(())
}

/// The two files of a test case: `NAME.in`, and the score under `answer_extension`.
pub fn case_files(
    folder: &Path,
    name: &str,
    answer_extension: &str,
    input: &Case,
    score: u64,
) -> [(PathBuf, String); 2] {
    [("in", input.to_string()), (answer_extension, format!("{score}\n"))]
        .map(|(extension, text)| (folder.join(format!("{name}.{extension}")), text))
}
