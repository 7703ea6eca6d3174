//! Tests against the real toolchains. Unless it says otherwise, a program here doubles its input.

mod forms;
#[cfg(unix)]
mod runaways;
mod sanitizers;
mod toolchains;

use std::fs;

use self::toolchains::installed;
use super::*;

static NEVER: AtomicBool = AtomicBool::new(false);
const PATIENCE: Duration = Duration::from_secs(20);

fn try_build(name: &str, text: impl AsRef<[u8]>, memory_mb: u64) -> Result<Program, BuildError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &text).unwrap();
    let program = Program::build(&Source::File(path.clone()), memory_mb, &NEVER);
    assert_eq!(fs::read(path).unwrap(), text.as_ref());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    program
}

fn build(name: &str, text: impl AsRef<[u8]>) -> Program {
    try_build(name, text, 1024).unwrap()
}

fn run(program: &Program, input: &str) -> Run {
    program.run(Build::Plain, input, PATIENCE).unwrap()
}

#[track_caller]
fn assert_doubles(program: &Program, number: i128) {
    let run = run(program, &format!("{number}\n"));
    assert_eq!((&run.ending, run.answer), (&Ending::Exited, Some(2 * number)), "{run:?}");
}

/// There is one warning for each fragment, in order, and each has its Korean.
#[track_caller]
fn assert_warns(program: &Program, fragments: &[&str]) {
    let warnings = program.warnings(Lang::En);
    assert_eq!(warnings.len(), fragments.len(), "{warnings:?}");
    for (warning, fragment) in warnings.iter().zip(fragments) {
        assert!(warning.contains(fragment), "{warning:?} lacks {fragment:?}");
    }
    assert!(program.warnings(Lang::Ko).iter().all(|warning| warning.contains("니다")));
}

#[test]
fn says_why_it_cannot_build() {
    let describe = |source| Program::build(&source, 1024, &NEVER).err().unwrap().describe(Lang::En);
    assert!(describe(Source::File("no such.cpp".into())).starts_with("Cannot read no such.cpp"));
    assert!(describe(Source::Command(vec!["./no such".into()])).starts_with("`./no such` is not"));
    let unknown = try_build("a.kt", "", 1024).err().unwrap().describe(Lang::En);
    assert!(unknown.contains(".cpp, .c, .py, .java, .js, .rs"), "{unknown}");
}

#[test]
fn compile_errors_name_the_users_file_and_line() {
    for (tool, name, text, place) in [
        ("g++", "상어 [1].cpp", "int main() {\n  scanf_s(\"\");\n}", "상어 [1].cpp:2:"),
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
        let built = Program::build(&Source::File(file.path().into()), 1024, &STOP);
        assert!(matches!(built, Err(BuildError::Interrupted)));
    }
}
