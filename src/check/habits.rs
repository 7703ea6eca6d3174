//! Forms of a program that only its runs reveal.

use std::time::Duration;

use super::{Record, Settings};
use crate::program::{Act, Edit, Habit, Program, Start};

/// Enough for two small cases, and for a runtime's start.
const PATIENCE: Duration = Duration::from_millis(500);

/// Whether a find only shows that the program must be run in another way, as it now will be.
pub fn adapts_to(program: &Program, find: &Record, settings: &Settings) -> bool {
    let mut small = settings.game.sharp_set().iter().map(|case| (case, case.answer()));
    let (case, score) = small.find(|&(_, score)| score > 0).expect("some case scores");
    let (input, failed) = (case.to_string(), find.input.to_string());
    // Without its count, the exam's template fails even the simplest case.
    let simplest = || program.judge().run(&input, PATIENCE, Start::Warm);
    find.run.ending.is_crash() && program.switches_after(&failed, &find.run, settings.time_limit)
        || simplest().is_ok_and(|run| run.answer != Some(score.into()))
            && program.takes_count(&input, score, PATIENCE)
}

/// The edits that a passing run calls for, by what it printed beside the answer.
pub fn of_output(program: &Program, record: &Record) -> Vec<Edit> {
    let mut lines = printing_lines(program, record).unwrap_or_default();
    let last = lines.pop();
    lines.sort_unstable();
    lines.dedup();
    let bare = record.run.stdout.trim().trim_start_matches("#1").trim();
    let is_counted = program.is_counted();
    let mut edits = Vec::new();
    if is_counted {
        edits.push(Edit { lines: last.into_iter().collect(), habit: Habit::ExamTemplate });
    }
    if !is_counted || !lines.is_empty() && bare != record.expected.to_string() {
        let lines = if lines.is_empty() { last.into_iter().collect() } else { lines };
        edits.push(Edit { lines, habit: Habit::DebugText });
    }
    edits
}

/// The line of each print, in the order in which they ran.
fn printing_lines(program: &Program, record: &Record) -> Option<Vec<usize>> {
    let noting =
        program.judge().rebuilt(&program.judge().source()?.with_prints_noted(), &[]).ok()?;
    let run = noting.run(&record.input.to_string(), 4 * PATIENCE, Start::Fresh).ok()?;
    Some(run.notes.iter().filter(|note| note.act == Act::Print).filter_map(|it| it.line).collect())
}
