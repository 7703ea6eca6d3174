//! What the probes are told, and all that the analysis is given.

use std::fmt;

use serde::{Deserialize, Serialize};
use shark_harness::Case;

use super::outline::{Outline, SiteId};

/// The orders for one run. `docs/watching.md` gives the format.
pub struct Plan<'a> {
    /// The number of the switch that is on, or 0.
    pub on: usize,
    /// How many times a site reports.
    pub limit: usize,
    /// How many probes may fire before the program is ended.
    pub fuel: usize,
    /// The most items to show of a list, or 0 to show no variable.
    pub wide: usize,
    /// The same for each row of a table.
    pub narrow: usize,
    /// The sites that report.
    pub sites: &'a [SiteId],
}

impl fmt::Display for Plan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { on, limit, fuel, wide, narrow, sites } = self;
        write!(f, "{on} {limit} {fuel} {wide} {narrow}")?;
        sites.iter().try_for_each(|site| write!(f, " {site}"))
    }
}

/// A program's runs under its probes.
#[derive(Serialize, Deserialize)]
pub struct Recording {
    /// The game's name.
    pub game: String,
    pub outline: Outline,
    /// How the program itself fails on the counterexample.
    pub symptom: Symptom,
    /// The run of the counterexample, unless the copy fails on it in another way.
    pub counterexample: Option<Run>,
    pub others: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symptom {
    /// `None` if it ran out of time or memory, or flooded its output.
    pub end: Option<End>,
    /// The line at which a sanitizer stops it.
    pub undefined_at: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    /// In the judge's format.
    pub input: String,
    /// What the probes wrote.
    pub log: String,
    pub end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// It ended well, with this answer if it gave one.
    Printed(Option<i128>),
    /// At this line, if a stack trace gives it.
    Crashed(Option<usize>),
}

impl End {
    /// How a right program ends a game.
    pub fn right(game: &Case) -> End {
        End::Printed(Some(game.answer().into()))
    }
}

impl Run {
    pub fn is_out_of_fuel(&self) -> bool {
        self.log.contains("\n!") || self.log.starts_with('!')
    }
}
