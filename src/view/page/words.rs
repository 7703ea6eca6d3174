//! The fixed words of the page, under the keys that its markup and its script use.

use std::collections::BTreeMap;

use shark_harness::lang::{Lang, Text, text};
use shark_harness::replay::Layout;

use crate::view::trace::terminal::{HEADINGS, Sides};

const WORDS: &[(&str, Text)] = &[
    ("colour", HEADINGS[0]),
    ("size", HEADINGS[1]),
    ("rainbows", HEADINGS[2]),
    ("anchor", HEADINGS[3]),
    ("first", text("First step", "처음으로")),
    ("previous", text("Previous step", "이전 단계")),
    ("next", text("Next step", "다음 단계")),
    ("last", text("Last step", "끝으로")),
    ("play", text("Play", "재생")),
    ("pause", text("Pause", "일시 정지")),
    ("speed", text("Speed", "재생 속도")),
    ("step", text("Step", "단계")),
    ("round", text("Round", "라운드")),
    ("smaller", text("Zoom out", "축소")),
    ("larger", text("Zoom in", "확대")),
    ("jump", text("First difference", "처음 달라지는 곳")),
    ("same", text("= The two games agree here", "= 두 게임의 상태가 같습니다")),
    ("parts", text("≠ The two games first differ here", "≠ 여기서 두 게임이 처음으로 달라집니다")),
    ("apart", text("≠ The two games differ here", "≠ 두 게임의 상태가 다릅니다")),
    (
        "unseen",
        text(
            "Your program's board was not seen here",
            "여기서는 내 프로그램의 격자를 확인하지 못했습니다",
        ),
    ),
    ("finding", text("Mistake %", "실수 %")),
    ("back", text("All solutions", "전체 풀이")),
    ("waits", text("Still at an earlier step: ", "앞 단계에 머물러 있습니다: ")),
    ("score", text("score %", "%점")),
    ("line", text("The line, cells % to %", "한 줄로 편 구슬: %~%번 칸")),
    ("none", text("No marbles", "구슬 없음")),
    ("more", text("and % more", "외 %개")),
    ("cell", text("row %, column %", "%행 %열")),
    ("place", text("cell %", "%번 칸")),
    ("gone", text("removed", "사라짐")),
    ("changed", text("changed", "바뀐 칸")),
    ("differs", text("differs", "서로 다른 칸")),
    ("chosen", text("chosen group", "고른 그룹")),
    ("code", text("Your code", "내 코드")),
    ("input", text("Input", "입력")),
    ("copy", text("Copy the input", "입력 복사")),
    ("copied", text("Copied", "복사했습니다")),
    ("selected", text("Selected: now copy it", "선택했습니다. 직접 복사하세요")),
    (
        "keys",
        text(
            "← → step · ⇧← ⇧→ round · R go to a round · Space play · Home End · D first difference · + − zoom",
            "← → 단계 · ⇧← ⇧→ 라운드 · R 라운드 번호로 이동 · Space 재생 · Home End · D 처음 달라지는 곳 · + − 확대, 축소",
        ),
    ),
];

/// Those words, and the name of each special value under that value.
pub fn all(lang: Lang, layout: &Layout, sides: Sides) -> BTreeMap<String, String> {
    let symbols = layout.symbols.iter().map(|&(value, _, name)| (value.to_string(), name));
    let words = WORDS.iter().map(|&(key, word)| (key.to_owned(), word));
    let sides = ["side0", "side1"].map(str::to_owned).into_iter().zip(sides.labels());
    words
        .chain(sides)
        .chain(symbols)
        .map(|(key, word)| (key, layout.worded(word.get(lang))))
        .collect()
}
