//! The check of several programs, or of folders.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering;
use std::{env, fs};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use shark_harness::Problem;
use shark_harness::lang::tr;

use super::super::complain;
use super::super::files::{file_error, write_page};
use super::cases::Own;
use super::contents::{Contents, Solution, answers_as};
use super::replays::Replays;
use super::{Format, INTERRUPTED, Plan, STOP, one, side_by_side};
use crate::check::{Finding, Verdict};
use crate::program::Given;
use crate::view::report::{Report, verdict};
use crate::view::table::{Row, Table};
use crate::view::terminal::{note, print, shown, warning};
use crate::view::{json, page};

/// The results so far, and the files that could not be written.
struct Results<'a> {
    plan: &'a Plan<'a>,
    table: Table,
    replays: Option<Replays<'a>>,
    unsaved: Vec<anyhow::Error>,
}

pub fn check(plan: &Plan) -> Result<ExitCode> {
    let Plan { args, lang, .. } = *plan;
    let Some(Contents { solutions, doubtful, unrelated, others }) = Contents::of(plan)? else {
        note(&tr!(
            lang,
            "Interrupted before any solution was checked.",
            "풀이를 확인하기 전에 중단되었습니다."
        ));
        return Ok(ExitCode::from(INTERRUPTED));
    };
    let games = Problem::ALL.into_iter().filter(|&game| solutions.iter().any(|it| it.game == game));
    let own: Vec<(Problem, Own)> =
        games.map(|game| Ok((game, Own::read(plan, game)?))).collect::<Result<_>>()?;
    if args.format() != Format::Json {
        own.iter().flat_map(|(_, own)| &own.warnings).for_each(|text| note(&warning(lang, text)));
    }
    let names = solutions.iter().map(|it| &it.file).chain(doubtful.iter().map(|it| &it.0));
    let table = Table::new(lang, names.map(|file| shown(file)), unrelated.len(), &others);
    let replays = args.html.as_deref().map(|path| Replays::beside(lang, path));
    let mut results = Results { plan, table, replays, unsaved: Vec::new() };
    if args.format() == Format::Text {
        print(&results.table.terminal_heading())?;
    }

    let bar = ProgressBar::new(solutions.len() as u64).with_finish(ProgressFinish::AndClear);
    let check = |Solution { file, game, .. }: &Solution| {
        let (given, own) = (
            Given::File(file.clone()),
            own.iter().find(|it| it.0 == *game).map(|it| &it.1).expect("it was read"),
        );
        let mut settings = plan.settings(*game, &given);
        settings.jobs = settings.jobs.div_ceil(solutions.len());
        let report = one::not_begun(plan, settings, own, &given);
        let report =
            if STOP.load(Ordering::Relaxed) { report } else { one::check(report, &given, &|_| ()) };
        bar.inc(1);
        // The table keeps its order, so a row may have to wait for an earlier one.
        if args.format() == Format::Text && report.verdict() != Verdict::Interrupted {
            let news = format!(
                "[{}/{}] {}: {}",
                bar.position(),
                solutions.len(),
                report.file,
                verdict(lang, report.verdict())
            );
            bar.set_message(news);
        }
        report
    };
    bar.set_style(indicatif::ProgressStyle::with_template("{bar:20} {wide_msg}")?);
    side_by_side(plan.jobs(), &solutions, check, |solution, report| {
        bar.suspend(|| results.add(solution, report))
    })?;
    bar.finish_and_clear();
    for (path, reason) in &doubtful {
        results.skip(&shown(path), reason)?;
    }
    if args.format() == Format::Json {
        let reason = tr!(
            lang,
            "It solves another problem, or none",
            "다른 문제의 풀이이거나 풀이가 아닙니다"
        );
        unrelated
            .iter()
            .try_for_each(|path| print(&json::skipped(&shown(path), plan.seed, &reason)))?;
    }
    results.finish()
}

impl Results<'_> {
    fn add(&mut self, solution: &Solution, mut report: Report) -> Result<()> {
        let finding = report.checked.finding.as_ref();
        if let Some(sibling) = finding.and_then(Finding::sibling).filter(|_| !solution.is_certain) {
            return self.skip(&report.file, &answers_as(self.plan, sibling));
        }
        self.unsaved.extend(
            self.plan.args.out.iter().filter_map(|out| one::save_case(&mut report, out).err()),
        );
        let replay =
            self.save_replay(&report).map_err(|error| self.unsaved.push(error)).ok().flatten();
        self.show(Row::of(&report, replay), &json::line(&report))
    }

    fn skip(&mut self, file: &str, reason: &str) -> Result<()> {
        self.show(Row::skipped(file, reason), &json::skipped(file, self.plan.seed, reason))
    }

    fn show(&mut self, row: Row, json: &str) -> Result<()> {
        print(&match self.plan.args.format() {
            Format::Text => self.table.terminal_row(&row),
            Format::Json => json.to_owned(),
            Format::Github => row.annotations(self.plan.lang),
        })?;
        self.table.rows.push(row);
        Ok(())
    }

    fn save_replay(&mut self, report: &Report) -> Result<Option<PathBuf>> {
        let Some((replays, finding)) = self.replays.as_mut().zip(report.checked.finding.as_ref())
        else {
            return Ok(None);
        };
        replays
            .write(
                self.table.rows.len() + 1,
                &page::of_finding(report, finding, Some(replays.table))?,
            )
            .map(Some)
    }

    fn finish(self) -> Result<ExitCode> {
        let Results { plan, table, replays, mut unsaved } = self;
        let (lang, seed) = (plan.lang, plan.seed);
        let hint = tr!(
            lang,
            "For one file's full report: sharkfuzz check GAME FILE --seed {seed}\n",
            "파일 하나의 자세한 결과를 보려면: sharkfuzz check GAME FILE --seed {seed}\n"
        );
        match plan.args.format() {
            Format::Text => print(&(table.terminal_end() + &hint))?,
            Format::Json => {}
            Format::Github => {
                let markdown = format!("{}\n{hint}", table.markdown());
                print(&markdown)?;
                if let Some(path) = env::var_os("GITHUB_STEP_SUMMARY").map(PathBuf::from) {
                    let file = fs::File::options().create(true).append(true).open(&path);
                    unsaved.extend(
                        file.and_then(|mut file| file.write_all(markdown.as_bytes()))
                            .map_err(file_error(lang, &path))
                            .err(),
                    );
                }
            }
        }
        if let Some(replays) = replays {
            let title = plan.game.map_or("sharkfuzz", |game| game.title().get(lang));
            unsaved.extend(write_page(lang, replays.table, &table.page(title)).err());
            unsaved.extend(replays.remove_stale().err());
        }
        unsaved.iter().for_each(|error| complain(lang, error));
        let has = |test: fn(Verdict) -> bool| table.rows.iter().any(|row| test(row.verdict));
        Ok(ExitCode::from(if !unsaved.is_empty() || !has(|it| it != Verdict::Skipped) {
            2
        } else if has(|it| !matches!(it, Verdict::Pass | Verdict::Interrupted | Verdict::Skipped)) {
            1
        } else if has(|it| it == Verdict::Interrupted) {
            INTERRUPTED
        } else {
            0
        }))
    }
}
