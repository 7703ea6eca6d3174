//! The end of a campaign: a row for each target, and the verdict.

use std::time::Duration;

use crate::Aim;
use crate::census::{Census, Counts};
use crate::table::table;

/// How a target's run has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every case agreed.
    Agreed,
    /// One did not.
    Found,
    /// The time ran out before the first new case.
    NotRun,
}

/// One target's run.
pub struct Row {
    /// Its name.
    pub target: &'static str,
    /// What it reached.
    pub census: Census,
    /// By the clock.
    pub elapsed: Duration,
    /// How it ended.
    pub outcome: Outcome,
}

impl Row {
    /// Why its silence proves nothing, if it does not.
    fn shortfall(&self, aim: &Aim) -> Option<String> {
        let (target, missed) = (self.target, unreached(&[&self.census.events]));
        match (self.outcome, &aim.event) {
            (Outcome::Found, _) => None,
            (outcome, _) if outcome == Outcome::NotRun || self.census.cases == 0 => {
                Some(format!("{target} got no new case; give it more time"))
            }
            (_, Some(event)) if self.census.on_event == 0 => {
                Some(format!("no game of {target} reached `{event}`"))
            }
            _ => missed.map(|events| format!("no game of {target} reached {events}")),
        }
    }
}

fn unreached(lists: &[&Counts]) -> Option<String> {
    let all = lists.iter().copied().flatten();
    let names: Vec<&str> = all.filter(|(_, count)| *count == 0).map(|(name, _)| &**name).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

/// Prints the summary, and tells whether the campaign is clean.
///
/// # Errors
/// Why a campaign that has found nothing cannot be called clean.
pub fn conclude(rows: &[Row], aim: &Aim, verbose: bool) -> Result<bool, String> {
    if verbose {
        rows.iter().for_each(|row| row.census.print(row.target));
    }
    let cells = |row: &Row| {
        let result = match (row.outcome, row.shortfall(aim)) {
            (Outcome::Found, _) => "FOUND",
            (_, Some(_)) => "unproven",
            (_, None) => "clean",
        };
        let (cases, seconds) = (row.census.cases, row.elapsed.as_secs_f64());
        [row.target.to_owned(), cases.to_string(), format!("{seconds:.1}"), result.to_owned()]
    };
    table(["target", "cases", "seconds", "result"], rows.iter().map(cells));
    println!();
    for Row { target, census, .. } in rows.iter().filter(|row| row.outcome == Outcome::Agreed) {
        if let Some(event) = &aim.event {
            println!("{target}: {} of {} cases reached `{event}`.", census.on_event, census.cases);
        }
        if let Some(missed) = unreached(&[&census.sizes, &census.calls]) {
            println!("{target}: not reached: {missed}.");
        }
    }

    let shortfalls: Vec<String> = rows.iter().filter_map(|row| row.shortfall(aim)).collect();
    let found: Vec<&str> =
        rows.iter().filter(|row| row.outcome == Outcome::Found).map(|row| row.target).collect();
    if !found.is_empty() {
        println!("Found a failing input for {}.", found.join(", "));
        return Ok(false);
    } else if !shortfalls.is_empty() {
        return Err(shortfalls.join("\n       "));
    }
    let cases: u64 = rows.iter().map(|row| row.census.cases).sum();
    let has_events = rows.iter().any(|row| !row.census.events.is_empty());
    println!(
        "Clean: all {cases} cases agree{}.",
        if has_events { ", and every event was reached" } else { "" }
    );
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(census: Census, outcome: Outcome, event: Option<&str>) -> Result<bool, String> {
        let row = Row { target: "maze", census, elapsed: Duration::ZERO, outcome };
        conclude(&[row], &Aim { plant: None, event: event.map(str::to_owned) }, false)
    }

    #[test]
    fn silence_is_clean_only_if_what_was_sought_has_run() {
        let some = || Census { cases: 9, ..Census::default() };
        assert_eq!(verdict(some(), Outcome::Agreed, None), Ok(true));
        assert_eq!(verdict(some(), Outcome::Found, Some("chain")), Ok(false));
        let not_run = Err("maze got no new case; give it more time".to_owned());
        assert_eq!(verdict(some(), Outcome::NotRun, None), not_run);
        assert_eq!(verdict(Census::default(), Outcome::Agreed, None), not_run);
        assert_eq!(
            verdict(some(), Outcome::Agreed, Some("chain")),
            Err("no game of maze reached `chain`".into())
        );
        let missed = Census { events: vec![("chain".into(), 0), ("overflow".into(), 1)], ..some() };
        assert_eq!(
            verdict(missed, Outcome::Agreed, None),
            Err("no game of maze reached chain".into())
        );
    }
}
