//! In a folder of solutions or of cases, nothing is left out without a word, and no page is lost.

use std::fs;
use std::os::unix::fs::symlink;

use serde_json::{Value, json};
use shark_harness::Problem;

use crate::check::warns;
use crate::common::{BINARY, Folder, finish};
use crate::toolchains::installed;

const NINE: &str = "2 1\n1 0\n-1 1\n";
const SIXTEEN: &str = "2 1\n1 1\n1 1\n";
const CHECK_GROUP: &str = "check school group --cases nine.in --no-watch";

fn with_a_case() -> Folder {
    let folder = Folder::new();
    folder.write("nine.in", NINE);
    folder
}

/// The names of the cases that a program which prints 9 is given, and the report.
fn cases_run(folder: &Folder, options: &str) -> (Vec<String>, Value) {
    let report = folder.json(&format!("check school {options} -- echo 9"));
    let cases = report["own_cases"].as_array().unwrap().iter();
    (cases.map(|case| case["name"].as_str().unwrap().to_owned()).collect(), report)
}

#[test]
fn an_input_is_run_whatever_its_name() {
    let folder = Folder::new();
    folder
        .write("t/a.in", NINE)
        .write("t/wrong-output.in", SIXTEEN)
        .write("t/output-bug.txt", SIXTEEN);
    folder.write("t/notes.md", "").write("t/.old/b.in", NINE).write("t/lone.out", "4");
    let (names, report) = cases_run(&folder, "--cases t");
    assert_eq!(names, ["t/a.in", "t/output-bug.txt", "t/wrong-output.in"]);
    assert_eq!(report["verdict"], "wrong_answer");
    assert!(["t/notes.md", "t/.old", "t/lone.out"].iter().all(|it| warns(&report, it)), "{report}");
}

#[test]
fn answers_are_read_in_every_usual_layout() {
    for (input, answer, arguments) in [
        (".tests/1/in.txt", ".tests/1/exp.txt", &[".tests", ".tests/1/in.txt"][..]),
        ("t/in/1.txt", "t/out/1.txt", &["t", "t/in", "t/in t/out"]),
        ("t/input/in1.txt", "t/output/output1.txt", &["t"]),
        ("t/Input_2.txt", "t/Output_2.txt", &["t", "t/Input_2.txt t/Output_2.txt"]),
        ("t/a.in", "t/a.ans", &["t/a.in t/a.ans"]),
    ] {
        let folder = Folder::new();
        folder.write(input, NINE).write(answer, "8\r\n");
        for arguments in arguments {
            let (names, report) = cases_run(&folder, &format!("--cases {arguments}"));
            let wrong = format!("{answer} is wrong: the score is 9, not 8");
            assert_eq!((names, &report["warnings"]), (vec![input.to_owned()], &json!([wrong])));
        }
    }
}

#[test]
fn the_files_of_another_game_are_left_alone() {
    let folder = Folder::new();
    folder.run("pack bomb t");
    let report = folder.json("check school --out t -- echo 9");
    let skipped = format!(
        "skipped the inputs that are named after bomb ({})",
        Problem::Bomb.sharp_set().len()
    );
    assert_eq!(report["warnings"], json!([skipped]));

    let differs = |case: &&shark_harness::Case| {
        Problem::School.parse(case.to_string().as_bytes()).unwrap().input.answer() != case.answer()
    };
    let case = Problem::Bomb.sharp_set().iter().find(differs).unwrap();
    folder.write("u/1.in", case.to_string()).write("u/1.out", case.answer().to_string());
    assert!(warns(&cases_run(&folder, "--cases u").1, "which is the score in bomb"));
}

