//! A finding in words: what the program did, why, and the cure or the clues.

use shark_harness::lang::{Lang, Text, tr};

use super::place::{self, Note};
use super::report::Report;
use crate::check::diagnose::Clues;
use crate::check::{Diagnosis, Finding, Opinion, Verdict};
use crate::program::{Ending, Run, gist};

/// All that is known of a finding but its input and its places.
pub fn notes(report: &Report, finding: &Finding) -> Vec<Note> {
    let (lang, Finding { record, diagnosis, .. }) = (report.lang, finding);
    let (game, run, printed) = (record.input.problem(), &record.run, record.run.stdout.trim());
    let actual = match run.answer.map(|answer| answer.to_string()) {
        Some(answer) if printed.is_empty() || printed == answer => answer,
        Some(answer) => {
            let printed = excerpt(printed);
            tr!(
                lang,
                "{answer}, the last number in:\n{printed}",
                "{answer} (다음 출력의 마지막 수)\n{printed}"
            )
        }
        None if printed.is_empty() => tr!(lang, "(no output)", "(출력 없음)"),
        None => excerpt(printed),
    };
    let stderr = Some(excerpt(&run.stderr)).filter(|text| !text.is_empty());
    let mut notes = vec![
        (tr!(lang, "Expected", "정답"), Some(record.expected.to_string())),
        (tr!(lang, "Actual", "출력"), Some(actual)),
        (tr!(lang, "Cause", "원인"), cause(report, &run.ending)),
        (tr!(lang, "Stderr", "표준 에러"), stderr),
        opinion(report, finding),
    ];
    let unseen = match finding.locations().first() {
        None => Some(tr!(
            lang,
            "Not seen: watching the program's variables showed no wrong step.",
            "알 수 없습니다. 프로그램의 변수를 살펴보았지만 틀린 단계를 찾지 못했습니다."
        )),
        Some(first) => first.other_game.as_ref().map(|_| {
            tr!(
                lang,
                "Not seen on this input, but on another.",
                "이 입력에서는 찾지 못했지만 다른 입력에서 찾았습니다."
            )
        }),
    };
    notes.push((tr!(lang, "Where", "위치"), unseen.filter(|_| finding.watched.is_some())));
    let mistake = |text| (tr!(lang, "Mistake", "실수"), Some(text));
    match diagnosis {
        Diagnosis::Sibling(sibling) => {
            let (title, name, arguments) =
                (sibling.title().get(lang), sibling.name(), &report.arguments);
            notes.push(mistake(tr!(
                lang,
                "The program answers by the rules of {title}. To check it by those:\nsharkfuzz check {name} {arguments}",
                "이 프로그램은 '{title}' 문제의 규칙대로 답합니다. 그 규칙으로 확인하려면:\nsharkfuzz check {name} {arguments}"
            )));
        }
        Diagnosis::IgnoresInput | Diagnosis::Crash(_) => {
            notes.extend(plain_cause(lang, diagnosis).map(mistake))
        }
        Diagnosis::Named(_) => {
            let named =
                finding.unplaced().into_iter().flat_map(|model| place::named(lang, game, &model));
            notes.extend(named.map(|(label, text)| (label, Some(text))));
        }
        Diagnosis::Unnamed(Some(clues)) if finding.locations().is_empty() => {
            notes.push(mistake(tr!(
                lang,
                "No known fault matches.",
                "알려진 실수 중에는 일치하는 것이 없습니다."
            )));
            notes.push((
                tr!(lang, "Clues", "단서"),
                describe(lang, record.verdict, clues).map(|it| game.worded(&it)),
            ));
        }
        Diagnosis::Unnamed(_) => {}
    }
    notes.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}

/// The one line or two that say most about a finding.
pub fn detail(report: &Report, finding: &Finding) -> Option<String> {
    plain_cause(report.lang, &finding.diagnosis)
        .or_else(|| opinion(report, finding).1)
        .or_else(|| cause(report, &finding.record.run.ending))
}

/// A mistake that has nothing to do with the game.
pub fn plain_cause(lang: Lang, diagnosis: &Diagnosis) -> Option<String> {
    match diagnosis {
        Diagnosis::IgnoresInput => Some(tr!(
            lang,
            "The program never reads its input. Look for a sample that is pasted into the source, or for a read that is missing.",
            "프로그램이 입력을 전혀 읽지 않습니다. 소스에 붙여 넣은 예제가 있는지, 입력을 읽는 코드가 빠졌는지 확인하세요."
        )),
        Diagnosis::Crash(why) => Some(super::program::cause(lang, why)),
        _ => None,
    }
}

/// What the other build says, under its label.
fn opinion(report: &Report, finding: &Finding) -> (String, Option<String>) {
    let lang = report.lang;
    match &finding.opinion {
        Some(Opinion::RightUnder(other)) => {
            let failing = finding.toolchain.unwrap_or_default();
            let text = tr!(
                lang,
                "It fails under {failing}, and gives the right answer under {other}. Look for the order of a set, or for deep recursion.",
                "{failing}에서는 실패하고 {other}에서는 맞습니다. set의 순서나 깊은 재귀에 의존하는지 확인하세요."
            );
            (tr!(lang, "Interpreter", "인터프리터"), Some(text))
        }
        Some(Opinion::Sanitizer(run)) => {
            (tr!(lang, "Sanitizer", "새니타이저"), sanitized(report, run))
        }
        None => (String::new(), None),
    }
}

