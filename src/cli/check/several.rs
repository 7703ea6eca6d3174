//! The check of several programs, or of folders.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use anyhow::{Result, ensure};
use shark_harness::lang::tr;

use super::super::files::write_page;
use super::super::{complain, folder};
use super::replays::Replays;
use super::{INTERRUPTED, Plan, STOP, one};
use crate::check::Verdict;
use crate::program::{Given, language};
use crate::view::check::Report;
use crate::view::program::{is_other_language, not_built};
use crate::view::table::{Row, Table};
use crate::view::terminal::{note, print, shown, some_of, warning};
use crate::view::{json, page};

/// All that the arguments name.
#[derive(Default)]
struct Contents {
    solutions: Vec<PathBuf>,
    /// What is or may hold a solution, each with the reason that it is not checked.
    skipped: Vec<(PathBuf, String)>,
    /// The files that are no source code.
    others: Vec<PathBuf>,
}

pub fn check(plan: &Plan) -> Result<ExitCode> {
    let Plan { args, lang, seed, .. } = *plan;
    let Contents { solutions, skipped, others } = contents(plan)?;
    plan.own.warnings.iter().filter(|_| !args.json).for_each(|text| note(&warning(lang, text)));
    let mut table = Table::new(lang, some_of(lang, others.iter().map(|file| shown(file))));
    let mut replays = args.html.as_deref().map(|path| Replays::beside(lang, path));
    let mut unsaved = Vec::new();

    for (number, file) in (1..).zip(&solutions) {
        let given = Given::File(file.clone());
        let settings = plan.settings(&given);
        let mut report = if STOP.load(Ordering::Relaxed) {
            one::not_begun(plan, &settings, &given)
        } else {
            one::check(plan, &settings, &given, Some(format!("[{number}/{}]", solutions.len())))
        };
        unsaved.extend(args.out.iter().filter_map(|out| one::save_case(&mut report, out).err()));
        let replay =
            replays.as_mut().map_or(Ok(None), |replays| save_replay(&report, replays, number));
        let replay = replay.map_err(|error| unsaved.push(error)).ok().flatten();
        if args.json {
            print(&json::line(&report))?;
        }
        table.rows.push(Row::of(&report, replay.as_deref()));
    }
    for (path, reason) in &skipped {
        if args.json {
            print(&json::skipped(&shown(path), seed, reason))?;
        }
        table.rows.push(Row::skipped(lang, &shown(path), reason));
    }

    if !args.json {
        let game = args.game.name();
        let hint = tr!(
            lang,
            "For one file's full report: sharkfuzz check {game} FILE --seed {seed}\n",
            "파일 하나의 자세한 결과를 보려면: sharkfuzz check {game} FILE --seed {seed}\n"
        );
        print(&(table.terminal() + &hint))?;
    }
    if let Some((path, replays)) = args.html.as_deref().zip(replays) {
        unsaved.extend(write_page(lang, path, &table.page(args.game.title().get(lang))).err());
        unsaved.extend(replays.remove_stale().err());
    }
    unsaved.iter().for_each(|error| complain(lang, error));
    let has = |test: fn(Verdict) -> bool| table.rows.iter().any(|row| test(row.verdict));
    Ok(ExitCode::from(if !unsaved.is_empty() {
        2
    } else if has(|it| !matches!(it, Verdict::Pass | Verdict::Interrupted | Verdict::Skipped)) {
        1
    } else if has(|it| it == Verdict::Interrupted) {
        INTERRUPTED
    } else {
        0
    }))
}

fn save_replay(report: &Report, replays: &mut Replays, number: usize) -> Result<Option<PathBuf>> {
    let finding = report.checked.finding.as_ref();
    finding.map(|finding| replays.write(number, &page::of_finding(report, finding, Some(replays.table))?)).transpose()
}

/// The files that were named, and what lies in the named folders.
fn contents(Plan { args, lang, .. }: &Plan) -> Result<Contents> {
    let (lang, mut contents) = (*lang, Contents::default());
    let is_known = |file: &Path| language::detect(file).is_some();
    for path in &args.files {
        if !path.is_dir() {
            contents.solutions.push(path.clone());
            continue;
        }
        let listing = folder::list(lang, path, |file| is_known(file) || is_other_language(file));
        let (before, mut skipped) = (contents.solutions.len(), listing.skipped);
        for file in listing.files {
            if is_known(&file) {
                contents.solutions.push(file);
            } else if is_other_language(&file) {
                let reason = not_built(lang, args.game.name(), &file);
                skipped.push((file, reason));
            } else {
                contents.others.push(file);
            }
        }
        let name = shown(path);
        let reasons: String =
            skipped.iter().map(|(path, why)| format!("\n{}: {why}", shown(path))).collect();
        ensure!(
            contents.solutions.len() > before,
            tr!(
                lang,
                "{name} holds no solution in C, C++, Python, Java, JavaScript or Rust{reasons}",
                "{name} 폴더에 C, C++, Python, Java, JavaScript, Rust 풀이가 없습니다{reasons}"
            )
        );
        contents.skipped.append(&mut skipped);
    }

    let mut seen = HashSet::new();
    let mut is_new = |file: &PathBuf| seen.insert(file.canonicalize().unwrap_or(file.clone()));
    let again: Vec<PathBuf> = contents.solutions.extract_if(.., |file| !is_new(file)).collect();
    let same = tr!(
        lang,
        "The same file as another that is checked",
        "확인하는 다른 파일과 같은 파일입니다"
    );
    let other_names = again.into_iter().filter(|file| !contents.solutions.contains(file));
    contents.skipped.extend(other_names.map(|file| (file, same.clone())));
    contents.skipped.retain(|(path, _)| !args.files.contains(path));
    Ok(contents)
}
