//! A plain reader that follows `docs/input.md`. It splits the whole text into lines and words first,
//! and shares no code with the core.

use std::borrow::Cow;
use std::fmt;

use shark_core::{Expected, Found};

use crate::game::{Fuzzed, Game, Number, Rules};

pub const MOST_BYTES: usize = 4 * 1024 * 1024;
const MOST_TITLES: usize = 16;
const SHOWN_CHARACTERS: usize = 20;
pub const MINUS_SIGNS: &str = "-\u{2212}\u{2010}\u{2011}\u{2013}\u{2014}\u{ff0d}";
pub const OTHER_SEPARATORS: &str = ",;[](){}\u{200b}\u{feff}";

/// A line and a column, from 1.
type Place = (usize, usize);

#[derive(PartialEq)]
pub struct Refusal {
    pub place: Place,
    pub found: Found,
    pub expected: Expected,
    pub title_lines: Vec<usize>,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Refusal { place: (line, column), found, expected, .. } = self;
        write!(f, "line {line}, column {column}, {found} in place of {expected}")
    }
}

fn is_separator(character: char) -> bool {
    !character.is_ascii_digit()
        && (character.is_whitespace() || OTHER_SEPARATORS.contains(character))
}

/// The part that is read. Of a text that is too long, the word that the limit cuts is left out.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(MOST_BYTES)]).0;
    if bytes.len() <= MOST_BYTES {
        return text;
    }
    text.trim_end_matches(|it: char| !is_separator(it) && !it.is_control()).to_owned().into()
}

/// The judge's format.
pub fn write(numbers: &[i64]) -> String {
    let size = numbers[0] as usize;
    let (board, pairs) = numbers[2..].split_at(size * size);
    let mut text = String::new();
    for line in [&numbers[..2]].into_iter().chain(board.chunks(size)).chain(pairs.chunks(2)) {
        for &number in line {
            match u8::try_from(number) {
                Ok(digit @ 0..=9) => text.push(char::from(b'0' + digit)),
                _ => text += &number.to_string(),
            }
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    start: Place,
}

impl Word<'_> {
    fn end(self) -> Place {
        (self.start.0, self.start.1 + self.text.chars().count())
    }

    fn number(self) -> Option<i64> {
        let unsigned =
            self.text.strip_prefix(|it: char| !it.is_ascii_digit() && MINUS_SIGNS.contains(it));
        let digits = unsigned.unwrap_or(self.text);
        let is_plain =
            digits.bytes().all(|digit| digit.is_ascii_digit()) && !digits.starts_with('0');
        let value: i64 = digits.parse().ok().filter(|_| is_plain || self.text == "0")?;
        Some(if unsigned.is_some() { -value } else { value })
    }

    fn found(self) -> Found {
        if self.text.contains('\0') {
            return Found::Binary;
        } else if self.text.contains('\u{fffd}') {
            return Found::NotUtf8;
        }
        let escaped = |it: char| {
            if it.is_ascii_graphic() { it.to_string() } else { it.escape_debug().to_string() }
        };
        let shown: String = self.text.chars().take(SHOWN_CHARACTERS).map(escaped).collect();
        let is_cut = self.text.chars().count() > SHOWN_CHARACTERS;
        Found::Word(if is_cut { shown + "..." } else { shown })
    }
}

fn lines<'w, 'a>(words: &'w [Word<'a>]) -> impl Iterator<Item = &'w [Word<'a>]> {
    words.chunk_by(|left, right| left.start.0 == right.start.0)
}

fn is_title(line: &[Word]) -> bool {
    let has = |kind: fn(char) -> bool| line.iter().any(|word| word.text.chars().any(kind));
    // What could not be decoded is taken for the letters of another encoding.
    let is_letter = |it: char| it.is_alphabetic() || it == '\u{fffd}';
    let first = line[0].text.trim_start_matches(|it| MINUS_SIGNS.contains(it));
    let first = first.trim_start_matches(['+', '.']);
    let is_like_an_ordinal = first.chars().any(|it| is_letter(it) && !it.is_ascii())
        && !first.ends_with(char::is_numeric);
    let is_like_a_number = first.starts_with(char::is_numeric) && !is_like_an_ordinal;
    !is_like_a_number && !has(char::is_control) && (has(is_letter) || !has(char::is_numeric))
}

