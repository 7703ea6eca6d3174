//! What a program never does with a variable or a function. A missing statement often leaves such a trace.

mod statements;
#[cfg(test)]
mod tests;
mod uses;
mod variables;

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use self::statements::{results_thrown_away, shared_rows};
use self::uses::{Use, is_member};
use self::variables::{Variable, locals, variables};
use super::Copy;
use super::tree::{ancestors, is_script, lines};
use crate::locate::outline::{Never, Omission, Outline};

/// A value that a count, a flag or a best so far starts from.
static PLAIN_START: LazyLock<Regex> =
    LazyLock::new(|| regex(r"^(-?[01]|[Ff]alse|[Tt]rue|None|null)$"));
/// A container that is empty, or has such a value throughout.
static EMPTY_START: LazyLock<Regex> = LazyLock::new(|| {
    regex(
        r"^(\{ *0?,? *\}|(deque|dict|list|set)\(\)|new [^{(]*(\(\))?|\[+ *(-?[01]|False|None)? *(\]|for ).*)$",
    )
});
/// The language calls these, or hands them over whether they are wanted or not.
static UNASKED: LazyLock<Regex> = LazyLock::new(|| regex(r"^(_.*|main|arg[scv]|self)$"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is valid")
}

/// Adds the omissions, and each function's locals.
pub fn with_uses_of_names(mut outline: Outline, copy: &Copy) -> Outline {
    let all = if copy.root.has_error() { Vec::new() } else { variables(copy) };
    outline.functions.iter_mut().for_each(|it| it.locals = locals(&all, it.lines));
    let thrown_away = all.iter().flat_map(|it| results_thrown_away(it, &outline));
    let found = thrown_away.chain(shared_rows(copy)).chain(of_variables(&all, copy));
    Outline { omissions: found.collect(), ..outline }
}

fn of_variables(all: &[Variable], copy: &Copy) -> Vec<Omission> {
    let line = |&(node, _): &(Node, Use)| lines(node)[0];
    let omission = |(index, own): (usize, &Variable)| {
        let hides_global = !own.is_global
            && !own.values().is_empty()
            && !own.has(Use::Parameter)
            && all.iter().any(|it| it.is_global && it.name == own.name);
        let never = match never(own, copy)? {
            Never::Read if hides_global => Never::Shared,
            other => other,
        };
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

fn never(variable: &Variable, copy: &Copy) -> Option<Never> {
    if variable.has(Use::Unsure)
        || UNASKED.is_match(variable.name)
        || may_be_used_unnamed(variable, copy)
    {
        None
    } else if variable.has(Use::Defined) {
        (variable.uses.len() == 1).then_some(Never::Called)
    } else if variable.has(Use::Read) || variable.has(Use::Passed) {
        never_written(variable, copy)
    } else {
        is_written_in_vain(variable).then_some(Never::Read)
    }
}

fn never_written(variable @ Variable { name, uses, .. }: &Variable, copy: &Copy) -> Option<Never> {
    let values = variable.values();
    let is_container = values.iter().any(|it| EMPTY_START.is_match(it))
        || uses.iter().any(|it| it.0.parent().is_some_and(|it| it.kind() == "array_declarator"));
    let is_constant = !name.contains(char::is_lowercase)
        || ["const ", "final "].iter().any(|it| copy.before_on_its_line(uses[0].0).contains(it));
    match values[..] {
        _ if variable.has(Use::Changed) || variable.has(Use::Parameter) => None,
        _ if is_container && variable.has(Use::Passed) => None,
        [] => variable.has(Use::Declared).then_some(Never::Set),
        // One that is declared without a value begins as 0.
        [value] if variable.has(Use::Declared) && !["0", "false"].contains(&value) => None,
        [value] => (!is_constant && (EMPTY_START.is_match(value) || PLAIN_START.is_match(value)))
            .then_some(Never::Changed),
        _ => None,
    }
}

/// Of a variable that nothing reads. A part of what came from elsewhere may be changed for its other name's sake.
fn is_written_in_vain(variable: &Variable) -> bool {
    let (values, is_parameter) = (variable.values(), variable.has(Use::Parameter));
    let is_new =
        |it: &&str| PLAIN_START.is_match(it) || EMPTY_START.is_match(it) || it.starts_with('[');
    if variable.has(Use::Changed) {
        !is_parameter
            && (variable.has(Use::Declared) || !values.is_empty())
            && values.iter().all(is_new)
    } else {
        !values.is_empty() || is_parameter && !variable.is_global
    }
}

/// Only Java always sets and reads a member by its name, and there not in a record.
fn may_be_used_unnamed(Variable { uses, is_global, .. }: &Variable, copy: &Copy) -> bool {
    let is_java = !copy.is_native() && !is_script(copy.root);
    let is_unsure = |&(name, _): &(Node, Use)| {
        !is_java && (is_member(name) || name.kind() != "identifier")
            || ancestors(name)
                .any(|it| ["class_definition", "record_declaration"].contains(&it.kind()))
    };
    *is_global && uses.iter().any(is_unsure)
}
