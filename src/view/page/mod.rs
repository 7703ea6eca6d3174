//! The page: one HTML file that holds its frames, its style and its script.
//!
//! `frames.js` describes the data. Other people's text travels only inside that data, and the
//! script shows it only as text.

mod edits;
mod steps;
mod words;

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde_json::{Value, json};
use shark_harness::lang::{Lang, tr};
use shark_harness::replay::{Frame, Layout, Phase, Replay};

use self::steps::Step;
use crate::check::Finding;
use crate::locate::Code;
use crate::view::input::io_error;
use crate::view::place::{self, Note, Place};
use crate::view::report::Report;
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

/// One game of a page. A check's page has one for each mistake.
struct Tab<'a> {
    replay: &'a Replay<'a>,
    /// Labels with any text, shown above the board.
    notes: Vec<Note>,
    steps: Box<dyn Iterator<Item = Step> + 'a>,
    code: Option<&'a Code>,
}

/// The page of a check's finding. `table` is the file beside it that lists it.
pub fn of_finding(report: &Report, finding: &Finding, table: Option<&Path>) -> Result<String> {
    let (lang, input) = (report.lang, &finding.record.input);
    let places = place::places(lang, finding);
    let replay = |(index, place): (usize, &Place<'_>)| {
        // Several large games would not fit on a page.
        let round = place.location.round.filter(|_| index > 0 && !place.game.is_cheap());
        (place.game.clone(), round)
    };
    let games: Vec<_> = places.iter().enumerate().map(replay).collect();
    let replays: Vec<Replay> =
        games.iter().map(|(game, round)| Replay::new(lang, game, None, *round)).collect();
    let unwatched = Replay::new(lang, input, finding.drawable(), None);
    let boards = finding.watched.as_ref().map_or(&[][..], |watched| &watched.boards);
    let mut tabs = Vec::new();
    for (&place, replay) in places.iter().zip(&replays) {
        let boards = if place.location.other_game.is_some() { &[] } else { boards };
        let steps = Box::new(steps::of_place(replay, place, boards).into_iter());
        let notes = report.page_notes(finding, Some(place));
        tabs.push(Tab { replay, notes, steps, code: Some(&place.location.code) });
    }
    if places.first().is_none_or(|first| first.location.other_game.is_some()) {
        let (replay, notes) = (&unwatched, report.page_notes(finding, None));
        tabs.insert(0, Tab { replay, notes, steps: steps::of_replay(replay), code: None });
    }
    let source: Vec<String> =
        report.source.lines().filter(|_| !places.is_empty()).map(note).collect();
    written(
        tabs,
        json!({ "source": source, "file": note(&report.file), "table": table.map(address) }),
    )
}

/// The page of the wanted frames, under some notes.
pub fn of_replay(replay: &Replay, notes: &[Note]) -> Result<String> {
    let tab = Tab { replay, notes: notes.to_vec(), steps: steps::of_replay(replay), code: None };
    written(vec![tab], Value::Null)
}

/// How one page links to another in its folder.
pub fn address(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    percent_encode(name, NON_ALPHANUMERIC).to_string().replace("%2E", ".").replace("%2D", "-")
}

fn written(tabs: Vec<Tab>, program: Value) -> Result<String> {
    let mut data = format!(r#"{{"program":{program},"tabs":["#);
    for (index, tab) in tabs.into_iter().enumerate() {
        data += &format!(
            r#"{}{{"setting":{},"steps":["#,
            if index == 0 { "" } else { "," },
            setting(&tab)?
        );
        append_steps(&mut data, tab)?;
        data += "]}";
    }
    // Without a `<`, no text can end the element that holds the data.
    let data = (data + "]}").replace('<', "\\u003c");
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

fn setting(Tab { replay, notes, code, .. }: &Tab) -> Result<Value> {
    let sides = if code.is_some() { Sides::Program } else { Sides::Model };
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
    let lines = |code: &Code| code.pieces.iter().map(|piece| piece.lines).collect::<Vec<_>>();
    let code = code.map(|code| json!({ "pieces": lines(code), "marked": code.marked }));
    Ok(json!({
        "lang": tr!(lang, "en", "ko"),
        "game": replay.input.problem().name(),
        "title": replay.input.problem().title().get(lang),
        "words": words::all(lang, layout, sides),
        "code": code,
        "notes": notes,
        "elsewhere": elsewhere(replay),
        "input": replay.input.to_string(),
        "size": size,
        "places": layout.places,
        "spiral": layout.spiral,
        "empty": layout.empty,
    }))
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
fn append_steps(text: &mut String, Tab { replay, steps, .. }: Tab) -> Result<()> {
    let mut shown = Vec::new();
    for Step { frames, title, differs, is_unseen } in steps {
        let encoded = frames.iter().enumerate().map(|(side, frame)| match shown.get(side) {
            Some(last) if Rc::ptr_eq(last, frame) => Value::Null,
            last => {
                let follows = last.is_some_and(|last| last.cells == frame.before);
                let title =
                    title.clone().unwrap_or_else(|| frame.title(replay.lang, &replay.layout));
                encoded(&replay.layout, frame, &title, follows)
            }
        });
        let mut record = json!({ "frames": encoded.collect::<Vec<_>>(), "differs": differs });
        if is_unseen {
            record["unseen"] = json!(true);
        }
        text.extend([if shown.is_empty() { "" } else { ",\n" }, &record.to_string()]);
        shown = frames;
        if text.len() > MAX_FRAME_BYTES {
            bail!(tr!(
                replay.lang,
                "the page would be larger than 5 MB; --round N writes one round, and --plain or --json any amount",
                "페이지가 5 MB를 넘습니다. --round N으로 한 라운드만 담거나 --plain이나 --json을 쓰세요"
            ));
        }
    }
    Ok(())
}

fn encoded(layout: &Layout, frame: &Frame, title: &str, follows: bool) -> Value {
    let mut record = json!({
        "round": frame.round,
        "title": title,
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
