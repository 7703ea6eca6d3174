//! The table of languages. A new language is one entry in [`LANGUAGES`].

use std::path::Path;

use shark_harness::lang::{Text, text};

use super::source::{self, Adapted, java};

pub struct Language {
    pub extensions: &'static [&'static str],
    /// A pattern that matches every comment and string literal.
    pub comments_and_strings: &'static str,
    /// Changes that only this language needs.
    pub adapt: Option<fn(&mut Adapted)>,
    /// The first that is installed and accepts the program is used.
    pub toolchains: &'static [Toolchain],
    pub install: Text,
}

/// Commands are words separated by spaces. In them `{tool}` is the tool, `{source}` the adapted
/// copy, `{binary}` and `{folder}` where to put what is built, `{class}` Java's main class and
/// `{memory}` the limit in megabytes.
#[derive(Clone, Copy)]
pub struct Toolchain {
    pub name: &'static str,
    /// The names that the compiler or interpreter goes by.
    pub tool: &'static [&'static str],
    /// Arguments that make it print its real path, since a version manager's shim is slow.
    pub locate: &'static str,
    pub compile: &'static str,
    /// Added to `compile` where the system can link that way. Such programs start sooner.
    pub fast_start: &'static str,
    pub sanitizers: Option<Sanitizers>,
    pub run: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    /// Memory for the runtime itself, on top of the limit.
    pub headroom_mb: u64,
    /// Errors at run time which may only mean that the program needs the next toolchain.
    pub too_old: &'static [&'static str],
}

/// Flags that are added to `compile` for the sanitized build.
#[derive(Clone, Copy)]
pub struct Sanitizers {
    pub flags: &'static str,
    pub fast_start: &'static str,
}

pub const LANGUAGES: &[Language] = &[
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        comments_and_strings: source::C_LIKE,
        adapt: None,
        toolchains: &[
            CPP,
            // The judge offers these standards too, and its older library includes more unasked.
            Toolchain {
                name: "C++20",
                compile: "{tool} -O2 -std=gnu++20 -DONLINE_JUDGE -DBOJ -w {source} -o {binary} \
                          -include array -include cstdint -include ctime -include iterator \
                          -include limits -include memory -include utility",
                ..CPP
            },
            Toolchain {
                name: "C++14",
                compile: "{tool} -O2 -std=gnu++14 -DONLINE_JUDGE -DBOJ -w {source} -o {binary}",
                ..CPP
            },
        ],
        install: text(
            "Install g++ (Ubuntu: sudo apt install g++; macOS: xcode-select --install; Windows: MinGW-w64).",
            "g++를 설치하세요 (Ubuntu: sudo apt install g++, macOS: xcode-select --install, Windows: MinGW-w64).",
        ),
    },
    Language {
        extensions: &["c"],
        comments_and_strings: source::C_LIKE,
        adapt: None,
        toolchains: &[Toolchain {
            name: "C",
            tool: &["gcc", "clang"],
            compile: "{tool} -O2 -std=gnu11 -DONLINE_JUDGE -DBOJ -w {source} -o {binary} -lm \
                      -Wno-error=implicit-function-declaration -Wno-error=implicit-int",
            ..CPP
        }],
        install: text(
            "Install gcc (Ubuntu: sudo apt install gcc; macOS: xcode-select --install; Windows: MinGW-w64).",
            "gcc를 설치하세요 (Ubuntu: sudo apt install gcc, macOS: xcode-select --install, Windows: MinGW-w64).",
        ),
    },
    Language {
        extensions: &["py"],
        comments_and_strings: source::PYTHON,
        adapt: None,
        toolchains: &[
            Toolchain {
                name: "Python (PyPy)",
                tool: &["pypy3"],
                locate: "",
                // By default the nursery grows with the processor's cache, and is slow to touch.
                environment: &[("PYTHONUTF8", "1"), ("PYPY_GC_NURSERY", "1M")],
                headroom_mb: 96,
                too_old: &["ModuleNotFoundError", "ImportError", "AttributeError", "TypeError"],
                ..CPYTHON
            },
            CPYTHON,
        ],
        install: text(
            "Install PyPy or Python 3 (Ubuntu: sudo apt install pypy3; elsewhere: python.org).",
            "PyPy나 Python 3을 설치하세요 (Ubuntu: sudo apt install pypy3, 그 밖: python.org).",
        ),
    },
    Language {
        extensions: &["java"],
        comments_and_strings: source::C_LIKE,
        adapt: Some(java::adapt),
        toolchains: &[Toolchain {
            name: "Java",
            tool: &["javac"],
            compile: "{tool} -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 \
                      -J-Dfile.encoding=UTF-8 -encoding UTF-8 -nowarn -cp . -d . {source}",
            run: "java -Xss512m -Xmx{memory}m -Dfile.encoding=UTF-8 -XX:+UseSerialGC \
                  -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} {class}",
            headroom_mb: 256,
            ..NATIVE
        }],
        install: text(
            "Install a JDK (Ubuntu: sudo apt install default-jdk; elsewhere: adoptium.net).",
            "JDK를 설치하세요 (Ubuntu: sudo apt install default-jdk, 그 밖: adoptium.net).",
        ),
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        comments_and_strings: source::JAVASCRIPT,
        adapt: None,
        toolchains: &[Toolchain {
            name: "JavaScript",
            tool: &["node", "nodejs"],
            locate: "-p process.execPath",
            compile: "{tool} --check {source}",
            run: "{tool} --stack-size=65536 --max-old-space-size={memory} {source}",
            headroom_mb: 128,
            ..NATIVE
        }],
        install: text(
            "Install Node.js (Ubuntu: sudo apt install nodejs; elsewhere: nodejs.org).",
            "Node.js를 설치하세요 (Ubuntu: sudo apt install nodejs, 그 밖: nodejs.org).",
        ),
    },
    Language {
        extensions: &["rs"],
        comments_and_strings: source::C_LIKE,
        adapt: None,
        toolchains: &[Toolchain {
            name: "Rust",
            tool: &["rustc"],
            compile: "{tool} --edition 2021 -O -A warnings {source} -o {binary}",
            environment: &[("RUST_BACKTRACE", "0")],
            ..NATIVE
        }],
        install: text("Install Rust (rustup.rs).", "Rust를 설치하세요 (rustup.rs)."),
    },
];

