//! What only a test inside the crate can bring about.

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::program::Given;

static NEVER: AtomicBool = AtomicBool::new(false);

#[test]
fn a_panic_in_a_worker_ends_the_check_with_an_error() {
    let settings = Settings {
        game: Problem::School,
        time: None,
        time_limit: Duration::from_secs(20),
        judges_limit: Duration::from_secs(10),
        memory_limit_mb: 1024,
        seed: 1,
        jobs: 2,
        own: Vec::new(),
        only_own: false,
        fresh: false,
        watch: true,
        keeps_recording: false,
        stop: &NEVER,
    };
    let words = ["echo", "0"].map(OsString::from).to_vec();
    let program = Program::build(&Given::Command(words), 1024, &NEVER).unwrap();
    // The workers report each case that passes, as the first does with its score of 0.
    let progress = |stage: Stage| assert!(!matches!(stage, Stage::Hunting { .. }), "in a worker");
    let error = check(&program, &settings, &progress).err();
    assert!(matches!(&error, Some(Error::Panic(text)) if text == "in a worker"), "{error:?}");
}
