//! The table of languages, and how each is built and run.

use std::path::Path;

/// A language, for code that reads its syntax.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
    Rust,
}

pub struct Language {
    pub kind: Kind,
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub grammar: fn() -> tree_sitter::Language,
    /// The name and the text of the file that is built with every solution.
    pub runtime: (&'static str, &'static str),
    /// The first that is installed and accepts the program is used.
    pub toolchains: &'static [Toolchain],
}

/// Commands are words separated by spaces. In them `{tool}` is the tool, `{source}` the adapted
/// copy, `{extra}` any other files, `{binary}` and `{folder}` where to put what is built, `{class}`
/// Java's main class, `{memory}` the limit in megabytes and `{stack}` Node's stack in kilobytes.
#[derive(Clone, Copy)]
pub struct Toolchain {
    pub name: &'static str,
    pub standing: Standing,
    /// The names that the compiler or interpreter goes by.
    pub tool: &'static [&'static str],
    /// Arguments that make it print its real path, since a version manager's shim is slow.
    pub locate: &'static str,
    pub compile: &'static str,
    /// Added to `compile` for a build that is run only a few times.
    pub hasty: &'static str,
    /// Added to `compile` where the system can link that way. Such programs start sooner.
    pub fast_start: &'static str,
    pub sanitizers: Option<Sanitizers>,
    pub run: &'static str,
    /// Starts a runtime that runs one case after another.
    pub serve: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    /// Memory for the runtime itself, on top of the limit.
    pub headroom_mb: u64,
    /// Errors at run time which may only mean that this release is older than the program.
    pub too_old: &'static [&'static str],
}

/// What a judge makes of a program that only this toolchain accepts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The user can choose it there.
    Offered,
    /// It is offered, and people take it for the same language as the first. Both must be right.
    Rival,
    /// The judge's release is older.
    TooNew,
    /// It knows [`VISUAL_STUDIO_NAMES`], which no judge does.
    VisualStudio,
    /// It is used only where no other is installed.
    LastResort,
}

/// Flags that are added to `compile` for the sanitized build.
#[derive(Clone, Copy)]
pub struct Sanitizers {
    pub flags: &'static str,
    /// What is left of them where the sanitizers' libraries are missing, or do not start.
    pub fallback: &'static str,
    /// Added too, where the compiler takes them.
    pub optional: &'static [&'static str],
}

pub const VISUAL_STUDIO_NAMES: &[&str] =
    &["scanf_s", "sscanf_s", "fscanf_s", "printf_s", "fopen_s", "freopen_s"];

/// A command of gcc's or clang's. A `char` is signed at the judge, and not on every processor.
macro_rules! native {
    ($($flags:literal),*) => {
        concat!(
            "{tool} -O2 -fsigned-char -DONLINE_JUDGE -DBOJ -w -pipe -idirafter whole {extra} {source} \
             runtime.c -o {binary}",
            $(" ", $flags),*
        )
    };
}

macro_rules! visual_studio {
    ($($flags:literal),*) => {
        native!(
            "-Dscanf_s=scanf -Dsscanf_s=sscanf -Dfscanf_s=fscanf -Dprintf_s=printf",
            "-Dfopen_s(file,path,mode)=(!(*(file)=fopen(path,mode)))",
            "-Dfreopen_s(file,path,mode,stream)=(!(*(file)=freopen(path,mode,stream)))",
            $($flags),*
        )
    };
}

macro_rules! microsoft {
    ($standard:literal) => {
        concat!(
            "{tool} /nologo /O2 /w /utf-8 /DONLINE_JUDGE /DBOJ /F536870912 {extra} /Iwhole {source} \
             runtime.c /Fe: {binary} ",
            $standard
        )
    };
}

/// With the assertions of libstdc++ and of libc++.
macro_rules! checked {
    ($flags:literal) => {
        concat!(
            "-O0 -g1 -DSHARKFUZZ_SANITIZED -D_GLIBCXX_ASSERTIONS \
             -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG ",
            $flags
        )
    };
}

macro_rules! javac {
    ($release:literal) => {
        concat!(
            "{tool} -J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Xmn64m \
             -J-Dfile.encoding=UTF-8 -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none \
             -XDstringConcat=inline -cp . -d . {source} Sharkfuzz.java {extra} ",
            $release
        )
    };
}

macro_rules! java {
    ($arguments:literal) => {
        concat!(
            "java -Xss512m -Xmx{memory}m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -XX:-UsePerfData \
             -DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} ",
            $arguments
        )
    };
}

macro_rules! node {
    ($arguments:literal) => {
        concat!("{tool} --stack-size={stack} --max-old-space-size={memory} {extra} ", $arguments)
    };
}

const C_RUNTIME: (&str, &str) = ("runtime.c", include_str!("runtimes/runtime.c"));

