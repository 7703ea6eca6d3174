//! Where `check` says that a program goes wrong. Each wrong program is an edit of a right one.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::toolchains::installed;

pub const CANDIDATES: &str = "school/sorted-candidates.py";
/// Edits of it that note the first board's rainbows, and go by those in every round.
pub const STALE_RAINBOWS: [[&str; 2]; 2] = [
    ["in rainbows:", "in first_rainbows:"],
    [
        "score = 0",
        "score, first_rainbows = 0, []\nfor i in range(n * n):\n    if a[i // n][i % n] == 0:\n        first_rainbows.append((i // n, i % n))",
    ],
];

/// The command that checks it, and a folder that holds a program of tests/styles or tests/solutions as `a.EXT`.
pub fn edited(program: &str, edits: &[[&str; 2]]) -> Option<(String, Folder)> {
    let (game, extension) = (program.split('/').next()?, program.rsplit('.').next()?);
    let tool = match extension {
        "py" => "python3",
        "java" => "javac",
        "js" => "node",
        _ => "g++",
    };
    let from = if program.contains("/right.") {
        program.to_owned()
    } else {
        format!("../styles/{program}")
    };
    let folder = Folder::new();
    folder.edited(&from, &format!("a.{extension}"), edits);
    installed(&[tool]).then(|| {
        (format!("check {game} a.{extension} --seed 1 --time 0.01 --time-limit 0.5"), folder)
    })
}

pub fn checked(program: &str, edits: &[[&str; 2]]) -> Option<Value> {
    edited(program, edits).map(|(command, folder)| folder.json(&command))
}

/// Each expected location is a phase, a line that is marked, and names. Their order is free.
#[track_caller]
fn assert_placed(report: &Value, expected: Value) {
    let (locations, expected) =
        (report["locations"].as_array().unwrap(), expected.as_array().unwrap());
    assert_eq!((locations.len(), &report["location"]), (expected.len(), &locations[0]), "{report}");
    for wanted in expected {
        let fits = |location: &Value| {
            let marked = location["marked"].as_array().unwrap();
            let phase = location["phase"]
                .as_str()
                .map(|it| it.trim_start_matches("first_").trim_start_matches("second_"));
            json!(phase) == wanted[0]
                && marked.len() <= 5
                && marked.contains(&wanted[1])
                && location["diagnosis"] == wanted[2]
        };
        assert!(locations.iter().any(fits), "no {wanted} in {report}");
    }
}

macro_rules! places {
    ($($test:ident: $program:expr, $edits:expr => $expected:tt;)*) => {
        $(#[test]
        fn $test() {
            let Some(report) = checked($program, &$edits) else { return };
            assert_placed(&report, json!($expected));
        })*
    };
}

