//! What building and running a program has to tell, in words.

use std::path::Path;

use shark_harness::lang::{Lang, tr};

use super::input::io_error;
use super::terminal::{shell_line, shown, some_of};
use crate::program::language::LANGUAGES;
use crate::program::{Cause, Edit, Error, Habit, ToolTrouble, Warning};

/// Languages that we do not build: the extension, the command that builds `{file}`, and the one
/// that runs the result.
const OTHER_LANGUAGES: [(&str, &str, &str); 4] = [
    ("kt", "kotlinc {file} -include-runtime -d solution.jar", "java -jar solution.jar"),
    ("go", "go build -o solution {file}", "./solution"),
    ("cs", "mcs -optimize+ -out:solution.exe {file}", "mono solution.exe"),
    ("swift", "swiftc -O -o solution {file}", "./solution"),
];

/// The extensions of more languages that people solve problems in.
const MORE_EXTENSIONS: [&str; 12] =
    ["d", "dart", "hs", "ipynb", "kts", "lua", "pas", "php", "rb", "scala", "ts", "vb"];

/// Whether a file is source code that we do not build.
pub fn is_other_language(path: &Path) -> bool {
    let mut all = OTHER_LANGUAGES.iter().map(|(known, ..)| known).chain(&MORE_EXTENSIONS);
    all.any(|known| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known)))
}

/// How to check such a file.
pub fn not_built(lang: Lang, game: &str, path: &Path) -> String {
    let is_its = |known: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(known));
    let commands = match OTHER_LANGUAGES.iter().find(|(known, ..)| is_its(known)) {
        Some((_, build, run)) => {
            let build = build.replace("{file}", &shell_line([Path::new(".").join(path)]));
            format!("  {build}\n  sharkfuzz check {game} -- {run}")
        }
        None => format!("  sharkfuzz check {game} -- COMMAND"),
    };
    tr!(
        lang,
        "sharkfuzz does not build this language itself. Check the command that runs it:\n{commands}",
        "이 언어는 sharkfuzz가 직접 빌드하지 못합니다. 다음처럼 실행 명령으로 확인하세요:\n{commands}",
    )
}

/// The cause and, where there is one, the remedy.
pub fn error(lang: Lang, game: &str, error: &Error) -> String {
    match error {
        Error::Compile { .. } => {
            tr!(lang, "The program does not compile.", "프로그램이 컴파일되지 않습니다.")
        }
        Error::Interrupted => {
            tr!(lang, "The build was interrupted.", "빌드를 중단했습니다.")
        }
        Error::Unreadable(path, error) => {
            let (path, error) = (shown(path), io_error(lang, error));
            tr!(lang, "Cannot read {path}: {error}", "{path} 파일을 읽을 수 없습니다: {error}")
        }
        Error::UnknownLanguage(path) => {
            if is_other_language(path) {
                return not_built(lang, game, path);
            }
            let name = shown(path);
            let known: Vec<_> = LANGUAGES.iter().map(|language| language.extensions[0]).collect();
            let known = known.join(", .");
            tr!(
                lang,
                "Cannot tell the language of {name}. Use one of .{known}, or give the command that runs it after `--`.",
                "{name} 파일의 언어를 알 수 없습니다. 확장자를 .{known} 중 하나로 하거나, `--` 뒤에 실행 명령을 적으세요.",
            )
        }
        Error::Tool { name, trouble, install } => {
            let trouble = tool_trouble(lang, name, trouble);
            let gap = if trouble.ends_with('\n') { "" } else { " " };
            format!("{trouble}{gap}{}", install.get(lang))
        }
        Error::MissingCommand(name) if name.contains(['/', '\\']) => tr!(
            lang,
            "`{name}` is not an executable file. To check a source file, leave out the `--`.",
            "`{name}`: 실행 파일이 아닙니다. 소스 파일을 확인하려면 `--`를 빼세요.",
        ),
        Error::MissingCommand(name) => tr!(
            lang,
            "`{name}` is not an executable file or a command on PATH. A program in this folder needs ./ before its name.",
            "`{name}`: 실행 파일도, PATH에 있는 명령도 아닙니다. 현재 폴더의 프로그램은 이름 앞에 ./를 붙이세요.",
        ),
        Error::CompilerRanAway => tr!(
            lang,
            "The compiler ran out of time or memory. Look for a huge initialised array or an endless template.",
            "컴파일러가 시간이나 메모리를 너무 많이 씁니다. 초기값을 준 아주 큰 배열이나 끝나지 않는 템플릿이 있는지 확인하세요.",
        ),
        Error::Unprotected(folder) => {
            let folder = shown(folder);
            tr!(
                lang,
                "A command runs in a copy of the current folder, so that your files cannot change, and {folder} is too large to copy. Run it from a smaller folder.",
                "파일이 바뀌지 않도록 명령은 현재 폴더의 복사본에서 실행하는데, {folder} 폴더가 너무 큽니다. 더 작은 폴더에서 실행하세요.",
            )
        }
        Error::AccessDenied(complaint) => tr!(
            lang,
            "The program tried to change a file outside its scratch folder, which a check does not allow. Remove that, or run the check from the program's own folder. ({complaint})",
            "프로그램이 임시 폴더 밖의 파일을 바꾸려고 해서 막았습니다. 그 부분을 지우거나, 프로그램이 있는 폴더에서 실행하세요. ({complaint})",
        ),
        Error::Machine(words) => {
            let folder = shown(&std::env::temp_dir());
            tr!(
                lang,
                "This machine failed, not the program: {words}. See that it has free memory, and room in the temporary folder {folder}.",
                "프로그램이 아니라 이 컴퓨터의 문제입니다: {words}. 메모리와 임시 폴더({folder})의 여유 공간을 확인하세요.",
            )
        }
        Error::Panic(message) => tr!(
            lang,
            "sharkfuzz itself failed, which says nothing of the program: {message}. Try --no-watch, and please report it.",
            "프로그램과 상관없이 sharkfuzz 자체에 오류가 났습니다: {message}. --no-watch로 다시 해 보고, 오류를 알려 주세요.",
        ),
    }
}

