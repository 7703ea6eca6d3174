//! Tests against the real toolchains. Unless it says otherwise, a program here doubles its input.

mod forms;
mod probes;
#[cfg(unix)]
mod runaways;
mod sanitizers;
mod toolchains;
#[cfg(unix)]
mod warm;

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use shark_harness::Lang;

use self::toolchains::installed;
use super::*;
use crate::view::program as words;

static NEVER: AtomicBool = AtomicBool::new(false);
const PATIENCE: Duration = Duration::from_secs(20);

fn try_build(name: &str, text: impl AsRef<[u8]>, memory_mb: u64) -> Result<Program, BuildError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &text).unwrap();
    let program = Program::build(&Given::File(path.clone()), memory_mb, &NEVER);
    assert_eq!(fs::read(path).unwrap(), text.as_ref());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    program
}

fn build(name: &str, text: impl AsRef<[u8]>) -> Program {
    try_build(name, text, 1024).unwrap()
}

fn run(program: &Program, input: &str) -> Run {
    program.judge().run(input, PATIENCE, Start::Fresh).unwrap()
}

#[track_caller]
fn assert_doubles(program: &Program, number: i128) {
    let run = run(program, &format!("{number}\n"));
    assert_eq!((&run.ending, run.answer), (&Ending::Exited, Some(2 * number)), "{run:?}");
}

/// There is one edit or warning for each fragment, in order.
#[track_caller]
fn assert_warns(program: &Program, fragments: &[&str]) {
    let edits = program.edits().into_iter().map(|edit| words::edit(Lang::En, &edit));
    let warnings = program.warnings().into_iter().map(|it| words::warning(Lang::En, &it));
    let warnings: Vec<String> = edits.chain(warnings).collect();
    assert_eq!(warnings.len(), fragments.len(), "{warnings:?}");
    for (warning, fragment) in warnings.iter().zip(fragments) {
        assert!(warning.contains(fragment), "{warning:?} lacks {fragment:?}");
    }
}

#[test]
fn refusals_say_what_to_do() {
    let describe =
        |error: Option<BuildError>| words::build_error(Lang::En, "maze", &error.unwrap());
    let given = |given| describe(Program::build(&given, 1024, &NEVER).err());
    assert!(given(Given::File("no such.cpp".into())).starts_with("Cannot read no such.cpp"));
    assert!(given(Given::Command(vec!["./no such".into()])).starts_with("`./no such` is not"));
    assert!(describe(try_build("a.rb", "", 1024).err()).contains(".cpp, .c, .py, .java, .js, .rs"));
    let kotlin = describe(try_build("a b.kt", "", 1024).err());
    assert!(kotlin.ends_with("a b.kt' -include-runtime -d solution.jar\n  sharkfuzz check maze -- java -jar solution.jar"), "{kotlin}");
}

#[test]
fn compile_errors_name_the_users_file_and_line() {
    for (tool, name, text, place) in [
        ("g++", "상어 [1].cpp", "int main() {\n  undeclared();\n}", "상어 [1].cpp:2:"),
        ("python3", "-1 a.py", "x = 1\nprint(x\n", "\"-1 a.py\", line 2"),
        ("node", "a b.js", "\nlet = = 1", "a b.js:2"),
    ] {
        if installed(&[tool]) {
            let Err(BuildError::Compile { output }) = try_build(name, text, 1024) else {
                panic!("{name} was not refused");
            };
            assert!(output.contains(place) && !output.contains("sharkfuzz-"), "{output}");
        }
    }
}

#[test]
fn stop_ends_a_build() {
    static STOP: AtomicBool = AtomicBool::new(true);
    if installed(&["g++"]) {
        let file = tempfile::Builder::new().suffix(".cpp").tempfile().unwrap();
        let built = Program::build(&Given::File(file.path().into()), 1024, &STOP);
        assert!(matches!(built, Err(BuildError::Interrupted)));
    }
}
