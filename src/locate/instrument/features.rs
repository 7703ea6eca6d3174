//! What one statement writes, reads and has in it, going by its syntax alone.

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::tree::{BLOCKS, children, descendants, is_number};
use crate::locate::outline::Feature;

const READERS: &[&str] =
    &["cin", "input", "nextInt", "nextToken", "readFileSync", "readLine", "scanf", "stdin"];
const PRINTERS: &[&str] = &["cerr", "console", "cout", "print", "printf", "println", "write"];
const SORTERS: &[&str] = &[
    "compare",
    "compareTo",
    "heappop",
    "heappush",
    "max",
    "max_element",
    "min",
    "min_element",
    "qsort",
    "reverse",
    "sort",
    "sorted",
];
/// How the names begin of methods that change their object.
pub const CHANGERS: &[&str] = &[
    "add", "append", "assign", "clear", "emplace", "erase", "extend", "fill", "insert", "offer",
    "poll", "pop", "push", "put", "remove", "reverse", "set", "shift", "sort", "splice", "unshift",
    "update",
];
const LISTS: &[&str] =
    &["array", "array_initializer", "dictionary", "initializer_list", "list", "object", "tuple"];
/// Functions that change their first argument.
const FILLERS: &[&str] = &["fill", "heappush", "memcpy", "memset", "qsort", "sort", "swap"];

/// The first line of a statement that has [`Feature::Routine`].
static ROUTINE: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"^for .* in (range\(\w+\)|\w+) *:",
        r"^for *\(.*(= *0 *; *\w+ *< *\w+ *;| : | of )",
        r"^while *\(? *!?[\w.]+(\(\))? *\)? *[:{]? *$",
        r"= *(new |deque\(|set\(|\[\])",
        r"^(vector|queue|deque)\b",
        r"(((>=|<) *[01]\b|\b[01] *<=? *\w+ *<).*){2}",
    ];
    Regex::new(&forms.join("|")).expect("it is valid")
});

/// The names that a statement's nodes write, those that they read, and their features.
pub fn describe(nodes: &[Node], text: &str) -> (Vec<String>, Vec<String>, Vec<Feature>) {
    let code = |node: Node| &text[node.byte_range()];
    let names = nodes.iter().filter(|node| node.kind().ends_with("identifier"));
    let mut reads: Vec<String> = names.map(|&node| code(node).to_owned()).collect();
    let has_name = |known: &[&str]| reads.iter().any(|name| known.contains(&&**name));
    let has_kind = |parts: &[&str]| {
        nodes.iter().any(|node| parts.iter().any(|part| node.kind().contains(part)))
    };
    let has_operator = |operators: &[&str], node: &Node| {
        node.children(&mut node.walk())
            .any(|child| !child.is_named() && operators.contains(&child.kind()))
    };
    let is_comparison = |node: &Node| {
        ["binary_expression", "comparison_operator"].contains(&node.kind())
            && has_operator(&["<", ">", "<=", ">="], node)
            && !children(*node).iter().any(is_number)
    };
    let is_fresh_value = |node: &Node| {
        let left = node
            .child_by_field_name("left")
            .filter(|it| it.kind() == "identifier" && has_operator(&["="], node));
        left.is_some_and(|left| reads.iter().filter(|name| *name == code(left)).count() == 1)
    };
    let tables: Vec<Vec<i32>> =
        nodes.iter().filter_map(|&node| table_of_steps(node, text)).collect();
    let features = [
        (Feature::Comparison, nodes.iter().any(is_comparison)),
        (Feature::Sorting, has_name(SORTERS)),
        (Feature::Index, has_kind(&["subscript", "array_access"])),
        (Feature::Routine, ROUTINE.is_match(code(nodes[0]).lines().next().unwrap_or_default())),
        (Feature::Steps, !tables.is_empty()),
        (Feature::LopsidedSteps, tables.iter().any(|steps| steps.iter().sum::<i32>() != 0)),
        (Feature::NoEffect, has_no_effect(nodes[0])),
        (Feature::Overwrite, has_name(&["clear", "memset"]) || nodes.iter().any(is_fresh_value)),
        (Feature::Input, has_name(READERS)),
        (Feature::Output, has_name(PRINTERS)),
    ];

    let is_input = has_name(&["cin", "scanf"]);
    let targets =
        nodes.iter().filter_map(|&node| if is_input { Some(node) } else { target(node, text) });
    let mut writes: Vec<String> =
        targets.flat_map(bases).map(|node| code(node).to_owned()).collect();
    for names in [&mut writes, &mut reads] {
        names.sort();
        names.dedup();
    }
    (writes, reads, features.into_iter().filter(|it| it.1).map(|it| it.0).collect())
}

