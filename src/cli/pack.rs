//! `sharkfuzz pack`.

use std::path::PathBuf;

use anyhow::Result;
use shark_harness::Case;
use shark_harness::Problem;
use shark_harness::lang::{Lang, tr};

use super::files::{case_files, write_new};
use crate::view::terminal::{print, shown};

/// Write the sharp set as test files: the cases that catch every known mistake
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sharkfuzz pack school test && oj test -c 'python3 main.py'\n  sharkfuzz pack blizzard problem --layout kattis"
)]
pub struct Args {
    /// The game
    #[arg(value_parser = super::game_parser())]
    pub game: Problem,
    /// Where to write; other files in it are never overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// How to name the files
    #[arg(long, value_enum, default_value_t = Layout::Oj)]
    layout: Layout,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out, for online-judge-tools
    Oj,
    /// data/secret/NAME.in and NAME.ans: the test data of a Kattis package, and no more
    Kattis,
}

pub fn pack(args: &Args, lang: Lang) -> Result<()> {
    let (folder, extension) = match args.layout {
        Layout::Oj => (args.folder.clone(), "out"),
        Layout::Kattis => (args.folder.join("data").join("secret"), "ans"),
    };
    let cases = args.game.sharp_set();
    let files = |(number, case): (usize, &Case)| {
        case_files(
            &folder,
            &format!("{}-{number:03}", args.game.name()),
            extension,
            case,
            case.reference_answer(),
        )
    };
    write_new(lang, &folder, &(1..).zip(cases).flat_map(files).collect::<Vec<_>>())?;
    let (count, folder) = (cases.len(), shown(&folder));
    Ok(print(&tr!(
        lang,
        "wrote {count} cases to {folder}\n",
        "{folder}에 테스트 케이스 {count}개를 저장했습니다\n"
    ))?)
}
