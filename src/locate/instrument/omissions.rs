//! What a program never does with a variable or a function. A missing statement often leaves such a trace.

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::Copy;
use super::tree::{ancestors, lines};
use super::variables::{Use, Variable, is_member, variables};
use crate::locate::outline::{Never, Omission};

/// A value that a count, a flag or a best so far starts from.
static PLAIN_START: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(-?[01]|[Ff]alse|[Tt]rue|None|null)$"));
/// A container that is empty, or has such a value throughout.
static EMPTY_START: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"^(\{ *0?,? *\}|(deque|dict|list|set)\(\)|new [^{(]*(\(\))?|\[+ *(-?[01]|False|None)? *(\]|for ).*)$",
    )
});
/// The language or its library calls these, or hands them over whether they are wanted or not.
static CALLED_UNSEEN: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"^(_.*|main|arg[scv]|self|compare|compareTo|equals|hashCode|run|toString|constructor)$")
});

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is valid")
}

pub fn omissions(copy: &Copy) -> Vec<Omission> {
    let all = if copy.root.has_error() { Vec::new() } else { variables(copy) };
    let line = |&(node, _): &(Node, Use)| lines(node)[0];
    let omission = |(index, own): (usize, &Variable)| {
        let never = never(own, copy)?;
        // What is declared beside a global is mostly set beside it too.
        let is_beside = |it: &&Variable| {
            own.is_global && it.is_global && line(&it.uses[0]).abs_diff(line(&own.uses[0])) <= 1
        };
        let beside = all[index.saturating_sub(1)..].iter().take(3).filter(is_beside);
        let setter = beside.flat_map(|it| &it.uses[1..]).find(|it| matches!(it.1, Use::Set(_)));
        Some(Omission {
            never,
            name: own.name.to_owned(),
            lines: own.uses.iter().map(line).collect(),
            belongs_near: setter.filter(|_| never == Never::Set).map(line),
        })
    };
    all.iter().enumerate().filter_map(omission).collect()
}

fn never(variable @ Variable { name, uses, .. }: &Variable, copy: &Copy) -> Option<Never> {
    let has = |wanted: Use| uses.iter().any(|it| it.1 == wanted);
    if has(Use::Unsure) || CALLED_UNSEEN.is_match(name) || may_be_used_unnamed(variable) {
        return None;
    }
    let value = |&(_, kind): &(Node, Use<'_>)| {
        if let Use::Set(value) = kind { Some(value.to_owned()) } else { None }
    };
    let mut values: Vec<String> = uses.iter().filter_map(value).collect();
    values.dedup();
    let is_constant = !name.contains(char::is_lowercase)
        || ["const ", "final "].iter().any(|it| copy.before_on_its_line(uses[0].0).contains(it));
    // An array of C's has no value to tell it by.
    let is_array =
        uses.iter().any(|it| it.0.parent().is_some_and(|it| it.kind() == "array_declarator"));
    let is_start = |value: &String| PLAIN_START.is_match(value) || EMPTY_START.is_match(value);

    if has(Use::Defined) {
        (uses.len() == 1).then_some(Never::Called)
    } else if !has(Use::Read) && !has(Use::Passed) {
        // A part of what came from elsewhere may be changed for the sake of its other name.
        let is_own = !has(Use::Parameter)
            && (has(Use::Declared) || !values.is_empty())
            && values.iter().all(|it| is_start(it) || it.starts_with('['));
        let is_given = !values.is_empty() || has(Use::Parameter) && !variable.is_global;
        if has(Use::Changed) { is_own } else { is_given }.then_some(Never::Read)
    } else if has(Use::Changed) || has(Use::Parameter) || is_array && has(Use::Passed) {
        None
    } else {
        match &values[..] {
            [] => has(Use::Declared).then_some(Never::Set),
            // One that is declared without a value begins as 0.
            [value] if has(Use::Declared) && !["0", "false"].contains(&&**value) => None,
            [value] if !is_constant && is_start(value) => {
                (PLAIN_START.is_match(value) || !has(Use::Passed)).then_some(Never::Changed)
            }
            _ => None,
        }
    }
}

/// Only Java always sets and reads a member by its name, and then not in a record or a constructor's call.
fn may_be_used_unnamed(Variable { uses, is_global, .. }: &Variable) -> bool {
    let is_in =
        |kinds: &[&str]| uses.iter().any(|it| ancestors(it.0).any(|it| kinds.contains(&it.kind())));
    let is_member = uses.iter().any(|it| is_member(it.0) || it.0.kind() != "identifier");
    let is_constructor = uses
        .iter()
        .any(|it| it.0.parent().is_some_and(|it| it.kind() == "constructor_declaration"));
    let is_javas = is_in(&["field_declaration", "method_declaration"]) && is_in(&["program"]);
    *is_global
        && (is_member && !is_javas
            || is_constructor
            || is_in(&["class_definition", "record_declaration"]))
}
