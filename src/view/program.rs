//! What building and running a program has to tell, in words.

use std::path::Path;

use shark_harness::lang::{Lang, Text, text, tr};

use super::input::io_error;
use super::terminal::{shell_line, shown};
use crate::program::languages::LANGUAGES;
use crate::program::{BuildError, Edit, Habit, Warning};

/// Languages that we do not build: the extension, the command that builds `{file}`, and the one
/// that runs the result.
const OTHER_LANGUAGES: [(&str, &str, &str); 4] = [
    ("kt", "kotlinc {file} -include-runtime -d solution.jar", "java -jar solution.jar"),
    ("go", "go build -o solution {file}", "./solution"),
    ("cs", "mcs -optimize+ -out:solution.exe {file}", "mono solution.exe"),
    ("swift", "swiftc -O -o solution {file}", "./solution"),
];

/// The commands that check a file in one of those languages.
pub fn commands_for(game: &str, path: &Path) -> Option<String> {
    let is_its = |known: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
    let (_, build, run) = OTHER_LANGUAGES.iter().find(|(known, ..)| is_its(known))?;
    let build = build.replace("{file}", &shell_line([Path::new(".").join(path)]));
    Some(format!("  {build}\n  sharkfuzz check {game} -- {run}"))
}

/// The cause and, where there is one, the remedy.
pub fn build_error(lang: Lang, game: &str, error: &BuildError) -> String {
    match error {
        BuildError::Compile { .. } => {
            tr!(lang, "The program does not compile.", "프로그램이 컴파일되지 않습니다.")
        }
        BuildError::Interrupted => {
            tr!(lang, "The build was interrupted.", "빌드를 중단했습니다.")
        }
        BuildError::Unreadable(path, error) => {
            let (path, error) = (shown(path), io_error(lang, error));
            tr!(lang, "Cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}")
        }
        BuildError::UnknownLanguage(path) => {
            let name = shown(path);
            if let Some(commands) = commands_for(game, path) {
                return tr!(
                    lang,
                    "sharkfuzz does not build {name} itself. Build it, and check the result:\n{commands}",
                    "{name} 파일은 sharkfuzz가 직접 빌드하지 못합니다. 다음처럼 빌드한 뒤 확인하세요:\n{commands}",
                );
            }
            let known: Vec<_> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
            let known = known.join(", .");
            tr!(
                lang,
                "Cannot tell the language of {name}. Use one of .{known}, or give the command that runs it after `--`.",
                "{name} 파일의 언어를 알 수 없습니다. 확장자를 .{known} 중 하나로 하거나, `--` 뒤에 실행 명령을 적으세요.",
            )
        }
        BuildError::MissingToolchain(tool) => {
            let install = how_to_install(tool).get(lang);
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
        BuildError::Unprotected(folder) => {
            let folder = shown(folder);
            tr!(
                lang,
                "A command runs in a copy of the current folder, so that your files cannot change, and {folder} is too large to copy. Run it from a smaller folder.",
                "파일이 바뀌지 않도록 명령은 현재 폴더의 복사본에서 실행하는데, {folder} 폴더가 너무 큽니다. 더 작은 폴더에서 실행하세요.",
            )
        }
        BuildError::AccessDenied(complaint) => tr!(
            lang,
            "The program tried to change a file outside its scratch folder, which a check does not allow. Remove that, or run the check from the program's own folder. ({complaint})",
            "프로그램이 임시 폴더 밖의 파일을 바꾸려고 해서 막았습니다. 그 부분을 지우거나, 프로그램이 있는 폴더에서 실행하세요. ({complaint})",
        ),
        BuildError::Io(error) => tr!(
            lang,
            "Cannot build or start the program in the temporary folder: {error}",
            "임시 폴더에서 프로그램을 빌드하거나 실행할 수 없습니다: {error}",
        ),
    }
}

fn how_to_install(tool: &str) -> Text {
    match tool {
        "g++" | "gcc" => text(
            "Install g++ (Ubuntu: sudo apt install g++; macOS: xcode-select --install; Windows: MinGW-w64).",
            "g++를 설치하세요 (Ubuntu: sudo apt install g++, macOS: xcode-select --install, Windows: MinGW-w64).",
        ),
        "python3" => text(
            "Install PyPy or Python 3 (Ubuntu: sudo apt install pypy3; elsewhere: python.org).",
            "PyPy나 Python 3을 설치하세요 (Ubuntu: sudo apt install pypy3, 그 밖: python.org).",
        ),
        "javac" | "java" => text(
            "Install a JDK (Ubuntu: sudo apt install default-jdk; elsewhere: adoptium.net).",
            "JDK를 설치하세요 (Ubuntu: sudo apt install default-jdk, 그 밖: adoptium.net).",
        ),
        "node" => text(
            "Install Node.js (Ubuntu: sudo apt install nodejs; elsewhere: nodejs.org).",
            "Node.js를 설치하세요 (Ubuntu: sudo apt install nodejs, 그 밖: nodejs.org).",
        ),
        _ => text("Install Rust (rustup.rs).", "Rust를 설치하세요 (rustup.rs)."),
    }
}

/// What to change, and where.
pub fn edit(lang: Lang, Edit { lines, habit }: &Edit) -> String {
    let what = match habit {
        Habit::ReadsFile(name) => tr!(
            lang,
            "The program reads {name}, which was supplied here. Read standard input.",
            "프로그램이 {name} 파일을 읽습니다. 여기서는 그 파일을 만들어 주었지만, 제출할 때는 표준 입력을 읽으세요.",
        ),
        Habit::AnswersInFile(name) => tr!(
            lang,
            "The program writes its answer to {name}. Print it to standard output.",
            "프로그램이 답을 {name} 파일에 씁니다. 표준 출력으로 출력하세요.",
        ),
        Habit::WritesElsewhere(name) => tr!(
            lang,
            "The program writes to {name}, in a folder that a judge lacks. Remove that.",
            "프로그램이 채점 서버에는 없는 폴더의 {name} 파일에 씁니다. 그 부분을 지우세요.",
        ),
        Habit::DebugText => tr!(
            lang,
            "The program prints more than the answer, so its last number was judged. Remove the debug output.",
            "프로그램이 답 말고도 다른 내용을 출력해서 마지막 수로 채점했습니다. 디버그 출력을 지우세요.",
        ),
        Habit::ExamTemplate => tr!(
            lang,
            "The program first reads a count of cases, as the exam's template does, and was checked in that form. Read one case with no count, and print the bare score.",
            "프로그램이 시험용 템플릿처럼 테스트 케이스 수를 먼저 읽어서 그 형식으로 확인했습니다. 케이스 수 없이 입력 하나만 읽고, 점수만 출력하세요.",
        ),
        Habit::ClassName(name) => tr!(
            lang,
            "The main class is {name}. Name it Main.",
            "main 메서드가 {name} 클래스에 있습니다. 클래스 이름을 Main으로 바꾸세요.",
        ),
        Habit::OtherPublicClass(name) => tr!(
            lang,
            "{name} is a second public class. Remove its `public`.",
            "public 클래스가 {name} 하나 더 있습니다. 그 `public`을 지우세요.",
        ),
        Habit::Package => tr!(
            lang,
            "The file has a package line. Remove it.",
            "파일에 package 선언이 있습니다. 그 줄을 지우세요.",
        ),
        Habit::VisualStudio => tr!(
            lang,
            "Only Visual Studio has scanf_s and its kin. Use scanf, and the other names without _s.",
            "scanf_s 같은 함수는 Visual Studio에만 있습니다. _s가 없는 scanf 등을 쓰세요.",
        ),
        Habit::TooNew(complaint) => tr!(
            lang,
            "This needs a newer Java than the judge's 11 or 15. Rewrite it. ({complaint})",
            "채점 서버의 Java 11이나 15에서는 컴파일되지 않습니다. 다른 방법으로 고쳐 쓰세요. ({complaint})",
        ),
    };
    let numbers = lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match lines.len() {
        0 => what,
        1 => tr!(lang, "line {numbers}: {what}", "{numbers}번째 줄: {what}"),
        _ => tr!(lang, "lines {numbers}: {what}", "{numbers}번째 줄: {what}"),
    }
}

pub fn warning(lang: Lang, warning: &Warning) -> String {
    match warning {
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
            "Sanitizers do not work here, so only the bounds of arrays and containers were checked. ({reason})",
            "새니타이저를 쓸 수 없어서 배열과 컨테이너의 범위만 검사했습니다. ({reason})",
        ),
    }
}
