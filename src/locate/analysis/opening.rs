//! What a run holds as its rounds begin.

use std::collections::BTreeMap;

use super::facets::{Facet, Shape};
use super::outline::{Lines, Outline, holds, hull};
use super::pieces::{SCREENFUL, pieces};
use super::span::Calls;
use super::{Evidence, Film, Location};
use shark_harness::game::Phase;

pub struct Opening<'a> {
    pub film: &'a Film,
    /// When the game's loop makes its first pass, or else the run's last time.
    pub end: usize,
    pub has_rounds: bool,
    /// Each facet's last value until then, and the time since which it has had it.
    pub shapes: BTreeMap<&'a Facet, (usize, &'a Shape)>,
}

impl<'a> Opening<'a> {
    pub fn new(outline: &Outline, film: &'a Film) -> Option<Opening<'a>> {
        let first_pass = film.log.times(outline.longest_loop()?).next();
        let end = first_pass.or(film.log.snapshots.len().checked_sub(1))?;
        let mut shapes = BTreeMap::new();
        for time in 0..=end {
            for (_, facet, shape) in film.log.facets(time) {
                if shapes.get(facet).is_none_or(|&(_, old)| old != shape) {
                    shapes.insert(facet, (time, shape));
                }
            }
        }
        Some(Opening { film, end, has_rounds: first_pass.is_some(), shapes })
    }

    pub fn size(&self) -> usize {
        self.film.case.size()
    }

    pub fn shape(&self, facet: &Facet) -> Option<&'a Shape> {
        Some(self.shapes.get(facet)?.1)
    }

    /// Whether the rounds change a facet.
    pub fn is_live(&self, facet: &Facet) -> bool {
        let mut later =
            (self.end..self.film.log.snapshots.len()).flat_map(|it| self.film.log.facets(it));
        later.any(|(_, it, shape)| it == facet && Some(shape) != self.shape(facet))
    }

    /// The code that gave a facet its value, and then all else that ran before it.
    pub fn maker(&self, outline: &Outline, facet: &Facet) -> Vec<Lines> {
        let (calls, (_, shape)) = (Calls::new(outline, self.film), self.shapes[facet]);
        // It may have been made under another name, and handed over.
        let is_made = |&time: &usize| self.film.log.facets(time).any(|it| it.2 == shape);
        let time = (0..=self.end).find(is_made).unwrap_or(self.end);
        let (mut deed, earlier) = (calls.deed(time), calls.between(None, time));
        // What a statement is given was most often made just before it.
        let [first, last] = deed[0];
        let is_function = outline.functions.iter().any(|function| function.lines == deed[0]);
        let starts = outline.sites.iter().map(|site| site.lines).filter(|&it| {
            let is_before = !is_function && it[1] < first && it[0] + SCREENFUL > last;
            is_before && earlier.iter().any(|&ran| holds(ran, hull(it, deed[0])))
        });
        deed[0][0] = starts.map(|lines| lines[0]).min().unwrap_or(first);
        [deed, earlier].concat()
    }
}

/// Whether a facet differs between two games of one size.
pub fn varies(openings: &[&Opening], facet: &Facet) -> bool {
    openings.iter().any(|it| {
        let first = openings.iter().find(|first| first.size() == it.size());
        first.is_some_and(|first| first.shape(facet) != it.shape(facet))
    })
}

/// A place before the first round. The first of the lines are the likeliest.
pub fn location(
    outline: &Outline,
    lines: Vec<Lines>,
    variable: Option<String>,
    evidence: Evidence,
) -> Option<Location> {
    let likely = lines.first().copied();
    let mut pieces = pieces(outline, lines, likely).into_iter();
    Some(Location {
        round: Some(0),
        phase: Some(Phase::Start),
        variable,
        place: pieces.next()?,
        elsewhere: pieces.collect(),
        evidence,
        boards: Vec::new(),
    })
}