pub struct Text<'a> {
    words: Vec<Word<'a>>,
    end: Place,
    is_too_long: bool,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str, bytes: usize) -> Text<'a> {
        let (mut words, mut place, mut open) = (Vec::new(), (1, 1), None);
        for (index, character) in text.char_indices() {
            if !is_separator(character) {
                open.get_or_insert((index, place));
            } else if let Some((first, start)) = open.take() {
                words.push(Word { text: &text[first..index], start });
            }
            let ends_line =
                character == '\n' || character == '\r' && !text[index..].starts_with("\r\n");
            place = if ends_line { (place.0 + 1, 1) } else { (place.0, place.1 + 1) };
        }
        words.extend(open.map(|(first, start)| Word { text: &text[first..], start }));
        Text { words, end: place, is_too_long: bytes > MOST_BYTES }
    }

    pub fn starts_with_title(&self) -> bool {
        lines(&self.words).next().is_some_and(is_title)
    }

    /// All its words, if they are numbers.
    pub fn numbers(&self) -> Option<Vec<i64>> {
        self.words.iter().map(|word| word.number()).collect()
    }

    /// The numbers of the game, and the lines of the titles above them.
    pub fn read<G: Game>(&self, rules: Rules<G>) -> Result<(Vec<i64>, Vec<usize>), Refusal> {
        let titles: Vec<_> =
            lines(&self.words).take(MOST_TITLES).take_while(|it| is_title(it)).collect();
        let title_lines: Vec<usize> = titles.iter().map(|line| line[0].start.0).collect();
        let first = titles.iter().map(|line| line.len()).sum();
        match self.read_from::<G>(rules, first) {
            Ok(numbers) => Ok((numbers, title_lines)),
            Err((place, found, expected)) => Err(Refusal { place, found, expected, title_lines }),
        }
    }

    fn read_from<G: Game>(
        &self,
        rules: Rules<G>,
        first: usize,
    ) -> Result<Vec<i64>, (Place, Found, Expected)> {
        let (mut numbers, mut layout) = (Vec::new(), Layout::default());
        loop {
            let index = first + numbers.len();
            let (before, word) =
                (index.checked_sub(1).map(|it| self.words[it]), self.words.get(index));
            let is_on_the_same_line = before.zip(word).is_some_and(|(a, b)| a.start.0 == b.start.0);
            let end_of_before = || before.map_or((1, 1), Word::end);
            if let [size, m] = numbers[..] {
                layout =
                    Layout::of(&self.words[first..], size as usize, G::Input::pairs(m as usize));
            }
            let last_line = layout.line_of_last(numbers.len());
            if let (Some(line), Some(word)) = (last_line, word)
                && line.is_full
                && is_on_the_same_line
            {
                return Err((
                    word.start,
                    word.found(),
                    Expected::EndOfLine { numbers: line.length },
                ));
            }

            let number = G::Input::next_number(rules, &numbers);
            let in_range = |Number { field, min, max }| Expected::Number { field, min, max };
            let expected = number.map_or(Expected::EndOfInput, in_range);
            let (place, found) = match (word, number) {
                (None, _) if self.is_too_long => (self.end, Found::TooLong),
                (None, None) => return Ok(numbers),
                (None, Some(_)) => (end_of_before(), Found::EndOfInput),
                _ if last_line.is_some_and(|line| !line.is_full) && !is_on_the_same_line => {
                    (end_of_before(), Found::EndOfLine)
                }
                (Some(word), _) => match word.number().zip(number) {
                    Some((value, number)) if number.allows(value) => {
                        numbers.push(value);
                        continue;
                    }
                    _ => (word.start, word.found()),
                },
            };
            return Err((place, found, expected));
        }
    }
}

/// Whether line ends plainly mark the rows and the spells, and so are enforced.
#[derive(Default)]
struct Layout {
    size: usize,
    has_rows: bool,
    has_pairs: bool,
}

/// A line that must hold a row or a spell, and nothing else.
#[derive(Clone, Copy)]
struct Line {
    length: usize,
    is_full: bool,
}

impl Layout {
    fn of(words: &[Word], size: usize, pairs: usize) -> Layout {
        let lengths: Vec<usize> = lines(words).map(<[Word]>::len).collect();
        let is_header_alone = lengths[0] == 2;
        let has_pairs = is_header_alone && lengths.len() == 1 + size + pairs;
        let whole_rows = lengths[1..].iter().take(size).filter(|&&length| length == size).count();
        Layout { size, has_rows: has_pairs || is_header_alone && 2 * whole_rows > size, has_pairs }
    }

    /// The line of the last of so many numbers, if its end is enforced.
    fn line_of_last(&self, count: usize) -> Option<Line> {
        let (after_header, cells) = (count.checked_sub(3)? + 1, self.size * self.size);
        if after_header <= cells {
            self.has_rows
                .then(|| Line { length: self.size, is_full: after_header % self.size == 0 })
        } else {
            self.has_pairs.then(|| Line { length: 2, is_full: (after_header - cells) % 2 == 0 })
        }
    }
}
