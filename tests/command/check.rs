//! `check`, with shell scripts as programs: they start quickly, and can ask `solve` for the answer.
//! The language toolchains have their own tests, and `cargo xtask solutions`.

use serde_json::{Value, json};
use shark_harness::Problem;

use crate::common::{BINARY, Folder, Ran};
use crate::toolchains::installed;

/// A folder with a program that has the input in `$text`, N in `$n` and the answer in `$right`.
pub fn scripted(game: &str, rest: &str) -> Folder {
    let folder = Folder::new();
    let start =
        format!("text=$(cat); n=${{text%% *}}; right=$(echo \"$text\" | '{BINARY}' solve {game})");
    folder.write("program.sh", format!("{start}\n{rest}\n"));
    folder
}

pub fn check(folder: &Folder, game: &str, options: &str) -> (i32, Value) {
    let ran = folder.run(&format!("check {game} --json --seed 1 {options} -- sh program.sh"));
    (ran.code, serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}")))
}

pub fn warns(report: &Value, words: &str) -> bool {
    report["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .any(|warning| warning.as_str().unwrap().contains(words))
}

#[test]
fn a_right_program_passes_with_spaces_after_its_answer_and_meets_the_whole_sharp_set() {
    let (code, report) =
        check(&scripted("school", r#"printf '%s \t\r\n\n' "$right""#), "school", "--time 0.01");
    assert_eq!(
        (code, &report["format"], &report["verdict"], &report["input"]),
        (0, &json!(1), &json!("pass"), &Value::Null)
    );
    assert!(report["cases"].as_u64() >= Some(Problem::School.sharp_set().len() as u64), "{report}");
}

#[test]
fn a_space_before_the_answer_needs_an_edit_where_the_judge_refuses_it() {
    for (game, verdict) in [("school", "needs_edit"), ("bomb", "pass")] {
        let folder = Folder::new();
        folder.write("program.sh", "echo; echo 9").write("nine.in", "2 2 1 0 -1 1");
        assert_eq!(check(&folder, game, "--cases nine.in").1["verdict"], verdict);
    }
}

#[test]
fn a_small_board_is_shown_where_one_fails_though_shrinking_cannot_reach_it() {
    // The boards of N = 4 that fail have nothing in common with the large ones.
    let fails =
        r#"[ "$n" = 20 ] || { [ "$n" = 4 ] && [ "$right" = 29 ]; } && right=1; echo $right"#;
    let (_, report) = check(&scripted("school", fails), "school", "");
    assert!(report["input"].as_str().unwrap().starts_with("4 "), "{report}");
}

#[test]
fn the_last_sharp_case_is_reached_however_short_the_time() {
    let folder = scripted("school", r#"[ "$n" = 20 ] && right=1; echo $right"#);
    assert_eq!(check(&folder, "school", "--time 0.01").1["verdict"], "wrong_answer");
}

#[test]
fn debug_text_needs_an_edit_unless_the_check_is_lenient() {
    let folder = scripted("maze", r#"printf 'board 7\n%s' "$right""#);
    let (code, report) = check(&folder, "maze", "--time 0.01");
    assert_eq!((code, &report["verdict"]), (1, &json!("needs_edit")));
    let (code, report) = check(&folder, "maze", "--time 0.01 --lenient");
    assert_eq!((code, &report["verdict"]), (0, &json!("pass")));
    assert!(warns(&report, "last number"), "{report}");
}

#[test]
fn an_unknown_mistake_is_shrunk_and_gets_no_name() {
    let folder = scripted(
        "school",
        r#"[ "$n" -ge 4 ] && [ "$right" -gt 0 ] && right=$((right + 7)); echo $right"#,
    );
    let (code, report) = check(&folder, "school", "");
    assert_eq!(
        (code, &report["verdict"], &report["diagnosis"]),
        (1, &json!("wrong_answer"), &json!([]))
    );
    assert_eq!((&report["expected"], &report["actual"]), (&json!(4), &json!(11)));
    assert!(report["input"].as_str().unwrap().starts_with("4 1\n"));
    let Ran { out: text, err, .. } = folder.run("check school --seed 1 -- sh program.sh");
    assert!(
        text.contains("No known fault matches") && err.starts_with("First failing input"),
        "{text}"
    );
    assert!(text.ends_with("check school --seed 1 -- sh program.sh\n"), "{text}");
}

#[test]
fn a_clue_needs_many_failing_cases() {
    let report =
        |script| scripted("school", script).run("check school --seed 1 -- sh program.sh").out;
    assert!(report(r#"[ "$n" = 3 ] && right=1; echo $right"#).contains("- N is 3\n"));
    assert!(!report(r#"[ "$n" = 13 ] && right=1; echo $right"#).contains("Clues"));
}

#[test]
fn text_after_the_score_is_shown() {
    let text =
        scripted("school", "echo $right; echo took 3 ms").run("check school -- sh program.sh").out;
    assert!(text.contains("3, the last number in:") && text.contains("took 3 ms"), "{text}");
}

#[test]
fn a_program_that_always_does_the_same_gets_no_name() {
    for (script, verdict) in
        [("echo 0", "wrong_answer"), ("echo", "wrong_answer"), ("exit 3", "runtime_error")]
    {
        let (_, report) = check(Folder::new().write("program.sh", script), "blizzard", "");
        assert_eq!(
            (&report["verdict"], &report["diagnosis"]),
            (&json!(verdict), &json!([])),
            "{script}"
        );
    }
}

#[test]
fn a_crash_is_named_only_when_it_coincides_with_its_event() {
    let (_, report) =
        check(&scripted("school", r#"[ "$n" = 1 ] && kill -SEGV $$; echo $right"#), "school", "");
    assert_eq!(
        (&report["verdict"], &report["diagnosis"]),
        (&json!("runtime_error"), &json!(["one-cell-crash"]))
    );
    let (_, report) =
        check(&scripted("school", r#"[ "$n" -le 2 ] && kill -SEGV $$; echo $right"#), "school", "");
    assert_eq!((&report["verdict"], &report["diagnosis"]), (&json!("runtime_error"), &json!([])));
}

#[test]
fn a_program_that_changes_its_answer_is_called_out() {
    let (_, report) = check(Folder::new().write("program.sh", "echo $$"), "school", "");
    assert!(warns(&report, "from run to run"), "{report}");
}

#[test]
fn a_hang_gets_its_own_verdict() {
    let folder = scripted("blizzard", r#"[ "$n" = 3 ] && sleep 100; echo $right"#);
    let (code, report) = check(&folder, "blizzard", "--jobs 8");
    assert_eq!(
        (code, &report["verdict"], &report["actual"]),
        (1, &json!("time_limit"), &Value::Null)
    );
    assert!(
        report["input"].as_str().unwrap().starts_with("3 1\n0 0 0\n0 0 0\n0 0 0\n"),
        "{report}"
    );
}

#[test]
fn a_programs_text_cannot_steer_the_terminal() {
    let folder = Folder::new();
    folder.write("program.sh", r"printf 'a\033[2Jb\007' >&2; printf 'x\033]0;y'");
    let text = folder.run("check school -- sh program.sh").out;
    assert!(text.contains(r"a\u{1b}[2Jb\u{7}") && !text.contains(['\x1b', '\x07']), "{text}");
}

#[test]
fn saved_cases_come_first_and_are_never_overwritten() {
    // Only one input in the world fails, so only the folder can supply it.
    let rare = "3 5\n5 4 3\n2 1 5\n4 4 4\n";
    let folder =
        scripted("school", r#"case "$text" in *"5 4 3"?"2 1 5"*) right=1;; esac; echo $right"#);
    folder
        .write("cases/rare.in", rare)
        .write("cases/rare.out", "5")
        .write("cases/notes.in", "hello")
        .write("cases/school-case-1.out", "mine");
    let (_, report) = check(&folder, "school", "--out cases --jobs 1 --html page.html");
    assert_eq!(report["cases"], 1);
    assert!(warns(&report, "notes.in") && warns(&report, "rare.out is wrong"), "{report}");
    assert_eq!(folder.read("cases/school-case-2.in"), report["input"]);
    assert_eq!(folder.read("cases/school-case-2.out").trim(), report["expected"].to_string());
    assert_eq!(
        (folder.read("cases/rare.in").as_str(), folder.read("cases/school-case-1.out").as_str()),
        (rare, "mine")
    );
    assert!(folder.read("page.html").contains("Wrong answer"));
    assert_eq!(folder.run("check school --html cases/rare.in -- sh program.sh").code, 2);
}

#[test]
fn what_cannot_be_built_exits_with_2() {
    let folder = Folder::new();
    assert_eq!(folder.run("check school gone.cpp").code, 2);
    assert_eq!(folder.run("check school --time 0 gone.cpp").code, 2);
    if installed(&["gcc"]) {
        let ran = folder.write("main.c", "int main( {").run("check school main.c --json");
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.code, &report["verdict"]), (2, &json!("compile_error")));
        assert!(report["stderr"].as_str().unwrap().contains("main.c:1"), "{report}");
    }
}

#[test]
fn undefined_behaviour_is_reported_with_its_line() {
    if installed(&["gcc"]) {
        // Always right, but it reads past its array.
        let source = format!(
            "#include <stdlib.h>\nint cells[1];\nint main(int argc, char **argv) {{\n  volatile int past = cells[argc];\n  \
             return system(\"'{BINARY}' solve school\");\n}}\n"
        );
        let ran =
            Folder::new().write("main.c", source).run("check school main.c --json --time 0.2");
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.code, &report["verdict"]), (1, &json!("undefined_behavior")));
        assert!(
            report["detail"].as_str().unwrap().contains("line 4: volatile int past"),
            "{report}"
        );
    }
}
