//! The probes of C and C++ are code that walks each variable. C++ leaves all but the declared
//! dimensions to templates, which cannot take an array of variable length.

use std::collections::HashMap;

use tree_sitter::Node;

use super::braces::{Spelling, insertions as in_braces};
use super::sites::Survey;
use super::tree::{FUNCTIONS, ancestors, body, children, descendants};
use super::{Copy, Insertions};

pub const FILES: &[(&str, &str)] =
    &[("probe.h", include_str!("probes/probe.h")), ("probe.c", include_str!("probes/probe.c"))];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Array,
    Pointer,
}

/// A name that is declared.
#[derive(Clone)]
struct Declared<'t> {
    name: &'t str,
    /// From the outside in.
    layers: Vec<Layer>,
    /// `None` for what cannot be shown, such as a function.
    base: Option<Node<'t>>,
}

struct Writer<'a, 't> {
    copy: &'a Copy<'t>,
    is_cpp: bool,
    /// The bodies of structs, by their tags.
    structs: HashMap<&'t str, Node<'t>>,
    aliases: HashMap<&'t str, Declared<'t>>,
}

pub fn insertions(survey: &Survey, copy: &Copy, is_cpp: bool) -> Insertions {
    let all = descendants(copy.root);
    let mut writer = Writer { copy, is_cpp, structs: HashMap::new(), aliases: HashMap::new() };
    let mut insertions = Insertions::new();
    for &node in &all {
        let named = node.child_by_field_name("name").map(|name| copy.code(name));
        match (node.kind(), body(node)) {
            ("struct_specifier" | "class_specifier", Some(fields)) => {
                writer.structs.extend(named.map(|name| (name, fields)));
            }
            ("type_definition", _) => {
                writer.aliases.extend(writer.declared(node).into_iter().map(|it| (it.name, it)));
            }
            ("call_expression", _) => {
                let callee = node.child(0).map_or("", |callee| copy.code(callee));
                if matches!(callee, "malloc" | "calloc" | "free") {
                    insertions.push((node.start_byte(), "sharkfuzz_".to_owned()));
                }
            }
            _ => {}
        }
    }

    let start = |main: Node| {
        (main.start_byte() + 1, format!("sharkfuzz_start({});", survey.outline.sites.len()))
    };
    let show = |site, node: Node| {
        let locals =
            if copy.with_locals { writer.locals(node, node.start_byte()) } else { String::new() };
        format!("if(sharkfuzz_at({site})){{{locals}sharkfuzz_done();}}")
    };
    let spelling =
        Spelling { pass: "sharkfuzz_pass", show: &show, around_function: ["SHARKFUZZ_CALL ", ""] };
    // A probe may stand just before a call that is renamed.
    insertions.splice(0..0, copy.mains().map(start).chain(in_braces(survey, &spelling)));
    let is_named =
        |fields: &&Node| fields.parent().and_then(|it| it.child_by_field_name("name")).is_some();
    let typedefs = writer.aliases.values().filter_map(|alias| body(alias.base?));
    let mut records: Vec<Node> = writer.structs.values().copied().collect();
    records.extend(typedefs.filter(|it| it.kind() == "field_declaration_list" && !is_named(&it)));
    records.sort_by_key(Node::start_byte);
    records.dedup();
    for fields in records.into_iter().filter(|it| is_cpp && copy.with_locals && !it.has_error()) {
        let code = writer.fields(fields, "this->", 0);
        insertions.push((
            fields.end_byte() - 1,
            format!("public:void sharkfuzz_fields()const{{{code}}}"),
        ));
    }
    insertions.push((
        copy.text.len(),
        format!("\n\nvoid sharkfuzz_globals(void){{{}}}\n", writer.globals(survey)),
    ));
    insertions
}

