//! Solutions as people really save them.

use super::*;
use crate::program::source::Adapted;

fn adapted(name: &str, text: &str) -> String {
    Adapted::new(text.as_bytes(), languages::detect(Path::new(name)).unwrap().0).text()
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[test]
fn paths_are_redirected() {
    for (name, before, after) in [
        (
            "a.c",
            r#"freopen("C:\\me\\in.txt", "r", stdin);"#,
            r#"freopen("input.txt", "r", stdin);"#,
        ),
        ("a.c", r#"freopen("../a", "w", stdout);"#, r#"freopen("0-output.txt", "w", stdout);"#),
        ("a.cpp", r#"ifstream in(R"(D:\a.txt)");"#, r#"ifstream in("input.txt");"#),
        ("a.cpp", r#"ofstream o("a.txt");"#, r#"ofstream o("0-output.txt");"#),
        ("a.py", r"open(r'C:\Users\me\입력.txt')", r#"open(r"input.txt")"#),
        ("a.py", "open(dirname(__file__) + '/in/1.txt')", r#"open("input.txt")"#),
        ("a.py", "join(dirname(abspath(f)), 'data', 'a.txt')", r#"join("input.txt")"#),
        ("a.py", "p = 0 if x else base + '/1.in'", r#"p = 0 if x else "input.txt""#),
        (
            "a.js",
            "p = x ? '/dev/stdin' : __dirname + '/a.txt';",
            r#"p = x ? '/dev/stdin' : "input.txt";"#,
        ),
        ("a.js", "readFileSync(`${__dirname}/예제`)", r#"readFileSync("input.txt")"#),
        (
            "a.rs",
            r#"fn f<'a>() { File::open("/a/b") }"#,
            r#"fn f<'a>() { File::open("input.txt") }"#,
        ),
        ("a.java", "f(new File(dir\n + \"a.txt\"));", "f(new File(\"input.txt\"\n));"),
        (
            "a.java",
            r#"new PrintStream(new File("a"))"#,
            r#"new PrintStream(new File("0-output.txt"))"#,
        ),
    ] {
        assert_eq!(adapted(name, before), after);
    }
}

#[test]
fn other_strings_and_comments_stay() {
    for (name, text) in [
        ("a.c", "// freopen(\"a.txt\", \"r\", stdin);\n/* \"b.txt\" */ char c = '\"';"),
        ("a.c", "#include \"table.txt\"\nfopen(\"/dev/stdin\", \"r\"); puts(\"see a.txt\");"),
        ("a.py", "# open('a.txt')\n'''\nopen('b.txt')\n'''\nopen(0)"),
    ] {
        assert_eq!(adapted(name, text), text);
    }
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
    assert_eq!(program.toolchain(), Some("C"));
    thread::scope(|scope| {
        for start in [0, 100, 200, 300] {
            let program = &program;
            scope.spawn(move || (start..start + 25).for_each(|n| assert_doubles(program, n)));
        }
    });
    assert_warns(&program, &["나\\\\input.txt", "../out/output.txt", "CP949"]);

    let scratch = program.runner.scratch.clone();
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
    assert_warns(&program, &["reads input.txt", "debug output", "CP949"]);

    let crash = run(&program, "9");
    assert_eq!(crash.ending, Ending::Crashed("exit 1".to_owned()));
    assert!(crash.stderr.contains("File \"1.py\", line 6"), "{}", crash.stderr);
    assert!(crash.stdout.len() < 70_000);
}

#[test]
fn a_file_that_is_opened_only_if_it_exists_is_no_fault() {
    if !installed(&["python3"]) {
        return;
    }
    let text = "import os, sys
if os.path.exists('in.txt'):
    sys.stdin, sys.stdout = open('in.txt'), open('out.txt', 'w')
print(2 * int(input()))";
    let program = build("a.py", text);
    assert_doubles(&program, 0);
    assert_doubles(&program, 3);
    assert_warns(&program, &[]);
}

#[test]
fn python_falls_back_from_pypy_only_when_that_helps() {
    if !installed(&["pypy3", "python3"]) {
        return;
    }
    let text =
        "n = int(input())\nif n == 1: None + 1\nif n == 2: import _tracemalloc\nprint(2 * n)";
    let program = build("a.py", text);
    assert!(run(&program, "1").stderr.contains("TypeError"));
    assert_eq!(program.toolchain(), Some("Python (PyPy)"));
    assert_doubles(&program, 2);
    assert_eq!(program.toolchain(), Some("Python (CPython)"));
    assert_warns(&program, &["_tracemalloc"]);
}

#[test]
fn java_with_any_names() {
    if !installed(&["javac"]) {
        return;
    }
    let text = r#"package 백준.삼성;
        import java.io.*;
        class Helper { static int twice(int n) { return n == 0 ? 0 : 2 + twice(n - 1); } }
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
    assert_warns(&program, &["src/res/input.txt", "class is 상어_21609", "package", "CP949"]);
    let crash = run(&program, "-1");
    assert!(crash.stderr.contains("상어_21609.main(다른 이름.java:10)"), "{crash:?}");
    assert_eq!(run(&program, "-2").ending, Ending::MemoryLimit);
}

#[test]
fn java_prefers_main_and_finds_a_nested_class() {
    let main_class = |text: &str| {
        Adapted::new(text.as_bytes(), languages::detect(Path::new("a.java")).unwrap().0).main_class
    };
    assert_eq!(main_class("class A { void main() {} } class Main { void main() {} }"), "Main");
    assert_eq!(main_class("class A { enum E { X } static class B { void main() {} } }"), "A$B");
    assert_eq!(main_class("class A { record P(int x) {} int record; void main() {} }"), "A");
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
    assert!(!program.has_sanitized_build());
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
    let seen = Folders::for_command(scratch.path(), folder.clone()).lend(|mirror| {
        let paths = ["../../top", "../up", "here", "../b/here", "input.txt"];
        Ok(paths.map(|path| fs::read_to_string(mirror.join(path)).unwrap_or_default()))
    });
    assert_eq!(seen.unwrap(), ["1", "2", "3", "3", ""]);

    let script = "test -f Cargo.toml && read n < input.txt && echo $((2 * n)) > output.txt";
    let words = ["sh", "-c", script].map(OsString::from).to_vec();
    let program = Program::build(&Source::Command(words), 1024, &NEVER).unwrap();
    assert_doubles(&program, 5);
    assert_warns(&program, &["reads input.txt", "output.txt"]);
    assert_eq!(program.toolchain(), None);
    assert!(!Path::new("input.txt").exists() && !Path::new("output.txt").exists());
}
