//! Where `check` says that a program goes wrong.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::toolchains::installed;

const QUICKLY: &str = "--seed 1 --time 0.01";

/// The report on a program of tests/solutions/places, unless its tool is missing.
fn checked(tool: &str, game: &str, name: &str, options: &str) -> Option<Value> {
    let folder = Folder::new();
    folder.solution(&format!("places/{name}"), name);
    folder.write(
        "one-colour.in",
        format!("20 1\n{}", format!("{}\n", ["1"; 20].join(" ")).repeat(20)),
    );
    let how = if options.contains("--cases") { "--seed 1" } else { QUICKLY };
    installed(&[tool]).then(|| folder.json(&format!("check {game} {name} {how} {options}")))
}

#[track_caller]
fn assert_placed(report: &Value, phase: Value, line: u64) {
    let location = &report["location"];
    let [first, last] = [0, 1].map(|end| location["lines"][end].as_u64().unwrap_or(0));
    assert_eq!(location["phase"], phase, "{report}");
    assert!((first..=last).contains(&line) && last - first < 25, "{report}");
}

macro_rules! places {
    ($($test:ident: $tool:literal, $game:literal, $name:literal, $options:literal
        => $phase:tt, $line:literal, $names:tt;)*) => {
        $(#[test]
        fn $test() {
            let Some(report) = checked($tool, $game, $name, $options) else { return };
            assert_placed(&report, json!($phase), $line);
            assert_eq!(report["diagnosis"], json!($names));
        })*
    };
}

places! {
    a_tie_of_corners: "gcc", "school", "corner-tie.c", "" => "choose", 30, ["anchor-is-corner"];
    a_count_that_is_not_reset: "gcc", "school", "rainbow-count-not-reset.c", ""
        => "choose", 60, ["no-rainbow-tiebreak"];
    a_typo_in_a_table: "python3", "school", "no-step-left.py", "" => "choose", 14, [];
    a_flooded_queue: "g++", "school", "mark-on-pop.cpp", "--time-limit 0.2 --cases one-colour.in"
        => null, 38, [];
    the_last_run: "gcc", "blizzard", "last-run-leaves-one.c", ""
        => "explode", 19, ["last-run-leaves-one"];
    every_run: "javac", "blizzard", "ClearsOneTooFew.java", "" => "explode", 19, ["run-leaves-one"];
    an_endless_wave: "gcc", "blizzard", "empty-cells-explode.c", "--time-limit 0.2"
        => null, 21, ["empty-cells-explode"];
}

#[test]
fn a_search_that_finds_nothing_lists_all_that_it_ran() {
    let Some(report) = checked("g++", "school", "short-memset.cpp", "") else { return };
    let location = &report["location"];
    let others = location["other_lines"].as_array().unwrap().iter();
    assert_eq!(location["phase"], "choose");
    assert!(others.chain([&location["lines"]]).any(|lines| lines[0] == 45), "{report}");
}