impl<'t> Writer<'_, 't> {
    fn globals(&self, survey: &Survey) -> String {
        let is_variable = |node: &Node| {
            let code = self.copy.code(*node);
            node.kind() == "declaration" && !node.has_error() && !code.starts_with("extern")
        };
        let is_function =
            |name| survey.outline.functions.iter().any(|it| it.name.as_deref() == Some(name));
        let declarations = children(self.copy.root).into_iter().filter(is_variable);
        let declared =
            declarations.flat_map(|node| self.declared(node)).filter(|it| !is_function(it.name));
        declared.map(|it| self.variable(&it, if self.is_cpp { "::" } else { "" })).collect()
    }

    /// The code that shows what is in scope at the offset `at`, which is the start of `node`.
    fn locals(&self, node: Node<'t>, at: usize) -> String {
        let (mut visible, mut code) = (Vec::<Declared>::new(), String::new());
        for around in ancestors(node) {
            let is_inside = around != node;
            let is_function = FUNCTIONS.contains(&around.kind());
            let earlier =
                children(around).into_iter().filter(|it| is_inside && it.end_byte() <= at);
            let mut declarations: Vec<Node> = match around.kind() {
                _ if is_function => {
                    let is_list = |it: &Node| it.kind() == "parameter_list";
                    earlier.flat_map(descendants).find(is_list).map(children).unwrap_or_default()
                }
                "for_range_loop" if is_inside => vec![around],
                "case_statement" => Vec::new(),
                _ => earlier
                    .flat_map(
                        |it| if it.kind() == "condition_clause" { children(it) } else { vec![it] },
                    )
                    .collect(),
            };
            declarations.retain(|it| it.kind().ends_with("declaration") || *it == around);
            for mut declared in declarations.into_iter().rev().flat_map(|it| self.declared(it)) {
                if is_function {
                    declared = self.resolved(&declared);
                    declared.layers.iter_mut().take(1).for_each(|layer| *layer = Layer::Pointer);
                }
                if visible.iter().all(|inner| inner.name != declared.name) {
                    visible.push(declared);
                }
            }
            if is_function {
                let head = &self.copy.text
                    [around.start_byte()..body(around).unwrap_or(around).start_byte()];
                let is_method =
                    around.parent().is_some_and(|it| it.kind() == "field_declaration_list");
                if is_method && !head.contains("static") && !head.contains("friend") {
                    code += "sharkfuzz_variable(\"this\");sharkfuzz::show(*this);";
                }
                break;
            }
        }
        code + &visible.iter().map(|declared| self.variable(declared, "")).collect::<String>()
    }

    fn declared(&self, declaration: Node<'t>) -> Vec<Declared<'t>> {
        let mut found = Vec::new();
        let is_static_field = declaration.kind() == "field_declaration"
            && self.copy.code(declaration).contains("static ");
        for mut node in declaration.children_by_field_name("declarator", &mut declaration.walk()) {
            let (mut layers, mut base) = (Vec::new(), declaration.child_by_field_name("type"));
            while !node.kind().ends_with("identifier") {
                match node.kind() {
                    "array_declarator" => layers.insert(0, Layer::Array),
                    "pointer_declarator" => layers.insert(0, Layer::Pointer),
                    // `vector<int> line(size)` reads as the declaration of a function.
                    "function_declarator" => {
                        let is_object = |it: &Node| it.kind() != "primitive_type" && self.is_cpp;
                        base =
                            base.filter(|it| is_object(it) && declaration.kind() == "declaration");
                    }
                    "structured_binding_declarator" => {
                        let hidden = |name| Declared {
                            name: self.copy.code(name),
                            layers: Vec::new(),
                            base: None,
                        };
                        found.extend(children(node).into_iter().map(hidden));
                        break;
                    }
                    "init_declarator" | "reference_declarator" | "parenthesized_declarator" => {}
                    _ => break,
                }
                let Some(inner) = node.child_by_field_name("declarator").or(node.named_child(0))
                else {
                    break;
                };
                node = inner;
            }
            if matches!(node.kind(), "identifier" | "field_identifier" | "type_identifier") {
                let base = base.filter(|_| !is_static_field && !declaration.has_error());
                found.push(Declared { name: self.copy.code(node), layers, base });
            }
        }
        found
    }

    /// With the type that a `typedef` stands for.
    fn resolved(&self, declared: &Declared<'t>) -> Declared<'t> {
        let mut declared = declared.clone();
        for _ in 0..4 {
            let Some(alias) = declared.base.and_then(|it| self.aliases.get(self.copy.code(it)))
            else {
                break;
            };
            declared.layers.extend(&alias.layers);
            declared.base = alias.base;
        }
        declared
    }

    fn variable(&self, declared: &Declared<'t>, prefix: &str) -> String {
        let (name, declared) = (declared.name, self.resolved(declared));
        let Some(walk) = self.walk(&format!("{prefix}{name}"), &declared.layers, declared.base, 0)
        else {
            return String::new();
        };
        let is_object =
            declared.layers.first().map_or(walk.contains("\"{\""), |it| *it == Layer::Array);
        let know = format!("sharkfuzz_know(&{prefix}{name},sizeof {prefix}{name});");
        format!("{}sharkfuzz_variable(\"{name}\");{walk}", if is_object { &know } else { "" })
    }

    fn fields(&self, body: Node<'t>, owner: &str, depth: usize) -> String {
        let declarations = children(body).into_iter().filter(|it| it.kind() == "field_declaration");
        let field = |field: Declared<'t>| {
            let (name, field) = (field.name, self.resolved(&field));
            let walk = self.walk(&format!("{owner}{name}"), &field.layers, field.base, depth)?;
            Some(format!("sharkfuzz_word(\"{name}\");{walk}"))
        };
        declarations.flat_map(|it| self.declared(it)).filter_map(field).collect()
    }

    /// The code that shows the value of an expression, if it can be shown.
    fn walk(
        &self,
        value: &str,
        layers: &[Layer],
        base: Option<Node<'t>>,
        depth: usize,
    ) -> Option<String> {
        let base = base.filter(|_| depth < 5)?;
        let words = self.copy.code(base);
        let is_plain =
            matches!(base.kind(), "primitive_type" | "sized_type_specifier" | "enum_specifier");
        let is_number =
            is_plain && !["void", "float", "double", "bool"].iter().any(|it| words.contains(it));
        if let Some((&layer, inner)) = layers.split_first() {
            // What a pointer leads to may be dead, which only plain data can bear.
            if layer == Layer::Pointer && (self.is_cpp && !is_number || words == "char") {
                return None;
            }
            let size = if layer == Layer::Array { "sizeof" } else { "sharkfuzz_extent" };
            let (at, count) = (format!("sharkfuzz_at{depth}"), format!("sharkfuzz_count{depth}"));
            let item = self.walk(&format!("{value}[{at}]"), inner, Some(base), depth + 1)?;
            let length = format!("{size}({value})/sizeof({value}[0])");
            return Some(format!(
                "for(sharkfuzz_size {at}=0,{count}=sharkfuzz_open(\"[\",{length});{at}<{count};{at}++)\
                 {{{item}}}sharkfuzz_close(\"]\");"
            ));
        }
        if is_plain {
            return is_number.then(|| format!("sharkfuzz_number({value});"));
        }
        if self.is_cpp {
            return Some(format!("sharkfuzz::show({value});"));
        }
        let tagged =
            || self.structs.get(self.copy.code(base.child_by_field_name("name")?)).copied();
        let fields = self.fields(body(base).or_else(tagged)?, &format!("{value}."), depth + 2);
        Some(format!("sharkfuzz_word(\"{{\");{fields}sharkfuzz_word(\"}}\");"))
    }
}

