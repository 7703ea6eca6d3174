//! Tests against the real toolchains. Unless it says otherwise, a program here doubles its input.

mod forms;
#[cfg(unix)]
mod kept;
#[cfg(unix)]
mod runaways;
mod sanitizers;
mod toolchains;

#[cfg(unix)]
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use shark_harness::Lang;

pub use self::toolchains::installed;
use super::*;
use crate::view::program as words;

static NEVER: AtomicBool = AtomicBool::new(false);
const PATIENCE: Duration = Duration::from_secs(20);

fn try_build(name: &str, text: impl AsRef<[u8]>, memory_mb: u64) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &text).unwrap();
    let program = Program::build(&Given::File(path.clone()), memory_mb, &NEVER);
    assert_eq!(fs::read(path).unwrap(), text.as_ref());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    program
}

pub fn build(name: &str, text: impl AsRef<[u8]>) -> Program {
    try_build(name, text, 1024).unwrap()
}

fn run(program: &Program, input: &str) -> Run {
    program.first.run(&Request::new(input, PATIENCE)).unwrap()
}

fn run_with_files(program: &Program, input: &str) -> Run {
    program.first.run(&Request { with_files: true, ..Request::new(input, PATIENCE) }).unwrap()
}

fn second(program: &Program) -> &Executable {
    program.second().unwrap().expect("it has a second build")
}

#[track_caller]
fn assert_doubles(program: &Program, number: i128) {
    assert_answers(&run(program, &format!("{number}\n")), 2 * number);
}

#[track_caller]
fn assert_answers(run: &Run, answer: i128) {
    assert_eq!((&run.ending, run.answer), (&Ending::Exited, Some(answer)), "{run:?}");
}

/// There is one edit or warning for each fragment, in order.
#[track_caller]
fn assert_warns(program: &Program, fragments: &[&str]) {
    assert_warns_after(&Run::default(), program, fragments);
}

/// The same, with the edits that a run calls for.
#[track_caller]
fn assert_warns_after(run: &Run, program: &Program, fragments: &[&str]) {
    let mut edits = [program.edits.clone(), run.file_edits()].concat();
    edits.sort();
    let edits = edits.into_iter().map(|edit| words::edit(Lang::En, &edit));
    let warnings = program.warnings().into_iter().map(|it| words::warning(Lang::En, &it));
    let warnings: Vec<String> = edits.chain(warnings).collect();
    assert_eq!(warnings.len(), fragments.len(), "{warnings:?}");
    for (warning, fragment) in warnings.iter().zip(fragments) {
        assert!(warning.contains(fragment), "{warning:?} lacks {fragment:?}");
    }
}

#[test]
fn refusals_say_what_to_do() {
    let describe = |error: Option<Error>| words::error(Lang::En, "maze", &error.unwrap());
    let given = |given| describe(Program::build(&given, 1024, &NEVER).err());
    assert!(given(Given::File("no such.cpp".into())).starts_with("Cannot read no such.cpp"));
    assert!(given(Given::Command(vec!["./no such".into()])).starts_with("`./no such` is not"));
    assert!(
        describe(try_build("a.xyz", "", 1024).err()).contains(".cpp, .c, .py, .java, .js, .rs")
    );
    let kotlin = describe(try_build("a b.kt", "", 1024).err());
    assert!(kotlin.ends_with("a b.kt' -include-runtime -d solution.jar\n  sharkfuzz check maze -- java -jar solution.jar"), "{kotlin}");
}

#[test]
fn compile_errors_name_the_users_file_and_line() {
    for (tool, name, text, place) in [
        ("g++", "상어 [1].cpp", "int main() {\n  undeclared();\n}", "상어 [1].cpp:2:"),
        ("python3", "-1 a.py", "x = 1\nprint(x\n", "\"-1 a.py\", line 2"),
        (
            "javac",
            "상어.java",
            "class Main {\n  int x = 가; }",
            "상어.java:2: error: cannot find symbol\n  int x = 가;",
        ),
        ("node", "a b.js", "\nlet = = 1", "a b.js:2"),
    ] {
        if installed(&[tool]) {
            let Err(Error::Compile { output, .. }) = try_build(name, text, 1024) else {
                panic!("{name} was not refused");
            };
            assert!(
                output.contains(place)
                    && !["sharkfuzz-", "build-", "[warning]"].iter().any(|it| output.contains(it)),
                "{output}"
            );
        }
    }
}

#[test]
fn stop_ends_a_build() {
    static STOP: AtomicBool = AtomicBool::new(true);
    if installed(&["g++"]) {
        let file = tempfile::Builder::new().suffix(".cpp").tempfile().unwrap();
        let built = Program::build(&Given::File(file.path().into()), 1024, &STOP);
        assert!(matches!(built, Err(Error::Interrupted)));
    }
}
