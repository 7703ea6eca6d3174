//! Reading inputs from files, and writing cases without harming other files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use shark_core::MAX_INPUT_BYTES;
use shark_harness::lang::{Lang, tr};
use shark_harness::{Case, Problem};
use tempfile::NamedTempFile;

use crate::posted::{self, Posted, Unread};
use crate::view::input::{io_error, judge_limit, unread};
use crate::view::page::ensure_page_path;
use crate::view::terminal::{note, shell_line, shown, some_of, warning};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// One input of a file.
pub struct Named {
    lang: Lang,
    /// How a message names it.
    pub name: String,
    pub case: Case,
    /// The answer that was posted with it.
    pub posted: Option<u64>,
}

impl Named {
    /// Says that the judge could not give it, and why.
    pub fn outside_limits(&self) -> Option<String> {
        let (name, limit) =
            (&self.name, judge_limit(self.lang, self.case.check_judge_limits().err()?));
        Some(tr!(
            self.lang,
            "{name}: the judge never gives this input: {limit}",
            "{name}: 채점 데이터에 나올 수 없는 입력입니다: {limit}"
        ))
    }

    pub fn warn_if_outside_limits(&self) {
        self.outside_limits().iter().for_each(|text| note(&warning(self.lang, text)));
    }

    /// Says whether the posted answer is right.
    pub fn on_posted_answer(&self, score: u64) -> Option<String> {
        let (lang, name, posted) = (self.lang, &self.name, self.posted?);
        Some(if posted == score {
            tr!(
                lang,
                "{name}: the posted answer {posted} is right",
                "{name}: 적혀 있는 답({posted})이 맞습니다"
            )
        } else {
            tr!(
                lang,
                "{name}: the posted answer {posted} is wrong; the score is {score}",
                "{name}: 적혀 있는 답({posted})이 틀렸습니다. 정답은 {score}입니다"
            )
        })
    }
}

/// Reads the inputs of one game, through one buffer.
pub struct Reader {
    lang: Lang,
    game: Problem,
    bytes: Vec<u8>,
}

impl Reader {
    pub fn new(lang: Lang, game: Problem) -> Reader {
        Reader { lang, game, bytes: Vec::new() }
    }

    /// The inputs in a file: at least one. Skipped titles are noted on standard error.
    pub fn read(&mut self, path: &Path) -> Result<Vec<Named>> {
        let (lang, is_standard) = (self.lang, path == Path::new(STANDARD_INPUT));
        let name =
            if is_standard { tr!(lang, "standard input", "표준 입력") } else { shown(path) };
        self.fill(path).map_err(|error| anyhow!("{name}: {}", io_error(lang, &error)))?;
        let post = posted::read(self.game, &self.bytes);
        let titles = match &post {
            Ok(post) => &post.title_lines[..],
            Err(Unread::Input(error)) => &error.title_lines,
            Err(_) => &[],
        };
        let lines = some_of(lang, titles.iter().map(usize::to_string));
        match titles.len() {
            0 => {}
            1 => note(&tr!(
                lang,
                "{name}: skipped line {lines}, a title",
                "{name}: {lines}번째 줄은 제목이라서 건너뛰었습니다"
            )),
            _ => note(&tr!(
                lang,
                "{name}: skipped as titles: lines {lines}",
                "{name}: 제목이라서 건너뛴 줄: {lines}"
            )),
        }
        let refusal = |error| {
            anyhow!("{name}: {}{}", unread(lang, &error), self.hint(path).unwrap_or_default())
        };
        let inputs = post.map_err(refusal)?.inputs;
        let is_alone = inputs.len() == 1;
        let named = |(number, Posted { case, answer })| {
            let number: usize = number;
            let name = if is_alone {
                name.clone()
            } else {
                tr!(lang, "{name}, input {number}", "{name}의 {number}번째 입력")
            };
            Named { lang, name, case, posted: answer }
        };
        Ok((1..).zip(inputs).map(named).collect())
    }

    /// Points to the game that can read a text which this one cannot.
    fn hint(&self, path: &Path) -> Option<String> {
        let sibling =
            self.game.siblings().find(|&sibling| posted::read(sibling, &self.bytes).is_ok())?;
        let (title, name, path) =
            (sibling.title().get(self.lang), sibling.name(), shell_line([path]));
        Some(tr!(
            self.lang,
            "\nIts directions are numbered as in {title}. Try: sharkfuzz solve {name} {path}",
            "\n방향 번호가 '{title}' 문제의 형식입니다. 이렇게 해 보세요: sharkfuzz solve {name} {path}"
        ))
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
        let write = || Ok(draft(path, text)?.persist_noclobber(path)?);
        write().map_err(file_error(lang, path))?;
    }
    Ok(())
}

/// Writes a page, in place of nothing but an earlier one.
pub fn write_page(lang: Lang, path: &Path, text: &str) -> Result<()> {
    ensure_page_path(lang, path)?;
    let write = || Ok(draft(path, text)?.persist(path.canonicalize().unwrap_or(path.into()))?);
    write().map(drop).map_err(file_error(lang, path))
}

/// A file beside `path`, to be renamed once it is whole. A failed write then leaves nothing.
fn draft(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = Path::new(".").join(path.parent().unwrap_or(path));
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file)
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
