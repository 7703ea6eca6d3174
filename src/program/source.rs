//! Makes a copy of a solution that builds and runs here, with every line where it was.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;
use tree_sitter::Tree;

use super::error::Error;
use super::language::{self, Language};
use super::notices::{Cause, Edit, Warning, gist, line_in};
use super::prints;
use super::syntax::{Changes, Original, edited, parse};
use crate::encoding::decode;

const MAX_SOURCE_BYTES: u64 = 4 << 20;

/// A solution, and its copy.
pub struct Source {
    pub language: &'static Language,
    pub original: Original,
    pub users_name: String,
    /// The text that is built.
    pub text: String,
    pub copy_name: String,
    pub main_class: String,
    /// Whether a runtime can run it only once.
    pub runs_once: bool,
    /// Whether what it does may depend on the hashes of strings.
    pub may_follow_hashes: bool,
    pub edits: Vec<Edit>,
    pub warning: Option<Warning>,
    /// Text in the copy, each with the user's text for the same thing.
    renamed: Vec<(String, String)>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Source, Error> {
        let (text, encoding) =
            read_text(path).map_err(|error| Error::Unreadable(path.into(), error.into()))?;
        let (language, extension) =
            language::detect(path).ok_or_else(|| Error::UnknownLanguage(path.to_owned()))?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let tree = parse(&(language.grammar)(), &text);
        let is_utf8 = encoding == encoding_rs::UTF_8;
        let original = Original { path: path.to_owned(), text, is_utf8, tree };

        let changes: Changes = (language.adapt)(&original);
        let text = edited(&original.text, changes.replacements);
        // Compilers quote whole lines. A line that is blank now would match anywhere.
        let changed = text.lines().zip(original.text.lines());
        let changed = changed.filter(|(ours, theirs)| ours != theirs && ours.trim().len() > 8);
        let changed = changed.map(|(ours, theirs)| (ours.to_owned(), theirs.to_owned()));
        let renamed = changed.chain(changes.renamed).collect();
        let warning = (!is_utf8).then(|| Warning::Encoding {
            // What the web calls EUC-KR is what Windows saves as CP949.
            name: encoding.name().replace("EUC-KR", "CP949"),
            declared_on: changes.encoding_line,
        });
        Ok(Source {
            language,
            original,
            users_name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            text,
            copy_name: format!("checked_solution.{}", changes.extension.unwrap_or(extension)),
            main_class: changes.main_class,
            runs_once: changes.runs_once,
            may_follow_hashes: changes.may_follow_hashes,
            edits: changes.edits,
            warning,
            renamed,
        })
    }

    /// The syntax of a text in its language.
    pub fn parse(&self, text: &str) -> Tree {
        parse(&(self.language.grammar)(), text)
    }

    /// The copy, changed to leave a note each time that it prints.
    pub fn with_prints_noted(&self) -> String {
        prints::noted(&self.language.prints, &self.parse(&self.text), &self.text)
    }

    /// Puts the user's names in place of ours, in the output of something that ran in `folder`.
    pub fn in_users_terms(&self, output: &str, folder: &Path) -> String {
        let full_path = folder.join(&self.copy_name);
        let mut output = output
            .replace(&*full_path.to_string_lossy(), &self.copy_name)
            .replace(&self.copy_name, &self.users_name);
        for (ours, theirs) in &self.renamed {
            output = output.replace(ours, theirs);
        }
        output
    }

    /// The line that a compiler's first error is on.
    pub fn line_of_error(&self, output: &str) -> Option<usize> {
        line_in(&gist(output), &self.users_name).or_else(|| line_in(output, &self.users_name))
    }

    /// Why a compiler refused it, if that is one of the usual reasons.
    pub fn cause_of_refusal(&self, output: &str) -> Option<Cause> {
        let lines = self.original.lines_with_odd_spaces();
        if self.line_of_error(output).is_some_and(|line| lines.contains(&line)) {
            return Some(Cause::OddSpaces(lines));
        }
        self.cause_of_crash(output)
    }

    /// The same for a crash, by its standard error.
    pub fn cause_of_crash(&self, output: &str) -> Option<Cause> {
        (self.language.cause)(&self.original, output)
    }
}

/// A source file's text, and the encoding that it was saved in.
pub fn read_text(path: &Path) -> io::Result<(String, &'static Encoding)> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let (text, encoding) = decode(&bytes);
    Ok((text.into_owned(), encoding))
}
