//! C and C++.

use shark_harness::lang::text;

use super::{
    FORKING, Language, Pace, Prints, Probes, Sanitizers, Standing, ToolNames, Toolchain, headers,
    missing_between,
};
use crate::program::notices::{Cause, Edit, Habit};
use crate::program::syntax::{Changes, Original, field};

/// No judge knows these.
const VISUAL_STUDIO_NAMES: &[&str] =
    &["scanf_s", "sscanf_s", "fscanf_s", "printf_s", "fopen_s", "freopen_s"];

/// A command of gcc's or clang's. A `char` is signed at the judge, and not on every processor.
/// Every path is relative, since MinGW cannot spell one that holds a Korean user's name.
macro_rules! gcc {
    ($($flags:literal),*) => {
        concat!(
            "{tool} -O2 -fsigned-char -DONLINE_JUDGE -DBOJ -w -pipe -idirafter whole {extra} \
             -include prelude.h {source} runtime.c -o solution{exe}",
            stack!(),
            $(" ", $flags),*
        )
    };
}

/// Windows fixes the size of the stack when it links.
#[cfg(windows)]
macro_rules! stack {
    () => {
        " -Wl,--stack,536870912"
    };
}
#[cfg(not(windows))]
macro_rules! stack {
    () => {
        ""
    };
}

macro_rules! with_visual_studio_names {
    ($($flags:literal),*) => {
        gcc!(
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
            "{tool} /nologo /O2 /w /utf-8 /DONLINE_JUDGE /DBOJ /F536870912 {extra} /FI prelude.h \
             /Iwhole {source} runtime.c /Fe: solution{exe} ",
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

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    toolchains: &[
        GPP,
        for_visual_studio(GPP, with_visual_studio_names!("-std=gnu++17")),
        // The judge offers these standards too, and its older library includes more unasked.
        Toolchain {
            name: "C++20",
            compile: gcc!(
                "-std=gnu++20 -include array -include cstdint -include ctime",
                "-include iterator -include limits -include memory -include utility"
            ),
            ..GPP
        },
        Toolchain { name: "C++14", compile: gcc!("-std=gnu++14"), ..GPP },
        Toolchain { name: "C++ (MSVC)", compile: microsoft!("/std:c++17 /EHsc"), ..MICROSOFT },
    ],
    probes: Some(Probes::Cpp),
    ..C
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    grammar: || tree_sitter_c::LANGUAGE.into(),
    adapt,
    runtime: headers::files,
    toolchains: &[
        GCC,
        for_visual_studio(GCC, with_visual_studio_names!("-std=gnu11 -lm")),
        Toolchain { name: "C (MSVC)", compile: microsoft!("/std:c11"), ..MICROSOFT },
    ],
    install: text(
        "Install g++ (Ubuntu: sudo apt install g++; macOS: xcode-select --install; Windows: MinGW-w64).",
        "g++를 설치하세요 (Ubuntu: sudo apt install g++, macOS: xcode-select --install, Windows: MinGW-w64).",
    ),
    cause,
    prints: Prints {
        kind: "expression_statement",
        callee: |node, text| &text[node.byte_range()],
        names: &["printf", "printf_s", "puts", "putchar", "cout", "stdout"],
        around: ["{ sharkfuzz_note{note}; ", " }"],
    },
    probes: Some(Probes::C),
    allowance: |judge| judge.usual,
    pace: Pace::COMPILED,
};

const GPP: Toolchain = Toolchain {
    name: "C++",
    tool: ToolNames {
        names: &["g++", "clang++"],
        version: &["-dumpversion"],
        least: [4, 0],
        // The first with all of C++17.
        judges: |_| [7, 0],
    },
    compile: gcc!("-std=gnu++17"),
    extras: &[("h", "-include {file}"), ("c", "{file}")],
    hasty: &["-O0 -Islim", "-O0"],
    static_link: "-static",
    serve: FORKING,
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
    ..Toolchain::PLAIN
};

const GCC: Toolchain = Toolchain {
    name: "C",
    tool: ToolNames { names: &["gcc", "clang"], judges: |_| [5, 0], ..GPP.tool },
    // What the judge's compiler only warns of, later ones refuse.
    compile: gcc!(
        "-std=gnu11 -lm -Wno-error=implicit-function-declaration -Wno-error=implicit-int",
        "-Wno-error=incompatible-pointer-types -Wno-error=int-conversion"
    ),
    ..GPP
};

/// It is used only where no other is installed.
const MICROSOFT: Toolchain = Toolchain {
    is_tried: |refusal| refusal.is_none(),
    tool: ToolNames { names: &["cl"], ..Toolchain::PLAIN.tool },
    extras: &[("h", "/FI {file}"), ("c", "{file}")],
    ..Toolchain::PLAIN
};

const fn for_visual_studio(toolchain: Toolchain, compile: &'static str) -> Toolchain {
    Toolchain {
        standing: Standing::Unoffered(|original, _, _| visual_studio_edit(original)),
        is_tried: |refusal| {
            refusal.is_some_and(|said| VISUAL_STUDIO_NAMES.iter().any(|name| said.contains(name)))
        },
        has_last_word: true,
        compile,
        ..toolchain
    }
}

fn visual_studio_edit(original: &Original) -> Edit {
    Edit { lines: original.lines_naming(VISUAL_STUDIO_NAMES), habit: Habit::VisualStudio }
}

/// The copy is the user's text. This notes what a compiler here may have and a judge's lacks.
fn adapt(original: &Original) -> Changes {
    let mut changes = Changes::default();
    // Every compiler on Windows knows these names, and so refuses nothing.
    if cfg!(windows) && !original.text.contains("define scanf_s") {
        changes.edits.push(visual_studio_edit(original));
        changes.edits.retain(|edit| !edit.lines.is_empty());
    }
    // An include under a condition lies deeper in the tree.
    let root = original.tree.root_node();
    for node in root.children(&mut root.walk()).filter(|node| node.kind() == "preproc_include") {
        let header = field(node, "path", &original.text).trim_matches(['<', '>', '"']);
        if headers::is_foreign(header) {
            changes.object(node, Habit::ForeignHeader(header.to_owned()));
        }
    }
    changes
}

/// As gcc words it, and as clang does.
fn cause(_: &Original, output: &str) -> Option<Cause> {
    missing_between(output, "fatal error: ", ": No such file")
        .or_else(|| missing_between(output, "fatal error: '", "' file not found"))
}
