//! Finds a program's statements, in the same way for every language.

use tree_sitter::Node;

use super::features::describe;
use super::tree::{BLOCKS, FUNCTIONS, LOOPS, body, children, descendants, is_script, lines, name};
use crate::locate::outline::{Function, FunctionId, Kind, Outline, Site, SiteId};

/// How the kinds begin of nodes in a block that do nothing when it runs, or that nothing may precede.
const UNPROBED: &[&str] = &[
    "case_",
    "class_",
    "decorated_",
    "explicit_constructor",
    "export_",
    "function_",
    "future_",
    "generator_",
    "global_",
    "hash_bang",
    "import_",
    "nonlocal_",
    "preproc_",
    "using_",
];
/// Nodes that hold statements as a block does.
const CASES: &[&str] =
    &["case_statement", "switch_block_statement_group", "switch_case", "switch_default"];
/// No step ends inside more loops than these: that of the rounds, and that of the waves or of the tests.
const DEEPEST_REPORT: usize = 2;

/// Where a probe goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// Before a statement in a block.
    Before,
    /// Before a statement that is a body all by itself.
    Bare,
    /// In a condition.
    Condition,
}

/// A program's outline, and where its probes go.
pub struct Survey<'t> {
    pub outline: Outline,
    /// For each site with a probe, its statement or its condition.
    pub places: Vec<(Node<'t>, Place)>,
    /// The body of each function that has probes.
    pub bodies: Vec<Node<'t>>,
    text: &'t str,
    functions: Vec<Node<'t>>,
}

#[derive(Clone, Copy, Default)]
struct Context {
    function: Option<FunctionId>,
    parent: Option<SiteId>,
    loops: usize,
}

impl<'t> Survey<'t> {
    pub fn of(root: Node<'t>, text: &'t str) -> Survey<'t> {
        let is_function = |node: &Node| FUNCTIONS.contains(&node.kind()) && body(*node).is_some();
        let functions: Vec<Node> = descendants(root).into_iter().filter(is_function).collect();
        let function = |&node: &Node| Function {
            name: name(node, text),
            lines: lines(node),
            locals: Vec::new(),
        };
        let outline =
            Outline { functions: functions.iter().map(function).collect(), ..Outline::default() };
        let mut survey =
            Survey { outline, places: Vec::new(), bodies: Vec::new(), text, functions };
        survey.visit(root, Context::default());
        for constant in descendants(root).into_iter().filter(|&node| is_constant(node)) {
            survey.add(constant, Kind::Constant, false, Context::default());
        }
        survey
    }

    /// Looks for statements below a node.
    fn visit(&mut self, node: Node<'t>, context: Context) {
        if let Some(function) = self.functions.iter().position(|&function| function == node) {
            let body = body(node).expect("only those with a body are listed");
            if BLOCKS.contains(&body.kind())
                && !self.text[node.start_byte()..body.start_byte()].contains("constexpr")
            {
                self.bodies.push(body);
                self.visit(
                    body,
                    Context { function: Some(FunctionId(function)), parent: None, loops: 0 },
                );
            }
            return;
        }
        let is_in_class = node.parent().is_some_and(|it| it.kind() == "class_definition");
        let is_block = BLOCKS.contains(&node.kind()) && !is_in_class
            || node.parent().is_none() && is_script(node);
        // Java's grammar gives an empty statement no name.
        if let Some(empty) =
            node.child(1).filter(|it| is_block && it.kind() == ";" && children(node).is_empty())
        {
            self.statement(empty, Place::Before, context);
        }
        // A macro may pass for a statement that lacks its semicolon, and so govern the next.
        let mut follows_whole = true;
        for child in children(node) {
            let is_statement =
                is_block || CASES.contains(&node.kind()) && child.kind().ends_with("statement");
            if is_statement && follows_whole && is_probed(child) {
                self.statement(child, Place::Before, context);
            } else {
                self.visit(child, context);
            }
            follows_whole = is_whole(child);
        }
    }

    fn statement(&mut self, node: Node<'t>, place: Place, context: Context) {
        let inner = inner_statements(node);
        let is_in_loop =
            context.parent.is_some_and(|parent| self.outline[parent].kind == Kind::Loop);
        let can_report = context.loops <= DEEPEST_REPORT && (place == Place::Before || is_in_loop);
        let (probed, kind) = match node.kind() {
            "elif_clause" => (node.child_by_field_name("condition").unwrap_or(node), Kind::Branch),
            kind if LOOPS.contains(&kind) => (node, Kind::Loop),
            "break_statement" | "continue_statement" => (node, Kind::Jump),
            "return_statement" => (node, Kind::Return),
            _ => (node, if inner.is_empty() { Kind::Plain } else { Kind::Branch }),
        };
        let site = self.add(node, kind, can_report, context);
        self.places.push((probed, place));

        let within = Context {
            parent: Some(site),
            loops: context.loops + usize::from(kind == Kind::Loop),
            ..context
        };
        let condition =
            node.child_by_field_name("condition").filter(|_| node.kind() == "while_statement");
        if let Some(condition) = condition.filter(|_| !self.outline[site].calls.is_empty()) {
            let test = condition.named_child(0).filter(|_| {
                self.text[condition.byte_range()].starts_with('(')
                    && condition.named_child_count() == 1
            });
            if test.is_none_or(|test| test.kind() != "declaration") {
                self.add(condition, Kind::Test, within.loops <= DEEPEST_REPORT, within);
                self.places.push((test.unwrap_or(condition), Place::Condition));
            }
        }
        self.visit_parts(node, &inner, within);
    }

    fn visit_parts(&mut self, node: Node<'t>, inner: &[Node<'t>], context: Context) {
        for child in children(node) {
            match child.kind() {
                "else_clause" => self.visit_parts(child, &children(child), context),
                "elif_clause" => self.statement(child, Place::Condition, context),
                kind if inner.contains(&child) && !BLOCKS.contains(&kind) && is_parsed(child) => {
                    self.statement(child, Place::Bare, context);
                }
                _ => self.visit(child, context),
            }
        }
    }

    fn add(&mut self, node: Node<'t>, kind: Kind, can_report: bool, context: Context) -> SiteId {
        let own = own_nodes(node);
        let (writes, reads, features) = describe(&own, self.text);
        let is_called = |&index: &usize| match &self.outline.functions[index].name {
            Some(name) => reads.contains(name),
            None => own.contains(&self.functions[index]),
        };
        let calls = (0..self.functions.len()).filter(is_called).map(FunctionId).collect();
        let Context { function, parent, .. } = context;
        self.outline.sites.push(Site {
            kind,
            lines: lines(node),
            parent,
            function,
            can_report,
            calls,
            writes,
            reads,
            features,
        });
        SiteId(self.outline.sites.len() - 1)
    }
}

