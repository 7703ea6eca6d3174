//! Makes a copy of a solution that builds and runs here, with every line where it was.

mod java;
pub mod native;
mod prints;
mod rust;
mod syntax;

use std::iter::successors;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use tree_sitter::{Node, Parser, Tree};

use self::syntax::Changes;
pub use self::syntax::{edited, nodes};
use super::languages::{Kind, Language};
use super::notices::{Edit, Warning};

/// A solution, and its copy.
pub struct Source {
    pub language: &'static Language,
    /// The user's text.
    pub original: String,
    /// The text that is built.
    pub text: String,
    pub main_class: String,
    /// Text in the copy, each with the user's text for the same thing.
    pub renamed: Vec<(String, String)>,
    pub edits: Vec<Edit>,
    pub warning: Option<Warning>,
}

impl Source {
    pub fn new(bytes: &[u8], language: &'static Language) -> Source {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
        let original = text.replace("\r\n", "\n").replace('\r', "\n");
        let warning = (encoding != encoding_rs::UTF_8).then(|| {
            // What the web calls EUC-KR is what Windows saves as CP949.
            Warning::Encoding(encoding.name().replace("EUC-KR", "CP949"))
        });

        let Changes { replacements, edits, mut renamed, main_class } = match language.kind {
            Kind::Java => java::adapt(&parse(language, &original), &original),
            Kind::Rust => rust::adapt(&parse(language, &original), &original),
            Kind::Python => without_encoding_declaration(&original),
            Kind::C | Kind::Cpp | Kind::JavaScript => Changes::default(),
        };
        let text = edited(&original, replacements);
        // Compilers quote whole lines. A line that is blank now would match anywhere.
        let changed = text.lines().zip(original.lines());
        let changed = changed.filter(|(ours, theirs)| ours != theirs && ours.trim().len() > 8);
        renamed.splice(0..0, changed.map(|(ours, theirs)| (ours.to_owned(), theirs.to_owned())));
        Source { language, original, text, main_class, renamed, edits, warning }
    }

    /// The syntax of [`Source::text`].
    pub fn tree(&self) -> Tree {
        parse(self.language, &self.text)
    }

    /// Whether it is a JavaScript module, which cannot be run twice in one process.
    pub fn is_module(&self) -> bool {
        let is_of_module = |node: Node| match node.kind() {
            "import_statement" | "export_statement" => true,
            "await_expression" => successors(Some(node), Node::parent).all(|around| {
                !around.kind().contains("function") && around.kind() != "method_definition"
            }),
            _ => false,
        };
        self.language.kind == Kind::JavaScript && nodes(&self.tree()).any(is_of_module)
    }

    /// The copy, changed to leave a note each time that it prints.
    pub fn with_prints_noted(&self) -> String {
        prints::noted(self.language.kind, &self.tree(), &self.text)
    }

    /// The lines whose code, comments aside, holds one of the names.
    pub fn lines_naming(&self, names: &[&str]) -> Vec<usize> {
        let tree = self.tree();
        let names_one = |code| syntax::words(code).any(|word| names.contains(&word));
        let code = nodes(&tree).filter(|node| matches!(node.kind(), "identifier" | "preproc_arg"));
        let mut lines: Vec<_> = code
            .filter(|node| names_one(&self.text[node.byte_range()]))
            .map(syntax::line)
            .collect();
        lines.dedup();
        lines
    }
}

pub fn parse(language: &Language, text: &str) -> Tree {
    let mut parser = Parser::new();
    parser.set_language(&(language.grammar)()).expect("the grammars match the library");
    parser.parse(text, None).expect("the parser has a language")
}

/// Python would obey a declaration of the encoding that the copy no longer has.
fn without_encoding_declaration(text: &str) -> Changes {
    let (mut changes, mut start) = (Changes::default(), 0);
    for line in text.split('\n').take(2) {
        if line.trim_start().starts_with('#') && line.contains("coding") {
            changes.replacements.push((start..start + line.len(), String::new()));
        }
        start += line.len() + 1;
    }
    changes
}
