//! Programs of the kinds that are easy to misjudge, from tests/solutions/verdicts.

use serde_json::{Value, json};

use crate::common::{Folder, finish};
use crate::toolchains::installed;

/// The report on a program, unless a tool is missing.
fn checked(tools: &[&str], game: &str, name: &str, options: &str) -> Option<Value> {
    let folder = Folder::new();
    folder.solution(&format!("verdicts/{name}"), name);
    installed(tools).then(|| folder.json(&format!("check {game} {name} --time 0.01 {options}")))
}

macro_rules! verdicts {
    ($($test:ident: $tools:expr, $game:literal, $name:literal, $options:literal => $fields:tt;)*) => {
        $(#[test]
        fn $test() {
            let Some(report) = checked(&$tools, $game, $name, $options) else { return };
            for (pointer, expected) in json!($fields).as_object().unwrap() {
                let actual = report.pointer(pointer).unwrap_or(&Value::Null);
                let holds = actual.as_str().zip(expected.as_str()).map(|(all, part)| all.contains(part));
                assert!(holds.unwrap_or(actual == expected), "{pointer} of {report}");
            }
        })*
    };
}

verdicts! {
    three_seconds: ["gcc"], "blizzard", "three-seconds.c", "" =>
        { "/verdict": "time_limit", "/detail": "after 2 s", "/diagnosis": ["too-slow"] };
    a_slip_at_the_far_end: ["gcc"], "blizzard", "last-cells-unread.c", "" =>
        { "/verdict": "wrong_answer" };
    right_under_one_interpreter: ["pypy3", "python3"], "school", "set-order.py", "" =>
        { "/verdict": "wrong_answer", "/detail": "fails under Python (CPython)" };
    relative_dev_stdin: ["node"], "blizzard", "dev-stdin.js", "" =>
        { "/verdict": "pass" };
    right_by_luck: ["gcc"], "school", "uninitialised-heap.c", "" =>
        { "/verdict": "undefined_behavior", "/detail": "uninitialised read", "/diagnosis": [] };
    silent_without_a_move: ["gcc"], "school", "print-in-loop.c", "" =>
        { "/verdict": "wrong_answer", "/actual": null, "/warnings": [] };
    a_hang_is_not_slowness: ["gcc"], "blizzard", "hang-on-high-score.c", "--time-limit 0.5" =>
        { "/verdict": "time_limit", "/diagnosis": [] };
    an_exit_status_is_no_crash: ["gcc"], "school", "exit-status.c", "" =>
        { "/verdict": "runtime_error", "/detail": "exit status 255", "/diagnosis": [] };
    visual_studio: ["g++"], "school", "scanf-s.cpp", "" =>
        { "/verdict": "needs_edit", "/edits/0/message": "Visual Studio", "/edits/1": null };
    the_exams_template: ["gcc"], "school", "exam-template.c", "" =>
        { "/verdict": "needs_edit", "/edits/0/message": "count of cases", "/edits/1": null };
}

#[test]
fn the_score_shown_is_that_of_the_judges_build() {
    if !installed(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    folder.solution("verdicts/uninitialised-heap.c", "a.c");
    let mut command = folder.command(env!("CARGO_BIN_EXE_sharkfuzz"));
    // The judge has no such path, which would stir the heap before `main`.
    command.env("LD_LIBRARY_PATH", "/one/folder/of/libraries:/another/one:/usr/lib");
    let ran = finish(command.args("check school a.c --time 0.01 --json".split(' ')), b"");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["actual"], report["expected"]);
}

#[test]
fn each_debug_print_is_given_with_its_line() {
    for (tool, name, text) in [
        (
            "gcc",
            "a.c",
            "#include <stdio.h>\nint main() { puts(\"go\");\nif (0) puts(\"no\"); else printf(\"9\"); }",
        ),
        ("python3", "a.py", "for _ in 'ab':\n    print('go')\nprint(9)"),
        ("node", "a.js", "let n = 9\nconsole.log([n])\nconsole.log(n)"),
    ] {
        if installed(&[tool]) {
            let folder = Folder::new();
            folder.write(name, text).write("nine.in", "2 1 1 0 -1 1");
            let report = folder.json(&format!("check school {name} --cases nine.in"));
            assert_eq!(report["edits"][0]["lines"], json!([2]), "{report}");
        }
    }
}