/// The bodies and branches of a loop or an `if`.
fn inner_statements(node: Node) -> Vec<Node> {
    let is_compound =
        LOOPS.contains(&node.kind()) || ["if_statement", "elif_clause"].contains(&node.kind());
    let fields = ["body", "consequence", "alternative"].into_iter().filter(|_| is_compound);
    fields
        .flat_map(|field| node.children_by_field_name(field, &mut node.walk()).collect::<Vec<_>>())
        .collect()
}

/// A statement's nodes, less those of the statements inside it.
pub fn own_nodes(statement: Node) -> Vec<Node> {
    let inner = inner_statements(statement);
    let (mut all, mut pending) = (Vec::new(), vec![statement]);
    while let Some(node) = pending.pop() {
        all.push(node);
        let is_own = |child: &Node| !inner.contains(child) && !BLOCKS.contains(&child.kind());
        pending.extend(children(node).into_iter().rev().filter(is_own));
    }
    all
}

/// A script's declarations are statements.
fn is_constant(node: Node) -> bool {
    let is_outside = node.kind() == "field_declaration"
        || node.kind() == "declaration" && node.parent().is_some_and(|it| it.parent().is_none());
    is_outside && children(node).iter().any(|part| part.child_by_field_name("value").is_some())
}

fn is_probed(statement: Node) -> bool {
    let value =
        statement.named_child(0).and_then(|declarator| declarator.child_by_field_name("value"));
    let is_definition = value.is_some_and(|value| FUNCTIONS.contains(&value.kind()));
    let is_text = statement.named_child(0).is_some_and(|it| it.kind() == "string")
        && statement.kind() == "expression_statement";
    is_whole(statement)
        && !is_definition
        && !is_text
        && !UNPROBED.iter().any(|start| statement.kind().starts_with(start))
}

/// The grammar takes no declaration for a body, and splits its type off as an error.
fn is_parsed(body: Node) -> bool {
    !body.has_error() && !body.prev_sibling().is_some_and(|it| it.is_error())
}

fn is_whole(statement: Node) -> bool {
    let last = statement.child(statement.child_count().saturating_sub(1) as _);
    !statement.is_error() && !last.is_some_and(|it| it.is_missing())
}
