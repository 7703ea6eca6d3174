//! From characters to words with their positions, and what a word can be: a number, or the start
//! of a title.

use std::char::REPLACEMENT_CHARACTER;

use crate::Found;

/// How many characters of a word an error shows.
const SHOWN: usize = 20;

/// The hyphen, and what word processors and blogs turn it into.
const MINUS_SIGNS: [char; 7] =
    ['-', '\u{2212}', '\u{2010}', '\u{2011}', '\u{2013}', '\u{2014}', '\u{ff0d}'];

/// A line and a character in it, both from 1.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The characters between two separators.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    pub start: Position,
}

/// The words of a text.
#[derive(Clone)]
pub struct Words<'a> {
    rest: &'a str,
    /// Just past the last word, or at the end of the text once none is left.
    pub position: Position,
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '{' | '}' | '\u{200b}' | '\u{feff}')
}

/// A letter, or bytes that are not UTF-8. A title is skipped, so its encoding need not be known.
fn is_text(c: char) -> bool {
    c.is_alphabetic() || c == REPLACEMENT_CHARACTER
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Words<'a> {
        Words { rest: text, position: Position { line: 1, column: 1 } }
    }

    /// The words of the next line that has any.
    pub fn next_line(&self) -> impl Iterator<Item = Word<'a>> + Clone + use<'a> {
        let line = self.clone().next().map(|word| word.start.line);
        self.clone().take_while(move |word| Some(word.start.line) == line)
    }

    /// Passes the next line that has words, and gives their number.
    pub fn skip_line(&mut self) -> Option<usize> {
        let count = self.next_line().count();
        self.nth(count.checked_sub(1)?).map(|_| count)
    }

    /// Whether the next line is a title. A line that starts like a number is data with a typo,
    /// unless it starts like `1번`; so is a line with digits and no letters.
    pub fn at_title(&self) -> bool {
        let Some(first) = self.clone().next() else { return false };
        let has = |kind: fn(char) -> bool| self.next_line().any(|word| word.text.contains(kind));
        let unsigned = first.text.trim_start_matches(MINUS_SIGNS).trim_start_matches(['+', '.']);
        let numeric = unsigned.starts_with(char::is_numeric)
            && (unsigned.ends_with(char::is_numeric)
                || !unsigned.contains(|c: char| is_text(c) && !c.is_ascii()));
        !numeric && !has(char::is_control) && (has(is_text) || !has(char::is_numeric))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        while let Some(rest) = self.rest.strip_prefix(is_separator) {
            if self.rest.starts_with(['\n', '\r']) && !self.rest.starts_with("\r\n") {
                self.position = Position { line: self.position.line + 1, column: 1 };
            } else {
                self.position.column += 1;
            }
            self.rest = rest;
        }
        let length = self.rest.find(is_separator).unwrap_or(self.rest.len());
        let word = Word { text: &self.rest[..length], start: self.position };
        self.rest = &self.rest[length..];
        self.position.column += word.text.chars().count();
        (length > 0).then_some(word)
    }
}

impl Word<'_> {
    /// The word as a number in its plainest spelling. A leading zero is the sign of a lost space or
    /// of a thousands separator, so it is refused.
    pub fn number(self) -> Option<i64> {
        let (sign, digits) =
            self.text.strip_prefix(MINUS_SIGNS).map_or((1, self.text), |d| (-1, d));
        let plain = self.text == "0" || matches!(digits.as_bytes(), [b'1'..=b'9', ..]);
        digits.parse::<i64>().ok().filter(|_| plain).map(|value| sign * value)
    }

    /// The word as an error may show it.
    pub fn found(self) -> Found {
        if self.text.contains('\0') {
            return Found::Binary;
        } else if self.text.contains(REPLACEMENT_CHARACTER) {
            return Found::NotUtf8;
        }
        let mut shown = String::new();
        let mut chars = self.text.chars();
        for c in chars.by_ref().take(SHOWN) {
            if c.is_ascii_graphic() { shown.push(c) } else { shown.extend(c.escape_debug()) }
        }
        Found::Word(if chars.next().is_some() { shown + "..." } else { shown })
    }
}