/// The text with each use of a macro that opens a loop, such as `FOR(i, n)`, replaced by a loop's
/// head of the same length, so that it parses.
pub fn with_plain_loops(root: Node, text: &str) -> String {
    let mut plain = text.to_owned();
    for definition in descendants(root).into_iter().filter(|it| it.kind() == "preproc_function_def")
    {
        let field = |name| {
            definition.child_by_field_name(name).map_or("", |it| text[it.byte_range()].trim())
        };
        if !field("value").starts_with("for") || !field("value").ends_with(')') {
            continue;
        }
        for (start, name) in text.match_indices(field("name")) {
            let is_word = !text[..start].ends_with(|it: char| it.is_alphanumeric() || it == '_');
            let is_call = text[start + name.len()..].trim_start_matches(' ').starts_with('(');
            let mut depth = 0;
            let length = text[start..].bytes().position(|byte| {
                depth += i32::from(byte == b'(') - i32::from(byte == b')');
                byte == b')' && depth == 0
            });
            let fits = |&it: &usize| it >= 6 && !text[start..=start + it].contains('\n');
            if let Some(length) =
                length.filter(|it| is_word && is_call && start >= definition.end_byte() && fits(it))
            {
                plain.replace_range(
                    start..=start + length,
                    &format!("for(;;{:>1$}", ")", length - 5),
                );
            }
        }
    }
    plain
}
