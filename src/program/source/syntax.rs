//! Walking a syntax tree, and changing the text under it.

use std::ops::Range;

use tree_sitter::{Node, Tree};

use crate::program::notices::{Edit, Habit};

/// What one language does to a solution.
#[derive(Default)]
pub struct Changes {
    pub replacements: Vec<(Range<usize>, String)>,
    pub edits: Vec<Edit>,
    pub renamed: Vec<(String, String)>,
    pub main_class: String,
}

impl Changes {
    /// Puts text on both sides of a node, which may hold other changes.
    pub fn wrap(&mut self, node: Node, before: impl Into<String>, after: impl Into<String>) {
        let Range { start, end } = node.byte_range();
        self.replacements.extend([(start..start, before.into()), (end..end, after.into())]);
    }

    /// Records that a judge would reject a node.
    pub fn object(&mut self, node: Node, habit: Habit) {
        self.edits.push(Edit { lines: vec![line(node)], habit });
    }
}

/// The text with ranges replaced, and their line breaks kept. Of two that overlap, the first wins.
pub fn edited(text: &str, mut replacements: Vec<(Range<usize>, String)>) -> String {
    replacements.sort_by_key(|(range, _)| (range.start, !range.is_empty()));
    let (mut copy, mut done) = (String::new(), 0);
    for (range, replacement) in replacements {
        if range.start >= done {
            copy += &text[done..range.start];
            copy += &replacement;
            copy.extend(text[range.clone()].matches('\n'));
            done = range.end;
        }
    }
    copy + &text[done..]
}

/// Every node, each before its children.
pub fn nodes(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = tree.walk();
    std::iter::successors(Some(tree.root_node()), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}

/// The line where a node starts, from 1.
pub fn line(node: Node) -> usize {
    node.start_position().row + 1
}

/// The text of a node's field, or nothing if it has none.
pub fn field<'t>(node: Node, name: &str, text: &'t str) -> &'t str {
    node.child_by_field_name(name).map_or("", |child| &text[child.byte_range()])
}

/// The first argument of a call.
pub fn first_argument(call: Node<'_>) -> Option<Node<'_>> {
    let arguments = call.child_by_field_name("arguments")?;
    arguments.named_children(&mut arguments.walk()).find(|argument| !argument.is_extra())
}

/// The identifiers and numbers in a text.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}
