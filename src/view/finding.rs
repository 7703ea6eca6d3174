//! A finding in words: what the program did, why, and the cure or the clues.

use shark_harness::diagnose::Clues;
use shark_harness::lang::{Lang, Text, tr};

use super::check::Report;
use crate::check::{Finding, Verdict};
use crate::program::Ending;

/// All that is known of a finding but its input, as labelled text that is not yet escaped.
pub fn notes(report: &Report, finding: &Finding) -> Vec<(String, String)> {
    let (lang, Finding { record, diagnosis, sanitizer }) = (report.lang, finding);
    let (run, printed) = (&record.run, record.run.stdout.trim());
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
        (
            tr!(lang, "Sanitizer", "새니타이저"),
            sanitizer.as_ref().and_then(|ending| cause(report, ending)),
        ),
    ];
    let mistake = |text| (tr!(lang, "Mistake", "실수"), Some(text));
    match diagnosis {
        Ok(model) => {
            for fault in model.faults() {
                notes.push(mistake(format!("{}\n{}", fault.name, fault.mistake.get(lang))));
                notes.push((tr!(lang, "Cure", "해결"), Some(fault.cure.get(lang).to_owned())));
            }
        }
        Err(clues) => {
            notes.push(mistake(tr!(
                lang,
                "No known fault matches.",
                "알려진 실수 중에는 일치하는 것이 없습니다."
            )));
            notes.push((tr!(lang, "Clues", "단서"), Some(describe(lang, record.verdict, clues))));
        }
    }
    notes.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
}

/// Why a run ended as it did, unless it simply finished.
pub fn cause(report: &Report, ending: &Ending) -> Option<String> {
    let (lang, seconds, megabytes) =
        (report.lang, report.time_limit.as_secs_f64(), report.memory_limit_mb);
    Some(match ending {
        Ending::Exited | Ending::Interrupted => return None,
        Ending::Crashed(status) => match status.strip_prefix("exit ") {
            Some(code) => tr!(lang, "exit status {code}", "종료 코드 {code}"),
            None => tr!(lang, "killed by {status}", "{status} 시그널로 종료됨"),
        },
        Ending::TimeLimit => {
            tr!(lang, "still running after {seconds} s", "{seconds}초가 지나도 끝나지 않음")
        }
        Ending::MemoryLimit => {
            tr!(lang, "needs more than {megabytes} MB", "메모리를 {megabytes} MB보다 많이 사용함")
        }
        Ending::OutputLimit => tr!(lang, "the output does not end", "출력이 끝나지 않음"),
        Ending::Undefined { summary, line: Some(line), source_line, .. } => {
            let source = source_line.as_deref().unwrap_or_default();
            tr!(lang, "{summary}\nline {line}: {source}", "{summary}\n{line}번째 줄: {source}")
        }
        Ending::Undefined { summary, .. } => summary.clone(),
    })
}

fn describe(lang: Lang, verdict: Verdict, clues: &Clues) -> String {
    let Clues { failing, passing, events, sizes } = clues;
    if *passing == 0 {
        return match verdict {
            Verdict::WrongAnswer => tr!(
                lang,
                "Every case failed. Check how the input is read, and print nothing after the score.",
                "모든 케이스가 실패했습니다. 입력을 읽는 부분을 확인하고, 점수 뒤에는 아무것도 출력하지 마세요.",
            ),
            _ => tr!(
                lang,
                "Every case failed, so the input is not the cause.",
                "모든 케이스가 실패했으므로 특정 입력 때문은 아닙니다.",
            ),
        };
    }
    let event = |&(about, count): &(Text, usize)| {
        let about = about.get(lang);
        tr!(
            lang,
            "\n- {about} (in {count} of {passing} passing cases)",
            "\n- {about} (통과한 케이스에서는 {passing}개 중 {count}개)"
        )
    };
    let size = sizes.map(|(least, most)| match most {
        None => tr!(lang, "\n- N is {least} or more", "\n- N이 {least} 이상임"),
        Some(most) if most == least => tr!(lang, "\n- N is {least}", "\n- N이 {least}임"),
        Some(most) => {
            tr!(lang, "\n- N is from {least} to {most}", "\n- N이 {least} 이상 {most} 이하임")
        }
    });
    match events.iter().map(event).chain(size).collect::<String>() {
        list if list.is_empty() => tr!(
            lang,
            "Nothing known sets the {failing} failing cases apart from the {passing} passing ones.",
            "실패한 케이스 {failing}개와 통과한 케이스 {passing}개를 가르는 특징을 찾지 못했습니다.",
        ),
        list => tr!(
            lang,
            "In every failing case ({failing}):{list}",
            "실패한 케이스 {failing}개의 공통점:{list}"
        ),
    }
}

/// The start and the end of a program's text, where errors name themselves.
fn excerpt(text: &str) -> String {
    let shorten = |line: &str| match line.char_indices().nth(160) {
        Some((cut, _)) => format!("{}…", &line[..cut]),
        None => line.to_owned(),
    };
    let mut lines: Vec<String> = text.trim().lines().map(shorten).collect();
    if lines.len() > 9 {
        lines.splice(4..lines.len() - 4, ["…".to_owned()]);
    }
    lines.join("\n")
}
