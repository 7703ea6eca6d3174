//! `solve` and `validate`: what they accept, and how they refuse.

use crate::common::{BINARY, Folder, finish};

const FOUR: &str = "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n";
const NINE: &str = "2 1\n1 0\n-1 1\n";

#[test]
fn solve_prints_a_score_for_each_file_on_each_engine() {
    let folder = Folder::new();
    folder.write("a", FOUR).write("b", FOUR.replace("2 1\n2 1", "2 1\n1 1"));
    for options in ["", "--engine core", "--engine reference", "--backend portable"] {
        let ran = folder.run(&format!("solve 21611 a b a {options}"));
        assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "4\n0\n4\n", ""));
    }
    assert_eq!(folder.pipe("solve 21609", NINE).out, "9\n");
}

#[test]
fn pasted_and_windows_files_give_the_same_score() {
    let utf16: Vec<u8> =
        format!("\u{feff}{NINE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cp949_title = [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", NINE.as_bytes()].concat();
    let texts = ["\u{feff}2 1\r\n1\t0\r\n\r\n-1\u{a0}1", "2 1 1 0 -1 1", "2, 1\n[[1, 0], [−1, 1]]"];
    for bytes in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain([utf16]) {
        let ran = Folder::new().pipe("solve school", bytes);
        assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "9\n", ""));
    }
    for bytes in [cp949_title, format!("예제 입력 1 복사\n{NINE}").into_bytes()] {
        let ran = Folder::new().pipe("solve school", bytes);
        assert_eq!(
            (ran.out.as_str(), ran.err.as_str()),
            ("9\n", "standard input: skipped line 1, a title\n")
        );
    }
}

#[test]
fn a_refusal_names_the_file_the_place_and_both_sides() {
    let folder = Folder::new();
    folder.write("good", NINE).write("bad.txt", "2 1\n1 0\n-1 x\n");
    let ran = folder.run("solve school good bad.txt good");
    assert_eq!((ran.code, ran.out.as_str()), (2, "9\n"));
    assert_eq!(
        ran.err,
        "error: bad.txt: line 3, column 4: expected the cell at row 2, column 2 (-1 to 1), found `x`\n"
    );
    let korean = folder.run("solve school bad.txt --lang ko").err;
    assert!(
        korean.starts_with("오류: bad.txt: 3번째 줄, 4번째 글자") && korean.contains("2행 2열"),
        "{korean}"
    );
    assert_eq!(folder.run("solve school gone").err, "error: gone: no such file or folder\n");
}

#[test]
fn a_refusal_says_that_a_title_may_have_swallowed_the_header() {
    let ran = Folder::new().pipe("solve school", format!("입력 {NINE}"));
    assert_eq!(ran.code, 2);
    assert!(ran.err.starts_with("standard input: skipped line 1, a title\nerror: "), "{}", ran.err);
}

#[test]
fn broken_and_binary_inputs_are_refused() {
    for text in ["", "2 1\n1 0\n-1", "2 1\n1 0\n-1 1 7", "2 1\n1 0\n-1 2", "65 1", "\0\0\0\0\0"] {
        let ran = Folder::new().pipe("solve school", text);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""));
        assert!(ran.err.starts_with("error: standard input: line "), "{}", ran.err);
    }
}

#[test]
fn a_text_over_the_limit_is_refused_for_its_size() {
    for part in ["\n", "1\n", NINE] {
        let ran = Folder::new()
            .pipe("solve school", format!("{part}\n").repeat(1 + (4 << 20) / part.len()));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("4 MiB"), "{}", ran.err);
    }
}

#[test]
fn an_input_outside_the_judges_limits_is_solved_with_a_warning_and_is_not_valid() {
    let folder = Folder::new();
    folder.write("good", FOUR).write("run", "3 1\n0 0 0\n2 0 0\n2 2 2\n1 1\n").write("bad", "3");
    let solved = folder.run("solve blizzard run");
    assert_eq!((solved.code, solved.out.as_str()), (0, "8\n"));
    assert!(solved.err.starts_with("warning: run: the judge never gives this input: four equal"));

    assert_eq!(folder.run("validate blizzard good").code, 0);
    let mixed = folder.run("validate blizzard run good");
    assert_eq!(mixed.code, 1);
    assert!(
        mixed.out.contains("four equal marbles start at row 2, column 1")
            && mixed.out.ends_with("good: valid\n")
    );
    let broken = folder.run("validate blizzard bad gone good");
    assert_eq!(
        (broken.code, broken.out.as_str(), broken.err.lines().count()),
        (2, "good: valid\n", 2)
    );
}

#[test]
fn a_closed_pipe_is_quiet() {
    let folder = Folder::new();
    folder.write("a", FOUR);
    for arguments in [
        &["solve", "blizzard", "a"][..],
        &["faults", "school"],
        &["gen", "school", "--seed", "1"],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(folder.command(BINARY).args(arguments).stdout(writer), b"");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{arguments:?}");
    }
}
