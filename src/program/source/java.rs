//! Frees a Java solution from the names of its file and package, finds its main class, and sends
//! its files and its exit through the runtime.

use std::iter::successors;

use tree_sitter::{Node, Tree};

use super::syntax::{Changes, field, first_argument, line, nodes, words};
use crate::program::notices::Habit;

const TYPES: &[&str] =
    &["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

pub fn adapt(tree: &Tree, text: &str) -> Changes {
    let mut changes = Changes::default();
    let name = |node| field(node, "name", text);
    let types: Vec<Node> = nodes(tree).filter(|node| TYPES.contains(&node.kind())).collect();
    // A type becomes a file, whose name the locale may be unable to spell.
    let foreign: Vec<&str> = types.iter().map(|&it| name(it)).filter(|it| !it.is_ascii()).collect();
    let our_name = |theirs: &str| match foreign.iter().position(|&name| name == theirs) {
        Some(number) => format!("Renamed{number}_"),
        None => theirs.to_owned(),
    };
    changes.renamed = foreign.iter().map(|&theirs| (our_name(theirs), theirs.into())).collect();

    // The types around each `main`, outermost first.
    let mut mains: Vec<Vec<Node>> = Vec::new();
    for node in nodes(tree) {
        let code = &text[node.byte_range()];
        match node.kind() {
            "package_declaration" => {
                changes.replacements.push((node.byte_range(), String::new()));
                changes.object(node, Habit::Package);
            }
            "identifier" | "type_identifier" if foreign.contains(&code) => {
                changes.replacements.push((node.byte_range(), our_name(code)));
            }
            "method_declaration" if name(node) == "main" => {
                let around = successors(node.parent(), Node::parent);
                let mut around: Vec<Node> = around.filter(|it| types.contains(it)).collect();
                around.reverse();
                mains.push(around);
            }
            "method_invocation" | "object_creation_expression" => call(node, text, &mut changes),
            _ => {}
        }
    }

    let judges = mains.iter().find(|around| matches!(around[..], [only] if name(only) == "Main"));
    let main = judges.or(mains.first()).map_or(&[][..], |around| around);
    let main_names: Vec<&str> =
        if main.is_empty() { vec!["Main"] } else { main.iter().map(|&it| name(it)).collect() };
    changes.main_class = main_names.iter().map(|name| our_name(name)).collect::<Vec<_>>().join("$");
    if let Some(class) = main.last().filter(|_| main_names != ["Main"]) {
        changes.object(name_node(*class), Habit::ClassName(main_names.join(".")));
    }

    // Only a public type must share its name with the file.
    for &outermost in types.iter().filter(|it| it.parent() == Some(tree.root_node())) {
        let Some(public) = public_keyword(outermost) else { continue };
        changes.replacements.push((public.byte_range(), " ".repeat(6)));
        if name(outermost) != "Main" && main.first() != Some(&outermost) {
            changes.object(public, Habit::OtherPublicClass(name(outermost).to_owned()));
        }
    }
    changes
}

fn name_node(declaration: Node<'_>) -> Node<'_> {
    declaration.child_by_field_name("name").unwrap_or(declaration)
}

fn public_keyword(declaration: Node<'_>) -> Option<Node<'_>> {
    let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers")?;
    modifiers.children(&mut modifiers.walk()).find(|modifier| modifier.kind() == "public")
}

fn call(node: Node, text: &str, changes: &mut Changes) {
    let last_word = |name| words(field(node, name, text)).next_back().unwrap_or_default();
    let kind = match (last_word("type"), last_word("object"), last_word("name")) {
        ("FileInputStream" | "FileReader" | "RandomAccessFile", ..) => "read",
        ("FileOutputStream" | "FileWriter" | "PrintStream" | "PrintWriter", ..) => "write",
        ("Scanner", ..) => "scan",
        (_, "Files", "lines" | "newBufferedReader" | "newInputStream") => "read",
        (_, "Files", "readAllBytes" | "readAllLines" | "readString") => "read",
        (_, "Files", "newBufferedWriter" | "newOutputStream" | "write" | "writeString") => "write",
        (_, "Files", "exists") => "read",
        (_, _, "exists" | "isFile" | "canRead") if first_argument(node).is_none() => {
            let file = node.child_by_field_name("object").filter(|it| it.kind() != "super");
            let wrap = |file| {
                changes.wrap(file, "Sharkfuzz.open(", format!(", \"scan\", {})", line(file)))
            };
            return file.into_iter().for_each(wrap);
        }
        (_, "System", "exit") => {
            let system = node.child_by_field_name("object").expect("it has text");
            return changes.replacements.push((system.byte_range(), "Sharkfuzz".to_owned()));
        }
        _ => return,
    };
    let is_stream = |argument: &Node| {
        field(*argument, "object", text) == "System" && argument.kind() == "field_access"
    };
    if let Some(target) = first_argument(node).filter(|argument| !is_stream(argument)) {
        changes.wrap(target, "Sharkfuzz.open(", format!(", \"{kind}\", {})", line(target)));
    }
}
