//! CodeTree's rules, the user's own cases, and whole folders.

use serde_json::{Value, json};
use shark_harness::Problem;

use crate::check::{check, scripted};
use crate::common::Folder;
use crate::toolchains::installed;

#[test]
fn each_game_passes_its_own_solution_and_is_pointed_to_from_its_sibling() {
    if !installed(&["gcc"]) {
        return;
    }
    for game in Problem::ALL {
        let (name, sibling) = (game.name(), game.siblings().next().unwrap().name());
        let folder = Folder::new();
        folder.solution(&format!("{name}/right.c"), "main.c");
        assert_eq!(folder.json(&format!("check {name} main.c --time 0.01"))["verdict"], "pass");
        let ran = folder.run(&format!("check {sibling} main.c"));
        assert!(
            ran.code == 1 && ran.out.contains(&format!("sharkfuzz check {name} main.c\n")),
            "{ran:?}"
        );
    }
}

#[test]
fn own_cases_are_run_alone_and_left_unshrunk() {
    let folder = scripted("school", r#"[ "$n" = 3 ] && right=1; echo $right"#);
    let large = "3 5\n5 4 3\n2 1 5\n4 4 4\n";
    folder
        .write("cases/a.in", "2 1 1 0 -1 1")
        .write("cases/a.out", "8")
        .write("post", format!("{large}=> 9\n"));
    assert_eq!(check(&folder, "school", "--cases cases").0, 0);
    let ran = folder.run("check school --cases cases post -- sh program.sh");
    let lines = "cases/a.in: right (9)\npost: Wrong answer (expected 9, got 1)\n";
    assert!(ran.code == 1 && ran.out.starts_with(lines) && ran.out.contains(large), "{ran:?}");
    assert!(ran.out.contains("cases/a.out is wrong: the score is 9"), "{ran:?}");
    assert_eq!(folder.run("check school --cases program.sh -- sh program.sh").code, 2);
}

#[test]
fn a_folder_gets_one_table_and_goes_on_past_a_file_that_does_not_build() {
    if !installed(&["gcc"]) {
        return;
    }
    let folder = Folder::new();
    folder
        .write("group/<a> broken.c", "int main( {")
        .write("group/notes.md", "")
        .write("group/d.kt", "");
    folder.solution("school/right.c", "group/b/right.c");
    folder.write("group/c.c", folder.read("group/b/right.c").replace("best * best", "best"));
    let ran = folder.run("check school group --time 0.01 --html report.html");
    let rows: Vec<Vec<&str>> = ran
        .out
        .lines()
        .map(|row| row.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect())
        .collect();
    assert_eq!(
        rows[..2],
        [["File", "Game", "Verdict"], ["group/<a> broken.c", "school", "Compile error"]]
    );
    assert_eq!(
        rows[3..5],
        [["group/b/right.c", "school", "No fault found"], ["group/c.c", "school", "Wrong answer"]]
    );
    assert!(rows[2][0].starts_with("Line 1: ") && rows[5][0].ends_with("(score-not-squared)"));
    assert!(ran.code == 1 && ran.out.contains("kotlinc"), "{ran:?}");
    let index = folder.read("report.html");
    assert!(
        index.contains("&lt;a&gt; broken.c") && index.contains("href=\"report-3.html\""),
        "{index}"
    );
    assert!(folder.read("report-3.html").contains("score-not-squared"));

    let ran = folder.run("check school group/c.c gone.py --json");
    let fields = |line| {
        let report: Value = serde_json::from_str(line).unwrap();
        json!([report["file"], report["game"], report["language"], report["verdict"]])
    };
    let expected = [
        json!(["group/c.c", "school", "C", "wrong_answer"]),
        json!(["gone.py", "school", "Python", "error"]),
    ];
    assert_eq!(ran.out.lines().map(fields).collect::<Vec<_>>(), expected);
}