fn sanitized(report: &Report, run: &Run) -> Option<String> {
    let lang = report.lang;
    let symptom = match (&run.ending, run.answer) {
        (Ending::Undefined { .. }, _) => return cause(report, &run.ending),
        (Ending::Exited, Some(answer)) => tr!(lang, "prints {answer}", "{answer} 출력"),
        (Ending::Exited, None) => tr!(lang, "prints no score", "점수를 출력하지 않음"),
        (ending, _) if ending.is_crash() => {
            let (how, said) = (cause(report, ending)?, gist(&run.stderr));
            return Some(tr!(
                lang,
                "The sanitized build dies ({how}), where the judge's build answers by luck.\n{said}",
                "채점 방식의 빌드는 운 좋게 답을 내지만, 새니타이저 빌드는 비정상 종료합니다({how}).\n{said}"
            ));
        }
        _ => tr!(lang, "does not end", "끝나지 않음"),
    };
    Some(tr!(
        lang,
        "An uninitialised read, most likely: the sanitized build, which fills new memory with rubbish, {symptom}. The judge's build is right by luck.",
        "초기화하지 않은 값을 읽는 것으로 보입니다. 새 메모리를 쓰레기 값으로 채우는 새니타이저 빌드의 결과는 다릅니다({symptom}). 채점 방식의 빌드는 운 좋게 맞았습니다."
    ))
}

/// Why a run ended as it did, unless it simply finished.
fn cause(report: &Report, ending: &Ending) -> Option<String> {
    let (lang, seconds, megabytes) =
        (report.lang, report.settings.time_limit.as_secs_f64(), report.settings.memory_limit_mb);
    Some(match ending {
        Ending::Exited | Ending::Interrupted => return None,
        Ending::Status(code) => tr!(lang, "exit status {code}", "종료 코드 {code}"),
        Ending::Killed(signal) => tr!(lang, "killed by {signal}", "{signal} 시그널로 종료됨"),
        Ending::TimeLimit => {
            tr!(lang, "still running after {seconds} s", "{seconds}초가 지나도 끝나지 않음")
        }
        Ending::MemoryLimit => {
            tr!(lang, "needs more than {megabytes} MB", "메모리를 {megabytes} MB보다 많이 사용함")
        }
        Ending::OutputLimit => tr!(lang, "the output does not end", "출력이 끝나지 않음"),
        Ending::Undefined { summary, line: Some(line), .. } => {
            let source =
                report.source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
            tr!(lang, "{summary}\nline {line}: {source}", "{summary}\n{line}번째 줄: {source}")
        }
        Ending::Undefined { summary, .. } => summary.clone(),
    })
}

fn describe(lang: Lang, verdict: Verdict, clues: &Clues) -> Option<String> {
    let Clues { failing, passing, events, size } = clues;
    if *passing == 0 && *failing > 1 {
        return Some(match verdict {
            Verdict::WrongAnswer => tr!(
                lang,
                "Every case that was tried failed. Check how the input is read, and print nothing after the score.",
                "모든 케이스가 실패했습니다. 입력을 읽는 부분을 확인하고, 점수 뒤에는 아무것도 출력하지 마세요.",
            ),
            _ => tr!(
                lang,
                "Every case that was tried failed.",
                "실행해 본 케이스가 모두 실패했습니다.",
            ),
        });
    }
    let event = |&(about, count): &(Text, usize)| {
        let about = about.get(lang);
        tr!(
            lang,
            "\n- {about} (in {count} of {passing} passing cases)",
            "\n- {about} (통과한 케이스에서는 {passing}개 중 {count}개)"
        )
    };
    let size = size.map(|size| tr!(lang, "\n- N is {size}", "\n- N이 {size}임"));
    let list: String = events.iter().map(event).chain(size).collect();
    (!list.is_empty()).then(|| {
        tr!(
            lang,
            "In every failing case ({failing}):{list}",
            "실패한 케이스 {failing}개의 공통점:{list}"
        )
    })
}

/// The start and the end of a program's text, where errors name themselves.
fn excerpt(text: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(160) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    };
    // The runtime's own frames would crowd out the message.
    let is_runtimes = |line: &&str| {
        line.trim_start().starts_with("at ")
            && ["node:", "java.base/"].iter().any(|it| line.contains(it))
    };
    let telling = text.trim().lines().filter(|it| !is_runtimes(it) && !it.trim().is_empty());
    let mut lines: Vec<String> = telling.map(shorten).collect();
    if lines.len() > 9 {
        lines.splice(4..lines.len() - 4, ["…".to_owned()]);
    }
    lines.join("\n")
}