places! {
    each_wrong_step_is_reported_with_its_own_name: CANDIDATES,
        [["visited[x][y] = False", "pass"], ["range(n - 2, -1, -1)", "range(n - 2, 0, -1)"]]
        => [["choose", 32, ["rainbow-stays-visited"]], ["gravity", 38, ["gravity-skips-top-row"]]];
    a_crash_hides_no_other_bug: "blizzard/right.py",
        [["result = []", "result = line[0] * []"], ["color * count", "color * 4"]]
        => [["regroup", 36, ["empty-line-crash"]], ["explode", 29, ["score-ignores-length"]]];
    a_crash_is_placed_at_its_own_line: CANDIDATES, [["r + 1 < n", "r + 1 <= n"]] => [["gravity", 42, []]];
    a_score_over_right_boards: CANDIDATES, [["[0][0] ** 2", "[0][0] ** 2 - groups[0][1]"]] => [["remove", 65, []]];
    a_score_that_does_not_begin_at_nothing: CANDIDATES, [["score = 0", "score = 1"]] => [["start", 50, []]];
    a_print_inside_the_loop: CANDIDATES, [["print(score)", "    print(score)"]] => [["end", 69, []]];
    a_call_that_is_left_out: CANDIDATES, [["** 2\n    gravity()", "** 2\n    pass"]] => [["gravity", 65, ["no-first-gravity"]]];
    a_strike_that_is_left_out: "blizzard/board-and-list.py", [["    blizzard(d, s)", "    pass"]] => [["strike", 56, []]];
    a_shifted_reading_is_no_close_up: "blizzard/numbered-array.cpp", [["destroy(d, s);", ""]] => [["strike", 76, []]];
    a_loop_that_never_runs: CANDIDATES, [["while True:", "while False:"]] => [[null, 51, []]];
    a_typo_in_a_table: "school/priority-queue-two-bfs.java", [["{-1, 1, 0, 0}", "{-1, 0, 0, 0}"]] => [["choose", 40, []]];
    a_wrong_table_of_the_spiral: "blizzard/board-and-list.py", [["(d + 1) % 4", "(d - 1) % 4"]] => [["start", 18, []]];
    a_board_that_is_read_askew: "school/priority-queue-two-bfs.java",
        [["map[i][j] = Integer", "map[i][i] = Integer"]] => [["start", 52, []]];
    a_crash_in_the_first_round_blames_no_inner_loop: CANDIDATES,
        [["zip(*a)][::-1]", "zip(*a)][::0]"]] => [[null, 67, []]];
    a_recursive_step_is_not_judged_by_its_first_wave: "blizzard/right.py",
        [["    return rest", "    if len(rest) == len(line):\n        return rest\n    explode(rest)"],
         ["        if len(line) == before:\n            break", "        break"]]
        => [["regroup", 39, []]];
    a_score_that_is_never_added_to: "school/right.py", [["    score += best[0] ** 2\n", ""]] => [[null, 44, []]];
    a_lost_result_is_blamed_and_not_the_step_that_makes_up_for_it: "blizzard/right.py",
        [["            del line[target]", "            line[target] = 0\n    close_up()"],
         ["def transform", "def close_up():\n    rest = [it for it in line if it]\n\n\ndef transform"],
         ["        else:\n            rest", "        elif color:\n            rest"],
         ["    while True:\n        before = len(line)\n        line = explode(line)\n        if len(line) == before:\n            break", "    line = explode(line)"]]
        => [["close_up", 36, []]];
    a_step_that_only_suffers_from_another_is_not_blamed: "blizzard/right.py",
        [["count >= 4", "count in (4, 6)"], ["[len(list(group)), color]", "[min(len(list(group)), 3), color]"]]
        => [["explode", 28, []]];
    a_comparison_for_an_assignment: CANDIDATES, [["visited[x][y] = False", "visited[x][y] == False"]] => [["choose", 32, ["rainbow-stays-visited"]]];
    a_stray_semicolon: "bomb/right.c", [["if (map[y][x] == 0) red++;\n    else if", "if (map[y][x] == 0);\n    red++; if (map[y][x]) if"]] => [["choose", 14, ["no-rainbow-tiebreak"]]];
    the_test_of_an_exit_that_is_never_taken: CANDIDATES,
        [["if not groups:\n        break", "if groups is None:\n        break\n    groups.append((0, 0, 0, 0, []))"]] => [[null, 60, []]];
    notes_of_the_first_board_that_go_stale: CANDIDATES,
        STALE_RAINBOWS
        => [["choose", 31, []]];
    a_removal_with_a_search_of_its_own: "bomb/right.c",
        [["d < 4; d++) erase", "d < 4; d += 2) erase"], ["score += best * best;", "size = 0;"], ["    map[y][x] = EMPTY;\n    for", "    map[y][x] = EMPTY, size++;\n    for"],
         ["map[by][bx]);", "map[by][bx]);\n        score += size * size;"]]
        => [["remove", 27, []]];
    rounds_that_a_function_repeats_by_calling_itself: "school/right.py",
        [["while best := max(candidates(), default=None):", "def play():\n    global board, score\n    best = max(candidates(), default=None)\n    if not best:\n        return"],
         ["[::-1]", ""], ["print(score)", "    play()\nplay()\nprint(score)"]]
        => [["turn", 51, ["rotate-mirrors"]]];
    a_turn_that_loses_its_result_among_other_calls: "bomb/right.c",
        [["map[y][x] = tmp[x][N - 1 - y];", "seen[y][x] = tmp[x][N - 1 - y];"],
         ["int main(void) {", "void play(int y, int x) { erase(y, x, map[y][x]);\n gravity();\n rotate();\n gravity(); }\nint main(void) {"],
         ["erase(by, bx, map[by][bx]);\n        gravity();\n        rotate();\n        gravity();", "play(by, bx);\n        size = 0;"]]
        => [["turn", 44, ["no-rotation"]]];
    a_crash_after_the_right_answer: "blizzard/right.py", [["print(answer)", "print(answer)\ninput()[0]"]] => [[null, 57, []]];
    a_result_that_the_caller_drops: "blizzard/board-and-list.py",
        [["order = make", "def chain(beads):\n    while len(after := explode(beads)) < len(beads):\n        beads = after\n    return beads\n\n\norder = make"],
         ["    while True:\n        after = explode(beads)\n        if len(after) == len(beads):\n            break\n        beads = after", "    chain(beads)"]]
        => [["explode", 64, []]];
    a_mistake_of_the_later_rounds_is_no_consequence: "bomb/right.c", [["        rotate();\n", ""], ["score += best", "score = best"]]
        => [["turn", 71, ["no-rotation"]], ["remove", 68, []]];
    a_table_of_directions_and_a_score_beside_it: "blizzard/board-and-list.py",
        [["{1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}[d]", "ways[d]"], ["boom[beads[i]] +=", "boom[1] +="],
         ["boom = [0, 0, 0, 0]", "boom, ways = [0] * 4, {1: (1, 0), 2: (-1, 0), 3: (0, -1), 4: (0, 1)}"]]
        => [["strike", 4, ["directions-mixed-up"]], ["explode", 37, ["score-ignores-colour"]]];
    a_score_does_not_take_the_name_of_a_tie_break: "school/right.py",
        [["** 2", "* 2"], ["min(normal), group", "min(group), group"]]
        => [["choose", 27, ["anchor-includes-rainbow"]], ["remove", 43, []]];
    a_strike_that_does_not_score: "maze/right.c", [["score += a[hit];", ""]] => [["strike", 67, ["strike-not-scored"]]];
    a_print_that_is_missing: CANDIDATES,
        [["print(score)", ""], ["def gravity():", "def show():\n    print(a)\ndef gravity():"]] => [["end", 70, []]];
    a_copy_back_that_fails_is_not_put_down_to_the_next_step: "bomb/right.c",
        [["void rotate(void) {\n    int tmp[20][20];\n    memcpy(tmp, map, sizeof map);",
          "int tmp[20][20];\nvoid rotate(void) {\n    for (int y = 0; y < N; y++)\n        for (int x = 0; x < N; x++) tmp[y][x] = EMPTY;"],
         ["map[y][x] = tmp[x][N - 1 - y];",
          "tmp[y][x] = map[x][N - 1 - y];\n    for (int y = 1; y < N; y++)\n        for (int x = 0; x < N; x++) map[y][x] = tmp[y][x];"]]
        => [[null, 49, []]];
    an_input_that_becomes_the_table_of_the_spiral: "blizzard/numbered-array.cpp",
        [["int cnt[4];", "int cnt[4], map[55][55];"], ["&arr[num[i][j]]);", "&map[i][j]);"],
         ["    while (m--) {", "    for (int i = 1; i <= n; i++) for (int j = 1; j <= n; j++) arr[num[i][j]] = map[i][j], map[i][j] = num[i][j];\n    while (m--) {"],
         ["arr[num[r][c]] = 0", "arr[map[r][c]] = 0"], ["r += dr[d];", "r -= dr[d];"]]
        => [["strike", 26, ["directions-mixed-up"]]];
    a_list_of_constants_is_no_line_of_runs: "blizzard/board-and-list.py",
        [["    beads = [A[x][y] for x, y in order if A[x][y] > 0]",
          "    legs = [(3, 1), (2, 1), (4, 2), (1, 2), (3, 2)]\n    beads = [A[x][x] for x, y in order if A[x][x] > 0][: len(legs) * 999]\n    legs = legs[1:]\n    beads += legs[:0]"]]
        => [["close_up", 58, []]];
    a_lone_block_that_is_removed_but_not_scored_is_no_mistake: CANDIDATES,
        [["size >= 2", "size >= 1"], ["    score += groups", "    if groups[0][0] < 2:\n        break\n    score += groups"], ["print(score)", ""]]
        => [["end", 70, []]];
    a_short_strike: "blizzard/right.cpp", [["k <= s", "k < s"]] => [["strike", 82,  ["strike-one-short"]]];

    a_step_that_never_goes_well: "school/arrows-and-null.js", [["c < N; c++", "c > N; c++"]] => [["gravity", 42, []]];
    a_scratch_copy_that_is_right: CANDIDATES,
        [["    for i in range(n - 2, -1, -1):", "    global b; b = [row[:] for row in a]\n    for i in range(n - 2, -1, -1):"],
         ["a[i][j] >= 0", "b[i][j] >= 0"], ["a[r + 1][j]", "b[r + 1][j]"], ["a[r][j]", "b[r][j]"],
         ["    a = [list(row) for row in zip(*a)][::-1]", "    for i in range(n):\n        for j in range(n):\n            b[n - 1 - j][i] = a[i][j]\n    a = [row[:] for row in b]"]]
        => [["gravity", 43, ["no-first-gravity"]]];
    an_endless_wave: "maze/right.c", [["while (bomb()) pull();", "while (bomb() || !a[1]) pull();"]] => [[null, 70, ["empty-line-hang"]]];
    a_variant_is_watched_too: "maze/right.c", [["b[++len] = cnt;", "b[++len] = cnt > 2 ? 2 : cnt;"]] => [["regroup", 45, []]];
    so_is_the_other_variant: "bomb/right.c",
        [["map[to][x] = block;", "map[to][x] = to > y + 1 ? 1 : block;"]] => [["gravity", 37, []]];
}

