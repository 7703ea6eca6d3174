//! The small changes that undo the commonest typing slips. All of them share one build, so a change that a
//! compiler is likely to refuse is left out.

use std::collections::HashMap;

use itertools::Itertools;
use tree_sitter::Node;

use super::Copy;
use super::declarations::{fields, type_of};
use super::sites::own_nodes;
use super::tree::{
    BLOCKS, FUNCTIONS, LOOPS, ancestors, children, descendants, is_field, is_number, is_script,
};
use crate::locate::Slip;

/// Each operator, and what may have been meant. That of a statement has one other, since Python's `else:`
/// cannot be followed by a second `if`.
const OPERATORS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<", "=="]),
    (">", &[">=", "<", "!="]),
    (">=", &[">", "=="]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("===", &["!=="]),
    ("!==", &["==="]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+=", &["-="]),
    ("-=", &["+="]),
    ("=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
];
const OPPOSITES: &[[&str; 2]] = &[["true", "false"], ["True", "False"], ["break", "continue"]];
/// Names are mixed up that differ only in these, at their start or their end.
const TWINS: &[[&str; 2]] =
    &[["x", "y"], ["X", "Y"], ["r", "c"], ["R", "C"], ["i", "j"], ["row", "col"], ["Row", "Col"]];
/// In a node whose kind has one of these, a value must be constant, or is no number.
const FIXED: &[&str] =
    &["array_declarator", "case", "pattern", "string", "switch_label", "template_", "type"];
/// A statement with one of these words may hold an iterator, a pointer or a narrow type.
const NOT_INTEGERS: &[&str] =
    &["begin", "byte", "char", "const", "end", "fill", "short", "sort", "static", "tie"];
/// A value whose kind has one of these is not added to a number.
const NO_ADDENDS: &[&str] = &["assignment", "false", "list", "true"];
const INTEGERS: &[&str] = &["int", "ll", "long", "long long"];
/// A report quotes no more than so many bytes around a word.
const LONGEST_QUOTE: usize = 40;

pub struct Changer<'c, 't> {
    copy: &'c Copy<'t>,
    /// Whether a compiler checks its names and types.
    is_typed: bool,
    /// Each name, with the places where it stands.
    names: HashMap<&'t str, Vec<Node<'t>>>,
}

impl<'c, 't> Changer<'c, 't> {
    pub fn new(copy: &'c Copy<'t>) -> Self {
        let mut names: HashMap<&str, Vec<Node>> = HashMap::new();
        for node in descendants(copy.root).into_iter().filter(|&node| is_name(node)) {
            names.entry(copy.code(node)).or_default().push(node);
        }
        Changer { copy, is_typed: !is_script(copy.root), names }
    }

    pub fn may_change(&self, node: Node, statement: Node) -> bool {
        let mut around = ancestors(node).take_while(|&it| it != statement);
        let is_fixed = around.any(|it| FIXED.iter().any(|part| it.kind().contains(part)));
        let is_alone = self.copy.before_on_its_line(node).trim().is_empty()
            && node.next_sibling().is_none_or(|next| next.kind() != ";");
        let is_key = is_field(node, "key");
        let is_crowded = self.copy.is_python() && node == statement && !is_alone;
        let is_plain = !node.has_error() && !self.copy.code(node).contains('\n');
        is_plain && !(is_fixed || is_key || is_crowded)
    }

    /// What the report quotes: a number or a name comes with as much of its statement as is short.
    pub fn quoted(&self, node: Node<'t>, slip: Slip, statement: Node<'t>) -> &'t str {
        let is_word = matches!(slip, Slip::Number | Slip::Variable);
        let around = ancestors(node)
            .take_while_inclusive(|&it| is_word && it != statement)
            .map(|it| self.copy.code(it));
        let short = around.take_while(|code| code.len() <= LONGEST_QUOTE && !code.contains('\n'));
        short.last().unwrap_or(self.copy.code(node)).trim_end_matches(';')
    }

    /// What may stand in a node's place.
    pub fn changes(&self, node: Node<'t>, statement: Node<'t>) -> Vec<(Slip, String)> {
        let code = self.copy.code(node);
        let has_word = |it: &Node| NOT_INTEGERS.contains(&self.copy.code(*it));
        let has_integers = !self.is_typed
            || !own_nodes(statement).iter().any(|it| has_word(it) || it.kind().contains("string"))
                && !self.copy.before_on_its_line(node).contains("const ");
        // Java knows that `while (true)` never ends.
        let is_endless = statement.kind() == "while_statement" && children(node).is_empty();
        match node.kind() {
            "break_statement" | "continue_statement" => {
                let is_in_loop = ancestors(node).any(|it| LOOPS.contains(&it.kind()));
                opposite(code.trim_end_matches(';'))
                    .filter(|_| is_in_loop)
                    .map(|word| (Slip::Keyword, format!("{word};")))
                    .into_iter()
                    .collect()
            }
            "true" | "false" if !is_endless => {
                opposite(code).map(|word| (Slip::Keyword, word.into())).into_iter().collect()
            }
            "expression_statement" if has_integers => {
                let assignment = children(node).into_iter().find(|it| self.changes_a_number(*it));
                assignment.map_or(Vec::new(), |it| self.with_other_operators(node, it))
            }
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator"
                if has_integers =>
            {
                self.with_other_operators(node, node)
            }
            "unary_expression" | "unary_operator" | "number_literal"
                if has_integers && code.starts_with('+') =>
            {
                vec![(Slip::Operator, code.replacen('+', "-", 1))]
            }
            "unary_expression" | "unary_operator" if has_integers && code.starts_with('-') => {
                vec![(Slip::Operator, code[1..].to_owned())]
            }
            _ if is_number(&node) && has_integers => {
                let number = code.parse::<i16>().map(i32::from).into_iter();
                number
                    .flat_map(|it| [it + 1, it - 1])
                    .map(|it| (Slip::Number, it.to_string()))
                    .collect()
            }
            _ if is_read(node) => self.with_twins(node),
            _ => Vec::new(),
        }
    }

    /// Whether another operator may stand for its own.
    fn changes_a_number(&self, node: Node) -> bool {
        let is_assignment = node.kind().contains("assignment") || node.kind().contains("update");
        let sets = node.child(1).is_some_and(|operator| operator.kind() == "=");
        is_assignment
            && (!sets
                || matches!(children(node)[..], [target, value] if self.may_add(value, target)))
    }

    /// Whether `target = value` may be a slip for `+=`. The target must hold a number already.
    fn may_add(&self, value: Node, target: Node) -> bool {
        // A count for each colour is an item of a plain list.
        let is_item = ["subscript", "array_access"].iter().any(|it| target.kind().starts_with(it));
        let variable = target.named_child(0).filter(|_| is_item).unwrap_or(target);
        let [whole, name, code] = [target, variable, value].map(|it| self.copy.code(it));
        let is_integer = |written: String| {
            let item = ["[]", "array_declarator"].iter().find_map(|it| written.strip_suffix(it));
            if is_item { item } else { Some(&*written) }.is_some_and(|it| INTEGERS.contains(&it))
        };
        let has_number = match self.is_typed {
            true => self.type_of(name, target).is_some_and(is_integer),
            false => self.names.get(name).is_some_and(|places| places[0] != variable),
        };
        let is_no_addend = code == "0"
            || NO_ADDENDS.iter().any(|part| value.kind().contains(part))
            || descendants(value).iter().any(|&it| self.copy.code(it) == whole);
        has_number && !is_no_addend
    }

    /// The text of `whole`, with others for the operator of `node`.
    fn with_other_operators(&self, whole: Node, node: Node) -> Vec<(Slip, String)> {
        let text = self.copy.text;
        let with = |operator: Node, new: &str| {
            let before = &text[whole.start_byte()..operator.start_byte()];
            let sides = [operator.kind(), new].map(|it| it.trim_end_matches('='));
            let is_edge = matches!(sides, ["<", "<"] | [">", ">"]);
            let slip = if is_edge { Slip::Equality } else { Slip::Operator };
            (slip, format!("{before} {new} {}", &text[operator.end_byte()..whole.end_byte()]))
        };
        let mut changed = Vec::new();
        for operator in node.children(&mut node.walk()).filter(|it| !it.is_named()) {
            let others = OPERATORS.iter().filter(|(old, _)| *old == operator.kind());
            changed.extend(others.flat_map(|(_, new)| *new).map(|new| with(operator, new)));
        }
        changed
    }

    /// For a variable or a field: the same with each twin of its name that can stand there.
    fn with_twins(&self, node: Node<'t>) -> Vec<(Slip, String)> {
        let field = ["field", "attribute", "property"].map(|it| node.child_by_field_name(it));
        let Some(name) = field.into_iter().flatten().chain([node]).find(|&it| is_name(it)) else {
            return Vec::new();
        };
        let own = self.copy.code(name);
        let can_stand = |twin: &String| match (self.is_typed, name == node) {
            (true, true) => {
                let types = [own, twin].map(|it| self.type_of(it, node));
                types[0].is_some() && types[0] == types[1]
            }
            (true, false) => {
                let whole = self.copy.code(node).strip_suffix(own).unwrap_or_default();
                let function = ancestors(node).find(|it| FUNCTIONS.contains(&it.kind()));
                let declared = [own, twin].map(|it| {
                    self.names.get(it).map_or(Vec::new(), |it| fields(it, self.copy.text))
                });
                !declared[0].is_empty() && declared[0] == declared[1]
                    || function
                        .is_some_and(|it| self.copy.code(it).contains(&format!("{whole}{twin}")))
            }
            (false, _) => self.names.contains_key(&**twin),
        };
        let before = &self.copy.text[node.start_byte()..name.start_byte()];
        twins(own)
            .filter(can_stand)
            .map(|twin| (Slip::Variable, format!("{before}{twin}")))
            .collect()
    }

    fn type_of(&self, name: &str, at: Node) -> Option<String> {
        type_of(self.names.get(name)?, at, self.copy.text)
    }
}

/// The condition of an `if` that could be a loop: it has no `else`, and its block no jump of its own.
pub fn repeatable<'t>(statement: Node<'t>, copy: &Copy) -> Option<Node<'t>> {
    let field = |name| statement.child_by_field_name(name);
    let (condition, block) = (field("condition")?, field("consequence")?);
    let leaves = |node: Node| {
        let mut inside = ancestors(node).take_while(|&it| it != block);
        node.kind() == "return_statement"
            || ["break_statement", "continue_statement"].contains(&node.kind())
                && !inside.any(|it| LOOPS.contains(&it.kind()))
    };
    let is_plain = |node: Node| {
        !node.kind().contains("declaration")
            && node.kind() != "named_expression"
            && node.kind() != "conditional_expression"
    };
    let is_fit = statement.kind() == "if_statement"
        && field("alternative").is_none()
        && BLOCKS.contains(&block.kind())
        && !statement.has_error()
        && !copy.code(condition).contains('\n')
        && descendants(condition).into_iter().all(is_plain)
        && !descendants(block).into_iter().any(leaves);
    is_fit.then_some(condition)
}

fn opposite(word: &str) -> Option<&'static str> {
    let pair = OPPOSITES.iter().find(|pair| pair.contains(&word))?;
    pair.iter().copied().find(|&other| other != word)
}

fn twins(name: &str) -> impl Iterator<Item = String> {
    let pairs = TWINS.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
    pairs.filter_map(move |[old, new]| {
        let by_end = name.strip_suffix(old).map(|start| format!("{start}{new}"));
        by_end.or_else(|| name.strip_prefix(old).map(|end| format!("{new}{end}")))
    })
}

fn is_name(node: Node) -> bool {
    ["identifier", "field_identifier", "property_identifier"].contains(&node.kind())
}

/// Whether a node stands for its value, and is neither declared nor assigned there.
fn is_read(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.kind() {
        "argument_list"
        | "arguments"
        | "array_access"
        | "array_initializer"
        | "initializer_list"
        | "subscript"
        | "subscript_argument_list"
        | "subscript_expression"
        | "return_statement"
        | "binary_expression"
        | "binary_operator"
        | "comparison_operator"
        | "unary_operator" => true,
        "expression_list" | "list" | "tuple" | "array" => is_read(parent),
        _ => is_field(node, "right") || is_field(node, "value"),
    }
}
