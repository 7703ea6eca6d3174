//! What a name stands for in C, C++ and Java, going by the syntax alone.

use tree_sitter::Node;

use super::tree::{FUNCTIONS, LOOPS, ancestors, is_field};

/// The type of a variable as it is written, if the variable can surely be read at a node. `places` are
/// all those where its name stands.
pub fn type_of(places: &[Node], at: Node, text: &str) -> Option<String> {
    let mut declarations = places.iter().rev().filter_map(|&name| Declaration::of(name));
    let nearest = declarations.find(|it| it.is_seen_at(at))?;
    // A lambda may use only some of the variables around it.
    let is_in_lambda = ancestors(at).any(|it| it.kind() == "lambda_expression");
    nearest.written_type(text).filter(|_| nearest.has_value() && !is_in_lambda)
}

/// Each class that has a name as a field, with its type there.
pub fn fields<'t>(places: &[Node<'t>], text: &str) -> Vec<(Option<Node<'t>>, Option<String>)> {
    let declarations = places.iter().filter_map(|&name| Declaration::of(name));
    let fields = declarations.filter(|it| it.statement.kind() == "field_declaration");
    fields.map(|it| (it.statement.parent(), it.written_type(text))).collect()
}

/// Whether a node in a declarator is a value or a size there, and not what is declared.
pub fn is_used(node: Node) -> bool {
    ["value", "right", "size"].iter().any(|field| is_field(node, field))
}

struct Declaration<'t> {
    /// The name, and then each declarator around it.
    declarators: Vec<Node<'t>>,
    statement: Node<'t>,
}

impl<'t> Declaration<'t> {
    /// `None` if the name is only used there.
    fn of(name: Node<'t>) -> Option<Self> {
        let declarators: Vec<Node> = ancestors(name)
            .take_while(|&it| it == name || it.kind().ends_with("declarator"))
            .collect();
        let statement = declarators.last()?.parent()?;
        let is_declared = statement.child_by_field_name("type").is_some()
            && !declarators.iter().any(|&it| is_used(it));
        is_declared.then_some(Declaration { declarators, statement })
    }

    fn is_seen_at(&self, at: Node) -> bool {
        let scope = match self.statement.kind() {
            kind if kind.contains("parameter") => {
                ancestors(self.statement).find(|it| FUNCTIONS.contains(&it.kind()))
            }
            kind if LOOPS.contains(&kind) => Some(self.statement),
            _ => self.statement.parent(),
        };
        self.outermost().end_byte() <= at.start_byte()
            && scope.is_some_and(|it| at.end_byte() <= it.end_byte())
    }

    /// Java refuses to read a local that may lack one.
    fn has_value(&self) -> bool {
        self.statement.kind() != "local_variable_declaration"
            || self.outermost().child_by_field_name("value").is_some()
    }

    /// `None` if the compiler infers it.
    fn written_type(&self, text: &str) -> Option<String> {
        let field = |node: Node, field| Some(&text[node.child_by_field_name(field)?.byte_range()]);
        let base = field(self.statement, "type").filter(|base| !["auto", "var"].contains(base))?;
        let layers = self.declarators.iter().map(Node::kind);
        let layers: String = layers
            .filter(|kind| ["array", "function", "pointer"].iter().any(|it| kind.starts_with(it)))
            .collect();
        Some(format!("{base}{}{layers}", field(self.outermost(), "dimensions").unwrap_or_default()))
    }

    fn outermost(&self) -> Node<'t> {
        self.declarators[self.declarators.len() - 1]
    }
}
