//! What is done with a name at one place. What is in doubt is `Unsure`, so that what is never done
//! by this account is truly never done.

use tree_sitter::Node;

use crate::locate::instrument::Copy;
use crate::locate::instrument::declarations::is_used;
use crate::locate::instrument::features::CHANGERS;
use crate::locate::instrument::tree::{FUNCTIONS, ancestors, is_field};

const DECLARATIONS: &[&str] = &[
    "declaration",
    "field_declaration",
    "lexical_declaration",
    "local_variable_declaration",
    "variable_declaration",
];
/// Nodes that stand for a part of their first child.
const PARTS: &[&str] = &[
    "array_access",
    "attribute",
    "field_access",
    "field_expression",
    "member_expression",
    "subscript",
    "subscript_expression",
];
/// Their result may be an operand, or point into one.
const SHARING_OPERATORS: &[&str] = &["&&", "*", "+", "-", "??", "and", "or", "||"];
/// How the kinds begin of nodes that only look at a value,
const TESTS: &[&str] = &[
    "binary_",
    "comparison_",
    "condition_",
    "elif_",
    "if_",
    "not_",
    "subscript_",
    "unary_",
    "while_",
];
/// and of those that hand it on. Only C++ can hand on a variable itself.
const CARRIERS: &[&str] = &[
    "argument",
    "array",
    "assignment",
    "augmented_",
    "dimensions_",
    "enhanced_for",
    "expression_list",
    "for_",
    "list",
    "return_",
    "tuple",
    "variable_declarator",
];
/// Methods that leave their object as it is.
const QUESTIONS: &[&str] = &["contains", "count", "empty", "has", "isEmpty", "size"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use<'t> {
    /// It names a function that only a call by that name can run.
    Defined,
    Parameter,
    /// It is declared without a value.
    Declared,
    /// It gets this value.
    Set(&'t str),
    /// It changes, or a part of it does.
    Changed,
    Read,
    /// It is handed on, so that it may change unless it is a plain number.
    Passed,
    Unsure,
}

pub fn use_at<'t>(name: Node<'t>, copy: &Copy<'t>) -> Use<'t> {
    let declared = declarator(name);
    let around = declared.parent().unwrap_or(declared);
    let is_reference =
        ancestors(name).take_while(|&it| it != around).any(|it| it.kind().starts_with("reference"));
    match around.kind() {
        _ if is_reference
            || name.kind() == "type_identifier"
            || declared.kind().contains("pattern") =>
        {
            Use::Unsure
        }
        kind if FUNCTIONS.contains(&kind) && !is_field(declared, "body") => {
            let is_static = around.child(0).is_some_and(|it| copy.code(it).contains("static"));
            let is_decorated =
                around.parent().is_some_and(|it| it.kind() == "decorated_definition");
            let is_plain = ["function_definition", "function_declaration"].contains(&kind);
            if is_plain && !is_decorated || is_static { Use::Defined } else { Use::Unsure }
        }
        kind if kind.contains("parameter") => {
            if is_field(name, "value") || is_field(name, "default_value") {
                Use::Unsure
            } else {
                Use::Parameter
            }
        }
        kind if DECLARATIONS.contains(&kind) && !is_field(name, "default_value") => {
            // In C++, a constructor may give it a value.
            let is_object = copy.is_native()
                && around
                    .child_by_field_name("type")
                    .is_some_and(|it| it.kind() == "type_identifier");
            let value = declared.child_by_field_name("value").map(|it| Use::Set(copy.code(it)));
            if is_object || declared.kind() == "function_declarator" {
                Use::Unsure
            } else {
                value.unwrap_or(Use::Declared)
            }
        }
        _ => use_in_expression(name, copy),
    }
}

fn use_in_expression<'t>(name: Node<'t>, copy: &Copy<'t>) -> Use<'t> {
    let operator = |node: Node| node.child(1).map_or("", |it| it.kind());
    let stands_for = |inner: Node, outer: Node| {
        outer.kind() == "parenthesized_expression"
            || SHARING_OPERATORS.contains(&operator(outer))
            || PARTS.contains(&outer.kind())
                && (outer.named_child(0) == Some(inner) || is_member(inner))
    };
    let mut steps = ancestors(name).zip(ancestors(name).skip(1));
    let Some((whole, parent)) = steps.find(|&(inner, outer)| !stands_for(inner, outer)) else {
        return Use::Unsure;
    };
    let field = |field| parent.child_by_field_name(field).map(|it| copy.code(it));
    let is_statement = parent.parent().is_some_and(|it| it.kind() == "expression_statement");
    let is_all = whole == name || is_member(name) && name.parent() == Some(whole);
    let is_target = is_field(whole, "left") || is_field(whole, "name");
    let method = field("name").or(field("function")).and_then(|it| it.rsplit('.').next());
    let is_kind = |starts: &[&str]| starts.iter().any(|it| parent.kind().starts_with(it));

    match parent.kind() {
        kind if kind.contains("assignment") && is_target || kind == "update_expression" => {
            match field("right").filter(|_| is_all && operator(parent) == "=") {
                Some(value) => Use::Set(value),
                None if is_statement => Use::Changed,
                None => Use::Unsure,
            }
        }
        _ if is_field(whole, "function") || is_field(whole, "object") => {
            match method.unwrap_or_default() {
                method if QUESTIONS.contains(&method) => Use::Read,
                method if CHANGERS.contains(&method) && is_statement => Use::Changed,
                _ => Use::Unsure,
            }
        }
        "global_statement" => Use::Read,
        _ if operator(parent) == ">>" => Use::Unsure,
        kind if PARTS.contains(&kind) || is_kind(TESTS) => Use::Read,
        kind if copy.is_native() => {
            let gives_value = ancestors(name)
                .find_map(|it| it.child_by_field_name("declarator"))
                .is_some_and(|it| it.kind() == "function_declarator");
            let is_copied = SHARING_OPERATORS.contains(&operator(whole))
                || kind == "assignment_expression"
                || kind == "return_statement" && gives_value;
            if is_copied { Use::Passed } else { Use::Unsure }
        }
        _ if is_kind(CARRIERS) && !is_target => Use::Passed,
        _ => Use::Unsure,
    }
}

/// The name with the declarators and patterns around it.
pub fn declarator(name: Node) -> Node {
    let is_wrapped = |inner: &Node| {
        let kind = inner.parent().map_or("", |it| it.kind());
        !is_used(*inner) && (kind.ends_with("declarator") || kind.contains("pattern"))
    };
    ancestors(name).find(|it| !is_wrapped(it)).unwrap_or(name)
}

pub fn is_member(name: Node) -> bool {
    ["field", "attribute", "property"].iter().any(|field| is_field(name, field))
}
