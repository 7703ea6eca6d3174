//! A program's functions, and the places in it that have a probe.

/// The first and the last line, from 1.
pub type Lines = [usize; 2];

/// All that the analysis knows of a program's text.
#[derive(Debug, Default)]
pub struct Outline {
    /// A probe's number is its index here.
    pub sites: Vec<Site>,
    /// Methods and closures too.
    pub functions: Vec<Function>,
}

/// When a probe fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// As a function is entered.
    Entry,
    /// As a loop begins a pass.
    Pass,
    /// After a statement.
    After,
}

/// The place of a probe.
#[derive(Debug)]
pub struct Site {
    /// When it fires.
    pub mark: Mark,
    /// Those of the function, the loop or the statement.
    pub lines: Lines,
    /// The function that it stands in.
    pub function: Option<usize>,
    /// The pass or the entry that it stands in.
    pub within: Option<usize>,
    /// The functions that the statement names, or the loop's head.
    pub calls: Vec<usize>,
    /// Whether it names a usual way to read the input.
    pub reads: bool,
    /// Whether it is of a loop that counts nothing.
    pub is_while: bool,
}

/// A function.
#[derive(Debug)]
pub struct Function {
    /// A closure may have none.
    pub name: Option<String>,
    /// From its head to its end.
    pub lines: Lines,
    /// The functions that it names or holds.
    pub calls: Vec<usize>,
    /// Whether the language calls it to put values in order, as it does `operator<`.
    pub compares: bool,
    /// Whether it names a usual way to print.
    pub prints: bool,
}

impl Outline {
    /// The functions, and all that they lead to.
    pub(super) fn reach(&self, functions: &[usize]) -> Vec<usize> {
        let (mut reached, mut pending) = (Vec::new(), functions.to_vec());
        while let Some(function) = pending.pop() {
            if !reached.contains(&function) {
                reached.push(function);
                pending.extend(&self.functions[function].calls);
            }
        }
        reached
    }

    /// The pass of the loop that has the most lines, with those of what it calls.
    pub(super) fn longest_loop(&self) -> Option<usize> {
        let size = |&pass: &usize| {
            let lines = self.sites[pass].lines;
            let inside = self.sites.iter().filter(|site| holds(lines, site.lines));
            let called =
                self.reach(&inside.flat_map(|site| site.calls.clone()).collect::<Vec<_>>());
            length(lines) + called.iter().map(|&it| length(self.functions[it].lines)).sum::<usize>()
        };
        (0..self.sites.len()).filter(|&site| self.sites[site].mark == Mark::Pass).max_by_key(size)
    }

    pub(super) fn has_loop(&self, lines: Lines) -> bool {
        self.sites.iter().any(|site| site.mark == Mark::Pass && holds(lines, site.lines))
    }

    /// Whether a function is called without being named, as a comparison is.
    pub(super) fn is_implicit(&self, function: usize) -> bool {
        let functions = self.functions.iter().map(|it| &it.calls);
        let mut calls = functions.chain(self.sites.iter().map(|it| &it.calls));
        self.functions[function].compares || !calls.any(|calls| calls.contains(&function))
    }

    /// A site, and then the passes and the entry around it.
    pub(super) fn around(&self, site: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(site), |&site| self.sites[site].within)
    }
}

pub(super) fn holds(outer: Lines, inner: Lines) -> bool {
    outer[0] <= inner[0] && inner[1] <= outer[1]
}

pub(super) fn length(lines: Lines) -> usize {
    lines[1] + 1 - lines[0]
}

pub(super) fn hull(a: Lines, b: Lines) -> Lines {
    [a[0].min(b[0]), a[1].max(b[1])]
}
