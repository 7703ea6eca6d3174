//! The tasks, from their arguments to their reports.

use std::process::Command;

fn run(arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_campaign"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

/// What a task prints before its table.
fn report(said: &str) -> &str {
    said.split("\ntarget").next().unwrap()
}

#[test]
fn the_core_agrees() {
    let (code, said) = run("diff --seed 1 --cases 2000 --shard 2/2");
    assert_eq!(code, Some(0), "{said}");
    // Half of each game's cases, and half of the parser's.
    let cases = 1000 * (shark_harness::Problem::ALL.len() + 1);
    let verdict = format!("Clean: all {cases} cases agree, and every event was reached.");
    assert!(said.contains(&verdict), "{said}");
}

#[test]
fn a_planted_fault_is_found_and_shrunk_alike_by_any_number_of_jobs_and_its_line_repeats_it() {
    let (code, said) = run("diff blizzard --seed 1 --plant stale-tail --jobs 1");
    assert_eq!(code, Some(1), "{said}");
    assert!(said.contains("FOUND in blizzard, shrunk to N=3, M=1\nround 1: the engine"), "{said}");
    assert_eq!(report(&run("diff blizzard --seed 1 --plant stale-tail --jobs 3").1), report(&said));

    let line = report(&said).trim_end().rsplit_once("\ncargo xtask ").unwrap().1;
    let (code, difference) = run(line);
    assert!(code == Some(1) && said.contains(&difference), "{difference}");
    assert_eq!(run(line.split(" --plant").next().unwrap()), (Some(0), "No difference.\n".into()));
}

#[test]
fn a_find_that_is_not_shrunk_is_repeated_by_its_number() {
    let (_, said) = run("diff bomb --seed 1 --plant black-falls --no-shrink");
    let line = report(&said).trim_end().rsplit_once("\ncargo xtask ").unwrap().1;
    assert!(line.contains(" --case "), "{said}");
    assert_eq!(report(&run(&format!("{line} --no-shrink")).1), report(&said));
}

#[test]
fn a_hunt_says_how_many_cases_reached_its_event() {
    let (code, said) = run("diff blizzard --seed 1 --cases 300 --event line-empty");
    assert_eq!(code, Some(0), "{said}");
    assert!(said.contains("blizzard: 300 of 300 cases reached `line-empty`."), "{said}");
    let (code, said) = run("diff school --event line-empty");
    assert_eq!(code, Some(2));
    assert!(
        said.starts_with("error: school has no event `line-empty`; choose from:\n  one-cell  "),
        "{said}"
    );
}

#[test]
fn replay_refuses_a_text_that_is_no_input() {
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/typo.in"), "1 1\nl\n").unwrap();
    let (code, said) = run("replay school typo.in");
    assert!(
        code == Some(2) && said.starts_with("error: typo.in: line 2, column 1: expected"),
        "{said}"
    );
}

#[test]
fn an_unknown_fault_is_refused() {
    let (code, said) = run("diff school --plant stale-tail");
    assert_eq!(code, Some(2));
    assert!(said.starts_with("error: school has no fault \"stale-tail\""), "{said}");
}

#[test]
fn the_page_of_faults_is_up_to_date() {
    assert_eq!(run("catalogue").0, Some(0));
    let page = |root: String| std::fs::read_to_string(root + "/docs/faults.md").unwrap();
    let stored = page(format!("{}/../..", env!("CARGO_MANIFEST_DIR")));
    assert!(stored == page(env!("CARGO_TARGET_TMPDIR").into()), "run `cargo xtask catalogue`");
}
