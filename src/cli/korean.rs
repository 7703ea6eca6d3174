//! Help and argument errors in Korean. The English is in the arguments' own doc comments.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, Error, Parser};
use shark_harness::{Lang, Problem};

use crate::view::terminal::{BAD, escaped, note};

const TEMPLATE: &str = "{about}\n\n사용법: {usage}\n\n{all-args}{after-help}";

/// Each command's name, what it does, and what follows its options.
const COMMANDS: &[(&str, &str, &str)] = &[
    (
        "sharkfuzz",
        "상어 중학교(21609, school), 마법사 상어와 블리자드(21611, blizzard)와 코드트리의 변형 문제(bomb, maze) 풀이에서 반례를 찾아 줄이고 원인을 알려 줍니다",
        "예:
  sharkfuzz check blizzard main.cpp   내 풀이가 왜 틀렸을까?
  sharkfuzz trace school case.in      게임의 모든 단계 보기
  sharkfuzz solve 21611 case.in       정답 구하기

종료 코드: 0 이상 없음, 1 틀린 곳이나 제한을 어긴 입력을 찾음, 2 실행하지 못함",
    ),
    (
        "check",
        "풀이가 틀리는 작은 입력을 찾고 실수를 알려 줍니다",
        "예:
  sharkfuzz check main.cpp
  sharkfuzz check . --lenient
  sharkfuzz check school Main.java --out cases --html bug.html
  sharkfuzz check bomb main.py --cases 반례.txt
  sharkfuzz check 21609 -- ruby main.rb

프로그램은 사용자의 권한으로 실행됩니다. 샌드박스가 아닙니다.",
    ),
    (
        "trace",
        "게임의 모든 단계나, 알려진 실수가 드러나는 단계를 그립니다",
        "예:\n  sharkfuzz trace school case.in\n  sharkfuzz trace blizzard case.in --fault one-run-at-a-time --html case.html",
    ),
    (
        "solve",
        "각 입력의 정답을 한 줄에 하나씩 출력합니다",
        "예:\n  sharkfuzz solve blizzard a.in b.in",
    ),
    (
        "validate",
        "채점 데이터로 나올 수 있는 입력인지, 아니라면 어느 제한을 어기는지 알려 줍니다",
        "예:\n  sharkfuzz validate blizzard 블로그.txt",
    ),
    (
        "gen",
        "채점 데이터로 나올 수 있는 입력을 하나 만듭니다",
        "예:\n  sharkfuzz gen school --seed 7",
    ),
    (
        "pack",
        "알려진 실수를 모두 잡는 엄선한 케이스를 파일로 저장합니다",
        "예:\n  sharkfuzz pack school test",
    ),
    ("faults", "알려진 실수와 해결 방법을 보여 줍니다", "예:\n  sharkfuzz faults blizzard"),
    (
        "completions",
        "셸 자동 완성 스크립트를 출력합니다",
        "예:\n  source <(sharkfuzz completions bash)",
    ),
    ("help", "전체 또는 명령 하나의 도움말을 보여 줍니다", ""),
];

