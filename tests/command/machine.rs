//! What is wrong with the machine is never the solution's fault, and what the machine has beyond a
//! judge's never helps it.

use std::os::unix::fs::PermissionsExt;
use std::{env, fs};

use serde_json::Value;

use crate::common::{BINARY, Folder, Ran, finish};
use crate::toolchains::installed;

/// A folder with a program, and a case that scores 9.
fn with(name: &str, text: &str) -> Folder {
    let folder = Folder::new();
    folder.write(name, text).write("nine.in", "2 1 1 0 -1 1");
    folder
}

/// Puts a script in the folder `bin`, which comes first on PATH.
fn add_tool(folder: &Folder, name: &str, script: &str) {
    let name = format!("bin/{name}");
    folder.write(&name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(folder.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
}

fn check(folder: &Folder, program: &str, variables: &[(&str, &str)]) -> Ran {
    let path = format!("{}:{}", folder.path("bin").display(), env::var("PATH").unwrap());
    let mut command = folder.command(BINARY);
    command
        .args("check school --lang en --cases nine.in --json".split(' '))
        .args(program.split(' '));
    finish(command.env("PATH", path).envs(variables.iter().copied()), b"")
}

fn report(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

#[track_caller]
fn assert_blames_machine(ran: &Ran, words: &str) {
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
}

#[test]
fn a_stub_or_an_old_tool_is_named() {
    let stub = "echo 'No developer tools were found' >&2; exit 1";
    for (file, tools, script, words) in [
        ("a.c", &["gcc", "clang"][..], stub, "`gcc` on this machine does not work (No developer"),
        ("a.java", &["javac"], stub, "`javac` on this machine does not work"),
        ("a.js", &["node", "nodejs"], "echo 12.22.9", "it is 12.22, and a check needs 16.10"),
        (
            "a.py",
            &["pypy3", "python3", "python", "py"],
            "echo 3.7.4",
            "it is 3.7, and a check needs 3.8",
        ),
    ] {
        let folder = with(file, "");
        tools.iter().for_each(|tool| add_tool(&folder, tool, script));
        assert_blames_machine(&check(&folder, file, &[]), words);
    }
}

const JAVA_NINE: &str =
    "public class Main { public static void main(String[] a) { System.out.println(9); } }";

#[test]
fn java_is_built_in_a_temporary_folder_of_any_name() {
    if installed(&["javac"]) {
        let folder = with("a.java", JAVA_NINE);
        let temporary = folder.write("임시 폴더/.keep", "").path("임시 폴더");
        let ran = check(&folder, "a.java", &[("TMPDIR", temporary.to_str().unwrap())]);
        assert_eq!(report(&ran)["verdict"], "pass");
    }
}

#[test]
fn a_javac_that_cannot_be_kept_is_run_as_it_is() {
    let Ok(javac) = which::which("javac") else { return };
    let folder = with("a.java", JAVA_NINE);
    add_tool(&folder, "javac", &format!("exec '{}' \"$@\"", javac.display()));
    // Java 8 runs no source file.
    let java = javac.with_file_name("java");
    let script = format!("case \"$*\" in *.java) exit 1;; esac; exec '{}' \"$@\"", java.display());
    add_tool(&folder, "java", &script);
    assert_eq!(report(&check(&folder, "a.java", &[]))["verdict"], "pass");
}

#[test]
fn an_outdated_compiler_cannot_refuse_a_program() {
    let folder = with("a.java", "class Main { var x; }");
    let script = r#"case "$*" in *version) echo "full version \"1.8.0_292\"";; *) echo checked_solution.java:1: error: var; exit 1;; esac"#;
    add_tool(&folder, "javac", script);
    assert_blames_machine(&check(&folder, "a.java", &[]), "is 1.8, too old to tell");
}

#[test]
fn an_old_rival_interpreter_is_left_out_with_a_warning() {
    if installed(&["pypy3"]) {
        let folder = with("a.py", "print(9)");
        ["python3", "python", "py"].iter().for_each(|tool| add_tool(&folder, tool, "echo 3.7.4"));
        let ran = check(&folder, "a.py", &[]);
        assert!(ran.code == 0 && ran.out.contains("not fully checked under `python3`"), "{ran:?}");
    }
}

#[test]
fn a_full_disk_is_no_compile_error() {
    let folder = with("a.c", "int main() {}");
    let said = "checked_solution.c:1:1: fatal error: error writing to a.s: No space left on device";
    add_tool(
        &folder,
        "gcc",
        &format!(r#"[ "$1" = -dumpversion ] && echo 12 && exit; echo '{said}'; exit 1"#),
    );
    assert_blames_machine(&check(&folder, "a.c", &[]), "This machine failed, not the program");
}

#[test]
fn the_users_settings_do_not_reach_a_program() {
    if !installed(&["node"]) {
        return;
    }
    let folder = with("a.js", "console.log(process.env.DEBUG ? 0 : 9)");
    for (program, variables) in [
        (
            "a.js",
            &[("FORCE_COLOR", "1"), ("DEBUG", "1"), ("NODE_OPTIONS", "--max-old-space-size=500")][..],
        ),
        ("-- node a.js", &[("FORCE_COLOR", "1"), ("DEBUG", "")]),
    ] {
        assert_eq!(report(&check(&folder, program, variables))["verdict"], "pass", "{program}");
    }
}

#[test]
fn an_installed_library_is_not_there() {
    if !installed(&["python3"]) {
        return;
    }
    let folder = with("a.py", "import pip\nprint(9)");
    let report = report(&check(&folder, "a.py", &[]));
    assert_eq!(report["verdict"], "runtime_error");
    assert!(
        report["detail"].as_str().unwrap().contains("needs pip, which a judge lacks"),
        "{report}"
    );
}

#[test]
fn a_lock_changes_no_file() {
    if installed(&["python3"]) {
        let folder = with("a.py", "import multiprocessing\nmultiprocessing.Lock()\nprint(9)");
        assert_eq!(report(&check(&folder, "a.py", &[]))["verdict"], "pass");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_cannot_change_a_files_mode_time_or_length() {
    if !installed(&["python3"]) {
        return;
    }
    for call in ["chmod(PATH, 0)", "utime(PATH, (0, 0))", "truncate(PATH, 0)"] {
        let folder = with("mine.txt", "mine");
        let state = || {
            fs::metadata(folder.path("mine.txt"))
                .map(|it| (it.permissions(), it.modified().ok(), it.len()))
                .unwrap()
        };
        let call = call.replace("PATH", &format!("{:?}", folder.path("mine.txt")));
        let before = state();
        let ran =
            check(folder.write("a.py", format!("import os\nos.{call}\nprint(9)")), "a.py", &[]);
        assert_blames_machine(&ran, "outside its scratch folder");
        assert_eq!(state(), before, "{call}");
    }
}

#[test]
fn a_hangup_that_is_ignored_stays_ignored() {
    let folder = with("a.sh", "kill -HUP $PPID; sleep 0.1; echo 9");
    let check = format!("trap '' HUP; exec '{BINARY}' check school --cases nine.in -- sh a.sh");
    assert_eq!(finish(folder.command("sh").args(["-c", &check]), b"").code, 0);
}

#[test]
fn the_usual_causes_of_a_refusal_get_a_sentence() {
    let helper = "class Helper { static int nine = 9; }";
    let java =
        "class Main { public static void main(String[] a) { System.out.print(Helper.nine); } }";
    for (tool, name, text, verdict, words) in [
        ("gcc", "a.c", "#include \"util.h\"\nint main() {}", "compile_error", "needs util.h"),
        (
            "gcc",
            "a.c",
            "// \u{a0}\nint main() {\n\u{a0} return 0; }",
            "compile_error",
            "spaces. Lines: 3",
        ),
        ("python3", "a.py", "if 1:\n\u{a0}print(9)", "compile_error", "spaces. Lines: 2"),
        (
            "python3",
            "a.py",
            "# -*- coding: cp949 -*-\n# 상어 중학교 풀이\nprint(9)",
            "compile_error",
            "line 1 declares the encoding cp949. Delete",
        ),
        ("python3", "a.py", "import util\nprint(9)", "runtime_error", "needs util"),
        ("node", "a.js", "require('./util')", "runtime_error", "needs ./util"),
        ("javac", "a.java", java, "compile_error", "needs Helper.java"),
    ] {
        if installed(&[tool]) {
            let folder = with(name, text);
            folder
                .write("util.h", "")
                .write("util.py", "")
                .write("util.js", "")
                .write("Helper.java", helper);
            let report = report(&check(&folder, name, &[]));
            assert_eq!(report["verdict"], verdict, "{report}");
            assert!(report["detail"].as_str().is_some_and(|it| it.contains(words)), "{report}");
        }
    }
}
