//! Text as it is posted: several inputs, with titles and answers between them.

use crate::common::Folder;

const NINE: &str = "2 1\n1 0\n-1 1";
const SIXTEEN: &str = "2 1\n1 1\n1 1";

#[test]
fn an_answer_is_read_in_every_place_that_people_put_it() {
    for (above, below) in [
        ("", "\n9"),
        ("", "\r\n\r\n9\r\n"),
        ("", "\n> 9"),
        ("", "\n=> 9"),
        ("", " -> 9"),
        ("", "\n→ 9"),
        ("", "\nANSWER 9"),
        ("", "\nANSWER\n9"),
        ("", "\nanswer: 9\nmy output: 4"),
        ("반례 1\n", "\n정답: 9점"),
        ("예제 입력 1\n", "\n예제 출력 1\n9"),
        ("answer: 9\n", ""),
        ("9\n", ""),
        ("", "\n정답: 9, 출력: 4"),
        ("", "\n답은 9입니다"),
        ("", "\n정답\n9\n내 출력\n4"),
        ("입력: ", "\n출력: 9"),
        ("1\n", "\n9"),
    ] {
        let ran = Folder::new().pipe("solve school", format!("{above}{NINE}{below}"));
        assert_eq!((ran.code, ran.out.as_str()), (0, "9\n"), "{above:?} {below:?} {ran:?}");
        assert!(ran.err.ends_with("the posted answer 9 is right\n"), "{above:?} {below:?} {ran:?}");
    }
}

#[test]
fn a_label_in_cp949_is_read_as_one_in_utf_8() {
    let post = [NINE.as_bytes(), b"\r\n\xc1\xa4\xb4\xe4: 4\r\n"].concat();
    let [saved, clean] = [post, format!("{NINE}\n정답: 4\n").into()]
        .map(|it| Folder::new().pipe("solve school", it));
    assert!(saved.err.ends_with("the posted answer 4 is wrong; the score is 9\n"), "{saved:?}");
    assert_eq!(saved.err, clean.err);
}

#[test]
fn several_inputs_each_get_their_own_answer() {
    for text in [
        format!("case 1\n{NINE}\n9\n\ncase 2\n{SIXTEEN}\n12\n"),
        format!("{NINE}\n9\n{SIXTEEN}\n12"),
        format!("ans 9\n{NINE}\n\nans 12\n{SIXTEEN}"),
        format!("{NINE}\n\n=> 12\n{SIXTEEN}"),
    ] {
        let folder = Folder::new();
        let solved = folder.write("post", &text).run("solve school post");
        assert_eq!((solved.code, solved.out.as_str()), (0, "9\n16\n"), "{text}");
        let wrong = "post, input 2: the posted answer 12 is wrong; the score is 16\n";
        let validated = folder.run("validate school post");
        assert!(solved.err.ends_with(wrong) && validated.out.ends_with(wrong), "{solved:?}");
        assert_eq!(validated.code, 1);
        assert!(folder.run("trace school post").out.contains("The answer is 9."));
        assert!(folder.run("trace school post --case 2").out.contains("The answer is 16."));
        assert_eq!(folder.run("trace school post --case 3").code, 2);
    }
}

#[test]
fn an_input_on_a_titles_line_is_read() {
    let text = format!("case 1: 2 1 1 0 -1 1 => 9\n\ncase 2\n{SIXTEEN}\n답은 7입니다");
    let ran = Folder::new().pipe("solve school", text);
    assert_eq!(ran.out, "9\n16\n");
    assert!(ran.err.contains("9 is right") && ran.err.contains("7 is wrong"), "{ran:?}");
}

#[test]
fn a_title_or_a_count_is_no_answer() {
    for text in [
        format!("답이 다르게 나오는 반례 1\n{NINE}\n\n답이 다르게 나오는 반례 2\n{SIXTEEN}"),
        format!("2\n{NINE}\n{SIXTEEN}"),
    ] {
        let ran = Folder::new().pipe("solve school", text);
        assert!(ran.out == "9\n16\n" && !ran.err.contains("answer"), "{ran:?}");
    }
}

#[test]
fn what_is_too_much_is_never_taken_for_an_answer() {
    for (game, text, cause) in [
        ("school", format!("{NINE}\n1 1"), "line 4, column 1: expected the end of the input"),
        ("school", format!("{NINE}\n1 1\n0"), "line 4, column 1: expected the end of the input"),
        ("school", format!("{NINE} 1\n9"), "line 3"),
        ("school", format!("{NINE}\n1"), "line 4 can be read in two ways"),
        ("school", "1 1\n1\n0".into(), "line 3 can be read in two ways"),
        ("school", "2 1 1 0 -1 1\n0".into(), "line 2 can be read in two ways"),
        ("school", format!("{NINE}\n9\n{SIXTEEN}"), "line 4 can be read in two ways"),
        ("school", format!("{NINE}\n9\n16"), "line 5 can be read in two ways"),
        ("school", format!("{NINE}\n9\n\n2 1\n1 1\n1 x\n16"), "line 8, column 3"),
        ("school", format!("7\n{NINE}\n{SIXTEEN}"), "line 1 can be read in two ways"),
        ("school", format!("{NINE}\ncase 2 2 1 1 1 1 1"), "line 4 can be read in two ways"),
        ("school", format!("{NINE}\nanswer: 1,234"), "line 4 can be read in two ways"),
        ("blizzard", "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n3 1\n4".into(), "line 6, column 1"),
    ] {
        let ran = Folder::new().pipe(&format!("solve {game}"), &text);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{text}\n{ran:?}");
    }
}

#[test]
fn a_direction_of_0_points_to_the_maze() {
    let folder = Folder::new();
    let ran = folder.write("a", "3 1\n0 0 0\n1 0 3\n1 2 1\n0 1\n").run("solve blizzard a");
    assert!(ran.code == 2 && ran.err.ends_with("sharkfuzz solve maze a\n"), "{ran:?}");
    assert_eq!(folder.run("solve maze-tower-defense a").out, "3\n");
}
