//! Java.

use std::time::Duration;

use shark_harness::lang::text;
use tree_sitter::Node;

use super::{
    KeptCompiler, Language, Pace, Prints, Probes, Standing, ToolNames, Toolchain, java_source,
    missing_between,
};
use crate::program::notices::{Cause, Edit, Habit};
use crate::program::syntax::{Original, field};

/// For the JVM that javac runs in, each after a prefix.
macro_rules! compilers_flags {
    ($prefix:literal) => {
        compilers_flags!($prefix: "-XX:-UsePerfData" "-XX:+UseSerialGC" "-XX:TieredStopAtLevel=1" "-Xms128m" "-Xmn64m"
            "-XX:+IgnoreUnrecognizedVMOptions" "-XX:+UnlockDiagnosticVMOptions" "-XX:-BytecodeVerificationRemote"
            "-Dfile.encoding=UTF-8" "-Duser.language=en")
    };
    ($prefix:literal: $($flag:literal)*) => {
        concat!($($prefix, $flag, " "),*)
    };
}

macro_rules! javac {
    ($release:literal) => {
        concat!(
            "{tool} ",
            compilers_flags!("-J"),
            "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -cp . -d . {source} Sharkfuzz.java {extra} ",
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

pub static JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    adapt: java_source::adapt,
    runtime: |_| vec![("Sharkfuzz.java", include_str!("../runtimes/Sharkfuzz.java").to_owned())],
    toolchains: &[
        JAVA_11,
        Toolchain { name: "Java 15", compile: javac!("--release 15"), ..JAVA_11 },
        Toolchain {
            standing: Standing::Unoffered(|_, complaint, line| Edit {
                lines: line.into_iter().collect(),
                habit: Habit::TooNew(complaint.to_owned()),
            }),
            compile: javac!(""),
            ..JAVA_11
        },
    ],
    install: text(
        "Install a JDK (Ubuntu: sudo apt install default-jdk; elsewhere: adoptium.net).",
        "JDK를 설치하세요 (Ubuntu: sudo apt install default-jdk, 그 밖: adoptium.net).",
    ),
    cause,
    prints: Prints {
        kind: "expression_statement",
        callee,
        names: &["print", "println", "printf", "write"],
        around: ["{ Sharkfuzz.note{note}; ", " }"],
    },
    probes: Some(Probes::Java),
    allowance: |judge| judge.usual,
    pace: Pace {
        small_cases: 1200,
        other_cases: 40,
        patience: Duration::from_millis(300),
        starts_quickly: false,
    },
};

const JAVA_11: Toolchain = Toolchain {
    name: "Java",
    // An older release stops at syntax that a later one takes, before it reaches the real error.
    has_last_word: true,
    tool: ToolNames {
        names: &["javac"],
        // The launcher answers this one without starting a JVM.
        version: &["-J-fullversion"],
        least: [1, 8],
        judges: |_| [11, 0],
    },
    compile: javac!("--release 11"),
    kept_compiler: Some(KeptCompiler {
        launcher: "java",
        flags: compilers_flags!(""),
        file: ("Javac.java", include_str!("../runtimes/Javac.java")),
    }),
    // Under plain C, a JVM finds no file in a folder whose name is not ASCII.
    locale: "C.UTF-8",
    extras: &[("java", "{file}")],
    run: java!("{class}"),
    // Each case has new classes, which the slower compiler would never be done with. They come
    // straight from javac, so they need no verifying.
    serve: java!(
        "-XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions \
         -XX:-BytecodeVerificationRemote Sharkfuzz {folder} {class}"
    ),
    headroom_mb: 256,
    ..Toolchain::PLAIN
};

fn callee<'t>(statement: Node, text: &'t str) -> &'t str {
    match statement.named_child(0) {
        Some(call) if !text[statement.byte_range()].contains(".err.") => field(call, "name", text),
        _ => "",
    }
}

/// A class that is not found may as well be misspelt, unless its file lies beside the solution.
fn cause(original: &Original, output: &str) -> Option<Cause> {
    let symbols = output.lines().filter(|line| line.trim_start().starts_with("symbol:"));
    let mut files = symbols.filter_map(|line| Some(format!("{}.java", line.rsplit(' ').next()?)));
    let beside = files.find(|name| original.path.with_file_name(name).is_file());
    let is_imported = |cause: &Cause| matches!(cause, Cause::Missing(name) if original.text.contains(&format!("import {name}.")));
    let package = missing_between(output, "error: package ", " does not exist");
    beside.map(Cause::Missing).or(package.filter(is_imported))
}
