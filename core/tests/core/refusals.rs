//! Texts that are no game, and what the error says about each.

use shark_core::{Expected, Found, Input, MAX_INPUT_BYTES, blizzard, school};

use crate::parse::utf16;

/// Checks the position and what was found there, and that what was expected starts with `expected`.
#[track_caller]
fn check<T: Input>(
    text: impl AsRef<[u8]>,
    (line, column): (usize, usize),
    expected: &str,
    found: &str,
) {
    let message = T::parse(text.as_ref()).unwrap_err().to_string();
    let start = format!("line {line}, column {column}: expected {expected}");
    assert!(
        message.starts_with(&start) && message.ends_with(&format!(", found {found}")),
        "{message}"
    );
}

#[track_caller]
fn school(text: impl AsRef<[u8]>, position: (usize, usize), expected: &str, found: &str) {
    check::<school::Input>(text, position, expected, found);
}

#[track_caller]
fn blizzard(text: &str, position: (usize, usize), expected: &str, found: &str) {
    check::<blizzard::Input>(text, position, expected, found);
}

#[test]
fn words_that_are_almost_numbers() {
    for word in
        ["1.5", "1.0", "1-1", "--1", "-", "+1", "01", "-0", "1x", "l", "１", "2", "-2", "11"]
    {
        let text = format!("2 1\n1 0\n0 {word}\n");
        school(text, (3, 3), "the cell at row 2, column 2 (-1 to 1)", &format!("`{word}`"));
    }
    blizzard("3 1,000\n", (1, 5), "the cell at row 1, column 1", "`000`");
    blizzard("3 1\n0 0 0\n0.0 0\n0 0 0\n1 1\n", (3, 1), "the cell at row 2", "`0.0`");
}

#[test]
fn a_typo_in_the_header_is_no_title() {
    let game = "\n1 1\n1\n";
    school(format!("3 x{game}"), (1, 3), "the number of colours M", "`x`");
    school(format!("3 1x{game}"), (1, 3), "the number of colours M", "`1x`");
    for word in ["3x", "-3", "+3", ".3", "#3", "３"] {
        school(format!("{word} 1{game}"), (1, 1), "the size N", &format!("`{word}`"));
    }
}

#[test]
fn prose_is_no_title() {
    let titled = |lines| "words\n".repeat(lines) + "1 1 1";
    assert_eq!(school::Input::parse(titled(16).as_bytes()).unwrap().title_lines.len(), 16);
    school(titled(17), (17, 1), "the size N", "`words`");
}

#[test]
fn numbers_out_of_range() {
    school("65 1\n", (1, 1), "the size N (1 to 64)", "`65`");
    school("99999999999999999999 1\n", (1, 1), "the size N", "`99999999999999999999`");
    blizzard("4 1\n", (1, 1), "the odd size N (3 to 499)", "`4`");
    blizzard("3 1001\n", (1, 3), "the number of spells M (1 to 1000)", "`1001`");
    blizzard("3 1\n0 0 0\n0 1 0\n0 0 0\n1 1\n", (3, 3), "the shark's cell", "`1`");
    let board = "3 2\n0 0 0\n0 0 0\n0 0 0\n1 1\n";
    blizzard(&format!("{board}5 1\n"), (6, 1), "the direction of spell 2 (1 to 4)", "`5`");
    blizzard(&format!("{board}1 0\n"), (6, 3), "the distance of spell 2", "`0`");
    blizzard(&format!("{board}1 4294967296\n"), (6, 3), "the distance of spell 2", "`4294967296`");
}

#[test]
fn too_few_or_too_many_numbers() {
    school("", (1, 1), "the size N", "the end of the input");
    school("2 1\n1 1\n1\n\n", (3, 2), "the cell at row 2, column 2", "the end of the input");
    school("1 1 1\n\n 28\n", (3, 2), "the end of the input", "`28`");
    school("1 1\n1\n예제 출력", (3, 1), "the end of the input", "`예제`");
}