const NATIVE: Toolchain = Toolchain {
    name: "",
    tool: &[],
    locate: "",
    compile: "",
    fast_start: "",
    sanitizers: None,
    run: "{binary}",
    environment: &[],
    headroom_mb: 0,
    too_old: &[],
};

const CPP: Toolchain = Toolchain {
    name: "C++",
    tool: &["g++", "clang++"],
    compile: "{tool} -O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ -w {source} -o {binary}",
    // Windows fixes the size of the stack when it links.
    fast_start: if cfg!(windows) { "-static -Wl,--stack,536870912" } else { "-static" },
    sanitizers: Some(Sanitizers {
        // Unoptimised, so that no bad read is dropped. Empty arrays and copies harm nobody.
        flags: "-O0 -g1 -fsanitize=address,undefined -fno-sanitize=vla-bound,nonnull-attribute \
                -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
        // A fixed address also keeps clear of the sanitizer's memory on kernels that randomise more.
        fast_start: "-static-libasan -static-libubsan -static-libstdc++ -no-pie",
    }),
    ..NATIVE
};

const CPYTHON: Toolchain = Toolchain {
    name: "Python (CPython)",
    tool: &["python3", "python"],
    locate: "-c print(__import__('sys').executable)",
    compile: "{tool} -W ignore -m py_compile {source}",
    run: "{tool} -W ignore {source}",
    environment: &[("PYTHONUTF8", "1")],
    headroom_mb: 32,
    ..NATIVE
};

/// The language of a file, and its extension as the table spells it.
pub fn detect(path: &Path) -> Option<(&'static Language, &'static str)> {
    let extension = path.extension()?;
    LANGUAGES.iter().find_map(|language| {
        let known = language.extensions.iter().find(|known| extension.eq_ignore_ascii_case(known));
        known.map(|&known| (language, known))
    })
}
