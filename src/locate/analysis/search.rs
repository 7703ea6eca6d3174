//! Tells, in a wrong choice of group, whether the search or the comparison is the likelier cause.

use std::collections::{BTreeMap, BTreeSet};

use super::Studio;
use super::choice::Choice;
use super::facets::{Facet, Shape};
use super::lesson::Lesson;
use super::outline::{Function, Lines, Mark, Outline, Site, holds, length};
use super::pieces::screenful;
use super::reel::Reel;
use shark_harness::Case;
use shark_harness::game::Group;

/// How many failing games get the closer look.
const CLOSE_UPS: usize = 4;

/// The code that chooses a group, and what a closer look at it shows.
pub struct Search<'a> {
    studio: &'a Studio,
    pub lines: Vec<Lines>,
    /// The flood fill.
    flood: Lines,
    /// Whether it finds the sizes of all groups.
    pub has_sizes: bool,
    has_rainbows: bool,
    /// Whether a count that is wrong goes on from the group before.
    runs_on: bool,
}

impl<'a> Search<'a> {
    /// `lines` ran while it chose. `failures` are cases, each with the round in which that went wrong.
    pub fn new(
        studio: &'a Studio,
        lesson: &Lesson,
        mut lines: Vec<Lines>,
        failures: &[(&Case, usize)],
    ) -> Option<Self> {
        let outline = studio.program.outline();
        let comparisons = outline.functions.iter().filter(|function| function.compares);
        lines.extend(comparisons.map(|function| function.lines));
        let flood = flood(outline, &lines)?;
        let is_around = |site: &Site| {
            let is_among = lines.iter().any(|&it| holds(it, site.lines));
            site.mark == Mark::After
                && is_among
                && (!holds(flood, site.lines) || site.lines == flood)
        };
        let sites: Vec<usize> =
            (0..outline.sites.len()).filter(|&it| is_around(&outline.sites[it])).collect();
        let film =
            |&(case, round): &(&Case, usize)| Some((studio.close_up(case, round, &sites)?, round));
        let films: Vec<_> = failures.iter().take(CLOSE_UPS).filter_map(film).collect();
        let reels: Vec<_> = films.iter().map(|(film, round)| (lesson.reel(film), *round)).collect();
        let finds = |least, measure: fn(&Group) -> usize| measures(&reels, least, measure);
        let mut sizes = finds(2, |it| it.cells.len());
        sizes.extend(finds(2, |it| it.cells.len() - it.rainbows));
        let counts = [sizes, finds(1, |it| it.rainbows)];
        let [has_sizes, has_rainbows] =
            counts.each_ref().map(|ways| ways.iter().any(|&it| it != Way::Growth));
        let runs_on = counts.iter().any(|ways| ways.iter().eq([&Way::Growth]));
        Some(Search { studio, lines, flood, has_sizes, has_rainbows, runs_on })
    }

    /// The search itself if it miscounts, or else the code that starts it and keeps the best.
    pub fn likeliest(&self, choice: Choice) -> Lines {
        let (outline, flood) = (self.studio.program.outline(), self.flood);
        let home = self.longest(|it| holds(it, flood)).unwrap_or(flood);
        let part = |lines| screenful(outline, lines, None);
        let tail = Some([flood[1] + 1, home[1]]).filter(|tail| tail[0] + 3 <= tail[1]);
        let keeping =
            || self.scan(home).or(tail.map(|it| screenful(outline, home, Some(part(it)))));
        let likely = match choice {
            Choice::Single => keeping(),
            Choice::Rainbows => self.scan(home).or(Some(part([home[0], flood[1]]))),
            _ if self.runs_on => self.scan(home),
            _ if !self.has_sizes || !self.has_rainbows && choice != Choice::Tied => None,
            Choice::Tied | Choice::Other => self.comparison().or_else(keeping),
            _ => keeping(),
        };
        likely.unwrap_or_else(|| screenful(outline, home, Some(flood)))
    }

    fn longest(&self, fits: impl Fn(Lines) -> bool) -> Option<Lines> {
        self.lines.iter().copied().filter(|&it| fits(it)).max_by_key(|&it| length(it))
    }

    /// The loops that call the search for each cell, if it is a function of its own.
    fn scan(&self, home: Lines) -> Option<Lines> {
        let outline = self.studio.program.outline();
        let is_search = |&function: &usize| holds(outline.functions[function].lines, self.flood);
        let hot = (0..outline.sites.len()).filter(|site| !self.studio.sites.contains(site));
        let mut calls = hot
            .map(|it| &outline.sites[it])
            .filter(|it| outline.reach(&it.calls).iter().any(is_search));
        calls.find_map(|call| {
            let scan = self
                .longest(|it| !holds(home, it) && holds(it, call.lines) && outline.has_loop(it))?;
            Some(screenful(outline, scan, Some(call.lines)))
        })
    }