fn tool_trouble(lang: Lang, name: &str, trouble: &ToolTrouble) -> String {
    match trouble {
        ToolTrouble::Missing => tr!(
            lang,
            "Found no working `{name}` on PATH.",
            "PATH에서 실행할 수 있는 `{name}` 명령을 찾지 못했습니다.",
        ),
        ToolTrouble::Broken(reason) => tr!(
            lang,
            "The `{name}` on this machine does not work ({reason}).",
            "이 컴퓨터의 `{name}` 명령이 동작하지 않습니다({reason}).",
        ),
        ToolTrouble::TooOld { found, least } => tr!(
            lang,
            "The `{name}` on this machine is too old: it is {found}, and a check needs {least} or later.",
            "이 컴퓨터의 `{name}` 버전({found})이 너무 낮습니다. {least} 이상이 필요합니다.",
        ),
        ToolTrouble::Outdated { found, least, output } => {
            let said = output.trim().lines().take(10).collect::<Vec<_>>().join("\n");
            tr!(
                lang,
                "The `{name}` on this machine is {found}, too old to tell whether a judge's {least} or later would fail on the program as it does:\n{said}\n",
                "이 컴퓨터의 `{name}` 버전({found})이 낮아서, 채점 서버({least} 이상)에서도 다음처럼 실패할지 알 수 없습니다:\n{said}\n",
            )
        }
    }
}

/// Why a program does not build or start.
pub fn cause(lang: Lang, cause: &Cause) -> String {
    match cause {
        Cause::Missing(name) => tr!(
            lang,
            "The program needs {name}, which a judge lacks. A judge gets this one file and has only the standard library, so what lies beside the file or is installed here does not count.",
            "프로그램에 필요한 {name}이(가) 채점 서버에는 없습니다. 채점 서버는 이 파일 하나만 받고 표준 라이브러리만 있으므로, 옆에 있는 파일이나 여기에 설치된 것은 쓸 수 없습니다.",
        ),
        Cause::OddSpaces(lines) => {
            let what = tr!(
                lang,
                "The code has no-break or other special spaces, which web editors leave. Replace them with plain spaces.",
                "웹 편집기가 남기는 줄바꿈 없는 공백 같은 특수 공백이 코드에 있습니다. 일반 공백으로 바꾸세요.",
            );
            let numbers = some_of(lang, lines.iter().map(usize::to_string));
            tr!(lang, "{what} Lines: {numbers}", "{what} 줄 번호: {numbers}")
        }
        Cause::DeclaredEncoding { line, name } => tr!(
            lang,
            "The file is in UTF-8, but line {line} declares the encoding {name}. Delete that line.",
            "파일은 UTF-8인데 {line}번째 줄에 인코딩이 {name}(으)로 선언되어 있습니다. 그 줄을 지우세요.",
        ),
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
        Habit::LeadingSpace => tr!(
            lang,
            "The program prints a space or an empty line before the answer, which the judge refuses. Remove that.",
            "프로그램이 답 앞에 공백이나 빈 줄을 출력합니다. 채점 서버가 받아 주지 않으니 지우세요.",
        ),
        Habit::NewMain => tr!(
            lang,
            "The judge's Java cannot start this main. Declare `public static void main(String[] args)` in a class Main.",
            "채점 서버의 Java는 이 main을 실행하지 못합니다. Main 클래스 안에 `public static void main(String[] args)`로 선언하세요.",
        ),
        Habit::ForeignHeader(name) => tr!(
            lang,
            "{name} is no part of the standard library, which is all that a judge has. Do without it.",
            "{name} 헤더는 표준 라이브러리에 없어서 채점 서버에서는 쓸 수 없습니다. 빼고 작성하세요.",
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
        Warning::Encoding { name, declared_on: Some(line) } => tr!(
            lang,
            "The file is not UTF-8, and was read as {name}. Before you save it as UTF-8 or paste its text, delete line {line}, which declares that encoding.",
            "파일이 UTF-8이 아니어서 {name} 인코딩으로 읽었습니다. UTF-8로 저장하거나 내용을 붙여 넣기 전에, 인코딩을 선언한 {line}번째 줄을 지우세요.",
        ),
        Warning::NoSecondBuild { reason } => tr!(
            lang,
            "Sanitizers do not work here, so undefined behaviour was not looked for. ({reason})",
            "새니타이저를 쓸 수 없어서 정의되지 않은 동작은 검사하지 못했습니다. ({reason})",
        ),
        Warning::UnusableRival { name, trouble } => {
            let trouble = tool_trouble(lang, name, trouble);
            tr!(
                lang,
                "The program was not fully checked under `{name}`. {trouble}",
                "`{name}` 환경에서는 끝까지 확인하지 못했습니다. {trouble}",
            )
        }
        Warning::SlowRival { rival, first, size, limit } => {
            let seconds = limit.as_secs();
            tr!(
                lang,
                "Submit it as {first}. Under {rival}, a case with N = {size} was still running after the judge's {seconds} s, and heavier ones were not tried there.",
                "{first}(으)로 제출하세요. {rival}에서는 N = {size}인 케이스가 시간 제한 {seconds}초 안에 끝나지 않아서, 더 무거운 케이스는 실행하지 않았습니다.",
            )
        }
        Warning::Encoding { name, declared_on: None } => tr!(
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
