//! `sharkfuzz trace`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use shark_harness::Model;
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};
use shark_harness::replay::Replay;

use super::files::{Named, Reader, STANDARD_INPUT, write_page};
use crate::view::input::no_model;
use crate::view::page;
use crate::view::terminal::{note, shown};
use crate::view::trace::{machine, terminal};

/// Draw every phase of a game, or the phase at which a known mistake shows
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharkfuzz trace school case.in
  sharkfuzz trace blizzard case.in --fault one-run-at-a-time
  sharkfuzz trace blizzard case.in --round 2 --plain | diff - mine.txt
  sharkfuzz trace school case.in --html case.html")]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// An input in the judge's format; - is standard input
    #[arg(default_value = STANDARD_INPUT)]
    file: PathBuf,
    /// Which input of a text that holds several, from 1 [default: the first]
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Compare the rules with this mistake; `sharkfuzz faults` lists the names
    #[arg(long, value_name = "NAME")]
    fault: Option<String>,
    /// Only this round: a spell or a move, counted from 1; 0 is the start
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    /// Print one JSON object
    #[arg(long, group = "form")]
    json: bool,
    /// Print bare boards, to compare with your own debug output
    #[arg(long, group = "form")]
    plain: bool,
    /// Write a page to step through in a browser
    #[arg(long, value_name = "FILE", group = "form")]
    html: Option<PathBuf>,
}

pub fn trace(args: &Args, lang: Lang) -> Result<()> {
    let fault = args.fault.as_deref().map(|names| Model::named(args.game, names)).transpose();
    let fault = fault.map_err(|error| anyhow!(no_model(lang, args.game.name(), &error)))?;
    let input = chosen(lang, Reader::new(lang, args.game).read(&args.file)?, args.case)?;
    input.warn_if_outside_limits();
    let replay = Replay::new(lang, &input.case, fault.as_ref(), args.round);
    ensure_round(&replay)?;

    let parting = fault.as_ref().and_then(|fault| replay.parting(fault));
    if let (Some(name), None) = (&args.fault, &parting) {
        note(&tr!(
            lang,
            "`{name}` makes no difference on this input: every phase ends as the rules have it",
            "이 입력에서는 `{name}` 실수가 드러나지 않습니다. 모든 단계의 결과가 정답과 같습니다"
        ));
    }
    if let Some(path) = &args.html {
        return save_page(&replay, &input, path);
    }
    let mut out: BufWriter<Box<dyn Write>> = BufWriter::new(if args.json || args.plain {
        Box::new(io::stdout())
    } else {
        Box::new(anstream::stdout())
    });
    match (&fault, args.round) {
        _ if args.json => machine::json(&mut out, &replay, parting.as_ref().map(|pair| &*pair[0])),
        _ if args.plain => machine::plain(&mut out, &replay),
        (None, _) => terminal::game(&mut out, &replay),
        (Some(fault), None) => terminal::comparison(&mut out, &replay, fault, parting.into_iter()),
        (Some(fault), _) => terminal::comparison(&mut out, &replay, fault, replay.pairs(fault)),
    }?;
    Ok(out.flush()?)
}

fn chosen(lang: Lang, inputs: Vec<Named>, number: Option<usize>) -> Result<Named> {
    let count = inputs.len();
    if number.is_none() && count > 1 {
        note(&tr!(
            lang,
            "the text holds {count} inputs, and this is the first; --case N takes another",
            "입력이 {count}개 있어서 첫 번째를 보여 줍니다. 다른 입력은 --case N으로 고르세요"
        ));
    }
    let number = number.unwrap_or(1);
    inputs.into_iter().nth(number.wrapping_sub(1)).ok_or_else(|| {
        anyhow!(tr!(
            lang,
            "there is no input {number}: the text holds {count}",
            "{number}번째 입력은 없습니다. 입력은 모두 {count}개입니다"
        ))
    })
}

/// Refuses a round that neither the right game nor the faulty one reaches.
fn ensure_round(replay: &Replay) -> Result<()> {
    let Some(round) = replay.round else {
        return Ok(());
    };
    let played = |model: &Model| {
        let mut play = model.start(replay.input);
        let mut halted = false;
        let mut step = || {
            let step = if halted { Ok(false) } else { play.step() };
            halted = step.is_err();
            step != Ok(false)
        };
        (0..round).take_while(|_| step()).count()
    };
    let last = played(&Model::right()).max(replay.fault.map_or(0, played));
    ensure!(
        round <= last,
        tr!(
            replay.lang,
            "there is no round {round}: this game ends after round {last}",
            "{round}라운드는 없습니다. 이 게임은 {last}라운드에서 끝납니다"
        )
    );
    Ok(())
}

fn save_page(replay: &Replay, input: &Named, path: &Path) -> Result<()> {
    let lang = replay.lang;
    let mut notes = vec![(tr!(lang, "Input", "입력"), input.name.clone())];
    notes.extend(input.outside_limits().map(|text| (tr!(lang, "Warning", "경고"), text)));
    for fault in replay.fault.into_iter().flat_map(Model::faults) {
        let [mistake, cure] =
            [fault.mistake, fault.cure].map(|it| replay.layout.worded(it.get(lang)));
        notes.push((tr!(lang, "Mistake", "실수"), format!("{}: {mistake}", fault.name)));
        notes.push((tr!(lang, "Cure", "해결"), cure));
    }
    write_page(lang, path, &page::of_replay(replay, &notes)?)?;
    let name = shown(path);
    note(&tr!(
        lang,
        "wrote {name}; open it in a browser",
        "{name} 파일을 만들었습니다. 브라우저로 여세요"
    ));
    Ok(())
}
