//! Text as people post it: several inputs, with titles and answers between them.

use shark_core::{MAX_INPUT_BYTES, ParseError, Parsed, decode, is_title, numbers_on};

use crate::problem::{Case, Problem};

/// Words that call a number the answer.
const LABELS: &[&str] =
    &["ans", "correct", "expect", "output", "result", "score", "답", "출력", "결과", "점수"];
/// Words that call it somebody's wrong one.
const DISCLAIMERS: &[&str] =
    &["actual", "incorrect", "mine", "my ", "wrong", "오답", "내 ", "제 ", "틀린"];
const ARROWS: [char; 7] = ['>', '=', '→', '⇒', '➡', '▶', '➔'];

/// One input of a text.
pub struct Posted {
    /// The input.
    pub case: Case,
    /// The answer that came with it.
    pub answer: Option<u64>,
}

/// All that a text holds.
#[derive(Default)]
pub struct Post {
    /// At least one.
    pub inputs: Vec<Posted>,
    /// The lines that were skipped as titles, from 1.
    pub title_lines: Vec<usize>,
}

/// Why a text cannot be read. Lines count from 1.
#[derive(Debug, PartialEq, Eq)]
pub enum Unread {
    /// An input does not fit the format.
    Input(ParseError),
    /// The bare number on this line may be an answer, or a number too many.
    CellOrAnswer(usize),
    /// The answer on this line may belong to the input above or below, or is a second one.
    WhoseAnswer(usize),
}

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

enum Item {
    Input { case: Case, lines: [usize; 2], is_in_rows: bool },
    Answer { score: u64, line: usize, is_bare: bool },
}

impl Problem {
    /// Reads one input as [`Self::parse`] does, or several with their answers.
    ///
    /// # Errors
    /// The first thing that does not fit, or that can be read in two ways.
    pub fn read_post(self, bytes: &[u8]) -> Result<Post, Unread> {
        let whole = self.parse(bytes).map(|Parsed { input, title_lines }| Post {
            inputs: vec![Posted { case: input, answer: None }],
            title_lines,
        });
        let is_plain = whole.as_ref().is_ok_and(|post| post.title_lines.is_empty());
        if is_plain || bytes.len() > MAX_INPUT_BYTES {
            return whole.map_err(Unread::Input);
        }
        let text = decode(bytes).replace("\r\n", "\n");
        let (mut items, mut title_lines) = (Vec::new(), Vec::new());
        let split = self.split(&lines(&text), &mut items, &mut title_lines);
        let has_input = items.iter().any(|item| matches!(item, Item::Input { .. }));
        if !has_input || split.is_err() && whole.is_ok() {
            return whole.map_err(Unread::Input);
        }
        split.map_err(Unread::Input)?;
        Ok(Post { inputs: pair_up(&items)?, title_lines })
    }

    fn split(
        self,
        mut lines: &[Line],
        items: &mut Vec<Item>,
        titles: &mut Vec<usize>,
    ) -> Result<(), ParseError> {
        let lone_number = |line: &Line| match numbers_on(line.text)?[..] {
            [number] => u64::try_from(number).ok(),
            _ => None,
        };
        let mut is_announced = false;
        while let [line, rest @ ..] = lines {
            // In `Sample Output 1` above a number, the 1 is part of a title.
            let heads_number = rest.first().and_then(lone_number).is_some();
            let labelled = labelled_answer(line.text).filter(|_| !heads_number);
            if let Some(score) = lone_number(line).or(labelled) {
                let is_bare = labelled.is_none() && !is_announced;
                items.push(Item::Answer { score, line: line.number, is_bare });
            } else if is_title(line.text) {
                titles.push(line.number);
            } else {
                let (case, length) = self.input_at(lines, items.last())?;
                let span = [line.number, lines[length - 1].number];
                items.push(Item::Input { case, lines: span, is_in_rows: length > 1 });
                (lines, is_announced) = (&lines[length..], false);
                continue;
            }
            (lines, is_announced) = (rest, mentions(line.text, LABELS));
        }
        Ok(())
    }

