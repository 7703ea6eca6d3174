//! Chooses the places for probes, in the same way for every language.

use tree_sitter::Node;

use crate::locate::analysis::{Function, Lines, Mark, Outline, Site};

pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
    "method_declaration",
    "constructor_declaration",
    "lambda_expression",
];
pub const LOOPS: &[&str] = &[
    "for_statement",
    "for_in_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "while_statement",
    "do_statement",
];
pub const BLOCKS: &[&str] = &["block", "compound_statement", "statement_block", "constructor_body"];
/// How the kinds begin of statements that change no variable, or that nothing may follow.
const UNPROBED: &[&str] = &[
    "break_",
    "case_",
    "class_",
    "continue_",
    "decorated_",
    "empty_",
    "export_",
    "function_",
    "future_",
    "global_",
    "goto_",
    "hash_bang",
    "import_",
    "nonlocal_",
    "preproc_",
    "raise_",
    "return_",
    "throw_",
    "yield_",
];
const COMPARISONS: &[&str] =
    &["__lt__", "__gt__", "compareTo", "compare", "operator<", "operator>"];
const READERS: &[&str] =
    &["cin", "input", "nextInt", "nextToken", "readFileSync", "readLine", "scanf", "stdin"];
const PRINTERS: &[&str] = &["cerr", "console", "cout", "print", "printf", "println", "write"];
/// No phase ends inside more loops than these: of tests, of rounds and of waves.
const DEEPEST: usize = 3;

/// Where the probe of a site goes.
#[derive(Clone, Copy)]
pub enum Place<'t> {
    /// First in the body of a function or a loop.
    Start(Node<'t>),
    /// After a statement.
    After(Node<'t>),
}

/// A program's outline, and the place of each of its sites.
pub struct Survey<'t> {
    pub outline: Outline,
    /// Each site, its place and whether it shows variables, in the order of the text.
    pub places: Vec<(usize, Place<'t>, bool)>,
    /// The bodies of loops that have no braces.
    pub bare: Vec<Node<'t>>,
    text: &'t str,
    functions: Vec<Node<'t>>,
    may_follow: fn(Node, &str) -> bool,
}

#[derive(Clone, Copy, Default)]
struct Context {
    function: Option<usize>,
    within: Option<usize>,
    loops: usize,
}

impl<'t> Survey<'t> {
    /// `may_follow` says whether the compiler would take another statement after one.
    pub fn of(root: Node<'t>, text: &'t str, may_follow: fn(Node, &str) -> bool) -> Survey<'t> {
        let is_function = |node: &Node| FUNCTIONS.contains(&node.kind()) && body(*node).is_some();
        let functions: Vec<Node> = descendants(root).into_iter().filter(is_function).collect();
        let (outline, places, bare) = Default::default();
        let mut survey = Survey { outline, places, bare, text, functions, may_follow };
        let function = |&node: &Node| {
            let name = name(node, text);
            let compares = name.as_deref().is_some_and(|name| COMPARISONS.contains(&name));
            let prints = names_any(&[node], text, PRINTERS);
            Function { name, lines: lines(node), calls: Vec::new(), compares, prints }
        };
        survey.outline.functions = survey.functions.iter().map(function).collect();
        for index in 0..survey.functions.len() {
            let calls = body(survey.functions[index]).map(|body| survey.calls(&[body]));
            survey.outline.functions[index].calls = calls.unwrap_or_default();
        }
        survey.visit(root, Context::default());
        survey
    }

    /// The functions that some nodes name or hold.
    fn calls(&self, nodes: &[Node]) -> Vec<usize> {
        let all: Vec<Node> = nodes.iter().flat_map(|&node| descendants(node)).collect();
        let words = all.iter().filter(|node| node.kind().ends_with("identifier"));
        let words: Vec<&str> = words.map(|node| &self.text[node.byte_range()]).collect();
        let is_called = |&index: &usize| match &self.outline.functions[index].name {
            Some(name) => words.contains(&name.as_str()),
            None => all.contains(&self.functions[index]),
        };
        (0..self.functions.len()).filter(is_called).collect()
    }

    fn add(&mut self, mark: Mark, node: Node, named: &[Node], context: Context) -> usize {
        let Context { function, within, .. } = context;
        let (calls, reads) = (self.calls(named), names_any(named, self.text, READERS));
        let is_while = node.kind() == "while_statement";
        let site = Site { mark, lines: lines(node), function, within, calls, reads, is_while };
        self.outline.sites.push(site);
        self.outline.sites.len() - 1
    }

    fn visit(&mut self, node: Node<'t>, mut context: Context) {
        let function = self.functions.iter().position(|&function| function == node);
        let is_loop = LOOPS.contains(&node.kind());
        let body = body(node).filter(|_| function.is_some() || is_loop);
        let head: Vec<Node> = children(node).into_iter().filter(|&it| Some(it) != body).collect();
        let is_block = BLOCKS.contains(&node.kind()) || node.parent().is_none() && is_script(node);
        for &child in &head {
            self.visit(child, context);
            if is_block {
                self.follow(child, context);
            }
        }

        let Some(body) = body else { return };
        let is_bare = !BLOCKS.contains(&body.kind());
        if function.is_some() {
            if self.text[node.start_byte()..body.start_byte()].contains("constexpr") {
                return;
            }
            context = Context { function, within: None, loops: 0 };
        }
        if !(is_bare && (function.is_some() || body.has_error())) {
            let site = match function {
                Some(_) => self.add(Mark::Entry, node, &[], context),
                None => self.add(Mark::Pass, node, &head, context),
            };
            context.loops += usize::from(is_loop);
            context.within = Some(site);
            self.places.push((site, Place::Start(body), context.loops <= DEEPEST));
            self.bare.extend(is_bare.then_some(body));
        }
        self.visit(body, context);
        if self.bare.contains(&body) {
            self.follow(body, context);
        }
    }

    fn follow(&mut self, statement: Node<'t>, context: Context) {
        let kind = statement.kind();
        // A macro may pass for a statement that lacks its semicolon.
        let is_whole = !statement.is_error()
            && !statement
                .child(statement.child_count().saturating_sub(1) as _)
                .is_some_and(|it| it.is_missing());
        let is_definition = statement
            .named_child(0)
            .and_then(|declarator| declarator.child_by_field_name("value"))
            .is_some_and(|value| FUNCTIONS.contains(&value.kind()));
        if is_whole
            && !is_definition
            && context.loops <= DEEPEST
            && !UNPROBED.iter().any(|start| kind.starts_with(start))
            && (self.may_follow)(statement, self.text)
        {
            let site = self.add(Mark::After, statement, &[statement], context);
            self.places.push((site, Place::After(statement), true));
        }
    }
}

