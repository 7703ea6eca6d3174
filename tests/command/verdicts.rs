//! Programs of the kinds that are easy to misjudge, from tests/solutions.

use serde_json::{Value, json};

use crate::common::{Folder, finish};
use crate::toolchains::installed;

/// The report on a program with some of its text replaced, unless a tool is missing.
fn checked(
    tools: &[&str],
    game: &str,
    from: &str,
    edits: &[[&str; 2]],
    options: &str,
) -> Option<Value> {
    let (folder, name) = (Folder::new(), from.rsplit('/').next().unwrap());
    folder.edited(from, name, edits);
    installed(tools).then(|| folder.json(&format!("check {game} {name} --time 0.01 {options}")))
}

macro_rules! verdicts {
    ($($test:ident: $tools:expr, $game:literal, $name:literal $([$old:literal, $new:literal])*, $options:literal => $fields:tt;)*) => {
        $(#[test]
        fn $test() {
            let Some(report) = checked(&$tools, $game, $name, &[$([$old, $new]),*], $options) else { return };
            for (pointer, expected) in json!($fields).as_object().unwrap() {
                let actual = report.pointer(pointer).unwrap_or(&Value::Null);
                let holds = actual.as_str().zip(expected.as_str()).map(|(all, part)| all.contains(part));
                assert!(holds.unwrap_or(actual == expected), "{pointer} of {report}");
            }
        })*
    };
}

