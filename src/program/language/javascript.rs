//! JavaScript.

use std::iter::successors;
use std::time::Duration;

use shark_harness::lang::text;
use tree_sitter::Node;

use super::{Language, Pace, Prints, Probes, ToolNames, Toolchain, missing_between};
use crate::program::syntax::{Changes, Original, field, nodes};

/// In kilobytes. It must fit in the real stack: 8 MB on Windows, and just under 64 MB on macOS.
#[cfg(windows)]
macro_rules! stack {
    () => {
        "7000"
    };
}
#[cfg(not(windows))]
macro_rules! stack {
    () => {
        "60000"
    };
}

macro_rules! node {
    ($arguments:literal) => {
        concat!(
            "{tool} --stack-size=",
            stack!(),
            " --max-old-space-size={memory} --no-global-search-paths {extra} ",
            $arguments
        )
    };
}

pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    adapt,
    runtime: |_| vec![("runtime.cjs", include_str!("../runtimes/runtime.cjs").to_owned())],
    toolchains: &[Toolchain {
        name: "JavaScript",
        tool: ToolNames {
            names: &["node", "nodejs"],
            version: &["-p", "process.versions.node + '\\n' + process.execPath"],
            least: [16, 10],
            judges: |_| [16, 10],
        },
        compile: "{tool} --check {source}",
        extras: &[("cjs", "-r {folder}/{file}")],
        run: node!("--require {folder}/runtime.cjs {source}"),
        serve: node!("{folder}/runtime.cjs {source}"),
        headroom_mb: 128,
        ..Toolchain::PLAIN
    }],
    install: text(
        "Install Node.js (Ubuntu: sudo apt install nodejs; elsewhere: nodejs.org).",
        "Node.js를 설치하세요 (Ubuntu: sudo apt install nodejs, 그 밖: nodejs.org).",
    ),
    cause: |_, output| {
        missing_between(output, "Cannot find module '", "'")
            .or_else(|| missing_between(output, "Cannot find package '", "'"))
    },
    prints: Prints {
        kind: "call_expression",
        callee: |node, text| field(node, "function", text),
        names: &["table", "log", "write"],
        // A bracket at the start of a line would continue the line before.
        around: ["sharkfuzz_note{note} || ", ""],
    },
    probes: Some(Probes::JavaScript),
    allowance: |judge| judge.usual,
    pace: Pace {
        small_cases: 1400,
        other_cases: 40,
        patience: Duration::from_millis(200),
        starts_quickly: false,
    },
};

/// A module has an extension of its own, and cannot be run twice in one process.
fn adapt(original: &Original) -> Changes {
    let is_of_module = |node: Node| match node.kind() {
        "import_statement" | "export_statement" => true,
        "await_expression" => successors(Some(node), Node::parent).all(|around| {
            !around.kind().contains("function") && around.kind() != "method_definition"
        }),
        _ => false,
    };
    let is_module = nodes(&original.tree).any(is_of_module);
    let extension = Some(if is_module { "mjs" } else { "cjs" });
    Changes { extension, runs_once: is_module, ..Changes::default() }
}
