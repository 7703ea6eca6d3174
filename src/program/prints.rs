//! Finds the statements that print to standard output.

use tree_sitter::{Node, Tree};

use super::language::Prints;
use super::syntax::{Changes, edited, line, nodes, words};

/// The text, with a note of its line before each of them.
pub fn noted(prints: &Prints, tree: &Tree, text: &str) -> String {
    let mut changes = Changes::default();
    for node in nodes(tree).filter(|&node| is_print(prints, node, text)) {
        let kind = if is_blank(node, text) { "space" } else { "print" };
        let note = format!("(\"{kind}\", {}, \"\", \"\")", line(node));
        changes.wrap(node, prints.around[0].replace("{note}", &note), prints.around[1]);
    }
    edited(text, changes.replacements)
}

fn is_print(prints: &Prints, node: Node, text: &str) -> bool {
    node.kind() == prints.kind
        && words((prints.callee)(node, text)).any(|word| prints.names.contains(&word))
        && !words(&text[node.byte_range()]).any(|word| ["stderr", "freopen"].contains(&word))
}

/// Whether a statement prints nothing but line breaks and spaces.
fn is_blank(node: Node, text: &str) -> bool {
    let code = text[node.byte_range()].replace("\\n", "").replace("endl", "");
    let arguments = code.find(['(', '<']).map_or("", |start| &code[start..]);
    arguments.replace("std::", "").chars().all(|letter| "()<;\"' ".contains(letter))
}