verdicts! {
    three_seconds: ["gcc"], "blizzard", "blizzard/right.c"
        ["<stdio.h>", "<stdio.h>\n#include <time.h>"]
        [r#"printf("%d""#, r#"if (N == 49 && score > 5000) while (clock() < 3 * CLOCKS_PER_SEC) {} printf("%d""#], "" =>
        { "/verdict": "time_limit", "/detail": "after 2 s", "/diagnosis": ["too-slow"] };
    a_slip_at_the_far_end: ["gcc"], "blizzard", "verdicts/last-cells-unread.c", "" =>
        { "/verdict": "wrong_answer" };
    right_under_one_interpreter: ["pypy3", "python3"], "school", "verdicts/set-order.py", "" =>
        { "/verdict": "wrong_answer", "/detail": "fails under Python (CPython)" };
    relative_dev_stdin: ["node"], "blizzard", "blizzard/right.js"
        [r#""/dev/stdin" : 0"#, r#""./dev/stdin" : "./input.txt""#], "" =>
        { "/verdict": "pass" };
    right_by_luck: ["gcc"], "school", "school/right.c"
        ["int score = 0;", "void *malloc(size_t); int *total = malloc(sizeof *total);\n#define score (*total)"], "" =>
        { "/verdict": "undefined_behavior", "/detail": "uninitialised read", "/diagnosis": [] };
    silent_without_a_move: ["gcc"], "school", "verdicts/print-in-loop.c", "" =>
        { "/verdict": "wrong_answer", "/actual": null, "/warnings": [] };
    a_hang_is_not_slowness: ["gcc"], "blizzard", "blizzard/right.c"
        ["<stdio.h>", "<stdio.h>\n#include <time.h>"]
        [r#"printf("%d""#, r#"if (N == 49 && score == 4216) while (clock() < 0.4 * CLOCKS_PER_SEC) {}
            if (N == 49 && score > 5000) for (volatile int z = 1; z;) {} printf("%d""#], "--time-limit 0.5" =>
        { "/verdict": "time_limit", "/diagnosis": [] };
    an_exit_status_is_no_crash: ["gcc"], "school", "school/right.c"
        ["\n    while (1) {", r#" if (N == 1) { puts("0"); return -1; } while (1) {"#], "" =>
        { "/verdict": "runtime_error", "/detail": "exit status 255", "/diagnosis": [] };
    visual_studio: ["g++"], "school", "verdicts/scanf-s.cpp", "" =>
        { "/verdict": "needs_edit", "/edits/0/message": "Visual Studio", "/edits/1": null };
    the_exams_template: ["gcc"], "school", "verdicts/exam-template.c", "" =>
        { "/verdict": "needs_edit", "/edits/0/message": "count of cases", "/edits/1": null };
    a_count_before_one_case_in_a_file: ["gcc"], "bomb", "bomb/right.c"
        ["int score = 0;", r#"int score = 0, T; freopen("폭탄.txt", "r", stdin); scanf("%d", &T);"#], "" =>
        { "/verdict": "needs_edit", "/edits/0/message": "count of cases", "/edits/1/lines": [50] };
    a_red_bomb_gives_the_column: ["gcc"], "bomb", "bomb/right.c"
        ["int key =", "for (int c = left; c >= 0; c--) if (seen[low][c] == map[y][x] && !map[low][c]) left = c;\nint key ="], "" =>
        { "/verdict": "wrong_answer" };
    a_pasted_input: ["python3"], "school", "school/right.py"
        ["N, M =", "import io, sys\nsys.stdin = io.StringIO('2 1\\n1 0\\n-1 1\\n')\nN, M ="], "" =>
        { "/verdict": "wrong_answer", "/detail": "never reads its input" };
    a_record: ["javac"], "blizzard", "blizzard/right.java"
        ["static int[][] map;", "static int[][] map; record Run(int count) {}"]
        ["println(answer)", "println(switch (0) { default -> answer; })"], "" =>
        { "/verdict": "needs_edit", "/edits/0/lines": [7], "/edits/1": null };
    a_file_that_is_opened_only_if_it_exists: ["python3"], "school", "school/right.py"
        ["N, M =", "import os, sys\nif os.path.exists('/etc/passwd'): sys.stdin = open('/etc/passwd')\nN, M ="], "" =>
        { "/verdict": "pass", "/warnings": [] };
    what_pypy_lacks: ["pypy3", "python3"], "school", "school/right.py"
        ["score = 0", "score = 0\nif N == 3: import _tracemalloc"], "" =>
        { "/verdict": "pass", "/warnings/0": "ran as Python (CPython)" };
}

#[test]
fn the_score_shown_is_that_of_the_judges_build() {
    if !installed(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    let unset = "void *malloc(size_t); int *total = malloc(sizeof *total);\n#define score (*total)";
    folder.edited("school/right.c", "a.c", &[["int score = 0;", unset]]);
    let mut command = folder.command(env!("CARGO_BIN_EXE_sharkfuzz"));
    // The judge has no such path, which would stir the heap before `main`.
    command.env("LD_LIBRARY_PATH", "/one/folder/of/libraries:/another/one:/usr/lib");
    let ran = finish(command.args("check school a.c --time 0.01 --json".split(' ')), b"");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(report["verdict"], "undefined_behavior");
    assert!(report["actual"].is_u64() && report["actual"] == report["expected"], "{report}");
}

#[test]
fn the_column_before_the_row_shows_on_a_small_board() {
    let key = ["* 20 + low) * 20 + (19 - left)", "* 20 + (19 - left)) * 20 + low"];
    let Some(report) = checked(&["gcc"], "bomb", "bomb/right.c", &[key], "") else { return };
    let size: usize = report["input"].as_str().unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(size <= 5, "{report}");
}

#[test]
fn python_has_less_memory_under_codetrees_rules() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder
        .write("a.py", "held = bytearray(b'x') * (400 << 20)\nprint(9)")
        .write("nine.in", "2 2 1 0 -1 1");
    for (game, verdict) in [("bomb", "memory_limit"), ("school", "pass")] {
        let report = folder.json(&format!("check {game} a.py --cases nine.in --no-watch"));
        assert_eq!(report["verdict"], verdict);
    }
}

#[test]
fn a_file_that_is_opened_only_if_it_exists_is_no_fault_in_any_runtime() {
    let node = "const fs = require('fs'), path = '/etc/passwd';
        console.log(fs.readFileSync(fs.existsSync(path) ? path : 0, 'utf8').split(/\\s+/).length + 2);";
    let java = "class Main { public static void main(String[] a) throws Exception { String path = \"/etc/passwd\";
        if (new java.io.File(path).exists()) System.setIn(new java.io.FileInputStream(path));
        System.out.println(7 + new java.util.Scanner(System.in).nextInt()); } }";
    for (tool, name, text) in [("node", "a.js", node), ("javac", "a.java", java)] {
        if installed(&[tool]) {
            let folder = Folder::new();
            folder.write(name, text).write("nine.in", "2 1 1 0 -1 1");
            let report = folder.json(&format!("check school {name} --cases nine.in"));
            assert_eq!((&report["verdict"], &report["warnings"]), (&json!("pass"), &json!([])));
        }
    }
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
