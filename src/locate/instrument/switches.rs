//! Builds small changes into the copy, each behind a switch: `a < b` becomes `(on == 7 ? (a <= b) : a < b)`.
//! They undo the commonest typing slips. A change that a compiler might refuse is left out, since
//! all of them share one build.

use std::collections::HashMap;

use tree_sitter::Node;

use super::declarations::{fields, type_of};
use super::sites::{Survey, own_nodes};
use super::tree::{
    BLOCKS, FUNCTIONS, LOOPS, ancestors, children, descendants, is_number, is_script,
};
use super::{Copy, Insertions};
use crate::locate::Slip;
use crate::locate::outline::{Feature, Kind, SiteId};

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
/// A statement with one of these words may hold an iterator, a null pointer or a narrow type.
const NOT_INTEGERS: &[&str] = &["begin", "byte", "char", "const", "end", "short", "static", "tie"];
/// A report quotes no more than so many bytes around a word.
const LONGEST_QUOTE: usize = 40;

/// A change that a run can switch on.
pub struct Switch {
    /// From 1.
    pub number: usize,
    pub site: SiteId,
    pub line: usize,
    pub slip: Slip,
    /// The text that has the slip.
    pub code: String,
}

/// The switches, and what goes before and after any probe at the same offset.
pub fn switches(survey: &Survey, copy: &Copy, variable: &str) -> (Vec<Switch>, [Insertions; 2]) {
    let changer = Changer::new(copy);
    let (mut all, mut closings, mut openings) = (Vec::new(), Vec::new(), Vec::new());
    let mut last_closings = Vec::new();
    for (site, &(statement, _)) in survey.outline.ids().zip(&survey.places) {
        let own = &survey.outline[site];
        if own.kind == Kind::Test || own.has(Feature::Input) || own.has(Feature::Output) {
            continue;
        }
        let mut add = |node: Node, slip, code: &str| {
            let (number, line) = (all.len() + 1, node.start_position().row + 1);
            all.push(Switch { number, site, line, slip, code: code.to_owned() });
            format!("{variable}=={number}")
        };
        // A loop that changes nothing in its test would never end.
        let mut inside = survey.outline.inside(site);
        let can_end = inside.any(|it| survey.outline[it].writes.iter().any(|name| own.reads(name)));
        if let Some(condition) = changer.repeatable(statement).filter(|_| can_end) {
            let (start, code) = (statement.start_byte(), copy.code(condition));
            let is_on = add(statement, Slip::Once, code);
            if changer.is_python {
                // The `if` becomes a part of the test: `while again and (1 if condition else 0):`.
                let (first, indent) =
                    (format!("sharkfuzz_{site}"), changer.before_on_its_line(statement));
                let again = format!("{is_on} or {first} and {first}.pop()");
                openings.push((start, format!("{first} = [1]\n{indent}while ({again}) and (1 ")));
                last_closings.push((condition.end_byte(), " else 0)".to_owned()));
            } else {
                openings.push((start, "do ".to_owned()));
                last_closings.push((statement.end_byte(), format!(" while({is_on}&&{code});")));
            }
        }
        for node in own_nodes(statement).into_iter().filter(|&it| changer.may_change(it, statement))
        {
            let (start, is_statement) = (node.start_byte(), node.kind().ends_with("statement"));
            for (slip, new) in changer.changes(node, statement) {
                let is_on = add(node, slip, changer.quoted(node, slip, statement));
                let (opening, closing) = match (changer.is_python, is_statement) {
                    (false, false) => (format!("({is_on}?({new}):"), ")"),
                    (false, true) => (format!("if({is_on}){{{new}}}else "), ""),
                    (true, false) => (format!("(({new}) if {is_on} else "), ")"),
                    (true, true) => {
                        let indent = changer.before_on_its_line(node);
                        (format!("if {is_on}: {new}\n{indent}else: "), "")
                    }
                };
                openings.push((start, opening));
                closings.push((node.end_byte(), closing.to_owned()));
            }
        }
    }
    (all, [[closings, last_closings].concat(), openings])
}