fn names_any(nodes: &[Node], text: &str, names: &[&str]) -> bool {
    let mut all = nodes.iter().flat_map(|&node| descendants(node));
    all.any(|node| node.kind().ends_with("identifier") && names.contains(&&text[node.byte_range()]))
}

/// Whether the top level of a file holds statements.
fn is_script(root: Node) -> bool {
    root.kind() == "module" || root.language().id_for_node_kind("statement_block", true) != 0
}

pub fn body(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("body")
}

/// The named children, comments aside.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// A node and all below it, each before its children.
pub fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut pending) = (Vec::new(), vec![node]);
    while let Some(node) = pending.pop() {
        all.push(node);
        pending.extend(children(node).into_iter().rev());
    }
    all
}

/// A node, and then those around it.
pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(node), Node::parent)
}

/// Without the comments that trail a Python block.
fn lines(node: Node) -> Lines {
    let mut end = node;
    while let Some(code) = end.children(&mut end.walk()).filter(|it| !it.is_extra()).last() {
        end = code;
    }
    [node.start_position().row + 1, end.end_position().row + 1]
}

/// What calls to a function say: its own name, or its variable's, or a constructor's class.
pub fn name(function: Node, text: &str) -> Option<String> {
    let is_assigned = |it: &Node| matches!(it.kind(), "variable_declarator" | "init_declarator");
    let mut node = function.parent().filter(is_assigned).unwrap_or(function);
    while let Some(part) = ["name", "declarator"].iter().find_map(|it| node.child_by_field_name(it))
    {
        node = part;
    }
    let name = text[node.byte_range()].split('(').next()?.replace([' ', '&'], "");
    if matches!(name.as_str(), "__init__" | "constructor") {
        return self::name(ancestors(function).find(|it| it.kind().starts_with("class_d"))?, text);
    }
    (node != function && !name.is_empty()).then_some(name)
}

/// How deep the tree below a node goes.
pub fn depth(root: Node) -> usize {
    let (mut level, mut depth) = (vec![root], 0);
    while !level.is_empty() {
        (level, depth) = (level.into_iter().flat_map(children).collect(), depth + 1);
    }
    depth
}
