//! The page: one HTML file that holds its frames, its style and its script.
//!
//! `frames.js` describes the data. Other people's text travels only inside that data, and the
//! script shows it only as text.

mod edits;
mod words;

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use shark_harness::Model;
use shark_harness::lang::{Lang, tr};
use shark_harness::replay::{Frame, Layout, Pair, Phase, Replay};

use crate::check::Finding;
use crate::locate::Piece;
use crate::view::check::Report;
use crate::view::input::io_error;
use crate::view::place;
use crate::view::terminal::{escaped, shown};
use crate::view::trace::terminal::Sides;

/// How a page of ours begins.
pub const SIGNATURE: &str =
    "<!doctype html>\n<!-- Written by sharkfuzz, which may overwrite it. -->\n";
/// Each script comes after those that it imports.
const SCRIPTS: [&str; 5] = [
    include_str!("frames.js"),
    include_str!("tiles.js"),
    include_str!("panes.js"),
    include_str!("board.js"),
    include_str!("player.js"),
];
/// Past this N, a cell is too small to read on any screen.
const MAX_SIZE: usize = 99;
/// With the rest of the page, this stays under 5 MB.
const MAX_FRAME_BYTES: usize = 4_700_000;
const MAX_NOTE_CHARS: usize = 2000;

/// What watching a program adds to a page.
#[derive(Default)]
struct Own {
    /// Its boards beside the right ones. Where there are none, the page shows the replay.
    pairs: Vec<Pair>,
    /// Its lines, each with its number and how much it is suspected, from 0 to 2.
    code: Vec<(usize, String, u8)>,
}

/// The page of a check's finding.
pub fn of_finding(report: &Report, finding: &Finding) -> Result<String> {
    let (lang, input) = (report.lang, &finding.record.input);
    let own = finding.place.location().map(|location| {
        let line = |(number, text)| {
            let holds = |piece: &Piece| (piece.lines[0]..=piece.lines[1]).contains(&number);
            let is_other = location.elsewhere.iter().any(holds);
            (number, note(text), if holds(&location.place) { 2 } else { u8::from(is_other) })
        };
        let mut pairs = place::pairs(lang, input, location);
        if finding.drawable().is_some() && !pairs.iter().any(|[right, own]| right.differs(own)) {
            pairs.clear();
        }
        Own { pairs, code: (1..).zip(report.source.lines()).map(line).collect() }
    });
    let own = own.unwrap_or_default();
    let model = finding.drawable().filter(|_| own.pairs.is_empty());
    written(&Replay::new(lang, input, model, None), &report.page_notes(finding), own)
}

/// The page of the wanted frames. `notes` are labels with any text, shown above the board.
pub fn of_replay(replay: &Replay, notes: &[(String, String)]) -> Result<String> {
    written(replay, notes, Own::default())
}

