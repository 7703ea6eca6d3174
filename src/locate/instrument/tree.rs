//! What the syntax trees of all five languages have in common.

use tree_sitter::Node;

use crate::locate::outline::Lines;

pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
];
pub const LOOPS: &[&str] = &[
    "for_statement",
    "for_in_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "while_statement",
    "do_statement",
];
pub const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block", "constructor_body"];

/// Whether the top level of a file holds statements.
pub fn is_script(root: Node) -> bool {
    root.kind() == "module" || root.language().id_for_node_kind("statement_block", true) != 0
}

pub fn is_number(node: &Node) -> bool {
    ["number", "integer"]
        .iter()
        .any(|part| node.kind().contains(part) && !node.kind().contains("type"))
}

pub fn body(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("body")
}

/// Whether a node is this field of its parent.
pub fn is_field(node: Node, field: &str) -> bool {
    node.parent().and_then(|it| it.child_by_field_name(field)) == Some(node)
}

/// The named children, comments aside.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// A node and all below it, each before its children.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut pending) = (Vec::new(), vec![node]);
    while let Some(node) = pending.pop() {
        all.push(node);
        pending.extend(children(node).into_iter().rev());
    }
    all
}

/// A node, and then those around it.
pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(node), Node::parent)
}

/// Without the comments that trail a Python block.
pub fn lines(node: Node) -> Lines {
    let mut end = node;
    while let Some(code) = end.children(&mut end.walk()).filter(|it| !it.is_extra()).last() {
        end = code;
    }
    [node.start_position().row + 1, end.end_position().row + 1]
}

/// What calls to a function say: its own name, or its variable's, or a constructor's class.
pub fn name(function: Node, text: &str) -> Option<String> {
    let is_assigned = |it: &Node| matches!(it.kind(), "variable_declarator" | "init_declarator");
    let mut node = function.parent().filter(is_assigned).unwrap_or(function);
    while let Some(part) = ["name", "declarator"].iter().find_map(|it| node.child_by_field_name(it))
    {
        node = part;
    }
    let name = text[node.byte_range()].split('(').next()?.replace([' ', '&'], "");
    if matches!(name.as_str(), "__init__" | "constructor") {
        return self::name(ancestors(function).find(|it| it.kind().starts_with("class_d"))?, text);
    }
    (node != function && !name.is_empty()).then_some(name)
}

/// How deep the tree below a node goes.
pub fn depth(root: Node) -> usize {
    let (mut level, mut depth) = (vec![root], 0);
    while !level.is_empty() {
        (level, depth) = (level.into_iter().flat_map(children).collect(), depth + 1);
    }
    depth
}
