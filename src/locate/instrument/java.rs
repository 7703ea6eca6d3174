//! Java's probes are handed the classes around them, `this`, and the locals that have a value.

use tree_sitter::Node;

use super::sites::{
    BLOCKS, FUNCTIONS, LOOPS, Survey, ancestors, body, children, descendants, name,
};
use super::{Copy, Insertions, in_braces};

pub const FILES: &[(&str, &str)] =
    &[("SharkfuzzProbe.java", include_str!("probes/SharkfuzzProbe.java"))];

pub fn insertions(survey: &Survey, copy: &Copy) -> Insertions {
    let probe = |site, node: Option<Node>, at| {
        let classes =
            node.into_iter().flat_map(ancestors).filter(|it| it.kind() == "class_declaration");
        let classes =
            classes.filter_map(|class| Some(format!("{}.class", name(class, copy.text)?)));
        let locals =
            node.filter(|_| copy.with_locals).map_or(Vec::new(), |it| locals(it, at, copy));
        let values: Vec<String> = classes.chain(locals.iter().map(|&it| it.to_owned())).collect();
        let (names, values) = (locals.join(" "), values.join(","));
        format!(
            "if(SharkfuzzProbe.at({site}))SharkfuzzProbe.show({site},\"{names}\",new Object[]{{{values}}});"
        )
    };
    let start = |main: Node| {
        (main.start_byte() + 1, format!("SharkfuzzProbe.start({});", survey.outline.sites.len()))
    };
    copy.mains().map(start).chain(in_braces(survey, probe)).collect()
}

/// What can be read at the offset `at`, which lies in or just after `node`.
fn locals<'t>(node: Node, at: usize, copy: &Copy<'t>) -> Vec<&'t str> {
    let (mut names, mut assigned) = (Vec::new(), Vec::new());
    let named = |node: Node| node.child_by_field_name("name").map(|name| copy.code(name));
    for around in ancestors(node) {
        let is_inside = around != node || BLOCKS.contains(&node.kind()) && at < node.end_byte();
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

/// Java refuses a statement that cannot be reached. This errs on the safe side.
pub fn may_follow(statement: Node, text: &str) -> bool {
    let in_block = statement.parent().filter(|parent| BLOCKS.contains(&parent.kind()));
    let is_followed = in_block.is_some_and(|block| children(block).last() != Some(&statement));
    is_followed || completes(statement, text)
}

fn completes(statement: Node, text: &str) -> bool {
    let field = |name| statement.child_by_field_name(name);
    let ends = || {
        let is_variable = |it: &Node| it.kind() == "identifier";
        let is_own_break = |it: &Node| {
            let target =
                ancestors(*it).find(|it| LOOPS.contains(&it.kind()) || it.kind() == "switch_block");
            text[it.byte_range()].starts_with("break;") && target == Some(statement)
        };
        field("condition").is_some_and(|it| descendants(it).iter().any(is_variable))
            || descendants(statement).iter().any(is_own_break)
    };
    match statement.kind() {
        "expression_statement" | "local_variable_declaration" | "enhanced_for_statement" => true,
        "while_statement" | "for_statement" => ends(),
        "do_statement" => ends() && body(statement).is_some_and(|body| completes(body, text)),
        "block" => children(statement).last().is_none_or(|&last| completes(last, text)),
        "if_statement" => [field("consequence"), field("alternative")]
            .iter()
            .any(|branch| branch.is_none_or(|branch| completes(branch, text))),
        _ => false,
    }
}
