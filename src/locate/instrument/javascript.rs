//! JavaScript's probes are handed a closure for each variable in scope.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::braces::{Spelling, insertions as in_braces};
use super::sites::Survey;
use super::tree::{FUNCTIONS, ancestors, children, descendants};
use super::{Copy, Insertions};

pub const FILES: &[(&str, &str)] = &[("probe.cjs", include_str!("probes/probe.cjs"))];

pub fn insertions(survey: &Survey, copy: &Copy) -> Insertions {
    let bindings: Vec<(Node, Node)> =
        descendants(copy.root).into_iter().flat_map(bindings).collect();
    let show = |site, node: Node| {
        let around: Vec<Node> = ancestors(node).collect();
        let visible = bindings.iter().filter(|(_, scope)| around.contains(scope));
        let mut names: BTreeSet<&str> = visible.map(|(name, _)| copy.code(*name)).collect();
        names.extend(around.iter().any(|it| it.kind() == "method_definition").then_some("this"));
        let closures: Vec<_> = names.iter().map(|name| format!("{name}:()=>{name}")).collect();
        let closures = closures.join(",");
        format!(";sharkfuzz_probe.at({site})&&sharkfuzz_probe.show({{{closures}}});")
    };
    let is_preamble =
        |it: &Node| it.kind() == "hash_bang_line" || copy.code(*it).starts_with(['"', '\'']);
    let first = children(copy.root).into_iter().find(|statement| !is_preamble(statement));
    let start = first.map_or(0, |first| first.start_byte());
    let mut insertions =
        vec![(start, format!(";sharkfuzz_probe.start({});", survey.outline.sites.len()))];
    let around_function = [";sharkfuzz_probe.enter();try{", "}finally{sharkfuzz_probe.leave()}"];
    let spelling = Spelling { pass: ";sharkfuzz_probe.pass", show: &show, around_function };
    insertions.extend(in_braces(survey, &spelling).into_iter().filter(|(at, _)| *at >= start));
    insertions
}

/// The names that a node binds, each with the node in which it can be seen.
fn bindings(node: Node<'_>) -> Vec<(Node<'_>, Node<'_>)> {
    let field = |name| node.child_by_field_name(name);
    let function = || ancestors(node).find(|it| FUNCTIONS.contains(&it.kind()));
    let root = ancestors(node).last();
    let (pattern, scope) = match node.kind() {
        "variable_declarator"
            if field("value").is_some_and(|it| FUNCTIONS.contains(&it.kind())) =>
        {
            (None, None)
        }
        "variable_declarator" => {
            let declaration = node.parent().filter(|it| it.kind() == "lexical_declaration");
            (field("name"), declaration.and_then(|it| it.parent()).or_else(function).or(root))
        }
        "for_in_statement" => (field("left"), Some(node)),
        // Without a declaration this makes a global.
        "assignment_expression" => {
            (field("left").filter(|it| it.kind() == "identifier"), function().or(root))
        }
        kind if FUNCTIONS.contains(&kind) => {
            (field("parameters").or(field("parameter")), Some(node))
        }
        _ => (None, None),
    };
    let is_name =
        |it: &Node| matches!(it.kind(), "identifier" | "shorthand_property_identifier_pattern");
    let names = pattern.into_iter().flat_map(descendants).filter(is_name);
    names.filter_map(|name| Some((name, scope?))).collect()
}
