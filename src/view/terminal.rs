//! Writing to a terminal: styles, widths, and other people's text made harmless.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use shark_harness::lang::{Lang, tr};
use unicode_width::UnicodeWidthStr;

pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// Writes to standard output, in colour only where that is wanted. A reader that has left is no
/// error, so the exit code still tells the verdict.
pub fn print(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn note(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A warning as a line of a report.
pub fn warning(lang: Lang, text: &str) -> String {
    let label = tr!(lang, "warning:", "경고:");
    format!("{CAUTION}{label}{CAUTION:#} {}", escaped(text))
}

/// The text with every character that could steer a terminal spelled out. Lines and tabs stay.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || character.is_control() && !matches!(character, '\n' | '\t') {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A path as one harmless line.
pub fn shown(path: &Path) -> String {
    escaped(&path.to_string_lossy()).replace('\n', "\\n")
}

/// The first few items of a list, and the number of the rest.
pub fn some_of(lang: Lang, mut items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST_ITEMS: usize = 8;
    let first = items.by_ref().take(MOST_ITEMS).collect::<Vec<_>>().join(", ");
    match items.len() {
        0 => first,
        rest => tr!(lang, "{first} and {rest} more", "{first} 외 {rest}개"),
    }
}

/// Words as a line to paste into a shell.
pub fn shell_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let quote = |word: &OsStr| {
        let word = word.to_string_lossy();
        if cfg!(windows) {
            let is_plain = word.chars().all(|it| it.is_alphanumeric() || r"-_./\:".contains(it));
            return if is_plain { word.into_owned() } else { format!("\"{word}\"") };
        }
        shlex::try_quote(&word).map_or_else(|_| word.to_string(), |quoted| quoted.into_owned())
    };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// Labels in one column, and their text in the next.
pub fn aligned(notes: &[(String, String)]) -> String {
    let width = notes.iter().map(|(label, _)| label.width()).max().unwrap_or(0) + 2;
    let row = |(label, text): &(String, String)| {
        let text = escaped(text).replace('\n', &format!("\n{:width$}", ""));
        format!("{BOLD}{label}{BOLD:#}{:gap$}{text}\n", "", gap = width - label.width())
    };
    notes.iter().map(row).collect()
}
