//! A board that is already wrong as the game begins, in every game, so that nothing can be learnt.

use std::collections::BTreeMap;

use super::outline::Outline;
use super::readings::{self, Reading};
use super::reel::Reel;
use super::span::{Calls, pieces};
use super::{Evidence, Film, Location, Seen};
use crate::game::Phase;

/// The share of its cells, in percent, that a variable must have right to be the board. Chance, or
/// a board that is stored in a way that we do not know, gives about 40.
const NEAR: usize = 62;

/// How a reading begins, summed over the games.
#[derive(Default)]
struct Likeness {
    cells: usize,
    in_place: usize,
    /// The cells that would be right in some other order.
    anywhere: usize,
    /// The games in which it changes from round to round.
    changing: usize,
    /// Those in which it is right at some time before the rounds.
    right: usize,
}

/// Finds the variable that the game works on, and that begins nearly right.
pub fn locate(outline: &Outline, films: &[Film]) -> Option<Location> {
    let game_loop = outline.longest_loop()?;
    let mut all: BTreeMap<Reading, Likeness> = BTreeMap::new();
    let full: Vec<&Film> = films.iter().filter(|it| it.script.steps[0].cells.len() >= 8).collect();
    for &film in &full {
        let (start, layout) = (&film.script.steps[0].cells, &film.script.layout);
        let Some(first) = film.log.times(game_loop).next() else { continue };
        let last = film.log.times(game_loop).last().unwrap_or(first);
        for reading in readings::all(film, first) {
            let Some(cells) = reading.cells(film, first) else { continue };
            let changes = reading.cells(film, last).is_some_and(|later| later != cells);
            let is_right = |time| reading.cells(film, time).is_some_and(|it| it == **start);
            let was_right = changes && (0..=first).rev().any(is_right);
            let count = |cells: &[i32], value| cells.iter().filter(|&&it| it == value).count();
            let sum = all.entry(reading).or_default();
            sum.cells += start.len().max(cells.len());
            sum.in_place +=
                (0..start.len()).filter(|&it| layout.at(&cells, it) == start[it]).count();
            sum.anywhere +=
                (1..=3).map(|it| count(&cells, it).min(count(start, it))).sum::<usize>();
            sum.changing += usize::from(changes);
            sum.right += usize::from(was_right);
        }
    }
    all.retain(|_, sum| sum.changing >= 4);
    let is_read = all.values().any(|sum| 2 * sum.right > sum.changing);
    let (reading, sum) = all.into_iter().max_by_key(|(_, sum)| 1000 * sum.in_place / sum.cells)?;
    let (film, start) = (&films[0], &films[0].script.steps[0].cells);
    // A spiral that is walked wrongly has the right marbles in another order.
    let scores = full.iter().any(|film| film.passes() && film.answer != Some(0));
    let same = if film.script.layout.spiral && !scores { sum.anywhere } else { sum.in_place };
    let time =
        film.log.times(game_loop).next().filter(|_| !is_read && 100 * same >= NEAR * sum.cells)?;
    let cells = reading.cells(film, time).filter(|cells| *cells != **start)?;
    // Other marks for rainbows and black blocks are the program's own affair.
    let layout = &film.script.layout;
    let is_miscoloured = |at| layout.at(&cells, at).max(0) != layout.at(start, at).max(0);
    (0..cells.len().max(start.len())).find(|&at| is_miscoloured(at))?;

    let calls = Calls::new(outline, film);
    let since = (0..time).rev().take_while(|&it| reading.cells(film, it).as_ref() == Some(&cells));
    let time = since.last().unwrap_or(time);
    let mut pieces = pieces(outline, calls.between(None, time), None).into_iter();
    let (variable, line) = (reading.facet.path.to_string(), calls.line(time));
    let theirs = Seen { round: 0, phase: Phase::Start, variable: variable.clone(), line, cells };
    Some(Location {
        round: Some(0),
        phase: Some(Phase::Start),
        variable: Some(variable),
        place: pieces.next()?,
        elsewhere: pieces.collect(),
        evidence: Evidence::Board { theirs, right: start.to_vec() },
        boards: Vec::new(),
    })
}

/// Whether the program marks rainbows or black blocks in a way that we cannot read, so that only
/// boards without them look right.
pub fn has_other_marks(reels: &[Reel]) -> bool {
    // Whether a reading that the game changes begins with the right colours, and is right.
    let begins = |reel: &Reel, reading: usize| {
        let (start, layout) = (&reel.film.script.steps[0], &reel.film.script.layout);
        let mut prints = reel.prints[reading][reel.round(1)].iter().flatten();
        let first = *prints.next()?;
        let colour = |cells: &[i32], at| layout.at(cells, at).max(0);
        let is_same = |at| colour(&reel.boards[&first.exact], at) == colour(&start.cells, at);
        let is_like = prints.any(|&it| it != first) && (0..layout.capacity()).all(is_same);
        is_like.then_some(first == start.print)
    };
    let is_misread = |reel: &&Reel| {
        (0..reel.prints.len()).filter_map(|reading| begins(reel, reading)).max() == Some(false)
    };
    let has_marks = |reel: &&Reel| !reel.film.script.layout.spiral;
    4 * reels.iter().filter(has_marks).filter(is_misread).count() > reels.len()
}