    /// The input that the lines start with, and how many of them it takes.
    fn input_at(self, lines: &[Line], before: Option<&Item>) -> Result<(Case, usize), ParseError> {
        let parse = |length: usize| {
            let mut text = String::new();
            let mut at = lines[0].number;
            for line in lines.iter().take(length) {
                text.extend(std::iter::repeat_n('\n', line.number - at));
                text += line.text;
                at = line.number;
            }
            self.parse(text.as_bytes()).map(|parsed| (parsed.input, length)).map_err(|mut error| {
                error.line += lines[0].number - 1;
                error
            })
        };
        let found = match numbers_on(lines[0].text).as_deref() {
            Some(&[n @ 1..1000, m @ 1..2000]) => {
                parse(1 + n as usize).or_else(|_| parse(1 + (n + m) as usize))
            }
            _ => parse(1),
        };
        // What follows a board without a break, and is no sizeable input, is a row too many.
        match before {
            Some(Item::Input { case, lines: [_, last], .. })
                if last + 1 == lines[0].number
                    && !found.as_ref().is_ok_and(|(it, _)| it.size() > 1) =>
            {
                let with_row =
                    format!("{}{}\n{}", "\n".repeat(last - 1), one_line(case), lines[0].text);
                Err(self.parse(with_row.as_bytes()).expect_err("there is more than an input"))
            }
            _ => found,
        }
    }
}

fn one_line(case: &Case) -> String {
    case.to_string().replace('\n', " ")
}

/// The lines that hold something. An answer after an arrow gets a line of its own.
fn lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.split(['\n', '\r'])) {
        let row = text.find(ARROWS).map(|arrow| text[..arrow].trim_end_matches('-'));
        let row = row.filter(|row| numbers_on(row).is_some_and(|numbers| numbers.len() > 1));
        let parts = text.split_at(row.map_or(0, str::len));
        lines.extend([parts.0, parts.1].map(|text| Line { number, text }));
    }
    lines.retain(|line| numbers_on(line.text).is_none_or(|numbers| !numbers.is_empty()));
    lines
}

fn mentions(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.to_lowercase().contains(word))
}

/// The number that ends a line such as `=> 12` or `answer: 12`.
fn labelled_answer(text: &str) -> Option<u64> {
    let text = text.trim_end().trim_end_matches(['점', '.', ')']);
    let label = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_arrow = label.contains(ARROWS) && !label.contains(char::is_alphanumeric);
    let is_label = mentions(label, LABELS) && !mentions(label, DISCLAIMERS);
    let is_whole = !label.ends_with(['-', '.', ',']);
    text[label.len()..].parse().ok().filter(|_| is_whole && (is_arrow || is_label))
}

/// Gives each answer to its input.
fn pair_up(items: &[Item]) -> Result<Vec<Posted>, Unread> {
    let is_answer = |item: Option<&Item>| matches!(item, Some(Item::Answer { .. }));
    let style = [is_answer(items.first()), is_answer(items.last())];
    let mut answers = vec![None; items.len()];
    for (index, item) in items.iter().enumerate() {
        let &Item::Answer { score, line, is_bare } = item else { continue };
        let input = |index: usize| match items.get(index)? {
            Item::Input { case, lines, is_in_rows } => Some((index, case, *lines, *is_in_rows)),
            Item::Answer { .. } => None,
        };
        let (above, below) = (index.checked_sub(1).and_then(input), input(index + 1));
        let touches_above = above.is_some_and(|(.., [_, last], _)| line <= last + 1);
        let touches_below = below.is_some_and(|(.., [first, _], _)| line + 1 == first);
        let owner = match (style, touches_above, touches_below) {
            ([false, true], ..) => above,
            ([true, false], ..) => below,
            (_, true, false) => above,
            (_, false, true) => below,
            _ => above.xor(below),
        };
        let (owner, case, _, is_in_rows) = owner.ok_or(Unread::WhoseAnswer(line))?;
        let may_be_row = touches_above && case.size() == 1 && score <= 5;
        let is_likelier_a_cell = matches!(score, 1..=3 | 5) && score != case.answer();
        if is_bare && (may_be_row || is_likelier_a_cell || !is_in_rows && score <= 5) {
            return Err(Unread::CellOrAnswer(line));
        } else if answers[owner].replace(score).is_some() {
            return Err(Unread::WhoseAnswer(line));
        }
    }
    let posted = |(item, answer): (&Item, _)| match item {
        Item::Input { case, .. } => Some(Posted { case: case.clone(), answer }),
        Item::Answer { .. } => None,
    };
    Ok(items.iter().zip(answers).filter_map(posted).collect())
}
