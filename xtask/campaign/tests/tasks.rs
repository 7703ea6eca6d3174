//! The tasks, from their arguments to their reports.

use std::process::Command;

fn run(arguments: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_campaign"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let output = command.output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_core_agrees() {
    let (code, said) = run("diff --seed 1 --cases 6000 --shard 2/2");
    assert_eq!(code, Some(0), "{said}");
    assert!(said.contains("blizzard: 3000 cases agree") && said.contains("school: 3000 cases"));
}

#[test]
fn a_planted_fault_is_found_and_shrunk_alike_on_any_number_of_threads() {
    let (code, said) = run("diff --seed 1 --plant stale-tail --jobs 1");
    assert_eq!(code, Some(1), "{said}");
    assert!(said.contains("FOUND in blizzard, shrunk to N=3, M=1\nround 1: the engine"), "{said}");
    assert_eq!(run("diff --seed 1 --plant stale-tail --jobs 3").1, said);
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
