//! No shortcut changes a verdict, and none accuses a program on the way.

use serde_json::json;

use crate::check::{scripted, warns};
use crate::common::Folder;
use crate::toolchains::installed;

const QUICKLY: &str = "--seed 1 --time 0.01";

/// A folder with `a.EXT`: a right program of tests/solutions, edited.
fn edited(base: &str, edits: &[[&str; 2]]) -> Folder {
    let folder = Folder::new();
    folder.edited(base, &format!("a.{}", base.rsplit('.').next().unwrap()), edits);
    folder
}

#[track_caller]
fn assert_passes_unaccused(folder: &Folder, file: &str) {
    let ran = folder.run(&format!("check blizzard {file} {QUICKLY}"));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{ran:?}");
}

#[test]
fn python_that_detaches_its_streams() {
    if installed(&["python3"]) {
        let detach = "import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding='utf-8')\n";
        assert_passes_unaccused(&edited("blizzard/right.py", &[["import sys\n", detach]]), "a.py");
    }
}

#[test]
fn java_that_exits_and_has_a_large_array() {
    if installed(&["javac"]) {
        let edits = [
            ["static int[][] map;", "static int[][] map, spare = new int[2500][2500];"],
            ["println(answer);", "println(answer); System.exit(0);"],
        ];
        assert_passes_unaccused(&edited("blizzard/right.java", &edits), "a.java");
    }
}

#[test]
fn a_failure_of_the_kept_runtime_alone_is_never_shown() {
    if installed(&["python3"]) {
        // A module's state outlives a case there, and is new in each process.
        let count = "import colorsys\ncolorsys.runs = getattr(colorsys, 'runs', 0) + 1\nprint(answer * colorsys.runs)";
        let folder = edited("blizzard/right.py", &[["print(answer)", count]]);
        assert_passes_unaccused(&folder, "a.py");
    }
}

#[test]
fn a_slow_small_case_is_no_hang() {
    let folder = scripted("school", r#"[ "$n" = 1 ] && sleep 0.5; echo $right"#);
    let ran = folder.run(&format!("check school {QUICKLY} -- sh program.sh"));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{ran:?}");
}

#[test]
fn the_order_of_a_set_of_strings_is_tried_both_ways() {
    if !installed(&["python3"]) {
        return;
    }
    let pair = "pair = {'count': len(list(group)), 'color': color}; result += [pair[key] for key in {'count', 'color'}]";
    let folder = edited("blizzard/right.py", &[["result += [len(list(group)), color]", pair]]);
    for seed in 1..=2 {
        let report = folder.json(&format!("check blizzard a.py --time 0.01 --seed {seed}"));
        assert_eq!(report["verdict"], "wrong_answer", "{report}");
    }
}

#[test]
fn deep_recursion_is_tried_under_cpython_on_the_longest_chain() {
    if installed(&["pypy3", "python3"]) {
        let edits = [
            [
                "def explode(line):",
                "def again(line):\n    return explode(line)\n\n\ndef explode(line):",
            ],
            ["return rest", "return again(rest) if len(rest) < len(line) else rest"],
        ];
        let report = edited("blizzard/right.py", &edits)
            .json(&format!("check blizzard a.py {QUICKLY} --no-watch"));
        assert_eq!(report["verdict"], "runtime_error", "{report}");
        assert!(report["detail"].as_str().unwrap().contains("fails under Python (CPython)"));
    }
}

#[test]
fn a_program_that_is_too_slow_only_under_cpython_is_sent_to_pypy() {
    if installed(&["pypy3", "python3"]) {
        let slow = "while N == 49 and M == 100 and sys.implementation.name == 'cpython': pass\nprint(answer)";
        let folder = edited("blizzard/right.py", &[["print(answer)", slow]]);
        let ran = folder.run(&format!("check blizzard a.py {QUICKLY}"));
        assert!(ran.code == 0 && ran.out.contains("Submit it as Python (PyPy)"), "{ran:?}");

        let case = folder.run("gen blizzard --seed 1 --size 49 --family high-score").out;
        let ran = folder.write("slow.in", case).run("check blizzard a.py --cases slow.in");
        assert!(ran.out.contains("Cases passed: 1 saved.\n"), "{ran:?}");
    }
}

#[test]
fn a_name_that_clashes_is_judged_by_the_whole_library() {
    if !installed(&["g++"]) {
        return;
    }
    let check = |name: &str| {
        let text = format!(
            "#include <bits/stdc++.h>\nusing namespace std;\nint {name};\nint main() {{ printf(\"%d\", {name} + 9); }}"
        );
        let folder = Folder::new();
        folder.write("a.cpp", text).write("nine.in", "2 1 1 0 -1 1");
        folder.json("check school a.cpp --cases nine.in")
    };
    let (visit, left) = (check("visit"), check("left"));
    assert_eq!([&visit["verdict"], &left["verdict"]], [&json!("pass"), &json!("compile_error")]);
    assert!(warns(&visit, "ran as C++14"), "{visit}");
}
