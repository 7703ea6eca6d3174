//! Frees a Java solution from the names of its file and package, finds its main class, and sends
//! its files and its exit through the runtime.

use std::iter::successors;

use tree_sitter::Node;

use crate::program::notices::Habit;
use crate::program::syntax::{Changes, Original, field, first_argument, line, nodes, words};

const TYPES: &[&str] =
    &["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

/// A method called `main`.
struct Main<'t> {
    method: Node<'t>,
    /// The types around it, outermost first.
    around: Vec<Node<'t>>,
}

pub fn adapt(Original { text, tree, .. }: &Original) -> Changes {
    let mut changes = Changes::default();
    let name = |node: Node| field(node, "name", text);
    let types: Vec<Node> = nodes(tree).filter(|node| TYPES.contains(&node.kind())).collect();
    // A type becomes a file, whose name the locale may be unable to spell.
    let foreign: Vec<&str> = types.iter().map(|&it| name(it)).filter(|it| !it.is_ascii()).collect();
    let our_name = |theirs: &str| match foreign.iter().position(|&name| name == theirs) {
        Some(number) => format!("Renamed{number}_"),
        None => theirs.to_owned(),
    };
    changes.renamed = foreign.iter().map(|&theirs| (our_name(theirs), theirs.into())).collect();

    let mut mains = Vec::new();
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
                mains.push(Main { method: node, around });
            }
            "method_invocation" | "object_creation_expression" => call(node, text, &mut changes),
            _ => {}
        }
    }

    let is_in_main = |main: &Main| matches!(main.around[..], [only] if name(only) == "Main");
    let main = mains.iter().min_by_key(|main| (!main.is_classic(text), !is_in_main(main)));
    let around = main.map_or(&[][..], |main| &main.around);
    let names: Vec<&str> =
        if around.is_empty() { vec!["Main"] } else { around.iter().map(|&it| name(it)).collect() };
    let our_names: Vec<String> = names.iter().map(|name| our_name(name)).collect();
    changes.main_class = our_names.join("$");
    if let Some(class) = around.last().filter(|_| names != ["Main"]) {
        changes.object(name_node(*class), Habit::ClassName(names.join(".")));
    }
    // After a syntax error, any method may seem to lie outside its class.
    if let Some(main) = main.filter(|main| !main.is_classic(text) && !tree.root_node().has_error())
    {
        main.add_classic(&our_names.join("."), text, &mut changes);
    }

    // Only a public type must share its name with the file.
    for &outermost in types.iter().filter(|it| it.parent() == Some(tree.root_node())) {
        let Some(public) = modifier(outermost, "public") else { continue };
        changes.replacements.push((public.byte_range(), " ".repeat(6)));
        let holds_main = main.is_some() && around.first().is_none_or(|first| *first == outermost);
        if name(outermost) != "Main" && !holds_main {
            changes.object(public, Habit::OtherPublicClass(name(outermost).to_owned()));
        }
    }
    changes
}

impl Main<'_> {
    /// Whether Java can start it before release 25.
    fn is_classic(&self, text: &str) -> bool {
        let Some(class) = self.around.last() else { return false };
        let is_public =
            modifier(self.method, "public").is_some() || class.kind() == "interface_declaration";
        is_public && modifier(self.method, "static").is_some() && self.takes_arguments(text)
    }

    fn takes_arguments(&self, text: &str) -> bool {
        words(field(self.method, "parameters", text)).any(|word| word == "String")
    }

    /// Adds a class that starts this method, so that it runs alike under every release.
    fn add_classic(&self, class: &str, text: &str, changes: &mut Changes) {
        changes.object(name_node(self.method), Habit::NewMain);
        let mut end = String::new();
        if let Some(file) = self.method.parent().filter(|_| self.around.is_empty()) {
            let is_member = |node: &Node| !node.is_extra() && node.kind() != "import_declaration";
            let first = file.children(&mut file.walk()).find(is_member).unwrap_or(self.method);
            // Such a file gets its class, and the usual packages, unasked.
            let start = "import java.io.*; import java.util.*; import java.util.function.*; \
                         import java.util.stream.*; class Main { ";
            changes.replacements.push((first.start_byte()..first.start_byte(), start.to_owned()));
            end += "\n}";
        }
        let is_static = modifier(self.method, "static").is_some();
        let owner = if is_static { class.to_owned() } else { format!("new {class}()") };
        let arguments = if self.takes_arguments(text) { "words" } else { "" };
        end += &format!(
            "\nclass SharkfuzzMain {{ public static void main(String[] words) throws Throwable \
             {{ {owner}.main({arguments}); }} }}\n"
        );
        changes.replacements.push((text.len()..text.len(), end));
        changes.main_class = "SharkfuzzMain".to_owned();
    }
}

fn name_node(declaration: Node<'_>) -> Node<'_> {
    declaration.child_by_field_name("name").unwrap_or(declaration)
}

fn modifier<'t>(declaration: Node<'t>, keyword: &str) -> Option<Node<'t>> {
    let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers")?;
    modifiers.children(&mut modifiers.walk()).find(|modifier| modifier.kind() == keyword)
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