struct Changer<'c, 't> {
    copy: &'c Copy<'t>,
    is_python: bool,
    /// Whether a compiler checks its names and types.
    is_typed: bool,
    /// Each name, with the places where it stands.
    names: HashMap<&'t str, Vec<Node<'t>>>,
}

impl<'c, 't> Changer<'c, 't> {
    fn new(copy: &'c Copy<'t>) -> Self {
        let mut names: HashMap<&str, Vec<Node>> = HashMap::new();
        for node in descendants(copy.root).into_iter().filter(|&node| is_name(node)) {
            names.entry(copy.code(node)).or_default().push(node);
        }
        let is_python = copy.root.kind() == "module";
        Changer { copy, is_python, is_typed: !is_script(copy.root), names }
    }

    fn before_on_its_line(&self, node: Node) -> &'t str {
        self.copy.text[..node.start_byte()].rsplit('\n').next().unwrap_or_default()
    }

    fn may_change(&self, node: Node, statement: Node) -> bool {
        let mut around = ancestors(node).take_while(|&it| it != statement);
        let is_fixed = around.any(|it| FIXED.iter().any(|part| it.kind().contains(part)));
        let is_alone = self.before_on_its_line(node).trim().is_empty()
            && node.next_sibling().is_none_or(|next| next.kind() != ";");
        let is_key = node.parent().and_then(|it| it.child_by_field_name("key")) == Some(node);
        let is_crowded = self.is_python && node == statement && !is_alone;
        let is_plain = !node.has_error() && !self.copy.code(node).contains('\n');
        is_plain && !(is_fixed || is_key || is_crowded)
    }

    /// The condition of an `if` that could be a loop: it has no `else`, and its block no jump of its own.
    fn repeatable(&self, statement: Node<'t>) -> Option<Node<'t>> {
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
            && !self.copy.code(condition).contains('\n')
            && descendants(condition).into_iter().all(is_plain)
            && !descendants(block).into_iter().any(leaves);
        is_fit.then_some(condition)
    }

    /// What the report quotes: a single word comes with as much of its statement as is short.
    fn quoted(&self, node: Node<'t>, slip: Slip, statement: Node<'t>) -> &'t str {
        let is_word = matches!(slip, Slip::Number | Slip::Variable | Slip::Keyword);
        let around = ancestors(node)
            .take_while(|&it| is_word && it != statement)
            .map(|it| self.copy.code(it));
        let short = around.take_while(|code| code.len() <= LONGEST_QUOTE && !code.contains('\n'));
        short.last().unwrap_or(self.copy.code(node)).trim_end_matches(';')
    }

    /// What may stand in a node's place.
    fn changes(&self, node: Node<'t>, statement: Node<'t>) -> Vec<(Slip, String)> {
        let code = self.copy.code(node);
        let has_word = |it: &Node| NOT_INTEGERS.contains(&self.copy.code(*it));
        let has_integers = !self.is_typed
            || !own_nodes(statement).iter().any(|it| has_word(it) || it.kind().contains("string"))
                && !self.before_on_its_line(node).contains("const ");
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

    /// Whether `+=` may stand for its operator. For `=`, that is sure only of a plain `count = 1`.
    fn changes_a_number(&self, node: Node) -> bool {
        let is_assignment = node.kind().contains("assignment") || node.kind().contains("update");
        let sets = node.child(1).is_some_and(|operator| operator.kind() == "=");
        let has_value =
            |name: Node<'_>| !self.is_typed || self.type_of(self.copy.code(name), node).is_some();
        let sets_to_one = matches!(children(node)[..], [name, one] if self.copy.code(one) == "1" && has_value(name));
        is_assignment && (!sets || sets_to_one)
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
    let is = |field| parent.child_by_field_name(field) == Some(node);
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
        _ => is("right") || is("value"),
    }
}
