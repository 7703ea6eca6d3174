//! Solutions as people really save them.

use super::*;

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[test]
fn c_with_files_in_parallel() {
    if !installed(&["gcc"]) {
        return;
    }
    let text = r#"#include <stdio.h>
        int main(void) { // 상어
            int n = 0;
            freopen("C:\\Users\\나\\input.txt", "r", stdin);
            freopen("../out/output.txt", "w", stdout);
            scanf("%d", &n);
            printf("%d", 2 * n);
        }"#;
    let program = build("21611 [상어].c", cp949(&text.replace('\n', "\r\n")));
    assert_eq!(program.judge().name(), Some("C"));
    thread::scope(|scope| {
        for start in [0, 100, 200, 300] {
            let program = &program;
            scope.spawn(move || (start..start + 25).for_each(|n| assert_doubles(program, n)));
        }
    });
    assert_warns(
        &program,
        &[
            "line 4: The program reads C:\\Users\\나\\input.txt",
            "line 5: The program writes its answer to ../out/output.txt",
            "CP949",
        ],
    );

    let scratch = program.setting.scratch.path.clone();
    drop(program);
    assert!(!scratch.exists());
}

#[test]
fn cpp_of_a_later_standard_with_a_guarded_file() {
    if !installed(&["g++"]) {
        return;
    }
    let text = "\u{feff}#include <cstdio>
        consteval int two() { return 2; }
        int main() {
        #ifndef ONLINE_JUDGE
            freopen(\"input.txt\", \"r\", stdin);
        #endif
            int n;
            scanf(\"%d\", &n);
            printf(\"%d\\n\", two() * n);
        }";
    let program = build("a.CPP", text);
    assert_doubles(&program, 4);
    assert_warns(&program, &["ran as C++20"]);
}

#[test]
fn python_with_a_file_and_debug_text() {
    if !installed(&["python3"]) {
        return;
    }
    let text = "# -*- coding: cp949 -*-
import pathlib, sys
sys.stdin = open(pathlib.Path(__file__).parent / 'input.txt')
수 = int(input())
print('디버그 1 2 3\\n' * 1000000)
print(수 * 2 // (수 != 9))";
    let program = build("1.py", cp949(text));
    assert_doubles(&program, 21);
    assert_warns(&program, &["line 3: The program reads", "CP949"]);

    let crash = run(&program, "9");
    assert_eq!(crash.ending, Ending::Status(1));
    assert!(crash.stderr.contains("File \"1.py\", line 6"), "{}", crash.stderr);
    assert!(crash.stdout.len() < 70_000);
}

#[test]
fn a_file_that_is_opened_only_if_it_exists_is_no_fault() {
    let at_home = tempfile::NamedTempFile::new().unwrap();
    let python = "import os, sys
if os.path.exists(PATH):
    sys.stdin, sys.stdout = open(PATH), open('out.txt', 'w')
print(2 * int(input()))";
    let node = "const fs = require('fs');
        console.log(2 * fs.readFileSync(fs.existsSync(PATH) ? PATH : 0, 'utf8'));";
    let java = "class Main { public static void main(String[] a) throws Exception {
        if (new java.io.File(PATH).exists()) System.setIn(new java.io.FileInputStream(PATH));
        System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }";
    for (tool, name, text) in
        [("python3", "a.py", python), ("node", "a.js", node), ("javac", "a.java", java)]
    {
        if installed(&[tool]) {
            let program = build(name, text.replace("PATH", &format!("{:?}", at_home.path())));
            assert_doubles(&program, 0);
            assert_doubles(&program, 3);
            assert_warns(&program, &[]);
        }
    }
}

#[test]
fn python_falls_back_from_pypy_only_when_that_helps() {
    if !installed(&["pypy3", "python3"]) {
        return;
    }
    let text =
        "n = int(input())\nif n == 1: None + 1\nif n == 2: import _tracemalloc\nprint(2 * n)";
    let program = build("a.py", text);
    let switches = |input| program.switches_after(input, &run(&program, input), PATIENCE);
    assert!(!switches("1"));
    assert_eq!(program.judge().name(), Some("Python (PyPy)"));
    assert!(switches("2"));
    assert_doubles(&program, 2);
    assert_eq!(
        (program.judge().name(), program.second().is_some()),
        (Some("Python (CPython)"), false)
    );
    assert_warns(&program, &["_tracemalloc"]);
}

#[test]
fn java_with_any_names() {
    if !installed(&["javac"]) {
        return;
    }
    let text = r#"package 백준.삼성;
        import java.io.*;
        class Map {} class Path {} class Helper { static int twice(int n) { return n == 0 ? 0 : 2 + twice(n - 1); } }
        /* public class Main { void main() } */
        public final class 상어_21609 {
            static class 블록 { int[][] cells = new int[1000][]; Class<?> type = 블록.class; }
            public static void main(String[] args) throws Exception {
                System.setIn(new FileInputStream("src/res/input.txt"));
                int n = new java.util.Scanner(System.in).nextInt();
                if (n == -1) new 블록().cells[0][0]++;
                if (n == -2) System.out.println(new long[1 << 28].length);
                System.out.println(Helper.twice(n));
            }
        }"#;
    let program = build("다른 이름.java", cp949(text));
    assert_doubles(&program, 200_000);
    assert_warns(
        &program,
        &[
            "line 1: The file has a package",
            "line 5: The main class is 상어_21609",
            "line 8: The program reads src/res/input.txt",
            "CP949",
        ],
    );
    let crash = run(&program, "-1");
    assert!(crash.stderr.contains("상어_21609.main(다른 이름.java:10)"), "{crash:?}");
    assert_eq!(run(&program, "-2").ending, Ending::MemoryLimit);
}

#[test]
fn java_prefers_main_and_finds_a_nested_class() {
    let java = languages::detect(Path::new("a.java")).unwrap().0;
    let main_class = |text: &str| source::Source::new(text.as_bytes(), java).main_class;
    assert_eq!(main_class("class A { void main() {} } class Main { void main() {} }"), "Main");
    assert_eq!(main_class("class A { enum E { X } static class B { void main() {} } }"), "A$B");
    assert_eq!(main_class("class A { record P(int x) {} int record; void main() {} }"), "A");
}

#[test]
fn java_that_the_judge_would_not_compile() {
    if installed(&["javac"]) {
        let text = "public class Main { public static void main(String[] a) { System.out.println(new Pair(4).n() * 2); } }
            public class Other {}
            record Pair(int n) {}";
        let program = build("Main.java", text);
        assert_doubles(&program, 4);
        assert_warns(
            &program,
            &["line 2: Other is a second public", "line 3: This needs a newer Java"],
        );
    }
}

#[test]
fn a_name_that_clashes_with_the_whole_library_shows_in_the_exact_build() {
    if installed(&["g++"]) {
        let text = "#include <bits/stdc++.h>\nusing namespace std;\nint regex;\nint main() { cin >> regex; cout << 2 * regex; }";
        let program = build("a.cpp", text);
        assert_doubles(&program, 3);
        assert!(
            matches!(program.exact(), Err(BuildError::Compile { output }) if output.contains("ambiguous"))
        );
    }
}

#[cfg(unix)]
#[test]
fn node_reads_dev_stdin_and_recurses_deeply() {
    if !installed(&["node"]) {
        return;
    }
    let text = "const path = process.platform !== 'win32' ? '/dev/stdin' : './input.txt';
        const n = Number(require('fs').readFileSync(path).toString());
        const twice = (k) => (k === 0 ? 0 : 2 + twice(k - 1));
        for (const hog = []; n === -2; ) hog.push(new Array(1e5).fill(1.5));
        console.log(twice(n));
        process.exit();";
    let program = try_build("a.js", text, 64).unwrap();
    assert_doubles(&program, 200_000);
    assert_warns(&program, &[]);
    assert!(run(&program, "-1").stderr.contains("RangeError"));
    assert_eq!(run(&program, "-2").ending, Ending::MemoryLimit);
}

#[test]
fn rust_in_utf16() {
    if !installed(&["rustc"]) {
        return;
    }
    let text = "\u{feff}fn main() {
        let n: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!(\"{}\", 2 * n);
    }";
    let program =
        build("21609 상어.rs", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_doubles(&program, 8);
    assert_warns(&program, &["UTF-16"]);
    assert!(program.second().is_none());
    assert!(run(&program, "x").stderr.contains("21609 상어.rs:2:"));
}

#[cfg(unix)]
#[test]
fn a_command_sees_the_users_folder_but_has_its_own_files() {
    let (home, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let folder = home.path().join("a/b");
    fs::create_dir_all(&folder).unwrap();
    for (path, text) in [("top", "1"), ("a/up", "2"), ("a/b/here", "3"), ("a/b/input.txt", "4")] {
        fs::write(home.path().join(path), text).unwrap();
    }
    let folders = Folders::for_command(scratch.path(), folder.clone(), &[]);
    let copy = folders.make().unwrap();
    let read = |path| fs::read_to_string(copy.join(path)).unwrap_or_default();
    assert_eq!(["here", "input.txt"].map(read), ["3", ""]);
    if folders.guard().is_some() {
        assert_eq!(["../../top", "../up", "../b/here"].map(read), ["1", "2", "3"]);
    }
    fs::write(copy.join("here"), "changed").unwrap();
    assert_eq!(fs::read_to_string(folder.join("here")).unwrap(), "3");

    let script = "test -f Cargo.toml && read n < input.txt && echo $((2 * n)) > output.txt";
    let words = ["sh", "-c", script].map(OsString::from).to_vec();
    let program = Program::build(&Given::Command(words), 1024, &NEVER).unwrap();
    assert_doubles(&program, 5);
    assert_warns(&program, &["reads input.txt", "output.txt"]);
    assert_eq!(program.judge().name(), None);
    assert!(!Path::new("input.txt").exists() && !Path::new("output.txt").exists());
}

#[test]
fn a_run_that_began_before_a_file_was_known_to_matter_gets_it() {
    if !installed(&["python3"]) {
        return;
    }
    let text = "import time
try:
    print(open('input.txt').read())
except OSError:
    time.sleep(int(input()) / 10)
    print(0)";
    let program = build("a.py", text);
    let answer = |input| program.judge().run(input, PATIENCE, Start::Fresh).unwrap().answer;
    std::thread::scope(|scope| {
        let slow = scope.spawn(|| answer("9"));
        assert_eq!((answer("1"), slow.join().unwrap()), (Some(1), Some(9)));
    });
}
