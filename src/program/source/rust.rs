//! Sends a Rust solution's files through the runtime.

use tree_sitter::Tree;

use super::syntax::{Changes, field, first_argument, line, nodes};

pub fn adapt(tree: &Tree, text: &str) -> Changes {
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
    changes.replacements.push((text.len()..text.len(), "\nmod sharkfuzz;\n".to_owned()));
    changes
}
