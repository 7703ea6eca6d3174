//! Python.

use std::time::Duration;

use shark_harness::lang::text;

use super::{Language, Pace, Prints, Probes, Standing, ToolNames, Toolchain, missing_between};
use crate::program::notices::Cause;
use crate::program::syntax::{Changes, Original, field, nodes};

pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    adapt,
    runtime: |_| vec![("sitecustomize.py", include_str!("../runtimes/sitecustomize.py").into())],
    toolchains: &[PYPY, CPYTHON],
    install: text(
        "Install PyPy or Python 3 (Ubuntu: sudo apt install pypy3; elsewhere: python.org).",
        "PyPy나 Python 3을 설치하세요 (Ubuntu: sudo apt install pypy3, 그 밖: python.org).",
    ),
    cause,
    prints: Prints {
        kind: "call",
        callee: |node, text| field(node, "function", text),
        names: &["print", "pprint", "write"],
        around: ["(sharkfuzz_note{note} or ", ")"],
    },
    probes: Some(Probes::Python),
    allowance: |judge| judge.python,
    pace: Pace {
        small_cases: 800,
        other_cases: 32,
        patience: Duration::from_millis(200),
        starts_quickly: false,
    },
};

const PYPY: Toolchain = Toolchain {
    name: "Python (PyPy)",
    standing: Standing::Offered,
    tool: ToolNames { names: &["pypy3"], version: &["-V"], ..CPYTHON.tool },
    environment: &[
        ("PYTHONUTF8", "1"),
        ("PYTHONPATH", "{folder}"),
        // Its sets keep the order in which they were filled, whatever the seed.
        ("PYTHONHASHSEED", "1"),
        // By default its nursery grows with the processor's cache, and is slow to touch.
        ("PYPY_GC_NURSERY", "1M"),
    ],
    hash_seed: None,
    headroom_mb: 96,
    may_lack: &["ModuleNotFoundError", "ImportError", "AttributeError", "TypeError"],
    ..CPYTHON
};

const CPYTHON: Toolchain = Toolchain {
    name: "Python (CPython)",
    standing: Standing::Rival,
    has_last_word: true,
    tool: ToolNames {
        names: &["python3", "python", "py"],
        version: &["-X", "utf8", "-c", "import sys; print(sys.version); print(sys.executable)"],
        least: [3, 8],
        judges: |original| {
            let matches = nodes(&original.tree).any(|node| node.kind() == "match_statement");
            if matches { [3, 10] } else { [3, 9] }
        },
    },
    compile: "{tool} -X utf8 -W ignore sitecustomize.py check {source}",
    run: "{tool} -W ignore {source}",
    serve: "{tool} -W ignore {folder}/sitecustomize.py serve {source}",
    environment: &[("PYTHONUTF8", "1"), ("PYTHONPATH", "{folder}")],
    hash_seed: Some("PYTHONHASHSEED"),
    headroom_mb: 32,
    outdated_errors: &[
        "ImportError: cannot import name",
        "AttributeError: module",
        "'type' object is not subscriptable",
        "for |: 'type' and",
        "for |: 'dict' and",
    ],
    ..Toolchain::PLAIN
};

fn adapt(original: &Original) -> Changes {
    let mut changes = Changes::default();
    // The copy is in UTF-8. In a file that is too, a wrong declaration stays, and does its harm.
    if let Some((line, _)) = declared_encoding(&original.text).filter(|_| !original.is_utf8) {
        let start = original.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let length = original.text[start..].split('\n').next().map_or(0, str::len);
        changes.replacements.push((start..start + length, String::new()));
        changes.encoding_line = Some(line);
    }
    changes.may_follow_hashes = nodes(&original.tree).any(|node| {
        let names = ["set", "frozenset", "hash", "keys", "items"];
        ["set", "set_comprehension"].contains(&node.kind())
            || node.kind() == "identifier" && names.contains(&&original.text[node.byte_range()])
    });
    changes
}

/// The line and the name of an encoding other than UTF-8, declared as PEP 263 has it.
fn declared_encoding(text: &str) -> Option<(usize, &str)> {
    (1..=2).zip(text.lines()).find_map(|(number, line)| {
        let after = line.trim_start().strip_prefix('#')?.split_once("coding")?.1;
        let is_of_name = |letter: char| letter.is_ascii_alphanumeric() || "-_.".contains(letter);
        let name =
            after.strip_prefix([':', '='])?.trim_start().split(|it| !is_of_name(it)).next()?;
        let is_utf8 = name.to_lowercase().replace(['-', '_'], "").starts_with("utf8");
        (!is_utf8).then_some((number, name))
    })
}

fn cause(original: &Original, output: &str) -> Option<Cause> {
    let cannot_decode = ["codec can't decode", "encoding"].iter().any(|it| output.contains(it));
    match declared_encoding(&original.text) {
        Some((line, name)) if original.is_utf8 && cannot_decode => {
            Some(Cause::DeclaredEncoding { line, name: name.to_owned() })
        }
        _ => missing_between(output, "No module named '", "'"),
    }
}
