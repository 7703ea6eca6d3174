//! Java's probes are handed the classes around them, `this`, and the locals that have a value.

use tree_sitter::Node;

use super::braces::{Spelling, insertions as in_braces};
use super::sites::Survey;
use super::tree::{BLOCKS, FUNCTIONS, LOOPS, ancestors, body, children, name};
use super::{Copy, Insertions};

pub const FILES: &[(&str, &str)] =
    &[("SharkfuzzProbe.java", include_str!("probes/SharkfuzzProbe.java"))];

pub fn insertions(survey: &Survey, copy: &Copy) -> Insertions {
    let show = |site, node: Node| {
        let classes = ancestors(node).filter(|it| it.kind() == "class_declaration");
        let classes =
            classes.filter_map(|class| Some(format!("{}.class", name(class, copy.text)?)));
        let locals =
            if copy.with_locals { locals(node, node.start_byte(), copy) } else { Vec::new() };
        let values: Vec<String> = classes.chain(locals.iter().map(|&it| it.to_owned())).collect();
        let (names, values) = (locals.join(" "), values.join(","));
        format!(
            "if(SharkfuzzProbe.at({site}))SharkfuzzProbe.show(\"{names}\",new Object[]{{{values}}});"
        )
    };
    let start = |main: Node| {
        (main.start_byte() + 1, format!("SharkfuzzProbe.start({});", survey.outline.sites.len()))
    };
    let around_function = ["SharkfuzzProbe.enter();try{", "}finally{SharkfuzzProbe.leave();}"];
    let spelling = Spelling { pass: "SharkfuzzProbe.pass", show: &show, around_function };
    copy.mains().map(start).chain(in_braces(survey, &spelling)).collect()
}

/// What can be read at the offset `at`, which is the start of `node`.
fn locals<'t>(node: Node, at: usize, copy: &Copy<'t>) -> Vec<&'t str> {
    let (mut names, mut assigned) = (Vec::new(), Vec::new());
    let named = |node: Node| node.child_by_field_name("name").map(|name| copy.code(name));
    for around in ancestors(node) {
        let is_inside = around != node;
        let is_scope = BLOCKS.contains(&around.kind()) || LOOPS.contains(&around.kind());
        let earlier =
            children(around).into_iter().filter(|it| is_inside && is_scope && it.end_byte() <= at);
        for statement in earlier.rev() {
            let assignment =
                statement.named_child(0).filter(|it| it.kind() == "assignment_expression");
            let left = assignment
                .filter(|_| statement.kind() == "expression_statement" && body(around).is_none());
            assigned
                .extend(left.and_then(|it| it.child_by_field_name("left")).map(|it| copy.code(it)));
            let declarators = children(statement).into_iter();
            for declarator in
                declarators.filter(|_| statement.kind() == "local_variable_declaration")
            {
                let has_value = declarator.child_by_field_name("value").is_some();
                let name = named(declarator).filter(|_| declarator.kind() == "variable_declarator");
                names.extend(name.filter(|name| has_value || assigned.contains(name)));
            }
        }
        if is_inside && around.kind() == "enhanced_for_statement" {
            names.extend(named(around));
        }
        if FUNCTIONS.contains(&around.kind()) || around.kind() == "class_body" {
            let parameters = around.child_by_field_name("parameters").map(children);
            names.extend(parameters.into_iter().flatten().filter_map(named));
            let is_static =
                |it: &Node| it.kind() == "modifiers" && copy.code(*it).contains("static");
            let is_method = around.kind().ends_with("_declaration");
            names.extend((is_method && !children(around).iter().any(is_static)).then_some("this"));
            break;
        }
    }
    names.retain(|&name| name != "_");
    names
}
