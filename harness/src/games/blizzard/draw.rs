//! The frames of a spell. Their cells are the spiral line.

use std::iter::once;

use shark_core::blizzard::{Direction, spiral};

use super::numbering;
use super::play::{Blast, Line, Round, count_marbles, remove, runs};
use crate::game::{Drawing, Frame, Frames, Layout, Phase, State, counted};
use crate::lang::{Lang, Text, text, tr};

pub const DRAWING: Drawing<Round> = Drawing { layout, frames };

const MARBLE: Text = text("marble", "구슬");
const RUN: Text = text("run", "그룹");
const DIRECTIONS: [Text; 4] =
    [text("up", "위쪽"), text("down", "아래쪽"), text("left", "왼쪽"), text("right", "오른쪽")];

fn layout(size: usize) -> Layout {
    let mut places = vec![None; size * size];
    for (place, cell) in spiral(size).into_iter().enumerate() {
        places[cell] = Some(place);
    }
    Layout { size, places, spiral: true, empty: 0, symbols: &[], words: &[] }
}

fn frames(lang: Lang, layout: &Layout, round: Round, score: u64, after: State) -> Frames<'static> {
    let number = round.number;
    let struck = layout.cells(&round.struck);
    let sentence = regroup(lang, &round, score, &after);
    let score = score + round.strike_points;
    let strike = Frame::new(number, Phase::Strike, &struck, score, strike(lang, &round));
    let closed = close_up(lang, number, 0, &struck, &round.closed, score);
    let regroup =
        Frame::new(number, Phase::Regroup, &layout.cells(after.board), after.score, sentence);

    let (mut line, mut score) = (round.closed, score);
    let waves = round.waves.into_iter().zip(1..).flat_map(move |(blasts, wave)| {
        let sentence = explode(lang, &line, &blasts);
        let mut gapped = line.clone();
        for blast in &blasts {
            gapped[blast.run.clone()].fill(0);
            score += blast.points;
        }
        remove(&mut line, &blasts);
        let exploded = Frame::new(number, Phase::Explode(wave), &gapped, score, sentence);
        [exploded, close_up(lang, number, wave, &gapped, &line, score)]
    });
    Box::new([strike, closed].into_iter().chain(waves).chain(once(regroup)))
}

fn marbles_in(line: &[i32]) -> usize {
    line.iter().filter(|&&marble| marble > 0).count()
}

fn strike(lang: Lang, round: &Round) -> String {
    let (d, s) = round.spell;
    let direction = DIRECTIONS[d - 1].get(lang);
    let d = numbering(round.rules).of(Direction::ALL[d - 1]);
    let marbles = counted(lang, round.marbles_before - count_marbles(&round.struck), MARBLE);
    let points = match round.strike_points {
        0 => String::new(),
        points => tr!(lang, ": +{points}", ": +{points}점"),
    };
    tr!(
        lang,
        "Ice flies {direction} (d = {d}, s = {s}) and destroys {marbles}{points}.",
        "얼음 파편을 {direction}으로 던져(d = {d}, s = {s}) {marbles}를 파괴합니다{points}."
    )
}

fn close_up(lang: Lang, round: usize, wave: usize, old: &[i32], new: &Line, score: u64) -> Frame {
    let (had, has) = (marbles_in(old), marbles_in(new));
    let (marbles, change) = (counted(lang, has, MARBLE), counted(lang, has.abs_diff(had), MARBLE));
    let sentence = if has > had {
        tr!(
            lang,
            "The line closes up, and takes in {change} from past the last cell.",
            "빈칸을 당기면서 마지막 칸 너머에 있던 {change}가 딸려 옵니다."
        )
    } else if has < had {
        tr!(
            lang,
            "The line closes up, and loses {change} on the way.",
            "빈칸을 당기다가 {change}를 빠뜨립니다."
        )
    } else if has == 0 {
        tr!(lang, "No marble is left.", "남은 구슬이 없습니다.")
    } else if old.starts_with(new) {
        tr!(
            lang,
            "There is no gap to close: {marbles}.",
            "당길 빈칸이 없습니다. {marbles}가 남습니다."
        )
    } else {
        tr!(
            lang,
            "The line closes up towards the shark: {marbles}.",
            "구슬이 상어 쪽으로 이동해 빈칸을 채웁니다. {marbles}가 남습니다."
        )
    };
    Frame::new(round, Phase::CloseUp(wave), new, score, sentence)
}

fn explode(lang: Lang, line: &[i32], blasts: &[Blast]) -> String {
    let points: u64 = blasts.iter().map(|blast| blast.points).sum();
    let marbles = counted(lang, blasts.iter().map(|blast| blast.run.len()).sum(), MARBLE);
    match blasts {
        [Blast { run, .. }] => {
            let (colour, first, last) = (line[run.start], run.start + 1, run.end);
            tr!(
                lang,
                "A run of {colour}s explodes, taking cells {first} to {last}: +{points}.",
                "{colour}번 구슬이 폭발해 {first}~{last}번 칸이 비워집니다: +{points}점."
            )
        }
        _ => {
            let runs = counted(lang, blasts.len(), RUN);
            tr!(
                lang,
                "{runs} explode at once, {marbles} in all: +{points}.",
                "{runs}가 동시에 폭발해 {marbles}가 사라집니다: +{points}점."
            )
        }
    }
}

fn regroup(lang: Lang, round: &Round, score: u64, after: &State) -> String {
    let runs = counted(lang, runs(&round.exploded).count(), RUN);
    let marbles = counted(lang, marbles_in(&round.regrouped), MARBLE);
    let mut sentence = if round.exploded.is_empty() && round.regrouped.is_empty() {
        tr!(lang, "There is nothing to regroup.", "변화할 구슬이 없습니다.")
    } else {
        tr!(lang, "Regrouping turns {runs} into {marbles}.", "{runs}가 {marbles}로 변화합니다.")
    };
    let held = count_marbles(after.board);
    if held != marbles_in(&round.regrouped) {
        sentence += &tr!(lang, " The board holds {held}.", " 격자에는 {held}개가 놓입니다.");
    }
    let (earned, kept) = (score + round.points(), after.score);
    if earned != kept {
        sentence += &tr!(
            lang,
            " The score drops from {earned} to {kept}.",
            " 점수가 {earned}점에서 {kept}점으로 줄어듭니다."
        );
    }
    sentence
}