#[test]
fn unused_functions_hide_nothing() {
    let unused: String =
        (0..2500).map(|number| format!("def unused_{number}():\n    return {number}\n")).collect();
    let edits = [["[::-1]", ""], ["print(score)", &format!("print(score)\n{unused}")]];
    let Some(report) = checked(CANDIDATES, &edits) else { return };
    assert_placed(&report, json!([["turn", 67, ["rotate-mirrors"]]]));
}

#[test]
fn the_report_shows_the_marks_and_three_boards_and_repeats() {
    let Some((command, folder)) = edited(CANDIDATES, &[["a[i][j] >= 0", "a[i][j] > 0"]]) else {
        return;
    };
    let check = |options: &str| folder.run(&format!("{command} {options}")).out;
    let report = check("--html a.html");
    for part in [
        "See gravity(), lines 37-45",
        "> 40 |             if a[i][j] > 0:\n",
        "\nbefore ",
        "yours  `a` before line ",
    ] {
        assert!(report.contains(part), "no {part:?} in\n{report}");
    }
    assert_eq!(check("--html a.html --jobs 1").replace(" --jobs 1", ""), report);
    assert!(!check("--no-watch").contains("Where"));

    let debugged = folder.run(&format!("{command} --debug-watching recording.json"));
    assert!(
        debugged.err.contains("the loop on line 51")
            && folder.read("recording.json").starts_with("{\"game\":\"school\"")
    );
}

