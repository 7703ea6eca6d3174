//! Text as people post it: several inputs, with titles and answers between them.

mod answer;

use shark_core::{Found, MAX_INPUT_BYTES, ParseError, Parsed, is_blank, is_title, numbers_on};
use shark_harness::{Case, Problem};

use self::answer::{ARROWS, Claim, announces_answer, claim, disowns_answer};
use crate::encoding::decode;

/// So many numbers in a row are no part of a title: the smallest input with a move has as many.
const NUMBERS_OF_AN_INPUT: usize = 6;

/// One input of a text.
pub struct Posted {
    pub case: Case,
    /// The answer that came with it.
    pub answer: Option<u64>,
}

/// All that a text holds.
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
    TooLong,
    /// The bare number on this line may be an answer, or a number too many.
    CellOrAnswer(usize),
    /// The bare number on this line may be an answer, or a wrong count of the inputs.
    CountOrAnswer(usize),
    /// The answer on this line may belong to the input above or below, or is a second one.
    WhoseAnswer(usize),
    /// This line may be a title, or hold an input.
    TitleOrInput(usize),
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

/// Reads one input as [`Problem::parse`] does, or several with their answers.
pub fn read(game: Problem, bytes: &[u8]) -> Result<Post, Unread> {
    let whole = game.parse(bytes).map(|Parsed { input, title_lines }| Post {
        inputs: vec![Posted { case: input, answer: None }],
        title_lines,
    });
    match &whole {
        Ok(post) if post.title_lines.is_empty() => return whole.map_err(Unread::Input),
        Err(error) if error.found == Found::Binary => return whole.map_err(Unread::Input),
        _ if bytes.len() > MAX_INPUT_BYTES => return Err(Unread::TooLong),
        _ => {}
    }
    let text = decode(bytes).0.replace("\r\n", "\n");
    let (mut items, mut title_lines) = (Vec::new(), Vec::new());
    let split = split(game, &lines(&text), &mut items, &mut title_lines);
    let has_input = items.iter().any(|item| matches!(item, Item::Input { .. }));
    match split {
        // One input may break its lines anywhere.
        Err(Unread::Input(_)) if !has_input || whole.is_ok() => whole.map_err(Unread::Input),
        Ok(()) if !has_input => whole.map_err(Unread::Input),
        Ok(()) => Ok(Post { inputs: pair_up(without_count(&items)?)?, title_lines }),
        Err(error) => Err(error),
    }
}

fn split(
    game: Problem,
    mut lines: &[Line],
    items: &mut Vec<Item>,
    titles: &mut Vec<usize>,
) -> Result<(), Unread> {
    let lone_number = |line: &Line| match numbers_on(line.text)?[..] {
        [number] => u64::try_from(number).ok(),
        _ => None,
    };
    let mut title_above = "";
    while let [line, rest @ ..] = lines {
        // In `Sample Output 1` above a number, the 1 is part of a title.
        let heads_number = rest.first().and_then(lone_number).is_some();
        let (mut length, mut title) = (1, "");
        match (lone_number(line), if heads_number { Claim::Nothing } else { claim(line.text) }) {
            (Some(_), _) if disowns_answer(title_above) => titles.push(line.number),
            (Some(score), _) => {
                let is_bare = !announces_answer(title_above);
                items.push(Item::Answer { score, line: line.number, is_bare });
            }
            _ if is_title(line.text) && may_hold_input(game, line.text) => {
                return Err(Unread::TitleOrInput(line.number));
            }
            (_, Claim::Answer(score)) => {
                items.push(Item::Answer { score, line: line.number, is_bare: false });
            }
            (_, Claim::Unclear) => return Err(Unread::WhoseAnswer(line.number)),
            _ if is_title(line.text) => {
                titles.push(line.number);
                title = line.text;
            }
            _ => {
                let case;
                (case, length) = input_at(game, lines, items.last()).map_err(Unread::Input)?;
                let span = [line.number, lines[length - 1].number];
                items.push(Item::Input { case, lines: span, is_in_rows: length > 1 });
            }
        }
        (lines, title_above) = (&lines[length..], title);
    }
    Ok(())
}

/// Whether a title has a run of numbers that is an input, or is too long for anything else.
fn may_hold_input(game: Problem, title: &str) -> bool {
    title.split(char::is_alphabetic).any(|run| {
        let numbers: Vec<&str> = run
            .split(|it: char| !it.is_ascii_digit() && it != '-')
            .filter(|it| it.parse::<i64>().is_ok())
            .collect();
        let starts_input = |start: usize| game.parse(numbers[start..].join(" ").as_bytes()).is_ok();
        numbers.len() >= NUMBERS_OF_AN_INPUT || (0..numbers.len()).any(starts_input)
    })
}

/// The input that the lines start with, and how many of them it takes.
fn input_at(
    game: Problem,
    lines: &[Line],
    before: Option<&Item>,
) -> Result<(Case, usize), ParseError> {
    let parse = |length: usize| {
        let mut text = String::new();
        let mut at = lines[0].number;
        for line in lines.iter().take(length) {
            text.extend(std::iter::repeat_n('\n', line.number - at));
            text += line.text;
            at = line.number;
        }
        let length = length.min(lines.len());
        game.parse(text.as_bytes()).map(|parsed| (parsed.input, length)).map_err(|mut error| {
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
            let one_line = case.to_string().replace('\n', " ");
            let with_row = format!("{}{one_line}\n{}", "\n".repeat(last - 1), lines[0].text);
            Err(game.parse(with_row.as_bytes()).expect_err("there is more than an input"))
        }
        _ => found,
    }
}

/// The lines that hold something. A title before a colon gets a line of its own if numbers of an
/// input follow it, and so does an answer after an arrow.
fn lines(text: &str) -> Vec<Line<'_>> {
    let is_row = |text: &str| numbers_on(text).is_some_and(|numbers| numbers.len() > 1);
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.split(['\n', '\r'])) {
        let arrow =
            text.find(ARROWS).map_or(text.len(), |at| text[..at].trim_end_matches('-').len());
        let colon = text[..arrow]
            .rfind(':')
            .filter(|&at| is_title(&text[..at]) && claim(&text[..arrow]) == Claim::Nothing);
        let start = colon.map_or(0, |at| at + 1);
        let has_more = start > 0 || arrow < text.len();
        let parts = match has_more && is_row(&text[start..arrow]) {
            true => [&text[..start], &text[start..arrow], &text[arrow..]],
            false => [text, "", ""],
        };
        lines.extend(parts.map(|text| Line { number, text }));
    }
    lines.retain(|line| !is_blank(line.text));
    lines
}

/// Leaves out a first number that counts the inputs, as the exam's files have it.
fn without_count(items: &[Item]) -> Result<&[Item], Unread> {
    let [Item::Answer { score, line, is_bare: true }, rest @ ..] = items else { return Ok(items) };
    let is_input = |item: &&Item| matches!(item, Item::Input { .. });
    let inputs = rest.iter().filter(is_input).count();
    let all_have_answer_above = inputs > 1
        && rest.iter().skip(1).step_by(2).all(|it| !is_input(&it))
        && rest.len() == 2 * inputs - 1;
    match rest.first() {
        _ if all_have_answer_above => Ok(items),
        _ if *score == inputs as u64 => Ok(rest),
        Some(Item::Input { case, .. }) if inputs > 1 && *score != case.answer() => {
            Err(Unread::CountOrAnswer(*line))
        }
        _ => Ok(items),
    }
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
