//! Where a program goes wrong: the sentence, its lines, and its board beside the right one.

use std::fmt::Write;
use std::rc::Rc;

use shark_harness::lang::{Lang, text, tr};
use shark_harness::replay::{Frame, Pair, Phase, Replay};
use shark_harness::{Case, Model};

use super::check::Report;
use super::terminal::escaped;
use super::trace::terminal::{Sides, alone, side_by_side};
use crate::check::Finding;
use crate::locate::{Evidence, Location, Piece, Place, Seen};

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 110;
/// The most of the right game that is drawn where no place is known.
const MOST_FRAMES: usize = 7;
const LARGEST_GAME: usize = 7;

/// The rows under `Where`.
pub fn notes(report: &Report, finding: &Finding) -> Option<(String, String)> {
    let lang = report.lang;
    let text = match &finding.place {
        Place::Unwatched => return None,
        Place::Unseen => tr!(
            lang,
            "Not seen: the program's variables could not be followed.",
            "알 수 없습니다. 프로그램의 변수를 따라가지 못했습니다."
        ),
        Place::Found(location) => {
            let others: Vec<String> = location.elsewhere.iter().map(|it| piece(lang, it)).collect();
            let others = others.join("; ");
            let also = match &location.evidence {
                _ if others.is_empty() => others,
                Evidence::Endless => {
                    tr!(lang, "\nIt calls {others}.", "\n여기서 호출하는 곳: {others}")
                }
                _ => tr!(
                    lang,
                    "\nThe mistake may also lie in {others}.",
                    "\n다음 부분이 원인일 수도 있습니다: {others}"
                ),
            };
            sentence(lang, location) + &also
        }
    };
    Some((tr!(lang, "Where", "위치"), text))
}

fn sentence(lang: Lang, location: &Location) -> String {
    let (Location { phase, evidence, .. }, round) = (location, location.round.unwrap_or(0));
    let (place, name) = (piece(lang, &location.place), location.variable.as_deref().unwrap_or(""));
    let when = match phase.map(|phase| (phase, step(lang, phase))) {
        Some((Phase::Start | Phase::End, step)) => format!("{step}: "),
        Some((_, step)) => tr!(lang, "round {round}, {step}: ", "{round}라운드, {step}: "),
        None if round == 0 => String::new(),
        None => tr!(lang, "round {round}: ", "{round}라운드: "),
    };
    let what = match (evidence, location.boards.last()) {
        (Evidence::Board { .. }, Some(Seen { phase, line, variable, .. })) => {
            let (done, wrong) = (done(lang, *phase), format!("`{name}` is "));
            let wrong = if variable == name { "" } else { &wrong };
            tr!(
                lang,
                "`{variable}` is right after {done} (line {line}), and {wrong}wrong after {place}",
                "{done} 뒤({line}번째 줄)의 `{variable}` 값은 맞고, {place} 뒤의 `{name}` 값은 틀립니다"
            )
        }
        (Evidence::Board { .. }, None) => {
            tr!(lang, "`{name}` is wrong after {place}", "{place} 뒤의 `{name}` 값이 틀립니다")
        }
        (Evidence::Score { theirs, right }, _) => tr!(
            lang,
            "the boards are right, but `{name}` makes the score {theirs}, not {right}, in {place}",
            "격자는 맞지만 {place}에서 `{name}`의 점수가 {right}점이 아니라 {theirs}점이 됩니다"
        ),
        (Evidence::Unread(count), _) => tr!(
            lang,
            "no variable ever holds {count}; see {place}",
            "{count} 값을 담은 변수가 없습니다. 확인할 곳: {place}"
        ),
        (Evidence::Spiral, _) => tr!(
            lang,
            "`{name}` does not follow the spiral after {place}",
            "{place} 뒤의 `{name}` 값이 나선 순서와 다릅니다"
        ),
        (Evidence::Missed, _) => tr!(
            lang,
            "the boards are right so far, but the program does not take this step; see {place}",
            "여기까지 격자는 맞지만 이 단계를 실행하지 않습니다. 확인할 곳: {place}"
        ),
        (Evidence::Ending { right }, _) => tr!(
            lang,
            "`{name}` holds the right score, {right}, after the last round, and then come {place}",
            "마지막 라운드가 끝났을 때 `{name}`의 점수({right}점)는 맞습니다. 그 뒤에 실행되는 곳: {place}"
        ),
        (Evidence::Answer, _) => tr!(
            lang,
            "the boards are right to the end, but the score is not; see {place}",
            "격자는 끝까지 맞지만 점수가 틀립니다. 확인할 곳: {place}"
        ),
        (Evidence::Endless, _) => {
            tr!(lang, "the program keeps running in {place}", "{place}에서 빠져나오지 못합니다")
        }
    };
    when + &what
}

pub fn piece(lang: Lang, Piece { lines: [first, last], function, is_whole }: &Piece) -> String {
    let lines = if first == last {
        tr!(lang, "line {first}", "{first}번째 줄")
    } else {
        tr!(lang, "lines {first}-{last}", "{first}~{last}번째 줄")
    };
    match function {
        Some(name) if *is_whole => tr!(lang, "{name}(), {lines}", "{name}()({lines})"),
        Some(name) => tr!(lang, "{lines} of {name}()", "{name}()의 {lines}"),
        None => lines,
    }
}

fn step(lang: Lang, phase: Phase) -> String {
    match phase {
        Phase::Start => tr!(lang, "reading the board", "입력 읽기"),
        Phase::FirstGravity => tr!(lang, "first gravity", "첫 번째 중력"),
        Phase::SecondGravity => tr!(lang, "second gravity", "두 번째 중력"),
        Phase::End => tr!(lang, "after the game", "게임이 끝난 뒤"),
        _ => phase.name(lang),
    }
}