#[test]
fn a_typing_slip_is_marked_first_in_every_language() {
    for (program, edit, line) in [
        (
            "school/right.c",
            ["seen[ny][nx] == color) continue", "seen[ny][ny] == color) continue"],
            17,
        ),
        ("school/right.cpp", ["a[sr][sc]) continue", "a[sr][sr]) continue"], 35),
        ("school/right.py", ["(r, c - 1)", "(r, c - 2)"], 10),
        ("blizzard/right.java", ["map[w.r][w.c] > 0", "map[w.r][w.r] > 0"], 53),
        ("blizzard/right.js", ["top.count += count", "top.count -= count"], 27),
    ] {
        let Some(report) = checked(program, &[edit]) else { continue };
        assert_eq!(report["location"]["marked"][0], line, "{report}");
    }
}

#[test]
fn a_change_that_mends_one_mistake_hides_no_other() {
    let edits = [["[::-1]", "[::1]"], ["best[0] ** 2", "best[0] ** 2 + 1"]];
    let Some(report) = checked("school/right.py", &edits) else { return };
    assert_placed(&report, json!([["remove", 43, []], ["turn", 47, ["rotate-mirrors"]]]));
    let tried = report["locations"].to_string();
    assert!(
        tried.contains("but not all that were tried") && !tried.contains("and all "),
        "{report}"
    );
}

