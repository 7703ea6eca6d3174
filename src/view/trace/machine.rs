//! Frames for programs: bare boards for `diff`, and JSON. Both are written as they are made.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;
use shark_harness::Board;
use shark_harness::Model;
use shark_harness::replay::{Frame, Layout, Phase, Replay};

/// Each board as the judge writes one, then an empty line. With a fault, the faulty game's.
pub fn plain(out: &mut impl Write, replay: &Replay) -> io::Result<()> {
    let frames = replay.frames(replay.fault.unwrap_or(&Model::right()));
    for frame in frames.filter(|frame| !frame.phase.looks()) {
        for row in replay.layout.board(&frame.cells) {
            writeln!(out, "{}", row.iter().map(i32::to_string).collect::<Vec<_>>().join(" "))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// One object, with a frame on each line. `parting` is the right game's first frame that differs.
pub fn json(out: &mut impl Write, replay: &Replay, parting: Option<&Frame>) -> io::Result<()> {
    write!(out, r#"{{"format":1,"game":"{}","#, replay.input.problem().name())?;
    frames(out, replay, &Model::right())?;
    if let Some(fault) = replay.fault {
        let (names, parting) = (json!(fault.names()), serde_json::to_string(&parting.map(moment))?);
        write!(out, r#","fault":{{"names":{names},"parting":{parting},"#)?;
        frames(out, replay, fault)?;
        write!(out, "}}")?;
    }
    writeln!(out, "}}")
}

fn frames(out: &mut impl Write, replay: &Replay, model: &Model) -> io::Result<()> {
    write!(out, r#""frames":["#)?;
    for (index, frame) in replay.frames(model).enumerate() {
        writeln!(out, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &record(&replay.layout, &frame))?;
    }
    write!(out, "\n]")
}

#[derive(Serialize)]
struct Moment {
    round: usize,
    phase: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    wave: Option<usize>,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    moment: Moment,
    score: u64,
    text: &'a str,
    board: Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a [i32]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<GroupRecord>,
}

#[derive(Serialize)]
struct GroupRecord {
    anchor: [usize; 2],
    rainbows: usize,
    cells: Vec<[usize; 2]>,
}

fn moment(frame: &Frame) -> Moment {
    let wave = match frame.phase {
        Phase::CloseUp(wave) | Phase::Explode(wave) => Some(wave),
        _ => None,
    };
    Moment { round: frame.round, phase: frame.phase.key(), wave }
}

fn record<'a>(layout: &Layout, frame: &'a Frame) -> Record<'a> {
    let groups = frame.groups.iter().map(|group| GroupRecord {
        anchor: layout.position(group.anchor),
        rainbows: group.rainbows,
        cells: group.cells.iter().map(|&cell| layout.position(cell)).collect(),
    });
    Record {
        moment: moment(frame),
        score: frame.score,
        text: &frame.sentence,
        board: layout.board(&frame.cells),
        line: layout.spiral.then_some(&frame.cells),
        groups: groups.collect(),
    }
}
