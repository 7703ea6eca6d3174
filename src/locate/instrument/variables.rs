//! Each variable and function of a program, with what is done at every place where its name stands.
//! What is in doubt is `Unsure`, so that what is never done here is truly never done.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::Copy;
use super::features::CHANGERS;
use super::tree::{FUNCTIONS, ancestors, descendants, is_script};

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
/// How the kinds begin of nodes that only look at their children.
const TESTS: &[&str] = &[
    "binary_",
    "boolean_",
    "comparison_",
    "condition_",
    "if_",
    "not_",
    "subscript_",
    "unary_",
    "while_",
];
/// Methods that leave their object as it is.
const QUESTIONS: &[&str] = &["contains", "count", "empty", "has", "isEmpty", "size"];

static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("it is valid"));

/// What is done with a name at one place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use<'t> {
    /// It names a function in its definition.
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

pub struct Variable<'t> {
    pub name: &'t str,
    /// Whether it belongs to no function. All those of one name count as one.
    pub is_global: bool,
    /// In the order of the text.
    pub uses: Vec<(Node<'t>, Use<'t>)>,
}

/// In the order in which they first come.
pub fn variables<'t>(copy: &Copy<'t>) -> Vec<Variable<'t>> {
    let mut names: BTreeMap<&str, Vec<(Node, Use)>> = BTreeMap::new();
    let mut starts = BTreeSet::new();
    let is_name = |node: &Node| node.kind().ends_with("identifier") && node.child_count() == 0;
    for node in descendants(copy.root).into_iter().filter(is_name) {
        names.entry(copy.code(node)).or_default().push((node, use_at(node, copy)));
        starts.insert(node.start_byte());
    }
    // A name in a macro or a string may be used in any way.
    for word in WORD.find_iter(copy.text).filter(|word| !starts.contains(&word.start())) {
        let node = || copy.root.descendant_for_byte_range(word.start(), word.end());
        if names.contains_key(word.as_str()) && node().is_none_or(|it| !it.is_extra()) {
            names.remove(word.as_str());
        }
    }
    let mut all: Vec<Variable> =
        names.into_iter().flat_map(|(name, uses)| by_scope(name, &uses, copy)).collect();
    all.sort_by_key(|it| it.uses[0].0.start_byte());
    all
}

/// The variables that share a name.
fn by_scope<'t>(name: &'t str, uses: &[(Node<'t>, Use<'t>)], copy: &Copy) -> Vec<Variable<'t>> {
    let is_shared = |&(place, _): &(Node, Use)| {
        place
            .parent()
            .is_some_and(|it| ["global_statement", "nonlocal_statement"].contains(&it.kind()))
    };
    let shared_in: Vec<_> =
        uses.iter().filter(|it| is_shared(it)).map(|it| function(it.0)).collect();
    let locals = uses.iter().filter(|it| !shared_in.contains(&function(it.0)));
    let scopes: Vec<(Node, Node)> =
        locals.filter_map(|&(place, kind)| Some((place, scope(place, kind, copy)?))).collect();
    let mut all: BTreeMap<Option<usize>, Vec<(Node, Use)>> = BTreeMap::new();
    for &(place, kind) in uses {
        let is_seen = |(declared, scope): &&(Node, Node)| {
            scope.byte_range().contains(&place.start_byte())
                && !is_member(place)
                && (is_script(copy.root) || declared.start_byte() <= place.start_byte())
        };
        let own = scopes.iter().filter(is_seen).min_by_key(|it| it.1.byte_range().len());
        all.entry(own.map(|it| it.1.id())).or_default().push((place, kind));
    }
    let variable =
        |(scope, uses): (Option<_>, _)| Variable { name, is_global: scope.is_none(), uses };
    all.into_iter().map(variable).collect()
}