/// A step, as what a board comes after.
fn done(lang: Lang, phase: Phase) -> String {
    let english = match phase {
        Phase::Start => "reading".to_owned(),
        Phase::Explode(_) => step(Lang::En, phase),
        Phase::CloseUp(_) => "closing up".to_owned(),
        Phase::Regroup => "regrouping".to_owned(),
        Phase::Remove => "the removal".to_owned(),
        _ => format!("the {}", step(Lang::En, phase)),
    };
    let korean = step(Lang::Ko, phase);
    tr!(lang, "{english}", "{korean}")
}

/// The user's lines, under their numbers. The middle of a long piece is left out.
pub fn listing(source: &str, [first, last]: [usize; 2]) -> String {
    let lines: Vec<_> = (1..).zip(source.lines()).take(last).skip(first - 1).collect();
    let lines: Vec<_> = lines.into_iter().map(|(at, it)| (at, it.replace('\t', "    "))).collect();
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let filled = lines.iter().filter(|(_, line)| !line.trim().is_empty());
    let margin = filled.map(|(_, line)| indent(line)).min().unwrap_or(0);
    let (width, mut out) = (last.to_string().len(), String::new());
    let hidden = MOST_LINES - 5..lines.len().saturating_sub(5);
    for (index, (number, line)) in lines.iter().enumerate() {
        let line = line.get(margin..).unwrap_or_default();
        let cut = line.char_indices().nth(MOST_COLUMNS).map(|(at, _)| format!("{}…", &line[..at]));
        if !hidden.contains(&index) {
            let row = format!("{number:>width$} | {}", escaped(cut.as_deref().unwrap_or(line)));
            let _ = writeln!(out, "{}", row.trim_end());
        } else if index == hidden.start {
            let _ = writeln!(out, "{:>width$} |", "…");
        }
    }
    out
}

/// The right game as far as the program was seen, with its own board beside each frame that it held.
pub fn pairs(lang: Lang, input: &Case, location: &Location) -> Vec<Pair> {
    let own = |right: &Frame, Seen { variable, line, cells, .. }: &Seen| {
        let sentence = tr!(
            lang,
            "`{variable}` after line {line}.",
            "{line}번째 줄 뒤의 `{variable}` 값입니다."
        );
        let phase = if right.phase == Phase::End { Phase::Remove } else { right.phase };
        let frame = Frame::new(right.round, phase, cells, right.score, sentence);
        Frame { before: right.before.clone(), ..frame }
    };
    let wrong = match &location.evidence {
        Evidence::Board { theirs, right } => Some((theirs, right)),
        _ => None,
    };
    let (replay, mut pairs) = (Replay::new(lang, input, None, None), Vec::new());
    for right in replay.frames(&Model::right()).take_while(|it| Some(it.round) <= location.round) {
        let is_it = |seen: &&Seen| (seen.round, seen.phase) == (right.round, right.phase);
        if let Some(theirs) = wrong.map(|(theirs, _)| theirs).filter(is_it) {
            let theirs = own(&right, theirs);
            pairs.push([right, theirs].map(Rc::new));
            return pairs;
        } else if let Some(seen) = location.boards.iter().find(is_it) {
            let theirs = own(&right, seen);
            pairs.push([right, theirs].map(Rc::new));
        }
    }
    if let (Evidence::Score { theirs, .. }, Some([_, own])) = (&location.evidence, pairs.last_mut())
    {
        Rc::get_mut(own).expect("it is new").score = (*theirs).max(0) as u64;
    }
    // The right game has no frame for a wave in which nothing explodes.
    if let Some((theirs, cells)) = wrong {
        let sentence = text("No run is long enough to explode.", "폭발할 만큼 긴 그룹이 없습니다.");
        let score = pairs.last().map_or(0, |[right, _]: &Pair| right.score);
        let right = Frame::new(theirs.round, theirs.phase, cells, score, sentence.get(lang).into());
        let right = Frame { before: right.cells.clone(), ..right };
        let theirs = own(&right, theirs);
        pairs.push([right, theirs].map(Rc::new));
    }
    pairs
}

/// The program's first wrong board beside the right one.
pub fn picture(lang: Lang, input: &Case, location: &Location) -> Option<String> {
    let is_wrong = matches!(location.evidence, Evidence::Board { .. });
    let pair = is_wrong.then(|| pairs(lang, input, location).pop())??;
    Some(side_by_side(lang, &input.problem().layout(input.size()), &pair, Sides::Program))
}

/// The right game, or the round in which the program goes wrong, and the command that draws it all.
pub fn right_game(lang: Lang, input: &Case, round: Option<usize>) -> String {
    let replay = Replay::new(lang, input, None, round);
    let most = if input.size() <= LARGEST_GAME { MOST_FRAMES } else { 0 };
    let frames = replay.frames(&Model::right()).filter(|frame| frame.phase != Phase::Start);
    let frames: String =
        frames.take(most).map(|it| alone(lang, &replay.layout, &it) + "\n").collect();
    let label = tr!(
        lang,
        "The right game, not your program's:\n\n",
        "아래는 내 프로그램이 아니라 올바른 게임의 진행입니다:\n\n"
    );
    let game = input.problem().name();
    let command = tr!(
        lang,
        "To see every step, give the input to: sharkfuzz trace {game}\n",
        "모든 단계를 보려면 반례를 이 명령에 입력하세요: sharkfuzz trace {game}\n"
    );
    if frames.is_empty() { command } else { label + &frames + &command }
}
