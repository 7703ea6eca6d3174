//! Each variable and function of a program, with what is done at every place where its name stands.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::uses::{Use, declarator, is_member, use_at};
use crate::locate::instrument::Copy;
use crate::locate::instrument::tree::{
    FUNCTIONS, ancestors, descendants, is_field, is_script, lines,
};
use crate::locate::outline::{Lines, holds};

static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("it is valid"));

pub struct Variable<'t> {
    pub name: &'t str,
    /// Whether it belongs to no function. All those of one name count as one.
    pub is_global: bool,
    /// In the order of the text.
    pub uses: Vec<(Node<'t>, Use<'t>)>,
}

impl<'t> Variable<'t> {
    pub fn has(&self, wanted: Use) -> bool {
        self.uses.iter().any(|&(_, kind)| kind == wanted)
    }

    /// The different values that it is set to, as they are written.
    pub fn values(&self) -> Vec<&'t str> {
        let value = |&(_, kind): &(Node, Use<'t>)| {
            if let Use::Set(value) = kind { Some(value) } else { None }
        };
        self.uses.iter().filter_map(value).collect::<BTreeSet<_>>().into_iter().collect()
    }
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

/// The names in a function that stand for nothing outside it. A parameter does if a part of it may change.
pub fn locals(all: &[Variable], function: Lines) -> Vec<String> {
    let is_inside = |it: &&Variable| it.uses.iter().any(|it| holds(function, lines(it.0)));
    let may_be_shared = |it: &&Variable| {
        let is_captured = it.uses.iter().any(|it| !holds(function, lines(it.0)));
        it.is_global
            || is_captured
            || it.has(Use::Parameter) && (it.has(Use::Changed) || it.has(Use::Unsure))
    };
    let (shared, own): (Vec<_>, Vec<_>) = all.iter().filter(is_inside).partition(may_be_shared);
    let names = own.iter().map(|it| it.name);
    names.filter(|&name| shared.iter().all(|it| it.name != name)).map(str::to_owned).collect()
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
        "for_in_clause" if is_field(whole, "left") => statement.parent(),
        "assignment" | "for_statement" if copy.is_python() && is_field(whole, "left") => {
            Some(function)
        }
        _ => None,
    }
}

fn function(node: Node) -> Option<Node> {
    ancestors(node).find(|it| FUNCTIONS.contains(&it.kind()) || it.kind() == "lambda")
}
