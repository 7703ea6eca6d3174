//! A kept runtime gives what a new process gives.
//!
//! Each program keeps a total that must start afresh, and does something else for each input: 1 exits
//! early, 2 works on a thread or a timer, 3 replaces its streams, 4 crashes, 5 hangs, 6 exits with 3.

use super::*;

fn assert_same_both_ways(executable: &Executable) {
    assert!(executable.can_serve());
    let expected = |input| match input {
        4 => (Ending::Status(1), None),
        5 => (Ending::TimeLimit, None),
        6 => (Ending::Status(3), None),
        _ => (Ending::Exited, Some(2 * input)),
    };
    for (start, inputs) in
        [(Start::Kept, &[7, 1, 1, 2, 3, 7, 4, 7, 6, 5, 3, 7][..]), (Start::Fresh, &[1, 2, 3, 4, 6])]
    {
        for &input in inputs {
            let limit = if input == 5 { Duration::from_millis(200) } else { PATIENCE };
            let run = executable
                .run(&Request { start, ..Request::new(&format!("{input}\n"), limit) })
                .unwrap();
            assert_eq!(
                (run.ending.clone(), run.answer),
                expected(input),
                "{input} {start:?} {run:?}"
            );
        }
    }
}

#[test]
fn python() {
    if !installed(&["pypy3", "python3"]) {
        return;
    }
    let text = "import io, math, os, sys, threading
n = int(sys.stdin.buffer.readline())
math.total = getattr(math, 'total', 0) + 2 * n
if n == 1:
    print(math.total, end='')
    sys.exit()
elif n == 2:
    threading.stack_size(1 << 26)
    threading.Thread(target=lambda: print(math.total)).start()
elif n == 3:
    sys.stdout = io.TextIOWrapper(open(1, 'wb', closefd=False))
    sys.stderr = io.TextIOWrapper(sys.stderr.detach())
    sys.stdin.close()
    print(math.total)
elif n == 4:
    [][0]
elif n == 6:
    os._exit(3)
else:
    while n == 5: pass
    print(math.total)";
    let program = build("a.py", text);
    assert_same_both_ways(&program.first);
    assert_same_both_ways(second(&program));
}

#[test]
fn java() {
    if !installed(&["javac"]) {
        return;
    }
    let text = r#"import java.io.*;
        public class Main {
            static int total;
            static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            public static void main(String[] args) throws Exception {
                int n = Integer.parseInt(in.readLine());
                total += 2 * n;
                if (n == 1) try { System.out.print(total); System.exit(0); } finally { System.out.print(9); }
                if (n == 2) new Thread(null, () -> System.out.println(total), "", 1 << 26).start();
                if (n == 3) { System.setOut(new PrintStream(new BufferedOutputStream(System.out))); in.close(); }
                if (n == 4) throw new IllegalStateException();
                while (n == 5) total++;
                if (n == 6) System.exit(3);
                if (n != 2) { System.out.println(total); System.out.close(); }
            }
        }"#;
    assert_same_both_ways(&build("Main.java", text).first);
}

#[test]
fn javascript() {
    if !installed(&["node"]) {
        return;
    }
    let text = "const lines = require('readline').createInterface({ input: process.stdin });
        lines.on('line', (line) => {
            const n = Number(line);
            total = (globalThis.total ?? 0) + 2 * n;
            if (n === 1) { console.log(total); process.exit(); }
            if (n === 2) return setTimeout(() => console.log(total), 1);
            if (n === 3) console.log = (text) => process.stdout.write(`${text}`);
            if (n === 4) null.x;
            while (n === 5);
            if (n === 6) process.exit(3);
            console.log(total);
        });";
    assert_same_both_ways(&build("a.js", text).first);

    let module = "import fs from 'fs';\nconsole.log(2 * fs.readFileSync('dev/stdin', 'utf8'));";
    let program = build("a.js", module);
    assert_eq!(
        program
            .first
            .run(&Request { start: Start::Kept, ..Request::new("4", PATIENCE) })
            .unwrap()
            .answer,
        Some(8)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn c_with_its_own_read_and_write() {
    if !installed(&["gcc"]) {
        return;
    }
    let text = r#"#include <stdio.h>
        #include <stdlib.h>
        int total, n, open[9];
        void read(void) { scanf("%d", &n); }
        void write(void) { printf("%d\n", total); }
        int main(void) {
            read();
            total += 2 * n;
            if (n == 1) { write(); exit(0); }
            if (n == 3) fclose(stdin);
            if (n == 4) return 1;
            for (volatile int hangs = n == 5; hangs;) {}
            if (n == 6) _Exit(3);
            write();
        }"#;
    assert_same_both_ways(&build("a.c", text).first);
}

#[test]
#[cfg(target_os = "linux")]
fn cpp_that_reads_before_main() {
    if !installed(&["g++"]) {
        return;
    }
    let text = r#"#include <iostream>
        int total, n = (std::cin >> n, n);
        int main() {
            total += 2 * n;
            if (n == 4 || n == 6) return n - 3;
            for (volatile int hangs = n == 5; hangs;) {}
            std::cout << total;
        }"#;
    let program = build("a.cpp", text);
    assert_same_both_ways(&program.first);
    assert_same_both_ways(second(&program));
}

#[test]
#[cfg(target_os = "linux")]
fn rust() {
    if !installed(&["rustc"]) {
        return;
    }
    let text = r#"fn main() {
        let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        if n == 4 || n == 6 { std::process::exit(n - 3) }
        while n == 5 {}
        std::thread::spawn(move || print!("{}", 2 * n)).join().unwrap();
    }"#;
    assert_same_both_ways(&build("a.rs", text).first);
    assert!(!build("a.rs", format!("#![forbid(unsafe_code)]\n{text}")).first.can_serve());
}
