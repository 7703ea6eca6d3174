//! Why an input or a name is refused. The core words its errors in English; the Korean is here.

use std::io;

use shark_core::{Expected, Field, Found, JudgeLimit, MAX_INPUT_BYTES, ParseError};
use shark_harness::NoModel;
use shark_harness::lang::{Lang, tr};

use crate::posted::Unread;

/// Why a text cannot be read.
pub fn unread(lang: Lang, error: &Unread) -> String {
    match error {
        Unread::Input(error) => parse_error(lang, error),
        Unread::CellOrAnswer(line) => tr!(
            lang,
            "line {line} can be read in two ways: as a number too many, or as an answer. Remove it, or write `answer:` before it",
            "{line}번째 줄은 두 가지로 읽힙니다. 격자에 남는 수일 수도, 답일 수도 있습니다. 그 줄을 지우거나 앞에 `답:`을 적으세요"
        ),
        Unread::TooLong => {
            let limit = MAX_INPUT_BYTES >> 20;
            tr!(
                lang,
                "the text is too large: the limit is {limit} MiB ({MAX_INPUT_BYTES} bytes). Split it into several files",
                "내용이 너무 큽니다. {limit} MiB({MAX_INPUT_BYTES}바이트)까지만 읽으니 여러 파일로 나누세요"
            )
        }
        Unread::CountOrAnswer(line) => tr!(
            lang,
            "line {line} can be read in two ways: as a wrong count of the inputs, or as a wrong answer. Remove it, or write `answer:` before it",
            "{line}번째 줄은 두 가지로 읽힙니다. 잘못 적은 입력의 개수일 수도, 틀린 답일 수도 있습니다. 그 줄을 지우거나 앞에 `답:`을 적으세요"
        ),
        Unread::TitleOrInput(line) => tr!(
            lang,
            "line {line} can be read in two ways: as a title, or as words before an input. Put the input on a line of its own",
            "{line}번째 줄은 두 가지로 읽힙니다. 제목일 수도, 입력이 들어 있을 수도 있습니다. 입력은 따로 한 줄에 적으세요"
        ),
        Unread::WhoseAnswer(line) => tr!(
            lang,
            "the answer on line {line} can be read in two ways: it is not clear which input it belongs to. Put one answer right below each input",
            "{line}번째 줄의 답은 두 가지로 읽힙니다. 어느 입력의 답인지 알 수 없으니, 각 입력 바로 아래에 답을 하나씩 적으세요"
        ),
    }
}

/// Where a text stops being a game, what stands there and what should.
fn parse_error(lang: Lang, error: &ParseError) -> String {
    let ParseError { line, column, .. } = error;
    match lang {
        Lang::En => error.to_string(),
        Lang::Ko => {
            let (expected, found) =
                (expected_in_korean(error.expected), found_in_korean(&error.found));
            format!("{line}번째 줄, {column}번째 글자: {expected} 자리인데 {found}")
        }
    }
}

fn expected_in_korean(expected: Expected) -> String {
    match expected {
        Expected::Number { field: Field::OddSize, min, max } => {
            format!("격자의 크기 N({min} 이상 {max} 이하의 홀수)")
        }
        Expected::Number { field, min, max } if min == max => {
            format!("{}({min})", field_in_korean(field))
        }
        Expected::Number { field, min, max } => {
            format!("{}({min} 이상 {max} 이하)", field_in_korean(field))
        }
        Expected::EndOfLine { numbers } => format!("수 {numbers}개 뒤에 줄이 끝날"),
        Expected::EndOfInput => "입력이 끝날".to_owned(),
    }
}

fn field_in_korean(field: Field) -> String {
    match field {
        Field::Size | Field::OddSize => "격자의 크기 N".to_owned(),
        Field::Colours => "색상의 개수 M".to_owned(),
        Field::SpellCount => "마법의 횟수 M".to_owned(),
        Field::Cell { row, column } => format!("{row}행 {column}열의 값"),
        Field::Shark => "상어가 있는 가운데 칸의 값".to_owned(),
        Field::Direction { spell } => format!("{spell}번째 마법의 방향"),
        Field::Distance { spell } => format!("{spell}번째 마법의 거리"),
    }
}

fn found_in_korean(found: &Found) -> String {
    match found {
        Found::Word(word) => format!("다른 내용이 있습니다: `{word}`"),
        Found::EndOfLine => "줄이 끝났습니다".to_owned(),
        Found::EndOfInput => "입력이 끝났습니다".to_owned(),
        Found::Binary => {
            "텍스트가 아닌 데이터이거나 BOM 없는 UTF-16입니다. UTF-8로 저장하세요".to_owned()
        }
        Found::NotUtf8 => "UTF-8이 아닌 바이트가 있습니다. UTF-8로 저장하세요".to_owned(),
        Found::TooLong => format!("입력이 {MAX_INPUT_BYTES}바이트를 넘었습니다"),
    }
}

/// Which of the judge's limits an input breaks.
pub fn judge_limit(lang: Lang, limit: JudgeLimit) -> String {
    match (lang, limit) {
        (Lang::En, _) => limit.to_string(),
        (Lang::Ko, JudgeLimit::Size { size, max }) => {
            format!("N이 {size}인데, 채점 데이터에서는 {max} 이하입니다")
        }
        (Lang::Ko, JudgeLimit::Below { field, value, min }) => {
            format!("{}이 {value}인데, 채점 데이터에서는 {min} 이상입니다", field_in_korean(field))
        }
        (Lang::Ko, JudgeLimit::SpellCount { count, max }) => {
            format!("M이 {count}인데, 채점 데이터에서는 {max} 이하입니다")
        }
        (Lang::Ko, JudgeLimit::Distance { spell, distance, max }) => {
            format!(
                "{spell}번째 마법의 거리가 {distance}인데, 상어에서 가장자리까지는 {max}칸입니다"
            )
        }
        (Lang::Ko, JudgeLimit::Gap { row, column }) => {
            format!(
                "{row}행 {column}열이 구슬 사이의 빈칸인데, 채점 데이터에는 그런 빈칸이 없습니다"
            )
        }
        (Lang::Ko, JudgeLimit::LongRun { row, column }) => {
            format!(
                "{row}행 {column}열부터 같은 구슬이 4개 연속하는데, 채점 데이터에는 그런 경우가 없습니다"
            )
        }
    }
}

/// Why a file could not be used. The system words the rarer causes.
pub fn io_error(lang: Lang, error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => {
            tr!(lang, "no such file or folder", "그런 파일이나 폴더가 없습니다")
        }
        io::ErrorKind::PermissionDenied => tr!(lang, "permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => {
            tr!(lang, "this is a folder, not a file", "파일이 아니라 폴더입니다")
        }
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            tr!(lang, "a file is in the way", "같은 이름의 파일이 이미 있습니다")
        }
        _ => error.to_string(),
    }
}

/// Why `--fault` names no model.
pub fn no_model(lang: Lang, game: &str, error: &NoModel) -> String {
    match error {
        NoModel::Unknown(name) => tr!(
            lang,
            "{game} has no fault `{name}`; `sharkfuzz faults {game}` lists them",
            "{game}에는 `{name}` 실수가 없습니다. `sharkfuzz faults {game}` 명령으로 목록을 볼 수 있습니다",
        ),
        NoModel::SamePhase(name) => tr!(
            lang,
            "`{name}` changes the same phase as a fault before it",
            "`{name}`: 앞의 실수와 같은 단계를 바꾸므로 함께 쓸 수 없습니다",
        ),
    }
}
