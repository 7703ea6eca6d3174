//! The edits that a program's runs call for.

use super::runner::{Record, Runner};
use super::tally::Tally;
use crate::program::{Act, Edit, Error, Habit, Request};

/// For a program that has passed every case.
pub fn of_passes(runner: &Runner, tally: &Tally) -> Result<Vec<Edit>, Error> {
    let mut edits = Vec::new();
    for record in tally.odd_runs(true) {
        edits.extend(record.run.file_edits());
        for edit in of_output(runner, record)? {
            if edits.iter().all(|earlier| earlier.habit != edit.habit) {
                edits.push(edit);
            }
        }
    }
    if edits.iter().all(|edit| edit.habit != Habit::ExamTemplate) {
        edits.extend(of_form(runner));
    }
    Ok(edits)
}

/// For one that has failed. What it prints beside a wrong answer is in the report already.
pub fn of_failure(runner: &Runner, record: &Record) -> Vec<Edit> {
    record.run.file_edits().into_iter().chain(of_form(runner)).collect()
}

fn of_form(runner: &Runner) -> Option<Edit> {
    runner.form.count.then_some(Edit { lines: Vec::new(), habit: Habit::ExamTemplate })
}

/// By what a passing run printed beside the answer.
fn of_output(runner: &Runner, record: &Record) -> Result<Vec<Edit>, Error> {
    let Record { run, input, expected, .. } = record;
    let has_leading_space = run.stdout.starts_with(char::is_whitespace)
        && input.problem().judge().refuses_leading_space;
    if !run.has_debug_text() && !has_leading_space {
        return Ok(Vec::new());
    }
    let mut prints = prints(runner, record)?;
    let last = prints.iter().rposition(|&(act, _)| act == Act::Print);
    let of_answer: Vec<usize> = last.map(|last| prints[last].1).into_iter().collect();
    prints.truncate(last.unwrap_or(0));
    let edit = |wanted: Act, habit| {
        let mut lines: Vec<usize> =
            prints.iter().filter(|(act, _)| *act == wanted).map(|&(_, line)| line).collect();
        lines.sort_unstable();
        lines.dedup();
        Edit { lines: if lines.is_empty() { of_answer.clone() } else { lines }, habit }
    };

    if !run.has_debug_text() {
        return Ok(vec![edit(Act::Space, Habit::LeadingSpace)]);
    }
    let mut edits = Vec::new();
    if runner.form.count {
        edits.push(Edit { lines: of_answer.clone(), habit: Habit::ExamTemplate });
    }
    let without_label = run.stdout.trim().trim_start_matches("#1").trim();
    if !runner.form.count || without_label != expected.to_string() {
        edits.push(edit(Act::Print, Habit::DebugText));
    }
    Ok(edits)
}

/// Each print with its line, in the order in which they ran. A command has none.
fn prints(runner: &Runner, record: &Record) -> Result<Vec<(Act, usize)>, Error> {
    let Some(source) = runner.build.source() else { return Ok(Vec::new()) };
    let Ok(noting) = runner.build.rebuilt(&source.with_prints_noted(), &[])? else {
        return Ok(Vec::new());
    };
    let input = runner.text_of(&record.input);
    let run =
        noting.run(&Request { with_files: record.run.had_files, ..runner.request(&input) })?;
    let prints = run.notes.iter().filter(|note| matches!(note.act, Act::Print | Act::Space));
    Ok(prints.filter_map(|note| Some((note.act, note.line?))).collect())
}
