//! Valid texts of every size, with a thing or two changed. A fuzzer's own mutations seldom leave a
//! large text valid, and never make one.

use std::borrow::Cow;
use std::ops::Range;

use super::plain::{self, MINUS_SIGNS, MOST_BYTES, OTHER_SEPARATORS};
use crate::game::{Dice, Fuzzed, Game};
use crate::problem::{Problem, with_game};

/// Bytes that start so stand for a generated text: its seed and its number follow.
const MARK: &[u8] = b"\xff\xffmade";
/// One text in so many is unchanged and has the next N in turn, until each has come.
const SWEEP_EVERY: u64 = 8;

/// Words that lie next to a limit, look like a number, or wrap around to one.
pub const WORDS: &str = "0 1 2 3 4 5 6 9 -1 -2 -0 00 01 -01 +1 --1 - 1- 1-1 1.0 .1 1e1 0x1 / : l １ ² 1번 번1 \
    10 11 -11 64 65 127 128 255 256 257 499 501 999 1000 1001 9999 10000 65536 65537 99999 100000 100001 \
    999999 16777217 2147483648 4294967295 4294967296 4294967297 9223372036854775807 9223372036854775808 \
    -9223372036854775808 18446744073709551617 12345678901234567890 123456789012345678901 \
    ééééééééééééééééééééé \0 1\x01 \u{7f} \u{202e}1 \"1' \\";
const TITLES: [&str; 14] = [
    "예제 입력 1 복사",
    "Sample Input 1",
    "1번 예제",
    "# case 3",
    "-----",
    "3 x",
    "3x 1",
    "#3 1",
    "1번2 x",
    "+1 x",
    "-.5 x",
    "input\x07",
    "",
    "x",
];
const WHITE_SPACE: [&str; 11] =
    ["  ", "\t", "\n", "\r", "\r\n", " \n", "\n\n", "\u{a0}", "\u{3000}", "\u{85}", "\x0c"];

/// The bytes of text number `index` of a seed.
pub fn seeded(seed: u64, index: u64) -> Vec<u8> {
    [MARK, &seed.to_le_bytes(), &index.to_le_bytes()].concat()
}

/// The text that some bytes stand for. Most stand for themselves.
pub fn text_of(bytes: &[u8]) -> Cow<'_, [u8]> {
    match bytes.strip_prefix(MARK).map(<[u8]>::as_chunks) {
        Some((&[seed, index], [])) => {
            generate(u64::from_le_bytes(seed), u64::from_le_bytes(index)).into()
        }
        _ => bytes.into(),
    }
}

/// Gives a fuzzer generated texts between its own mutations, and small ones to mutate further.
#[derive(Default)]
pub struct Mutator {
    generated: u64,
}

impl Mutator {
    /// Changes the first `size` of `bytes`, at times by libFuzzer's `mutate`, and gives the new size.
    pub fn mutate(
        &mut self,
        (bytes, mut size): (&mut [u8], usize),
        luck: u32,
        mutate: impl FnOnce(&mut [u8], usize) -> usize,
    ) -> usize {
        let is_generated = Dice::seeded(luck.into(), 0).one_in(2);
        let new = match is_generated {
            true => seeded(luck.into(), self.generated),
            false => text_of(&bytes[..size]).into_owned(),
        };
        self.generated += u64::from(is_generated);
        if let Some(start) = bytes.get_mut(..new.len()) {
            start.copy_from_slice(&new);
            size = new.len();
        }
        if is_generated { size } else { mutate(bytes, size) }
    }
}

fn generate(seed: u64, index: u64) -> Vec<u8> {
    let dice = &mut Dice::seeded(seed, index);
    let turn = index.is_multiple_of(SWEEP_EVERY).then_some((index / SWEEP_EVERY) as usize);
    let sweep = (1..=64).map(|size| (Problem::School, size));
    let mut sweep = sweep.chain((3..=499).step_by(2).map(|size| (Problem::Blizzard, size)));
    if let Some((problem, size)) = turn.and_then(|turn| sweep.nth(turn)) {
        return valid(dice, problem, size);
    }

    // The odds give each of these ranges a like share of the time.
    let most = [5, 17, 65, 499][dice.weighted(&[6000, 1200, 200, 3])];
    let (problem, size) = match dice.pick(&[Problem::School, Problem::Blizzard, Problem::Maze]) {
        Problem::School => (Problem::School, dice.within(1..=most.min(64))),
        problem => (problem, dice.within(2..=most) | 1),
    };
    let mut text = valid(dice, problem, size);
    for _ in 0..dice.pick(&[1, 1, 1, 1, 2, 3]) {
        change(dice, &mut text);
    }
    text
}

fn valid(dice: &mut Dice, problem: Problem, size: usize) -> Vec<u8> {
    let mut numbers = vec![size as i64];
    with_game!(problem, |variant: G| {
        while let Some(number) = <G as Game>::Input::next_number(variant.rules, &numbers) {
            let mut choices = (number.max - number.min) as u64 + 1;
            if choices > 16 {
                // Every count of digits comes, and few of them most often.
                let digits = 1 + dice.weighted(&[300, 10, 1, 1, 1, 1, 1, 1, 1, 1]) as u32;
                choices = choices.min(if dice.one_in(2) { 3 } else { 10u64.pow(digits) });
            }
            numbers.push(number.min + dice.below(choices.try_into().unwrap_or(usize::MAX)) as i64);
        }
    });
    plain::write(&numbers).into_bytes()
}

