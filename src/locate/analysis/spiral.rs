//! Tests a table of the spiral that a program makes before the rounds.

use super::facets::{Facet, Shape};
use super::opening::{Opening, location, varies};
use super::outline::Outline;
use super::reel::Reel;
use super::script::Kind;
use super::{Evidence, Location};
use shark_harness::game::Layout;

/// A table that depends on N alone, looks like one of the spiral, and follows it in no usual way.
pub fn locate(outline: &Outline, openings: &[Opening], reels: &[Reel]) -> Option<Location> {
    let all: Vec<&Opening> = openings.iter().collect();
    let largest = openings[1..].iter().max_by_key(|it| it.size())?;
    let smaller = openings.iter().find(|it| it.size() < largest.size())?;
    let layout = &largest.film.script.layout;
    if !layout.spiral || is_walked_rightly(openings, reels) {
        return None;
    }
    let is_fixed =
        |facet: &Facet| smaller.shape(facet) != largest.shape(facet) && !varies(&all, facet);
    let fixed = largest.shapes.iter().map(|(&facet, &(_, shape))| (facet, shape));
    let fixed: Vec<(&Facet, &Shape)> = fixed.filter(|(facet, _)| is_fixed(facet)).collect();

    let axes = |shape| axes(layout, shape);
    let spans = |axis: usize| fixed.iter().any(|(_, shape)| axes(shape)[axis]);
    let is_right = |facet: &Facet| {
        let mut parts = fixed.iter().filter(|(it, _)| it.path == facet.path);
        // A local may last be seen before it is finished.
        let is_gone = largest.film.log.facets(largest.end).all(|(_, it, _)| it != facet);
        spans(0) && spans(1) && (is_gone || parts.any(|(_, shape)| axes(shape) != [false; 2]))
    };
    let wrong = fixed.iter().filter(|(it, shape)| is_like_one(layout, it, shape) && !is_right(it));
    let (facet, _) = wrong.min_by_key(|(facet, _)| largest.shapes[facet].0)?;
    let variable = Some(facet.path.to_string());
    location(outline, largest.maker(outline, facet), variable, Evidence::Spiral)
}

/// A program that lays a long line out rightly has a table of a kind that we do not know.
fn is_walked_rightly(openings: &[Opening], reels: &[Reel]) -> bool {
    let holds_line = |opening: &Opening| {
        let start = &opening.film.script.steps[0].cells;
        let mut shapes = opening.shapes.values();
        start.len() > 24 && shapes.any(|(_, shape)| matches!(shape, Shape::Row(row) if row.windows(start.len()).any(|it| it == &start[..])))
    };
    let moves_line = |reel: &Reel| {
        reel.film.script.steps.iter().any(|step| {
            let is_moved = step.telling && step.kind > Kind::Strike && step.cells.len() > 24;
            is_moved && reel.showing(step, reel.round(step.round)).is_some()
        })
    };
    openings.iter().filter(|it| holds_line(it)).count()
        + reels.iter().filter(|it| moves_line(it)).count()
        > 2
}

/// A grid of the cells' numbers, or a list of their places. Directions have too few values.
fn is_like_one(layout: &Layout, facet: &Facet, shape: &Shape) -> bool {
    let size = layout.size;
    match shape {
        Shape::Table(rows) if shape.is_grid(size) => {
            rows.iter().flatten().any(|&it| it > 2 * size as i32 && it <= (size * size) as i32)
        }
        Shape::Table(rows) => {
            let is_place = |row: &&Vec<i32>| row.len() == 2 && row.iter().any(|&it| it > 1);
            !facet.is_layer() && rows.iter().filter(is_place).count() > 5
        }
        Shape::Row(row) => {
            let filled = row.iter().filter(|&&it| it > 0).count();
            !facet.is_derived() && 2 * filled > size * size && row.iter().any(|&it| it > 4)
        }
        Shape::Number(_) => false,
    }
}

/// Whether a table gives the spiral's rows, and whether its columns, from either end and any origin.
fn axes(layout: &Layout, shape: &Shape) -> [bool; 2] {
    let mut spiral = vec![[0; 2]; layout.capacity()];
    for (cell, place) in layout.places.iter().enumerate() {
        place.iter().for_each(|&place| spiral[place] = [cell / layout.size, cell % layout.size]);
    }
    let counts = |number: &dyn Fn([usize; 2]) -> Option<i32>| {
        let numbers: Option<Vec<i32>> = spiral.iter().map(|&place| number(place)).collect();
        let steps = |step| {
            numbers
                .as_ref()
                .is_some_and(|all| all.windows(2).all(|it| it[1].wrapping_sub(it[0]) == step))
        };
        steps(1) || steps(-1)
    };
    let is_grid = [(0, 0), (1, 1), (1, 2), (2, 4)].iter().any(|&(origin, padding)| {
        counts(&|[y, x]| match shape {
            Shape::Table(rows) => rows.get(y + origin)?.get(x + origin).copied(),
            Shape::Row(row) => {
                row.get((y + origin) * (layout.size + padding) + x + origin).copied()
            }
            Shape::Number(_) => None,
        })
    });
    let Shape::Row(row) = shape else { return [is_grid; 2] };
    // The second cell lies below the first, and the third beside the second.
    let weighs = |items: &[i32]| {
        let weights = [1, 2].map(|at| i64::from(items[at]) - i64::from(items[at - 1]));
        let sum = |[y, x]: [usize; 2]| weights[0] * y as i64 + weights[1] * x as i64;
        let rests = items.iter().zip(&spiral).map(|(&item, &place)| i64::from(item) - sum(place));
        let rests: Vec<i64> = rests.collect();
        let is_even = rests.iter().all(|&rest| rest == rests[0]);
        (is_even && weights != [0; 2] && weights.iter().all(|&it| it >= 0))
            .then_some(weights.map(|it| it != 0))
    };
    let backward: Vec<i32> = row.iter().rev().copied().collect();
    let mut windows = row.windows(spiral.len()).chain(backward.windows(spiral.len()));
    windows.find_map(weighs).unwrap_or([is_grid; 2])
}