fn written(replay: &Replay, notes: &[(String, String)], own: Own) -> Result<String> {
    let sides = if own.pairs.is_empty() { Sides::Model } else { Sides::Program };
    let (lang, layout, size) = (replay.lang, &replay.layout, replay.layout.size);
    ensure!(
        size <= MAX_SIZE,
        tr!(
            lang,
            "N is {size}, and a page shows boards up to N = {MAX_SIZE}; use --plain or --json",
            "N이 {size}인데, 페이지는 N이 {MAX_SIZE} 이하일 때만 만들 수 있습니다. --plain이나 --json을 쓰세요"
        )
    );
    let notes: Vec<_> = notes.iter().map(|(label, text)| [note(label), note(text)]).collect();
    let setting = json!({
    "lang": tr!(lang, "en", "ko"),
    "title": replay.input.problem().title().get(lang),
    "words": words::all(lang, layout, sides),
    "own": sides == Sides::Program,
    "code": own.code,
    "notes": notes,
    "elsewhere": elsewhere(replay),
    "input": replay.input.to_string(),
    "size": size,
    "places": layout.places,
    "spiral": layout.spiral,
    "empty": layout.empty,
            });
    // Without a `<`, no text can end the element that holds the data.
    let data = format!(r#"{{"setting":{setting},"steps":[{}]}}"#, steps(replay, own.pairs)?);
    let data = data.replace('<', "\\u003c");
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let script: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    Ok(format!(
        concat!("{}", include_str!("page.html")),
        SIGNATURE,
        style = include_str!("page.css"),
        data = data,
        script = script.join("\n"),
    ))
}

/// Where the games first differ, if that is not on this page.
fn elsewhere(replay: &Replay) -> Option<String> {
    let lang = replay.lang;
    let Some(pair) = replay.parting(replay.fault?) else {
        return Some(tr!(
            lang,
            "The two games never differ on this input: every phase ends as the rules have it.",
            "이 입력에서는 두 게임이 끝까지 같습니다. 모든 단계의 결과가 정답과 같습니다."
        ));
    };
    let round = pair[0].round.max(pair[1].round);
    (replay.round? != round).then(|| {
        tr!(
            lang,
            "The two games first differ in round {round}, which is not on this page. Trace again without --round to see it.",
            "두 게임은 {round}라운드에서 처음 달라지는데, 이 페이지에는 그 라운드가 없습니다. --round 없이 다시 실행하면 볼 수 있습니다."
        )
    })
}

/// The steps as JSON, with commas between them.
fn steps(replay: &Replay, own: Vec<Pair>) -> Result<String> {
    let steps: Box<dyn Iterator<Item = Vec<Rc<Frame>>>> = match replay.fault {
        _ if !own.is_empty() => Box::new(own.into_iter().map(Vec::from)),
        Some(fault) => Box::new(replay.pairs(fault).map(Vec::from)),
        None => Box::new(replay.frames(&Model::right()).map(|frame| vec![Rc::new(frame)])),
    };
    let (mut text, mut shown) = (String::new(), Vec::new());
    for step in steps {
        let frames = step.iter().enumerate().map(|(side, frame)| match shown.get(side) {
            Some(last) if Rc::ptr_eq(last, frame) => Value::Null,
            last => {
                let follows = last.is_some_and(|last| last.cells == frame.before);
                encoded(replay.lang, &replay.layout, frame, follows)
            }
        });
        let differs = step.last().is_some_and(|last| step[0].differs(last));
        let record = json!({ "frames": frames.collect::<Vec<_>>(), "differs": differs });
        text.extend([if shown.is_empty() { "" } else { ",\n" }, &record.to_string()]);
        shown = step;
        if text.len() > MAX_FRAME_BYTES {
            bail!(tr!(
                replay.lang,
                "the page would be larger than 5 MB; --round N writes one round, and --plain or --json any amount",
                "페이지가 5 MB를 넘습니다. --round N으로 한 라운드만 담거나 --plain이나 --json을 쓰세요"
            ));
        }
    }
    Ok(text)
}

fn encoded(lang: Lang, layout: &Layout, frame: &Frame, follows: bool) -> Value {
    let mut record = json!({
        "round": frame.round,
        "title": frame.title(lang),
        "text": frame.sentence,
        "score": frame.score,
        "edits": edits::edits(&frame.before, &frame.cells, layout.empty),
    });
    if !follows {
        record["before"] = json!(*frame.before);
    }
    if frame.phase == Phase::End {
        record["over"] = json!(true);
    }
    if frame.phase.destroys() || frame.phase.moves() {
        record["marks"] = json!(if frame.phase.destroys() { "gone" } else { "changed" });
    }
    if !frame.groups.is_empty() {
        let groups = frame.groups.iter();
        record["groups"] =
            groups.map(|one| json!([one.colour, one.rainbows, one.anchor, one.cells])).collect();
    }
    record
}

fn note(text: &str) -> String {
    let text = text.trim_end();
    let cut = text.char_indices().nth(MAX_NOTE_CHARS);
    cut.map_or_else(|| escaped(text), |(end, _)| escaped(&text[..end]) + "…")
}

/// Refuses a path that holds something other than a page of ours, or that lies in no folder.
pub fn ensure_page_path(lang: Lang, path: &Path) -> Result<()> {
    let name = shown(path);
    if let Err(error) = path.symlink_metadata() {
        let in_folder = path.parent().is_some_and(|folder| Path::new(".").join(folder).is_dir());
        let is_free = error.kind() == ErrorKind::NotFound && in_folder;
        ensure!(is_free, "{name}: {}", io_error(lang, &error));
        return Ok(());
    }
    let signed = || {
        let mut start = [0; SIGNATURE.len()];
        File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == SIGNATURE.as_bytes()
    };
    ensure!(
        fs::metadata(path).is_ok_and(|file| file.is_file() && (file.len() == 0 || signed())),
        tr!(
            lang,
            "{name} is not a page that sharkfuzz wrote, so it is left alone; name another file",
            "{name}: sharkfuzz가 만든 페이지가 아니라서 덮어쓰지 않습니다. 다른 파일 이름을 지정하세요"
        )
    );
    Ok(())
}
