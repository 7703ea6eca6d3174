//! What is said to be never done is never done.

use std::fs;

use crate::locate::instrument::{Extent, Instrumented};
use crate::program::Source;

/// Each as its kind and its name.
fn omissions(file: &str, text: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    fs::write(&path, text).unwrap();
    let source = Source::read(&path).ok().unwrap();
    assert!(!source.parse(&source.text).root_node().has_error(), "{text}");
    let outline = Instrumented::of(&source, &Extent::Locals).unwrap().outline;
    outline.omissions.iter().map(|it| format!("{:?} {}", it.never, it.name)).collect()
}

#[test]
fn each_kind_is_found_in_each_language() {
    let python = "
def turn(board):
    copy = [[0] * 3 for _ in range(3)]
    count = 0
    copy[count][0] = board[0][0]
def other():
    count = 0
    count += 1
    return count
print(other())";
    assert_eq!(omissions("a.py", python), ["Called turn", "Read copy", "Changed count"]);
    let shared = "score = 0\ndef play():\n    global score\nplay()\nprint(score)";
    assert_eq!(omissions("a.py", shared), ["Changed score"]);
    let script = "function turn(a) { let count = 0; const copy = []; copy.push(a[count]); }";
    assert_eq!(omissions("a.js", script), ["Called turn", "Changed count", "Read copy"]);
    let c = "int n, m, copy[9]; void turn(int a[]) { int count = 0; copy[n] = a[count] + m; }
        int main() { scanf(\"%i\", &n); }";
    for file in ["a.c", "a.cpp"] {
        assert_eq!(omissions(file, c), ["Set m", "Read copy", "Called turn", "Changed count"]);
    }
    let java = "class Main { int row, column;
        Main(int row, int column) { this.row = row; }
        public static void main(String[] args) { System.out.print(new Main(1, 2).row + new Main(1, 2).column); } }";
    assert_eq!(omissions("a.java", java), ["Set column", "Read column"]);
}

#[test]
fn a_result_is_thrown_away_only_if_nothing_else_comes_of_the_call() {
    let with = |body: &str, call: &str| {
        omissions(
            "a.py",
            &format!("a = [2]\ndef f(b):\n    {body}\n    return b\n{call}\nprint(a)"),
        )
    };
    assert_eq!(with("b = [it for it in b]", "f(a)"), ["Used f"]);
    for (body, call) in [
        ("b[0] = 1", "f(a)"),
        ("a.append(1)", "f(a)"),
        ("print(b)", "f(a)"),
        ("pass", "print(f(a))"),
        ("pass", "f(a).append(1)"),
    ] {
        assert_eq!(with(body, call), [""; 0], "{body} {call}");
    }
    let closure = "def g():\n    a = [2]\n    def f():\n        del a[0]\n        return a\n    f()\n    print(a)\ng()";
    assert_eq!(omissions("a.py", closure), [""; 0]);
}

#[test]
fn rows_that_are_one_list_are_told_from_rows_of_their_own() {
    for (file, text, is_shared) in [
        ("a.py", "print([[0] * 2] * 2)", true),
        ("a.py", "print([[0] * 2 for _ in 'ab'], [0] * 2, [[1, 2][0]] * 2)", false),
        ("a.js", "console.log(Array(2).fill(Array(2).fill(0)))", true),
        ("a.js", "console.log(Array(2).fill(0).map(() => Array(2).fill([1, 2][0])))", false),
    ] {
        assert_eq!(omissions(file, text) == ["Copied "], is_shared, "{text}");
    }
}

#[test]
fn a_table_is_meant_to_keep_its_values() {
    let text =
        "int dy[4] = {0, 1, 0, -1}, seen[4] = {0}; int main() { return dy[1] + seen[1] > 0; }";
    assert_eq!(omissions("a.c", text), ["Changed seen"]);
}

#[test]
fn what_may_be_done_unseen_is_not_denied() {
    let python = [
        "a = 0\ndef f():\n    global a\n    a = 2\nf()\nprint(a)",
        "def f():\n    a = 0\n    def g():\n        nonlocal a\n        a += 2\n    g()\n    return a\nprint(f())",
        "a = []\nb = a\nb.append(1)\nprint(a[0])",
        "a = [[0] * 2]\nfor row in a:\n    row[0] = 1\nprint(a[0][0] + 1)",
        "a = [[0] * 2]\nrow = a[0] or 1\nrow[0] = 1\nprint(a[0][0] + 1)",
        "a = [[0] * 2]\nrows = a + a\nrows[0][0] = 1\nprint(a[0][0] + 1)",
        "a = [0]\ndel a[0]\nprint(a == 1)",
        "a = 0\nfor a in range(3):\n    print(a + 1)",
        "a = 0\nb, a = 2, 3\nprint(a + b)",
        "a = 0\n(b, a) = 2, 3\nprint(a + b)",
        "a = 0\n[b, a] = 2, 3\nprint(a + b)",
        "a = 0\nif (a := 2):\n    print(a + 1)",
        "a = None\nwith open(0) as a:\n    print(a == 1)",
        "a = None\nimport sys as a\nprint(a == 1)",
        "a = 0\nprint([a + 1 for a in range(3)])",
        "a = 2\nprint(f'{a}')",
        "a = 2\nprint(eval('a'))",
        "a = 2\ndef f(b=a):\n    return b\nprint(f())",
        "def f(a):\n    a[0] = 1\nf([0])",
        "def f(a):\n    row = a[0]\n    row[0] = 1\nf([[0]])",
        "class A:\n    b = 0\n    def __lt__(self, other):\n        return self.b < other.b\nA()",
        "@print\ndef f():\n    pass",
    ];
    let script = [
        "function f() { if (1) { var a = 0; } a = 2; return a + 1; } f();",
        "function f() { const g = () => a++; let a = 0; g(); return a + 1; } f();",
        "let a = 0, b; [a, b] = [2, 3]; console.log(a + b);",
        "let a = 0; ({ a } = { a: 2 }); console.log(a + 1);",
        "let a = 0; for (a of [2]) console.log(a + 1);",
        "const a = 2; console.log({ a }, `${a}`);",
        "const a = []; const f = b => b.push(1); f(a); console.log(a[0] + 1);",
        "(function f() { console.log(1); })();",
        "class A { get b() { return 1; } valueOf() { return 2; } } console.log(new A() + new A().b);",
    ];
    let cpp = [
        "int a; void f(int &b) { b = 2; } int main() { f(a); return a + 1; }",
        "int a, b; int main() { std::cin >> a >> b; return a + b; }",
        "int a; int main() { int &b = a; b = 2; return a + 1; }",
        "int a; int &f() { return a; } int main() { f() = 2; return a + 1; }",
        "int a, b; int main() { std::tie(a, b) = std::make_pair(1, 2); return a + b; }",
        "int a, b; int main() { (1 ? a : b) = 2; return a + b; }",
        "int a[2]; int main() { int *p; p = a + 1; *p = 2; return a[1] + 1; }",
        "int a[2]; int main() { *(a + 1) = 2; return a[1] + 1; }",
        "int a[2][2]; int main() { int *p; p = a[1]; *p = 2; return a[1][0] + 1; }",
        "int a[2]; int main() { for (int &b : a) b = 2; return a[1] + 1; }",
        "#define SET a = 2\nint a; int main() { SET; return a + 1; }",
        "#define FOR(i, n) for (i = 0; i < n; i++)\nint a, b = 2; int main() { FOR(a, b) { b += a + 1; } return b; }",
        "struct P { int x; }; int main() { P p{2}; return p.x + 1; }",
        "struct P { int x; P() : x(2) {} bool operator<(P o) { return x < o.x; } }; int main() { P p; return p < p; }",
        "bool a; int main() { if (!a) a = true; }",
        "int a; int main() { { int a = 2; a++; if (a) {} } a = 2; return a + 1; }",
        "std::vector<int> a(3), b; int main() { a.swap(b); return a[0] + b[0]; }",
        "std::map<int, int> a; int main() { a[1]++; return a.size(); }",
        "int f(int a); int main() { return f(1); } int f(int b) { return b; }",
    ];
    let java = [
        "static int[] a = new int[2]; static { java.util.Arrays.fill(a, 1); int b = a[0] + 1; if (b > 0) {} }",
        "static int[][] a = new int[2][2]; static { for (int[] row : a) row[0] = 1; if (a[0][0] > 0) {} }",
        "static int[][] a = new int[2][2]; static { int[] row; row = a[0]; row[0] = 1; if (a[0][0] > 0) {} }",
        "record P(int x) {} static { if (new P(1).x > 0) {} }",
        "static int f() { return 1; } static { java.util.Optional.empty().orElseGet(Main::f); }",
        "static class I implements Iterable<Object> { public java.util.Iterator<Object> iterator() { return null; } }",
        "enum E { UP, DOWN } static { if (E.values() == null || E.UP == null) {} }",
    ];
    let java =
        java.map(|it| format!("class Main {{ {it} public static void main(String[] args) {{}} }}"));
    let all = [
        ("a.py", &python[..]),
        ("a.js", &script),
        ("a.cpp", &cpp),
        ("a.java", &java.each_ref().map(|it| &**it)),
    ];
    let mut denied = Vec::new();
    for (file, texts) in all {
        denied.extend(
            texts.iter().map(|text| (text, omissions(file, text))).filter(|it| !it.1.is_empty()),
        );
    }
    assert!(denied.is_empty(), "{denied:#?}");
}
