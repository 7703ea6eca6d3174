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
    assert_eq!(program.first.name(), Some("C"));
    thread::scope(|scope| {
        for start in [0, 100, 200, 300] {
            let program = &program;
            scope.spawn(move || {
                for number in start..start + 25 {
                    assert_answers(&run_with_files(program, &number.to_string()), 2 * number);
                }
            });
        }
    });
    assert_warns_after(
        &run_with_files(&program, "1"),
        &program,
        &[
            "line 4: The program reads C:\\Users\\나\\input.txt",
            "line 5: The program writes its answer to ../out/output.txt",
            "CP949",
        ],
    );

    let scratch = program.home.scratch.path.clone();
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
    let doubled = run_with_files(&program, "21");
    assert_answers(&doubled, 42);
    assert_warns_after(&doubled, &program, &["line 3: The program reads", "delete line 1"]);

    let crash = run_with_files(&program, "9");
    assert_eq!(crash.ending, Ending::Status(1));
    assert!(crash.stderr.contains("File \"1.py\", line 6"), "{}", crash.stderr);
    assert!(crash.stdout.len() < 70_000);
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
    let doubled = run_with_files(&program, "200000");
    assert_answers(&doubled, 400_000);
    assert_warns_after(
        &doubled,
        &program,
        &[
            "line 1: The file has a package",
            "line 5: The main class is 상어_21609",
            "line 8: The program reads src/res/input.txt",
            "CP949",
        ],
    );
    let crash = run_with_files(&program, "-1");
    assert!(crash.stderr.contains("상어_21609.main(다른 이름.java:10)"), "{crash:?}");
    assert_eq!(run_with_files(&program, "-2").ending, Ending::MemoryLimit);
}

#[test]
fn java_prefers_main_and_finds_a_nested_class() {
    let main_class = |text: &str| {
        let file = tempfile::Builder::new().suffix(".java").tempfile().unwrap();
        fs::write(&file, text.replace("MAIN", "public static void main(String[] a) {}")).unwrap();
        Source::read(file.path()).unwrap().main_class
    };
    assert_eq!(main_class("class A { MAIN } class Main { MAIN }"), "Main");
    assert_eq!(main_class("class A { enum E { X } static class B { MAIN } }"), "A$B");
    assert_eq!(main_class("class A { record P(int x) {} int record; MAIN }"), "A");
    assert_eq!(main_class("class A { MAIN } class Main { void main() {} }"), "A");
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
fn a_main_that_only_java_25_starts() {
    if !installed(&["javac"]) {
        return;
    }
    let body = "{ System.out.println(2 * new Scanner(System.in).nextInt()); }";
    for text in [
        format!("import java.util.*;\npublic class Main {{ static void main() {body} }}"),
        format!("import java.util.*;\nclass Main {{ public void main(String[] a) {body} }}"),
        format!("int unused;\nvoid main() {body}"),
    ] {
        let program = build("a.java", text);
        assert_doubles(&program, 4);
        assert_warns(&program, &["line 2: The judge's Java cannot start this main"]);
    }
}

#[test]
fn a_header_of_another_library_needs_an_edit_unless_it_is_guarded() {
    let file = tempfile::Builder::new().suffix(".cpp").tempfile().unwrap();
    let text = "#include <bits/stdc++.h>\n#include <boost/any.hpp>\n#include <Windows.h>
        #ifdef _WIN32\n#include <conio.h>\n#endif\n";
    fs::write(&file, text).unwrap();
    let lines = Source::read(file.path()).unwrap().edits.into_iter().flat_map(|edit| edit.lines);
    assert_eq!(lines.collect::<Vec<_>>(), [2, 3]);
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
    assert!(program.second().unwrap().is_none());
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
    let doubled = run_with_files(&program, "5\n");
    assert_answers(&doubled, 10);
    assert_warns_after(&doubled, &program, &["reads input.txt", "output.txt"]);
    assert_eq!(program.first.name(), None);
    assert!(!Path::new("input.txt").exists() && !Path::new("output.txt").exists());
}
