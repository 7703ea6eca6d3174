//! `gen`, `pack`, `faults`, and what every command shares.

use std::fs;

use shark_harness::{Lang, Problem};

use crate::common::{BINARY, Folder, finish};

#[test]
fn gen_reaches_an_event_or_says_why_not() {
    let folder = Folder::new();
    let case = folder.run("gen blizzard --seed 7 --event emptied-by-chain").out;
    let case = Problem::Blizzard.parse(case.as_bytes()).unwrap().input;
    assert!(case.reaches(Problem::Blizzard.event("emptied-by-chain", Lang::En).unwrap()), "{case}");
    let unknown = folder.run("gen blizzard --event empty").err;
    assert!(
        unknown.contains("no event `empty`") && unknown.contains("\n  line-empty  "),
        "{unknown}"
    );
    let impossible = folder.run("gen school --seed 1 --event one-cell --size 2");
    assert!(
        impossible.out.is_empty() && impossible.err.contains("reached `one-cell`"),
        "{}",
        impossible.err
    );
}

#[test]
fn gen_repeats_its_seed_and_stays_valid() {
    let folder = Folder::new();
    let case = folder.run("gen blizzard --seed 7 --family cascades --size 9").out;
    assert!(case.starts_with("9 "));
    assert_eq!(folder.run("gen blizzard --seed 7 --family cascades --size 9").out, case);
    assert_ne!(folder.run("gen blizzard --seed 8 --family cascades --size 9").out, case);
    assert_eq!(folder.pipe("validate blizzard", case).code, 0);

    let random = folder.run("gen school");
    assert_eq!(folder.run(&format!("gen school --{}", random.err)).out, random.out);
    for (wrong, hint) in
        [("--size 4", "3, 5, …, 49"), ("--size 51", "N = 51"), ("--family x", "deep-chain")]
    {
        let ran = folder.run(&format!("gen blizzard {wrong}"));
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(hint), "{ran:?}");
    }
}

#[test]
fn pack_writes_both_layouts_and_never_overwrites() {
    let folder = Folder::new();
    folder.write("oj/mine.in", "mine");
    for _twice in 0..2 {
        assert_eq!(folder.run("pack school oj").code, 0);
    }
    assert_eq!(
        fs::read_dir(folder.path("oj")).unwrap().count(),
        1 + 2 * shark_harness::Problem::School.sharp_set().len()
    );
    assert_eq!(folder.run("solve school oj/school-100.in").out, folder.read("oj/school-100.out"));
    assert_eq!(folder.run("pack school k --layout kattis").code, 0);
    assert_eq!(folder.read("k/data/secret/school-100.ans"), folder.read("oj/school-100.out"));

    folder.write("taken/school-050.out", "my own answer");
    let refused = folder.run("pack school taken");
    assert!(refused.code == 2 && refused.err.contains("school-050.out"), "{refused:?}");
    assert_eq!(folder.read("taken/school-050.out"), "my own answer");
    assert_eq!(fs::read_dir(folder.path("taken")).unwrap().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale_unless_it_is_given() {
    let faults = |extra: &[&str]| {
        finish(
            Folder::new()
                .command(BINARY)
                .args(["faults", "school"])
                .args(extra)
                .env("LC_ALL", "ko_KR.UTF-8"),
            b"",
        )
        .out
    };
    assert!(faults(&[]).contains("anchor-includes-rainbow\n    무지개 블록까지"));
    let mut plain = Folder::new().command(BINARY);
    plain.current_dir("/").arg("--help").env("LANGUAGE", "ko").env("LC_ALL", "C");
    assert!(finish(&mut plain, b"").out.contains("Usage"));
    assert!(faults(&["--lang", "en"]).contains("anchor-includes-rainbow\n    A rainbow can"));
}

#[test]
fn help_has_examples_and_the_rest_is_there() {
    let folder = Folder::new();
    for command in
        ["", "check", "solve", "validate", "gen", "pack", "faults", "trace", "completions"]
    {
        assert!(folder.run(&format!("{command} --help")).out.contains("Example"), "{command}");
    }
    let version = finish(folder.command(BINARY).arg("--version"), b"").out;
    assert_eq!(version, format!("sharkfuzz {}\n", env!("CARGO_PKG_VERSION")));
    assert!(folder.run("completions bash").out.contains("--time-limit"));
    assert_eq!(folder.run("solve chess").code, 2);
}

#[test]
fn help_and_argument_errors_follow_the_language() {
    let folder = Folder::new();
    let has_hangul = |line: &str| line.contains(|letter| ('가'..='힣').contains(&letter));
    for command in
        ["", "check", "solve", "validate", "gen", "pack", "faults", "trace", "completions"]
    {
        let help = folder.run(&format!("--lang ko {command} --help")).out;
        let is_prose = |line: &&str| line.contains("  ") && line.trim().contains("  ");
        assert!(help.lines().filter(is_prose).all(has_hangul), "{help}");
        assert!(
            help.contains("사용법") && !help.contains("default") && !help.contains("Print"),
            "{help}"
        );
    }
    for (arguments, words) in [
        ("check schol a.py", "혹시 `school`"),
        ("check", "빠졌습니다"),
        ("check school", "파일(FILE)이나 폴더"),
        ("check school a.py --time 0", "0.01초 이상"),
        ("trace school --json --plain", "함께 쓸 수 없는"),
        ("chek", "알 수 없는 명령"),
        ("gen school --sed 1", "알 수 없는 인자"),
    ] {
        let ran = folder.run(&format!("{arguments} --lang=ko"));
        assert!(ran.code == 2 && ran.err.starts_with("오류") && ran.err.contains(words), "{ran:?}");
    }
}