#[test]
fn a_board_that_cannot_be_read_may_still_have_a_slip_placed() {
    let edits = [
        [
            "board = [list(map(int, input().split())) for _ in range(N)]",
            "board = [[float(it) for it in input().split()] for _ in range(N)]",
        ],
        ["len(group) > 1", "len(group) > 2"],
    ];
    let Some((command, folder)) = edited("school/right.py", &edits) else { return };
    let report = folder.run(&command).out;
    assert!(
        report.contains("No step was seen to go wrong") && report.contains("1> 26 |"),
        "{report}"
    );
}

#[test]
fn a_cell_of_the_board_is_not_taken_for_a_score_that_never_moves() {
    let Some(report) = checked(CANDIDATES, &[["score += groups[0][0] ** 2", "pass"]]) else {
        return;
    };
    let variables = report["locations"].as_array().unwrap().iter().map(|it| &it["variable"]);
    assert_eq!(variables.collect::<Vec<_>>(), [&Value::Null], "{report}");
}

#[test]
fn a_name_that_the_boards_contradict_is_dropped() {
    // The turn leaves no block, so every game ends after one move.
    let edit = ["[list(row) for row in zip(*a)][::-1]", "[[-1] * n for _ in a]"];
    let Some(report) = checked(CANDIDATES, &[edit]) else { return };
    assert_placed(&report, json!([["turn", 67, []]]));
    assert_eq!(report["diagnosis"], json!([]));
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
    let Some(report) = checked("blizzard/string-and-regex.js", &edits) else { return };
    assert_placed(&report, json!([["explode", 49, []]]));
    assert_eq!(report["location"]["variable"], "one, two, three");
}

#[test]
fn a_board_that_cannot_be_read_is_not_guessed_at() {
    if !installed(&["node"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("a.js", "console.log(require('fs').statSync('/dev/stdin').size);");
    let report = folder.json("check school a.js --seed 1 --time 0.01");
    assert_eq!((&report["verdict"], &report["locations"]), (&json!("wrong_answer"), &json!([])));
}

#[test]
fn a_board_that_is_rightly_never_turned_has_no_step_blamed() {
    let edits = [
        [
            "    gravity()\n    board = [list(row) for row in zip(*board)][::-1]",
            "    board = fallen(board, turns)\n    turns += 1",
        ],
        ["    gravity()\n", "    board = fallen(board, turns)\n"],
        ["def gravity():", "def gravity(board):"],
        [
            "score = 0",
            "def fallen(rows, turns):\n    for turn in range(4):\n        if turn == turns % 4:\n            gravity(rows)\n        rows = [list(row) for row in zip(*rows)][::-1]\n    return rows\nscore = turns = 0",
        ],
        ["** 2", "* 2"],
    ];
    let Some(report) = checked("school/right.py", &edits) else { return };
    assert_eq!((&report["verdict"], &report["locations"]), (&json!("wrong_answer"), &json!([])));
}

#[test]
fn other_counters_do_not_hide_the_counts_of_the_colours() {
    let start: String = (0..30).map(|number| format!("n{number} = ")).collect();
    let steps: String = (0..30).map(|number| format!("; n{number} += 1")).collect();
    let edits = [
        ["order = make_path()", &format!("order = make_path(); {start}0")],
        ["    blizzard(d, s)", &format!("    blizzard(d, s){steps}")],
        ["+= j - i", "+= 4"],
    ];
    let Some(report) = checked("blizzard/board-and-list.py", &edits) else { return };
    assert_placed(&report, json!([["explode", 37, ["score-ignores-length"]]]));
}