#[test]
fn what_is_not_checked_is_named_in_the_table_and_the_page() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = with_a_case();
    for name in ["group/a.py", "linked/b.py", "group/target/c.py", "group/d.kt", "group/.git/HEAD"]
    {
        folder.write(name, "print(9)");
    }
    for (target, link) in
        [("../linked", "group/link"), ("gone.py", "group/e.py"), (".", "linked/up")]
    {
        symlink(target, folder.path(link)).unwrap();
    }
    let ran = folder.run(&format!("{CHECK_GROUP} --html t.html"));
    assert_eq!(ran.code, 0, "{ran:?}");
    for text in [ran.out, folder.read("t.html")] {
        let names =
            ["group/link/b.py", "group/link/up", "group/target", "group/d.kt", "group/e.py"];
        assert!(names.iter().all(|name| text.contains(name)) && !text.contains(".git"), "{text}");
        assert!(text.contains("2 of 2 passed. 4 skipped."), "{text}");
    }
    let lines = folder.run(&format!("{CHECK_GROUP} --json")).out;
    assert_eq!(lines.matches(r#""game":null,"language":null,"verdict":"skipped""#).count(), 4);
}

#[test]
fn a_replay_replaces_only_an_earlier_replay() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = with_a_case();
    for name in ["a", "b", "c"] {
        folder.write(&format!("group/{name}.py"), "input(); print(8)");
    }
    folder.write("week-2.html", "mine").run("trace school nine.in --html week-1.html");
    let trace = folder.read("week-1.html");
    let check = || {
        let ran = folder.run(&format!("{CHECK_GROUP} --html week.html"));
        assert_eq!(
            (ran.code, folder.read("week-1.html"), folder.read("week-2.html")),
            (1, trace.clone(), "mine".into())
        );
        let names = ["week-1-2.html", "week-2-2.html", "week-3.html"];
        names.map(|name| (folder.path(name).exists(), folder.read("week.html").contains(name)))
    };
    assert_eq!(check(), [(true, true); 3]);

    fs::copy(folder.path("week-3.html"), folder.path("week-kept.html")).unwrap();
    folder.write("group/c.py", "print(9)");
    assert_eq!(check(), [(true, true), (true, true), (false, false)]);
    assert!(folder.path("week-kept.html").exists());
}

#[test]
fn the_table_is_printed_whatever_cannot_be_saved() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = with_a_case();
    folder.write("group/a.py", "input(); print(8)").write("group/b.py", "print(9)");
    // A replay is larger than this, and a runtime smaller.
    let limited = format!(
        "trap '' XFSZ; ulimit -f 32; exec '{BINARY}' --lang en {CHECK_GROUP} --html t.html"
    );
    let ran = finish(folder.command("sh").args(["-c", &limited]), b"");
    assert!(
        ran.code == 2 && ran.out.contains("1 of 2 passed") && ran.err.contains("t-1.html"),
        "{ran:?}"
    );
    assert!(!folder.read("t.html").contains("href=\"t-1"));
}

#[test]
fn the_files_that_ctrl_c_leaves_are_counted() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = with_a_case();
    for number in 1..=5 {
        folder.write(&format!("group/{number}.py"), "print(9)");
    }
    folder.write("group/2.py", "import os, time\nos.kill(os.getppid(), 2)\ntime.sleep(100)");
    let ran = folder.run(&format!("{CHECK_GROUP} --jobs 1"));
    let summary = "1 of 5 passed.\nThe check was interrupted, which left 4 unchecked.";
    assert!(ran.code == 130 && ran.out.contains(summary), "{ran:?}");
    assert_eq!(folder.run(&format!("{CHECK_GROUP} --json")).out.lines().count(), 5);
}

#[test]
fn a_warning_about_time_is_in_the_table_and_the_page() {
    if !installed(&["gcc"]) {
        return;
    }
    let folder = with_a_case();
    let slow = "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < 1.1 * CLOCKS_PER_SEC) {} puts(\"9\"); }";
    let ran = folder.write("group/a.c", slow).run(&format!("{CHECK_GROUP} --html t.html"));
    for text in [ran.out, folder.read("t.html")] {
        assert!(text.contains("a case with N = 2 took 1."), "{text}");
    }
}