/// Where a local variable is seen, if this place declares one.
fn scope<'t>(name: Node<'t>, kind: Use, copy: &Copy) -> Option<Node<'t>> {
    let (function, whole) = (function(name)?, declarator(name));
    let statement = whole.parent()?;
    match statement.kind() {
        _ if kind == Use::Parameter => Some(function),
        "variable_declaration" => Some(function),
        "declaration" | "lexical_declaration" | "local_variable_declaration" => statement.parent(),
        "assignment" | "for_statement" if copy.is_python() && is(whole, "left") => Some(function),
        _ => None,
    }
}

fn use_at<'t>(name: Node<'t>, copy: &Copy<'t>) -> Use<'t> {
    let declared = declarator(name);
    let around = declared.parent().unwrap_or(declared);
    let is_plain = name.kind() != "type_identifier"
        && !declared.kind().contains("pattern")
        && ancestors(name)
            .take_while(|&it| it != around)
            .all(|it| !it.kind().starts_with("reference"));
    match around.kind() {
        _ if !is_plain => Use::Unsure,
        kind if FUNCTIONS.contains(&kind)
            && (is(declared, "name") || is(declared, "declarator")) =>
        {
            Use::Defined
        }
        kind if kind.contains("parameter") && !is(name, "value") && !is(name, "default_value") => {
            Use::Parameter
        }
        _ if declared.kind() == "function_declarator" => Use::Unsure,
        kind if kind.ends_with("declaration") && !is(name, "default_value") => {
            let value = declared.child_by_field_name("value");
            value.map_or(Use::Declared, |it| Use::Set(copy.code(it)))
        }
        _ => use_in_expression(name, copy),
    }
}

fn use_in_expression<'t>(name: Node<'t>, copy: &Copy<'t>) -> Use<'t> {
    let stands_for = |inner: Node, outer: Node| {
        outer.kind() == "parenthesized_expression"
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
    let operator = parent.child(1).map_or("", |it| it.kind());
    let method = field("name").or(field("function")).and_then(|it| it.rsplit('.').next());

    match parent.kind() {
        kind if kind.contains("assignment") && is(whole, "left") || kind == "update_expression" => {
            match field("right").filter(|_| is_all && operator == "=") {
                Some(value) => Use::Set(value),
                None if is_statement => Use::Changed,
                None => Use::Unsure,
            }
        }
        _ if is(whole, "function") || is(whole, "object") => match method.unwrap_or_default() {
            method if QUESTIONS.contains(&method) => Use::Read,
            method if CHANGERS.contains(&method) && is_statement => Use::Changed,
            _ => Use::Unsure,
        },
        _ if operator == ">>" => Use::Unsure,
        kind if PARTS.contains(&kind) || TESTS.iter().any(|it| kind.starts_with(it)) => Use::Read,
        "assignment_expression" | "return_statement" => Use::Passed,
        // C++ may take a reference, and a loop sets its variable.
        _ if copy.root.kind() == "translation_unit" || is(whole, "left") || is(whole, "name") => {
            Use::Unsure
        }
        _ => Use::Passed,
    }
}

fn function(node: Node) -> Option<Node> {
    ancestors(node).find(|it| FUNCTIONS.contains(&it.kind()) || it.kind() == "lambda")
}

/// The name with the declarators and patterns around it.
fn declarator(name: Node) -> Node {
    let is_wrapped = |inner: &Node| {
        let kind = inner.parent().map_or("", |it| it.kind());
        let is_used = ["value", "right", "size"].iter().any(|it| is(*inner, it));
        !is_used && (kind.ends_with("declarator") || kind.contains("pattern"))
    };
    ancestors(name).find(|it| !is_wrapped(it)).unwrap_or(name)
}

pub fn is_member(name: Node) -> bool {
    ["field", "attribute", "property"].iter().any(|field| is(name, field))
}

fn is(node: Node, field: &str) -> bool {
    node.parent().and_then(|it| it.child_by_field_name(field)) == Some(node)
}
