//! A task that has graded nothing does not end well.

use std::path::Path;
use std::process::Command;

#[test]
fn a_filter_that_matches_no_program_is_an_error() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for task in ["solutions", "watching"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grading"));
        command.args([task, "nothing", "--binary", "unused"]).current_dir(&root);
        let ran = command.output().unwrap();
        assert_eq!(ran.status.code(), Some(2));
        assert_eq!(ran.stderr, b"error: no program's label holds \"nothing\"\n");
    }
}
