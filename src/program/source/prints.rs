//! Finds the statements that print to standard output.

use tree_sitter::{Node, Tree};

use super::syntax::{Changes, edited, field, line, nodes, words};
use crate::program::languages::Kind;

/// The text, with a note of its line before each of them.
pub fn noted(kind: Kind, tree: &Tree, text: &str) -> String {
    let mut changes = Changes::default();
    for node in nodes(tree).filter(|&node| prints(kind, node, text) && !is_blank(node, text)) {
        let note = format!("(\"print\", {}, \"\", \"\")", line(node));
        let (before, after) = match kind {
            Kind::C | Kind::Cpp => (format!("{{ sharkfuzz_note{note}; "), " }"),
            Kind::Java => (format!("{{ Sharkfuzz.note{note}; "), " }"),
            Kind::Rust => (format!("{{ crate::sharkfuzz::note{note}; "), " }"),
            Kind::Python => (format!("(sharkfuzz_note{note} or "), ")"),
            // A bracket at the start of a line would continue the line before.
            Kind::JavaScript => (format!("sharkfuzz_note{note} || "), ""),
        };
        changes.wrap(node, before, after);
    }
    edited(text, changes.replacements)
}

fn prints(kind: Kind, node: Node, text: &str) -> bool {
    let (kind_of_node, subject, names): (_, _, &[&str]) = match kind {
        Kind::C | Kind::Cpp => {
            let names = &["printf", "printf_s", "puts", "putchar", "cout", "stdout"];
            ("expression_statement", &text[node.byte_range()], names)
        }
        Kind::Java => {
            let call = node.named_child(0).filter(|_| !text[node.byte_range()].contains(".err."));
            let name = call.map_or("", |call| field(call, "name", text));
            ("expression_statement", name, &["print", "println", "printf", "write"])
        }
        Kind::Rust => {
            ("macro_invocation", field(node, "macro", text), &["print", "println", "writeln"])
        }
        Kind::Python => ("call", field(node, "function", text), &["print", "pprint", "write"]),
        Kind::JavaScript => {
            ("call_expression", field(node, "function", text), &["table", "log", "write"])
        }
    };
    node.kind() == kind_of_node
        && words(subject).any(|word| names.contains(&word))
        && !words(&text[node.byte_range()]).any(|word| ["stderr", "freopen"].contains(&word))
}

/// Whether a statement prints nothing but line breaks and spaces.
fn is_blank(node: Node, text: &str) -> bool {
    let code = text[node.byte_range()].replace("\\n", "").replace("endl", "");
    let arguments = code.find(['(', '<']).map_or("", |start| &code[start..]);
    arguments.replace("std::", "").chars().all(|letter| "()<;\"' ".contains(letter))
}