/// The help of an argument, by its command and its field.
fn help(command: &str, argument: &str) -> Option<String> {
    let text = match (command, argument) {
        (_, "game") => {
            let line = |game: Problem| {
                format!("\n{}: {}", game.names().join(", "), game.title().get(Lang::Ko))
            };
            let default = if command == "check" {
                " [기본값: 파일의 경로나 답을 보고 알아냅니다]"
            } else {
                ""
            };
            return Some(format!("문제{default}") + &Problem::ALL.map(line).concat());
        }
        (_, "help") => "도움말을 보여 줍니다",
        (_, "version") => "버전을 보여 줍니다",
        (_, "lang") => "메시지의 언어: en 또는 ko [기본값: 시스템 언어]",
        (_, "subcommand") => "도움말을 볼 명령",
        (_, "shell") => "셸: bash, elvish, fish, powershell, zsh",
        (_, "seed") => "시드가 같으면 입력도 같습니다 [기본값: 무작위]",
        ("check", "files") => "C, C++, Python, Java, JavaScript, Rust 풀이 파일이나 그 폴더",
        ("check", "command") => "또는 입력을 읽고 점수를 출력하는 아무 명령",
        ("check", "json") => "보고서 대신 풀이마다 JSON 객체 하나를 출력합니다",
        ("check", "html") => "반례를 한 단계씩 재생하는 페이지를 저장합니다",
        (_, "format") => "text, json 또는 github(주석과 작업 요약용 Markdown 표) [기본값: text]",
        (_, "debug_watching") => {
            "라운드를 단계로 나눈 근거를 출력하고, 기록을 이 파일에 저장합니다"
        }
        (_, "cases") => "이 파일이나 폴더에 있는 입력만 실행합니다",
        (_, "lenient") => "제출 전에 고칠 곳이 있어도 답이 맞으면 통과로 봅니다",
        (_, "time") => {
            "새 케이스를 생성해 시험할 시간(0.01초 이상) [기본값: 몇 초 걸리는 정해진 개수]"
        }
        (_, "jobs") => "동시에 실행할 케이스 수(1~1024) [기본값: 코어 수]",
        (_, "time_limit") => {
            "케이스 하나의 CPU 시간 제한(0.01초 이상) [기본값: 2, bomb과 maze의 Python은 10]"
        }
        (_, "memory_limit") => {
            "케이스 하나의 메모리 제한(1 MB 이상) [기본값: 1024, bomb과 maze의 Python은 256]"
        }
        (_, "fresh") => "케이스마다 프로세스를 새로 띄웁니다. 더 느립니다",
        (_, "no_watch") => "변수를 지켜보며 틀리는 위치를 찾는 일을 하지 않습니다",
        (_, "out") => "반례를 이 폴더에 저장하고, 이미 있는 케이스를 먼저 실행합니다",
        (_, "files" | "file") => {
            "입력 파일. 여러 입력과 답이 함께 있어도 됩니다 [기본값: 표준 입력(-)]"
        }
        (_, "case") => "입력이 여러 개일 때 몇 번째를 볼지(1부터) [기본값: 1]",
        (_, "fault") => {
            "이 실수를 올바른 규칙과 비교합니다. 이름은 `sharkfuzz faults`로 볼 수 있습니다"
        }
        (_, "round") => "이 라운드만 봅니다(1부터, 0은 시작 상태)",
        (_, "json") => "JSON 객체 하나를 출력합니다",
        (_, "plain") => "내 디버그 출력과 비교할 수 있게 격자만 출력합니다",
        (_, "html") => "브라우저에서 한 단계씩 볼 수 있는 페이지를 저장합니다",
        (_, "engine") => "core(빠른 엔진) 또는 reference(단순한 기준 구현) [기본값: core]",
        (_, "backend") => "core의 백엔드: portable 또는 avx2 [기본값: 가장 빠른 것]",
        (_, "event") => "게임이 반드시 거쳐야 하는 경계 상황. 없는 이름을 적으면 목록이 나옵니다",
        (_, "family") => "입력의 유형. 없는 이름을 적으면 목록이 나옵니다 [기본값: 아무거나]",
        (_, "size") => "격자의 크기 N [기본값: 유형에 어울리는 크기]",
        (_, "folder") => "저장할 폴더. 다른 파일은 덮어쓰지 않습니다",
        (_, "layout") => {
            "파일 이름 방식: oj(.in과 .out) 또는 kattis(data/secret의 .in과 .ans) [기본값: oj]"
        }
        _ => return None,
    };
    Some(text.to_owned())
}

fn translated(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let argument = |argument: Arg| {
        let Some(text) = help(&name, argument.get_id().as_str()) else { return argument };
        let heading = if argument.is_positional() { "인자" } else { "옵션" };
        let takes_values = argument.get_action().takes_values();
        let order = argument.get_index().unwrap_or(argument.get_display_order());
        let argument =
            argument.display_order(order).help(text).long_help(None).help_heading(heading);
        argument.hide_default_value(takes_values).hide_possible_values(takes_values)
    };
    let mut command = command.mut_args(argument).mut_subcommands(translated);
    if let Some(&(_, about, after)) = COMMANDS.iter().find(|(known, ..)| *known == name) {
        command = command.about(about).long_about(None).after_help(after);
    }
    command.help_template(TEMPLATE).subcommand_help_heading("명령")
}

/// As [`Parser::parse`].
pub fn parse<Cli: Parser>() -> Cli {
    let mut command = Cli::command();
    // Only then does it have the arguments that clap adds.
    command.build();
    let mut command = translated(command);
    let matches = command.try_get_matches_from_mut(std::env::args_os());
    matches.and_then(|matches| Cli::from_arg_matches(&matches)).unwrap_or_else(|error| {
        if !error.use_stderr()
            || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        {
            error.exit();
        }
        let complaint = escaped(&complaint(&command, &error));
        note(&format!("{BAD}오류:{BAD:#} {complaint}\n\n자세한 사용법은 --help로 볼 수 있습니다."));
        std::process::exit(error.exit_code())
    })
}

fn complaint(command: &Command, error: &Error) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let what = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("`{argument}`에 값이 필요합니다"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let all = command.get_subcommands().flat_map(Command::get_arguments);
            let help = all.filter(|it| it.to_string() == argument).find_map(Arg::get_help);
            let help = help.map(|help| format!("\n{help}")).unwrap_or_default();
            format!("`{argument}`에 `{value}` 값은 쓸 수 없습니다{help}")
        }
        ErrorKind::UnknownArgument => format!("알 수 없는 인자입니다: `{argument}`"),
        ErrorKind::InvalidSubcommand => {
            format!("알 수 없는 명령입니다: `{}`", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => format!("꼭 필요한 인자가 빠졌습니다: {argument}"),
        ErrorKind::MissingSubcommand => {
            format!("명령이 필요합니다: {}", part(ContextKind::ValidSubcommand))
        }
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg) {
            other if other == argument => format!("`{argument}`은(는) 한 번만 쓸 수 있습니다"),
            other => format!("함께 쓸 수 없는 인자입니다: `{argument}`, `{other}`"),
        },
        _ => format!("인자가 올바르지 않습니다: {argument} {value}"),
    };
    let likely =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    match likely.map(part).concat() {
        likely if likely.is_empty() => what,
        likely => format!("{what}\n혹시 `{likely}` 아닌가요?"),
    }
}
