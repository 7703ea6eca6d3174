//! The slips that one line of a program can have.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tree_sitter::{Node, Parser};

/// Each token, and what it may turn into.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["==", ">"]),
    ("===", &["!==", ">="]),
    ("!==", &["===", ">"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("**", &["*"]),
    ("+=", &["=", "-="]),
    ("-=", &["+="]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("while", &["if"]),
];
/// Names that people mix up.
const TWINS: &[[&str; 2]] = &[
    ["i", "j"],
    ["r", "c"],
    ["x", "y"],
    ["nr", "nc"],
    ["nx", "ny"],
    ["dr", "dc"],
    ["dx", "dy"],
    ["row", "col"],
];

/// Nodes in which no change can matter to the game.
const UNTOUCHED: [&str; 5] = ["comment", "string", "import", "include", "template_argument"];
const STATEMENTS: [&str; 4] =
    ["expression_statement", "break_statement", "continue_statement", "return_statement"];

/// One token changed, or one statement left out.
#[derive(Clone)]
pub struct Mutation {
    /// From 1.
    pub line: usize,
    range: Range<usize>,
    new: String,
}

impl Mutation {
    pub fn applied(&self, text: &str) -> String {
        [&text[..self.range.start], &self.new, &text[self.range.end..]].concat()
    }

    /// Its line, as it reads once it is changed.
    pub fn changed_line(&self, text: &str) -> String {
        self.applied(text).lines().nth(self.line - 1).unwrap_or_default().trim().to_owned()
    }
}

/// Every mutation of a program, in the order of its text.
pub fn mutations(path: &Path, text: &str) -> Result<Vec<Mutation>> {
    let (grammar, empty_statement) = match path.extension().and_then(|it| it.to_str()) {
        Some("c") => (tree_sitter_c::LANGUAGE, ";"),
        Some("cc" | "cpp") => (tree_sitter_cpp::LANGUAGE, ";"),
        Some("java") => (tree_sitter_java::LANGUAGE, ";"),
        Some("js") => (tree_sitter_javascript::LANGUAGE, ";"),
        Some("py") => (tree_sitter_python::LANGUAGE, "pass"),
        _ => bail!("{} is in no language that can be mutated", path.display()),
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into())?;
    let tree = parser.parse(text, None).context("the parser has a language")?;

    let (mut all, mut waiting) = (Vec::new(), vec![tree.root_node()]);
    while let Some(node) = waiting.pop() {
        if UNTOUCHED.iter().any(|kind| node.kind().contains(kind)) {
            continue;
        }
        let line = node.start_position().row + 1;
        let changes = changes(node, &text[node.byte_range()], empty_statement);
        all.extend(changes.into_iter().map(|new| Mutation { line, range: node.byte_range(), new }));
        waiting.extend(node.children(&mut node.walk()));
    }
    all.sort_by_key(|mutation| mutation.range.start);
    Ok(all)
}

/// What may stand in a node's place.
fn changes(node: Node, code: &str, empty_statement: &str) -> Vec<String> {
    if STATEMENTS.contains(&node.kind()) && !code.contains('\n') {
        return vec![empty_statement.to_owned()];
    } else if node.child_count() > 0 {
        return Vec::new();
    }
    let swaps = SWAPS.iter().filter(|(old, _)| *old == code).flat_map(|(_, new)| *new);
    let twins = TWINS.iter().filter(|twins| twins.contains(&code)).flatten();
    let words = swaps.chain(twins.filter(|&&twin| twin != code)).map(|&word| word.to_owned());
    let numbers =
        code.parse::<i32>().into_iter().flat_map(|it| [it.wrapping_sub(1), it.wrapping_add(1)]);
    words.chain(numbers.map(|number| number.to_string())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_changed_and_comments_are_not() {
        let text = "# 1 < 2\nif a < 3:\n    print('4 + 5')\n";
        let all = mutations(Path::new("a.py"), text).unwrap();
        let lines: Vec<String> = all.iter().map(|it| it.changed_line(text)).collect();
        assert_eq!(lines, ["if a <= 3:", "if a > 3:", "if a < 2:", "if a < 4:", "pass"]);
    }
}