    /// A function that orders groups. One without loops or calls may, unless it is a test of bounds.
    fn comparison(&self) -> Option<Lines> {
        let outline = self.studio.program.outline();
        let is_bare = |it: &Function| {
            it.name.is_some()
                && it.calls.is_empty()
                && length(it.lines) > 4
                && !outline.has_loop(it.lines)
        };
        self.longest(|lines| {
            let mut functions = outline.functions.iter().filter(|it| it.lines == lines);
            length(lines) > 1 && functions.any(|it| it.compares || is_bare(it))
        })
    }
}

/// How a variable may give a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Way {
    /// As itself, or as one of its items.
    Value,
    Length,
    /// As what it has gained since its site last fired.
    Growth,
}

/// The ways in which some variable, at some site, gives just the values that a measure has for the
/// groups, in every round up to the wrong one. Values below `least` may come of single blocks.
fn measures(reels: &[(Reel, usize)], least: i32, measure: fn(&Group) -> usize) -> BTreeSet<Way> {
    let mut fitting: Option<BTreeSet<(usize, &Facet, Way)>> = None;
    for (reel, last) in reels {
        let (steps, mut earlier) = (reel.film.script.steps.iter(), BTreeMap::new());
        for step in steps.filter(|it| it.round <= *last && !it.groups.is_empty()) {
            let right = step.groups.iter().map(|group| measure(group) as i32);
            let right: BTreeSet<i32> = right.filter(|&it| it >= least).collect();
            let mut seen: BTreeMap<_, BTreeSet<i32>> = BTreeMap::new();
            for time in reel.round(step.round) {
                let site = reel.site(time);
                for (_, facet, shape) in reel.film.log.facets(time) {
                    let mut add = |way, values: &[i32]| {
                        let set = seen.entry((site, facet, way)).or_default();
                        set.extend(values.iter().filter(|&&it| it >= least));
                    };
                    match shape {
                        &Shape::Number(number) => {
                            let before = earlier.insert((site, facet), number).unwrap_or(0);
                            add(Way::Value, &[number]);
                            add(Way::Growth, &[number.saturating_sub(before)]);
                        }
                        Shape::Row(row) => {
                            add(Way::Value, row);
                            add(Way::Length, &[row.len() as i32]);
                        }
                        Shape::Table(rows) => add(Way::Length, &[rows.len() as i32]),
                    }
                }
            }
            let has_fit = |key: &_| fitting.as_ref().is_none_or(|it| it.contains(key));
            seen.retain(|key, values| *values == right && has_fit(key));
            fitting = Some(seen.into_keys().collect());
        }
    }
    fitting.map_or([Way::Value].into(), |all| all.into_iter().map(|(.., way)| way).collect())
}

/// The flood fill among some lines: a function that calls itself, or the deepest `while` with a
/// loop in it, or else the loop around the one that lies deepest, counting from the round's.
fn flood(outline: &Outline, lines: &[Lines]) -> Option<Lines> {
    let is_among = |inner| lines.iter().any(|&outer| holds(outer, inner));
    let functions = outline.functions.iter().enumerate().filter(|(_, it)| is_among(it.lines));
    let mut recursive = functions.filter(|(index, function)| function.calls.contains(index));
    let rounds = outline.longest_loop().map(|pass| outline.sites[pass].lines);
    let loops = outline.sites.iter().filter(|site| site.mark == Mark::Pass && is_among(site.lines));
    let loops = loops.filter(|site| Some(site.lines) != rounds);
    let called = |site: &Site| {
        let callers = outline
            .sites
            .iter()
            .filter(|it| site.function.is_some_and(|own| it.calls.contains(&own)));
        callers
            .map(|caller| caller.within.map_or(0, |it| outline.around(it).count()))
            .max()
            .unwrap_or(0)
    };
    let depth =
        |site: &&Site| site.within.map_or(0, |it| outline.around(it).count()) + called(site);
    let has_inner =
        |site: &Site| loops.clone().any(|it| it.lines != site.lines && holds(site.lines, it.lines));
    let floods = loops.clone().filter(|site| site.is_while && has_inner(site));
    let flood = floods.rev().max_by_key(depth).filter(|it| depth(it) > 0).map(|site| site.lines);
    let deepest = loops.clone().rev().max_by_key(depth).map(|site| {
        let around = site.within.map(|it| &outline.sites[it]).filter(|it| it.mark == Mark::Pass);
        around.unwrap_or(site).lines
    });
    recursive.next().map(|(_, function)| function.lines).or(flood).or(deepest)
}
