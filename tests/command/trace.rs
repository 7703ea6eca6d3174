//! `sharkfuzz trace`, through the binary.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::common::{BINARY, Folder, Ran, finish};

/// The strike joins four 1s, which explode.
const BLIZZARD: &str = "3 1\n0 0 2\n1 0 1\n1 3 1\n2 1\n";
/// Two groups tie until the anchor's column.
const SCHOOL: &str = "2 2\n1 2\n1 2\n";

/// A folder that holds an input as `case.in`.
struct Case(Folder);

impl Case {
    fn new(input: &str) -> Case {
        let folder = Folder::new();
        folder.write("case.in", input);
        Case(folder)
    }

    /// A full board of Blizzard, on which no two neighbours are equal.
    fn wide(size: usize, spells: usize) -> Case {
        let marble = |row, column| (row + column) % 3 + 1;
        let cell = |at: usize| if at == size * size / 2 { 0 } else { marble(at / size, at % size) };
        let cells: Vec<String> = (0..size * size).map(|at| cell(at).to_string()).collect();
        Case::new(&format!("{size} {spells}\n{}\n{}", cells.join(" "), "1 1\n".repeat(spells)))
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.0.command(BINARY);
        command.env_clear().arg("trace");
        command.args(arguments.split(' ')).arg("case.in");
        if !arguments.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        finish(&mut self.command(arguments), b"")
    }

    fn trace(&self, arguments: &str) -> String {
        let Ran { code, out, err } = self.run(arguments);
        assert_eq!(code, 0, "{err}");
        out
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.trace(&format!("{arguments} --json"))).unwrap()
    }

    fn refusal(&self, arguments: &str) -> String {
        let Ran { code, out, err } = self.run(arguments);
        assert_eq!((code, out.as_str()), (2, ""), "{err}");
        err
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no\n{part}\nin\n{text}");
}

#[test]
fn a_wave_is_drawn_as_board_and_line() {
    assert_has(
        &Case::new(BLIZZARD).trace("blizzard"),
        "\
Round 1: wave 1  (score 4)
A run of 1s explodes, taking cells 1 to 4: +4.
   1  2  3
1  .  .  .
2 (1) S  2
3 (1)(1)(1)
cells 1-5      (1 1 1 1)2
",
    );
}

#[test]
fn candidates_line_up_under_hangul_headings() {
    assert_has(
        &Case::new(SCHOOL).trace("school --round 1 --lang ko"),
        "\
기준 블록의 열이 가장 큽니다.
   1  2   색  크기  무지개 블록  기준 블록
1  1'<2>  2   2     0            (1,2)
2  1 [2]  1   2     0            (1,1)
",
    );
}

#[test]
fn colour_is_only_for_terminals_that_want_it() {
    let case = Case::new(SCHOOL);
    let coloured = |arguments, variables: &[&str]| {
        let variables = variables.iter().map(|name| (name, "1"));
        case.command(arguments).envs(variables).output().unwrap().stdout.contains(&0x1b)
    };
    assert!(coloured("school", &["CLICOLOR_FORCE"]));
    assert!(!coloured("school", &[]));
    assert!(!coloured("school", &["CLICOLOR_FORCE", "NO_COLOR"]));
    assert!(!coloured("school --plain", &["CLICOLOR_FORCE"]));
}

#[test]
fn plain_boards_are_those_of_the_rules_or_of_the_fault() {
    let case = Case::new(SCHOOL);
    let (removed, right, clockwise) = ("1 -2\n1 -2\n\n", "-2 -2\n1 1\n\n", "1 1\n-2 -2\n\n");
    assert_eq!(case.trace("school --plain --round 0"), "1 2\n1 2\n\n");
    assert_eq!(case.trace("school --plain --round 1"), [removed, removed, right, right].concat());
    assert_eq!(
        case.trace("school --plain --round 1 --fault rotate-clockwise"),
        [removed, removed, clockwise, right].concat()
    );
}

