//! Walking a syntax tree, and changing the text under it.

use std::ops::Range;
use std::path::PathBuf;

use tree_sitter::{Node, Parser, Tree};

use super::notices::{Edit, Habit};

/// The user's file.
pub struct Original {
    pub path: PathBuf,
    /// Decoded, with LF at the ends of its lines.
    pub text: String,
    pub is_utf8: bool,
    pub tree: Tree,
}

impl Original {
    /// The lines whose code, comments aside, holds one of the names.
    pub fn lines_naming(&self, names: &[&str]) -> Vec<usize> {
        let is_code = |node: &Node| matches!(node.kind(), "identifier" | "preproc_arg");
        let names_one =
            |node: &Node| words(&self.text[node.byte_range()]).any(|word| names.contains(&word));
        let mut lines: Vec<_> =
            nodes(&self.tree).filter(is_code).filter(names_one).map(line).collect();
        lines.dedup();
        lines
    }

    /// The lines whose code holds a space that web editors leave, and that compilers refuse.
    pub fn lines_with_odd_spaces(&self) -> Vec<usize> {
        let is_odd = |letter: char| {
            !letter.is_ascii() && letter.is_whitespace() || "\u{200b}\u{feff}".contains(letter)
        };
        let mut lines = Vec::new();
        for (start, space) in self.text.match_indices(is_odd) {
            let node = self.tree.root_node().descendant_for_byte_range(start, start + space.len());
            let kind = node.map_or("", |node| node.kind());
            if !kind.contains("comment") && !kind.contains("string") {
                lines.push(self.text[..start].matches('\n').count() + 1);
            }
        }
        lines.dedup();
        lines
    }
}

pub fn parse(grammar: &tree_sitter::Language, text: &str) -> Tree {
    let mut parser = Parser::new();
    parser.set_language(grammar).expect("the grammars match the library");
    parser.parse(text, None).expect("the parser has a language")
}

/// What one language does to a solution.
#[derive(Default)]
pub struct Changes {
    pub replacements: Vec<(Range<usize>, String)>,
    pub edits: Vec<Edit>,
    /// Text in the copy, each with the user's text for the same thing.
    pub renamed: Vec<(String, String)>,
    pub main_class: String,
    /// The copy's, if it is not the user's.
    pub extension: Option<&'static str>,
    /// Whether a runtime can run it only once.
    pub runs_once: bool,
    /// Whether what it does may depend on the hashes of strings.
    pub may_follow_hashes: bool,
    /// The line that declares the encoding which the copy no longer has.
    pub encoding_line: Option<usize>,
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
