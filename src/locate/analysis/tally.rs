//! Finds the variable that holds the score, and follows it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::facets::{Facet, Shape};
use super::lesson::Lesson;
use super::reel::Reel;
use super::script::Script;

/// The score itself, or a count of marbles for each colour.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally(Vec<(Facet, Weights)>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weights {
    /// A number, or the sum of a row.
    Even,
    /// A row in which colour 1 has this index.
    From(usize),
    /// The count of this colour.
    Times(i64),
}

impl Weights {
    fn sum(self, shape: &Shape) -> Option<i64> {
        let count = |count: &i32| i64::from(*count).max(0);
        match (self, shape) {
            (Weights::Even, Shape::Number(number)) => Some(i64::from(*number)),
            (Weights::Even, Shape::Row(row)) if row.len() <= 5 => Some(row.iter().map(count).sum()),
            (Weights::From(first), Shape::Row(row)) => {
                let counts = row.iter().skip(first).map(count);
                Some(counts.zip(1..=3).map(|(count, colour)| count * colour).sum())
            }
            (Weights::Times(colour), Shape::Number(number)) => Some(colour * count(number)),
            _ => None,
        }
    }
}

impl Tally {
    /// The one that ends the rounds with the program's own answer, or with the right one.
    pub fn learn(lesson: &Lesson, reels: &[Reel]) -> Option<Tally> {
        // Its own answers, the right ones, and right scores on the way.
        let mut hits: BTreeMap<Tally, [usize; 3]> = BTreeMap::new();
        let mut chances = [0, 0];
        for reel in reels {
            let script = &reel.film.script;
            let answers = [reel.film.answer, Some(script.last().score.into())];
            let answers = answers.map(|answer| answer.filter(|&answer| answer != 0));
            let (mut values, triples) = (BTreeMap::new(), Tally::triples(reel));
            for round in 1..=reel.rounds() {
                let mut seen = BTreeMap::new();
                for time in lesson.during(reel, round) {
                    seen.extend(reel.film.log.facets(time).map(|(_, facet, shape)| (facet, shape)));
                }
                let alone = seen.keys().flat_map(|&facet| {
                    let weights = [Weights::Even, Weights::From(1), Weights::From(0)];
                    weights.map(|weights| Tally(vec![(facet.clone(), weights)]))
                });
                let score = script.steps[script.end_of(round)].score;
                for tally in alone.chain(triples.iter().cloned()) {
                    let Some(sum) = tally.sum(|facet| seen.get(facet).copied()) else { continue };
                    if score > 0 && sum == score as i64 {
                        hits.entry(tally.clone()).or_default()[2] += 1;
                    }
                    values.insert(tally, i128::from(sum));
                }
            }
            for (side, answer) in answers.into_iter().enumerate() {
                chances[side] += usize::from(answer.is_some());
                for (tally, _) in values.iter().filter(|&(_, &value)| Some(value) == answer) {
                    hits.entry(tally.clone()).or_default()[side] += 1;
                }
            }
        }
        let fits = |hits: &[usize; 3]| {
            (0..2).any(|side| hits[side] >= 3 && 10 * hits[side] >= 9 * chances[side])
        };
        let fitting = hits.into_iter().filter(|(_, hits)| fits(hits));
        fitting
            .max_by_key(|(tally, hits)| (hits[2], hits[0], Reverse(tally.0.len())))
            .map(|(tally, _)| tally)
    }

    /// Every way to give three of the numbers that begin at 0 a colour each.
    fn triples(reel: &Reel) -> Vec<Tally> {
        let start = reel.round(1).next().filter(|_| reel.film.script.layout.spiral);
        let facets = start.into_iter().flat_map(|time| reel.film.log.facets(time));
        let zeros = facets.filter(|(_, _, shape)| matches!(shape, Shape::Number(0)));
        let zeros: Vec<&Facet> = zeros.map(|(_, facet, _)| facet).take(8).collect();
        let with_colour = |tallies: Vec<Tally>, colour| {
            let longer = tallies.iter().flat_map(|tally| {
                let unused = zeros.iter().filter(|&&facet| tally.0.iter().all(|it| it.0 != *facet));
                unused.map(move |&it| {
                    Tally([&tally.0[..], &[(it.clone(), Weights::Times(colour))]].concat())
                })
            });
            longer.collect()
        };
        (1..=3).fold(vec![Tally(Vec::new())], with_colour)
    }

    /// Its variables.
    pub fn name(&self) -> String {
        self.0.iter().map(|(facet, _)| &*facet.path).collect::<Vec<_>>().join(", ")
    }

    fn sum<'a>(&self, shape_of: impl Fn(&Facet) -> Option<&'a Shape>) -> Option<i64> {
        self.0.iter().map(|(facet, weights)| weights.sum(shape_of(facet)?)).sum()
    }

    /// Its value at a time, if it is in scope.
    pub fn at(&self, reel: &Reel, time: usize) -> Option<i64> {
        self.sum(|facet| Some(reel.film.log.facets(time).filter(|it| it.1 == facet).last()?.2))
    }

    /// Its value as a round ends.
    pub fn after(&self, lesson: &Lesson, reel: &Reel, round: usize) -> Option<i64> {
        lesson.during(reel, round).rev().find_map(|time| self.at(reel, time))
    }

    /// The first round that ends with a wrong score, and that score.
    pub fn first_wrong(
        &self,
        lesson: &Lesson,
        reel: &Reel,
        script: &Script,
    ) -> Option<(usize, i64)> {
        (1..=script.rounds()).find_map(|round| {
            let score = self.after(lesson, reel, round)?;
            (score != script.steps[script.end_of(round)].score as i64).then_some((round, score))
        })
    }

    /// The times before the ending at which it is first seen with a new value.
    pub fn changes(&self, lesson: &Lesson, reel: &Reel) -> Vec<usize> {
        let times = (0..=reel.rounds()).flat_map(|round| lesson.during(reel, round));
        let mut last = 0;
        let is_new = |&time: &usize| {
            self.at(reel, time).is_some_and(|value| std::mem::replace(&mut last, value) != value)
        };
        times.filter(is_new).collect()
    }
}
