//! The check of several programs, or of folders.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use shark_harness::lang::tr;

use super::super::files::{files_below, write_page};
use super::{INTERRUPTED, Plan, one};
use crate::check::Verdict;
use crate::program::Given;
use crate::view::json;
use crate::view::program::commands_for;
use crate::view::table::{self, Row};
use crate::view::terminal::{note, print, shown, warning};

pub fn check(plan: &Plan) -> Result<ExitCode> {
    let Plan { args, lang, seed, .. } = *plan;
    let files = solutions(plan)?;
    plan.own.warnings.iter().filter(|_| !args.json).for_each(|text| note(&warning(lang, text)));
    let (mut rows, mut interrupted) = (Vec::new(), false);
    for (number, file) in (1..).zip(&files) {
        let given = Given::File(file.clone());
        let settings = plan.settings(&given);
        let mut report =
            one::check(plan, &settings, &given, Some(format!("[{number}/{}]", files.len())));
        let page = args.html.as_deref().map(|index| page_beside(index, number));
        let page = page.filter(|_| report.checked.finding.is_some());
        one::save(&mut report, args.out.as_deref(), page.as_deref())?;
        if args.json {
            print(&json::line(&report))?;
        }
        let mut row = Row::of(&report);
        row.page = page.and_then(|page| Some(page.file_name()?.to_string_lossy().into_owned()));
        rows.push(row);
        interrupted = report.checked.interrupted;
        if interrupted {
            break;
        }
    }
    if !args.json {
        let game = args.game.name();
        let hint = tr!(
            lang,
            "For one file's full report: sharkfuzz check {game} FILE --seed {seed}\n",
            "파일 하나의 자세한 결과를 보려면: sharkfuzz check {game} FILE --seed {seed}\n"
        );
        print(&(table::terminal(lang, &rows) + &hint))?;
    }
    if let Some(path) = &args.html {
        write_page(lang, path, &table::page(lang, args.game.title().get(lang), &rows))?;
    }
    let has_failure =
        rows.iter().any(|row| !matches!(row.verdict, Verdict::Pass | Verdict::Interrupted));
    Ok(ExitCode::from(if has_failure {
        1
    } else if interrupted {
        INTERRUPTED
    } else {
        0
    }))
}

/// The files that were named, and those in the named folders whose language we know.
fn solutions(plan: &Plan) -> Result<Vec<PathBuf>> {
    let Plan { args, lang, .. } = *plan;
    let mut files = Vec::new();
    for path in &args.files {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (known, others): (Vec<_>, Vec<_>) =
            files_below(lang, path)?.into_iter().partition(|file| one::language(file).is_some());
        for file in others {
            let (name, Some(commands)) = (shown(&file), commands_for(args.game.name(), &file))
            else {
                continue;
            };
            note(&warning(
                lang,
                &tr!(
                    lang,
                    "skipped {name}, which is checked like this:\n{commands}",
                    "{name} 파일은 건너뛰었습니다. 다음처럼 확인하세요:\n{commands}"
                ),
            ));
        }
        let name = shown(path);
        ensure!(
            !known.is_empty(),
            tr!(
                lang,
                "{name} holds no solution in C, C++, Python, Java, JavaScript or Rust",
                "{name} 폴더에 C, C++, Python, Java, JavaScript, Rust 풀이가 없습니다"
            )
        );
        files.extend(known);
    }
    let mut seen = std::collections::HashSet::new();
    files.retain(|file| seen.insert(file.canonicalize().unwrap_or(file.clone())));
    Ok(files)
}

/// `report-3.html`, for `report.html`.
fn page_beside(index: &Path, number: usize) -> PathBuf {
    let stem = index.file_stem().unwrap_or_default().to_string_lossy();
    index.with_file_name(format!("{stem}-{number}.html"))
}
