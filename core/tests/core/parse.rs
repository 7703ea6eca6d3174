//! The forms of text that read as the same game.

use rand::Rng;
use shark_core::{Input, MAX_INPUT_BYTES, blizzard, school};

use crate::common::*;

const SCHOOL: &str = "3 2\n1 -1 0\n2 2 1\n-1 0 1\n";
const BLIZZARD: &str = "3 2\n0 0 0\n1 0 2\n3 3 1\n4 1\n2 10\n";

/// `예제 입력 1 복사` in CP949.
const KOREAN_TITLE: &[u8] = b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1 \xba\xb9\xbb\xe7\r\n";

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// Checks that both games read the same after `change`, with these lines skipped as titles.
#[track_caller]
fn check<B: AsRef<[u8]>>(title_lines: &[usize], change: impl Fn(&str) -> B) {
    let parsed = school::Input::parse(change(SCHOOL).as_ref()).unwrap();
    assert_eq!((&*parsed.input.to_string(), &*parsed.title_lines), (SCHOOL, title_lines));
    let parsed = blizzard::Input::parse(change(BLIZZARD).as_ref()).unwrap();
    assert_eq!((&*parsed.input.to_string(), &*parsed.title_lines), (BLIZZARD, title_lines));
}

#[test]
fn any_line_ends() {
    for end in ["\n", "\r\n", "\r", " \n", "\n\n", "\r\r\n", " ", "],\n ["] {
        check(&[], |text| text.replace('\n', end));
    }
    check(&[], |text| text.trim_end().to_owned());
    check(&[], |text| format!("\n \n{text}\n\n"));
}

#[test]
fn any_separators() {
    for space in ["\t", "  ", "\u{a0}", "\u{3000}", ",", ", ", ";", ")(", "}{", "\u{200b} ", "\n"] {
        check(&[], |text| text.replace(' ', space));
    }
}

#[test]
fn any_minus_sign() {
    for minus in ["\u{2212}", "\u{2013}", "\u{ff0d}"] {
        check(&[], |text| text.replace('-', minus));
    }
}

#[test]
fn lines_wrapped_anywhere() {
    let wrapped = |text: &str, breaks: &[usize]| -> String {
        let ends = (1..).map(|count| if breaks.contains(&count) { "\n" } else { " " });
        text.split_whitespace().zip(ends).flat_map(|(word, end)| [word, end]).collect()
    };
    for breaks in [&[2][..], &[2, 11], &[2, 5], &[2, 5, 8], &[4, 7, 10], &[1, 4, 7]] {
        check(&[], |text| wrapped(text, breaks).replace("1 4 1 2", "1\n4 1 2"));
    }
    // Half of the lines look like rows, which is too few to hold the others to it.
    assert!(school::Input::parse(b"2 1\n1 1\n1\n1\n").is_ok());
}

#[test]
fn any_unicode_encoding() {
    check(&[], |text| format!("\u{feff}{text}"));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        check(&[], |text| utf16(&format!("\u{feff}{text}"), unit));
        check(&[1], |text| utf16(&format!("\u{feff}예제 입력 1 복사\r\n{text}"), unit));
    }
}

#[test]
fn titles_are_skipped_and_reported() {
    for title in ["예제 입력 1 복사", "Sample Input 1", "1번 예제", "# case 3 2", "```", "-----"]
    {
        check(&[1], |text| format!("{title}\n{text}"));
    }
    check(&[1], |text| [KOREAN_TITLE, text.as_bytes()].concat());
    check(&[2, 4], |text| format!("\nProblem 21611\r\rInput:\n\n{text}"));
}

#[test]
fn the_largest_text_is_read() {
    check(&[], |text| text.to_owned() + &" ".repeat(MAX_INPUT_BYTES - text.len()));
    let text = format!("a\n{SCHOOL}");
    let padded = " ".repeat(MAX_INPUT_BYTES - text.len()) + text.trim_end() + "\n";
    assert_eq!(school::Input::parse(padded.as_bytes()).unwrap().title_lines, [1]);
}

#[test]
fn printed_inputs_parse_back() {
    let rng = &mut seeded(1);
    for size in [3, 5, 19] {
        let (marbles, blocks) = (mixed_blizzard(rng, size, 12), mixed_school(rng, size));
        assert_eq!(blizzard::Input::parse(marbles.to_string().as_bytes()).unwrap().input, marbles);
        assert_eq!(school::Input::parse(blocks.to_string().as_bytes()).unwrap().input, blocks);
    }
}

/// A blank first line keeps the fast reader out. Whatever is accepted must be what is written.
#[test]
fn both_readers_agree_on_a_large_number_of_typos() {
    fn typos<T: Input>(original: &str) {
        let (mut rng, keys) = (seeded(2), b"0123456789 \n-x./:");
        for _ in 0..3000 {
            let mut text = original.as_bytes().to_vec();
            for _ in 0..rng.random_range(1..=2) {
                let (at, key) =
                    (rng.random_range(0..text.len()), keys[rng.random_range(0..keys.len())]);
                text.splice(at..at + rng.random_range(0..2), rng.random::<bool>().then_some(key));
            }
            let read = |text: &[u8]| T::parse(text).ok().map(|parsed| parsed.input.to_string());
            let (printed, text) = (read(&text), String::from_utf8(text).unwrap());
            assert_eq!(printed, read(format!("\n{text}").as_bytes()), "{text:?}");
            if let Some(printed) = printed {
                let numbers =
                    text.split_whitespace().skip_while(|word| word.parse::<i64>().is_err());
                assert!(printed.split_whitespace().eq(numbers), "{text:?}");
            }
        }
    }
    typos::<school::Input>(SCHOOL);
    typos::<blizzard::Input>(BLIZZARD);
}
