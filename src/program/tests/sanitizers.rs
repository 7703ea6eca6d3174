//! What the sanitized build reports, and what it must not.

use super::*;

#[cfg(target_os = "linux")]
const FAULTS: &str = r#"#include <cassert>
#include <cstdio>
#include <vector>
int table[20], *volatile pointer;
int twice(int n) { volatile char frame[64] = {}; return n ? twice(n - 1) + 2 + frame[0] : 0; }
int main() {
    int n; scanf("%d", &n); fputs("own text\n", stderr);
    std::vector<int> line(1); line.reserve(8); pointer = new int[2];
    if (n == 1) n += line[n];
    if (n == 2) n += pointer[n];
    if (n == 20) n += table[n];
    if (n == 3) n += 2147483647;
    assert(n != 4);
    if (n == 5) pointer = new int[1ull << 58];
    printf("%d", twice(n));
}"#;

#[cfg(target_os = "linux")]
#[test]
fn reports_faults_with_their_lines_and_nothing_else() {
    if !installed(&["g++"]) {
        return;
    }
    let program = build("내 풀이 (1).cpp", FAULTS);
    let run = |input: &str| second(&program).run(&Request::new(input, PATIENCE)).unwrap();
    for (input, words, outside, number) in [
        ("1", "std::vector::operator[]", true, 9),
        ("2", "heap-buffer-overflow (READ of size 4)", true, 10),
        ("20", "index 20 out of bounds", true, 11),
        ("3", "signed integer overflow", false, 12),
    ] {
        let run = run(input);
        let Ending::Undefined { summary, out_of_bounds, line } = &run.ending else {
            panic!("{run:?}");
        };
        assert!(summary.contains(words), "{summary}");
        assert_eq!((*out_of_bounds, *line), (outside, Some(number)), "{summary}");
        assert_eq!(run.stderr, "own text");
    }

    // Every run leaks, and this one overflows the stack only with the sanitizer's larger frames.
    assert_eq!(run("6").answer, Some(12));
    assert_eq!(run("5000000").ending, Ending::MemoryLimit);
    assert!(run("4").ending.is_crash());
    assert_eq!(run("5").ending, Ending::MemoryLimit);
    assert_warns(&program, &[]);
}

#[test]
fn goes_on_without_sanitizers_that_cannot_start() {
    if !installed(&["gcc"]) {
        return;
    }
    // The sanitizer calls this function as it starts, and refuses the option.
    let text = r#"#include <stdio.h>
        __attribute__((no_sanitize_address))
        const char *__asan_default_options(void) { return "redzone=wrong"; }
        int main(void) { printf("1"); }"#;
    let program = build("a.c", text);
    assert_eq!(second(&program).run(&Request::new("", PATIENCE)).unwrap().answer, Some(1));
    assert_warns(&program, &["Sanitizers do not work"]);
}

#[test]
fn goes_on_without_sanitizers_that_hang_as_they_start() {
    if !installed(&["gcc"]) {
        return;
    }
    let text = r#"#include <stdio.h>
        #include <unistd.h>
        __attribute__((no_sanitize_address))
        const char *__asan_default_options(void) { for (;;) pause(); }
        int cells[1];
        int main(int count, char **words) { printf("%d", cells[count]); }"#;
    let program = build("a.c", text);
    assert!(second(&program).run(&Request::new("", PATIENCE)).unwrap().ending.is_crash());
    assert_warns(&program, &["Sanitizers do not work"]);
}

#[test]
fn reads_an_assertion_that_an_old_library_prints_on_standard_output() {
    let stdout = "/usr/include/c++/11/bits/stl_vector.h:1045: T& std::vector<T>::operator[](size_type) [with T = int]: Assertion '__n < this->size()' failed.\n";
    let stderr = "==1==ERROR: AddressSanitizer: ABRT on unknown address\n    #0 0x1 in abort\n    #1 0x2 in main a.cpp:7\n";
    let mut run = Run {
        ending: Ending::Status(1),
        stdout: stdout.into(),
        stderr: stderr.into(),
        ..Run::default()
    };
    run::sanitizer::read_report(&mut run, "a.cpp");
    assert!(
        matches!(run.ending, Ending::Undefined { out_of_bounds: true, line: Some(7), .. }),
        "{run:?}"
    );
}
