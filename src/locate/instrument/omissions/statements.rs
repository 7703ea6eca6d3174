//! Omissions that a single statement shows.

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::regex;
use super::uses::Use;
use super::variables::Variable;
use crate::locate::instrument::Copy;
use crate::locate::instrument::tree::{descendants, is_field, is_script, lines};
use crate::locate::outline::{FunctionId, Kind, Never, Omission, Outline};

static NEW_ARRAY: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(new )?Array\([^()]*\)(\.fill\([^()]*\))?$"));

/// Python's `[[0] * n] * n`, and JavaScript's `fill` with an array.
pub fn shared_rows(copy: &Copy) -> Vec<Omission> {
    let is_row = |node: Node| match node.kind() {
        "binary_operator" => node.child(0).is_some_and(|it| it.kind() == "list"),
        "call_expression" | "new_expression" => NEW_ARRAY.is_match(copy.code(node)),
        kind => ["array", "list", "list_comprehension"].contains(&kind),
    };
    let repeats_a_row = |node: &Node| {
        let field = |name| node.child_by_field_name(name);
        let repeated = match field("operator").or(field("function")).map(|it| copy.code(it)) {
            Some("*") => field("left").filter(|it| it.kind().starts_with("list")),
            Some(callee) if callee.ends_with(".fill") => field("arguments"),
            _ => None,
        };
        repeated.and_then(|it| it.named_child(0)).is_some_and(is_row)
    };
    let nodes = if is_script(copy.root) { descendants(copy.root) } else { Vec::new() };
    nodes.into_iter().filter(repeats_a_row).map(|node| at(node, Never::Copied, "")).collect()
}

/// The statements that only call a function, if all that it does is to return something.
pub fn results_thrown_away(variable: &Variable, outline: &Outline) -> Vec<Omission> {
    let is_bare_call = |&name: &Node| {
        let statement = name.parent().and_then(|call| call.parent());
        (is_field(name, "function") || is_field(name, "name"))
            && statement.is_some_and(|it| {
                it.kind() == "expression_statement" && it.start_byte() == name.start_byte()
            })
    };
    let only_returns = |function: FunctionId| {
        let last = outline.body(function).last().map(|site| &outline[site]);
        outline.keeps_to_itself(function)
            && last.is_some_and(|last| last.kind == Kind::Return && !last.reads.is_empty())
    };
    let is_named = |&it: &FunctionId| outline[it].name.as_deref() == Some(variable.name);
    let is_in_vain = || {
        let mut overloads = (0..outline.functions.len()).map(FunctionId).filter(is_named);
        variable.has(Use::Defined) && overloads.all(only_returns)
    };
    let calls = variable.uses.iter().map(|it| it.0).filter(|it| is_bare_call(it) && is_in_vain());
    calls.map(|call| at(call, Never::Used, variable.name)).collect()
}

fn at(node: Node, never: Never, name: &str) -> Omission {
    let line = lines(node)[0];
    Omission { never, name: name.to_owned(), lines: vec![line], belongs_near: Some(line) }
}