#[test]
fn the_report_shows_the_lines_and_both_boards_and_repeats() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.solution("places/black-overwritten.py", "a.py");
    let check = |options: &str| folder.run(&format!("check school a.py --seed 1 {options}")).out;
    let report = check("--time 0.01 --html a.html");
    for part in [
        "first gravity: `a` is right after the removal (line 51), and wrong after gravity(), lines 25-35",
        "\n30 |                 bottom = r\n",
        "yours  `a` after line 35.",
    ] {
        assert!(report.contains(part), "no {part:?} in\n{report}");
    }
    assert_eq!(check("--time 0.01 --html a.html --jobs 1").replace(" --jobs 1", ""), report);
    assert!(folder.read("a.html").contains(r#"[30,"                bottom = r",2]"#));

    let unwatched = check("--time 0.01 --no-watch");
    assert!(!unwatched.contains("Where") && unwatched.contains("The right game, not your"));
    assert!(unwatched.contains("sharkfuzz trace school"));
}

/// The report on a program of tests/styles with some of its text replaced.
fn spoilt(tool: &str, name: &str, game: &str, edits: &[[&str; 2]]) -> Option<Value> {
    let (folder, from) = (Folder::new(), format!("../styles/{name}"));
    let name = name.rsplit('/').next().unwrap();
    folder.edited(&from, name, edits);
    installed(&[tool]).then(|| folder.json(&format!("check {game} {name} {QUICKLY}")))
}

macro_rules! slips {
    ($($test:ident: $tool:literal, $game:literal, $name:literal, $edits:expr => $phase:tt, $line:literal;)*) => {
        $(#[test]
        fn $test() {
            let Some(report) = spoilt($tool, concat!($game, "/", $name), $game, &$edits) else { return };
            assert_placed(&report, json!($phase), $line);
        })*
    };
}

slips! {
    a_wrong_table_of_the_spiral: "python3", "blizzard", "board-and-list.py",
        [["(d + 1) % 4", "(d - 1) % 4"]] => "start", 18;
    a_size_that_is_never_read: "g++", "school", "walled-struct.cpp",
        [["cin >> N >> M;", ";"]] => "start", 20;
    a_board_that_is_read_askew: "javac", "school", "priority-queue-two-bfs.java",
        [["map[i][j] = Integer", "map[i][i] = Integer"]] => "start", 52;
    a_call_that_is_left_out: "python3", "school", "sorted-candidates.py",
        [["** 2\n    gravity()", "** 2\n    pass"]] => "first_gravity", 66;
    a_search_that_miscounts: "python3", "school", "second-bfs-to-delete.py",
        [["if arr[nr][nc] == 0:", "if arr[nr][nc] >= 0:"]] => "choose", 27;
    a_comparison_of_groups_that_are_right: "javac", "school", "priority-queue-two-bfs.java",
        [["this.total == o.total", "this.total <= o.total"]] => "choose", 22;
    a_line_that_closes_up_over_its_old_end: "g++", "blizzard", "next-cell-on-the-grid.cpp",
        [["cell(k) = 0;", ";"]] => "close_up", 41;
    a_score_that_does_not_begin_at_nothing: "python3", "school", "sorted-candidates.py",
        [["score = 0", "score = 1"]] => "remove", 50;
    a_program_that_opens_its_input: "g++", "school", "walled-struct.cpp",
        [["Input();", "freopen(\"input.txt\", \"r\", stdin); Input();"], ["blank = 0;\n            else", "blank++;\n            else"]]
        => "first_gravity", 79;
}

#[test]
fn a_name_that_the_boards_contradict_is_dropped() {
    // The turn leaves no block, so every game ends after one move.
    let edit = ["[list(row) for row in zip(*a)][::-1]", "[[-1] * n for _ in a]"];
    let Some(report) = spoilt("python3", "school/sorted-candidates.py", "school", &[edit]) else {
        return;
    };
    assert_placed(&report, json!("turn"), 67);
    assert_eq!(report["diagnosis"], json!([]));
}

#[test]
fn a_phase_that_never_goes_well_is_told_from_those_after_it() {
    let edit = ["c < N; c++", "c > N; c++"];
    let Some(report) = spoilt("node", "school/arrows-and-null.js", "school", &[edit]) else {
        return;
    };
    assert_placed(&report, json!("first_gravity"), 42);
}

#[test]
fn a_wrong_score_over_right_boards_is_placed_in_three_counters() {
    let edits = [
        ["let answer = 0;", "let one = 0, two = 0, three = 0;"],
        [
            "answer += Number(run[0]) * run.length;",
            "if (run[0] === '1') one += run.length; else if (run[0] === '2') two += 4; else three += run.length;",
        ],
        ["log(answer)", "log(one + 2 * two + 3 * three)"],
    ];
    let Some(report) = spoilt("node", "blizzard/string-and-regex.js", "blizzard", &edits) else {
        return;
    };
    assert_placed(&report, json!("explode"), 49);
    assert_eq!(report["location"]["variable"], "one, two, three");
}

#[test]
fn a_known_mistake_beside_an_unknown_one_is_named_by_its_boards() {
    let edits =
        [["[c][N - 1 - r]", "[N - 1 - c][r]"], ["length ** 2", "length ** 2 + (answer > 20)"]];
    let Some(report) = spoilt("node", "school/arrows-and-null.js", "school", &edits) else {
        return;
    };
    assert_placed(&report, json!("turn"), 57);
    assert_eq!(report["diagnosis"], json!(["rotate-clockwise"]));
}

#[test]
fn a_board_that_cannot_be_read_is_not_guessed_at() {
    if !installed(&["node"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.js", "const text = require('fs').readFileSync(0);\nconsole.log(text.length);");
    let report = folder.json(&format!("check school a.js {QUICKLY}"));
    assert_eq!((&report["verdict"], &report["location"]), (&json!("wrong_answer"), &Value::Null));
}

#[test]
fn a_variant_of_a_game_is_watched_too() {
    let edit = ["b[++len] = cnt;", "b[++len] = cnt > 2 ? 2 : cnt;"];
    let Some(report) = spoilt("gcc", "../solutions/maze/right.c", "maze", &[edit]) else { return };
    assert_placed(&report, json!("regroup"), 45);
}

#[test]
fn so_is_the_other_variant() {
    let edit = ["map[to][x] = block;", "map[to][x] = to > y + 1 ? 1 : block;"];
    let Some(report) = spoilt("gcc", "../solutions/bomb/right.c", "bomb", &[edit]) else { return };
    assert_placed(&report, json!("first_gravity"), 37);
}
