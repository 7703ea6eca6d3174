//! Makes a copy of a solution that builds and runs here, with every line where it was.

mod files;
pub mod java;

use std::ops::Range;

use regex_lite::Regex;

pub use self::files::{Files, INPUT_FILE, OUTPUT_FILE};
use super::languages::Language;
use super::messages::Warning;

pub const C_LIKE: &str =
    r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#;
pub const PYTHON: &str =
    r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
pub const JAVASCRIPT: &str =
    r#"//.*|/\*(?s:.*?)\*/|`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;

/// A solution, and the changes that its copy needs.
#[derive(Default)]
pub struct Adapted {
    pub original: String,
    /// `original`, byte for byte, with comments blanked and strings filled with `"`.
    code: String,
    strings: Vec<Range<usize>>,
    edits: Vec<(Range<usize>, String)>,
    pub files: Files,
    pub main_class: String,
    /// Names in the copy, each with the user's name for the same thing.
    pub renamed: Vec<(String, String)>,
    pub warnings: Vec<Warning>,
}

impl Adapted {
    pub fn new(bytes: &[u8], language: &Language) -> Adapted {
        let mut source = Adapted::default();
        source.decode(bytes);
        source.mask(language.comments_and_strings);
        files::redirect(&mut source);
        if let Some(adapt) = language.adapt {
            adapt(&mut source);
        }
        source.edits.sort_by_key(|(range, _)| range.start);
        source
    }

    /// The text of the copy.
    pub fn text(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in &self.edits {
            if range.start >= done {
                text += &self.original[done..range.start];
                text += replacement;
                text.extend(self.original[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        text + &self.original[done..]
    }

    fn decode(&mut self, bytes: &[u8]) {
        // A byte-order mark overrides the encoding that is asked for.
        let (mut text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
        if encoding != encoding_rs::UTF_8 {
            self.warnings.push(Warning::Encoding("UTF-16"));
        } else if malformed {
            text = encoding_rs::EUC_KR.decode(bytes).0;
            self.warnings.push(Warning::Encoding("CP949"));
        }
        self.original = text.replace("\r\n", "\n").replace('\r', "\n");
        // Python would obey a declaration of the encoding that the copy no longer has.
        let declaration = pattern(r"\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)");
        if let Some(name) = declaration.captures(&self.original).and_then(|found| found.get(1)) {
            self.edits.push((name.range(), "utf-8".to_owned()));
        }
    }

    fn mask(&mut self, comments_and_strings: &str) {
        self.code.clone_from(&self.original);
        for found in pattern(comments_and_strings).find_iter(&self.original) {
            let is_string = !found.as_str().starts_with(['/', '#']);
            let filler = if is_string { "\"" } else { " " };
            self.code.replace_range(found.range(), &filler.repeat(found.len()));
            if is_string {
                self.strings.push(found.range());
            }
        }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns in this module are valid")
}
