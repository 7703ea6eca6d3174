//! What this module tells the user.

use std::io;
use std::path::PathBuf;

use shark_harness::lang::{Lang, Text, tr};

use super::languages::LANGUAGES;
use crate::view::input::io_error;

/// Why a program could not be made ready to run.
#[derive(Debug)]
pub enum BuildError {
    /// The compiler refused it.
    Compile {
        /// What the compiler said, with the user's name for the file.
        output: String,
    },
    /// `stop` was set.
    Interrupted,
    /// The file could not be read.
    Unreadable(PathBuf, io::Error),
    /// No language has the file's extension.
    UnknownLanguage(PathBuf),
    /// This tool is missing, and this is how to get it.
    MissingToolchain(&'static str, Text),
    /// The command's first word is not a program.
    MissingCommand(String),
    /// The compiler ran out of time or memory.
    CompilerRanAway,
    /// The scratch folder could not be written, or the compiler could not be started.
    Io(io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> BuildError {
        BuildError::Io(error)
    }
}

impl BuildError {
    /// One line that gives the cause and, where there is one, the remedy.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            BuildError::Compile { .. } => {
                tr!(lang, "The program does not compile.", "프로그램이 컴파일되지 않습니다.")
            }
            BuildError::Interrupted => {
                tr!(lang, "The build was interrupted.", "빌드를 중단했습니다.")
            }
            BuildError::Unreadable(path, error) => {
                let (path, error) = (path.display(), io_error(lang, error));
                tr!(lang, "Cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}")
            }
            BuildError::UnknownLanguage(path) => {
                let path = path.display();
                let known: Vec<_> =
                    LANGUAGES.iter().map(|language| language.extensions[0]).collect();
                let known = known.join(", .");
                tr!(
                    lang,
                    "Cannot tell the language of {path}. Use one of .{known}, or give the command that runs it after `--`.",
                    "{path} 파일의 언어를 알 수 없습니다. 확장자를 .{known} 중 하나로 하거나, `--` 뒤에 실행 명령을 적으세요.",
                )
            }
            BuildError::MissingToolchain(tool, install) => {
                let install = install.get(lang);
                tr!(
                    lang,
                    "Found no working `{tool}` on PATH. {install}",
                    "PATH에서 실행할 수 있는 `{tool}` 명령을 찾지 못했습니다. {install}",
                )
            }
            BuildError::MissingCommand(name) if name.contains(['/', '\\']) => tr!(
                lang,
                "`{name}` is not an executable file. To check a source file, leave out the `--`.",
                "`{name}`: 실행 파일이 아닙니다. 소스 파일을 확인하려면 `--`를 빼세요.",
            ),
            BuildError::MissingCommand(name) => tr!(
                lang,
                "`{name}` is not an executable file or a command on PATH. A program in this folder needs ./ before its name.",
                "`{name}`: 실행 파일도, PATH에 있는 명령도 아닙니다. 현재 폴더의 프로그램은 이름 앞에 ./를 붙이세요.",
            ),
            BuildError::CompilerRanAway => tr!(
                lang,
                "The compiler ran out of time or memory. Look for a huge initialised array or an endless template.",
                "컴파일러가 시간이나 메모리를 너무 많이 씁니다. 초기값을 준 아주 큰 배열이나 끝나지 않는 템플릿이 있는지 확인하세요.",
            ),
            BuildError::Io(error) => tr!(
                lang,
                "Cannot build in the temporary folder: {error}",
                "임시 폴더에서 빌드할 수 없습니다: {error}",
            ),
        }
    }
}

/// Something that was put up with here, and that the user should know about.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Warning {
    ReadsFile(String),
    WritesFile(String),
    DebugText,
    ClassName(String),
    Package,
    Encoding(&'static str),
    OtherToolchain { refused: &'static str, used: &'static str, reason: String },
    NoSanitizers { reason: String },
}

impl Warning {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Warning::ReadsFile(name) => tr!(
                lang,
                "The program reads {name}, which was supplied here. The judge would reject it: read standard input.",
                "프로그램이 {name} 파일을 읽습니다. 여기서는 그 파일을 만들어 주었지만 그대로 제출하면 통과하지 못합니다. 표준 입력을 읽으세요.",
            ),
            Warning::WritesFile(name) => tr!(
                lang,
                "The program writes its answer to {name}. The judge would reject it: print to standard output.",
                "프로그램이 답을 {name} 파일에 씁니다. 그대로 제출하면 통과하지 못하니 표준 출력으로 출력하세요.",
            ),
            Warning::DebugText => tr!(
                lang,
                "The program prints more than the answer, so its last number was judged. The judge would reject it: remove the debug output.",
                "프로그램이 답 말고도 다른 내용을 출력해서 마지막 수로 채점했습니다. 그대로 제출하면 통과하지 못하니 디버그 출력을 지우세요.",
            ),
            Warning::ClassName(name) => tr!(
                lang,
                "The main class is {name}. The judge would reject it: name it Main.",
                "main 메서드가 {name} 클래스에 있습니다. 제출할 때는 클래스 이름을 Main으로 바꾸세요.",
            ),
            Warning::Package => tr!(
                lang,
                "The file has a package line. The judge would reject it: remove the line.",
                "파일에 package 선언이 있습니다. 제출할 때는 그 줄을 지우세요.",
            ),
            Warning::Encoding(name) => tr!(
                lang,
                "The file is not UTF-8, and was read as {name}. Save it as UTF-8, or paste its text when you submit.",
                "파일이 UTF-8이 아니어서 {name} 인코딩으로 읽었습니다. UTF-8로 저장하거나, 제출할 때 내용을 붙여 넣으세요.",
            ),
            Warning::OtherToolchain { refused, used, reason } => tr!(
                lang,
                "The program fails as {refused}, so it ran as {used}. Mind the language when you submit. ({reason})",
                "{refused} 환경에서는 실패해서 {used} 환경으로 실행했습니다. 제출할 때 언어 선택에 주의하세요. ({reason})",
            ),
            Warning::NoSanitizers { reason } => tr!(
                lang,
                "Sanitizers do not work here, so reads out of bounds may go unseen. ({reason})",
                "새니타이저를 쓸 수 없어서 배열 범위를 벗어난 접근을 놓칠 수 있습니다. ({reason})",
            ),
        }
    }
}

/// The line of a tool's output that best says what went wrong.
pub fn gist(output: &str) -> String {
    let complaint =
        |line: &&str| ["rror:", "ERROR", "cannot find"].iter().any(|word| line.contains(word));
    let line = output.lines().find(complaint).or_else(|| output.trim().lines().last());
    line.unwrap_or_default().trim().chars().take(200).collect()
}