pub static LANGUAGES: &[Language] = &[
    Language {
        kind: Kind::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        grammar: || tree_sitter_cpp::LANGUAGE.into(),
        runtime: C_RUNTIME,
        toolchains: &[
            CPP,
            Toolchain {
                standing: Standing::VisualStudio,
                compile: visual_studio!("-std=gnu++17"),
                ..CPP
            },
            // The judge offers these standards too, and its older library includes more unasked.
            Toolchain {
                name: "C++20",
                compile: native!(
                    "-std=gnu++20 -include array -include cstdint -include ctime",
                    "-include iterator -include limits -include memory -include utility"
                ),
                ..CPP
            },
            Toolchain { name: "C++14", compile: native!("-std=gnu++14"), ..CPP },
            Toolchain { name: "C++ (MSVC)", compile: microsoft!("/std:c++17 /EHsc"), ..MICROSOFT },
        ],
    },
    Language {
        kind: Kind::C,
        name: "C",
        extensions: &["c"],
        grammar: || tree_sitter_c::LANGUAGE.into(),
        runtime: C_RUNTIME,
        toolchains: &[
            C,
            Toolchain {
                standing: Standing::VisualStudio,
                compile: visual_studio!("-std=gnu11 -lm"),
                ..C
            },
            Toolchain { name: "C (MSVC)", compile: microsoft!("/std:c11"), ..MICROSOFT },
        ],
    },
    Language {
        kind: Kind::Python,
        name: "Python",
        extensions: &["py"],
        grammar: || tree_sitter_python::LANGUAGE.into(),
        runtime: ("sitecustomize.py", include_str!("runtimes/sitecustomize.py")),
        toolchains: &[
            Toolchain {
                name: "Python (PyPy)",
                standing: Standing::Offered,
                tool: &["pypy3"],
                locate: "",
                headroom_mb: 96,
                too_old: &["ModuleNotFoundError", "ImportError", "AttributeError", "TypeError"],
                ..CPYTHON
            },
            CPYTHON,
        ],
    },
    Language {
        kind: Kind::Java,
        name: "Java",
        extensions: &["java"],
        grammar: || tree_sitter_java::LANGUAGE.into(),
        runtime: ("Sharkfuzz.java", include_str!("runtimes/Sharkfuzz.java")),
        toolchains: &[
            JAVA,
            Toolchain { name: "Java 15", compile: javac!("--release 15"), ..JAVA },
            Toolchain { standing: Standing::TooNew, compile: javac!(""), ..JAVA },
        ],
    },
    Language {
        kind: Kind::JavaScript,
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        grammar: || tree_sitter_javascript::LANGUAGE.into(),
        runtime: ("runtime.cjs", include_str!("runtimes/runtime.cjs")),
        toolchains: &[Toolchain {
            name: "JavaScript",
            tool: &["node", "nodejs"],
            locate: "-p process.execPath",
            compile: "{tool} --check {source}",
            run: node!("--require {folder}/runtime.cjs {source}"),
            serve: node!("{folder}/runtime.cjs {source}"),
            headroom_mb: 128,
            ..NATIVE
        }],
    },
    Language {
        kind: Kind::Rust,
        name: "Rust",
        extensions: &["rs"],
        grammar: || tree_sitter_rust::LANGUAGE.into(),
        runtime: ("sharkfuzz.rs", include_str!("runtimes/sharkfuzz.rs")),
        toolchains: &[Toolchain {
            name: "Rust",
            tool: &["rustc"],
            compile: "{tool} --edition 2021 -O -A warnings {source} -o {binary}",
            environment: &[("RUST_BACKTRACE", "0")],
            ..NATIVE
        }],
    },
];

const NATIVE: Toolchain = Toolchain {
    name: "",
    standing: Standing::Offered,
    tool: &[],
    locate: "",
    compile: "",
    hasty: "",
    fast_start: "",
    sanitizers: None,
    run: "{binary}",
    serve: "",
    environment: &[],
    headroom_mb: 0,
    too_old: &[],
};

const CPP: Toolchain = Toolchain {
    name: "C++",
    tool: &["g++", "clang++"],
    compile: native!("-std=gnu++17"),
    hasty: "-O0",
    // Windows fixes the size of the stack when it links.
    fast_start: if cfg!(windows) { "-static -Wl,--stack,536870912" } else { "-static" },
    sanitizers: Some(Sanitizers {
        // Unoptimised, so that no bad read is dropped. Empty arrays and copies harm nobody.
        flags: checked!(
            "-fsanitize=address,undefined -fno-sanitize=vla-bound,nonnull-attribute \
             -fno-sanitize-recover=all"
        ),
        fallback: checked!("-fsanitize=bounds -fsanitize-undefined-trap-on-error"),
        optional: &[
            // A variable that is never set then holds the same rubbish in every run.
            "-ftrivial-auto-var-init=pattern",
            // A fixed address also keeps clear of the sanitizer's memory where more is randomised.
            "-static-libasan -static-libubsan -static-libstdc++ -no-pie",
        ],
    }),
    ..NATIVE
};

const MICROSOFT: Toolchain = Toolchain { standing: Standing::LastResort, tool: &["cl"], ..NATIVE };

const C: Toolchain = Toolchain {
    name: "C",
    tool: &["gcc", "clang"],
    // What the judge's compiler only warns of, later ones refuse.
    compile: native!(
        "-std=gnu11 -lm -Wno-error=implicit-function-declaration -Wno-error=implicit-int",
        "-Wno-error=incompatible-pointer-types -Wno-error=int-conversion"
    ),
    ..CPP
};

const CPYTHON: Toolchain = Toolchain {
    name: "Python (CPython)",
    standing: Standing::Rival,
    tool: &["python3", "python", "py"],
    locate: "-c print(__import__('sys').executable)",
    compile: "{tool} -W ignore sitecustomize.py check {source}",
    run: "{tool} -W ignore {source}",
    serve: "{tool} -W ignore {folder}/sitecustomize.py serve {source}",
    environment: &[
        ("PYTHONUTF8", "1"),
        ("PYTHONPATH", "{folder}"),
        // By default PyPy's nursery grows with the processor's cache, and is slow to touch.
        ("PYPY_GC_NURSERY", "1M"),
    ],
    headroom_mb: 32,
    ..NATIVE
};

const JAVA: Toolchain = Toolchain {
    name: "Java",
    tool: &["javac"],
    compile: javac!("--release 11"),
    run: java!("{class}"),
    // Each case has new classes, which the slower compiler would never be done with.
    serve: java!("-XX:TieredStopAtLevel=1 Sharkfuzz {folder} {class}"),
    headroom_mb: 256,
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