/// Whether a statement throws a comparison or a sum away, or is empty and all that a branch or a
/// block holds. An empty one among others is harmless.
fn has_no_effect(statement: Node) -> bool {
    let is_alone = statement.parent().is_some_and(|parent| {
        parent.kind() == "if_statement"
            || BLOCKS.contains(&parent.kind()) && children(parent).len() <= 1
    });
    let is_pure = |node: &Node| {
        ["call", "invocation", "assignment", "update"]
            .iter()
            .all(|part| !node.kind().contains(part))
    };
    match (statement.kind(), &children(statement)[..]) {
        ("pass_statement" | "empty_statement" | "expression_statement" | ";", []) => is_alone,
        // In Java, such a body is no statement of its own.
        ("if_statement", _) => {
            statement.child_by_field_name("consequence").is_some_and(|it| it.kind() == ";")
        }
        ("expression_statement", &[value]) => {
            let operator = value.child(1).map_or("", |it| it.kind());
            ["==", "+", "-"].contains(&operator) && descendants(value).iter().all(is_pure)
        }
        _ => false,
    }
}

/// The numbers of a node that is a whole table of four or five steps, along one axis or both.
fn table_of_steps(node: Node, text: &str) -> Option<Vec<i32>> {
    let is_list = |node: &Node| LISTS.contains(&node.kind());
    if !is_list(&node)
        || node.parent().is_some_and(|parent| is_list(&parent) || parent.kind() == "pair")
    {
        return None;
    }
    let items =
        children(node).into_iter().map(|item| item.child_by_field_name("value").unwrap_or(item));
    let words = items
        .flat_map(|item| text[item.byte_range()].split(|letter: char| "[](){},".contains(letter)));
    let numbers = words.map(str::trim).filter(|word| !word.is_empty());
    let steps: Vec<i32> =
        numbers.map(|it| it.parse::<i8>().ok().map(i32::from)).collect::<Option<_>>()?;
    let count = |step: i32| steps.iter().filter(|&&it| it == step).count();
    let is_table = [4, 5, 8, 10].contains(&steps.len())
        && count(0) + count(1) + count(-1) + 1 >= steps.len()
        && count(0) < steps.len();
    is_table.then_some(steps)
}

/// The expression that a node changes.
fn target<'t>(node: Node<'t>, text: &str) -> Option<Node<'t>> {
    let field = |name| node.child_by_field_name(name);
    match node.kind() {
        kind if kind.contains("assignment") || kind.starts_with("for_") => {
            field("left").or(field("declarator"))
        }
        "update_expression" | "delete_statement" => node.named_child(0),
        "init_declarator" => field("declarator"),
        "variable_declarator" | "enhanced_for_statement" => field("name"),
        "call" | "call_expression" | "method_invocation" => {
            let callee = field("name").or(field("function"))?;
            let method = &text[descendants(callee).last()?.byte_range()];
            let object = field("object").or(callee.named_child(0));
            let argument = field("arguments").and_then(|it| it.named_child(0));
            let changes_argument = FILLERS.contains(&method)
                && object.is_none_or(|it| {
                    ["Arrays", "Collections", "heapq", "std"].contains(&&text[it.byte_range()])
                });
            if changes_argument {
                argument
            } else {
                object.filter(|_| CHANGERS.iter().any(|it| method.starts_with(it)))
            }
        }
        _ => None,
    }
}

/// The variables at the root of an expression: `a` of `a[i].x`, and both of `a, b`.
fn bases(node: Node) -> Vec<Node> {
    let parts = children(node);
    match node.kind() {
        kind if kind.ends_with("identifier") => vec![node],
        kind if kind.contains("pattern") || kind.contains("list") || kind.contains("binding") => {
            parts.into_iter().flat_map(bases).collect()
        }
        // A field goes by its own name too, since its object is often `self` or `this`.
        "attribute" | "field_expression" | "field_access" | "member_expression" => {
            parts.into_iter().flat_map(bases).collect()
        }
        _ => parts.into_iter().take(1).flat_map(bases).collect(),
    }
}
