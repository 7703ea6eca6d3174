//! All that the analysis knows of a program's text: its statements, and its functions.

use std::fmt;
use std::ops::Index;

use serde::{Deserialize, Serialize};

/// The first and the last line, from 1.
pub type Lines = [usize; 2];

/// A place in [`Outline::sites`]. It is also the number of the site's probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SiteId(pub usize);

/// A place in [`Outline::functions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FunctionId(pub usize);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outline {
    /// In the order of the text, but for the constants, which come last.
    pub sites: Vec<Site>,
    pub functions: Vec<Function>,
    pub omissions: Vec<Omission>,
}

/// Something that no statement does with a variable or a function.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Omission {
    pub never: Never,
    pub name: String,
    /// Where the name stands, in order.
    pub lines: Vec<usize>,
    /// The line to look at, such as one that sets its neighbour.
    pub belongs_near: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Never {
    /// A row is repeated to make a table, so that all its rows are one list. It has no name.
    Copied,
    /// A statement calls it only for its result, and throws that away.
    Used,
    /// A function sets it and never reads it, and a variable outside has its name.
    Shared,
    /// It is declared and read, and gets no value.
    Set,
    /// It keeps a value such as 0, or stays empty.
    Changed,
    /// It is made from the first board, and no statement that ran in a round sets it.
    Updated,
    Called,
    Read,
}

/// A statement. Its probe fires just before it. What it writes, reads and calls leaves out the
/// statements inside it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Site {
    pub kind: Kind,
    pub lines: Lines,
    /// The loop or the branch that it stands in.
    pub parent: Option<SiteId>,
    pub function: Option<FunctionId>,
    /// Whether its probe can report.
    pub can_report: bool,
    pub calls: Vec<FunctionId>,
    pub writes: Vec<String>,
    pub reads: Vec<String>,
    pub features: Vec<Feature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Loop,
    /// The condition of its parent loop, if that calls a function. It fires before each test.
    Test,
    Branch,
    /// `break` or `continue`.
    Jump,
    Return,
    Plain,
    /// A declaration with a value, outside any function. It has no probe.
    Constant,
}

/// Something that a statement has in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feature {
    /// `<` and its kin, between two values of which neither is a written number.
    Comparison,
    /// A sort, `min`, `max` or the like.
    Sorting,
    Index,
    /// Little to get wrong: a loop over all of something, a new and empty container, or the test of the bounds.
    Routine,
    /// A list of small numbers, as those of the four directions are.
    Steps,
    /// Such a list whose numbers do not cancel out, as theirs would.
    LopsidedSteps,
    /// It does nothing where something was meant, as in `if (done);` or `seen[r][c] == True`.
    NoEffect,
    /// It sets a whole variable anew, and takes nothing from its old value.
    Overwrite,
    Input,
    Output,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Function {
    /// A closure may have none.
    pub name: Option<String>,
    pub lines: Lines,
    /// Its variables, but for parameters through which it may change what it was handed.
    pub locals: Vec<String>,
}

impl Outline {
    pub fn ids(&self) -> impl Iterator<Item = SiteId> + use<> {
        (0..self.sites.len()).map(SiteId)
    }

    /// A site, and then the loops and branches around it.
    pub fn around(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(Some(site), |&site| self[site].parent)
    }

    /// The sites directly in a loop or a branch.
    pub fn children(&self, parent: SiteId) -> impl Iterator<Item = SiteId> {
        self.ids().skip(parent.0).filter(move |&site| self[site].parent == Some(parent))
    }

    /// All the sites in a loop or a branch.
    pub fn inside(&self, outer: SiteId) -> impl Iterator<Item = SiteId> {
        self.ids().skip(outer.0 + 1).filter(move |&site| self.around(site).any(|it| it == outer))
    }

    /// All the sites in a function.
    pub fn body(&self, function: FunctionId) -> impl Iterator<Item = SiteId> {
        self.ids().filter(move |&site| self[site].function == Some(function))
    }

    /// Whether a function changes nothing but its own variables.
    pub fn keeps_to_itself(&self, function: FunctionId) -> bool {
        let Function { lines, locals, .. } = &self[function];
        let is_closure = |&it: &FunctionId| it != function && holds(*lines, self[it].lines);
        self.sites.iter().filter(|site| holds(*lines, site.lines)).all(|site| {
            site.calls.iter().all(is_closure)
                && !site.has(Feature::Input)
                && !site.has(Feature::Output)
                && site.writes.iter().all(|name| locals.contains(name))
        })
    }

    /// The innermost statement on a line.
    pub fn site_at(&self, line: usize) -> Option<SiteId> {
        let on_line = self.ids().filter(|&site| holds(self[site].lines, [line, line]));
        on_line.max_by_key(|&site| (self[site].lines[0], self[site].kind != Kind::Test, site))
    }
}

impl Site {
    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    pub fn writes(&self, name: &str) -> bool {
        self.writes.iter().any(|it| it == name)
    }

    pub fn reads(&self, name: &str) -> bool {
        self.reads.iter().any(|it| it == name)
    }
}

impl Index<SiteId> for Outline {
    type Output = Site;

    fn index(&self, site: SiteId) -> &Site {
        &self.sites[site.0]
    }
}

impl Index<FunctionId> for Outline {
    type Output = Function;

    fn index(&self, function: FunctionId) -> &Function {
        &self.functions[function.0]
    }
}

impl fmt::Display for SiteId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub fn holds(outer: Lines, inner: Lines) -> bool {
    outer[0] <= inner[0] && inner[1] <= outer[1]
}

pub fn touch(a: Lines, b: Lines) -> bool {
    a[0] <= b[1] && b[0] <= a[1]
}

pub fn length(lines: Lines) -> usize {
    lines[1] + 1 - lines[0]
}

pub fn hull(a: Lines, b: Lines) -> Lines {
    [a[0].min(b[0]), a[1].max(b[1])]
}