#[test]
fn rows_of_the_wrong_length_even_if_the_total_is_right() {
    school("2 1\n1 1 0\n1\n", (2, 5), "the end of the line after 2 numbers", "`0`");
    school("2 1\r\n1\r\n1 1 0\r\n", (2, 2), "the cell at row 1, column 2", "the end of the line");
    school("2 1\r1\r1 1 0\r", (2, 2), "the cell at row 1, column 2", "the end of the line");
    // The spells share a line, so only the other rows tell that lines are rows.
    let rows = "5 2\n0 0 0 0 0\n0 0 0 0\n0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0\n1 1 1 1\n";
    blizzard(rows, (3, 8), "the cell at row 2, column 5", "the end of the line");
    let board = "3 2\n0 0 0\n0 0 0\n0 0 0\n";
    blizzard(&format!("{board}1 1 1\n1\n"), (5, 5), "the end of the line after 2 numbers", "`1`");
    blizzard(
        &format!("{board}1\n1 1 1\n"),
        (5, 2),
        "the distance of spell 1",
        "the end of the line",
    );
}

#[test]
fn what_was_found_is_safe_to_print() {
    school("1 1 \x1b[2J", (1, 5), "the cell", r"`\u{1b}`");
    school("1 1 a\u{202e}'b", (1, 5), "the cell", r"`a\u{202e}'b`");
    school(
        format!("1 1 {}", "가".repeat(21)),
        (1, 5),
        "the cell",
        &format!("`{}...`", "가".repeat(20)),
    );
}

#[test]
fn what_cannot_be_decoded_is_named() {
    let (foreign, binary) =
        ("bytes that are not UTF-8; save the file as UTF-8", Found::Binary.to_string());
    school(b"1 1 \xff", (1, 5), "the cell", foreign);
    school(b"1\xa01\n1", (1, 1), "the size N", foreign);
    school(
        [utf16("\u{feff}1 1 1", u16::to_le_bytes), vec![b'1']].concat(),
        (1, 5),
        "the cell",
        foreign,
    );
    school(b"\x7fELF\x02\x01\x01\0\0\n1 1 1", (1, 1), "the size N", &binary);
    school(utf16("1 1 1", u16::to_le_bytes), (1, 1), "the size N", &binary);
}

#[test]
fn columns_count_characters_in_any_encoding() {
    let text = "\u{feff}2\u{3000}1 \u{2212}1 x";
    school(text, (1, 8), "the cell at row 1, column 2", "`x`");
    school(utf16(text, u16::to_be_bytes), (1, 8), "the cell at row 1, column 2", "`x`");
    school(utf16("\u{feff}1 x", u16::to_le_bytes), (1, 3), "the number of colours", "`x`");
}

#[test]
fn endless_input_is_too_large() {
    let endless = |start: &str, filler: u8| {
        let mut text = vec![filler; MAX_INPUT_BYTES + 1 + start.len() % 2];
        text[..start.len()].copy_from_slice(start.as_bytes());
        school::Input::parse(&text).unwrap_err()
    };
    let error = endless("1 1\n1 \n", b' ');
    assert_eq!(
        (error.line, error.found, error.expected),
        (3, Found::TooLong, Expected::EndOfInput)
    );
    assert_eq!(
        endless("1 ", b'1').to_string(),
        "line 1, column 3: expected the number of colours M (1 to 5), \
         found an input of more than 4194304 bytes"
    );
    assert_eq!(endless("1 x ", b'1').found, Found::Word("x".to_owned()));
    assert_eq!(endless("", 0).found, Found::Binary);
}

#[test]
fn a_refusal_lists_the_titles_that_were_skipped() {
    let text = b"\nInput: 2 1\n1 0\n-1 1\n";
    let error = <shark_core::school::Input as shark_core::Input>::parse(text).unwrap_err();
    assert_eq!((error.line, error.title_lines), (3, vec![2]));
}
