//! What `check` says of a mistake that it has placed.

use crate::common::Folder;
use crate::places::{CANDIDATES, STALE_RAINBOWS, checked, edited};

#[test]
fn a_wrong_choice_is_told_by_its_groups_and_its_rule_in_the_games_own_words() {
    let edit = [
        "int key =",
        "for (int c = left; c >= 0; c--) if (seen[low][c] == map[y][x] && !map[low][c]) left = c;\nint key =",
    ];
    let Some((command, folder)) = edited("bomb/right.c", &[edit]) else { return };
    let report = folder.run(&format!("{command} --html a.html")).out;
    assert!(
        report.contains("The anchor's column decides.")
            && report.contains("column can come from a red bomb"),
        "{report}"
    );
    let page = folder.read("a.html");
    let data = page
        .split("type=\"application/json\">")
        .nth(1)
        .unwrap()
        .split("\"steps\"")
        .nth(1)
        .unwrap()
        .split("</script>")
        .next()
        .unwrap();
    for text in [&report, data] {
        assert!(!text.contains("ainbow") && !text.contains("blocks"), "{text}");
    }
}

#[test]
fn a_board_that_is_not_seen_is_not_called_right() {
    // One statement explodes and regroups, and the last round's board is never judged.
    let at_once = "runs = [(len(list(run)), color) for color, run in groupby(line)]
    answer += sum(count * color for count, color in runs if count > 3)
    line = [it for run in runs if run[0] < 4 for it in run][: N * N - 1]";
    let edits = [["while True:", "while False:"], ["line = transform(line)", at_once]];
    let Some((command, folder)) = edited("blizzard/right.py", &edits) else { return };
    let report = folder.run(&command).out;
    assert!(report.contains("The score in `answer` changes by"), "{report}");
    assert!(!report.contains("Mistake 2"), "{report}");
}

#[test]
fn crashes_that_fit_no_name_are_summed_up() {
    // With a second mistake, the line is empty in other rounds than by the rules.
    let edits = [["result = []", "result = [] * line[0]"], ["count >= 4", "count >= 2"]];
    let Some(report) = checked("blizzard/right.py", &edits) else { return };
    assert!(report["locations"].to_string().contains("its last board was empty."), "{report}");
}

#[test]
fn a_slip_that_one_change_undoes_is_told_by_its_kind() {
    for (program, edit, start) in [
        (
            "blizzard/right.py",
            ["count >= 4", "count > 4"],
            "If `count > 4` on line 28 decides the other way",
        ),
        (
            "blizzard/right.py",
            ["color * count", "color + count"],
            "With another operator in `color + count` on line 29,",
        ),
        (
            "blizzard/board-and-list.py",
            ["+= j - i", "= j - i"],
            "With another operator in `boom[beads[i]] = j - i` on line 37,",
        ),
        (
            "school/right.py",
            ["(r, c - 1)", "(r, c - 2)"],
            "With a number in `(r, c - 2)` on line 10 changed",
        ),
        (
            "school/right.py",
            ["stack.append((nr, nc))", "stack.append((nr, nr))"],
            "With another variable in `stack.append((nr, nr))` on line 14,",
        ),
        (
            CANDIDATES,
            ["while q:", "if q:"],
            "If the branch on line 16 repeats for as long as `q` holds,",
        ),
        (
            "bomb/right.c",
            [
                "while (to + 1 < N && map[to + 1][x] == EMPTY) to++;",
                "if (to + 1 < N && map[to + 1][x] == EMPTY) { to++; }",
            ],
            "If the branch on line 35 repeats",
        ),
    ] {
        let Some(report) = checked(program, &[edit]) else { continue };
        assert!(
            report["location"]["tried"].as_str().is_some_and(|it| it.starts_with(start)),
            "{report}"
        );
    }
}

#[test]
fn what_the_wrong_steps_code_never_does_is_told() {
    for (program, edits, sentence) in [
        (
            CANDIDATES,
            &[["score += groups[0][0] ** 2", "pass"]][..],
            "Nothing changes `score` (line 50) from its first value.",
        ),
        ("bomb/right.c", &[["        rotate();\n", ""]], "Nothing calls `rotate` (line 42)."),
        (
            "blizzard/right.py",
            &[["line = transform(line)", "transform(line)"]],
            "Line 55 throws away what `transform` returns.",
        ),
        (
            "blizzard/right.py",
            &[
                ["(line):\n    result", "(old):\n    result"],
                ["(line):\n        result", "(old):\n        result"],
                ["return result", "line = result"],
                ["line = transform", "transform"],
            ],
            "The `line` of line 39 is a local variable that nothing reads. It is not the `line` outside the function.",
        ),
        (
            CANDIDATES,
            &STALE_RAINBOWS,
            "`first_rainbows` (line 53) is made from the first board, and no statement that ran in a round sets it.",
        ),
    ] {
        let Some(report) = checked(program, edits) else { continue };
        assert_eq!(report["location"]["omission"], sentence, "{report}");
    }
}

#[test]
fn the_rounds_that_go_wrong_are_told_from_the_others() {
    let Some(report) = checked(
        "blizzard/right.py",
        &[["del line[target]", "del line[target:target + 1 + (d == 4)]"]],
    ) else {
        return;
    };
    let when = report["location"]["when"].as_str().unwrap_or_default();
    assert!(when.contains("rounds where the strike goes right, and in none of"), "{report}");
}

#[test]
fn wrong_choices_that_fit_no_rule_are_summed_up() {
    let edit = ["min(normal), group", "sum(min(normal)) % 3, r, c, group"];
    let Some(report) = checked("school/right.py", &[edit]) else { return };
    let pattern = report["location"]["pattern"].as_str().unwrap_or_default();
    assert!(pattern.ends_with("it followed size and rainbows, but not the anchor."), "{report}");
}

#[test]
fn a_turn_over_its_own_board_is_told_by_its_rule() {
    let in_place = "for i in range(n * n): a[i // n][i % n] = a[i % n][n - 1 - i // n]";
    let edit = ["a = [list(row) for row in zip(*a)][::-1]", in_place];
    let Some(report) = checked(CANDIDATES, &[edit]) else { return };
    let rule = report["location"]["rule"].as_str().unwrap_or_default();
    assert!(rule.starts_with("The turn writes over cells that it has not read"), "{report}");
}

#[test]
fn a_fault_is_not_drawn_in_a_phase_where_it_was_not_seen() {
    let edit = ["if target < len(line):", "if True:"];
    let Some((command, folder)) = edited("blizzard/right.py", &[edit]) else { return };
    let report = folder.run(&command).out;
    assert!(report.contains("strike-past-line-crash") && !report.contains("faulty"), "{report}");
    assert!(folder.run(&format!("{command} --no-watch")).out.contains("Round 1: crash"));
}

#[test]
fn faults_are_told_in_each_games_own_words() {
    for (game, others) in [
        (
            "maze",
            &["marble", "shark", "spell", " cast", "colour", "구슬", "상어", "마법", "시전"][..],
        ),
        ("bomb", &["rainbow", "block", "무지개", "블록"]),
    ] {
        for lang in ["en", "ko"] {
            let all = Folder::new().run(&format!("--lang {lang} faults {game}")).out.to_lowercase();
            // A fault's name is the same in both forms of a game.
            let sentences: Vec<&str> = all.lines().filter(|it| it.starts_with(' ')).collect();
            let foreign = sentences.iter().find(|it| others.iter().any(|word| it.contains(word)));
            assert!(sentences.len() > 50 && foreign.is_none(), "{foreign:?}");
        }
    }
}
