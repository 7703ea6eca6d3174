//! `check` without a game, on a repository as people keep it.

use serde_json::{Value, json};

use crate::common::{BINARY, Folder, finish};
use crate::toolchains::installed;

const QUICKLY: &str = "--seed 1 --time 0.01";
/// Another problem's solution. It would not be let off with a pass.
const SUM: &str = "print(sum(map(int, input().split())))";

/// Each file's game and verdict, in order.
fn results(folder: &Folder, arguments: &str) -> Vec<String> {
    let ran = folder.run(&format!("check {arguments} --json --no-watch {QUICKLY}"));
    let result = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        ["file", "game", "verdict"]
            .map(|key| report[key].as_str().unwrap_or("-").to_owned())
            .join(" ")
    };
    ran.out.lines().map(result).collect()
}

#[test]
fn each_file_gets_its_game_and_no_other_problem_is_called_wrong() {
    if !installed(&["gcc", "python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.solution("bomb/right.c", "r/a.c").solution("maze/right.c", "r/b.c");
    folder.edited("school/right.py", "r/c.py", &[["[::-1]", ""]]);
    folder.edited("blizzard/right.py", "r/d.py", &[["count >= 4", "count >= 5"]]);
    folder.edited("school/right.py", "r/draft.py", &[["score = 0", "score = ("]]);
    folder
        .write("r/상어_중학교/main.py", "1 / 0")
        .write("r/sum.py", SUM)
        .solution("school/right.py", "r/14503.py");
    let skipped = ["r/draft.py - skipped", "r/14503.py - skipped", "r/sum.py - skipped"];
    let checked = [
        "r/a.c bomb pass",
        "r/b.c maze pass",
        "r/c.py school wrong_answer",
        "r/d.py blizzard wrong_answer",
        "r/상어_중학교/main.py school runtime_error",
    ];
    assert_eq!(results(&folder, "r"), [&checked[..], &skipped].concat());

    let ran = folder.run(&format!("check maze r {QUICKLY}"));
    assert!(
        ran.code == 0
            && ran.out.contains("1 of 1 passed. 7 skipped.")
            && !ran.out.contains("sum.py"),
        "{ran:?}"
    );
}

#[test]
fn what_is_ruled_out_is_not_built_and_finding_nothing_is_an_error() {
    let folder = Folder::new();
    folder.write("r/sum.py", SUM).solution("school/right.py", "r/14503.py");
    // With no interpreter at hand, a file that was to be run would be listed by its name.
    let ran =
        finish(folder.command(BINARY).env("PATH", "").args(["--lang", "en", "check", "r"]), b"");
    assert!(
        ran.code == 2 && ran.err.contains("other problems: 2") && !ran.err.contains(".py"),
        "{ran:?}"
    );
}

#[test]
fn a_named_file_is_checked_or_asked_about() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.solution("blizzard/right.py", "main.py").write("sum.py", SUM);
    assert_eq!(results(&folder, "main.py"), ["main.py blizzard pass"]);
    assert_eq!(results(&folder, "school sum.py"), ["sum.py school wrong_answer"]);
    for arguments in ["sum.py", "main.py sum.py"] {
        let ran = folder.run(&format!("check {arguments}"));
        assert!(ran.code == 2 && ran.err.contains("sharkfuzz check GAME sum.py"), "{ran:?}");
    }
    assert!(folder.run("check scool main.py").err.contains("similar value exists: 'school'"));
}

#[test]
fn a_row_says_what_to_fix_and_where() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.edited("school/right.py", "21609/crash.py", &[["floor = N - 1", "floor = N"]]);
    folder.edited(
        "school/right.py",
        "21609/edits.py",
        &[
            ["score = 0", "score = 0; print('go')"],
            ["N, M =", "import sys; sys.stdin = open('in.txt'); N, M ="],
        ],
    );
    folder.edited("school/right.py", "21609/syntax.py", &[["score = 0", "score = = 0"]]);
    folder.edited("school/right.py", "21609/turn.py", &[["[::-1]", ""]]);
    let ran = folder.run(&format!("check . {QUICKLY} --html t.html"));
    for text in [&ran.out, &folder.read("t.html")] {
        for part in [
            "Line 37: ",
            "IndexError",
            "Line 1: The program reads in.txt",
            "Line 41: The program prints more",
            "Line 41: SyntaxError",
            "Line 47: ",
            "0 of 4 passed. 3 failed.",
            "an edit: 1. With --lenient",
        ] {
            assert!(text.contains(part), "no {part:?} in\n{text}");
        }
    }
    assert!(folder.read("t-4.html").contains(r#""table":"t.html""#));
}

#[test]
fn github_gets_annotations_and_a_summary_in_which_text_stays_text() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    let name = "21609,a::b|<i>##[error]%.py";
    folder.edited("school/right.py", name, &[["[::-1]", ""]]);
    let mut command = folder.command(BINARY);
    command
        .env("GITHUB_STEP_SUMMARY", folder.path("summary.md"))
        .args(format!("--lang en check . --format github {QUICKLY}").split(' '));
    let ran = finish(&mut command, b"");
    let commands: Vec<&str> = ran.out.lines().filter(|line| line.starts_with("::")).collect();
    let start = "::error file=21609%2Ca%3A%3Ab|<i>##[error]%25.py,line=47,title=Wrong answer::";
    assert_eq!(
        json!([ran.code, commands.len(), commands[0].starts_with(start)]),
        json!([1, 1, true]),
        "{ran:?}"
    );
    let summary = folder.read("summary.md");
    assert!(
        summary.contains(r"21609,a\:\:b\|\<i\>\#\#\[error\]%.py | school | Wrong answer | Line 47")
            && ran.out.ends_with(&summary),
        "{summary}"
    );
}