#[test]
fn json_holds_every_phase() {
    let trace = Case::new(BLIZZARD).json("21611");
    assert_eq!((&trace["format"], &trace["game"]), (&json!(1), &json!("blizzard")));
    let phases: Vec<_> = trace["frames"].as_array().unwrap().iter().map(|f| &f["phase"]).collect();
    assert_eq!(phases, ["start", "strike", "close_up", "explode", "close_up", "regroup", "end"]);
    assert_eq!(
        trace["frames"][3],
        json!({
            "round": 1, "phase": "explode", "wave": 1, "score": 4,
            "text": "A run of 1s explodes, taking cells 1 to 4: +4.",
            "board": [[0, 0, 0], [0, 0, 2], [0, 0, 0]], "line": [0, 0, 0, 0, 2],
        })
    );
    assert_eq!(
        Case::new(SCHOOL).json("school --round 1")["frames"][0]["groups"][0],
        json!({ "anchor": [1, 2], "rainbows": 0, "cells": [[1, 2], [2, 2]] })
    );
}

#[test]
fn games_part_where_the_state_first_differs() {
    let (blizzard, school) = (Case::new(BLIZZARD), Case::new(SCHOOL));
    let at = |round: usize, phase: &str| json!({ "round": round, "phase": phase });
    let wave = json!({ "round": 1, "phase": "explode", "wave": 1 });
    for (case, arguments, parting) in [
        (&blizzard, "blizzard --fault board-transposed", at(0, "start")),
        (&blizzard, "blizzard --fault last-spell-skipped", at(1, "strike")),
        (&blizzard, "blizzard --fault explodes-at-five", wave.clone()),
        (&blizzard, "blizzard --fault score-one-marble-short", wave),
        (&blizzard, "blizzard --fault single-marble-crash", at(1, "regroup")),
        (&school, "school --fault tie-keeps-first", at(1, "choose")),
        (&school, "school --fault score-reset", at(2, "remove")),
        (&school, "school --fault no-group-crash", at(3, "end")),
        // Its anchors differ, but its winners do not.
        (&school, "school --fault anchor-is-last-cell", Value::Null),
    ] {
        assert_eq!(case.json(arguments)["fault"]["parting"], parting, "{arguments}");
    }
}

#[test]
fn marbles_past_the_last_cell_stand_behind_a_bar() {
    let case = Case::new("3 2\n2 1 2\n1 0 1\n2 1 2\n3 1\n3 1\n");
    let picture = case.trace("blizzard --fault capacity-too-long");
    assert_has(&picture, "faulty line: 2 1 1 1 2 1 1 1!| 2!\n");
    assert_has(&picture, "takes in 2 marbles from past the last cell");
}

#[test]
fn what_cannot_be_shown_is_said() {
    let case = Case::new(SCHOOL);
    assert_has(&case.refusal("school --round 3"), "no round 3: this game ends after round 2");
    assert_has(&case.refusal("school --round 3 --lang ko"), "2라운드에서 끝납니다");
    assert_has(&case.refusal("school --fault stale-tail"), "school has no fault `stale-tail`");
    assert_has(&case.refusal("school --json --plain"), "cannot be used with");
    let harmless = case.run("school --fault black-falls");
    assert_eq!(harmless.code, 0);
    assert_has(&harmless.err, "`black-falls` makes no difference on this input");
}

#[test]
fn a_page_replaces_only_an_earlier_page() {
    let case = Case::new(SCHOOL);
    assert_has(
        &case.refusal("school --html case.in"),
        "case.in is not a page that sharkfuzz wrote",
    );
    assert_eq!(case.0.read("case.in"), SCHOOL);
    assert_has(&case.refusal("school --html ."), "is not a page");
    assert_has(&case.refusal("school --html missing/page.html"), "no such file or folder");
    case.trace("school --html page.html");
    case.trace("school --html page.html --lang ko");
    assert_has(&case.0.read("page.html"), "상어 중학교");
}

#[test]
fn a_huge_page_is_refused_but_one_round_of_it_is_not() {
    assert_has(&Case::wide(101, 1).refusal("blizzard --html page.html"), "up to N = 99");
    let case = Case::wide(99, 1000);
    assert_has(&case.refusal("blizzard --html page.html"), "--round N writes one round");
    assert!(!case.0.path("page.html").exists());
    case.trace("blizzard --html page.html --round 2");
    assert_has(&case.0.read("page.html"), "Round 2: regroup");
}

#[test]
fn the_largest_game_streams_and_a_closed_pipe_is_quiet() {
    let case = Case::wide(499, 1000);
    for arguments in ["blizzard", "blizzard --plain", "blizzard --json"] {
        let mut command = case.command(arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().nth(1).is_some());
        let output = child.wait_with_output().unwrap();
        let err = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !err.contains("error"), "{arguments}: {err}");
    }
}
