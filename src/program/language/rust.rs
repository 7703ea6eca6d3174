//! Rust.

use shark_harness::lang::text;

use super::{FORKING, Language, Pace, Prints, ToolNames, Toolchain, missing_between};
use crate::program::syntax::{Changes, Original, field, first_argument, line, nodes};

pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    adapt,
    runtime: |_| {
        vec![
            ("sharkfuzz.rs", include_str!("../runtimes/sharkfuzz.rs").to_owned()),
            ("sharkfuzz_serve.rs", include_str!("../runtimes/serve.rs").to_owned()),
        ]
    },
    toolchains: &[Toolchain {
        name: "Rust",
        tool: ToolNames {
            names: &["rustc"],
            version: &["-V"],
            least: [1, 58],
            judges: |_| [1, 70],
        },
        compile: "{tool} --edition 2021 -O -A warnings {source} -o solution{exe}",
        serve: FORKING,
        ..Toolchain::PLAIN
    }],
    install: text("Install Rust (rustup.rs).", "Rust를 설치하세요 (rustup.rs)."),
    cause: |_, output| {
        missing_between(output, "file not found for module `", "`")
            .or_else(|| missing_between(output, "crate `", "`").filter(|_| output.contains("E043")))
    },
    prints: Prints {
        kind: "macro_invocation",
        callee: |node, text| field(node, "macro", text),
        names: &["print", "println", "writeln"],
        around: ["{ crate::sharkfuzz::note{note}; ", " }"],
    },
    probes: None,
    allowance: |judge| judge.usual,
    pace: Pace::COMPILED,
};

/// Sends its files through the runtime.
fn adapt(Original { text, tree, .. }: &Original) -> Changes {
    let mut changes = Changes::default();
    for call in nodes(tree).filter(|node| node.kind() == "call_expression") {
        let Some(path) = first_argument(call) else { continue };
        let function = field(call, "function", text);
        let is = |names: &[&str]| names.iter().any(|name| function.ends_with(name));
        // Without its module, `read_to_string` may be the one that takes a stream.
        let is_named = function == "read_to_string" && path.kind().ends_with("string_literal");
        let kind = if is_named || is(&["File::open", "fs::read", "fs::read_to_string"]) {
            "read"
        } else if is(&["File::create", "fs::write"]) {
            "write"
        } else {
            continue;
        };
        changes.wrap(path, "crate::sharkfuzz::open(", format!(", \"{kind}\", {})", line(path)));
    }
    // A program may forbid the unsafe code that forks.
    changes.runs_once = FORKING.is_empty() || text.contains("unsafe_code");
    let server = if changes.runs_once { "" } else { "mod sharkfuzz_serve;\n" };
    changes.replacements.push((text.len()..text.len(), format!("\nmod sharkfuzz;\n{server}")));
    changes
}