fn change(dice: &mut Dice, text: &mut Vec<u8>) {
    let (word, other) = (any_word(dice, text), any_word(dice, text));
    let (gap, line) = (word.end..text.len().min(word.end + 1), line_at(text, word.start));
    let one_of = |dice: &mut Dice, characters: &str| {
        let character = characters.chars().nth(dice.below(characters.chars().count()));
        character.unwrap_or(' ').to_string().into_bytes()
    };
    let (range, new): (Range<usize>, Vec<u8>) = match dice.below(18) {
        0..3 => {
            (word, WORDS.split(' ').nth(dice.below(WORDS.split(' ').count())).unwrap_or("").into())
        }
        3 => {
            let most = 10usize.pow(dice.within(1..=9) as u32);
            (word, dice.below(most).to_string().into())
        }
        4 => (word, [one_of(dice, MINUS_SIGNS), b"1".into()].concat()),
        5 => (dice.pick(&[word.start, gap.start]).min(gap.end)..gap.end, Vec::new()),
        6 => {
            let start = dice.within(word.start..=gap.end);
            (start..text.len().min(start + dice.below(2)), vec![dice.below(256) as u8])
        }
        7 => (gap, one_of(dice, OTHER_SEPARATORS)),
        8 => (gap, dice.pick(&WHITE_SPACE).into()),
        9 => (word.clone(), [&text[word.clone()], b" ", &text[word]].concat()),
        // A number moves to another row, so that the count is still right.
        10 if word.end < other.start => {
            (word.start..other.start, [&text[gap.end..other.start], &text[word], b" "].concat())
        }
        11 => (line.clone(), text[line].repeat(dice.pick(&[0, 2]))),
        12 => (word.end..text.len(), Vec::new()),
        13 => {
            let count = dice.pick(&[1, 1, 2, 16, 17]);
            let (first, rest) = (dice.pick(&TITLES), "title\n".repeat(count - 1));
            (0..0, format!("{rest}{first}\n").into())
        }
        14 => (0..text.len(), with_line_ends(dice, text)),
        15 => (0..text.len(), encoded(dice, text)),
        16 if dice.one_in(400) => {
            let length = (MOST_BYTES + dice.pick(&[0, 1, 2, 3])).saturating_sub(text.len() + 1);
            let start = dice.pick(&[text.len(), gap.end]);
            (start..start, vec![dice.pick(b"  \n1\x01"); length])
        }
        _ => (word, dice.below(7).to_string().into()),
    };
    text.splice(range, new);
}

/// The first and the last words come often, and so do the middle one and those at a line's ends.
fn any_word(dice: &mut Dice, text: &[u8]) -> Range<usize> {
    let anywhere = dice.within(0..=text.len());
    let (line, header) = (line_at(text, anywhere), line_at(text, 0));
    let size: usize = String::from_utf8_lossy(&text[header.clone()])
        .split(' ')
        .next()
        .and_then(|it| it.parse().ok())
        .unwrap_or(0);
    let centre = header.end + size.min(499).pow(2) / 2 * 2;
    let from_end = text.len().saturating_sub(dice.within(1..=8));
    let places = [
        anywhere,
        anywhere,
        anywhere,
        line.start,
        line.end.max(2) - 2,
        dice.below(5),
        centre,
        from_end,
    ];
    let place = dice.pick(&places).min(text.len());
    let start = text[..place].iter().rposition(u8::is_ascii_whitespace).map_or(0, |gap| gap + 1);
    start
        ..text[place..]
            .iter()
            .position(u8::is_ascii_whitespace)
            .map_or(text.len(), |gap| place + gap)
}

/// With its line end.
fn line_at(text: &[u8], place: usize) -> Range<usize> {
    let is_end = |&byte: &u8| byte == b'\n';
    let start = text[..place].iter().rposition(is_end).map_or(0, |end| end + 1);
    start..text[place..].iter().position(is_end).map_or(text.len(), |end| place + end + 1)
}

/// Other line ends, for all lines or for some.
fn with_line_ends(dice: &mut Dice, text: &[u8]) -> Vec<u8> {
    let (new, share) =
        (dice.pick(&["\r\n", " \r\n", " \n", "\r", " ", " ", "\n\n"]), dice.pick(&[1, 1, 2, 3]));
    let mut changed = Vec::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\n").filter(|_| dice.one_in(share)) {
            Some(line) => changed.extend([line, new.as_bytes()].concat()),
            None => changed.extend(line),
        }
    }
    changed
}

/// UTF-8 or UTF-16 with a byte-order mark, or UTF-16 without one.
fn encoded(dice: &mut Dice, text: &[u8]) -> Vec<u8> {
    let marked = format!("\u{feff}{}", String::from_utf8_lossy(text));
    match dice.below(4) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => marked.encode_utf16().skip(1).flat_map(u16::to_le_bytes).collect(),
    }
}
